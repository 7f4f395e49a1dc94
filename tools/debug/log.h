// `log` lines, warnings, errors, and what was said at the console.
#pragma once

#include "tools/debug/debugger.h"

enum { LOG_MAX_LINES = 10000 }; // Older ones are dropped.

typedef enum {
    LOG_LINE,
    LOG_WARNING,
    LOG_ERROR,
    LOG_NOTE,    // A further line of the warning or error above it.
    LOG_COMMAND, // Typed at the console.
    LOG_INFO,    // The console's answer, or news such as a reload.
} LogKind;

typedef struct {
    LogKind kind;
    int64_t frame;
    int64_t tick;      // For debugger_rewind().
    const char *text;  // One line.
    SourceLine source; // May be nowhere.
} LogRow;

typedef ARRAY(LogRow) LogRows;

// Oldest first. Playing on from a rewind drops what the forgotten frames logged.
int32_t debugger_log_count(const Debugger *debugger);
LogRows debugger_log(const Debugger *debugger, int32_t first, int32_t count, Arena *arena);

// Adds errors that the host has met outside the game's frames.
void debugger_log_problems(Debugger *debugger, const Diagnostics *problems);

void debugger_clear_log(Debugger *debugger);
