// Tiled's tree of layers and groups -> one flat list.
#include "engine/art/paint.h"
#include "engine/containers/memory.h"
#include "engine/tiled/parts.h"

#include <string.h>

enum { PARALLAX_MAX = 100 };

typedef enum { TAG_TILES, TAG_IMAGE, TAG_OBJECTS, TAG_GROUP } LayerTag;

static const char *const layer_tags[] = {"layer", "imagelayer", "objectgroup", "group", NULL};

// What a layer has together with the groups that it is in.
typedef struct {
    double x_px;
    double y_px;
    double parallax_x;
    double parallax_y;
    double opacity;
    Color tint;
    bool visible;
} Style;

static double read_parallax(TiledReader *reader, const Element *element, const char *name,
                            double outer) {
    double factor = outer * tree_real(reader, element, name, 1, -PARALLAX_MAX, PARALLAX_MAX);
    return fmin(fmax(factor, -PARALLAX_MAX), PARALLAX_MAX);
}

static Style read_style(TiledReader *reader, const Element *element, Style outer) {
    // Before Tiled 0.15, an image layer's offset was its `x` and `y`.
    bool is_old = tree_is(element, "imagelayer") && !tree_child(element, "offsetx");
    return (Style){
        .x_px = outer.x_px + tree_px(reader, element, is_old ? "x" : "offsetx"),
        .y_px = outer.y_px + tree_px(reader, element, is_old ? "y" : "offsety"),
        .parallax_x = read_parallax(reader, element, "parallaxx", outer.parallax_x),
        .parallax_y = read_parallax(reader, element, "parallaxy", outer.parallax_y),
        .opacity = outer.opacity * fmin(tree_real(reader, element, "opacity", 1, 0, 255), 1),
        .tint = color_multiply(outer.tint, tree_color(element, "tintcolor", COLOR_WHITE)),
        .visible = outer.visible && tree_bool(element, "visible", true),
    };
}

static Layer *add_layer(MapDraft *draft, const Element *element, LayerKind kind, Style style) {
    Arena *arena = draft->reader->host.arena;
    int32_t number = draft->layers.count;
    const char *name = tree_text(element, "name");
    Layer layer = layer_default(kind);
    layer.name =
        tiled_unique_name(arena, &draft->layer_names,
                          *name ? arena_text(arena, name) : arena_format(arena, "%d", number),
                          tree_int(draft->reader, element, "id", number, 0, INT32_MAX));
    layer.visible = style.visible;
    layer.tint =
        (style.tint & ~(Color)0xff) | (Color)(color_alpha(style.tint) * style.opacity + 0.5);
    layer.offset_px = (Point){nearest_px(style.x_px), nearest_px(style.y_px)};
    layer.parallax_x = style.parallax_x;
    layer.parallax_y = style.parallax_y;
    layer.blocks = style.parallax_x == 1 && style.parallax_y == 1 ? BLOCKS_BY_TILE : BLOCKS_NEVER;
    name_table_add(&draft->layer_names, &draft->reader->arena, layer.name);
    ARRAY_PUSH_IN(arena, &draft->layers, layer);
    return &ARRAY_LAST(&draft->layers);
}

bool check_cell_count(TiledReader *reader, int64_t count, Span span) {
    return count <= MAP_MAX_CELLS ||
           diag_error(reader->host.diag, "map-too-large", span,
                      "this map passes the limit of 16 million cells over all its layers");
}

// `holder` is a chunk, or the whole layer.
static bool read_patch(MapDraft *draft, Packing packing, const Element *holder) {
    TiledReader *reader = draft->reader;
    Point size = draft->out->map.size;
    CellPatch patch = {draft->layers.count - 1, .span = tree_span(holder, "data")};
    patch.area = (Rect){
        tree_int(reader, holder, "x", 0, -POSITION_MAX_PX, POSITION_MAX_PX),
        tree_int(reader, holder, "y", 0, -POSITION_MAX_PX, POSITION_MAX_PX),
        tree_int(reader, holder, "width", size.x, 0, INT32_MAX),
        tree_int(reader, holder, "height", size.y, 0, INT32_MAX),
    };
    int64_t count = (int64_t)patch.area.width * patch.area.height;
    if (count == 0) {
        return true;
    }
    if (!check_cell_count(reader, draft->patch_cell_count + count, holder->span) ||
        !tiled_spend(reader, count, holder->span)) {
        return false;
    }
    draft->patch_cell_count += count;
    patch.gids = memory_new((size_t)count, sizeof *patch.gids);
    ARRAY_PUSH(&draft->patches, patch);
    return read_gids(reader, packing, holder, &patch);
}

static bool read_patches(MapDraft *draft, const Element *layer) {
    Packing packing;
    if (!read_packing(draft->reader, layer, &packing)) {
        return false;
    }
    if (!draft->is_infinite && !tree_child(layer, "chunk")) {
        return read_patch(draft, packing, layer);
    }
    for (const Element *child = tree_first(layer); child; child = child->next) {
        if (tree_is(child, "chunk") && !read_patch(draft, packing, child)) {
            return false;
        }
    }
    const char *whole = tree_text(layer, "data");
    return whole[strspn(whole, " \t\n")] == '\0' || read_patch(draft, packing, layer);
}

static void read_backdrop(TiledReader *reader, const Element *element, Layer *layer) {
    int32_t image = read_image(reader, element);
    layer->image = image == NO_IMAGE ? (Cel){NO_IMAGE} : art_image_cel(reader->host.art, image);
    layer->repeats_x = tree_bool(element, "repeatx", false);
    layer->repeats_y = tree_bool(element, "repeaty", false);
}

static bool read_children(MapDraft *draft, const Element *parent, Style outer);

static bool read_content(MapDraft *draft, const Element *element, LayerTag tag, Style style) {
    switch (tag) {
    case TAG_TILES:
        add_layer(draft, element, LAYER_TILES, style);
        return read_patches(draft, element);
    case TAG_IMAGE:
        read_backdrop(draft->reader, element, add_layer(draft, element, LAYER_IMAGE, style));
        return true;
    case TAG_OBJECTS:
        add_layer(draft, element, LAYER_DECORATIONS, style);
        read_objects(draft, element);
        return true;
    default:
        return read_children(draft, element, style);
    }
}

static void warn_of_blend_mode(TiledReader *reader, const Element *layer) {
    const char *mode = tree_text(layer, "mode");
    if (*mode && strcmp(mode, "normal") != 0) {
        diag_warning(reader->host.diag, "tiled-drawing", tree_span(layer, "mode"),
                     "the blend mode `%.80s` is not followed", mode);
        diag_note(reader->host.diag,
                  "to see the layer as the game will, set it to Normal in Tiled");
    }
}

static bool read_layer(MapDraft *draft, const Element *element, LayerTag tag, Style outer) {
    TiledReader *reader = draft->reader;
    TiledMap *out = draft->out;
    int32_t index = out->groups.count;
    if (index == TILED_MAX_LAYERS) {
        return diag_error(reader->host.diag, "too-many-layers", element->span,
                          "this map passes the limit of %d layers and groups", TILED_MAX_LAYERS);
    }
    warn_of_blend_mode(reader, element);
    TiledGroup group = {tree_text(element, "name"),
                        read_properties(reader, tree_child(element, "properties")),
                        draft->layers.count};
    ARRAY_PUSH_IN(&reader->arena, &out->groups, group);
    bool is_read = read_content(draft, element, tag, read_style(reader, element, outer));
    out->groups.items[index].layer_count = draft->layers.count - group.first_layer;
    return is_read;
}

static bool read_children(MapDraft *draft, const Element *parent, Style outer) {
    for (const Element *child = tree_first(parent); child; child = child->next) {
        int32_t tag = child->text ? NOT_FOUND : word_find(layer_tags, child->name);
        if (tag != NOT_FOUND && !read_layer(draft, child, (LayerTag)tag, outer)) {
            return false;
        }
    }
    return true;
}

void read_layers(MapDraft *draft) {
    Style plain = {0, 0, 1, 1, 1, COLOR_WHITE, true};
    if (!read_children(draft, draft->root, plain)) {
        draft->is_faulty = true;
    }
}
