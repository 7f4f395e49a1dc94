// An action is an edit or a console command: a change that an author makes to a game from outside.
// It is kept as it was typed, so that a replay can do it again at the same moment.
#pragma once

#include "tools/debug/change.h"
#include "tools/debug/core/tree.h"

typedef enum {
    ACTION_EDIT,       // Gives the row `key` the value of the expression `text`.
    ACTION_RESET,      // Gives the row `key`, or else its setting `text`, its declared value.
    ACTION_COMMAND,    // Runs the YAML `text` for the event `key`.
    ACTION_EXPRESSION, // Likewise an expression that calls something.
} ActionKind;

typedef struct {
    ActionKind kind;
    const char *key;
    const char *text;
    int64_t tick; // How many frames had finished when it was typed.
    int64_t step; // The playhead's `step` within the next frame.
} Action;

// Does the action, and adds its value or its error to `answer`. An edit that fails has changed
// nothing; a command or an expression may have stopped half way.
bool action_do(const Action *action, const Debuggee *debuggee, Buffer *answer);

static inline bool action_is_edit(const Action *action) {
    return action->kind == ACTION_EDIT || action->kind == ACTION_RESET;
}

static inline Cause action_cause(const Action *action) {
    return CAUSE_NAMED(action_is_edit(action) ? TR_LATER("(edit)") : TR_LATER("(console)"));
}

// Adds the command `name`, with any text at all as its value, as one line of YAML.
void command_write(const char *name, const char *value, Buffer *out);
