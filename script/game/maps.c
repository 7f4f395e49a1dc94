#include "script/game/maps.h"

#include "script/game/faults.h"
#include "script/game/pages.h"
#include "script/game/placed.h"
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
    for (int32_t i = 0; i < game->events.placed.count; i++) {
        page_turn(game, game->events.placed.items[i], NO_PAGE);
    }
    for (int32_t i = 0; i < game->events.spawned.count; i++) {
        if (world_actor(&game->world, game->events.spawned.items[i])) {
            event_erase(game, game->events.spawned.items[i], 0);
        }
    }
    game->events.spawned.count = 0;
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

static void put_back(Game *game, ActorId id) {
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

void map_enter(Game *game, int32_t map, Point position) {
    const Movement *old_movement = page_actor(game, game_event(game, PLAYER_ID), 0).movement;
    leave_map(game);
    if (!put_tiles_aside(game) || !placed_switch_map(game, map)) {
        fault_stop_game(game, game->content->maps.items[map].is.span);
        return;
    }

    const GameMap *game_map = map == NOT_FOUND ? NULL : &game->content->maps.items[map];
    world_enter_map(&game->world, game_map ? &game_map->tiles : &map_nowhere);
    bring_tiles_back(game);
    if (game_map && game_map->music) {
        sounds_change_music(game, *game_map->music);
    }
    if (game_map && game_map->ambience) {
        sounds_change_ambience(game, *game_map->ambience);
    }
    variables_begin_visit(game, &game->content->globals, game->vm.globals);
    for (int32_t i = 0; i < game->events.stand_ins.count; i++) {
        begin_visit(game, game->events.stand_ins.items[i]);
    }
    begin_visit(game, PLAYER_ID);
    for (int32_t i = 0; i < game->events.placed.count; i++) {
        put_back(game, game->events.placed.items[i]);
        begin_visit(game, game->events.placed.items[i]);
    }

    // What scripts did to the player's movement lasts, unless the map has a movement of its own.
    const Movement *movement = page_actor(game, game_event(game, PLAYER_ID), 0).movement;
    if (movement != old_movement) {
        actor_set_movement(&game->world, world_actor(&game->world, PLAYER_ID), movement);
    }
    world_arrive(&game->world, position);
}

void map_teleport(Game *game) {
    const Requests *requests = &game->requests;
    if (requests->facing != NOT_FOUND) {
        world_actor(&game->world, PLAYER_ID)->facing = (uint8_t)requests->facing;
    }
    if (requests->map != game->map || requests->reenter) {
        map_enter(game, requests->map, requests->position);
    } else {
        world_arrive(&game->world, requests->position);
    }
    world_arrive_clear_of_walls(&game->world);
}
