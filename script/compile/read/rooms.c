// A map's `rooms`, inside each of which the camera stays.
#include "script/compile/read/tiled.h"

#include <string.h>

enum { ROOM_AT, ROOM_SIZE, ROOM_KEY_COUNT };

static const Key room_keys[ROOM_KEY_COUNT] = {
    [ROOM_AT] = {"at", KEY_PAIR, NULL, "Its top left cell.", .required = true,
                 .high = MAP_MAX_CELLS},
    [ROOM_SIZE] = {"size", KEY_PAIR, NULL, "Its width and height, in cells.", .required = true,
                   .low = 1, .high = MAP_MAX_CELLS},
};

const Shape room_shape = SHAPE("a room", room_keys);

typedef ARRAY(Rect) Rooms;

static void read_room(Compiler *compiler, const GameMap *game_map, const Node *node, Rooms *rooms) {
    const Map *map = &game_map->tiles;
    Entry entries[ROOM_KEY_COUNT];
    shape_read(&compiler->reader, node, &room_shape, entries);
    if (!entries[ROOM_AT].value || !entries[ROOM_SIZE].value) {
        return;
    }
    Point at = entry_pair(&compiler->reader, entries[ROOM_AT]);
    Point size = entry_pair(&compiler->reader, entries[ROOM_SIZE]);
    Point last = {at.x + size.x - 1, at.y + size.y - 1};
    if (check_inside(compiler, game_map, at, entries[ROOM_AT].value->span) &&
        check_inside(compiler, game_map, last, entries[ROOM_SIZE].value->span)) {
        CONTENT_PUSH(compiler, rooms,
                     (Rect){at.x * map->cell_px.x, at.y * map->cell_px.y, size.x * map->cell_px.x,
                            size.y * map->cell_px.y});
    }
}

static void read_layer_rooms(Compiler *compiler, const MapFile *file, const Node *name,
                             Rooms *rooms) {
    for (int32_t i = 0; file && i < file->tiled.groups.count; i++) {
        const TiledGroup *group = &file->tiled.groups.items[i];
        bool is_named = strcmp(group->name, name->text) == 0;
        for (int32_t j = 0; is_named && j < file->tiled.objects.count; j++) {
            const TiledObject *object = &file->tiled.objects.items[j];
            int32_t layer = object->layer - group->first_layer;
            if (layer >= 0 && layer < group->layer_count && object->shape == TILED_RECTANGLE &&
                object->bounds_px.width > 0 && object->bounds_px.height > 0) {
                CONTENT_PUSH(compiler, rooms, object->bounds_px);
            }
        }
    }
    if (rooms->count == 0 && (!file || file->is_read)) {
        diag_error(compiler->diag, "unknown-layer", name->span,
                   "this map has no layer of rectangles named `%s`", name->text);
        diag_note(compiler->diag,
                  "name an object layer of its Tiled file, or list the rooms, as in "
                  "`rooms: [{at: [0, 0], size: [20, 15]}]`");
    }
}

void read_rooms(Compiler *compiler, GameMap *game_map, const MapFile *file, Entry entry) {
    Rooms rooms = {0};
    if (!node_is_empty(entry.value) && entry.value->kind == NODE_SCALAR) {
        read_layer_rooms(compiler, file, entry.value, &rooms);
    } else {
        NodeList nodes = entry_list(&compiler->reader, entry);
        for (int32_t i = 0; i < nodes.count; i++) {
            read_room(compiler, game_map, nodes.items[i], &rooms);
        }
    }
    if (rooms.count > 0) {
        CameraRule *camera = &game_map->tiles.camera;
        camera->mode = CAMERA_ROOMS;
        camera->rooms_px = rooms.items;
        camera->room_count = rooms.count;
    }
}
