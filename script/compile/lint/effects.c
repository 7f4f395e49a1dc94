// What each script may do, by itself and through the commons that it calls.
#include "script/compile/lint/lint.h"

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

static void gather_call(Gatherer *gatherer, int32_t callee) {
    Lint *lint = gatherer->lint;
    if (gatherer->summary) {
        ARRAY_PUSH_IN(&lint->arena, &gatherer->summary->callees, callee);
        ARRAY_PUSH_IN(&lint->arena, &lint->summaries[callee].callers, lint->script->function);
    } else {
        add_effects(&gatherer->effects, lint->summaries[callee].all);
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

static void summarize_current_script(Lint *lint) {
    Gatherer gatherer = {lint, .summary = &lint->summaries[lint->script->function]};
    Walker walker = gathering(&gatherer);
    walk_list(&walker, lint->script->body);
    gatherer.effects.flags &= ~(uint32_t)(MAY_LEAVE | MAY_CONTINUE);
    gatherer.summary->own = gatherer.effects;
    gatherer.summary->all = gatherer.effects;
}

// A function is taken up again only when it has gained a bit, and there are few of those.
static void pass_effects_to_callers(Lint *lint) {
    Functions pending = {0};
    for (int32_t i = 0; i < lint->compiler->scripts.count; i++) {
        ARRAY_PUSH(&pending, i);
    }
    while (pending.count > 0) {
        const Summary *callee = &lint->summaries[pending.items[--pending.count]];
        for (int32_t i = 0; i < callee->callers.count; i++) {
            SideEffects *all = &lint->summaries[callee->callers.items[i]].all;
            if ((callee->all.flags & ~all->flags) || (callee->all.write_bits & ~all->write_bits)) {
                add_effects(all, callee->all);
                ARRAY_PUSH(&pending, callee->callers.items[i]);
            }
        }
    }
    ARRAY_FREE(&pending);
}

// Marks the functions in `pending`, and all that they call. Returns what the newly marked may do.
static uint32_t mark_as_unasked(Lint *lint, Functions *pending) {
    uint32_t flags = 0;
    while (pending->count > 0) {
        Summary *summary = &lint->summaries[pending->items[--pending->count]];
        if (summary->runs_unasked) {
            continue;
        }
        summary->runs_unasked = true;
        for (int32_t i = 0; i < summary->callees.count; i++) {
            ARRAY_PUSH(pending, summary->callees.items[i]);
        }
        bool is_first_unknown = summary->own.flags & ~flags & MAY_CALL_UNKNOWN;
        for (int32_t i = 0; is_first_unknown && i < lint->content->commons.count; i++) {
            ARRAY_PUSH(pending, i);
        }
        flags |= summary->own.flags;
    }
    return flags;
}

typedef struct {
    Functions *started;
    bool starts_unknown; // A common that is held in a value.
} StartFinder;

static void find_start(Walker *walker, const Statement *statement) {
    StartFinder *finder = walker->context;
    if (statement->kind != STATEMENT_START) {
        return;
    }
    if (statement->value->kind == EXPR_CALL) {
        ARRAY_PUSH(finder->started, statement->value->index);
    } else {
        finder->starts_unknown = true;
    }
}

static void find_unasked_scripts(Lint *lint) {
    const Compiler *compiler = lint->compiler;
    Functions pending = {0};
    for (int32_t i = 0; i < compiler->blueprints.count; i++) {
        const Blueprint *blueprint = compiler->blueprints.items[i];
        for (int32_t page = 0; page < blueprint->page_count; page++) {
            for (int trigger = TRIGGER_AUTO; trigger < PAGE_TRIGGER_COUNT; trigger++) {
                if (blueprint->pages[page].scripts[trigger] != NO_FUNCTION) {
                    ARRAY_PUSH(&pending, blueprint->pages[page].scripts[trigger]);
                }
            }
        }
    }
    StartFinder finder = {&pending};
    for (int32_t i = 0; i < compiler->scripts.count; i++) {
        walk_list(&(Walker){.statement = find_start, .context = &finder},
                  compiler->scripts.items[i]->body);
    }
    for (int32_t i = 0; finder.starts_unknown && i < lint->content->commons.count; i++) {
        ARRAY_PUSH(&pending, i);
    }
    lint->unasked_flags = mark_as_unasked(lint, &pending);

    // A test's `teleport` or `quit` is no way out for a player, but the variables that it sets
    // count.
    for (int32_t i = 0; i < lint->content->tests.count; i++) {
        ARRAY_PUSH(&pending, lint->content->tests.items[i].function);
    }
    mark_as_unasked(lint, &pending);
    ARRAY_FREE(&pending);
}

typedef struct {
    Lint *lint;
    const Statement *statement;
} UsageFinder;

static void note_statement(Walker *walker, const Statement *statement) {
    ((UsageFinder *)walker->context)->statement = statement;
}

static void note_write(const UsageFinder *finder, const Expr *variable, Usage *usage) {
    const Lint *lint = finder->lint;
    Summary *summary = &lint->summaries[lint->script->function];
    const Expr *value = finder->statement->value;
    bool is_known = finder->statement->target == variable && value->kind == EXPR_SCALAR;
    usage->is_written = true;
    for (int truth = 0; truth < 2; truth++) {
        if (is_known && (value->value.integer != 0) != truth) {
            continue;
        }
        if (variable->kind == EXPR_SELF) {
            summary->self_bits[truth] |= variable_bit(lint, variable);
        } else {
            usage->becomes_unasked[truth] |= summary->runs_unasked;
        }
    }
}

static void note_usage(Walker *walker, const Expr *expr, Access access) {
    const UsageFinder *finder = walker->context;
    Lint *lint = finder->lint;
    int32_t number = variable_number(lint, expr);
    if (number != NOT_FOUND && access == ACCESS_READ) {
        lint->usages[number].is_read = true;
    } else if (number != NOT_FOUND) {
        note_write(finder, expr, &lint->usages[number]);
    } else if (is_builtin(expr, "spawn")) {
        const Expr *template = builtin_argument(expr, "template");
        if (template->kind == EXPR_SCALAR) {
            lint->is_spawned[template->value.integer] = true;
        }
    }
}

static void number_variables(Lint *lint) {
    const Content *content = lint->content;
    int32_t count = content->globals.count + content->self_names.names.count;
    lint->common_self_starts = ARENA_NEW(&lint->arena, int32_t, (size_t)content->commons.count);
    for (int32_t i = 0; i < content->commons.count; i++) {
        lint->common_self_starts[i] = count;
        count += content->commons.items[i].self.count;
    }
    lint->usages = ARENA_NEW(&lint->arena, Usage, (size_t)count);
}

void summarize_game(Lint *lint) {
    const Compiler *compiler = lint->compiler;
    lint->summaries = ARENA_NEW(&lint->arena, Summary, (size_t)compiler->scripts.count);
    lint->is_spawned = ARENA_NEW(&lint->arena, bool, (size_t)lint->content->templates.count);
    number_variables(lint);
    for (int32_t i = 0; i < compiler->scripts.count; i++) {
        lint->script = compiler->scripts.items[i];
        summarize_current_script(lint);
    }
    pass_effects_to_callers(lint);
    find_unasked_scripts(lint);

    UsageFinder finder = {lint};
    Walker walker = {.statement = note_statement, .expr = note_usage, .context = &finder};
    for (int32_t i = 0; i < compiler->scripts.count; i++) {
        lint->script = compiler->scripts.items[i];
        walk_list(&walker, lint->script->body);
    }
}
