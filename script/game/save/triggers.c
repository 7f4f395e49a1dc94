// An active page's `auto` and `parallel` are always about to run, unless a fault has stopped them.
// So a snapshot lists only the stopped ones, and a script that an update adds to a page starts by
// itself. So does a stopped one that the update has edited: it may have been mended.
#include "script/game/save/parts.h"

#include <assert.h>

// An event's marks have a bit for each script of its active page.
static_assert(PAGE_MAX_SCRIPTS <= 64, "marks are the bits of a uint64_t");

static void mark(Snapshot *snapshot, ActorId id, int32_t function) {
    const PageScripts *scripts = event_scripts(game_event(snapshot->game, id));
    for (int32_t i = 0; i < scripts->count; i++) {
        snapshot->trigger_marks[actor_id_slot(id)] |=
            (uint64_t)(scripts->items[i].function == function) << i;
    }
}

static void mark_going(Snapshot *snapshot) {
    const Game *game = snapshot->game;
    const Scheduler *scheduler = &game->scheduler;
    snapshot->trigger_marks =
        ARENA_NEW(&snapshot->arena, uint64_t, (size_t)game->events.by_slot.count);
    for (int32_t i = 0; i < scheduler->autos.count; i++) {
        ActorId id = scheduler->autos.items[i];
        mark(snapshot, id, page_scripts_first(event_scripts(game_event(game, id)), TRIGGER_AUTO));
    }
    for (int32_t i = 0; i < scheduler->all.count; i++) {
        const Fiber *fiber = scheduler->all.items[i];
        if (fiber->trigger == TRIGGER_PARALLEL && fiber->wait != WAIT_FOREVER &&
            fiber->visit == game_event(game, fiber->owner)->visit) {
            mark(snapshot, fiber->owner, fiber->function);
        }
    }
}

// Steps from `*index = 0` through the active page's `auto` and `parallel` scripts that are not
// marked. NULL after the last.
static const PageScript *next_unmarked(const Snapshot *snapshot, ActorId id, int32_t *index) {
    const PageScripts *scripts = event_scripts(game_event(snapshot->game, id));
    while (*index < scripts->count) {
        bool is_marked = snapshot->trigger_marks[actor_id_slot(id)] >> *index & 1;
        const PageScript *script = &scripts->items[(*index)++];
        if (!is_marked &&
            (script->trigger == TRIGGER_AUTO || script->trigger == TRIGGER_PARALLEL)) {
            return script;
        }
    }
    return NULL;
}

static int64_t script_hash(const Snapshot *snapshot, const PageScript *script) {
    const Function *function = &snapshot->content->program.functions.items[script->function];
    uint64_t hash = 0;
    for (int32_t i = 0; i < function->command_count; i++) {
        hash = hash * 31 + function->command_hashes[i];
    }
    return (int64_t)hash;
}

static void write_stopped(Snapshot *snapshot, ActorId id) {
    int32_t index = 0;
    for (const PageScript *script; (script = next_unmarked(snapshot, id, &index));) {
        archive_enter(snapshot->archive, NULL);
        write_actor(snapshot, "event", id);
        write_int(snapshot, trigger_names[script->trigger], script_hash(snapshot, script));
        archive_leave(snapshot->archive);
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
    int32_t index = 0;
    for (const PageScript *script;
         id != NO_ACTOR && (script = next_unmarked(snapshot, id, &index));) {
        int64_t hash;
        if (archive_int(snapshot->archive, trigger_names[script->trigger], &hash, INT64_MIN,
                        INT64_MAX) &&
            hash == script_hash(snapshot, script)) {
            mark(snapshot, id, script->function);
            return;
        }
    }
}

static void set_going(Snapshot *snapshot, ActorId id) {
    Game *game = snapshot->game;
    int32_t index = 0;
    for (const PageScript *script; (script = next_unmarked(snapshot, id, &index));) {
        if (script->trigger == TRIGGER_AUTO) {
            ARRAY_PUSH(&game->scheduler.autos, id);
        } else {
            fiber_launch(game, id, script, game->frame + 1);
        }
    }
}

void triggers_read(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    mark_going(snapshot);
    int32_t count;
    if (archive_enter_list(archive, "stopped", &count, PAGE_MAX_SCRIPTS * ACTOR_MAX_COUNT)) {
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
