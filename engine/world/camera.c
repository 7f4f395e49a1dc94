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

static int64_t clamp_to_map(int64_t corner_px, int64_t screen_px, int64_t map_px) {
    return map_px < screen_px ? (map_px - screen_px) / 2
                              : int_clamp(corner_px, 0, map_px - screen_px);
}

static Point corner_for_centre(const World *world, int64_t x_px, int64_t y_px) {
    const Map *map = world->terrain.map;
    Point screen = world->screen_px;
    int64_t x = x_px - screen.x / 2;
    int64_t y = y_px - screen.y / 2;
    if (map->camera.clamp) {
        x = clamp_to_map(x, screen.x, (int64_t)map->size.x * map->cell_px.x);
        y = clamp_to_map(y, screen.y, (int64_t)map->size.y * map->cell_px.y);
    }
    return point_within(x, y, CAMERA_MAX_PX);
}

// The corner of the room that holds `centre`. A subject that falls out of the map stays in the last
// room.
static int64_t room_corner(int64_t centre, int64_t screen_px, int64_t map_px) {
    return floor_divide(int_clamp(centre, 0, int_max(map_px - 1, 0)), screen_px) * screen_px;
}

static Point room_of(const World *world, Point centre) {
    const Map *map = world->terrain.map;
    return point_within(
        room_corner(centre.x, world->screen_px.x, (int64_t)map->size.x * map->cell_px.x),
        room_corner(centre.y, world->screen_px.y, (int64_t)map->size.y * map->cell_px.y),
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
        camera->aim_px = (Point){0, 0};
        return;
    }
    if (subject == NULL) {
        return;
    }
    Point centre = centre_px(subject);
    if (rule->mode == CAMERA_ROOMS) {
        Point room = room_of(world, centre);
        if (may_slide && !point_equals(room, camera->aim_px)) {
            begin_glide(camera, rule->slide_frames);
            camera->is_changing_rooms = camera_is_gliding(camera);
        }
        camera->aim_px = room;
        return;
    }
    camera->focus_px.x = approach(centre.x, camera->focus_px.x, rule->dead_zone_px.x / 2);
    camera->focus_px.y = approach(centre.y, camera->focus_px.y, rule->dead_zone_px.y / 2);
    camera->aim_px = corner_for_centre(world, (int64_t)camera->focus_px.x + camera->lead_px.x,
                                       (int64_t)camera->focus_px.y + camera->lead_px.y);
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
        camera->focus_px = centre_px(subject);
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
    Point centre = point_within(x_px, y_px, POSITION_MAX_PX);
    Point corner = corner_for_centre(world, centre.x, centre.y);
    camera_pan(world, corner.x, corner.y, frames);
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
