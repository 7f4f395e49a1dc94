// A file for each table of the databases.
#include "engine/text/tr.h"
#include "tools/wolf/write/writer.h"

static const char *const db_names[DB_COUNT] = {"changeable", "system", "user"};

static void write_fields(Writer *writer, Yaml *out, const TablePlan *table) {
    Buffer names = {0};
    YamlMark list = yaml_open(out, "fields");
    yaml_line(out, "row_name: \"\"");
    for (int32_t i = 0; i < table->source->fields.count; i++) {
        const WolfField *field = &table->source->fields.items[i];
        if (!field->is_absent) {
            yaml_line(out, "%s: %s", table->field_names[i],
                      field->is_text ? "\"\"" : arena_format(writer->arena, "%d", field->fallback));
            buffer_format(&names, "%s%s", names.length > 0 ? ", " : "", table->field_names[i]);
        }
    }
    yaml_close(out, list, "{}");
    if (table->writer) {
        yaml_line(out, "writable: [%s]", buffer_text(&names));
    }
    buffer_free(&names);
}

static void write_row(Writer *writer, Yaml *out, const TablePlan *table, int32_t index) {
    const WolfRow *row = &table->source->rows.items[index];
    YamlMark entry = yaml_open(out, table->row_ids[index]);
    if (*row->name && table->source->row_naming != 1) {
        yaml_line(out, "row_name: %s", yaml_quoted(writer->arena, row->name));
    }
    for (int32_t i = 0; i < table->source->fields.count; i++) {
        const WolfField *field = &table->source->fields.items[i];
        const char *text = wolf_text(row->texts, field->slot);
        int32_t number = wolf_int(row->numbers, field->slot);
        if (field->is_text && *text) {
            yaml_line(out, "%s: %s", table->field_names[i], yaml_quoted(writer->arena, text));
        } else if (!field->is_text && !field->is_absent && number != field->fallback) {
            yaml_line(out, "%s: %d", table->field_names[i], number);
        }
    }
    yaml_close(out, entry, "{}");
}

static void write_accessors(Yaml *out, const TablePlan *table) {
    const char *name = table->name;
    const char *rows = table->changed;
    if (table->writer) {
        yaml_gap(out);
        yaml_line(out, "variables:");
        yaml_line(out, "  %s: {list: %s}  # %s", rows, name,
                  tr("Its rows as play has left them. It may grow past the table."));
    }
    yaml_gap(out);
    yaml_line(out, "commons:");
    yaml_line(out, "  %s:  # %s", table->reader, tr("A row to read, whatever the number."));
    yaml_line(out, "    params: {row: 0}\n    returns: %s\n    do:", name);
    if (table->writer) {
        yaml_line(
            out,
            "      - if: row >= 0 and row < len(%s)\n        then:\n          - return: %s[row]",
            rows, rows);
    }
    yaml_line(out, "      - return: %s[wolf.row_or_last(row, len(%s))]", name, name);
    if (!table->writer) {
        return;
    }
    yaml_line(out, "  %s:  # %s", table->writer, tr("A row to change."));
    yaml_line(out, "    params: {row: 0}\n    returns: %s\n    do:", name);
    yaml_line(out,
              "      - if: row < 0 or row >= %d\n        then:\n          - return: copy(%s.blank)",
              TABLE_MAX_ROWS, name);
    yaml_line(out, "      - while: len(%s) <= row\n        do:", rows);
    yaml_line(out, "          - call: push(%s, copy(%s(len(%s))))", rows, table->reader, rows);
    yaml_line(out, "      - return: %s[row]", rows);
}

// What the library needs to find the table and its fields by name or number.
static void write_numbers(Writer *writer, Yaml *out, const TablePlan *table) {
    Buffer names = {0};
    Buffer kinds = {0};
    for (int32_t i = 0; i < table->source->fields.count; i++) {
        const WolfField *field = &table->source->fields.items[i];
        buffer_format(&names, "%s%s", i > 0 ? ", " : "", yaml_quoted(writer->arena, field->name));
        buffer_add_text(&kinds, field->is_absent ? "-" : (field->is_text ? "t" : "n"));
    }
    yaml_gap(out);
    yaml_comment(out, tr("For commands that work out a table or a field as they run."));
    yaml_line(out, "constants:\n  %s: %d", table->constant, table->key);
    yaml_lines(out, "extend:\n  wolf.tables:\n    rows:");
    yaml_line(out, "      - key: %d", table->key);
    yaml_line(out, "        name: %s", yaml_quoted(writer->arena, table->source->name));
    if (kinds.length > 0) {
        yaml_line(out, "        kinds: \"%s\"", kinds.bytes);
        yaml_line(out, "        field_names: [%s]", names.bytes);
    }
    buffer_free(&names);
    buffer_free(&kinds);
}

static void write_table(Writer *writer, const TablePlan *table) {
    const WolfTable *source = table->source;
    Yaml out = {0};
    if (*source->memo) {
        yaml_comment(&out, source->memo);
    }
    YamlMark section = yaml_open(&out, "tables");
    yaml_open(&out, table->name);
    write_title(&out, source->name, table->name);
    write_fields(writer, &out, table);
    yaml_open(&out, "rows");
    for (int32_t i = 0; i < source->rows.count; i++) {
        write_row(writer, &out, table, i);
    }
    yaml_line(&out, "blank: {}  # %s",
              tr("Stands for any row that the table lacks. Keep it last."));
    yaml_close(&out, section, "{}");
    write_accessors(&out, table);
    write_numbers(writer, &out, table);
    writer_add(writer,
               arena_format(writer->arena, "tables/%s/%02d-%s.yaml", db_names[table->db],
                            source->id, table->name),
               &out);
}

void write_tables(Writer *writer) {
    for (int32_t i = 0; i < writer->plan->tables.count; i++) {
        write_table(writer, writer->plan->tables.items[i]);
    }
}
