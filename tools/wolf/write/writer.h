// Writes the files of the game, each kind in the file of its name.
#pragma once

#include "tools/wolf/convert/translator.h"
#include "tools/wolf/import.h"

typedef struct {
    Plan *plan;
    Arena *arena;
    bool is_rehearsal; // Its files are thrown away, so it gives no warnings.
    ImportedGame game;
} Writer;

// Takes the text, and leaves `yaml` empty.
void writer_add(Writer *writer, const char *path, Yaml *yaml);

void write_commons(Writer *writer);
void write_maps(Writer *writer);
void write_tables(Writer *writer);
void write_dispatchers(Writer *writer);
void write_database_dispatchers(Writer *writer);
void write_variables(Writer *writer);
void write_settings(Writer *writer);
void write_media(Writer *writer);

// `title: text`, if the name does not say as much.
void write_title(Yaml *out, const char *title, const char *name);

// settings.c: one of WOLF's speeds, in pixels a frame.
const char *speed_text(Arena *arena, int32_t quarter_pixels);

// events.c
void write_events(Writer *writer, Yaml *out, const MapPlan *map);

// tiles.c

// A tileset, as far as maps use it.
typedef struct {
    const WolfTileset *source;
    const char *name;
    Lookup characters; // Of its tiles, by their places in WOLF's lists of tags and flags.
    WolfInts used;     // Those places.
} TilesetUse;

// One of the project's, or else one with no images.
const WolfTileset *tileset_of(const Plan *plan, const WolfMap *map);

// Writes the items of a map's `layers`, and returns their names as those of a YAML list.
const char *write_layers(Writer *writer, Yaml *out, const WolfMap *map, TilesetUse *tileset);

// A field of the map's row in `wolf.maps`: the tiles that scripts can put under, or over,
// characters.
void write_placed_chips(Writer *writer, Yaml *out, TilesetUse *tileset, bool wants_above);

void write_tileset(Writer *writer, Yaml *out, const TilesetUse *tileset);

// sprites.c: each gives the name of a sprite, which is made if need be.

typedef struct {
    int32_t pattern; // That it stands in; or -1 for the usual one.
    bool is_diagonal;
    bool treads;   // It walks on the spot.
    bool is_stiff; // It does not move its legs.
    Point offset_px;
} Stance;

const char *walker_sprite(Plan *plan, const Medium *image, Stance stance);
const char *chip_sprite(Plan *plan, const WolfTileset *tileset, int32_t chip);
