// Sets of variables by name: the globals, self variables, and the writable fields of a row.
#include "script/game/save/parts.h"

#include "script/content/types.h"
#include "script/game/values.h"

typedef enum { CHOOSE_ALL, CHOOSE_ALWAYS, CHOOSE_NOT_ALWAYS, CHOOSE_WRITABLE } Choosing;

// Variables with their values.
typedef struct {
    const Variables *variables;
    const Value *values;
    const int32_t *cells; // The literals of a row, which stand in place of each `first`.
} Record;

static bool is_chosen(const Variable *variable, Choosing choosing) {
    switch (choosing) {
    case CHOOSE_ALWAYS:
        return variable->lasts == LASTS_ALWAYS;
    case CHOOSE_NOT_ALWAYS:
        return variable->lasts != LASTS_ALWAYS;
    case CHOOSE_WRITABLE:
        return variable->is_writable;
    default:
        return true;
    }
}

static void warn_of_new_type(Snapshot *snapshot, const Variable *variable) {
    Buffer type = {0};
    type_format(snapshot->content, variable->type, &type);
    diag_warning(&snapshot->game->output.problems, OLD_SAVE_WARNING, variable->is.span,
                 "`%s` was saved with another type, so it takes its declared value",
                 variable->is.name);
    diag_note(&snapshot->game->output.problems,
              "it is now %s; only an int that becomes a real keeps its value", type.bytes);
    buffer_free(&type);
}

static void read_variable(Snapshot *snapshot, const char *name, const Variable *variable,
                          Value *place) {
    Value value;
    ValueReading reading = value_read(snapshot, name, variable->type, &value);
    if (reading == VALUE_READ) {
        value_release(snapshot->game, variable->type, *place);
        *place = value;
    } else if (reading == VALUE_OF_OTHER_TYPE) {
        warn_of_new_type(snapshot, variable);
    }
}

static void read_variables(Snapshot *snapshot, const char *group, const Variables *variables,
                           Value *values, Choosing choosing) {
    Archive *archive = snapshot->archive;
    if (!archive_enter(archive, group)) {
        return;
    }
    int32_t index = NOT_FOUND;
    for (int32_t i = 0; archive_name_at(archive, i) && snapshot_is_whole(snapshot); i++) {
        const char *name = archive_name_at(archive, i);
        index = find_variable(snapshot, variables, name, index + 1);
        if (index != NOT_FOUND && is_chosen(&variables->items[index], choosing)) {
            read_variable(snapshot, name, &variables->items[index], &values[index]);
        }
    }
    archive_leave(archive);
}

void globals_write(Snapshot *snapshot, bool only_always) {
    const Variables *globals = &snapshot->content->globals;
    archive_enter(snapshot->archive, "variables");
    for (int32_t i = 0; i < globals->count; i++) {
        const Variable *global = &globals->items[i];
        if (is_chosen(global, only_always ? CHOOSE_ALWAYS : CHOOSE_ALL)) {
            value_write(snapshot, global->is.name, global->type, snapshot->game->vm.globals[i]);
        }
    }
    archive_leave(snapshot->archive);
}

void globals_read(Snapshot *snapshot, bool only_always) {
    Choosing choosing = snapshot->mode == RESTORE_SAVE ? CHOOSE_NOT_ALWAYS : CHOOSE_ALL;
    read_variables(snapshot, "variables", &snapshot->content->globals, snapshot->game->vm.globals,
                   only_always ? CHOOSE_ALWAYS : choosing);
}

// The first variable from `start` on that differs from its declared value, or else their count.
static int32_t next_changed(Snapshot *snapshot, Record record, int32_t start) {
    for (int32_t i = start; i < record.variables->count; i++) {
        const Variable *variable = &record.variables->items[i];
        Value declared =
            snapshot->game->vm.constants[record.cells ? record.cells[i] : variable->first];
        if ((!record.cells || variable->is_writable) &&
            !values_are_same(snapshot, variable->type, record.values[i], declared)) {
            return i;
        }
    }
    return record.variables->count;
}

static void write_changed(Snapshot *snapshot, const char *group, Record record) {
    int32_t i = next_changed(snapshot, record, 0);
    if (i == record.variables->count) {
        return;
    }
    archive_enter(snapshot->archive, group);
    for (; i < record.variables->count; i = next_changed(snapshot, record, i + 1)) {
        const Variable *variable = &record.variables->items[i];
        value_write(snapshot, variable->is.name, variable->type, record.values[i]);
    }
    archive_leave(snapshot->archive);
}

bool self_is_declared(Snapshot *snapshot, const Variables *variables, const Value *values) {
    return next_changed(snapshot, (Record){variables, values}, 0) == variables->count;
}

void self_write(Snapshot *snapshot, const char *name, const Variables *variables,
                const Value *values) {
    write_changed(snapshot, name, (Record){variables, values});
}

void self_read(Snapshot *snapshot, const char *name, const Variables *variables, Value *values) {
    read_variables(snapshot, name, variables, values, CHOOSE_ALL);
}

void table_cells_write(Snapshot *snapshot, const char *name, const Row *row) {
    const Table *table = &snapshot->content->tables.items[row->layout->table];
    write_changed(snapshot, name,
                  (Record){&table->fields, row->fields, table->rows.items[row->index].cells});
}

void table_cells_read(Snapshot *snapshot, const char *name, Row *row) {
    const Table *table = &snapshot->content->tables.items[row->layout->table];
    read_variables(snapshot, name, &table->fields, row->fields, CHOOSE_WRITABLE);
}
