// Maps' layers as rows of characters, and the tilesets that say what each character is.
#include "engine/containers/memory.h"
#include "engine/text/utf8.h"
#include "tools/wolf/write/writer.h"

enum { EMPTY_TILE = 100000, AUTOTILE_ROWS = 5, MOST_TILES = 20000 };

enum {
    BLOCKS = 0x0f,
    IS_ABOVE = 0x10,
    BLOCKS_QUARTERS = 0x20,
    IS_COUNTER = 0x80,
    HIDES_THOSE_BEHIND = 0x100,
    PASSES_AS_BELOW = 0x200,
};

const WolfTileset *tileset_of(const Plan *plan, const WolfMap *map) {
    static const WolfTileset blank = {"", ""};
    const WolfProject *project = plan->project;
    bool is_there = map->tileset >= 0 && map->tileset < project->tilesets.count;
    return is_there ? &project->tilesets.items[map->tileset] : &blank;
}

static int32_t first_chip(const WolfTileset *tileset) {
    enum { USUAL_AUTOTILES = 31 };
    return 1 + (tileset->autotiles.count > 0 ? tileset->autotiles.count : USUAL_AUTOTILES);
}

// 0 is the empty tile.
static int32_t place_of(const WolfTileset *tileset, int32_t tile) {
    if (tile >= 0 && tile < EMPTY_TILE) {
        return first_chip(tileset) + tile;
    }
    return tile < 0 || tile / EMPTY_TILE > first_chip(tileset) ? 0 : tile / EMPTY_TILE - 1;
}

// Letters that are all of one width, for as long as they last.
static uint32_t nth_character(int32_t n) {
    static const uint32_t runs[][2] = {
        {'a', 'z'},     {'A', 'Z'},     {'0', '9'},     {0xe0, 0xf6},   {0xc0, 0xd6},
        {0x100, 0x131}, {0x3b1, 0x3c9}, {0x410, 0x44f}, {0x14a, 0x17e}, {0x200, 0x233}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        if ((uint32_t)n <= runs[i][1] - runs[i][0]) {
            return runs[i][0] + (uint32_t)n;
        }
        n -= (int32_t)(runs[i][1] - runs[i][0] + 1);
    }
    return 0x4e00 + (uint32_t)n;
}

static const char *character_of(Writer *writer, TilesetUse *tileset, int32_t place) {
    const char *character = place == 0 ? "." : lookup_get_number(&tileset->characters, place);
    if (character || tileset->used.count == MOST_TILES) {
        return character ? character : ".";
    }
    Buffer letter = {0};
    utf8_add(&letter, nth_character(tileset->used.count));
    character = arena_text(writer->arena, letter.bytes);
    buffer_free(&letter);
    lookup_put_number(&tileset->characters, writer->arena, place, (void *)character);
    ARRAY_PUSH_IN(writer->arena, &tileset->used, place);
    return character;
}

static int32_t place_in(const WolfMap *map, const WolfTileset *tileset, int32_t layer, Point cell) {
    return layer < map->layer_count
               ? place_of(tileset,
                          map->tiles.items[(layer * map->size.x + cell.x) * map->size.y + cell.y])
               : 0;
}

// What lies on a tile that is drawn over characters is drawn over them too.
static bool is_above(const WolfMap *map, const WolfTileset *tileset, int32_t layer, Point cell) {
    for (; layer >= 0; layer--) {
        if (wolf_int(tileset->flags, place_in(map, tileset, layer, cell)) &
            (IS_ABOVE | HIDES_THOSE_BEHIND)) {
            return true;
        }
    }
    return false;
}

// Returns false if the layer has nothing in it.
static bool add_rows(Writer *writer, const WolfMap *map, TilesetUse *tileset, int32_t layer,
                     bool wants_above, Buffer *rows) {
    bool has_tiles = false;
    for (Point cell = {0, 0}; cell.y < map->size.y; cell.y++) {
        for (cell.x = 0; cell.x < map->size.x; cell.x++) {
            bool belongs = is_above(map, tileset->source, layer, cell) == wants_above;
            int32_t place = belongs ? place_in(map, tileset->source, layer, cell) : 0;
            has_tiles |= place != 0;
            buffer_add_text(rows, character_of(writer, tileset, place));
        }
        buffer_add_byte(rows, '\n');
    }
    return has_tiles;
}

const char *write_layers(Writer *writer, Yaml *out, const WolfMap *map, TilesetUse *tileset) {
    const char *names = NULL;
    int32_t count = (int32_t)int_max(map->layer_count, 1);
    for (int32_t i = 0; i < 2 * count; i++) {
        bool wants_above = i >= count;
        Buffer rows = {0};
        if (add_rows(writer, map, tileset, i % count, wants_above, &rows) || i == 0 ||
            writer->plan->placed_chips.values.count > 0) {
            const char *name = arena_format(writer->arena, "\"layer%d%s\"", i % count + 1,
                                            wants_above ? "_above" : "");
            names = names ? arena_format(writer->arena, "%s, %s", names, name) : name;
            yaml_line(out, "- name: %s", name);
            yaml_lines(out, wants_above ? "  above: true\n  rows: |" : "  rows: |");
            out->indent += 4;
            yaml_lines(out, rows.bytes);
            out->indent -= 4;
        }
        buffer_free(&rows);
    }
    return names;
}

static const char *tile_name(Writer *writer, const WolfTileset *tileset, int32_t place) {
    return arena_format(writer->arena, "chip_%d_tag_%d", place, wolf_int(tileset->tags, place));
}

void write_placed_chips(Writer *writer, Yaml *out, TilesetUse *tileset, bool wants_above) {
    const NameTable *chips = &writer->plan->placed_chips.keys;
    Buffer names = {0};
    for (int32_t i = 0; i < chips->names.count; i++) {
        int32_t place = (int32_t)strtol(chips->names.items[i], NULL, 10);
        bool is_high = wolf_int(tileset->source->flags, place) & (IS_ABOVE | HIDES_THOSE_BEHIND);
        if (is_high == wants_above && *character_of(writer, tileset, place) != '.') {
            buffer_format(&names, ", %s", tile_name(writer, tileset->source, place));
        }
    }
    if (names.length > 0) {
        yaml_line(out, "        %s: [%s]", wants_above ? "high_chips" : "chips", names.bytes + 2);
    }
    buffer_free(&names);
}

static void add_quarters(Buffer *tile, int32_t blocked, int32_t tile_px) {
    enum { BOTTOM_RIGHT = 1, BOTTOM_LEFT = 2, TOP_RIGHT = 4, TOP_LEFT = 8 };
    int32_t half = tile_px / 2;
    int32_t left = blocked & (TOP_LEFT | BOTTOM_LEFT) ? 0 : half;
    int32_t top = blocked & (TOP_LEFT | TOP_RIGHT) ? 0 : half;
    int32_t right = blocked & (TOP_RIGHT | BOTTOM_RIGHT) ? tile_px : half;
    int32_t bottom = blocked & (BOTTOM_LEFT | BOTTOM_RIGHT) ? tile_px : half;
    buffer_format(tile, ", box: [%d, %d, %d, %d]", left, top, right - left, bottom - top);
}

// A tile that can be walked on opens what is under it, unless it is marked to go by that.
static void add_passage(Buffer *tile, int32_t flags, int32_t tile_px) {
    static const char *const sides[] = {"down", "left", "right", "up"};
    int32_t blocked = flags & BLOCKS;
    if (blocked == BLOCKS) {
        buffer_add_text(tile, ", pass: solid");
    } else if (blocked != 0 && (flags & BLOCKS_QUARTERS)) {
        add_quarters(tile, blocked, tile_px);
    } else {
        buffer_add_text(tile, flags & PASSES_AS_BELOW ? ", pass: open" : ", pass: bridge");
        for (int i = 0; i < (int)COUNT_OF(sides); i++) {
            if (wolf_bit(blocked, i)) {
                buffer_format(tile, "%s%s", wolf_bits(blocked, 0, i) == 0 ? ", closed: [" : ", ",
                              sides[i]);
            }
        }
        buffer_add_text(tile, blocked != 0 ? "]" : "");
    }
    buffer_add_text(tile, flags & IS_COUNTER ? ", counter: true" : "");
}

static void add_placeholder(Buffer *tile, int32_t place, int32_t flags) {
    int32_t shade = place * 7 % 24; // So that a map's shapes can be made out.
    if (flags & BLOCKS) {
        buffer_format(tile, ", color: \"#%02x%02x%02x\"", 0x68 + shade, 0x68 + shade, 0x78 + shade);
    } else if (!(flags & (PASSES_AS_BELOW | IS_ABOVE | HIDES_THOSE_BEHIND))) {
        buffer_format(tile, ", color: \"#%02x%02x%02x\"", 0x28 + shade, 0x48 + shade, 0x30 + shade);
    }
}

// NULL if it is missing, or is not of `least_rows` cells.
static const Medium *usable_sheet(Plan *plan, const char *path, int32_t least_rows) {
    const Medium *image = *path ? plan_image(plan, path) : NULL;
    int32_t tile_px = plan->project->settings.tile_px;
    return image && image->path && image->size_px.x >= tile_px &&
                   image->size_px.y >= least_rows * tile_px
               ? image
               : NULL;
}

static void add_autotile(Writer *writer, Buffer *tile, const Medium *image) {
    enum { FRAMES_EACH = 20 };
    int32_t tile_px = writer->plan->project->settings.tile_px;
    int32_t columns = image->size_px.x / tile_px;
    buffer_format(tile, ", image: %s, autotile: quarters, index: [0",
                  yaml_item(writer->arena, image->path));
    for (int32_t i = 1; i < columns; i++) {
        buffer_format(tile, ", %d", i * (image->size_px.y / tile_px));
    }
    buffer_format(tile, columns > 1 ? "], frames: %d" : "]", FRAMES_EACH);
}

static void write_tile(Writer *writer, Yaml *out, const TilesetUse *tileset, const Medium *sheet,
                       int32_t place) {
    const WolfTileset *source = tileset->source;
    int32_t tile_px = writer->plan->project->settings.tile_px;
    int32_t flags = wolf_int(source->flags, place);
    int32_t chip = place - first_chip(source);
    const Medium *autotile =
        chip < 0
            ? usable_sheet(writer->plan, wolf_text(source->autotiles, place - 1), AUTOTILE_ROWS)
            : NULL;
    Buffer tile = {0};
    buffer_format(&tile, "name: %s", tile_name(writer, source, place));
    if (autotile) {
        add_autotile(writer, &tile, autotile);
    } else if (chip < 0 || !sheet) {
        add_placeholder(&tile, place, flags);
    } else if (chip_cell(writer->plan, sheet, chip) != NOT_FOUND) {
        buffer_format(&tile, ", index: %d", chip_cell(writer->plan, sheet, chip));
    }
    add_passage(&tile, flags, tile_px);
    yaml_line(out, "\"%s\": {%s}", (const char *)lookup_get_number(&tileset->characters, place),
              tile.bytes);
    buffer_free(&tile);
}

void write_tileset(Writer *writer, Yaml *out, const TilesetUse *tileset) {
    const Medium *sheet = usable_sheet(writer->plan, tileset->source->image, 1);
    YamlMark entry = yaml_open(out, tileset->name);
    if (sheet) {
        yaml_pair(out, "image", sheet->path);
    }
    yaml_open(out, "tiles");
    yaml_line(out, "\".\": {}");
    for (int32_t i = 0; i < tileset->used.count; i++) {
        write_tile(writer, out, tileset, sheet, tileset->used.items[i]);
    }
    yaml_close(out, entry, "{}");
}
