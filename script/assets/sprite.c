#include "script/assets/sprite.h"

#include "script/assets/aseprite.h"
#include "script/assets/image.h"
#include "script/assets/sprite_layout.h"

enum { MAX_FRAMES_PER_CELL = 36000, MAX_SCALE = 16 };

// The directions come first, in the order of `facing_names`.
enum {
    ANIMATION_CELLS = FACING_COUNT,
    ANIMATION_FRAMES,
    ANIMATION_LOOP,
    ANIMATION_IMAGE,
    ANIMATION_CELL,
    ANIMATION_GRID,
    ANIMATION_KEY_COUNT,
};

static const Key animation_keys[ANIMATION_KEY_COUNT] = {
    [DIRECTION_DOWN] = {"down", KEY_ANY, NULL, "The cells for facing down."},
    [DIRECTION_LEFT] = {"left", KEY_ANY, NULL, "The cells for facing left."},
    [DIRECTION_RIGHT] = {"right", KEY_ANY, NULL, "The cells for facing right."},
    [DIRECTION_UP] = {"up", KEY_ANY, NULL, "The cells for facing up."},
    [FACING_DOWN_LEFT] = {"down_left", KEY_ANY, NULL,
                          "The cells for walking down and to the left."},
    [FACING_DOWN_RIGHT] = {"down_right", KEY_ANY, NULL,
                           "The cells for walking down and to the right."},
    [FACING_UP_LEFT] = {"up_left", KEY_ANY, NULL, "The cells for walking up and to the left."},
    [FACING_UP_RIGHT] = {"up_right", KEY_ANY, NULL, "The cells for walking up and to the right."},
    [ANIMATION_CELLS] = {"cells", KEY_ANY, NULL,
                         "A cell, a run such as `2-5`, a list of those, or rows of pixels."},
    [ANIMATION_FRAMES] = {"frames", KEY_ANY, NULL,
                          "How long each cell is shown, or a list with a time for each.", .low = 1,
                          .high = MAX_FRAMES_PER_CELL},
    [ANIMATION_LOOP] = {"loop", KEY_BOOL, "true", "Otherwise it stays on its last cell."},
    [ANIMATION_IMAGE] = {"image", KEY_PATH, NULL, "A sheet of its own."},
    [ANIMATION_CELL] = {"cell", KEY_PAIR, NULL, "The size of that sheet's cells.", .low = 1,
                        .high = IMAGE_MAX_PX},
    [ANIMATION_GRID] = {"grid", KEY_PAIR, NULL, "Cuts the image into so many columns and rows.",
                        .low = 1, .high = IMAGE_MAX_PX},
};

static const Shape animation_shape = SHAPE("an animation", animation_keys);

enum {
    SPRITE_IMAGE,
    SPRITE_LAYOUT,
    SPRITE_PATTERNS,
    SPRITE_CHARACTER,
    SPRITE_CELL,
    SPRITE_GRID,
    SPRITE_MARGIN,
    SPRITE_SPACING,
    SPRITE_PIXELS,
    SPRITE_PALETTE,
    SPRITE_ANIMATIONS,
    SPRITE_FRAMES,
    SPRITE_FACES,
    SPRITE_ROWS,
    SPRITE_COLUMNS,
    SPRITE_CORNER,
    SPRITE_OFFSET,
    SPRITE_SCALE,
    SPRITE_TITLE,
    SPRITE_WAS,
    SPRITE_KEY_COUNT,
};

static const char *const side_names[] = {"left", "right", NULL};

static const Key sprite_keys[SPRITE_KEY_COUNT] = {
    [SPRITE_IMAGE] = {"image", KEY_PATH, NULL,
                      "The image file, or the JSON file that Aseprite exports with one."},
    [SPRITE_LAYOUT] = {"layout", KEY_WORD, NULL, "The kind of character sheet that the image is.",
                       .words = sprite_layout_names},
    [SPRITE_PATTERNS] = {"patterns", KEY_INT, "3",
                         "The pictures in a walk on one of WOLF's sheets: 3 or 5.", .low = 3,
                         .high = 5},
    [SPRITE_CHARACTER] = {"character", KEY_INT, NULL,
                          "Which of a sheet's eight characters it is, from 0.",
                          .high = SHEET_CHARACTERS - 1},
    [SPRITE_CELL] = {"cell", KEY_PAIR, NULL, "The width and height of the image's cells.", .low = 1,
                     .high = IMAGE_MAX_PX},
    [SPRITE_GRID] = {"grid", KEY_PAIR, NULL, "Cuts the image into so many columns and rows.",
                     .low = 1, .high = IMAGE_MAX_PX},
    [SPRITE_MARGIN] = {"margin", KEY_INT, "0", "Pixels round the sheet.", .high = IMAGE_MAX_PX},
    [SPRITE_SPACING] = {"spacing", KEY_INT, "0", "Pixels between cells.", .high = IMAGE_MAX_PX},
    [SPRITE_PIXELS] = {"pixels", KEY_ANY, NULL, "Cells drawn as rows of characters."},
    [SPRITE_PALETTE] = {"palette", KEY_ANY, NULL,
                        "The colour of each character, or the name of a palette."},
    [SPRITE_ANIMATIONS] = {"animations", KEY_NAMED, NULL,
                           "By name: each a mapping, or just its cells.", .or_scalar = true,
                           .shape = &animation_shape},
    [SPRITE_FRAMES] = {"frames", KEY_ANY, "8",
                       "How long each cell is shown, or a list with a time for each.", .low = 1,
                       .high = MAX_FRAMES_PER_CELL},
    [SPRITE_FACES] = {"faces", KEY_WORD, NULL,
                      "The way the art looks. It is mirrored for the other.", .words = side_names},
    [SPRITE_ROWS] = {"rows", KEY_NAMES, NULL, "The direction that each row of the sheet shows."},
    [SPRITE_COLUMNS] = {"columns", KEY_NAMES, NULL, "The direction that each column shows."},
    [SPRITE_CORNER] = {"corner", KEY_PAIR, NULL,
                       "The column and row from which `rows` or `columns` count.",
                       .high = IMAGE_MAX_PX},
    [SPRITE_OFFSET] = {"offset", KEY_PAIR, NULL, "Moves the picture right and down from the feet.",
                       .low = -IMAGE_MAX_PX, .high = IMAGE_MAX_PX},
    [SPRITE_SCALE] = {"scale", KEY_INT, "1", "An actor shows it this many times as large.",
                      .low = 1, .high = MAX_SCALE},
    [SPRITE_TITLE] = TITLE_KEY,
    [SPRITE_WAS] = WAS_KEY,
};

const Shape sprite_shape = SHAPE("a sprite", sprite_keys);

typedef struct {
    const Reader *reader;
    Art *art;
    Entry entries[SPRITE_KEY_COUNT];
    CellSource source;
    Presets presets;
    int32_t faces; // A Direction, or NOT_FOUND.
} SpriteReader;

static Point pair_or(const Reader *reader, Entry entry, Point fallback) {
    return entry.value ? entry_pair(reader, entry) : fallback;
}

static CellSource source_without_lanes(Palette palette) {
    CellSource source = {.palette = palette};
    for (int32_t facing = 0; facing < FACING_COUNT; facing++) {
        source.lane[facing] = NOT_FOUND;
    }
    return source;
}

static Entry lanes_entry(const SpriteReader *in) {
    return in->entries[in->source.lanes == LANES_ROWS ? SPRITE_ROWS : SPRITE_COLUMNS];
}

static void read_lanes(SpriteReader *in) {
    Diagnostics *diag = in->reader->diag;
    CellSource *source = &in->source;
    const Node *rows = in->entries[SPRITE_ROWS].name;
    const Node *columns = in->entries[SPRITE_COLUMNS].name;
    if (rows && columns) {
        diag_error(diag, "conflicting-keys", columns->span,
                   "directions are in `rows` or in `columns`, not both");
    }
    if (!rows && !columns && in->entries[SPRITE_CORNER].name) {
        diag_error(diag, "missing-key", in->entries[SPRITE_CORNER].name->span,
                   "`corner` goes with `rows` or `columns`");
    }
    source->lanes = rows ? LANES_ROWS : (columns ? LANES_COLUMNS : LANES_NONE);
    source->corner = pair_or(in->reader, in->entries[SPRITE_CORNER], (Point){0, 0});

    Entry entry = lanes_entry(in);
    NodeList names = entry_names(in->reader, &entry);
    Key key = {entry.key->name, KEY_WORD, .words = facing_names};
    for (int32_t i = 0; i < names.count; i++) {
        int32_t errors_before = diag->error_count;
        int32_t facing = entry_word(in->reader, (Entry){&key, entry.name, names.items[i]});
        if (diag->error_count > errors_before) {
            continue;
        }
        if (source->lane[facing] != NOT_FOUND) {
            diag_error(diag, "defined-twice", names.items[i]->span, "`%s` is listed twice",
                       facing_names[facing]);
        }
        source->lane[facing] = i;
    }
}

static bool lanes_fit(const SpriteReader *in, const CellSource *source) {
    const Sheet *sheet = &source->cells.sheet;
    if (source->lanes == LANES_NONE) {
        return true;
    }
    Point last = source->corner;
    int32_t last_lane = 0;
    for (int32_t facing = 0; facing < FACING_COUNT; facing++) {
        last_lane = (int32_t)int_max(last_lane, source->lane[facing]);
    }
    *(source->lanes == LANES_ROWS ? &last.y : &last.x) += last_lane;
    if (last.x < sheet->columns && last.y < sheet->rows) {
        return true;
    }
    diag_error(in->reader->diag, "picture-too-small", lanes_entry(in).name->span,
               "these directions need a sheet of %d x %d cells, but it has %d x %d", last.x + 1,
               last.y + 1, sheet->columns, sheet->rows);
    diag_note(in->reader->diag, "`cell: [width, height]` cuts an `image` into cells");
    return false;
}

// How a sheet is cut: by the size of a cell, by how many there are, or not at all.
typedef struct {
    Entry cell;
    Entry grid;
} Cut;

static void refuse_both(const SpriteReader *in, Entry first, Entry second) {
    if (first.value && second.value) {
        diag_error(in->reader->diag, "conflicting-keys", second.name->span,
                   "a sprite has `%s` or `%s`, not both", first.key->name, second.key->name);
    }
}

static bool cut_sheet(const SpriteReader *in, const Node *path, Cut cut, CellSource *source) {
    int32_t image = assets_load_image(in->reader, in->art, path);
    if (image == NO_IMAGE) {
        return false;
    }
    refuse_both(in, cut.cell, cut.grid);
    Point size = in->art->images.items[image].size_px;
    int32_t margin = (int32_t)entry_int(in->reader, in->entries[SPRITE_MARGIN]);
    int32_t spacing = (int32_t)entry_int(in->reader, in->entries[SPRITE_SPACING]);
    Point grid = pair_or(in->reader, cut.grid, (Point){1, 1});
    Point even = {(int32_t)int_max((size.x - 2 * margin + spacing) / grid.x - spacing, 1),
                  (int32_t)int_max((size.y - 2 * margin + spacing) / grid.y - spacing, 1)};
    Sheet sheet = sheet_cut(image, size, pair_or(in->reader, cut.cell, even), margin, spacing);
    if (sheet.columns < grid.x || sheet.rows < grid.y) {
        const Node *blamed = cut.cell.value ? cut.cell.value : cut.grid.value;
        return diag_error(in->reader->diag, "picture-too-small", (blamed ? blamed : path)->span,
                          "no cell fits in `%s`, which is %d x %d pixels", path->text, size.x,
                          size.y);
    }
    if (cut.grid.value) {
        sheet.columns = grid.x;
        sheet.rows = grid.y;
    }
    source->cells = (Sprite){.sheet = sheet};
    return true;
}

static void read_sheet(const SpriteReader *in, const Node *path, Cut cut, CellSource *source,
                       Presets *presets) {
    bool is_read = path->kind == NODE_SCALAR && aseprite_is_named(path->text)
                       ? aseprite_read(in->reader, in->art, path, source, presets)
                       : cut_sheet(in, path, cut, source);
    source->faulty = !is_read || !lanes_fit(in, source);
}

static void read_layout(const SpriteReader *in, const Node *path, CellSource *source,
                        Presets *presets) {
    const Entry *entries = in->entries;
    int32_t image = assets_load_image(in->reader, in->art, path);
    LayoutKeys keys = {entries[SPRITE_LAYOUT], entries[SPRITE_PATTERNS], entries[SPRITE_CHARACTER],
                       path};
    source->faulty =
        image == NO_IMAGE || !sprite_layout_read(in->reader, in->art, keys, image, source, presets);
}

static void read_character_sheet(SpriteReader *in, const Node *path) {
    static const int own_cuts[] = {SPRITE_CELL,    SPRITE_GRID, SPRITE_MARGIN,
                                   SPRITE_SPACING, SPRITE_ROWS, SPRITE_COLUMNS};
    const Entry *entries = in->entries;
    int32_t errors_before = in->reader->diag->error_count;
    for (size_t i = 0; i < COUNT_OF(own_cuts); i++) {
        refuse_both(in, entries[SPRITE_LAYOUT], entries[own_cuts[i]]);
    }
    in->source.faulty = in->reader->diag->error_count > errors_before;
    if (!in->source.faulty) {
        read_layout(in, path, &in->source, &in->presets);
    }
}

static void read_source(SpriteReader *in) {
    CellSource *source = &in->source;
    Entry image = in->entries[SPRITE_IMAGE];
    Entry pixels = in->entries[SPRITE_PIXELS];
    source->palette = assets_read_palette(in->reader, in->art, in->entries[SPRITE_PALETTE].value);
    read_lanes(in);
    if (image.value && pixels.value) {
        diag_error(in->reader->diag, "conflicting-keys", pixels.name->span,
                   "a sprite has an `image` or `pixels`, not both");
    }
    bool has_layout = image.value && in->entries[SPRITE_LAYOUT].value;
    for (int key = SPRITE_LAYOUT; !has_layout && key <= SPRITE_CHARACTER; key++) {
        if (in->entries[key].value) {
            diag_error(in->reader->diag, "missing-key", in->entries[key].name->span,
                       "`%s` is for a character sheet, which needs an `image` and a `layout`",
                       sprite_keys[key].name);
        }
    }
    if (has_layout) {
        read_character_sheet(in, image.value);
    } else if (image.value) {
        Cut cut = {in->entries[SPRITE_CELL], in->entries[SPRITE_GRID]};
        read_sheet(in, image.value, cut, source, &in->presets);
    } else if (pixels.value) {
        source->cells.cells =
            assets_read_pixels(in->reader, in->art, pixels.value, source->palette);
        source->faulty = source->cells.cells.count == 0 || !lanes_fit(in, source);
    }
}

static CelList mirrored(Art *art, CelList cels) {
    Cel *copy = arena_copy(&art->arena, cels.items, cels.count, sizeof *copy);
    for (int32_t i = 0; i < cels.count; i++) {
        copy[i].flips ^= FLIP_X;
    }
    return (CelList){copy, cels.count, cels.ends_ticks};
}

// Where one of a pair has no cels, it gets the other's, mirrored.
static void mirror_pair(Art *art, CelList *left, CelList *right) {
    if (left->count == 0 && right->count > 0) {
        *left = mirrored(art, *right);
    } else if (right->count == 0 && left->count > 0) {
        *right = mirrored(art, *left);
    }
}

// Gives cels to the directions that have none. Returns false if there are none to give.
static bool fill_directions(const SpriteReader *in, CelList *facing, CelList shared) {
    static const int preferred[] = {DIRECTION_DOWN,  DIRECTION_RIGHT,   DIRECTION_LEFT,
                                    DIRECTION_UP,    FACING_DOWN_RIGHT, FACING_DOWN_LEFT,
                                    FACING_UP_RIGHT, FACING_UP_LEFT};
    for (size_t i = 0; i < COUNT_OF(preferred) && shared.count == 0; i++) {
        shared = facing[preferred[i]];
    }
    CelList *left = &facing[DIRECTION_LEFT];
    CelList *right = &facing[DIRECTION_RIGHT];
    if (left->count == 0 && right->count == 0 && in->faces != NOT_FOUND) {
        facing[in->faces] = shared;
    }
    mirror_pair(in->art, left, right);
    mirror_pair(in->art, &facing[FACING_DOWN_LEFT], &facing[FACING_DOWN_RIGHT]);
    mirror_pair(in->art, &facing[FACING_UP_LEFT], &facing[FACING_UP_RIGHT]);
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        facing[i] = facing[i].count > 0 ? facing[i] : shared;
    }
    return shared.count > 0;
}

static bool read_directions(const SpriteReader *in, const CellSource *source, const Entry *entries,
                            CelList *facing) {
    const Node *cells = entries[ANIMATION_CELLS].value;
    bool in_lanes = source->lanes != LANES_NONE && !cells_are_pixels(cells);
    bool any_given = false;
    for (int32_t i = 0; i < FACING_COUNT; i++) {
        const Node *own = entries[i].value;
        if (own || (in_lanes && source->lane[i] != NOT_FOUND)) {
            facing[i] = cells_read(in->reader, in->art, source, source->lane[i], own ? own : cells);
            any_given = true;
        }
    }
    CelList shared = {0};
    if (!any_given || (cells && !in_lanes)) {
        shared = cells_read(in->reader, in->art, source, NOT_FOUND, cells);
    }
    return fill_directions(in, facing, shared);
}

// The cels keep the times that came with them, unless `frames` is given.
static void time_animation(const SpriteReader *in, Entry own, Animation *animation) {
    Entry frames = own.value ? own : in->entries[SPRITE_FRAMES];
    bool is_list = frames.value && frames.value->kind == NODE_LIST;
    Key key = *frames.key;
    key.type = KEY_INT;
    animation->frames_per_cel =
        is_list ? 1 : (int32_t)entry_int(in->reader, (Entry){&key, frames.name, frames.value});
    int32_t errors_before = in->reader->diag->error_count;
    for (int32_t i = 0; frames.value && i < FACING_COUNT; i++) {
        CelList *cels = &animation->facing[i];
        // A still pose has no use for the sprite's list of times.
        bool is_timed = is_list && cels->count > (own.value ? 0 : 1) &&
                        in->reader->diag->error_count == errors_before;
        cels->ends_ticks =
            is_timed ? cells_read_times(in->reader, &in->art->arena, frames, cels->count) : NULL;
    }
}

// `node` is NULL for an animation of every cell.
static bool read_animation(const SpriteReader *in, const Node *node, Animation *animation) {
    bool is_mapping = node && node->kind == NODE_MAPPING;
    Entry entries[ANIMATION_KEY_COUNT];
    shape_read(in->reader, is_mapping ? node : NULL, &animation_shape, entries);
    if (!is_mapping) {
        entries[ANIMATION_CELLS].value = node;
    }

    CellSource source = in->source;
    const Node *image = entries[ANIMATION_IMAGE].value;
    const Node *path = image ? image : in->entries[SPRITE_IMAGE].value;
    Cut cut = {entries[ANIMATION_CELL], entries[ANIMATION_GRID]};
    bool has_own_cut = cut.cell.value || cut.grid.value;
    if (path && (image || has_own_cut)) {
        Presets unused = {0};
        if (in->source.lane_length == 0) {
            Cut shared = {in->entries[SPRITE_CELL], in->entries[SPRITE_GRID]};
            read_sheet(in, path, has_own_cut ? cut : shared, &source, &unused);
        } else if (has_own_cut) {
            source = source_without_lanes(source.palette);
            read_sheet(in, path, cut, &source, &unused);
        } else {
            read_layout(in, path, &source, &unused);
        }
        ARRAY_FREE(&unused);
    }
    animation->loops = entry_bool(in->reader, entries[ANIMATION_LOOP]);
    bool has_cels = read_directions(in, &source, entries, animation->facing);
    time_animation(in, entries[ANIMATION_FRAMES], animation);
    return has_cels;
}

static void read_named_animations(const SpriteReader *in, PairList pairs, Sprite *sprite) {
    Diagnostics *diag = in->reader->diag;
    Animation *animations =
        ARENA_NEW(&in->art->arena, Animation, (size_t)pairs.count + (size_t)in->presets.count);
    sprite->animations = animations;
    for (int32_t i = 0; i < pairs.count; i++) {
        Pair pair = pairs.items[i];
        int32_t errors_before = diag->error_count;
        Animation animation = {art_animation_name(in->art, pair.key->text)};
        if (animation.name == NO_ANIMATION) {
            diag_error(diag, "too-many-animations", pair.key->span,
                       "a game may have at most %d names of animations", SPRITE_MAX_COUNT);
        } else if (read_animation(in, pair.value, &animation)) {
            animations[sprite->animation_count++] = animation;
        } else if (diag->error_count == errors_before && !in->source.faulty &&
                   !in->source.palette.faulty) {
            diag_error(diag, "empty-animation", pair.key->span, "the animation `%s` has no cells",
                       pair.key->text);
        }
    }
    for (int32_t i = 0; i < in->presets.count; i++) {
        Preset preset = in->presets.items[i];
        if (!sprite_find_animation(sprite, preset.animation.name)) {
            fill_directions(in, preset.animation.facing, preset.shared);
            time_animation(in, (Entry){0}, &preset.animation);
            animations[sprite->animation_count++] = preset.animation;
        }
    }
}

static void read_only_animation(const SpriteReader *in, Span span, Sprite *sprite) {
    if (!in->entries[SPRITE_IMAGE].value && !in->entries[SPRITE_PIXELS].value) {
        diag_error(in->reader->diag, "missing-key", span,
                   "a sprite needs an `image`, `pixels` or `animations`");
        return;
    }
    Animation *animation = ARENA_NEW(&in->art->arena, Animation, 1);
    animation->name = in->source.lanes == LANES_NONE ? POSE_IDLE : POSE_WALK;
    sprite->animations = animation;
    sprite->animation_count = read_animation(in, NULL, animation) ? 1 : 0;
}

static Point largest_cel(const Sprite *sprite) {
    Point size = sprite->sheet.cell_px;
    for (int32_t i = 0; i < sprite->animation_count * FACING_COUNT; i++) {
        CelList cels = sprite->animations[i / FACING_COUNT].facing[i % FACING_COUNT];
        for (int32_t j = 0; j < cels.count; j++) {
            size.x = (int32_t)int_max(size.x, cels.items[j].area_px.width);
            size.y = (int32_t)int_max(size.y, cels.items[j].area_px.height);
        }
    }
    return size;
}

static Sprite read_sprite(const Reader *reader, Art *art, const Node *node) {
    SpriteReader in = {reader, art, .source = source_without_lanes((Palette){0}),
                       .faces = NOT_FOUND};
    bool is_path = node->kind == NODE_SCALAR && !node_is_empty(node);
    if (is_path && node->style == STYLE_BLOCK) {
        diag_error(reader->diag, "wrong-form", node->span,
                   "rows of pixels go under `pixels`, with a `palette`");
        return (Sprite){0};
    }
    if (!shape_read(reader, is_path ? NULL : node, &sprite_shape, in.entries)) {
        return (Sprite){0};
    }
    if (is_path) {
        in.entries[SPRITE_IMAGE].value = node;
    }
    if (in.entries[SPRITE_FACES].value) {
        in.faces = DIRECTION_LEFT + entry_word(reader, in.entries[SPRITE_FACES]);
    }
    read_source(&in);

    Sprite sprite = in.source.cells;
    PairList animations = entry_pairs(reader, in.entries[SPRITE_ANIMATIONS]);
    if (animations.count > 0 || in.presets.count > 0) {
        read_named_animations(&in, animations, &sprite);
    } else {
        read_only_animation(&in, node->span, &sprite);
    }
    ARRAY_FREE(&in.presets);
    sprite.size_px = largest_cel(&sprite);
    sprite.offset_px = pair_or(reader, in.entries[SPRITE_OFFSET], (Point){0, 0});
    sprite.scale = (int32_t)entry_int(reader, in.entries[SPRITE_SCALE]);
    return sprite;
}

int32_t assets_define_sprite(const Reader *reader, Art *art, const char *name, const Node *node) {
    int32_t number = art_put_sprite(art, name, read_sprite(reader, art, node));
    if (number == NO_SPRITE) {
        diag_error(reader->diag, "too-many-sprites", node->span,
                   "a game may have at most %d sprites", SPRITE_MAX_COUNT);
    }
    return number;
}
