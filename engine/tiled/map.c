// A whole map: its size, and where its layers and objects come to lie.
#include "engine/art/paint.h"
#include "engine/tiled/parts.h"

#include <string.h>

// Tiled keeps an infinite map in blocks of this many cells each way.
enum { BLOCK_CELLS = 16 };

static bool check_orientation(const MapDraft *draft) {
    Diagnostics *diag = draft->reader->host.diag;
    const char *orientation = tree_text(draft->root, "orientation");
    if (*orientation == '\0' || strcmp(orientation, "orthogonal") == 0) {
        return true;
    }
    diag_error(diag, "unsupported-tiled", tree_span(draft->root, "orientation"),
               "this map is %.80s, but only orthogonal maps can be played", orientation);
    diag_note(diag, "in Tiled, set Map > Map Properties > Orientation to Orthogonal");
    return false;
}

static bool read_measure(const MapDraft *draft, const char *name, int32_t high, int32_t *value) {
    if (*tree_text(draft->root, name) == '\0') {
        return diag_error(draft->reader->host.diag, "damaged-tiled", draft->root->span,
                          "this map has no `%s`", name);
    }
    *value = tree_int(draft->reader, draft->root, name, 0, 1, high);
    return *value > 0;
}

static bool read_header(MapDraft *draft) {
    Map *map = &draft->out->map;
    Color background = tree_color(draft->root, "backgroundcolor", COLOR_CLEAR);
    map->background = color_alpha(background) > 0 ? background | 0xff : COLOR_CLEAR;
    map->camera = camera_rule_default();
    const char *order = tree_text(draft->root, "renderorder");
    map->draws_leftward = strstr(order, "left") != NULL;
    map->draws_upward = strstr(order, "up") != NULL;
    draft->is_infinite = tree_bool(draft->root, "infinite", false);
    if (!check_orientation(draft) ||
        !read_measure(draft, "tilewidth", CELL_MAX_PX, &map->cell_px.x) ||
        !read_measure(draft, "tileheight", CELL_MAX_PX, &map->cell_px.y)) {
        return false;
    }
    return draft->is_infinite ||
           (read_measure(draft, "width", INT32_MAX, &map->size.x) &&
            read_measure(draft, "height", INT32_MAX, &map->size.y) &&
            check_cell_count(draft->reader, (int64_t)map->size.x * map->size.y, draft->root->span));
}

// An infinite map is as large as the blocks that have a tile.
static Rect painted_area(const MapDraft *draft) {
    Box cells = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int32_t i = 0; i < draft->patches.count; i++) {
        const CellPatch *patch = &draft->patches.items[i];
        const uint32_t *gid = patch->gids;
        for (int64_t y = patch->area.y; y < patch->area.y + patch->area.height; y++) {
            for (int64_t x = patch->area.x; x < patch->area.x + patch->area.width; x++) {
                if (gid_number(*gid++) != 0) {
                    cells = (Box){int_min(cells.left, x), int_min(cells.top, y),
                                  int_max(cells.right, x), int_max(cells.bottom, y)};
                }
            }
        }
    }
    cells = cells.left <= cells.right ? cells : (Box){0};
    int64_t left = floor_divide(cells.left, BLOCK_CELLS) * BLOCK_CELLS;
    int64_t top = floor_divide(cells.top, BLOCK_CELLS) * BLOCK_CELLS;
    int64_t right = (floor_divide(cells.right, BLOCK_CELLS) + 1) * BLOCK_CELLS;
    int64_t bottom = (floor_divide(cells.bottom, BLOCK_CELLS) + 1) * BLOCK_CELLS;
    return (Rect){(int32_t)left, (int32_t)top, (int32_t)(right - left), (int32_t)(bottom - top)};
}

void warn_of_missing_tile(TiledReader *reader, uint32_t gid, Span span) {
    diag_warning(reader->host.diag, "missing-tile", span,
                 "no tileset has the tile %u that is used here, so it is left out",
                 (unsigned)gid_number(gid));
    diag_note(reader->host.diag, "Tiled marks it with a red cross; has a tileset's image shrunk?");
}

// 0 for a tile that the map lacks.
static Cell cell_of_gid(const MapDraft *draft, uint32_t gid) {
    const SheetUse *use = find_sheet_use(draft, gid);
    const SheetTile *tile = use ? sheet_find(use->sheet, gid_number(gid) - use->first_gid) : NULL;
    return tile ? cell_make(use->first_tile + (int32_t)(tile - use->sheet->tiles), gid_flips(gid))
                : 0;
}

static void lay_patch(const MapDraft *draft, const CellPatch *patch, Point origin, Cell *cells) {
    const Map *map = &draft->out->map;
    const uint32_t *gid = patch->gids;
    uint32_t missing = 0;
    for (int64_t row = 0; row < patch->area.height; row++) {
        for (int64_t column = 0; column < patch->area.width; column++, gid++) {
            int64_t x = patch->area.x + column - origin.x;
            int64_t y = patch->area.y + row - origin.y;
            if (gid_number(*gid) != 0 && map_holds(map, x, y)) {
                Cell cell = cell_of_gid(draft, *gid);
                cells[y * map->size.x + x] = cell;
                missing = cell == 0 ? *gid : missing;
            }
        }
    }
    if (missing != 0) {
        warn_of_missing_tile(draft->reader, missing, patch->span);
    }
}

static bool lay_cells(MapDraft *draft, Point origin) {
    TiledReader *reader = draft->reader;
    Span span = draft->root->span;
    int64_t count = (int64_t)draft->out->map.size.x * draft->out->map.size.y;
    int64_t total = 0;
    int32_t next = 0;
    for (int32_t i = 0; i < draft->layers.count; i++) {
        if (draft->layers.items[i].kind != LAYER_TILES) {
            continue;
        }
        total += count;
        if (!check_cell_count(reader, total, span) ||
            !tiled_spend(reader, count * (int64_t)sizeof(Cell), span)) {
            return false;
        }
        Cell *cells = ARENA_NEW(reader->host.arena, Cell, (size_t)count);
        for (; next < draft->patches.count && draft->patches.items[next].layer == i; next++) {
            lay_patch(draft, &draft->patches.items[next], origin, cells);
        }
        draft->layers.items[i].cells = cells;
    }
    return true;
}

// Where the camera is, along one axis, when layers of every parallax lie as they were drawn. In
// Tiled that is when the parallax origin is in the middle of the view; here, as near to that as a
// camera inside the map can come.
static double resting_camera_px(double origin_px, double map_px, int32_t screen_px) {
    return fmax(fmin(origin_px - screen_px / 2.0, map_px - screen_px), 0);
}

// Moves all that is not in a cell, so that the cell `origin` is at 0, 0.
static void settle(MapDraft *draft, Point origin) {
    TiledReader *reader = draft->reader;
    const Map *map = &draft->out->map;
    Point screen = reader->host.art->screen_px;
    double left = (double)origin.x * map->cell_px.x;
    double top = (double)origin.y * map->cell_px.y;
    draft->out->origin_px = (Point){nearest_px(left), nearest_px(top)};
    for (int32_t i = 0; i < draft->out->objects.count; i++) {
        TiledObject *object = &draft->out->objects.items[i];
        Point offset = draft->layers.items[object->layer].offset_px;
        object->shift_px = (Point){nearest_px(offset.x - left), nearest_px(offset.y - top)};
        object->bounds_px.x = nearest_px(object->bounds_px.x + offset.x - left);
        object->bounds_px.y = nearest_px(object->bounds_px.y + offset.y - top);
    }

    double rest_x = resting_camera_px(tree_px(reader, draft->root, "parallaxoriginx") - left,
                                      (double)map->size.x * map->cell_px.x, screen.x);
    double rest_y = resting_camera_px(tree_px(reader, draft->root, "parallaxoriginy") - top,
                                      (double)map->size.y * map->cell_px.y, screen.y);
    for (int32_t i = 0; i < draft->layers.count; i++) {
        Layer *layer = &draft->layers.items[i];
        bool has_cells = layer->kind == LAYER_TILES;
        double x = layer->offset_px.x + (layer->parallax_x - 1) * rest_x - (has_cells ? 0 : left);
        double y = layer->offset_px.y + (layer->parallax_y - 1) * rest_y - (has_cells ? 0 : top);
        layer->offset_px = (Point){nearest_px(x), nearest_px(y)};
    }
}

static bool read_map(MapDraft *draft) {
    const Diagnostics *diag = draft->reader->host.diag;
    int32_t errors_before = diag->error_count;
    Map *map = &draft->out->map;
    if (!read_header(draft)) {
        return false;
    }
    read_map_sheets(draft);
    read_layers(draft);
    if (draft->is_faulty || diag->error_count > errors_before) {
        return false;
    }
    Rect area = draft->is_infinite ? painted_area(draft) : (Rect){0, 0, map->size.x, map->size.y};
    map->size = (Point){area.width, area.height};
    if (!lay_cells(draft, (Point){area.x, area.y})) {
        return false;
    }
    settle(draft, (Point){area.x, area.y});
    join_sheets(draft);
    map->layers = draft->out->layers = draft->layers.items;
    map->layer_count = draft->layers.count;
    return !draft->is_faulty && diag->error_count == errors_before;
}

bool tiled_read_map(TiledReader *reader, const char *path, Span blame, TiledMap *map) {
    *map = (TiledMap){0};
    Document *document = document_open(reader, path, "map", blame);
    if (!document || !tiled_spend(reader, document->is_made ? document->cost_bytes : 0, blame)) {
        return false;
    }
    document->is_made = true;
    MapDraft draft = {reader, map, document->root};
    bool is_read = read_map(&draft) && tiled_spend(reader, 0, blame);
    for (int32_t i = 0; i < draft.patches.count; i++) {
        free(draft.patches.items[i].gids);
    }
    ARRAY_FREE(&draft.patches);
    ARRAY_FREE(&draft.sheets);
    return is_read;
}
