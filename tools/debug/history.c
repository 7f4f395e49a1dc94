#include "tools/debug/history.h"

#include "tools/debug/parts.h"

#include <string.h>

enum { DEEPEST_SECONDS = 5 * 60 };

static void change_free(const Change *change) {
    free((char *)change->old_value);
    free((char *)change->new_value);
    free((char *)change->who);
    free((char *)change->source.path);
}

static void keep_newest(Changes *changes, int32_t count) {
    int32_t dropped = changes->count - count;
    if (dropped <= 0) {
        return;
    }
    for (int32_t i = 0; i < dropped; i++) {
        change_free(&changes->items[i]);
    }
    memmove(changes->items, changes->items + dropped, (size_t)count * sizeof(Change));
    changes->count = count;
}

bool change_log_check(void *context, const Playhead *playhead, Moment moment, Cause cause) {
    ChangeLog *change_log = context;
    const Debuggee *debuggee = &playhead->debuggee;
    (void)moment;
    if (!watched_check(change_log->watched, debuggee)) {
        return false;
    }
    const Site *site =
        cause.label ? NULL : &debuggee->game->content->program.sites.items[cause.site];
    bool is_typed = site && site->function >= debuggee->build->own_function_count;
    Span span = site && !is_typed ? site->span : (Span){0};
    Buffer who = {0};
    cause_format(is_typed ? CAUSE_NAMED(TR_LATER("(console)")) : cause, debuggee->game, &who);
    Change change = {
        .frame = debuggee->game->frame,
        .tick = playhead->tick + playhead->is_mid_frame,
        .old_value = memory_copy_text(buffer_text(&change_log->watched->seen.old_text)),
        .new_value = memory_copy_text(buffer_text(&change_log->watched->seen.text)),
        .who = who.bytes,
        .source = {memory_copy_text(span.file ? span.file->path : ""), span_line(span)},
    };
    if (change_log->changes.count >= 2 * HISTORY_MAX_CHANGES) {
        keep_newest(&change_log->changes, HISTORY_MAX_CHANGES);
    }
    ARRAY_PUSH(&change_log->changes, change);
    return false;
}

static void change_log_free(ChangeLog *change_log) {
    keep_newest(&change_log->changes, 0);
    ARRAY_FREE(&change_log->changes);
    watched_free(change_log->watched);
    change_log->watched = NULL;
}

static void stop_search(History *history) {
    if (history->is_searching) {
        playhead_free(&history->searcher);
    }
    change_log_free(&history->past);
    history->is_searching = false;
}

static void search_segment(History *history, int64_t segment) {
    if (history->live.changes.count < HISTORY_MAX_CHANGES &&
        playhead_open(&history->searcher, segment)) {
        watched_reset(history->past.watched, &history->searcher.debuggee);
    } else {
        stop_search(history);
    }
}

// Puts the segment's changes before those already found, and moves on to the segment before it.
static void finish_segment(History *history) {
    Playhead *searcher = &history->searcher;
    int64_t number = searcher->segment;
    const Segment *next = timeline_segment(searcher->timeline, number + 1);
    if (next && next->is_reload && playhead_open(searcher, number + 1)) {
        change_log_check(&history->past, searcher, MOMENT_ACTION,
                         CAUSE_NAMED(TR_LATER("(reload)")));
    }
    Changes newer = history->live.changes;
    history->live.changes = history->past.changes;
    history->past.changes = (Changes){0};
    for (int32_t i = 0; i < newer.count; i++) {
        ARRAY_PUSH(&history->live.changes, newer.items[i]);
    }
    ARRAY_FREE(&newer);
    if (timeline_segment(searcher->timeline, number)->tick > history->oldest_tick) {
        search_segment(history, number - 1);
    } else {
        stop_search(history);
    }
}

bool debugger_search_history(Debugger *debugger) {
    History *history = &debugger->history;
    Playhead *searcher = &history->searcher;
    if (history->is_searching && !timeline_segment(&debugger->timeline, searcher->segment)) {
        stop_search(history);
    }
    if (history->is_searching && playhead_replay(searcher, searcher->tick + 1)) {
        finish_segment(history);
    }
    return history->is_searching;
}

// Searches the last segment all at once, since it is still growing.
static void start_search(Debugger *debugger) {
    History *history = &debugger->history;
    Playhead *searcher = &history->searcher;
    int64_t second = debugger_game(debugger)->content->settings.frames_per_second;
    playhead_init(searcher, &debugger->timeline, debugger->options.seed);
    searcher->observer = change_log_check;
    searcher->tells_of_commands = true;
    searcher->observer_context = &history->past;
    history->past.watched = watched_new(history->live.watched->key);
    history->oldest_tick = debugger->shown.tick - DEEPEST_SECONDS * second;
    history->is_searching = true;
    search_segment(history, timeline_last_number(&debugger->timeline));
    if (history->is_searching) {
        playhead_replay(searcher, LAST_TICK);
        playhead_catch_up(searcher, &debugger->shown);
        finish_segment(history);
    }
}

void debugger_follow(Debugger *debugger, const char *key) {
    History *history = &debugger->history;
    WatchedValue *watched = key[0] == '\0' ? NULL : watched_new(key);
    stop_search(history);
    change_log_free(&history->live);
    history->live.watched = watched;
    if (watched) {
        watched_reset(watched, debuggee_of(debugger));
        start_search(debugger);
    }
}

void history_forget_later(Debugger *debugger) {
    Changes *changes = &debugger->history.live.changes;
    if (debugger->history.is_searching || changes->count >= HISTORY_MAX_CHANGES) {
        debugger_follow(debugger, debugger_followed(debugger));
        return;
    }
    while (changes->count > 0 && ARRAY_LAST(changes).tick > debugger->shown.tick) {
        change_free(&changes->items[--changes->count]);
    }
}

const char *debugger_followed(const Debugger *debugger) {
    const WatchedValue *watched = debugger->history.live.watched;
    return watched ? watched->key : "";
}

const char *debugger_followed_name(const Debugger *debugger) {
    const WatchedValue *watched = debugger->history.live.watched;
    return watched ? watched->name : "";
}

int32_t debugger_change_count(const Debugger *debugger) {
    return (int32_t)int_min(debugger->history.live.changes.count, HISTORY_MAX_CHANGES);
}

Changes debugger_changes(const Debugger *debugger, int32_t first, int32_t count, Arena *arena) {
    const Changes *kept = &debugger->history.live.changes;
    Changes changes = {0};
    for (int32_t i = first; i < debugger_change_count(debugger) && i - first < count; i++) {
        Change change = kept->items[kept->count - 1 - i];
        change.old_value = arena_text(arena, change.old_value);
        change.new_value = arena_text(arena, change.new_value);
        change.who = arena_text(arena, change.who);
        change.source.path = arena_text(arena, change.source.path);
        ARRAY_PUSH_IN(arena, &changes, change);
    }
    return changes;
}
