// Draws one rectangle of a texture, or of plain colour, under a Transform.
#pragma once

#include "engine/view/draw.h"

#include <SDL.h>

typedef struct {
    SDL_Texture *texture; // Or NULL. Its blend mode, or else the renderer's, must be set.
    SDL_Rect source;
    SDL_Rect target;
    uint8_t flips;
    SDL_Color color;
} Quad;

// The part of the screen that `target` can touch.
SDL_Rect quad_bounds(SDL_Rect target, const Transform *transform, Point screen_px);

// `transform` may be NULL. Any size and place will do: what is off a screen of `screen_px` is cut.
void quad_draw(SDL_Renderer *renderer, Quad quad, const Transform *transform, Point screen_px);
