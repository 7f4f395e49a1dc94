// Pixels that a renderer can draw, whatever their size. A graphics card refuses a texture past its
// own limit, so every image is kept in square pages that all cards take.
#pragma once

#include "engine/math/geometry.h"

#include <SDL.h>

enum { PAGE_PX = 2048 };

// A zeroed Texture has no pages, and draws nothing.
typedef struct {
    Point size_px;
    SDL_Texture **pages; // Row by row.
    int32_t page_count;
    SDL_Surface *pixels; // Kept if asked for, and for the software renderer: see quad.c.
    bool smooth;
} Texture;

// Takes over `pixels`, which are of TEXTURE_FORMAT. Has no pages if they are NULL or memory is out.
Texture texture_new(SDL_Renderer *renderer, SDL_Surface *pixels, bool keeps_pixels);

// Has it blend its pixels when it is scaled or turned.
void texture_make_smooth(Texture *texture);

// The memory that its pixels take, on the graphics card or off it.
uint64_t texture_bytes(const Texture *texture);

// The pixels that a page holds.
SDL_Rect texture_page_area(const Texture *texture, int32_t page);

// Replaces an area of the first page with the top left corner of `pixels`.
void texture_update(Texture *texture, SDL_Rect area, const SDL_Surface *pixels);

// Leaves it zeroed.
void texture_free(Texture *texture);
