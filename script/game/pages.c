#include "script/game/pages.h"

#include "engine/containers/memory.h"
#include "script/game/faults.h"
#include "script/game/travellers.h"

#include <string.h>

typedef struct {
    int64_t order;
    ActorId id;
    int32_t page;
} PageChange;

typedef ARRAY(PageChange) PageChanges;

static bool is_first_fault(Game *game, int32_t function) {
    Watchlist *watchlist = &game->watchlist;
    if (function >= watchlist->fault_flag_count) {
        int32_t count = game->content->program.functions.count;
        watchlist->has_faulted = memory_resize(watchlist->has_faulted, (size_t)count, sizeof(bool));
        memset(watchlist->has_faulted + watchlist->fault_flag_count, 0,
               (size_t)(count - watchlist->fault_flag_count) * sizeof(bool));
        watchlist->fault_flag_count = count;
    }
    bool is_first = !watchlist->has_faulted[function];
    watchlist->has_faulted[function] = true;
    return is_first;
}

bool game_evaluate(Game *game, int32_t function, ActorId owner, Value *result) {
    Vm *vm = &game->vm;
    const Program *program = vm->program;
    const Event *event = game_event(game, owner);

    // A script may be in the middle of a native, such as `spawn`.
    Value *script_self = vm->self;
    int64_t script_actor = vm->this_actor;
    int64_t script_work = vm->work_left;
    int32_t running_count = game->scheduler.running.count;
    vm->self = event->self;
    vm->this_actor = event->kind == EVENT_STAND_IN ? NO_ACTOR : owner;
    vm->work_left = SCRIPT_MAX_WORK;
    game->scheduler.running.count = 0;
    game->scratch.evaluated = owner;

    Thread thread;
    bool succeeded =
        vm_evaluate(vm, &program->functions.items[function], NULL, &thread) == STOP_ENDED;
    *result = succeeded ? vm->result : (Value){0};
    if (!succeeded) {
        if (is_first_fault(game, function)) {
            fault_report(game, &thread, owner);
        }
        thread_free(&thread, &vm->heap, program);
    }

    game->scheduler.frame_work += SCRIPT_MAX_WORK - vm->work_left;
    game->scheduler.running.count = running_count;
    vm->self = script_self;
    vm->this_actor = script_actor;
    vm->work_left = script_work;
    return succeeded;
}

int32_t page_choose(Game *game, ActorId id) {
    const Blueprint *blueprint = game_event(game, id)->blueprint;
    for (int32_t page = blueprint->page_count - 1; page >= 0; page--) {
        int32_t when = blueprint->pages[page].when;
        Value holds;
        if (when == NO_FUNCTION || (game_evaluate(game, when, id, &holds) && holds.integer)) {
            return page;
        }
    }
    return NO_PAGE;
}

Actor page_actor(const Game *game, const Event *event, int32_t page) {
    Actor actor = event->blueprint->pages[page].actor;
    if (event->placement && event->placement->box_px.x > 0) {
        actor.width_px = (uint16_t)event->placement->box_px.x;
        actor.height_px = (uint16_t)event->placement->box_px.y;
    }
    if (event->kind == EVENT_PLAYER && game->map != NOT_FOUND &&
        game->content->maps.items[game->map].player_movement) {
        actor.movement = game->content->maps.items[game->map].player_movement;
    }
    return actor;
}

static void take_keys(Game *game, ActorId id, const Event *event) {
    const Page *page = &event->blueprint->pages[event->page];
    if (event->kind != EVENT_STAND_IN) {
        Actor *actor = world_actor(&game->world, id);
        Actor keys = page_actor(game, event, event->page);
        actor_take_page(&game->world, actor, &keys);
        if (page->gives_facing) {
            actor->facing = keys.facing;
        }
    }
}

static void begin_page(Game *game, ActorId id, const Event *event) {
    const Page *page = &event->blueprint->pages[event->page];
    if (event->kind != EVENT_STAND_IN) {
        world_put_on_map(&game->world, world_actor(&game->world, id));
    }
    if (page_scripts_first(&page->scripts, TRIGGER_AUTO) != NO_FUNCTION) {
        ARRAY_PUSH(&game->scheduler.autos, id);
    }
    for (int32_t i = 0; i < page->scripts.count; i++) {
        const PageScript *script = &page->scripts.items[i];
        if (script->trigger == TRIGGER_PAGE_START || script->trigger == TRIGGER_PARALLEL) {
            fiber_launch(game, id, script, game->frame + 1);
        }
    }
}

void page_turn(Game *game, ActorId id, int32_t page) {
    Event *event = game_event(game, id);
    if (event->page == page) {
        return;
    }
    if (event->page != NO_PAGE && page_scripts_first(&event->blueprint->pages[event->page].scripts,
                                                     TRIGGER_AUTO) != NO_FUNCTION) {
        scheduler_drop_auto(game, id);
    }
    event->visit++;
    event->page = page;
    game->scheduler.needs_sweep |= event->holders > 0;
    if (page == NO_PAGE) {
        world_take_off_map(&game->world, world_actor(&game->world, id));
    } else {
        take_keys(game, id, event);
        begin_page(game, id, event);
    }
}

void page_resume(Game *game, ActorId id, int32_t page) {
    Event *event = game_event(game, id);
    event->visit++;
    event->page = page;
    begin_page(game, id, event);
}

void pages_watch(Game *game, ActorId id) {
    Watchlist *watchlist = &game->watchlist;
    Event *event = game_event(game, id);
    const Conditions *conditions = &event->blueprint->conditions;
    if (conditions->reads_more) {
        ARRAY_PUSH(&watchlist->restless, id);
        return;
    }
    if (conditions->read_bits != 0) {
        ARRAY_PUSH(&watchlist->settled, id);
    }
    if (conditions->any && !event->is_stirred) {
        event->is_stirred = true;
        ARRAY_PUSH(&watchlist->stirred, id);
    }
}

void pages_forget(Game *game) {
    Watchlist *watchlist = &game->watchlist;
    for (int32_t i = 0; i < watchlist->stirred.count; i++) {
        game_event(game, watchlist->stirred.items[i])->is_stirred = false;
    }
    watchlist->restless.count = 0;
    watchlist->settled.count = 0;
    watchlist->stirred.count = 0;
}

static uint64_t find_changed_globals(Game *game) {
    uint64_t changed_bits = 0;
    for (int32_t i = 0; i < game->content->watched_globals.count; i++) {
        int32_t global = game->content->watched_globals.items[i];
        if (game->watchlist.seen[i].integer != game->vm.globals[global].integer) {
            game->watchlist.seen[i] = game->vm.globals[global];
            changed_bits |= global_bit(global);
        }
    }
    return changed_bits;
}

// Returns whether the event is still worth watching.
static bool ask(Game *game, ActorId id, PageChanges *changes) {
    const Actor *actor = world_actor(&game->world, id);
    const Event *event = game_event(game, id);
    if (!actor || event->is_erased || !event_is_here(game, id)) {
        return event_is_on_its_way(game, id);
    }
    int32_t page = page_choose(game, id);
    if (page != event->page) {
        ARRAY_PUSH(changes, (PageChange){actor->order, id, page});
    }
    return true;
}

static void ask_all(Game *game, PageChanges *changes) {
    Watchlist *watchlist = &game->watchlist;
    int32_t kept = 0;
    for (int32_t i = 0; i < watchlist->restless.count; i++) {
        if (ask(game, watchlist->restless.items[i], changes)) {
            watchlist->restless.items[kept++] = watchlist->restless.items[i];
        }
    }
    watchlist->restless.count = kept;

    uint64_t changed_bits = find_changed_globals(game);
    for (int32_t i = 0; changed_bits != 0 && i < watchlist->settled.count; i++) {
        ActorId id = watchlist->settled.items[i];
        const Blueprint *blueprint = game_event(game, id)->blueprint;
        if (blueprint && (blueprint->conditions.read_bits & changed_bits) != 0) {
            ask(game, id, changes);
        }
    }

    // A `when` that reads another event's self variable stirs that one, so the list can grow.
    for (int32_t i = 0; i < watchlist->stirred.count; i++) {
        ask(game, watchlist->stirred.items[i], changes);
    }
    for (int32_t i = 0; i < watchlist->stirred.count; i++) {
        game_event(game, watchlist->stirred.items[i])->is_stirred = false;
    }
    watchlist->stirred.count = 0;
}

static int compare_changes(const void *a, const void *b) {
    int64_t first = ((const PageChange *)a)->order;
    int64_t second = ((const PageChange *)b)->order;
    return (first > second) - (first < second);
}

void pages_refresh(Game *game) {
    PageChanges changes = {0};
    ask_all(game, &changes);
    if (changes.count > 1) {
        qsort(changes.items, (size_t)changes.count, sizeof(PageChange), compare_changes);
    }
    for (int32_t i = 0; i < changes.count; i++) {
        page_turn(game, changes.items[i].id, changes.items[i].page);
    }
    ARRAY_FREE(&changes);
}
