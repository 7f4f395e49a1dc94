// Each part is copied whole, and then given copies of all that it points to and owns.
#include "script/game/clone.h"

#include "engine/containers/memory.h"
#include "script/vm/heap_copy.h"

#include <assert.h>

typedef struct {
    Game *clone;
    HeapCopy values;
    PointerMap fibers;
} Cloning;

static void copy_values(Cloning *cloning, const Variables *variables, Value *values) {
    for (int32_t i = 0; i < variables->count; i++) {
        if (type_is_object(variables->items[i].type)) {
            values[i].object = heap_copy_object(&cloning->values, values[i].object);
        }
    }
}

static Value *copy_variables(Cloning *cloning, const Variables *variables, const Value *values) {
    if (!values) {
        return NULL;
    }
    Value *copy = memory_copy(values, (size_t)variables->count, sizeof(Value));
    copy_values(cloning, variables, copy);
    return copy;
}

static void copy_vm(Cloning *cloning, const Vm *from) {
    Vm *vm = &cloning->clone->vm;
    *vm = (Vm){.program = from->program,
               .game = cloning->clone,
               .constants = from->constants,
               .entries = from->entries};
    vm_fit_stack(vm);
    cloning->values = heap_copy_begin(&vm->heap, &from->heap);
    vm->globals = copy_variables(cloning, &cloning->clone->content->globals, from->globals);
    ARRAY_COPY(&vm->row_constants, &from->row_constants);
    for (int32_t i = 0; i < vm->row_constants.count; i++) {
        Value *constant = &vm->row_constants.items[i];
        constant->object = heap_copy_object(&cloning->values, constant->object);
    }
}

static void copy_event(Cloning *cloning, Event *event) {
    event->self = copy_variables(cloning, &event->blueprint->self, event->self);
    for (CommonSelf **link = &event->common_selves; *link; link = &(*link)->next) {
        const Variables *self = &cloning->clone->content->commons.items[(*link)->common].self;
        *link = memory_copy(*link, 1, sizeof(CommonSelf) + (size_t)self->count * sizeof(Value));
        copy_values(cloning, self, (*link)->values);
    }
}

static void copy_events(Cloning *cloning, const Events *from) {
    Events *events = &cloning->clone->events;
    ARRAY_COPY(&events->by_slot, &from->by_slot);
    ARRAY_COPY(&events->placed, &from->placed);
    ARRAY_COPY(&events->elsewhere, &from->elsewhere);
    ARRAY_COPY(&events->stand_ins, &from->stand_ins);
    ARRAY_COPY(&events->spawned, &from->spawned);
    ARRAY_COPY(&events->gone, &from->gone);
    ARRAY_COPY(&events->fading, &from->fading);
    ARRAY_COPY(&events->travellers, &from->travellers);
    for (int32_t slot = 0; slot < events->by_slot.count; slot++) {
        if (events->by_slot.items[slot].blueprint) {
            copy_event(cloning, &events->by_slot.items[slot]);
        }
    }
}

static void copy_locals(Cloning *cloning, Fiber *fiber) {
    Game *game = cloning->clone;
    CallFrame frame = thread_innermost_call(&fiber->thread, game->vm.program);
    for (; frame.site; frame = thread_outer_call(&fiber->thread, game->vm.program, frame)) {
        for (const Local *local = frame.site->locals; local; local = local->outer) {
            Value *value = call_frame_local(frame, local);
            if (type_is_object(local->type)) {
                value->object = heap_copy_object(&cloning->values, value->object);
            } else if (local->kind == LOCAL_SELF) {
                value->address =
                    event_common_self(game, game_event(game, fiber->owner), frame.site->function);
            }
        }
    }
}

static Fiber *copy_fiber(Cloning *cloning, const Fiber *from) {
    Fiber *fiber = from ? pointer_map_find(&cloning->fibers, from) : NULL;
    if (from && !fiber) {
        fiber = memory_copy(from, 1, sizeof(Fiber));
        fiber->thread.registers =
            memory_copy(from->thread.registers, (size_t)from->thread.capacity, sizeof(Value));
        copy_locals(cloning, fiber);
        pointer_map_add(&cloning->fibers, from, fiber);
    }
    return fiber;
}

static void copy_fibers(Cloning *cloning, Fibers *fibers, const Fibers *from) {
    ARRAY_COPY(fibers, from);
    for (int32_t i = 0; i < fibers->count; i++) {
        fibers->items[i] = copy_fiber(cloning, fibers->items[i]);
    }
}

static void copy_scheduler(Cloning *cloning, const Scheduler *from) {
    Scheduler *scheduler = &cloning->clone->scheduler;
    copy_fibers(cloning, &scheduler->all, &from->all);
    copy_fibers(cloning, &scheduler->newcomers, &from->newcomers);
    copy_fibers(cloning, &scheduler->foreground_queue, &from->foreground_queue);
    copy_fibers(cloning, &scheduler->speaker_queue, &from->speaker_queue);
    scheduler->running = (Fibers){0};
    scheduler->foreground = copy_fiber(cloning, from->foreground);
    scheduler->speaker = copy_fiber(cloning, from->speaker);
    scheduler->test = copy_fiber(cloning, from->test);
    ARRAY_COPY(&scheduler->autos, &from->autos);
}

static void copy_watchlist(Watchlist *watchlist, const Watchlist *from, const Content *content) {
    ARRAY_COPY(&watchlist->restless, &from->restless);
    ARRAY_COPY(&watchlist->settled, &from->settled);
    ARRAY_COPY(&watchlist->stirred, &from->stirred);
    watchlist->seen =
        memory_copy(from->seen, (size_t)content->watched_globals.count, sizeof(Value));
    watchlist->has_faulted =
        memory_copy(from->has_faulted, (size_t)from->fault_flag_count, sizeof(bool));
}

Game *game_clone(const Game *game) {
    assert(game->scheduler.phase == PHASE_BETWEEN_FRAMES);
    Game *clone = memory_copy(game, 1, sizeof(Game));
    clone->options.storage = NULL;
    clone->output = (Output){.problems.allowed = game->output.problems.allowed};
    clone->scratch = (Scratch){0};
    game_hold_cache(clone, game->cache);
    ARRAY_COPY(&clone->always.variables, &game->always.variables);
    world_copy(&clone->world, &game->world);
    ARRAY_COPY(&clone->kept_tiles, &game->kept_tiles);
    for (int32_t i = 0; i < game->kept_tiles.count; i++) {
        clone->kept_tiles.items[i].terrain = terrain_copy(&game->kept_tiles.items[i].terrain);
    }
    stage_copy(&clone->stage, &game->stage);
    ARRAY_COPY(&clone->tweens, &game->tweens);
    slots_copy(&clone->slots, &game->slots);
    copy_watchlist(&clone->watchlist, &game->watchlist, game->content);

    Cloning cloning = {clone};
    copy_vm(&cloning, &game->vm);
    copy_events(&cloning, &game->events);
    copy_scheduler(&cloning, &game->scheduler);
    heap_copy_end(&cloning.values);
    pointer_map_free(&cloning.fibers);
    return clone;
}
