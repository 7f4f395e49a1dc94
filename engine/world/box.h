// The world's units and limits, and boxes. Lengths are in subpixels unless a name says otherwise.
#pragma once

#include "engine/math/geometry.h"

#include <stdbool.h>

enum {
    SUBPIXEL_BITS = 8,
    SUBPIXELS = 1 << SUBPIXEL_BITS, // In a pixel.
    POSITION_MAX_PX = 4000000,
    SPEED_MAX_PX = 4096,
    BOX_MAX_PX = 32768,
    POSITION_MAX = POSITION_MAX_PX * SUBPIXELS,
    SPEED_MAX = SPEED_MAX_PX * SUBPIXELS,
};

typedef enum { AXIS_X, AXIS_Y } Axis;

// From `left` and `top` up to, not including, `right` and `bottom`.
typedef struct {
    int64_t left;
    int64_t top;
    int64_t right;
    int64_t bottom;
} Box;

static inline bool point_is_zero(Point point) {
    return point.x == 0 && point.y == 0;
}

// The point `x`, `y`, with each coordinate clamped to within `limit` of 0.
static inline Point point_within(int64_t x, int64_t y, int32_t limit) {
    return (Point){(int32_t)int_clamp(x, -limit, limit), (int32_t)int_clamp(y, -limit, limit)};
}

static inline int32_t sign_of(int64_t value) {
    return (value > 0) - (value < 0);
}

// `value`, moved by at most `step` toward `goal`.
static inline int32_t approach(int32_t value, int32_t goal, int32_t step) {
    return (int32_t)int_clamp(goal, (int64_t)value - step, (int64_t)value + step);
}

_Static_assert(INT64_C(-1) >> 1 == -1, "shifting a negative number must round it down");

// Rounds down.
static inline int64_t to_pixels(int64_t subpixels) {
    return subpixels >> SUBPIXEL_BITS;
}

static inline int64_t to_subpixels(int64_t pixels) {
    return pixels * SUBPIXELS;
}

// Converts pixels a frame to the nearest subpixel, clamped to SPEED_MAX.
int32_t speed_from_real(double pixels);

static inline double speed_to_real(int64_t subpixels) {
    return (double)subpixels / SUBPIXELS;
}

// What each axis gets of `speed` along a diagonal.
int32_t speed_on_diagonal(int32_t speed);

// A velocity of `speed` that points along an offset; zero if the offset is.
Point velocity_along(int64_t dx, int64_t dy, int32_t speed);

static inline bool box_equals(Box a, Box b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline bool box_overlaps(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline Box box_moved(Box box, int64_t dx, int64_t dy) {
    return (Box){box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
}

static inline Box box_grown(Box box, int64_t dx, int64_t dy) {
    return (Box){box.left - dx, box.top - dy, box.right + dx, box.bottom + dy};
}

// From the centre of `a` to that of `b`.
static inline Point box_offset(Box a, Box b) {
    return (Point){(int32_t)((b.left + b.right - a.left - a.right) / 2),
                   (int32_t)((b.top + b.bottom - a.top - a.bottom) / 2)};
}

// The smallest box that holds both.
static inline Box box_hull(Box a, Box b) {
    return (Box){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                 int_max(a.bottom, b.bottom)};
}

// The part that is in both. It may be empty.
static inline Box box_common(Box a, Box b) {
    return (Box){int_max(a.left, b.left), int_max(a.top, b.top), int_min(a.right, b.right),
                 int_min(a.bottom, b.bottom)};
}

static inline Axis direction_axis(Direction direction) {
    return direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT ? AXIS_X : AXIS_Y;
}

static inline int64_t box_length(Box box, Axis axis) {
    return axis == AXIS_X ? box.right - box.left : box.bottom - box.top;
}

// 1 for right and down, -1 for left and up.
static inline int32_t direction_sign(Direction direction) {
    return direction == DIRECTION_RIGHT || direction == DIRECTION_DOWN ? 1 : -1;
}

static inline Direction direction_opposite(Direction direction) {
    return (Direction)(DIRECTION_UP - direction);
}

// The direction that a signed distance along `axis` points in.
static inline Direction direction_along(Axis axis, int64_t distance) {
    if (axis == AXIS_X) {
        return distance < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    }
    return distance < 0 ? DIRECTION_UP : DIRECTION_DOWN;
}

// The direction of the longer axis of an offset; sideways if they are equal.
Direction direction_toward(int64_t dx, int64_t dy);

static inline Box box_pushed(Box box, Direction direction, int64_t distance) {
    int64_t signed_distance = distance * direction_sign(direction);
    return direction_axis(direction) == AXIS_X ? box_moved(box, signed_distance, 0)
                                               : box_moved(box, 0, signed_distance);
}

// The area that `box` covers as it moves `distance` in `direction`.
static inline Box box_swept(Box box, Direction direction, int64_t distance) {
    return box_hull(box, box_pushed(box, direction, distance));
}

// How far `box` can go that way before it meets `other`; negative if its front is past that point.
static inline int64_t box_gap(Box box, Direction direction, Box other) {
    switch (direction) {
    case DIRECTION_LEFT:
        return box.left - other.right;
    case DIRECTION_RIGHT:
        return other.left - box.right;
    case DIRECTION_UP:
        return box.top - other.bottom;
    default:
        return other.top - box.bottom;
    }
}

// How far `box` must go that way to leave `other` behind.
static inline int64_t box_exit(Box box, Direction direction, Box other) {
    return -box_gap(box, direction_opposite(direction), other);
}
