#include "script/assets/tile.h"

#include "script/assets/autotile.h"
#include "script/assets/image.h"
#include "script/assets/layers.h"
#include "script/assets/light.h"
#include "script/assets/sprite_cells.h"

enum { PICTURE_MAX_FRAMES = 1000000 };

static const char *const flip_names[] = {"none", "x", "y", "both", NULL};

enum {
    TILE_NAME,
    TILE_IMAGE,
    TILE_INDEX,
    TILE_PIXELS,
    TILE_COLOR,
    TILE_FRAMES,
    TILE_FLIP,
    TILE_OFFSET,
    TILE_STRETCH,
    TILE_AUTOTILE,
    TILE_PASS,
    TILE_CLOSED,
    TILE_COUNTER,
    TILE_LADDER,
    TILE_SLOPE,
    TILE_CEILING,
    TILE_BOX,
    TILE_TAGS,
    TILE_LIGHT,
    TILE_TEMPLATE,
    TILE_TITLE,
    TILE_KEY_COUNT,
};

static const Key tile_keys[TILE_KEY_COUNT] = {
    [TILE_NAME] = {"name", KEY_TEXT, NULL,
                   "What scripts and saves call it, in place of its character."},
    [TILE_IMAGE] = {"image", KEY_TEXT, NULL,
                    "A sheet of its own, whose cells count down each column."},
    [TILE_INDEX] =
        {"index", KEY_ANY, NULL,
         "The cell of the image that it shows, from 0; or a list of them, shown in turn."},
    [TILE_PIXELS] = {"pixels", KEY_ANY, NULL, "Its pictures, drawn with the tileset's `palette`."},
    [TILE_COLOR] = {"color", KEY_COLOR, NULL,
                    "Fills the cell, its `slope` or its `box`; or tints the picture."},
    [TILE_FRAMES] = {"frames", KEY_ANY, "15",
                     "How long each of several pictures is shown, or a list with a time for each.",
                     .low = 1, .high = PICTURE_MAX_FRAMES},
    [TILE_FLIP] = {"flip", KEY_WORD, "none", "Mirrors the picture.", .words = flip_names},
    [TILE_OFFSET] = {"offset", KEY_PAIR, "[0, 0]",
                     "Moves the picture from the cell's bottom left corner.", .low = -CELL_MAX_PX,
                     .high = CELL_MAX_PX},
    [TILE_STRETCH] = {"stretch", KEY_BOOL, NULL, "Whether the picture is made to fill the cell."},
    [TILE_AUTOTILE] =
        {"autotile", KEY_WORD, "none",
         "Joins it up with its neighbours. The word tells how its pictures are laid out.",
         .words = autotile_names},
    [TILE_PASS] = {"pass", KEY_WORD, "open", "What it does to a mover.", .words = pass_names},
    [TILE_CLOSED] = {"closed", KEY_NAMES, NULL, "The sides that nobody can cross.",
                     .words = direction_names},
    [TILE_COUNTER] = {"counter", KEY_BOOL, "false", "Whether the player can talk across it."},
    [TILE_LADDER] = {"ladder", KEY_BOOL, "false", "Whether a platformer can climb it."},
    [TILE_SLOPE] = {"slope", KEY_PAIR, NULL,
                    "Makes it solid under a line: the heights in pixels at its left and right.",
                    .high = CELL_MAX_PX},
    [TILE_CEILING] =
        {"ceiling", KEY_PAIR, NULL,
         "Makes it solid over a line: how many pixels it hangs down at its left and right.",
         .high = CELL_MAX_PX},
    [TILE_BOX] =
        {"box", KEY_ANY, NULL,
         "Makes only a part solid, or one-way: `[x, y, width, height]` from its top left."},
    [TILE_TAGS] = {"tags", KEY_NAMES, NULL, "Words that scripts can ask about, such as `water`."},
    [TILE_LIGHT] = {"light", KEY_TEXT, NULL, "A light that shines from each of its cells."},
    [TILE_TEMPLATE] = {"template", KEY_TEXT, NULL,
                       "Places an event of this template on each of its cells."},
    [TILE_TITLE] = TITLE_KEY,
};

static const FalseKey false_tile_keys[] = {
    {"solid", "pass", "to make a wall, write `pass: solid`; with no `pass` a tile is open"},
    {"one_way", "pass", "write `pass: one_way`"},
    {"image", "index", "give the tileset the `image`, and the tile an `index` in it"},
    {"sprite", "pixels",
     "draw it with `pixels` or `index`, or place an event there with `template`"},
    {0},
};

const Shape tile_shape = SHAPE_WITH_FALSE_KEYS("a tile", tile_keys, false_tile_keys);

typedef ARRAY(Cel) Cels;

// Reads an item of a list as if it were the value of `owner`.
static int32_t read_item(const Reader *reader, Entry owner, const Node *item, double high) {
    Key key = {owner.key->name, KEY_INT, .high = high};
    return (int32_t)entry_int(reader, (Entry){&key, owner.name, item});
}

// One index stands for the first of an autotile's run of cells.
static void add_sheet_cels(const TileReader *in, Entry index, const Node *item, int32_t run,
                           Cels *cels) {
    int32_t first = read_item(in->reader, index, item, IMAGE_MAX_PX * IMAGE_MAX_PX);
    int32_t count = in->sheet.columns * in->sheet.rows;
    if (first + run <= count) {
        for (int32_t i = 0; i < run; i++) {
            int32_t cell = first + i;
            if (in->counts_down) {
                cell = cell % in->sheet.rows * in->sheet.columns + cell / in->sheet.rows;
            }
            ARRAY_PUSH_IN(in->reader->arena, cels, sheet_cel(&in->sheet, cell));
        }
    } else if (count > 0) {
        diag_error(in->reader->diag, "unknown-cell", item->span, "the image has no cell %d",
                   first + run - 1);
        diag_note(in->reader->diag, "it has %d x %d cells, numbered from 0 to %d",
                  in->sheet.columns, in->sheet.rows, count - 1);
    }
}

static Cels read_indexes(const TileReader *in, Entry index, int32_t run) {
    Cels cels = {0};
    if (!in->has_image) {
        diag_error(in->reader->diag, "missing-key", index.name->span,
                   "`index` is a cell of the tileset's `image`, but it has none");
    } else if (index.value->kind == NODE_LIST) {
        for (int32_t i = 0; i < index.value->count; i++) {
            add_sheet_cels(in, index, index.value->items[i], run, &cels);
        }
    } else {
        add_sheet_cels(in, index, index.value, run, &cels);
    }
    return cels;
}

static Cels read_drawn(const TileReader *in, Entry pixels, int32_t run) {
    Cels cels = {0};
    CelList drawn = assets_read_pixels(in->reader, in->context->art, pixels.value, in->palette);
    if (drawn.count % run != 0) {
        diag_error(in->reader->diag, "picture-too-small", pixels.name->span,
                   "this autotile needs %d pictures, but it has %d", run, drawn.count);
        return cels;
    }
    for (int32_t i = 0; i < drawn.count; i++) {
        ARRAY_PUSH_IN(in->reader->arena, &cels, drawn.items[i]);
    }
    return cels;
}

static Cels read_cels(const TileReader *in, const Entry *entries, Tile *tile) {
    Entry index = entries[TILE_INDEX];
    Entry pixels = entries[TILE_PIXELS];
    int32_t run = autotile_cel_count(tile->autotile);
    if (index.value != NULL && pixels.value != NULL) {
        diag_error(in->reader->diag, "conflicting-keys", pixels.name->span,
                   "a tile has `index` or `pixels`, not both");
    }
    if (index.value != NULL || pixels.value != NULL) {
        return index.value != NULL ? read_indexes(in, index, run) : read_drawn(in, pixels, run);
    }
    if (in->counts_down) {
        diag_error(in->reader->diag, "missing-key", entries[TILE_IMAGE].name->span,
                   "a tile's `image` needs an `index`");
        diag_note(in->reader->diag, "its first cell is `index: 0`");
        tile->autotile = AUTOTILE_NONE;
    } else if (tile->autotile != AUTOTILE_NONE) {
        diag_error(in->reader->diag, "missing-key", entries[TILE_AUTOTILE].name->span,
                   "an autotile needs `index` or `pixels`");
        tile->autotile = AUTOTILE_NONE;
    }
    Cels cels = {0};
    if (entries[TILE_COLOR].value != NULL) {
        int32_t size = in->context->tile_px;
        Rect filled =
            tile->box_count > 0 && !tile->is_slope ? tile->boxes_px[0] : (Rect){0, 0, size, size};
        tile->offset_px.x += filled.x;
        tile->offset_px.y -= size - filled.y - filled.height;
        ARRAY_PUSH_IN(in->reader->arena, &cels,
                      (Cel){NO_IMAGE, {0, 0, filled.width, filled.height}});
    }
    return cels;
}

static Cels read_blocks(const TileReader *in, const Entry *entries, BlockKind kind) {
    Entry index = entries[TILE_INDEX];
    BlockReader blocks = {in->reader, in->context->art, kind, in->sheet.spacing_px,
                          (index.value ? index : entries[TILE_AUTOTILE]).value->span};
    CelList corners = {0};
    if (entries[TILE_PIXELS].value || (!index.value && !in->counts_down)) {
        diag_error(
            in->reader->diag, "missing-key", blocks.blame,
            "this kind of autotile needs an `image` of its own, or an `index` in the tileset's");
    } else if (index.value) {
        Cels cells = read_indexes(in, index, 1);
        corners = (CelList){cells.items, cells.count};
    } else if (in->sheet.image != NO_IMAGE) {
        corners = autotile_find_blocks(&blocks, in->sheet.image);
    }
    CelList cut = autotile_cut_blocks(&blocks, corners);
    Cels cels = {0};
    for (int32_t i = 0; i < cut.count; i++) {
        ARRAY_PUSH_IN(in->reader->arena, &cels, cut.items[i]);
    }
    return cels;
}

static void read_pictures(const TileReader *in, const Entry *entries, Tile *tile) {
    const Reader *reader = in->reader;
    int32_t kind = entry_word(reader, entries[TILE_AUTOTILE]);
    tile->autotile = (Autotile)int_min(kind, AUTOTILE_QUARTERS);
    tile->offset_px = entry_pair(reader, entries[TILE_OFFSET]);
    Cels cels = kind >= BLOCK_WOLF ? read_blocks(in, entries, (BlockKind)kind)
                                   : read_cels(in, entries, tile);
    Entry stretch = entries[TILE_STRETCH].value ? entries[TILE_STRETCH] : in->stretch;
    if (stretch.value && entry_bool(reader, stretch) && cels.count > 0 &&
        cels.items[0].image != NO_IMAGE) {
        tile->stretched_px = (Point){in->context->tile_px, in->context->tile_px};
    }
    Entry color = entries[TILE_COLOR];
    Color tint = color.value != NULL ? entry_color(reader, color) : COLOR_WHITE;
    int32_t flips = entry_word(reader, entries[TILE_FLIP]);
    if (flips != 0 && tile->autotile != AUTOTILE_NONE) {
        diag_error(reader->diag, "conflicting-keys", entries[TILE_FLIP].name->span,
                   "an autotile cannot be flipped");
    }
    for (int32_t i = 0; i < cels.count; i++) {
        cels.items[i].color = tint;
        cels.items[i].flips ^= (uint8_t)flips;
    }
    tile->cels = cels.items;
    tile->picture_count = cels.count / autotile_cel_count(tile->autotile);
    tile->ends_ticks =
        cells_read_times(reader, reader->arena, entries[TILE_FRAMES], tile->picture_count);
}

static void read_slope(const TileReader *in, Entry slope, bool is_ceiling, Tile *tile) {
    Point heights = entry_pair(in->reader, slope);
    int32_t size = in->context->tile_px;
    if (heights.x > size || heights.y > size) {
        diag_error(in->reader->diag, "out-of-range", slope.value->span,
                   "a slope cannot be higher than its tile, which is %d pixels", size);
        return;
    }
    tile->is_slope = true;
    tile->slope = (Slope){heights.x, heights.y, is_ceiling};
}

static void read_slopes(const TileReader *in, const Entry *entries, Tile *tile) {
    Entry ceiling = entries[TILE_CEILING];
    if (ceiling.value != NULL && entries[TILE_SLOPE].value != NULL) {
        diag_error(in->reader->diag, "conflicting-keys", ceiling.name->span,
                   "a tile has `slope` or `ceiling`, not both");
    } else if (ceiling.value != NULL && tile->pass == PASS_ONE_WAY) {
        diag_error(in->reader->diag, "conflicting-keys", entries[TILE_PASS].value->span,
                   "a ceiling cannot be one-way");
    } else if (ceiling.value != NULL) {
        read_slope(in, ceiling, true, tile);
    } else if (entries[TILE_SLOPE].value != NULL) {
        read_slope(in, entries[TILE_SLOPE], false, tile);
    }
}

static void read_box(const TileReader *in, Entry entry, Tile *tile) {
    const Reader *reader = in->reader;
    const Node *list = entry.value;
    if (list->kind != NODE_LIST || list->count != 4) {
        diag_error(reader->diag, "wrong-form", entry.name->span,
                   "a tile's `box` is `[x, y, width, height]`");
        return;
    }
    int32_t size = in->context->tile_px;
    int32_t numbers[4];
    for (int32_t i = 0; i < 4; i++) {
        numbers[i] = read_item(reader, entry, list->items[i], CELL_MAX_PX);
    }
    Rect box = {numbers[0], numbers[1], numbers[2], numbers[3]};
    if (box.width == 0 || box.height == 0 || box.x + box.width > size ||
        box.y + box.height > size) {
        diag_error(reader->diag, "out-of-range", list->span,
                   "this box must have a size, and fit in a tile of %d pixels", size);
        return;
    }
    tile->boxes_px = arena_copy(reader->arena, &box, 1, sizeof box);
    tile->box_count = 1;
}

Sheet assets_read_sheet(const Reader *reader, Art *art, const Node *path, Point cell_px,
                        int32_t margin_px, int32_t spacing_px) {
    int32_t image = assets_load_image(reader, art, path);
    if (path == NULL || image == NO_IMAGE) {
        return (Sheet){.image = NO_IMAGE};
    }
    Point size_px = art->images.items[image].size_px;
    Sheet sheet = sheet_cut(image, size_px, cell_px, margin_px, spacing_px);
    if (sheet.columns * sheet.rows == 0) {
        diag_error(reader->diag, "picture-too-small", path->span,
                   "this image is %d x %d pixels, too small for one cell of %d x %d", size_px.x,
                   size_px.y, cell_px.x, cell_px.y);
    }
    return sheet;
}

// An autotile that is a whole image has cells of whatever size fits that.
static void use_own_sheet(TileReader *in, const Entry *entries) {
    const Node *path = entries[TILE_IMAGE].value;
    int32_t side_px = entries[TILE_INDEX].value ? in->context->tile_px : 1;
    Point cell_px = {side_px, side_px};
    in->sheet = assets_read_sheet(in->reader, in->context->art, path, cell_px, 0, 0);
    in->has_image = true;
    in->counts_down = true;
}

static const Node *scalar_of(const Reader *reader, Entry entry) {
    return entry.value != NULL && expect_scalar(reader, entry.value, entry.key->name) ? entry.value
                                                                                      : NULL;
}

Tile assets_read_tile(const TileReader *in, const Node *node, const Node **name,
                      const Node **template_name) {
    const Reader *reader = in->reader;
    Entry entries[TILE_KEY_COUNT];
    shape_read(reader, node, &tile_shape, entries);
    Tile tile = {0};
    tile.pass = (Pass)entry_word(reader, entries[TILE_PASS]);
    tile.closed_sides = assets_read_sides(reader, entries[TILE_CLOSED]);
    tile.is_counter = entry_bool(reader, entries[TILE_COUNTER]);
    tile.is_ladder = entry_bool(reader, entries[TILE_LADDER]);
    tile.tags = assets_read_tags(reader, in->context->tags, entries[TILE_TAGS], (TagList){0});
    tile.light = assets_find_light(reader, in->context->art, entries[TILE_LIGHT]);
    tile.shines = tile.light != NO_LIGHT;
    if (tile.is_counter && entries[TILE_PASS].value == NULL) {
        tile.pass = PASS_SOLID;
    }
    read_slopes(in, entries, &tile);
    if (entries[TILE_BOX].value != NULL) {
        read_box(in, entries[TILE_BOX], &tile);
    }
    TileReader own = *in;
    if (entries[TILE_IMAGE].value != NULL) {
        use_own_sheet(&own, entries);
    }
    read_pictures(&own, entries, &tile);
    *name = scalar_of(reader, entries[TILE_NAME]);
    *template_name = scalar_of(reader, entries[TILE_TEMPLATE]);
    return tile;
}
