#include "tools/debug/marks.h"

#include "tools/debug/parts.h"

enum { MOST_MARKS = 10000, MOST_LINES = 10 * 1000 * 1000, MOST_TEXT_BYTES = 1024 * 1024 };

static const char *const kind_names[] = {"line", "condition", "change", NULL};

static const Field breakpoint_fields[] = {
    {FIELD("kind", Breakpoint, kind), FIELD_WORD, .words = kind_names},
    {FIELD("enabled", Breakpoint, is_enabled), FIELD_BOOL},
    {FIELD("path", Breakpoint, path), FIELD_TEXT, 0, MOST_TEXT_BYTES},
    {FIELD("line", Breakpoint, line), FIELD_INT, 0, MOST_LINES},
    {FIELD("condition", Breakpoint, condition), FIELD_TEXT, 0, MOST_TEXT_BYTES},
    {FIELD("event", Breakpoint, event), FIELD_TEXT, 0, MOST_TEXT_BYTES},
};

// The hashes of its file's lines, as they were when it was written.
static void transfer_lines(Archive *archive, const Build *build, Breakpoint *breakpoint) {
    const Listing *listing = build_listing(build, breakpoint->path);
    int32_t count = listing ? listing->file->line_count : 0;
    if (!listing || !archive_enter_list(archive, "lines", &count, MOST_LINES)) {
        return;
    }
    Arena arena = {0};
    bool is_reading = archive_is_reading(archive);
    uint64_t *hashes =
        is_reading ? ARENA_NEW(&arena, uint64_t, (size_t)count) : hash_lines(listing->file, &arena);
    for (int32_t i = 0; i < count; i++) {
        archive_int(archive, NULL, (int64_t *)&hashes[i], INT64_MIN, INT64_MAX);
    }
    archive_leave(archive);
    if (is_reading) {
        breakpoint->line = moved_line(hashes, count, listing->file, breakpoint->line);
    }
    arena_free(&arena);
}

// Returns whether it is whole.
static bool transfer_breakpoint(Archive *archive, const Build *build, Breakpoint *breakpoint) {
    archive_fields(archive, breakpoint_fields, COUNT_OF(breakpoint_fields), breakpoint,
                   &(Breakpoint){0});
    if (breakpoint->kind == BREAK_AT_LINE) {
        bool has_place = breakpoint->path && breakpoint->line > 0;
        if (has_place) {
            transfer_lines(archive, build, breakpoint);
        }
        return has_place;
    }
    const char *key = breakpoint->watched ? breakpoint->watched->key : "";
    archive_text(archive, "key", &key);
    breakpoint->watched = breakpoint->watched ? breakpoint->watched : watched_new(key);
    return true;
}

static void transfer_breakpoints(Archive *archive, Debugger *debugger) {
    const Build *build = debuggee_of(debugger)->build;
    int32_t count = debugger->breakpoints.list.count;
    if (!archive_enter_list(archive, "breakpoints", &count, MOST_MARKS)) {
        return;
    }
    for (int32_t i = 0; i < count && archive_enter(archive, NULL); i++) {
        if (archive_is_reading(archive)) {
            Breakpoint read = {0};
            if (transfer_breakpoint(archive, build, &read)) {
                breakpoints_add(debugger, read);
            } else {
                breakpoint_free(&read);
            }
        } else {
            transfer_breakpoint(archive, build, &debugger->breakpoints.list.items[i]);
        }
        archive_leave(archive);
    }
    archive_leave(archive);
}

static void transfer_pins(Archive *archive, Debugger *debugger) {
    bool is_reading = archive_is_reading(archive);
    int32_t count = debugger->pins.count;
    if (!archive_enter_list(archive, "pins", &count, MOST_MARKS)) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        const char *key = is_reading ? "" : debugger->pins.items[i].watched->key;
        if (archive_text(archive, NULL, &key) && is_reading) {
            debugger_pin(debugger, key);
        }
    }
    archive_leave(archive);
}

void debugger_transfer_marks(Archive *archive, Debugger *debugger) {
    if (archive_is_reading(archive)) {
        breakpoints_free(&debugger->breakpoints);
        pins_free(debugger);
    }
    archive_bool(archive, "stops_at_errors", &debugger->pacing.stops_at_errors);
    transfer_breakpoints(archive, debugger);
    transfer_pins(archive, debugger);
}
