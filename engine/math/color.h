// Colours, as authors write them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// 0xRRGGBBAA, not premultiplied.
typedef uint32_t Color;

#define COLOR_CLEAR UINT32_C(0x00000000)
#define COLOR_BLACK UINT32_C(0x000000ff)
#define COLOR_WHITE UINT32_C(0xffffffff)

// The colours that have names, such as "red" and "clear"; ends with NULL.
extern const char *const color_names[];

// Reads "#rgb", "#rgba", "#rrggbb", "#rrggbbaa" or a name. Returns false for anything else.
bool color_parse(const char *text, Color *color);
