// Art and a stage made from YAML, for the tests of all that is seen.
#pragma once

#include "engine/stage/stage.h"
#include "engine/view/view.h"
#include "script/source/shape.h"

typedef struct {
    Arena arena;
    Diagnostics diag;
    Files *files;
    Art art;
    Stage stage;
    World world;
    DrawList list;
    Color *pixels; // Of the last picture taken.
    Buffer text;
} Studio;

Studio *studio_new(int32_t width_px, int32_t height_px);
void studio_free(Studio *studio);

// Reads the sections `palettes`, `sprites`, `fonts` and `skins`. Returns the errors, one to a line,
// as "LINE: message (note)". The text lasts until the studio is next asked for one.
const char *studio_define(Studio *studio, const char *yaml);

// Adds a PNG file that shows the list.
void studio_add_image(Studio *studio, const char *path, const DrawList *list, Point size_px);

// Draws the studio's own list, or first fills that with the scene.
void studio_paint(Studio *studio);
void studio_shoot(Studio *studio);

Color studio_pixel(const Studio *studio, int32_t x, int32_t y);

// Part of the last picture as rows that end in `/`: `r`, `g`, `b`, `w`, `.` for black, or else `?`.
const char *studio_sketch(Studio *studio, Rect area);

// Steps the stage once for each character: `o`k, `c`ancel, `u`p, `d`own, `l`eft, `r`ight, or `.`.
Cue studio_press(Studio *studio, const char *presses);
