// The layers of a map written in YAML.
#pragma once

#include "script/assets/tileset.h"

extern const Shape layer_shape;

// An empty cell, in a layer's `cells`.
#define EMPTY_WORD "--"

// The tile that has that character or that name; NO_TILE if there is none.
int32_t tileset_find_word(const Tileset *tileset, const char *word);

// With `size`, a layer of the tile `fill` comes before the `layers`.
typedef struct {
    Entry layers;
    Entry size;
    Entry fill;
} MapEntries;

// Reads a map's `layers` (a KEY_LIST of `layer_shape`) into a map that has the default camera and
// closed edges. It can be used even after errors, but may then have no cells. `blame` is the map's
// name. With a NULL `tileset`, for one that was not found, no character is reported as unknown.
Map assets_read_layers(const Reader *reader, const MapContext *context,
                       const TilesetSource *tileset, MapEntries entries, Span blame);

// Reads a KEY_NAMES entry of directions, such as a map's `open_edges`, as `1 << direction` bits.
uint8_t assets_read_sides(const Reader *reader, Entry entry);

// A cell whose tile places an event.
typedef struct {
    int32_t layer;
    Point cell;
    int32_t tile;
    int64_t next; // Where the walk goes on.
} TemplateCell;

// Start with a zeroed `at`. Each call finds the next such cell, in event order, or returns false.
bool assets_next_template_cell(const Map *map, const TilesetSource *tileset, TemplateCell *at);
