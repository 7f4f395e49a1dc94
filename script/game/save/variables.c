// Sets of variables by name: the globals, self variables, and the writable fields of a row.
#include "script/game/save/parts.h"

#include "script/game/values.h"

// Variables with their values.
typedef struct {
    const Variables *variables;
    const Value *values;
    const int32_t *cells; // The literals of a row, which stand in place of each `first`.
} Scope;

void variable_write(Snapshot *snapshot, const Variable *variable, Value value) {
    value_write(snapshot, variable->is.name, variable->type, value, variable->size);
}

// Whether the list is short only because its `size` was smaller. The first release's saves do not
// give that size, but a list that no script shortens is as long as it was declared.
static bool lacks_new_items(Snapshot *snapshot, const char *name, const Variable *variable,
                            const List *list) {
    if (list->count >= variable->size || !archive_enter(snapshot->archive, name)) {
        return false;
    }
    const Variables *globals = &snapshot->content->globals;
    bool is_global = variable >= globals->items && variable < globals->items + globals->count;
    int64_t old_size = read_int(snapshot, "size", 0, LIST_MAX_ITEMS,
                                is_global && !variable->may_shrink ? 0 : variable->size);
    archive_leave(snapshot->archive);
    return old_size < variable->size && list->count >= old_size;
}

static void add_new_items(Snapshot *snapshot, const Variable *variable, Value *value) {
    Game *game = snapshot->game;
    Type item_type = type_item_of(variable->type);
    const List *declared = game_constant(game, variable->first).list;
    List *grown = list_new(&game->vm.heap, type_is_object(item_type), variable->size);
    if (!grown) {
        snapshot_refuse_heap(snapshot);
        return;
    }
    for (int32_t i = 0; i < variable->size; i++) {
        const List *source = i < value->list->count ? value->list : declared;
        if (i < source->count) {
            list_add(grown, source->items[i]);
        }
    }
    value_release(game, variable->type, *value);
    value->list = grown;
}

static bool is_stored_list(Snapshot *snapshot, const char *name) {
    if (archive_peek(snapshot->archive, name) != STORED_GROUP) {
        return false;
    }
    archive_enter(snapshot->archive, name);
    bool is_list = read_int(snapshot, "depth", 0, UINT8_MAX, 0) > 0;
    archive_leave(snapshot->archive);
    return is_list;
}

// Whether `name` is one of the two stored lists of a dictionary with `was: [keys, items]`.
static bool was_two_lists(Snapshot *snapshot, const char *name, const Variable *variable) {
    OldNames was = variable->is.was;
    return type_is(variable->type, TYPE_DICT) && was.count >= 2 && is_stored_list(snapshot, name) &&
           is_stored_list(snapshot, was.names[0]) && is_stored_list(snapshot, was.names[1]);
}

static ValueReading read_stored(Snapshot *snapshot, const char *name, const Variable *variable,
                                Value *value) {
    if (!was_two_lists(snapshot, name, variable)) {
        return value_read(snapshot, name, variable->type, value);
    }
    const char *const *lists = variable->is.was.names;
    return lists_read_as_dict(snapshot, lists[0], lists[1], variable->type, value)
               ? VALUE_READ
               : VALUE_OF_OTHER_TYPE;
}

bool variable_read(Snapshot *snapshot, const char *name, const Variable *variable, Value *place) {
    Value value;
    ValueReading reading = read_stored(snapshot, name, variable, &value);
    if (reading == VALUE_OF_OTHER_TYPE) {
        warn_of_new_type(snapshot, variable);
    }
    if (reading != VALUE_READ) {
        return false;
    }
    if (variable->size > 0 && lacks_new_items(snapshot, name, variable, value.list)) {
        add_new_items(snapshot, variable, &value);
    }
    value_release(snapshot->game, variable->type, *place);
    *place = value;
    return true;
}

// Steps through the current group from `*place = 0`, and warns of each variable that is gone.
// Returns the stored name of the next that is not, or NULL.
static const char *next_variable(Snapshot *snapshot, const Definition *owner,
                                 const Variables *variables, int32_t *place, int32_t *index) {
    const char *name;
    while (snapshot_is_whole(snapshot) && (name = archive_name_at(snapshot->archive, (*place)++))) {
        *index = find_variable(snapshot, variables, name);
        if (*index != NOT_FOUND) {
            return name;
        }
        int32_t heir = resolve_variable(snapshot, variables, name);
        if (heir == NOT_FOUND || !was_two_lists(snapshot, name, &variables->items[heir])) {
            warn_of_lost_variable(snapshot, owner, name);
        }
    }
    return NULL;
}

void globals_write(Snapshot *snapshot) {
    const Variables *globals = &snapshot->content->globals;
    archive_enter(snapshot->archive, "variables");
    for (int32_t i = 0; i < globals->count; i++) {
        variable_write(snapshot, &globals->items[i], snapshot->game->vm.globals[i]);
    }
    archive_leave(snapshot->archive);
    archive_enter(snapshot->archive, "always");
    for (int32_t i = 0; i < globals->count; i++) {
        write_flag(snapshot, globals->items[i].is.name, globals->items[i].lasts == LASTS_ALWAYS);
    }
    archive_leave(snapshot->archive);
}

// The names of the globals that lasted always when the save was made. False if it does not say.
static bool read_always_names(Snapshot *snapshot, NameTable *names) {
    if (!archive_enter(snapshot->archive, "always")) {
        return false;
    }
    for (int32_t i = 0; archive_name_at(snapshot->archive, i); i++) {
        name_table_add(names, &snapshot->arena, archive_name_at(snapshot->archive, i));
    }
    archive_leave(snapshot->archive);
    return true;
}

// A global that has come to last always takes its value from the first save that is loaded.
static void read_new_always(Snapshot *snapshot, const char *name, int32_t index, bool warns) {
    Game *game = snapshot->game;
    const Variable *global = &snapshot->content->globals.items[index];
    Value declared = game_constant(game, global->first);
    Value *current = &game->vm.globals[index];
    Value saved = declared;
    value_retain(global->type, saved);
    if (variable_read(snapshot, name, global, &saved) &&
        !values_equal(game, global->type, saved, declared)) {
        if (!always_has_stored(game, index) &&
            values_equal(game, global->type, *current, declared)) {
            value_assign(game, global->type, current, saved);
        } else if (warns && !values_equal(game, global->type, saved, *current)) {
            warn_of_newer_always(snapshot, global);
        }
    }
    value_release(game, global->type, saved);
}

void globals_read(Snapshot *snapshot) {
    const Variables *globals = &snapshot->content->globals;
    NameTable always_names = {0};
    bool names_always = read_always_names(snapshot, &always_names);
    if (!archive_enter(snapshot->archive, "variables")) {
        return;
    }
    int32_t place = 0;
    int32_t i;
    for (const char *name; (name = next_variable(snapshot, NULL, globals, &place, &i));) {
        if (snapshot->mode != RESTORE_SAVE || globals->items[i].lasts != LASTS_ALWAYS) {
            variable_read(snapshot, name, &globals->items[i], &snapshot->game->vm.globals[i]);
        } else if (name_table_find(&always_names, name) == NOT_FOUND) {
            read_new_always(snapshot, name, i, names_always);
        }
    }
    archive_leave(snapshot->archive);
}

// The first variable from `start` on that differs from its declared value, or else their count.
static int32_t next_changed(Snapshot *snapshot, Scope scope, int32_t start) {
    for (int32_t i = start; i < scope.variables->count; i++) {
        const Variable *variable = &scope.variables->items[i];
        Value declared =
            game_constant(snapshot->game, scope.cells ? scope.cells[i] : variable->first);
        if ((!scope.cells || variable->is_writable) &&
            (snapshot->writes_declared ||
             !values_are_same(snapshot, variable->type, scope.values[i], declared))) {
            return i;
        }
    }
    return scope.variables->count;
}

static void write_changed(Snapshot *snapshot, const char *group, Scope scope) {
    int32_t i = next_changed(snapshot, scope, 0);
    if (i == scope.variables->count) {
        return;
    }
    archive_enter(snapshot->archive, group);
    for (; i < scope.variables->count; i = next_changed(snapshot, scope, i + 1)) {
        variable_write(snapshot, &scope.variables->items[i], scope.values[i]);
    }
    archive_leave(snapshot->archive);
}

bool self_is_declared(Snapshot *snapshot, const Variables *variables, const Value *values) {
    return next_changed(snapshot, (Scope){variables, values}, 0) == variables->count;
}

void self_write(Snapshot *snapshot, const char *name, const Variables *variables,
                const Value *values) {
    write_changed(snapshot, name, (Scope){variables, values});
}

static void read_scope(Snapshot *snapshot, const char *group, const Definition *owner,
                       const Variables *variables, Value *values, bool is_row) {
    if (!archive_enter(snapshot->archive, group)) {
        return;
    }
    int32_t place = 0;
    int32_t i;
    for (const char *name; (name = next_variable(snapshot, owner, variables, &place, &i));) {
        if (is_row && !variables->items[i].is_writable) {
            warn_of_fixed_field(snapshot, &variables->items[i]);
        } else {
            variable_read(snapshot, name, &variables->items[i], &values[i]);
        }
    }
    archive_leave(snapshot->archive);
}

void self_read(Snapshot *snapshot, const char *name, const Definition *owner,
               const Variables *variables, Value *values) {
    read_scope(snapshot, name, owner, variables, values, false);
}

void table_cells_write(Snapshot *snapshot, const char *name, const Row *row) {
    const Table *table = &snapshot->content->tables.items[row->layout->table];
    write_changed(snapshot, name,
                  (Scope){&table->fields, row->fields, table->rows.items[row->index].cells});
}

void table_cells_read(Snapshot *snapshot, const char *name, Row *row) {
    const Table *table = &snapshot->content->tables.items[row->layout->table];
    read_scope(snapshot, name, &table->is, &table->fields, row->fields, true);
}
