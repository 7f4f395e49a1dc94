// Changes that were meant for a list, a record or a dictionary, but are made to a copy of it: a
// parameter, the item of a `for`, or a `let` that was filled from a variable. Nothing reads the
// copy afterwards.
#include "script/compile/lint/lint.h"

// Statements are numbered in reading order, from 1.
typedef struct {
    const Expr *change; // The last change to it; or NULL.
    int32_t seen_from;  // The first statement that could run after that change.
    int32_t last_read;
    bool is_copy;
} ListLocal;

typedef struct {
    Lint *lint;
    MatchTable numbers; // Of `locals`, by the address of their Declared.
    ARRAY(ListLocal) locals;
    const Expr *changed; // The local that the current statement only changes; or NULL.
    int32_t statement;
    int32_t loop_start;  // The first statement that the outermost loop runs again.
    int32_t label_start; // The first that a `goto` could run again.
} Study;

static ListLocal *local_of(Study *study, const Declared *declared) {
    Lint *lint = study->lint;
    int32_t number = match_add_int(&study->numbers, &lint->compiler->trees, (intptr_t)declared);
    if (number == study->locals.count) {
        ARRAY_PUSH_IN(&lint->compiler->trees, &study->locals,
                      (ListLocal){.is_copy = is_parameter(lint->script, declared)});
    }
    return &study->locals.items[number];
}

static const Expr *outermost_list(const Expr *expr) {
    while (expr->kind == EXPR_ITEM) {
        expr = expr->operands[0];
    }
    return expr;
}

static bool is_list_local(const Expr *expr) {
    return expr->kind == EXPR_LOCAL && expr->declared->kind == LOCAL_NAMED &&
           type_is_container(expr->type);
}

static bool is_variable(const Expr *expr) {
    ExprKind kind = outermost_list(expr)->kind;
    return kind >= EXPR_LOCAL && kind <= EXPR_FIELD;
}

// The target of a `set`, or the list of a `push`, `insert` or `remove` that is a whole command.
static const Expr *place_changed_by(const Statement *statement) {
    const Expr *value = statement->value;
    for (int32_t i = 0; statement->kind == STATEMENT_EVALUATE && i < value->operand_count; i++) {
        if (value->operands[i]->kind == EXPR_ADDRESS) {
            return value->operands[i]->operands[0];
        }
    }
    return statement->target;
}

static void note_statement(Walker *walker, const Statement *statement) {
    Study *study = walker->context;
    int32_t next = ++study->statement + 1;
    if (walker->loop_depth == 0) {
        study->loop_start = statement->kind == STATEMENT_WHILE ? study->statement : next;
    }
    int32_t seen_from = (int32_t)int_min(study->loop_start, study->label_start);
    if (statement->kind == STATEMENT_LABEL) {
        study->label_start = seen_from;
    }
    if ((statement->kind == STATEMENT_LET || statement->kind == STATEMENT_FOR_IN) &&
        type_is_container(statement->declared->type)) {
        local_of(study, statement->declared)->is_copy = is_variable(statement->value);
    }

    const Expr *place = place_changed_by(statement);
    study->changed = place && is_list_local(outermost_list(place)) ? outermost_list(place) : NULL;
    if (study->changed) {
        ListLocal *local = local_of(study, study->changed->declared);
        local->change = study->changed;
        local->seen_from = seen_from;
    }
}

static void note_read(Walker *walker, const Expr *expr, Access access) {
    (void)access;
    Study *study = walker->context;
    if (is_list_local(expr) && expr != study->changed) {
        local_of(study, expr->declared)->last_read = study->statement;
    }
}

static void report(Lint *lint, const Expr *change) {
    const char *name = change->declared->name;
    diag_warning(lint->diag, "lost-change", change->span,
                 "`%s` is a copy that is never read again, so this change is lost", name);
    if (is_parameter(lint->script, change->declared)) {
        diag_note(lint->diag,
                  "a common gets a copy of each argument: end with `return: %s` and `set` the "
                  "caller's list to the result, or change the variable itself",
                  name);
    } else {
        diag_note(lint->diag, "a local holds a copy of a list: change the variable itself");
    }
}

void lint_copies(Lint *lint) {
    Study study = {lint, .label_start = INT32_MAX};
    walk_list(&(Walker){.statement = note_statement, .expr = note_read, .context = &study},
              lint->script->body);
    for (int32_t i = 0; i < study.locals.count; i++) {
        const ListLocal *local = &study.locals.items[i];
        if (local->is_copy && local->change && local->last_read < local->seen_from) {
            report(lint, local->change);
        }
    }
}
