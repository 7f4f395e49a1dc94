// What happens to the whole screen, and what erased actors leave behind on it.
#pragma once

#include "engine/stage/tween.h"
#include "engine/world/actor.h"

typedef struct Stage Stage;

enum { SHAKE_MAX_PX = 256, AFTERIMAGE_MAX_COUNT = 4096 };

// The picture of an actor that has gone.
typedef struct {
    Actor actor; // Only what is drawn is set.
    int64_t gone_frame;
} Afterimage;

typedef struct {
    Tween fade;
    Tween tint;
    Tween flash;
    Tween shake_px;
    ARRAY(Afterimage) afterimages;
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

// Keeps the picture of an actor that is being erased, and fades it out from the game's frame
// `frame`. The actor itself can then be destroyed. Past the limit, nothing is kept.
void stage_fade_actor(Stage *stage, const Actor *actor, int64_t frames, int64_t frame);
