// Lines of sight. A speck goes from one actor's centre to the other's, a quarter of a cell at a
// time.
#include "engine/world/query.h"
#include "engine/world/trace.h"

enum {
    SIGHT_MAX_STRIDES = 4096,
    STRETCH_STRIDES = 16, // So many strides at once are passed over if nothing is near them.
};

typedef struct {
    Mover speck; // At the start.
    Point whole;
    int64_t strides;
} Line;

static Box speck_after(const Line *line, int64_t strides) {
    return box_moved(line->speck.box, line->whole.x * strides / line->strides,
                     line->whole.y * strides / line->strides);
}

static bool is_stretch_clear(const Line *line, int64_t first, int64_t end) {
    if (mover_is_alone_in(&line->speck,
                          box_hull(speck_after(line, first), speck_after(line, end)))) {
        return true;
    }
    Mover speck = line->speck;
    for (int64_t i = first; i < end; i++) {
        speck.box = speck_after(line, i);
        Box next = speck_after(line, i + 1);
        if (trace_offset(speck, next.left - speck.box.left, next.top - speck.box.top).is_blocked) {
            return false;
        }
    }
    return true;
}

static bool is_line_clear(const World *world, const Actor *actor, const Actor *other,
                          bool avoids_pits) {
    Box box = actor_box(actor);
    int64_t x = (box.left + box.right) / 2;
    int64_t y = (box.top + box.bottom) / 2;
    Point apart = actors_offset(world, actor, other);
    Point cell_px = world->terrain.map->cell_px;
    int64_t stride = to_subpixels(int_min(cell_px.x, cell_px.y)) / 4;
    Line line = {
        {world,
         actor,
         {x, y, x + 1, y + 1},
         actor->level,
         .avoids_pits = avoids_pits,
         .ignored = other},
        apart,
        int_min(int_min(abs(apart.x), abs(apart.y)) / stride + 1, SIGHT_MAX_STRIDES),
    };
    for (int64_t first = 0; first < line.strides; first += STRETCH_STRIDES) {
        if (!is_stretch_clear(&line, first, int_min(first + STRETCH_STRIDES, line.strides))) {
            return false;
        }
    }
    return actor->on_map && other->on_map;
}

bool world_can_see(const World *world, const Actor *actor, const Actor *other) {
    return is_line_clear(world, actor, other, false);
}

bool world_can_head_for(const World *world, const Actor *actor, const Actor *other) {
    return is_line_clear(world, actor, other, mover_asking(world, actor).avoids_pits);
}
