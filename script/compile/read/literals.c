#include "script/compile/read/literals.h"

#include "engine/text/utf8.h"
#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/formulas.h"
#include "script/compile/read/name_types.h"
#include "script/compile/read/records.h"
#include "script/compile/symbols.h"
#include "script/content/types.h"
#include "script/source/cures.h"

#include <string.h>

static int32_t scalar_literal(Compiler *compiler, Type type, Value value) {
    return compiler_add_literal(compiler, (Literal){type, value}, (Span){0});
}

int32_t error_literal(Compiler *compiler) {
    return scalar_literal(compiler, TYPE(TYPE_ERROR), (Value){0});
}

static int32_t name_literal(Compiler *compiler, Type type, const char *name, Span span) {
    const char *full = name_type_resolve(compiler, compiler->unit, type, name, span);
    if (!full) {
        return error_literal(compiler);
    }
    Literal literal = {type, .text = arena_text(compiler->target.kept, full)};
    return compiler_add_literal(compiler, literal, span);
}

int32_t zero_literal(Compiler *compiler, Type type) {
    if (type_is(type, TYPE_RECORD)) {
        return compiler->content->records.items[type.of].first;
    }
    if (type_is_name(type) && !type_is_list(type)) {
        return name_literal(compiler, type, "", (Span){0});
    }
    if (type_is(type, TYPE_TEXT)) {
        return compiler_text_literal(compiler, "", (Span){0});
    }
    return scalar_literal(compiler, type,
                          (Value){.integer = type_is(type, TYPE_ROW) ? NOT_FOUND : 0});
}

static const Literal *literal_at(const Compiler *compiler, int32_t literal) {
    return &compiler->content->literals.items[literal];
}

int32_t table_find_row(Compiler *compiler, int32_t table, const char *name, Span span) {
    const Table *definition = &compiler->content->tables.items[table];
    int32_t row = name_table_find(&definition->row_names, name);
    if (row == NOT_FOUND) {
        Suggestion suggestion = {.wrong = name};
        diag_unknown(compiler->diag, name, span, "the table `%s` has no row `%s`",
                     definition->is.name, name);
        suggest_in_unit(compiler, compiler->units.items[0], &definition->row_names, &suggestion);
        if (!diag_suggest(compiler->diag, &suggestion) &&
            variables_find(&definition->fields, name) != NOT_FOUND) {
            diag_note(compiler->diag, "name a row before the field, as in `%s[0].%s`",
                      definition->is.name, name);
        }
    } else {
        mention(compiler, NAME_ROW, definition->is.name, name, span, MENTION_READ);
    }
    return row;
}

static int32_t row_literal(Compiler *compiler, int32_t table, const char *name, Span span) {
    int32_t row = table_find_row(compiler, table, name, span);
    return row == NOT_FOUND
               ? error_literal(compiler)
               : scalar_literal(compiler, (Type){TYPE_ROW, 0, table}, (Value){.integer = row});
}

static int32_t fit_literal(Compiler *compiler, int32_t named, Type type, Span span);

// The value of a constant's name or of `table.row`; or NOT_FOUND if it is neither, or is not of the
// `wanted` type. With NULL, any will do.
static int32_t named_literal(Compiler *compiler, const Node *node, const Type *wanted) {
    if (node->kind != NODE_SCALAR || node->style != STYLE_PLAIN) {
        return NOT_FOUND;
    }
    const Symbol *symbol = symbol_find(compiler, compiler->unit, node->text);
    if (symbol && symbol->kind == SYMBOL_CONSTANT) {
        int32_t literal = constant_literal(compiler, symbol->index);
        literal = wanted ? fit_literal(compiler, literal, *wanted, node->span) : literal;
        if (literal != NOT_FOUND) {
            mention_symbol(compiler, symbol, node->span, MENTION_READ);
        }
        return literal;
    }
    const char *dot = strrchr(node->text, '.');
    if (!dot || (wanted && wanted->kind != TYPE_ROW)) {
        return NOT_FOUND;
    }
    symbol = symbol_find(compiler, compiler->unit,
                         arena_slice(&compiler->trees, node->text, (size_t)(dot - node->text)));
    if (!symbol || symbol->kind != SYMBOL_TABLE) {
        return NOT_FOUND;
    }
    mention_symbol(compiler, symbol, node_span_within(node, 0, (uint32_t)(dot - node->text)),
                   MENTION_READ);
    int32_t row = row_literal(compiler, symbol->index, dot + 1, node->span);
    return wanted ? fit_literal(compiler, row, *wanted, node->span) : row;
}

static bool looks_whole(const char *text) {
    text += *text == '-' || *text == '+';
    return *text && strspn(text, "0123456789") == strlen(text);
}

// NOT_FOUND if the node is not written as a value of that kind.
static int32_t parse_scalar(Compiler *compiler, const Node *node, TypeKind kind) {
    Value value = {0};
    bool is_right = false;
    if (kind == TYPE_INT) {
        is_right = parse_int(node->text, &value.integer);
        if (!is_right && looks_whole(node->text)) {
            diag_error(compiler->diag, "int-too-large", node->span, "`%s` is too large for an int",
                       node->text);
            diag_note(compiler->diag, "add `.0` to make it a real, or quotes to make it a text");
            return error_literal(compiler);
        }
    } else if (kind == TYPE_REAL) {
        is_right = parse_real(node->text, &value.real);
    } else if (kind == TYPE_BOOL) {
        value.integer = strcmp(node->text, "true") == 0;
        is_right = value.integer || strcmp(node->text, "false") == 0;
    } else if (kind == TYPE_ACTOR) {
        is_right = strcmp(node->text, "none") == 0;
    }
    return is_right ? scalar_literal(compiler, TYPE(kind), value) : NOT_FOUND;
}

// A list that was written with full-width commas is read by YAML as one text.
static void warn_of_wide_comma(Compiler *compiler, const Node *list) {
    if (list->count != 1 || !list->span.file || list->span.file->text[list->span.offset] != '[') {
        return;
    }
    const Node *item = list->items[0];
    if (item->kind == NODE_SCALAR && item->style == STYLE_PLAIN &&
        (strstr(item->text, "、") || strstr(item->text, "，"))) {
        diag_warning(compiler->diag, "text-by-mistake", item->span,
                     "this list has only one item, because `%s` is a full-width comma",
                     strstr(item->text, "、") ? "、" : "，");
        diag_note(compiler->diag, "write `,` between items; if this is one text, put it in quotes");
    }
}

static int32_t list_literal(Compiler *compiler, const Node *node, Type item_type) {
    int32_t *items = KEEP(compiler, int32_t, node->count);
    for (int32_t i = 0; i < node->count; i++) {
        int32_t errors_before = compiler->diag->error_count;
        items[i] = read_literal(compiler, node->items[i], item_type);
        // A sprite's name or the like gets this note where it is looked up.
        if (compiler->diag->error_count > errors_before && node->items[i]->kind == NODE_SCALAR &&
            !type_is_name(item_type)) {
            note_wide_signs(compiler->diag, node->items[i]->span);
        }
    }
    if (type_is(item_type, TYPE_TEXT) && !type_is_name(item_type)) {
        warn_of_wide_comma(compiler, node);
    }
    Literal list = {type_list_of(item_type), .items = items, .item_count = node->count,
                    .size = node->count};
    return compiler_add_literal(compiler, list, node->span);
}

static int32_t report_empty(Compiler *compiler, const Node *node) {
    if (node->comment_after) {
        Span comment = span_comment_after(node->span);
        diag_error(compiler->diag, "missing-value", comment,
                   "a value is missing here, because `#` starts a comment");
        note_quotes(compiler->diag, comment);
        return error_literal(compiler);
    }
    diag_error(compiler->diag, "missing-value", node->span, "a value is missing here");
    diag_note(compiler->diag, "write one that shows the type, such as `0`, `false` or `\"\"`");
    return error_literal(compiler);
}

// A number in full-width characters, as it should have been written; else NULL.
static const char *narrow_number(Compiler *compiler, const char *text) {
    Buffer *narrow = &compiler->scratch;
    buffer_truncate(narrow, 0);
    while (*text != '\0') {
        uint32_t letter = unicode_narrow(utf8_next(&text));
        if (letter >= 0x80 || !strchr("0123456789.+-", (int)letter)) {
            return NULL;
        }
        buffer_add_byte(narrow, (char)letter);
    }
    double number;
    return parse_real(buffer_text(narrow), &number) ? arena_text(&compiler->trees, narrow->bytes)
                                                    : NULL;
}

// Any scalar that is nothing else is a text, which is seldom what these were meant to be.
static void warn_if_meant_otherwise(Compiler *compiler, const Node *node) {
    static const char *const types[] = {"int", "real", "bool", NULL};
    static const char *const bools[] = {"True", "TRUE", "False", "FALSE", NULL};
    const char *text = node->text;
    const char *meant = narrow_number(compiler, text);
    if (word_find(types, text) != NOT_FOUND) {
        meant = arena_format(&compiler->trees, "{type: %s}", text);
    } else if (word_find(bools, text) != NOT_FOUND) {
        meant = text[0] == 'T' ? "true" : "false";
    } else if (strpbrk(text, "+*") || strstr(text, " - ") || strstr(text, " / ")) {
        int32_t formula = formula_literal(compiler, node, false);
        if (formula != NOT_FOUND && type_is_number(literal_at(compiler, formula)->type)) {
            bool is_real = literal_at(compiler, formula)->type.kind == TYPE_REAL;
            meant = arena_format(&compiler->trees, "{type: %s, value: %s}",
                                 is_real ? "real" : "int", text);
        }
    }
    if (meant) {
        diag_warning(compiler->diag, "text-by-mistake", node->span, "this declares the text \"%s\"",
                     text);
        diag_note(compiler->diag, "did you mean `%s`? If not, put it in quotes", meant);
        diag_fix(compiler->diag, node->span, "%s", meant);
    }
}

static int32_t text_literal(Compiler *compiler, const Node *node) {
    warn_of_cut_text(compiler->diag, node);
    mention_markup(compiler, node->span);
    mention_text(compiler, node->text, node->span, NULL);
    return compiler_text_literal(compiler, node->text, node->span);
}

static int32_t infer_scalar(Compiler *compiler, const Node *node) {
    static const TypeKind kinds[] = {TYPE_INT, TYPE_REAL, TYPE_BOOL, TYPE_ACTOR};
    if (node_is_empty(node)) {
        return report_empty(compiler, node);
    }
    int32_t literal = NOT_FOUND;
    for (size_t i = 0; node->style == STYLE_PLAIN && literal == NOT_FOUND && i < COUNT_OF(kinds);
         i++) {
        literal = parse_scalar(compiler, node, kinds[i]);
    }
    literal = literal == NOT_FOUND ? named_literal(compiler, node, NULL) : literal;
    if (literal == NOT_FOUND && node->style == STYLE_PLAIN) {
        if (doubts_cover(compiler->doubts, node->text)) {
            return error_literal(compiler); // It may be a constant or a row, of any type.
        }
        warn_if_meant_otherwise(compiler, node);
    }
    return literal == NOT_FOUND ? text_literal(compiler, node) : literal;
}

// The type of the items: ints give way to reals, and `none` and `[]` to anything. TYPE_UNKNOWN if
// there is nothing to go by.
static Type infer_type(Compiler *compiler, const Node *node) {
    if (node->kind == NODE_MAPPING) {
        diag_error(compiler->diag, "wrong-form", node->span, "a list's item cannot be a mapping");
        diag_note(compiler->diag,
                  "for things with fields, define a record and give its name as `list`");
        return TYPE(TYPE_ERROR);
    }
    if (node->kind == NODE_SCALAR) {
        return node_is_word(node, "none")
                   ? TYPE(TYPE_NONE)
                   : literal_at(compiler, infer_scalar(compiler, node))->type;
    }
    Type type = TYPE(TYPE_UNKNOWN);
    for (int32_t i = 0; i < node->count && type.kind != TYPE_ERROR; i++) {
        Type next = infer_type(compiler, node->items[i]);
        bool is_open = type.kind == TYPE_UNKNOWN || type.kind == TYPE_NONE;
        bool are_numbers = type.kind <= TYPE_REAL && next.kind <= TYPE_REAL;
        if (is_open || next.kind == TYPE_ERROR || (are_numbers && next.kind == TYPE_REAL)) {
            type = next;
        } else if (type.kind == TYPE_TEXT && next.kind < TYPE_TEXT) {
            diag_error(compiler->diag, "wrong-type", node->items[i]->span,
                       "this is %s, but the list's first item is %s", type_text(compiler, next),
                       type_text(compiler, type));
            diag_note(compiler->diag, "a list's items are all of one type: put this in quotes");
            return TYPE(TYPE_ERROR);
        }
    }
    return type.kind == TYPE_ERROR ? type : type_list_of(type);
}

int32_t infer_literal(Compiler *compiler, const Node *node) {
    if (node->kind == NODE_SCALAR) {
        return infer_scalar(compiler, node);
    }
    Type type = infer_type(compiler, node);
    if (type.kind == TYPE_UNKNOWN) {
        diag_error(compiler->diag, "unknown-item-type", node->span,
                   "there is no telling what this empty list is to hold");
        diag_note(compiler->diag, "give the type of its items, as in `{list: int}`");
        return error_literal(compiler);
    }
    type.kind = type.kind == TYPE_NONE ? TYPE_ACTOR : type.kind;
    return read_literal(compiler, node, type);
}

static int32_t common_literal(Compiler *compiler, const Node *node, Type type) {
    int32_t common = section_find(compiler, SECTION_COMMONS, node);
    if (common == NOT_FOUND) {
        return error_literal(compiler);
    }
    COMPILER_PUSH(compiler, &compiler->common_uses, (CommonUse){type, common, node->span});
    return scalar_literal(compiler, type, (Value){.integer = common + 1});
}

void check_common_uses(Compiler *compiler) {
    for (int32_t i = 0; i < compiler->common_uses.count; i++) {
        const CommonUse *use = &compiler->common_uses.items[i];
        const Common *commons = compiler->content->commons.items;
        if (!types_equal(compiler->content, use->type, (Type){TYPE_COMMON, 0, use->common})) {
            diag_error(compiler->diag, "unlike-common", use->span, "`%s` is not like `%s`",
                       commons[use->common].is.name, commons[use->type.of].is.name);
            diag_note(compiler->diag,
                      "their parameters and results must be of the same types: see %s",
                      place_text(compiler, commons[use->type.of].is.span));
        }
    }
    compiler->common_uses.count = 0;
}

// The literal, if it is of that type or is an int for a real; otherwise NOT_FOUND.
static int32_t fit_literal(Compiler *compiler, int32_t named, Type type, Span span) {
    if (named == NOT_FOUND) {
        return NOT_FOUND;
    }
    const Literal *literal = literal_at(compiler, named);
    if (type_is(literal->type, TYPE_INT) && type_is(type, TYPE_REAL)) {
        return scalar_literal(compiler, type, (Value){.real = (double)literal->scalar.integer});
    }
    if (type_is(literal->type, TYPE_COMMON) && type_is(type, TYPE_COMMON) &&
        literal->scalar.integer != 0) {
        COMPILER_PUSH(compiler, &compiler->common_uses,
                      (CommonUse){type, (int32_t)literal->scalar.integer - 1, span});
        return scalar_literal(compiler, type, literal->scalar);
    }
    if (type_is(literal->type, TYPE_TEXT) && type_is(type, TYPE_TEXT) &&
        literal->type.of != type.of) {
        return type_is_name(type) ? name_literal(compiler, type, literal->text, span)
                                  : compiler_text_literal(compiler, literal->text, span);
    }
    return type_is_same(literal->type, type) || literal->type.kind == TYPE_ERROR ? named
                                                                                 : NOT_FOUND;
}

static int32_t read_scalar(Compiler *compiler, const Node *node, Type type) {
    if (type.kind == TYPE_TEXT) {
        if (node_is_empty(node) && node->comment_after) {
            return report_empty(compiler, node);
        }
        return type_is_name(type) ? name_literal(compiler, type, node->text, node->span)
                                  : text_literal(compiler, node);
    }
    if (node_is_empty(node)) {
        return report_empty(compiler, node);
    }
    if (type.kind == TYPE_ROW || type.kind == TYPE_COMMON) {
        if (node_is_word(node, "none")) {
            return zero_literal(compiler, type);
        }
        return type.kind == TYPE_ROW ? row_literal(compiler, type.of, node->text, node->span)
                                     : common_literal(compiler, node, type);
    }
    if (type.kind == TYPE_ACTOR && node_is_word(node, "player")) {
        return scalar_literal(compiler, type, (Value){.integer = PLAYER_ID});
    }
    int32_t literal = parse_scalar(compiler, node, type.kind);
    return literal == NOT_FOUND && type_is_number(type)
               ? fit_literal(compiler, formula_literal(compiler, node, type.kind == TYPE_REAL),
                             type, node->span)
               : literal;
}

static int32_t report_wrong_value(Compiler *compiler, const Node *node, Type type) {
    double real = 0;
    if (node->kind != NODE_SCALAR) {
        diag_error(compiler->diag, "wrong-type", node->span, "this needs %s, but is %s",
                   type_text(compiler, type), node_describe(node));
        return error_literal(compiler);
    }
    diag_unknown(compiler->diag, node->text, node->span, "`%s` is not %s", node->text,
                 type_text(compiler, type));
    Suggestion suggestion = {.wrong = node->text};
    suggest_in_unit(compiler, compiler->unit, &compiler->sections[SECTION_CONSTANTS].names,
                    &suggestion);
    if (type_is_list(type)) {
        diag_note(compiler->diag, "write `[%s]`", node->text);
        diag_fix_word(compiler->diag, node->text, "[%s]", node->text);
    } else if (type_is_container(type)) {
        diag_note(compiler->diag, "write a mapping, as in `{name: value}`");
    } else if (type.kind == TYPE_INT && parse_real(node->text, &real)) {
        diag_note(compiler->diag, "to allow fractions, declare it with a decimal point, as `0.0`");
    } else if (type.kind == TYPE_BOOL) {
        diag_note(compiler->diag, "write `true` or `false`");
    } else if (type.kind == TYPE_ACTOR) {
        diag_note(compiler->diag, "write `none` or `player`; a script can set it to an event");
    } else {
        diag_suggest(compiler->diag, &suggestion);
    }
    return error_literal(compiler);
}

int32_t read_literal(Compiler *compiler, const Node *node, Type type) {
    if (type.kind == TYPE_ERROR || type.kind == TYPE_VOID) {
        return error_literal(compiler);
    }
    int32_t literal = named_literal(compiler, node, &type);
    if (literal == NOT_FOUND && type_is_list(type) && node->kind == NODE_LIST) {
        literal = list_literal(compiler, node, type_item_of(type));
    } else if (literal == NOT_FOUND && type_is(type, TYPE_RECORD) && node->kind == NODE_MAPPING) {
        literal = record_literal(compiler, node, type);
    } else if (literal == NOT_FOUND && type_is(type, TYPE_DICT) && node->kind == NODE_MAPPING) {
        literal = dict_literal(compiler, node, type);
    } else if (literal == NOT_FOUND && !type_is_container(type) && node->kind == NODE_SCALAR) {
        literal = read_scalar(compiler, node, type);
    }
    return literal == NOT_FOUND ? report_wrong_value(compiler, node, type) : literal;
}
