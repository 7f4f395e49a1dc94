// What an object layer blocks: the shapes of its tile objects, and in a solid layer its polygons.
#include "engine/containers/memory.h"
#include "engine/tiled/parts.h"
#include "engine/world/obstacle.h"

// One layer's barriers while they are gathered.
typedef struct {
    TiledReader *reader;
    const TiledMap *tiled;
    ARRAY(Barrier) barriers;
    int32_t *last_in_column; // By column of cells: the number of its latest barrier.
} Builder;

// A slanting shape comes in rows of pixels, which join up again in the cells that it fills.
static void add_barrier(Builder *builder, int64_t column, Barrier added) {
    int32_t *latest = &builder->last_in_column[column];
    Barrier *above = *latest < builder->barriers.count ? &builder->barriers.items[*latest] : NULL;
    if (above && !above->is_slope && above->cell == added.cell && above->pass == added.pass &&
        above->box_px.x == added.box_px.x && above->box_px.width == added.box_px.width &&
        above->box_px.y + above->box_px.height == added.box_px.y) {
        above->box_px.height += added.box_px.height;
    } else {
        *latest = builder->barriers.count;
        ARRAY_PUSH(&builder->barriers, added);
    }
}

// Files a rectangle of map pixels under each cell that it is in.
static bool file_rect(Builder *builder, Rect rect, Pass pass, Span span) {
    const Map *map = &builder->tiled->map;
    Point size = map->cell_px;
    Box whole = {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
    int64_t last_x = int_min(int_max(whole.right - 1, whole.left) / size.x, map->size.x - 1);
    int64_t last_y = int_min(int_max(whole.bottom - 1, whole.top) / size.y, map->size.y - 1);
    if (pass == PASS_ONE_WAY) {
        last_y = int_min(last_y, whole.top / size.y); // Only its top is a floor.
    }
    for (int64_t y = whole.top / size.y; y <= last_y; y++) {
        int32_t count_before = builder->barriers.count;
        for (int64_t x = whole.left / size.x; x <= last_x; x++) {
            Box part =
                box_common(box_moved(whole, -x * size.x, -y * size.y), (Box){0, 0, size.x, size.y});
            Rect box_px = {(int32_t)part.left, (int32_t)part.top, (int32_t)(part.right - part.left),
                           (int32_t)(part.bottom - part.top)};
            add_barrier(builder, x, (Barrier){(int32_t)(y * map->size.x + x), box_px, pass});
        }
        int64_t bytes = (builder->barriers.count - count_before) * (int64_t)(2 * sizeof(Barrier));
        if (!tiled_spend(builder->reader, bytes + last_x - whole.left / size.x + 1, span)) {
            return false;
        }
    }
    return true;
}

// Files a slope that fills `box_px` under each cell that its solid part is in.
static bool file_slope(Builder *builder, Box box_px, Slope slope, Pass pass, Span span) {
    const Map *map = &builder->tiled->map;
    Box cells =
        map_cells_under(map, (Box){to_subpixels(box_px.left), to_subpixels(box_px.top),
                                   to_subpixels(box_px.right), to_subpixels(box_px.bottom)});
    for (int64_t y = cells.top; y < cells.bottom; y++) {
        int64_t bytes = int_max(cells.right - cells.left, 1) * (int64_t)(2 * sizeof(Barrier));
        if (!tiled_spend(builder->reader, bytes, span)) {
            return false;
        }
        for (int64_t x = cells.left; x < cells.right; x++) {
            Rect rect = {(int32_t)(box_px.left - x * map->cell_px.x),
                         (int32_t)(box_px.top - y * map->cell_px.y),
                         (int32_t)box_length(box_px, AXIS_X), (int32_t)box_length(box_px, AXIS_Y)};
            Barrier barrier = {(int32_t)(y * map->size.x + x), rect, pass, true, slope};
            Box cell = map_cell_box(map, x, y);
            Obstacle obstacle = obstacle_of_barrier(&barrier, cell);
            Box part;
            if (obstacle_box_for(&obstacle, cell, AXIS_Y, &part) && box_overlaps(part, cell)) {
                ARRAY_PUSH(&builder->barriers, barrier);
            }
        }
    }
    return true;
}

// A shape that is steeper than the diagonal of a cell is a wall, as no tile's slope can be so
// steep.
static bool is_walkable(const Map *map, Box box_px, Slope slope) {
    return (int64_t)abs(slope.right_px - slope.left_px) * map->cell_px.x <=
           box_length(box_px, AXIS_X) * map->cell_px.y;
}

static bool add_shape(Builder *builder, const TiledObject *object, const Outline *shape,
                      Transform transform, Pass pass) {
    const Map *map = &builder->tiled->map;
    Box clip_px = {0, 0, int_min((int64_t)map->size.x * map->cell_px.x, POSITION_MAX_PX),
                   int_min((int64_t)map->size.y * map->cell_px.y, POSITION_MAX_PX)};
    transform.origin.x += object->shift_px.x;
    transform.origin.y += object->shift_px.y;
    Box bounds_px = outline_bounds(shape, transform);
    Slope slope;
    if (outline_find_slope(shape, transform, bounds_px, &slope) &&
        is_walkable(map, bounds_px, slope)) {
        return file_slope(builder, bounds_px, slope, pass, object->span);
    }
    Rects rects = {0};
    bool has_room = outline_cut(builder->reader, shape, transform, clip_px, &rects, object->span);
    for (int32_t i = 0; has_room && i < rects.count; i++) {
        has_room = file_rect(builder, rects.items[i], pass, object->span);
    }
    ARRAY_FREE(&rects);
    return has_room;
}

// For a tile whose shape is not drawn, but given by its properties.
static bool add_described_shape(Builder *builder, const TiledObject *object, const Tile *tile,
                                Transform transform) {
    Rect picture = object->outline->tile.tile->still.area_px;
    Point cell_px = builder->tiled->map.cell_px;
    Outline shape = {.extent_px = {0, 0, picture.width, picture.height}};
    double foot = picture.height; // The picture stands on its cell's bottom left corner.
    double base = tile->slope.is_ceiling ? foot - cell_px.y : foot;
    double growth = tile->slope.is_ceiling ? 1 : -1;
    const Spot slope[] = {{0, base},
                          {0, base + growth * tile->slope.left_px},
                          {cell_px.x, base + growth * tile->slope.right_px},
                          {cell_px.x, base}};
    if (tile->is_slope) {
        shape = (Outline){.shape = TILED_POLYGON, .points = slope, .point_count = COUNT_OF(slope)};
    } else if (tile->box_count > 0) {
        Rect box = tile->boxes_px[0];
        shape.extent_px = (Area){box.x, foot - cell_px.y + box.y, box.width, box.height};
    } else if (!pass_is_wall(tile->pass) && tile->pass != PASS_ONE_WAY) {
        return true;
    }
    return add_shape(builder, object, &shape, transform, tile->pass);
}

static bool add_tile_object(Builder *builder, const TiledObject *object) {
    const SheetTile *drawn = object->outline->tile.tile;
    const Tile *tile = &builder->tiled->map.tileset->tiles[object->tile];
    Transform transform = picture_transform(object->outline);
    if (drawn->shape_count == 0 || !builder->tiled->tile_keeps_shapes[object->tile]) {
        return add_described_shape(builder, object, tile, transform);
    }
    bool has_room = true;
    for (int32_t i = 0; has_room && i < drawn->shape_count; i++) {
        has_room = add_shape(builder, object, &drawn->shapes[i], transform, tile->pass);
    }
    return has_room;
}

// The order must be total, so that every platform meets the same one first.
static int compare_barriers(const void *first, const void *second) {
    const Barrier *a = first;
    const Barrier *b = second;
    const int32_t differences[] = {
        a->cell - b->cell,
        a->box_px.y - b->box_px.y,
        a->box_px.x - b->box_px.x,
        a->box_px.width - b->box_px.width,
        a->box_px.height - b->box_px.height,
        (int32_t)a->pass - (int32_t)b->pass,
        a->slope.left_px - b->slope.left_px,
        a->slope.right_px - b->slope.right_px,
        a->slope.is_ceiling - b->slope.is_ceiling,
    };
    int32_t order = 0;
    for (size_t i = 0; order == 0 && i < COUNT_OF(differences); i++) {
        order = differences[i];
    }
    return order;
}

static void finish_layer(Builder *builder, Layer *layer) {
    size_t count = (size_t)builder->barriers.count;
    if (count > 0) {
        qsort(builder->barriers.items, count, sizeof(Barrier), compare_barriers);
        layer->barriers = arena_copy(builder->reader->host.arena, builder->barriers.items, count,
                                     sizeof(Barrier));
        layer->barrier_count = builder->barriers.count;
    }
    for (size_t i = 0; i < count; i++) {
        layer->has_slope_barriers |= layer->barriers[i].is_slope;
    }
    builder->barriers.count = 0;
}

void tiled_add_barriers(TiledReader *reader, TiledMap *tiled, const bool *is_event) {
    Builder builder = {reader, tiled};
    builder.last_in_column = memory_new((size_t)tiled->map.size.x + 1, sizeof(int32_t));
    bool has_room = true;
    for (int32_t i = 0; has_room && i < tiled->objects.count; i++) {
        const TiledObject *object = &tiled->objects.items[i];
        Layer *layer = &tiled->layers[object->layer];
        if (!is_event[i] && object->tile != NO_TILE && layer->blocks == BLOCKS_BY_TILE) {
            has_room = add_tile_object(&builder, object);
        } else if (!is_event[i] && object->shape == TILED_POLYGON &&
                   layer->blocks == BLOCKS_ALWAYS) {
            has_room = add_shape(&builder, object, object->outline, TRANSFORM_NONE, PASS_SOLID);
        }
        if (i + 1 == tiled->objects.count || object[1].layer != object->layer) {
            finish_layer(&builder, layer);
        }
    }
    ARRAY_FREE(&builder.barriers);
    free(builder.last_in_column);
}
