#include "script/game/maps.h"

#include "script/game/faults.h"
#include "script/game/pages.h"
#include "script/game/placed.h"
#include "script/game/travellers.h"
#include "script/game/values.h"

static size_t terrain_bytes(const Terrain *terrain) {
    return (size_t)terrain->change_capacity * sizeof(TileChange);
}

bool map_keep_tiles(Game *game, int32_t map, Terrain terrain) {
    if (!heap_claim(&game->vm.heap, terrain_bytes(&terrain))) {
        terrain_free(&terrain);
        return vm_fail_heap(&game->vm);
    }
    ARRAY_PUSH(&game->kept_tiles, (KeptTiles){0});
    int32_t i = game->kept_tiles.count - 1;
    for (; i > 0 && game->kept_tiles.items[i - 1].map > map; i--) {
        game->kept_tiles.items[i] = game->kept_tiles.items[i - 1];
    }
    game->kept_tiles.items[i] = (KeptTiles){map, terrain};
    return true;
}

void maps_free_kept_tiles(Game *game) {
    for (int32_t i = 0; i < game->kept_tiles.count; i++) {
        heap_unclaim(&game->vm.heap, terrain_bytes(&game->kept_tiles.items[i].terrain));
        terrain_free(&game->kept_tiles.items[i].terrain);
    }
    ARRAY_FREE(&game->kept_tiles);
}

static bool put_tiles_aside(Game *game) {
    Terrain terrain = game->world.terrain;
    if (terrain.change_count == 0 || !game->content->maps.items[game->map].keeps_tiles) {
        return true;
    }
    game->world.terrain = (Terrain){.map = terrain.map};
    return map_keep_tiles(game, game->map, terrain);
}

static void bring_tiles_back(Game *game) {
    for (int32_t i = 0; i < game->kept_tiles.count; i++) {
        if (game->kept_tiles.items[i].map == game->map) {
            game->world.terrain = game->kept_tiles.items[i].terrain;
            heap_unclaim(&game->vm.heap, terrain_bytes(&game->world.terrain));
            ARRAY_REMOVE(&game->kept_tiles, i);
            return;
        }
    }
}

static void leave_map(Game *game) {
    tweens_finish(game);
    fibers_leave_map(game);
    travellers_set_out(game, true);
    for (int32_t i = 0; i < game->events.placed.count; i++) {
        page_turn(game, game->events.placed.items[i], NO_PAGE);
    }
    ActorIds *spawned = &game->events.spawned;
    int32_t kept = 0;
    for (int32_t i = 0; i < spawned->count; i++) {
        if (event_is_on_its_way(game, spawned->items[i])) {
            spawned->items[kept++] = spawned->items[i];
        } else if (world_actor(&game->world, spawned->items[i])) {
            event_erase(game, spawned->items[i], 0);
        }
    }
    spawned->count = kept;
    game->events.fading.count = 0;
    stage_leave_map(&game->stage, PLAYER_ID);
    pages_forget(game);
}

// An event with no `when` exists from now on; the others wait for their `when`s to be asked.
static void begin_visit(Game *game, ActorId id) {
    Event *event = game_event(game, id);
    event_begin_visit(game, event);
    pages_watch(game, id);
    if (!event->blueprint->conditions.any) {
        page_turn(game, id, event->blueprint->page_count - 1);
    }
}

void map_put_back(Game *game, ActorId id) {
    Event *event = game_event(game, id);
    Actor *actor = world_actor(&game->world, id);
    Actor keys = page_actor(game, event, 0);
    event->is_erased = false;
    actor_take_page(&game->world, actor, &keys);
    actor_set_position(&game->world, actor, event->placement->position.x,
                       event->placement->position.y);
    actor_set_velocity(&game->world, actor, 0, 0);
    actor->facing = DIRECTION_DOWN;
}

static void begin_visits(Game *game) {
    variables_begin_visit(game, &game->content->globals, game->vm.globals);
    for (int32_t i = 0; i < game->events.stand_ins.count; i++) {
        begin_visit(game, game->events.stand_ins.items[i]);
    }
    begin_visit(game, PLAYER_ID);
    for (int32_t i = 0; i < game->events.placed.count; i++) {
        if (!event_is_on_its_way(game, game->events.placed.items[i])) {
            map_put_back(game, game->events.placed.items[i]);
            begin_visit(game, game->events.placed.items[i]);
        }
    }
    for (int32_t i = 0; i < game->events.travellers.count; i++) {
        pages_watch(game, game->events.travellers.items[i].id);
    }
}

// With a `join`, the player walks in over it, and `position` is not used.
static void enter(Game *game, int32_t map, Point position, const Join *join) {
    const Movement *old_movement = page_actor(game, game_event(game, PLAYER_ID), 0).movement;
    leave_map(game);
    if (!put_tiles_aside(game) || !placed_switch_map(game, map)) {
        fault_stop_game(game, game->content->maps.items[map].is.span);
        return;
    }

    const GameMap *game_map = map == NOT_FOUND ? NULL : &game->content->maps.items[map];
    const Map *tiles = game_map ? &game_map->tiles : &map_nowhere;
    if (join) {
        world_begin_crossing(&game->world, join, tiles);
    } else {
        world_enter_map(&game->world, tiles);
    }
    bring_tiles_back(game);
    if (game_map && game_map->music) {
        sounds_change_music(game, *game_map->music);
    }
    if (game_map && game_map->ambience) {
        sounds_change_ambience(game, *game_map->ambience);
    }
    begin_visits(game);

    // What scripts did to the player's movement lasts, unless the map has a movement of its own.
    const Movement *movement = page_actor(game, game_event(game, PLAYER_ID), 0).movement;
    if (movement != old_movement) {
        actor_set_movement(&game->world, world_actor(&game->world, PLAYER_ID), movement);
    }
    if (!join) {
        world_arrive(&game->world, position);
        return;
    }
    world_end_crossing(&game->world);
    if (movement->kind != old_movement->kind) {
        actor_settle(&game->world, world_actor(&game->world, PLAYER_ID));
    }
}

void map_enter(Game *game, int32_t map, Point position) {
    enter(game, map, position, NULL);
}

bool map_cross_edge(Game *game) {
    const Join *join =
        game->world.terrain.map->join_count > 0 ? world_crossed_join(&game->world) : NULL;
    if (join) {
        enter(game, join->map, (Point){0, 0}, join);
        world_arrive_clear_of_walls(&game->world);
        travellers_aim(game);
    }
    return join != NULL;
}

void map_teleport(Game *game) {
    const Requests *requests = &game->requests;
    if (requests->facing != NOT_FOUND) {
        world_actor(&game->world, PLAYER_ID)->facing = (uint8_t)requests->facing;
    }
    if (requests->map != game->map || requests->reenter) {
        map_enter(game, requests->map, requests->position);
    } else {
        travellers_set_out(game, false);
        world_arrive(&game->world, requests->position);
    }
    world_arrive_clear_of_walls(&game->world);
    if (requests->is_to_pixel) {
        actor_settle(&game->world, world_actor(&game->world, PLAYER_ID));
    }
    travellers_aim(game);
}
