#include "tools/watch/overlay.h"

#include "tools/host/screen.h"
#include "tools/watch/ui/ui.h"

#define WASH_BLOCKED UINT32_C(0xa0002870)
#define EDGE_BLOCKED UINT32_C(0xff3050ff)
#define EDGE_SOLID UINT32_C(0x40a0ffff)
#define EDGE_PASSABLE UINT32_C(0x50ff70ff)
#define WASH_LABEL UINT32_C(0x181c26c0)

// In a crowd, a name is left out where it would cover another, and of the events that one tile or
// one template has made, only the first in view has one.
enum { MOST_NAMES = 64, CLICK_SLACK_PX = 2 };

typedef struct {
    DrawList *list;
    const Game *game;
    Point camera_px;
    Box names[MOST_NAMES];
    const Blueprint *named[MOST_NAMES];
    int32_t name_count;
} Overlay;

static Box box_in_world(Point camera_px, Rect screen_px) {
    int64_t left = to_subpixels((int64_t)camera_px.x + screen_px.x);
    int64_t top = to_subpixels((int64_t)camera_px.y + screen_px.y);
    return (Box){left, top, left + to_subpixels(screen_px.width),
                 top + to_subpixels(screen_px.height)};
}

static Rect rect_on_screen(Point camera_px, Box box) {
    return (Rect){
        (int32_t)(to_pixels(box.left) - camera_px.x), (int32_t)(to_pixels(box.top) - camera_px.y),
        (int32_t)to_pixels(box.right - box.left), (int32_t)to_pixels(box.bottom - box.top)};
}

static void draw_sides(DrawList *list, Rect cell, unsigned sides) {
    static Rect (*const cuts[DIRECTION_COUNT])(Rect *, int32_t) = {cut_bottom, cut_left, cut_right,
                                                                   cut_top};
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        Rect whole = cell;
        draw_box(list, cuts[side](&whole, sides >> side & 1), EDGE_BLOCKED);
    }
}

// Draws the solid parts of a cell that is not blocked as a whole.
static void draw_solid_parts(DrawList *list, Rect cell, const Tile *tile) {
    draw_sides(list, cell, tile->closed_sides | (tile->pass == PASS_ONE_WAY) << DIRECTION_UP);
    for (int32_t i = 0; i < tile->box_count; i++) {
        Rect box = tile->boxes_px[i];
        box = (Rect){cell.x + box.x, cell.y + box.y, box.width, box.height};
        draw_box(list, box, WASH_BLOCKED);
        draw_border(list, box, EDGE_BLOCKED);
    }
    for (int32_t x = 0; tile->is_slope && x < cell.width; x++) {
        int32_t rise_px = tile->slope_right_px - tile->slope_left_px;
        int32_t height_px = tile->slope_left_px + rise_px * x / cell.width;
        Rect column = {cell.x + x, cell.y + cell.height - height_px, 1, height_px};
        draw_box(list, cut_top(&column, 1), EDGE_BLOCKED);
        draw_box(list, column, WASH_BLOCKED);
    }
}

static void draw_cell_blocking(const Overlay *overlay, int64_t x, int64_t y) {
    const Terrain *terrain = &overlay->game->world.terrain;
    Rect cell = rect_on_screen(overlay->camera_px, map_cell_box(terrain->map, x, y));
    if (terrain_is_blocked(terrain, x, y)) {
        unsigned open_sides = 0;
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            Point step = direction_step(side);
            open_sides |= !terrain_is_blocked(terrain, x + step.x, y + step.y) << side;
        }
        draw_box(overlay->list, cell, WASH_BLOCKED);
        draw_sides(overlay->list, cell, open_sides);
        return;
    }
    for (int32_t layer = terrain->map->layer_count - 1; layer >= 0; layer--) {
        const Tile *tile = terrain_tile(terrain, layer, x, y);
        if (!tile || terrain->map->layers[layer].blocks == BLOCKS_NEVER) {
            continue;
        }
        draw_solid_parts(overlay->list, cell, tile);
        if (tile->pass == PASS_BRIDGE || tile->pass == PASS_RAMP) {
            break;
        }
    }
}

static bool take_room_for_name(Overlay *overlay, const Blueprint *blueprint, Rect label) {
    Box room = {label.x, label.y, label.x + label.width, label.y + label.height};
    for (int32_t i = 0; i < overlay->name_count; i++) {
        if (overlay->named[i] == blueprint || box_overlaps(overlay->names[i], room)) {
            return false;
        }
    }
    overlay->named[overlay->name_count] = blueprint;
    overlay->names[overlay->name_count++] = room;
    return true;
}

static void draw_name(Overlay *overlay, const Actor *actor, Color ink) {
    const World *world = &overlay->game->world;
    const Font *font = font_builtin(FONT_SMALL);
    const Event *event = game_event(overlay->game, world_id_of(world, actor));
    const char *name = event_name(event);
    Rect box = rect_on_screen(overlay->camera_px, actor_box(actor));
    Rect label = {.width = draw_text_width(font, name) + 3, .height = font->height_px + 1};
    label.x = (int32_t)int_clamp(box.x + (box.width - label.width) / 2, 0,
                                 int_max(camera_view_px(world).x - label.width, 0));
    label.y = box.y < label.height ? box.y + box.height : box.y - label.height;
    if (overlay->name_count < MOST_NAMES && take_room_for_name(overlay, event->blueprint, label)) {
        draw_box(overlay->list, label, WASH_LABEL);
        draw_text(overlay->list, font, (Point){label.x + 2, label.y}, ink, name);
    }
}

static void draw_boxes(const Overlay *overlay, Box seen, const Actor *chosen) {
    Nearby nearby = nearby_start(&overlay->game->world, seen, ROLE_ANY);
    for (const Actor *actor = nearby_next(&nearby); actor; actor = nearby_next(&nearby)) {
        Color edge = actor->solid ? EDGE_SOLID : EDGE_PASSABLE;
        Rect box = rect_on_screen(overlay->camera_px, actor_box(actor));
        // A dark rim shows on any background.
        draw_border(overlay->list, rect_padded(box, -1, -1), WASH_LABEL);
        draw_border(overlay->list, box, actor == chosen ? INK_NOTICE : edge);
    }
}

static void draw_names(Overlay *overlay, Box seen, const Actor *chosen) {
    const World *world = &overlay->game->world;
    if (chosen && chosen->on_map && box_overlaps(actor_box(chosen), seen)) {
        draw_name(overlay, chosen, INK_NOTICE);
    }
    Nearby nearby = nearby_start(world, seen, ROLE_ANY);
    for (const Actor *actor = nearby_next(&nearby); actor; actor = nearby_next(&nearby)) {
        if (world_id_of(world, actor) != world->player && box_overlaps(actor_box(actor), seen)) {
            draw_name(overlay, actor, INK_PLAIN);
        }
    }
}

void overlay_draw(DrawList *list, const Game *game, ActorId selected) {
    const World *world = &game->world;
    Overlay overlay = {list, game, screen_camera_px(game)};
    Point view_px = camera_view_px(world);
    Box seen = box_in_world(overlay.camera_px, (Rect){0, 0, view_px.x, view_px.y});
    Box cells = map_cells_under(world->terrain.map, seen);
    for (int64_t y = cells.top; y < cells.bottom; y++) {
        for (int64_t x = cells.left; x < cells.right; x++) {
            draw_cell_blocking(&overlay, x, y);
        }
    }

    draw_boxes(&overlay, seen, world_actor(world, selected));
    draw_names(&overlay, seen, world_actor(world, selected));
}

ActorId overlay_event_at(const Game *game, Point screen_px) {
    int32_t zoom = camera_zoom(&game->world);
    Rect spot =
        rect_padded((Rect){screen_px.x * ZOOM_ONE / zoom, screen_px.y * ZOOM_ONE / zoom, 1, 1},
                    -CLICK_SLACK_PX, -CLICK_SLACK_PX);
    Box sought = box_in_world(screen_camera_px(game), spot);
    const Actor *best = NULL;
    Nearby nearby = nearby_start(&game->world, sought, ROLE_ANY);
    for (const Actor *actor = nearby_next(&nearby); actor; actor = nearby_next(&nearby)) {
        if (box_overlaps(actor_box(actor), sought) &&
            (!best || actor->width_px * actor->height_px < best->width_px * best->height_px)) {
            best = actor;
        }
    }
    return best ? world_id_of(&game->world, best) : NO_ACTOR;
}
