// Tables and their rows. A value refers to a table's own row by its name, to `none` by "", and to a
// copy by its place in the list `copies`, which keeps rings and shared copies as they are.
//
// A table that only served to make copies of its one row may since have become a record. Then its
// copies are read as records.
#include "script/game/save/parts.h"

#include <string.h>

static const Table *table_of(const Snapshot *snapshot, const Row *row) {
    return &snapshot->content->tables.items[row->layout->table];
}

static const char *name_of(const Snapshot *snapshot, const Row *row) {
    return table_of(snapshot, row)->rows.items[row->index].is.name;
}

// The row that was stored under `name`, or NULL.
static Row *find_own_row(const Snapshot *snapshot, const Table *table, const char *name) {
    int32_t index = *name ? require_row(snapshot, table, name) : NOT_FOUND;
    const List *rows = game_constant(snapshot->game, table->all_rows).list;
    return index == NOT_FOUND ? NULL : rows->items[index].row;
}

bool value_write_row(Snapshot *snapshot, const char *name, Type type MAYBE_UNUSED, Value *value) {
    Row *row = value->row;
    if (!row || !row->is_copy) {
        write_text(snapshot, name, row ? name_of(snapshot, row) : "");
        return true;
    }
    int32_t number = match_add_int(&snapshot->copy_numbers, &snapshot->arena, (intptr_t)row);
    if (number == snapshot->copies.count) {
        ARRAY_PUSH_IN(&snapshot->arena, &snapshot->copies, row);
    }
    write_int(snapshot, name, snapshot->carried_copy_count + number);
    return true;
}

// The copy whose number is stored under `name`. NULL if it is gone, or is of another kind.
static void *read_copy(Snapshot *snapshot, const char *name, ObjectKind kind) {
    int64_t number = read_int(snapshot, name, 0, snapshot->copies.count - 1, NOT_FOUND);
    Object *copy = number == NOT_FOUND ? NULL : snapshot->copies.items[number];
    return copy && copy->kind == kind ? copy : NULL;
}

bool row_read_as_record(Snapshot *snapshot, const char *name, const RecordType *type,
                        Value *value) {
    if (archive_peek(snapshot->archive, name) == STORED_INT) {
        value->record = read_copy(snapshot, name, OBJECT_RECORD);
    } else if (!*read_text(snapshot, name)) {
        *value = game_constant(snapshot->game, type->first);
    }
    snapshot->met_other_type = !value->record || value->record->layout != type->layout;
    if (!snapshot->met_other_type) {
        object_retain(value->object);
    }
    return !snapshot->met_other_type;
}

bool value_read_row(Snapshot *snapshot, const char *name, Type type, Value *value) {
    const Table *table = &snapshot->content->tables.items[type.of];
    Row *row;
    if (archive_peek(snapshot->archive, name) == STORED_INT) {
        row = read_copy(snapshot, name, OBJECT_ROW);
    } else {
        row = find_own_row(snapshot, table, read_text(snapshot, name));
    }
    if (row && table_of(snapshot, row) != table) {
        return archive_mark_damaged(snapshot->archive, "a row is of the wrong table");
    }
    object_retain((Object *)row);
    value->row = row;
    return true;
}

static bool has_writable_field(const Table *table) {
    for (int32_t i = 0; i < table->fields.count; i++) {
        if (table->fields.items[i].is_writable) {
            return true;
        }
    }
    return false;
}

static void write_table(Snapshot *snapshot, const Table *table) {
    const List *rows = game_constant(snapshot->game, table->all_rows).list;
    archive_enter(snapshot->archive, table->is.name);
    for (int32_t i = 0; i < rows->count; i++) {
        table_cells_write(snapshot, table->rows.items[i].is.name, rows->items[i].row);
    }
    archive_leave(snapshot->archive);
}

void tables_write(Snapshot *snapshot) {
    archive_enter(snapshot->archive, "tables");
    for (int32_t i = 0; i < snapshot->content->tables.count; i++) {
        if (has_writable_field(&snapshot->content->tables.items[i])) {
            write_table(snapshot, &snapshot->content->tables.items[i]);
        }
    }
    archive_leave(snapshot->archive);
}

static void read_table(Snapshot *snapshot, const Table *table) {
    for (int32_t i = 0; archive_name_at(snapshot->archive, i); i++) {
        const char *name = archive_name_at(snapshot->archive, i);
        Row *row = find_own_row(snapshot, table, name);
        if (row) {
            table_cells_read(snapshot, name, row);
        }
    }
}

void tables_read(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    if (!archive_enter(archive, "tables")) {
        return;
    }
    for (int32_t i = 0; archive_name_at(archive, i); i++) {
        const char *name = archive_name_at(archive, i);
        int32_t table = find_table(snapshot, name);
        if (!archive_enter(archive, name)) {
            continue;
        }
        if (table != NOT_FOUND) {
            read_table(snapshot, &snapshot->content->tables.items[table]);
        } else if (archive_name_at(archive, 0)) {
            warn_of_lost_thing(snapshot, name);
        }
        archive_leave(archive);
    }
    archive_leave(archive);
}

void copy_write(Snapshot *snapshot, const Row *row) {
    archive_enter(snapshot->archive, NULL);
    write_text(snapshot, "table", table_of(snapshot, row)->is.name);
    write_text(snapshot, "row", name_of(snapshot, row));
    table_cells_write(snapshot, "cells", row);
    archive_leave(snapshot->archive);
}

// A copy's fields can lead to more copies, which join the list as it is written.
void copies_write(Snapshot *snapshot) {
    archive_enter_list(snapshot->archive, "copies", &snapshot->copies.count, INT32_MAX);
    for (int32_t i = 0; i < snapshot->copies.count; i++) {
        copy_write(snapshot, snapshot->copies.items[i]);
    }
    archive_leave(snapshot->archive);
}

// The record that the current copy's table has become, or NULL. A copy holds only the cells that
// differ from its row's, and a record's declared values can stand in for those of one row alone.
static const RecordType *record_of_copy(Snapshot *snapshot) {
    int32_t record = find_record(snapshot, read_text(snapshot, "table"));
    bool fits = record != NOT_FOUND && strcmp(read_text(snapshot, "row"), "0") == 0;
    return fits ? &snapshot->content->records.items[record] : NULL;
}

// The tables have not been read yet, so a copy starts with the declared cells of its row.
static void *make_copy(Snapshot *snapshot) {
    int32_t table = find_table(snapshot, read_text(snapshot, "table"));
    if (table == NOT_FOUND) {
        const RecordType *type = record_of_copy(snapshot);
        return type ? record_as_declared(snapshot, type) : NULL;
    }
    const Row *original =
        find_own_row(snapshot, &snapshot->content->tables.items[table], read_text(snapshot, "row"));
    Row *copy = original ? row_copy(&snapshot->game->vm.heap, original) : NULL;
    if (original && !copy) {
        snapshot_refuse_heap(snapshot);
    }
    return copy;
}

void copies_make(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    int32_t count;
    if (!archive_enter_list(archive, "copies", &count, STATE_MAX_BYTES / sizeof(Row))) {
        return;
    }
    while (snapshot_is_whole(snapshot) && archive_enter(archive, NULL)) {
        void *copy = make_copy(snapshot);
        ARRAY_PUSH_IN(&snapshot->arena, &snapshot->copies, copy);
        archive_leave(archive);
    }
    archive_leave(archive);
}

void copies_fill(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    int32_t count;
    if (!archive_enter_list(archive, "copies", &count, INT32_MAX)) {
        return;
    }
    for (int32_t i = 0; i < snapshot->copies.count && archive_enter(archive, NULL); i++) {
        Value copy = {.object = snapshot->copies.items[i]};
        if (copy.object && copy.object->kind == OBJECT_ROW) {
            table_cells_read(snapshot, "cells", copy.row);
        } else if (copy.object) { // Filled in place, since earlier copies may hold it already.
            const RecordType *type = record_of_copy(snapshot);
            self_read(snapshot, "cells", &type->is, &type->fields, copy.record->fields);
        }
        archive_leave(archive);
    }
    archive_leave(archive);
}
