// The current map, its tiles, and going to another.
#include "engine/world/query.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/values.h"

static const Map *current_map(const Game *game) {
    return game->world.terrain.map;
}

static HANDLER(get_frame) {
    result->integer = game->frame;
    return true;
}

static HANDLER(get_world_frame) {
    result->integer = game->frame - game->paused_frames;
    return true;
}

static HANDLER(get_name) {
    const char *name = game->map == NOT_FOUND ? "" : game->content->maps.items[game->map].is.name;
    return give_text(game, name, result);
}

static HANDLER(get_title) {
    if (game->map == NOT_FOUND) {
        return give_text(game, "", result);
    }
    const Definition *map = &game->content->maps.items[game->map].is;
    return give_text(game, map->title ? game_translated(game, map->title) : map->name, result);
}

static HANDLER(map_has_event) {
    const GameMap *game_map = &game->content->maps.items[arguments[0].integer];
    result->integer =
        name_table_find(&game_map->event_names, arguments[1].text->bytes) != NOT_FOUND;
    return spend_work(game, arguments[1].text->length / 8);
}

typedef enum { MEASURE_WIDTH, MEASURE_HEIGHT, MEASURE_TILE_WIDTH, MEASURE_TILE_HEIGHT } Measure;

static HANDLER(get_measure) {
    const Map *map = current_map(game);
    const int32_t measures[] = {map->size.x, map->size.y, map->cell_px.x, map->cell_px.y};
    result->integer = measures[arguments[0].integer];
    return true;
}

static HANDLER(blocked) {
    result->integer =
        terrain_is_blocked(&game->world.terrain, arguments[0].integer, arguments[1].integer);
    return true;
}

// NOT_FOUND, with the VM's fault set, unless the map has a layer of tiles by that name.
static int32_t require_layer(Game *game, const char *name) {
    const Map *map = current_map(game);
    int32_t layer = map_find_layer(map, name);
    if (layer != NOT_FOUND && map->layers[layer].kind == LAYER_TILES) {
        return layer;
    }
    vm_fail(&game->vm, "unknown-layer", "this map has no layer of tiles named `%.80s`", name);
    Buffer names = {0};
    for (int32_t i = 0; i < map->layer_count; i++) {
        if (map->layers[i].kind == LAYER_TILES) {
            buffer_format(&names, "%s`%s`", names.length > 0 ? ", " : "", map->layers[i].name);
        }
    }
    if (names.length > 0) {
        vm_cure(&game->vm, "it has %s", names.bytes);
    }
    buffer_free(&names);
    return NOT_FOUND;
}

// The last layer that has a tile in the cell, or else the first that could have.
static int32_t uppermost_layer(const Game *game, Point cell) {
    const Map *map = current_map(game);
    int32_t found = NOT_FOUND;
    for (int32_t i = 0; i < map->layer_count; i++) {
        if (terrain_tile(&game->world.terrain, i, cell.x, cell.y) ||
            (found == NOT_FOUND && map->layers[i].kind == LAYER_TILES)) {
            found = i;
        }
    }
    return found;
}

static HANDLER(tile_at) {
    const Terrain *terrain = &game->world.terrain;
    int64_t x = arguments[0].integer;
    int64_t y = arguments[1].integer;
    const Tile *tile = NULL;
    if (GIVEN(arguments[3], 2)) {
        int32_t layer = require_layer(game, arguments[2].text->bytes);
        if (layer == NOT_FOUND) {
            return false;
        }
        tile = terrain_tile(terrain, layer, x, y);
    } else {
        tile = terrain_top_tile(terrain, x, y);
    }
    return give_text(game, tile ? tile->name : "", result);
}

static bool fail_for_tile(Game *game, const char *name) {
    const Tileset *tileset = current_map(game)->tileset;
    Suggestion suggestion = {.wrong = name};
    for (int32_t i = 0; i < tileset->count; i++) {
        suggest_offer(&suggestion, tileset->tiles[i].name);
    }
    vm_fail(&game->vm, "unknown-tile", "this map's tileset has no tile named `%.80s`", name);
    if (suggestion.best) {
        return cure_with_suggestion(game, &suggestion);
    }
    return vm_cure(&game->vm, "give a key of its `tiles`, or \"\" to empty the cell");
}

enum { SET_TILE, SET_AT, SET_LAYER, SET_SIZE, SET_GIVEN };

// `layer` is NOT_FOUND for the uppermost.
static bool set_one_tile(Game *game, int32_t layer, Point cell, int32_t tile) {
    layer = layer == NOT_FOUND ? uppermost_layer(game, cell) : layer;
    if (layer == NOT_FOUND) {
        return vm_fail(&game->vm, "unknown-layer", "this map has no layer of tiles");
    }
    return world_set_tile(&game->world, layer, cell.x, cell.y, tile) ||
           vm_fail(&game->vm, "too-many-changed-tiles",
                   "this map would pass its limit of a million changed tiles");
}

static HANDLER(set_tile) {
    const char *name = arguments[SET_TILE].text->bytes;
    Point corner = arguments[SET_AT].pair;
    Point size = arguments[SET_SIZE].pair;
    if (!require_cell(game, game->map, corner) ||
        !require_int(game, "size", size.x, 1, MAP_MAX_CELLS) ||
        !require_int(game, "size", size.y, 1, MAP_MAX_CELLS) ||
        !require_cell(game, game->map, (Point){corner.x + size.x - 1, corner.y + size.y - 1})) {
        return false;
    }
    int32_t tile = *name ? name_table_find(&current_map(game)->tileset->names, name) : NO_TILE;
    if (*name && tile == NOT_FOUND) {
        return fail_for_tile(game, name);
    }
    bool names_layer = GIVEN(arguments[SET_GIVEN], SET_LAYER);
    int32_t layer = names_layer ? require_layer(game, arguments[SET_LAYER].text->bytes) : NOT_FOUND;
    bool succeeded =
        (!names_layer || layer != NOT_FOUND) && spend_work(game, (int64_t)size.x * size.y - 1);
    for (int32_t i = 0; succeeded && i < size.x * size.y; i++) {
        succeeded =
            set_one_tile(game, layer, (Point){corner.x + i % size.x, corner.y + i / size.x}, tile);
    }
    return succeeded;
}

static HANDLER(tile_has_tag) {
    result->integer = terrain_has_tag(&game->world.terrain, arguments[0].integer,
                                      arguments[1].integer, (int32_t)arguments[2].integer);
    return true;
}

static HANDLER(stands_on) {
    const Actor *actor = event_use(game, arguments[0].integer);
    result->integer = actor && actor->on_map &&
                      world_stands_on_tag(&game->world, actor, (int32_t)arguments[1].integer);
    return actor;
}

static HANDLER(touches_tile) {
    const Actor *actor = event_use(game, arguments[0].integer);
    result->integer = actor && actor->on_map &&
                      world_touches_tag(&game->world, actor, (int32_t)arguments[1].integer);
    return actor;
}

static bool find_arrival(Game *game, const GameMap *game_map, const char *name, Point *position) {
    int32_t index = name_table_find(&game_map->event_names, name);
    if (index != NOT_FOUND) {
        *position = game_map->events.items[index].position;
        return true;
    }
    Suggestion suggestion = {.wrong = name};
    for (int32_t i = 0; i < game_map->events.count; i++) {
        suggest_offer(&suggestion, game_map->events.items[i].name);
    }
    vm_fail(&game->vm, "unknown-name", "the map `%s` has no event named `%.80s`", game_map->is.name,
            name);
    return cure_with_suggestion(game, &suggestion);
}

static bool find_pixel(Game *game, int32_t map, Point pixel, Point *position) {
    const Map *tiles = &game->content->maps.items[map].tiles;
    if (!require_position(game, "pixel", pixel.x) || !require_position(game, "pixel", pixel.y)) {
        return false;
    }
    *position = wrap_position(
        tiles, point_within(to_subpixels(pixel.x), to_subpixels(pixel.y), POSITION_MAX));
    Box whole = map_box(tiles);
    if (position->x >= 0 && position->x <= whole.right && position->y >= 0 &&
        position->y <= whole.bottom) {
        return true;
    }
    vm_fail(&game->vm, "outside-map", "the pixel [%d, %d] is outside the map `%s`", pixel.x,
            pixel.y, game->content->maps.items[map].is.name);
    return vm_cure(&game->vm, "its pixels are from [0, 0] to [%d, %d]", (int)to_pixels(whole.right),
                   (int)to_pixels(whole.bottom));
}

enum { TO_MAP, TO_CELL, TO_EVENT, TO_PIXEL, TO_FACING, TO_REENTER, TO_GIVEN };

static HANDLER(teleport) {
    int32_t map = (int32_t)arguments[TO_MAP].integer;
    const GameMap *game_map = &game->content->maps.items[map];
    Point position;
    if (GIVEN(arguments[TO_GIVEN], TO_EVENT)) {
        if (!find_arrival(game, game_map, arguments[TO_EVENT].text->bytes, &position)) {
            return false;
        }
    } else if (GIVEN(arguments[TO_GIVEN], TO_PIXEL)) {
        if (!find_pixel(game, map, arguments[TO_PIXEL].pair, &position)) {
            return false;
        }
    } else {
        Point cell = arguments[TO_CELL].pair;
        if (!require_cell(game, map, cell)) {
            return false;
        }
        if (!map_is_in_reach(&game_map->tiles, cell.x, cell.y)) {
            return vm_fail(
                &game->vm, "cell-too-far",
                "the cell [%d, %d] passes the limit of 4 million pixels from the map's corner",
                cell.x, cell.y);
        }
        position = map_feet_position(&game_map->tiles, cell.x, cell.y);
    }
    Requests *requests = &game->requests;
    requests->teleport = true;
    requests->reenter = arguments[TO_REENTER].integer;
    requests->is_to_pixel = GIVEN(arguments[TO_GIVEN], TO_PIXEL);
    requests->map = map;
    requests->position = position;
    requests->facing =
        GIVEN(arguments[TO_GIVEN], TO_FACING) ? (int32_t)arguments[TO_FACING].integer : NOT_FOUND;
    script_wait_frames(game, 1);
    script_wait_for(game, WAIT_TELEPORT, 0);
    return true;
}

#define MEASURE_ROW(name, measure, doc)                                                         \
    {                                                                                           \
        name, BUILTIN_VALUE, doc, .result = IS_INT, .run = get_measure, .flags = WANTS_VARIANT, \
                                  .variant = (measure)                                          \
    }

static const Parameter actor_and_tag[] = {
    {"actor", IS_ACTOR},
    {"tag", IS_NAME, .domain = &tag_domain},
};

static const Builtin rows[] = {
    {"frame", BUILTIN_VALUE, "The number of this frame, from 1.", .result = IS_INT,
     .run = get_frame},
    {"world_frame", BUILTIN_VALUE, "Like `frame`, but it stands still during a pause. For timers.",
     .result = IS_INT, .run = get_world_frame},
    {"map.name", BUILTIN_VALUE, "The name of the current map.", .result = IS_NAME,
     .result_domain = &map_domain, .run = get_name},
    {"map.title", BUILTIN_VALUE, "Its `title` in the player's language, or else its name.",
     .result = IS_TEXT, .run = get_title},
    MEASURE_ROW("map.width", MEASURE_WIDTH, "In cells."),
    MEASURE_ROW("map.height", MEASURE_HEIGHT, "In cells."),
    MEASURE_ROW("map.tile_width", MEASURE_TILE_WIDTH, "The width of a cell, in pixels."),
    MEASURE_ROW("map.tile_height", MEASURE_TILE_HEIGHT, "The height of a cell, in pixels."),
    {"map_has_event", BUILTIN_FUNCTION, "Whether a map has an event of that name to teleport to.",
     TAKES({"map", IS_NAME, .domain = &map_domain}, {"event", IS_TEXT}), .result = IS_BOOL,
     .run = map_has_event},
    {"blocked", BUILTIN_FUNCTION, "Whether tiles, or the map's edge, keep a walker out of a cell.",
     TAKES({"tile_x", IS_INT}, {"tile_y", IS_INT}), .result = IS_BOOL, .run = blocked},
    {"tile_at", BUILTIN_FUNCTION, "The name of the tile in a cell, or \"\".",
     TAKES({"tile_x", IS_INT}, {"tile_y", IS_INT},
           {"layer", IS_TEXT, OPTIONAL, "By default, the uppermost that has a tile there."}),
     .result = IS_TEXT, .run = tile_at, .flags = WANTS_GIVEN},
    {"set_tile", BUILTIN_COMMAND,
     "Changes tiles until the map is next entered, unless it has `keep_tiles`.",
     TAKES({"set_tile", IS_TEXT, NULL, "A tile of the map's tileset, or \"\" for none."},
           {"at", IS_PAIR, NULL, "The cell."},
           {"layer", IS_TEXT, OPTIONAL,
            "By default, the uppermost that has a tile there, or else the first."},
           {"size", IS_PAIR, "[1, 1]",
            "The width and height of a rectangle to fill, with `at` as its top left cell."}),
     .run = set_tile, .flags = CHANGES | WANTS_GIVEN},
    {"tile_has_tag", BUILTIN_FUNCTION, "Whether a tile in the cell has the tag.",
     TAKES({"tile_x", IS_INT}, {"tile_y", IS_INT}, {"tag", IS_NAME, .domain = &tag_domain}),
     .result = IS_BOOL, .run = tile_has_tag},
    {"stands_on", BUILTIN_FUNCTION, "Whether a tile with the tag is at the actor's feet.",
     TAKES_ALL(actor_and_tag), .result = IS_BOOL, .run = stands_on},
    {"touches_tile", BUILTIN_FUNCTION, "Whether the actor overlaps or abuts a tile with the tag.",
     TAKES_ALL(actor_and_tag), .result = IS_BOOL, .run = touches_tile},
    {"teleport", BUILTIN_COMMAND,
     "Takes the player to a place when the frame ends. The script goes on in the next.",
     TAKES({"teleport", IS_NAME, NULL, "The map.", &map_domain},
           {"at", IS_PAIR, OPTIONAL, "A cell of that map."},
           {"at", IS_EVENT, OPTIONAL, "An event of that map: the player goes where it is placed."},
           {"pixel", IS_PAIR, OPTIONAL, "In place of `at`: the player's `x` and `y` on that map."},
           {"facing", IS_NAME, OPTIONAL, "The way that the player then faces.", &direction_domain},
           {"reenter", IS_BOOL, "false", "Whether the current map is entered anew."}),
     .run = teleport, .flags = CHANGES | WAITS | WANTS_GIVEN},
};

const Family map_family = FAMILY("Maps", rows);
