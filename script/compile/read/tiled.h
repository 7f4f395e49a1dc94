// What maps.c shares with the readers of a map's `file`: tiled.c and those beside it.
#pragma once

#include "engine/tiled/tiled.h"
#include "script/compile/compiler.h"

// A map's `file`, while its events are placed.
typedef struct {
    Compiler *compiler;
    TiledReader *reader;
    GameMap *game_map;
    TiledMap tiled;
    bool is_read; // Otherwise it had an error, and has no objects.

    NameTable names;          // The objects' own names, and then others that are taken.
    ARRAY(int32_t) owners;    // By name: the first object that has it.
    ARRAY(int32_t) namesakes; // By name: another that has it, or NOT_FOUND.
    const char **event_names; // By object; NULL for one that means nothing to the game.
    bool *is_taken;           // By object: an event has taken its place.
    NameTable ids;
    ARRAY(int32_t) objects_by_id;
} MapFile;

// maps.c

// Each returns false past a limit. `span` is the place to blame.
bool place_event(Compiler *compiler, GameMap *game_map, Placement placement, Span span);
bool place_tile_event(Compiler *compiler, GameMap *game_map, const Blueprint *template, Point cell,
                      Span span);

// Reports a cell that is outside its map, and then returns false.
bool check_inside(Compiler *compiler, const GameMap *game_map, Point cell, Span span);

// rooms.c

extern const Shape room_shape;

// Gives the map's camera the rooms of its key `rooms`. `file` is NULL for a map written in YAML.
void read_rooms(Compiler *compiler, GameMap *game_map, const MapFile *file, Entry entry);

// tiled.c

// Give it back with tiled_reader_free().
TiledReader *open_tiled_reader(Compiler *compiler);

// Gives `scene` its map, which has no cells after an error. The entries are the map's keys.
MapFile read_map_file(Compiler *compiler, TiledReader *reader, GameMap *game_map, Entry path,
                      Entry solid, Entry above);

// Places the events of tiles that have the property `template`.
void place_file_tile_events(MapFile *file);

// The template of that name in the current unit, or NULL.
const Blueprint *template_of_class(Compiler *compiler, const char *name);

const Node *scalar_node(Compiler *compiler, const char *text, Span span);

// A property as if it were written in YAML at `span`. With `is_list`, a text is cut at its commas.
const Node *property_node(Compiler *compiler, const TiledProperty *property, bool is_list,
                          Span span);

// tiled_spelling.c

// Gives `warning` of a property whose name differs from `known` only in case, unless `known` is
// there too.
void check_property_case(Compiler *compiler, const char *warning, TiledProperties properties,
                         const char *known);

// Likewise of objects' classes beside the templates, and of their names beside the map's `events`.
// Call it after name_objects().
void check_object_case(MapFile *file, PairList events);

// tiled_objects.c

// Settles what each object is called. `events` are those of the map's YAML.
void name_objects(MapFile *file, PairList events);

// NULL if there is none of that name.
const TiledObject *find_object(MapFile *file, const Node *name);

// Reads an event of the YAML, and gives it what the object of its name has. `at` gets that key.
Placement read_object_event(MapFile *file, const TiledObject *object, Pair pair, Entry *at);

// Places what the objects stand for that no event of the YAML has taken, and makes the rest
// block as their shapes say.
void place_object_events(MapFile *file);
