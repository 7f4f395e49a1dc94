// Game.dat and TileSetData.dat.
#include "tools/wolf/read/formats.h"

// Places in Game.dat's three lists.
enum {
    BYTE_TILE = 0,
    BYTE_IMAGE_DIRECTIONS = 1,
    BYTE_WALK_DIRECTIONS = 2,
    BYTE_FPS = 4,
    BYTE_PATTERNS = 7,
    BYTE_WHOLE_STEPS = 8,
    BYTE_LINE_GAP = 11,
};
enum { TEXT_TITLE = 0, TEXT_HERO_IMAGE = 7 };
enum { SHORT_SPEEDS = 1, SHORT_WIDTH = 16, SHORT_HEIGHT, SHORT_VERSION };

static void apply_bytes(WolfSettings *settings, WolfInts bytes) {
    settings->tile_px = (int32_t)int_clamp(wolf_int(bytes, BYTE_TILE), 8, 128);
    settings->has_diagonal_images = wolf_int(bytes, BYTE_IMAGE_DIRECTIONS) == 8;
    settings->walks_diagonals = wolf_int(bytes, BYTE_WALK_DIRECTIONS) == 8;
    settings->fps = wolf_int(bytes, BYTE_FPS) == 30 ? 30 : 60;
    settings->walk_patterns = wolf_int(bytes, BYTE_PATTERNS) == 5 ? 5 : 3;
    settings->half_steps = wolf_int(bytes, BYTE_WHOLE_STEPS) == 0;
    settings->line_gap_px = (int32_t)int_clamp((int8_t)wolf_int(bytes, BYTE_LINE_GAP), 0, 32);
}

static void apply_shorts(WolfSettings *settings, WolfInts shorts) {
    enum { LEAST_PX = 64, MOST_PX = 4096, MOST_SPEED = 1024, LAST_WITHOUT_VERSION = 210 };
    for (int32_t i = 0; i < SPEED_COUNT; i++) {
        int32_t place = SHORT_SPEEDS + 2 * i;
        settings->hero_speeds[i] = (int32_t)int_clamp(wolf_int(shorts, place), 1, MOST_SPEED);
        settings->event_speeds[i] = (int32_t)int_clamp(wolf_int(shorts, place + 1), 1, MOST_SPEED);
    }
    Point size = {wolf_int(shorts, SHORT_WIDTH), wolf_int(shorts, SHORT_HEIGHT)};
    if (size.x == 0 || size.y == 0) {
        size = (Point){20 * settings->tile_px, 15 * settings->tile_px};
    }
    settings->screen_px = (Point){(int32_t)int_clamp(size.x, LEAST_PX, MOST_PX),
                                  (int32_t)int_clamp(size.y, LEAST_PX, MOST_PX)};
    if (wolf_int(shorts, SHORT_VERSION) > 0) {
        settings->version = wolf_int(shorts, SHORT_VERSION);
    } else if (shorts.count <= SHORT_WIDTH) {
        settings->version = LAST_WITHOUT_VERSION;
    }
}

const char *read_settings_file(WolfProject *project, const char *path, Bytes bytes) {
    WolfSettings *settings = &project->settings;
    Cursor in = cursor_open(project, path, bytes);
    cursor_skip(&in, 9); // By these the file was recognised.
    cursor_charset(&in);
    apply_bytes(settings, cursor_byte_list(&in));

    // The other texts are not read: one of them is the key of the author's archives.
    int32_t text_count = cursor_count(&in, 5);
    for (int32_t i = 0; i < text_count && !in.fault; i++) {
        if (i == TEXT_TITLE) {
            settings->title = cursor_text(&in);
        } else if (i == TEXT_HERO_IMAGE) {
            settings->hero_image = cursor_text(&in);
        } else {
            cursor_skip(&in, (size_t)cursor_count(&in, 1));
        }
    }
    if (cursor_int(&in) != (int64_t)bytes.length - 1) {
        cursor_fail(&in, 4, "it is not of the size that it gives there");
    }
    cursor_skip(&in, 4);
    WolfInts shorts = {0};
    for (int32_t left = cursor_count(&in, 2); left > 0; left--) {
        ARRAY_PUSH_IN(in.arena, &shorts, cursor_short(&in));
    }
    apply_shorts(settings, shorts);
    cursor_skip(&in, bytes.length - in.offset); // Filler.
    return cursor_close(&in);
}

const char *read_tilesets(WolfProject *project, const char *path, Bytes bytes) {
    enum { VERSION_2 = 0xd1, LEAST_TILESET_BYTES = 90 };
    Cursor in = cursor_open(project, path, bytes);
    int32_t autotile_count = cursor_header(&in, 'M') == VERSION_2 ? 15 : 31;
    for (int32_t left = cursor_count(&in, LEAST_TILESET_BYTES); left > 0 && !in.fault; left--) {
        WolfTileset tileset = {.name = cursor_text(&in)};
        tileset.image = cursor_text(&in);
        for (int32_t i = 0; i < autotile_count; i++) {
            ARRAY_PUSH_IN(in.arena, &tileset.autotiles, cursor_text(&in));
        }
        cursor_expect(&in, 0xff);
        tileset.tags = cursor_byte_list(&in);
        cursor_expect(&in, 0xff);
        tileset.flags = cursor_int_list(&in);
        ARRAY_PUSH_IN(in.arena, &project->tilesets, tileset);
    }
    cursor_expect(&in, 0xcf);
    return cursor_close(&in);
}
