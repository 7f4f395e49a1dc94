#include "script/compile/read/declarations.h"

#include "engine/text/tr.h"
#include "script/compile/grammar.h"
#include "script/compile/index/record.h"
#include "script/compile/module.h"
#include "script/compile/read/literals.h"
#include "script/compile/read/name_types.h"
#include "script/compile/read/read.h"
#include "script/compile/read/records.h"
#include "script/compile/symbols.h"
#include "script/compile/translate/catalogs.h"
#include "script/content/types.h"

#include <string.h>

enum { READING_MAX_DEPTH = 256 };

enum {
    LONG_TYPE,
    LONG_VALUE,
    LONG_LIST,
    LONG_DICT,
    LONG_KEYS,
    LONG_SIZE,
    LONG_LASTS,
    LONG_TRANSLATE,
    LONG_TITLE,
    LONG_WAS,
    LONG_KEY_COUNT
};

static const char *const lasts_names[] = {"game", "visit", "always", NULL};

static const Key long_keys[LONG_KEY_COUNT] = {
    [LONG_TYPE] =
        {"type", KEY_ANY, NULL,
         "`int`, `real`, `bool`, `text`, `actor`, a table, an enum, a record, a common to be like, "
         "or a kind of name: "
         "`sound`, `sprite`, `skin`, `color`, `button`, `direction`, `map` or `template`."},
    [LONG_VALUE] = {"value", KEY_ANY, NULL,
                    "The first value. A parameter without one is required."},
    [LONG_LIST] = {"list", KEY_ANY, NULL,
                   "In place of `type`: it is a list, with items of this type."},
    [LONG_DICT] = {"dict", KEY_ANY, NULL,
                   "In place of `type`: it is a dictionary, with items of this type."},
    [LONG_KEYS] = {"keys", KEY_ANY, "text",
                   "The type of its keys: `text`, `int`, a table or an enum."},
    [LONG_SIZE] = {"size", KEY_INT, NULL, "How many items a list starts with.",
                   .high = LIST_MAX_ITEMS},
    [LONG_LASTS] = {"lasts", KEY_WORD, "game",
                    "With `visit` it is reset when a map is entered; with `always` it outlasts "
                    "loads and runs.",
                    .words = lasts_names},
    [LONG_TRANSLATE] =
        {"translate", KEY_BOOL, "false",
         "Whether its texts are given to translators, and shown in the player's language."},
    [LONG_TITLE] = TITLE_KEY,
    [LONG_WAS] = WAS_KEY,
};

const Shape declaration_shape = SHAPE("a declaration", long_keys);

// In the order of TypeKind, from TYPE_INT.
static const char *const type_names[] = {"int", "real", "bool", "text", "actor", NULL};

static Type report_unknown_type(Compiler *compiler, const Node *node) {
    static const char *const foreign_names[] = {"integer", "number", "float", "double", "boolean",
                                                "string",  "str",    "event", NULL};
    static const char *const own_names[] = {"int",  "int",  "real", "real",
                                            "bool", "text", "text", "actor"};
    int32_t foreign = word_find(foreign_names, node->text);
    Suggestion suggestion = {.wrong = node->text};
    suggest_offer_words(&suggestion, type_names);
    name_type_suggest(&suggestion);
    suggest_in_unit(compiler, compiler->unit, &compiler->sections[SECTION_TABLES].names,
                    &suggestion);
    suggest_in_unit(compiler, compiler->unit, &compiler->sections[SECTION_RECORDS].names,
                    &suggestion);
    suggestion.best = foreign == NOT_FOUND ? suggestion.best : own_names[foreign];
    diag_unknown(compiler->diag, node->text, node->span, "no type is named `%s`", node->text);
    if (!diag_suggest(compiler->diag, &suggestion)) {
        diag_note(compiler->diag,
                  "a type is `int`, `real`, `bool`, `text`, `actor`, a table, an enum, a record, a "
                  "common, `{list: TYPE}` or `{dict: TYPE}`");
    }
    return TYPE(TYPE_ERROR);
}

static Type read_dict_type(Compiler *compiler, const Node *item, const Node *keys) {
    Type key = keys ? read_type(compiler, keys) : TYPE(TYPE_TEXT);
    return dict_type(compiler, key, read_type(compiler, item), keys ? keys->span : item->span);
}

Type read_type(Compiler *compiler, const Node *node) {
    const Node *item =
        node->kind == NODE_LIST && node->count == 1 ? node->items[0] : node_get(node, "list");
    if (item && node->count == 1) {
        return list_type(compiler, read_type(compiler, item), node->span);
    }
    const Node *keys = node_get(node, "keys");
    if (node_get(node, "dict") && node->count == (keys ? 2 : 1)) {
        return read_dict_type(compiler, node_get(node, "dict"), keys);
    }
    if (node->kind == NODE_MAPPING && node->count == 1 && node_get(node, "type")) {
        return read_type(compiler, node_get(node, "type"));
    }
    if (!expect_scalar(&compiler->reader, node, "type")) {
        return TYPE(TYPE_ERROR);
    }
    int32_t built_in = word_find(type_names, node->text);
    const Symbol *symbol = symbol_find(compiler, compiler->unit, node->text);
    if (symbol && symbol->kind == SYMBOL_TABLE) {
        mention_symbol(compiler, symbol, node->span, MENTION_USE);
        return (Type){TYPE_ROW, 0, symbol->index};
    }
    if (symbol && symbol->kind == SYMBOL_RECORD) {
        mention_symbol(compiler, symbol, node->span, MENTION_USE);
        return record_type(compiler, symbol->index);
    }
    if (built_in != NOT_FOUND) {
        return TYPE(TYPE_INT + built_in);
    }
    if (symbol && symbol->kind == SYMBOL_COMMON) {
        mention_symbol(compiler, symbol, node->span, MENTION_USE);
        return (Type){TYPE_COMMON, 0, symbol->index};
    }
    Type name = name_type_find(node->text);
    return type_is_name(name) ? name : report_unknown_type(compiler, node);
}

static Type type_of_literal(const Compiler *compiler, int32_t literal) {
    return compiler->content->literals.items[literal].type;
}

// TYPE_VOID if the value is to decide.
static Type read_long_type(Compiler *compiler, const Node *node, const Entry *entries) {
    const Node *type = entries[LONG_TYPE].value;
    const Node *list = entries[LONG_LIST].value;
    const Node *dict = entries[LONG_DICT].value;
    if (dict && (type || list)) {
        diag_error(compiler->diag, "conflicting-keys", entries[LONG_DICT].name->span,
                   "a declaration has only one of `type`, `list` and `dict`");
        diag_note(compiler->diag, "for a dictionary of lists, write `dict: {list: int}`");
        return TYPE(TYPE_ERROR);
    }
    if (dict) {
        return read_dict_type(compiler, dict, entries[LONG_KEYS].value);
    }
    if (entries[LONG_KEYS].value) {
        diag_error(compiler->diag, "missing-key", entries[LONG_KEYS].name->span,
                   "only a dictionary has `keys`");
        diag_note(compiler->diag, "add the type of its items, as in `dict: int`");
        return TYPE(TYPE_ERROR);
    }
    if (type && list && !node_is_word(type, "list")) {
        diag_error(compiler->diag, "conflicting-keys", entries[LONG_LIST].name->span,
                   "a declaration has `type` or `list`, not both");
        return TYPE(TYPE_ERROR);
    }
    if (list) {
        return list_type(compiler, read_type(compiler, list), list->span);
    }
    if (type && !(node_is_word(type, "list") && entries[LONG_VALUE].value)) {
        return read_type(compiler, type);
    }
    if (!entries[LONG_VALUE].value) {
        diag_error(compiler->diag, "missing-key", node->span,
                   "this declaration has neither a `type` nor a `value`");
        diag_note(
            compiler->diag,
            "for a thing with fields, use a record; for a plain variable, write its first value");
        return TYPE(TYPE_ERROR);
    }
    return TYPE(TYPE_VOID);
}

// With `size`, the items that `value` does not list are zeroes; or all are `value`, if it is one
// item.
static int32_t read_sized_list(Compiler *compiler, Type type, const Entry *entries) {
    const Node *value = entries[LONG_VALUE].value;
    Span span = entries[LONG_SIZE].value->span;
    int32_t size = (int32_t)entry_int(&compiler->reader, entries[LONG_SIZE]);
    if (!type_is_list(type)) {
        if (type.kind != TYPE_ERROR) {
            diag_error(compiler->diag, "missing-key", entries[LONG_SIZE].name->span,
                       "only a list has a `size`");
            diag_note(compiler->diag, "write `list: int` in place of `type: int`");
        }
        return error_literal(compiler);
    }
    Type item = type_item_of(type);
    int32_t listed = value && value->kind == NODE_LIST ? value->count : 0;
    if (listed > size) {
        diag_error(compiler->diag, "too-many-items", span,
                   "`size` is %d, but `value` lists %d items", size, listed);
        return error_literal(compiler);
    }
    int32_t *items = KEEP(compiler, int32_t, listed + 1);
    for (int32_t i = 0; i < listed; i++) {
        items[i] = read_literal(compiler, value->items[i], item);
    }
    items[listed] = value && value->kind != NODE_LIST ? read_literal(compiler, value, item)
                                                      : zero_literal(compiler, item);
    return compiler_add_literal(
        compiler, (Literal){type, .items = items, .item_count = listed + 1, .size = size}, span);
}

static Lasts read_lasts(Compiler *compiler, Entry entry, VariableRules rules) {
    Lasts lasts = (Lasts)entry_word(&compiler->reader, entry);
    if ((lasts == LASTS_VISIT && !rules.may_last_a_visit) ||
        (lasts == LASTS_ALWAYS && !rules.may_last_always)) {
        diag_error(compiler->diag, "bad-lasts", entry.value->span, "%s cannot have `lasts: %s`",
                   tr(rules.what), lasts_names[lasts]);
        diag_note(compiler->diag, "use a global, under `variables`");
        return LASTS_GAME;
    }
    return lasts;
}

static void read_translate(Compiler *compiler, Variable *variable, Entry entry) {
    variable->is_translated = entry_bool(&compiler->reader, entry);
    if (variable->is_translated && variable->type.kind != TYPE_TEXT &&
        variable->type.kind != TYPE_ERROR) {
        diag_error(compiler->diag, "wrong-type", entry.name->span,
                   "only texts can be translated, and `%s` is %s", variable->is.name,
                   type_text(compiler, variable->type));
    }
}

// `variable` may have a type already, which the long form may then leave out, but not change.
static void read_long_form(Compiler *compiler, Variable *variable, const Node *node,
                           VariableRules rules) {
    Entry entries[LONG_KEY_COUNT];
    int32_t errors_before = compiler->diag->error_count;
    shape_read(&compiler->reader, node, &declaration_shape, entries);
    Definition is =
        definition_read(compiler, variable->is.name, variable->is.span, entries[LONG_TITLE].value,
                        entries[LONG_WAS].value, rules.was_scope ? rules.was_scope : "");
    variable->is.title = is.title ? is.title : variable->is.title;
    variable->is.was = is.was.count > 0 ? is.was : variable->is.was;
    if (entries[LONG_LASTS].value) {
        variable->lasts = read_lasts(compiler, entries[LONG_LASTS], rules);
    }

    bool has_type = variable->type.kind != TYPE_VOID;
    bool gives_type =
        entries[LONG_TYPE].value || entries[LONG_LIST].value || entries[LONG_DICT].value;
    Type type = variable->type;
    if (gives_type || (!has_type && (entries[LONG_VALUE].value ||
                                     compiler->diag->error_count == errors_before))) {
        type = read_long_type(compiler, node, entries);
    } else if (!has_type) {
        type = TYPE(TYPE_ERROR);
    }
    if (has_type && type.kind != TYPE_ERROR &&
        !types_equal(compiler->content, type, variable->type)) {
        diag_error(compiler->diag, "wrong-type", node->span, "`%s` is %s already, from %s",
                   variable->is.name, type_text(compiler, variable->type),
                   place_text(compiler, variable->is.span));
        return;
    }

    const Node *value = entries[LONG_VALUE].value;
    if (entries[LONG_SIZE].value) {
        variable->first = read_sized_list(compiler, type, entries);
        variable->size = compiler->content->literals.items[variable->first].size;
    } else if (value) {
        variable->first = type.kind == TYPE_VOID ? infer_literal(compiler, value)
                                                 : read_literal(compiler, value, type);
    } else if (!has_type) {
        variable->first = rules.may_be_required ? NOT_FOUND : zero_literal(compiler, type);
    }
    if (!has_type) {
        variable->type = type.kind == TYPE_VOID ? type_of_literal(compiler, variable->first) : type;
    }
    if (entries[LONG_TRANSLATE].value) {
        read_translate(compiler, variable, entries[LONG_TRANSLATE]);
    }
    add_data_value(compiler, variable, variable->first, value ? value : node);
    keep_declared_texts(compiler, variable, variable->first, value ? value : node);
}

Variable read_variable(Compiler *compiler, const char *name, Pair pair, VariableRules rules) {
    Variable variable = {.is = {.name = name, .span = pair.key->span}};
    if (pair.value->kind == NODE_MAPPING) {
        read_long_form(compiler, &variable, pair.value, rules);
    } else {
        variable.first = infer_literal(compiler, pair.value);
        variable.type = type_of_literal(compiler, variable.first);
        keep_declared_texts(compiler, &variable, variable.first, pair.value);
    }
    return variable;
}

void keep_declared_texts(Compiler *compiler, const Variable *owner, int32_t literal,
                         const Node *node) {
    if (!(compiler->options.lints || compiler->options.keeps_index) || literal == NOT_FOUND ||
        compiler->unit->is_shipped || compiler->script) {
        return;
    }
    const Literal *value = &compiler->content->literals.items[literal];
    if (type_is(value->type, TYPE_TEXT)) {
        mention_text(compiler, value->text, node->span, owner->is_translated ? "" : owner->is.name);
        COMPILER_PUSH(compiler, &compiler->declared_texts,
                      (DeclaredText){value->text, node->span, owner->is.span});
    }
    for (int32_t i = 0; i < value->item_count; i++) {
        int32_t item = value->items[i];
        if (type_is_list(value->type)) {
            bool is_listed = node->kind == NODE_LIST && i < node->count;
            keep_declared_texts(compiler, owner, item, is_listed ? node->items[i] : node);
        } else if (value->type.kind == TYPE_DICT && i % 2 == 1) {
            bool is_listed = node->kind == NODE_MAPPING && i / 2 < node->count;
            keep_declared_texts(compiler, owner, item, is_listed ? node->pairs[i / 2].value : node);
        } else if (value->type.kind == TYPE_RECORD && node->kind == NODE_MAPPING) {
            const Variable *field =
                &compiler->content->records.items[value->type.of].fields.items[i];
            const Node *written = node_get(node, field->is.name);
            keep_declared_texts(compiler, field, written ? item : NOT_FOUND, written);
        }
    }
}

Variables read_variables(Compiler *compiler, Entry entry, VariableRules rules) {
    Variables variables = {0};
    PairList pairs = entry_pairs(&compiler->reader, entry);
    if (pairs.count > VARIABLES_MAX_COUNT) {
        diag_error(compiler->diag, "too-many-names", entry.name->span,
                   "`%s` passes the limit of %d names", entry.key->name, VARIABLES_MAX_COUNT);
        pairs.count = VARIABLES_MAX_COUNT;
    }
    variables.items = KEEP(compiler, Variable, pairs.count);
    variables.capacity = pairs.count;
    for (int32_t i = 0; i < pairs.count; i++) {
        const Node *key = pairs.items[i].key;
        check_name(compiler, key->text, key->span, rules.what);
        Variable variable = read_variable(
            compiler, arena_text(&compiler->content->arena, key->text), pairs.items[i], rules);
        CONTENT_PUSH(compiler, &variables, variable);
    }
    return variables;
}

// A record or a dictionary is written as a mapping too. Its own fields have the first claim.
static bool is_long_form(const Compiler *compiler, Type type, const Node *node) {
    if (node->kind != NODE_MAPPING || type_is_list(type) || !type_is_container(type)) {
        return node->kind == NODE_MAPPING;
    }
    bool names_field = type.kind == TYPE_RECORD && node->count > 0 &&
                       variables_find(&compiler->content->records.items[type.of].fields,
                                      node->pairs[0].key->text) != NOT_FOUND;
    const Node *value = node_get(node, "value");
    return !names_field && ((value && value->kind == NODE_MAPPING) || node_get(node, "dict") ||
                            (type.kind == TYPE_RECORD && (value || node_get(node, "type"))));
}

void read_new_value(Compiler *compiler, Variable *variable, const Node *node, VariableRules rules) {
    if (is_long_form(compiler, variable->type, node)) {
        read_long_form(compiler, variable, node, rules);
    } else {
        variable->first = read_literal(compiler, node, variable->type);
        add_data_value(compiler, variable, variable->first, node);
        keep_declared_texts(compiler, variable, variable->first, node);
    }
}

bool reading_begin(Compiler *compiler, Progress *progress, const Written *written) {
    if (*progress == PROGRESS_READING) {
        return diag_error(compiler->diag, "circular-definition", written->key->span,
                          "`%s` is defined by way of itself", written->name);
    }
    if (compiler->reading_depth == READING_MAX_DEPTH) {
        return diag_error(compiler->diag, "chain-too-long", written->key->span,
                          "definitions that name one another pass the limit of %d in a row",
                          READING_MAX_DEPTH);
    }
    compiler->reading_depth++;
    *progress = PROGRESS_READING;
    return true;
}

void reading_end(Compiler *compiler, Progress *progress) {
    compiler->reading_depth--;
    *progress = PROGRESS_DONE;
}

static int64_t hash_constant(Compiler *compiler, const Request *request) {
    const Constant *constant = &compiler->constants[request->numbers[0]];
    return (int64_t)(literal_hash(compiler, constant->literal) + constant->is_translated);
}

int32_t constant_literal(Compiler *compiler, int32_t constant) {
    Constant *state = &compiler->constants[constant];
    const Written *written = &compiler->sections[SECTION_CONSTANTS].items.items[constant];
    if (state->progress == PROGRESS_DONE) {
        module_depend(compiler, (Request){REQUEST_DEFINITION, hash_constant, {constant}});
        return state->literal;
    }
    if (!reading_begin(compiler, &state->progress, written)) {
        return error_literal(compiler);
    }
    Unit *unit = compiler->unit;
    compiler->unit = written->unit;
    Variable variable = read_variable(compiler, written->name, (Pair){written->key, written->node},
                                      (VariableRules){TR_LATER("a constant")});
    const Written *extension =
        last_extension_of(compiler, symbol_find(compiler, compiler->units.items[0], written->name));
    if (extension) {
        compiler->unit = extension->unit;
        read_new_value(compiler, &variable, extension->node,
                       (VariableRules){TR_LATER("a constant")});
    }
    state->literal = variable.first;
    state->is_translated = variable.is_translated;
    compiler->unit = unit;
    reading_end(compiler, &state->progress);
    return state->literal;
}

// Follows a chain of constants to the node that has the value.
static const Node *node_of_constant(Compiler *compiler, const char *name) {
    const Unit *unit = compiler->unit;
    const Node *node = NULL;
    for (int depth = 0; depth < READING_MAX_DEPTH; depth++) {
        const Symbol *symbol = symbol_find(compiler, unit, name);
        if (!symbol || symbol->kind != SYMBOL_CONSTANT) {
            break;
        }
        const Written *written = last_extension_of(compiler, symbol);
        if (!written) {
            written = &compiler->sections[SECTION_CONSTANTS].items.items[symbol->index];
        }
        node = node_get(written->node, "value") ? node_get(written->node, "value") : written->node;
        if (node->kind != NODE_SCALAR || node->style != STYLE_PLAIN) {
            break;
        }
        unit = written->unit;
        name = node->text;
    }
    return node;
}

static int64_t address_of_constant(Compiler *compiler, const Request *request) {
    return (intptr_t)node_of_constant(compiler, request->texts[0]);
}

const Node *find_constant_node(const Reader *reader, const char *name, Span span) {
    Compiler *compiler = reader->context;
    const Node *node = node_of_constant(compiler, name);
    if (node) {
        mention_symbol(compiler, symbol_find(compiler, compiler->unit, name), span, MENTION_READ);
        module_depend(compiler,
                      (Request){REQUEST_DEFINITION, address_of_constant, .texts = {name}});
    }
    return node;
}
