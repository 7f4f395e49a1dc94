// Draws one rectangle of a texture, or of plain colour, under a Transform.
#pragma once

#include "engine/sdl/texture.h"
#include "engine/view/draw.h"

typedef struct {
    const Texture *texture; // NULL for plain colour.
    SDL_Rect source;
    SDL_Rect target;
    uint8_t flips;
    SDL_Color color;
    SDL_BlendMode blend;
} Quad;

// The part of the screen that `target` can touch.
SDL_Rect quad_bounds(SDL_Rect target, const Transform *transform, Point screen_px);

// `transform` may be NULL. Any size and place will do: what is off a screen of `screen_px` is cut.
void quad_draw(SDL_Renderer *renderer, const Quad *quad, const Transform *transform,
               Point screen_px);

// Copies from a texture of SDL's own in place of the quad's, with no transform and no cutting.
void quad_copy(SDL_Renderer *renderer, const Quad *quad, SDL_Texture *from);
