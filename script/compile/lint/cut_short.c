// A background script ends at its next wait once its page is left. This finds those that surely
// leave their own page, and then wait with work still to do. It follows the values that a script
// and the commons that it calls give to variables, and forgets them wherever it cannot be sure.
#include "script/compile/lint/lint.h"

#include "engine/text/tr.h"
#include "script/compile/check/checker.h"
#include "script/compile/symbols.h"

enum { MOST_FACTS = 8 };

// Events can share a script and differ in their `when`. It is followed for only so many of them.
enum { MOST_VISITS = 8 };

// How much of the commons that one script calls is followed, so that time stays in step with size.
enum { MOST_CALL_DEPTH = 8, MOST_CALLED_COMMANDS = 500 };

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
    const Statement *call;  // The background script's own command that led to `cause`; or NULL.
    bool is_erased;
} Knowledge;

// An int or a bool, if it is known.
typedef struct {
    bool is_known;
    int64_t value;
} Guess;

// The background script, or one call that it makes.
typedef struct {
    Lint *lint;
    const Blueprint *blueprint;
    int32_t page;
    int32_t *commands_left; // Of MOST_CALLED_COMMANDS.
    const Script *script;

    // Of a call.
    int32_t depth;
    const Statement *call;  // The background script's own command that it is inside.
    const Guess *arguments; // By parameter. One that the common changes is not known.
    bool has_work_after;    // Its callers have more to do when it returns.
} Trace;

static bool is_trackable(const Expr *expr) {
    bool is_variable = expr->kind == EXPR_GLOBAL || expr->kind == EXPR_SELF ||
                       expr->kind == EXPR_COMMON_SELF ||
                       (expr->kind == EXPR_ACTOR_SELF && is_this(expr->operands[0]));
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

static Guess recall(const Trace *trace, const Knowledge *known, const Expr *variable) {
    const Lint *lint = trace->lint;
    if (variable->kind == EXPR_LOCAL && trace->arguments &&
        is_parameter(trace->script, variable->declared)) {
        return trace->arguments[variable->declared->depth - 1];
    }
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
static Guess guess(const Trace *trace, const Knowledge *known, const Expr *expr,
                   const Expr *target) {
    if (expr->kind == EXPR_SCALAR) {
        return (Guess){expr->type.kind != TYPE_REAL, expr->value.integer};
    }
    if (expr->operand_count == 0 || expr->kind == EXPR_ACTOR_SELF) {
        return recall(trace, known, expr->kind == EXPR_CURRENT && target ? target : expr);
    }
    Guess a = guess(trace, known, expr->operands[0], target);
    Guess b = expr->operand_count > 1 ? guess(trace, known, expr->operands[1], target) : a;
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
        Guess holds = when ? guess(trace, known, when, NULL) : (Guess){0};
        is_left = holds.is_known && holds.value == (i > trace->page);
    }
    trace->lint->script = trace->script;
    return is_left;
}

static Span span_of(const Statement *statement) {
    return statement->target ? statement->target->span : statement->span;
}

static void report(const Trace *trace, const Knowledge *known, const Statement *wait) {
    Diagnostics *diag = trace->lint->diag;
    diag_warning(
        diag, "cut-short", known->call ? known->call->value->span : span_of(known->cause),
        known->is_erased ? TR_LATER("this background script erases its own event, so it ends at "
                                    "the wait on line %d, and the rest never runs")
        : trace->blueprint->common == NOT_FOUND
            ? TR_LATER("this background script leaves its own page, so it ends at the wait on line "
                       "%d, and the rest never runs")
            : TR_LATER("this background script turns off its own `when`, so it ends at the wait on "
                       "line %d, and the rest never runs"),
        (int)span_line((trace->call ? trace->call : wait)->span));
    if (known->call) {
        diag_note(diag, "it does so through this call, at %s",
                  place_text(trace->lint->compiler, span_of(known->cause)));
    }
    diag_note(diag, "put these commands in a `foreground` block, which always runs to its end; or "
                    "move this one to the end");
}

static bool is_work(const Statement *command) {
    return command && (command->kind < STATEMENT_LABEL || command->kind > STATEMENT_RETURN);
}

// Whether the script surely waits here, with work left inside a common or after the statement.
static bool waits_with_work_left(const Trace *trace, const Statement *statement,
                                 SideEffects effects) {
    bool is_choice = statement->kind == STATEMENT_BLOCK;
    bool is_call = statement->whole_call && !statement->body;
    if (effects.flags & (MAY_TAKE_FOREGROUND | MAY_CALL_UNKNOWN)) {
        return false;
    }
    if (is_choice || (is_call && (effects.flags & MAY_PAUSE_MIDWAY))) {
        return true;
    }
    bool pauses = is_pause(statement) || (is_call && (effects.flags & MAY_PAUSE));
    return pauses && (is_work(next_command(statement)) || trace->has_work_after);
}

// Updates `known` to what is sure at the end of the list. Returns false if it warned instead.
static bool follow_list(const Trace *trace, const Statement *statement, Knowledge *known);

static void follow_aside(const Trace *trace, const Statement *first, Knowledge known) {
    follow_list(trace, first, &known);
}

static bool reads_local(const Expr *expr) {
    bool reads = expr && expr->kind == EXPR_LOCAL;
    for (int32_t i = 0; expr && !reads && i < expr->operand_count; i++) {
        reads = reads_local(expr->operands[i]);
    }
    return reads;
}

// A common may have branches that are meant for other callers than this one.
static bool may_be_for_others(const Trace *trace, const Statement *branch) {
    return trace->call && (trace->script->unit->is_shipped || reads_local(branch->value));
}

static void follow_inside(const Trace *trace, const Statement *statement, Knowledge known) {
    for (;; statement = next_branch(statement)) {
        Guess holds = statement->kind == STATEMENT_IF ? guess(trace, &known, statement->value, NULL)
                                                      : (Guess){0};
        if (!holds.is_known && may_be_for_others(trace, statement)) {
            return;
        }
        for (int32_t i = 0; i < statement->case_count; i++) {
            follow_aside(trace, statement->cases[i].body, known);
        }
        if (!holds.is_known || holds.value) {
            follow_aside(trace, statement->body, known);
        }
        if (holds.is_known && holds.value) {
            return;
        }
        if (!next_branch(statement)) {
            follow_aside(trace, statement->otherwise, known);
            return;
        }
    }
}

// The common that the statement surely runs, with nothing changed before it; or NULL.
static const Expr *call_to_follow(const Trace *trace, const Statement *statement,
                                  SideEffects effects) {
    bool is_start = statement->kind == STATEMENT_START && !statement->last;
    const Expr *call = is_start ? statement->value : statement->whole_call;
    if (!call || call->kind != EXPR_CALL || (statement->target && statement->target->changes)) {
        return NULL;
    }
    for (int32_t i = 0; i < call->operand_count; i++) {
        if (call->operands[i]->changes) {
            return NULL;
        }
    }
    const Function *function = &trace->lint->content->program.functions.items[call->index];
    bool matters = effects.write_bits || (effects.flags & MAY_ERASE_THIS);
    bool fits = trace->depth < MOST_CALL_DEPTH && function->command_count < *trace->commands_left;
    return matters && fits && !(is_start && function->can_wait) ? call : NULL;
}

// Whether the common can return only by its last command.
static bool has_one_way_out(Lint *lint, const Statement *statement) {
    for (; statement && statement->kind != STATEMENT_RETURN; statement = statement->next) {
        bool leaves = effects_of_statement(lint, statement).flags & MAY_LEAVE;
        if (leaves && statement->kind != STATEMENT_ASSERT) {
            return false;
        }
    }
    return !statement || !statement->next;
}

// As follow_list(), from what is sure `before` the call. It leaves `known` as it is if the common
// has several ways out.
static bool follow_call(const Trace *trace, const Statement *statement, const Expr *call,
                        Knowledge before, Knowledge *known) {
    Lint *lint = trace->lint;
    Guess *arguments = ARENA_NEW(&lint->compiler->trees, Guess, (size_t)call->operand_count + 1);
    for (int32_t i = 0; i < call->operand_count; i++) {
        arguments[call->operands[i]->position] = guess(trace, &before, call->operands[i], NULL);
    }
    Trace inner = *trace;
    inner.script = lint_tree(lint, call->index);
    inner.depth++;
    inner.call = trace->call ? trace->call : statement;
    inner.arguments = arguments;
    inner.has_work_after |= statement->target || is_work(next_command(statement));
    *trace->commands_left -= lint->content->program.functions.items[call->index].command_count + 1;

    lint->script = inner.script;
    uint64_t written = effects_of_list(lint, inner.script->body).write_bits;
    for (const Declared *local = inner.script->parameters; local; local = local->outer) {
        arguments[local->depth - 1].is_known &= !(local_bit(local) & written);
    }
    bool goes_on = follow_list(&inner, inner.script->body, &before);
    if (has_one_way_out(lint, inner.script->body)) {
        *known = before;
    }
    lint->script = trace->script;
    return goes_on;
}

static void forget_written(const Trace *trace, Knowledge *known, uint64_t bits) {
    forget(known, bits);
    if (known->cause && !known->is_erased && bits && !page_is_left(trace, known)) {
        known->cause = NULL;
    }
}

static uint64_t bit_of_place(const Lint *lint, const Expr *place) {
    return place ? variable_bit(lint, place) : 0;
}

static void learn_from(const Trace *trace, Knowledge *known, const Statement *statement,
                       Guess value) {
    if (value.is_known) {
        forget(known, bit_of_place(trace->lint, statement->target));
        learn(trace->lint, known, statement->target, value.value);
    }
    bool erases = statement->kind == STATEMENT_EVALUATE && erases_this(statement->value);
    if (erases || (value.is_known && !known->cause && page_is_left(trace, known))) {
        known->cause = statement;
        known->call = trace->call;
        known->is_erased = erases;
    }
}

static bool follow_list(const Trace *trace, const Statement *statement, Knowledge *known) {
    Lint *lint = trace->lint;
    for (; statement; statement = statement->next) {
        SideEffects effects = effects_of_statement(lint, statement);
        const Expr *target = statement->target;
        Guess value = target ? guess(trace, known, statement->value, target) : (Guess){0};
        bool ends_call = trace->call && statement->kind == STATEMENT_RETURN && !statement->next;
        if (statement->kind == STATEMENT_LABEL || statement->kind == STATEMENT_FOREGROUND ||
            (!can_pass(statement) && !ends_call)) {
            *known = (Knowledge){0};
        }
        Knowledge before = *known;
        forget_written(trace, known, effects.write_bits);
        if (known->cause && waits_with_work_left(trace, statement, effects)) {
            report(trace, known, statement);
            return false;
        }
        if (statement->kind != STATEMENT_FOREGROUND) {
            bool is_branching = statement->kind == STATEMENT_IF && !statement->value->changes;
            follow_inside(trace, statement, is_branching ? before : *known);
        }
        if ((effects.flags & MAY_PAUSE) && statement->kind != STATEMENT_START) {
            *known = knowledge_at_start(trace);
        }
        const Expr *call = call_to_follow(trace, statement, effects);
        if (call) {
            if (!follow_call(trace, statement, call, before, known)) {
                return false;
            }
            forget_written(trace, known, bit_of_place(lint, target));
        }
        learn_from(trace, known, statement, value);
    }
    return true;
}

static void check_page(Lint *lint, const Blueprint *blueprint, int32_t page, uint8_t *visits) {
    const PageScripts *scripts = &blueprint->pages[page].scripts;
    for (int32_t i = 0; i < scripts->count; i++) {
        int32_t function = scripts->items[i].function;
        if (scripts->items[i].trigger < TRIGGER_PARALLEL || visits[function] == MOST_VISITS) {
            continue;
        }
        visits[function]++;
        if ((lint->reaches[function].all.flags & MAY_WAIT) &&
            !lint->compiler->scripts.items[function]->unit->is_shipped) {
            int32_t commands_left = MOST_CALLED_COMMANDS;
            Trace trace = {lint, blueprint, page, &commands_left, lint_tree(lint, function)};
            follow_aside(&trace, trace.script->body, knowledge_at_start(&trace));
            lint_trim_trees(lint);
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
