#include "script/compile/read/formulas.h"

#include "engine/text/real_format.h"
#include "script/compile/check/parser.h"
#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/literals.h"
#include "script/compile/symbols.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
    bool is_real;
    Value value;
    bool has_lost_fraction; // It is an int that a division has just cut short.
    bool is_faulty;         // It names a constant whose own error has been reported.
} Number;

static double as_real(Number number) {
    return number.is_real ? number.value.real : (double)number.value.integer;
}

static bool combine_ints(LexKind sign, int64_t a, int64_t b, int64_t *result) {
    switch (sign) {
    case LEX_PLUS:
        return !__builtin_add_overflow(a, b, result);
    case LEX_MINUS:
        return !__builtin_sub_overflow(a, b, result);
    case LEX_TIMES:
        return !__builtin_mul_overflow(a, b, result);
    case LEX_DIVIDE:
        if (b == 0 || (a == INT64_MIN && b == -1)) {
            return false;
        }
        *result = a / b;
        return true;
    case LEX_REMAINDER:
        *result = b == 0 || b == -1 ? 0 : a % b;
        return b != 0;
    default:
        return false;
    }
}

static double combine_reals(LexKind sign, double a, double b) {
    switch (sign) {
    case LEX_PLUS:
        return a + b;
    case LEX_MINUS:
        return a - b;
    case LEX_TIMES:
        return a * b;
    case LEX_DIVIDE:
        return b == 0 ? NAN : a / b;
    case LEX_REMAINDER:
        return fmod(a, b);
    default:
        return NAN;
    }
}

static bool combine(LexKind sign, Number a, Number b, Number *result) {
    result->is_faulty = a.is_faulty || b.is_faulty;
    if (result->is_faulty) {
        return true;
    }
    result->is_real = a.is_real || b.is_real;
    if (!result->is_real) {
        result->has_lost_fraction =
            sign == LEX_DIVIDE && b.value.integer > 1 && a.value.integer % b.value.integer != 0;
        return combine_ints(sign, a.value.integer, b.value.integer, &result->value.integer);
    }
    result->value.real = combine_reals(sign, as_real(a), as_real(b));
    return isfinite(result->value.real);
}

static bool look_up_constant(Compiler *compiler, const Syntax *path, Number *result) {
    const char *name =
        arena_slice(&compiler->trees, path->scalar->text + path->start, path->end - path->start);
    const Symbol *symbol = symbol_find(compiler, compiler->unit, name);
    if (!symbol || symbol->kind != SYMBOL_CONSTANT) {
        return false;
    }
    mention_symbol(compiler, symbol, syntax_span(path), MENTION_READ);
    int32_t index = constant_literal(compiler, symbol->index);
    const Literal *literal = &compiler->content->literals.items[index];
    *result = (Number){type_is(literal->type, TYPE_REAL), literal->scalar,
                       .is_faulty = literal->type.kind == TYPE_ERROR};
    return result->is_faulty || type_is_number(literal->type);
}

static bool work_out(Compiler *compiler, const Syntax *syntax, Number *result) {
    Number left = {0};
    Number right = {0};
    switch (syntax->kind) {
    case SYNTAX_INT:
    case SYNTAX_REAL:
        *result = (Number){syntax->kind == SYNTAX_REAL, syntax->number};
        return true;
    case SYNTAX_NAME:
    case SYNTAX_MEMBER:
        return look_up_constant(compiler, syntax, result);
    case SYNTAX_UNARY:
        return work_out(compiler, syntax->left, &right) &&
               combine(syntax->sign, left, right, result);
    case SYNTAX_BINARY:
        return work_out(compiler, syntax->left, &left) &&
               work_out(compiler, syntax->right, &right) &&
               combine(syntax->sign, left, right, result);
    default:
        return false;
    }
}

void warn_of_lost_fraction(Diagnostics *diag, Span span) {
    diag_warning(
        diag, "lost-fraction", span,
        "this divides two ints, so the fraction is dropped before the result becomes a real");
    diag_note(diag, "to keep the fraction, make one side a real, as in `a / 2.0` or `1.0 * a / b`");
}

static bool read_formula(Compiler *compiler, const Node *scalar, bool is_for_real, Number *result) {
    Arena syntax_arena = {0};
    Diagnostics unheard = {0};
    const Syntax *syntax = parse_expression(scalar, &syntax_arena, &unheard);
    bool is_formula = syntax && work_out(compiler, syntax, result);
    if (is_formula && is_for_real && result->has_lost_fraction) {
        warn_of_lost_fraction(compiler->diag, scalar->span);
    }
    diag_free(&unheard);
    arena_free(&syntax_arena);
    return is_formula;
}

int32_t formula_literal(Compiler *compiler, const Node *scalar, bool is_for_real) {
    Number number = {0};
    if (!read_formula(compiler, scalar, is_for_real, &number)) {
        return NOT_FOUND;
    }
    if (number.is_faulty) {
        return error_literal(compiler);
    }
    Literal literal = {TYPE(number.is_real ? TYPE_REAL : TYPE_INT), number.value};
    return compiler_add_literal(compiler, literal, scalar->span);
}

const char *formula_text(const Reader *reader, const Node *scalar, bool is_for_real) {
    Compiler *compiler = reader->context;
    Number number = {0};
    if (!read_formula(compiler, scalar, is_for_real, &number) || number.is_faulty) {
        return NULL;
    }
    if (!number.is_real) {
        return arena_format(&compiler->trees, "%" PRId64, number.value.integer);
    }
    Buffer digits = {0};
    real_format(number.value.real, &digits);
    const char *text = arena_text(&compiler->trees, buffer_text(&digits));
    buffer_free(&digits);
    return text;
}
