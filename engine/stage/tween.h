// A number or colour on its way to another. Its value is worked out from the number of the frame,
// so a Tween is never stepped.
#pragma once

#include "engine/archive/archive.h"
#include "engine/math/color.h"

#define TWEEN_MAX INT64_C(1000000000000000) // The largest magnitude of a value.
#define STAGE_MAX_FRAME (INT64_C(1) << 60)

// Clamps `value`. NaN gives `low`.
static inline double real_clamp(double value, double low, double high) {
    return value > low ? (value < high ? value : high) : low;
}

// Rounds to the nearest, and halves away from zero. The result must fit.
static inline int32_t real_round(double value) {
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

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

// How long a change takes, and its easing. With no frames, it is made at once.
typedef struct {
    int32_t frames;
    Ease ease;
} Pace;

// A colour is stored in a Tween as its number.
typedef struct {
    double from;
    double to;
    int64_t start_frame;
    Pace pace;
} Tween;

Tween tween_still(double value);

// Both start from the tween's value in `frame`, and arrive `pace.frames` frames later.
void tween_start(Tween *tween, double to, Pace pace, int64_t frame);
void tween_start_color(Tween *tween, Color to, Pace pace, int64_t frame);

double tween_value(const Tween *tween, int64_t frame);
Color tween_color(const Tween *tween, int64_t frame);

bool tween_has_arrived(const Tween *tween, int64_t frame);

// Until it has arrived: how far along it is, from 0 to about 1.
double tween_progress(const Tween *tween, int64_t frame);

// In reading, both ends must be from `low` to `high`.
void tween_transfer(Archive *archive, const char *name, Tween *tween, int64_t low, int64_t high);
