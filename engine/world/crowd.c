// Chasers keep their `spacing`. Each gives way to those that are ahead of it, so the foremost
// always goes on and a crowd cannot lock itself up. Every answer is about all such neighbours
// together, so the order in which the index finds them does not matter.
#include "engine/world/query.h"
#include "engine/world/walk.h"

enum {
    MOVE_MAX_COUNT = 4,
    TURN_ONE = 256,
    // One with so many neighbours much too near is in a heap. It asks no more of them and moves at
    // random, so a heap costs each of its members the same however large it is.
    HEAP_COUNT = 6,
    STEADY_FRAMES = 8, // A random way is kept for this long.
};

// Turns, as a cosine and a sine in units of TURN_ONE.
static const Point slant = {128, 222};                                              // 60 degrees.
static const Point sideways = {0, 256};                                             // 90 degrees.
static const Point retreats[] = {{-88, 241}, {-165, 196}, {-222, 128}, {-252, 44}}; // 110 to 170.

// The moves that a chaser might make, and what its neighbours say of them.
typedef struct {
    Point moves[MOVE_MAX_COUNT];
    int32_t count;
    bool are_steps;     // They take many frames, so the ends of others' steps count.
    unsigned refused;   // A bit for each move.
    bool is_pressed;    // It is much too near to a neighbour that it must give way to.
    int32_t near_count; // The neighbours that are much too near.
} Choice;

static int64_t squared(int64_t x, int64_t y) {
    return x * x + y * y;
}

// Solid chasers need no spacing, since they stop one another.
static bool keeps_spacing(const Actor *actor) {
    const Movement *movement = actor->movement;
    return movement->behavior == BEHAVIOR_CHASE && movement->spacing > 0 && movement->speed > 0 &&
           movement->kind != MOVEMENT_NONE && !actor->solid;
}

static int64_t squared_distance_to_player(const World *world, const Actor *actor) {
    Point apart = actors_offset(world, actor, world_actor(world, world->player));
    return squared(apart.x, apart.y);
}

// One whose touch runs a script comes first, so that a pet cannot shield the player from a monster.
static bool is_ahead(const World *world, const Actor *actor, const Actor *rival) {
    bool bites = actor->traits->feels_touch || actor->traits->feels_hits;
    if (bites != (rival->traits->feels_touch || rival->traits->feels_hits)) {
        return bites;
    }
    int64_t own = squared_distance_to_player(world, actor);
    int64_t rivals = squared_distance_to_player(world, rival);
    return own != rivals ? own < rivals : actor->order < rival->order;
}

// A move is refused if it ends too near to `other`, unless it only leads further out of its room.
// One that has no claim to go first refuses only detours, and never the first move.
static void weigh(const World *world, Choice *choice, const Actor *actor, const Actor *other,
                  bool has_claim) {
    Point apart = actors_offset(world, actor, other);
    if (choice->are_steps && other->motion != NULL) {
        apart.x += other->motion->step.left.x + other->motion->leg.x;
        apart.y += other->motion->step.left.y + other->motion->leg.y;
    }
    int64_t spacing = to_subpixels(int_min(actor->movement->spacing, other->movement->spacing));
    int64_t now = squared(apart.x, apart.y);
    int64_t least = int_min(spacing * spacing, now);
    bool is_near = 4 * now < 3 * spacing * spacing;
    choice->near_count += is_near;
    choice->is_pressed |= has_claim && is_near;
    for (int32_t i = has_claim ? 0 : 1; i < choice->count; i++) {
        Point move = choice->moves[i];
        choice->refused |=
            (unsigned)(squared((int64_t)apart.x - move.x, (int64_t)apart.y - move.y) < least) << i;
    }
}

// A step under way keeps its room, and one who has reached the player steps on nobody.
static bool goes_first(const World *world, const Choice *choice, const Actor *other,
                       const Actor *actor) {
    const Actor *player = world_actor(world, world->player);
    return (choice->are_steps && (walk_is_busy(other) || actors_overlap(world, actor, player))) ||
           is_ahead(world, other, actor);
}

static bool is_in_heap(const Choice *choice) {
    return choice->near_count >= HEAP_COUNT;
}

static void ask_those_in(World *world, const Actor *actor, Box box, Choice *choice) {
    Nearby nearby = nearby_start(world, box, ROLE_ANY & ~ROLE_SOLID);
    for (const Actor *other = nearby_next(&nearby); other != NULL && !is_in_heap(choice);
         other = nearby_next(&nearby)) {
        if (other != actor && keeps_spacing(other) && levels_meet(actor->level, other->level) &&
            behavior_notices_player(world, other)) {
            weigh(world, choice, actor, other, goes_first(world, choice, other, actor));
        }
    }
    world->work += nearby.work;
}

static void ask_neighbours(World *world, const Actor *actor, Choice *choice) {
    if (!keeps_spacing(actor)) {
        return;
    }

    // The small search finds a heap sooner. Anyone else needs the large one.
    Box own = actor_box(actor);
    Choice first = *choice;
    ask_those_in(world, actor, (Box){own.left, own.top, own.left + 1, own.top + 1}, &first);
    if (is_in_heap(&first)) {
        *choice = first;
        return;
    }
    Box cell = map_cell_box(world->terrain.map, 0, 0);
    int64_t reach =
        to_subpixels(actor->movement->spacing) +
        (choice->are_steps ? 3 * int_max(cell.right, cell.bottom) : actor->movement->speed);
    Point centre = box_offset((Box){0}, own);
    ask_those_in(world, actor,
                 box_grown((Box){centre.x, centre.y, centre.x, centre.y}, reach, reach), choice);
}

// `hand` is 1 to turn clockwise, and -1 the other way.
static Point turned(const Actor *actor, Point move, Point turn, int32_t hand) {
    int64_t x = (int64_t)move.x * turn.x - (int64_t)move.y * turn.y * hand;
    int64_t y = (int64_t)move.y * turn.x + (int64_t)move.x * turn.y * hand;
    return (Point){(int32_t)(x / TURN_ONE),
                   actor_is_platformer(actor) ? 0 : (int32_t)(y / TURN_ONE)};
}

// Random numbers of the actor's own, which leave the game's alone.
static Random own_random(const World *world, const Actor *actor) {
    return (Random){(uint64_t)actor->order << 32 ^ (uint64_t)(world->clock / STEADY_FRAMES)};
}

// A move back from `ahead`, by a random angle so that those who share a spot part.
static Point retreat(Random *random, const Actor *actor, Point ahead) {
    int64_t way = random_between(random, 0, 2 * COUNT_OF(retreats) - 1);
    return turned(actor, ahead, retreats[way / 2], way % 2 == 0 ? 1 : -1);
}

Point crowd_steer(World *world, const Actor *actor, Point offset) {
    Point way = point_is_zero(offset) ? direction_step(actor->facing) : offset;
    way.x += actor_is_platformer(actor) && way.x == 0;
    Point ahead = velocity_along(way.x, way.y, actor->movement->speed);

    // Each goes round by a side of its own, so that it does not dither.
    int32_t hand = actor->order % 2 == 0 ? 1 : -1;
    Choice choice = {
        {offset, turned(actor, ahead, slant, hand), turned(actor, ahead, slant, -hand),
         turned(actor, ahead, sideways, hand)},
        MOVE_MAX_COUNT,
    };
    ask_neighbours(world, actor, &choice);
    Random random = own_random(world, actor);
    if (is_in_heap(&choice) && random_between(&random, 0, 1) == 0) {
        return retreat(&random, actor, (Point){-ahead.x, -ahead.y}); // There may be a wall behind.
    }
    if (is_in_heap(&choice) || choice.is_pressed) {
        return retreat(&random, actor, ahead);
    }
    for (int32_t i = 0; i < choice.count; i++) {
        if ((choice.refused >> i & 1) == 0) {
            return choice.moves[i];
        }
    }
    return (Point){0, 0};
}

bool crowd_has_room(World *world, const Actor *actor, Point offset) {
    Choice choice = {{offset}, 1, .are_steps = true};
    ask_neighbours(world, actor, &choice);
    if (is_in_heap(&choice)) {
        Random random = own_random(world, actor);
        return direction_toward(offset.x, offset.y) ==
               random_between(&random, 0, DIRECTION_COUNT - 1);
    }
    return choice.refused == 0;
}

bool crowd_is_pressing(World *world, const Actor *actor) {
    Choice choice = {.are_steps = true};
    ask_neighbours(world, actor, &choice);
    return is_in_heap(&choice) || choice.is_pressed;
}
