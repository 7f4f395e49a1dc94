#include "engine/world/contact_table.h"
#include "engine/world/transfer_parts.h"
#include "engine/world/walk.h"

#include <string.h>

enum { STEP_MAX = 2 * CELL_MAX_PX * SUBPIXELS, FRAMES_MAX = 1 << 30 };

static const char *const level_names[] = {"ground", "ramp", "deck", NULL};

static const char *const step_kind_names[] = {
    "walk",  "forward", "back", "random", "toward", "away", "face_target",
    "reach", "go_to",   "face", "wait",   "jump",   NULL,
};

static const Field actor_fields[] = {
    {FIELD("x", Actor, position.x), FIELD_INT, -POSITION_MAX, POSITION_MAX},
    {FIELD("y", Actor, position.y), FIELD_INT, -POSITION_MAX, POSITION_MAX},
    {FIELD("vx", Actor, velocity.x), FIELD_INT, -SPEED_MAX, SPEED_MAX},
    {FIELD("vy", Actor, velocity.y), FIELD_INT, -SPEED_MAX, SPEED_MAX},
    COUNT_FIELD("hurt_width", Actor, hurt.width_px, HURT_BOX_MAX_PX),
    COUNT_FIELD("hurt_height", Actor, hurt.height_px, HURT_BOX_MAX_PX),
    {FIELD("hurt_x", Actor, hurt.x_px), FIELD_INT, -HURT_BOX_MAX_PX, HURT_BOX_MAX_PX},
    {FIELD("hurt_y", Actor, hurt.y_px), FIELD_INT, -HURT_BOX_MAX_PX, HURT_BOX_MAX_PX},
    {FIELD("facing", Actor, facing), FIELD_WORD, .words = direction_names},
    {FIELD("diagonal", Actor, diagonal), FIELD_INT, 0, FACING_COUNT - 1},
    {FIELD("pose", Actor, pose), FIELD_WORD, .words = pose_names},
    {FIELD("pose_clock", Actor, pose_clock), FIELD_UNSIGNED},
    {FIELD("level", Actor, level), FIELD_WORD, .words = level_names},
    {FIELD("lift", Actor, lift_px), FIELD_INT, INT16_MIN, INT16_MAX},
    BOOL_FIELD("on_map", Actor, on_map),
    BOOL_FIELD("solid", Actor, solid),
    BOOL_FIELD("ghost", Actor, ghost),
    BOOL_FIELD("moving", Actor, moving),
    BOOL_FIELD("on_ground", Actor, on_ground),
};

// The saved values that an Actor stores in another form.
typedef struct {
    int32_t width_px;
    int32_t height_px;
    bool idles_awake; // It has a turn to come, though it is at rest.
} Extras;

static const Field extra_fields[] = {
    {FIELD("width", Extras, width_px), FIELD_INT, 1, BOX_MAX_PX},
    {FIELD("height", Extras, height_px), FIELD_INT, 1, BOX_MAX_PX},
    BOOL_FIELD("idles_awake", Extras, idles_awake),
};

#define WORD(name, names, ...) {FIELD(#name, Movement, name), FIELD_WORD, .words = (names)},
#define SPEED(name, ...) COUNT_FIELD(#name, Movement, name, SPEED_MAX),
#define COUNT(name, first, high, doc) COUNT_FIELD(#name, Movement, name, high),
#define FLAG(name, ...) COUNT_FIELD(#name, Movement, name, 1),
static const Field saved_movement_fields[] = {
#include "engine/world/movement_fields.def"
};

static const Field progress_fields[] = {
    COUNT_FIELD("step", Progress, step, ROUTE_MAX_STEPS),
    COUNT_FIELD("times_done", Progress, times_done, ROUTE_MAX_COUNT),
    COUNT_FIELD("wait_frames_left", Progress, wait_frames_left, ROUTE_MAX_COUNT),
    COUNT_FIELD("blocked_frames", Progress, blocked_frames, FRAMES_MAX),
    BOOL_FIELD("waits_to_land", Progress, waits_to_land),
    BOOL_FIELD("is_seeking", Progress, is_seeking),
    COUNT_FIELD("path_count", Progress, path.count, PATH_MAX_STEPS),
    {FIELD("path", Progress, path.steps), FIELD_UNSIGNED},
};

static const Field motion_fields[] = {
    POINT_FIELDS("step", Motion, step.whole, STEP_MAX),
    POINT_FIELDS("step_left", Motion, step.left, 2 * STEP_MAX),
    COUNT_FIELD("pushed_speed", Motion, step.pushed_speed, SPEED_MAX),
    BOOL_FIELD("has_turned_back", Motion, step.has_turned_back),
    POINT_FIELDS("leg", Motion, leg, POSITION_MAX),
    POINT_FIELDS("hop", Motion, hop.whole, POSITION_MAX),
    COUNT_FIELD("hop_frames", Motion, hop.frames, HOP_MAX_FRAMES),
    COUNT_FIELD("hop_frames_left", Motion, hop.frames_left, HOP_MAX_FRAMES),
    COUNT_FIELD("coyote_frames_left", Motion, jump.coyote_frames_left, MOVEMENT_MAX_COUNT),
    COUNT_FIELD("buffer_frames_left", Motion, jump.buffer_frames_left, MOVEMENT_MAX_COUNT),
    COUNT_FIELD("rise_frames_left", Motion, jump.rise_frames_left, MOVEMENT_MAX_COUNT),
    {FIELD("air_jumps_used", Motion, jump.used.counts[AIR_JUMP]), FIELD_INT, -MOVEMENT_MAX_COUNT,
     MOVEMENT_MAX_COUNT},
    {FIELD("air_dashes_used", Motion, jump.used.counts[AIR_DASH]), FIELD_INT, -MOVEMENT_MAX_COUNT,
     MOVEMENT_MAX_COUNT},
    {FIELD("wall_way", Motion, jump.wall.way), FIELD_INT, -1, 1},
    COUNT_FIELD("wall_grace_frames_left", Motion, jump.wall.grace_frames_left,
                MOVEMENT_MAX_COUNT + 1),
    COUNT_FIELD("wall_kick_frames_left", Motion, jump.wall.kick_frames_left, MOVEMENT_MAX_COUNT),
    BOOL_FIELD("wall_is_near", Motion, jump.wall.is_near),
    BOOL_FIELD("wall_is_sliding", Motion, jump.wall.is_sliding),
    COUNT_FIELD("dash_frames_left", Motion, dash.frames_left, MOVEMENT_MAX_COUNT),
    COUNT_FIELD("dash_rest_frames_left", Motion, dash.rest_frames_left, MOVEMENT_MAX_COUNT),
    COUNT_FIELD("dash_buffer_frames_left", Motion, dash.buffer_frames_left, MOVEMENT_MAX_COUNT),
    BOOL_FIELD("jump_is_held", Motion, jump.is_held),
    BOOL_FIELD("jump_is_forced", Motion, jump.is_forced),
    BOOL_FIELD("jump_is_wanted", Motion, jump.is_wanted),
    BOOL_FIELD("is_climbing", Motion, jump.is_climbing),
    COUNT_FIELD("knock_frames_left", Motion, knock_frames_left, MOVEMENT_MAX_COUNT),
    COUNT_FIELD("brace_frames", Motion, timer_frames_left[TIMER_BRACE], MOVEMENT_MAX_COUNT),
    COUNT_FIELD("blink_frames", Motion, timer_frames_left[TIMER_BLINK], MOVEMENT_MAX_COUNT),
    BOOL_FIELD("is_off_grid", Motion, is_off_grid),
    BOOL_FIELD("is_crushed", Motion, is_crushed),
    BOOL_FIELD("just_jumped", Motion, just_jumped),
    BOOL_FIELD("just_landed", Motion, just_landed),
    BOOL_FIELD("just_dashed", Motion, just_dashed),
    BOOL_FIELD("was_blocked", Motion, was_blocked),
    COUNT_FIELD("rest_frames_left", Motion, rest_frames_left, 2 * MOVEMENT_MAX_COUNT),
    BOOL_FIELD("has_home", Motion, has_home),
    POINT_FIELDS("home", Motion, home, POSITION_MAX),
};

static const Field route_fields[] = {
    {FIELD("blocked", Route, blocked), FIELD_WORD, .words = blocked_policy_names},
    COUNT_FIELD("patience", Route, patience_frames, INT32_MAX),
    BOOL_FIELD("repeats", Route, repeats),
    BOOL_FIELD("is_cutscene", Route, is_cutscene),
};

static const Field step_fields[] = {
    {FIELD("kind", RouteStep, kind), FIELD_WORD, .words = step_kind_names},
    {FIELD("count", RouteStep, count), FIELD_INT, 1, ROUTE_MAX_COUNT},
    POINT_FIELDS("cells", RouteStep, cells, ROUTE_MAX_COUNT),
};

static const Field trail_fields[] = {
    COUNT_FIELD("gap", Trail, gap_px, BOX_MAX_PX),
    BOOL_FIELD("is_rising", Trail, is_rising),
};

static const Field footstep_fields[] = {
    {FIELD("x", Footstep, position.x), FIELD_INT, -POSITION_MAX, POSITION_MAX},
    {FIELD("y", Footstep, position.y), FIELD_INT, -POSITION_MAX, POSITION_MAX},
    COUNT_FIELD("hop_frames", Footstep, hop_frames, HOP_MAX_FRAMES),
    BOOL_FIELD("is_rising", Footstep, is_rising),
};

static bool fields_differ(const Field *fields, size_t count, const void *a, const void *b) {
    for (size_t i = 0; i < count && a != b; i++) {
        size_t at = fields[i].offset;
        if (memcmp((const char *)a + at, (const char *)b + at, fields[i].bytes) != 0) {
            return true;
        }
    }
    return false;
}

// Goes into a group, which is written only if it `has_content`.
static bool enter_if(Archive *archive, const char *name, bool has_content) {
    return (has_content || archive_is_reading(archive)) && archive_enter(archive, name);
}

void transfer_actor_id(Archive *archive, const World *world, const char *name, ActorId *id) {
    const ActorId gone = -1;
    ActorId living = world_actor(world, *id) != NULL ? *id : NO_ACTOR;
    if (archive_is_reading(archive)) {
        if (archive_link(archive, name, LINK_ACTOR, &living)) {
            *id = living != NO_ACTOR ? living : gone;
        }
    } else if (*id != NO_ACTOR) {
        archive_link(archive, name, LINK_ACTOR, &living);
    }
}

static void transfer_movement(Archive *archive, Actor *actor, const Movement *declared) {
    bool differs = fields_differ(saved_movement_fields, COUNT_OF(saved_movement_fields),
                                 actor->movement, declared);
    if (enter_if(archive, "movement", differs)) {
        Movement movement = *actor->movement;
        TRANSFER(archive, saved_movement_fields, &movement, declared);
        if (archive_is_reading(archive)) {
            actor_own_movement(actor, &movement);
        }
        archive_leave(archive);
    }
}

static bool has_begun(const Progress *progress) {
    return fields_differ(progress_fields, COUNT_OF(progress_fields), progress, &(Progress){0});
}

static void transfer_progress(Archive *archive, const char *name, Progress *progress) {
    if (enter_if(archive, name, has_begun(progress))) {
        TRANSFER(archive, progress_fields, progress, &(Progress){0});
        archive_leave(archive);
    }
}

static void transfer_route(Archive *archive, const World *world, Route *route) {
    static const RouteStep plain_step = {.count = 1};
    TRANSFER(archive, route_fields, route, NULL);
    transfer_actor_id(archive, world, "target", &route->target);
    if (!archive_enter_list(archive, "steps", &route->steps.count, ROUTE_MAX_STEPS)) {
        return;
    }
    if (archive_is_reading(archive)) {
        route->steps.items = memory_new((size_t)route->steps.count + 1, sizeof(RouteStep));
    }
    for (int32_t i = 0; i < route->steps.count; i++) {
        if (archive_enter(archive, NULL)) {
            TRANSFER(archive, step_fields, (RouteStep *)&route->steps.items[i], &plain_step);
            archive_leave(archive);
        }
    }
    archive_leave(archive);
}

static void transfer_trail(Archive *archive, const World *world, Trail *trail) {
    TRANSFER(archive, trail_fields, trail, NULL);
    transfer_actor_id(archive, world, "leader", &trail->leader);
    if (!archive_enter_list(archive, "points", &trail->count, TRAIL_MAX_POINTS)) {
        return;
    }
    for (int32_t i = 0; i < trail->count; i++) {
        if (archive_enter(archive, NULL)) {
            TRANSFER(archive, footstep_fields, &trail->points[i], &(Footstep){0});
            archive_leave(archive);
        }
    }
    archive_leave(archive);
}

static void transfer_motion(Archive *archive, const World *world, Actor *actor) {
    static const Motion none = {0};
    bool has_any = actor->motion != NULL &&
                   (route_is_running(actor) || actor_is_following(actor) ||
                    has_begun(&actor->motion->patrol_progress) ||
                    fields_differ(motion_fields, COUNT_OF(motion_fields), actor->motion, &none));
    if (!enter_if(archive, "motion", has_any)) {
        return;
    }
    Motion *motion = motion_of(actor);
    TRANSFER(archive, motion_fields, motion, &none);
    if (motion->hop.frames_left > motion->hop.frames) {
        archive_mark_damaged(archive, "a hop has more frames left than it has in all");
        motion->hop = (Hop){0};
    }
    if (enter_if(archive, "route", route_is_running(actor))) {
        transfer_route(archive, world, &motion->route);
        transfer_progress(archive, "progress", &motion->route_progress);
        archive_leave(archive);
    }
    transfer_progress(archive, "patrol", &motion->patrol_progress);
    if (enter_if(archive, "trail", actor_is_following(actor))) {
        if (motion->trail == NULL) {
            motion->trail = memory_new(1, sizeof(Trail));
        }
        transfer_trail(archive, world, motion->trail);
        archive_leave(archive);
    }
    archive_leave(archive);
}

// Puts an actor that has been read back on the map, without pushing or waking any other.
static void reinstate(World *world, Actor *actor, const Extras *extras) {
    actor->width_px = (uint16_t)extras->width_px;
    actor->height_px = (uint16_t)extras->height_px;
    if (!actor->on_map) {
        motion_free(actor);
        return;
    }
    world->platformer_count += actor_is_platformer(actor);
    index_update(world, actor);
    contacts_note_placed(world, actor);
    if (extras->idles_awake) {
        actor_keep_awake(world, actor);
    }
    actor_wake(world, actor);
}

void actor_transfer(Archive *archive, World *world, Actor *actor, const Actor *declared) {
    bool is_reading = archive_is_reading(archive);
    if (is_reading) {
        world_take_off_map(world, actor);
        actor_set_movement(world, actor, declared->movement);
        actor->traits = declared->traits;
        actor->look = declared->look;
    }
    Extras extras = {actor->width_px, actor->height_px,
                     actor->is_awake && actor_is_at_rest(world, actor)};
    TRANSFER(archive, actor_fields, actor, declared);
    TRANSFER(archive, extra_fields, &extras, (&(Extras){declared->width_px, declared->height_px}));
    if (enter_if(archive, "look",
                 fields_differ(look_fields, LOOK_FIELD_COUNT, &actor->look, &declared->look))) {
        TRANSFER(archive, look_fields, &actor->look, &declared->look);
        archive_leave(archive);
    }
    transfer_movement(archive, actor, declared->movement);
    transfer_motion(archive, world, actor);
    if (is_reading) {
        reinstate(world, actor, &extras);
    }
}

static uint64_t hash_fields(uint64_t hash, const Field *fields, size_t count, const void *from) {
    for (size_t i = 0; i < count; i++) {
        hash = hash_bytes(hash, (const char *)from + fields[i].offset, fields[i].bytes);
    }
    return hash;
}

uint64_t actor_hash(uint64_t hash, const Actor *actor) {
    static const Motion none = {0};
    const Motion *motion = actor->motion ? actor->motion : &none;
    Actor timeless = *actor;
    timeless.position = (Point){0};
    timeless.pose_clock = 0;
    timeless.pose = 0;
    timeless.look.animation_start = 0;
    timeless.look.effect_start = 0;
    timeless.look.effect_frames = 0;
    hash = hash_fields(hash, look_fields, LOOK_FIELD_COUNT, &timeless.look);
    hash = hash_fields(hash, actor_fields, COUNT_OF(actor_fields), &timeless);
    hash = hash_bytes(hash, (int32_t[]){actor->width_px, actor->height_px}, 2 * sizeof(int32_t));
    if (actor->owns_movement) {
        hash = hash_fields(hash, saved_movement_fields, COUNT_OF(saved_movement_fields),
                           actor->movement);
    }
    if (fields_differ(motion_fields, COUNT_OF(motion_fields), motion, &none) ||
        has_begun(&motion->route_progress) || has_begun(&motion->patrol_progress)) {
        hash = hash_fields(hash, motion_fields, COUNT_OF(motion_fields), motion);
        hash =
            hash_fields(hash, progress_fields, COUNT_OF(progress_fields), &motion->route_progress);
        hash =
            hash_fields(hash, progress_fields, COUNT_OF(progress_fields), &motion->patrol_progress);
    }
    return hash;
}
