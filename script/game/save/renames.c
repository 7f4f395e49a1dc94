// From the names in a snapshot to the things of today's game, by way of `was`.
//
// An old name can be used again for something new. So a snapshot lists the renames that its own
// version of the game had made already, and those are not made twice.
#include "script/game/save/parts.h"

#include <string.h>

struct Rename {
    const Rename *next; // With the same old name.
    const void *scope;  // The array that the thing is in.
    int32_t number;
    bool is_made_already;
};

typedef struct {
    Snapshot *snapshot;
    NameTable listed; // Each as "NAME was OLD".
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

static void survey_name(Survey *survey, const void *scope, int32_t number, const char *name,
                        const char *was) {
    if (!was) {
        return;
    }
    Snapshot *snapshot = survey->snapshot;
    buffer_truncate(&survey->key, 0);
    buffer_format(&survey->key, "%s was %s", name, was);
    bool is_listed = name_table_find(&survey->listed, survey->key.bytes) != NOT_FOUND;
    if (archive_is_reading(snapshot->archive)) {
        add_rename(snapshot, was, (Rename){NULL, scope, number, is_listed});
    } else if (!is_listed) {
        match_add_text(&survey->listed, &snapshot->arena, survey->key.bytes);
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

static bool is_template(const Content *content, const Blueprint *blueprint) {
    int32_t template = name_table_find(&content->template_names, blueprint->is.name);
    return template != NOT_FOUND && content->templates.items[template] == blueprint;
}

static void survey_scene(Survey *survey, const Scene *scene) {
    for (int32_t i = 0; i < scene->events.count; i++) {
        const Placement *placement = &scene->events.items[i];
        survey_name(survey, &scene->events, i, placement->name, placement->was);
        if (!is_template(survey->snapshot->content, placement->blueprint)) {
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
    for (int32_t i = 0; i < content->commons.count; i++) {
        survey_definition(survey, &content->commons, i, &content->commons.items[i].is);
        survey_variables(survey, &content->commons.items[i].self);
    }
    for (int32_t i = 0; i < content->templates.count; i++) {
        survey_definition(survey, &content->templates, i, &content->templates.items[i]->is);
        survey_variables(survey, &content->templates.items[i]->self);
    }
    for (int32_t i = 0; i < content->scenes.count; i++) {
        survey_definition(survey, &content->scenes, i, &content->scenes.items[i].is);
        survey_scene(survey, &content->scenes.items[i]);
    }
    for (int32_t i = 0; i < content->renamed_assets.count; i++) {
        const RenamedAsset *asset = &content->renamed_assets.items[i];
        survey_definition(survey, asset->names, asset->number, &asset->is);
    }
    buffer_free(&survey->key);
}

void renames_write(Snapshot *snapshot) {
    Survey survey = {snapshot};
    survey_content(&survey, snapshot->content);
    int32_t count = survey.listed.names.count;
    archive_enter_list(snapshot->archive, "renames", &count, INT32_MAX);
    for (int32_t i = 0; i < count; i++) {
        write_text(snapshot, NULL, survey.listed.names.items[i]);
    }
    archive_leave(snapshot->archive);
}

void renames_read(Snapshot *snapshot) {
    const Content *content = snapshot->content;
    Survey survey = {snapshot};
    int32_t count;
    if (archive_enter_list(snapshot->archive, "renames", &count, LIST_MAX_ITEMS)) {
        for (int32_t i = 0; i < count; i++) {
            name_table_add(&survey.listed, &snapshot->arena, read_text(snapshot, NULL));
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
}

// `namesake` is what has that very name today, or NOT_FOUND.
static int32_t follow_rename(const Snapshot *snapshot, const void *scope, const char *name,
                             int32_t namesake) {
    int32_t index = name_table_find(&snapshot->old_names, name);
    const Rename *rename = index == NOT_FOUND ? NULL : snapshot->renames.items[index];
    for (; rename; rename = rename->next) {
        if (rename->scope == scope && (!rename->is_made_already || namesake == NOT_FOUND)) {
            return rename->number;
        }
    }
    return namesake;
}

static int32_t find_in(const Snapshot *snapshot, const void *scope, const NameTable *names,
                       const char *name) {
    return follow_rename(snapshot, scope, name, name_table_find(names, name));
}

int32_t find_map(const Snapshot *snapshot, const char *name) {
    return find_in(snapshot, &snapshot->content->scenes, &snapshot->content->map_names, name);
}

int32_t find_asset(const Snapshot *snapshot, const NameTable *names, const char *name) {
    return find_in(snapshot, names, names, name);
}

int32_t find_placement(const Snapshot *snapshot, const Scene *scene, const char *name) {
    return find_in(snapshot, &scene->events, &scene->event_names, name);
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

int32_t find_row(const Snapshot *snapshot, const Table *table, const char *name) {
    return find_in(snapshot, &table->rows, &table->row_names, name);
}

static int32_t resolve_variable(const Snapshot *snapshot, const Variables *variables,
                                const char *name, int32_t guess) {
    int32_t namesake = NOT_FOUND;
    for (int32_t i = 0; i < variables->count && namesake == NOT_FOUND; i++) {
        int32_t index = (guess + i) % variables->count;
        if (strcmp(variables->items[index].is.name, name) == 0) {
            namesake = index;
        }
    }
    return follow_rename(snapshot, variables->items, name, namesake);
}

// A static variable is called after its common, and so is renamed with it.
static int32_t find_static(const Snapshot *snapshot, const Variables *globals, const char *name) {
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
        found = resolve_variable(snapshot, globals, renamed.bytes, 0);
    }
    buffer_free(&renamed);
    return found;
}

int32_t find_variable(const Snapshot *snapshot, const Variables *variables, const char *name,
                      int32_t guess) {
    int32_t found = resolve_variable(snapshot, variables, name, guess);
    if (found == NOT_FOUND) {
        return find_static(snapshot, variables, name);
    }

    // If another variable was renamed to this one's name, this one is gone.
    const char *was = variables->items[found].is.was;
    bool is_displaced = was && strcmp(was, name) != 0 &&
                        archive_peek(snapshot->archive, was) != STORED_NOTHING &&
                        resolve_variable(snapshot, variables, was, found) == found;
    return is_displaced ? NOT_FOUND : found;
}
