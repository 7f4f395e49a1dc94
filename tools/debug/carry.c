// Moves a game to new content, for a reload. A snapshot does most of it, by the rules for saves.
// Unlike a save, the game then takes each declared value that was edited, unless play had changed
// it.
#include "script/game/descriptors.h"
#include "script/game/live.h"
#include "script/game/maps.h"
#include "script/game/pages.h"
#include "script/game/save/counterparts.h"
#include "script/game/save/snapshot.h"
#include "script/game/values.h"
#include "tools/debug/core/settings.h"
#include "tools/debug/parts.h"

#include <string.h>

typedef struct {
    Game *former;
    Debuggee debuggee; // With no build, nothing is offered.
    bool has_changed;
    Buffer texts[2];
} Carrying;

static const Definition *row_definition(TypedValue typed) {
    return &typed.content->tables.items[typed.type.of].rows.items[typed.value.row->index].is;
}

static const char *common_name(TypedValue typed) {
    return typed.value.integer ? typed.content->commons.items[typed.value.integer - 1].is.name : "";
}

static double real_of(TypedValue typed) {
    return typed.type.kind == TYPE_REAL ? typed.value.real : (double)typed.value.integer;
}

// A list with a `size` repeats one item, which may be a long list itself.
static bool repeats_item(TypedValue typed, int32_t index) {
    const List *list = typed.value.list;
    return type_is_list(typed.type) && index > 0 &&
           list->items[index].integer == list->items[index - 1].integer;
}

static bool parts_match(TypedValue a, TypedValue b, int32_t index) {
    Part first = value_part(a.content, a.type, a.value, index);
    Part second = value_part(b.content, b.type, b.value, index);
    return (!first.key || values_match((TypedValue){a.content, first.key_type, *first.key},
                                       (TypedValue){b.content, second.key_type, *second.key})) &&
           values_match((TypedValue){a.content, first.type, *first.place},
                        (TypedValue){b.content, second.type, *second.place});
}

static bool containers_match(TypedValue a, TypedValue b) {
    int32_t count = value_part_count(a.type, a.value);
    bool match = count == value_part_count(b.type, b.value);
    for (int32_t i = 0; match && a.value.object != b.value.object && i < count; i++) {
        match = (repeats_item(a, i) && repeats_item(b, i)) || parts_match(a, b, i);
    }
    return match;
}

bool values_match(TypedValue a, TypedValue b) {
    if (type_is_container(a.type) || type_is_container(b.type)) {
        return a.type.list_depth == b.type.list_depth &&
               type_descriptor(a.type) == type_descriptor(b.type) && containers_match(a, b);
    }
    if (a.type.kind != b.type.kind) {
        return type_is_number(a.type) && type_is_number(b.type) && real_of(a) == real_of(b);
    }
    switch (a.type.kind) {
    case TYPE_TEXT:
        return strcmp(a.value.text->bytes, b.value.text->bytes) == 0;
    case TYPE_COMMON:
        return strcmp(common_name(a), common_name(b)) == 0;
    case TYPE_ROW:
        if (!a.value.row || !b.value.row || a.value.row->is_copy || b.value.row->is_copy) {
            return a.value.row == b.value.row;
        }
        return strcmp(row_definition(a)->name, row_definition(b)->name) == 0;
    default:
        return a.value.integer == b.value.integer;
    }
}

static const char *library_of(const Build *build, const Variable *global) {
    for (int32_t i = 0; i < build->groups.count; i++) {
        const GlobalGroup *group = &build->groups.items[i];
        for (int32_t j = 0; j < group->globals.count; j++) {
            if (&build->content->globals.items[group->globals.items[j]] == global) {
                return group->library;
            }
        }
    }
    return "";
}

static void offer_variable(const Debuggee *debuggee, const VariablePlace *place) {
    const char *name = place->variable->is.name;
    Buffer key = {0};
    if (place->row) {
        key_add_step(&key, TABLES_STEP);
        key_add_step(&key, (Step){TREE_TABLE, place->table->is.name});
        key_add_step(&key, (Step){TREE_TABLE_ROW, place->row->is.name});
        key_add_step(&key, (Step){TREE_FIELD, name});
    } else if (place->event != NO_ACTOR) {
        key_add_event(&key, debuggee, place->event);
        if (place->common) {
            key_add_step(&key, (Step){TREE_COMMON_SELF, place->common->is.name});
        }
        key_add_step(&key, (Step){TREE_SELF, name});
    } else {
        key_add_step(&key, (Step){TREE_GLOBALS, library_of(debuggee->build, place->variable)});
        key_add_step(&key, (Step){TREE_GLOBAL, name});
    }
    offer_add(debuggee->build, key.bytes, "");
    buffer_free(&key);
}

static void carry_variable(void *context, const VariablePlace *former, const VariablePlace *now) {
    Carrying *carrying = context;
    Game *game = carrying->debuggee.game;
    TypedValue old_declared = {carrying->former->content, former->variable->type, former->declared};
    TypedValue old_value = {old_declared.content, old_declared.type, *former->value};
    TypedValue declared = {game->content, now->variable->type, now->declared};
    if (values_match(old_declared, declared) ||
        values_match((TypedValue){declared.content, declared.type, *now->value}, declared)) {
        return;
    }
    if (values_match(old_value, old_declared)) {
        value_assign(game, declared.type, now->value, declared.value);
        carrying->has_changed = true;
    } else if (carrying->debuggee.build) {
        offer_variable(&carrying->debuggee, now);
    }
}

// One setting of one game.
typedef struct {
    const Game *game;
    ActorId event;
    int32_t setting;
} SettingPlace;

typedef void Shower(const Game *game, ActorId event, int32_t setting, Buffer *out);

static const char *shown(Shower *show, SettingPlace place, Buffer *text) {
    buffer_truncate(text, 0);
    show(place.game, place.event, place.setting, text);
    return buffer_text(text);
}

static void carry_setting(Carrying *carrying, SettingPlace former, SettingPlace now) {
    Buffer *texts = carrying->texts;
    const char *old_declared = shown(setting_show_declared, former, &texts[0]);
    const char *declared = shown(setting_show_declared, now, &texts[1]);
    if (declared[0] == '\0' || strcmp(old_declared, declared) == 0) {
        return;
    }
    if (old_declared[0] == '\0' ||
        strcmp(old_declared, shown(setting_show_played, former, &texts[1])) == 0) {
        setting_reset(carrying->debuggee.game, now.event, now.setting);
        carrying->has_changed = true;
    } else if (carrying->debuggee.build) {
        buffer_truncate(&texts[0], 0);
        if (now.event != NO_ACTOR) {
            key_add_event(&texts[0], &carrying->debuggee, now.event);
        }
        offer_add(carrying->debuggee.build, buffer_text(&texts[0]),
                  shown(setting_name, now, &texts[1]));
    }
}

// Positions are kept in pixels, so after an edit of `tile` each actor is put back in its cell.
static void keep_in_cell(Carrying *carrying, ActorId former_id, ActorId id) {
    World *world = &carrying->debuggee.game->world;
    const Map *former_map = carrying->former->world.terrain.map;
    const Actor *former = world_actor(&carrying->former->world, former_id);
    Actor *actor = world_actor(world, id);
    if (!former->on_map || !actor->on_map ||
        point_equals(former_map->cell_px, world->terrain.map->cell_px)) {
        return;
    }
    actor_keep_cell(world, actor, former_map, former->position);
    carrying->has_changed = true;
}

static void carry_event(void *context, ActorId former, ActorId event) {
    Carrying *carrying = context;
    keep_in_cell(carrying, former, event);
    const Game *game = carrying->debuggee.game;
    for (int32_t i = 0; i < setting_count(game, event); i++) {
        carry_setting(carrying, (SettingPlace){carrying->former, former, i},
                      (SettingPlace){game, event, i});
    }
}

// The game's settings are matched by name, since an edit may add or remove buttons.
static void carry_game_settings(Carrying *carrying) {
    const Game *game = carrying->debuggee.game;
    for (int32_t i = 0; i < setting_count(game, NO_ACTOR); i++) {
        SettingPlace now = {game, NO_ACTOR, i};
        const char *name = shown(setting_name, now, &carrying->texts[0]);
        int32_t former = setting_find(carrying->former, NO_ACTOR, name);
        if (former != NOT_FOUND) {
            carry_setting(carrying, (SettingPlace){carrying->former, NO_ACTOR, former}, now);
        }
    }
}

// Does the updates that end a frame, so that even a paused game shows the effect of the new values.
static void settle(Game *game) {
    if (game->requests.teleport) {
        map_teleport(game);
        game->requests = (Requests){0};
    }
    pages_refresh(game);
    fibers_sweep(game);
    camera_follow(&game->world);
    live_pictures_refresh(game);
}

static void take_edited_values(Game *former, Debuggee debuggee, const Buffer *state) {
    Carrying carrying = {former, debuggee};
    counterparts_visit(former, debuggee.game, state,
                       (CounterpartVisitor){&carrying, carry_variable, carry_event});
    carry_game_settings(&carrying);
    if (carrying.has_changed) {
        settle(debuggee.game);
    }
    buffer_free(&carrying.texts[0]);
    buffer_free(&carrying.texts[1]);
}

// Copies the losses out of the game's output, which the next frame empties.
static void keep_losses(const Diagnostics *problems, Diagnostics *losses) {
    losses->keeps_allowed = true;
    for (int32_t i = 0; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        if (problem->severity == SEVERITY_ERROR) {
            diag_error(losses, problem->code, problem->span, "%s", problem->message);
        } else {
            diag_warning(losses, problem->name, problem->span, "%s", problem->message);
        }
        for (int32_t j = 0; j < problem->notes.count; j++) {
            diag_note(losses, "%s", problem->notes.items[j]);
        }
    }
}

Game *carry_over(Game *former, const Content *content, Build *build, GameOptions options,
                 Buffer *why) {
    Buffer state = {0};
    Game *game = NULL;
    if (game_portable_snapshot(former, &state, why)) {
        game = game_from_snapshot(content, options, &state, why);
    }
    if (game) {
        game->error_count = former->error_count;
        if (has_outside_script(former)) {
            diag_warning(&game->output.problems, NULL, (Span){0},
                         "a command from the console was still waiting, and has ended");
        }
        if (build) {
            build_forget_reload(build);
        }
        take_edited_values(former, (Debuggee){game, build}, &state);
    }
    if (game && build) {
        keep_losses(&game->output.problems, &build->losses);
    }
    buffer_free(&state);
    return game;
}
