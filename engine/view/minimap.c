// The current map in small: its walls, the player, and the actors that have a tag.
#include "engine/view/parts.h"

enum { MARK_MIN_PX = 3, BLINK_FRAMES = 40, BLINK_SEEN_FRAMES = 30 };

static const Color player_color = 0xffe060ff;
static const Color mark_color = 0xff6058ff;

typedef struct {
    Rect area;
    Point corner_px; // Of the map, on the screen.
    int32_t cell_px;
} Minimap;

static void draw_within(DrawList *list, Rect area, Rect box, Color color) {
    int32_t left = (int32_t)int_max(box.x, area.x);
    int32_t top = (int32_t)int_max(box.y, area.y);
    draw_box(list,
             (Rect){left, top, (int32_t)int_min(box.x + box.width, area.x + area.width) - left,
                    (int32_t)int_min(box.y + box.height, area.y + area.height) - top},
             color);
}

// A map that is too large for the area scrolls with the player.
static int32_t corner_along(int32_t room_px, int64_t map_px, int64_t player_px) {
    return (int32_t)(map_px <= room_px ? (room_px - map_px) / 2
                                       : -int_clamp(player_px - room_px / 2, 0, map_px - room_px));
}

static void draw_walls(DrawList *list, const Terrain *terrain, Minimap minimap, Color color) {
    int32_t cell_px = minimap.cell_px;
    Point first = {(int32_t)int_max((minimap.area.x - minimap.corner_px.x) / cell_px, 0),
                   (int32_t)int_max((minimap.area.y - minimap.corner_px.y) / cell_px, 0)};
    int64_t right = int_min(first.x + minimap.area.width / cell_px + 2, terrain->map->size.x);
    int64_t bottom = int_min(first.y + minimap.area.height / cell_px + 2, terrain->map->size.y);
    for (int32_t y = first.y; y < bottom; y++) {
        for (int32_t x = first.x; x < right; x++) {
            int32_t start = x;
            while (x < right && terrain_is_blocked(terrain, x, y)) {
                x++;
            }
            draw_within(list, minimap.area,
                        (Rect){minimap.corner_px.x + start * cell_px,
                               minimap.corner_px.y + y * cell_px, (x - start) * cell_px, cell_px},
                        color);
        }
    }
}

static void draw_mark(DrawList *list, const Map *map, Minimap minimap, const Actor *actor,
                      Color color) {
    Point cell = map_feet_cell(map, actor->position);
    int32_t size_px = (int32_t)int_max(minimap.cell_px, MARK_MIN_PX);
    int32_t shift_px = (minimap.cell_px - size_px) / 2;
    draw_within(list, minimap.area,
                (Rect){minimap.corner_px.x + cell.x * minimap.cell_px + shift_px,
                       minimap.corner_px.y + cell.y * minimap.cell_px + shift_px, size_px, size_px},
                color);
}

void view_minimap(DrawList *list, Shot shot, const Picture *picture, Rect area) {
    const World *world = shot.world;
    const Map *map = world->terrain.map;
    const Actor *player = world_actor(world, world->player);
    if (!player || !player->on_map) {
        return;
    }
    int64_t cell_px = picture->figure.minimap_cell_px;
    Point cell = map_feet_cell(map, player->position);
    Minimap minimap = {
        area,
        {area.x + corner_along(area.width, map->size.x * cell_px, cell.x * cell_px),
         area.y + corner_along(area.height, map->size.y * cell_px, cell.y * cell_px)},
        (int32_t)cell_px,
    };
    draw_walls(list, &world->terrain, minimap, picture_ink(shot.stage, picture).color);
    for (int32_t i = 0; picture->figure.marks != NOT_FOUND && i < world->actors.count; i++) {
        const Actor *actor = &world->actors.items[i];
        if (actor->on_map && tags_have(actor->traits->tags, picture->figure.marks)) {
            draw_mark(list, map, minimap, actor, mark_color);
        }
    }
    if (shot.stage->frame % BLINK_FRAMES < BLINK_SEEN_FRAMES) {
        draw_mark(list, map, minimap, player, player_color);
    }
}
