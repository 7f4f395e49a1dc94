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
