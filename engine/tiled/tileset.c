// The tilesets that one map uses, laid end to end as the world wants them.
#include "engine/tiled/parts.h"

#include <string.h>

#define GID_FLIP_X UINT32_C(0x80000000)
#define GID_FLIP_Y UINT32_C(0x40000000)
#define GID_FLIP_DIAGONAL UINT32_C(0x20000000)
#define GID_NUMBER_BITS UINT32_C(0x0fffffff) // The bit between is for hexagonal maps.

unsigned gid_flips(uint32_t gid) {
    return (gid & GID_FLIP_X ? FLIP_X : 0) | (gid & GID_FLIP_Y ? FLIP_Y : 0) |
           (gid & GID_FLIP_DIAGONAL ? FLIP_DIAGONAL : 0);
}

uint32_t gid_number(uint32_t gid) {
    return gid & GID_NUMBER_BITS;
}

static bool add_sheet(MapDraft *draft, const TileSheet *sheet, uint32_t first_gid, Span span) {
    if (draft->sheets.count == TILED_MAX_TILESETS ||
        draft->tile_count + sheet->count > TILED_MAX_TILES) {
        return diag_error(draft->reader->host.diag, "tiled-too-large", span,
                          "with this, the map passes its limit of %d tilesets or a million tiles",
                          TILED_MAX_TILESETS);
    }
    ARRAY_PUSH(&draft->sheets, (SheetUse){sheet, first_gid, draft->tile_count});
    draft->tile_count += sheet->count;
    return true;
}

static int compare_uses(const void *a, const void *b) {
    const SheetUse *first = a;
    const SheetUse *second = b;
    if (first->first_gid != second->first_gid) {
        return first->first_gid < second->first_gid ? -1 : 1;
    }
    return first->sheet->number - second->sheet->number;
}

void read_map_sheets(MapDraft *draft) {
    TiledReader *reader = draft->reader;
    for (const Element *child = tree_first(draft->root); child; child = child->next) {
        if (!tree_is(child, "tileset")) {
            continue;
        }
        int32_t first_gid = tree_int(reader, child, "firstgid", 1, 1, GID_NUMBER_BITS);
        const TileSheet *sheet = read_sheet(reader, child);
        draft->is_faulty |= !sheet;
        if (sheet && !add_sheet(draft, sheet, (uint32_t)first_gid, child->span)) {
            draft->is_faulty = true;
            break;
        }
    }
    draft->listed_sheet_count = draft->sheets.count;
    if (draft->sheets.count > 1) {
        qsort(draft->sheets.items, (size_t)draft->sheets.count, sizeof(SheetUse), compare_uses);
    }
    for (int32_t i = 0, first_tile = 0; i < draft->sheets.count; i++) {
        draft->sheets.items[i].first_tile = first_tile;
        first_tile += draft->sheets.items[i].sheet->count;
    }
}

const SheetUse *find_sheet_use(const MapDraft *draft, uint32_t gid) {
    int32_t low = 0;
    int32_t high = draft->listed_sheet_count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (draft->sheets.items[middle].first_gid <= gid_number(gid)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &draft->sheets.items[low - 1] : NULL;
}

Cell tile_use_cell(MapDraft *draft, TileUse use, Span span) {
    int32_t index = 0;
    while (index < draft->sheets.count && draft->sheets.items[index].sheet != use.sheet) {
        index++;
    }
    if (index == draft->sheets.count && !add_sheet(draft, use.sheet, 0, span)) {
        return 0;
    }
    int32_t first = draft->sheets.items[index].first_tile;
    return cell_make(first + (int32_t)(use.tile - use.sheet->tiles), use.flips);
}

// Follows a tileset's "Tile Render Size" and "Fill Mode". Returns where the picture lies in a cell.
static Area place_picture(Tile *tile, const TileSheet *sheet, Rect natural, Point cell_px) {
    Point size = {natural.width, natural.height};
    Point offset = tile->offset_px;
    if (!sheet->is_grid_sized || size.x <= 0 || size.y <= 0) {
        return (Area){offset.x, offset.y + cell_px.y - size.y, size.x, size.y};
    }
    double scale_x = (double)cell_px.x / size.x;
    double scale_y = (double)cell_px.y / size.y;
    if (sheet->keeps_aspect) {
        scale_x = scale_y = fmin(scale_x, scale_y);
    }
    size = (Point){nearest_px(fmax(size.x * scale_x, 1)), nearest_px(fmax(size.y * scale_y, 1))};
    offset = (Point){nearest_px(offset.x * scale_x), nearest_px(offset.y * scale_y)};
    tile->stretched_px = size;
    tile->offset_px = offset;
    Point corner = {offset.x + (cell_px.x - size.x) / 2, offset.y + (cell_px.y - size.y) / 2};
    return (Area){corner.x, corner.y, size.x, size.y};
}

// The boxes go where their picture does. Only what is inside the cell can block.
static void fit_boxes(Arena *arena, Tile *tile, Rect natural, Area picture, Point cell_px) {
    double scale_x = natural.width > 0 ? picture.width / natural.width : 1;
    double scale_y = natural.height > 0 ? picture.height / natural.height : 1;
    Rect *boxes = ARENA_NEW(arena, Rect, (size_t)tile->box_count);
    int32_t count = 0;
    for (int32_t i = 0; i < tile->box_count; i++) {
        Rect box = tile->boxes_px[i];
        int32_t left = nearest_px(fmax(picture.x + box.x * scale_x, 0));
        int32_t top = nearest_px(fmax(picture.y + box.y * scale_y, 0));
        int32_t right = nearest_px(fmin(picture.x + (box.x + box.width) * scale_x, cell_px.x));
        int32_t bottom = nearest_px(fmin(picture.y + (box.y + box.height) * scale_y, cell_px.y));
        int32_t width = right - left;
        int32_t height = bottom - top;
        if (width == cell_px.x && height == cell_px.y) {
            tile->pass = PASS_SOLID;
        } else if (width >= (box.width > 0) && height >= (box.height > 0)) {
            boxes[count++] = (Rect){left, top, width, height};
        }
    }
    tile->boxes_px = boxes;
    tile->box_count = tile->pass == PASS_SOLID ? 0 : count;

    // A drawn slope is one only if its picture is just the cell.
    tile->is_slope &= tile->box_count > 0 && picture.x == 0 && picture.y == 0 &&
                      picture.width == cell_px.x && picture.height == cell_px.y;
    tile->slope.left_px = tile->is_slope ? nearest_px(tile->slope.left_px * scale_y) : 0;
    tile->slope.right_px = tile->is_slope ? nearest_px(tile->slope.right_px * scale_y) : 0;
}

// Its property `name`, or else "tileset:id". One that is taken gets the tile's number after it.
static const char *choose_name(Arena *arena, const Tileset *tileset, const TileSheet *sheet,
                               const SheetTile *tile) {
    const TiledProperty *given = tiled_property(tile->properties, "name");
    if (given && given->text && *given->text &&
        name_table_find(&tileset->names, given->text) == NOT_FOUND) {
        return arena_text(arena, given->text);
    }
    const char *name = arena_format(arena, "%s:%d", sheet->name, tile->id);
    return tiled_unique_name(arena, &tileset->names, name, tileset->names.names.count);
}

// All that a joined tile can take, or take the time to read.
static int64_t tile_cost_bytes(const TileSheet *sheet, const SheetTile *tile) {
    size_t bytes = sizeof(Tile) + 4 * sizeof(char *) + 2 * strlen(sheet->name) +
                   (size_t)tile->tile.box_count * sizeof(Rect) + (size_t)tile->tile.picture_count;
    return (int64_t)bytes + tile->properties.size_bytes;
}

static Joined join(MapDraft *draft) {
    TiledReader *reader = draft->reader;
    const TiledHost *host = &reader->host;
    Point cell_px = draft->out->map.cell_px;
    Tileset *tileset = ARENA_NEW(host->arena, Tileset, 1);
    Tile *tiles = ARENA_NEW(host->arena, Tile, (size_t)draft->tile_count);
    const TiledProperty **templates =
        ARENA_NEW(&reader->arena, const TiledProperty *, (size_t)draft->tile_count);
    bool *keeps_shapes = ARENA_NEW(&reader->arena, bool, (size_t)draft->tile_count);
    tileset->tiles = tiles;
    for (int32_t i = 0; i < draft->sheets.count; i++) {
        const TileSheet *sheet = draft->sheets.items[i].sheet;
        for (int32_t j = 0; j < sheet->count; j++) {
            const SheetTile *from = &sheet->tiles[j];
            if (!tiled_spend(reader, tile_cost_bytes(sheet, from), draft->root->span)) {
                return (Joined){0};
            }
            Tile *tile = &tiles[tileset->count];
            *tile = from->tile;
            tile->name = choose_name(host->arena, tileset, sheet, from);
            name_table_add(&tileset->names, host->arena, tile->name);
            Area picture = place_picture(tile, sheet, from->still.area_px, cell_px);
            fit_boxes(host->arena, tile, from->still.area_px, picture, cell_px);
            keeps_shapes[tileset->count] =
                from->properties.count == 0 ||
                host->apply_properties(host->context, tile, from->properties, cell_px);
            templates[tileset->count++] = tiled_property(from->properties, "template");
        }
    }
    tileset_survey(tileset, cell_px);
    return (Joined){tileset, templates, keeps_shapes};
}

// Maps with the same tilesets and cell size share one result.
void join_sheets(MapDraft *draft) {
    TiledReader *reader = draft->reader;
    Map *map = &draft->out->map;
    Buffer key = {0};
    buffer_format(&key, "%dx%d", map->cell_px.x, map->cell_px.y);
    for (int32_t i = 0; i < draft->sheets.count; i++) {
        buffer_format(&key, " %d", draft->sheets.items[i].sheet->number);
    }
    int32_t number =
        name_table_add(&reader->joined_keys, &reader->arena, arena_text(&reader->arena, key.bytes));
    buffer_free(&key);
    if (number == reader->joined.count) {
        Joined joined = join(draft);
        ARRAY_PUSH_IN(&reader->arena, &reader->joined, joined);
    }
    map->tileset = reader->joined.items[number].tileset;
    draft->out->tile_templates = reader->joined.items[number].templates;
    draft->out->tile_keeps_shapes = reader->joined.items[number].keeps_shapes;
    draft->is_faulty |= !map->tileset;
}
