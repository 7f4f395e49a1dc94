// Arithmetic on colours, in whole numbers.
#pragma once

#include "engine/math/color.h"

static inline uint8_t color_alpha(Color color) {
    return color & 0xff;
}

// With its alpha multiplied by `part / whole`, which is at most 1.
static inline Color color_faded(Color color, int64_t part, int64_t whole) {
    return (color & 0xffffff00) | (Color)(color_alpha(color) * part / whole);
}

// Whether dark text is easier to read on it than light. One that is mostly see-through is not.
bool color_is_light(Color color);

// Each channel times the other's.
Color color_multiply(Color a, Color b);

// `part / whole` of the way from one to the other. Needs `0 <= part <= whole`.
Color color_mix(Color from, Color to, int64_t part, int64_t whole);
