// Where the game is to pause. Breakpoints outlive rewinds and reloads; one on a line moves with it.
#pragma once

#include "tools/debug/debugger.h"

typedef enum { BREAK_AT_LINE, BREAK_ON_CONDITION, BREAK_ON_CHANGE } BreakKind;

typedef struct {
    int32_t id;
    BreakKind kind;
    const char *text;      // Such as "game.yaml:14", "when hp < 0" or "when score changes".
    const char *problem;   // Why it cannot stop the game at present, or "".
    SourceLine source;     // Of one at a line, like the next two.
    const char *condition; // Or "".
    const char *event;     // The key of the only event that it stops, or "".
    int64_t hit_count;
    bool is_enabled;
} BreakpointRow;

typedef ARRAY(BreakpointRow) BreakpointRows;

// Sets or clears the one at the first command on or after that line. Fails if there is none.
bool debugger_toggle_line_breakpoint(Debugger *debugger, SourceLine line, Buffer *why);

// Makes the one at a line pause only if `condition` is true there, with that script's locals; and
// only in the scripts of the event with the key `event`. With "", either does not count.
bool debugger_narrow_breakpoint(Debugger *debugger, int32_t id, const char *condition,
                                const char *event, Buffer *why);

// Pauses whenever `condition` turns true. `event` is the key of its `self`, or "".
bool debugger_break_when(Debugger *debugger, const char *condition, const char *event, Buffer *why);

// Sets or clears one that pauses whenever the value of the row with that key changes.
bool debugger_toggle_change_breakpoint(Debugger *debugger, const char *key, Buffer *why);

void debugger_enable_breakpoint(Debugger *debugger, int32_t id, bool is_enabled);
void debugger_remove_breakpoint(Debugger *debugger, int32_t id);

// Oldest first.
BreakpointRows debugger_breakpoints(Debugger *debugger, Arena *arena);
