#include "engine/sdl/screenshot.h"

#include "engine/containers/memory.h"
#include "engine/sdl/formats.h"
#include "engine/sdl/painter.h"
#include "engine/system/disk.h"

#include <SDL_image.h>
#include <zlib.h>

// The surface has no alpha, which the software renderer would let drift.
static SDL_Surface *paint(const DrawList *list, const Art *art, Point size_px, Buffer *why) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size_px.x, size_px.y, 32, SDL_PIXELFORMAT_XRGB8888);
    Painter painter = {surface ? SDL_CreateSoftwareRenderer(surface) : NULL};
    if (!painter.renderer) {
        buffer_add_text(why, SDL_GetError());
        SDL_FreeSurface(surface);
        return NULL;
    }
    painter_draw(&painter, list, art, size_px);
    SDL_RenderFlush(painter.renderer);
    painter_forget(&painter);
    SDL_DestroyRenderer(painter.renderer);
    return surface;
}

Color *screenshot_pixels(const DrawList *list, const Art *art, Point size_px, Buffer *why) {
    SDL_Surface *surface = paint(list, art, size_px, why);
    if (!surface) {
        return NULL;
    }
    Color *pixels = memory_new((size_t)size_px.x * size_px.y, sizeof *pixels);
    SDL_ConvertPixels(size_px.x, size_px.y, surface->format->format, surface->pixels,
                      surface->pitch, COLOR_FORMAT, pixels, size_px.x * (int)sizeof *pixels);
    SDL_FreeSurface(surface);
    return pixels;
}

static size_t write_to_buffer(SDL_RWops *stream, const void *items, size_t item_bytes,
                              size_t count) {
    buffer_add(stream->hidden.unknown.data1, items, item_bytes * count);
    return count;
}

static Sint64 tell_buffer(SDL_RWops *stream, Sint64 offset, int whence) {
    const Buffer *buffer = stream->hidden.unknown.data1;
    return offset == 0 && whence == RW_SEEK_CUR ? (Sint64)buffer->length : -1;
}

bool encode_png(SDL_Surface *surface, Buffer *out) {
    SDL_RWops stream = {.write = write_to_buffer, .seek = tell_buffer, .hidden.unknown.data1 = out};
    return IMG_SavePNG_RW(surface, &stream, SDL_FALSE) == 0;
}

// Puts a text chunk before the last chunk, which is always the same and has no data.
static void add_output_mark(Buffer *png) {
    static const char chunk[] = "tEXtSoftware\0" OUTPUT_MARK;
    static const char last[] = "\0\0\0\0IEND\xae\x42\x60\x82";
    buffer_truncate(png, png->length - (sizeof last - 1));
    Uint32 data_bytes = SDL_SwapBE32(sizeof chunk - sizeof "tEXt");
    Uint32 checksum = SDL_SwapBE32((Uint32)crc32(0, (const Bytef *)chunk, sizeof chunk - 1));
    buffer_add(png, &data_bytes, sizeof data_bytes);
    buffer_add(png, chunk, sizeof chunk - 1);
    buffer_add(png, &checksum, sizeof checksum);
    buffer_add(png, last, sizeof last - 1);
}

bool screenshot_save(const DrawList *list, const Art *art, Point size_px, const char *path,
                     Buffer *why) {
    SDL_Surface *surface = paint(list, art, size_px, why);
    if (!surface) {
        return false;
    }
    // SDL2_image does not notice a failed write, so the file is made in memory first.
    Buffer png = {0};
    bool encoded = encode_png(surface, &png);
    if (encoded) {
        add_output_mark(&png);
    }
    DiskError error = encoded ? disk_write(path, png.bytes, png.length) : DISK_OK;
    if (!encoded || error != DISK_OK) {
        buffer_add_text(why, encoded ? disk_error_text(error) : SDL_GetError());
    }
    buffer_free(&png);
    SDL_FreeSurface(surface);
    return encoded && error == DISK_OK;
}
