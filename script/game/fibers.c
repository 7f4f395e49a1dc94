// The life of a fiber, and its place among the others. See scheduler.c for running them.
#include "script/game/fiber.h"

#include "engine/containers/memory.h"
#include "script/game/faults.h"
#include "script/game/game.h"
#include "script/game/values.h"

const char *const outlasts_names[] = {"nothing", "page", "event", NULL};

static void fiber_free(Game *game, Fiber *fiber);

// A loop may `start` many scripts that end at once, and those must not count toward the limits.
static void free_short_lived(Game *game) {
    Fibers *newcomers = &game->scheduler.newcomers;
    while (newcomers->count > 0 &&
           (ARRAY_LAST(newcomers)->trigger == TRIGGER_STARTED ||
            ARRAY_LAST(newcomers)->trigger == TRIGGER_SIGNAL) &&
           ARRAY_LAST(newcomers)->wait == WAIT_FOREVER) {
        fiber_free(game, newcomers->items[--newcomers->count]);
    }
}

Fiber *fiber_new(Game *game, ActorId owner, Trigger trigger, int32_t function) {
    Scheduler *scheduler = &game->scheduler;
    free_short_lived(game);
    if (scheduler->all.count + scheduler->newcomers.count >= SCRIPT_MAX_COUNT) {
        vm_fail(&game->vm, "too-many-scripts",
                "the game would pass its limit of a million running scripts");
        return NULL;
    }
    if (!heap_claim(&game->vm.heap, sizeof(Fiber))) {
        vm_fail_heap(&game->vm);
        return NULL;
    }
    Event *event = game_event(game, owner);
    event->holders++;
    Fiber *fiber = memory_new(1, sizeof(Fiber));
    *fiber = (Fiber){
        .owner = owner,
        .serial = scheduler->next_serial++,
        .function = function,
        // An absent event has no page for a script to belong to, so it is stale from the start.
        .visit = event->page == NO_PAGE ? event->visit - 1 : event->visit,
        .trigger = (uint8_t)trigger,
    };
    ARRAY_PUSH(&scheduler->newcomers, fiber);
    return fiber;
}

Fiber *fiber_launch(Game *game, ActorId owner, const PageScript *script, int64_t wake_frame) {
    if (!script) {
        return NULL;
    }
    int32_t function = script->function;
    Fiber *fiber = fiber_new(game, owner, script->trigger, function);
    if (fiber) {
        fiber->wake_frame = wake_frame;
    } else {
        fault_stop_game(game, game->content->program.functions.items[function].span);
    }
    return fiber;
}

void fiber_set_other(Game *game, Fiber *fiber, ActorId other) {
    if (world_actor(&game->world, fiber->other)) {
        game_event(game, fiber->other)->holders--;
    }
    fiber->other = other;
    if (world_actor(&game->world, other)) {
        game_event(game, other)->holders++;
    }
}

bool fiber_begin(Game *game, Fiber *fiber) {
    const Function *function = &game->content->program.functions.items[fiber->function];
    Thread *thread = &fiber->thread;
    if (!thread_reserve(thread, &game->vm.heap, function->parameter_count)) {
        return vm_fail_heap(&game->vm);
    }
    if (function->parameter_count > 0) {
        const Common *common = &game->content->commons.items[fiber->function];
        variables_fill(game, &common->parameters, thread->registers);
    }
    return thread_begin(thread, &game->vm.heap, function, thread->registers);
}

static void leave_queue(Fibers *queue, const Fiber *fiber) {
    for (int32_t i = 0; i < queue->count; i++) {
        if (queue->items[i] == fiber) {
            ARRAY_REMOVE(queue, i);
            return;
        }
    }
}

void fiber_end_script(Game *game, Fiber *fiber) {
    Scheduler *scheduler = &game->scheduler;
    if (fiber->thread.at) {
        thread_end(&fiber->thread, &game->vm.heap, game->vm.program);
    }
    if (fiber->wait == WAIT_FOREGROUND) {
        leave_queue(&scheduler->foreground_queue, fiber);
    } else if (fiber->wait == WAIT_SPEAKER) {
        leave_queue(&scheduler->speaker_queue, fiber);
    }
    if (scheduler->foreground == fiber) {
        scheduler->foreground = NULL;
    }
    if (scheduler->speaker == fiber) {
        scheduler->speaker = NULL;
        if (stage_is_open(&game->stage)) {
            stage_dismiss(&game->stage);
        }
    }
    fiber->foreground_depth = 0;
    fiber->pause_depth = 0;
    fiber->outlasts = OUTLASTS_NOTHING;
    fiber->wait = WAIT_NOTHING;
}

void fiber_end(Game *game, Fiber *fiber) {
    fiber_end_script(game, fiber);
    fiber->wait = WAIT_FOREVER;
    game->scheduler.needs_sweep = true;
    if (game->scheduler.test == fiber) {
        game->scheduler.test = NULL;
    }
}

static void fiber_free(Game *game, Fiber *fiber) {
    fiber_end_script(game, fiber);
    fiber_set_other(game, fiber, NO_ACTOR);
    game_event(game, fiber->owner)->holders--;
    thread_free(&fiber->thread, &game->vm.heap, game->vm.program);
    heap_unclaim(&game->vm.heap, sizeof(Fiber));
    free(fiber);
}

// Among one event's scripts: `on_start`, then the rest, then `parallel`. But a common's `parallel`
// comes before what it started.
static int rank_of(const Game *game, const Fiber *fiber) {
    if (fiber->trigger == TRIGGER_PARALLEL) {
        return game_event(game, fiber->owner)->kind == EVENT_STAND_IN ? 0 : 2;
    }
    return fiber->trigger == TRIGGER_PAGE_START ? 0 : 1;
}

typedef struct {
    int64_t order;
    int rank;
    Fiber *fiber;
} Turn;

static Turn turn_of(const Game *game, Fiber *fiber) {
    return (Turn){world_actor(&game->world, fiber->owner)->order, rank_of(game, fiber), fiber};
}

static int compare_turns(const void *first, const void *second) {
    const Turn *a = first;
    const Turn *b = second;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    if (a->rank != b->rank) {
        return a->rank - b->rank;
    }
    return (a->fiber->serial > b->fiber->serial) - (a->fiber->serial < b->fiber->serial);
}

// Merges from the back, so the fibers that come before every newcomer are not touched.
static void admit_newcomers(Game *game) {
    Fibers *all = &game->scheduler.all;
    Fibers *newcomers = &game->scheduler.newcomers;
    Turn *turns = memory_new((size_t)newcomers->count, sizeof(Turn));
    for (int32_t i = 0; i < newcomers->count; i++) {
        turns[i] = turn_of(game, newcomers->items[i]);
    }
    qsort(turns, (size_t)newcomers->count, sizeof(Turn), compare_turns);

    int32_t unmoved = all->count;
    ARRAY_RESERVE(all, all->count + newcomers->count);
    all->count += newcomers->count;
    for (int32_t i = newcomers->count - 1; i >= 0; i--) {
        for (; unmoved > 0; unmoved--) {
            Turn old = turn_of(game, all->items[unmoved - 1]);
            if (compare_turns(&old, &turns[i]) < 0) {
                break;
            }
            all->items[unmoved + i] = old.fiber;
        }
        all->items[unmoved + i] = turns[i].fiber;
    }
    newcomers->count = 0;
    free(turns);
}

void fibers_sweep(Game *game) {
    Scheduler *scheduler = &game->scheduler;
    if (scheduler->newcomers.count > 0) {
        admit_newcomers(game);
    }
    if (!scheduler->needs_sweep) {
        return;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < scheduler->all.count; i++) {
        Fiber *fiber = scheduler->all.items[i];
        if (fiber->wait == WAIT_FOREVER) {
            fiber_free(game, fiber);
        } else if (fiber_is_stale(game, fiber)) {
            game_tell_ending(game, fiber, ENDING_STALE);
            fiber_free(game, fiber);
        } else {
            scheduler->all.items[kept++] = fiber;
        }
    }
    scheduler->all.count = kept;
    scheduler->needs_sweep = false;
}

static void stop_outlasting(const Fibers *fibers) {
    for (int32_t i = 0; i < fibers->count; i++) {
        if (fibers->items[i]->wait != WAIT_TELEPORT) {
            fibers->items[i]->outlasts = OUTLASTS_NOTHING;
        }
    }
}

void fibers_leave_map(Game *game) {
    stop_outlasting(&game->scheduler.all);
    stop_outlasting(&game->scheduler.newcomers);
    game->scheduler.needs_sweep = true;
}

static void free_all_but(Game *game, Fibers *fibers, const Fiber *spared) {
    for (int32_t i = 0; i < fibers->count; i++) {
        if (fibers->items[i] != spared) {
            fiber_free(game, fibers->items[i]);
        }
    }
    ARRAY_FREE(fibers);
}

void fibers_clear(Game *game) {
    Scheduler *scheduler = &game->scheduler;
    ARRAY_FREE(&scheduler->foreground_queue);
    ARRAY_FREE(&scheduler->speaker_queue);
    ARRAY_FREE(&scheduler->running);
    ARRAY_FREE(&scheduler->autos);
    free_all_but(game, &scheduler->all, scheduler->test);
    free_all_but(game, &scheduler->newcomers, scheduler->test);
    *scheduler = (Scheduler){.test = scheduler->test};
}
