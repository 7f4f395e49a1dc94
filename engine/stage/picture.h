// Pictures: named things on the screen or the map that scripts show, change and hide.
#pragma once

#include "engine/art/cel.h"
#include "engine/art/particles.h"
#include "engine/containers/array.h"
#include "engine/containers/name_table.h"
#include "engine/math/geometry.h"
#include "engine/stage/tween.h"

typedef struct Stage Stage;

enum {
    PICTURE_MAX_COUNT = 10000,
    PICTURE_MAX_NAME_BYTES = 256,
    PICTURE_MAX_PX = 4000000, // Of a position or a size.
    PICTURE_MAX_SCALE = 1000,
    PICTURE_LAYER_OVER_FADE = 100, // From here up a picture shows through a fade and a flash.
    MINIMAP_MAX_CELL_PX = 64,
    NOT_LIVE = -1,
    NO_CELL = -1,
    NO_OWNER = 0,
};

// Each actor has names of its own, apart from the game's.
typedef struct {
    const char *text;
    int64_t owner; // An actor, or NO_OWNER.
} PictureName;

// The caller's ids for the values that it refreshes in every frame; each may be NOT_LIVE.
typedef struct {
    int64_t text;
    int64_t bar;
    int64_t bar_max;
} LiveKeys;

// A picture shows one of these, on top of its box and its window if it has them.
typedef enum {
    SHOWS_NOTHING,
    SHOWS_TEXT,
    SHOWS_IMAGE,
    SHOWS_SPRITE,
    SHOWS_BAR,
    SHOWS_LINE,
    SHOWS_CIRCLE,
    SHOWS_PARTICLES,
    SHOWS_MINIMAP,
} Shows;

// The point of a picture that is at its position, and about which it is scaled and turned.
typedef enum {
    ANCHOR_TOP_LEFT,
    ANCHOR_TOP,
    ANCHOR_TOP_RIGHT,
    ANCHOR_LEFT,
    ANCHOR_CENTER,
    ANCHOR_RIGHT,
    ANCHOR_BOTTOM_LEFT,
    ANCHOR_BOTTOM,
    ANCHOR_BOTTOM_RIGHT,
} Anchor;

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

// What a position counts from: the screen's corner, the map's, or an actor's feet.
typedef enum { ON_SCREEN, ON_MAP, ON_ACTOR } Ground;

// As authors write them; each ends with NULL.
extern const char *const anchor_names[];
extern const char *const align_names[];

// Where an anchor is in something of this size.
Point anchor_point(Anchor anchor, Point size);

// The fields that can be tweened.
typedef enum {
    TRACK_X,
    TRACK_Y,
    TRACK_WIDTH, // 0 fits what is shown. Text is wrapped to a width, and an image stretched.
    TRACK_HEIGHT,
    TRACK_SCALE_X, // Below 0 it mirrors.
    TRACK_SCALE_Y,
    TRACK_ROTATION, // Degrees, clockwise.
    TRACK_OPACITY,  // From 0 to 1.
    TRACK_BAR,      // The bar's value.
    TRACK_LINE_X,   // A line's other end, from the picture's position.
    TRACK_LINE_Y,
    TRACK_TINT,  // The colours start here. This one multiplies all of the picture.
    TRACK_COLOR, // Of text, a bar, a line, a circle or a minimap's walls.
    TRACK_BOX,
    TRACK_GRADIENT, // What the colour of a line or a circle, or else of the box, shades into.
    TRACK_COUNT,
} Track;

// What few pictures have.
typedef struct {
    int32_t mask; // An image, stretched over the picture, which shows where that is bright.
    int32_t particles;
    int32_t thickness_px; // Of a line or a circle's rim. With 0, a line is thin and a circle full.
    bool has_gradient;
    Direction toward; // The side that has the gradient's colour.
    int32_t minimap_cell_px;
    int32_t marks; // The tag of the actors that a minimap shows, or NOT_FOUND.
} PictureFigure;

static const PictureFigure plain_figure = {NO_IMAGE, NO_PARTICLES, .minimap_cell_px = 1,
                                           .marks = NOT_FOUND};

typedef struct {
    char *name;
    int64_t owner;
    int64_t serial; // Of two pictures in one layer, the newer is on top.
    int32_t layer;  // Below 0 it is behind the map.
    Shows shows;
    char *text; // With markup; or NULL.
    LiveKeys live;
    int32_t image;
    int32_t sprite;
    int32_t animation;
    int64_t animation_start;
    int32_t cell;
    Point grid;        // Columns and rows of an image's cells; 0, 0 if it is shown whole.
    int32_t corner_px; // Above 0, the image or sprite is stretched as a nine-slice.
    Direction facing;
    double bar_max;
    int32_t window;
    int32_t font;         // If NOT_FOUND, that of the window's skin, or else the default.
    int32_t text_size_px; // If 0, that of the font, or of the skin that gives the font.
    bool colored;         // Until TRACK_COLOR is given, text has the colours of the window's skin.
    Color outline;        // Of text, or of a box or bar.
    Anchor anchor;
    Align align;
    Blend blend;
    Ground on;
    int64_t actor;
    int64_t gone_frame; // When it will have faded away; 0 unless it is being hidden.
    PictureFigure figure;
    Tween tracks[TRACK_COUNT];
} Picture;

typedef struct {
    ARRAY(Picture *) by_name; // By owner, and then in byte order.
    int64_t next_serial;
    int64_t next_gone_frame; // No picture goes before this; 0 if none is going.
} Pictures;

// The bits of PictureChange's `given`: one for each track, and then one for each of these.
typedef enum {
    GIVEN_TEXT = TRACK_COUNT, // With `live.text`.
    GIVEN_IMAGE,
    GIVEN_SPRITE,
    GIVEN_ANIMATION, // Starts it, unless it is looping already.
    GIVEN_CELL,
    GIVEN_FACING,
    GIVEN_BAR_MAX,
    GIVEN_WINDOW,
    GIVEN_FONT,
    GIVEN_OUTLINE,
    GIVEN_ANCHOR,
    GIVEN_ALIGN,
    GIVEN_BLEND,
    GIVEN_LAYER,
    GIVEN_ON, // With `actor`.
    GIVEN_GRID,
    GIVEN_CORNER,
    GIVEN_TEXT_SIZE,
    GIVEN_CIRCLE, // It fills the picture's width and height.
    GIVEN_MASK,
    GIVEN_PARTICLES,
    GIVEN_THICKNESS,
    GIVEN_TOWARD,
    GIVEN_MINIMAP,
    GIVEN_MARKS,
} Given;

#define GIVES(track_or_given) (UINT64_C(1) << (track_or_given))

// A change to a picture. Only the members that `given` names are read. Numbers are clamped to their
// ranges.
typedef struct {
    uint64_t given;
    Pace pace;
    double tracks[TRACK_COUNT]; // A colour as its number.
    const char *text;
    LiveKeys live; // Each is read with the value that it is for.
    int32_t image;
    int32_t sprite;
    int32_t animation;
    int32_t cell;
    Point grid;
    int32_t corner_px;
    Direction facing;
    double bar_max;
    int32_t window; // A skin, or NO_SKIN.
    int32_t font;
    int32_t text_size_px;
    Color outline;
    Anchor anchor;
    Align align;
    Blend blend;
    int32_t layer;
    Ground on;
    int64_t actor;
    PictureFigure figure;
} PictureChange;

static inline void picture_change_track(PictureChange *change, Track track, double value) {
    change->given |= GIVES(track);
    change->tracks[track] = value;
}

// Changes the picture of that name, or makes it. A new picture starts at the values given, and
// fades in over `pace`; if it is on the screen and has no position, it goes to the point of the
// screen that its anchor names. A box or window with nothing in it and no size fills the screen.
// One that has an owner starts on that actor.
// Returns NULL, or else the limit that was passed, as an error message.
const char *stage_show(Stage *stage, PictureName name, const PictureChange *change);

// Fades a picture out and removes it; or all of that owner's whose names start with `name`. For
// scripts it is gone at once, and showing it again makes a new one.
void stage_hide(Stage *stage, PictureName name, bool as_prefix, Pace pace);
void stage_hide_all(Stage *stage, Pace pace);

// NULL if none of that name is shown.
const Picture *stage_find_picture(const Stage *stage, PictureName name);

// For refreshing live text; quick if nothing changed. Returns what stage_show() does.
const char *picture_set_text(Picture *picture, const char *text);

// A track as it is in this frame: a number in its range, that number rounded, or a colour.
double picture_real(const Stage *stage, const Picture *picture, Track track);
int32_t picture_px(const Stage *stage, const Picture *picture, Track track);
Color picture_color(const Stage *stage, const Picture *picture, Track track);

// The picture's size in this frame, before scaling.
Point picture_size_px(const Stage *stage, const Picture *picture);
