// The three databases. Each is a `.dat` file of values and a `.project` file of names.
#include "tools/wolf/read/formats.h"

enum {
    VERSION_PACKED = 0xc4,
    LEAST_TABLE_BYTES = 16,
    MOST_TABLES = 1000,
    MOST_FIELDS = 900,
    MOST_ROWS = 100000,
    FIRST_NUMBER_SLOT = 1000,
    FIRST_TEXT_SLOT = 2000,
    NAMING_BY_TABLE_NAME = 100000,
};

static void read_rows(Cursor *in, WolfTable *table, int32_t text_count) {
    int32_t row_count = cursor_int(in);
    if (row_count < 0 || row_count > MOST_ROWS) {
        cursor_fail(in, 4, "a table has an impossible number of rows");
    }
    if (table->fields.count == 0) {
        return; // Its rows are only names, which the other file has.
    }
    for (int32_t i = 0; i < row_count && !in->fault; i++) {
        WolfRow row = {"", cursor_ints(in, table->fields.count - text_count)};
        for (int32_t j = 0; j < text_count; j++) {
            ARRAY_PUSH_IN(in->arena, &row.texts, cursor_text(in));
        }
        ARRAY_PUSH_IN(in->arena, &table->rows, row);
    }
}

static WolfTable read_values(Cursor *in, int32_t id) {
    if (cursor_int(in) != -2) {
        cursor_fail(in, 4, "a marker is missing");
    }
    WolfTable table = {id, "", "", .row_naming = cursor_int(in)};
    int32_t field_count = cursor_count(in, 4);
    if (field_count > MOST_FIELDS) {
        cursor_fail(in, 4, "a table has an impossible number of fields");
    }
    if (table.row_naming >= NAMING_BY_TABLE_NAME) {
        cursor_text(in);
        table.row_naming = 0;
    }
    int32_t text_count = 0;
    for (int32_t i = 0; i < field_count && !in->fault; i++) {
        int32_t slot = cursor_int(in);
        WolfField field = {"", .is_text = slot >= FIRST_TEXT_SLOT,
                           .slot = slot % FIRST_NUMBER_SLOT};
        text_count += field.is_text;
        ARRAY_PUSH_IN(in->arena, &table.fields, field);
    }
    read_rows(in, &table, text_count);
    return table;
}

static void read_names(Cursor *in, WolfTable *table) {
    table->name = cursor_text(in);
    WolfTexts field_names = cursor_text_list(in);
    WolfTexts row_names = cursor_text_list(in);
    table->memo = cursor_text(in);
    cursor_byte_list(in);
    cursor_text_list(in);
    cursor_skip_widgets(in);
    WolfInts fallbacks = cursor_int_list(in);

    for (int32_t i = 0; i < table->fields.count; i++) {
        table->fields.items[i].name = wolf_text(field_names, i);
        table->fields.items[i].fallback = wolf_int(fallbacks, i);
    }
    for (int32_t i = 0; i < row_names.count; i++) {
        if (i == table->rows.count) {
            ARRAY_PUSH_IN(in->arena, &table->rows, (WolfRow){0});
        }
        table->rows.items[i].name = row_names.items[i];
    }
}

static void keep_variable_names(WolfProject *project, int32_t table_id, int32_t first_address) {
    const WolfTable *table = wolf_system_table(project, table_id);
    for (int32_t i = 0; i < table->rows.count && i < BANK_SIZE; i++) {
        if (*table->rows.items[i].name) {
            ARRAY_PUSH_IN(&project->arena, &project->variable_names,
                          (WolfVariableName){first_address + i, table->rows.items[i].name});
        }
    }
}

static void keep_all_variable_names(WolfProject *project) {
    enum { BANK_COUNT = 10 };
    for (int32_t bank = 0; bank < BANK_COUNT; bank++) {
        keep_variable_names(project, SYSTEM_VARIABLE_NAMES + bank,
                            ADDRESS_VARIABLE + bank * BANK_SIZE);
    }
    keep_variable_names(project, SYSTEM_STRING_NAMES, ADDRESS_STRING);
}

const char *read_database(WolfProject *project, WolfDb db, const char *values_path, Bytes values,
                          const char *names_path, Bytes names) {
    WolfDatabase *database = &project->databases[db];
    database->is_present = true;
    Cursor in = cursor_open(project, values_path, values);
    int32_t version = cursor_header(&in, 'M');
    if (version == VERSION_PACKED) {
        cursor_unpack(&in);
    }
    int32_t count = cursor_count(&in, LEAST_TABLE_BYTES);
    if (count > MOST_TABLES) {
        cursor_fail(&in, 4, "it has an impossible number of tables");
    }
    for (int32_t i = 0; i < count && !in.fault; i++) {
        ARRAY_PUSH_IN(in.arena, &database->tables, read_values(&in, i));
    }
    cursor_expect(&in, version);
    if (cursor_close(&in) || !names_path) {
        return in.fault;
    }

    Cursor labels = cursor_open(project, names_path, names);
    labels.is_utf8 = in.is_utf8;
    int32_t named_count = cursor_count(&labels, LEAST_TABLE_BYTES);
    for (int32_t i = 0; i < named_count && !labels.fault; i++) {
        read_names(&labels, i < count ? &database->tables.items[i] : &(WolfTable){0});
    }
    if (db == DB_SYSTEM) {
        keep_all_variable_names(project);
    }
    return cursor_close(&labels);
}
