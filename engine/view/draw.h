// A list of things to draw, first to last. It needs no window: engine/sdl carries it out, and tests
// read it. All positions are in pixels of the target.
#pragma once

#include "engine/art/art.h"
#include "engine/stage/picture.h"

typedef enum {
    DRAW_BOX,
    DRAW_IMAGE,
    DRAW_SHAPE,   // An image's outline, filled with one colour.
    DRAW_STENCIL, // One colour, as opaque as the image is bright.
    DRAW_GLYPH,

    // The rest paint nothing themselves. The pairs nest.
    DRAW_CLIP,            // What follows shows only inside `target`.
    DRAW_BEGIN_TRANSFORM, // What follows is moved by `transform`.
    DRAW_END_TRANSFORM,
    DRAW_BEGIN_PASS, // What follows is drawn off screen, in `target`, on a ground of `color`...
    DRAW_END_PASS,   // ...and then drawn as one image, with this `color` and `blend`.
} DrawKind;

// Scales about 0, 0, then turns about it, then moves it to `origin`.
typedef struct {
    Point origin;
    float scale_x;
    float scale_y;
    float degrees; // Clockwise.
} Transform;

// The brightness at which a stencil is clear, and that at which it is opaque. They must differ.
typedef struct {
    int16_t clear;
    int16_t opaque;
} Ramp;

static const Ramp plain_ramp = {0, UINT8_MAX};

enum { DRAW_MAX_NESTING = 4 }; // Of transforms, and of passes.

typedef struct {
    uint8_t kind;  // A DrawKind.
    uint8_t flips; // Flip bits.
    uint8_t blend; // A Blend. Only a pass can subtract or mask.
    bool is_timed; // Its `source` has been moved to a frame of its image.
    Color color;
    Rect target; // Of a glyph, only x and y count: the pen, on the baseline.
    union {
        struct {
            int32_t image;
            Rect source;
            Ramp ramp;
        };
        FontGlyph glyph;
        Transform transform;
    };
} Draw;

// A zeroed DrawList is empty.
typedef ARRAY(Draw) DrawList;

void draw_box(DrawList *list, Rect target, Color color);

// A line one pixel wide, just inside `target`.
void draw_border(DrawList *list, Rect target, Color color);

// Stretches the cel over `target`.
void draw_cel(DrawList *list, const Cel *cel, Rect target);

// Has each animated image, in the draws from `first` on, show what it does `elapsed_frames` after
// its start. One that has been timed before is left alone.
void draw_time_images(DrawList *list, int32_t first, const Art *art, int64_t elapsed_frames);

void draw_stencil(DrawList *list, const Cel *cel, Ramp ramp, Rect target);

// One that is inside a transform of unequal scales is not sheared by it.
void draw_begin_transform(DrawList *list, Transform transform);
void draw_end_transform(DrawList *list);

// A pass cannot be clipped. Both ends are given the same `area`.
void draw_begin_pass(DrawList *list, Rect area, Color ground);
void draw_end_pass(DrawList *list, Rect area, Color tint, Blend blend);

// Makes one image of the draws from `first` on, so that where they overlap they are tinted and
// blended once.
void draw_as_pass(DrawList *list, int32_t first, Color tint, Blend blend);

// Each changes the draws from `first` on. Those that are blended must hold no pass.
void draw_tinted(DrawList *list, int32_t first, Color tint);
void draw_blended(DrawList *list, int32_t first, Blend blend);

// Clips do not nest: each replaces the last.
void draw_clip(DrawList *list, Rect target);

// One line of plain text, with its top left corner `at`. Both return its width.
int32_t draw_text(DrawList *list, const Font *font, Point at, Color color, const char *text);
int32_t draw_text_width(const Font *font, const char *text);

// `pen` is on the baseline.
void draw_glyph(DrawList *list, FontGlyph glyph, Point pen, Color color);

// One character, whose font's top is `at`. Returns how far the pen moves.
int32_t draw_character(DrawList *list, const Font *font, Point at, Color color,
                       uint32_t code_point);
