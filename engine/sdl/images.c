// An image's pixels, as a browser or a photo viewer would show them.
#include "engine/art/image_header.h"
#include "engine/sdl/formats.h"
#include "engine/sdl/gif_file.h"
#include "engine/sdl/png_file.h"
#include "engine/text/tr.h"

#include <SDL_image.h>

static SDL_Surface *load(Bytes file) {
    return IMG_Load_RW(SDL_RWFromConstMem(file.bytes, (int)file.length), SDL_TRUE);
}

// Frees `surface`, which may be NULL.
static SDL_Surface *to_texture_format(SDL_Surface *surface) {
    SDL_Surface *converted = surface ? SDL_ConvertSurfaceFormat(surface, TEXTURE_FORMAT, 0) : NULL;
    SDL_FreeSurface(surface);
    return converted;
}

// A JPEG stores each ink as the light that it lets through: 255 is no ink.
static void mix_inks(SDL_Surface *surface) {
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            const uint8_t *cmyk = (const uint8_t *)&row[x];
            uint8_t rgb[3];
            for (int i = 0; i < 3; i++) {
                rgb[i] = (uint8_t)((cmyk[i] * cmyk[3] + 127) / 255);
            }
            row[x] = SDL_MapRGB(surface->format, rgb[0], rgb[1], rgb[2]);
        }
    }
}

// SDL2_image built on libjpeg returns the four inks as if they were a colour. Built on stb_image,
// as in the ports, it mixes them, but only if an Adobe segment says that they are inks. So one is
// put first, where the file's own overrides it.
static SDL_Surface *load_cmyk_jpeg(Bytes file) {
    static const char start[] = "\xff\xd8\xff\xee\0\16Adobe\0\144\0\0\0\0\0";
    Buffer marked = {0};
    buffer_add(&marked, start, sizeof start - 1);
    buffer_add(&marked, file.bytes + 2, file.length - 2);
    SDL_Surface *surface = load((Bytes){marked.bytes, marked.length});
    buffer_free(&marked);
    if (surface && surface->format->BytesPerPixel == 4) {
        mix_inks(surface);
    }
    return surface;
}

// Stands the stored pixels upright. Frees `stored`.
static SDL_Surface *arrange(SDL_Surface *stored, ImageHeader header) {
    Point size = header.size_px;
    SDL_Surface *shown = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, TEXTURE_FORMAT);
    for (int y = 0; shown && y < stored->h; y++) {
        const uint32_t *row = surface_row(stored, y);
        for (int x = 0; x < stored->w; x++) {
            Point at = header.flips & FLIP_DIAGONAL ? (Point){y, x} : (Point){x, y};
            at.x = header.flips & FLIP_X ? size.x - 1 - at.x : at.x;
            at.y = header.flips & FLIP_Y ? size.y - 1 - at.y : at.y;
            surface_row(shown, at.y)[at.x] = row[x];
        }
    }
    SDL_FreeSurface(stored);
    return shown;
}

SDL_Surface *decode_image(Bytes file) {
    ImageHeader header = image_header_read(file);
    if (header.format == IMAGE_GIF && image_header_is_usable(header)) {
        return decode_gif(file, header);
    }
    SDL_Surface *stored =
        header.format == IMAGE_PNG
            ? decode_png(file)
            : to_texture_format(header.is_cmyk ? load_cmyk_jpeg(file) : load(file));
    if (!stored) {
        return NULL;
    }
    Point size = header.flips & FLIP_DIAGONAL ? (Point){stored->h, stored->w}
                                              : (Point){stored->w, stored->h};
    if (!point_equals(size, header.size_px)) {
        SDL_FreeSurface(stored);
        SDL_SetError("%s", tr("it is not of the size that it states"));
        return NULL;
    }
    return header.flips == 0 ? stored : arrange(stored, header);
}

static void clear_color(SDL_Surface *surface, Color color) {
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            row[x] = (row[x] & 0xffffff) == color >> 8 ? 0 : row[x];
        }
    }
}

// Frees `whole`.
static SDL_Surface *piece_together(SDL_Surface *whole, const Image *image) {
    Point size = image->size_px;
    SDL_Surface *made = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, TEXTURE_FORMAT);
    SDL_SetSurfaceBlendMode(whole, SDL_BLENDMODE_NONE);
    for (int32_t i = 0; made && i < image->patch_count; i++) {
        Rect from = image->patches[i].from_px;
        Point to = image->patches[i].to_px;
        SDL_BlitSurface(whole, &(SDL_Rect){from.x, from.y, from.width, from.height}, made,
                        &(SDL_Rect){to.x, to.y});
    }
    SDL_FreeSurface(whole);
    return made;
}

// Gives each clear pixel the colour of one beside it that shows. Smooth scaling blends the two, and
// would otherwise draw a dark or coloured fringe.
static void spread_edge_colors(SDL_Surface *surface) {
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            for (int i = 0; row[x] >> 24 == 0 && i < 9; i++) {
                int near_y = (int)int_clamp(y + i / 3 - 1, 0, surface->h - 1);
                uint32_t beside =
                    surface_row(surface, near_y)[int_clamp(x + i % 3 - 1, 0, surface->w - 1)];
                row[x] = beside >> 24 != 0 ? beside & 0xffffff : row[x];
            }
        }
    }
}

SDL_Surface *image_to_surface(const Image *image, Bytes file) {
    Point size = image->loaded_px;
    SDL_Surface *surface =
        image->pixels
            ? to_texture_format(SDL_CreateRGBSurfaceWithFormatFrom(
                  image->pixels, size.x, size.y, 32, size.x * (int)sizeof(Color), COLOR_FORMAT))
            : decode_image(file);
    if (surface && (surface->w != size.x || surface->h != size.y)) {
        SDL_FreeSurface(surface);
        SDL_SetError("%s", tr("it is not of the size that it had when the game was opened"));
        return NULL;
    }
    ImageStyle style = image->style;
    if (surface && style.transparent != COLOR_CLEAR) {
        clear_color(surface, style.transparent);
    }
    // A corner that is clear already has no colour to speak of.
    if (surface && style.clears_corner && surface_row(surface, 0)[0] >> 24 == 0xff) {
        clear_color(surface, surface_row(surface, 0)[0] << 8);
    }
    if (surface && image->patch_count > 0) {
        surface = piece_together(surface, image);
    }
    if (surface && style.smooth) {
        spread_edge_colors(surface);
    }
    return surface;
}
