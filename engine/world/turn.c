// Step 3 of the frame: who takes a turn, and what steers each.
#include "engine/world/contact_table.h"
#include "engine/world/walk.h"

// The most cells and index entries to test in a frame. A million movers that keep apart stay under
// it.
enum { FRAME_MAX_WORK = 300 * 1000 * 1000 };

bool world_is_spent(World *world) {
    world->is_overloaded |= world->work > FRAME_MAX_WORK;
    return world->is_overloaded;
}

static int compare_ranks(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    return (a->order > b->order) - (a->order < b->order);
}

void ranked_sort(RankedList *list, int32_t first) {
    if (list->count - first > 1) {
        qsort(list->items + first, (size_t)(list->count - first), sizeof(Ranked), compare_ranks);
    }
}

static bool has_behavior(const Actor *actor) {
    return actor->movement->behavior != BEHAVIOR_STILL && actor->movement->kind != MOVEMENT_NONE;
}

static bool has_business(const Actor *actor) {
    const Motion *motion = actor->motion;
    return motion != NULL &&
           (walk_is_busy(actor) || route_is_running(actor) || motion->trail != NULL ||
            motion->knock_frames_left > 0 || actor_timer(actor, TIMER_BRACE) > 0 ||
            actor_timer(actor, TIMER_BLINK) > 0 || motion->is_off_grid || motion->jump.is_wanted ||
            motion->is_crushed || motion->just_jumped || motion->just_landed);
}

bool actor_is_at_rest(const World *world, const Actor *actor) {
    if (!point_is_zero(actor->velocity) && actor->movement->kind != MOVEMENT_NONE) {
        return false;
    }
    bool looks_at_rest = !actor->moving && actor->pose == POSE_IDLE;
    bool has_footing = actor->on_ground || !actor_is_platformer(actor);
    return looks_at_rest && has_footing && !has_behavior(actor) && !has_business(actor) &&
           !actor_is_player(world, actor);
}

void actor_keep_awake(World *world, Actor *actor) {
    world->walls_version += actor->solid && !actor->is_awake;
    actor->is_awake = true;
    if (!actor->is_listed_awake) {
        actor->is_listed_awake = true;
        ARRAY_PUSH(&world->woken, ranked(world, actor));
    }
}

void actor_wake(World *world, Actor *actor) {
    if (actor->on_map && !actor->is_awake && !actor_is_at_rest(world, actor)) {
        actor_keep_awake(world, actor);
    }
}

// Merges the newly woken into the list of those who take turns, from the back.
static void admit_woken(World *world) {
    RankedList *awake = &world->awake;
    RankedList *woken = &world->woken;
    ranked_sort(woken, 0);
    int32_t old = awake->count;
    ARRAY_RESERVE(awake, old + woken->count);
    awake->count += woken->count;
    for (int32_t at = awake->count; woken->count > 0;) {
        bool is_old_last = old > 0 && awake->items[old - 1].order > ARRAY_LAST(woken).order;
        awake->items[--at] = is_old_last ? awake->items[--old] : woken->items[--woken->count];
    }
}

static void dismiss_sleepers(World *world) {
    int32_t kept = 0;
    for (int32_t i = 0; i < world->awake.count; i++) {
        Actor *actor = world_actor(world, world->awake.items[i].id);
        if (actor != NULL && actor->is_awake) {
            world->awake.items[kept++] = world->awake.items[i];
        } else if (actor != NULL) {
            actor->is_listed_awake = false;
        }
    }
    world->awake.count = kept;
}

// Ranks the held directions from 1, the latest highest.
static void rank_buttons(World *world, const Steering *steering) {
    static const Direction earliest_first[] = {DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_UP,
                                               DIRECTION_DOWN};
    int32_t ranks[DIRECTION_COUNT] = {0};
    int32_t count = 0;
    for (int32_t pass = 1; pass <= DIRECTION_COUNT + 1; pass++) {
        int32_t old_rank = pass <= DIRECTION_COUNT ? pass : 0;
        for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
            Direction direction = earliest_first[i];
            if (steering->held[direction] && world->held_rank[direction] == old_rank) {
                ranks[direction] = ++count;
            }
        }
    }
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        world->held_rank[direction] = ranks[direction];
    }
}

static Intent read_buttons(World *world, const Steering *steering) {
    Intent intent = {
        .steers = true,
        .jump_pressed = steering->jump_pressed,
        .jump_held = steering->jump_held,
        .dash_pressed = steering->dash_pressed,
        .down_pressed = steering->held[DIRECTION_DOWN] && world->held_rank[DIRECTION_DOWN] == 0,
    };
    rank_buttons(world, steering);
    const int32_t *rank = world->held_rank;
    intent.way = (Point){sign_of(rank[DIRECTION_RIGHT] - rank[DIRECTION_LEFT]),
                         sign_of(rank[DIRECTION_DOWN] - rank[DIRECTION_UP])};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        intent.has_direction |= rank[direction] > 0;
        if (rank[direction] > rank[intent.latest]) {
            intent.latest = direction;
        }
    }
    return intent;
}

static void steer(World *world, Actor *player, const Intent *intent) {
    if (player->movement->kind == MOVEMENT_GRID) {
        grid_steer(world, player, intent);
        return;
    }
    dash_steer(player, intent);
    if (actor_is_platformer(player)) {
        if (intent->way.x != 0 && !actor_is_launched(player)) {
            walk_face(player, direction_along(AXIS_X, intent->way.x));
        }
        platformer_move(world, player, intent);
    } else {
        free_steer(world, player, intent);
    }
    world->is_steered[AXIS_X] = true;
    world->is_steered[AXIS_Y] = !actor_is_platformer(player) || actor_is_climbing(player);
}

static void let_go_of_buttons(World *world, Actor *player) {
    dash_end(player);
    player->velocity.x = world->is_steered[AXIS_X] ? 0 : player->velocity.x;
    player->velocity.y = world->is_steered[AXIS_Y] ? 0 : player->velocity.y;
    world->is_steered[AXIS_X] = false;
    world->is_steered[AXIS_Y] = false;
}

static void fly_back(World *world, Actor *actor) {
    if (actor_is_platformer(actor)) {
        walk_coast(world, actor);
    } else {
        travel_offset(world, actor, actor->velocity.x, actor->velocity.y);
    }
    if (--actor->motion->knock_frames_left == 0) {
        walk_halt(actor);
        actor->motion->is_off_grid = actor->movement->kind == MOVEMENT_GRID;
    }
}

// `intent` is NULL unless the buttons steer this actor.
static void act(const Turn *turn, const Intent *intent, bool is_busy) {
    World *world = turn->world;
    Actor *actor = turn->actor;
    if (actor_is_knocked_back(actor)) {
        fly_back(world, actor);
        return;
    }
    if (actor->motion != NULL && actor->motion->is_off_grid && !walk_is_busy(actor)) {
        actor->motion->is_off_grid = false;
        step_begin_settling(world, actor);
    }
    if (route_is_running(actor)) {
        route_take_turn(turn);
    } else if (actor_is_following(actor) && !actor_is_stepping(actor)) {
        follower_take_turn(world, actor);
    } else if (actor_is_stepping(actor) || actor_is_hopping(actor)) {
        walk_on(world, actor);
    } else if (intent != NULL) {
        steer(world, actor, intent);
    } else if (!has_behavior(actor)) {
        walk_coast(world, actor);
    } else if (is_busy) {
        walk_stand(world, actor);
    } else {
        behavior_take_turn(turn);
    }
}

// A braced actor acts with a copy of its movement, so scripts never see the change.
static void act_braced(const Turn *turn, const Intent *intent, bool is_busy) {
    Actor *actor = turn->actor;
    const Movement *own = actor->movement;
    Movement braced = *own;
    braced.lock_facing = true;
    braced.speed = own->kind == MOVEMENT_FREE ? 0 : own->speed;
    braced.dash_speed = 0;
    actor->movement = &braced;
    act(turn, intent, is_busy);
    actor->movement = own;
}

static Pose pose_of(const Actor *actor, bool has_walked) {
    if (actor_is_climbing(actor)) {
        return POSE_CLIMB;
    }
    if (actor_is_dashing(actor)) {
        return POSE_DASH;
    }
    if (actor_is_wall_sliding(actor)) {
        return POSE_WALL_SLIDE;
    }
    if (actor_is_platformer(actor) && !actor->on_ground) {
        return actor->velocity.y < 0 ? POSE_JUMP : POSE_FALL;
    }
    if (actor_is_hopping(actor)) {
        return POSE_JUMP;
    }
    return has_walked ? POSE_WALK : POSE_IDLE;
}

// The Diagonal that is nearer to the actor's move than any direction, if it faces that way; or 0.
static uint8_t diagonal_walked(const Actor *actor, Point before) {
    int64_t dx = (int64_t)actor->position.x - before.x;
    int64_t dy = (int64_t)actor->position.y - before.y;
    Point ahead = direction_step(actor->facing);
    bool is_slanted = 5 * int_min(llabs(dx), llabs(dy)) > 2 * int_max(llabs(dx), llabs(dy));
    if (!is_slanted || dx * ahead.x + dy * ahead.y <= 0 || actor->movement->lock_facing ||
        actor_timer(actor, TIMER_BRACE) > 0 || actor_is_platformer(actor)) {
        return 0;
    }
    return (uint8_t)(FACING_DOWN_LEFT + (dx > 0) + 2 * (dy < 0));
}

static bool is_airborne(const Actor *actor) {
    if (actor->pose == POSE_DASH) {
        return actor_is_platformer(actor) && !actor->on_ground;
    }
    return actor->pose == POSE_JUMP || actor->pose == POSE_FALL || actor->pose == POSE_WALL_SLIDE;
}

// Clears the flags that last for one frame, even if nobody moves in this one.
static void forget_last_frame(World *world) {
    for (int32_t i = 0; i < world->awake.count; i++) {
        Motion *motion = world->actors.items[actor_id_slot(world->awake.items[i].id)].motion;
        if (motion != NULL) {
            motion->is_crushed = false;
            motion->just_jumped = false;
            motion->just_landed = false;
            motion->just_dashed = false;
        }
    }
}

static void take_turn(const Turn *turn, const Steering *steering, const Intent *buttons) {
    World *world = turn->world;
    Actor *actor = turn->actor;
    bool is_player = actor_is_player(world, actor);
    bool is_steered = is_player && steering->has_control && actor->movement->kind != MOVEMENT_NONE;
    if (is_player && (!is_steered || route_is_running(actor))) {
        let_go_of_buttons(world, actor);
    } else if (actor_is_following(actor)) {
        dash_end(actor);
    }
    bool was_airborne = is_airborne(actor);
    Point before = actor->position;
    bool is_thrown = actor_is_knocked_back(actor);
    const Intent *intent = is_steered ? buttons : NULL;
    bool is_busy = world_id_of(world, actor) == steering->busy;
    if (actor_timer(actor, TIMER_BRACE) > 0) {
        act_braced(turn, intent, is_busy);
    } else {
        act(turn, intent, is_busy);
    }
    for (ActorTimer timer = 0; timer < TIMER_COUNT && actor->motion != NULL; timer++) {
        actor->motion->timer_frames_left[timer] -= actor->motion->timer_frames_left[timer] > 0;
    }
    bool has_moved = !point_equals(before, actor->position);
    bool takes_steps =
        actor->movement->kind == MOVEMENT_GRID && !is_thrown && !actor_is_following(actor);
    actor->moving = takes_steps ? walk_is_busy(actor) : has_moved;
    Pose pose = pose_of(actor, has_moved && !is_thrown);
    actor->diagonal = pose == POSE_WALK || pose == POSE_DASH ? diagonal_walked(actor, before) : 0;
    if (pose != actor->pose) {
        actor->pose = (uint8_t)pose;
        actor_begin_pose(world, actor);
    }
    if (was_airborne && !is_airborne(actor) && pose != POSE_CLIMB) {
        motion_of(actor)->just_landed = true;
    }
    actor_wrap(world, actor);
}

void world_move(World *world, const Steering *steering, Random *random) {
    world->stalls.count = 0;
    world->work = 0;
    Intent buttons = read_buttons(world, steering);
    admit_woken(world);
    dismiss_sleepers(world);
    forget_last_frame(world);
    if (world->camera.is_changing_rooms) {
        return;
    }
    world->clock++;
    contacts_begin_frame(world);
    for (int32_t i = 0; i < world->awake.count; i++) {
        Actor *actor = &world->actors.items[actor_id_slot(world->awake.items[i].id)];
        take_turn(&(Turn){world, actor, random}, steering, &buttons);
        actor->is_awake = !actor_is_at_rest(world, actor);
        world->walls_version += actor->solid && !actor->is_awake;
    }
    world->work = 0;
}
