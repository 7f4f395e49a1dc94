// Divisions of ints whose result is used as a real, after the fraction has been dropped.
#include "script/compile/lint/lint.h"

#include "script/compile/read/formulas.h"

#include <string.h>

static bool is_operation(const Expr *expr, Opcode opcode) {
    return expr->kind == EXPR_OPERATION && expr->opcode == opcode;
}

static bool are_alike(const Expr *a, const Expr *b) {
    if (a->kind != b->kind || a->index != b->index || a->operand_count != b->operand_count ||
        (a->kind == EXPR_SCALAR && a->value.integer != b->value.integer) ||
        (a->kind == EXPR_LOCAL && a->declared != b->declared)) {
        return false;
    }
    bool alike = true;
    for (int32_t i = 0; alike && i < a->operand_count; i++) {
        alike = are_alike(a->operands[i], b->operands[i]);
    }
    return alike;
}

static bool is_exact(const Expr *division) {
    const Expr *left = division->operands[0];
    const Expr *right = division->operands[1];
    if (right->kind != EXPR_SCALAR) {
        return false;
    }
    int64_t divisor = right->value.integer;
    return (divisor >= -1 && divisor <= 1) ||
           (left->kind == EXPR_SCALAR && left->value.integer % divisor == 0);
}

// Whether a division that is multiplied by `factor` counts whole cells, as in `x / size * size` or
// `i / 8 * 24`.
static bool counts_cells(const Expr *division, const Expr *factor) {
    const Expr *divisor = division->operands[1];
    return are_alike(divisor, factor) ||
           (divisor->kind == EXPR_SCALAR && division->operands[0]->kind != EXPR_SCALAR);
}

// The division that drops a fraction from this int, if it does not seem meant to; or NULL.
static const Expr *find_division(const Expr *expr) {
    if (is_operation(expr, OP_DIVIDE)) {
        return is_exact(expr) ? NULL : expr;
    }
    bool is_product = is_operation(expr, OP_MULTIPLY);
    if (!is_product && !is_operation(expr, OP_ADD) && !is_operation(expr, OP_SUBTRACT) &&
        !is_operation(expr, OP_NEGATE)) {
        return NULL;
    }
    for (int32_t i = 0; i < expr->operand_count; i++) {
        const Expr *division = find_division(expr->operands[i]);
        if (division && !(is_product && counts_cells(division, expr->operands[1 - i]))) {
            return division;
        }
    }
    return NULL;
}

// Whether `user` keeps the real that it is given: in a variable, a list, a parameter or a command.
// It is NULL for the whole value of a `set` or a `return`.
static bool stores(const Expr *user) {
    if (!user || user->kind == EXPR_LIST || user->kind == EXPR_CALL ||
        user->kind == EXPR_CALL_COMMON || user->operands[0]->kind == EXPR_CURRENT ||
        user->operands[0]->kind == EXPR_ADDRESS) {
        return true;
    }
    return user->kind == EXPR_NATIVE && (!user->builtin || user->builtin->kind == BUILTIN_COMMAND);
}

// A whole `scale` keeps pixels square, so `32 / size` may well be meant. The native that has no row
// is the test of a range, whose second operand is the name of what it tests.
static bool is_whole_scale(const Expr *user, const Expr *division) {
    return user && user->kind == EXPR_NATIVE && !user->builtin &&
           user->operands[1]->kind == EXPR_TEXT &&
           strncmp(user->operands[1]->text, "scale", strlen("scale")) == 0 &&
           division->operands[1]->kind != EXPR_SCALAR;
}

static void check_expr(Walker *walker, const Expr *expr, Access access) {
    (void)access;
    const Lint *lint = walker->context;
    const Expr *user = walker->parent;
    const Expr *division = is_operation(expr, OP_TO_REAL) ? find_division(expr->operands[0]) : NULL;
    if (!division || is_whole_scale(user, division)) {
        return;
    }
    if (stores(user) || (is_operation(user, OP_MULTIPLY_REAL) &&
                         !counts_cells(division, user->operands[user->operands[0] == expr]))) {
        warn_of_lost_fraction(lint->diag, division->span);
    }
}

void lint_fractions(Lint *lint) {
    walk_list(&(Walker){.expr = check_expr, .context = lint}, lint->script->body);
}
