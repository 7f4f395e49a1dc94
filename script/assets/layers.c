#include "script/assets/layers.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/assets/image.h"

#include <string.h>

enum { PARALLAX_MAX = 100, MAP_MAX_LAYERS = 1000 };

static const char *const repeat_names[] = {"none", "x", "y", "both", NULL};

enum {
    LAYER_KEY_ROWS,
    LAYER_KEY_CELLS,
    LAYER_KEY_FILL,
    LAYER_KEY_IMAGE,
    LAYER_KEY_SPRITE,
    LAYER_KEY_PIXELS,
    LAYER_KEY_PALETTE,
    LAYER_KEY_NAME,
    LAYER_KEY_ABOVE,
    LAYER_KEY_VISIBLE,
    LAYER_KEY_OPACITY,
    LAYER_KEY_TINT,
    LAYER_KEY_OFFSET,
    LAYER_KEY_PARALLAX,
    LAYER_KEY_REPEAT,
    LAYER_KEY_DRIFT,
    LAYER_KEY_TITLE,
    LAYER_KEY_COUNT,
};

static const Key layer_keys[LAYER_KEY_COUNT] = {
    [LAYER_KEY_ROWS] = {"rows", KEY_NAMES, NULL,
                        "One character for each cell, and one line for each row."},
    [LAYER_KEY_CELLS] =
        {"cells", KEY_NAMES, NULL,
         "In place of `rows`: one word for each cell, such as `a12`, or `--` for none."},
    [LAYER_KEY_FILL] = {"fill", KEY_TEXT, NULL,
                        "One tile for every cell, or \"\" for none, in place of `rows`."},
    [LAYER_KEY_IMAGE] = {"image", KEY_PATH, NULL, "A backdrop, in place of `rows`."},
    [LAYER_KEY_SPRITE] = {"sprite", KEY_TEXT, NULL,
                          "A backdrop that plays a sprite's `idle`, in place of `rows`."},
    [LAYER_KEY_PIXELS] = {"pixels", KEY_ANY, NULL,
                          "A backdrop drawn with `palette`, in place of `rows`."},
    [LAYER_KEY_PALETTE] = {"palette", KEY_ANY, NULL, "The colours of `pixels`."},
    [LAYER_KEY_NAME] = {"name", KEY_TEXT, NULL,
                        "What scripts call it; by default its number, from 0."},
    [LAYER_KEY_ABOVE] = {"above", KEY_BOOL, "false", "Whether it is drawn over actors."},
    [LAYER_KEY_VISIBLE] = {"visible", KEY_BOOL, "true",
                           "Whether it is drawn. It blocks either way."},
    [LAYER_KEY_OPACITY] = {"opacity", KEY_INT, "100", "From 0, unseen, to 100.", .high = 100},
    [LAYER_KEY_TINT] = {"tint", KEY_COLOR, "white", "Multiplies its colours."},
    [LAYER_KEY_OFFSET] = {"offset", KEY_PAIR, "[0, 0]", "Pixels by which it is drawn aside.",
                          .low = -POSITION_MAX_PX, .high = POSITION_MAX_PX},
    [LAYER_KEY_PARALLAX] =
        {"parallax", KEY_ANY, "1",
         "How fast it scrolls, or `[x, y]`: 0 stays on screen. Only a layer at 1 blocks."},
    [LAYER_KEY_REPEAT] = {"repeat", KEY_WORD, "both", "The ways in which a backdrop repeats.",
                          .words = repeat_names},
    [LAYER_KEY_DRIFT] = {"drift", KEY_ANY, "[0, 0]",
                         "Pixels a frame that a backdrop moves by itself."},
    [LAYER_KEY_TITLE] = TITLE_KEY,
};

const Shape layer_shape = SHAPE("a layer", layer_keys);

// One row of a layer: some bytes of a scalar.
typedef struct {
    const Node *node;
    uint32_t offset;
    uint32_t length;
    bool has_words;
} Row;

typedef ARRAY(Row) Rows;

typedef struct {
    const Reader *reader;
    const MapContext *context;
    const TilesetSource *tileset;
    Map map;
    int64_t cell_count;       // In all layers so far.
    int32_t ascii_tiles[128]; // A quick way to the tiles of the commonest characters.
    Arena scratch;
    NameTable unknown; // Each character is reported once in a map.
    NameTable layer_names;
} MapReader;

static Span span_of(Row row) {
    return node_span_within(row.node, row.offset, row.length);
}

// Takes the first word off the row. It has no length if there is none.
static Row take_word(Row *row) {
    const char *start = row->node->text + row->offset;
    uint32_t gap = (uint32_t)strspn(start, " ");
    Row word = {row->node, row->offset + gap, (uint32_t)strcspn(start + gap, " \n")};
    row->offset += gap + word.length;
    row->length -= gap + word.length;
    return word;
}

static int32_t width_of(Row row) {
    if (!row.has_words) {
        return (int32_t)utf8_count(row.node->text + row.offset, row.length);
    }
    int32_t count = 0;
    while (take_word(&row).length > 0) {
        count++;
    }
    return count;
}

static Rows split_rows(MapReader *in, const Entry *entry) {
    Rows rows = {0};
    bool has_words = entry->key == &layer_keys[LAYER_KEY_CELLS];
    NodeList texts = entry_names(in->reader, entry);
    for (int32_t i = 0; i < texts.count && rows.count <= MAP_MAX_CELLS; i++) {
        const Node *node = texts.items[i];
        if (node->count == 0 && expect_scalar(in->reader, node, "rows")) {
            ARRAY_PUSH(&rows, (Row){node});
        }
        for (uint32_t at = 0; at < (uint32_t)node->count && rows.count <= MAP_MAX_CELLS;) {
            uint32_t length = (uint32_t)strcspn(node->text + at, "\n");
            ARRAY_PUSH(&rows, (Row){node, at, length, has_words});
            at += length + 1;
        }
    }
    while (rows.count > 0 && ARRAY_LAST(&rows).length == 0) {
        rows.count--;
    }
    return rows;
}

// The width that most rows have, so that the odd one is blamed even if it is the first.
static int32_t usual_width(const Rows *rows) {
    int32_t width = 0;
    int32_t lead = 0;
    for (int32_t y = rows->count - 1; y >= 0; y--) {
        int32_t own = width_of(rows->items[y]);
        lead += own == width ? 1 : -1;
        if (lead <= 0) {
            width = own;
            lead = lead < 0;
        }
    }
    return width;
}

static void report_unknown(MapReader *in, Row character) {
    const char *bytes = character.node->text + character.offset;
    const char *text = arena_slice(&in->scratch, bytes, character.length);
    int32_t known = in->unknown.names.count;
    if (name_table_add(&in->unknown, &in->scratch, text) < known) {
        return;
    }
    diag_error(in->reader->diag, "unknown-tile", span_of(character),
               "the tileset `%s` has no tile `%s`", in->tileset->name, text);
    uint32_t narrow = unicode_narrow(utf8_next(&bytes));
    if (narrow < COUNT_OF(in->ascii_tiles) && in->ascii_tiles[narrow] != NO_TILE) {
        diag_note(in->reader->diag, "this is a full-width character; did you mean `%c`?",
                  (char)narrow);
    } else {
        diag_note(in->reader->diag, "add it to the tileset's `tiles`; `\"%s\": {}` shows nothing",
                  text);
    }
}

static int32_t find_tile(MapReader *in, Row character) {
    const char *bytes = character.node->text + character.offset;
    if (character.length == 1 && in->ascii_tiles[*bytes & 0x7f] != NO_TILE) {
        return in->ascii_tiles[*bytes & 0x7f];
    }
    char text[5] = {0};
    memcpy(text, bytes, (size_t)int_min(character.length, 4));
    int32_t tile = name_table_find(&in->map.tileset->characters, text);
    if (tile == NOT_FOUND && *bytes != ' ' && name_table_find(&in->unknown, text) == NOT_FOUND) {
        report_unknown(in, character);
    }
    return tile == NOT_FOUND ? NO_TILE : tile;
}

int32_t tileset_find_word(const Tileset *tileset, const char *word) {
    int32_t tile = name_table_find(&tileset->names, word);
    return tile != NOT_FOUND ? tile : name_table_find(&tileset->characters, word);
}

static void read_words(MapReader *in, Row row, Cell *cells) {
    Buffer text = {0};
    for (int32_t x = 0; x < in->map.size.x; x++) {
        Row word = take_word(&row);
        buffer_truncate(&text, 0);
        buffer_add(&text, word.node->text + word.offset, word.length);
        const char *name = buffer_text(&text);
        bool is_empty = word.length == 0 || strcmp(name, EMPTY_WORD) == 0;
        int32_t tile = is_empty ? NO_TILE : tileset_find_word(in->map.tileset, name);
        if (!is_empty && tile == NO_TILE && name_table_find(&in->unknown, name) == NOT_FOUND) {
            name_table_add(&in->unknown, &in->scratch, arena_text(&in->scratch, name));
            diag_error(in->reader->diag, "unknown-tile", span_of(word),
                       "the tileset `%s` has no tile `%s`", in->tileset->name, name);
            diag_note(in->reader->diag, "write a sheet's name and a number, as in `a12`; a tile's "
                                        "character or name; or `--` for none");
        }
        cells[x] = cell_make(tile, 0);
    }
    buffer_free(&text);
}

static void read_row(MapReader *in, Row row, Cell *cells) {
    const char *text = row.node->text;
    const char *end = text + row.offset + row.length;
    const char *at = text + row.offset;
    for (int32_t x = 0; x < in->map.size.x && at < end; x++) {
        const char *start = at;
        utf8_next(&at);
        Row character = {row.node, (uint32_t)(start - text), (uint32_t)(at - start)};
        cells[x] = cell_make(find_tile(in, character), 0);
    }
}

static void check_width(const MapReader *in, Row row, int32_t width) {
    if (width_of(row) == width) {
        return;
    }
    diag_error(in->reader->diag, "uneven-rows", span_of(row),
               "this row has %d cells, but the others have %d", width_of(row), width);
    if (!row.has_words && row.length > 0 && row.node->text[row.offset + row.length - 1] == ' ') {
        diag_note(in->reader->diag, "it ends with a space, which counts as a cell");
    }
}

// The first layer of tiles gives the map its size.
static bool check_size(MapReader *in, const Entry *entry, Point size) {
    Diagnostics *diag = in->reader->diag;
    if (size.x == 0) {
        diag_error(diag, "no-rows", entry->name->span, "this layer has no rows");
        diag_note(diag, "write `rows: |` with the `|`, or rows that start with `#` are comments");
        return false;
    }
    in->cell_count += (int64_t)size.x * size.y;
    if (in->cell_count > MAP_MAX_CELLS) {
        return diag_error(diag, "map-too-large", entry->name->span,
                          "a map can have at most 16 million cells over all its layers");
    }
    if (in->map.size.x == 0) {
        in->map.size = size;
    }
    return point_equals(size, in->map.size) ||
           diag_error(diag, "uneven-rows", entry->name->span,
                      "this layer is %d x %d cells, but the map's first is %d x %d", size.x, size.y,
                      in->map.size.x, in->map.size.y);
}

// What YAML has made of rows that were written with no `|`; NULL if they came through whole.
static const char *harm_to_rows(const Entry *entry) {
    const Node *rows = entry->value;
    const SourceFile *file = rows->span.file;
    if (rows->kind != NODE_SCALAR || rows->count == 0 || !file) {
        return NULL;
    }
    const char *after_key = file->text + entry->name->span.offset + entry->name->span.length;
    after_key += strspn(after_key, ": ");
    bool is_one_line = !memchr(file->text + rows->span.offset, '\n', rows->span.length);
    bool has_spaces = entry->key == &layer_keys[LAYER_KEY_CELLS] && is_one_line;
    if ((rows->style == STYLE_PLAIN || node_is_folded(rows)) && !has_spaces &&
        strchr(rows->text, ' ')) {
        return tr("these rows have run together into one");
    }
    const char *below_key = after_key + strspn(after_key, " \n");
    const char *after_rows = file->text + rows->span.offset + rows->span.length;
    bool has_lost_rows = *below_key == '#' || after_rows[strspn(after_rows, " \n")] == '#';
    return rows->style == STYLE_PLAIN && *after_key == '\n' && has_lost_rows
               ? tr("the rows here that start with `#` are lost as comments")
               : NULL;
}

static const Cell *read_cells(MapReader *in, const Entry *entry) {
    const char *harm = harm_to_rows(entry);
    if (harm) {
        diag_error(in->reader->diag, "lost-rows", entry->name->span, "%s", harm);
        diag_note(in->reader->diag, "write `%s: |` with the `|`, and the rows under it",
                  entry->key->name);
        return NULL;
    }
    Rows rows = split_rows(in, entry);
    Point size = {usual_width(&rows), rows.count};
    Cell *cells = NULL;
    if (check_size(in, entry, size)) {
        cells = ARENA_NEW(in->reader->arena, Cell, (size_t)size.x * (size_t)size.y);
        for (int32_t y = 0; y < rows.count; y++) {
            check_width(in, rows.items[y], size.x);
            if (in->tileset != NULL) {
                (rows.items[y].has_words ? read_words : read_row)(in, rows.items[y],
                                                                  cells + (ptrdiff_t)y * size.x);
            }
        }
    }
    ARRAY_FREE(&rows);
    return cells;
}

// `size` is the map's, if it is being given; else NULL.
static const Cell *read_filling(MapReader *in, Entry fill, const Entry *size) {
    const Reader *reader = in->reader;
    if (!size && in->map.size.x == 0) {
        diag_error(reader->diag, "missing-key", fill.name->span, "`fill` needs the map's `size`");
        diag_note(reader->diag, "add one to the map, as in `size: [40, 30]`");
        return NULL;
    }
    if (!check_size(in, size ? size : &fill, size ? entry_pair(reader, *size) : in->map.size) ||
        !in->tileset) {
        return NULL;
    }
    const char *name = entry_text(reader, fill);
    int32_t tile = name && *name ? name_table_find(&in->map.tileset->names, name) : NO_TILE;
    if (name && *name && tile == NOT_FOUND) {
        diag_error(reader->diag, "unknown-tile", fill.value->span,
                   "the tileset `%s` has no tile `%s`", in->tileset->name, name);
        diag_suggest_among(reader->diag, name, &in->map.tileset->names);
    }
    size_t count = (size_t)in->map.size.x * (size_t)in->map.size.y;
    Cell *cells = ARENA_NEW(reader->arena, Cell, count);
    for (size_t i = 0; i < count; i++) {
        cells[i] = cell_make(tile, 0);
    }
    return cells;
}

// Reads `[x, y]`, or one number for both. They are left alone if the entry was left out.
static void read_reals(const Reader *reader, Entry entry, double limit, double *x, double *y) {
    if (entry.value == NULL) {
        return;
    }
    Key key = {entry.key->name, KEY_REAL, .low = -limit, .high = limit};
    bool is_pair = entry.value->kind == NODE_LIST;
    if (is_pair && entry.value->count != 2) {
        diag_error(reader->diag, "wrong-form", entry.value->span,
                   "`%s` takes one number, or two as `[x, y]`", key.name);
        return;
    }
    *x = entry_real(reader,
                    (Entry){&key, entry.name, is_pair ? entry.value->items[0] : entry.value});
    *y = is_pair ? entry_real(reader, (Entry){&key, entry.name, entry.value->items[1]}) : *x;
}

static const Animation *read_sprite(const MapReader *in, Entry entry) {
    const char *name = entry_text(in->reader, entry);
    if (name == NULL) {
        return NULL;
    }
    const Art *art = in->context->art;
    int32_t sprite = reader_find_name(in->reader, &art->sprite_names, name, entry.value->span);
    if (sprite != NOT_FOUND) {
        return sprite_pose_animation(&art->sprites.items[sprite], POSE_IDLE);
    }
    assets_report_unknown(in->reader, entry.value, "no sprite is named `%s`", &art->sprite_names);
    return NULL;
}

// Whether any key gives the layer a backdrop's picture. A second one is reported.
static bool has_picture(const Reader *reader, const Entry *entries) {
    const Entry *first = NULL;
    for (int key = LAYER_KEY_IMAGE; key <= LAYER_KEY_PIXELS; key++) {
        if (entries[key].value != NULL && first != NULL) {
            diag_error(reader->diag, "conflicting-keys", entries[key].name->span,
                       "a backdrop has `%s` or `%s`, not both", first->key->name,
                       entries[key].key->name);
        } else if (entries[key].value != NULL) {
            first = &entries[key];
        }
    }
    return first != NULL;
}

static void read_backdrop(const MapReader *in, const Entry *entries, Layer *layer) {
    const Reader *reader = in->reader;
    Art *art = in->context->art;
    int32_t image = assets_load_image(reader, art, entries[LAYER_KEY_IMAGE].value);
    layer->image = image != NO_IMAGE ? art_image_cel(art, image) : (Cel){.image = NO_IMAGE};
    if (entries[LAYER_KEY_PIXELS].value != NULL) {
        Palette palette = assets_read_palette(reader, art, entries[LAYER_KEY_PALETTE].value);
        CelList cels = assets_read_pixels(reader, art, entries[LAYER_KEY_PIXELS].value, palette);
        if (cels.count > 1) {
            diag_error(reader->diag, "not-one-picture", entries[LAYER_KEY_PIXELS].name->span,
                       "a backdrop is one picture, but this is %d", cels.count);
        }
        layer->image = cels.count > 0 ? cels.items[0] : layer->image;
    }
    layer->animation = read_sprite(in, entries[LAYER_KEY_SPRITE]);
    int32_t repeats = entry_word(reader, entries[LAYER_KEY_REPEAT]);
    layer->repeats_x = (repeats & 1) != 0;
    layer->repeats_y = (repeats & 2) != 0;
    read_reals(reader, entries[LAYER_KEY_DRIFT], SPEED_MAX_PX, &layer->drift_x_px,
               &layer->drift_y_px);
}

static void refuse_backdrop_keys(const Reader *reader, const Entry *entries) {
    static const int keys[] = {LAYER_KEY_IMAGE,   LAYER_KEY_SPRITE, LAYER_KEY_PIXELS,
                               LAYER_KEY_PALETTE, LAYER_KEY_REPEAT, LAYER_KEY_DRIFT};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const Entry *entry = &entries[keys[i]];
        if (entry->value != NULL) {
            diag_error(reader->diag, "conflicting-keys", entry->name->span,
                       "`%s` is for a backdrop, but this layer has `rows`", entry->key->name);
        }
    }
}

static const char *read_name(MapReader *in, Entry entry, const Node *node, int32_t number) {
    const char *given = entry_text(in->reader, entry);
    Arena *arena = in->reader->arena;
    const char *name = given != NULL ? arena_text(arena, given) : arena_format(arena, "%d", number);
    int32_t known = in->layer_names.names.count;
    if (name_table_add(&in->layer_names, &in->scratch, name) < known) {
        diag_error(in->reader->diag, "defined-twice",
                   given != NULL ? entry.value->span : node->span,
                   "another layer is called `%s` already", name);
    }
    return name;
}

static Layer read_layer(MapReader *in, const Node *node, int32_t number) {
    const Reader *reader = in->reader;
    Entry entries[LAYER_KEY_COUNT];
    int32_t error_count = reader->diag->error_count;
    shape_read(reader, node, &layer_shape, entries);
    Layer layer = layer_default(LAYER_DECORATIONS);
    const Entry *tiles = NULL;
    for (int key = LAYER_KEY_ROWS; key <= LAYER_KEY_FILL; key++) {
        if (entries[key].value && tiles) {
            diag_error(reader->diag, "conflicting-keys", entries[key].name->span,
                       "a layer has `%s` or `%s`, not both", tiles->key->name,
                       entries[key].key->name);
        } else if (entries[key].value) {
            tiles = &entries[key];
        }
    }
    if (tiles) {
        refuse_backdrop_keys(reader, entries);
        layer.cells = tiles == &entries[LAYER_KEY_FILL] ? read_filling(in, *tiles, NULL)
                                                        : read_cells(in, tiles);
        layer.kind = layer.cells != NULL ? LAYER_TILES : layer.kind;
    } else if (has_picture(reader, entries)) {
        layer.kind = LAYER_IMAGE;
        read_backdrop(in, entries, &layer);
    } else if (reader->diag->error_count == error_count) {
        diag_error(reader->diag, "missing-key", node->span,
                   "a layer needs `rows`, `image`, `sprite` or `pixels`");
    }
    layer.name = read_name(in, entries[LAYER_KEY_NAME], node, number);
    layer.above = entry_bool(reader, entries[LAYER_KEY_ABOVE]);
    layer.visible = entry_bool(reader, entries[LAYER_KEY_VISIBLE]);
    Color tint = entry_color(reader, entries[LAYER_KEY_TINT]);
    Color alpha = (tint & 0xff) * (Color)entry_int(reader, entries[LAYER_KEY_OPACITY]) / 100;
    layer.tint = (tint & ~(Color)0xff) | alpha;
    layer.offset_px = entry_pair(reader, entries[LAYER_KEY_OFFSET]);
    read_reals(reader, entries[LAYER_KEY_PARALLAX], PARALLAX_MAX, &layer.parallax_x,
               &layer.parallax_y);
    layer.blocks = layer.parallax_x == 1 && layer.parallax_y == 1 ? BLOCKS_BY_TILE : BLOCKS_NEVER;
    return layer;
}

Map assets_read_layers(const Reader *reader, const MapContext *context,
                       const TilesetSource *tileset, MapEntries entries, Span blame) {
    Entry layers = entries.layers;
    MapReader in = {reader, context, tileset};
    in.map = (Map){
        .cell_px = {context->tile_px, context->tile_px},
        .tileset = tileset != NULL ? tileset->tileset : map_nowhere.tileset,
        .camera = camera_rule_default(),
    };
    for (size_t i = 0; i < COUNT_OF(in.ascii_tiles); i++) {
        char text[] = {(char)i, '\0'};
        in.ascii_tiles[i] = name_table_find(&in.map.tileset->characters, text);
    }
    int32_t error_count = reader->diag->error_count;
    NodeList list = entry_list(reader, layers);
    if (list.count > MAP_MAX_LAYERS) {
        diag_error(reader->diag, "too-many-layers", layers.name->span,
                   "a map can have at most %d layers", MAP_MAX_LAYERS);
        list.count = 0;
    }
    int32_t count = 0;
    Layer *read = ARENA_NEW(reader->arena, Layer, (size_t)list.count + 1);
    if (entries.size.value || entries.fill.value) {
        const Cell *cells =
            read_filling(&in, entries.fill, entries.size.value ? &entries.size : NULL);
        read[0] = layer_default(cells ? LAYER_TILES : LAYER_DECORATIONS);
        read[0].cells = cells;
        read[0].name = read_name(&in, (Entry){&layer_keys[LAYER_KEY_NAME]}, NULL, count++);
    }
    for (int32_t i = 0; i < list.count; i++, count++) {
        read[count] = read_layer(&in, list.items[i], count);
    }
    if (in.map.size.x == 0 && layers.name != NULL && reader->diag->error_count == error_count) {
        diag_error(reader->diag, "missing-key", blame,
                   "a map needs a layer with `rows`, to give it a size");
    }
    in.map.layers = read;
    in.map.layer_count = count;
    arena_free(&in.scratch);
    return in.map;
}

uint8_t assets_read_sides(const Reader *reader, Entry entry) {
    Key key = {entry.key->name, KEY_WORD, .words = direction_names};
    NodeList names = entry_names(reader, &entry);
    unsigned sides = 0;
    for (int32_t i = 0; i < names.count; i++) {
        sides |= 1U << entry_word(reader, (Entry){&key, entry.name, names.items[i]});
    }
    return (uint8_t)sides;
}

static bool has_templates(const TilesetSource *tileset) {
    for (int32_t i = 0; i < tileset->tileset->count; i++) {
        if (tileset->sources[i].template_name != NULL) {
            return true;
        }
    }
    return false;
}

bool assets_next_template_cell(const Map *map, const TilesetSource *tileset, TemplateCell *at) {
    if (tileset == NULL || (at->next == 0 && !has_templates(tileset))) {
        return false;
    }
    int64_t count = (int64_t)map->size.x * map->size.y;
    for (; at->layer < map->layer_count; at->layer++, at->next = 0) {
        const Cell *cells = map->layers[at->layer].cells;
        while (cells != NULL && at->next < count) {
            int64_t place = at->next++;
            at->tile = cell_tile(cells[place]);
            if (at->tile != NO_TILE && tileset->sources[at->tile].template_name != NULL) {
                at->cell = (Point){(int32_t)(place % map->size.x), (int32_t)(place / map->size.x)};
                return true;
            }
        }
    }
    return false;
}
