// Font files, through FreeType. Layout takes only the numbers that stand in a file, and never what
// FreeType works out from them, which changes from one of its versions to the next.
#pragma once

#include "engine/sdl/formats.h"

// The file of `typeface_outline`. It is built in, but for the web, where a pack brings its part.
extern Bytes outline_font_file;

// A zeroed OpenTypeface is closed.
typedef struct {
    const Typeface *face;
    struct FT_LibraryRec_ *library;
    struct FT_FaceRec_ *file; // NULL if it could not be opened.
} OpenTypeface;

// The bytes must outlive the result.
OpenTypeface typeface_open(const Typeface *face, Bytes file);
void typeface_close(OpenTypeface *open);

// As `measure_font` of Decoders.
bool typeface_measure(Typeface *face, Arena *arena, Buffer *why);

// A white glyph in TEXTURE_FORMAT, to be freed; or NULL if it has no ink. `offset_px` gets its top
// left corner, from the pen on the baseline. A face with `bits` need not be open.
SDL_Surface *typeface_render(const OpenTypeface *open, FontGlyph glyph, Point *offset_px);
