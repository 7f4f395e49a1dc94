// The commons through which a script reaches a table, a row or a field that it works out as it
// runs.
#include "engine/text/tr.h"
#include "tools/wolf/write/writer.h"

// One case of a `match` on fields or on tables, as a list of commands; or NULL to leave it out.
typedef const char *FieldCase(Arena *arena, const TablePlan *table, int32_t field);
typedef const char *TableCase(const Plan *plan, const TablePlan *table);

static const char *get_number(Arena *arena, const TablePlan *table, int32_t field) {
    return arena_format(arena,
                        table->source->fields.items[field].is_text
                            ? "return: wolf.number(%s(row).%s)"
                            : "return: %s(row).%s",
                        table->reader, table->field_names[field]);
}

static const char *get_text(Arena *arena, const TablePlan *table, int32_t field) {
    return table->source->fields.items[field].is_text
               ? arena_format(arena, "return: %s(row).%s", table->reader, table->field_names[field])
               : NULL;
}

static const char *set_number(Arena *arena, const TablePlan *table, int32_t field) {
    const char *value = table->source->fields.items[field].is_text ? "text(value)" : "value";
    return table->writer ? arena_format(arena, "set: %s(row).%s = %s, return", table->writer,
                                        table->field_names[field], value)
                         : NULL;
}

static const char *set_text(Arena *arena, const TablePlan *table, int32_t field) {
    return table->writer && table->source->fields.items[field].is_text
               ? arena_format(arena, "set: %s(row).%s = value, return", table->writer,
                              table->field_names[field])
               : NULL;
}

static void write_fields(Writer *writer, Yaml *out, const TablePlan *table, FieldCase *field_case) {
    bool has_begun = false;
    for (int32_t i = 0; i < table->source->fields.count; i++) {
        const char *commands =
            table->source->fields.items[i].is_absent ? NULL : field_case(writer->arena, table, i);
        if (commands && !has_begun) {
            yaml_line(out, "%d:", table->key);
            yaml_lines(out, "  - match: field\n    cases:");
            has_begun = true;
        }
        if (commands) {
            yaml_line(out, "      %d: [%s]", i, commands);
        }
    }
}

static YamlMark open_match(Yaml *out, const char *head) {
    yaml_gap(out);
    yaml_lines(out, head);
    yaml_lines(out, "  do:\n    - match: table");
    return yaml_open(out, "      cases");
}

static void write_by_field(Writer *writer, Yaml *out, const char *head, FieldCase *field_case,
                           const char *tail) {
    YamlMark cases = open_match(out, head);
    for (int32_t i = 0; i < writer->plan->tables.count; i++) {
        write_fields(writer, out, writer->plan->tables.items[i], field_case);
    }
    yaml_close(out, cases, "{}");
    yaml_lines(out, tail);
}

static const char *count_rows(const Plan *plan, const TablePlan *table) {
    return table->writer ? arena_format(plan->arena, "return: \"max(len(%s), len(%s) - 1)\"",
                                        table->changed, table->name)
                         : arena_format(plan->arena, "return: len(%s) - 1", table->name);
}

static const char *name_row(const Plan *plan, const TablePlan *table) {
    const TablePlan *naming = plan_naming_table(plan, table);
    for (int32_t i = 0; naming->source->row_naming == 1 && i < naming->source->fields.count; i++) {
        if (naming->source->fields.items[i].is_text) {
            return get_text(plan->arena, naming, i);
        }
    }
    return arena_format(plan->arena, "return: \"%s[wolf.row_or_last(row, len(%s))].row_name\"",
                        naming->name, naming->name);
}

static const char *reset_row(const Plan *plan, const TablePlan *table) {
    return table->writer
               ? arena_format(plan->arena, "call: %s(row), set: \"%s[row] = copy(%s.blank)\"",
                              table->writer, table->changed, table->name)
               : NULL;
}

static void write_by_table(Writer *writer, Yaml *out, const char *head, TableCase *table_case,
                           const char *tail) {
    YamlMark cases = open_match(out, head);
    for (int32_t i = 0; i < writer->plan->tables.count; i++) {
        const TablePlan *table = writer->plan->tables.items[i];
        const char *commands = table_case(writer->plan, table);
        if (commands) {
            yaml_line(out, "%d: [%s]", table->key, commands);
        }
    }
    yaml_close(out, cases, "{}");
    yaml_lines(out, tail);
}

static const char rest[] =
    "\n"
    "db_reset:\n"
    "  params: {table: 0, row: 0}\n"
    "  do:\n"
    "    - if: row >= 0 and row < 10000\n"
    "      then:\n"
    "        - call: db_renew(table, row)\n"
    "        - call: wolf.forget(wolf.cell_key(table, row, 0), wolf.cell_key(table, row + 1, 0))\n"
    "\n"
    "db_clear:\n"
    "  params: {table: 0}\n"
    "  do:\n"
    "    - for: row\n"
    "      from: 0\n"
    "      to: min(db_rows(table), 10000) - 1\n"
    "      do:\n"
    "        - call: db_renew(table, row)\n"
    "    - call: wolf.forget(wolf.cell_key(table, 0, 0), wolf.cell_key(table + 1, 0, 0))\n"
    "\n"
    "db_row:\n"
    "  params: {table: 0, name: \"\"}\n"
    "  returns: int\n"
    "  do:\n"
    "    - for: row\n"
    "      from: 0\n"
    "      to: db_rows(table) - 1\n"
    "      do:\n"
    "        - if: db_row_name(table, row) == name\n"
    "          then:\n"
    "            - return: row\n"
    "    - return: -1\n";

void write_database_dispatchers(Writer *writer) {
    if (!writer->plan->needs.databases) {
        return;
    }
    Yaml out = {0};
    yaml_comment(&out, tr("Made by the import: reaches tables and fields by number. Add a case for "
                          "any that you add."));
    yaml_open(&out, "commons");
    write_by_field(writer, &out,
                   "db_number:\n  params: {table: 0, row: 0, field: 0}\n  returns: int", get_number,
                   "    - return: wolf.loose(wolf.cell_key(table, row, field))");
    write_by_field(writer, &out,
                   "db_text:\n  params: {table: 0, row: 0, field: 0}\n  returns: text", get_text,
                   "    - if: wolf.has_field(table, field)\n"
                   "      then:\n"
                   "        - return: text(db_number(table, row, field))\n"
                   "    - return: wolf.loose_text(wolf.cell_key(table, row, field))");
    write_by_field(writer, &out, "db_set_number:\n  params: {table: 0, row: 0, field: 0, value: 0}",
                   set_number,
                   "    - call: wolf.set_loose(wolf.cell_key(table, row, field), value)");
    write_by_field(writer, &out,
                   "db_set_text:\n  params: {table: 0, row: 0, field: 0, value: \"\"}", set_text,
                   "    - if: wolf.has_field(table, field)\n"
                   "      then:\n"
                   "        - call: db_set_number(table, row, field, wolf.number(value))\n"
                   "      else:\n"
                   "        - call: wolf.set_loose_text(wolf.cell_key(table, row, field), value)");
    write_by_table(writer, &out, "db_rows:\n  params: {table: 0}\n  returns: int", count_rows,
                   "    - return: 0");
    write_by_table(writer, &out, "db_row_name:\n  params: {table: 0, row: 0}\n  returns: text",
                   name_row, "    - return: '\"\"'");
    write_by_table(writer, &out, "db_renew:\n  params: {table: 0, row: 0}", reset_row, "");
    yaml_lines(&out, rest);
    writer_add(writer, "dispatch/tables.yaml", &out);
}
