// A map's layers: tiles, images and decorations. Only what is on the screen costs anything.
#include "engine/art/paint.h"
#include "engine/view/parts.h"

#include <math.h>

// A corner of something on the screen, which may be very far off it.
typedef struct {
    int64_t x;
    int64_t y;
} Corner;

static int64_t whole_px(double value) {
    return (int64_t)floor(real_clamp(value, -TWEEN_MAX, TWEEN_MAX));
}

static Corner layer_corner(Shot shot, const Layer *layer) {
    Point camera = shot.camera_px;
    double frames = (double)shot.frame;
    return (Corner){
        layer->offset_px.x + whole_px(layer->drift_x_px * frames - camera.x * layer->parallax_x),
        layer->offset_px.y + whole_px(layer->drift_y_px * frames - camera.y * layer->parallax_y),
    };
}

static void draw_if_seen(DrawList *list, Shot shot, const Cel *cel, Corner at, Point size) {
    if (view_touches(shot, at.x, at.y, size.x, size.y)) {
        draw_cel(list, cel, (Rect){(int32_t)at.x, (int32_t)at.y, size.x, size.y});
    }
}

// A slope that is only a colour shows its own shape, a column at a time.
static void draw_plain_slope(DrawList *list, const Tile *tile, Color color, Rect cell) {
    int32_t rise = tile->slope.right_px - tile->slope.left_px;
    for (int32_t x = 0; x < cell.width; x++) {
        int32_t at_middle = 2 * cell.width * tile->slope.left_px + rise * (2 * x + 1);
        int32_t height = (at_middle + cell.width) / (2 * cell.width);
        int32_t top = tile->slope.is_ceiling ? cell.y : cell.y + cell.height - height;
        draw_box(list, (Rect){cell.x + x, top, 1, height}, color);
    }
}

static void draw_cell(DrawList *list, Shot shot, int32_t layer, Point cell, Corner corner) {
    const Terrain *terrain = &shot.world->terrain;
    const Tile *tile = terrain_tile(terrain, layer, cell.x, cell.y);
    TilePiece pieces[TILE_MAX_PIECES];
    int32_t count = terrain_pieces(terrain, layer, cell.x, cell.y, shot.frame, pieces);
    for (int32_t i = 0; i < count; i++) {
        const Cel *cel = &pieces[i].cel;
        Corner at = {corner.x + pieces[i].offset_px.x, corner.y + pieces[i].offset_px.y};
        Point size = pieces[i].size_px;
        if (tile->is_slope && cel->image == NO_IMAGE) {
            draw_plain_slope(list, tile, cel->color,
                             (Rect){(int32_t)at.x, (int32_t)at.y, size.x, size.y});
        } else {
            draw_if_seen(list, shot, cel, at, size);
        }
    }
}

static void draw_tiles(DrawList *list, Shot shot, int32_t layer, Corner corner) {
    const Map *map = shot.world->terrain.map;
    Point cell = map->cell_px;
    int64_t overhang = map->tileset->overhang_px;
    int64_t left = floor_divide(-corner.x - overhang, cell.x);
    int64_t top = floor_divide(-corner.y - overhang, cell.y);
    int64_t right = floor_divide(shot.view_px.x - 1 - corner.x + overhang, cell.x);
    int64_t bottom = floor_divide(shot.view_px.y - 1 - corner.y + overhang, cell.y);
    if (!map->wraps[AXIS_X]) {
        left = int_max(left, 0);
        right = int_min(right, map->size.x - 1);
    }
    if (!map->wraps[AXIS_Y]) {
        top = int_max(top, 0);
        bottom = int_min(bottom, map->size.y - 1);
    }

    for (int64_t row = 0; row <= bottom - top; row++) {
        int64_t y = map->draws_upward ? bottom - row : top + row;
        for (int64_t column = 0; column <= right - left; column++) {
            int64_t x = map->draws_leftward ? right - column : left + column;
            draw_cell(list, shot, layer, (Point){(int32_t)x, (int32_t)y},
                      (Corner){corner.x + x * cell.x, corner.y + y * cell.y});
        }
    }
}

static Point drawn_size(const Cel *cel) {
    Rect area = cel->area_px;
    return cel->flips & FLIP_DIAGONAL ? (Point){area.height, area.width}
                                      : (Point){area.width, area.height};
}

// Where the copy that covers the screen's edge starts.
static int64_t first_repeat(int64_t start, int32_t size) {
    return start + floor_divide(-start, size) * size;
}

static void draw_image(DrawList *list, Shot shot, const Layer *layer, Corner corner) {
    Cel image = layer->animation ? animation_cel(layer->animation, DIRECTION_DOWN, shot.frame)
                                 : layer->image;
    Point size = drawn_size(&image);
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    int64_t left = layer->repeats_x ? first_repeat(corner.x, size.x) : corner.x;
    int64_t top = layer->repeats_y ? first_repeat(corner.y, size.y) : corner.y;
    int64_t right = layer->repeats_x ? shot.view_px.x : left + 1;
    int64_t bottom = layer->repeats_y ? shot.view_px.y : top + 1;
    for (int64_t y = top; y < bottom; y += size.y) {
        for (int64_t x = left; x < right; x += size.x) {
            draw_if_seen(list, shot, &image, (Corner){x, y}, size);
        }
    }
}

static void draw_decoration(DrawList *list, Shot shot, const Decoration *decoration,
                            Corner corner) {
    Point size = decoration->size_px;
    Corner foot = {corner.x + decoration->corner_px.x, corner.y + decoration->corner_px.y};
    int64_t reach = (int64_t)size.x + size.y;
    int32_t tile = cell_tile(decoration->cell);
    if (tile == NO_TILE ||
        !view_touches(shot, foot.x - reach, foot.y - reach, 2 * reach, 2 * reach)) {
        return;
    }
    const Cel *picture = tile_picture(&shot.world->terrain.map->tileset->tiles[tile], shot.frame);
    if (!picture) {
        return;
    }
    Cel cel = *picture;
    cel.flips ^= cell_flips(decoration->cell);
    cel.color = color_faded(cel.color, decoration->alpha, UINT8_MAX);
    if (decoration->degrees == 0) {
        draw_if_seen(list, shot, &cel, (Corner){foot.x, foot.y - size.y}, size);
        return;
    }
    Transform turn = {
        {(int32_t)foot.x, (int32_t)foot.y}, 1, 1, (float)fmod(decoration->degrees, 360)};
    draw_begin_transform(list, turn);
    draw_cel(list, &cel, (Rect){0, -size.y, size.x, size.y});
    draw_end_transform(list);
}

// Draws a layer that is not of tiles. On a map that wraps it comes again in each lap, unless it
// repeats by itself or stays on the screen.
static void draw_laps(DrawList *list, Shot shot, const Layer *layer, Corner corner) {
    Point lap = view_lap_px(shot, 1, 1);
    Box map_px = {corner.x, corner.y, corner.x + lap.x, corner.y + lap.y};
    Box laps = view_laps(shot, box_grown(map_px, lap.x / 2, lap.y / 2));
    if (layer->repeats_x || layer->parallax_x == 0) {
        laps = (Box){0, laps.top, 1, laps.bottom};
    }
    if (layer->repeats_y || layer->parallax_y == 0) {
        laps = (Box){laps.left, 0, laps.right, 1};
    }
    for (int64_t y = laps.top; y < laps.bottom; y++) {
        for (int64_t x = laps.left; x < laps.right; x++) {
            Corner at = {corner.x + x * lap.x, corner.y + y * lap.y};
            if (layer->kind == LAYER_IMAGE) {
                draw_image(list, shot, layer, at);
            }
            for (int32_t i = 0; i < layer->decoration_count; i++) {
                draw_decoration(list, shot, &layer->decorations[i], at);
            }
        }
    }
}

void view_layer(DrawList *list, Shot shot, int32_t index) {
    const Layer *layer = &shot.world->terrain.map->layers[index];
    int32_t first = list->count;
    Corner corner = layer_corner(shot, layer);
    if (layer->kind == LAYER_TILES) {
        draw_tiles(list, shot, index, corner);
    } else {
        draw_laps(list, shot, layer, corner);
    }
    draw_tinted(list, first, layer->tint);
}

void view_layers(DrawList *list, Shot shot, bool above) {
    const Map *map = shot.world->terrain.map;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        if (layer->above == above && layer->visible && color_alpha(layer->tint) > 0) {
            view_layer(list, shot, i);
        }
    }
}
