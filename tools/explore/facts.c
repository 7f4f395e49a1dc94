#include "tools/explore/facts.h"

#include "engine/containers/pointer_map.h"
#include "script/game/descriptors.h"
#include "tools/explore/blocks.h"

#include <math.h>
#include <string.h>

enum { CROWD_SIZE = 12, TOUGH_HEALTH = 5, MOST_DEPTH = 6 };

// Magic and experience count as health: each comes and goes, and more is better.
static const char *const health_names[] = {"hp", "HP", "health", "life", "lives", "ＨＰ",   "体力",
                                           "mp", "MP", "xp",     "exp",  "EXP",   "経験値", NULL};

typedef struct {
    FactList *facts;
    const Game *game;
    const Game *fresh;
    PointerMap copies; // The copied rows that have been met, since several variables may hold one.
} Gathering;

float rough_log2(uint64_t number) {
    int power = 63 - __builtin_clzll(number | 1);
    return (float)power + (float)number / (float)(UINT64_C(1) << power) - 1;
}

uint64_t region_key(const Game *game, Point position) {
    Point screen_px = game->content->settings.screen_px;
    return KEY_OF((uint64_t)game->map, (uint64_t)floor_divide(to_pixels(position.x), screen_px.x),
                  (uint64_t)floor_divide(to_pixels(position.y) - 1, screen_px.y));
}

static int64_t number_of(const Game *game, Type type, Value value) {
    if (type.kind == TYPE_TEXT) {
        return (int64_t)hash_bytes(HASH_START, value.text->bytes, value.text->length);
    }
    if (type.kind == TYPE_ACTOR) {
        const Actor *actor = world_actor(&game->world, value.integer);
        return actor ? int_min(actor->order, ORDER_OF_SPAWNED) : INT64_MIN;
    }
    return type.kind != TYPE_ROW ? value.integer : value.row ? value.row->index : NOT_FOUND;
}

uint64_t value_key(const Game *game, Type type, Value value) {
    if (!type_is_container(type)) {
        return (uint64_t)number_of(game, type, value);
    }
    uint64_t key = 0;
    for (int32_t i = 0, count = value_part_count(type, value); i < count; i++) {
        Part part = value_part(game->content, type, value, i);
        key = KEY_OF(key, value_key(game, part.type, *part.place),
                     part.key ? value_key(game, part.key_type, *part.key) : 0);
    }
    return key;
}

static bool is_health(const Variable *variable) {
    const char *dot = strrchr(variable->is.name, '.');
    return word_find(health_names, dot ? dot + 1 : variable->is.name) != NOT_FOUND;
}

static Fact part_of(Fact whole, uint64_t which) {
    whole.slot = key_with(whole.slot, which);
    whole.family = key_with(whole.family, which);
    return whole;
}

static void add_value(Gathering *gathering, Fact fact, Type type, Value value, const Value *first,
                      int depth);

static void add_row(Gathering *gathering, Fact fact, const Row *row, int depth) {
    const Table *table = &gathering->game->content->tables.items[row->layout->table];
    const Row *first = game_constant(gathering->fresh, table->all_rows).list->items[row->index].row;
    fact.holder = row_name(row);
    for (int32_t i = 0; i < table->fields.count; i++) {
        const Variable *field = &table->fields.items[i];
        if (field->is_writable && row->fields[i].integer != first->fields[i].integer) {
            Fact cell = part_of(fact, (uint64_t)i);
            cell.variable = field;
            add_value(gathering, cell, field->type, row->fields[i], &first->fields[i], depth);
        }
    }
}

static void add_parts(Gathering *gathering, Fact fact, Type type, Value value, const Value *first,
                      int depth) {
    const Content *content = gathering->game->content;
    int32_t count = value_part_count(type, value);
    int32_t first_count = first ? value_part_count(type, *first) : 0;
    add_value(gathering, part_of(fact, UINT64_MAX), TYPE(TYPE_INT), (Value){count},
              &(Value){first_count}, depth);
    for (int32_t i = 0; i < count; i++) {
        if (type_is_list(type) && i < first_count &&
            value.list->items[i].integer == first->list->items[i].integer) {
            continue;
        }
        Part part = value_part(content, type, value, i);
        uint64_t which =
            part.key ? value_key(gathering->game, part.key_type, *part.key) : (uint64_t)i;
        Fact item = part_of(fact, which);
        item.variable = part.field ? part.field : item.variable;
        const Value *first_part =
            i < first_count ? value_part(content, type, *first, i).place : NULL;
        add_value(gathering, item, part.type, *part.place, first_part, depth + 1);
    }
}

// `fact` comes with the kind that a health would have here, or FACT_HIDDEN. `first` may be NULL.
static void add_value(Gathering *gathering, Fact fact, Type type, Value value, const Value *first,
                      int depth) {
    if ((first && value.integer == first->integer && type.kind != TYPE_ACTOR) ||
        depth > MOST_DEPTH) {
        return;
    }
    if (type_is_container(type)) {
        add_parts(gathering, fact, type, value, first, depth);
        return;
    }
    if (type.kind == TYPE_ROW && value.row && value.row->is_copy &&
        !pointer_map_find(&gathering->copies, value.row)) {
        pointer_map_add(&gathering->copies, value.row, value.row);
        Fact copy = fact;
        copy.kind = fact.kind == FACT_HIDDEN ? FACT_HIDDEN : FACT_FOE_HEALTH;
        add_row(gathering, copy, value.row, depth + 1);
    }
    fact.value = number_of(gathering->game, type, value);
    fact.first = first ? number_of(gathering->fresh, type, *first) : -(type.kind == TYPE_ROW);
    if (type.kind == TYPE_REAL || type.kind == TYPE_ACTOR) {
        fact.kind = FACT_HIDDEN;
    } else if (fact.kind != FACT_HIDDEN && (type.kind == TYPE_TEXT || type.kind == TYPE_COMMON)) {
        fact.kind = FACT_LABEL;
    } else if (fact.kind != FACT_HIDDEN && !(type.kind == TYPE_INT && is_health(fact.variable))) {
        fact.kind = FACT_AMOUNT;
    }
    if (fact.value != fact.first) {
        ARRAY_PUSH(gathering->facts, fact);
    }
}

static void add_globals(Gathering *gathering, const Subject *subject) {
    const Game *game = gathering->game;
    for (int32_t i = 0; i < game->content->globals.count; i++) {
        const Variable *global = &game->content->globals.items[i];
        const Value *first = &gathering->fresh->vm.globals[i];
        if (game->vm.globals[i].integer != first->integer && !subject->is_menus[i]) {
            uint64_t slot = KEY_OF((uintptr_t)global);
            Fact fact = {slot,
                         slot,
                         .variable = global,
                         .weight = 1,
                         .kind = FACT_HEALTH,
                         .lasts = global->lasts != LASTS_VISIT,
                         .is_near = true};
            add_value(gathering, fact, global->type, game->vm.globals[i], first, 0);
        }
    }
}

static void add_tables(Gathering *gathering) {
    const Content *content = gathering->game->content;
    for (int32_t i = 0; i < content->tables.count; i++) {
        const Table *table = &content->tables.items[i];
        bool is_writable = false;
        for (int32_t j = 0; j < table->fields.count && !is_writable; j++) {
            is_writable = table->fields.items[j].is_writable;
        }
        for (int32_t j = 0; is_writable && j < table->rows.count; j++) {
            uint64_t slot = KEY_OF((uintptr_t)table, (uint64_t)j);
            Fact fact = {slot,          slot,           .weight = 1, .kind = FACT_HEALTH,
                         .lasts = true, .is_near = true};
            add_row(gathering, fact,
                    game_constant(gathering->game, table->all_rows).list->items[j].row, 0);
        }
    }
}

static void add_selves(Gathering *gathering, const Subject *subject, Fact of_event,
                       const Variables *variables, const Value *values) {
    for (int32_t i = 0; i < variables->count; i++) {
        const Variable *variable = &variables->items[i];
        Value first = game_constant(gathering->fresh, variable->first);
        if (values[i].integer == first.integer) {
            continue;
        }
        Fact fact = part_of(of_event, (uintptr_t)variable);
        fact.variable = variable;
        fact.family = self_family(variable);
        int64_t sharers = key_map_get(&subject->sharers, fact.family, 1);
        fact.weight = sharers > CROWD_SIZE ? 0.25F : 1;
        fact.lasts &= sharers <= CROWD_SIZE && variable->lasts != LASTS_VISIT;
        add_value(gathering, fact, variable->type, values[i], &first, 0);
    }
}

static void add_block(Gathering *gathering, const Event *event, const Actor *actor) {
    const World *world = &gathering->game->world;
    Point cell = map_feet_cell(world->terrain.map, actor->position);
    if (!point_equals(cell, map_feet_cell(world->terrain.map, event->placement->position))) {
        uint64_t slot = KEY_OF((uintptr_t)event->placement, FACT_BLOCK);
        Fact fact = {slot,
                     slot,
                     (int64_t)KEY_OF((uint64_t)cell.x, (uint64_t)cell.y),
                     .block = event->placement,
                     .weight = is_spot_for_block(world, cell)     ? 4
                               : is_corner(&world->terrain, cell) ? -4
                                                                  : 0,
                     .kind = FACT_BLOCK};
        Point offset = actors_offset(world, world_actor(world, PLAYER_ID), actor);
        fact.is_near = to_pixels(abs(offset.x)) < world->screen_px.x &&
                       to_pixels(abs(offset.y)) < world->screen_px.y;
        ARRAY_PUSH(gathering->facts, fact);
    }
}

static void add_event(Gathering *gathering, const Subject *subject, int32_t slot, uint64_t region) {
    const Game *game = gathering->game;
    const Event *event = &game->events.by_slot.items[slot];
    const Actor *actor = &game->world.actors.items[slot];
    bool is_placed = event->kind == EVENT_PLACED;
    bool is_here = !is_placed || event->placement->map == game->map;
    uint64_t key = KEY_OF(is_placed ? (uintptr_t)event->placement : (uintptr_t)event->blueprint);
    Fact fact = {key, key, .kind = event->kind == EVENT_PLAYER ? FACT_HEALTH : FACT_FOE_HEALTH,
                 .lasts = event->kind != EVENT_SPAWNED};
    int32_t first = gathering->facts->count;
    add_selves(gathering, subject, fact, &event->blueprint->self, event->self);
    fact.kind = FACT_HIDDEN;
    for (const CommonSelf *self = event->common_selves; self; self = self->next) {
        const Common *common = &game->content->commons.items[self->common];
        if (author_of(common->is.span) != AUTHOR_UI) {
            add_selves(gathering, subject, fact, &common->self, self->values);
        }
    }
    if (is_placed && is_here && event->is_erased) {
        ARRAY_PUSH(gathering->facts, (Fact){key, key, 1, .weight = 0.5F});
    }
    for (int32_t i = first; i < gathering->facts->count; i++) {
        Fact *added = &gathering->facts->items[i];
        added->is_near = is_here && (event->kind == EVENT_STAND_IN ||
                                     region_key(game, actor->position) == region);
        if (event->kind == EVENT_SPAWNED && added->kind != FACT_FOE_HEALTH) {
            added->kind = FACT_HIDDEN;
        }
    }
    if (is_placed && actor->on_map && is_like_a_block(actor)) {
        add_block(gathering, event, actor);
    }
}

static void add_tiles(FactList *facts, const Terrain *terrain) {
    uint64_t tiles = 0;
    for (int32_t i = 0; i < terrain->change_capacity; i++) {
        const TileChange *change = &terrain->changes[i];
        tiles += change->key != 0 ? KEY_OF(change->key, change->cell) : 0;
    }
    if (tiles != 0) {
        uint64_t slot = KEY_OF((uintptr_t)terrain->map);
        ARRAY_PUSH(facts, (Fact){slot, slot, (int64_t)tiles, .kind = FACT_LABEL, .is_near = true});
    }
}

void facts_gather(FactList *facts, const Tester *tester) {
    const Game *game = tester->game;
    Gathering gathering = {facts, game, tester->fresh};
    uint64_t region = region_key(game, tester_player(tester)->position);
    facts->count = 0;
    add_globals(&gathering, tester->subject);
    add_tables(&gathering);
    for (int32_t slot = 0; slot < game->events.by_slot.count; slot++) {
        const Event *event = &game->events.by_slot.items[slot];
        if (event->blueprint && !event->is_gone) {
            add_event(&gathering, tester->subject, slot, region);
        }
    }
    pointer_map_free(&gathering.copies);
    add_tiles(facts, &game->world.terrain);
    for (int32_t i = 0; i < game->kept_tiles.count; i++) {
        add_tiles(facts, &game->kept_tiles.items[i].terrain);
    }
}

// Facts come in the order of the events' slots, which is no part of the state. So hashes are added.
uint64_t facts_hash(const FactList *facts) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < facts->count; i++) {
        hash += key_with(facts->items[i].slot, (uint64_t)facts->items[i].value);
    }
    return hash;
}

uint64_t fact_distance(const Fact *fact) {
    uint64_t difference = (uint64_t)fact->value - (uint64_t)fact->first;
    return fact->value >= fact->first ? difference : -difference;
}

// In 64ths, so that a sum of them is exact in any order.
static float rounded(float worth) {
    return (float)(int32_t)(worth * 64) / 64;
}

float fact_worth(const Fact *fact) {
    uint64_t left = (uint64_t)int_clamp(fact->value, 0, INT32_MAX);
    uint64_t first = (uint64_t)int_clamp(fact->first, 0, INT32_MAX);
    switch (fact->kind) {
    case FACT_AMOUNT:
        return rounded(fact->weight * (1 + rough_log2(fact_distance(fact)) / 4));
    case FACT_HEALTH:
        return rounded(3 * (rough_log2(1 + left) - rough_log2(1 + first)));
    case FACT_FOE_HEALTH:
        return rounded(2 * (sqrtf((float)first) - sqrtf((float)left)));
    default:
        return fact->kind == FACT_BLOCK ? fact->weight : 0;
    }
}

bool fact_is_plot(const Fact *fact, const Lore *lore) {
    return fact->kind == FACT_AMOUNT && fact->lasts && !key_map_has(&lore->passing, fact->family);
}

uint64_t fact_plot_key(const Fact *fact) {
    return key_with(fact->slot, fact_distance(fact));
}

Appraisal facts_appraise(const FactList *facts, const Lore *lore) {
    Appraisal appraisal = {0};
    for (int32_t i = 0; i < facts->count; i++) {
        const Fact *fact = &facts->items[i];
        uint64_t key = key_with(fact->slot, (uint64_t)fact->value);
        if (fact->kind == FACT_HEALTH) {
            appraisal.advantage += fact_worth(fact);
        } else if (fact->kind == FACT_FOE_HEALTH && fact->is_near) {
            appraisal.advantage += fact_worth(fact);
            appraisal.damage +=
                int_max(fact->first, fact->value) >= TOUGH_HEALTH ? fact_worth(fact) : 0;
            appraisal.situation += key_with(fact->slot, (uint64_t)(int64_t)(fact_worth(fact) * 4));
        } else if (fact_is_plot(fact, lore)) {
            appraisal.plot += fact_plot_key(fact);
            appraisal.standing += key;
        } else if (fact->kind != FACT_HIDDEN && fact->kind != FACT_FOE_HEALTH &&
                   key_map_get(&lore->value_counts, fact->family, 0) < FAMILY_MAX_VALUES) {
            appraisal.advantage += fact->is_near ? fact_worth(fact) / 2 : 0;
            appraisal.situation += fact->is_near ? key : 0;
            appraisal.standing += key;
            appraisal.blocks += fact->kind == FACT_BLOCK && fact->is_near ? key : 0;
            appraisal.blocks_worth += fact->kind == FACT_BLOCK && fact->is_near ? fact->weight : 0;
        }
    }
    return appraisal;
}
