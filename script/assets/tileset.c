#include "script/assets/tileset.h"

#include "engine/text/utf8.h"
#include "script/assets/image.h"
#include "script/assets/sheets.h"

enum {
    SET_IMAGE,
    SET_CELL,
    SET_MARGIN,
    SET_SPACING,
    SET_STRETCH,
    SET_PALETTE,
    SET_TILES,
    SET_SHEETS,
    SET_TITLE,
    SET_KEY_COUNT
};

static const Key tileset_keys[SET_KEY_COUNT] = {
    [SET_IMAGE] = {"image", KEY_PATH, NULL, "A sheet of pictures for its tiles."},
    [SET_CELL] = {"cell", KEY_PAIR, NULL, "The size of the sheet's cells; by default one tile.",
                  .low = 1, .high = IMAGE_MAX_PX},
    [SET_MARGIN] = {"margin", KEY_INT, "0", "Pixels round the sheet.", .high = IMAGE_MAX_PX},
    [SET_SPACING] = {"spacing", KEY_INT, "0", "Pixels between its cells.", .high = IMAGE_MAX_PX},
    [SET_STRETCH] = {"stretch", KEY_BOOL, NULL,
                     "Whether its tiles' pictures are made to fill their cells."},
    [SET_PALETTE] = {"palette", KEY_ANY, NULL, "The colours of tiles that are drawn as `pixels`."},
    [SET_TILES] = {"tiles", KEY_NAMED, NULL,
                   "Its tiles, each under the character that stands for it in a map.",
                   .shape = &tile_shape},
    [SET_SHEETS] = {"sheets", KEY_NAMED, NULL,
                    "Images of which every cell is a tile, for layers with `cells`.",
                    .shape = &sheet_shape, .or_scalar = true},
    [SET_TITLE] = TITLE_KEY,
};

const Shape tileset_shape = SHAPE("a tileset", tileset_keys);

TagList assets_read_tags(const Reader *reader, NameTable *tags, Entry entry, TagList base) {
    NodeList names = entry_names(reader, &entry);
    if (names.count == 0) {
        return base;
    }
    int32_t *items = ARENA_NEW(reader->arena, int32_t, (size_t)base.count + (size_t)names.count);
    TagList all = {items, 0};
    for (; all.count < base.count; all.count++) {
        items[all.count] = base.items[all.count];
    }
    for (int32_t i = 0; i < names.count; i++) {
        const char *name = names.items[i]->text;
        int32_t tag = name_table_find(tags, name);
        bool is_new = tag == NOT_FOUND;
        if (is_new) {
            tag = name_table_add(tags, reader->arena, arena_text(reader->arena, name));
        }
        if (is_new || !tags_have(all, tag)) {
            items[all.count++] = tag;
        }
    }
    return all;
}

static Sheet read_sheet(const Reader *reader, const MapContext *context, const Entry *entries) {
    Entry cell = entries[SET_CELL];
    Point cell_px =
        cell.value != NULL ? entry_pair(reader, cell) : (Point){context->tile_px, context->tile_px};
    int32_t margin_px = (int32_t)entry_int(reader, entries[SET_MARGIN]);
    int32_t spacing_px = (int32_t)entry_int(reader, entries[SET_SPACING]);
    const Node *path = entries[SET_IMAGE].value;
    return assets_read_sheet(reader, context->art, path, cell_px, margin_px, spacing_px);
}

static bool check_character(const Reader *reader, const Node *key) {
    const char *rest = key->text;
    uint32_t character = utf8_next(&rest);
    if (character != 0 && character != '\n' && *rest == '\0') {
        return true;
    }
    diag_error(reader->diag, "bad-tile-key", key->span,
               "a tile is listed under one character, but this is `%s`", key->text);
    diag_note(reader->diag, "to give it a longer name, write `\"w\": {name: water}`");
    return false;
}

// The tile's `name`, if it has one that no other has; or else its character.
static const char *choose_name(const Reader *reader, const Tileset *tileset, const Node *name,
                               const char *character) {
    if (name == NULL) {
        return character;
    }
    if (utf8_count(name->text, (size_t)name->count) < 2) {
        diag_error(reader->diag, "bad-name", name->span,
                   "a tile's `name` needs two characters or more");
        diag_note(reader->diag, "a tile with no `name` is called by its character");
        return character;
    }
    if (name_table_find(&tileset->names, name->text) != NOT_FOUND) {
        diag_error(reader->diag, "defined-twice", name->span, "another tile is called `%s` already",
                   name->text);
        return character;
    }
    return arena_text(reader->arena, name->text);
}

// Whether gaps would show round the tile, with no sign that the author means them to.
static bool is_small(const Tile *tile, const Node *node, int32_t tile_px) {
    if (tile->picture_count == 0 || tile->cels[0].image == NO_IMAGE || node_get(node, "stretch") ||
        node_get(node, "offset") || node_get(node, "box")) {
        return false;
    }
    // A speck that is drawn in YAML is an ornament, not a tile for a smaller cell.
    enum { SMALLEST_USUAL_TILE_PX = 8 };
    Rect area = tile->cels[0].area_px;
    bool is_speck =
        node_get(node, "pixels") && int_min(area.width, area.height) < SMALLEST_USUAL_TILE_PX;
    return !is_speck && area.width < tile_px && area.height < tile_px;
}

// The small tiles of a tileset, which share one warning.
typedef struct {
    Buffer names;
    Span first;
    Rect first_px;
} SmallTiles;

static void note_small(SmallTiles *small, const Tile *tile, Span span) {
    enum { MAX_LIST_BYTES = 400 };
    if (small->names.length == 0) {
        small->first = span;
        small->first_px = tile->cels[0].area_px;
    }
    if (small->names.length < MAX_LIST_BYTES) {
        buffer_format(&small->names, "%s`%s`", small->names.length > 0 ? ", " : "", tile->name);
        buffer_add_text(&small->names, small->names.length < MAX_LIST_BYTES ? "" : ", ...");
    }
}

static void warn_of_small(Diagnostics *diag, const SmallTiles *small, int32_t tile_px) {
    diag_warning(diag, "small-tile", small->first,
                 "a cell is %d pixels each way, but these tiles have smaller pictures: %s", tile_px,
                 small->names.bytes);
    diag_note(diag,
              "the first is %d x %d pixels: set `tile` in game.yaml to match, or give the "
              "tileset `stretch: true`; `stretch: false` keeps them small",
              small->first_px.width, small->first_px.height);
}

static void read_character_tiles(const TileReader *in, PairList pairs, TilesetDraft *draft) {
    const Reader *reader = in->reader;
    SmallTiles small = {0};
    for (int32_t i = 0; i < pairs.count; i++) {
        const Node *tile_name = NULL;
        TileSource source = {0};
        bool has_character = check_character(reader, pairs.items[i].key);
        Tile tile = assets_read_tile(in, pairs.items[i].value, &tile_name, &source.template_name);
        if (has_character) {
            const char *character = arena_text(reader->arena, pairs.items[i].key->text);
            tile.name = choose_name(reader, draft->tileset, tile_name, character);
            name_table_add(&draft->tileset->characters, reader->arena, character);
            name_table_add(&draft->tileset->names, reader->arena, tile.name);
            if (!in->stretch.value && is_small(&tile, pairs.items[i].value, in->context->tile_px)) {
                note_small(&small, &tile, pairs.items[i].key->span);
            }
            ARRAY_PUSH(&draft->sources, source);
            ARRAY_PUSH(&draft->tiles, tile);
        }
    }
    if (small.names.length > 0) {
        warn_of_small(reader->diag, &small, in->context->tile_px);
    }
    buffer_free(&small.names);
}

TilesetSource assets_read_tileset(const Reader *reader, const MapContext *context, const char *name,
                                  const Node *node) {
    Arena *arena = reader->arena;
    Entry entries[SET_KEY_COUNT];
    shape_read(reader, node, &tileset_shape, entries);
    TileReader in = {reader, context, .has_image = entries[SET_IMAGE].value != NULL};
    in.stretch = entries[SET_STRETCH];
    in.sheet = read_sheet(reader, context, entries);
    in.palette = assets_read_palette(reader, context->art, entries[SET_PALETTE].value);

    Tileset *tileset = ARENA_NEW(arena, Tileset, 1);
    TilesetDraft draft = {tileset};
    read_character_tiles(&in, entry_pairs(reader, entries[SET_TILES]), &draft);
    PairList pairs = entry_pairs(reader, entries[SET_SHEETS]);
    TileRun *sheets = ARENA_NEW(arena, TileRun, (size_t)pairs.count);
    for (int32_t i = 0; i < pairs.count; i++) {
        sheets[i] = assets_read_tile_sheet(&in, pairs.items[i], &draft);
    }
    size_t count = (size_t)draft.tiles.count;
    tileset->sheets = sheets;
    tileset->sheet_count = pairs.count;
    tileset->tiles = arena_copy(arena, draft.tiles.items, count, sizeof(Tile));
    tileset->count = draft.tiles.count;
    tileset_survey(tileset, (Point){context->tile_px, context->tile_px});
    TilesetSource result = {tileset, arena_text(arena, name),
                            arena_copy(arena, draft.sources.items, count, sizeof(TileSource))};
    ARRAY_FREE(&draft.tiles);
    ARRAY_FREE(&draft.sources);
    return result;
}
