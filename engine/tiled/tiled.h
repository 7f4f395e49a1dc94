// Maps drawn in Tiled (TMX or JSON, with their tilesets and templates) -> the world's maps. What
// classes and properties mean is left to the caller.
#pragma once

#include "engine/art/art.h"
#include "engine/world/map.h"

typedef struct TiledProperty TiledProperty;
struct TiledProperty {
    const char *name;
    const char *type; // Tiled's word for it, such as "int", "object" or "list"; or "".
    // NULL for a list or a class. A colour is in our order, #rrggbbaa; a number has no exponent;
    // and a file's path starts from the game's folder, unless it `leaves_game`.
    const char *text;
    const TiledProperty *items; // Of a list.
    int32_t item_count;
    Span span;
    bool leaves_game;
};

typedef struct {
    const TiledProperty *items; // In order of name.
    int32_t count;
    int64_t size_bytes; // The most that a copy of their values can take, for tiled_spend().
} TiledProperties;

// NULL if there is none of that name.
const TiledProperty *tiled_property(TiledProperties properties, const char *name);

typedef enum { TILED_RECTANGLE, TILED_ROUND, TILED_POINT, TILED_POLYGON, TILED_TILE } TiledShape;

typedef struct Outline Outline;

// An object of a map, with what it takes from its template and its tile.
typedef struct {
    int32_t id;
    const char *name; // These two may be "".
    const char *class_name;
    TiledProperties properties[3]; // Its own, its template's and its tile's.
    Span span;
    int32_t layer;
    TiledShape shape;
    Rect bounds_px; // The upright rectangle round it, on the map.

    // Of TILED_TILE. The decoration is its layer's own, so emptying its `cell` hides it.
    Decoration *decoration; // NULL if the object is hidden.
    bool is_resized;

    // The reader's own.
    const Outline *outline; // Of a tile object or a polygon.
    int32_t tile;           // Among the map's, or NO_TILE.
    Point shift_px;         // From where the file has it to where it is on the map.
} TiledObject;

const TiledProperty *tiled_object_property(const TiledObject *object, const char *name);

// A layer or a group as Tiled lists it, and the run of the map's layers that it stands for.
typedef struct {
    const char *name;
    TiledProperties properties;
    int32_t first_layer;
    int32_t layer_count;
} TiledGroup;

// `map` and all that it points to are in the host's arena. The rest lasts as long as the reader.
typedef struct {
    Map map;
    Layer *layers;   // The map's, for the caller to adjust.
    Point origin_px; // Where Tiled has its top left corner: 0, 0 unless it is infinite.
    ARRAY(TiledGroup) groups;
    ARRAY(TiledObject) objects;                 // Layer by layer, as they are written.
    const TiledProperty *const *tile_templates; // By tile: its property `template`, or NULL.
    const bool *tile_keeps_shapes;              // By tile: what apply_properties() returned.
} TiledMap;

typedef struct {
    Files *files;
    Art *art;
    Arena *arena; // For maps, and for the source files that spans point into.
    Diagnostics *diag;
    int32_t frames_per_second;

    // Gives a tile what its properties say. It has its pictures and drawn shapes already.
    // Returns false if the properties set those shapes aside.
    bool (*apply_properties)(void *context, Tile *tile, TiledProperties properties, Point cell_px);
    void *context;
} TiledHost;

// Reads all the maps of one game, so that they share their tilesets.
typedef struct TiledReader TiledReader;

TiledReader *tiled_reader_new(TiledHost host);
void tiled_reader_free(TiledReader *reader);

// `blame` is the place that names the file. Returns false, with a report, if it cannot be used.
bool tiled_read_map(TiledReader *reader, const char *path, Span blame, TiledMap *map);

// Makes tile objects block as their tiles do, and polygons in layers that always block. Call it
// once the layers are adjusted. It passes over the objects for which `is_event` is true.
void tiled_add_barriers(TiledReader *reader, TiledMap *tiled, const bool *is_event);

// Where a `.world` file puts one of its maps.
typedef struct {
    const char *path; // From the game's folder.
    Point position_px;
    Span span;
} TiledPlace;

typedef ARRAY(TiledPlace) TiledPlaces;

// Reads a `.world` file, and reports what is wrong with it. The result lasts as long as the reader.
TiledPlaces tiled_read_world(TiledReader *reader, const char *path, Span blame);

// Counts memory toward the limit for all of a game's Tiled maps, which holds however their files
// are packed or name one another. Past that it reports at `span`, once, and returns false.
bool tiled_spend(TiledReader *reader, int64_t bytes, Span span);

// `name` if it is not taken; or else, in `arena`, one like `name_7` that is not.
const char *tiled_unique_name(Arena *arena, const NameTable *taken, const char *name,
                              int32_t number);
