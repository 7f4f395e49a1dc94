// An `auto` that nothing can end. While one is active the player has no control, so the scripts
// that the player sets off are of no help.
#include "script/compile/lint/lint.h"

// One event, and what its own scripts can do while the player has no control.
typedef struct {
    Lint *lint;
    uint64_t self_bits[2];
    uint32_t flags;
    bool reads_changeable;
} Subject;

static Subject subject_of(Lint *lint, const Blueprint *blueprint) {
    Subject subject = {lint};
    for (int32_t page = 0; page < blueprint->page_count; page++) {
        const PageScripts *scripts = &blueprint->pages[page].scripts;
        for (int32_t i = 0; i < scripts->count; i++) {
            int32_t function = scripts->items[i].function;
            if (scripts->items[i].trigger >= TRIGGER_AUTO) {
                const Summary *summary = summary_of(lint, function);
                subject.self_bits[false] |= summary->self_bits[false];
                subject.self_bits[true] |= summary->self_bits[true];
                subject.flags |= lint->reaches[function].all.flags;
            }
        }
    }
    return subject;
}

static bool variable_can_become(const Subject *subject, const Expr *variable, bool truth) {
    const Lint *lint = subject->lint;
    bool is_self = variable->kind == EXPR_SELF || variable->kind == EXPR_ACTOR_SELF;
    return lint->becomes_unasked[variable_number(lint, variable)][truth] ||
           (is_self && (subject->self_bits[truth] & variable_bit(lint, variable)));
}

static void check_operand(Walker *walker, const Expr *expr, Access access) {
    (void)access;
    Subject *subject = walker->context;
    if (expr->kind == EXPR_ACTOR_SELF || expr->kind == EXPR_FIELD) {
        subject->reads_changeable = true;
    } else if (expr->kind == EXPR_NATIVE) {
        subject->reads_changeable |= expr->builtin && !(expr->builtin->flags & STEADY);
    } else if (variable_number(subject->lint, expr) != NOT_FOUND) {
        subject->reads_changeable |=
            variable_can_become(subject, expr, false) || variable_can_become(subject, expr, true);
    }
}

static bool can_become(Subject *subject, const Expr *condition, bool truth) {
    switch (condition->kind) {
    case EXPR_NOT:
        return can_become(subject, condition->operands[0], !truth);
    case EXPR_AND:
    case EXPR_OR:
        return can_become(subject, condition->operands[0], truth) ||
               can_become(subject, condition->operands[1], truth);
    case EXPR_GLOBAL:
    case EXPR_SELF:
    case EXPR_COMMON_SELF:
        return variable_can_become(subject, condition, truth);
    default:
        subject->reads_changeable = false;
        walk_expr(&(Walker){.expr = check_operand, .context = subject}, condition, ACCESS_READ);
        return subject->reads_changeable;
    }
}

static bool is_event(const Lint *lint, const Blueprint *blueprint) {
    return blueprint->common == NOT_FOUND && blueprint != lint->content->player;
}

static bool has_way_out(const Subject *subject, const Blueprint *blueprint, const Page *page) {
    const Lint *lint = subject->lint;
    uint32_t ways = MAY_END_GAME;
    if (is_event(lint, blueprint)) {
        ways |= MAY_TELEPORT | MAY_ERASE_ANY;
    } else if (page->when != NO_FUNCTION) {
        ways |= MAY_TELEPORT; // It resets the variables that last a visit.
    }
    uint32_t own_ways = MAY_CALL_UNKNOWN | (is_event(lint, blueprint) ? MAY_ERASE_THIS : 0);
    return (lint->unasked_flags & ways) || (subject->flags & own_ways);
}

// One that is always active and takes the buttons is the game itself, as in a puzzle.
static bool is_main_loop(const Lint *lint, const Blueprint *blueprint, int32_t function) {
    uint32_t input = MAY_READ_BUTTONS | (lint->content->maps.count == 0 ? MAY_OFFER_CHOICE : 0);
    return !blueprint->conditions.any && (lint->reaches[function].all.flags & input);
}

static void report_endless(Lint *lint, const Blueprint *blueprint, const Page *page) {
    const Function *function =
        &lint->content->program.functions.items[page_scripts_first(&page->scripts, TRIGGER_AUTO)];
    diag_warning(lint->diag, "endless-auto", function->span,
                 "nothing can end this `auto`: it runs again and again, and the player never gets "
                 "control");
    if (page->when != NO_FUNCTION) {
        diag_note(lint->diag, "end it with a `set` that makes its `when` false");
    } else if (is_event(lint, blueprint)) {
        diag_note(lint->diag, "end it with `erase`, or set a variable that turns on a later page");
    } else {
        diag_note(lint->diag, "give it a `when`, and end it with a `set` that makes that false");
    }
}

static bool has_auto(const Blueprint *blueprint) {
    for (int32_t i = 0; i < blueprint->page_count; i++) {
        if (page_scripts_first(&blueprint->pages[i].scripts, TRIGGER_AUTO) != NO_FUNCTION) {
            return true;
        }
    }
    return false;
}

static void check_blueprint(Lint *lint, const Blueprint *blueprint) {
    Subject subject = subject_of(lint, blueprint);
    for (int32_t i = blueprint->page_count - 1; i >= 0; i--) {
        const Page *page = &blueprint->pages[i];
        const Expr *when = enter_condition(lint, page);
        int32_t function = page_scripts_first(&page->scripts, TRIGGER_AUTO);
        bool is_off = when && when->kind == EXPR_SCALAR && !when->value.integer;
        if (function != NO_FUNCTION && !is_off &&
            !lint->compiler->scripts.items[function]->unit->is_shipped &&
            !(when && can_become(&subject, when, false)) &&
            !has_way_out(&subject, blueprint, page) && !is_main_loop(lint, blueprint, function)) {
            report_endless(lint, blueprint, page);
        }
        if (!when || can_become(&subject, when, true)) {
            return; // This page can take over from any earlier one.
        }
    }
}

static int32_t template_number(const Content *content, const Blueprint *blueprint) {
    int32_t number = name_table_find(&content->template_names, blueprint->is.name);
    return number != NOT_FOUND && content->templates.items[number] == blueprint ? number
                                                                                : NOT_FOUND;
}

// The events made from a template may add the `when` that it lacks, so it is judged only where it
// is used as it stands.
static bool *find_templates_in_use(Lint *lint) {
    const Content *content = lint->content;
    bool *is_used = ARENA_NEW(&lint->arena, bool, (size_t)content->templates.count);
    for (int32_t i = 0; i < content->templates.count; i++) {
        is_used[i] =
            usage_of(lint, NAME_TEMPLATE, content->template_names.names.items[i]) & USED_IN_SCRIPT;
    }
    for (int32_t i = 0; i < content->maps.count; i++) {
        const GameMap *game_map = &content->maps.items[i];
        for (int32_t j = 0; j < game_map->events.count; j++) {
            int32_t template = template_number(content, game_map->events.items[j].blueprint);
            if (template != NOT_FOUND) {
                is_used[template] = true;
            }
        }
    }
    return is_used;
}

void lint_autos(Lint *lint) {
    const bool *is_used = find_templates_in_use(lint);
    for (int32_t i = 0; i < lint->compiler->blueprints.count; i++) {
        const Blueprint *blueprint = lint->compiler->blueprints.items[i];
        int32_t template = template_number(lint->content, blueprint);
        if (has_auto(blueprint) && (template == NOT_FOUND || is_used[template])) {
            check_blueprint(lint, blueprint);
            lint_trim_trees(lint);
        }
    }
}
