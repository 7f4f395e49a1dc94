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
} TestScreen;

TestScreen *test_screen_new(int32_t width_px, int32_t height_px);
void test_screen_free(TestScreen *screen);

// Reads the sections `palettes`, `sprites`, `fonts` and `skins`. Returns the errors, one to a line,
// as "LINE: message (note)". The text lasts until the screen is next asked for one.
const char *test_screen_define(TestScreen *screen, const char *yaml);

// Adds a PNG file that shows the list.
void test_screen_add_image(TestScreen *screen, const char *path, const DrawList *list,
                           Point size_px);

// Draws the screen's own list, or first fills that with the scene.
void test_screen_paint(TestScreen *screen);
void test_screen_shoot(TestScreen *screen);

Color test_screen_pixel(const TestScreen *screen, int32_t x, int32_t y);

// Part of the last picture as rows that end in `/`: `r`, `g`, `b`, `w`, `.` for black, or else `?`.
const char *test_screen_sketch(TestScreen *screen, Rect area);

// Steps the stage once for each character: `o`k, `c`ancel, `u`p, `d`own, `l`eft, `r`ight, or `.`.
Cue test_screen_press(TestScreen *screen, const char *presses);
