// One tree for both of Tiled's formats, so that what a map means is written once. It has the words
// of TMX, where an attribute is a child with text. As in JSON, a layer holds its `encoding`,
// `compression`, `data` and chunks itself, and cells that are not packed are one text with commas.
#pragma once

#include "engine/tiled/tiled.h"

enum { TREE_MAX_DEPTH = 256 };

typedef struct Element Element;
struct Element {
    const char *name;
    const char *text; // NULL unless it is a single value.
    Span span;
    Element *first_child;
    Element *last_child;
    Element *next;
};

// Each returns the root, which is called "map", "tileset" or "template" in a file of Tiled's; or
// NULL, with a report.
const Element *tree_read_xml(TiledReader *reader, const SourceFile *file);
const Element *tree_read_json(TiledReader *reader, const SourceFile *file);

// Adds a last child to `parent`, which may be NULL. Copies `name`, and `text` if there is one.
// Returns NULL past the limit on memory.
Element *tree_add(TiledReader *reader, Element *parent, const char *name, const char *text,
                  Span span);

// Reports nesting past TREE_MAX_DEPTH, and then returns false.
bool tree_check_depth(TiledReader *reader, int32_t depth, Span span);

// All that follow take a NULL `parent` for one with no children.

const Element *tree_first(const Element *parent);
const Element *tree_child(const Element *parent, const char *name);
bool tree_is(const Element *element, const char *name);

// "" if it is left out.
const char *tree_text(const Element *parent, const char *name);

// Where the child is; or the parent, which must then exist.
Span tree_span(const Element *parent, const char *name);

// A value that is left out gives `fallback`. So does a wrong one, with a report.
bool tree_bool(const Element *parent, const char *name, bool fallback);
double tree_real(TiledReader *reader, const Element *parent, const char *name, double fallback,
                 double low, double high);
int32_t tree_int(TiledReader *reader, const Element *parent, const char *name, int32_t fallback,
                 int32_t low, int32_t high);

// A length or a position, within the limit on positions; 0 if it is left out.
double tree_px(TiledReader *reader, const Element *parent, const char *name);

// Reads the number that `*text` starts with, whatever the C locale, and moves past it.
bool tree_scan_number(const char **text, double *value);

// Reads "#rrggbb" or "#aarrggbb". Like Tiled, it passes over anything else, and lets only `trans`
// go without its `#`.
Color tree_color(const Element *parent, const char *name, Color fallback);
