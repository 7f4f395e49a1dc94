#include "script/assets/sheets.h"

#include "script/assets/autotile.h"

#include <ctype.h>
#include <string.h>

enum { TILESET_MAX_TILES = 1024 * 1024 };

enum {
    SHEET_IMAGE,
    SHEET_CELL,
    SHEET_MARGIN,
    SHEET_SPACING,
    SHEET_AUTOTILE,
    SHEET_PASS,
    SHEET_TAGS,
    SHEET_TILES,
    SHEET_KEY_COUNT,
};

static const Key sheet_keys[SHEET_KEY_COUNT] = {
    [SHEET_IMAGE] = {"image", KEY_PATH, NULL,
                     "Each of its cells is a tile, made to fill a cell of the map.",
                     .required = true},
    [SHEET_CELL] = {"cell", KEY_PAIR, NULL, "The size of the sheet's cells; by default one tile.",
                    .low = 1, .high = IMAGE_MAX_PX},
    [SHEET_MARGIN] = {"margin", KEY_INT, "0", "Pixels round the sheet.", .high = IMAGE_MAX_PX},
    [SHEET_SPACING] = {"spacing", KEY_INT, "0", "Pixels between its cells.", .high = IMAGE_MAX_PX},
    [SHEET_AUTOTILE] = {"autotile", KEY_WORD, NULL,
                        "The image is one autotile of this kind; or, with `cell`, a sheet of them.",
                        .words = autotile_names + BLOCK_WOLF},
    [SHEET_PASS] =
        {"pass", KEY_NAMED, NULL,
         "The numbers of the tiles that have each kind of `pass`, as in `solid: 3 8-15`."},
    [SHEET_TAGS] = {"tags", KEY_NAMED, NULL, "The numbers of the tiles that have each tag."},
    [SHEET_TILES] = {"tiles", KEY_NAMED, NULL, "More keys for single tiles, by their numbers.",
                     .shape = &tile_shape},
};

const Shape sheet_shape = SHAPE("a sheet", sheet_keys);

typedef struct {
    const TileReader *in;
    TilesetDraft *draft;
    TileRun run;
} SheetReader;

static bool read_number(const char **text, int32_t *number) {
    size_t length = strspn(*text, "0123456789");
    *number = length < 9 ? (int32_t)strtol(*text, NULL, 10) : INT32_MAX;
    *text += length;
    return length > 0;
}

bool read_number_range(const char **text, int32_t *first, int32_t *last) {
    *text += strspn(*text, " ,\n");
    const char *rest = *text;
    if (!read_number(&rest, first)) {
        return false;
    }
    *last = *first;
    if (*rest == '-' && (rest++, !read_number(&rest, last) || *last < *first)) {
        return false;
    }
    *text = rest;
    return true;
}

static void add_tile(SheetReader *sheet, CelList cels, Autotile autotile) {
    Arena *arena = sheet->in->reader->arena;
    int32_t tile_px = sheet->in->context->tile_px;
    Tile tile = {
        .name = arena_format(arena, "%s%d", sheet->run.name, sheet->run.tile_count++),
        .cels = cels.items,
        .picture_count = cels.count / autotile_cel_count(autotile),
        .stretched_px = {tile_px, tile_px},
        .autotile = autotile,
    };
    if (tile.picture_count > 1) {
        tile.ends_ticks = autotile_even_times(arena, tile.picture_count);
    }
    ARRAY_PUSH(&sheet->draft->tiles, tile);
    ARRAY_PUSH(&sheet->draft->sources, (TileSource){0});
}

static void cut_tiles(SheetReader *sheet, const Entry *entries) {
    const Reader *reader = sheet->in->reader;
    const MapContext *context = sheet->in->context;
    Entry autotile = entries[SHEET_AUTOTILE];
    bool is_one = autotile.value && !entries[SHEET_CELL].value;
    int32_t side_px = is_one ? 1 : context->tile_px;
    Point cell_px = entries[SHEET_CELL].value ? entry_pair(reader, entries[SHEET_CELL])
                                              : (Point){side_px, side_px};
    Sheet cells = assets_read_sheet(reader, context->art, entries[SHEET_IMAGE].value, cell_px,
                                    (int32_t)entry_int(reader, entries[SHEET_MARGIN]),
                                    (int32_t)entry_int(reader, entries[SHEET_SPACING]));
    if (cells.image == NO_IMAGE) {
        return;
    }
    Span blame = entries[SHEET_IMAGE].value->span;
    sheet->run.path = context->art->images.items[cells.image].file.path;
    BlockKind kind = (BlockKind)(BLOCK_WOLF + (autotile.value ? entry_word(reader, autotile) : 0));
    BlockReader blocks = {reader, context->art, kind, cells.spacing_px, blame};
    if (is_one) {
        add_tile(sheet, autotile_cut_blocks(&blocks, autotile_find_blocks(&blocks, cells.image)),
                 AUTOTILE_QUARTERS);
        return;
    }
    Point block = autotile.value ? autotile_block_size(kind) : (Point){1, 1};
    int32_t columns = cells.columns / block.x;
    int32_t count = columns * (cells.rows / block.y);
    if (count > TILESET_MAX_TILES - sheet->draft->tiles.count) {
        diag_error(reader->diag, "too-many-tiles", blame,
                   "with this, the tileset passes its limit of a million tiles");
        diag_note(reader->diag, "give the sheet the size of its cells, as in `cell: [32, 32]`");
        return;
    }
    sheet->run.columns = (int32_t)int_max(columns, 1);
    for (int32_t i = 0; i < count; i++) {
        Cel cel = sheet_cel(&cells, i / columns * block.y * cells.columns + i % columns * block.x);
        CelList corner = {arena_copy(reader->arena, &cel, 1, sizeof cel), 1};
        add_tile(sheet, autotile.value ? autotile_cut_blocks(&blocks, corner) : corner,
                 autotile.value ? AUTOTILE_QUARTERS : AUTOTILE_NONE);
    }
}

typedef ARRAY(int32_t) Numbers;

// The tiles that a scalar's numbers name, as the tileset counts them. Free it.
static Numbers read_tile_numbers(const SheetReader *sheet, const Node *node) {
    Diagnostics *diag = sheet->in->reader->diag;
    Numbers tiles = {0};
    const char *rest = expect_scalar(sheet->in->reader, node, sheet->run.name) ? node->text : "";
    for (int32_t first, last;
         sheet->run.tile_count > 0 && read_number_range(&rest, &first, &last);) {
        if (last >= sheet->run.tile_count || tiles.count > TILESET_MAX_TILES) {
            diag_error(diag, "unknown-cell", node->span, "the image has no cell %d", last);
            diag_note(diag, "its tiles are numbered from 0 to %d", sheet->run.tile_count - 1);
            return tiles;
        }
        for (int32_t i = first; i <= last; i++) {
            ARRAY_PUSH(&tiles, sheet->run.first_tile + i);
        }
    }
    if (*rest && sheet->run.tile_count > 0) {
        diag_error(diag, "wrong-form", node->span, "this must be the numbers of tiles");
        diag_note(diag, "write them with spaces between, and a run with a dash: `3 8-15`");
    }
    return tiles;
}

// It keeps the sheet's picture, unless it has one of its own.
static void read_single_tiles(const SheetReader *sheet, Pair pair) {
    const Node *name = NULL;
    TileSource source = {0};
    Tile own = assets_read_tile(sheet->in, pair.value, &name, &source.template_name);
    if (name) {
        diag_error(sheet->in->reader->diag, "conflicting-keys", name->span,
                   "a tile of a sheet is called by its number, and can have no `name`");
    }
    Numbers numbers = read_tile_numbers(sheet, pair.key);
    for (int32_t i = 0; i < numbers.count; i++) {
        Tile *tile = &sheet->draft->tiles.items[numbers.items[i]];
        Tile cut = *tile;
        *tile = own;
        tile->name = cut.name;
        if (own.picture_count == 0) {
            tile->cels = cut.cels;
            tile->picture_count = cut.picture_count;
            tile->ends_ticks = cut.ends_ticks;
            tile->stretched_px = cut.stretched_px;
            tile->autotile = cut.autotile;
        }
        sheet->draft->sources.items[numbers.items[i]] = source;
    }
    ARRAY_FREE(&numbers);
}

static void read_marks(const SheetReader *sheet, Entry entry, bool are_tags) {
    const Reader *reader = sheet->in->reader;
    Key word = {entry.key->name, are_tags ? KEY_NAMES : KEY_WORD,
                .words = are_tags ? NULL : pass_names};
    PairList pairs = entry_pairs(reader, entry);
    for (int32_t i = 0; i < pairs.count; i++) {
        Entry mark = {&word, pairs.items[i].key, pairs.items[i].key};
        Pass pass = are_tags ? PASS_OPEN : (Pass)entry_word(reader, mark);
        Numbers numbers = read_tile_numbers(sheet, pairs.items[i].value);
        for (int32_t j = 0; j < numbers.count; j++) {
            Tile *tile = &sheet->draft->tiles.items[numbers.items[j]];
            if (are_tags) {
                tile->tags = assets_read_tags(reader, sheet->in->context->tags, mark, tile->tags);
            } else {
                tile->pass = pass;
            }
        }
        ARRAY_FREE(&numbers);
    }
}

static void name_tiles(const SheetReader *sheet, const Node *key) {
    const Reader *reader = sheet->in->reader;
    NameTable *names = &sheet->draft->tileset->names;
    for (int32_t i = sheet->run.first_tile; i < sheet->draft->tiles.count; i++) {
        Tile *tile = &sheet->draft->tiles.items[i];
        if (name_table_find(names, tile->name) != NOT_FOUND) {
            diag_error(reader->diag, "defined-twice", key->span,
                       "another tile is called `%s` already", tile->name);
            tile->name = arena_format(reader->arena, " %d", i);
        }
        name_table_add(names, reader->arena, tile->name);
    }
}

TileRun assets_read_tile_sheet(const TileReader *in, Pair pair, TilesetDraft *draft) {
    const Reader *reader = in->reader;
    const Node *key = pair.key;
    if (key->count == 0 || isdigit((unsigned char)key->text[key->count - 1]) ||
        strchr(key->text, ' ')) {
        diag_error(reader->diag, "bad-name", key->span,
                   "a sheet's name cannot end in a digit, or hold a space");
        diag_note(reader->diag,
                  "each tile's number is put after it, so keep it short, such as `a`");
    }
    bool is_path = !node_is_empty(pair.value) && pair.value->kind == NODE_SCALAR;
    Pair image = {&(Node){NODE_SCALAR, .count = 5, .span = key->span, .text = "image"}, pair.value};
    Node mapping = {NODE_MAPPING, .count = 1, .span = key->span, .pairs = &image};
    Entry entries[SHEET_KEY_COUNT];
    shape_read(reader, is_path ? &mapping : pair.value, &sheet_shape, entries);

    SheetReader sheet = {
        in, draft, {arena_text(reader->arena, key->text), "", draft->tiles.count, .columns = 1}};
    cut_tiles(&sheet, entries);
    PairList singles = entry_pairs(reader, entries[SHEET_TILES]);
    for (int32_t i = 0; i < singles.count; i++) {
        read_single_tiles(&sheet, singles.items[i]);
    }
    read_marks(&sheet, entries[SHEET_PASS], false);
    read_marks(&sheet, entries[SHEET_TAGS], true);
    name_tiles(&sheet, key);
    return sheet.run;
}
