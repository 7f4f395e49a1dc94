#include "engine/sdl/png_file.h"

#include "engine/sdl/formats.h"
#include "engine/text/tr.h"

#include <png.h>
#include <string.h>

typedef struct {
    Bytes rest;
    bool is_cut_short;
    SDL_Surface *surface;
} Reading;

static void read_bytes(png_structp png, png_bytep out, size_t count) {
    Reading *reading = png_get_io_ptr(png);
    if (count > reading->rest.length) {
        reading->is_cut_short = true;
        png_longjmp(png, 1);
    }
    memcpy(out, reading->rest.bytes, count);
    reading->rest = (Bytes){reading->rest.bytes + count, reading->rest.length - count};
}

static void give_up(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

// Asks for TEXTURE_FORMAT, whatever the colour type and depth.
static void choose_format(png_structp png) {
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    if (SDL_BYTEORDER == SDL_LIL_ENDIAN) {
        png_set_bgr(png);
        png_set_filler(png, 0xff, PNG_FILLER_AFTER);
    } else {
        png_set_swap_alpha(png);
        png_set_filler(png, 0xff, PNG_FILLER_BEFORE);
    }
}

static bool read_pixels(png_structp png, png_infop info, Reading *reading) {
    png_set_read_fn(png, reading, read_bytes);
    // Skips colour profiles, comments and all other chunks that the pixels do not need.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_QUIET_USE);
    png_read_info(png, info);
    choose_format(png);
    int passes = png_set_interlace_handling(png);
    reading->surface =
        SDL_CreateRGBSurfaceWithFormat(0, (int)png_get_image_width(png, info),
                                       (int)png_get_image_height(png, info), 32, TEXTURE_FORMAT);
    if (!reading->surface) {
        return false;
    }
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < reading->surface->h; y++) {
            png_read_row(png, (png_bytep)surface_row(reading->surface, y), NULL);
        }
    }
    png_read_end(png, NULL);
    return true;
}

// libpng reports an error by a long jump, which lands here.
static bool try_reading(png_structp png, png_infop info, Reading *reading) {
    if (setjmp(png_jmpbuf(png))) {
        SDL_SetError("%s", reading->is_cut_short ? tr("its end is missing")
                                                 : tr("some of its bytes have been changed"));
        return false;
    }
    return read_pixels(png, info, reading);
}

SDL_Surface *decode_png(Bytes file) {
    Reading reading = {file};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (!info) {
        SDL_OutOfMemory();
    } else if (!try_reading(png, info, &reading)) {
        SDL_FreeSurface(reading.surface);
        reading.surface = NULL;
    }
    png_destroy_read_struct(&png, &info, NULL);
    return reading.surface;
}
