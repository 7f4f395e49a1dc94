// Points, rectangles and directions. y grows downward. A variable's name gives the unit.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t x;
    int32_t y;
} Point;

typedef struct {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} Rect;

static inline bool point_equals(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

typedef enum {
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
    DIRECTION_UP,
    DIRECTION_COUNT,
} Direction;

// As authors write them, in the order of Direction; ends with NULL.
extern const char *const direction_names[];

// One unit that way.
Point direction_step(Direction direction);

static inline int64_t int_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t int_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t int_clamp(int64_t value, int64_t low, int64_t high) {
    return int_min(int_max(value, low), high);
}

// Rounds down, where C's `/` rounds toward zero. Needs `divisor > 0`.
static inline int64_t floor_divide(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}
