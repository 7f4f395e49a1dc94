// Effects on the whole screen: fade, tint and flash.
#pragma once

#include "engine/math/geometry.h"
#include "engine/stage/tween.h"

typedef struct Stage Stage;

typedef struct {
    Tween fade;
    Tween tint;
    Tween flash;
} Effects;

// Covers all but messages and the highest pictures with `color`. COLOR_CLEAR uncovers them.
void stage_fade(Stage *stage, Color color, Pace pace);

// Multiplies the map, and what is on it, by `color`. COLOR_WHITE and COLOR_CLEAR change nothing.
void stage_tint(Stage *stage, Color color, Pace pace);

// Covers the screen with `color`, which then fades away.
void stage_flash(Stage *stage, Color color, int32_t frames);
