// The database command. What is known now becomes `table.row.field`; the rest goes through the
// dispatchers that write/tables.c generates.
#include "tools/wolf/convert/parts.h"

#include <string.h>

enum { TABLE, ROW, FIELD };
enum { COUNT_OF_THEM = -1, RESET = -2, NAME_OR_NUMBER = -3 };
enum { INDIRECT_BIT, LITERAL_BIT, READS_BIT = 12, NAMED_BIT = 16 };

// An expression, and its value if that is known now.
typedef struct {
    const char *text;
    int32_t known; // Or NOT_FOUND.
} Index;

typedef struct {
    const char *key;
    const TablePlan *plan; // NULL if it is not known now.
} Table;

static bool is_fixed_name(CellPart part) {
    return part.name && !has_substitution(part.name);
}

static Table find_table(Translator *t, WolfDb db, CellPart part) {
    static const char *const bases[DB_COUNT] = {"wolf.changeable_db", "wolf.system_db",
                                                "wolf.user_db"};
    const TablePlan *plan = NULL;
    if (is_fixed_name(part)) {
        plan = lookup_get(&t->plan->tables_by_name[db], part.name);
    } else if (!part.name && !part.number) {
        plan = plan_table(t->plan, db, part.literal);
    }
    if (plan) {
        return (Table){plan->constant, plan};
    }
    if (part.name) {
        return (Table){
            FORMAT(t, "wolf.table_named(%s, %s)", bases[db], text_expression(t, part.name))};
    }
    return (Table){part.number ? FORMAT(t, "%s + %s", bases[db], part.number)
                               : FORMAT(t, "%s + %d", bases[db], part.literal)};
}

static Index known_index(Translator *t, int32_t index) {
    return (Index){FORMAT(t, "%d", index), index >= 0 ? index : NOT_FOUND};
}

static Index numbered_index(Translator *t, CellPart part) {
    return part.number ? (Index){part.number, NOT_FOUND} : known_index(t, part.literal);
}

// The name of a changeable row may be one of its own fields, and so may change.
static bool has_fixed_row_names(const Translator *t, const TablePlan *table) {
    const TablePlan *naming = plan_naming_table(t->plan, table);
    return naming->db != DB_CHANGEABLE || naming->source->row_naming != 1;
}

static Index find_row(Translator *t, Table table, CellPart part) {
    if (!part.name) {
        return numbered_index(t, part);
    }
    if (table.plan && is_fixed_name(part) && has_fixed_row_names(t, table.plan)) {
        for (int32_t i = 0; i < table.plan->source->rows.count; i++) {
            if (strcmp(plan_row_name(t->plan, table.plan, i), part.name) == 0) {
                return known_index(t, i);
            }
        }
    }
    t->plan->needs.databases = true;
    return (Index){FORMAT(t, "db_row(%s, %s)", table.key, text_expression(t, part.name)),
                   NOT_FOUND};
}

static Index find_field(Translator *t, Table table, CellPart part) {
    if (!part.name) {
        return numbered_index(t, part);
    }
    const WolfField *field =
        table.plan && is_fixed_name(part) ? lookup_get(&table.plan->fields, part.name) : NULL;
    if (field) {
        return known_index(t, (int32_t)(field - table.plan->source->fields.items));
    }
    t->plan->needs.databases = true;
    return (Index){FORMAT(t, "wolf.field_named(%s, %s)", table.key, text_expression(t, part.name)),
                   NOT_FOUND};
}

static Place field_place(Translator *t, const TablePlan *table, Index row, int32_t field) {
    const char *name = table->field_names[field];
    Place place = {.is_text = table->source->fields.items[field].is_text};
    if (!table->writer && row.known != NOT_FOUND && row.known < table->source->rows.count) {
        place.value = FORMAT(t, "%s.%s.%s", table->name, table->row_ids[row.known], name);
        place.is_plain = true;
    } else {
        place.value = FORMAT(t, "%s(%s).%s", table->reader, row.text, name);
    }
    place.target = table->writer ? FORMAT(t, "%s(%s).%s", table->writer, row.text, name) : NULL;
    return place;
}

Place cell_place(Translator *t, WolfDb db, const CellPart parts[3], bool prefers_text) {
    Table table = find_table(t, db, parts[TABLE]);
    Index row = find_row(t, table, parts[ROW]);
    Index field = find_field(t, table, parts[FIELD]);
    if (table.plan && field.known != NOT_FOUND && field.known < table.plan->source->fields.count &&
        !table.plan->source->fields.items[field.known].is_absent) {
        return field_place(t, table.plan, row, field.known);
    }
    t->plan->needs.databases = true;
    const char *kind = prefers_text ? "text" : "number";
    const char *cell = FORMAT(t, "%s, %s, %s", table.key, row.text, field.text);
    return (Place){FORMAT(t, "db_%s(%s)", kind, cell), NULL,
                   db == DB_CHANGEABLE ? FORMAT(t, "db_set_%s(%s, ", kind, cell) : NULL,
                   prefers_text};
}

const char *row_name_of(Translator *t, WolfDb db, const CellPart parts[2]) {
    t->plan->needs.databases = true;
    Table table = find_table(t, db, parts[TABLE]);
    return FORMAT(t, "db_row_name(%s, %s)", table.key, find_row(t, table, parts[ROW]).text);
}

static void assign_place(Translator *t, Place target, int32_t assignment, Place source) {
    if (!target.is_text) {
        assign_with(t, target, assignment, place_as_number(t, source), false);
    } else if (assignment == ASSIGN_SET) {
        assign_text(t, target, place_as_text(t, source));
    } else if (!source.is_text) {
        assign_with(t, target, assignment, source.value, false);
    } else if (assignment == ASSIGN_ADD) {
        assign_text(t, target, FORMAT(t, "%s + %s", target.value, place_as_text(t, source)));
    } else {
        assign_text(t, target, source.value); // Strings know no other assignment.
    }
}

// A count, a name or a number, which is a name if it goes into a string.
static Place fact_place(Translator *t, WolfDb db, const CellPart parts[3], bool wants_name) {
    t->plan->needs.databases = true;
    Table table = find_table(t, db, parts[TABLE]);
    bool is_of_row = parts[ROW].name || parts[ROW].literal >= 0;
    bool is_of_field = parts[FIELD].name || parts[FIELD].literal >= 0;
    if (!is_of_row && parts[ROW].literal == COUNT_OF_THEM) {
        return (Place){FORMAT(t, "db_rows(%s)", table.key)};
    }
    if (!is_of_field && parts[FIELD].literal == COUNT_OF_THEM) {
        return (Place){FORMAT(t, "wolf.field_count(%s)", table.key)};
    }
    if (is_of_row) {
        return (Place){wants_name ? row_name_of(t, db, parts) : find_row(t, table, parts[ROW]).text,
                       .is_text = wants_name};
    }
    if (is_of_field) {
        const char *field = find_field(t, table, parts[FIELD]).text;
        return (Place){wants_name ? FORMAT(t, "wolf.field_name(%s, %s)", table.key, field) : field,
                       .is_text = wants_name};
    }
    return (Place){FORMAT(t, "wolf.table_%s(%s)", wants_name ? "name" : "number", table.key),
                   .is_text = wants_name};
}

static bool is_special(CellPart part) {
    return !part.name && part.literal < 0 && part.literal >= NAME_OR_NUMBER;
}

static void reset(Translator *t, WolfDb db, const CellPart parts[3]) {
    t->plan->needs.databases = true;
    Table table = find_table(t, db, parts[TABLE]);
    if (db != DB_CHANGEABLE) {
        fall_short(t, "what it sets cannot be set here");
    } else if (is_special(parts[ROW])) {
        emit_item(t, "call", "db_clear(%s)", table.key);
    } else {
        emit_item(t, "call", "db_reset(%s, %s)", table.key, find_row(t, table, parts[ROW]).text);
    }
}

static Place value_place(Translator *t, const WolfCommand *command) {
    int32_t flags = argument(command, 3);
    if (wolf_bit(flags, LITERAL_BIT) && !wolf_bit(flags, READS_BIT)) {
        return (Place){text_expression(t, wolf_text(command->texts, 0)), .is_text = true};
    }
    Place place = place_at(t, argument(command, 4));

    // What is at the address is not known yet, and a text can carry either kind.
    bool is_copied = wolf_bits(flags, 4, 4) == ASSIGN_SET;
    return wolf_bit(flags, INDIRECT_BIT) ? place_through(t, place_as_number(t, place), is_copied)
                                         : place;
}

void translate_database(Translator *t, const WolfCommand *command) {
    int32_t flags = argument(command, 3);
    if (wolf_bits(flags, 8, 4) >= DB_COUNT) {
        fall_short(t, "this database is unknown");
        return;
    }
    WolfDb db = (WolfDb)wolf_bits(flags, 8, 4);
    CellPart parts[3];
    for (int32_t i = TABLE; i <= FIELD; i++) {
        int32_t value = argument(command, i);
        const char *name = wolf_text(command->texts, 1 + i);
        parts[i] = (CellPart){.literal = value};
        if (wolf_bit(flags, NAMED_BIT + i) && 1 + i < command->texts.count &&
            (i == TABLE || !is_special(parts[i]))) {
            parts[i].name = name;
        }
    }
    bool is_of_table = is_special(parts[ROW]) && parts[ROW].literal != NAME_OR_NUMBER;
    bool is_of_fields = is_special(parts[FIELD]) && parts[FIELD].literal == COUNT_OF_THEM;
    for (int32_t i = TABLE; i <= FIELD; i++) {
        bool is_used = i == TABLE || (!is_of_table && !is_of_fields);
        if (is_used && !parts[i].name && parts[i].literal >= ADDRESS_FIRST) {
            parts[i].number = number_of(t, parts[i].literal);
        }
    }

    bool reads = wolf_bit(flags, READS_BIT);
    bool is_cell = !is_special(parts[ROW]) && !is_special(parts[FIELD]);
    if (!reads && (parts[ROW].literal == RESET || parts[FIELD].literal == RESET)) {
        reset(t, db, parts);
        return;
    }
    Place value = value_place(t, command);
    Place cell =
        is_cell ? cell_place(t, db, parts, value.is_text) : fact_place(t, db, parts, value.is_text);
    assign_place(t, reads ? value : cell, wolf_bits(flags, 4, 4), reads ? cell : value);
}
