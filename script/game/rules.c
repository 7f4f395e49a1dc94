#include "script/game/rules.h"

#include "engine/containers/memory.h"
#include "engine/text/tr.h"
#include "script/game/game.h"
#include "script/game/placed.h"
#include "script/game/values.h"

// A condition that faults does not hold.
static bool holds(Game *game, const Rule *rule, Value row) {
    Vm *vm = &game->vm;
    Thread thread = {0};
    vm->work_left = SCRIPT_MAX_WORK;
    vm->calls_left = CALL_MAX_DEPTH;
    object_retain(row.object);
    bool ended =
        thread_begin(&thread, &vm->heap, &vm->program->functions.items[rule->function], &row) &&
        vm_run(vm, &thread) == STOP_ENDED;
    thread_free(&thread, &vm->heap, vm->program);
    return ended && vm->result.integer;
}

// The first as they are written, since a later rule may count on an earlier one; or NULL.
static const Rule *first_broken(Game *game, const Rule *last, Value row) {
    const Rule *broken = NULL;
    for (const Rule *rule = last; rule; rule = rule->earlier) {
        broken = holds(game, rule, row) ? broken : rule;
    }
    return broken;
}

static void report(const Game *game, Diagnostics *diag, const Rule *rule, const char *name,
                   Span span) {
    Span written = game->content->program.functions.items[rule->function].span;
    diag_error(diag, "broken-rule", span, "`%s`: %s", name,
               tr_in("rule of a library", rule->message));
    diag_note(diag, "the rule is `%.*s`", (int)written.length, written.file->text + written.offset);
}

static void check_table(Game *game, Diagnostics *diag, const Table *table) {
    const List *rows = game_constant(game, table->all_rows).list;
    for (int32_t i = 0; i < rows->count; i++) {
        const Rule *broken = first_broken(game, table->rules, rows->items[i]);
        if (broken) {
            const TableRow *row = &table->rows.items[i];
            report(game, diag, broken, row->is.name, row->last_written);
        }
    }
}

static void check_event(Game *game, Diagnostics *diag, ActorId id) {
    const Event *event = game_event(game, id);
    game->vm.self = event->self;
    const Rule *broken = first_broken(game, event->blueprint->rules, (Value){0});
    if (broken) {
        const Placement *placement = event->placement;
        report(game, diag, broken, placement ? placement->name : "player",
               placement ? placement->span : event->blueprint->is.span);
    }
}

static bool holds_of_template(Game *game, const Rule *rule, const Blueprint *template) {
    Value *self = memory_new((size_t) template->self.count + 1, sizeof(Value));
    variables_fill(game, &template->self, self);
    game->vm.self = self;
    bool does_hold = holds(game, rule, (Value){0});
    variables_release(game, &template->self, self);
    free(self);
    return does_hold;
}

// It may only ever be spawned. What it leaves for its events to fill in is no fault of its own.
static void check_template(Game *game, Diagnostics *diag, const Blueprint *template) {
    const Blueprint *base = template->template;
    const Rule *broken = NULL;
    for (const Rule *rule = base ? base->rules : NULL; rule; rule = rule->earlier) {
        if (holds_of_template(game, rule, base) && !holds_of_template(game, rule, template)) {
            broken = rule;
        }
    }
    if (broken) {
        report(game, diag, broken, template->is.name, template->is.span);
    }
}

bool rules_hold(const Content *content, Diagnostics *diag) {
    if (!content->has_rules) {
        return true;
    }
    int32_t errors_before = diag->error_count;
    Game *game = game_new_unbegun(content, (GameOptions){0});
    game->vm.this_actor = NO_ACTOR;
    for (int32_t i = 0; i < content->tables.count; i++) {
        check_table(game, diag, &content->tables.items[i]);
    }
    for (int32_t i = 0; i < content->templates.count; i++) {
        check_template(game, diag, content->templates.items[i]);
    }
    check_event(game, diag, PLAYER_ID);
    for (int32_t map = 0; map < content->maps.count && placed_switch_map(game, map); map++) {
        for (int32_t i = 0; i < game->events.placed.count; i++) {
            check_event(game, diag, game->events.placed.items[i]);
        }
    }
    game_free(game);
    return diag->error_count == errors_before;
}
