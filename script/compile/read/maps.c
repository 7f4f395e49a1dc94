// Maps, and the events on them.
#include "script/compile/read/read.h"

#include "engine/world/terrain.h"
#include "script/assets/layers.h"
#include "script/assets/movement.h"
#include "script/assets/sound_uses.h"
#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"

enum {
    MAP_TILESET,
    MAP_LAYERS,
    MAP_EVENTS,
    MAP_CAMERA,
    MAP_MOVEMENT,
    MAP_OPEN_EDGES,
    MAP_BACKGROUND,
    MAP_MUSIC,
    MAP_TITLE,
    MAP_WAS,
    MAP_KEY_COUNT
};

static const Key map_keys[MAP_KEY_COUNT] = {
    [MAP_TILESET] = {"tileset", KEY_TEXT, NULL, "What the characters of its rows stand for.",
                     .required = true},
    [MAP_LAYERS] = {"layers", KEY_LIST, NULL, "Drawn first to last.", .required = true,
                    .shape = &layer_shape},
    [MAP_EVENTS] = {"events", KEY_NAMED, NULL, "Its events, by name.", .shape = &event_shape},
    [MAP_CAMERA] = {"camera", KEY_MAPPING, NULL, "Its camera, over the game's.", .or_scalar = true,
                    .shape = &camera_shape},
    [MAP_MOVEMENT] = {"movement", KEY_MAPPING, NULL,
                      "How the player moves here, over the player's own.", .or_scalar = true,
                      .shape = &movement_shape},
    [MAP_OPEN_EDGES] = {"open_edges", KEY_NAMES, NULL, "The sides by which actors may leave it.",
                        .words = direction_names},
    [MAP_BACKGROUND] = {"background", KEY_COLOR, "clear",
                        "What shows under its layers, in place of the game's."},
    [MAP_MUSIC] = {"music", KEY_MAPPING, NULL, "What starts to play when it is entered, or `none`.",
                   .or_scalar = true, .shape = &map_music_shape},
    [MAP_TITLE] = TITLE_KEY,
    [MAP_WAS] = WAS_KEY,
};

const Shape map_shape = SHAPE("a map", map_keys);

static bool check_inside(Compiler *compiler, const Scene *scene, Point cell, Span span) {
    const Map *map = &scene->map;
    if (map_holds(map, cell.x, cell.y) || map->size.x == 0) {
        return map->size.x > 0; // A map with no cells has been reported already.
    }
    diag_error(compiler->diag, span, "the cell [%d, %d] is outside the map `%s`", cell.x, cell.y,
               scene->is.name);
    diag_note(compiler->diag,
              "its cells go from [0, 0] to [%d, %d]: the column first, then the row",
              map->size.x - 1, map->size.y - 1);
    return false;
}

bool check_arrival(Compiler *compiler, int32_t map, Point cell, Span span) {
    const Scene *scene = &compiler->content->scenes.items[map];
    if (!check_inside(compiler, scene, cell, span)) {
        return false;
    }
    if (terrain_is_blocked(&(Terrain){.map = &scene->map}, cell.x, cell.y)) {
        diag_warning(compiler->diag, "inside-wall", span,
                     "the cell [%d, %d] of `%s` is a wall, so the player would be inside it",
                     cell.x, cell.y, scene->is.name);
        diag_note(compiler->diag, "cells count from 0: the column first, then the row");
    }
    return true;
}

const Placement *require_placement(Compiler *compiler, int32_t map, const char *name, Span span) {
    const Scene *scene = &compiler->content->scenes.items[map];
    int32_t index = name_table_find(&scene->event_names, name);
    if (index != NOT_FOUND) {
        return &scene->events.items[index];
    }
    Suggestion suggestion = {.wrong = name};
    diag_error(compiler->diag, span, "the map `%s` has no event `%s`", scene->is.name, name);
    suggest_in_unit(compiler, compiler->units.items[0], &scene->event_names, &suggestion);
    diag_suggest(compiler->diag, &suggestion);
    return NULL;
}

// Returns false past a limit. `span` is the place to blame.
static bool place(Compiler *compiler, Scene *scene, Placement placement, Span span) {
    Content *content = compiler->content;
    int64_t bytes = (int64_t)(sizeof(Event) + sizeof(Actor) +
                              (size_t)placement.blueprint->self.count * sizeof(Value));
    if (scene->events_before + scene->events.count + content->stand_ins.count + 2 >=
        ACTOR_MAX_COUNT) {
        return diag_error(compiler->diag, span,
                          "with this, the game passes its limit of a million events");
    }
    if (!compiler_count_state(compiler, bytes, span)) {
        return false;
    }
    int32_t number = name_table_add(&scene->event_names, &content->arena, placement.name);
    if (number < scene->events.count) {
        report_defined_twice(compiler, placement.name, span,
                             scene->events.items[number].blueprint->is.span);
        return true;
    }
    placement.map = content->scenes.count;
    name_table_add(&content->event_names, &content->arena, placement.name);
    CONTENT_PUSH(compiler, &scene->events, placement);
    return true;
}

static void place_named_events(Compiler *compiler, Scene *scene, Entry events) {
    PairList pairs = entry_pairs(&compiler->reader, events);
    for (int32_t i = 0; i < pairs.count; i++) {
        const Node *key = pairs.items[i].key;
        Entry at;
        check_name(compiler, key->text, key->span, "an event");
        const Blueprint *blueprint = read_event(compiler, scene->is.name, pairs.items[i], &at);
        Point cell = {0};
        if (at.value) {
            cell = entry_pair(&compiler->reader, at);
            if (scene->map.open_edges == 0) {
                check_inside(compiler, scene, cell, at.value->span);
            }
        } else {
            diag_error(compiler->diag, key->span, "the event `%s` needs `at`", key->text);
            diag_note(compiler->diag, "give its column and row, as in `at: [3, 4]`");
        }
        Placement placement = {blueprint->is.name, blueprint->is.was, blueprint,
                               map_feet_position(&scene->map, cell.x, cell.y)};
        if (!place(compiler, scene, placement, key->span)) {
            return;
        }
    }
}

// A tileset with the templates of its tiles found.
typedef struct {
    TilesetSource source;
    const Blueprint **templates; // By tile.
} KnownTileset;

static void place_tile_events(Compiler *compiler, Scene *scene, const KnownTileset *tileset) {
    Arena *arena = &compiler->content->arena;
    for (TemplateCell at = {0}; assets_next_template_cell(&scene->map, &tileset->source, &at);) {
        const Blueprint *template = tileset->templates[at.tile];
        if (!template) {
            continue;
        }
        Placement placement = {
            .name = arena_format(arena, "%s_%d_%d", template->is.name, at.cell.x, at.cell.y),
            .was = template->is.was
                       ? arena_format(arena, "%s_%d_%d", template->is.was, at.cell.x, at.cell.y)
                       : NULL,
            .blueprint = template,
            .position = map_feet_position(&scene->map, at.cell.x, at.cell.y),
        };
        if (!place(compiler, scene, placement,
                   tileset->source.sources[at.tile].template_name->span)) {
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
    return movement;
}

static Scene read_map(Compiler *compiler, const Written *written, const MapContext *context,
                      const KnownTileset *tilesets, CameraRule camera) {
    const Reader *reader = &compiler->reader;
    const Content *content = compiler->content;
    Entry entries[MAP_KEY_COUNT];
    compiler->unit = written->unit;
    shape_read(reader, written->node, &map_shape, entries);

    const Node *tileset_name = entries[MAP_TILESET].value;
    int32_t index = tileset_name ? section_find(compiler, SECTION_TILESETS, tileset_name, "tileset")
                                 : NOT_FOUND;
    const KnownTileset *tileset = index == NOT_FOUND ? NULL : &tilesets[index];
    const Scene *previous = content->scenes.count > 0 ? &ARRAY_LAST(&content->scenes) : NULL;
    Scene scene = {
        .is = definition_read(compiler, written->name, written->key->span, entries[MAP_TITLE].value,
                              entries[MAP_WAS].value, written->unit->name),
        .map = assets_read_layers(reader, context, tileset ? &tileset->source : NULL,
                                  entries[MAP_LAYERS], written->key->span),
        .player_movement = read_player_movement(compiler, entries[MAP_MOVEMENT].value),
        .events_before = previous ? previous->events_before + previous->events.count : 0,
    };
    scene.map.camera = assets_read_camera(reader, entries[MAP_CAMERA].value, camera);
    scene.map.open_edges = assets_read_sides(reader, entries[MAP_OPEN_EDGES]);
    scene.map.background = entry_color(reader, entries[MAP_BACKGROUND]);
    scene.music = assets_read_map_music(reader, &compiler->content->sounds, written->unit->name,
                                        entries[MAP_MUSIC].value);
    place_named_events(compiler, &scene, entries[MAP_EVENTS]);
    if (tileset) {
        place_tile_events(compiler, &scene, tileset);
    }
    return scene;
}

void read_maps(Compiler *compiler) {
    Content *content = compiler->content;
    const Section *section = &compiler->sections[SECTION_MAPS];
    MapContext context = {&content->art, &content->tags, content->settings.tile_px};
    compiler->unit = compiler->units.items[0];
    CameraRule camera = assets_read_camera(
        &compiler->reader, compiler->settings[SETTING_CAMERA].value, camera_rule_default());
    const KnownTileset *tilesets = read_tilesets(compiler, &context);
    for (int32_t i = 0; i < section->items.count; i++) {
        Scene scene = read_map(compiler, &section->items.items[i], &context, tilesets, camera);
        name_table_add(&content->map_names, &content->arena, scene.is.name);
        CONTENT_PUSH(compiler, &content->scenes, scene);
    }
}
