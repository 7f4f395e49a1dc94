#include "engine/world/cells.h"

#include "engine/containers/memory.h"

static bool is_side_closed(const Terrain *terrain, Point cell, Direction side) {
    const Map *map = terrain->map;
    for (int32_t layer = map->layer_count - 1; layer >= 0; layer--) {
        const Tile *tile = terrain_tile(terrain, layer, cell.x, cell.y);
        if (!tile || !tile_is_there(tile, false) || map->layers[layer].blocks == BLOCKS_NEVER) {
            continue;
        }
        if (tile->closed_sides >> side & 1) {
            return true;
        }
        if (tile_is_bridge(tile)) {
            break;
        }
    }
    return false;
}

static Point beside(const Map *map, Point cell, Direction side) {
    Point step = direction_step(side);
    return wrap_cell(map, cell.x + step.x, cell.y + step.y);
}

static size_t place_of(const Map *map, Point cell) {
    return (size_t)cell.y * (size_t)map->size.x + (size_t)cell.x;
}

// It searches outward from `to`, so each cell learns the side by which to leave it.
bool cells_find_way(const Terrain *terrain, Point from, Point to, CellList *way,
                    int64_t *looked_at) {
    const Map *map = terrain->map;
    uint8_t *exits = memory_new((size_t)map->size.x * (size_t)map->size.y, 1); // A side, plus one.
    bool is_found = point_equals(from, to);
    CellList queue = {0};
    if (!terrain_is_blocked(terrain, to.x, to.y)) {
        ARRAY_PUSH(&queue, to);
        exits[place_of(map, to)] = DIRECTION_COUNT;
    }
    for (int32_t i = 0; !is_found && i < queue.count; i++) {
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            Point next = beside(map, queue.items[i], side);
            bool is_start = point_equals(next, from);
            if (map_holds(map, next.x, next.y) && !exits[place_of(map, next)] &&
                (is_start || !terrain_is_blocked(terrain, next.x, next.y)) &&
                !is_side_closed(terrain, queue.items[i], side) &&
                !is_side_closed(terrain, next, direction_opposite(side))) {
                exits[place_of(map, next)] = (uint8_t)(direction_opposite(side) + 1);
                ARRAY_PUSH(&queue, next);
                is_found |= is_start;
            }
        }
    }
    for (Point at = from; is_found && !point_equals(at, to);) {
        at = beside(map, at, (Direction)(exits[place_of(map, at)] - 1));
        ARRAY_PUSH(way, at);
    }
    *looked_at += queue.count;
    ARRAY_FREE(&queue);
    free(exits);
    return is_found;
}

// `part / whole` of `distance`, to the nearest cell; halves go back toward the start.
static int64_t part_of(int64_t distance, int64_t part, int64_t whole) {
    int64_t cells = (2 * llabs(distance) * part + whole - 1) / (2 * whole);
    return distance < 0 ? -cells : cells;
}

static bool is_line_clear(const Terrain *terrain, Point from, Point to) {
    Point way = wrap_cell_offset(terrain->map, from, to);
    int64_t steps = int_max(llabs(way.x), llabs(way.y));
    for (int64_t i = 1; i < steps; i++) {
        if (terrain_is_blocked(terrain, from.x + part_of(way.x, i, steps),
                               from.y + part_of(way.y, i, steps))) {
            return false;
        }
    }
    return true;
}

bool cells_are_in_sight(const Terrain *terrain, Point a, Point b) {
    return is_line_clear(terrain, a, b) || is_line_clear(terrain, b, a);
}
