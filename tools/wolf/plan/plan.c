#include "tools/wolf/plan/plan.h"

#include "engine/containers/memory.h"

#include <string.h>

// What write/ generates, and the locals that it and the translation use.
static const char *const generated_names[] = {
    "value_at",     "set_value_at", "text_at",       "set_text_at", "call_common", "common_named",
    "run_reserved", "expand",       "remember_save", "db_number",   "db_text",     "db_set_number",
    "db_set_text",  "db_rows",      "db_row_name",   "db_row",      "db_reset",    "db_clear",
    "address",      "caller",       "value",         "table",       "row",         "field",
    "name",         "target",       "source",        "found",       "db_renew",    "slot",
    "in_numbers",   "in_texts",
};

void plan_visit_commands(Plan *plan,
                         void (*visit)(Plan *, const WolfCommon *, const WolfCommand *, void *),
                         void *context) {
    const WolfProject *project = plan->project;
    for (int32_t i = 0; i < project->commons.count; i++) {
        const WolfCommon *common = &project->commons.items[i];
        for (int32_t j = 0; j < common->script.count; j++) {
            visit(plan, common, &common->script.items[j], context);
        }
    }
    for (int32_t i = 0; i < project->maps.count; i++) {
        const WolfMap *map = &project->maps.items[i];
        for (int32_t j = 0; j < map->events.count; j++) {
            const WolfEvent *event = &map->events.items[j];
            for (int32_t k = 0; k < event->pages.count; k++) {
                const WolfScript *script = &event->pages.items[k].script;
                for (int32_t n = 0; n < script->count; n++) {
                    visit(plan, NULL, &script->items[n], context);
                }
            }
        }
    }
}

static Global *declare_global(Plan *plan, int32_t address, const char *title) {
    int32_t bank = (address - ADDRESS_VARIABLE) / BANK_SIZE;
    const char *plain = arena_format(plan->arena, "v%d_%d", bank, address % BANK_SIZE);
    if (address >= ADDRESS_STRING) {
        plain = arena_format(plan->arena, "s%d", address - ADDRESS_STRING);
    } else if (bank == 0) {
        plain = arena_format(plan->arena, "v%d", address - ADDRESS_VARIABLE);
    }
    Global *global = ARENA_NEW(plan->arena, Global, 1);
    *global = (Global){address, names_claim(&plan->names, plan->arena, title, plain), title};
    lookup_put_number(&plan->globals, plan->arena, address, global);
    return global;
}

const Global *plan_global(Plan *plan, int32_t address) {
    const Global *global = lookup_get_number(&plan->globals, address);
    return global ? global : declare_global(plan, address, "");
}

static void plan_named_globals(Plan *plan) {
    for (int32_t i = 0; i < plan->project->variable_names.count; i++) {
        WolfVariableName named = plan->project->variable_names.items[i];
        if (!lookup_get_number(&plan->globals, named.address)) {
            declare_global(plan, named.address, named.name);
        }
    }
}

static void plan_maps(Plan *plan) {
    Arena *arena = plan->arena;
    Names map_names = {0};
    names_reserve_keywords(&map_names, arena);
    for (int32_t i = 0; i < plan->project->maps.count; i++) {
        const WolfMap *source = &plan->project->maps.items[i];
        MapPlan map = {source, names_claim(&map_names, arena, source->name, "map")};
        map.path = source->id < 0 ? arena_format(arena, "maps/%s.yaml", map.name)
                                  : arena_format(arena, "maps/%03d-%s.yaml", source->id, map.name);
        map.event_names = ARENA_NEW(arena, const char *, (size_t)source->events.count);
        Names event_names = {0};
        names_reserve_keywords(&event_names, arena);
        for (int32_t j = 0; j < source->events.count; j++) {
            const WolfEvent *event = &source->events.items[j];
            map.event_names[j] = names_claim(&event_names, arena, event->name,
                                             arena_format(arena, "ev%u", (unsigned)event->id));
            lookup_put_number(&map.events, arena, event->id, (void *)map.event_names[j]);
        }
        ARRAY_PUSH_IN(arena, &plan->maps, map);
    }
    for (int32_t i = 0; i < plan->maps.count; i++) {
        if (plan->maps.items[i].source->id >= 0) {
            lookup_put_number(&plan->maps_by_id, arena, plan->maps.items[i].source->id,
                              &plan->maps.items[i]);
        }
    }
}

bool has_substitution(const char *text) {
    static const char *const openings[] = {"s[",    "self[", "cself[", "sys[",
                                           "sysS[", "udb[",  "cdb[",   "sdb["};
    for (const char *at = strchr(text, '\\'); at; at = strchr(at + 1, '\\')) {
        if (at[1] == '\\') {
            at++;
            continue;
        }
        if (at[1] == 'v' && (at[2] == '[' || (at[2] >= '1' && at[2] <= '9' && at[3] == '['))) {
            return true;
        }
        for (size_t i = 0; i < COUNT_OF(openings); i++) {
            if (strncmp(at + 1, openings[i], strlen(openings[i])) == 0) {
                return true;
            }
        }
    }
    return false;
}

static void note_habits(Plan *plan, const WolfCommon *common, const WolfCommand *command,
                        void *context) {
    enum { MESSAGE_X = 1, MESSAGE_Y, CHOICE_X, CHOICE_Y, CHOICE_CURSOR = 7, CHOICE_SOUND = 17 };
    (void)common;
    (void)context;
    Needs *needs = &plan->needs;
    for (int32_t i = 0; i < command->arguments.count; i++) {
        int64_t number = (int64_t)command->arguments.items[i] - ADDRESS_SYSTEM;
        needs->places_messages |= number == MESSAGE_X || number == MESSAGE_Y;
        needs->places_choices |= number == CHOICE_X || number == CHOICE_Y;
        needs->sets_choice_cursor |= number == CHOICE_CURSOR;
        needs->sets_choice_sounds |= number == CHOICE_SOUND;
    }
}

// A text that comes out of a table is filled in only when it is shown.
static bool has_escapes_in_tables(const Plan *plan) {
    for (int32_t i = 0; i < plan->tables.count; i++) {
        const WolfTable *table = plan->tables.items[i]->source;
        for (int32_t row = 0; row < table->rows.count; row++) {
            for (int32_t j = 0; j < table->rows.items[row].texts.count; j++) {
                if (has_substitution(table->rows.items[row].texts.items[j])) {
                    return true;
                }
            }
        }
    }
    return false;
}

void plan_make(Plan *plan, WolfProject *project, const Decoders *decoders) {
    *plan = (Plan){project, &project->arena, decoders};
    names_reserve_keywords(&plan->names, plan->arena);
    names_reserve_builtins(&plan->names, plan->arena);
    for (size_t i = 0; i < COUNT_OF(generated_names); i++) {
        names_reserve(&plan->names, plan->arena, generated_names[i]);
    }
    plan->names.avoided = &plan->locals;
    names_reserve_keywords(&plan->art_names, plan->arena);

    plan_commons(plan);
    plan_named_globals(plan);
    infer_tables(plan);
    plan_tables(plan);
    plan_maps(plan);
    plan_media(plan);
    plan_visit_commands(plan, note_habits, NULL);
    plan->needs.late_escapes = has_escapes_in_tables(plan);
}
