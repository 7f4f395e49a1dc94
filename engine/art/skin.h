// How windows look: those of messages and choices, and those that are pictures.
#pragma once

#include "engine/art/cel.h"
#include "engine/art/font.h"

typedef struct Art Art;

// Every Art starts with the skin "default".
enum { NO_SKIN = -1, SKIN_DEFAULT = 0 };

typedef struct {
    Cel frame;         // A nine-slice; or, with NO_IMAGE, the window is drawn in the colours below.
    int32_t corner_px; // Of the nine-slice.
    Color background;
    Color border;
    Color text;
    Color outline; // Of text.
    Color shadow;  // Of text.
    Color accent;  // The speaker's name and the cursor.
    int32_t font;
    int32_t size_px; // Of the font; 0 is its own.
    Point padding_px;
    int32_t lines; // Of a page of a message.
    int32_t line_gap_px;
    int32_t letters_per_second; // At 60 frames a second; 0 shows a page at once.
} Skin;

// What FONT_DEFAULT or FONT_SMALL is until a game replaces it, fitted to its screen.
Font font_for_screen(Point screen_px, int32_t number);

Font skin_font(const Art *art, const Skin *skin);

// The look that a game has until it says otherwise, fitted to its screen.
Skin skin_default(const Art *art);

// The colour of text on a light ground, where no other is given.
#define COLOR_DARK_TEXT UINT32_C(0x242030ff)

// Gives it the default colours for a light window.
void skin_darken_ink(Skin *skin);
