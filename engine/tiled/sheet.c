// One of Tiled's tilesets: its pictures, animations, collision shapes and properties.
#include "engine/tiled/parts.h"

#include <string.h>

enum { TILE_MAX_SHAPES = 256 };

// A picture that Tiled gives no time ends its animation: it stays for good.
#define ENDLESS_TICKS (INT64_MAX / 2)

typedef struct {
    int32_t id;
    const Element *element;
} Described;

typedef struct {
    TiledReader *reader;
    const Element *element;
    TileSheet *sheet;
    ARRAY(Described) described; // The tiles that the file says something of, in order of id.
} SheetReader;

SheetTile *sheet_find(const TileSheet *sheet, int64_t id) {
    if (id >= 0 && id < sheet->count && sheet->tiles[id].id == id) {
        return &sheet->tiles[id];
    }
    int32_t low = 0;
    int32_t high = sheet->count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (sheet->tiles[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < sheet->count && sheet->tiles[low].id == id ? &sheet->tiles[low] : NULL;
}

// JSON from before Tiled 1.2 lists tiles under their ids.
static int32_t id_in_name(const Element *element) {
    const char *name = element->name;
    double id = 0;
    return tree_scan_number(&name, &id) && id >= 0 && id <= INT32_MAX ? (int32_t)id : NO_TILE;
}

static int compare_described(const void *a, const void *b) {
    const Described *first = a;
    const Described *second = b;
    if (first->id != second->id) {
        return first->id < second->id ? -1 : 1;
    }
    return first->element->span.offset < second->element->span.offset ? -1 : 1;
}

static void list_described(SheetReader *in) {
    for (const Element *child = tree_first(in->element); child; child = child->next) {
        if (tree_is(child, "tile")) {
            int32_t id = tree_int(in->reader, child, "id", 0, 0, INT32_MAX);
            ARRAY_PUSH(&in->described, (Described){id, child});
        }
    }
    const Element *old_list = tree_child(in->element, "tiles");
    for (const Element *child = tree_first(old_list); child; child = child->next) {
        ARRAY_PUSH(&in->described, (Described){id_in_name(child), child});
    }
    if (in->described.count > 1) {
        qsort(in->described.items, (size_t)in->described.count, sizeof(Described),
              compare_described);
    }
}

static bool make_room(SheetReader *in, int64_t count) {
    if (count > TILED_MAX_TILES) {
        return diag_error(in->reader->host.diag, "tiled-too-large", in->element->span,
                          "this tileset passes the limit of a million tiles");
    }
    if (!tiled_spend(in->reader, count * (int64_t)(sizeof(SheetTile) + sizeof(Cel)),
                     in->element->span)) {
        return false;
    }
    in->sheet->tiles = ARENA_NEW(&in->reader->arena, SheetTile, (size_t)count);
    return true;
}

static void add_tile(SheetReader *in, int32_t id, Cel cel) {
    SheetTile *added = &in->sheet->tiles[in->sheet->count++];
    *added = (SheetTile){id, .still = cel, .class_name = ""};
    if (cel.area_px.width > 0 && cel.area_px.height > 0) {
        added->tile.cels = arena_copy(in->reader->host.arena, &cel, 1, sizeof cel);
        added->tile.picture_count = 1;
    }
}

// Like Tiled, this goes by the image as it is, not by the counts that the file states, and asks for
// no margin at the right or the bottom.
static void cut_image(SheetReader *in, int32_t image) {
    TiledReader *reader = in->reader;
    Point size = reader->host.art->images.items[image].size_px;
    int32_t width = tree_int(reader, in->element, "tilewidth", size.x, 1, IMAGE_MAX_PX);
    int32_t height = tree_int(reader, in->element, "tileheight", size.y, 1, IMAGE_MAX_PX);
    int32_t margin = tree_int(reader, in->element, "margin", 0, 0, IMAGE_MAX_PX);
    int32_t spacing = tree_int(reader, in->element, "spacing", 0, 0, IMAGE_MAX_PX);
    int64_t columns = int_max(size.x - margin + spacing, 0) / (width + spacing);
    int64_t rows = int_max(size.y - margin + spacing, 0) / (height + spacing);
    if (!make_room(in, columns * rows)) {
        return;
    }
    for (int32_t id = 0; id < columns * rows; id++) {
        Rect area = {margin + (int32_t)(id % columns) * (width + spacing),
                     margin + (int32_t)(id / columns) * (height + spacing), width, height};
        add_tile(in, id, (Cel){image, area, COLOR_WHITE});
    }
}

static Cel read_own_picture(TiledReader *reader, const Element *tile) {
    int32_t image = read_image(reader, tile);
    if (image == NO_IMAGE) {
        return (Cel){NO_IMAGE};
    }
    Cel cel = art_image_cel(reader->host.art, image);
    Rect whole = cel.area_px;
    int32_t x = tree_int(reader, tile, "x", 0, 0, IMAGE_MAX_PX);
    int32_t y = tree_int(reader, tile, "y", 0, 0, IMAGE_MAX_PX);
    int32_t width = tree_int(reader, tile, "width", 0, 0, IMAGE_MAX_PX);
    int32_t height = tree_int(reader, tile, "height", 0, 0, IMAGE_MAX_PX);
    if (width > 0 && height > 0) {
        cel.area_px = (Rect){x, y, (int32_t)int_clamp(whole.width - x, 0, width),
                             (int32_t)int_clamp(whole.height - y, 0, height)};
    }
    return cel;
}

static void collect_images(SheetReader *in) {
    if (!make_room(in, in->described.count)) {
        return;
    }
    for (int32_t i = 0; i < in->described.count; i++) {
        Described tile = in->described.items[i];
        if (i == 0 || tile.id != in->described.items[i - 1].id) {
            add_tile(in, tile.id, read_own_picture(in->reader, tile.element));
        }
    }
}

static void read_animation(SheetReader *in, const Element *animation, Tile *tile) {
    const TiledHost *host = &in->reader->host;
    ARRAY(Cel) cels = {0};
    ARRAY(int64_t) ends = {0};
    int64_t ticks = 0;
    for (const Element *frame = tree_first(animation); frame && ticks < ENDLESS_TICKS;
         frame = frame->next) {
        const SheetTile *shown =
            sheet_find(in->sheet, tree_int(in->reader, frame, "tileid", 0, 0, INT32_MAX));
        int64_t milliseconds = tree_int(in->reader, frame, "duration", 0, 0, INT32_MAX);
        ticks = milliseconds > 0 ? ticks + milliseconds * host->frames_per_second : ENDLESS_TICKS;
        ARRAY_PUSH_IN(host->arena, &cels, shown ? shown->still : (Cel){NO_IMAGE});
        ARRAY_PUSH_IN(host->arena, &ends, ticks);
    }
    if (cels.count > 0) {
        tile->cels = cels.items;
        tile->picture_count = cels.count;
        tile->ends_ticks = ends.items;
    }
}

static void read_collision(TiledReader *reader, const Element *group, SheetTile *tile) {
    Rect picture = tile->still.area_px;
    Box reach_px = box_grown((Box){0, 0, picture.width, picture.height}, CELL_MAX_PX, CELL_MAX_PX);
    ARRAY(Outline) shapes = {0};
    Rects boxes = {0};
    for (const Element *child = tree_first(group); child; child = child->next) {
        if (!tree_is(child, "object")) {
            continue;
        }
        Outline shape = read_outline(reader, child, NULL);
        if (shape.shape == TILED_POINT) {
            continue;
        }
        if (shapes.count == TILE_MAX_SHAPES) {
            diag_error(reader->host.diag, "tiled-too-large", child->span,
                       "this tile passes the limit of %d collision shapes", TILE_MAX_SHAPES);
            break;
        }
        ARRAY_PUSH_IN(&reader->arena, &shapes, shape);
        if (!outline_cut(reader, &shape, TRANSFORM_NONE, reach_px, &boxes, child->span)) {
            break;
        }
    }
    tile->shapes = shapes.items;
    tile->shape_count = shapes.count;
    if (boxes.count > 0) {
        tile->tile.boxes_px =
            arena_copy(&reader->arena, boxes.items, (size_t)boxes.count, sizeof(Rect));
        tile->tile.box_count = boxes.count;
    }
    if (shapes.count == 1 && boxes.count > 0 && picture.height > 0) {
        Box whole_px = {0, 0, picture.width, picture.height};
        tile->tile.is_slope = tile->tile.boxes_draw_slope =
            outline_find_slope(&shapes.items[0], TRANSFORM_NONE, whole_px, &tile->tile.slope);
    }
    ARRAY_FREE(&boxes);
}

static void read_details(SheetReader *in) {
    TiledReader *reader = in->reader;
    for (int32_t i = 0; i < in->described.count; i++) {
        const Element *element = in->described.items[i].element;
        SheetTile *tile = sheet_find(in->sheet, in->described.items[i].id);
        if (tile) {
            tile->class_name = read_class(element);
            tile->properties = read_properties(reader, tree_child(element, "properties"));
            read_animation(in, tree_child(element, "animation"), &tile->tile);
            read_collision(reader, tree_child(element, "objectgroup"), tile);
        }
    }
    const Element *old_list = tree_child(in->element, "tileproperties");
    for (const Element *child = tree_first(old_list); child; child = child->next) {
        SheetTile *tile = sheet_find(in->sheet, id_in_name(child));
        if (tile) {
            tile->properties = read_properties(reader, child);
        }
    }
}

static void read_placing(SheetReader *in) {
    static const char *const alignments[] = {"topleft",    "top",    "topright", //
                                             "left",       "center", "right",    //
                                             "bottomleft", "bottom", "bottomright", NULL};
    TileSheet *sheet = in->sheet;
    int32_t alignment = word_find(alignments, tree_text(in->element, "objectalignment"));
    alignment = alignment == NOT_FOUND ? word_find(alignments, "bottomleft") : alignment;
    int32_t row = alignment / 3;
    sheet->anchor_x = (alignment % 3) / 2.0;
    sheet->anchor_y = row / 2.0;
    sheet->keeps_aspect = strcmp(tree_text(in->element, "fillmode"), "preserve-aspect-fit") == 0;
    sheet->is_grid_sized = strcmp(tree_text(in->element, "tilerendersize"), "grid") == 0;

    const Element *offset = tree_child(in->element, "tileoffset");
    Point offset_px = {tree_int(in->reader, offset, "x", 0, -CELL_MAX_PX, CELL_MAX_PX),
                       tree_int(in->reader, offset, "y", 0, -CELL_MAX_PX, CELL_MAX_PX)};
    for (int32_t i = 0; i < sheet->count; i++) {
        sheet->tiles[i].tile.offset_px = offset_px;
    }
}

static const TileSheet *make_sheet(TiledReader *reader, const Element *element) {
    int32_t errors_before = reader->host.diag->error_count;
    if (!tiled_spend(reader, 0, element->span)) {
        return NULL;
    }
    SheetReader in = {reader, element, ARENA_NEW(&reader->arena, TileSheet, 1)};
    in.sheet->number = reader->sheet_count++;
    in.sheet->name = tree_text(element, "name");
    list_described(&in);
    int32_t image = read_image(reader, element);
    if (image != NO_IMAGE) {
        cut_image(&in, image);
    } else {
        collect_images(&in);
    }
    read_details(&in);
    read_placing(&in);
    ARRAY_FREE(&in.described);
    return reader->host.diag->error_count == errors_before ? in.sheet : NULL;
}

const TileSheet *read_sheet(TiledReader *reader, const Element *element) {
    const Element *source = tree_child(element, "source");
    if (!source) {
        return make_sheet(reader, element);
    }
    Document *document = document_follow(reader, source, "tileset");
    if (document && !document->is_made) {
        document->is_made = true;
        document->sheet = make_sheet(reader, document->root);
    }
    return document ? document->sheet : NULL;
}
