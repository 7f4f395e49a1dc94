// The rows that a `choice` is compiled into, in the order in which they are called.
#pragma once

#include "script/commands/builtin.h"

extern const Builtin choice_begin_row;

// Once for each option that is shown. The compiler supplies its last parameter, `answer`.
extern const Builtin choice_option_row;

// With no options it does not wait, and the answer is -1.
extern const Builtin choice_open_row;

// The `answer` of the option that was taken.
extern const Builtin choice_answer_row;
extern const Builtin choice_cursor_row;

// The parameters of `choice_open_row`.
enum {
    OPEN_AT = 1,
    OPEN_ANCHOR,
    OPEN_WIDTH,
    OPEN_ROWS,
    OPEN_COLUMNS,
    OPEN_CURSOR,
    OPEN_REMEMBER,
    OPEN_ON_CANCEL,
    OPEN_SKIN,
    OPEN_GIVEN
};

// For every command that opens a window: waits for the player to close it, unless the stage gave an
// `error`, which becomes the VM's fault.
bool await_window(Game *game, const char *error);

#define SKIN_PARAMETER \
    { "skin", IS_NAME, "default", "The look of the window.", &skin_domain }
