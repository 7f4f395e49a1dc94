// Off-screen targets that nest. What is drawn between a begin and its end goes onto the target
// outside as one image. Drawing on a clear ground leaves colours multiplied by their alpha.
#pragma once

#include "engine/view/draw.h"

#include <SDL.h>

// A zeroed one has begun none. Each texture is as large as the screen, and is made when first used.
typedef struct {
    SDL_Texture *textures[DRAW_MAX_NESTING];
    SDL_Texture *outer_targets[DRAW_MAX_NESTING];
    int32_t depth;
    Point size_px;
} Passes;

// Clears `area` to `ground`. With no memory for the pass, its draws go straight to the target.
void pass_begin(Passes *passes, SDL_Renderer *renderer, SDL_Rect area, Color ground, Point size_px);
void pass_end(Passes *passes, SDL_Renderer *renderer, SDL_Rect area, Color tint, Blend blend);

void passes_free(Passes *passes);
