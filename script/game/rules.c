#include "script/game/rules.h"

#include "script/game/game.h"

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
    diag_error(diag, span, "`%s`: %s", name, rule->message);
    diag_note(diag, "the rule is `%.*s`", (int)written.length, written.file->text + written.offset);
}

static void check_table(Game *game, Diagnostics *diag, const Table *table) {
    const List *rows = game->vm.constants[table->all_rows].list;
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
    check_event(game, diag, PLAYER_ID);
    for (int32_t i = 0; i < game->placed.count; i++) {
        check_event(game, diag, game->placed.items[i]);
    }
    game_free(game);
    return diag->error_count == errors_before;
}
