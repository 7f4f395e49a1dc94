// Carries out draw lists with one of SDL's renderers, and keeps the textures that it makes.
#pragma once

#include "engine/sdl/glyphs.h"
#include "engine/view/draw.h"

// The textures that one image may need.
typedef enum { FORM_PLAIN, FORM_SHAPE, FORM_PREMULTIPLIED, FORM_COUNT } Form;

typedef struct {
    Texture forms[FORM_COUNT];
    bool tried[FORM_COUNT];
} ImageTextures;

// Start with `{renderer}`.
typedef struct {
    SDL_Renderer *renderer;
    ARRAY(ImageTextures) images;
    GlyphCache glyphs;
    SDL_Texture *easel; // Where a group is put together; as large as the target.
    Point easel_px;
} Painter;

// Clears the renderer's target, which is of `size_px`, to black and draws the list on it.
void painter_draw(Painter *painter, const DrawList *list, const Art *art, Point size_px);

// Frees all that was made. Call it before drawing another Art, and before destroying the renderer.
void painter_forget(Painter *painter);
