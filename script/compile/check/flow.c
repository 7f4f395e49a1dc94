// Where a script can get to, going by its shape alone.
#include "script/compile/check/checker.h"

const Statement *next_branch(const Statement *statement) {
    const Statement *next = statement->otherwise;
    return next && next->kind == STATEMENT_IF && !next->next ? next : NULL;
}

static bool is_loop(const Statement *statement) {
    return statement->kind >= STATEMENT_WHILE && statement->kind <= STATEMENT_FOR_IN;
}

// Whether `test` holds for any list of statements that is directly inside this one.
static bool any_block(const Statement *statement, bool (*test)(const Statement *)) {
    for (int32_t i = 0; i < statement->case_count; i++) {
        if (test(statement->cases[i].body)) {
            return true;
        }
    }
    if (statement->kind == STATEMENT_MATCH) {
        return test(statement->otherwise);
    }
    for (; next_branch(statement); statement = next_branch(statement)) {
        if (test(statement->body)) {
            return true;
        }
    }
    return test(statement->body) || (statement->kind == STATEMENT_IF && test(statement->otherwise));
}

static bool has_break(const Statement *statement) {
    for (; statement; statement = statement->next) {
        if (statement->kind == STATEMENT_BREAK ||
            (!is_loop(statement) && any_block(statement, has_break))) {
            return true;
        }
    }
    return false;
}

bool can_pass(const Statement *statement) {
    switch (statement->kind) {
    case STATEMENT_RETURN:
    case STATEMENT_GOTO:
    case STATEMENT_BREAK:
    case STATEMENT_CONTINUE:
        return false;
    case STATEMENT_IF:
    case STATEMENT_MATCH:
    case STATEMENT_BLOCK:
    case STATEMENT_FOREGROUND:
        return any_block(statement, can_run_off);
    case STATEMENT_WHILE:
        return statement->value || has_break(statement->body);
    default:
        return true;
    }
}

static bool has_label(const Statement *statement) {
    for (; statement; statement = statement->next) {
        if (is_way_in(statement)) {
            return true;
        }
    }
    return false;
}

bool is_way_in(const Statement *statement) {
    return statement->kind == STATEMENT_LABEL || any_block(statement, has_label);
}

bool can_run_off(const Statement *statement) {
    bool is_reached = true;
    for (; statement; statement = statement->next) {
        is_reached = (is_reached || is_way_in(statement)) && can_pass(statement);
    }
    return is_reached;
}
