// An actor: the player or an event. Any field may be read. Write `facing` and `look` (but not its
// scale) directly, and everything else through the functions here, which keep the world's index and
// contacts right. They work on actors that are off the map too.
#pragma once

#include "engine/art/look.h"
#include "engine/world/box.h"
#include "engine/world/map.h"
#include "engine/world/movement.h"
#include "engine/world/tile.h"

// An actor's tags, and which contact triggers its page has. This is content.
typedef struct {
    TagList tags;
    TagList hit_tags; // If there are any, it feels hits only from actors that have one of them.
    bool feels_hits;  // It has `on_hit` or `on_leave`.
    bool feels_leave; // It has `on_leave`.
    bool feels_touch; // It has `on_player_touch` or `on_event_touch`.
    bool answers;     // It has `on_action`.
} Traits;

// An actor's level on an overpass. Actors on a ramp or a deck are drawn over `above` layers.
typedef enum { LEVEL_GROUND, LEVEL_RAMP, LEVEL_DECK } Level;

enum { HURT_BOX_MAX_PX = 16384 };

// Where an actor touches others and is touched. A zeroed HurtBox is the same as the actor's box.
typedef struct {
    int16_t width_px; // Each side is up to HURT_BOX_MAX_PX. With 0 it is as long as the box's.
    int16_t height_px;
    int16_t x_px; // From the feet to the middle of its bottom edge; within HURT_BOX_MAX_PX.
    int16_t y_px;
} HurtBox;

// Steps, jumps, routes and the like, which most actors never have.
typedef struct Motion Motion;

struct Actor {
    Point position; // The middle of its feet.
    Point velocity; // Subpixels a frame.
    uint16_t width_px;
    uint16_t height_px;
    HurtBox hurt;
    uint32_t generation;
    int64_t order;            // Event order. No two actors have the same.
    const Movement *movement; // Its page's, until a script writes a field.
    const Traits *traits;
    Motion *motion;
    Look look;
    int16_t lift_px;  // Draw it this much higher: in a hop, or (below 0) with its feet on a slope.
    uint8_t facing;   // A Direction.
    uint8_t diagonal; // The Diagonal along which it walked in its last turn, or 0.
    uint8_t pose;     // A Pose.
    uint8_t level;    // A Level.
    bool on_map;
    bool solid;
    bool ghost;
    bool moving; // On the grid, is part way through a step; otherwise, moved in its last turn.
    bool on_ground;

    // Private to the world.
    bool is_alive;
    bool is_awake;
    bool is_listed_awake;
    bool is_placed;
    bool is_stirred;
    bool owns_movement;
    int32_t first_contact;
    uint32_t pose_clock; // The low bits of the world's clock when its pose began.
};

// A value to fill in with a page's keys: one cell in size, facing down, with no tags. It belongs to
// no world. `movement` must outlive every actor that takes it.
Actor actor_blank(Point cell_px, const Movement *movement);

// The body, which walls and solid events stop.
static inline Box actor_box(const Actor *actor) {
    int64_t left = actor->position.x - to_subpixels(actor->width_px / 2);
    int64_t top = actor->position.y - to_subpixels(actor->height_px);
    return (Box){left, top, left + to_subpixels(actor->width_px), actor->position.y};
}

static inline Box actor_hurt_box(const Actor *actor) {
    HurtBox hurt = actor->hurt;
    int64_t width_px = hurt.width_px > 0 ? hurt.width_px : actor->width_px;
    int64_t height_px = hurt.height_px > 0 ? hurt.height_px : actor->height_px;
    int64_t left = actor->position.x + to_subpixels(hurt.x_px - width_px / 2);
    int64_t bottom = actor->position.y + to_subpixels(hurt.y_px);
    return (Box){left, bottom - to_subpixels(height_px), left + to_subpixels(width_px), bottom};
}

static inline bool actor_has_hurt_box(const Actor *actor) {
    HurtBox hurt = actor->hurt;
    return (hurt.width_px | hurt.height_px | hurt.x_px | hurt.y_px) != 0;
}

// The smallest box that holds the body and the hurt box.
static inline Box actor_extent(const Actor *actor) {
    Box box = actor_box(actor);
    return actor_has_hurt_box(actor) ? box_hull(box, actor_hurt_box(actor)) : box;
}

// Takes the boxes, `solid`, `ghost`, movement, traits and look of `page`. Position, speed, facing
// and a script's route are kept.
void actor_take_page(World *world, Actor *actor, const Actor *page);

// Places the actor with no collision test, and ends a grid step. Clamped to POSITION_MAX.
void actor_set_position(World *world, Actor *actor, int64_t x, int64_t y);

// Places the actor in the cell that held `former_position` on `former_map`, whose cells had another
// size. The place that it wanders round moves likewise.
void actor_keep_cell(World *world, Actor *actor, const Map *former_map, Point former_position);

// Both clamp to SPEED_MAX. An axis that has been set is not zeroed when the player loses control,
// so set only the axes that a script wrote.
void actor_set_velocity_along(World *world, Actor *actor, Axis axis, int64_t speed);
void actor_set_velocity(World *world, Actor *actor, int64_t vx, int64_t vy);

// Each side is clamped from 1 to BOX_MAX_PX. An actor that grows into something solid is pushed
// out.
void actor_set_size(World *world, Actor *actor, int64_t width_px, int64_t height_px);

// Makes a grid walker that may be between cells step to the nearest, once its step is over.
void actor_settle(World *world, Actor *actor);

void actor_set_hurt_box(World *world, Actor *actor, HurtBox hurt);

// From 0 to LOOK_SCALE_MAX.
void actor_set_look(World *world, Actor *actor, Look look); // Needed if it may grow.

void actor_set_solid(World *world, Actor *actor, bool solid);
void actor_set_ghost(World *world, Actor *actor, bool ghost);

// `movement` is not copied, and must outlive the actor.
void actor_set_movement(World *world, Actor *actor, const Movement *movement);

// Changes this actor alone. Returns false, and changes nothing, if the value is out of range.
bool actor_set_movement_field(World *world, Actor *actor, MovementFieldId field, int64_t value);

// Moves it now, along x and then y, as far as walls allow. Each part is clamped to POSITION_MAX.
// Returns whether it went all the way.
bool actor_shift(World *world, Actor *actor, int64_t dx, int64_t dy);

// Throws it at `velocity` for `frames` frames, in which nothing else steers it. Walls stop it, a
// platformer falls meanwhile, and a grid walker then steps back onto the grid.
void actor_knock_back(World *world, Actor *actor, Point velocity, int64_t frames);

// Timers, which count down by one in each of the actor's turns.
typedef enum {
    TIMER_BRACE, // It keeps its facing and, if it is free, does not walk.
    TIMER_BLINK, // It is drawn on and off.
    TIMER_COUNT,
} ActorTimer;

// `frames` is from 0 to MOVEMENT_MAX_COUNT.
void actor_set_timer(World *world, Actor *actor, ActorTimer timer, int32_t frames);
int32_t actor_timer(const Actor *actor, ActorTimer timer);

// The velocity that takes `actor` straight away from `source` at `speed`.
Point actor_velocity_away(const World *world, const Actor *actor, const Actor *source,
                          int32_t speed);

// Makes a platformer jump in its next turn, as a held button would.
void actor_jump(World *world, Actor *actor);

// What a platformer can do only so often before it lands.
typedef enum { AIR_JUMP, AIR_DASH, AIR_MOVE_COUNT } AirMove;

// `count` is from 0 to MOVEMENT_MAX_COUNT. It holds until the actor next has a footing.
void actor_set_air_moves_left(Actor *actor, AirMove move, int32_t count);
int32_t actor_air_moves_left(const Actor *actor, AirMove move);

// Makes it walk in the footsteps of `leader`, `gap_px` behind, and never in its way; with NULL it
// stops following. It also stops when either leaves the map.
void actor_follow(World *world, Actor *actor, Actor *leader, int64_t gap_px);

// Whom it follows, and how far behind; or NO_ACTOR.
ActorId actor_leader(const Actor *actor, int32_t *gap_px);

// The frames of movement since it took its pose, its page or its place on the map. They are counted
// only if its look `times_poses`.
int64_t actor_pose_frames(const World *world, const Actor *actor);

bool actor_is_climbing(const Actor *actor);
bool actor_is_knocked_back(const Actor *actor);
bool actor_is_dashing(const Actor *actor);
bool actor_just_dashed(const Actor *actor);

// -1 or 1 if it is in the air with a wall on its left or right to slide on or jump off; or else 0.
int32_t actor_wall_way(const Actor *actor);

// Whether it took off, or came down on its feet, in this frame. A route's hop counts.
bool actor_just_jumped(const Actor *actor);
bool actor_just_landed(const Actor *actor);

// Whether, in this frame, something pushed it against a wall and it could not give way.
bool actor_is_crushed(const Actor *actor);
