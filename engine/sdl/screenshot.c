#include "engine/sdl/screenshot.h"

#include "engine/containers/memory.h"
#include "engine/sdl/formats.h"
#include "engine/sdl/painter.h"
#include "engine/system/disk.h"

#include <SDL_image.h>
#include <zlib.h>

struct Canvas {
    const Art *art;
    SDL_Surface *surface; // It has no alpha, which the software renderer would let drift.
    Painter painter;
};

Canvas *canvas_new(const Art *art, AssetCache *assets, Point size_px, Buffer *why) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size_px.x, size_px.y, 32, SDL_PIXELFORMAT_XRGB8888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    if (!renderer) {
        buffer_add_text(why, SDL_GetError());
        SDL_FreeSurface(surface);
        return NULL;
    }
    Canvas *canvas = memory_new(1, sizeof *canvas);
    *canvas = (Canvas){art, surface, {renderer, assets}};
    return canvas;
}

void canvas_free(Canvas *canvas) {
    if (canvas) {
        painter_forget(&canvas->painter);
        SDL_DestroyRenderer(canvas->painter.renderer);
        SDL_FreeSurface(canvas->surface);
        free(canvas);
    }
}

static void paint(Canvas *canvas, const DrawList *list) {
    Point size_px = {canvas->surface->w, canvas->surface->h};
    painter_draw(&canvas->painter, list, canvas->art, size_px);
    SDL_RenderFlush(canvas->painter.renderer);
}

Color *canvas_draw(Canvas *canvas, const DrawList *list) {
    paint(canvas, list);
    const SDL_Surface *surface = canvas->surface;
    Color *pixels = memory_new((size_t)surface->w * surface->h, sizeof *pixels);
    SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                      surface->pitch, COLOR_FORMAT, pixels, surface->w * (int)sizeof *pixels);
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

bool screenshot_encode(const DrawList *list, const Art *art, AssetCache *assets, Point size_px,
                       Buffer *png, Buffer *why) {
    Canvas *canvas = canvas_new(art, assets, size_px, why);
    if (!canvas) {
        return false;
    }
    paint(canvas, list);
    bool is_encoded = encode_png(canvas->surface, png);
    if (!is_encoded) {
        buffer_add_text(why, SDL_GetError());
    }
    canvas_free(canvas);
    return is_encoded;
}

// SDL2_image does not notice a failed write, so the file is made in memory first.
bool screenshot_save(const DrawList *list, const Art *art, AssetCache *assets, Point size_px,
                     const char *path, Buffer *why) {
    Buffer png = {0};
    bool is_saved = screenshot_encode(list, art, assets, size_px, &png, why);
    if (is_saved) {
        add_output_mark(&png);
        DiskError error = disk_write(path, png.bytes, png.length);
        is_saved = error == DISK_OK;
        buffer_add_text(why, is_saved ? "" : disk_error_text(error));
    }
    buffer_free(&png);
    return is_saved;
}
