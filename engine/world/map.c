#include "engine/world/map.h"

#include <string.h>

static const Tileset no_tiles = {0};

const Map map_nowhere = {
    .cell_px = {16, 16},
    .tileset = &no_tiles,
    .open_edges = (1 << DIRECTION_COUNT) - 1,
    .camera = {.mode = CAMERA_FIXED},
};

static int64_t overhang_px(const Tile *tile, Point cell_px) {
    int64_t size = 0;
    for (int32_t i = 0; i < tile->picture_count * autotile_cel_count(tile->autotile); i++) {
        // A cell may show the picture turned, with its width and height swapped.
        Rect area = tile->cels[i].area_px;
        size = int_max(size, int_max(area.width, area.height));
    }
    size = tile->stretched_px.x > 0 ? int_max(cell_px.x, cell_px.y) : size;
    int64_t offset = int_max(llabs(tile->offset_px.x), llabs(tile->offset_px.y));
    return int_max(size - int_min(cell_px.x, cell_px.y), 0) + offset;
}

void tileset_survey(Tileset *tileset, Point cell_px) {
    int64_t overhang = 0;
    for (int32_t i = 0; i < tileset->count; i++) {
        const Tile *tile = &tileset->tiles[i];
        overhang = int_max(overhang, overhang_px(tile, cell_px));
        tileset->has_slopes |= tile->is_slope;
        tileset->has_ladders |= tile->is_ladder;
        tileset->has_ramps |= tile->pass == PASS_RAMP;
    }
    tileset->overhang_px = (int32_t)int_min(overhang, POSITION_MAX_PX);
}

Layer layer_default(LayerKind kind) {
    return (Layer){
        .name = "",
        .kind = kind,
        .visible = true,
        .tint = COLOR_WHITE,
        .parallax_x = 1,
        .parallax_y = 1,
    };
}

bool map_has_slopes(const Map *map) {
    bool has_slopes = map->tileset->has_slopes;
    for (int32_t i = 0; i < map->layer_count && !has_slopes; i++) {
        has_slopes = map->layers[i].has_slope_barriers;
    }
    return has_slopes;
}

const Join *map_join_beside(const Map *map, Direction side, Box box) {
    // Past a corner of the map, the end of the edge is the nearest.
    Axis along = direction_axis(side) == AXIS_X ? AXIS_Y : AXIS_X;
    int64_t centre = along == AXIS_X ? (box.left + box.right) / 2 : (box.top + box.bottom) / 2;
    int64_t centre_px = to_pixels(int_clamp(centre, 0, box_length(map_box(map), along) - 1));
    for (int32_t i = 0; i < map->join_count; i++) {
        const Join *join = &map->joins[i];
        if (join->side == side && centre_px >= join->start_px && centre_px < join->end_px) {
            return join;
        }
    }
    return NULL;
}

Box map_cells_under(const Map *map, Box box) {
    Box cell = map_cell_box(map, 0, 0);
    Box cells = {floor_divide(box.left, cell.right), floor_divide(box.top, cell.bottom),
                 floor_divide(box.right - 1, cell.right) + 1,
                 floor_divide(box.bottom - 1, cell.bottom) + 1};
    Box all = {0, 0, map->size.x, map->size.y};
    return box_common(cells, box_grown(all, map->wraps[AXIS_X] ? POSITION_MAX_PX : 0,
                                       map->wraps[AXIS_Y] ? POSITION_MAX_PX : 0));
}

Point map_feet_position(const Map *map, int64_t x, int64_t y) {
    Point near = point_within(x, y, POSITION_MAX_PX);
    Box cell = map_cell_box(map, near.x, near.y);
    return point_within(cell.left + to_subpixels(map->cell_px.x / 2), cell.bottom, POSITION_MAX);
}

bool map_is_in_reach(const Map *map, int64_t x, int64_t y) {
    Point feet = map_feet_position(map, x, y);
    Point cell = point_within(x, y, POSITION_MAX_PX);
    Box box = map_cell_box(map, cell.x, cell.y);
    return cell.x == x && cell.y == y && feet.y == box.bottom &&
           feet.x == box.left + to_subpixels(map->cell_px.x / 2);
}

Point map_feet_cell(const Map *map, Point position) {
    return (Point){(int32_t)floor_divide(to_pixels(position.x), map->cell_px.x),
                   (int32_t)floor_divide(to_pixels(position.y) - 1, map->cell_px.y)};
}

int32_t map_find_layer(const Map *map, const char *name) {
    for (int32_t i = 0; i < map->layer_count; i++) {
        if (strcmp(map->layers[i].name, name) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}
