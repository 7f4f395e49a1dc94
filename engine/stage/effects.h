// Effects on the whole screen: fade, tint, flash, darkness and weather.
#pragma once

#include "engine/math/geometry.h"
#include "engine/stage/tween.h"

typedef struct Stage Stage;

// The order in which a fade reaches the pixels of the screen: the darker in the image, the sooner.
typedef struct {
    int32_t image;            // With NO_IMAGE, all at once.
    int32_t softness_percent; // The part of all its greys that is changing at any time.
} FadeRule;

typedef struct {
    Tween fade;
    FadeRule rule;
    Tween tint;
    Tween flash;

    // A script's darkness and weather stand in place of the map's, until that is left.
    bool has_darkness;
    Tween darkness;
    bool has_weather;
    int32_t weather;
} Effects;

Effects effects_none(void);
void effects_transfer(Archive *archive, Effects *effects);

// Covers all but messages and the highest pictures with `color`. COLOR_CLEAR uncovers them.
void stage_fade(Stage *stage, Color color, Pace pace, FadeRule rule);

// Multiplies the map, and what is on it, by `color`. COLOR_WHITE and COLOR_CLEAR change nothing.
void stage_tint(Stage *stage, Color color, Pace pace);

// Covers the screen with `color`, which then fades away.
void stage_flash(Stage *stage, Color color, int32_t frames);

// Darkness is like a tint, but lights are added to it first.
void stage_darken(Stage *stage, Color map_darkness, Color color, Pace pace);

// The opaque colour of the darkness in this frame; COLOR_WHITE if there is none.
Color stage_darkness(const Stage *stage, Color map_darkness);
