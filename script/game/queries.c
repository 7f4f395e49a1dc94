#include "script/game/queries.h"

#include "script/game/values.h"

bool game_fit_content(Game *game) {
    vm_fit_stack(&game->vm);
    return constants_make(game);
}

static Fiber *begin_outside(Game *game, int32_t number, ActorId owner, const Value *arguments) {
    Vm *vm = &game->vm;
    Fiber *fiber = game_fit_content(game) ? fiber_new(game, owner, TRIGGER_OUTSIDE, number) : NULL;
    if (fiber && !thread_begin(&fiber->thread, &vm->heap, &vm->program->functions.items[number],
                               arguments)) {
        vm_fail_heap(vm);
        fiber_end(game, fiber);
        return NULL;
    }
    return fiber;
}

bool game_run_function(Game *game, int32_t function, ActorId owner, const Value *arguments,
                       Value *result) {
    Vm *vm = &game->vm;
    Fiber *fiber = begin_outside(game, function, owner, arguments);
    if (!fiber) {
        return diag_error(&game->output.problems, vm->fault_code,
                          vm->program->functions.items[function].span, "%s",
                          buffer_text(&vm->fault));
    }
    const Fiber *paused = game_fiber(game);
    if (paused && paused->owner == owner) {
        fiber_set_other(game, fiber, paused->other);
        fiber->side = paused->side;
    }
    int64_t errors_before = game->error_count;
    scheduler_run_now(game, fiber);
    *result = vm->result;
    if (game->scheduler.phase == PHASE_BETWEEN_FRAMES) {
        fibers_sweep(game);
    }
    return game->error_count == errors_before;
}

bool game_peek(Game *game, int32_t function, ActorId owner, const Value *arguments, Value *result) {
    return game_peek_at(game, &game->vm.program->functions.items[function], owner, arguments,
                        result);
}

bool game_peek_at(Game *game, const Function *function, ActorId owner, const Value *arguments,
                  Value *result) {
    Vm *vm = &game->vm;
    const Event *event = game_event(game, owner);
    const Fiber *running = game_fiber(game);

    Value *script_self = vm->self;
    int64_t script_actor = vm->this_actor;
    int64_t script_work = vm->work_left;
    size_t copied_bytes = vm->heap.copied_bytes;
    int32_t running_count = game->scheduler.running.count;
    vm->self = event->self;
    vm->this_actor = event->kind == EVENT_STAND_IN ? NO_ACTOR : owner;
    vm->work_left = SCRIPT_MAX_WORK;
    game->scratch.evaluated = owner;
    if (running && running->owner != owner) {
        game->scheduler.running.count = 0; // Its `other` is not this event's.
    }

    Thread thread;
    bool succeeded = vm_evaluate(vm, function, arguments, &thread) == STOP_ENDED;
    *result = succeeded ? vm->result : (Value){0};
    if (!succeeded) {
        thread_free(&thread, &vm->heap, vm->program);
    }

    game->scheduler.running.count = running_count;
    vm->heap.copied_bytes = copied_bytes;
    vm->self = script_self;
    vm->this_actor = script_actor;
    vm->work_left = script_work;
    return succeeded;
}
