// From the names in a snapshot to the things of today's game, by way of `was`.
//
// An old name can be used again for something new. So a snapshot lists the renames that its own
// version of the game had made already, and those are not made twice.
#include "script/game/save/parts.h"

#include "script/content/types.h"

#include <string.h>

struct Rename {
    const Rename *next; // With the same old name.
    const void *scope;  // The array that the thing is in.
    int32_t number;
    bool is_made_already;
};

// Longer lists of variables are given an index.
enum { MOST_VARIABLES_SEARCHED = 16 };

typedef struct {
    Snapshot *snapshot;
    Buffer key;
} Survey;

static void add_rename(Snapshot *snapshot, const char *was, Rename rename) {
    int32_t index = name_table_add(&snapshot->old_names, &snapshot->arena, was);
    if (index == snapshot->renames.count) {
        ARRAY_PUSH_IN(&snapshot->arena, &snapshot->renames, NULL);
    }
    rename.next = snapshot->renames.items[index];
    snapshot->renames.items[index] = arena_copy(&snapshot->arena, &rename, 1, sizeof rename);
}

static const char *key_of(Survey *survey, const char *name, const char *old_name) {
    buffer_truncate(&survey->key, 0);
    buffer_format(&survey->key, "%s was %s", name, old_name);
    return survey->key.bytes;
}

static bool is_listed(Survey *survey, const char *name, const char *old_name) {
    return name_table_find(&survey->snapshot->listed_renames, key_of(survey, name, old_name)) !=
           NOT_FOUND;
}

// The snapshot's game may have known the thing by any of its names.
static bool is_made_already(Survey *survey, const char *name, OldNames was, const char *old_name) {
    bool is_made = is_listed(survey, name, old_name);
    for (int32_t i = 0; i < was.count && !is_made; i++) {
        is_made = is_listed(survey, was.names[i], old_name);
    }
    return is_made;
}

static void survey_name(Survey *survey, const void *scope, int32_t number, const char *name,
                        OldNames was) {
    Snapshot *snapshot = survey->snapshot;
    for (int32_t i = 0; i < was.count; i++) {
        if (archive_is_reading(snapshot->archive)) {
            bool is_made = is_made_already(survey, name, was, was.names[i]);
            add_rename(snapshot, was.names[i], (Rename){NULL, scope, number, is_made});
        } else {
            GameCache *cache = snapshot->game->cache;
            match_add_text(&cache->renames, &cache->arena, key_of(survey, name, was.names[i]));
        }
    }
}

static void survey_definition(Survey *survey, const void *scope, int32_t number,
                              const Definition *is) {
    survey_name(survey, scope, number, is->name, is->was);
}

static void survey_variables(Survey *survey, const Variables *variables) {
    for (int32_t i = 0; i < variables->count; i++) {
        survey_definition(survey, variables->items, i, &variables->items[i].is);
    }
}

static void survey_table(Survey *survey, const Table *table) {
    survey_variables(survey, &table->fields);
    for (int32_t i = 0; i < table->rows.count; i++) {
        survey_definition(survey, &table->rows, i, &table->rows.items[i].is);
    }
}

static void survey_map(Survey *survey, const GameMap *game_map) {
    for (int32_t i = 0; i < game_map->events.count; i++) {
        const Placement *placement = &game_map->events.items[i];
        survey_name(survey, &game_map->events, i, placement->name, placement->was);
        if (!placement->blueprint->is_template) {
            survey_variables(survey, &placement->blueprint->self);
        }
    }
}

static void survey_content(Survey *survey, const Content *content) {
    survey_variables(survey, &content->globals);
    survey_variables(survey, &content->player->self);
    for (int32_t i = 0; i < content->tables.count; i++) {
        survey_definition(survey, &content->tables, i, &content->tables.items[i].is);
        survey_table(survey, &content->tables.items[i]);
    }
    for (int32_t i = 0; i < content->records.count; i++) {
        survey_definition(survey, &content->records, i, &content->records.items[i].is);
        survey_variables(survey, &content->records.items[i].fields);
    }
    for (int32_t i = 0; i < content->commons.count; i++) {
        survey_definition(survey, &content->commons, i, &content->commons.items[i].is);
        survey_variables(survey, &content->commons.items[i].self);
    }
    for (int32_t i = 0; i < content->templates.count; i++) {
        survey_definition(survey, &content->templates, i, &content->templates.items[i]->is);
        survey_variables(survey, &content->templates.items[i]->self);
    }
    for (int32_t i = 0; i < content->maps.count; i++) {
        survey_definition(survey, &content->maps, i, &content->maps.items[i].is);
        survey_map(survey, &content->maps.items[i]);
    }
    for (int32_t i = 0; i < content->renamed_assets.count; i++) {
        const RenamedAsset *asset = &content->renamed_assets.items[i];
        survey_definition(survey, asset->names, asset->number, &asset->is);
    }
    buffer_free(&survey->key);
}

void renames_write(Snapshot *snapshot) {
    GameCache *cache = snapshot->game->cache;
    if (!cache->has_renames) {
        survey_content(&(Survey){snapshot}, snapshot->content);
        cache->has_renames = true;
    }
    archive_enter_list(snapshot->archive, "renames", &(int32_t){0}, INT32_MAX);
    for (int32_t i = 0; i < cache->renames.names.count; i++) {
        write_text(snapshot, NULL, cache->renames.names.items[i]);
    }
    for (int32_t i = 0; i < snapshot->listed_renames.names.count; i++) {
        const char *carried = snapshot->listed_renames.names.items[i];
        if (name_table_find(&cache->renames, carried) == NOT_FOUND) {
            write_text(snapshot, NULL, carried);
        }
    }
    archive_leave(snapshot->archive);
}

static void list_rename(Snapshot *snapshot, const char *rename) {
    Arena *arena = &snapshot->arena;
    const char *joint = strstr(rename, " was ");
    if (joint) {
        name_table_add(&snapshot->listed_renames, arena, rename);
        int32_t number = name_table_add(&snapshot->listed_names, arena,
                                        arena_slice(arena, rename, (size_t)(joint - rename)));
        if (number == snapshot->listed_old_names.count) {
            ARRAY_PUSH_IN(arena, &snapshot->listed_old_names, (NameTable){0});
        }
        name_table_add(&snapshot->listed_old_names.items[number], arena, joint + strlen(" was "));
    }
}

void renames_read(Snapshot *snapshot) {
    const Content *content = snapshot->content;
    Survey survey = {snapshot};
    int32_t count;
    if (archive_enter_list(snapshot->archive, "renames", &count, LIST_MAX_ITEMS)) {
        for (int32_t i = 0; i < count; i++) {
            list_rename(snapshot, read_text(snapshot, NULL));
        }
        archive_leave(snapshot->archive);
    }
    survey_content(&survey, content);

    for (int32_t i = 0; i < content->commons.count; i++) {
        name_table_add(&snapshot->common_names, &snapshot->arena,
                       content->commons.items[i].is.name);
    }
    for (int32_t i = 0; i < content->tables.count; i++) {
        name_table_add(&snapshot->table_names, &snapshot->arena, content->tables.items[i].is.name);
    }
    for (int32_t i = 0; i < content->records.count; i++) {
        name_table_add(&snapshot->record_names, &snapshot->arena,
                       content->records.items[i].is.name);
    }
}

// The thing in `scope` whose `was` has that name, or NOT_FOUND.
static int32_t find_renamed(const Snapshot *snapshot, const void *scope, const char *old_name,
                            bool has_namesake) {
    int32_t index = name_table_find(&snapshot->old_names, old_name);
    const Rename *rename = index == NOT_FOUND ? NULL : snapshot->renames.items[index];
    for (; rename; rename = rename->next) {
        if (rename->scope == scope && (!rename->is_made_already || !has_namesake)) {
            return rename->number;
        }
    }
    return NOT_FOUND;
}

// `namesake` is what has that very name today, or NOT_FOUND. A thing that was renamed twice, and
// whose `was` has only its first name, is found through the snapshot's own `was`.
static int32_t follow_rename(const Snapshot *snapshot, const void *scope, const char *name,
                             int32_t namesake) {
    int32_t found = find_renamed(snapshot, scope, name, namesake != NOT_FOUND);
    found = found == NOT_FOUND ? namesake : found;
    int32_t listed =
        found == NOT_FOUND ? name_table_find(&snapshot->listed_names, name) : NOT_FOUND;
    const NameTable *older = listed == NOT_FOUND ? NULL : &snapshot->listed_old_names.items[listed];
    for (int32_t i = 0; older && found == NOT_FOUND && i < older->names.count; i++) {
        found = find_renamed(snapshot, scope, older->names.items[i], false);
    }
    return found;
}

static int32_t find_in(const Snapshot *snapshot, const void *scope, const NameTable *names,
                       const char *name) {
    return follow_rename(snapshot, scope, name, name_table_find(names, name));
}

int32_t find_map(const Snapshot *snapshot, const char *name) {
    return find_in(snapshot, &snapshot->content->maps, &snapshot->content->map_names, name);
}

int32_t find_asset(const Snapshot *snapshot, const NameTable *names, const char *name) {
    return find_in(snapshot, names, names, name);
}

int32_t find_placement(const Snapshot *snapshot, const GameMap *game_map, const char *name) {
    const MapShift *shift = snapshot->map_shifts[game_map - snapshot->content->maps.items];
    int32_t moved = shift ? name_table_find(&shift->old_names, name) : NOT_FOUND;
    int32_t found = find_in(snapshot, &game_map->events, &game_map->event_names, name);
    bool has_own_name = found != NOT_FOUND && !game_map->events.items[found].is_tile;
    return moved == NOT_FOUND || has_own_name ? found : shift->placements.items[moved];
}

int32_t find_template(const Snapshot *snapshot, const char *name) {
    const Content *content = snapshot->content;
    return find_in(snapshot, &content->templates, &content->template_names, name);
}

int32_t find_common(const Snapshot *snapshot, const char *name) {
    return find_in(snapshot, &snapshot->content->commons, &snapshot->common_names, name);
}

int32_t find_table(const Snapshot *snapshot, const char *name) {
    return find_in(snapshot, &snapshot->content->tables, &snapshot->table_names, name);
}

int32_t find_record(const Snapshot *snapshot, const char *name) {
    return find_in(snapshot, &snapshot->content->records, &snapshot->record_names, name);
}

static int32_t look_up_row(const Snapshot *snapshot, const Table *table, const char *name,
                           bool *is_guess) {
    bool has_namesake = name_table_find(&table->row_names, name) != NOT_FOUND;
    int32_t row = find_renamed(snapshot, &table->rows, name, has_namesake);
    if (row != NOT_FOUND) {
        return row;
    }
    return follow_rename(snapshot, &table->rows, name,
                         row_order_find(snapshot, table, name, is_guess));
}

int32_t find_row(const Snapshot *snapshot, const Table *table, const char *name) {
    return look_up_row(snapshot, table, name, &(bool){false});
}

int32_t require_row(const Snapshot *snapshot, const Table *table, const char *name) {
    bool is_guess = false;
    int32_t row = look_up_row(snapshot, table, name, &is_guess);
    if (row == NOT_FOUND) {
        warn_of_lost_row(snapshot, table, name);
    } else if (is_guess) {
        warn_of_unclear_row(snapshot, table, name, row);
    }
    return row;
}

static const NameTable *index_of(Snapshot *snapshot, const Variables *variables) {
    Arena *arena = &snapshot->arena;
    int32_t number = match_find_int(&snapshot->indexed_scopes, (intptr_t)variables->items);
    if (number == NOT_FOUND) {
        NameTable names = {0};
        for (int32_t i = 0; i < variables->count; i++) {
            name_table_add(&names, arena, variables->items[i].is.name);
        }
        number = match_add_int(&snapshot->indexed_scopes, arena, (intptr_t)variables->items);
        ARRAY_PUSH_IN(arena, &snapshot->variable_indexes, names);
    }
    return &snapshot->variable_indexes.items[number];
}

int32_t find_namesake(Snapshot *snapshot, const Variables *variables, const char *name) {
    return variables->count > MOST_VARIABLES_SEARCHED
               ? name_table_find(index_of(snapshot, variables), name)
               : variables_find(variables, name);
}

int32_t resolve_variable(Snapshot *snapshot, const Variables *variables, const char *name) {
    return follow_rename(snapshot, variables->items, name,
                         find_namesake(snapshot, variables, name));
}

// A static variable is called after its common, and so is renamed with it.
static int32_t find_static(Snapshot *snapshot, const Variables *globals, const char *name) {
    const char *dot = strrchr(name, '.');
    if (!dot) {
        return NOT_FOUND;
    }
    Buffer renamed = {0};
    buffer_add(&renamed, name, (size_t)(dot - name));
    int32_t common = find_common(snapshot, buffer_text(&renamed));
    int32_t found = NOT_FOUND;
    if (common != NOT_FOUND) {
        buffer_truncate(&renamed, 0);
        buffer_format(&renamed, "%s%s", snapshot->content->commons.items[common].is.name, dot);
        found = resolve_variable(snapshot, globals, renamed.bytes);
    }
    buffer_free(&renamed);
    return found;
}

int32_t find_variable(Snapshot *snapshot, const Variables *variables, const char *name) {
    int32_t found = resolve_variable(snapshot, variables, name);
    if (found == NOT_FOUND) {
        return find_static(snapshot, variables, name);
    }

    // Of several stored names that lead to one variable, the first in its `was` has it. But if it
    // has been stored under its own name since it was renamed, the others are left over.
    const Definition *is = &variables->items[found].is;
    if (name_table_find(&snapshot->listed_names, is->name) != NOT_FOUND &&
        archive_peek(snapshot->archive, is->name) != STORED_NOTHING &&
        resolve_variable(snapshot, variables, is->name) == found) {
        return strcmp(name, is->name) == 0 ? found : NOT_FOUND;
    }
    for (int32_t i = 0; i < is->was.count && strcmp(is->was.names[i], name) != 0; i++) {
        if (archive_peek(snapshot->archive, is->was.names[i]) != STORED_NOTHING &&
            resolve_variable(snapshot, variables, is->was.names[i]) == found) {
            return NOT_FOUND;
        }
    }
    return found;
}
