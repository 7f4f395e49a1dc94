// An image's pixels, as a browser or a photo viewer would show them.
#include "engine/art/image_header.h"
#include "engine/sdl/formats.h"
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

// Puts the stored pixels in their place and stands them upright. Frees `stored`.
static SDL_Surface *arrange(SDL_Surface *stored, ImageHeader header) {
    Point size = header.size_px;
    SDL_Surface *shown = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, TEXTURE_FORMAT);
    for (int y = 0; shown && y < stored->h; y++) {
        const uint32_t *row = surface_row(stored, y);
        for (int x = 0; x < stored->w; x++) {
            Point at = {header.stored_px.x + x, header.stored_px.y + y};
            at = header.flips & FLIP_DIAGONAL ? (Point){at.y, at.x} : at;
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
    SDL_Surface *stored =
        header.format == IMAGE_PNG
            ? decode_png(file)
            : to_texture_format(header.is_cmyk ? load_cmyk_jpeg(file) : load(file));
    if (!stored) {
        return NULL;
    }
    if (stored->w != header.stored_px.width || stored->h != header.stored_px.height) {
        SDL_FreeSurface(stored);
        SDL_SetError("%s", tr("it is not of the size that it states"));
        return NULL;
    }
    bool is_as_shown =
        header.flips == 0 && stored->w == header.size_px.x && stored->h == header.size_px.y;
    return is_as_shown ? stored : arrange(stored, header);
}

static void clear_color(SDL_Surface *surface, Color color) {
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            row[x] = (row[x] & 0xffffff) == color >> 8 ? 0 : row[x];
        }
    }
}

SDL_Surface *image_to_surface(const Image *image, Bytes file) {
    Point size = image->size_px;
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
    if (surface && image->transparent != COLOR_CLEAR) {
        clear_color(surface, image->transparent);
    }
    return surface;
}
