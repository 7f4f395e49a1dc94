// The look of the watch window: one palette, and the sizes that everything is spaced by.
#pragma once

#include "engine/math/color.h"

#define FILL_WINDOW UINT32_C(0x181c26ff)
#define FILL_CARD UINT32_C(0x222836ff)
#define FILL_RAISED UINT32_C(0x2f374aff)
#define FILL_HOVER UINT32_C(0x3b455cff)
#define FILL_SELECTED UINT32_C(0x2c4a6bff)
#define FILL_BAD UINT32_C(0x4d2a35ff)
#define FILL_NOTICE UINT32_C(0x4a412eff)

#define INK_PLAIN UINT32_C(0xe6eaf2ff)
#define INK_DIM UINT32_C(0xa3adc2ff)
#define INK_FAINT UINT32_C(0x828daaff)
#define INK_ACCENT UINT32_C(0x82c4ffff)
#define INK_NOTICE UINT32_C(0xf4c977ff)
#define INK_GOOD UINT32_C(0x92d9a6ff)
#define INK_BAD UINT32_C(0xff9494ff)

enum {
    GAP_PX = 8,
    ROW_PX = 20,
    CONTROL_PX = 24, // The height of a button or a field.
    INDENT_PX = 14,
    LINE_PX = 16, // Of running text.
};
