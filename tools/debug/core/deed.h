// What an author does to a game from outside. A deed is kept as it was typed, so that a replay can
// do it again at the same moment.
#pragma once

#include "tools/debug/change.h"
#include "tools/debug/core/tree.h"

typedef enum {
    DEED_EDIT,       // Gives the row `key` the value of the expression `text`.
    DEED_RESET,      // Gives the row `key`, or else its setting `text`, its declared value.
    DEED_COMMAND,    // Runs the YAML `text` for the event `key`.
    DEED_EXPRESSION, // Likewise an expression that calls something.
} DeedKind;

typedef struct {
    DeedKind kind;
    const char *key;
    const char *text;
    int64_t tick; // The frames that were finished by then.
    int64_t step; // How far the next had come; see Playhead.
} Deed;

// Adds any value, or else what is wrong, to `answer`. An edit that fails has changed nothing; the
// others may have stopped half way.
bool deed_do(const Deed *deed, const Sight *sight, Buffer *answer);

static inline bool deed_is_edit(const Deed *deed) {
    return deed->kind == DEED_EDIT || deed->kind == DEED_RESET;
}

static inline Cause deed_cause(const Deed *deed) {
    return CAUSE_NAMED(deed_is_edit(deed) ? "(edit)" : "(console)");
}

// Adds the command `name`, with any text at all as its value, as one line of YAML.
void command_write(const char *name, const char *value, Buffer *out);
