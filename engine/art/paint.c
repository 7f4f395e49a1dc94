#include "engine/art/paint.h"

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

bool color_is_light(Color color) {
    uint32_t luma = 299 * (color >> 24) + 587 * (color >> 16 & 0xff) + 114 * (color >> 8 & 0xff);
    return luma > 150 * 1000 && color_alpha(color) >= 0x80;
}
