// The camera works in whole pixels, from its subject's position as that is drawn. So a subject that
// it follows holds still on screen at any speed.
#include "engine/world/camera.h"

#include "engine/containers/memory.h"
#include "engine/world/motion.h"

enum { LOOK_AHEAD_FRAMES = 30 };

const char *const camera_mode_names[] = {"follow", "rooms", "fixed", NULL};

CameraRule camera_rule_default(void) {
    return (CameraRule){.mode = CAMERA_FOLLOW, .clamp = true, .slide_frames = 30};
}

static int32_t zoom_of_rule(const World *world) {
    int32_t zoom = world->terrain.map->camera.zoom;
    return zoom != 0 ? zoom : ZOOM_ONE;
}

int32_t camera_zoom(const World *world) {
    return world->camera.zoom != 0 ? world->camera.zoom : zoom_of_rule(world);
}

static Point view_at_zoom(const World *world, int32_t zoom) {
    return (Point){(world->screen_px.x * ZOOM_ONE + zoom - 1) / zoom,
                   (world->screen_px.y * ZOOM_ONE + zoom - 1) / zoom};
}

Point camera_view_px(const World *world) {
    return view_at_zoom(world, camera_zoom(world));
}

// The actor that the camera follows, or NULL.
static const Actor *subject_of(const World *world) {
    ActorId id = world->camera.subject != NO_ACTOR ? world->camera.subject : world->player;
    const Actor *subject = world_actor(world, id);
    return subject != NULL && subject->on_map ? subject : NULL;
}

static Point centre_px(const Actor *actor) {
    return (Point){(int32_t)to_pixels(actor->position.x),
                   (int32_t)to_pixels(actor->position.y) - actor->height_px + actor->height_px / 2};
}

// On a map that wraps, the copy of a pixel that is nearest to `near_px`. So the camera goes on past
// the map's edge, and backdrops do not jump. Only after millions of pixels does it start again.
static Point nearest_copy_px(const Map *map, Point pixel, Point near_px) {
    Point lap = wrap_lap(map);
    int64_t x = near_px.x + wrap_shortest((int64_t)pixel.x - near_px.x, to_pixels(lap.x));
    int64_t y = near_px.y + wrap_shortest((int64_t)pixel.y - near_px.y, to_pixels(lap.y));
    return int_max(llabs(x), llabs(y)) < POSITION_MAX_PX ? (Point){(int32_t)x, (int32_t)y} : pixel;
}

static Point middle_px(const World *world) {
    Point view = camera_view_px(world);
    Point corner = world->camera.position_px;
    return (Point){corner.x + view.x / 2, corner.y + view.y / 2};
}

static int64_t clamp_to_map(int64_t corner_px, int64_t screen_px, int64_t map_px) {
    return map_px < screen_px ? (map_px - screen_px) / 2
                              : int_clamp(corner_px, 0, map_px - screen_px);
}

static Point corner_for_centre(const World *world, int64_t x_px, int64_t y_px) {
    const Map *map = world->terrain.map;
    Point screen = camera_view_px(world);
    int64_t x = x_px - screen.x / 2;
    int64_t y = y_px - screen.y / 2;
    if (map->camera.clamp && !map->wraps[AXIS_X]) {
        x = clamp_to_map(x, screen.x, (int64_t)map->size.x * map->cell_px.x);
    }
    if (map->camera.clamp && !map->wraps[AXIS_Y]) {
        y = clamp_to_map(y, screen.y, (int64_t)map->size.y * map->cell_px.y);
    }
    return point_within(x, y, CAMERA_MAX_PX);
}

// The corner of the room that holds `centre`. A subject that falls out of the map stays in the last
// room.
static int64_t room_corner(int64_t centre, int64_t screen_px, int64_t map_px) {
    return floor_divide(int_clamp(centre, 0, int_max(map_px - 1, 0)), screen_px) * screen_px;
}

// A room is what the screen shows at the rule's zoom.
static Rect screen_room_of(const World *world, Point centre) {
    const Map *map = world->terrain.map;
    Point size = view_at_zoom(world, zoom_of_rule(world));
    Point corner = point_within(
        room_corner(centre.x, size.x, (int64_t)map->size.x * map->cell_px.x),
        room_corner(centre.y, size.y, (int64_t)map->size.y * map->cell_px.y), CAMERA_MAX_PX);
    return (Rect){corner.x, corner.y, size.x, size.y};
}

// The last of the listed rooms that holds `centre`, or else the whole map. `*number` is as in
// Camera.
static Rect listed_room_of(const Map *map, Point centre, int32_t *number) {
    Point size = point_within(to_pixels(map_box(map).right), to_pixels(map_box(map).bottom),
                              POSITION_MAX_PX);
    Point inside = {(int32_t)int_clamp(centre.x, 0, size.x - 1),
                    (int32_t)int_clamp(centre.y, 0, size.y - 1)};
    for (*number = map->camera.room_count; *number > 0; --*number) {
        if (rect_contains(map->camera.rooms_px[*number - 1], inside)) {
            return map->camera.rooms_px[*number - 1];
        }
    }
    return (Rect){0, 0, size.x, size.y};
}

// Along an axis that wraps, moves a room by `shift_px`, to the lap that the subject is in. One that
// goes all the way round has no ends, unless the view shows all of it.
static void lap_room(int32_t *start_px, int32_t *length_px, int32_t shift_px, int64_t lap_px,
                     int32_t view_px) {
    if (*length_px < lap_px) {
        *start_px += shift_px;
    } else if (lap_px > view_px) {
        *start_px = -CAMERA_MAX_PX;
        *length_px = 2 * CAMERA_MAX_PX;
    }
}

static Rect room_of(const World *world, Point centre, int32_t *number) {
    const Map *map = world->terrain.map;
    Point lap = wrap_lap(map);
    Point own = nearest_copy_px(
        map, centre, point_within(to_pixels(lap.x) / 2, to_pixels(lap.y) / 2, WRAP_MAX_PX));
    Point view = camera_view_px(world);
    *number = 0;
    Rect room =
        map->camera.room_count > 0 ? listed_room_of(map, own, number) : screen_room_of(world, own);
    lap_room(&room.x, &room.width, centre.x - own.x, to_pixels(lap.x), view.x);
    lap_room(&room.y, &room.height, centre.y - own.y, to_pixels(lap.y), view.y);
    return room;
}

// The corner of a view that has `centre` as near its middle as the room allows.
static Point corner_in_room(const World *world, Rect room, Point centre) {
    Point view = camera_view_px(world);
    return point_within(room.x + clamp_to_map(centre.x - room.x - view.x / 2, view.x, room.width),
                        room.y + clamp_to_map(centre.y - room.y - view.y / 2, view.y, room.height),
                        CAMERA_MAX_PX);
}

static Point full_lead(const World *world, const Actor *subject) {
    Point way = direction_step(subject->facing);
    Point ahead = world->terrain.map->camera.look_ahead_px;
    return (Point){way.x * ahead.x, way.y * ahead.y};
}

static void begin_glide(Camera *camera, int64_t frames) {
    camera->glide_frames = (int32_t)int_clamp(frames, 0, CAMERA_MAX_FRAMES);
    camera->glide_frames_left = camera->glide_frames;
    camera->glide_from_px = camera->position_px;
    camera->is_changing_rooms = false;
}

static void take_aim(World *world, bool may_slide) {
    Camera *camera = &world->camera;
    const CameraRule *rule = &world->terrain.map->camera;
    const Actor *subject = subject_of(world);
    if (rule->mode == CAMERA_FIXED && camera->subject == NO_ACTOR) {
        Rect room = screen_room_of(world, (Point){0, 0});
        camera->aim_px = corner_in_room(world, room, subject ? centre_px(subject) : (Point){0, 0});
        return;
    }
    if (subject == NULL) {
        return;
    }
    Point centre = nearest_copy_px(world->terrain.map, centre_px(subject), camera->focus_px);
    camera->focus_px.x = approach(centre.x, camera->focus_px.x, rule->dead_zone_px.x / 2);
    camera->focus_px.y = approach(centre.y, camera->focus_px.y, rule->dead_zone_px.y / 2);
    Point ahead = {camera->focus_px.x + camera->lead_px.x, camera->focus_px.y + camera->lead_px.y};
    if (rule->mode != CAMERA_ROOMS) {
        camera->aim_px = corner_for_centre(world, ahead.x, ahead.y);
        return;
    }
    int32_t old_room = camera->room;
    Rect room = room_of(world, centre, &camera->room);
    Point view = camera_view_px(world);
    Point seen = {camera->aim_px.x + view.x / 2, camera->aim_px.y + view.y / 2};
    if (may_slide && (camera->room != old_room || !rect_contains(room, seen))) {
        begin_glide(camera, rule->slide_frames);
        camera->is_changing_rooms = camera_is_gliding(camera);
    }
    camera->aim_px = corner_in_room(world, room, ahead);
}

static int32_t glided(const Camera *camera, int32_t from, int32_t aim) {
    int64_t left = (int64_t)aim - from;
    return (int32_t)(aim - left * camera->glide_frames_left / camera->glide_frames);
}

static void take_position(Camera *camera) {
    if (camera_is_gliding(camera)) {
        camera->position_px = (Point){glided(camera, camera->glide_from_px.x, camera->aim_px.x),
                                      glided(camera, camera->glide_from_px.y, camera->aim_px.y)};
    } else {
        camera->position_px = camera->aim_px;
        camera->is_changing_rooms = false;
    }
}

void camera_follow(World *world) {
    if (!world->camera.is_held) {
        take_aim(world, true);
    }
    take_position(&world->camera);
}

static int32_t lead_further(int32_t lead, int32_t goal, int32_t look_ahead) {
    return approach(lead, goal, (look_ahead + LOOK_AHEAD_FRAMES - 1) / LOOK_AHEAD_FRAMES);
}

void camera_advance(World *world) {
    Camera *camera = &world->camera;
    camera->glide_frames_left = approach(camera->glide_frames_left, 0, 1);
    camera->shake_frames_left = approach(camera->shake_frames_left, 0, 1);
    const Actor *subject = subject_of(world);
    if (subject != NULL) {
        Point goal = full_lead(world, subject);
        Point ahead = world->terrain.map->camera.look_ahead_px;
        camera->lead_px = (Point){lead_further(camera->lead_px.x, goal.x, ahead.x),
                                  lead_further(camera->lead_px.y, goal.y, ahead.y)};
    }
    camera_follow(world);
}

// Aims straight at the subject, and glides there.
static void aim_afresh(World *world, int64_t frames) {
    Camera *camera = &world->camera;
    const Actor *subject = subject_of(world);
    if (subject != NULL) {
        Point centre = centre_px(subject);
        camera->focus_px =
            frames > 0 ? nearest_copy_px(world->terrain.map, centre, middle_px(world)) : centre;
        camera->lead_px = full_lead(world, subject);
    }
    begin_glide(camera, frames);
    take_aim(world, false);
    take_position(camera);
}

void camera_snap(World *world) {
    if (!world->camera.is_held) {
        aim_afresh(world, 0);
    }
}

void camera_pan(World *world, int64_t x_px, int64_t y_px, int64_t frames) {
    Camera *camera = &world->camera;
    begin_glide(camera, frames);
    camera->is_held = true;
    camera->aim_px = point_within(x_px, y_px, POSITION_MAX_PX);
    take_position(camera);
}

void camera_pan_to_centre(World *world, int64_t x_px, int64_t y_px, int64_t frames) {
    Point centre = nearest_copy_px(world->terrain.map, point_within(x_px, y_px, POSITION_MAX_PX),
                                   middle_px(world));
    Point corner = corner_for_centre(world, centre.x, centre.y);
    camera_pan(world, corner.x, corner.y, frames);
}

static Point shifted(Point point, Point by) {
    return point_within((int64_t)point.x + by.x, (int64_t)point.y + by.y, POSITION_MAX_PX);
}

void camera_set_zoom(World *world, int64_t zoom) {
    Camera *camera = &world->camera;
    Point old = camera_view_px(world);
    camera->zoom = (int32_t)int_clamp(zoom, ZOOM_MIN, ZOOM_MAX);
    Point view = camera_view_px(world);
    Point by = {old.x / 2 - view.x / 2, old.y / 2 - view.y / 2};
    camera->aim_px = shifted(camera->aim_px, by);
    camera->glide_from_px = shifted(camera->glide_from_px, by);
    camera_follow(world);
}

Point camera_place_px(const World *world, Point map_px) {
    Point copy = nearest_copy_px(world->terrain.map, map_px, middle_px(world));
    return (Point){copy.x - world->camera.position_px.x, copy.y - world->camera.position_px.y};
}

void camera_watch(World *world, ActorId subject, int64_t frames) {
    world->camera.subject = subject;
    world->camera.is_held = false;
    aim_afresh(world, frames);
}

void camera_release(World *world, int64_t frames) {
    camera_watch(world, NO_ACTOR, frames);
}

bool camera_is_gliding(const Camera *camera) {
    return camera->glide_frames_left > 0;
}

void camera_shake(Camera *camera, int64_t strength_px, int64_t frames) {
    camera->shake_px = (int32_t)int_clamp(strength_px, 0, CAMERA_MAX_SHAKE_PX);
    camera->shake_frames = (int32_t)int_clamp(frames, 0, CAMERA_MAX_FRAMES);
    camera->shake_frames_left = camera->shake_frames;
}

Point camera_shake_offset(const Camera *camera) {
    static const Point jolts[] = {{2, -1}, {-2, 1}, {1, 2}, {-1, -2}, {2, 1}, {-2, -1}, {0, 2}};
    int64_t left = camera->shake_frames_left;
    if (left == 0) {
        return (Point){0, 0};
    }
    int64_t strength = (camera->shake_px * left + camera->shake_frames - 1) / camera->shake_frames;
    Point jolt = jolts[(size_t)(camera->shake_frames - left) / 2 % COUNT_OF(jolts)];
    return (Point){(int32_t)(jolt.x * strength / 2), (int32_t)(jolt.y * strength / 2)};
}
