// Records, dictionaries, and the operators that work on containers.
#include "script/compile/check/checker.h"

#include "script/commands/runtime.h"
#include "script/compile/index/record.h"
#include "script/compile/read/literals.h"
#include "script/compile/read/records.h"
#include "script/content/types.h"

#include <string.h>

static const DictType *dict_of(const Checker *checker, Type type) {
    return &checker->compiler->content->dict_types.items[type.of];
}

Expr *check_record_field(Checker *checker, Expr *record, const Syntax *name, Span span) {
    Compiler *compiler = checker->compiler;
    int32_t index = record_find_field(compiler, record->type, name->text, syntax_span(name));
    if (index == NOT_FOUND) {
        return expr_error(checker, span);
    }
    const RecordType *type = &compiler->content->records.items[record->type.of];
    const Variable *field = &type->fields.items[index];
    Expr *expr = expr_new(checker, EXPR_ITEM, field->type, span,
                          (Expr *[]){record, expr_int(checker, index, span)}, 2);
    expr->is_translated = field->is_translated;
    return expr_mentioned(
        compiler, expr,
        mention(compiler, NAME_FIELD, type->is.name, name->text, span, MENTION_READ));
}

Expr *check_entry(Checker *checker, Expr *dict, Expr *key, Span span) {
    Type wanted = dict_of(checker, dict->type)->key;
    if (!converts_to(checker, key, wanted) && key->kind != EXPR_TEXT) {
        diag_error(checker->diag, "wrong-type", key->span,
                   "each key of this dictionary is %s, but this is %s",
                   type_text(checker->compiler, wanted), type_text(checker->compiler, key->type));
        diag_note(checker->diag, "give it a key of that type, or declare it with other `keys`, as "
                                 "in `{dict: int, keys: int}`");
        return expr_error(checker, key->span);
    }
    key = convert(checker, key, wanted, "[]");
    if (is_error(key)) {
        return expr_error(checker, span);
    }
    return expr_new(checker, EXPR_ITEM, dict_of(checker, dict->type)->item, span,
                    (Expr *[]){dict, key}, 2);
}

void allow_new_key(Checker *checker, Expr *place, bool reads_it) {
    if (place->kind != EXPR_ITEM || !type_is(place->operands[0]->type, TYPE_DICT)) {
        return;
    }
    Type type = place->type;
    place->start = reads_it && type_is_object(type)
                       ? expr_literal(checker, zero_literal(checker->compiler, type), place->span)
                       : expr_int(checker, 0, place->span);
}

static bool is_settled(Type type) {
    return type.kind != TYPE_NONE && type.kind != TYPE_UNKNOWN;
}

Expr *check_dict(Checker *checker, const Syntax *syntax, Span span) {
    int32_t count = syntax->item_count / 2;
    Expr **columns[2];
    Expr *lists[2];
    for (int i = 0; i < 2; i++) {
        columns[i] = ARENA_NEW(&checker->compiler->trees, Expr *, (size_t)count);
    }
    int32_t next = 0;
    for (const Syntax *item = syntax->right; item; item = item->next, next++) {
        Expr *value = columns[next % 2][next / 2] = check_value(checker, item);
        if (next % 2 == 0 && item->kind == SYNTAX_NAME && is_error(value)) {
            diag_note(checker->diag, "a dictionary's key that is a text goes in quotes, and a "
                                     "record is made as in `room(x = 1)`");
        }
    }
    for (int i = 0; i < 2; i++) {
        lists[i] = check_list(checker, columns[i], count, span);
    }
    if (is_error(lists[0]) || is_error(lists[1])) {
        return expr_error(checker, span);
    }
    Type key = type_item_of(lists[0]->type);
    Type item = type_item_of(lists[1]->type);
    Type type = is_settled(key) && is_settled(item) ? dict_type(checker->compiler, key, item, span)
                                                    : TYPE(TYPE_UNKNOWN);
    if (type.kind == TYPE_ERROR) {
        return expr_error(checker, span);
    }
    Expr *dict = expr_runtime(checker, &runtime_new_dict, type, span,
                              (Expr *[]){lists[0], lists[1], expr_type(checker, type, span)});
    dict->kind = EXPR_DICT;
    return dict;
}

bool dict_converts_to(const Checker *checker, const Expr *dict, Type type) {
    return type_is(type, TYPE_DICT) &&
           converts_to(checker, dict->operands[0], type_list_of(dict_of(checker, type)->key)) &&
           converts_to(checker, dict->operands[1], type_list_of(dict_of(checker, type)->item));
}

void convert_dict(Checker *checker, Expr *dict, Type type, const char *what) {
    convert(checker, dict->operands[0], type_list_of(dict_of(checker, type)->key), what);
    convert(checker, dict->operands[1], type_list_of(dict_of(checker, type)->item), what);
    dict->operands[2]->value.type = type;
}

Expr *expr_keys(Checker *checker, Expr *dict) {
    return expr_builtin(checker, builtin_find(checker->compiler, BUILTIN_FUNCTION, "keys"), &dict,
                        0, dict->span);
}

// The operands are in the order of `x in container`, and their positions the other way round.
static Expr *with_swapped_positions(Expr *expr) {
    expr->operands[0]->position = 1;
    expr->operands[1]->position = 0;
    return expr;
}

Expr *check_in(Checker *checker, Expr *sought, Expr *container, Span span) {
    if (container->kind == EXPR_LIST && !is_settled(container->type)) {
        sought = settle(checker, sought);
        container =
            convert(checker, container, list_type(checker->compiler, sought->type, span), "in");
    }
    container = settle(checker, container);
    Type type = container->type;
    if (is_error(container) || is_error(sought)) {
        return expr_error(checker, span);
    }
    if (!type_is_list(type) && type.kind != TYPE_DICT && type.kind != TYPE_TEXT) {
        diag_error(checker->diag, "wrong-type", container->span,
                   "`in` needs a list, a dictionary or a text, but this is %s",
                   type_text(checker->compiler, type));
        diag_note(checker->diag, "to test for one value, write `==`");
        return expr_error(checker, span);
    }
    Type wanted = type_is_list(type) ? type_item_of(type) : type;
    wanted = type_is(type, TYPE_DICT) ? dict_of(checker, type)->key : wanted;
    sought = convert(checker, sought, type_is(type, TYPE_TEXT) ? TYPE(TYPE_TEXT) : wanted, "in");
    if (is_error(sought)) {
        return sought;
    }
    for (int32_t i = 0; container->kind == EXPR_LIST && i < container->operand_count; i++) {
        const Expr *item = container->operands[i];
        if (item->kind == EXPR_TEXT) {
            mention_compared(checker->compiler, sought, item->text, item->span);
        }
    }
    if (type_is(type, TYPE_DICT)) {
        return with_swapped_positions(
            expr_operation(checker, OP_HAS_ENTRY, TYPE(TYPE_BOOL), span, sought, container));
    }
    return expr_runtime(checker, &runtime_is_in, TYPE(TYPE_BOOL), span,
                        (Expr *[]){sought, container, expr_type(checker, type, span)});
}

Expr *check_joined_lists(Checker *checker, Expr *left, Expr *right, Span span) {
    Type type = converts_to(checker, right, left->type) ? left->type : right->type;
    left = settle(checker, convert(checker, left, type, "+"));
    right = convert(checker, right, left->type, "+");
    return is_error(left) || is_error(right)
               ? expr_error(checker, span)
               : expr_runtime(checker, &runtime_join_lists, left->type, span,
                              (Expr *[]){left, right});
}

static Expr *check_sort_keys(Checker *checker, Expr *list, const Syntax *by) {
    Expr *common = check_value(checker, by);
    Span span = common->span;
    if (is_error(common) || is_error(list)) {
        return expr_error(checker, span);
    }
    if (!type_is(common->type, TYPE_COMMON)) {
        diag_error(checker->diag, "wrong-type", span,
                   "`by` needs the name of a common, but this is %s",
                   type_text(checker->compiler, common->type));
        diag_note(checker->diag, "write a common that takes one item and returns what to sort by");
        return expr_error(checker, span);
    }
    Expr *item = expr_new(checker, EXPR_EACH, type_item_of(list->type), span, NULL, 0);
    return call_common_with(checker, common, item);
}

Expr *check_sorted(Checker *checker, const Syntax *call) {
    Span span = syntax_span(call);
    const Syntax *first = call->right;
    const Syntax *by = first ? first->next : NULL;
    if (!first || call->item_count > 2 ||
        (first->argument_name && strcmp(first->argument_name->text, "list") != 0) ||
        (by && by->argument_name && strcmp(by->argument_name->text, "by") != 0)) {
        diag_error(checker->diag, "bad-argument", span, "`sorted` takes a list, and may take `by`");
        diag_note(checker->diag, "write `sorted(list)` or `sorted(list, by = some_common)`");
        return expr_error(checker, span);
    }
    Expr *list = settle(checker, check_value(checker, first));
    if (!type_is_list(list->type)) {
        return convert_to_list(checker, list, "sorted");
    }
    Expr *key = by ? check_sort_keys(checker, list, by) : NULL;
    Type key_type = key ? key->type : type_item_of(list->type);
    if (key_type.kind == TYPE_ERROR) {
        return expr_error(checker, span);
    }
    if (!type_is_number(key_type) && !type_is(key_type, TYPE_TEXT)) {
        diag_error(checker->diag, "no-order", key ? key->span : list->span,
                   "`sorted` goes by numbers or texts, and %s has no order",
                   type_text(checker->compiler, key_type));
        diag_note(checker->diag,
                  "give `by` a common that takes one item and returns a number or a text");
        return expr_error(checker, span);
    }
    Expr *sorted =
        expr_new(checker, EXPR_SORTED, list->type, span, (Expr *[]){list, key}, key ? 2 : 1);
    sorted->is_translated = list->is_translated;
    return sorted;
}
