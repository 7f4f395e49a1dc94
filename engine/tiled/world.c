// A `.world` file: JSON that lists maps, each with its position in pixels.
#include "engine/tiled/parts.h"

TiledPlaces tiled_read_world(TiledReader *reader, const char *path, Span blame) {
    TiledPlaces places = {0};
    const Document *document = document_open(reader, path, "world", blame);
    const Element *root = document ? document->root : NULL;
    const Element *pattern = tree_first(tree_child(root, "patterns"));
    if (pattern) {
        diag_error(reader->host.diag, "tiled-world", pattern->span,
                   "Wolfling cannot place maps by `patterns`");
        diag_note(reader->host.diag,
                  "take `patterns` out, and add each map to the world with Tiled's World Tool");
    }
    for (const Element *item = tree_first(tree_child(root, "maps")); item; item = item->next) {
        const Element *name = tree_child(item, "fileName");
        Buffer resolved = {0};
        if (resolve_path(reader, name ? name : &(Element){.span = item->span}, &resolved)) {
            Point position = {nearest_px(tree_px(reader, item, "x")),
                              nearest_px(tree_px(reader, item, "y"))};
            TiledPlace place = {arena_text(&reader->arena, buffer_text(&resolved)), position,
                                tree_span(item, "fileName")};
            ARRAY_PUSH_IN(&reader->arena, &places, place);
        }
        buffer_free(&resolved);
    }
    return places;
}
