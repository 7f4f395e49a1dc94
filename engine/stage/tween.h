// A number or colour on its way to another. Its value is worked out from the number of the frame,
// so a Tween is never stepped.
#pragma once

#include "engine/base/archive.h"
#include "engine/base/color.h"

typedef enum {
    EASE_LINEAR,
    EASE_IN,
    EASE_OUT,
    EASE_IN_OUT,
    EASE_BACK, // Overshoots, and comes back.
    EASE_BOUNCE,
} Ease;

// Ends with NULL.
extern const char *const ease_names[];

// With no frames, a change is made at once.
typedef struct {
    int32_t frames;
    Ease ease;
} Pace;

// A colour is held as its number.
typedef struct {
    double from;
    double to;
    int64_t start_frame;
    Pace pace;
} Tween;

Tween tween_still(double value);

// Each sets off from the value in `frame`, and arrives `pace.frames` frames later.
void tween_start(Tween *tween, double to, Pace pace, int64_t frame);
void tween_start_color(Tween *tween, Color to, Pace pace, int64_t frame);

double tween_value(const Tween *tween, int64_t frame);
Color tween_color(const Tween *tween, int64_t frame);

// In reading, both ends must be from `low` to `high`.
void tween_transfer(Archive *archive, const char *name, Tween *tween, int64_t low, int64_t high);
