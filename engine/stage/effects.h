// What happens to the whole screen.
#pragma once

#include "engine/math/geometry.h"
#include "engine/stage/tween.h"

typedef struct Stage Stage;

enum { SHAKE_MAX_PX = 256 };

typedef struct {
    Tween fade;
    Tween tint;
    Tween flash;
    Tween shake_px;
} Effects;

// Covers all but messages and the highest pictures with `color`. COLOR_CLEAR uncovers them.
void stage_fade(Stage *stage, Color color, Pace pace);

// Multiplies the map, and what is on it, by `color`. COLOR_WHITE and COLOR_CLEAR change nothing.
void stage_tint(Stage *stage, Color color, Pace pace);

// These two start at full strength, and die away.
void stage_flash(Stage *stage, Color color, int32_t frames);
void stage_shake(Stage *stage, int32_t strength_px, int32_t frames);

// How far the map is shaken from its place in this frame.
Point stage_shake_px(const Stage *stage);
