// A few lines of plain text across the top of the picture, in the built-in font.
#pragma once

#include "engine/view/draw.h"

// Adds to the list. Lines are wrapped, and a small screen gets the small font.
void banner_draw(DrawList *list, Point screen_px, const char *text);
