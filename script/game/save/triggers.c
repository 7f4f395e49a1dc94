// An active page's `auto` and `parallel` are always about to run, unless a fault has stopped them.
// So a snapshot lists only the stopped ones, and a script that an update adds to a page starts by
// itself. So does a stopped one that the update has edited: it may have been mended.
#include "script/game/save/parts.h"

static uint8_t mark_of(Trigger trigger) {
    return (uint8_t)(1 << trigger);
}

static void mark_going(Snapshot *snapshot) {
    const Game *game = snapshot->game;
    const Scheduler *scheduler = &game->scheduler;
    snapshot->trigger_marks =
        ARENA_NEW(&snapshot->arena, uint8_t, (size_t)game->events.by_slot.count);
    for (int32_t i = 0; i < scheduler->autos.count; i++) {
        snapshot->trigger_marks[actor_id_slot(scheduler->autos.items[i])] |= mark_of(TRIGGER_AUTO);
    }
    for (int32_t i = 0; i < scheduler->all.count; i++) {
        const Fiber *fiber = scheduler->all.items[i];
        if (fiber->trigger == TRIGGER_PARALLEL && fiber->wait != WAIT_FOREVER &&
            fiber->visit == game_event(game, fiber->owner)->visit) {
            snapshot->trigger_marks[actor_id_slot(fiber->owner)] |= mark_of(TRIGGER_PARALLEL);
        }
    }
}

// The active page's script for the trigger, if it has one and that is not marked; otherwise NULL.
static const Function *unmarked_script(const Snapshot *snapshot, ActorId id, Trigger trigger) {
    const Event *event = game_event(snapshot->game, id);
    if (event->page == NO_PAGE || (snapshot->trigger_marks[actor_id_slot(id)] & mark_of(trigger))) {
        return NULL;
    }
    int32_t function = event->blueprint->pages[event->page].scripts[trigger];
    return function == NO_FUNCTION ? NULL : &snapshot->content->program.functions.items[function];
}

static int64_t script_hash(const Function *function) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < function->command_count; i++) {
        hash = hash * 31 + function->command_hashes[i];
    }
    return (int64_t)hash;
}

static void write_stopped(Snapshot *snapshot, ActorId id) {
    for (Trigger trigger = TRIGGER_AUTO; trigger <= TRIGGER_PARALLEL; trigger++) {
        const Function *function = unmarked_script(snapshot, id, trigger);
        if (function) {
            archive_enter(snapshot->archive, NULL);
            write_actor(snapshot, "event", id);
            write_int(snapshot, trigger_names[trigger], script_hash(function));
            archive_leave(snapshot->archive);
        }
    }
}

void triggers_write(Snapshot *snapshot) {
    mark_going(snapshot);
    archive_enter_list(snapshot->archive, "stopped", &(int32_t){0}, INT32_MAX);
    events_visit(snapshot, write_stopped);
    archive_leave(snapshot->archive);
}

static void read_stopped(Snapshot *snapshot) {
    ActorId id = find_event(snapshot, read_text(snapshot, "event"));
    for (Trigger trigger = TRIGGER_AUTO; id != NO_ACTOR && trigger <= TRIGGER_PARALLEL; trigger++) {
        const Function *function = unmarked_script(snapshot, id, trigger);
        int64_t hash;
        if (function &&
            archive_int(snapshot->archive, trigger_names[trigger], &hash, INT64_MIN, INT64_MAX) &&
            hash == script_hash(function)) {
            snapshot->trigger_marks[actor_id_slot(id)] |= mark_of(trigger);
        }
    }
}

static void set_going(Snapshot *snapshot, ActorId id) {
    Game *game = snapshot->game;
    if (unmarked_script(snapshot, id, TRIGGER_AUTO)) {
        ARRAY_PUSH(&game->scheduler.autos, id);
    }
    if (unmarked_script(snapshot, id, TRIGGER_PARALLEL)) {
        fiber_launch(game, id, TRIGGER_PARALLEL, game->frame + 1);
    }
}

void triggers_read(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    mark_going(snapshot);
    int32_t count;
    if (archive_enter_list(archive, "stopped", &count, 2 * ACTOR_MAX_COUNT)) {
        while (archive_enter(archive, NULL)) {
            read_stopped(snapshot);
            archive_leave(archive);
        }
        archive_leave(archive);
    }
    events_visit(snapshot, set_going);
}

void game_retry_stopped_scripts(Game *game) {
    Snapshot snapshot = {.game = game, .content = game->content, .spawned = game->events.spawned};
    mark_going(&snapshot);
    events_visit(&snapshot, set_going);
    arena_free(&snapshot.arena);
}
