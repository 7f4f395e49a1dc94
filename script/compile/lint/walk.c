#include "script/compile/lint/walk.h"

#include "script/compile/check/checker.h"

#include <string.h>

void walk_expr(Walker *walker, const Expr *expr, Access access) {
    if (!expr || !walker->expr) {
        return;
    }
    walker->expr(walker, expr, access);
    const Expr *parent = walker->parent;
    walker->parent = expr;
    for (int32_t i = 0; i < expr->operand_count; i++) {
        bool is_written = expr->kind == EXPR_ADDRESS ||
                          (expr->kind == EXPR_ITEM && i == 0 && access == ACCESS_WRITE);
        walk_expr(walker, expr->operands[i], is_written ? ACCESS_WRITE : ACCESS_READ);
    }
    walker->parent = parent;
}

// All but its `otherwise`.
static void walk_branch(Walker *walker, const Statement *statement) {
    if (walker->statement) {
        walker->statement(walker, statement);
    }
    walk_expr(walker, statement->target, ACCESS_WRITE);
    walk_expr(walker, statement->value, ACCESS_READ);
    if (statement->kind == STATEMENT_FOR || statement->kind == STATEMENT_START) {
        walk_expr(walker, statement->last, ACCESS_READ);
        walk_expr(walker, statement->step, ACCESS_READ);
    }
    for (int32_t i = 0; i < statement->case_count; i++) {
        walk_list(walker, statement->cases[i].body);
    }
    bool is_loop = statement->kind >= STATEMENT_WHILE && statement->kind <= STATEMENT_FOR_IN;
    walker->loop_depth += is_loop;
    walk_list(walker, statement->body);
    walker->loop_depth -= is_loop;
}

void walk_statement(Walker *walker, const Statement *statement) {
    walk_branch(walker, statement);
    while (next_branch(statement)) {
        statement = next_branch(statement);
        walk_branch(walker, statement);
    }
    walk_list(walker, statement->otherwise);
}

void walk_list(Walker *walker, const Statement *first) {
    if (first && walker->list) {
        walker->list(walker, first);
    }
    for (const Statement *statement = first; statement; statement = statement->next) {
        walk_statement(walker, statement);
    }
}

bool is_builtin(const Expr *expr, const char *name) {
    return expr->kind == EXPR_NATIVE && expr->builtin && strcmp(expr->builtin->name, name) == 0;
}

const Expr *builtin_argument(const Expr *call, const char *parameter) {
    const Builtin *row = call->builtin;
    for (int32_t i = 0; i < call->operand_count; i++) {
        int32_t position = call->operands[i]->position;
        if (position < row->parameter_count &&
            strcmp(row->parameters[position].name, parameter) == 0) {
            return call->operands[i];
        }
    }
    return NULL;
}

bool erases_this(const Expr *expr) {
    return is_builtin(expr, "erase") && is_this(expr->operands[0]);
}

const Statement *next_command(const Statement *statement) {
    const Statement *next = statement->next;
    while (next && next->command == statement->command) {
        next = next->next;
    }
    return next;
}
