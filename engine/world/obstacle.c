#include "engine/world/obstacle.h"

static Box flipped_part(Rect part_px, unsigned flips, Box cell) {
    if (flips & FLIP_DIAGONAL) {
        part_px = (Rect){part_px.y, part_px.x, part_px.height, part_px.width};
    }
    int64_t x = to_subpixels(part_px.x);
    int64_t y = to_subpixels(part_px.y);
    int64_t width = to_subpixels(part_px.width);
    int64_t height = to_subpixels(part_px.height);
    int64_t left = (flips & FLIP_X) ? cell.right - x - width : cell.left + x;
    int64_t top = (flips & FLIP_Y) ? cell.bottom - y - height : cell.top + y;
    return (Box){int_max(left, cell.left), int_max(top, cell.top),
                 int_min(left + width, cell.right), int_min(top + height, cell.bottom)};
}

static Box side_of(Box cell, Direction side) {
    switch (side) {
    case DIRECTION_LEFT:
        return (Box){cell.left, cell.top, cell.left, cell.bottom};
    case DIRECTION_RIGHT:
        return (Box){cell.right, cell.top, cell.right, cell.bottom};
    case DIRECTION_UP:
        return (Box){cell.left, cell.top, cell.right, cell.top};
    default:
        return (Box){cell.left, cell.bottom, cell.right, cell.bottom};
    }
}

static Obstacle slanted(Slope slope, Box box, Pass pass) {
    if (slope.is_ceiling && pass == PASS_ONE_WAY) {
        return (Obstacle){OBSTACLE_LEDGE, box, pass}; // Only its level top can be landed on.
    }
    return (Obstacle){slope.is_ceiling ? OBSTACLE_CEILING : OBSTACLE_SLOPE, box, pass,
                      to_subpixels(slope.left_px), to_subpixels(slope.right_px)};
}

// Gives the tile's slope as a cell's flips leave it. Returns false if they turn it into a shape
// that only its boxes can give.
static bool flip_slope(const Tile *tile, unsigned flips, Box cell, Slope *slope) {
    *slope = tile->slope;
    if (flips & FLIP_DIAGONAL) {
        int64_t side_px = to_pixels(box_length(cell, AXIS_X));
        bool is_half_square = side_px == to_pixels(box_length(cell, AXIS_Y)) &&
                              abs(slope->right_px - slope->left_px) == side_px;
        if (!is_half_square && tile->boxes_draw_slope) {
            return false;
        }

        // The top right half of a square and the bottom left half change places.
        if (is_half_square && (slope->right_px > slope->left_px) == slope->is_ceiling) {
            flips ^= FLIP_X | FLIP_Y;
        }
    }
    if (flips & FLIP_X) {
        *slope = (Slope){slope->right_px, slope->left_px, slope->is_ceiling};
    }
    slope->is_ceiling ^= (flips & FLIP_Y) != 0;
    return true;
}

static void visit_tile(const Tile *tile, unsigned flips, Box cell, ObstacleVisitor *visit,
                       void *context) {
    bool is_one_way = tile->pass == PASS_ONE_WAY;
    bool is_wall = pass_is_wall(tile->pass);
    int32_t box_count = tile->box_count;
    Slope slope;
    if (tile->is_slope && flip_slope(tile, flips, cell, &slope)) {
        Obstacle obstacle = slanted(slope, cell, tile->pass);
        visit(context, &obstacle);
        box_count = tile->boxes_draw_slope ? 0 : box_count;
    } else if (box_count == 0 && (is_wall || is_one_way)) {
        visit(context, &(Obstacle){is_wall ? OBSTACLE_CELL : OBSTACLE_LEDGE, cell, tile->pass});
    }
    for (int32_t i = 0; i < box_count; i++) {
        Box part = flipped_part(tile->boxes_px[i], flips, cell);
        if (part.left <= part.right && part.top <= part.bottom) {
            ObstacleKind kind = is_one_way ? OBSTACLE_LEDGE : OBSTACLE_PART;
            visit(context, &(Obstacle){kind, part, tile->pass});
        }
    }
    for (Direction side = 0; tile->closed_sides >> side != 0; side++) {
        if (tile->closed_sides >> side & 1) {
            visit(context, &(Obstacle){OBSTACLE_PART, side_of(cell, side), PASS_OPEN});
        }
    }
}

Obstacle obstacle_of_barrier(const Barrier *barrier, Box cell) {
    Rect rect = barrier->box_px;
    if (barrier->is_slope) {
        Box size = {0, 0, to_subpixels(rect.width), to_subpixels(rect.height)};
        Box whole =
            box_moved(size, cell.left + to_subpixels(rect.x), cell.top + to_subpixels(rect.y));
        return slanted(barrier->slope, whole, barrier->pass);
    }
    Box part = flipped_part(rect, 0, cell);
    ObstacleKind kind = box_equals(part, cell) ? OBSTACLE_CELL : OBSTACLE_PART;
    return (Obstacle){barrier->pass == PASS_ONE_WAY ? OBSTACLE_LEDGE : kind, part, barrier->pass};
}

static void visit_barriers(const Layer *layer, int32_t number, Box cell, ObstacleVisitor *visit,
                           void *context) {
    int32_t low = 0;
    for (int32_t high = layer->barrier_count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (layer->barriers[middle].cell < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < layer->barrier_count && layer->barriers[low].cell == number; low++) {
        Obstacle obstacle = obstacle_of_barrier(&layer->barriers[low], cell);
        visit(context, &obstacle);
    }
}

void obstacles_visit(const Terrain *terrain, bool is_raised, Point cell, ObstacleVisitor *visit,
                     void *context) {
    const Map *map = terrain->map;
    Box box = map_cell_box(map, cell.x, cell.y);
    Point own = map_wraps(map) ? wrap_cell(map, cell.x, cell.y) : cell;
    for (int32_t layer = map->layer_count - 1; layer >= 0; layer--) {
        if (map->layers[layer].barrier_count > 0 && map_holds(map, own.x, own.y)) {
            visit_barriers(&map->layers[layer], own.y * map->size.x + own.x, box, visit, context);
        }
        LayerBlocks blocks = map->layers[layer].blocks;
        Cell content = blocks == BLOCKS_NEVER ? 0 : terrain_cell(terrain, layer, cell.x, cell.y);
        if (cell_tile(content) == NO_TILE) {
            continue;
        }
        const Tile *tile = &map->tileset->tiles[cell_tile(content)];
        if (blocks == BLOCKS_ALWAYS) {
            visit(context, &(Obstacle){OBSTACLE_CELL, box, PASS_SOLID});
        } else if (tile_is_there(tile, is_raised)) {
            visit_tile(tile, cell_flips(content), box, visit, context);
            if (tile->is_ladder && !terrain_is_ladder(terrain, cell.x, cell.y - 1)) {
                visit(context, &(Obstacle){OBSTACLE_LEDGE, box, PASS_OPEN});
            }
            if (tile_is_bridge(tile)) {
                return;
            }
        }
    }
}

static void note_full(void *is_full, const Obstacle *obstacle) {
    *(bool *)is_full |= obstacle->kind == OBSTACLE_CELL;
}

bool obstacles_fill_cell(const Terrain *terrain, bool is_raised, Point cell) {
    bool is_full = false;
    obstacles_visit(terrain, is_raised, cell, note_full, &is_full);
    return is_full;
}

static void note_solid(void *is_blocked, const Obstacle *obstacle) {
    Box box = obstacle->box;
    bool has_area = box.left < box.right && box.top < box.bottom;
    *(bool *)is_blocked |= has_area && !obstacle_is_one_way(obstacle);
}

bool terrain_is_blocked(const Terrain *terrain, int64_t x, int64_t y) {
    const Map *map = terrain->map;
    Point cell = wrap_cell(map, x, y);
    if (!map_holds(map, cell.x, cell.y)) {
        int crossed = (x < 0) << DIRECTION_LEFT | (x >= map->size.x) << DIRECTION_RIGHT |
                      (y < 0) << DIRECTION_UP | (y >= map->size.y) << DIRECTION_DOWN;
        return (crossed & ~map->open_edges) != 0;
    }
    bool is_blocked = false;
    obstacles_visit(terrain, false, cell, note_solid, &is_blocked);
    return is_blocked;
}

// A slope is a row of columns, each a subpixel wide. Counting from 1 at the low end, column `n` is
// `low + rise * n / width` high, rounded down. The next two functions must agree on that exactly.

static bool slope_under(const Obstacle *slope, Box mover, Box *box) {
    Box cell = slope->box;
    int64_t left = int_max(mover.left, cell.left);
    int64_t right = int_min(mover.right, cell.right);
    int64_t rise = slope->right_height - slope->left_height;
    int64_t columns = rise > 0 ? right - cell.left : cell.right - left;
    int64_t height = int_min(slope->left_height, slope->right_height) +
                     llabs(rise) * columns / (cell.right - cell.left);
    *box = (Box){left, cell.bottom - height, right, cell.bottom};
    return left < right && height > 0;
}

static bool slope_beside(const Obstacle *slope, Box mover, Box *box) {
    Box cell = slope->box;
    int64_t low = int_min(slope->left_height, slope->right_height);
    int64_t high = int_max(slope->left_height, slope->right_height);
    int64_t cleared = int_max(cell.bottom - mover.bottom, 0);
    if (cleared >= high) {
        return false;
    }
    *box = (Box){cell.left, cell.bottom - high, cell.right, cell.bottom};
    if (cleared >= low) {
        int64_t low_columns = ((cleared + 1 - low) * (cell.right - cell.left) - 1) / (high - low);
        if (slope->right_height > slope->left_height) {
            box->left += low_columns;
        } else {
            box->right -= low_columns;
        }
    }
    return true;
}

// A ceiling is a slope upside down. This turns a box over if that is needed to take it for one.
static Box as_for_slope(const Obstacle *obstacle, Box box) {
    int64_t twice_middle = obstacle->box.top + obstacle->box.bottom;
    return obstacle->kind == OBSTACLE_CEILING
               ? (Box){box.left, twice_middle - box.bottom, box.right, twice_middle - box.top}
               : box;
}

bool obstacle_box_for(const Obstacle *obstacle, Box mover, Axis axis, Box *box) {
    *box = obstacle->box;
    if (!obstacle_is_slanted(obstacle)) {
        return true;
    }
    mover = as_for_slope(obstacle, mover);
    bool is_met =
        axis == AXIS_X ? slope_beside(obstacle, mover, box) : slope_under(obstacle, mover, box);
    *box = as_for_slope(obstacle, *box);
    return is_met;
}

bool obstacle_is_incline(const Obstacle *obstacle, Box mover, Direction direction) {
    int64_t rise = obstacle->right_height - obstacle->left_height;
    int64_t low = int_min(obstacle->left_height, obstacle->right_height);
    return obstacle_is_slanted(obstacle) && rise * direction_step(direction).x > 0 &&
           as_for_slope(obstacle, mover).bottom <= obstacle->box.bottom - low;
}
