// What the parts of the Tiled reader share.
#pragma once

#include "engine/tiled/tree.h"

#include <math.h>

enum { TILED_MAX_LAYERS = 1000, TILED_MAX_TILESETS = 1000, TILED_MAX_TILES = 1024 * 1024 };

// A tile of a sheet. Its `tile.boxes_px` are measured from its picture until it joins a map.
typedef struct {
    int32_t id;
    Tile tile;
    Cel still; // Its own picture, which an animation may never show.
    const char *class_name;
    TiledProperties properties;
    const Outline *shapes; // From the collision editor.
    int32_t shape_count;
} SheetTile;

// One of Tiled's tilesets, whether it is cut from one image or is a collection of them.
typedef struct {
    int32_t number; // Among all that the reader has read.
    const char *name;
    SheetTile *tiles; // In order of id.
    int32_t count;
    double anchor_x; // Where a tile object's position is on its picture: from 0 to 1 each way.
    double anchor_y;
    bool keeps_aspect;
    bool is_grid_sized; // Its tiles are stretched to the cells of a map.
} TileSheet;

// A tile as an object names it. `tile` is NULL for none.
typedef struct {
    const TileSheet *sheet;
    const SheetTile *tile;
    unsigned flips;
} TileUse;

// A rectangle as Tiled measures one, in fractions of a pixel.
typedef struct {
    double x;
    double y;
    double width;
    double height;
} Area;

typedef struct {
    double x;
    double y;
} Spot;

// Takes the spot x, y to `origin + x * across + y * down`.
typedef struct {
    Spot across;
    Spot down;
    Spot origin;
} Transform;

#define TRANSFORM_NONE ((Transform){{1, 0}, {0, 1}})

typedef ARRAY(Rect) Rects;

// An object as it is written in a map, a template or a tile's collision editor.
struct Outline {
    const char *name;
    const char *class_name;
    TiledProperties properties;
    TiledShape shape;
    double x_px;
    double y_px;
    Area extent_px; // From its position, before it is turned about that.
    double degrees;
    double opacity;
    bool visible;
    TileUse tile;
    const Spot *points; // Of a polygon, measured as its extent is.
    int32_t point_count;
    bool is_open; // A polyline.
};

// A file that has been asked for. Each is read once, and what is made of it is kept.
typedef struct {
    const Element *root; // NULL if it could not be read.
    int64_t cost_bytes;  // What reading it counted toward the limit.
    bool is_made;
    const TileSheet *sheet; // Of a tileset; NULL if that had an error.
    const Outline *outline; // Of a template; likewise.
} Document;

// The sheets of a map laid end to end.
typedef struct {
    const Tileset *tileset;
    const TiledProperty *const *templates;
    const bool *keeps_shapes;
} Joined;

struct TiledReader {
    TiledHost host;
    Arena arena;
    int64_t spent_bytes;
    NameTable paths;
    ARRAY(Document *) documents; // By path.
    int32_t sheet_count;
    NameTable joined_keys;
    ARRAY(Joined) joined; // By key.
};

typedef struct {
    const TileSheet *sheet;
    uint32_t first_gid; // Tiled's number for its first tile; 0 if only a template uses it.
    int32_t first_tile; // Ours.
} SheetUse;

// A rectangle of a layer's cells, in Tiled's numbers and at Tiled's coordinates.
typedef struct {
    int32_t layer;
    Rect area;
    uint32_t *gids; // On the heap.
    Span span;
} CellPatch;

// One map while it is read.
typedef struct {
    TiledReader *reader;
    TiledMap *out;
    const Element *root;
    bool is_infinite;
    bool is_faulty; // A file that it needs had an error, which may have been reported long before.
    ARRAY(SheetUse) sheets;
    int32_t listed_sheet_count; // These come first, in order of `first_gid`.
    int32_t tile_count;
    ARRAY(Layer) layers;
    NameTable layer_names;
    ARRAY(CellPatch) patches;
    int64_t patch_cell_count;
} MapDraft;

static inline int32_t nearest_px(double value) {
    return (int32_t)floor(fmin(fmax(value, -POSITION_MAX_PX), POSITION_MAX_PX) + 0.5);
}

// files.c

// Opens the file at `path`, which starts from the game's folder, and whose root must be a `kind`.
// Returns NULL if it cannot be used; that is reported the first time.
Document *document_open(TiledReader *reader, const char *path, const char *kind, Span blame);

// Likewise for the path that a value holds, which starts from the folder of its own file.
Document *document_follow(TiledReader *reader, const Element *path, const char *kind);

// Adds to `out` the path from the game's folder of one that is written in `file`. Returns false if
// it leads out of that folder.
bool path_from_game(const SourceFile *file, const char *path, Buffer *out);

// Likewise for the path that a value holds, and reports why there is none.
bool resolve_path(TiledReader *reader, const Element *path, Buffer *out);

// The image of a tileset, tile or layer. NO_IMAGE if it has none, or with a report.
int32_t read_image(TiledReader *reader, const Element *owner);

// properties.c

// Reads a `properties` element, which may be NULL.
TiledProperties read_properties(TiledReader *reader, const Element *list);

// Tiled 1.9 calls it `class`, and the versions before and after it `type`.
const char *read_class(const Element *owner);

// sheet.c

// Reads a `tileset` of a map or template, from its own file if it has one. NULL after an error.
const TileSheet *read_sheet(TiledReader *reader, const Element *element);

// NULL if it has no tile of that id.
SheetTile *sheet_find(const TileSheet *sheet, int64_t id);

// tileset.c

void read_map_sheets(MapDraft *draft);

// Splits one of Tiled's numbers for a tile into its Flip bits and the rest.
unsigned gid_flips(uint32_t gid);
uint32_t gid_number(uint32_t gid);

// The listed sheet that a number belongs to, or NULL.
const SheetUse *find_sheet_use(const MapDraft *draft, uint32_t gid);

// The cell that shows a tile. Its sheet is added to the map's if it is not among them.
Cell tile_use_cell(MapDraft *draft, TileUse use, Span span);

// Gives the map its tileset. Call it last.
void join_sheets(MapDraft *draft);

// cells.c

typedef struct {
    bool is_base64;
    const char *compression; // Or "".
} Packing;

// Adds the bytes to `out`. False if the text is not Base64.
bool decode_base64(const char *text, Buffer *out);

// Reports a way of writing cells that is not known, and then returns false.
bool read_packing(TiledReader *reader, const Element *layer, Packing *packing);

// Unpacks the `data` of a layer or chunk into the patch's `gids`, or reports why not.
bool read_gids(TiledReader *reader, Packing packing, const Element *holder, const CellPatch *patch);

// objects.c

// Reads an object over what `base` says, which may be NULL. Its tile is the caller's to find.
Outline read_outline(TiledReader *reader, const Element *element, const Outline *base);

// From the pixels of a tile object's picture to where they are drawn.
Transform picture_transform(const Outline *outline);

// Reads an `objectgroup` into the map's objects, and the decorations of its last layer.
void read_objects(MapDraft *draft, const Element *group);

// shapes.c

Spot transform_spot(Transform transform, Spot spot);
Transform transform_then(Transform first, Transform second);

// From an object's own measures to those of its layer or tile.
Transform outline_transform(const Outline *outline);

// Adds to `rects`, which is on the heap, what a shape covers inside `clip_px` once it has gone
// through `transform`. An ellipse counts as its rectangle. Returns false past the limit on memory.
bool outline_cut(TiledReader *reader, const Outline *outline, Transform transform, Box clip_px,
                 Rects *rects, Span span);

// The smallest box of whole pixels round a polygon.
Box outline_bounds(const Outline *outline, Transform transform);

// Whether the outline is a polygon that fills `box_px` under or over a slanting line, give or take
// a pixel. If so, gives that slope.
bool outline_find_slope(const Outline *outline, Transform transform, Box box_px, Slope *slope);

// layers.c

// Reads every layer, but leaves the cells in `patches`.
void read_layers(MapDraft *draft);

// Reports a count past MAP_MAX_CELLS, and then returns false.
bool check_cell_count(TiledReader *reader, int64_t count, Span span);

// map.c

void warn_of_missing_tile(TiledReader *reader, uint32_t gid, Span span);
