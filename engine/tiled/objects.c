// Objects: their shapes, their templates, and the decorations that show those with tiles.
#include "engine/tiled/parts.h"

#include <string.h>

enum { MAX_DEGREES = 1000000 };

// The least and the greatest of some spots.
typedef struct {
    Spot low;
    Spot high;
} Spread;

static const Spread no_spread = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static void spread_add(Spread *spread, Spot spot) {
    spread->low = (Spot){fmin(spread->low.x, spot.x), fmin(spread->low.y, spot.y)};
    spread->high = (Spot){fmax(spread->high.x, spot.x), fmax(spread->high.y, spot.y)};
}

// TMX has the points as one text, "0,0 8,4"; JSON has a list.
static void read_points(TiledReader *reader, const Element *polygon, Outline *outline) {
    ARRAY(Spot) points = {0};
    const char *text = tree_text(polygon, "points");
    Spot spot;
    while (tree_scan_number(&text, &spot.x) && *text++ == ',' && tree_scan_number(&text, &spot.y) &&
           tiled_spend(reader, 2 * sizeof spot, polygon->span)) {
        spot = (Spot){fmin(fmax(spot.x, -POSITION_MAX_PX), POSITION_MAX_PX),
                      fmin(fmax(spot.y, -POSITION_MAX_PX), POSITION_MAX_PX)};
        ARRAY_PUSH_IN(&reader->arena, &points, spot);
        text += strspn(text, " ");
    }
    for (const Element *point = tree_first(polygon); point; point = point->next) {
        if (tree_is(point, "item")) {
            spot = (Spot){tree_px(reader, point, "x"), tree_px(reader, point, "y")};
            ARRAY_PUSH_IN(&reader->arena, &points, spot);
        }
    }
    Spread spread = points.count > 0 ? no_spread : (Spread){0};
    for (int32_t i = 0; i < points.count; i++) {
        spread_add(&spread, (Spot){nearest_px(points.items[i].x), nearest_px(points.items[i].y)});
    }
    outline->points = points.items;
    outline->point_count = points.count;
    outline->is_open = tree_is(polygon, "polyline");
    outline->extent_px = (Area){spread.low.x, spread.low.y, spread.high.x - spread.low.x,
                                spread.high.y - spread.low.y};
}

// TMX has an empty element where JSON has `true`.
static bool has_mark(const Element *element, const char *name) {
    return tree_child(element, name) && tree_bool(element, name, true);
}

static void read_shape(TiledReader *reader, const Element *element, Outline *outline) {
    const Element *polygon = tree_child(element, "polygon");
    polygon = polygon ? polygon : tree_child(element, "polyline");
    Area size = {0, 0, tree_px(reader, element, "width"), tree_px(reader, element, "height")};
    if (size.width > 0 && size.height > 0) {
        outline->extent_px = size;
    }
    if (polygon) {
        outline->shape = TILED_POLYGON;
        read_points(reader, polygon, outline);
    } else if (has_mark(element, "point")) {
        outline->shape = TILED_POINT;
        outline->extent_px = (Area){0};
    } else if (has_mark(element, "ellipse") || has_mark(element, "capsule")) {
        outline->shape = TILED_ROUND;
    }
}

Outline read_outline(TiledReader *reader, const Element *element, const Outline *base) {
    Outline outline = base ? *base : (Outline){"", "", .opacity = 1, .visible = true};
    const char *name = tree_text(element, "name");
    const char *class_name = read_class(element);
    outline.name = *name ? name : outline.name;
    outline.class_name = *class_name ? class_name : outline.class_name;
    outline.properties = read_properties(reader, tree_child(element, "properties"));
    outline.x_px = tree_px(reader, element, "x");
    outline.y_px = tree_px(reader, element, "y");
    outline.degrees =
        tree_real(reader, element, "rotation", outline.degrees, -MAX_DEGREES, MAX_DEGREES);
    outline.opacity = fmin(tree_real(reader, element, "opacity", outline.opacity, 0, 255), 1);
    outline.visible = tree_bool(element, "visible", outline.visible);
    read_shape(reader, element, &outline);
    return outline;
}

// Where a spot of the object is once that has been turned.
static Spot turned(const Outline *outline, double x, double y) {
    return transform_spot(outline_transform(outline), (Spot){x, y});
}

// The upright rectangle round it.
static Rect outline_bounds_px(const Outline *outline) {
    Area area = outline->extent_px;
    Spread spread = no_spread;
    for (int corner = 0; corner < 4; corner++) {
        spread_add(&spread, turned(outline, area.x + (corner & 1 ? area.width : 0),
                                   area.y + (corner & 2 ? area.height : 0)));
    }
    return (Rect){nearest_px(spread.low.x), nearest_px(spread.low.y),
                  nearest_px(spread.high.x - spread.low.x),
                  nearest_px(spread.high.y - spread.low.y)};
}

static uint32_t read_gid(TiledReader *reader, const Element *object) {
    return (uint32_t)tree_real(reader, object, "gid", 0, 0, UINT32_MAX);
}

static TileUse find_tile(TiledReader *reader, const SheetUse *use, uint32_t gid, Span span) {
    const SheetTile *tile =
        use ? sheet_find(use->sheet, (int64_t)gid_number(gid) - use->first_gid) : NULL;
    if (!tile) {
        warn_of_missing_tile(reader, gid, span);
        return (TileUse){0};
    }
    return (TileUse){use->sheet, tile, gid_flips(gid)};
}

static const Outline *make_template(TiledReader *reader, const Element *root) {
    const Element *object = tree_child(root, "object");
    if (!object || tree_child(object, "template")) {
        if (object) {
            diag_error(reader->host.diag, "unsupported-tiled", tree_span(object, "template"),
                       "a Tiled template cannot have a template of its own");
        } else {
            diag_error(reader->host.diag, "damaged-tiled", root->span,
                       "this template has no object");
        }
        diag_note(reader->host.diag, "make it again in Tiled, with Save As Template");
        return NULL;
    }
    Outline outline = read_outline(reader, object, NULL);
    const Element *tileset = tree_child(root, "tileset");
    uint32_t gid = read_gid(reader, object);
    if (tileset && gid != 0) {
        SheetUse use = {read_sheet(reader, tileset),
                        (uint32_t)tree_int(reader, tileset, "firstgid", 1, 1, INT32_MAX)};
        if (!use.sheet) {
            return NULL;
        }
        outline.tile = find_tile(reader, &use, gid, object->span);
    }
    return arena_copy(&reader->arena, &outline, 1, sizeof outline);
}

// NULL if the object has none, or one that cannot be used.
static const Outline *read_template(MapDraft *draft, const Element *object) {
    const Element *path = tree_child(object, "template");
    Document *document = path ? document_follow(draft->reader, path, "template") : NULL;
    if (document && !document->is_made) {
        document->is_made = true;
        document->outline = make_template(draft->reader, document->root);
    }
    const Outline *outline = document ? document->outline : NULL;
    draft->is_faulty |= path && !outline;
    return outline;
}

// A tile object hangs from its tileset's anchor, and has its tile's size unless it gives another.
static void fit_to_tile(Outline *outline, TiledObject *object) {
    const SheetTile *tile = outline->tile.tile;
    Rect natural = tile->still.area_px;
    Area *area = &outline->extent_px;
    if (area->width <= 0 || area->height <= 0) {
        *area = (Area){0, 0, natural.width, natural.height};
    }
    area->x = -area->width * outline->tile.sheet->anchor_x;
    area->y = -area->height * outline->tile.sheet->anchor_y;
    object->shape = TILED_TILE;
    object->is_resized = area->width != natural.width || area->height != natural.height;
    object->class_name = *object->class_name ? object->class_name : tile->class_name;
    object->properties[2] = tile->properties;
}

// Where a tile object's picture is before the object is turned, and how much it is stretched.
static Area picture_area(const Outline *outline, Spot *scale) {
    const SheetTile *tile = outline->tile.tile;
    Rect natural = tile->still.area_px;
    Area area = outline->extent_px;
    *scale = (Spot){area.width / fmax(natural.width, 1), area.height / fmax(natural.height, 1)};
    if (outline->tile.sheet->keeps_aspect) {
        scale->x = scale->y = fmin(scale->x, scale->y);
    }
    Spot size = {natural.width * scale->x, natural.height * scale->y};
    double left = area.x + (area.width - size.x) / 2 + tile->tile.offset_px.x * scale->x;
    double bottom = area.y + (area.height + size.y) / 2 + tile->tile.offset_px.y * scale->y;
    if (outline->tile.flips & FLIP_DIAGONAL) {
        size = (Spot){size.y, size.x};
    }
    return (Area){left, bottom - size.y, size.x, size.y};
}

Transform picture_transform(const Outline *outline) {
    unsigned flips = outline->tile.flips;
    Spot scale;
    Area area = picture_area(outline, &scale);
    Transform stretch = flips & FLIP_DIAGONAL ? (Transform){{0, scale.x}, {scale.y, 0}}
                                              : (Transform){{scale.x, 0}, {0, scale.y}};
    Transform place = {
        {flips & FLIP_X ? -1 : 1, 0},
        {0, flips & FLIP_Y ? -1 : 1},
        {area.x + (flips & FLIP_X ? area.width : 0), area.y + (flips & FLIP_Y ? area.height : 0)},
    };
    return transform_then(transform_then(stretch, place), outline_transform(outline));
}

static Decoration decorate(const Outline *outline, Cell cell) {
    Spot scale;
    Area area = picture_area(outline, &scale);
    Spot size = {area.width, area.height};
    Spot corner = turned(outline, area.x, area.y + area.height);

    // The edges are rounded, not the size, so that neighbours still meet.
    Point corner_px = {nearest_px(corner.x), nearest_px(corner.y)};
    Point size_px = {nearest_px(corner.x + size.x) - corner_px.x,
                     corner_px.y - nearest_px(corner.y - size.y)};
    return (Decoration){cell, corner_px, size_px, outline->degrees,
                        (uint8_t)lround(outline->opacity * UINT8_MAX)};
}

// A decoration that has yet to take its place in the order of drawing.
typedef struct {
    Decoration decoration;
    double depth;
    int32_t object;
} Pending;

typedef ARRAY(Pending) PendingList;

static void read_object(MapDraft *draft, const Element *element, PendingList *pending) {
    TiledReader *reader = draft->reader;
    int32_t number = draft->out->objects.count;
    const Outline *template = read_template(draft, element);
    Outline outline = read_outline(reader, element, template);
    uint32_t gid = read_gid(reader, element);
    if (gid != 0 && !draft->is_faulty) {
        outline.tile = find_tile(reader, find_sheet_use(draft, gid), gid, element->span);
    }
    TiledObject object = {
        .id = tree_int(reader, element, "id", number + 1, 0, INT32_MAX),
        .name = outline.name,
        .class_name = outline.class_name,
        .properties = {outline.properties, template ? template->properties : (TiledProperties){0}},
        .span = element->span,
        .layer = draft->layers.count - 1,
        .shape = outline.shape,
        .tile = NO_TILE,
    };
    if (outline.tile.tile) {
        fit_to_tile(&outline, &object);
        Cell cell = tile_use_cell(draft, outline.tile, element->span);
        object.tile = cell_tile(cell);
        if (outline.visible) {
            ARRAY_PUSH(pending, (Pending){decorate(&outline, cell), outline.y_px, number});
        }
    }
    if (object.shape == TILED_TILE || object.shape == TILED_POLYGON) {
        object.outline = arena_copy(&reader->arena, &outline, 1, sizeof outline);
    }
    object.bounds_px = outline_bounds_px(&outline);

    // A name that it inherits costs as much as one of its own.
    size_t bytes =
        3 * sizeof object + sizeof outline + strlen(object.name) + strlen(object.class_name);
    draft->is_faulty |= !tiled_spend(reader, (int64_t)bytes, element->span);
    ARRAY_PUSH_IN(&reader->arena, &draft->out->objects, object);
}

static int compare_pending(const void *a, const void *b) {
    const Pending *first = a;
    const Pending *second = b;
    if (first->depth != second->depth) {
        return first->depth < second->depth ? -1 : 1;
    }
    return first->object - second->object;
}

void read_objects(MapDraft *draft, const Element *group) {
    TiledReader *reader = draft->reader;
    PendingList pending = {0};
    for (const Element *child = tree_first(group); child; child = child->next) {
        if (tree_is(child, "object") && tiled_spend(reader, 0, child->span)) {
            read_object(draft, child, &pending);
        }
    }
    if (pending.count > 1 && strcmp(tree_text(group, "draworder"), "index") != 0) {
        qsort(pending.items, (size_t)pending.count, sizeof(Pending), compare_pending);
    }
    Decoration *decorations = ARENA_NEW(reader->host.arena, Decoration, (size_t)pending.count);
    for (int32_t i = 0; i < pending.count; i++) {
        decorations[i] = pending.items[i].decoration;
        draft->out->objects.items[pending.items[i].object].decoration = &decorations[i];
    }
    ARRAY_LAST(&draft->layers).decorations = decorations;
    ARRAY_LAST(&draft->layers).decoration_count = pending.count;
    ARRAY_FREE(&pending);
}
