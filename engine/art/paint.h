// Arithmetic on colours, in whole numbers, and their written form.
#pragma once

#include "engine/containers/buffer.h"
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

// Likewise, but a clear colour takes the other's hue, so a fade to white does not pass through
// grey.
Color color_glide(Color from, Color to, int64_t part, int64_t whole);

// As the eye sees it, whatever its alpha.
uint8_t color_brightness(Color color);

// The opaque colour that multiplies as `color` does: the clearer it is, the nearer to white.
static inline Color color_as_light(Color color) {
    return color_mix(COLOR_WHITE, color | 0xff, color_alpha(color), 0xff);
}

// Adds "#rrggbb", or "#rrggbbaa" if it is not opaque.
void color_format(Color color, Buffer *out);
