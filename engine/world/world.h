// The current map and all actors: the part of a game's state that moves. A frame calls
// world_action_target(), world_move(), world_find_contacts(), camera_advance() and camera_follow().
#pragma once

#include "engine/math/random.h"
#include "engine/world/actor.h"
#include "engine/world/contact.h"
#include "engine/world/index.h"
#include "engine/world/terrain.h"

enum { ACTOR_MAX_COUNT = 1000000 };

typedef ARRAY(ActorId) ActorIds;

// An actor with its place in event order, for sorting.
typedef struct {
    int64_t order;
    ActorId id;
} Ranked;

typedef ARRAY(Ranked) RankedList;

typedef struct Contacts Contacts;
typedef struct Flood Flood;

struct World {
    Terrain terrain; // Its map is never NULL.
    Point screen_px;
    ARRAY(Actor) actors; // By slot. A pointer to one lasts until the next is created.
    ActorId player;
    int32_t
        pit_tag; // The number of the tag `pit`, for `avoids_pits`; below 0 if the game has none.
    Camera camera;
    ARRAY(Stall) stalls; // The routes that the last world_move() gave up.

    // A frame has passed CONTACT_MAX_COUNT, or crowds of actors took too long to test against one
    // another. Moves and contacts were dropped, so the game must stop.
    bool is_overloaded;

    // The rest is private to the world.
    int64_t clock;                      // The frames in which actors have moved.
    int32_t held_rank[DIRECTION_COUNT]; // 0 if not held; the latest press has the highest.
    bool is_steered[2]; // By Axis: the buttons set that part of the player's velocity.
    bool player_has_arrived;
    int32_t platformer_count; // How many platformers are on the map.
    int64_t work;             // The cost of this frame's collision tests so far.
    ARRAY(uint32_t) free_slots;
    RankedList awake; // The actors that take turns, in event order.
    RankedList woken; // The actors that join `awake` in the next frame.
    RankedList scratch;
    Index index;
    Contacts *contacts;
    ARRAY(Flood *) floods;  // A cache of the ways to the player: see path_find_far().
    uint64_t walls_version; // Rises when a tile or a solid event at rest comes, goes or changes.
};

// Starts on `map_nowhere`, with no actors. A World may be moved in memory.
void world_init(World *world, Point screen_px);
void world_free(World *world);

// Makes `world`, whatever it held, a copy of `from` that shares only the content with it.
void world_copy(World *world, const World *from);

// Returns a new actor that is off the map, at 0, 0, and otherwise like `page` (see actor_blank());
// or NO_ACTOR past ACTOR_MAX_COUNT.
ActorId world_create_actor(World *world, int64_t order, const Actor *page);

// Destroys the actor, and takes it off the map. Its id finds nothing from now on, and its slot will
// be used again.
void world_destroy_actor(World *world, Actor *actor);

// NULL for NO_ACTOR and for one that was destroyed.
static inline Actor *world_actor(const World *world, ActorId id) {
    if (actor_id_slot(id) >= (uint32_t)world->actors.count) {
        return NULL;
    }
    Actor *actor = &world->actors.items[actor_id_slot(id)];
    return actor->generation == (uint64_t)id >> 32 ? actor : NULL;
}

static inline ActorId world_id_of(const World *world, const Actor *actor) {
    return (ActorId)actor->generation << 32 | (actor - world->actors.items);
}

// The actor's box; or on a map that wraps, the copy of it that is nearest to `near`.
static inline Box actor_box_near(const World *world, const Actor *actor, Box near) {
    return wrap_box_near(world->terrain.map, actor_box(actor), near);
}

// From the centre of one actor's box to that of another's, by the shortest way.
static inline Point actors_offset(const World *world, const Actor *from, const Actor *to) {
    Box box = actor_box(from);
    return box_offset(box, actor_box_near(world, to, box));
}

// Says which actor the buttons steer. Call it once, before that actor is put on a map.
void world_set_player(World *world, ActorId player);

// Only an actor on the map moves, blocks, touches and is drawn. Taking one off ends its contacts,
// its route and its step, and keeps its fields. Each does nothing if it is so already.
void world_put_on_map(World *world, Actor *actor);
void world_take_off_map(World *world, Actor *actor);

// Changes the map, which must outlive its use, in a time that does not depend on its size. Every
// actor is taken off, the player too; changed tiles and all contacts are forgotten, with no news.
void world_enter_map(World *world, const Map *map);

// Puts the player on the map at `position`, as `start` and `teleport` do: at rest, and with the
// camera and its followers there at once. What it overlaps when the next frame begins does not
// count as touched. Its route ends only if the map has changed.
void world_arrive(World *world, Point position);

// If the player is stuck in tiles or the map's edge, makes it arrive at the nearest free place
// instead.
void world_arrive_clear_of_walls(World *world);

// Moves an event that has just been put where the player arrived: onto the grid if it walks on one,
// and out of tiles and the map's edge.
void actor_fit_in(World *world, Actor *actor);

// The join over which the centre of the player's box has left the map, or NULL.
const Join *world_crossed_join(const World *world);

// Like world_enter_map(), for the map that `join` leads to. The player stays on the map, and goes
// on with its speed, step, jump or dash, but not its route. Once the map's tiles and events are in
// place, call world_end_crossing() in place of world_arrive().
void world_begin_crossing(World *world, const Join *join, const Map *map);
void world_end_crossing(World *world);

// What the buttons ask for in one frame. The world remembers which direction was pressed last.
typedef struct {
    bool held[DIRECTION_COUNT]; // Even without control.
    bool jump_pressed;
    bool jump_held;
    bool dash_pressed;
    bool has_control;
    ActorId busy; // The event whose foreground script is running: its behavior waits.
} Steering;

// Step 3 of the frame: moves the actors. Only those that wander or take a random step draw from
// `random`.
void world_move(World *world, const Steering *steering, Random *random);

// Changes a tile, or with NO_TILE empties the cell, until the map is next entered. Returns false
// for a cell outside the map, a layer that is not of tiles, or past TERRAIN_MAX_CHANGES.
bool world_set_tile(World *world, int32_t layer, int64_t x, int64_t y, int32_t tile);
