// Both ways of joining maps come down to one fact: where one map's corner is from another's.
#include "script/compile/read/joins.h"

#include "engine/world/obstacle.h"
#include "script/compile/read/read.h"
#include "script/compile/symbols.h"

enum { EDGE_MAP, EDGE_OFFSET, EDGE_KEY_COUNT };

static const Key edge_keys[EDGE_KEY_COUNT] = {
    [EDGE_MAP] = {"map", KEY_TEXT, NULL, "The map that is beyond this edge.", .required = true},
    [EDGE_OFFSET] = {"offset", KEY_INT, "0",
                     "How many cells further down, or further right, that map begins.",
                     .low = -MAP_MAX_CELLS, .high = MAP_MAX_CELLS},
};

static const Shape edge_shape = SHAPE("an edge", edge_keys);

#define SIDE_KEY(name) \
    { name, KEY_MAPPING, NULL, "The map on that side.", .or_scalar = true, .shape = &edge_shape }

static const Key side_keys[DIRECTION_COUNT] = {
    [DIRECTION_DOWN] = SIDE_KEY("down"),
    [DIRECTION_LEFT] = SIDE_KEY("left"),
    [DIRECTION_RIGHT] = SIDE_KEY("right"),
    [DIRECTION_UP] = SIDE_KEY("up"),
};

const Shape edges_shape = SHAPE("`edges`", side_keys);

static Edge read_edge(Compiler *compiler, const Node *node) {
    Entry entries[EDGE_KEY_COUNT] = {{.value = node}, {&edge_keys[EDGE_OFFSET]}};
    if (node->kind != NODE_SCALAR) {
        shape_read(&compiler->reader, node, &edge_shape, entries);
    }
    const Node *name = entries[EDGE_MAP].value;
    return (Edge){name ? section_find(compiler, SECTION_MAPS, name) : NOT_FOUND,
                  (int32_t)entry_int(&compiler->reader, entries[EDGE_OFFSET]),
                  name ? name->span : node->span};
}

void read_edges(Compiler *compiler, const Node *node, MapEdges *map) {
    Entry sides[DIRECTION_COUNT];
    shape_read(&compiler->reader, node, &edges_shape, sides);
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        map->edges[side] =
            sides[side].value ? read_edge(compiler, sides[side].value) : (Edge){NOT_FOUND};
    }
}

typedef struct {
    ARRAY(Join) joins;
    ARRAY(Span) spans; // By join: what made it.
} JoinList;

typedef struct {
    Compiler *compiler;
    const MapEdges *maps;
    JoinList *lists; // By map.
} Joiner;

static GameMap *map_of(const Joiner *joiner, int32_t map) {
    return &joiner->compiler->content->maps.items[map];
}

// The map's area in pixels, with its top left corner at `x_px`, `y_px`.
static Box area_px(const Joiner *joiner, int32_t map, int64_t x_px, int64_t y_px) {
    Box whole = map_box(&map_of(joiner, map)->tiles);
    return (Box){x_px, y_px, x_px + to_pixels(whole.right), y_px + to_pixels(whole.bottom)};
}

// The join from the map in `own` to the one in `other`. Its stretch is empty if they do not meet.
static Join join_between(Box own, Direction side, int32_t map, Box other) {
    Box shared = box_moved(box_common(own, other), -own.left, -own.top);
    Point stretch = direction_axis(side) == AXIS_X
                        ? point_within(shared.top, shared.bottom, POSITION_MAX_PX)
                        : point_within(shared.left, shared.right, POSITION_MAX_PX);
    Point corner = point_within(other.left - own.left, other.top - own.top, POSITION_MAX_PX);
    return (Join){side, map, corner, stretch.x, stretch.y};
}

static Point cell_at(const Map *map, Point pixel) {
    return (Point){(int32_t)floor_divide(pixel.x, map->cell_px.x),
                   (int32_t)floor_divide(pixel.y, map->cell_px.y)};
}

// Warns of the first open cell along the edge that has a wall beyond it.
static void check_walls(const Joiner *joiner, int32_t map, const Join *join, Span span) {
    const GameMap *from = map_of(joiner, map);
    const GameMap *to = map_of(joiner, join->map);
    bool is_level = direction_axis(join->side) == AXIS_X;
    Box own = area_px(joiner, map, 0, 0);
    int64_t far_px = box_length(own, direction_axis(join->side)) - 1;
    int32_t edge_px =
        direction_sign(join->side) > 0 ? (int32_t)int_min(far_px, POSITION_MAX_PX) : 0;
    int32_t cell_px = is_level ? from->tiles.cell_px.y : from->tiles.cell_px.x;
    Point step = direction_step(join->side);
    for (int32_t at = join->start_px + cell_px / 2; at < join->end_px; at += cell_px) {
        Point pixel = is_level ? (Point){edge_px, at} : (Point){at, edge_px};
        Point here = cell_at(&from->tiles, pixel);
        Point there = cell_at(&to->tiles, (Point){pixel.x + step.x - join->corner_px.x,
                                                  pixel.y + step.y - join->corner_px.y});
        if (!terrain_is_blocked(&(Terrain){.map = &from->tiles}, here.x, here.y) &&
            obstacles_fill_cell(&(Terrain){.map = &to->tiles}, false, there)) {
            diag_warning(
                joiner->compiler->diag, "inside-wall", span,
                "from the cell [%d, %d] of `%s`, the player would walk into a wall of `%s`", here.x,
                here.y, from->is.name, to->is.name);
            diag_note(joiner->compiler->diag,
                      "put a wall on that cell too, or open the cell [%d, %d] of `%s`", there.x,
                      there.y, to->is.name);
            return;
        }
    }
}

// Returns false if the join is there already, or cannot be.
static bool add_join(const Joiner *joiner, int32_t map, Join join, Span span) {
    Compiler *compiler = joiner->compiler;
    const GameMap *game_map = map_of(joiner, map);
    JoinList *list = &joiner->lists[map];
    if (game_map->tiles.wraps[direction_axis(join.side)]) {
        diag_error(compiler->diag, "conflicting-edges", span,
                   "`%s` wraps at its edge `%s`, so no map can be joined there", game_map->is.name,
                   direction_names[join.side]);
        diag_note(compiler->diag, "take out this join, or change that map's `wrap`");
        return false;
    }
    for (int32_t i = 0; i < list->joins.count; i++) {
        const Join *old = &list->joins.items[i];
        if (old->side != join.side || old->end_px <= join.start_px ||
            join.end_px <= old->start_px) {
            continue;
        }
        if (old->map != join.map || !point_equals(old->corner_px, join.corner_px)) {
            diag_error(
                compiler->diag, "conflicting-edges", span,
                "this part of the edge `%s` of `%s` leads to `%s` already, by the join at %s",
                direction_names[join.side], game_map->is.name, map_of(joiner, old->map)->is.name,
                place_text(compiler, list->spans.items[i]));
            diag_note(compiler->diag, "each join makes its own way back: take one of the two out, "
                                      "or move its map along the edge");
        }
        return false;
    }
    CONTENT_PUSH(compiler, &list->joins, join);
    COMPILER_PUSH(compiler, &list->spans, span);
    if (!joiner->maps[map].is_drawn_by_scripts && !joiner->maps[join.map].is_drawn_by_scripts) {
        check_walls(joiner, map, &join, span);
    }
    return true;
}

// A map, and its area on a plane that it shares with others.
typedef struct {
    int32_t map;
    Box area_px;
    Span span;
} Laid;

// Joins two maps both ways, if `to` lies against that side of `from`. Returns whether it does.
static bool join_pair(const Joiner *joiner, Laid from, Direction side, Laid to) {
    Join there = join_between(from.area_px, side, to.map, to.area_px);
    if (box_gap(from.area_px, side, to.area_px) != 0 || there.start_px >= there.end_px) {
        return false;
    }
    if (add_join(joiner, from.map, there, to.span)) {
        Join back = join_between(to.area_px, direction_opposite(side), from.map, from.area_px);
        add_join(joiner, to.map, back, to.span);
    }
    return true;
}

static void join_edge(const Joiner *joiner, int32_t map, Direction side, Edge edge) {
    Point cell_px = map_of(joiner, map)->tiles.cell_px;
    Box own = area_px(joiner, map, 0, 0);
    Box other = direction_axis(side) == AXIS_X
                    ? area_px(joiner, edge.map, 0, (int64_t)edge.offset_cells * cell_px.y)
                    : area_px(joiner, edge.map, (int64_t)edge.offset_cells * cell_px.x, 0);
    other = box_pushed(other, side, -box_gap(own, side, other));

    // A map with no cells has been reported already.
    bool have_cells = own.right > 0 && other.right > other.left;
    if (have_cells &&
        !join_pair(joiner, (Laid){map, own}, side, (Laid){edge.map, other, edge.span})) {
        diag_error(joiner->compiler->diag, "conflicting-edges", edge.span,
                   "with this `offset`, the maps `%s` and `%s` do not meet",
                   map_of(joiner, map)->is.name, map_of(joiner, edge.map)->is.name);
        diag_note(joiner->compiler->diag,
                  "`offset` counts cells, not pixels: bring it nearer to 0");
    }
}

// The first map that is drawn in the place's file, or NOT_FOUND with a warning.
static int32_t map_in_place(const Joiner *joiner, const TiledPlace *place) {
    Compiler *compiler = joiner->compiler;
    const char *path = files_listed_path(compiler->reader.files, place->path);
    for (int32_t map = 0; path && map < compiler->content->maps.count; map++) {
        if (joiner->maps[map].path == path) {
            return map;
        }
    }
    diag_warning(compiler->diag, "tiled-world", place->span,
                 "no map of the game has the file `%s`, so no edge leads there", place->path);
    diag_note(compiler->diag, "add a map with `file: %s` to the section `maps`", place->path);
    return NOT_FOUND;
}

static void join_world(const Joiner *joiner, TiledPlaces places) {
    ARRAY(Laid) laid = {0};
    for (int32_t i = 0; i < places.count; i++) {
        const TiledPlace *place = &places.items[i];
        int32_t map = map_in_place(joiner, place);
        if (map == NOT_FOUND) {
            continue;
        }
        Point origin = joiner->maps[map].origin_px;
        Laid next = {map,
                     area_px(joiner, map, (int64_t)place->position_px.x + origin.x,
                             (int64_t)place->position_px.y + origin.y),
                     place->span};
        bool overlaps = false;
        for (int32_t j = 0; j < laid.count && !overlaps; j++) {
            overlaps = box_overlaps(laid.items[j].area_px, next.area_px);
            if (overlaps) {
                diag_warning(joiner->compiler->diag, "tiled-world", place->span,
                             "`%s` overlaps `%s` in this world, so the two are not joined",
                             map_of(joiner, map)->is.name,
                             map_of(joiner, laid.items[j].map)->is.name);
                diag_note(joiner->compiler->diag, "in Tiled, move it until their edges just touch");
            }
        }
        for (int32_t j = 0; j < laid.count; j++) {
            for (Direction side = 0; side < DIRECTION_COUNT; side++) {
                join_pair(joiner, laid.items[j], side, next);
            }
        }
        ARRAY_PUSH(&laid, next);
    }
    ARRAY_FREE(&laid);
}

void join_maps(Compiler *compiler, TiledReader *tiled, const MapEdges *maps) {
    int32_t count = compiler->content->maps.count;
    Joiner joiner = {compiler, maps, ARENA_NEW(&compiler->arena, JoinList, (size_t)count)};
    NodeList worlds = entry_names(&compiler->reader, &compiler->settings[SETTING_WORLDS]);
    for (int32_t i = 0; i < worlds.count; i++) {
        join_world(&joiner, tiled_read_world(tiled, worlds.items[i]->text, worlds.items[i]->span));
    }
    for (int32_t map = 0; map < count; map++) {
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            if (maps[map].edges[side].map != NOT_FOUND) {
                join_edge(&joiner, map, side, maps[map].edges[side]);
            }
        }
    }
    for (int32_t map = 0; map < count; map++) {
        map_of(&joiner, map)->tiles.joins = joiner.lists[map].joins.items;
        map_of(&joiner, map)->tiles.join_count = joiner.lists[map].joins.count;
    }
}
