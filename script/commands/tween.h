// The command `tween`. The compiler starts each of its assignments, and its row then only waits.
#pragma once

#include "script/commands/builtin.h"

enum { TWEEN_ASSIGNMENTS, TWEEN_FRAMES, TWEEN_EASE, TWEEN_WAIT };

extern const Builtin *const tween_row;

// The arguments of `runtime_tween`. The sign is 0 for `=`, 1 for `+=` and -1 for `-=`.
enum { AIM_NUMERIC, AIM_ACTOR, AIM_SIGN, AIM_NUMBER, AIM_FRAMES, AIM_EASE, AIM_COUNT };

extern const Native runtime_tween;

// Gives the content a Numeric for each row that is one.
void list_numerics(Content *content);
