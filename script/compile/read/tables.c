// Tables. Each is made of parts: its own definition, and then every `extend` that names it.
#include "script/compile/read/read.h"

#include "engine/text/tr.h"
#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"
#include "script/compile/translate/catalogs.h"
#include "script/content/types.h"

#include <string.h>

enum {
    TABLE_FIELDS,
    TABLE_WRITABLE,
    TABLE_ROWS,
    TABLE_RULES,
    TABLE_TITLE,
    TABLE_WAS,
    TABLE_KEY_COUNT
};

static const Key table_keys[TABLE_KEY_COUNT] = {
    [TABLE_FIELDS] = {"fields", KEY_DECLARATIONS, NULL, "What each row has: types and defaults."},
    [TABLE_WRITABLE] = {"writable", KEY_NAMES, NULL,
                        "The fields that scripts can set, and that are saved."},
    [TABLE_ROWS] = {"rows", KEY_ANY, NULL,
                    "A mapping of rows by name, or a list of nameless ones."},
    [TABLE_RULES] = {"rules", KEY_LIST, NULL, "What every row must be like.", .shape = &rule_shape},
    [TABLE_TITLE] = TITLE_KEY,
    [TABLE_WAS] = WAS_KEY,
};

const Shape table_shape = SHAPE("a table", table_keys);

struct TableParts {
    ARRAY(const Written *) all;
};

static void gather_parts(Compiler *compiler) {
    const Section *tables = &compiler->sections[SECTION_TABLES];
    TableParts *parts = ARENA_NEW(&compiler->arena, TableParts, (size_t)tables->items.count);
    for (int32_t i = 0; i < tables->items.count; i++) {
        COMPILER_PUSH(compiler, &parts[i].all, &tables->items.items[i]);
    }
    for (int32_t i = 0; i < compiler->extensions.count; i++) {
        const Written *extension = &compiler->extensions.items[i];
        const Symbol *symbol = symbol_find(compiler, extension->unit, extension->name);
        if (symbol && symbol->kind == SYMBOL_TABLE) {
            COMPILER_PUSH(compiler, &parts[symbol->index].all, extension);
        }
    }
    compiler->table_parts = parts;
}

// Steps through the parts from `*part = 0`, and makes each one's unit the current one.
static const Written *next_part(Compiler *compiler, int32_t table, int32_t *part) {
    const TableParts *parts = &compiler->table_parts[table];
    if (*part == parts->all.count) {
        return NULL;
    }
    const Written *written = parts->all.items[(*part)++];
    compiler->unit = written->unit;
    return written;
}

// A row that is named again by an `extend` is the same row, with some cells changed.
static void name_rows_of(Compiler *compiler, Table *table, const Node *rows) {
    Arena *arena = &compiler->content->arena;
    for (int32_t i = 0; rows && rows->kind != NODE_SCALAR && i < rows->count; i++) {
        const Node *key = rows->kind == NODE_MAPPING ? rows->pairs[i].key : NULL;
        if (key && (!is_reserved_word(key->text) || strcmp(key->text, "none") == 0)) {
            check_name(compiler, key->text, key->span, TR_LATER("a row"));
        }
        const char *name =
            key ? arena_text(arena, key->text) : arena_format(arena, "%d", table->rows.count);
        if (name_table_add(&table->row_names, arena, name) == table->rows.count) {
            CONTENT_PUSH(
                compiler, &table->rows,
                (TableRow){.is = {.name = name, .span = key ? key->span : rows->items[i]->span}});
        }
    }
}

static void name_table_rows(Compiler *compiler, int32_t index) {
    const Written *own = &compiler->sections[SECTION_TABLES].items.items[index];
    Table table = {.is = {.name = own->name, .span = own->key->span}};
    int32_t part = 0;
    for (const Written *written; (written = next_part(compiler, index, &part));) {
        name_rows_of(compiler, &table, node_get(written->node, "rows"));
    }
    Literal all_rows = {{TYPE_ROW, 1, index}, .size = table.rows.count};
    table.all_rows = compiler_add_literal(compiler, all_rows, table.is.span);
    CONTENT_PUSH(compiler, &compiler->content->tables, table);
}

void name_rows(Compiler *compiler) {
    gather_parts(compiler);
    for (int32_t i = 0; i < compiler->sections[SECTION_TABLES].items.count; i++) {
        name_table_rows(compiler, i);
    }
}

static void add_fields(Compiler *compiler, Table *table, Entry entry) {
    Variables fields = read_variables(compiler, entry, (VariableRules){TR_LATER("a field")});
    for (int32_t i = 0; i < fields.count; i++) {
        int32_t known = variables_find(&table->fields, fields.items[i].is.name);
        if (known == NOT_FOUND) {
            CONTENT_PUSH(compiler, &table->fields, fields.items[i]);
        } else {
            report_defined_twice(compiler, fields.items[i].is.name, fields.items[i].is.span,
                                 table->fields.items[known].is.span);
        }
    }
}

Suggestion suggest_field(const Compiler *compiler, const Variables *fields, const char *name) {
    Suggestion suggestion = {.wrong = name};
    bool can_search = diag_can_search(compiler->diag, fields->count);
    for (int32_t i = 0; can_search && i < fields->count; i++) {
        suggest_offer(&suggestion, fields->items[i].is.name);
    }
    return suggestion;
}

static void make_writable(Compiler *compiler, Table *table, const Entry *entry) {
    NodeList names = entry_names(&compiler->reader, entry);
    for (int32_t i = 0; i < names.count; i++) {
        int32_t field = variables_find(&table->fields, names.items[i]->text);
        if (field != NOT_FOUND) {
            table->fields.items[field].is_writable = true;
            mention(compiler, NAME_FIELD, table->is.name, names.items[i]->text,
                    names.items[i]->span, MENTION_USE);
            continue;
        }
        Suggestion suggestion = suggest_field(compiler, &table->fields, names.items[i]->text);
        diag_error(compiler->diag, "unknown-field", names.items[i]->span,
                   "the table `%s` has no field `%s`", table->is.name, names.items[i]->text);
        diag_suggest(compiler->diag, &suggestion);
    }
}

static void read_row(Compiler *compiler, const Table *table, TableRow *row, const Node *node) {
    const Key row_key = {row->is.name, KEY_NAMED};
    int32_t *cells = KEEP(compiler, int32_t, table->fields.count);
    for (int32_t i = 0; i < table->fields.count; i++) {
        cells[i] = row->cells ? row->cells[i] : table->fields.items[i].first;
    }
    row->cells = cells;

    PairList pairs = entry_pairs(&compiler->reader, (Entry){&row_key, node, node});
    for (int32_t i = 0; i < pairs.count; i++) {
        Pair pair = pairs.items[i];
        int32_t field = variables_find(&table->fields, pair.key->text);
        if (field != NOT_FOUND) {
            mention(compiler, NAME_FIELD, table->is.name, pair.key->text, pair.key->span,
                    MENTION_WRITE);
            cells[field] = read_literal(compiler, pair.value, table->fields.items[field].type);
            add_data_value(compiler, &table->fields.items[field], cells[field], pair.value);
            keep_declared_texts(compiler, &table->fields.items[field], cells[field], pair.value);
        } else if (strcmp(pair.key->text, "title") == 0) {
            row->is.title =
                definition_read(compiler, row->is.name, row->is.span, pair.value, NULL, "").title;
        } else if (strcmp(pair.key->text, "was") == 0) {
            row->is.was =
                definition_read(compiler, row->is.name, row->is.span, NULL, pair.value, "").was;
        } else {
            Suggestion suggestion = suggest_field(compiler, &table->fields, pair.key->text);
            report_unknown_key(&compiler->reader, pair,
                               arena_format(&compiler->arena, tr("a row of `%s`"), table->is.name),
                               &suggestion);
        }
    }
}

static uint64_t hash_cell(uint64_t hash, const Node *node) {
    if (node->kind == NODE_SCALAR) {
        return hash_bytes(hash, node->text, (size_t)node->count + 1);
    }
    for (int32_t i = 0; node->kind == NODE_LIST && i < node->count; i++) {
        hash = hash_cell(hash, node->items[i]);
    }
    return hash;
}

// The fields' names are left out, so that renaming one changes nothing. Saves hold these.
static uint64_t fingerprint_row(const Node *node) {
    uint64_t label = 0;
    uint64_t sum = 0;
    for (int32_t i = 0; node->kind == NODE_MAPPING && i < node->count; i++) {
        const Node *cell = node->pairs[i].value;
        uint64_t hash = hash_cell(HASH_START, cell);
        bool is_words = cell->kind == NODE_SCALAR && cell->count > 0 &&
                        !parse_real(cell->text, &(double){0}) && !node_is_word(cell, "true") &&
                        !node_is_word(cell, "false");
        label = label == 0 && is_words ? hash << 32 : label;
        sum += hash;
    }
    return (label & ROW_LABEL_BITS) | (sum & ~ROW_LABEL_BITS);
}

// `*named` counts the rows that earlier parts and this one have brought in.
static void read_rows(Compiler *compiler, Table *table, const Node *rows, int32_t *named) {
    if (!node_is_empty(rows) && rows->kind == NODE_SCALAR) {
        diag_error(compiler->diag, "wrong-form", rows->span,
                   "`rows` needs a mapping or a list, but this is text");
    }
    for (int32_t i = 0; rows && rows->kind != NODE_SCALAR && i < rows->count; i++) {
        bool has_names = rows->kind == NODE_MAPPING;
        int32_t row =
            has_names ? name_table_find(&table->row_names, rows->pairs[i].key->text) : *named;
        if (row < table->rows.count) {
            *named = (int32_t)int_max(*named, row + 1);
            if (has_names && table->rows.items[row].cells) {
                const Node *key = rows->pairs[i].key;
                mention(compiler, NAME_ROW, table->is.name, key->text, key->span, MENTION_WRITE);
            }
            table->rows.items[row].last_written =
                has_names ? rows->pairs[i].key->span : rows->items[i]->span;
            table->rows.items[row].fingerprint =
                fingerprint_row(has_names ? rows->pairs[i].value : rows->items[i]);
            read_row(compiler, table, &table->rows.items[row],
                     has_names ? rows->pairs[i].value : rows->items[i]);
        }
    }
}

FieldLayout *lay_out_fields(Compiler *compiler, const Variables *fields) {
    bool *field_is_object = KEEP(compiler, bool, fields->count);
    for (int32_t i = 0; i < fields->count; i++) {
        field_is_object[i] = type_is_object(fields->items[i].type);
    }
    FieldLayout *layout = KEEP(compiler, FieldLayout, 1);
    *layout = (FieldLayout){NOT_FOUND, fields->count, field_is_object};
    return layout;
}

void read_table(Compiler *compiler, int32_t index) {
    Table *table = &compiler->content->tables.items[index];
    int32_t part = 0;
    for (const Written *written; (written = next_part(compiler, index, &part));) {
        Entry entries[TABLE_KEY_COUNT];
        shape_read(&compiler->reader, written->node, &table_shape, entries);
        if (part == 1) {
            table->is = definition_read(compiler, table->is.name, table->is.span,
                                        entries[TABLE_TITLE].value, entries[TABLE_WAS].value,
                                        written->unit->name);
        }
        add_fields(compiler, table, entries[TABLE_FIELDS]);
        make_writable(compiler, table, &entries[TABLE_WRITABLE]);
        table->rules = read_rules(compiler, entries[TABLE_RULES], table->rules,
                                  (Type){TYPE_ROW, 0, index}, NULL);
    }
    FieldLayout *layout = lay_out_fields(compiler, &table->fields);
    layout->table = index;
    layout->row_names = table->row_names.names.items;
    table->layout = layout;
    int64_t row_bytes = (int64_t)(sizeof(Row) + (size_t)table->fields.count * sizeof(Value));
    if (!compiler_count_state(compiler, row_bytes * table->rows.count, table->is.span)) {
        return;
    }

    int32_t named = 0;
    part = 0;
    for (const Written *written; (written = next_part(compiler, index, &part));) {
        read_rows(compiler, table, node_get(written->node, "rows"), &named);
    }
}
