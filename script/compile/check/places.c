// What can be assigned to.
#include "script/compile/check/checker.h"

#include "script/compile/index/record.h"

// A query has only a copy of the locals of the script that it is asked in.
static bool is_borrowed(const Script *script, const Declared *local) {
    return script->host_site && script->parameters && local->depth <= script->parameters->depth;
}

static bool is_place(Checker *checker, const Expr *expr) {
    if (is_error(expr)) {
        return false;
    }
    Mention *written = mention_of_expr(checker->compiler, expr);
    if (written) {
        written->role = MENTION_WRITE;
    }
    if (expr->kind == EXPR_ITEM) {
        const Expr *list = expr->operands[0];
        if (list->kind != EXPR_NATIVE) {
            return is_place(checker, list);
        }
    } else if (expr->kind == EXPR_FIELD) {
        const Table *table = &checker->compiler->content->tables.items[expr->operands[0]->type.of];
        const Variable *field = &table->fields.items[expr->index];
        if (!field->is_writable) {
            diag_error(checker->diag, "read-only", expr->span,
                       "the field `%s` of `%s` is read-only", field->is.name, table->is.name);
            diag_note(checker->diag, "add it to the table's `writable`");
        }
        return field->is_writable;
    } else if (expr->kind == EXPR_NATIVE && expr->builtin &&
               expr->builtin->kind != BUILTIN_FUNCTION) {
        return expr->builtin->set || diag_error(checker->diag, "read-only", expr->span,
                                                "`%s` is read-only", expr->builtin->name);
    } else if (expr->kind == EXPR_LOCAL && is_borrowed(checker->script, expr->declared)) {
        diag_error(checker->diag, "read-only", expr->span,
                   "a command cannot change the paused script's `%s`", expr->declared->name);
        diag_note(checker->diag, "type `%s = ...` alone, or edit it among the locals",
                  expr->declared->name);
        return false;
    } else if (expr->kind >= EXPR_LOCAL && expr->kind <= EXPR_ACTOR_SELF) {
        return true;
    }
    diag_error(checker->diag, "read-only", expr->span,
               "this is not a variable, so it cannot be changed");
    if (expr->kind <= EXPR_CONSTANT && !expr->is_table) {
        diag_note(checker->diag, "a constant never changes: declare it under `variables`");
    }
    return false;
}

static int64_t let_global_shrink(Compiler *compiler, const Request *request) {
    compiler->content->globals.items[request->numbers[0]].may_shrink = true;
    return 0;
}

bool check_is_place(Checker *checker, const Expr *expr) {
    if (expr->kind == EXPR_GLOBAL) {
        module_request(checker->compiler,
                       (Request){REQUEST_CHANGE, let_global_shrink, {expr->index}});
    }
    return is_place(checker, expr);
}
