#include "engine/math/color.h"

#include "engine/containers/name_table.h"

#include <stdlib.h>
#include <string.h>

// Games lean on these values, so a colour may be added but never changed.
#define NAMED_COLORS(COLOR)     \
    COLOR("clear", COLOR_CLEAR) \
    COLOR("black", COLOR_BLACK) \
    COLOR("white", COLOR_WHITE) \
    COLOR("gray", 0x909090ff)   \
    COLOR("grey", 0x909090ff)   \
    COLOR("red", 0xff4040ff)    \
    COLOR("orange", 0xffa030ff) \
    COLOR("yellow", 0xffe840ff) \
    COLOR("green", 0x40d050ff)  \
    COLOR("cyan", 0x50e0f0ff)   \
    COLOR("blue", 0x5080ffff)   \
    COLOR("purple", 0xb060f0ff) \
    COLOR("pink", 0xff90c0ff)   \
    COLOR("brown", 0xa06838ff)

#define NAME_OF(name, value) name,
#define VALUE_OF(name, value) value,

const char *const color_names[] = {NAMED_COLORS(NAME_OF) NULL};
static const Color color_values[] = {NAMED_COLORS(VALUE_OF)};

// 0xRGBA -> 0xRRGGBBAA.
static Color double_digits(uint32_t digits) {
    Color color = 0;
    for (int shift = 12; shift >= 0; shift -= 4) {
        color = color << 8 | ((digits >> shift) & 0xf) * 0x11;
    }
    return color;
}

static bool parse_digits(const char *digits, Color *color) {
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] != '\0') {
        return false;
    }
    uint32_t value = (uint32_t)strtoul(digits, NULL, 16);
    switch (count) {
    case 3:
        *color = double_digits(value << 4 | 0xf);
        return true;
    case 4:
        *color = double_digits(value);
        return true;
    case 6:
        *color = value << 8 | 0xff;
        return true;
    case 8:
        *color = value;
        return true;
    default:
        return false;
    }
}

bool color_parse(const char *text, Color *color) {
    if (text[0] == '#') {
        return parse_digits(text + 1, color);
    }
    int32_t index = word_find(color_names, text);
    if (index == NOT_FOUND) {
        return false;
    }
    *color = color_values[index];
    return true;
}
