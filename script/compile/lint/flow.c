// Commands that never run, that do nothing, or that never stop.
#include "script/compile/lint/lint.h"

#include "engine/text/tr.h"
#include "script/compile/check/checker.h"

// A format, with a hole for the line.
static const char *why_nothing_follows(const Statement *statement) {
    switch (statement->kind) {
    case STATEMENT_RETURN:
        return tr("on line %d, `return` ends the script");
    case STATEMENT_GOTO:
        return tr("on line %d, `goto` jumps away");
    case STATEMENT_BREAK:
        return tr("on line %d, `break` leaves the loop");
    case STATEMENT_CONTINUE:
        return tr("on line %d, `continue` starts the next turn");
    case STATEMENT_WHILE:
        return tr("on line %d, the loop has no `break`");
    default:
        return tr("on line %d, no way through the command comes to its end");
    }
}

static void report_unreachable(Lint *lint, const Statement *statement, const Statement *stop) {
    // A `return` that is only there to be safe does no harm.
    if (statement->kind == STATEMENT_RETURN && stop->kind < STATEMENT_GOTO) {
        return;
    }
    diag_warning(lint->diag, "unreachable", statement->span, "this command can never run");
    diag_note(lint->diag, why_nothing_follows(stop), (int)span_line(stop->span));
    diag_note(lint->diag, "move it above that line, or take it out");
}

static void check_reach(Lint *lint, const Statement *statement) {
    const Statement *stop = NULL;
    bool is_reported = false;
    for (; statement; statement = statement->next) {
        if (!stop || is_way_in(statement)) {
            stop = statement->next && !can_pass(statement) ? statement : NULL;
            is_reported = false;
        } else if (!is_reported) {
            report_unreachable(lint, statement, stop);
            is_reported = true;
        }
    }
}

static void report_endless(Lint *lint, Span span, const char *message, SideEffects effects) {
    diag_warning(lint->diag, "endless-loop", span, "%s", message);
    if (effects.flags & MAY_END_GAME) {
        diag_note(lint->diag,
                  "`quit` and `restart` act when the frame ends: put a `return` after them");
    } else {
        diag_note(lint->diag, "add `- wait: 1` inside it, so that the rest of the game can go on");
    }
}

// A `goto` back to the nearest label of its own list.
static void check_jumps_back(Lint *lint, const Statement *statement) {
    const Statement *label = NULL;
    SideEffects since = {0};
    for (; statement; statement = statement->next) {
        if (statement->kind == STATEMENT_LABEL) {
            label = statement;
            since = (SideEffects){0};
        } else if (label && statement->kind == STATEMENT_GOTO && statement->label == label) {
            report_endless(lint, statement->span,
                           tr("this `goto` makes a loop with no wait and no way out"), since);
            label = NULL;
        } else if (label) {
            since.flags |= effects_of_statement(lint, statement).flags;
            label = since.flags & (MAY_WAIT | MAY_LEAVE | MAY_CONTINUE) ? NULL : label;
        }
    }
}

typedef struct {
    const Lint *lint;
    SideEffects body;
    bool can_change;
} Condition;

static void check_operand(Walker *walker, const Expr *expr, Access access) {
    (void)access;
    Condition *condition = walker->context;
    bool reads_world = expr->kind == EXPR_FIELD || expr->kind == EXPR_NATIVE;
    condition->can_change |= expr->changes ||
                             (variable_bit(condition->lint, expr) & condition->body.write_bits) ||
                             (reads_world && (condition->body.flags & MAY_CHANGE_WORLD));
}

static void check_while_loop(Lint *lint, const Statement *loop) {
    Condition condition = {lint, effects_of_list(lint, loop->body)};
    if (condition.body.flags & (MAY_WAIT | MAY_LEAVE)) {
        return;
    }
    if (!loop->value) {
        report_endless(lint, loop->span, tr("this loop has no wait and no way out"),
                       condition.body);
        return;
    }
    walk_expr(&(Walker){.expr = check_operand, .context = &condition}, loop->value, ACCESS_READ);
    if (!condition.can_change && loop->value->kind != EXPR_SCALAR) {
        report_endless(lint, loop->span,
                       tr("this loop has no wait, and nothing in it changes its condition"),
                       condition.body);
    }
}

static void check_statement(Walker *walker, const Statement *statement) {
    Lint *lint = walker->context;
    const Expr *value = statement->value;
    if (statement->kind == STATEMENT_WHILE) {
        check_while_loop(lint, statement);
    } else if (statement->kind == STATEMENT_EVALUATE && !value->changes &&
               value->type.kind != TYPE_VOID) {
        diag_warning(lint->diag, "unused-result", value->span,
                     "this call changes nothing, and its result is thrown away");
        diag_note(lint->diag, "to keep the result, write `set: NAME = ...` in place of `call:`");
    }
}

static void check_list_flow(Walker *walker, const Statement *first) {
    check_reach(walker->context, first);
    check_jumps_back(walker->context, first);
}

void lint_flow(Lint *lint) {
    walk_list(&(Walker){check_list_flow, check_statement, .context = lint}, lint->script->body);
}
