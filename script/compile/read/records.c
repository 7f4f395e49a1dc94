#include "script/compile/read/records.h"

#include "script/compile/index/record.h"
#include "script/compile/module.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/literals.h"
#include "script/compile/read/read.h"
#include "script/compile/symbols.h"
#include "script/compile/translate/catalogs.h"
#include "script/content/types.h"
#include "script/vm/dict.h"

enum { RECORD_FIELDS, RECORD_TITLE, RECORD_WAS, RECORD_KEY_COUNT };

static const Key record_keys[RECORD_KEY_COUNT] = {
    [RECORD_FIELDS] = {"fields", KEY_DECLARATIONS, NULL,
                       "What it holds, each with the value that it has if none is given.",
                       .required = true},
    [RECORD_TITLE] = TITLE_KEY,
    [RECORD_WAS] = WAS_KEY,
};

const Shape record_shape = SHAPE("a record", record_keys);

void name_records(Compiler *compiler) {
    const Section *records = &compiler->sections[SECTION_RECORDS];
    compiler->record_progress = ARENA_NEW(&compiler->arena, Progress, (size_t)records->items.count);
    for (int32_t i = 0; i < records->items.count; i++) {
        const Written *written = &records->items.items[i];
        CONTENT_PUSH(compiler, &compiler->content->records,
                     (RecordType){.is = {.name = written->name, .span = written->key->span}});
    }
}

static bool check_depth(Compiler *compiler, int32_t depth, Span span) {
    return depth <= TYPE_MAX_DEPTH ||
           diag_error(compiler->diag, "nested-too-deep", span,
                      "lists, records and dictionaries pass the limit of nesting 255 deep");
}

static void add_holdings(Holdings *container, const Content *content, Type part) {
    Holdings holdings = type_holdings(content, part);
    container->kinds |= holdings.kinds;
    container->depth = (int32_t)int_max(container->depth, holdings.depth + 1);
}

static void read_record(Compiler *compiler, int32_t index, const Written *written) {
    RecordType *record = &compiler->content->records.items[index];
    Entry entries[RECORD_KEY_COUNT];
    shape_read(&compiler->reader, written->node, &record_shape, entries);
    record->is =
        definition_read(compiler, written->name, written->key->span, entries[RECORD_TITLE].value,
                        entries[RECORD_WAS].value, written->unit->name);
    record->fields =
        read_variables(compiler, entries[RECORD_FIELDS], (VariableRules){TR_LATER("a field")});
    record->layout = lay_out_fields(compiler, &record->fields);

    int32_t count = record->fields.count;
    int32_t *firsts = KEEP(compiler, int32_t, count);
    for (int32_t i = 0; i < count; i++) {
        record->fields.items[i].is_writable = true;
        firsts[i] = record->fields.items[i].first;
        add_holdings(&record->holdings, compiler->content, record->fields.items[i].type);
    }
    if (!check_depth(compiler, record->holdings.depth, record->is.span)) {
        record->holdings.depth = 0;
    }
    record->first = compiler_add_literal(
        compiler, (Literal){{TYPE_RECORD, 0, index}, .items = firsts, .item_count = count},
        record->is.span);
}

Type record_type(Compiler *compiler, int32_t index) {
    const Written *written = &compiler->sections[SECTION_RECORDS].items.items[index];
    Progress *progress = &compiler->record_progress[index];
    if (*progress == PROGRESS_READING) {
        diag_error(compiler->diag, "circular-definition", written->key->span,
                   "the record `%s` holds itself", written->name);
        diag_note(compiler->diag, "keep such records in one list, and hold their indexes");
        return TYPE(TYPE_ERROR);
    }
    if (*progress == PROGRESS_UNREAD) {
        if (!reading_begin(compiler, progress, written)) {
            return TYPE(TYPE_ERROR);
        }
        Unit *unit = compiler->unit;
        compiler->unit = written->unit;
        read_record(compiler, index, written);
        compiler->unit = unit;
        reading_end(compiler, progress);
    }
    return (Type){TYPE_RECORD, 0, index};
}

Type list_type(Compiler *compiler, Type item, Span span) {
    bool is_sound = item.kind != TYPE_ERROR &&
                    check_depth(compiler, type_holdings(compiler->content, item).depth + 1, span);
    return is_sound ? type_list_of(item) : TYPE(TYPE_ERROR);
}

static int64_t number_dict_type(Compiler *compiler, const Request *request) {
    Content *content = compiler->content;
    DictType type = {(Value){.integer = request->numbers[0]}.type,
                     (Value){.integer = request->numbers[1]}.type};
    for (int32_t i = 0; i < content->dict_types.count; i++) {
        if (type_is_same(content->dict_types.items[i].key, type.key) &&
            type_is_same(content->dict_types.items[i].item, type.item)) {
            return i;
        }
    }
    add_holdings(&type.holdings, content, type.key);
    add_holdings(&type.holdings, content, type.item);
    CONTENT_PUSH(compiler, &content->dict_types, type);
    return content->dict_types.count - 1;
}

Type dict_type(Compiler *compiler, Type key, Type item, Span span) {
    if (key.kind == TYPE_ERROR || list_type(compiler, item, span).kind == TYPE_ERROR) {
        return TYPE(TYPE_ERROR);
    }
    if (!type_is(key, TYPE_TEXT) && !type_is(key, TYPE_INT) && !type_is(key, TYPE_ROW)) {
        diag_error(compiler->diag, "bad-key-type", span, "a dictionary's key cannot be %s",
                   type_text(compiler, key));
        diag_note(compiler->diag, "use `text`, `int`, a table or an enum");
        return TYPE(TYPE_ERROR);
    }
    Request request = {REQUEST_DEFINITION,
                       number_dict_type,
                       {(Value){.type = key}.integer, (Value){.type = item}.integer}};
    return (Type){TYPE_DICT, 0, (int32_t)module_request(compiler, request)};
}

int32_t record_find_field(Compiler *compiler, Type type, const char *name, Span span) {
    const RecordType *record = &compiler->content->records.items[type.of];
    int32_t field = variables_find(&record->fields, name);
    if (field != NOT_FOUND) {
        return field;
    }
    Suggestion suggestion = suggest_field(compiler, &record->fields, name);
    diag_error(compiler->diag, "unknown-field", span, "the record `%s` has no field `%s`",
               record->is.name, name);
    if (!diag_suggest(compiler->diag, &suggestion)) {
        diag_note(compiler->diag, "declare it under `fields`, at %s",
                  place_text(compiler, record->is.span));
    }
    return NOT_FOUND;
}

int32_t record_literal(Compiler *compiler, const Node *node, Type type) {
    const RecordType *record = &compiler->content->records.items[type.of];
    const Variables *fields = &record->fields;
    int32_t *items = KEEP(compiler, int32_t, fields->count);
    for (int32_t i = 0; i < fields->count; i++) {
        items[i] = fields->items[i].first;
    }
    for (int32_t i = 0; i < node->count; i++) {
        Pair pair = node->pairs[i];
        int32_t field = record_find_field(compiler, type, pair.key->text, pair.key->span);
        if (field != NOT_FOUND) {
            mention(compiler, NAME_FIELD, record->is.name, pair.key->text, pair.key->span,
                    MENTION_WRITE);
            items[field] = read_literal(compiler, pair.value, fields->items[field].type);
            add_data_value(compiler, &fields->items[field], items[field], pair.value);
        }
    }
    return compiler_add_literal(
        compiler, (Literal){type, .items = items, .item_count = fields->count}, node->span);
}

// A constant, or `1` and `01`, can give the same key twice in a mapping that YAML finds sound.
static bool check_key(Compiler *compiler, MatchTable *known, int32_t key, const Node *mapping) {
    const Literal *literal = &compiler->content->literals.items[key];
    int32_t count = known->names.count;
    const Node *written = mapping->pairs[count].key;
    if (literal->type.kind == TYPE_ERROR) {
        return false;
    }
    if (literal->type.kind == TYPE_ROW && literal->scalar.integer == NOT_FOUND) {
        return diag_error(compiler->diag, "none-key", written->span,
                          "a dictionary's key cannot be %s", "`none`");
    }
    int32_t number = literal->text
                         ? match_add_text(known, &compiler->trees, literal->text)
                         : match_add_int(known, &compiler->trees, literal->scalar.integer);
    if (number < count) {
        report_defined_twice(compiler, written->text, written->span,
                             mapping->pairs[number].key->span);
    }
    return number == count;
}

int32_t dict_literal(Compiler *compiler, const Node *node, Type type) {
    DictType dict = compiler->content->dict_types.items[type.of];
    int32_t *items = KEEP(compiler, int32_t, node->count * 2);
    int32_t count = 0;
    MatchTable known = {0};
    for (int32_t i = 0; i < node->count; i++) {
        items[count] = read_literal(compiler, node->pairs[i].key, dict.key);
        if (!check_key(compiler, &known, items[count++], node)) {
            return error_literal(compiler);
        }
        items[count++] = read_literal(compiler, node->pairs[i].value, dict.item);
    }
    compiler_count_state(compiler, (int64_t)dict_bytes(count), node->span);
    return compiler_add_literal(compiler, (Literal){type, .items = items, .item_count = count},
                                node->span);
}

static const Node *mapping_at(Compiler *compiler, Span span, const Pair *pairs, int32_t count) {
    Node *mapping = NEW(compiler, Node);
    *mapping = (Node){NODE_MAPPING, .count = count, .span = span, .pairs = pairs};
    return mapping;
}

const Node *table_of_enum(Compiler *compiler, const Node *node) {
    static const Node rows_key = {NODE_SCALAR, .count = 4, .text = "rows"};
    static const Key enum_key = {"enums", KEY_NAMES};
    if (node->kind == NODE_MAPPING) {
        return node;
    }
    Entry entry = {&enum_key, node, node};
    NodeList names = entry_names(&compiler->reader, &entry);
    Pair *rows = ARENA_NEW(&compiler->arena, Pair, (size_t)names.count);
    NameTable known = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < names.count; i++) {
        const Node *name = names.items[i];
        int32_t number = name_table_add(&known, &compiler->trees, name->text);
        if (number < count) {
            report_defined_twice(compiler, name->text, name->span, rows[number].key->span);
        } else {
            rows[count++] = (Pair){name, mapping_at(compiler, name->span, NULL, 0)};
        }
    }
    Pair *table = NEW(compiler, Pair);
    *table = (Pair){&rows_key, mapping_at(compiler, node->span, rows, count)};
    return mapping_at(compiler, node->span, table, 1);
}
