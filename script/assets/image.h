// Images that a game names, and pictures drawn in YAML as rows of characters with a palette.
#pragma once

#include "engine/art/art.h"
#include "script/source/shape.h"

// Returns the number of the image whose path is `path`. A fault is reported there, and gives
// NO_IMAGE. So does a NULL `path`, without a report.
int32_t assets_load_image(const Reader *reader, Art *art, const Node *path);

// Reads the value of a `palette` key: a mapping from characters to colours, or the name of one of
// the game's `palettes`. NULL gives the empty palette.
Palette assets_read_palette(const Reader *reader, Art *art, const Node *node);

// Reads one definition of the section `palettes`. These go before all that may name them.
void assets_define_palette(const Reader *reader, Art *art, const char *name, const Node *node);

// Reads the value of a `pixels` key: a block of rows, in which `.` is clear unless the palette says
// otherwise. Pictures that stand side by side with spaces between them, or below one another with
// an empty line between, are one cel each, in reading order; so are the items of a list of blocks.
// The cels are in the Art's arena. A fault is reported, and may give no cels at all.
CelList assets_read_pixels(const Reader *reader, Art *art, const Node *pixels, Palette palette);

// Reports that `names` lacks `name`, with the near match. `format` has a hole for the name.
void assets_report_unknown(const Reader *reader, const Node *name, const char *format,
                           const NameTable *names);

// The number of what a key names. NOT_FOUND if it is left out or `none`, or after such a report.
int32_t assets_find_named(const Reader *reader, Entry entry, const char *format,
                          const NameTable *names);
