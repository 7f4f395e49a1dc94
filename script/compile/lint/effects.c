// What each script may do, by itself and through the commons that it calls.
#include "script/compile/lint/lint.h"

#include "script/compile/module.h"

#include <string.h>

typedef ARRAY(int32_t) Functions;

int32_t variable_number(const Lint *lint, const Expr *expr) {
    int32_t first_self = lint->content->globals.count;
    switch (expr->kind) {
    case EXPR_GLOBAL:
        return expr->index;
    case EXPR_SELF:
        return first_self + lint->script->event_self->items[expr->index].name_id;
    case EXPR_ACTOR_SELF:
        return first_self + (int32_t)expr->operands[1]->value.integer;
    case EXPR_COMMON_SELF:
        return lint->common_self_starts[lint->script->common] + expr->index;
    default:
        return NOT_FOUND;
    }
}

uint64_t local_bit(const Declared *local) {
    return UINT64_C(1) << (63 - local->depth % 64);
}

uint64_t variable_bit(const Lint *lint, const Expr *expr) {
    if (expr->kind == EXPR_LOCAL) {
        return local_bit(expr->declared);
    }
    int32_t number = variable_number(lint, expr);
    return number == NOT_FOUND ? 0 : UINT64_C(1) << (number % 64);
}

static bool is_zero(const Expr *expr) {
    return expr && expr->kind == EXPR_SCALAR && expr->value.integer <= 0;
}

bool is_pause(const Statement *statement) {
    const Expr *value = statement->value;
    if (statement->kind == STATEMENT_WAIT || statement->kind == STATEMENT_WAIT_UNTIL) {
        return statement->kind == STATEMENT_WAIT_UNTIL || !is_zero(value);
    }
    if (statement->kind != STATEMENT_EVALUATE || value->kind != EXPR_NATIVE || !value->builtin) {
        return false;
    }
    // `show` and `hide` wait only if they are given time to take.
    const Expr *waits = builtin_argument(value, "wait");
    return (value->builtin->flags & SPEAKS) ||
           (waits && waits->kind == EXPR_SCALAR && waits->value.integer &&
            !is_zero(builtin_argument(value, "frames")));
}

static uint32_t flags_of_builtin(const Expr *call) {
    static const struct {
        const char *name;
        uint32_t flags;
    } known[] = {
        {"quit", MAY_END_GAME},         {"restart", MAY_END_GAME},
        {"load", MAY_END_GAME},         {"teleport", MAY_TELEPORT | MAY_CHANGE_WORLD},
        {"held", MAY_READ_BUTTONS},     {"pressed", MAY_READ_BUTTONS},
        {"released", MAY_READ_BUTTONS}, {"repeated", MAY_READ_BUTTONS},
        {"option", MAY_OFFER_CHOICE},   {"log", 0},
    };
    const Builtin *row = call->builtin;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(row->name, known[i].name) == 0) {
            return known[i].flags;
        }
    }
    if (is_builtin(call, "erase")) {
        return MAY_CHANGE_WORLD | (erases_this(call) ? MAY_ERASE_THIS : MAY_ERASE_ANY);
    }
    return row->kind == BUILTIN_COMMAND || (row->flags & CHANGES) ? MAY_CHANGE_WORLD : 0;
}

typedef struct {
    Lint *lint;
    SideEffects effects;
    Summary *summary; // That is being made. Without one, calls are followed.
    Arena *arena;     // The summary's.
    const Statement *statement;
} Gatherer;

static void add_effects(SideEffects *effects, SideEffects more) {
    effects->flags |= more.flags;
    effects->write_bits |= more.write_bits;
}

static void gather_statement(Walker *walker, const Statement *statement) {
    uint32_t *flags = &((Gatherer *)walker->context)->effects.flags;
    StatementKind kind = statement->kind;
    if (is_pause(statement)) {
        *flags |= MAY_WAIT | MAY_PAUSE | (next_command(statement) ? MAY_PAUSE_MIDWAY : 0);
    } else if (kind == STATEMENT_YIELD) {
        *flags |= MAY_WAIT;
    } else if (kind == STATEMENT_FOREGROUND) {
        *flags |= MAY_TAKE_FOREGROUND;
    } else if (kind == STATEMENT_RETURN || kind == STATEMENT_GOTO || kind == STATEMENT_ASSERT ||
               (kind == STATEMENT_BREAK && walker->loop_depth == 0)) {
        *flags |= MAY_LEAVE;
    } else if (kind == STATEMENT_CONTINUE) {
        *flags |= MAY_CONTINUE;
    }
}

static int64_t hash_effects(Compiler *compiler, const Request *request) {
    SideEffects all =
        compiler->lint ? compiler->lint->reaches[request->numbers[0]].all : (SideEffects){0};
    return (int64_t)hash_bytes(all.write_bits, &all.flags, sizeof all.flags);
}

static void gather_call(Gatherer *gatherer, int32_t callee) {
    Lint *lint = gatherer->lint;
    if (gatherer->summary) {
        ARRAY_PUSH_IN(gatherer->arena, &gatherer->summary->callees, callee);
    } else {
        module_depend(lint->compiler, (Request){REQUEST_CALLEE, hash_effects, {callee}});
        add_effects(&gatherer->effects, lint->reaches[callee].all);
    }
}

static void gather_expr(Walker *walker, const Expr *expr, Access access) {
    Gatherer *gatherer = walker->context;
    SideEffects *effects = &gatherer->effects;
    if (expr->kind == EXPR_CALL) {
        gather_call(gatherer, expr->index);
    } else if (expr->kind == EXPR_CALL_COMMON) {
        add_effects(effects,
                    (SideEffects){MAY_CALL_UNKNOWN | MAY_WAIT | MAY_CHANGE_WORLD, UINT64_MAX});
    } else if (access == ACCESS_WRITE && (expr->kind == EXPR_NATIVE || expr->kind == EXPR_FIELD)) {
        effects->flags |= MAY_CHANGE_WORLD;
    } else if (expr->kind == EXPR_NATIVE && expr->builtin) {
        effects->flags |= flags_of_builtin(expr);
    } else if (access == ACCESS_WRITE && (!gatherer->summary || expr->kind != EXPR_LOCAL)) {
        effects->write_bits |= variable_bit(gatherer->lint, expr);
    }
}

static Walker gathering(Gatherer *gatherer) {
    return (Walker){.statement = gather_statement, .expr = gather_expr, .context = gatherer};
}

SideEffects effects_of_statement(Lint *lint, const Statement *statement) {
    Gatherer gatherer = {lint};
    Walker walker = gathering(&gatherer);
    walk_statement(&walker, statement);
    return gatherer.effects;
}

SideEffects effects_of_list(Lint *lint, const Statement *first) {
    Gatherer gatherer = {lint};
    Walker walker = gathering(&gatherer);
    walk_list(&walker, first);
    return gatherer.effects;
}

static void summarize_statement(Walker *walker, const Statement *statement) {
    Gatherer *gatherer = walker->context;
    gather_statement(walker, statement);
    gatherer->statement = statement;
    if (statement->kind == STATEMENT_START && statement->value->kind == EXPR_CALL) {
        ARRAY_PUSH_IN(gatherer->arena, &gatherer->summary->started, statement->value->index);
    } else if (statement->kind == STATEMENT_START) {
        gatherer->summary->starts_unknown = true;
    }
}

static void note_write(const Gatherer *gatherer, const Expr *variable, int32_t number) {
    const Expr *value = gatherer->statement->value;
    bool is_known = gatherer->statement->target == variable && value->kind == EXPR_SCALAR;
    for (int truth = 0; truth < 2; truth++) {
        if (is_known && (value->value.integer != 0) != truth) {
            continue;
        }
        if (variable->kind == EXPR_SELF) {
            gatherer->summary->self_bits[truth] |= variable_bit(gatherer->lint, variable);
        } else {
            ARRAY_PUSH_IN(gatherer->arena, &gatherer->summary->writes, (Write){number, truth});
        }
    }
}

static void summarize_expr(Walker *walker, const Expr *expr, Access access) {
    Gatherer *gatherer = walker->context;
    gather_expr(walker, expr, access);
    int32_t number = variable_number(gatherer->lint, expr);
    if (number != NOT_FOUND && access == ACCESS_WRITE) {
        note_write(gatherer, expr, number);
    }
}

const Summary *summarize_script(Lint *lint, const Script *script, Arena *arena) {
    Gatherer gatherer = {lint, .summary = ARENA_NEW(arena, Summary, 1), .arena = arena};
    Walker walker = {
        .statement = summarize_statement, .expr = summarize_expr, .context = &gatherer};
    lint->script = script;
    walk_list(&walker, script->body);
    gatherer.effects.flags &= ~(uint32_t)(MAY_LEAVE | MAY_CONTINUE);
    gatherer.summary->effects = gatherer.effects;
    return gatherer.summary;
}

// A function is taken up again only when it has gained a bit, and there are few of those.
void spread_effects(Lint *lint, int32_t count) {
    lint->reaches = ARENA_NEW(&lint->arena, Reach, (size_t)count);
    Functions *callers = ARENA_NEW(&lint->arena, Functions, (size_t)count);
    Functions pending = {0};
    for (int32_t i = 0; i < count; i++) {
        const Summary *summary = summary_of(lint, i);
        for (int32_t j = 0; summary && j < summary->callees.count; j++) {
            ARRAY_PUSH_IN(&lint->arena, &callers[summary->callees.items[j]], i);
        }
        lint->reaches[i].all = summary ? summary->effects : (SideEffects){0};
        ARRAY_PUSH(&pending, i);
    }
    while (pending.count > 0) {
        int32_t callee = pending.items[--pending.count];
        SideEffects more = lint->reaches[callee].all;
        for (int32_t i = 0; i < callers[callee].count; i++) {
            SideEffects *all = &lint->reaches[callers[callee].items[i]].all;
            if ((more.flags & ~all->flags) || (more.write_bits & ~all->write_bits)) {
                add_effects(all, more);
                ARRAY_PUSH(&pending, callers[callee].items[i]);
            }
        }
    }
    ARRAY_FREE(&pending);
}

// Marks the functions in `pending`, and all that they call. Returns what the newly marked may do.
static uint32_t mark_as_unasked(Lint *lint, Functions *pending) {
    uint32_t flags = 0;
    while (pending->count > 0) {
        int32_t function = pending->items[--pending->count];
        if (lint->reaches[function].runs_unasked) {
            continue;
        }
        lint->reaches[function].runs_unasked = true;
        const Summary *summary = summary_of(lint, function);
        for (int32_t i = 0; i < summary->callees.count; i++) {
            ARRAY_PUSH(pending, summary->callees.items[i]);
        }
        bool is_first_unknown = summary->effects.flags & ~flags & MAY_CALL_UNKNOWN;
        for (int32_t i = 0; is_first_unknown && i < lint->content->commons.count; i++) {
            ARRAY_PUSH(pending, i);
        }
        flags |= summary->effects.flags;
    }
    return flags;
}

static void add_started(const Lint *lint, Functions *functions) {
    bool starts_unknown = false;
    for (int32_t i = 0; i < lint->compiler->scripts.count; i++) {
        const Summary *summary = summary_of(lint, i);
        starts_unknown |= summary->starts_unknown;
        for (int32_t j = 0; j < summary->started.count; j++) {
            ARRAY_PUSH(functions, summary->started.items[j]);
        }
    }
    for (int32_t i = 0; starts_unknown && i < lint->content->commons.count; i++) {
        ARRAY_PUSH(functions, i);
    }
}

static void find_unasked_scripts(Lint *lint) {
    const Compiler *compiler = lint->compiler;
    Functions pending = {0};
    for (int32_t i = 0; i < compiler->blueprints.count; i++) {
        const Blueprint *blueprint = compiler->blueprints.items[i];
        for (int32_t page = 0; page < blueprint->page_count; page++) {
            const PageScripts *scripts = &blueprint->pages[page].scripts;
            for (int32_t j = 0; j < scripts->count; j++) {
                if (scripts->items[j].trigger >= TRIGGER_AUTO) {
                    ARRAY_PUSH(&pending, scripts->items[j].function);
                }
            }
        }
    }
    add_started(lint, &pending);
    lint->unasked_flags = mark_as_unasked(lint, &pending);

    // A test's `teleport` or `quit` is no way out for a player, but the variables that it sets
    // count.
    for (int32_t i = 0; i < lint->content->tests.count; i++) {
        ARRAY_PUSH(&pending, lint->content->tests.items[i].function);
    }
    mark_as_unasked(lint, &pending);
    ARRAY_FREE(&pending);
}

void summarize_game(Lint *lint) {
    int32_t count = lint->compiler->scripts.count;
    spread_effects(lint, count);
    find_unasked_scripts(lint);
    for (int32_t i = 0; i < count; i++) {
        const Summary *summary = summary_of(lint, i);
        for (int32_t j = 0; lint->reaches[i].runs_unasked && j < summary->writes.count; j++) {
            Write write = summary->writes.items[j];
            lint->becomes_unasked[write.variable][write.truth] = true;
        }
    }
}
