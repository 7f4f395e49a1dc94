#include "engine/art/paint.h"
#include "engine/art/cel.h"

#include <inttypes.h>
#include <stddef.h>

const char *const blend_names[] = {"normal", "add", "multiply", "subtract", NULL};

Color color_multiply(Color a, Color b) {
    Color result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        result |= ((a >> shift & 0xff) * (b >> shift & 0xff) / 0xff) << shift;
    }
    return result;
}

Color color_mix(Color from, Color to, int64_t part, int64_t whole) {
    Color result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int64_t sum = (from >> shift & 0xff) * (whole - part) + (to >> shift & 0xff) * part;
        result |= (Color)((sum + whole / 2) / whole) << shift;
    }
    return result;
}

Color color_glide(Color from, Color to, int64_t part, int64_t whole) {
    if (color_alpha(from) == 0) {
        from = color_faded(to, 0, 1);
    } else if (color_alpha(to) == 0) {
        to = color_faded(from, 0, 1);
    }
    return color_mix(from, to, part, whole);
}

uint8_t color_brightness(Color color) {
    return (299 * (color >> 24) + 587 * (color >> 16 & 0xff) + 114 * (color >> 8 & 0xff)) / 1000;
}

bool color_is_light(Color color) {
    return color_brightness(color) > 150 && color_alpha(color) >= 0x80;
}

void color_format(Color color, Buffer *out) {
    if (color_alpha(color) == 0xff) {
        buffer_format(out, "#%06" PRIx32, color >> 8);
    } else {
        buffer_format(out, "#%08" PRIx32, color);
    }
}
