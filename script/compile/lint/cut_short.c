// A background script ends at its next wait once its page is left. This finds those that surely
// leave their own page, and then wait with work still to do. It follows the values that a script
// gives to variables, and forgets them wherever it cannot be sure.
#include "script/compile/lint/lint.h"

#include "script/compile/check/checker.h"

enum { MOST_FACTS = 8 };

// Events can share a script and differ in their `when`. It is followed for only so many of them.
enum { MOST_VISITS = 8 };

typedef struct {
    int32_t variable;
    uint64_t bit;
    int64_t value;
} Fact;

// What is sure at one place in a script.
typedef struct {
    Fact facts[MOST_FACTS];
    int32_t fact_count;
    const Statement *cause; // That turned the script off; or NULL.
    bool is_erased;
} Knowledge;

typedef struct {
    Lint *lint;
    const Script *script;
    const Blueprint *blueprint;
    int32_t page;
} Trace;

static bool is_trackable(const Expr *expr) {
    bool is_variable =
        expr->kind == EXPR_GLOBAL || expr->kind == EXPR_SELF || expr->kind == EXPR_COMMON_SELF;
    return is_variable && (type_is(expr->type, TYPE_INT) || type_is(expr->type, TYPE_BOOL));
}

static void learn(const Lint *lint, Knowledge *known, const Expr *variable, int64_t value) {
    if (is_trackable(variable) && known->fact_count < MOST_FACTS) {
        known->facts[known->fact_count++] =
            (Fact){variable_number(lint, variable), variable_bit(lint, variable), value};
    }
}

static void forget(Knowledge *known, uint64_t bits) {
    int32_t kept = 0;
    for (int32_t i = 0; i < known->fact_count; i++) {
        if (!(known->facts[i].bit & bits)) {
            known->facts[kept++] = known->facts[i];
        }
    }
    known->fact_count = kept;
}

// An int or a bool, if it is known.
typedef struct {
    bool is_known;
    int64_t value;
} Guess;

static Guess recall(const Lint *lint, const Knowledge *known, const Expr *variable) {
    for (int32_t i = 0; is_trackable(variable) && i < known->fact_count; i++) {
        if (known->facts[i].variable == variable_number(lint, variable)) {
            return (Guess){true, known->facts[i].value};
        }
    }
    return (Guess){0};
}

static bool compare(Comparison comparison, int64_t a, int64_t b) {
    const bool results[] = {
        [COMPARE_EQUAL] = a == b,
        [COMPARE_UNEQUAL] = a != b,
        [COMPARE_LESS] = a<b, [COMPARE_AT_MOST] = a <= b, [COMPARE_GREATER] = a> b,
        [COMPARE_AT_LEAST] = a >= b,
    };
    return results[comparison];
}

static bool is_small(Guess guess) {
    return guess.is_known && guess.value >= INT32_MIN && guess.value <= INT32_MAX;
}

// `target` is what an EXPR_CURRENT stands for.
static Guess guess(const Lint *lint, const Knowledge *known, const Expr *expr, const Expr *target) {
    if (expr->kind == EXPR_SCALAR) {
        return (Guess){expr->type.kind != TYPE_REAL, expr->value.integer};
    }
    if (expr->operand_count == 0) {
        return recall(lint, known, expr->kind == EXPR_CURRENT && target ? target : expr);
    }
    Guess a = guess(lint, known, expr->operands[0], target);
    Guess b = expr->operand_count > 1 ? guess(lint, known, expr->operands[1], target) : a;
    if (expr->kind == EXPR_NOT) {
        return (Guess){a.is_known, !a.value};
    }
    if (expr->kind == EXPR_AND || expr->kind == EXPR_OR) {
        int64_t decisive = expr->kind == EXPR_OR;
        bool is_decided =
            (a.is_known && a.value == decisive) || (b.is_known && b.value == decisive);
        return is_decided ? (Guess){true, decisive} : (Guess){a.is_known && b.is_known, !decisive};
    }
    if (expr->kind == EXPR_COMPARE) {
        return (Guess){a.is_known && b.is_known, compare(expr->comparison, a.value, b.value)};
    }
    bool is_sum =
        expr->kind == EXPR_OPERATION && (expr->opcode == OP_ADD || expr->opcode == OP_SUBTRACT);
    if (is_sum && is_small(a) && is_small(b)) {
        return (Guess){true, expr->opcode == OP_ADD ? a.value + b.value : a.value - b.value};
    }
    return (Guess){0};
}

// Learns what follows from a `when` that holds.
static void assume(const Lint *lint, Knowledge *known, const Expr *when) {
    if (when->kind == EXPR_AND) {
        assume(lint, known, when->operands[0]);
        assume(lint, known, when->operands[1]);
    } else if (when->kind == EXPR_NOT) {
        learn(lint, known, when->operands[0], false);
    } else if (when->kind != EXPR_COMPARE) {
        learn(lint, known, when, true);
    } else if (when->comparison == COMPARE_EQUAL && when->operands[1]->kind == EXPR_SCALAR) {
        learn(lint, known, when->operands[0], when->operands[1]->value.integer);
    }
}

static Knowledge knowledge_at_start(const Trace *trace) {
    Knowledge known = {0};
    const Expr *when = enter_condition(trace->lint, &trace->blueprint->pages[trace->page]);
    if (when) {
        assume(trace->lint, &known, when);
    }
    trace->lint->script = trace->script;
    return known;
}

static bool page_is_left(const Trace *trace, const Knowledge *known) {
    const Blueprint *blueprint = trace->blueprint;
    int32_t end = (int32_t)int_min(blueprint->page_count, trace->page + MOST_LATER_PAGES);
    bool is_left = false;
    for (int32_t i = trace->page; !is_left && i < end; i++) {
        const Expr *when = enter_condition(trace->lint, &blueprint->pages[i]);
        Guess holds = when ? guess(trace->lint, known, when, NULL) : (Guess){0};
        is_left = holds.is_known && holds.value == (i > trace->page);
    }
    trace->lint->script = trace->script;
    return is_left;
}

static void report(const Trace *trace, const Knowledge *known, const Statement *wait) {
    Diagnostics *diag = trace->lint->diag;
    const Statement *cause = known->cause;
    const char *deed = known->is_erased                        ? "erases its own event"
                       : trace->blueprint->common == NOT_FOUND ? "leaves its own page"
                                                               : "turns off its own `when`";
    diag_warning(diag, "cut-short", cause->target ? cause->target->span : cause->span,
                 "this background script %s, so it ends at the wait on line %d, and the rest never "
                 "runs",
                 deed, (int)span_line(wait->span));
    diag_note(diag, "put these commands in a `foreground` block, which always runs to its end; or "
                    "move this one to the end");
}

static bool is_work(const Statement *command) {
    return command && (command->kind < STATEMENT_LABEL || command->kind > STATEMENT_RETURN);
}

static void follow_list(const Trace *trace, const Statement *statement, Knowledge known);

static void follow_inside(const Trace *trace, const Statement *statement, Knowledge known) {
    for (int32_t i = 0; i < statement->case_count; i++) {
        follow_list(trace, statement->cases[i].body, known);
    }
    follow_list(trace, statement->body, known);
    while (next_branch(statement)) {
        statement = next_branch(statement);
        follow_list(trace, statement->body, known);
    }
    follow_list(trace, statement->otherwise, known);
}

// Whether the script surely waits here, with work left inside a common or after the statement.
static bool waits_with_work_left(const Statement *statement, SideEffects effects) {
    bool is_choice = statement->kind == STATEMENT_BLOCK;
    bool is_call = statement->whole_call && !statement->body;
    if (effects.flags & (MAY_TAKE_FOREGROUND | MAY_CALL_UNKNOWN)) {
        return false;
    }
    if (is_choice || (is_call && (effects.flags & MAY_PAUSE_MIDWAY))) {
        return true;
    }
    bool pauses = is_pause(statement) || (is_call && (effects.flags & MAY_PAUSE));
    return pauses && is_work(next_command(statement));
}

static void follow_list(const Trace *trace, const Statement *statement, Knowledge known) {
    Lint *lint = trace->lint;
    for (; statement; statement = statement->next) {
        SideEffects effects = effects_of_statement(lint, statement);
        const Expr *target = statement->target;
        Guess value = target ? guess(lint, &known, statement->value, target) : (Guess){0};
        if (statement->kind == STATEMENT_LABEL || statement->kind == STATEMENT_FOREGROUND ||
            !can_pass(statement)) {
            known = (Knowledge){0};
        }
        Knowledge before = known;
        forget(&known, effects.write_bits);
        if (known.cause && !known.is_erased && effects.write_bits && !page_is_left(trace, &known)) {
            known.cause = NULL;
        }
        if (known.cause && waits_with_work_left(statement, effects)) {
            report(trace, &known, statement);
            return;
        }
        if (statement->kind != STATEMENT_FOREGROUND) {
            bool is_branching = statement->kind == STATEMENT_IF && !statement->value->changes;
            follow_inside(trace, statement, is_branching ? before : known);
        }
        if ((effects.flags & MAY_PAUSE) && statement->kind != STATEMENT_START) {
            known = knowledge_at_start(trace);
        }
        if (value.is_known) {
            forget(&known, effects.write_bits);
            learn(lint, &known, target, value.value);
            known.cause = known.cause || !page_is_left(trace, &known) ? known.cause : statement;
        } else if (statement->kind == STATEMENT_EVALUATE && erases_this(statement->value)) {
            known.cause = statement;
            known.is_erased = true;
        }
    }
}

static void check_page(Lint *lint, const Blueprint *blueprint, int32_t page, uint8_t *visits) {
    for (int trigger = TRIGGER_PARALLEL; trigger < PAGE_TRIGGER_COUNT; trigger++) {
        int32_t function = blueprint->pages[page].scripts[trigger];
        if (function == NO_FUNCTION || visits[function] == MOST_VISITS) {
            continue;
        }
        visits[function]++;
        Trace trace = {lint, lint->compiler->scripts.items[function], blueprint, page};
        if (!trace.script->unit->is_shipped) {
            follow_list(&trace, trace.script->body, knowledge_at_start(&trace));
        }
    }
}

void lint_cut_short(Lint *lint) {
    const Compiler *compiler = lint->compiler;
    uint8_t *visits = ARENA_NEW(&lint->arena, uint8_t, (size_t)compiler->scripts.count);
    for (int32_t i = 0; i < compiler->blueprints.count; i++) {
        const Blueprint *blueprint = compiler->blueprints.items[i];
        for (int32_t page = 0; page < blueprint->page_count; page++) {
            check_page(lint, blueprint, page, visits);
        }
    }
}
