#include "script/assets/autotile.h"

enum { PICTURES = 5, QUARTERS = 4, INNER_CORNERS = 3 };

const char *const autotile_names[] = {
    "none",      "sides",          "quarters",     "wolf",
    "rpg_maker", "rpg_maker_wall", "rpg_maker_xp", "rpg_maker_waterfall",
    NULL,
};

Point autotile_block_size(BlockKind kind) {
    static const Point sizes[] = {{1, PICTURES}, {2, 3}, {2, 2}, {3, 4}, {2, 1}};
    return sizes[kind - BLOCK_WOLF];
}

// RPG Maker draws one square patch of ground. This is the half cell, along one side of that patch,
// for the near or the far half of a tile.
static int32_t half_in_patch(int32_t patch_cells, bool is_far, bool is_joined) {
    int32_t halves = 2 * patch_cells;
    if (is_joined) {
        return is_far ? halves - 3 : 2;
    }
    return is_far ? halves - 1 : 0;
}

// Where a quarter of one of the five pictures is in its block, in half cells.
static Point find_quarter(BlockKind kind, int32_t picture, Point quarter) {
    Point size = autotile_block_size(kind);
    if (kind == BLOCK_WOLF) {
        return (Point){quarter.x, 2 * picture + quarter.y};
    }
    bool joins_across = picture >= 2;
    if (kind == BLOCK_RPG_MAKER_WATERFALL) {
        return (Point){half_in_patch(size.x, quarter.x, joins_across), quarter.y};
    }
    // The row above the patch ends with the inner corners. A wall has no such row.
    int32_t top = size.y - size.x;
    if (picture == INNER_CORNERS && top > 0) {
        return (Point){2 * (size.x - 1) + quarter.x, quarter.y};
    }
    bool joins_down = picture == 1 || picture >= INNER_CORNERS;
    return (Point){half_in_patch(size.x, quarter.x, joins_across),
                   2 * top + half_in_patch(size.x, quarter.y, joins_down)};
}

CelList autotile_find_blocks(const BlockReader *in, int32_t image) {
    Point block = autotile_block_size(in->kind);
    const Image *file = &in->art->images.items[image];
    int32_t cell_px = file->size_px.y / block.y;
    if (file->size_px.y % block.y != 0 || file->size_px.x % (cell_px * block.x) != 0) {
        diag_error(in->reader->diag, "wrong-layout", in->blame,
                   "`%s` is %d x %d pixels, but this kind of autotile is %d x %d square cells",
                   file->file.path, file->size_px.x, file->size_px.y, block.x, block.y);
        diag_note(in->reader->diag,
                  "choose another kind of `autotile`; or, on a sheet of several, give the `index` "
                  "of its top left cell");
        return (CelList){0};
    }
    int32_t count = file->size_px.x / (cell_px * block.x);
    Cel *corners = ARENA_NEW(in->reader->arena, Cel, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        corners[i] = (Cel){image, {i * block.x * cell_px, 0, cell_px, cell_px}, COLOR_WHITE};
    }
    return (CelList){corners, count};
}

static bool block_fits(const BlockReader *in, Cel corner) {
    Point block = autotile_block_size(in->kind);
    Rect cell = corner.area_px;
    Point size =
        corner.image == NO_IMAGE ? (Point){0} : in->art->images.items[corner.image].size_px;
    if (cell.width > 0 && cell.height > 0 &&
        cell.x + block.x * (cell.width + in->spacing_px) - in->spacing_px <= size.x &&
        cell.y + block.y * (cell.height + in->spacing_px) - in->spacing_px <= size.y) {
        return true;
    }
    diag_error(in->reader->diag, "picture-too-small", in->blame,
               "this autotile needs %d x %d cells, which go past the edge of its image", block.x,
               block.y);
    diag_note(in->reader->diag, "an autotile starts at its top left cell");
    return false;
}

static void cut_block(const BlockReader *in, Cel corner, Cel *pictures) {
    Rect cell = corner.area_px;
    Point half = {cell.width / 2, cell.height / 2};
    Patch patches[PICTURES * QUARTERS];
    for (int32_t i = 0; i < PICTURES * QUARTERS; i++) {
        Point quarter = {i % 2, i / 2 % 2};
        Point at = find_quarter(in->kind, i / QUARTERS, quarter);
        Rect from = {cell.x + at.x / 2 * (cell.width + in->spacing_px) + quarter.x * half.x,
                     cell.y + at.y / 2 * (cell.height + in->spacing_px) + quarter.y * half.y,
                     quarter.x ? cell.width - half.x : half.x,
                     quarter.y ? cell.height - half.y : half.y};
        patches[i] =
            (Patch){from, {quarter.x * half.x, i / QUARTERS * cell.height + quarter.y * half.y}};
    }
    int32_t image =
        art_patch_image(in->art, corner.image, (Point){cell.width, PICTURES * cell.height}, patches,
                        PICTURES * QUARTERS);
    for (int32_t i = 0; i < PICTURES; i++) {
        pictures[i] = (Cel){image, {0, i * cell.height, cell.width, cell.height}, COLOR_WHITE};
    }
}

CelList autotile_cut_blocks(const BlockReader *in, CelList corners) {
    Cel *cels = ARENA_NEW(in->reader->arena, Cel, (size_t)corners.count * PICTURES);
    for (int32_t i = 0; i < corners.count; i++) {
        if (!block_fits(in, corners.items[i])) {
            return (CelList){0};
        }
        cut_block(in, corners.items[i], cels + (ptrdiff_t)i * PICTURES);
    }
    return (CelList){cels, corners.count * PICTURES};
}

const int64_t *autotile_even_times(Arena *arena, int32_t count) {
    enum { FRAMES_EACH = 15 };
    int64_t *ends = ARENA_NEW(arena, int64_t, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        ends[i] = (int64_t)(i + 1) * FRAMES_EACH * ART_TICKS_PER_FRAME;
    }
    return ends;
}
