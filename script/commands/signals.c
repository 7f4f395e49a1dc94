// Who hears a signal. The compiler makes the loop that starts their scripts.
#include "script/commands/handler.h"
#include "script/commands/runtime.h"
#include "script/game/travellers.h"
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

static HANDLER(listeners) {
    ActorIds found = {0};
    events_list_here(game, &found);
    game->vm.heap.copied_bytes += (size_t)found.count * sizeof(ActorId);
    int32_t kept = 0;
    for (int32_t i = 0; i < found.count; i++) {
        if (script_for(game, found.items[i], arguments[0].integer) != NO_FUNCTION) {
            found.items[kept++] = found.items[i];
        }
    }
    found.count = kept;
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
