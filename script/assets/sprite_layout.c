#include "script/assets/sprite_layout.h"

#include <string.h>

enum { MAX_PATTERNS = 5, CHARACTERS_ACROSS = 4 };

typedef enum { WOLF_4, WOLF_8, RPG_MAKER, RPG_MAKER_XP, RPG_MAKER_2000 } LayoutKind;

const char *const sprite_layout_names[] = {
    "wolf_4", "wolf_8", "rpg_maker", "rpg_maker_xp", "rpg_maker_2000", NULL,
};

// Each row of a character has its standing cells, and then its walking ones.
typedef struct {
    LayoutKind kind;
    int32_t standing;
    int32_t patterns;
    int32_t facings;
    Point characters; // Across and down the sheet.
    int32_t character;
} Layout;

// WOLF goes by the end of the file's name: `T` for one standing cell, `TX` for a cycle of them.
static int32_t standing_cells(const char *path, int32_t patterns) {
    const char *dot = strrchr(path, '.');
    size_t length = dot ? (size_t)(dot - path) : strlen(path);
    if (length >= 2 && strncmp(path + length - 2, "TX", 2) == 0) {
        return patterns;
    }
    return length >= 1 && path[length - 1] == 'T';
}

static bool read_layout(const Reader *reader, LayoutKeys keys, Layout *layout) {
    Diagnostics *diag = reader->diag;
    int32_t errors_before = diag->error_count;
    LayoutKind kind = (LayoutKind)entry_word(reader, keys.layout);
    bool is_wolf = kind == WOLF_4 || kind == WOLF_8;
    int32_t patterns = (int32_t)entry_int(reader, keys.patterns);
    if (keys.patterns.value && (!is_wolf || patterns % 2 == 0)) {
        diag_error(diag, "out-of-range", keys.patterns.name->span,
                   "`patterns` is 3 or 5, and goes with the layouts `wolf_4` and `wolf_8`");
    }
    bool has_eight = keys.character.value || kind == RPG_MAKER_2000;
    *layout = (Layout){
        .kind = kind,
        .standing = is_wolf ? standing_cells(keys.path->text, patterns) : 0,
        .patterns = kind == RPG_MAKER_XP ? 4 : patterns,
        .facings = kind == WOLF_8 ? FACING_COUNT : DIRECTION_COUNT,
        .characters = has_eight ? (Point){CHARACTERS_ACROSS, SHEET_CHARACTERS / CHARACTERS_ACROSS}
                                : (Point){1, 1},
        .character = (int32_t)entry_int(reader, keys.character),
    };
    return diag->error_count == errors_before;
}

// Adds an animation that goes to and fro over `count` cells from the middle one, or else round
// them.
static void add_preset(Art *art, const CellSource *source, Pose pose, int32_t first, int32_t count,
                       Presets *presets) {
    bool swings = count > 1 && count % 2 == 1;
    int32_t steps = swings ? 2 * (count - 1) : count;
    int32_t cells[2 * MAX_PATTERNS];
    for (int32_t i = 0; i < steps; i++) {
        cells[i] =
            first + (swings ? abs((i + steps - count / 2 + count - 1) % steps - (count - 1)) : i);
    }
    Preset preset = {{pose, .loops = true}};
    for (int32_t facing = 0; facing < FACING_COUNT; facing++) {
        if (source->lane[facing] != NOT_FOUND) {
            preset.animation.facing[facing] =
                cells_pick(art, source, source->lane[facing], cells, steps);
        }
    }
    ARRAY_PUSH(presets, preset);
}

bool sprite_layout_read(const Reader *reader, Art *art, LayoutKeys keys, int32_t image,
                        CellSource *source, Presets *presets) {
    static const int32_t rows_of_2000[DIRECTION_COUNT] = {
        [DIRECTION_UP] = 0, [DIRECTION_RIGHT] = 1, [DIRECTION_DOWN] = 2, [DIRECTION_LEFT] = 3};
    Layout layout;
    if (!read_layout(reader, keys, &layout)) {
        return false;
    }
    int32_t length = layout.standing + layout.patterns;
    Point block = {length * layout.facings / DIRECTION_COUNT, DIRECTION_COUNT};
    Point grid = {block.x * layout.characters.x, block.y * layout.characters.y};
    Point size = art->images.items[image].size_px;
    if (size.x % grid.x != 0 || size.y % grid.y != 0) {
        diag_error(reader->diag, "wrong-layout", keys.layout.value->span,
                   "`%s` is %d x %d pixels, which cannot be cut into this layout's %d x %d cells",
                   keys.path->text, size.x, size.y, grid.x, grid.y);
        diag_note(reader->diag, "count the pictures across the sheet, and choose the `layout`, "
                                "`patterns` and `character` that fit");
        return false;
    }
    source->cells.sheet = sheet_cut(image, size, (Point){size.x / grid.x, size.y / grid.y}, 0, 0);
    source->lanes = LANES_ROWS;
    source->lane_length = length;
    source->corner = (Point){layout.character % CHARACTERS_ACROSS * block.x,
                             layout.character / CHARACTERS_ACROSS * block.y};
    for (int32_t facing = 0; facing < layout.facings; facing++) {
        source->lane[facing] = layout.kind == RPG_MAKER_2000 ? rows_of_2000[facing] : facing;
    }
    bool stands_mid_walk = layout.standing == 0 && layout.kind != RPG_MAKER_XP;
    add_preset(art, source, POSE_IDLE, stands_mid_walk ? layout.patterns / 2 : 0,
               (int32_t)int_max(layout.standing, 1), presets);
    add_preset(art, source, POSE_WALK, layout.standing, layout.patterns, presets);
    return true;
}
