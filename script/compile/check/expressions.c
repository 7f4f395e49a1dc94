// Literals and operators.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "script/commands/runtime.h"
#include "script/compile/index/record.h"

#include <string.h>

static const char *const sign_names[] = {
    [LEX_AND] = "and",     [LEX_OR] = "or",       [LEX_NOT] = "not",    [LEX_EQUAL] = "==",
    [LEX_UNEQUAL] = "!=",  [LEX_LESS] = "<",      [LEX_AT_MOST] = "<=", [LEX_GREATER] = ">",
    [LEX_AT_LEAST] = ">=", [LEX_PLUS] = "+",      [LEX_MINUS] = "-",    [LEX_TIMES] = "*",
    [LEX_DIVIDE] = "/",    [LEX_REMAINDER] = "%",
};

Expr *expr_append(Checker *checker, Expr *address, Expr *piece, bool escape) {
    Span span = piece->span;
    if (!address) {
        address = expr_new(checker, EXPR_JOINED, TYPE(TYPE_INT), span, NULL, 0);
    }
    Expr *type = expr_type(checker, piece->type, span);
    return expr_runtime(checker, escape ? &runtime_append_escaped : &runtime_append,
                        TYPE(TYPE_VOID), span, (Expr *[]){address, piece, type});
}

Expr *expr_join(Checker *checker, Expr *const *appends, int32_t count, Span span) {
    return expr_new(checker, EXPR_JOIN, TYPE(TYPE_TEXT), span, appends, count);
}

static Expr *join_texts(Checker *checker, Expr *left, Expr *right, Span span) {
    if (left->kind == EXPR_TEXT && right->kind == EXPR_TEXT) {
        Expr *joined = expr_text(
            checker, arena_format(&checker->compiler->trees, "%s%s", left->text, right->text),
            span);
        joined->is_unfilled = left->is_unfilled || right->is_unfilled;
        return joined;
    }
    // `a + b + c` fills one new text, not two.
    bool goes_on = left->kind == EXPR_JOIN && !left->label;
    int32_t count = goes_on ? left->operand_count + 1 : 2;
    Expr **appends = ARENA_NEW(&checker->compiler->trees, Expr *, (size_t)count);
    for (int32_t i = 0; i < count - 1; i++) {
        appends[i] = goes_on ? left->operands[i] : expr_append(checker, NULL, left, false);
    }
    appends[count - 1] = expr_append(checker, NULL, right, false);
    return expr_join(checker, appends, count, span);
}

static Expr *report_operands(Checker *checker, LexKind sign, const Expr *left, const Expr *right,
                             Span span) {
    diag_error(checker->diag, "bad-operands", span, "`%s` does not work on %s and %s",
               sign_names[sign], type_text(checker->compiler, left->type),
               type_text(checker->compiler, right->type));
    bool has_text = type_is(left->type, TYPE_TEXT) || type_is(right->type, TYPE_TEXT);
    bool joins_literal = left->kind == EXPR_TEXT || left->kind == EXPR_JOIN;
    if (sign == LEX_PLUS && type_is_list(left->type)) {
        diag_note(checker->diag, "add to a list with `call: push(list, item)`");
    } else if (sign == LEX_PLUS && has_text) {
        diag_note(checker->diag, "turn a value into text with `text(...)`");
        if (!joins_literal && type_is_number(right->type)) {
            diag_note(checker->diag, "or, if it is meant as a number, declare it without quotes");
        }
    } else if (left->kind == EXPR_COMPARE) {
        diag_note(checker->diag, "compare two things at a time: `a < b and b < c`");
    } else if (type_is(left->type, TYPE_ROW) && right->kind == EXPR_TEXT) {
        note_row_for_text(checker, left->type, right);
    } else if (has_text && (left->type.kind == TYPE_ROW || left->type.kind == TYPE_ACTOR)) {
        diag_note(checker->diag, "compare its `.%s`", left->type.kind == TYPE_ROW ? "id" : "name");
    } else if (has_text && (type_is_number(left->type) || type_is_number(right->type))) {
        diag_note(checker->diag, "a number that is written or declared in quotes is a text");
    } else if (type_is(left->type, TYPE_BOOL) || type_is(right->type, TYPE_BOOL)) {
        diag_note(checker->diag, "a bool is `true` or `false`: test it with `if`, `and` or `not`");
    }
    return expr_error(checker, span);
}

static Type wider_number(const Expr *left, const Expr *right) {
    return TYPE(left->type.kind == TYPE_REAL || right->type.kind == TYPE_REAL ? TYPE_REAL
                                                                              : TYPE_INT);
}

Expr *check_arithmetic(Checker *checker, LexKind sign, Expr *left, Expr *right, Span span) {
    static const Opcode opcodes[][2] = {
        [LEX_PLUS] = {OP_ADD, OP_ADD_REAL},
        [LEX_MINUS] = {OP_SUBTRACT, OP_SUBTRACT_REAL},
        [LEX_TIMES] = {OP_MULTIPLY, OP_MULTIPLY_REAL},
        [LEX_DIVIDE] = {OP_DIVIDE, OP_DIVIDE_REAL},
        [LEX_REMAINDER] = {OP_REMAINDER, OP_REMAINDER_REAL},
    };
    if (is_error(left) || is_error(right)) {
        return expr_error(checker, span);
    }
    if (sign == LEX_PLUS && type_is(left->type, TYPE_TEXT) && type_is(right->type, TYPE_TEXT)) {
        return join_texts(checker, left, right, span);
    }
    if (sign == LEX_PLUS && type_is_list(left->type) && type_is_list(right->type)) {
        return check_joined_lists(checker, left, right, span);
    }
    if (!type_is_number(left->type) || !type_is_number(right->type)) {
        return report_operands(checker, sign, left, right, span);
    }
    Type type = wider_number(left, right);
    left = convert(checker, left, type, sign_names[sign]);
    right = convert(checker, right, type, sign_names[sign]);
    return expr_operation(checker, opcodes[sign][type.kind == TYPE_REAL], type, span, left, right);
}

static Expr *expr_compare(Checker *checker, LexKind sign, Expr *left, Expr *right, Span span) {
    Expr *expr = expr_new(checker, EXPR_COMPARE, TYPE(TYPE_BOOL), span, (Expr *[]){left, right}, 2);
    expr->comparison = (Comparison)(sign - LEX_EQUAL);
    return expr;
}

// Whether its value is only borrowed, so that nothing has to be released after it is compared.
static bool is_lent(const Expr *expr) {
    bool is_part = expr->kind == EXPR_ITEM || expr->kind == EXPR_FIELD;
    return is_part ? !expr->changes && is_lent(expr->operands[0]) &&
                         is_lent(expr->operands[1 % expr->operand_count])
                   : expr->kind <= EXPR_COMMON_SELF;
}

static Expr *check_comparison(Checker *checker, LexKind sign, Expr *left, Expr *right, Span span) {
    if (is_error(left) || is_error(right)) {
        return expr_error(checker, span);
    }
    if (left->type.kind == right->type.kind && left->type.kind >= TYPE_NONE) {
        left = settle(checker, left);
    }
    Type type = converts_to(checker, right, left->type) ? left->type : right->type;
    bool has_order = type_is_number(type) || type_is(type, TYPE_TEXT);
    if (!converts_to(checker, left, type) || (sign > LEX_UNEQUAL && !has_order)) {
        return report_operands(checker, sign, left, right, span);
    }
    left = convert(checker, left, type, sign_names[sign]);
    right = convert(checker, right, type, sign_names[sign]);
    if (!type_is_object(type) || (type_is(type, TYPE_ROW) && is_lent(left) && is_lent(right))) {
        return expr_compare(checker, sign, left, right, span);
    }
    if (sign <= LEX_UNEQUAL && (left->kind == EXPR_TEXT || right->kind == EXPR_TEXT)) {
        const Expr *literal = left->kind == EXPR_TEXT ? left : right;
        check_possible_text(checker, literal == left ? right : left, literal->text, literal->span);
    }
    Expr *shared_type = expr_type(checker, type, span);
    Expr *order = expr_runtime(checker, &runtime_compare, TYPE(TYPE_INT), span,
                               (Expr *[]){left, right, shared_type});
    return expr_compare(checker, sign, order, expr_int(checker, 0, span), span);
}

static Expr *check_binary(Checker *checker, const Syntax *syntax, Span span) {
    LexKind sign = syntax->sign;
    Expr *left = check_value(checker, syntax->left);
    Expr *right = check_value(checker, syntax->right);
    if (sign == LEX_AND || sign == LEX_OR) {
        left = convert(checker, left, TYPE(TYPE_BOOL), sign_names[sign]);
        right = convert(checker, right, TYPE(TYPE_BOOL), sign_names[sign]);
        return expr_new(checker, sign == LEX_AND ? EXPR_AND : EXPR_OR, TYPE(TYPE_BOOL), span,
                        (Expr *[]){left, right}, 2);
    }
    return sign <= LEX_AT_LEAST ? check_comparison(checker, sign, left, right, span)
                                : check_arithmetic(checker, sign, left, right, span);
}

static Expr *check_membership(Checker *checker, const Syntax *syntax, Span span) {
    Expr *sought = check_value(checker, syntax->left);
    Expr *is_in = check_in(checker, sought, check_value(checker, syntax->right), span);
    return syntax->sign == LEX_NOT && !is_error(is_in)
               ? expr_new(checker, EXPR_NOT, TYPE(TYPE_BOOL), span, &is_in, 1)
               : is_in;
}

static Expr *check_either(Checker *checker, const Syntax *syntax, Span span) {
    Expr *first = check_value(checker, syntax->right);
    Expr *condition = convert(checker, check_value(checker, syntax->left), TYPE(TYPE_BOOL), "if");
    Expr *second = check_value(checker, syntax->right->next);
    if (is_error(first) || is_error(condition) || is_error(second)) {
        return expr_error(checker, span);
    }
    Type type = converts_to(checker, second, first->type) ? first->type : second->type;
    if (!converts_to(checker, first, type)) {
        diag_error(checker->diag, "wrong-type", span,
                   "this gives %s before its `if`, but %s after its `else`",
                   type_text(checker->compiler, first->type),
                   type_text(checker->compiler, second->type));
        diag_note(checker->diag, "make both sides of one type");
        return expr_error(checker, span);
    }
    if (type.kind == TYPE_TEXT && first->type.of != second->type.of) {
        type.of = 0;
    }
    Expr *operands[] = {condition, convert(checker, first, type, "if"),
                        convert(checker, second, type, "else")};
    Expr *either = expr_new(checker, EXPR_EITHER, type, span, operands, 3);
    either->is_translated = first->is_translated || second->is_translated;
    return either;
}

static Expr *check_unary(Checker *checker, const Syntax *syntax, Span span) {
    Expr *operand = check_value(checker, syntax->left);
    if (syntax->sign == LEX_NOT) {
        operand = convert(checker, operand, TYPE(TYPE_BOOL), "not");
        return expr_new(checker, EXPR_NOT, TYPE(TYPE_BOOL), span, &operand, 1);
    }
    if (type_is(operand->type, TYPE_REAL)) {
        return expr_operation(checker, OP_NEGATE_REAL, operand->type, span, operand, NULL);
    }
    operand = convert(checker, operand, TYPE(TYPE_INT), "-");
    return expr_operation(checker, OP_NEGATE, operand->type, span, operand, NULL);
}

static Expr *check_list_syntax(Checker *checker, const Syntax *syntax, Span span) {
    Expr **items = ARENA_NEW(&checker->compiler->trees, Expr *, (size_t)syntax->item_count);
    int32_t count = 0;
    for (const Syntax *item = syntax->right; item; item = item->next) {
        items[count++] = check_value(checker, item);
    }
    return check_list(checker, items, count, span);
}

static Expr *check_text_literal(Checker *checker, const Syntax *syntax) {
    Expr *literal = expr_text(checker, arena_text(&checker->compiler->trees, syntax->text),
                              syntax_span(syntax));
    const char *opening = strstr(literal->text, "${");
    literal->is_unfilled = opening && opening[2] != '\0';
    return literal;
}

Expr *check_expression(Checker *checker, const Syntax *syntax) {
    switch (syntax->kind) {
    case SYNTAX_INT:
        return expr_int(checker, syntax->number.integer, syntax_span(syntax));
    case SYNTAX_REAL:
        return expr_scalar(checker, TYPE(TYPE_REAL), syntax->number, syntax_span(syntax));
    case SYNTAX_TEXT:
        mention_markup(checker->compiler, syntax_span(syntax));
        mention_text(checker->compiler, syntax->text, syntax_span(syntax), NULL);
        return check_text_literal(checker, syntax);
    case SYNTAX_NAME:
        return check_name_use(checker, syntax);
    case SYNTAX_UNARY:
        return check_unary(checker, syntax, syntax_span(syntax));
    case SYNTAX_BINARY:
        return check_binary(checker, syntax, syntax_span(syntax));
    case SYNTAX_MEMBER:
        return check_member(checker, syntax);
    case SYNTAX_INDEX:
        return check_index(checker, syntax);
    case SYNTAX_CALL:
        return check_call(checker, syntax);
    case SYNTAX_DICT:
        return check_dict(checker, syntax, syntax_span(syntax));
    case SYNTAX_IN:
        return check_membership(checker, syntax, syntax_span(syntax));
    case SYNTAX_EITHER:
        return check_either(checker, syntax, syntax_span(syntax));
    default:
        return check_list_syntax(checker, syntax, syntax_span(syntax));
    }
}

Expr *check_value(Checker *checker, const Syntax *syntax) {
    Expr *expr = check_expression(checker, syntax);
    if (expr->type.kind == TYPE_VOID) {
        diag_error(checker->diag, "no-value", expr->span, "this call gives no value");
        diag_note(checker->diag,
                  expr->kind == EXPR_CALL
                      ? TR_LATER("give the common a `returns`, or run it with `call`")
                      : TR_LATER("run it with `call`"));
        return expr_error(checker, expr->span);
    }
    bool is_plain_to_see = expr->kind == EXPR_TEXT || expr->is_table ||
                           syntax->kind < SYNTAX_NAME ||
                           (expr->kind == EXPR_SCALAR && !type_is_number(expr->type));
    bool is_worth_showing = syntax->kind == SYNTAX_NAME ||
                            (syntax->kind >= SYNTAX_MEMBER && syntax->kind <= SYNTAX_CALL);
    if (checker->labels_values && is_worth_showing && !is_plain_to_see) {
        expr->label = arena_slice(&checker->compiler->trees, syntax->scalar->text + syntax->start,
                                  syntax->end - syntax->start);
    }
    return expr;
}
