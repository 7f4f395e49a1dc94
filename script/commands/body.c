// An actor's place, size, speed and state, as properties.
#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/values.h"

// These are read more than anything else, so each has a handler of its own with no branch in it.
static Point feet_in_view_px(const Game *game, const Actor *actor) {
    return camera_place_px(&game->world, (Point){(int32_t)to_pixels(actor->position.x),
                                                 (int32_t)to_pixels(actor->position.y)});
}

#define GETTER(handler, member, expression)                         \
    static HANDLER(handler) {                                       \
        const Actor *actor = event_use(game, arguments[0].integer); \
        if (actor) {                                                \
            result->member = (expression);                          \
        }                                                           \
        return actor;                                               \
    }

static int64_t zoomed_px(const Game *game, int64_t map_px) {
    return floor_divide(map_px * camera_zoom(&game->world), ZOOM_ONE);
}

GETTER(get_x, integer, to_pixels(actor->position.x))
GETTER(get_y, integer, to_pixels(actor->position.y))
GETTER(get_vx, real, speed_to_real(actor->velocity.x))
GETTER(get_vy, real, speed_to_real(actor->velocity.y))
GETTER(get_width, integer, actor->width_px)
GETTER(get_height, integer, actor->height_px)
GETTER(get_left, integer, to_pixels(actor_box(actor).left))
GETTER(get_top, integer, to_pixels(actor_box(actor).top))
GETTER(get_right, integer, to_pixels(actor_box(actor).right))
GETTER(get_tile_x, integer, map_feet_cell(game->world.terrain.map, actor->position).x)
GETTER(get_tile_y, integer, map_feet_cell(game->world.terrain.map, actor->position).y)
GETTER(get_screen_x, integer, zoomed_px(game, feet_in_view_px(game, actor).x))
GETTER(get_screen_y, integer, zoomed_px(game, feet_in_view_px(game, actor).y))
GETTER(get_solid, integer, actor->solid)
GETTER(get_ghost, integer, actor->ghost)
GETTER(get_moving, integer, actor->moving)
GETTER(get_on_ground, integer, actor->on_ground)
GETTER(get_just_jumped, integer, actor_just_jumped(actor))
GETTER(get_just_landed, integer, actor_just_landed(actor))
GETTER(get_on_route, integer, route_is_running(actor))
GETTER(get_route_blocked, integer, route_was_blocked(actor))
GETTER(get_knocked_back, integer, actor_is_knocked_back(actor))
GETTER(get_timer, integer, actor_timer(actor, (ActorTimer)arguments[1].integer))
GETTER(get_crushed, integer, actor_is_crushed(actor))
GETTER(get_dashing, integer, actor_is_dashing(actor))
GETTER(get_just_dashed, integer, actor_just_dashed(actor))
GETTER(get_air_moves, integer, actor_air_moves_left(actor, (AirMove)arguments[1].integer))
GETTER(get_hurt_width, integer, to_pixels(box_length(actor_hurt_box(actor), AXIS_X)))
GETTER(get_hurt_height, integer, to_pixels(box_length(actor_hurt_box(actor), AXIS_Y)))
GETTER(get_hurt_x, integer, actor->hurt.x_px)
GETTER(get_hurt_y, integer, actor->hurt.y_px)

static const Domain wall_side_domain = {TR_LATER("side"), .words = direction_names,
                                        .has_none = true};

static HANDLER(get_wall_side) {
    const Actor *actor = event_use(game, arguments[0].integer);
    int32_t way = actor ? actor_wall_way(actor) : 0;
    return actor &&
           give_text(game, way != 0 ? direction_names[direction_along(AXIS_X, way)] : "", result);
}

static HANDLER(get_name) {
    ActorId id = arguments[0].integer;
    return event_use(game, id) && give_text(game, event_name(game_event(game, id)), result);
}

static HANDLER(get_facing) {
    const Actor *actor = event_use(game, arguments[0].integer);
    return actor && give_text(game, direction_names[actor->facing], result);
}

// Places and speeds are set in every frame, so these check their own range and save a call.
static HANDLER(set_x) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (!actor || !require_position(game, "x", arguments[1].integer)) {
        return false;
    }
    actor_set_position(&game->world, actor, to_subpixels(arguments[1].integer), actor->position.y);
    return true;
}

static HANDLER(set_y) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (!actor || !require_position(game, "y", arguments[1].integer)) {
        return false;
    }
    actor_set_position(&game->world, actor, actor->position.x, to_subpixels(arguments[1].integer));
    return true;
}

static HANDLER(set_vx) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (!actor || !require_real(game, "vx", arguments[1].real, -SPEED_MAX_PX, SPEED_MAX_PX)) {
        return false;
    }
    actor_set_velocity_along(&game->world, actor, AXIS_X, speed_from_real(arguments[1].real));
    return true;
}

static HANDLER(set_vy) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (!actor || !require_real(game, "vy", arguments[1].real, -SPEED_MAX_PX, SPEED_MAX_PX)) {
        return false;
    }
    actor_set_velocity_along(&game->world, actor, AXIS_Y, speed_from_real(arguments[1].real));
    return true;
}

static HANDLER(set_width) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (actor) {
        actor_set_size(&game->world, actor, arguments[1].integer, actor->height_px);
    }
    return actor;
}

static HANDLER(set_height) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (actor) {
        actor_set_size(&game->world, actor, actor->width_px, arguments[1].integer);
    }
    return actor;
}

static HANDLER(set_facing) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (actor) {
        actor->facing = (uint8_t)arguments[1].integer;
    }
    return actor;
}

static HANDLER(set_solid) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (actor) {
        actor_set_solid(&game->world, actor, arguments[1].integer);
    }
    return actor;
}

static HANDLER(set_ghost) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (actor) {
        actor_set_ghost(&game->world, actor, arguments[1].integer);
    }
    return actor;
}

static HANDLER(set_timer) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (actor) {
        actor_set_timer(&game->world, actor, (ActorTimer)arguments[2].integer,
                        (int32_t)arguments[1].integer);
    }
    return actor;
}

static HANDLER(set_air_moves) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (actor) {
        actor_set_air_moves_left(actor, (AirMove)arguments[2].integer,
                                 (int32_t)arguments[1].integer);
    }
    return actor;
}

#define HURT_SETTER(handler, member)                          \
    static HANDLER(handler) {                                 \
        Actor *actor = event_use(game, arguments[0].integer); \
        if (actor) {                                          \
            HurtBox hurt = actor->hurt;                       \
            hurt.member = (int16_t)arguments[1].integer;      \
            actor_set_hurt_box(&game->world, actor, hurt);    \
        }                                                     \
        return actor;                                         \
    }

HURT_SETTER(set_hurt_width, width_px)
HURT_SETTER(set_hurt_height, height_px)
HURT_SETTER(set_hurt_x, x_px)
HURT_SETTER(set_hurt_y, y_px)

#define PROPERTY(name, form, getter, setter, doc) \
    { name, BUILTIN_PROPERTY, doc, .result = (form), .run = (getter), .set = (setter) }

#define MOTION(name, form, part, most, doc)                                                  \
    {                                                                                        \
        name, BUILTIN_PROPERTY, doc, .result = (form), .run = get_##part, .set = set_##part, \
                                     .flags = CHECKS_RANGE, EITHER_WAY(most)                 \
    }

#define TIMER(name, timer, doc)                                                            \
    {                                                                                      \
        name, BUILTIN_PROPERTY, doc, .result = IS_INT, .run = get_timer, .set = set_timer, \
                                     .flags = WANTS_VARIANT, .variant = (timer),           \
                                     FROM_TO(0, MOVEMENT_MAX_COUNT)                        \
    }

static const Builtin rows[] = {
    PROPERTY("name", IS_TEXT, get_name, NULL, "The event's name; a spawned one's template's."),
    MOTION("x", IS_INT, x, POSITION_MAX_PX,
           "The middle of its feet, in map pixels. Setting it ignores walls."),
    MOTION("y", IS_INT, y, POSITION_MAX_PX, "Likewise, growing downward."),
    MOTION("vx", IS_REAL, vx, SPEED_MAX_PX, "Pixels a frame to the right."),
    MOTION("vy", IS_REAL, vy, SPEED_MAX_PX, "Pixels a frame downward."),
    {"width", BUILTIN_PROPERTY, "Of its box, in pixels.", .result = IS_INT, .run = get_width,
     .set = set_width, FROM_TO(1, BOX_MAX_PX)},
    {"height", BUILTIN_PROPERTY, "Of its box, in pixels.", .result = IS_INT, .run = get_height,
     .set = set_height, FROM_TO(1, BOX_MAX_PX)},
    {"hurt_width", BUILTIN_PROPERTY,
     "Of its hurt box, in pixels. Setting 0 makes it follow the box again.", .result = IS_INT,
     .run = get_hurt_width, .set = set_hurt_width, FROM_TO(0, HURT_BOX_MAX_PX)},
    {"hurt_height", BUILTIN_PROPERTY,
     "Of its hurt box, in pixels. Setting 0 makes it follow the box again.", .result = IS_INT,
     .run = get_hurt_height, .set = set_hurt_height, FROM_TO(0, HURT_BOX_MAX_PX)},
    {"hurt_x", BUILTIN_PROPERTY, "How many pixels to the right of its feet its hurt box is.",
     .result = IS_INT, .run = get_hurt_x, .set = set_hurt_x,
     FROM_TO(-HURT_BOX_MAX_PX, HURT_BOX_MAX_PX)},
    {"hurt_y", BUILTIN_PROPERTY, "How many pixels below its feet its hurt box ends.",
     .result = IS_INT, .run = get_hurt_y, .set = set_hurt_y,
     FROM_TO(-HURT_BOX_MAX_PX, HURT_BOX_MAX_PX)},
    PROPERTY("left", IS_INT, get_left, NULL, "The first column of pixels in its box."),
    PROPERTY("top", IS_INT, get_top, NULL, "The first row of pixels in its box."),
    PROPERTY("right", IS_INT, get_right, NULL, "`left + width`."),
    PROPERTY("bottom", IS_INT, get_y, NULL, "`top + height`, which is `y`."),
    PROPERTY("tile_x", IS_INT, get_tile_x, NULL, "The column of the cell that holds its feet."),
    PROPERTY("tile_y", IS_INT, get_tile_y, NULL, "The row of the cell that holds its feet."),
    PROPERTY("screen_x", IS_INT, get_screen_x, NULL, "`(x - camera.x) * camera.zoom`."),
    PROPERTY("screen_y", IS_INT, get_screen_y, NULL, "`(y - camera.y) * camera.zoom`."),
    {"facing", BUILTIN_PROPERTY, "\"down\", \"left\", \"right\" or \"up\".", .result = IS_NAME,
     .result_domain = &direction_domain, .run = get_facing, .set = set_facing},
    PROPERTY("solid", IS_BOOL, get_solid, set_solid, "Whether it stops others."),
    PROPERTY("ghost", IS_BOOL, get_ghost, set_ghost, "Whether it passes through everything."),
    TIMER("brace_frames", TIMER_BRACE,
          "For this many more frames it keeps its facing and, if it is `free`, does not walk."),
    TIMER("blink_frames", TIMER_BLINK, "For this many more frames it is drawn on and off."),
    PROPERTY("moving", IS_BOOL, get_moving, NULL,
             "Whether it is part way through a grid step, or moved in this frame."),
    PROPERTY("on_ground", IS_BOOL, get_on_ground, NULL, "Whether a platformer stands on a floor."),
    PROPERTY("just_jumped", IS_BOOL, get_just_jumped, NULL, "Whether it took off in this frame."),
    PROPERTY("just_landed", IS_BOOL, get_just_landed, NULL,
             "Whether it came down on its feet in this frame."),
    {"air_jumps_left", BUILTIN_PROPERTY, "How often it can still jump before it lands.",
     .result = IS_INT, .run = get_air_moves, .set = set_air_moves, .flags = WANTS_VARIANT,
     .variant = AIR_JUMP, FROM_TO(0, MOVEMENT_MAX_COUNT)},
    {"air_dashes_left", BUILTIN_PROPERTY, "How often it can still dash before it lands.",
     .result = IS_INT, .run = get_air_moves, .set = set_air_moves, .flags = WANTS_VARIANT,
     .variant = AIR_DASH, FROM_TO(0, MOVEMENT_MAX_COUNT)},
    PROPERTY("dashing", IS_BOOL, get_dashing, NULL, "Whether a dash is under way."),
    PROPERTY("just_dashed", IS_BOOL, get_just_dashed, NULL,
             "Whether it began a dash in this frame."),
    {"wall_side", BUILTIN_PROPERTY,
     "\"left\" or \"right\" in the air beside a wall that it can slide on or jump off; or else "
     "\"\".",
     .result = IS_NAME, .result_domain = &wall_side_domain, .run = get_wall_side},
    PROPERTY("on_route", IS_BOOL, get_on_route, NULL, "Whether a `move` or `walk` is under way."),
    PROPERTY("route_blocked", IS_BOOL, get_route_blocked, NULL,
             "Whether its last route was given up, or had a step skipped, for being blocked."),
    PROPERTY("knocked_back", IS_BOOL, get_knocked_back, NULL,
             "Whether a `knock_back` is under way."),
    PROPERTY("crushed", IS_BOOL, get_crushed, NULL,
             "Whether, in this frame, something pushed it against a wall."),
};

const Family body_family = FAMILY("An actor's place and state", rows);
