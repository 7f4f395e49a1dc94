// The running scripts, in the order of their turns: whose each is, what it waits for, and its part
// in the foreground and the message window. What can be worked out from these is not stored, so no
// snapshot can set the scheduler at odds with itself.
#include "script/game/save/parts.h"

#include "engine/containers/memory.h"
#include "script/game/faults.h"

#include <string.h>

// The longest that a script can sleep, with room to add a frame's number.
#define MOST_SLEEP_FRAMES (INT64_MAX / 2)

static const char *const wait_names[] = {
    [WAIT_NOTHING] = "nothing", [WAIT_TELEPORT] = "teleport", [WAIT_FOREGROUND] = "foreground",
    [WAIT_SPEAKER] = "speaker", [WAIT_ANSWER] = "answer",     [WAIT_ROUTE] = "route",
    [WAIT_FOREVER] = NULL,
};

// What is stored of a fiber, besides its actors and its calls.
typedef struct {
    uint8_t trigger;
    uint8_t wait;
    uint8_t side;
    uint8_t outlasts;
    int64_t sleep_frames;
    int64_t answer;
    int32_t place_in_queue;
    bool has_left_page;
    bool is_foreground;
    bool is_speaker;
} FiberRecord;

static const Field record_fields[] = {
    {FIELD("trigger", FiberRecord, trigger), FIELD_WORD, .words = trigger_names},
    {FIELD("waits_for", FiberRecord, wait), FIELD_WORD, .words = wait_names},
    {FIELD("side", FiberRecord, side), FIELD_WORD, .words = direction_names},
    {FIELD("outlasts", FiberRecord, outlasts), FIELD_WORD, .words = outlasts_names},
    {FIELD("sleep", FiberRecord, sleep_frames), FIELD_INT, 0, MOST_SLEEP_FRAMES},
    {FIELD("answer", FiberRecord, answer), FIELD_INT, INT64_MIN, INT64_MAX},
    {FIELD("place_in_queue", FiberRecord, place_in_queue), FIELD_INT, 0, SCRIPT_MAX_COUNT},
    {FIELD("left_page", FiberRecord, has_left_page), FIELD_BOOL},
    {FIELD("foreground", FiberRecord, is_foreground), FIELD_BOOL},
    {FIELD("speaker", FiberRecord, is_speaker), FIELD_BOOL},
};

static const FiberRecord usual_record = {.trigger = TRIGGER_PARALLEL};

static void transfer_record(Snapshot *snapshot, FiberRecord *record) {
    archive_fields(snapshot->archive, record_fields, COUNT_OF(record_fields), record,
                   &usual_record);
}

static bool is_queued(Wait wait) {
    return wait == WAIT_FOREGROUND || wait == WAIT_SPEAKER;
}

static bool is_part_of_state(const Game *game, const Fiber *fiber) {
    return fiber->trigger != TRIGGER_OUTSIDE && fiber->wait != WAIT_FOREVER &&
           !fiber_is_stale(game, fiber);
}

static void number_queue(Snapshot *snapshot, const Fibers *queue, MatchTable *places) {
    for (int32_t i = 0; i < queue->count; i++) {
        if (is_part_of_state(snapshot->game, queue->items[i])) {
            match_add_int(places, &snapshot->arena, queue->items[i]->serial);
        }
    }
}

// A foreground script runs to its end, so its page need not be the active one.
static void write_page_script(Snapshot *snapshot, const Event *event, const Fiber *fiber) {
    int32_t page = NO_PAGE;
    const PageScript *script = blueprint_find_script(event->blueprint, fiber->function, &page);
    page_write(snapshot, "page", event->blueprint,
               fiber->visit == event->visit ? event->page : page);
    if (script && *script->name) {
        write_text(snapshot, "name", script->name);
    }
}

static void write_fiber(Snapshot *snapshot, const Fiber *fiber, const MatchTable *places) {
    const Game *game = snapshot->game;
    const Event *event = game_event(game, fiber->owner);
    FiberRecord record = {
        .trigger = fiber->trigger,
        .wait = fiber->wait,
        .side = fiber->side,
        .outlasts = fiber->outlasts,
        .sleep_frames = int_clamp(fiber->wake_frame - game->frame, 0, MOST_SLEEP_FRAMES),
        .answer = fiber->wait == WAIT_NOTHING && fiber->thread.at ? fiber->subject : 0,
        .place_in_queue = is_queued(fiber->wait) ? match_find_int(places, fiber->serial) : 0,
        .has_left_page = fiber->visit != event->visit,
        .is_foreground = fiber == game->scheduler.foreground,
        .is_speaker = fiber == game->scheduler.speaker,
    };
    archive_enter(snapshot->archive, NULL);
    write_actor(snapshot, "event", fiber->owner);
    transfer_record(snapshot, &record);
    write_int(snapshot, "script", script_number(snapshot, fiber->function));
    if (fiber->trigger != TRIGGER_STARTED) {
        write_page_script(snapshot, event, fiber);
    }
    if (fiber->other != NO_ACTOR) {
        write_actor(snapshot, "other", fiber->other);
    }
    if (fiber->wait == WAIT_ROUTE) {
        write_actor(snapshot, "walker", fiber->subject);
    }
    if (fiber->thread.at) {
        calls_write(snapshot, &fiber->thread);
    }
    archive_leave(snapshot->archive);
}

void fibers_write(Snapshot *snapshot) {
    const Scheduler *scheduler = &snapshot->game->scheduler;
    MatchTable places = {0};
    number_queue(snapshot, &scheduler->foreground_queue, &places);
    number_queue(snapshot, &scheduler->speaker_queue, &places);

    archive_enter_list(snapshot->archive, "running", &(int32_t){0}, SCRIPT_MAX_COUNT);
    for (int32_t i = 0; i < scheduler->all.count; i++) {
        if (is_part_of_state(snapshot->game, scheduler->all.items[i])) {
            write_fiber(snapshot, scheduler->all.items[i], &places);
        }
    }
    archive_leave(snapshot->archive);
}

// A fiber that has been read, and has yet to be given its part.
typedef struct {
    Fiber *fiber;
    FiberRecord record;
} Arrival;

typedef ARRAY(Arrival) Arrivals;

static int32_t find_function(Snapshot *snapshot, ActorId owner, const FiberRecord *record,
                             const StoredScript *script) {
    Trigger trigger = record->trigger;
    if (owner == NO_ACTOR) {
        return NO_FUNCTION;
    }
    if (trigger == TRIGGER_STARTED) {
        return find_common(snapshot, script->name);
    }
    const Blueprint *blueprint = game_event(snapshot->game, owner)->blueprint;
    int32_t page = page_read(snapshot, "page", blueprint);
    int32_t function = page == NO_PAGE
                           ? NO_FUNCTION
                           : page_find_script(snapshot->content, &blueprint->pages[page], trigger,
                                              read_text(snapshot, "name"), script);

    // A script that is gone must not make a second of one that is like it.
    const Fibers *made = &snapshot->game->scheduler.newcomers;
    for (int32_t i = made->count - 1;
         trigger == TRIGGER_PARALLEL && i >= 0 && made->items[i]->owner == owner; i--) {
        if (made->items[i]->function == function && made->items[i]->trigger == trigger &&
            !record->has_left_page &&
            made->items[i]->visit == game_event(snapshot->game, owner)->visit) {
            return NO_FUNCTION;
        }
    }
    return function;
}

// Gives a new fiber its thread and its wait. Returns whether it still waits for what it did.
static bool resume(Snapshot *snapshot, Fiber *fiber, const FiberRecord *record, bool has_begun) {
    CallsReading reading = has_begun ? calls_read(snapshot, fiber) : CALLS_GO_ON;
    if (reading == CALLS_LOST) {
        fiber_end(snapshot->game, fiber);
        return false;
    }
    if (reading == CALLS_START_AGAIN) {
        fiber->wake_frame = snapshot->game->frame;
        return false;
    }
    fiber->wait = record->wait;
    fiber->wake_frame = snapshot->game->frame + record->sleep_frames;
    fiber->subject = record->wait == WAIT_ROUTE ? read_actor(snapshot, "walker") : record->answer;
    return true;
}

// Returns NULL if its event or its script is gone.
static Fiber *make_fiber(Snapshot *snapshot, const FiberRecord *record, bool has_begun) {
    Game *game = snapshot->game;
    int64_t script = read_int(snapshot, "script", 0, snapshot->scripts.count - 1, NOT_FOUND);
    if (script == NOT_FOUND || record->trigger == TRIGGER_OUTSIDE ||
        (record->trigger >= TRIGGER_SIGNAL && !has_begun)) {
        archive_mark_damaged(snapshot->archive, "a running script is not whole");
        return NULL;
    }
    const StoredScript *stored = &snapshot->scripts.items[script];
    ActorId owner = find_event(snapshot, read_text(snapshot, "event"));
    int32_t function = find_function(snapshot, owner, record, stored);
    if (function == NO_FUNCTION) {
        if (has_begun) {
            warn_of_lost_script(snapshot, stored->name, (Span){0}, LOST_WITH_SCRIPT);
        }
        return NULL;
    }
    Fiber *fiber = fiber_new(game, owner, record->trigger, function);
    if (!fiber) {
        snapshot_refuse_fault(snapshot);
        return NULL;
    }
    if (record->has_left_page) {
        fiber->visit = game_event(game, owner)->visit - 1;
    }
    fiber->side = record->side;
    fiber->outlasts = record->outlasts;
    fiber_set_other(game, fiber, read_actor(snapshot, "other"));
    return fiber;
}

static void read_fiber(Snapshot *snapshot, Arrivals *arrivals) {
    FiberRecord record = usual_record;
    transfer_record(snapshot, &record);
    bool has_begun = archive_peek(snapshot->archive, "calls") != STORED_NOTHING;
    Fiber *fiber = make_fiber(snapshot, &record, has_begun);
    bool still_waits = fiber && resume(snapshot, fiber, &record, has_begun);
    if (record.is_speaker && still_waits && !snapshot->game->scheduler.speaker) {
        snapshot->game->scheduler.speaker = fiber;
    } else if (record.is_speaker) {
        stage_dismiss(&snapshot->game->stage);
    }
    if (fiber && fiber->wait != WAIT_FOREVER) {
        ARRAY_PUSH_IN(&snapshot->arena, arrivals, (Arrival){fiber, record});
    }
}

// Counts the `foreground` blocks that it is inside, and a trigger that makes it the foreground.
static void count_foreground(const Program *program, Fiber *fiber) {
    int32_t depth = 0;
    int32_t inside_pause = NOT_FOUND; // How many blocks are within the outermost that pauses.
    CallFrame frame = thread_innermost_call(&fiber->thread, program);
    for (; frame.site; frame = thread_outer_call(&fiber->thread, program, frame)) {
        for (const Local *local = frame.site->locals; local; local = local->outer) {
            if (local->kind == LOCAL_FOREGROUND) {
                inside_pause = strcmp(local->name, "pause") == 0 ? depth : inside_pause;
                depth++;
            }
        }
    }
    fiber->foreground_depth = depth + (fiber->trigger <= TRIGGER_AUTO);
    fiber->pause_depth = inside_pause == NOT_FOUND ? 0 : fiber->foreground_depth - inside_pause;
}

static void claim_foreground(Snapshot *snapshot, Fiber *fiber) {
    Game *game = snapshot->game;
    Scheduler *scheduler = &game->scheduler;
    if (fiber->wait != WAIT_FOREGROUND) {
        count_foreground(game->vm.program, fiber);
    }
    if (fiber->foreground_depth > 0 && !scheduler->foreground) {
        scheduler->foreground = fiber;
    } else if (fiber->foreground_depth > 0) {
        warn_of_lost_script(snapshot, game->vm.program->functions.items[fiber->function].name,
                            fiber_span(game, fiber), LOST_IN_FOREGROUND);
        fiber_end(game, fiber);
    }
}

static int compare_places(const void *first, const void *second) {
    const Arrival *a = first;
    const Arrival *b = second;
    if (a->record.place_in_queue != b->record.place_in_queue) {
        return a->record.place_in_queue - b->record.place_in_queue;
    }
    return (a->fiber->serial > b->fiber->serial) - (a->fiber->serial < b->fiber->serial);
}

static void give_parts(Snapshot *snapshot, const Arrivals *arrivals) {
    Scheduler *scheduler = &snapshot->game->scheduler;
    if (arrivals->count > 1) {
        qsort(arrivals->items, (size_t)arrivals->count, sizeof(Arrival), compare_places);
    }
    for (int32_t i = 0; i < arrivals->count; i++) {
        Fiber *fiber = arrivals->items[i].fiber;
        if (!arrivals->items[i].record.is_foreground) {
            claim_foreground(snapshot, fiber);
        }
        if (fiber->wait == WAIT_FOREGROUND) {
            ARRAY_PUSH(&scheduler->foreground_queue, fiber);
        } else if (fiber->wait == WAIT_SPEAKER) {
            ARRAY_PUSH(&scheduler->speaker_queue, fiber);
        }
    }
}

void fibers_read(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    Arrivals arrivals = {0};
    int32_t count;
    if (archive_enter_list(archive, "running", &count, SCRIPT_MAX_COUNT)) {
        while (snapshot_is_whole(snapshot) && archive_enter(archive, NULL)) {
            read_fiber(snapshot, &arrivals);
            archive_leave(archive);
        }
        archive_leave(archive);
    }

    // The script that had the foreground has the first claim to it.
    for (int32_t i = 0; i < arrivals.count; i++) {
        if (arrivals.items[i].record.is_foreground) {
            claim_foreground(snapshot, arrivals.items[i].fiber);
        }
    }
    give_parts(snapshot, &arrivals);
    snapshot->game->scheduler.needs_sweep = true;
    fibers_sweep(snapshot->game);
}
