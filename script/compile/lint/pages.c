// Pages that can never be active, because the `when` of a later one holds whenever theirs does.
#include "script/compile/lint/lint.h"

#include "engine/text/tr.h"

#include <string.h>

static bool are_same(const Expr *a, const Expr *b) {
    if (a->kind != b->kind || (a->kind != EXPR_TEXT && a->index != b->index) ||
        a->operand_count != b->operand_count || a->type.kind != b->type.kind ||
        (a->kind == EXPR_SCALAR && a->value.integer != b->value.integer) ||
        (a->kind == EXPR_TEXT && strcmp(a->text, b->text) != 0) ||
        (a->kind == EXPR_OPERATION && a->opcode != b->opcode) ||
        (a->kind == EXPR_COMPARE && a->comparison != b->comparison)) {
        return false;
    }
    for (int32_t i = 0; i < a->operand_count; i++) {
        if (a->operands[i]->position != b->operands[i]->position ||
            !are_same(a->operands[i], b->operands[i])) {
            return false;
        }
    }
    return true;
}

// The values of an int for which a comparison with a number holds.
typedef struct {
    const Expr *value; // NULL if the condition is no such comparison.
    int64_t lowest;
    int64_t highest;
} Interval;

static Interval interval_of(const Expr *condition) {
    if (condition->kind != EXPR_COMPARE || condition->operands[1]->kind != EXPR_SCALAR ||
        !type_is(condition->operands[1]->type, TYPE_INT)) {
        return (Interval){0};
    }
    const Expr *value = condition->operands[0];
    int64_t bound = condition->operands[1]->value.integer;
    switch (condition->comparison) {
    case COMPARE_EQUAL:
        return (Interval){value, bound, bound};
    case COMPARE_LESS:
        return (Interval){value, INT64_MIN, bound - (bound > INT64_MIN)};
    case COMPARE_AT_MOST:
        return (Interval){value, INT64_MIN, bound};
    case COMPARE_GREATER:
        return (Interval){value, bound + (bound < INT64_MAX), INT64_MAX};
    case COMPARE_AT_LEAST:
        return (Interval){value, bound, INT64_MAX};
    default:
        return (Interval){0};
    }
}

// How many parts of two conditions are compared before it is taken that neither implies the other.
enum { MOST_STEPS = 200 };

static bool implies(const Expr *given, const Expr *sought, int32_t *steps_left) {
    if (--*steps_left < 0) {
        return false;
    }
    if (sought->kind == EXPR_AND) {
        return implies(given, sought->operands[0], steps_left) &&
               implies(given, sought->operands[1], steps_left);
    }
    if (given->kind == EXPR_OR) {
        return implies(given->operands[0], sought, steps_left) &&
               implies(given->operands[1], sought, steps_left);
    }
    for (int32_t i = 0; i < 2; i++) {
        if ((given->kind == EXPR_AND && implies(given->operands[i], sought, steps_left)) ||
            (sought->kind == EXPR_OR && implies(given, sought->operands[i], steps_left))) {
            return true;
        }
    }
    Interval inner = interval_of(given);
    Interval outer = interval_of(sought);
    if (inner.value && outer.value) {
        return inner.lowest >= outer.lowest && inner.highest <= outer.highest &&
               are_same(inner.value, outer.value);
    }
    return are_same(given, sought);
}

static bool always_holds(const Expr *when) {
    return !when || (when->kind == EXPR_SCALAR && when->value.integer);
}

static int32_t find_wider_page(Lint *lint, const Blueprint *blueprint, int32_t page) {
    const Expr *when = enter_condition(lint, &blueprint->pages[page]);
    for (int32_t i = page + 1; when && i < blueprint->page_count && i <= page + MOST_LATER_PAGES;
         i++) {
        int32_t steps_left = MOST_STEPS;
        if (implies(when, enter_condition(lint, &blueprint->pages[i]), &steps_left)) {
            return i;
        }
    }
    return NOT_FOUND;
}

static void report_hidden(Lint *lint, const WrittenPages *written, int32_t page, int32_t later,
                          bool later_is_certain) {
    const Node *node = written->nodes.items[page];
    Span span =
        node->kind == NODE_MAPPING && node->count > 0 ? node->pairs[0].key->span : node->span;
    diag_warning(
        lint->diag, "hidden-page", span,
        later_is_certain
            ? TR_LATER("page %d of `%s` can never be active: page %d, on line %d, is always active")
            : TR_LATER("page %d of `%s` can never be active: page %d, on line %d, holds whenever "
                       "it does"),
        page + 1, written->blueprint->is.name, later + 1,
        (int)span_line(written->nodes.items[later]->span));
    diag_note(lint->diag,
              "the last page whose `when` holds is the active one: put the usual case first, and "
              "special cases after it");
}

static void check_pages(Lint *lint, const WrittenPages *written) {
    const Blueprint *blueprint = written->blueprint;
    int32_t certain = NOT_FOUND;
    for (int32_t page = blueprint->page_count - 1; page >= 0; page--) {
        const Expr *when = enter_condition(lint, &blueprint->pages[page]);
        if (when && when->kind == EXPR_SCALAR && !when->value.integer) {
            continue; // It is turned off on purpose.
        }
        if (certain != NOT_FOUND) {
            report_hidden(lint, written, page, certain, true);
        } else if (always_holds(when)) {
            certain = page;
        } else {
            int32_t wider = find_wider_page(lint, blueprint, page);
            if (wider != NOT_FOUND) {
                report_hidden(lint, written, page, wider, false);
            }
        }
    }
}

void lint_pages(Lint *lint) {
    for (int32_t i = 0; i < lint->compiler->written_pages.count; i++) {
        const WrittenPages *written = &lint->compiler->written_pages.items[i];
        if (!written->unit->is_shipped) {
            check_pages(lint, written);
            lint_trim_trees(lint);
        }
    }
}
