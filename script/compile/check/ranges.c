// Holds numbers to the ranges that their rows give.
#include "script/compile/check/checker.h"

#include "script/commands/runtime.h"

#include <inttypes.h>

static bool is_within(const Expr *number, Range range) {
    if (type_is(number->type, TYPE_REAL)) {
        return number->value.real >= (double)range.low && number->value.real <= (double)range.high;
    }
    return number->value.integer >= range.low && number->value.integer <= range.high;
}

Expr *check_range(Checker *checker, Expr *number, const char *name, const Range *range) {
    if (!range || is_error(number)) {
        return number;
    }
    Span span = number->span;
    if (number->kind == EXPR_SCALAR) {
        if (is_within(number, *range)) {
            return number;
        }
        diag_warning(checker->diag, "out-of-range", span,
                     "this is out of range for `%s`, so the script would stop here", name);
        diag_note(checker->diag, "keep it from %" PRId64 " to %" PRId64, range->low, range->high);
    }
    Expr *operands[] = {
        number,
        expr_text(checker, name, span),
        expr_int(checker, range->low, span),
        expr_int(checker, range->high, span),
    };
    bool is_real = type_is(number->type, TYPE_REAL);
    return expr_runtime(checker, is_real ? &runtime_require_real : &runtime_require_int,
                        number->type, span, operands);
}
