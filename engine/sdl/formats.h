// What the parts of engine/sdl share for reading images and fonts.
#pragma once

#include "engine/art/art.h"
#include "engine/art/paint.h"

#include <SDL.h>

// Each pixel is a Color.
#define COLOR_FORMAT SDL_PIXELFORMAT_RGBA8888

// The format that the software renderer and graphics cards are quickest with.
#define TEXTURE_FORMAT SDL_PIXELFORMAT_ARGB8888

// A row of a surface that has four bytes to a pixel.
static inline uint32_t *surface_row(const SDL_Surface *surface, int y) {
    return (uint32_t *)((char *)surface->pixels + (size_t)y * surface->pitch);
}

static inline Color premultiplied(Color color) {
    return color_multiply(color, color_alpha(color) * UINT32_C(0x01010100) | 0xff);
}

static inline SDL_Color to_sdl_color(Color color) {
    return (SDL_Color){color >> 24, color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff};
}

// A surface of TEXTURE_FORMAT, upright and with all the frames that image_header_read() tells of,
// to be freed; or NULL, with the reason in SDL_GetError().
SDL_Surface *decode_image(Bytes file);

// Likewise for an image of a game. `file` holds the bytes of its file, if it has one.
SDL_Surface *image_to_surface(const Image *image, Bytes file);

// Adds the surface as a PNG file; or returns false, with the reason in SDL_GetError().
bool encode_png(SDL_Surface *surface, Buffer *out);
