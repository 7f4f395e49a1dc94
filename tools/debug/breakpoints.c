#include "tools/debug/breakpoints.h"

#include "engine/text/tr.h"
#include "script/game/values.h"
#include "tools/debug/parts.h"
#include "tools/rewrite/line_diff.h"

#include <string.h>

static void mark_line(Breakpoints *breakpoints, const Build *build, int32_t position) {
    const Breakpoint *breakpoint = &breakpoints->list.items[position];
    const Listing *listing = build_listing(build, breakpoint->path);
    if (!listing || breakpoint->line > listing->file->line_count) {
        return;
    }
    Span line = source_file_line(listing->file, breakpoint->line);
    for (int32_t i = 0; i < breakpoints->at_site.count; i++) {
        Span span = build->content->program.sites.items[i].span;
        if (span.file == line.file && span.offset >= line.offset &&
            span.offset <= line.offset + line.length) {
            breakpoints->at_site.items[i] = position + 1;
        }
    }
}

// Rebuilds `at_site` and `watched_count`, which the tracer reads at every command.
static void rebuild_index(Debugger *debugger) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    const Build *build = debuggee_of(debugger)->build;
    breakpoints->at_site.count = 0;
    while (breakpoints->at_site.count < build->content->program.sites.count) {
        ARRAY_PUSH(&breakpoints->at_site, 0);
    }
    breakpoints->watched_count = 0;
    for (int32_t i = 0; i < breakpoints->list.count; i++) {
        const Breakpoint *breakpoint = &breakpoints->list.items[i];
        if (breakpoint->is_enabled && breakpoint->watched) {
            breakpoints->watched_count++;
        } else if (breakpoint->is_enabled) {
            mark_line(breakpoints, build, i);
        }
    }
}

static bool has_turned_true(Breakpoint *breakpoint, const Debuggee *debuggee) {
    WatchedValue *watched = breakpoint->watched;
    Value value;
    bool was_true = breakpoint->was_true;
    breakpoint->was_true = false;
    if (watched_read(watched, debuggee, &value, NULL)) {
        breakpoint->was_true = type_is(watched->type, TYPE_BOOL) && value.integer;
        value_release(debuggee->game, watched->type, value);
    }
    return breakpoint->was_true && !was_true;
}

static void look_anew(Breakpoint *breakpoint, const Debuggee *debuggee) {
    if (breakpoint->kind == BREAK_ON_CONDITION) {
        has_turned_true(breakpoint, debuggee);
    } else if (breakpoint->kind == BREAK_ON_CHANGE) {
        watched_reset(breakpoint->watched, debuggee);
    }
}

void breakpoints_reset(Debugger *debugger) {
    for (int32_t i = 0; i < debugger->breakpoints.list.count; i++) {
        look_anew(&debugger->breakpoints.list.items[i], debuggee_of(debugger));
    }
}

static void describe_hit(Debugger *debugger, const Breakpoint *breakpoint, Cause cause) {
    Buffer *text = &debugger->pacing.text;
    const WatchedValue *watched = breakpoint->watched;
    const char *before = buffer_text(&watched->seen.old_text);
    const char *after = buffer_text(&watched->seen.text);
    Buffer who = {0};
    cause_format(cause, debugger_game(debugger), &who);
    buffer_truncate(text, 0);
    if (breakpoint->kind == BREAK_ON_CONDITION) {
        buffer_format(
            text, cause.label ? tr("`%s` has turned true %s") : tr("`%s` has turned true, by %s"),
            watched->name, buffer_text(&who));
    } else {
        buffer_format(text,
                      cause.label ? tr("`%s` changed from %s to %s %s")
                                  : tr("`%s` changed from %s to %s, by %s"),
                      watched->name, before, after, buffer_text(&who));
    }
    buffer_free(&who);
}

static bool check_watched_values(Debugger *debugger, Cause cause) {
    const Debuggee *debuggee = debuggee_of(debugger);
    bool is_hit = false;
    for (int32_t i = 0; i < debugger->breakpoints.list.count; i++) {
        Breakpoint *breakpoint = &debugger->breakpoints.list.items[i];
        if (breakpoint->is_enabled && breakpoint->watched &&
            (breakpoint->kind == BREAK_ON_CONDITION
                 ? has_turned_true(breakpoint, debuggee)
                 : watched_check(breakpoint->watched, debuggee))) {
            breakpoint->hit_count++;
            describe_hit(debugger, breakpoint, cause);
            is_hit = true;
        }
    }
    return is_hit;
}

void breakpoints_hit_line(Debugger *debugger, Breakpoint *breakpoint, const char *problem) {
    Buffer *text = &debugger->pacing.text;
    breakpoint->hit_count++;
    buffer_truncate(text, 0);
    if (problem[0] != '\0') {
        buffer_format(text, tr("`%s` fails: %s"), breakpoint->condition, problem);
    } else {
        buffer_add_text(text, tr("The marked line runs next."));
    }
    pacing_pause(debugger, PAUSE_BREAKPOINT);
}

// Returns whether it has paused. One with a condition is only noted as reached.
static bool check_line(Debugger *debugger) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    const Debuggee *debuggee = debuggee_of(debugger);
    int32_t site = debuggee->running->at->site;
    int32_t mark = site < breakpoints->at_site.count ? breakpoints->at_site.items[site] : 0;
    if (mark == 0) {
        return false;
    }
    Breakpoint *breakpoint = &breakpoints->list.items[mark - 1];
    if (breakpoint->event &&
        event_of_key(debuggee, breakpoint->event) != game_fiber(debuggee->game)->owner) {
        return false;
    }
    if (breakpoint->condition) {
        breakpoints->reached = mark;
        return false;
    }
    breakpoints_hit_line(debugger, breakpoint, "");
    return true;
}

bool breakpoints_check(Debugger *debugger, Moment moment, Cause cause) {
    if (moment == MOMENT_ACTION) {
        breakpoints_reset(debugger);
        return false;
    }
    bool is_hit = debugger->breakpoints.watched_count > 0 && check_watched_values(debugger, cause);

    // A change that the engine made must not pause in whichever script runs next.
    if (is_hit && (cause.label || moment == MOMENT_BETWEEN)) {
        debugger->pacing.reason_at_frame_end = PAUSE_BREAKPOINT;
        is_hit = false;
    }
    if (moment != MOMENT_FAULT && is_hit) {
        pacing_pause(debugger, PAUSE_BREAKPOINT);
        return true;
    }
    return moment == MOMENT_COMMAND && check_line(debugger);
}

void breakpoints_add(Debugger *debugger, Breakpoint breakpoint) {
    breakpoint.id = ++debugger->breakpoints.next_id;
    look_anew(&breakpoint, debuggee_of(debugger));
    ARRAY_PUSH(&debugger->breakpoints.list, breakpoint);
    rebuild_index(debugger);
}

static const Breakpoint *find_at_line(const Debugger *debugger, SourceLine line) {
    for (int32_t i = 0; i < debugger->breakpoints.list.count; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.list.items[i];
        if (breakpoint->path && breakpoint->line == line.line &&
            strcmp(breakpoint->path, line.path) == 0) {
            return breakpoint;
        }
    }
    return NULL;
}

static const Breakpoint *find_on_change(const Debugger *debugger, const char *key) {
    for (int32_t i = 0; i < debugger->breakpoints.list.count; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.list.items[i];
        if (breakpoint->kind == BREAK_ON_CHANGE && strcmp(breakpoint->watched->key, key) == 0) {
            return breakpoint;
        }
    }
    return NULL;
}

bool breakpoints_have_line(const Debugger *debugger, SourceLine line) {
    return find_at_line(debugger, line) != NULL;
}

bool breakpoints_have_key(const Debugger *debugger, const char *key) {
    return find_on_change(debugger, key) != NULL;
}

static bool has_command(const Listing *listing, int32_t line) {
    return listing && line >= 1 && line <= listing->file->line_count && listing->has_command[line];
}

bool debugger_toggle_line_breakpoint(Debugger *debugger, SourceLine line, Buffer *why) {
    const Listing *listing = build_listing(debuggee_of(debugger)->build, line.path);
    while (listing && line.line < listing->file->line_count && !has_command(listing, line.line) &&
           !find_at_line(debugger, line)) {
        line.line++;
    }
    const Breakpoint *found = find_at_line(debugger, line);
    if (found) {
        debugger_remove_breakpoint(debugger, found->id);
    } else if (has_command(listing, line.line)) {
        breakpoints_add(debugger, (Breakpoint){.is_enabled = true,
                                               .kind = BREAK_AT_LINE,
                                               .path = memory_copy_text(line.path),
                                               .line = line.line});
    } else {
        buffer_add_text(why, tr("there is no command on that line or after it"));
        return false;
    }
    return true;
}

bool debugger_break_when(Debugger *debugger, const char *condition, const char *event,
                         Buffer *why) {
    Buffer key = {0};
    bool is_sound =
        expression_key(debuggee_of(debugger), condition, event, TYPE(TYPE_BOOL), &key, why);
    if (is_sound) {
        breakpoints_add(debugger, (Breakpoint){.is_enabled = true,
                                               .kind = BREAK_ON_CONDITION,
                                               .watched = watched_new(key.bytes)});
    }
    buffer_free(&key);
    return is_sound;
}

bool debugger_toggle_change_breakpoint(Debugger *debugger, const char *key, Buffer *why) {
    const Breakpoint *found = find_on_change(debugger, key);
    if (found) {
        debugger_remove_breakpoint(debugger, found->id);
        return true;
    }
    WatchedValue *watched = watched_new(key);
    Value value;
    if (!watched_read(watched, debuggee_of(debugger), &value, why)) {
        watched_free(watched);
        return false;
    }
    value_release(debugger_game(debugger), watched->type, value);
    breakpoints_add(debugger,
                    (Breakpoint){.is_enabled = true, .kind = BREAK_ON_CHANGE, .watched = watched});
    return true;
}

void debugger_enable_breakpoint(Debugger *debugger, int32_t id, bool is_enabled) {
    for (int32_t i = 0; i < debugger->breakpoints.list.count; i++) {
        Breakpoint *breakpoint = &debugger->breakpoints.list.items[i];
        if (breakpoint->id == id) {
            breakpoint->is_enabled = is_enabled;
            look_anew(breakpoint, debuggee_of(debugger));
        }
    }
    rebuild_index(debugger);
}

void breakpoint_free(Breakpoint *breakpoint) {
    free(breakpoint->path);
    free(breakpoint->condition);
    free(breakpoint->event);
    watched_free(breakpoint->watched);
}

static void remove_at(Breakpoints *breakpoints, int32_t position) {
    breakpoint_free(&breakpoints->list.items[position]);
    ARRAY_REMOVE(&breakpoints->list, position);
}

void debugger_remove_breakpoint(Debugger *debugger, int32_t id) {
    for (int32_t i = 0; i < debugger->breakpoints.list.count; i++) {
        if (debugger->breakpoints.list.items[i].id == id) {
            remove_at(&debugger->breakpoints, i);
        }
    }
    rebuild_index(debugger);
}

void breakpoints_free(Breakpoints *breakpoints) {
    while (breakpoints->list.count > 0) {
        remove_at(breakpoints, 0);
    }
    ARRAY_FREE(&breakpoints->list);
    ARRAY_FREE(&breakpoints->at_site);
}

// Indentation is left out, so that a line is found again inside a new `if`.
uint64_t *hash_lines(const SourceFile *file, Arena *arena) {
    uint64_t *hashes = ARENA_NEW(arena, uint64_t, (size_t)file->line_count);
    for (int32_t i = 0; i < file->line_count; i++) {
        Span line = source_file_line(file, i + 1);
        size_t indent = strspn(file->text + line.offset, " ");
        hashes[i] = hash_bytes(HASH_START, file->text + line.offset + indent, line.length - indent);
    }
    return hashes;
}

int32_t moved_line(const uint64_t *hashes, int32_t count, const SourceFile *after, int32_t line) {
    Arena arena = {0};
    int32_t *matches = ARENA_NEW(&arena, int32_t, (size_t)count);
    line_diff(hashes, count, hash_lines(after, &arena), after->line_count, matches);
    if (line <= count && matches[line - 1] != NOT_FOUND) {
        line = matches[line - 1] + 1;
    }
    arena_free(&arena);
    return line;
}

void breakpoints_move(Debugger *debugger, const Build *former) {
    for (int32_t i = 0; i < debugger->breakpoints.list.count; i++) {
        Breakpoint *breakpoint = &debugger->breakpoints.list.items[i];
        const char *path = breakpoint->path ? breakpoint->path : "";
        const Listing *before = build_listing(former, path);
        const Listing *after = build_listing(debuggee_of(debugger)->build, path);
        if (before && after) {
            Arena arena = {0};
            breakpoint->line = moved_line(hash_lines(before->file, &arena),
                                          before->file->line_count, after->file, breakpoint->line);
            arena_free(&arena);
        }
    }
    rebuild_index(debugger);
}

static BreakpointRow row_of(Debugger *debugger, const Breakpoint *breakpoint, Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    BreakpointRow row = {breakpoint->id,
                         breakpoint->kind,
                         .source = {""},
                         .condition =
                             arena_text(arena, breakpoint->condition ? breakpoint->condition : ""),
                         .event = arena_text(arena, breakpoint->event ? breakpoint->event : ""),
                         .hit_count = breakpoint->hit_count,
                         .is_enabled = breakpoint->is_enabled};
    WatchedValue *watched = breakpoint->watched;
    Buffer problem = {0};
    Value value;
    if (watched) {
        bool is_change = breakpoint->kind == BREAK_ON_CHANGE;
        row.text =
            arena_format(arena, is_change ? tr("when %s changes") : tr_in("breakpoint", "when %s"),
                         watched->name);
        if (watched_read(watched, debuggee, &value, &problem)) {
            value_release(debuggee->game, watched->type, value);
        }
    } else {
        row.source = (SourceLine){arena_text(arena, breakpoint->path), breakpoint->line};
        row.text = arena_format(arena, "%s:%d", breakpoint->path, breakpoint->line);
        if (!has_command(build_listing(debuggee->build, breakpoint->path), breakpoint->line)) {
            buffer_add_text(&problem, tr("that line has no command now"));
        } else if (breakpoint->condition) {
            const char *wrong = condition_problem(debugger, row.source, breakpoint->condition);
            buffer_add_text(&problem, wrong ? wrong : "");
        }
    }
    row.problem = arena_take(arena, &problem);
    return row;
}

BreakpointRows debugger_breakpoints(Debugger *debugger, Arena *arena) {
    BreakpointRows rows = {0};
    for (int32_t i = 0; i < debugger->breakpoints.list.count; i++) {
        ARRAY_PUSH_IN(arena, &rows, row_of(debugger, &debugger->breakpoints.list.items[i], arena));
    }
    return rows;
}
