// Sprites for characters: WOLF's walking sheets, and single chips of a tileset.
#include "tools/wolf/read/source.h"
#include "tools/wolf/write/writer.h"

#include <string.h>

enum { SHEET_ROWS = 4 };

static const char missing[] = "wolf.missing_walker";

static const char *keep_sprite(Plan *plan, const char *wanted, const char *definition) {
    const char *name = lookup_get(&plan->sprite_names, definition);
    if (!name) {
        name = names_claim(&plan->art_names, plan->arena, wanted, "sprite");
        definition = arena_text(plan->arena, definition);
        lookup_put(&plan->sprite_names, plan->arena, definition, (void *)name);
        lookup_put(&plan->sprites, plan->arena, name, (void *)definition);
    }
    return name;
}

// To and fro, from the middle.
static const char *walk_cells(Arena *arena, int32_t first, int32_t count) {
    const char *cells = arena_format(arena, "%d", first + count / 2);
    for (int32_t i = 1; i < 2 * count - 2; i++) {
        int32_t phase = (count / 2 + i) % (2 * count - 2);
        cells = arena_format(arena, "%s, %d", cells,
                             first + (phase < count ? phase : 2 * count - 2 - phase));
    }
    return arena_format(arena, "[%s]", cells);
}

// A name that ends in `T` has a column for standing before those for walking, and one that ends in
// `TX` a whole cycle of them.
static int32_t standing_columns(const char *stem, int32_t patterns) {
    size_t length = strlen(stem);
    if (length >= 2 && strcmp(stem + length - 2, "TX") == 0) {
        return patterns;
    }
    return length >= 1 && stem[length - 1] == 'T';
}

static void add_animations(Plan *plan, Buffer *out, Stance stance, int32_t standing) {
    int32_t patterns = plan->project->settings.walk_patterns;
    const char *walk = walk_cells(plan->arena, standing, patterns);
    int32_t pattern =
        stance.pattern >= 0 ? (int32_t)int_min(stance.pattern, patterns - 1) : patterns / 2;
    const char *idle = arena_format(plan->arena, "%d", standing == 1 ? 0 : pattern);
    if (stance.treads || standing > 1) {
        idle = walk_cells(plan->arena, standing > 1 ? 0 : standing, patterns);
    }
    buffer_format(out, ", animations: {idle: %s, walk: %s", idle, stance.is_stiff ? idle : walk);
    for (int32_t i = 0; i < patterns; i++) {
        buffer_format(out, ", pattern%d: %d", i + 1, standing + i);
    }
    buffer_add_byte(out, '}');
}

const char *walker_sprite(Plan *plan, const Medium *image, Stance stance) {
    const WolfSettings *settings = &plan->project->settings;
    if (!image->path) {
        return missing;
    }
    const char *stem = path_stem(plan->arena, image->path);
    int32_t standing = standing_columns(stem, settings->walk_patterns);
    int32_t block = standing + settings->walk_patterns;
    Point cell = {image->size_px.x / (block * (settings->has_diagonal_images ? 2 : 1)),
                  image->size_px.y / SHEET_ROWS};
    if (path_has_extension(stem, "$") || cell.x == 0 || cell.y == 0) {
        return image->name;
    }
    Buffer out = {0};
    buffer_format(&out, "{image: %s, cell: [%d, %d], rows: [down, left, right, up]",
                  yaml_item(plan->arena, image->path), cell.x, cell.y);
    if (stance.is_diagonal && settings->has_diagonal_images) {
        buffer_format(&out, ", corner: [%d, 0]", block);
    }
    if (stance.offset_px.x != 0 || stance.offset_px.y != 0) {
        buffer_format(&out, ", offset: [%d, %d]", stance.offset_px.x, stance.offset_px.y);
    }
    add_animations(plan, &out, stance, standing);
    buffer_add_byte(&out, '}');
    const char *name =
        keep_sprite(plan, arena_format(plan->arena, "%s_walker", image->name), out.bytes);
    buffer_free(&out);
    return name;
}

const char *chip_sprite(Plan *plan, const WolfTileset *tileset, int32_t chip) {
    const Medium *image = *tileset->image ? plan_image(plan, tileset->image) : NULL;
    int32_t tile_px = plan->project->settings.tile_px;
    int32_t cell = image && image->path ? chip_cell(plan, image, chip) : NOT_FOUND;
    if (cell == NOT_FOUND) {
        return missing;
    }
    return keep_sprite(plan, arena_format(plan->arena, "%s_%d", image->name, chip),
                       arena_format(plan->arena,
                                    "{image: %s, cell: [%d, %d], animations: {idle: %d}}",
                                    yaml_item(plan->arena, image->path), tile_px, tile_px, cell));
}
