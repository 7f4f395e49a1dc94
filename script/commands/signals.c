// Who hears a signal. The compiler makes the loop that starts their scripts.
#include "script/commands/handler.h"
#include "script/commands/runtime.h"
#include "script/game/values.h"

static int32_t script_for(const Game *game, ActorId id, int64_t signal) {
    if (!world_actor(&game->world, id)) {
        return NO_FUNCTION;
    }
    const PageScripts *scripts = event_scripts(game_event(game, id));
    for (int32_t i = 0; i < scripts->count; i++) {
        if (scripts->items[i].signal == signal) {
            return scripts->items[i].function;
        }
    }
    return NO_FUNCTION;
}

static void add_listeners(const Game *game, const ActorId *ids, int32_t count, int64_t signal,
                          ActorIds *found) {
    for (int32_t i = 0; i < count; i++) {
        if (script_for(game, ids[i], signal) != NO_FUNCTION) {
            ARRAY_PUSH(found, ids[i]);
        }
    }
}

static HANDLER(listeners) {
    const ActorIds *placed = &game->events.placed;
    const ActorIds *spawned = &game->events.spawned;
    ActorIds found = {0};
    add_listeners(game, &game->world.player, 1, arguments[0].integer, &found);
    add_listeners(game, placed->items, placed->count, arguments[0].integer, &found);
    add_listeners(game, spawned->items, spawned->count, arguments[0].integer, &found);
    game->vm.heap.copied_bytes += (size_t)(placed->count + spawned->count) * sizeof(ActorId);
    bool succeeded = give_actors(game, &found, result);
    ARRAY_FREE(&found);
    return succeeded;
}

static HANDLER(listening_script) {
    result->integer = script_for(game, arguments[0].integer, arguments[1].integer) + 1;
    return true;
}

const Native runtime_listeners = {listeners, "listeners", 1};
const Native runtime_listening_script = {listening_script, "listening_script", 2};
