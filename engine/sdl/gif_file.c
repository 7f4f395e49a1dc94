#include "engine/sdl/gif_file.h"

#include "engine/containers/memory.h"
#include "engine/sdl/formats.h"
#include "engine/text/tr.h"

#include <gif_lib.h>
#include <string.h>

typedef struct {
    Bytes rest;
    bool is_cut_short;
    GifFileType *gif;
    GraphicsControlBlock control; // Of the frame to come.
    Point size_px;
    SDL_Surface *grid;
} Reading;

static int read_bytes(GifFileType *gif, GifByteType *out, int count) {
    Reading *reading = gif->UserData;
    if ((size_t)count > reading->rest.length) {
        reading->is_cut_short = true;
        return 0;
    }
    memcpy(out, reading->rest.bytes, (size_t)count);
    reading->rest = (Bytes){reading->rest.bytes + count, reading->rest.length - (size_t)count};
    return count;
}

static bool read_extension(Reading *reading) {
    int label = 0;
    GifByteType *block = NULL;
    bool is_good = DGifGetExtension(reading->gif, &label, &block) == GIF_OK;
    if (is_good && block && label == GRAPHICS_EXT_FUNC_CODE) {
        DGifExtensionToGCB(block[0], block + 1, &reading->control);
    }
    while (is_good && block) {
        is_good = DGifGetExtensionNext(reading->gif, &block) == GIF_OK;
    }
    return is_good;
}

// Reads up to the next frame's pixels. Like browsers, it passes over stray bytes.
static bool find_frame(Reading *reading) {
    reading->control = (GraphicsControlBlock){.TransparentColor = NO_TRANSPARENT_COLOR};
    while (!reading->is_cut_short) {
        GifRecordType type = UNDEFINED_RECORD_TYPE;
        DGifGetRecordType(reading->gif, &type);
        if (type == IMAGE_DESC_RECORD_TYPE) {
            return DGifGetImageDesc(reading->gif) == GIF_OK;
        }
        if (type == TERMINATE_RECORD_TYPE ||
            (type == EXTENSION_RECORD_TYPE && !read_extension(reading))) {
            break;
        }
    }
    return false;
}

static uint32_t *frame_row(const Reading *reading, int32_t frame, int y) {
    Point corner = frame_corner_px(reading->size_px, frame);
    return surface_row(reading->grid, corner.y + y) + corner.x;
}

static void copy_frame(const Reading *reading, int32_t from, int32_t to) {
    for (int y = 0; y < reading->size_px.y; y++) {
        memcpy(frame_row(reading, to, y), frame_row(reading, from, y),
               (size_t)reading->size_px.x * sizeof(uint32_t));
    }
}

// The part of the image that the newest frame covers.
static SDL_Rect covered_area(const Reading *reading) {
    const GifImageDesc *place = &reading->gif->Image;
    SDL_Rect area = {place->Left, place->Top, place->Width, place->Height};
    SDL_Rect whole = {0, 0, reading->size_px.x, reading->size_px.y};
    SDL_Rect inside;
    return SDL_IntersectRect(&area, &whole, &inside) ? inside : (SDL_Rect){0};
}

static void paint_line(const Reading *reading, int32_t frame, int y, const GifPixelType *line) {
    const GifFileType *gif = reading->gif;
    const ColorMapObject *colors = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    SDL_Rect area = covered_area(reading);
    for (int x = 0; y < area.h && x < area.w; x++) {
        if (line[x] != reading->control.TransparentColor) {
            bool is_listed = colors && line[x] < colors->ColorCount;
            GifColorType color = is_listed ? colors->Colors[line[x]] : (GifColorType){0};
            frame_row(reading, frame, area.y + y)[area.x + x] =
                0xff000000 | (uint32_t)(color.Red << 16 | color.Green << 8 | color.Blue);
        }
    }
}

static bool paint_frame(const Reading *reading, int32_t frame) {
    // The first row of each pass, and its step. The last is for a frame that is not interlaced.
    static const int passes[][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    const GifImageDesc *place = &reading->gif->Image;
    GifPixelType *line = memory_new((size_t)place->Width + 1, sizeof *line);
    bool is_good = place->Width > 0 && place->Height > 0;
    for (int i = place->Interlace ? 0 : 4; i < (place->Interlace ? 4 : 5); i++) {
        for (int y = passes[i][0]; is_good && y < place->Height; y += passes[i][1]) {
            is_good = DGifGetLine(reading->gif, line, place->Width) == GIF_OK;
            paint_line(reading, frame, y, line);
        }
    }
    free(line);
    return is_good;
}

// Paints a frame, and leaves in the next one's place what that is to be painted over.
static bool read_frame(Reading *reading, int32_t frame, bool is_last) {
    if (!find_frame(reading)) {
        return false;
    }
    int disposal = reading->control.DisposalMode;
    if (!is_last && disposal == DISPOSE_PREVIOUS) {
        copy_frame(reading, frame, frame + 1);
    }
    bool is_good = paint_frame(reading, frame);
    if (!is_last && disposal != DISPOSE_PREVIOUS) {
        copy_frame(reading, frame, frame + 1);
    }
    SDL_Rect area = covered_area(reading);
    for (int y = 0; !is_last && disposal == DISPOSE_BACKGROUND && y < area.h; y++) {
        memset(frame_row(reading, frame + 1, area.y + y) + area.x, 0,
               (size_t)area.w * sizeof(uint32_t));
    }
    return is_good;
}

SDL_Surface *decode_gif(Bytes file, ImageHeader header) {
    Point grid_px = frame_grid_px(header.size_px, header.frame_count);
    Reading reading = {file, .size_px = header.size_px};
    reading.grid = SDL_CreateRGBSurfaceWithFormat(0, grid_px.x, grid_px.y, 32, TEXTURE_FORMAT);
    if (!reading.grid) {
        return NULL;
    }
    int error = 0;
    reading.gif = DGifOpen(&reading, read_bytes, &error);
    bool is_good = reading.gif != NULL;
    for (int32_t i = 0; is_good && i < header.frame_count; i++) {
        is_good = read_frame(&reading, i, i == header.frame_count - 1);
    }
    DGifCloseFile(reading.gif, &error);
    if (!is_good) {
        SDL_FreeSurface(reading.grid);
        SDL_SetError("%s", reading.is_cut_short ? tr("its end is missing")
                                                : tr("some of its bytes have been changed"));
        return NULL;
    }
    return reading.grid;
}
