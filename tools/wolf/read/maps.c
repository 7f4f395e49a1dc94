// `.mps` files: a map's tiles, and its events with their pages.
#include "tools/wolf/read/formats.h"

#include <string.h>

enum {
    VERSION_PACKED = 0x65,
    VERSION_WITH_LAYER_COUNT = 0x67,
    CONDITION_COUNT = 4,
    LEAST_PAGE_BYTES = 60,
    LEAST_EVENT_BYTES = 30,
    MOST_LAYERS = 16,
    MOST_CELLS = 1000 * 1000,
};

static void read_conditions(Cursor *in, WolfPage *page) {
    int32_t flags[CONDITION_COUNT];
    for (int32_t i = 0; i < CONDITION_COUNT; i++) {
        flags[i] = cursor_byte(in);
    }
    WolfInts addresses = cursor_ints(in, CONDITION_COUNT);
    WolfInts values = cursor_ints(in, CONDITION_COUNT);
    for (int32_t i = 0; i < CONDITION_COUNT; i++) {
        if (wolf_bit(flags[i], 0)) {
            WolfTest test = {wolf_int(addresses, i), wolf_bits(flags[i], 4, 4),
                             wolf_int(values, i)};
            ARRAY_PUSH_IN(in->arena, &page->conditions, test);
        }
    }
}

static WolfPage read_page(Cursor *in) {
    cursor_expect(in, 0x79);
    WolfPage page = {.chip = cursor_int(in)};
    page.image = cursor_text(in);
    page.facing = cursor_byte(in);
    page.pattern = cursor_byte(in);
    page.opacity = cursor_byte(in);
    cursor_skip(in, 1); // Its blend.
    page.trigger = cursor_byte(in);
    read_conditions(in, &page);
    page.route = read_route(in);
    page.script = read_script(in);
    WolfInts extras = cursor_byte_list(in);
    page.reach = (Point){wolf_int(extras, 1), wolf_int(extras, 2)};
    cursor_expect(in, 0x7a);
    return page;
}

static WolfEvent read_event(Cursor *in) {
    cursor_expect(in, 0x6f);
    cursor_skip(in, 4);
    WolfEvent event = {.id = cursor_int(in)};
    event.name = cursor_text(in);
    event.cell.x = cursor_int(in);
    event.cell.y = cursor_int(in);
    int32_t page_count = cursor_count(in, LEAST_PAGE_BYTES);
    cursor_skip(in, 4);
    for (int32_t i = 0; i < page_count && !in->fault; i++) {
        ARRAY_PUSH_IN(in->arena, &event.pages, read_page(in));
    }
    cursor_expect(in, 0x70);
    return event;
}

static void read_tiles(Cursor *in, WolfMap *map) {
    int64_t cells = (int64_t)map->size.x * map->size.y;
    if (map->size.x < 1 || map->size.y < 1 || cells > MOST_CELLS || map->layer_count < 0 ||
        map->layer_count > MOST_LAYERS) {
        cursor_fail(in, 0, "the map has an impossible size");
        return;
    }
    bool has_none = in->is_utf8 && in->bytes.length - in->offset >= 4 &&
                    memcmp(in->bytes.bytes + in->offset, "\xff\xff\xff\xff", 4) == 0;
    if (has_none) {
        cursor_skip(in, 4);
        map->layer_count = 0;
    }
    map->tiles = cursor_ints(in, cells * map->layer_count);
}

const char *read_map(WolfProject *project, const char *path, Bytes bytes, int32_t id,
                     const char *name) {
    Cursor in = cursor_open(project, path, bytes);
    cursor_skip(&in, 16); // By these the file was recognised.
    cursor_charset(&in);
    cursor_skip(&in, 3);
    int32_t version = cursor_int(&in);
    cursor_skip(&in, 1);
    if (version >= VERSION_PACKED) {
        cursor_unpack(&in);
    }
    cursor_text(&in);
    WolfMap map = {id, name, .tileset = cursor_int(&in), .layer_count = 3};
    map.size.x = cursor_int(&in);
    map.size.y = cursor_int(&in);
    int32_t event_count = cursor_count(&in, LEAST_EVENT_BYTES);
    if (version >= VERSION_WITH_LAYER_COUNT) {
        cursor_skip(&in, 4);
        map.layer_count = cursor_int(&in);
        in.has_trailers = true;
    }
    read_tiles(&in, &map);
    for (int32_t i = 0; i < event_count && !in.fault; i++) {
        ARRAY_PUSH_IN(in.arena, &map.events, read_event(&in));
    }
    cursor_expect(&in, 0x66);
    ARRAY_PUSH_IN(in.arena, &project->maps, map);
    return cursor_close(&in);
}
