#include "tools/watch/overlay.h"

#include "engine/world/obstacle.h"
#include "tools/host/screen.h"
#include "tools/watch/ui/ui.h"

#define WASH_BLOCKED UINT32_C(0xa0002870)
#define EDGE_BLOCKED UINT32_C(0xff3050ff)
#define EDGE_SOLID UINT32_C(0x40a0ffff)
#define EDGE_PASSABLE UINT32_C(0x50ff70ff)
#define EDGE_HURT UINT32_C(0xff70e0ff)
#define WASH_LABEL UINT32_C(0x181c26c0)

// In a crowd, a name is left out where it would cover another or an actor, and of the events that
// one tile or one template has made, only the first in view has one.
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

typedef struct {
    const Overlay *overlay;
    Box cell;
} CellInView;

// Draws what an obstacle has in the cell, a column of pixels at a time. Only the top of a one-way
// obstacle is drawn.
static void draw_obstacle(void *context, const Obstacle *obstacle) {
    const CellInView *in = context;
    DrawList *list = in->overlay->list;
    Box cell = in->cell;
    bool is_one_way = obstacle_is_one_way(obstacle);
    if (!obstacle_is_slanted(obstacle)) {
        Rect box = rect_on_screen(in->overlay->camera_px, box_common(obstacle->box, cell));
        box = (Rect){box.x, box.y, (int32_t)int_max(box.width, 1),
                     is_one_way ? 1 : (int32_t)int_max(box.height, 1)};
        draw_box(list, box, WASH_BLOCKED);
        draw_border(list, box, EDGE_BLOCKED);
        return;
    }
    for (int64_t x = cell.left; x < cell.right; x += SUBPIXELS) {
        Box part;
        if (obstacle_box_for(obstacle, (Box){x, 0, x + SUBPIXELS, 0}, AXIS_Y, &part) &&
            box_overlaps(part, cell)) {
            bool hangs = obstacle->kind == OBSTACLE_CEILING;
            Rect whole = rect_on_screen(in->overlay->camera_px, part);
            Rect column = rect_on_screen(in->overlay->camera_px, box_common(part, cell));
            draw_box(list, column, is_one_way ? COLOR_CLEAR : WASH_BLOCKED);
            draw_box(list, hangs ? cut_bottom(&whole, 1) : cut_top(&whole, 1), EDGE_BLOCKED);
        }
    }
}

static bool is_full(const Terrain *terrain, int64_t x, int64_t y) {
    return map_holds(terrain->map, x, y)
               ? obstacles_fill_cell(terrain, false, (Point){(int32_t)x, (int32_t)y})
               : terrain_is_blocked(terrain, x, y);
}

static void draw_cell_blocking(const Overlay *overlay, int64_t x, int64_t y) {
    const Terrain *terrain = &overlay->game->world.terrain;
    CellInView in = {overlay, map_cell_box(terrain->map, x, y)};
    if (!is_full(terrain, x, y)) {
        obstacles_visit(terrain, true, (Point){(int32_t)x, (int32_t)y}, draw_obstacle, &in);
        return;
    }
    unsigned open_sides = 0;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        Point step = direction_step(side);
        open_sides |= !is_full(terrain, x + step.x, y + step.y) << side;
    }
    Rect cell = rect_on_screen(overlay->camera_px, in.cell);
    draw_box(overlay->list, cell, WASH_BLOCKED);
    draw_sides(overlay->list, cell, open_sides);
}

static bool has_name(const Overlay *overlay, const Blueprint *blueprint) {
    for (int32_t i = 0; i < overlay->name_count; i++) {
        if (overlay->named[i] == blueprint) {
            return true;
        }
    }
    return false;
}

static bool take_room_for_name(Overlay *overlay, const Blueprint *blueprint, Rect label) {
    Box room = {label.x, label.y, label.x + label.width, label.y + label.height};
    for (int32_t i = 0; i < overlay->name_count; i++) {
        if (box_overlaps(overlay->names[i], room)) {
            return false;
        }
    }
    overlay->named[overlay->name_count] = blueprint;
    overlay->names[overlay->name_count++] = room;
    return true;
}

// Where a box of the map is drawn; on a map that wraps, its copy nearest to the middle of the view.
static Rect rect_in_view(const Overlay *overlay, Box box) {
    const World *world = &overlay->game->world;
    Point view_px = camera_view_px(world);
    Box seen = box_in_world(overlay->camera_px, (Rect){0, 0, view_px.x, view_px.y});
    return rect_on_screen(overlay->camera_px, wrap_box_near(world->terrain.map, box, seen));
}

// What the actor takes up on the screen: its box, and its picture, which is often taller.
static Rect figure_of(const Overlay *overlay, const Actor *actor) {
    const Game *game = overlay->game;
    Rect box = rect_in_view(overlay, actor_box(actor));
    Appearance drawn;
    if (look_appearance(&actor->look, &game->content->art, (Stance){actor->pose, actor->facing},
                        (Point){box.width, box.height}, game->frame, &drawn)) {
        int32_t height_px =
            (int32_t)((int64_t)drawn.size_px.y * look_largest_scale(&actor->look) / LOOK_SCALE_ONE);
        int32_t feet = box.y + box.height + drawn.offset_px.y;
        int32_t bottom = (int32_t)int_max(feet, box.y + box.height);
        box.y = (int32_t)int_min(box.y, feet - height_px);
        box.height = bottom - box.y;
    }
    return box;
}

static bool covers_an_actor(const Overlay *overlay, Rect label) {
    Box room = box_in_world(overlay->camera_px, label);
    Nearby nearby = nearby_start(&overlay->game->world, room, ROLE_ANY);
    for (const Actor *actor = nearby_next(&nearby); actor; actor = nearby_next(&nearby)) {
        if (box_overlaps(actor_box(actor), room)) {
            return true;
        }
    }
    return false;
}

// Moves the label to the first place round the figure that is in view and hides no actor. Returns
// whether there is one.
static bool find_clear_place(const Overlay *overlay, Rect figure, Rect *label) {
    Point view_px = camera_view_px(&overlay->game->world);
    int32_t x = (int32_t)int_clamp(figure.x + (figure.width - label->width) / 2, 0,
                                   int_max(view_px.x - label->width, 0));
    int32_t y = figure.y + (figure.height - label->height) / 2;
    const Point places[] = {{x, figure.y - label->height - 1},
                            {x, figure.y + figure.height + 1},
                            {figure.x + figure.width + 1, y},
                            {figure.x - label->width - 1, y}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Rect place = {places[i].x, places[i].y, label->width, label->height};
        bool is_in_view = place.x >= 0 && place.y >= 0 && place.y + place.height <= view_px.y &&
                          (place.x == x || place.x + place.width <= view_px.x);
        if (is_in_view && !covers_an_actor(overlay, place)) {
            *label = place;
            return true;
        }
    }
    label->x = x;
    label->y = places[places[0].y < 0].y;
    return false;
}

// Only the selected event's name may hide others.
static void draw_name(Overlay *overlay, const Actor *actor, bool is_selected) {
    const Font *font = font_builtin(FONT_SMALL);
    const Event *event = game_event(overlay->game, world_id_of(&overlay->game->world, actor));
    if (overlay->name_count == MOST_NAMES || has_name(overlay, event->blueprint)) {
        return;
    }
    const char *name = event_name(event);
    Rect label = {.width = draw_text_width(font, name) + 3, .height = font->height_px + 1};
    if ((find_clear_place(overlay, figure_of(overlay, actor), &label) || is_selected) &&
        take_room_for_name(overlay, event->blueprint, label)) {
        draw_box(overlay->list, label, WASH_LABEL);
        draw_text(overlay->list, font, (Point){label.x + 2, label.y},
                  is_selected ? INK_NOTICE : INK_PLAIN, name);
    }
}

static void draw_boxes(const Overlay *overlay, Box seen, const Actor *chosen) {
    Nearby nearby = nearby_start_by_extent(&overlay->game->world, seen, ROLE_ANY);
    for (const Actor *actor = nearby_next(&nearby); actor; actor = nearby_next(&nearby)) {
        Color edge = actor->solid ? EDGE_SOLID : EDGE_PASSABLE;
        Rect box = rect_in_view(overlay, actor_box(actor));
        // A dark rim shows on any background.
        draw_border(overlay->list, rect_padded(box, -1, -1), WASH_LABEL);
        draw_border(overlay->list, box, actor == chosen ? INK_NOTICE : edge);
        if (actor_has_hurt_box(actor)) {
            draw_border(overlay->list, rect_in_view(overlay, actor_hurt_box(actor)), EDGE_HURT);
        }
    }
}

static void draw_names(Overlay *overlay, Box seen, const Actor *chosen) {
    const World *world = &overlay->game->world;
    if (chosen && chosen->on_map && box_overlaps(actor_box_near(world, chosen, seen), seen)) {
        draw_name(overlay, chosen, true);
    }
    Nearby nearby = nearby_start(world, seen, ROLE_ANY);
    for (const Actor *actor = nearby_next(&nearby); actor; actor = nearby_next(&nearby)) {
        if (world_id_of(world, actor) != world->player) {
            draw_name(overlay, actor, false);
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
        if (!best || actor->width_px * actor->height_px < best->width_px * best->height_px) {
            best = actor;
        }
    }
    return best ? world_id_of(&game->world, best) : NO_ACTOR;
}

Point overlay_cell_at(const Game *game, Point screen_px) {
    int32_t zoom = camera_zoom(&game->world);
    Rect spot = {screen_px.x * ZOOM_ONE / zoom, screen_px.y * ZOOM_ONE / zoom, 1, 1};
    const Map *map = game->world.terrain.map;
    Box cells = map_cells_under(map, box_in_world(screen_camera_px(game), spot));
    return (Point){(int32_t)int_clamp(cells.left, 0, map->size.x - 1),
                   (int32_t)int_clamp(cells.top, 0, map->size.y - 1)};
}
