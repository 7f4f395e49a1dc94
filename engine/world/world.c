#include "engine/world/world.h"

#include "engine/containers/memory.h"
#include "engine/world/contact_table.h"
#include "engine/world/path.h"

void world_init(World *world, Point screen_px) {
    *world = (World){
        .terrain.map = &map_nowhere,
        .screen_px = screen_px,
        .pit_tag = -1,
        .contacts = memory_new(1, sizeof(Contacts)),
    };
}

static void free_parts(Actor *actor) {
    motion_free(actor);
    if (actor->owns_movement) {
        free((void *)actor->movement);
    }
}

void world_free(World *world) {
    for (int32_t slot = 0; slot < world->actors.count; slot++) {
        free_parts(&world->actors.items[slot]);
    }
    if (world->contacts != NULL) {
        contacts_clear(world->contacts);
        free(world->contacts);
    }
    terrain_free(&world->terrain);
    index_free(&world->index);
    floods_free(world);
    ARRAY_FREE(&world->actors);
    ARRAY_FREE(&world->stalls);
    ARRAY_FREE(&world->free_slots);
    ARRAY_FREE(&world->awake);
    ARRAY_FREE(&world->woken);
    ARRAY_FREE(&world->scratch);
    *world = (World){0};
}

ActorId world_create_actor(World *world, int64_t order, const Actor *page) {
    Actor made = {
        .width_px = page->width_px,
        .height_px = page->height_px,
        .hurt = page->hurt,
        .order = order,
        .movement = page->movement,
        .traits = page->traits,
        .look = page->look,
        .facing = page->facing,
        .solid = page->solid,
        .ghost = page->ghost,
        .is_alive = true,
    };
    if (page->owns_movement) {
        actor_own_movement(&made, page->movement);
    }
    uint32_t slot = (uint32_t)world->actors.count;
    if (world->free_slots.count > 0) {
        slot = world->free_slots.items[--world->free_slots.count];
    } else if (slot < ACTOR_MAX_COUNT) {
        ARRAY_PUSH(&world->actors, (Actor){.generation = 1});
    } else {
        free_parts(&made);
        return NO_ACTOR;
    }
    made.generation = world->actors.items[slot].generation;
    world->actors.items[slot] = made;
    return world_id_of(world, &world->actors.items[slot]);
}

void world_destroy_actor(World *world, Actor *actor) {
    world_take_off_map(world, actor);
    free_parts(actor);
    *actor = (Actor){.generation = actor->generation % INT32_MAX + 1};
    ARRAY_PUSH(&world->free_slots, (uint32_t)(actor - world->actors.items));
}

void world_set_player(World *world, ActorId player) {
    world->player = player;
}

void world_enter_map(World *world, const Map *map) {
    // Solid floors go last: with no platformer left, removing one has nobody to update.
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t slot = 0; slot < world->actors.count; slot++) {
            Actor *actor = &world->actors.items[slot];
            if (actor->on_map && (pass == 1 || !actor->solid || actor_is_platformer(actor))) {
                world_take_off_map(world, actor);
            }
            actor->is_listed_awake = false;
            actor->is_placed = false;
            actor->is_stirred = false;
        }
    }
    world->awake.count = 0;
    world->woken.count = 0;
    world->stalls.count = 0;
    contacts_clear(world->contacts);
    terrain_free(&world->terrain);
    world->terrain.map = map;
    floods_free(world);
    world->camera = (Camera){0};
}

void world_arrive(World *world, Point position) {
    Actor *player = world_actor(world, world->player);
    if (player->motion != NULL) {
        player->motion->jump = (Jump){0};
        player->motion->dash = (Dash){0};
        player->motion->knock_frames_left = 0;
    }
    actor_set_velocity(world, player, 0, 0);
    actor_set_position(world, player, position.x, position.y);
    world_put_on_map(world, player);
    followers_gather(world, player);
    world->player_has_arrived = true;
    world->contacts->waiting.count = 0;
    camera_snap(world);
}

bool world_set_tile(World *world, int32_t layer, int64_t x, int64_t y, int32_t tile) {
    if (tile < NO_TILE || !terrain_set_cell(&world->terrain, layer, x, y, cell_make(tile, 0))) {
        return false;
    }

    world->walls_version++;

    // The cell below may have become the top of a ladder, or ceased to be.
    const Map *map = world->terrain.map;
    travel_unsettle(world, box_hull(map_cell_box(map, x, y), map_cell_box(map, x, y + 1)));
    return true;
}
