// Answers to "why is nothing happening?".
#pragma once

#include "tools/debug/debugger.h"

typedef enum { VERDICT_NONE, VERDICT_TRUE, VERDICT_FALSE, VERDICT_ERROR } Verdict;

typedef struct {
    const char *text;
    int32_t depth; // A line explains the last one above it that is less deep.
    Verdict verdict;
    SourceLine source; // May be nowhere.
    int64_t script;    // The id of the script that it speaks of, or NOT_FOUND.
} Reason;

typedef ARRAY(Reason) Reasons;

// Whether the player has control and, if not, each thing that takes it away.
Reasons debugger_why_no_control(Debugger *debugger, Arena *arena);

// Which page of the event with that key is active; then each page, its `when`, and the values that
// make that true or false. Empty if there is no such event.
Reasons debugger_why_page(Debugger *debugger, const char *event, Arena *arena);

// What would set off the scripts of the event with that key, and what stands in the way just now.
// Empty if there is no such event.
Reasons debugger_why_no_touch(Debugger *debugger, const char *event, Arena *arena);

// How each script last ended since the last reload, newest first, up to WHY_MAX_ENDINGS.
enum { WHY_MAX_ENDINGS = 100 };
Reasons debugger_why_ended(Debugger *debugger, Arena *arena);

// The same for the script that is that function of the program. The text is NULL if it has not
// ended.
Reason debugger_last_ending(Debugger *debugger, int32_t function, Arena *arena);
