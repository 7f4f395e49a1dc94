// Whose turn it is. Nothing here recurses or keeps its place on the C stack, so a debugger can
// pause a frame at any command.
#include "script/game/fiber.h"

#include "script/game/faults.h"
#include "script/game/game.h"
#include "script/game/pages.h"

// Most turns run a few instructions, so the calls that lead to them would cost as much again.
#define IN_EVERY_TURN static inline __attribute__((always_inline))

// Far enough off never to come, and near enough for a pause to add to.
#define LAST_FRAME (INT64_MAX / 2)

static int64_t frame_after(const Game *game, int64_t frames) {
    return frames < LAST_FRAME - game->frame ? game->frame + frames : LAST_FRAME;
}

bool fiber_is_held_still(const Game *game, const Fiber *fiber) {
    if (!game_is_paused(game) || fiber == game->scheduler.foreground ||
        fiber->trigger == TRIGGER_OUTSIDE ||
        (fiber == game->scheduler.speaker && !game_has_pausing_block(game))) {
        return false;
    }
    const Event *event = game_event(game, fiber->owner);
    return event->kind != EVENT_STAND_IN || event->blueprint->common == NOT_FOUND ||
           !game->content->commons.items[event->blueprint->common].runs_while_paused;
}

void script_wait_frames(Game *game, int64_t frames) {
    game_fiber(game)->wake_frame = frame_after(game, int_max(frames, 0));
}

void script_wait_for(Game *game, Wait wait, int64_t subject) {
    Fiber *fiber = game_fiber(game);
    fiber->wait = (uint8_t)wait;
    fiber->subject = subject;
}

void script_enter_foreground(Game *game) {
    Scheduler *scheduler = &game->scheduler;
    Fiber *fiber = game_fiber(game);
    bool is_free = !scheduler->foreground && scheduler->foreground_queue.count == 0;
    if (is_free || scheduler->foreground == fiber) {
        scheduler->foreground = fiber;
        fiber->foreground_depth++;
    } else {
        fiber->wait = WAIT_FOREGROUND;
        ARRAY_PUSH(&scheduler->foreground_queue, fiber);
    }
}

void script_pause_others(Game *game) {
    Fiber *fiber = game_fiber(game);
    if (fiber->pause_depth == 0) {
        fiber->pause_depth = fiber->foreground_depth;
    }
}

void script_leave_foreground(Game *game) {
    Fiber *fiber = game_fiber(game);
    if (fiber->foreground_depth == 0) {
        return;
    }
    if (fiber->pause_depth == fiber->foreground_depth) {
        fiber->pause_depth = 0;
    }
    if (--fiber->foreground_depth == 0) {
        game->scheduler.foreground = NULL;
    }
}

void script_become_speaker(Game *game) {
    Fiber *fiber = game_fiber(game);
    if (game->scheduler.speaker != fiber) {
        fiber->wait = WAIT_SPEAKER;
        ARRAY_PUSH(&game->scheduler.speaker_queue, fiber);
    }
}

// Scripts that a pause holds still are passed over, or the pausing one would wait for ever.
static bool take_message_window(Game *game, Fiber *fiber) {
    Scheduler *scheduler = &game->scheduler;
    if (stage_is_open(&game->stage) ||
        (scheduler->speaker && !fiber_is_held_still(game, scheduler->speaker))) {
        return false;
    }
    for (int32_t i = 0; i < scheduler->speaker_queue.count; i++) {
        if (scheduler->speaker_queue.items[i] == fiber) {
            ARRAY_REMOVE(&scheduler->speaker_queue, i);
            scheduler->speaker = fiber;
            return true;
        }
        if (!fiber_is_held_still(game, scheduler->speaker_queue.items[i])) {
            break;
        }
    }
    return false;
}

static bool has_come_about(Game *game, Fiber *fiber) {
    switch ((Wait)fiber->wait) {
    case WAIT_NOTHING:
    case WAIT_TELEPORT:
        return true;
    case WAIT_SPEAKER:
        return take_message_window(game, fiber);
    case WAIT_ROUTE: {
        const Actor *actor = world_actor(&game->world, fiber->subject);
        return !actor || !route_is_running(actor);
    }
    default:
        return false;
    }
}

IN_EVERY_TURN bool wake(Game *game, Fiber *fiber) {
    if (fiber->wake_frame > game->frame ||
        (fiber->wait != WAIT_NOTHING && !has_come_about(game, fiber))) {
        return false;
    }
    fiber->wait = WAIT_NOTHING;
    return true;
}

static void end_stale(Game *game, Fiber *fiber) {
    if (fiber->wait != WAIT_FOREVER) {
        game_tell_ending(game, fiber, ENDING_STALE);
    }
    fiber_end(game, fiber);
}

// Passes the running script on to its wait.
IN_EVERY_TURN void put_to_sleep(Game *game, Fiber *fiber) {
    Scheduler *scheduler = &game->scheduler;
    scheduler->running.count--;
    if (fiber->wait == WAIT_NOTHING) {
        fiber->subject = 0; // Or a snapshot would take what is left there for an answer.
    }
    if (scheduler->speaker == fiber && fiber->wait != WAIT_ANSWER) {
        scheduler->speaker = NULL;
    }
    if (fiber_is_stale(game, fiber)) {
        end_stale(game, fiber);
    }
}

static void finish(Game *game, Fiber *fiber) {
    // Only a tool that runs a function takes its result.
    Type result = game->vm.program->functions.items[fiber->function].result;
    if (type_is_object(result) && fiber->trigger != TRIGGER_OUTSIDE) {
        heap_release(&game->vm.heap, game->vm.result.object);
    }
    game->scheduler.running.count--;
    fiber_end_script(game, fiber);
    if (fiber->trigger == TRIGGER_PARALLEL &&
        fiber->visit == game_event(game, fiber->owner)->visit) {
        fiber->wake_frame = game->frame + 1;
    } else {
        game_tell_ending(game, fiber,
                         fiber->trigger == TRIGGER_PARALLEL ? ENDING_STALE : ENDING_FINISHED);
        fiber_end(game, fiber);
    }
}

static int32_t count_running_signals(const Game *game) {
    int32_t count = 0;
    for (int32_t i = 0; i < game->scheduler.running.count; i++) {
        count += game->scheduler.running.items[i]->trigger == TRIGGER_SIGNAL;
    }
    return count;
}

static void end_failed(Game *game, Fiber *fiber) {
    game_tell_ending(game, fiber, ENDING_FAILED);
    game->scheduler.running.count--;
    if (fiber->trigger == TRIGGER_AUTO && fiber->visit == game_event(game, fiber->owner)->visit) {
        scheduler_drop_auto(game, fiber->owner);
    }
    fiber_end(game, fiber);

    // Or each of them would go on to its next listener, and run away again.
    Scheduler *scheduler = &game->scheduler;
    while (scheduler->ends_signals && count_running_signals(game) > 0) {
        fiber_end(game, scheduler->running.items[--scheduler->running.count]);
    }
    scheduler->ends_signals = false;
}

// Returns false if the tracer paused the frame, with the script left as it was at its fault.
static bool fail(Game *game, Fiber *fiber) {
    const Vm *vm = &game->vm;
    fault_report(game, &fiber->thread, fiber->owner);
    if (vm->tracer && vm->tracer(vm->tracer_context, TRACE_FAULT, &fiber->thread)) {
        game->scheduler.is_failing = true;
        return false;
    }
    end_failed(game, fiber);
    return true;
}

static uint8_t side_of_other(const Game *game, const Fiber *fiber) {
    const Actor *other = world_actor(&game->world, fiber->other);
    const Actor *own = world_actor(&game->world, fiber->owner);
    Point offset = other ? actors_offset(&game->world, own, other) : (Point){0, 0};
    return (uint8_t)direction_toward(offset.x, offset.y);
}

static const PageScript *script_of(const Game *game, ActorId owner, int32_t function) {
    return blueprint_find_script(game_event(game, owner)->blueprint, function, &(int32_t){0});
}

static void fail_endless_signals(Game *game) {
    enum { SHOWN_SIGNALS = 8 };
    const Fibers *running = &game->scheduler.running;
    Buffer chain = {0};
    for (int32_t i = 0, shown = 0; i < running->count && shown < SHOWN_SIGNALS; i++) {
        const Fiber *fiber = running->items[i];
        if (fiber->trigger == TRIGGER_SIGNAL) {
            buffer_format(&chain, "%s (%s) -> ",
                          script_of(game, fiber->owner, fiber->function)->name,
                          event_name(game_event(game, fiber->owner)));
            shown++;
        }
    }
    vm_fail(&game->vm, "endless-signals",
            "signals set each other off past the limit of %d deep: %s...", SIGNAL_MAX_DEPTH,
            buffer_text(&chain));
    vm_cure(&game->vm, "put an `if` or a `wait` before one `emit` of that chain");
    buffer_free(&chain);
    game->scheduler.ends_signals = true;
}

// It starts a common, or the script of a signal's listener. The starter stays among the running,
// and goes on when the new script waits or ends. Returns as fail() does.
static bool start(Game *game, Fiber *starter) {
    Vm *vm = &game->vm;
    const Content *content = game->content;
    int32_t number = (int32_t)vm->start[0].integer - 1;
    const Function *function = &vm->program->functions.items[number];
    Trigger trigger = number < content->commons.count ? TRIGGER_STARTED : TRIGGER_SIGNAL;
    const Value *arguments = vm->start + 1;
    bool is_sent = vm->start_on != START_ON_SAME_EVENT;

    Fiber *fiber = NULL;
    if (vm->calls_left - starter->thread.depth <= 0) {
        vm_fail(vm, "calls-too-deep", "calls passed the limit of 1,000 deep, counting `start`");
    } else if (--vm->work_left < 0) {
        vm_fail_work(vm);
    } else if (trigger == TRIGGER_SIGNAL && count_running_signals(game) == SIGNAL_MAX_DEPTH) {
        fail_endless_signals(game);
    } else if (!is_sent) {
        fiber = fiber_new(game, starter->owner, trigger, number);
    } else if (event_use(game, vm->start_on)) {
        fiber = fiber_new(game, vm->start_on, trigger, number);
    }
    if (fiber && thread_begin(&fiber->thread, &vm->heap, function, arguments)) {
        fiber_set_other(game, fiber, is_sent ? vm->this_actor : starter->other);
        fiber->side = is_sent ? side_of_other(game, fiber) : starter->side;
        vm->calls_left -= starter->thread.depth + 1;
        ARRAY_PUSH(&game->scheduler.running, fiber);
        return true;
    }
    if (fiber) {
        vm_fail_heap(vm);
        fiber_end(game, fiber);
    }
    const Variables *parameters =
        trigger == TRIGGER_STARTED
            ? &content->commons.items[number].parameters
            : &content->signals.items[script_of(game, vm->start_on, number)->signal].parameters;
    for (int32_t i = 0; i < parameters->count; i++) {
        if (type_is_object(parameters->items[i].type)) {
            heap_release(&vm->heap, arguments[i].object);
        }
    }
    return fail(game, starter);
}

// Runs the last of the running scripts until it stops. Returns false if the tracer paused it.
IN_EVERY_TURN bool advance(Game *game, Fiber *fiber) {
    Vm *vm = &game->vm;
    Event *event = game_event(game, fiber->owner);
    vm->self = event->self;
    vm->this_actor = event->kind == EVENT_STAND_IN ? NO_ACTOR : fiber->owner;
    pages_stir(game, fiber->owner, event);

    switch (vm_run(vm, &fiber->thread)) {
    case STOP_SLEEPING:
        fiber->wake_frame = frame_after(game, vm->result.integer);
        put_to_sleep(game, fiber);
        break;
    case STOP_YIELDED:
        if (game->scratch.warning_name) {
            faults_report_warning(game, fiber);
        }
        if (fiber->wait == WAIT_FOREVER) {
            fiber->wait = WAIT_NOTHING;
            finish(game, fiber);
        } else if (!wake(game, fiber)) {
            put_to_sleep(game, fiber);
        }
        break;
    case STOP_ENDED:
        finish(game, fiber);
        break;
    case STOP_STARTING:
        fiber->subject = vm->calls_left;
        return start(game, fiber);
    case STOP_FAULT:
        return fail(game, fiber);
    case STOP_TRACED:
        return false;
    }
    return true;
}

static void stop_overworked_game(Game *game, const Fiber *fiber) {
    vm_fail(&game->vm, "too-much-work",
            "all scripts together passed the limit of 100 million loop turns and calls "
            "in one frame");
    vm_cure(&game->vm, "a `wait` is missing, or there are too many scripts for their work");
    fault_stop_game(game, game->content->program.functions.items[fiber->function].span);
}

// Goes on until the script whose turn it is, and all that it starts, have stopped.
static bool finish_running(Game *game) {
    Fibers *running = &game->scheduler.running;
    while (running->count > 0) {
        Fiber *fiber = ARRAY_LAST(running);
        if (fiber->thread.at->op == OP_START) {
            // What it started is done with the depth that it was lent.
            game->vm.calls_left = (int32_t)fiber->subject;
        }
        if (!advance(game, fiber)) {
            return false;
        }
    }
    return true;
}

IN_EVERY_TURN bool finish_turn(Game *game, const Fiber *first) {
    Scheduler *scheduler = &game->scheduler;
    if (scheduler->running.count > 0 && !finish_running(game)) {
        return false;
    }
    scheduler->frame_work += SCRIPT_MAX_WORK - int_max(game->vm.work_left, 0);
    if (scheduler->frame_work >= FRAME_MAX_WORK) {
        stop_overworked_game(game, first);
    }
    return true;
}

IN_EVERY_TURN bool take_turn(Game *game, Fiber *fiber) {
    if (!fiber->thread.at && !fiber_begin(game, fiber)) {
        fault_stop_game(game, game->content->program.functions.items[fiber->function].span);
        return true;
    }
    game->vm.work_left = SCRIPT_MAX_WORK;
    game->vm.calls_left = CALL_MAX_DEPTH;
    ARRAY_PUSH(&game->scheduler.running, fiber);
    return advance(game, fiber) && finish_turn(game, fiber);
}

void scheduler_run_now(Game *game, Fiber *fiber) {
    Scheduler *scheduler = &game->scheduler;
    Vm *vm = &game->vm;

    // A debugger may have paused a frame in the middle of another script's turn.
    Fibers paused = scheduler->running;
    int64_t frame_work = scheduler->frame_work;
    int64_t work_left = vm->work_left;
    int32_t calls_left = vm->calls_left;
    Tracer *tracer = vm->tracer;
    scheduler->running = (Fibers){0};
    scheduler->frame_work = 0;
    vm->tracer = NULL;

    take_turn(game, fiber);

    ARRAY_FREE(&scheduler->running);
    scheduler->running = paused;
    scheduler->frame_work = frame_work;
    vm->work_left = work_left;
    vm->calls_left = calls_left;
    vm->tracer = tracer;
}

static Fiber *launch_for_foreground(Game *game, ActorId event, Trigger trigger) {
    const PageScripts *scripts = event_scripts(game_event(game, event));
    return fiber_launch(game, event, page_scripts_find(scripts, trigger, ""), game->frame);
}

Fiber *scheduler_queue(Game *game, ActorId event, Trigger trigger) {
    Fibers *queue = &game->scheduler.foreground_queue;

    // An event that no script holds cannot be in the queue, which spares a crowd the search.
    for (int32_t i = 0; game_event(game, event)->holders > 0 && i < queue->count; i++) {
        if (queue->items[i]->owner == event && queue->items[i]->trigger == trigger) {
            return NULL;
        }
    }
    Fiber *fiber = launch_for_foreground(game, event, trigger);
    if (fiber) {
        fiber_set_other(game, fiber, PLAYER_ID);
        fiber->wait = WAIT_FOREGROUND;
        ARRAY_PUSH(queue, fiber);
    }
    return fiber;
}

void scheduler_drop_auto(Game *game, ActorId event) {
    ActorIds *autos = &game->scheduler.autos;
    for (int32_t i = 0; i < autos->count; i++) {
        if (autos->items[i] == event) {
            autos->items[i] = autos->items[--autos->count];
            return;
        }
    }
}

static void bring_to_foreground(Game *game, Fiber *fiber) {
    fiber->wait = WAIT_NOTHING;
    fiber->wake_frame = game->frame;
    fiber->foreground_depth = 1;
    game->scheduler.foreground = fiber;
}

// Those that join the queue meanwhile share this many turns in a frame, so that two scripts which
// keep asking for the foreground cannot hand it to each other for ever.
enum { LATECOMER_TURNS = 1000 };

static void promote_from_queue(Game *game) {
    Scheduler *scheduler = &game->scheduler;
    while (!scheduler->foreground && scheduler->foreground_queue.count > 0 &&
           scheduler->foreground_turns_left-- > 0) {
        Fiber *fiber = scheduler->foreground_queue.items[0];
        if (fiber_is_stale(game, fiber)) {
            end_stale(game, fiber);
        } else {
            ARRAY_REMOVE(&scheduler->foreground_queue, 0);
            bring_to_foreground(game, fiber);
        }
    }
}

// Events come in event order, and then commons in definition order.
static void promote_first_auto(Game *game) {
    ActorId first = NO_ACTOR;
    uint64_t first_order = UINT64_MAX;
    for (int32_t i = 0; i < game->scheduler.autos.count; i++) {
        ActorId id = game->scheduler.autos.items[i];
        uint64_t order =
            (uint64_t)world_actor(&game->world, id)->order; // Stand-ins wrap to the end.
        if (order < first_order) {
            first = id;
            first_order = order;
        }
    }
    Fiber *fiber = first ? launch_for_foreground(game, first, TRIGGER_AUTO) : NULL;
    if (fiber) {
        bring_to_foreground(game, fiber);
    }
}

static bool run_foreground(Game *game) {
    Scheduler *scheduler = &game->scheduler;
    while (!game->has_ended) {
        promote_from_queue(game);
        if (!scheduler->foreground && !scheduler->foreground_ran) {
            promote_first_auto(game);
        }
        Fiber *fiber = scheduler->foreground;
        scheduler->foreground_ran = true;
        if (!fiber || !wake(game, fiber)) {
            break;
        }
        if (!take_turn(game, fiber)) {
            return false;
        }
    }
    return true;
}

// Every `on_leave` of a frame begins before its first `on_hit`, whatever the order of their events,
// so that a step from one area into the next reads as out and then in.
static Fiber *next_in_turn(Game *game) {
    Scheduler *scheduler = &game->scheduler;
    const Fibers *all = &scheduler->all;
    Fiber *fiber = all->items[scheduler->next_turn];
    if (fiber->trigger == TRIGGER_HIT && !fiber->thread.at) {
        scheduler->next_leaver = (int32_t)int_max(scheduler->next_leaver, scheduler->next_turn);
        while (!game_is_paused(game) && scheduler->next_leaver < all->count) {
            Fiber *later = all->items[scheduler->next_leaver++];
            if (later->trigger == TRIGGER_LEAVE && !later->thread.at) {
                return later;
            }
        }
    }
    scheduler->next_turn++;
    return fiber;
}

static bool run_background(Game *game) {
    Scheduler *scheduler = &game->scheduler;
    while (scheduler->next_turn < scheduler->all.count && !game->has_ended) {
        Fiber *fiber = next_in_turn(game);
        if (scheduler->foreground || game->stage.reading.pauses_world) {
            if (fiber == scheduler->foreground) {
                continue;
            }
            if (fiber_is_held_still(game, fiber)) {
                fiber->wake_frame++;
                continue;
            }
        }
        if (fiber->wake_frame > game->frame) {
            continue;
        }
        if (fiber_is_stale(game, fiber)) {
            end_stale(game, fiber);
        } else if (wake(game, fiber) && !take_turn(game, fiber)) {
            return false;
        }
    }
    return true;
}

static bool resume_turn(Game *game) {
    Scheduler *scheduler = &game->scheduler;
    const Fiber *first = scheduler->running.items[0];
    if (scheduler->is_failing) {
        scheduler->is_failing = false;
        end_failed(game, ARRAY_LAST(&scheduler->running));
    }
    return finish_turn(game, first);
}

bool scheduler_run(Game *game) {
    Scheduler *scheduler = &game->scheduler;
    if (scheduler->phase == PHASE_BETWEEN_FRAMES) {
        scheduler->phase = PHASE_FOREGROUND;
        scheduler->foreground_turns_left = scheduler->foreground_queue.count + LATECOMER_TURNS;
        scheduler->foreground_ran = false;
        scheduler->frame_work = 0;
    }
    if (scheduler->running.count > 0 && !resume_turn(game)) {
        return false;
    }
    if (scheduler->phase == PHASE_FOREGROUND) {
        if (!run_foreground(game)) {
            return false;
        }
        fibers_sweep(game);
        scheduler->phase = PHASE_BACKGROUND;
        scheduler->next_turn = 0;
        scheduler->next_leaver = 0;
    }
    if (!run_background(game)) {
        return false;
    }
    scheduler->phase = PHASE_BETWEEN_FRAMES;
    return true;
}
