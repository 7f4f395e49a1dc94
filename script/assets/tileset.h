// Tilesets written in YAML.
#pragma once

#include "engine/art/art.h"
#include "engine/world/map.h"
#include "script/source/shape.h"

extern const Shape tileset_shape;

// What the readers of tilesets and layers need to know of the game.
typedef struct {
    Art *art;
    NameTable *tags; // The game's. New ones are added, in the reader's arena.
    int32_t tile_px;
} MapContext;

// How one tile was written.
typedef struct {
    const Node *template_name; // A scalar, or NULL.
} TileSource;

// A tileset, with what is needed only while the game is compiled: `sources` points at nodes.
typedef struct {
    const Tileset *tileset;
    const char *name;
    const TileSource *sources; // By tile number.
} TilesetSource;

// Gives a tileset that can be used even if it had errors. All of it is in the reader's arena.
TilesetSource assets_read_tileset(const Reader *reader, const MapContext *context, const char *name,
                                  const Node *node);

// Reads a KEY_NAMES entry of tags, such as `tags` or `hits`, and adds them to those of `base`.
TagList assets_read_tags(const Reader *reader, NameTable *tags, Entry entry, TagList base);
