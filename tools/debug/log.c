#include "tools/debug/log.h"

#include "engine/text/utf8.h"
#include "tools/debug/parts.h"

#include <string.h>

enum { LINE_MAX_BYTES = 1000 }; // Of what a script logs. A problem is kept whole.

static void row_free(const LogRow *row) {
    free((char *)row->text);
    free((char *)row->source.path);
}

static void make_room(Log *log) {
    if (log->rows.count - log->first == LOG_MAX_LINES) {
        row_free(&log->rows.items[log->first++]);
    }
    if (log->first == LOG_MAX_LINES) {
        log->rows.count -= log->first;
        memmove(log->rows.items, log->rows.items + log->first,
                (size_t)log->rows.count * sizeof(LogRow));
        log->first = 0;
    }
}

static void add_row(Debugger *debugger, LogKind kind, const char *text, size_t length, Span span) {
    const Debuggee *debuggee = debuggee_of(debugger);
    Buffer line = {0};
    bool is_cut = kind == LOG_LINE && length > LINE_MAX_BYTES;
    utf8_add_visible(&line, text, is_cut ? utf8_valid_length(text, LINE_MAX_BYTES) : length);
    buffer_add_text(&line, is_cut ? "..." : "");
    bool has_source = span.file && build_listing(debuggee->build, span.file->path);
    LogRow row = {
        .kind = kind,
        .frame = debuggee->game->frame,
        .tick = debugger->shown.tick + debugger->shown.is_mid_frame,
        .text = memory_copy_text(buffer_text(&line)),
        .source = {memory_copy_text(has_source ? span.file->path : ""), span_line(span)},
    };
    buffer_free(&line);
    make_room(&debugger->log);
    ARRAY_PUSH(&debugger->log.rows, row);
}

void log_add(Debugger *debugger, LogKind kind, const char *text, Span span) {
    do {
        size_t length = strcspn(text, "\n");
        add_row(debugger, kind, text, length, span);
        text += length + (text[length] == '\n');
    } while (*text);
}

static void add_problem(Debugger *debugger, const Diagnostic *problem) {
    log_add(debugger, problem->severity == SEVERITY_ERROR ? LOG_ERROR : LOG_WARNING,
            problem->message, problem->span);
    for (int32_t i = 0; i < problem->notes.count; i++) {
        log_add(debugger, LOG_NOTE, problem->notes.items[i], (Span){0});
    }
}

void debugger_log_problems(Debugger *debugger, const Diagnostics *problems) {
    for (int32_t i = 0; i < problems->list.count; i++) {
        add_problem(debugger, &problems->list.items[i]);
    }
}

void log_take_output(Debugger *debugger) {
    Log *log = &debugger->log;
    const Output *output = &debugger_game(debugger)->output;
    for (; log->notices_taken < output->notices.count; log->notices_taken++) {
        const Notice *notice = &output->notices.items[log->notices_taken];
        if (notice->kind == NOTICE_LOG) {
            log_add(debugger, LOG_LINE, notice->text, (Span){0});
        }
    }
    for (; log->problems_taken < output->problems.list.count; log->problems_taken++) {
        add_problem(debugger, &output->problems.list.items[log->problems_taken]);
    }
}

void log_clear_output(Debugger *debugger) {
    game_clear_output(debugger_game(debugger));
    debugger->log.notices_taken = 0;
    debugger->log.problems_taken = 0;
}

// Drops the rows after `tick`. They need not be last: the console can add rows while the game is
// rewound.
static void keep_until(Log *log, int64_t tick) {
    int32_t kept = log->first;
    for (int32_t i = log->first; i < log->rows.count; i++) {
        if (log->rows.items[i].tick > tick) {
            row_free(&log->rows.items[i]);
        } else {
            log->rows.items[kept++] = log->rows.items[i];
        }
    }
    log->rows.count = kept;
}

void log_forget_later(Debugger *debugger) {
    keep_until(&debugger->log, debugger->shown.tick);
}

void debugger_clear_log(Debugger *debugger) {
    keep_until(&debugger->log, -1);
    ARRAY_FREE(&debugger->log.rows);
    debugger->log.first = 0;
}

int32_t debugger_log_count(const Debugger *debugger) {
    return debugger->log.rows.count - debugger->log.first;
}

LogRows debugger_log(const Debugger *debugger, int32_t first, int32_t count, Arena *arena) {
    LogRows rows = {0};
    for (int32_t i = first; i < debugger_log_count(debugger) && i - first < count; i++) {
        LogRow row = debugger->log.rows.items[debugger->log.first + i];
        row.text = arena_text(arena, row.text);
        row.source.path = arena_text(arena, row.source.path);
        ARRAY_PUSH_IN(arena, &rows, row);
    }
    return rows;
}
