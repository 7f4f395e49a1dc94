#include "engine/world/terrain.h"

#include "engine/containers/memory.h"

static uint64_t key_of(const Map *map, int32_t layer, int64_t x, int64_t y) {
    return (uint64_t)(((int64_t)layer * map->size.y + y) * map->size.x + x) + 1;
}

void terrain_locate(const Terrain *terrain, TileChange change, int32_t *layer, Point *cell) {
    Point size = terrain->map->size;
    int64_t place = (int64_t)change.key - 1;
    *cell = (Point){(int32_t)(place % size.x), (int32_t)(place / size.x % size.y)};
    *layer = (int32_t)(place / size.x / size.y);
}

// The change with that key, or else the free place for it.
static TileChange *find_change(const Terrain *terrain, uint64_t key) {
    uint32_t mask = (uint32_t)terrain->change_capacity - 1;
    uint32_t at = (uint32_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & mask;
    while (terrain->changes[at].key != key && terrain->changes[at].key != 0) {
        at = (at + 1) & mask;
    }
    return &terrain->changes[at];
}

static void grow_changes(Terrain *terrain) {
    Terrain old = *terrain;
    terrain->change_capacity = old.change_capacity == 0 ? 64 : old.change_capacity * 2;
    terrain->changes = memory_new((size_t)terrain->change_capacity, sizeof(TileChange));
    for (int32_t i = 0; i < old.change_capacity; i++) {
        if (old.changes[i].key != 0) {
            *find_change(terrain, old.changes[i].key) = old.changes[i];
        }
    }
    free(old.changes);
}

Cell terrain_cell(const Terrain *terrain, int32_t layer, int64_t x, int64_t y) {
    const Map *map = terrain->map;
    if (!map_holds(map, x, y)) {
        Point own = wrap_cell(map, x, y);
        return map_holds(map, own.x, own.y) ? terrain_cell(terrain, layer, own.x, own.y) : 0;
    }
    if (map->layers[layer].cells == NULL) {
        return 0;
    }
    if (terrain->change_count > 0) {
        const TileChange *change = find_change(terrain, key_of(map, layer, x, y));
        if (change->key != 0) {
            return change->cell;
        }
    }
    return map->layers[layer].cells[y * map->size.x + x];
}

bool terrain_set_cell(Terrain *terrain, int32_t layer, int64_t x, int64_t y, Cell cell) {
    const Map *map = terrain->map;
    if (layer < 0 || layer >= map->layer_count || map->layers[layer].cells == NULL ||
        !map_holds(map, x, y) || cell_tile(cell) >= map->tileset->count) {
        return false;
    }
    if (terrain->change_count >= terrain->change_capacity / 2) {
        grow_changes(terrain);
    }
    uint64_t key = key_of(map, layer, x, y);
    TileChange *change = find_change(terrain, key);
    if (change->key == 0) {
        if (terrain->change_count == TERRAIN_MAX_CHANGES) {
            return false;
        }
        terrain->change_count++;
    }
    *change = (TileChange){key, cell};
    return true;
}

Terrain terrain_copy(const Terrain *terrain) {
    Terrain copy = *terrain;
    copy.changes =
        memory_copy(terrain->changes, (size_t)terrain->change_capacity, sizeof(TileChange));
    return copy;
}

void terrain_free(Terrain *terrain) {
    free(terrain->changes);
    *terrain = (Terrain){.map = terrain->map};
}

const Tile *terrain_tile(const Terrain *terrain, int32_t layer, int64_t x, int64_t y) {
    int32_t tile = cell_tile(terrain_cell(terrain, layer, x, y));
    return tile == NO_TILE ? NULL : &terrain->map->tileset->tiles[tile];
}

const Tile *terrain_top_tile(const Terrain *terrain, int64_t x, int64_t y) {
    for (int32_t layer = terrain->map->layer_count - 1; layer >= 0; layer--) {
        const Tile *tile = terrain_tile(terrain, layer, x, y);
        if (tile != NULL) {
            return tile;
        }
    }
    return NULL;
}

bool terrain_has_tag(const Terrain *terrain, int64_t x, int64_t y, int32_t tag) {
    return terrain_has_tag_at_level(terrain, x, y, tag, false);
}

bool terrain_has_tag_at_level(const Terrain *terrain, int64_t x, int64_t y, int32_t tag,
                              bool is_raised) {
    for (int32_t layer = terrain->map->layer_count - 1; layer >= 0; layer--) {
        const Tile *tile = terrain_tile(terrain, layer, x, y);
        if (tile == NULL || !tile_is_there(tile, is_raised)) {
            continue;
        }
        if (tags_have(tile->tags, tag)) {
            return true;
        }
        if (tile_is_bridge(tile)) {
            break;
        }
    }
    return false;
}

bool terrain_is_ladder(const Terrain *terrain, int64_t x, int64_t y) {
    for (int32_t layer = 0; layer < terrain->map->layer_count; layer++) {
        const Tile *tile = terrain_tile(terrain, layer, x, y);
        if (tile != NULL && tile->is_ladder && terrain->map->layers[layer].blocks != BLOCKS_NEVER) {
            return true;
        }
    }
    return false;
}
