// Maps, and the events on them.
#include "script/compile/read/read.h"

#include "engine/text/tr.h"
#include "engine/world/world.h"
#include "script/assets/layers.h"
#include "script/assets/movement.h"
#include "script/assets/particles.h"
#include "script/assets/sound_uses.h"
#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/joins.h"
#include "script/compile/read/tiled.h"
#include "script/compile/scripts.h"
#include "script/compile/symbols.h"

enum {
    MAP_TILESET,
    MAP_LAYERS,
    MAP_SIZE,
    MAP_FILL,
    MAP_KEEP_TILES,
    MAP_FILE,
    MAP_SOLID,
    MAP_ABOVE,
    MAP_EVENTS,
    MAP_CAMERA,
    MAP_MOVEMENT,
    MAP_OPEN_EDGES,
    MAP_EDGES,
    MAP_WRAP,
    MAP_ROOMS,
    MAP_BACKGROUND,
    MAP_DARKNESS,
    MAP_WEATHER,
    MAP_MUSIC,
    MAP_AMBIENT,
    MAP_TITLE,
    MAP_WAS,
    MAP_KEY_COUNT
};

// The place of each has the bit `1 << axis` for each axis that wraps.
static const char *const wrap_names[] = {"none", "x", "y", "both", NULL};

static const Key map_keys[MAP_KEY_COUNT] = {
    [MAP_TILESET] = {"tileset", KEY_TEXT, NULL, "What the characters of its rows stand for."},
    [MAP_LAYERS] = {"layers", KEY_LIST, NULL, "Drawn first to last.", .shape = &layer_shape},
    [MAP_SIZE] =
        {"size", KEY_PAIR, NULL,
         "Its width and height in cells, for a map that scripts draw. It makes a first layer.",
         .low = 1, .high = MAP_MAX_CELLS},
    [MAP_FILL] = {"fill", KEY_TEXT, NULL,
                  "The tile that fills that layer. By default it is empty."},
    [MAP_KEEP_TILES] = {"keep_tiles", KEY_BOOL, "false",
                        "Whether what `set_tile` has changed is still there at the next visit."},
    [MAP_FILE] = {"file", KEY_PATH, NULL,
                  "A map drawn in Tiled, in place of `tileset` and `layers`."},
    [MAP_SOLID] = {"solid", KEY_NAMES, NULL,
                   "The layers of its `file` in which everything blocks."},
    [MAP_ABOVE] = {"above", KEY_NAMES, NULL,
                   "The layers of its `file` that are drawn over actors."},
    [MAP_EVENTS] = {"events", KEY_NAMED, NULL, "Its events, by name.", .shape = &event_shape},
    [MAP_CAMERA] = {"camera", KEY_MAPPING, NULL, "Its camera, over the game's.", .or_scalar = true,
                    .shape = &camera_shape},
    [MAP_MOVEMENT] = {"movement", KEY_MAPPING, NULL,
                      "How the player moves here, over the player's own.", .or_scalar = true,
                      .shape = &movement_shape},
    [MAP_OPEN_EDGES] = {"open_edges", KEY_NAMES, NULL, "The sides by which actors may leave it.",
                        .words = direction_names},
    [MAP_EDGES] = {"edges", KEY_MAPPING, NULL,
                   "The maps onto which the player walks over its edges. The way back is implied.",
                   .shape = &edges_shape},
    [MAP_WRAP] = {"wrap", KEY_WORD, "none",
                  "Whether whoever leaves by one edge comes back by the opposite one.",
                  .words = wrap_names},
    [MAP_ROOMS] =
        {"rooms", KEY_LIST, NULL,
         "The areas that the camera stays inside; or the layer of its `file` that has them.",
         .or_scalar = true, .shape = &room_shape},
    [MAP_BACKGROUND] = {"background", KEY_COLOR, "clear",
                        "What shows under its layers, in place of the game's."},
    [MAP_DARKNESS] = {"darkness", KEY_COLOR, "clear",
                      "The little light that it has where no `light` shines."},
    [MAP_WEATHER] = {"weather", KEY_TEXT, NULL, "Particles that fall all over it."},
    [MAP_MUSIC] = {"music", KEY_MAPPING, NULL, "What starts to play when it is entered, or `none`.",
                   .or_scalar = true, .shape = &map_music_shape},
    [MAP_AMBIENT] = {"ambient", KEY_LIST, NULL,
                     "The loops that play under the music when it is entered, in place of any "
                     "others; or `none`.",
                     .or_scalar = true, .shape = &map_ambient_shape},
    [MAP_TITLE] = TITLE_KEY,
    [MAP_WAS] = WAS_KEY,
};

static const FalseKey false_map_keys[] = {
    {"rows", "layers", "rows belong to a layer: write `layers:`, and under it `- rows: |`"},
    {"tiles", "tileset",
     "define tiles in the section `tilesets`, and name one here with `tileset`"},
    {0},
};

const Shape map_shape = SHAPE_WITH_FALSE_KEYS("a map", map_keys, false_map_keys);

static bool check_reach(Compiler *compiler, const GameMap *game_map, Point cell, Span span) {
    return map_is_in_reach(&game_map->tiles, cell.x, cell.y) ||
           diag_error(
               compiler->diag, "cell-too-far", span,
               "the cell [%d, %d] passes the limit of 4 million pixels from the map's corner",
               cell.x, cell.y);
}

bool check_inside(Compiler *compiler, const GameMap *game_map, Point cell, Span span) {
    const Map *map = &game_map->tiles;
    if (map_holds(map, cell.x, cell.y) || map->size.x == 0) {
        // A map with no cells has been reported already.
        return map->size.x > 0 && check_reach(compiler, game_map, cell, span);
    }
    diag_error(compiler->diag, "outside-map", span, "the cell [%d, %d] is outside the map `%s`",
               cell.x, cell.y, game_map->is.name);
    diag_note(compiler->diag,
              "its cells go from [0, 0] to [%d, %d]: the column first, then the row",
              map->size.x - 1, map->size.y - 1);
    return false;
}

// Looks in ever wider diamonds, and on each at the top first: a platformer belongs on the floor.
static bool find_open_cell(const Terrain *terrain, Point from, Point *open) {
    enum { MAX_STEPS = 32 };
    for (int32_t steps = 1; steps <= MAX_STEPS; steps++) {
        for (int32_t dy = -steps; dy <= steps; dy++) {
            for (int32_t side = -1; side <= 1; side += 2) {
                *open = (Point){from.x + side * (steps - abs(dy)), from.y + dy};
                if (map_holds(terrain->map, open->x, open->y) &&
                    !terrain_is_blocked(terrain, open->x, open->y)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool check_arrival(Compiler *compiler, int32_t map, Point cell, Span span) {
    const GameMap *game_map = &compiler->content->maps.items[map];
    if (!check_inside(compiler, game_map, cell, span)) {
        return false;
    }
    Terrain terrain = {.map = &game_map->tiles};
    bool is_drawn_by_scripts =
        node_get(compiler->sections[SECTION_MAPS].items.items[map].node, "size");
    if (!is_drawn_by_scripts && terrain_is_blocked(&terrain, cell.x, cell.y)) {
        diag_warning(compiler->diag, "inside-wall", span,
                     "the cell [%d, %d] of `%s` is a wall, so the player would be inside it",
                     cell.x, cell.y, game_map->is.name);
        Point open;
        if (find_open_cell(&terrain, cell, &open)) {
            diag_note(compiler->diag, "the nearest open cell is [%d, %d]", open.x, open.y);
        }
        diag_note(compiler->diag, "cells count from 0: the column first, then the row");
    }
    return true;
}

const Placement *require_placement(Compiler *compiler, int32_t map, const char *name, Span span) {
    const GameMap *game_map = &compiler->content->maps.items[map];
    int32_t index = name_table_find(&game_map->event_names, name);
    if (index != NOT_FOUND) {
        if (!compiler->script) { // A script's own are recorded as it is checked.
            mention(compiler, NAME_EVENT, game_map->is.name, name, span, MENTION_USE);
        }
        return &game_map->events.items[index];
    }
    if (game_map->tiles.size.x == 0) {
        return NULL; // Its file, which may have such an object, has been reported already.
    }
    Suggestion suggestion = {.wrong = name};
    diag_unknown(compiler->diag, words_that_define_event(compiler, name), span,
                 "the map `%s` has no event `%s`", game_map->is.name, name);
    suggest_in_unit(compiler, compiler->units.items[0], &game_map->event_names, &suggestion);
    diag_suggest(compiler->diag, &suggestion);
    return NULL;
}

// A patrol that can never get there would stand still without a word.
static void check_patrols(Compiler *compiler, const GameMap *game_map, const Blueprint *blueprint,
                          Span span) {
    for (int32_t page = 0; page < blueprint->page_count && game_map->tiles.open_edges == 0;
         page++) {
        RouteSteps steps = blueprint->pages[page].movement.patrol;
        for (int32_t i = 0; i < steps.count; i++) {
            Point cell = steps.items[i].cells;
            if (steps.items[i].kind == ROUTE_GO_TO &&
                !check_inside(compiler, game_map, cell, span) && game_map->tiles.size.x > 0) {
                diag_note(compiler->diag, "it is in the step `go_to %d %d` of this event's `route`",
                          cell.x, cell.y);
            }
        }
    }
}

bool place_event(Compiler *compiler, GameMap *game_map, Placement placement, Span span) {
    Content *content = compiler->content;
    int64_t bytes =
        (int64_t)(EVENT_BYTES + (size_t)placement.blueprint->self.count * sizeof(Value));
    if (game_map->events_before + game_map->events.count + content->stand_ins.count + 2 >=
        ACTOR_MAX_COUNT) {
        return diag_error(compiler->diag, "too-many-events", span,
                          "with this, the game passes its limit of a million events");
    }
    if (!compiler_count_state(compiler, bytes, span)) {
        return false;
    }
    int32_t number = name_table_add(&game_map->event_names, &content->arena, placement.name);
    if (number < game_map->events.count) {
        report_defined_twice(compiler, placement.name, span,
                             game_map->events.items[number].blueprint->is.span);
        return true;
    }
    check_patrols(compiler, game_map, placement.blueprint, span);
    placement.map = content->maps.count;
    placement.span = span;
    name_table_add(&content->event_names, &content->arena, placement.name);
    CONTENT_PUSH(compiler, &game_map->events, placement);
    return true;
}

static void report_no_place(Compiler *compiler, const MapFile *file, const Node *name) {
    if (file) {
        diag_error(compiler->diag, "missing-key", name->span,
                   "the event `%s` needs `at`, or an object of that name in the map's file",
                   name->text);
    } else {
        diag_error(compiler->diag, "missing-key", name->span, "the event `%s` needs `at`",
                   name->text);
    }
    Suggestion suggestion = {.wrong = name->text};
    bool can_search = file && diag_can_search(compiler->diag, file->owners.count);
    for (int32_t i = 0; can_search && i < file->owners.count; i++) {
        suggest_offer(&suggestion, file->names.names.items[i]);
    }
    if (!diag_suggest(compiler->diag, &suggestion)) {
        diag_note(compiler->diag, "give its column and row, as in `at: [3, 4]`");
    }
}

// `file` is NULL for a map written in YAML.
static Placement read_placement(Compiler *compiler, const GameMap *game_map, MapFile *file,
                                Pair pair) {
    const TiledObject *object = file ? find_object(file, pair.key) : NULL;
    Entry at;
    if (object) {
        Placement placement = read_object_event(file, object, pair, &at);
        if (at.value) {
            diag_warning(compiler->diag, "tiled-object", at.name->span,
                         "this `at` is not used: the object at %s gives the event its place",
                         place_text(compiler, object->span));
            diag_note(compiler->diag, "take `at` out, or rename the object");
        }
        return placement;
    }
    const Blueprint *blueprint = read_event(compiler, game_map->is.name, pair, &at);
    Point cell = {0};
    if (at.value) {
        cell = entry_pair(&compiler->reader, at);
        if (game_map->tiles.open_edges == 0) {
            check_inside(compiler, game_map, cell, at.value->span);
        } else {
            check_reach(compiler, game_map, cell, at.value->span);
        }
    } else if (!file || file->is_read) {
        report_no_place(compiler, file, pair.key);
    }
    return (Placement){blueprint->is.name, blueprint->is.was, blueprint,
                       map_feet_position(&game_map->tiles, cell.x, cell.y)};
}

static void place_named_events(Compiler *compiler, GameMap *game_map, MapFile *file,
                               PairList events) {
    for (int32_t i = 0; i < events.count; i++) {
        const Node *key = events.items[i].key;
        check_name(compiler, key->text, key->span, TR_LATER("an event"));
        Placement placement = read_placement(compiler, game_map, file, events.items[i]);
        if (!place_event(compiler, game_map, placement, key->span)) {
            return;
        }
    }
}

bool place_tile_event(Compiler *compiler, GameMap *game_map, const Blueprint *template, Point cell,
                      Span span) {
    Arena *arena = &compiler->content->arena;
    Placement placement = {
        .name = arena_format(arena, "%s_%d_%d", template->is.name, cell.x, cell.y),
        .was = old_names_with_ending(compiler, template->is.was, "_%d_%d", cell.x, cell.y),
        .is_tile = true,
        .blueprint = template,
        .position = map_feet_position(&game_map->tiles, cell.x, cell.y),
    };
    if (name_table_find(&game_map->event_names, placement.name) != NOT_FOUND) {
        diag_error(compiler->diag, "defined-twice", span,
                   "this would give the map `%s` a second event named `%s`", game_map->is.name,
                   placement.name);
        diag_note(compiler->diag, "put a `%s` on the cell [%d, %d] only once, over all layers",
                  template->is.name, cell.x, cell.y);
        return true;
    }
    return check_reach(compiler, game_map, cell, span) &&
           place_event(compiler, game_map, placement, span);
}

// A tileset with the templates of its tiles found.
typedef struct {
    TilesetSource source;
    const Blueprint **templates; // By tile.
} KnownTileset;

static void place_tile_events(Compiler *compiler, GameMap *game_map, const KnownTileset *tileset) {
    for (TemplateCell at = {0};
         assets_next_template_cell(&game_map->tiles, &tileset->source, &at);) {
        const Blueprint *template = tileset->templates[at.tile];
        Span span = tileset->source.sources[at.tile].template_name->span;
        if (template && !place_tile_event(compiler, game_map, template, at.cell, span)) {
            return;
        }
    }
}

static KnownTileset *read_tilesets(Compiler *compiler, const MapContext *context) {
    const Section *section = &compiler->sections[SECTION_TILESETS];
    KnownTileset *tilesets =
        ARENA_NEW(&compiler->arena, KnownTileset, (size_t)section->items.count);
    for (int32_t i = 0; i < section->items.count; i++) {
        const Written *written = &section->items.items[i];
        compiler->unit = written->unit;
        TilesetSource source =
            assets_read_tileset(&compiler->reader, context, written->name, written->node);
        tilesets[i] = (KnownTileset){
            source, ARENA_NEW(&compiler->arena, const Blueprint *, (size_t)source.tileset->count)};
        for (int32_t tile = 0; tile < source.tileset->count; tile++) {
            const Node *name = source.sources[tile].template_name;
            tilesets[i].templates[tile] = name ? template_blueprint(compiler, name) : NULL;
        }
    }
    return tilesets;
}

static const Movement *read_player_movement(Compiler *compiler, const Node *node) {
    const Content *content = compiler->content;
    if (!node) {
        return NULL;
    }
    Movement *movement = KEEP(compiler, Movement, 1);
    *movement = assets_read_movement(&compiler->reader, node, content->player->pages[0].movement,
                                     content->settings.tile_px);
    require_dash_button(compiler, movement, node);
    return movement;
}

// What all of a game's maps are read with.
typedef struct {
    MapContext context;
    const KnownTileset *tilesets;
    TiledReader *tiled;
    CameraRule camera;
    MapEdges *edges; // By map.
} MapTools;

static void read_wrap(const Reader *reader, Entry entry, Map *map) {
    int32_t axes = entry_word(reader, entry);
    for (Direction side = 0; side < DIRECTION_COUNT && map->size.x > 0; side++) {
        Axis axis = direction_axis(side);
        if ((axes >> axis & 1) == 0) {
            continue;
        }
        if (box_length(map_box(map), axis) > to_subpixels(WRAP_MAX_PX)) {
            diag_error(reader->diag, "out-of-range", entry.value->span,
                       "a map that wraps can be at most a million pixels long");
            return;
        }
        map->wraps[axis] = true;
        map->open_edges |= 1 << side;
    }
}

// Reads the keys that are the same however a map is drawn.
static void read_map_settings(const Reader *reader, const MapTools *tools, const Entry *entries,
                              Map *map) {
    map->camera = assets_read_camera(reader, entries[MAP_CAMERA].value, tools->camera);
    map->open_edges = assets_read_sides(reader, entries[MAP_OPEN_EDGES]);
    read_wrap(reader, entries[MAP_WRAP], map);
    map->darkness = entry_color(reader, entries[MAP_DARKNESS]);
    map->weather = assets_find_particles(reader, tools->context.art, entries[MAP_WEATHER]);
    map->has_weather = map->weather != NO_PARTICLES;
    if (entries[MAP_BACKGROUND].value) {
        map->background = entry_color(reader, entries[MAP_BACKGROUND]);
    }
}

// `format` has one hole, for the key.
static void refuse_key(Compiler *compiler, Entry entry, const char *format, const char *cure) {
    if (entry.name) {
        diag_error(compiler->diag, "conflicting-keys", entry.name->span, format, entry.key->name);
        diag_note(compiler->diag, "%s", tr(cure));
    }
}

static void read_tiled_map(Compiler *compiler, const MapTools *tools, const Entry *entries,
                           GameMap *game_map) {
    const char *format = TR_LATER("`%s` cannot stand beside `file`");
    refuse_key(compiler, entries[MAP_TILESET], format, TR_LATER("the file names its own tilesets"));
    refuse_key(
        compiler, entries[MAP_LAYERS], format,
        TR_LATER("to say what the file's layers do, list their names under `solid` or `above`"));
    for (int key = MAP_SIZE; key <= MAP_FILL; key++) {
        refuse_key(compiler, entries[key], format,
                   TR_LATER("the file gives the size and the tiles"));
    }
    MapFile file = read_map_file(compiler, tools->tiled, game_map, entries[MAP_FILE],
                                 entries[MAP_SOLID], entries[MAP_ABOVE]);
    read_map_settings(&compiler->reader, tools, entries, &game_map->tiles);
    read_rooms(compiler, game_map, &file, entries[MAP_ROOMS]);
    if (entries[MAP_FILE].value->kind == NODE_SCALAR) {
        MapEdges *edges = &tools->edges[compiler->content->maps.count];
        edges->path = files_listed_path(compiler->reader.files, entries[MAP_FILE].value->text);
        edges->origin_px = file.tiled.origin_px;
    }
    PairList events = entry_pairs(&compiler->reader, entries[MAP_EVENTS]);
    name_objects(&file, events);
    check_object_case(&file, events);
    place_named_events(compiler, game_map, &file, events);
    place_file_tile_events(&file);
    place_object_events(&file);
}

static void read_written_map(Compiler *compiler, const MapTools *tools, const Entry *entries,
                             GameMap *game_map) {
    const Reader *reader = &compiler->reader;
    const char *format = TR_LATER("`%s` is for a map with a `file`");
    refuse_key(compiler, entries[MAP_SOLID], format, TR_LATER("give its tiles `pass: solid`"));
    refuse_key(compiler, entries[MAP_ABOVE], format, TR_LATER("give the layer `above: true`"));
    const Node *name = entries[MAP_TILESET].value;
    int32_t index = name ? section_find(compiler, SECTION_TILESETS, name) : NOT_FOUND;
    const KnownTileset *tileset = index == NOT_FOUND ? NULL : &tools->tilesets[index];
    game_map->tiles = assets_read_layers(
        reader, &tools->context, tileset ? &tileset->source : NULL,
        (MapEntries){entries[MAP_LAYERS], entries[MAP_SIZE], entries[MAP_FILL]}, game_map->is.span);
    read_map_settings(reader, tools, entries, &game_map->tiles);
    read_rooms(compiler, game_map, NULL, entries[MAP_ROOMS]);
    place_named_events(compiler, game_map, NULL, entry_pairs(reader, entries[MAP_EVENTS]));
    if (tileset) {
        place_tile_events(compiler, game_map, tileset);
    }
}

// `tileset` and `layers` are required only of a map that has no `file`.
static void read_map_entries(const Reader *reader, const Node *node, Entry *entries) {
    Key keys[MAP_KEY_COUNT];
    for (int i = 0; i < MAP_KEY_COUNT; i++) {
        keys[i] = map_keys[i];
    }
    keys[MAP_TILESET].required = !node_get(node, "file");
    keys[MAP_LAYERS].required = keys[MAP_TILESET].required && !node_get(node, "size");
    shape_read(reader, node, &(Shape){map_shape.name, keys, MAP_KEY_COUNT, false_map_keys},
               entries);
    for (int i = 0; i < MAP_KEY_COUNT; i++) {
        entries[i].key = &map_keys[i];
    }
}

static GameMap read_map(Compiler *compiler, const Written *written, const MapTools *tools) {
    const Reader *reader = &compiler->reader;
    Content *content = compiler->content;
    Entry entries[MAP_KEY_COUNT];
    compiler->unit = written->unit;
    read_map_entries(reader, written->node, entries);

    const GameMap *previous = content->maps.count > 0 ? &ARRAY_LAST(&content->maps) : NULL;
    GameMap game_map = {
        .is = definition_read(compiler, written->name, written->key->span, entries[MAP_TITLE].value,
                              entries[MAP_WAS].value, written->unit->name),
        .player_movement = read_player_movement(compiler, entries[MAP_MOVEMENT].value),
        .music = assets_read_map_music(reader, &content->sounds, written->unit->name,
                                       entries[MAP_MUSIC].value),
        .ambience = assets_read_map_ambience(reader, &content->sounds, written->unit->name,
                                             entries[MAP_AMBIENT].value),
        .keeps_tiles = entry_bool(reader, entries[MAP_KEEP_TILES]),
        .events_before = previous ? previous->events_before + previous->events.count : 0,
    };
    MapEdges *edges = &tools->edges[content->maps.count];
    read_edges(compiler, entries[MAP_EDGES].value, edges);
    edges->is_drawn_by_scripts = entries[MAP_SIZE].value != NULL;
    if (entries[MAP_FILE].value) {
        read_tiled_map(compiler, tools, entries, &game_map);
    } else {
        read_written_map(compiler, tools, entries, &game_map);
    }
    return game_map;
}

void read_maps(Compiler *compiler) {
    Content *content = compiler->content;
    const Section *section = &compiler->sections[SECTION_MAPS];
    compiler->unit = compiler->units.items[0];
    MapTools tools = {
        .context = {&content->art, &content->tags, content->settings.tile_px},
        .tiled = open_tiled_reader(compiler),
        .camera = assets_read_camera(&compiler->reader, compiler->settings[SETTING_CAMERA].value,
                                     camera_rule_default()),
        .edges = ARENA_NEW(&compiler->arena, MapEdges, (size_t)section->items.count),
    };
    tools.tilesets = read_tilesets(compiler, &tools.context);
    for (int32_t i = 0; i < section->items.count; i++) {
        GameMap game_map = read_map(compiler, &section->items.items[i], &tools);
        name_table_add(&content->map_names, &content->arena, game_map.is.name);
        CONTENT_PUSH(compiler, &content->maps, game_map);
        drop_trees(compiler);
    }
    compiler->unit = compiler->units.items[0];
    join_maps(compiler, tools.tiled, tools.edges);
    tiled_reader_free(tools.tiled);
}
