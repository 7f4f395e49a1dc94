#include "tools/ship/gif.h"

#include "engine/containers/memory.h"
#include "engine/sdl/screenshot.h"
#include "engine/text/tr.h"
#include "tools/host/screen.h"

#include <gif_lib.h>
#include <string.h>

enum {
    GIF_MAX_PX = 16384,
    MOST_PICTURES_PER_SECOND = 50,
    MOST_CENTISECONDS = 65535,
    COLOR_COUNT = 256,
    UNCHANGED = COLOR_COUNT - 1, // The index that lets the picture before show through.
    PALETTE_SLOT_COUNT = 1024,
};

struct Gif {
    GifFileType *file;
    Buffer bytes;
    Buffer failure;
    Point size_px;
    int32_t scale;
    int32_t frames_per_second;
    int64_t frame_count;

    // A picture is written when the next one differs, since only then is its length known.
    Color *written;
    Color *waiting;
    int64_t waiting_since_frame;
    DrawList list;
    Canvas *canvas; // NULL only after a failure.
};

// The colours of one picture. Those that are alike in the bits of `mask` share an index.
typedef struct {
    Color mask;
    GifColorType colors[COLOR_COUNT];
    int32_t count;
    Color keys[PALETTE_SLOT_COUNT]; // A hash table; no opaque colour is 0.
    uint8_t indexes[PALETTE_SLOT_COUNT];
} GifPalette;

static int write_bytes(GifFileType *file, const GifByteType *bytes, int length) {
    buffer_add(file->UserData, bytes, (size_t)length);
    return length;
}

static void check(Gif *gif, int result) {
    if (result == GIF_ERROR && gif->failure.length == 0) {
        const char *reason = GifErrorString(gif->file->Error);
        buffer_add_text(&gif->failure, reason ? reason : tr("the GIF could not be encoded"));
    }
}

static void ask_to_loop(Gif *gif) {
    static const char application[] = "NETSCAPE2.0";
    static const GifByteType for_ever[] = {1, 0, 0};
    check(gif, EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE));
    check(gif, EGifPutExtensionBlock(gif->file, (int)strlen(application), application));
    check(gif, EGifPutExtensionBlock(gif->file, (int)sizeof for_ever, for_ever));
    check(gif, EGifPutExtensionTrailer(gif->file));
}

Gif *gif_new(const Content *content, AssetCache *assets, int32_t scale) {
    const Settings *settings = &content->settings;
    Point size = settings->screen_px;
    if (int_max(size.x, size.y) * scale > GIF_MAX_PX) {
        return NULL;
    }
    Gif *gif = memory_new(1, sizeof(Gif));
    *gif = (Gif){.size_px = size, .scale = scale, .frames_per_second = settings->frames_per_second};
    gif->canvas = canvas_new(&content->art, assets, size, &gif->failure);
    gif->written = memory_new((size_t)size.x * (size_t)size.y, sizeof(Color));
    gif->file = EGifOpen(&gif->bytes, write_bytes, NULL);
    if (!gif->file) {
        abort(); // It fails only for want of memory.
    }
    EGifSetGifVersion(gif->file, true);
    check(gif, EGifPutScreenDesc(gif->file, size.x * scale, size.y * scale, 8, 0, NULL));
    ask_to_loop(gif);
    return gif;
}

// NOT_FOUND if it is new, and there is no room for it.
static int32_t swatch_of(GifPalette *palette, Color color) {
    Color key = color & palette->mask;
    uint32_t slot = (key * UINT32_C(2654435761)) >> 22;
    while (palette->keys[slot] != 0 && palette->keys[slot] != key) {
        slot = (slot + 1) % PALETTE_SLOT_COUNT;
    }
    if (palette->keys[slot] == 0) {
        if (palette->count == UNCHANGED) {
            return NOT_FOUND;
        }
        palette->keys[slot] = key;
        palette->indexes[slot] = (uint8_t)palette->count;
        palette->colors[palette->count++] = (GifColorType){
            (GifByteType)(color >> 24), (GifByteType)(color >> 16), (GifByteType)(color >> 8)};
    }
    return palette->indexes[slot];
}

static bool index_changes(const Gif *gif, GifPalette *palette, uint8_t *indexes) {
    for (int32_t i = 0; i < gif->size_px.x * gif->size_px.y; i++) {
        int32_t index =
            gif->waiting[i] == gif->written[i] ? UNCHANGED : swatch_of(palette, gif->waiting[i]);
        if (index == NOT_FOUND) {
            return false;
        }
        indexes[i] = (uint8_t)index;
    }
    return true;
}

// Drops a low bit of blue, red and green in turn, until few enough colours are left.
static void choose_colors(const Gif *gif, GifPalette *palette, uint8_t *indexes) {
    static const int channel_shifts[] = {8, 24, 16};
    *palette = (GifPalette){.mask = UINT32_MAX};
    for (int dropped = 0; !index_changes(gif, palette, indexes); dropped++) {
        Color bit = UINT32_C(1) << (channel_shifts[dropped % 3] + dropped / 3);
        *palette = (GifPalette){.mask = palette->mask & ~bit};
    }
}

static Rect changed_area(Point size, const uint8_t *indexes) {
    Point low = size;
    Point high = {0, 0};
    for (int32_t i = 0; i < size.x * size.y; i++) {
        if (indexes[i] != UNCHANGED) {
            low = (Point){(int32_t)int_min(low.x, i % size.x), (int32_t)int_min(low.y, i / size.x)};
            high = (Point){(int32_t)int_max(high.x, i % size.x), i / size.x};
        }
    }
    return low.x == size.x ? (Rect){0, 0, 1, 1}
                           : (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static void put_rows(Gif *gif, Rect area, const uint8_t *indexes) {
    int32_t width = area.width * gif->scale;
    GifPixelType *row = memory_new((size_t)width, sizeof *row);
    for (int32_t y = 0; y < area.height * gif->scale; y++) {
        for (int32_t x = 0; x < width; x++) {
            row[x] = indexes[(area.y + y / gif->scale) * gif->size_px.x + area.x + x / gif->scale];
        }
        check(gif, EGifPutLine(gif->file, row, width));
    }
    free(row);
}

static int64_t centiseconds_at(const Gif *gif, int64_t frame) {
    return frame * 100 / gif->frames_per_second;
}

static void write_waiting(Gif *gif) {
    GifPalette palette;
    uint8_t *indexes = memory_new((size_t)gif->size_px.x * (size_t)gif->size_px.y, 1);
    choose_colors(gif, &palette, indexes);

    int64_t length =
        centiseconds_at(gif, gif->frame_count) - centiseconds_at(gif, gif->waiting_since_frame);
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = (int)int_clamp(length, 100 / MOST_PICTURES_PER_SECOND, MOST_CENTISECONDS),
        .TransparentColor = UNCHANGED,
    };
    GifByteType extension[4];
    int extension_bytes = (int)EGifGCBToExtension(&control, extension);
    check(gif, EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, extension_bytes, extension));

    Rect area = changed_area(gif->size_px, indexes);
    ColorMapObject map = {.ColorCount = COLOR_COUNT, .BitsPerPixel = 8, .Colors = palette.colors};
    check(gif, EGifPutImageDesc(gif->file, area.x * gif->scale, area.y * gif->scale,
                                area.width * gif->scale, area.height * gif->scale, false, &map));
    put_rows(gif, area, indexes);
    free(indexes);
    free(gif->written);
    gif->written = gif->waiting;
    gif->waiting = NULL;
}

static void add_picture(Gif *gif, const Game *game) {
    screen_draw(game, &gif->list);
    Color *pixels = canvas_draw(gif->canvas, &gif->list);
    size_t bytes = (size_t)gif->size_px.x * (size_t)gif->size_px.y * sizeof(Color);
    if (gif->waiting && memcmp(pixels, gif->waiting, bytes) == 0) {
        free(pixels);
        return;
    }
    if (gif->waiting) {
        write_waiting(gif);
    }
    gif->waiting = pixels;
    gif->waiting_since_frame = gif->frame_count;
}

void gif_add_frame(Gif *gif, const Game *game) {
    int32_t step = (gif->frames_per_second - 1) / MOST_PICTURES_PER_SECOND + 1;
    if (gif->frame_count % step == 0 && gif->failure.length == 0) {
        add_picture(gif, game);
    }
    gif->frame_count++;
}

bool gif_finish(Gif *gif, Buffer *out, Buffer *why) {
    if (gif->waiting) {
        write_waiting(gif);
    } else if (gif->failure.length == 0) {
        buffer_add_text(&gif->failure, tr("no frame was run"));
    }
    check(gif, EGifPutComment(gif->file, OUTPUT_MARK));
    EGifCloseFile(gif->file, NULL);
    bool is_whole = gif->failure.length == 0;
    buffer_add(out, gif->bytes.bytes, is_whole ? gif->bytes.length : 0);
    buffer_add_text(why, buffer_text(&gif->failure));
    buffer_free(&gif->bytes);
    buffer_free(&gif->failure);
    ARRAY_FREE(&gif->list);
    canvas_free(gif->canvas);
    free(gif->written);
    free(gif);
    return is_whole;
}
