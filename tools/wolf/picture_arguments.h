// Where the picture command keeps each of its numbers.
#pragma once

// In showing and moving.
enum {
    PICTURE_FLAGS,
    PICTURE_NUMBER,
    PICTURE_FRAMES,
    PICTURE_COLUMNS, // Of a window, its width and height.
    PICTURE_ROWS,
    PICTURE_PATTERN,
    PICTURE_OPACITY,
    PICTURE_X,
    PICTURE_Y,
    PICTURE_ZOOM,
    PICTURE_ANGLE,
    PICTURE_VARIABLE,
    PICTURE_COLORING, // In its top byte.
    PICTURE_DELAY,
    PICTURE_LAST,
    PICTURE_RED, // Green and blue follow.
    PICTURE_ZOOM_Y = PICTURE_RED + 3,
    PICTURE_ARGUMENT_COUNT,
};

enum { ERASE_DELAY = 3, ERASE_LAST = 5, CANCEL_LAST = 2 };

// The flags hold, four bits each, the operation, the source, the blend and the anchor; and from bit
// 20, the kind of zoom.
enum { PICTURE_SHOW, PICTURE_MOVE, PICTURE_ERASE, PICTURE_CANCEL_DELAYS };
enum {
    SOURCE_FILE,
    SOURCE_FILE_IN_VARIABLE,
    SOURCE_TEXT,
    SOURCE_WINDOW,
    SOURCE_WINDOW_IN_VARIABLE
};
enum { PICTURE_BLEND_KEPT = 15 };
enum { PICTURE_TWO_ZOOMS = 3, PICTURE_ZOOM_KEPT = 4 };
enum {
    PICTURE_RELATIVE_BIT = 16,
    PICTURE_RANGE_BIT = 24,
    PICTURE_ON_MAP_BIT = 25,
    PICTURE_FREE_CORNERS_BIT = 26,
};

enum { PICTURE_COLORS_KEPT = 1, PICTURE_COLORS_GIVEN = 2 };

// In place of a number that a move leaves as it is.
enum { PICTURE_KEPT = -1000000 };
