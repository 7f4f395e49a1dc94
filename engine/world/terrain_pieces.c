// What a cell shows: its tile's picture of the moment, joined up with its neighbours.
#include "engine/world/terrain.h"

// The cels of an AUTOTILE_QUARTERS picture.
enum { QUARTER_ALONE, QUARTER_UPRIGHT, QUARTER_LEVEL, QUARTER_INNER_CORNER, QUARTER_MIDDLE };

typedef struct {
    const Terrain *terrain;
    int32_t layer;
    Point cell;
    int32_t tile;
} Site;

// Whether an autotile joins its neighbour. It joins the map's edge, so that a lake has no shore
// there, and a slope, so that no grass grows against one.
static bool joins(const Site *site, int32_t dx, int32_t dy) {
    Point size = site->terrain->map->size;
    Point cell = wrap_cell(site->terrain->map, site->cell.x + dx, site->cell.y + dy);
    int64_t x = int_clamp(cell.x, 0, size.x - 1);
    int64_t y = int_clamp(cell.y, 0, size.y - 1);
    const Tile *own = &site->terrain->map->tileset->tiles[site->tile];
    const Tile *neighbour = terrain_tile(site->terrain, site->layer, x, y);
    return neighbour == own || (neighbour && neighbour->is_slope &&
                                neighbour->pass != PASS_ONE_WAY && own->pass == PASS_SOLID);
}

static int32_t side_mask(const Site *site) {
    return joins(site, 0, -1) + 2 * joins(site, 1, 0) + 4 * joins(site, 0, 1) +
           8 * joins(site, -1, 0);
}

// Which cel gives the quarter in the corner toward `dx`, `dy`.
static int32_t quarter_source(const Site *site, int32_t dx, int32_t dy) {
    bool beside = joins(site, dx, 0);
    bool over = joins(site, 0, dy);
    if (beside && over) {
        return joins(site, dx, dy) ? QUARTER_MIDDLE : QUARTER_INNER_CORNER;
    }
    if (over) {
        return QUARTER_UPRIGHT;
    }
    return beside ? QUARTER_LEVEL : QUARTER_ALONE;
}

static TilePiece whole_piece(Cel cel, unsigned flips, const Tile *tile, const Map *map) {
    cel.flips ^= (uint8_t)flips;
    bool is_stretched = tile->stretched_px.x > 0;
    Point size = is_stretched ? tile->stretched_px : (Point){cel.area_px.width, cel.area_px.height};
    Point room = is_stretched ? map->cell_px : size;
    if (cel.flips & FLIP_DIAGONAL) {
        size = (Point){size.y, size.x};
        room = (Point){room.y, room.x};
    }
    Point offset = {tile->offset_px.x + (room.x - size.x) / 2,
                    tile->offset_px.y + (room.y - size.y) / 2 + map->cell_px.y - room.y};
    return (TilePiece){cel, offset, size};
}

static Rect quarter_rect(Rect whole, bool is_right, bool is_lower) {
    Point half = {whole.width / 2, whole.height / 2};
    return (Rect){whole.x + (is_right ? half.x : 0), whole.y + (is_lower ? half.y : 0),
                  is_right ? whole.width - half.x : half.x,
                  is_lower ? whole.height - half.y : half.y};
}

static TilePiece quarter_of(TilePiece piece, bool is_right, bool is_lower) {
    Rect whole = {piece.offset_px.x, piece.offset_px.y, piece.size_px.x, piece.size_px.y};
    Rect target = quarter_rect(whole, is_right, is_lower);
    piece.cel.area_px = quarter_rect(piece.cel.area_px, is_right, is_lower);
    return (TilePiece){piece.cel, {target.x, target.y}, {target.width, target.height}};
}

int32_t terrain_pieces(const Terrain *terrain, int32_t layer, int32_t x, int32_t y, int64_t frame,
                       TilePiece pieces[TILE_MAX_PIECES]) {
    const Map *map = terrain->map;
    Cell cell = terrain_cell(terrain, layer, x, y);
    Site site = {terrain, layer, {x, y}, cell_tile(cell)};
    if (site.tile == NO_TILE) {
        return 0;
    }
    const Tile *tile = &map->tileset->tiles[site.tile];
    const Cel *cels = tile_picture(tile, frame);
    if (cels == NULL) {
        return 0;
    }
    if (tile->autotile != AUTOTILE_QUARTERS) {
        int32_t variant = tile->autotile == AUTOTILE_SIDES ? side_mask(&site) : 0;
        pieces[0] = whole_piece(cels[variant], cell_flips(cell), tile, map);
        return 1;
    }
    for (int32_t i = 0; i < TILE_MAX_PIECES; i++) {
        bool is_right = i % 2 == 1;
        bool is_lower = i >= 2;
        Cel cel = cels[quarter_source(&site, is_right ? 1 : -1, is_lower ? 1 : -1)];
        pieces[i] = quarter_of(whole_piece(cel, 0, tile, map), is_right, is_lower);
    }
    return TILE_MAX_PIECES;
}
