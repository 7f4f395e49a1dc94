#include "script/game/placed.h"

#include "engine/containers/pointer_map.h"
#include "script/content/types.h"
#include "script/game/descriptors.h"
#include "script/game/travellers.h"
#include "script/game/values.h"

#include <string.h>

static bool comes_before(const Placement *a, const Placement *b) {
    return a->map != b->map ? a->map < b->map : a < b;
}

// The place in `elsewhere` that the placement's event has, or would have.
static int32_t place_elsewhere(const Game *game, const Placement *placement) {
    const ActorIds *elsewhere = &game->events.elsewhere;
    int32_t low = 0;
    int32_t high = elsewhere->count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (comes_before(game_event(game, elsewhere->items[middle])->placement, placement)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static int32_t number_of(const Game *game, const Placement *placement) {
    return (int32_t)(placement - game->content->maps.items[placement->map].events.items);
}

ActorId placed_find(const Game *game, const Placement *placement) {
    const Events *events = &game->events;
    if (placement->map == game->map) {
        return events->placed.items[number_of(game, placement)];
    }
    int32_t place = place_elsewhere(game, placement);
    ActorId id = place < events->elsewhere.count ? events->elsewhere.items[place] : NO_ACTOR;
    return id != NO_ACTOR && game_event(game, id)->placement == placement ? id : NO_ACTOR;
}

static ActorId make_event(Game *game, const Placement *placement) {
    int64_t number =
        game->content->maps.items[placement->map].events_before + number_of(game, placement);
    ActorId id = event_new(game, placement->blueprint, EVENT_PLACED, ORDER_OF_PLAYER + 1 + number);
    if (id != NO_ACTOR) {
        game_event(game, id)->placement = placement;
        actor_set_position(&game->world, world_actor(&game->world, id), placement->position.x,
                           placement->position.y);
    }
    return id;
}

// Puts `ids` in place of those from `start` up to `end`.
static void splice(ActorIds *list, int32_t start, int32_t end, const ActorId *ids, int32_t count) {
    ARRAY_RESERVE(list, list->count + count + 1);
    memmove(list->items + start + count, list->items + end,
            (size_t)(list->count - end) * sizeof(ActorId));
    for (int32_t i = 0; i < count; i++) {
        list->items[start + i] = ids[i];
    }
    list->count += count - (end - start);
}

ActorId placed_require(Game *game, const Placement *placement) {
    ActorId id = placed_find(game, placement);
    if (id == NO_ACTOR && (id = make_event(game, placement)) != NO_ACTOR) {
        int32_t place = place_elsewhere(game, placement);
        splice(&game->events.elsewhere, place, place, &id, 1);
    }
    return id;
}

ActorId placed_peek(Game *game, const Placement *placement) {
    ActorId id = placed_find(game, placement);
    if (id == NO_ACTOR && (id = placed_require(game, placement)) != NO_ACTOR) {
        game_event(game, id)->is_peeked = true;
    }
    return id;
}

static bool gather_events(Game *game, const GameMap *map, ActorIds *ids) {
    ARRAY_RESERVE(ids, map->events.count);
    for (int32_t i = 0; i < map->events.count; i++) {
        ActorId id = placed_find(game, &map->events.items[i]);
        id = id != NO_ACTOR ? id : make_event(game, &map->events.items[i]);
        if (id == NO_ACTOR) {
            break;
        }
        ARRAY_PUSH(ids, id);
    }
    bool is_whole = ids->count == map->events.count;
    for (int32_t i = 0; i < ids->count; i++) {
        if (is_whole) {
            game_event(game, ids->items[i])->is_peeked = false;
        } else if (placed_find(game, &map->events.items[i]) == NO_ACTOR) {
            event_destroy(game, ids->items[i]);
        }
    }
    return is_whole;
}

bool placed_switch_map(Game *game, int32_t map) {
    Events *events = &game->events;
    if (map == game->map) {
        return true;
    }
    ActorIds arriving = {0};
    if (map != NOT_FOUND && !gather_events(game, &game->content->maps.items[map], &arriving)) {
        ARRAY_FREE(&arriving);
        return false;
    }
    if (arriving.count > 0) {
        int32_t start = place_elsewhere(game, game_event(game, arriving.items[0])->placement);
        int32_t end = start;
        while (end < events->elsewhere.count &&
               game_event(game, events->elsewhere.items[end])->placement->map == map) {
            end++;
        }
        splice(&events->elsewhere, start, end, NULL, 0);
    }
    if (events->placed.count > 0) {
        int32_t place = place_elsewhere(game, game_event(game, events->placed.items[0])->placement);
        splice(&events->elsewhere, place, place, events->placed.items, events->placed.count);
    }
    ARRAY_FREE(&events->placed);
    events->placed = arriving;
    game->map = map;
    return true;
}

// Which actors some value refers to.
typedef struct {
    const Game *game;
    bool *is_held;      // By slot.
    PointerMap visited; // Lists can share their items many times over.
} Marks;

static void mark_actor(Marks *marks, ActorId id) {
    if (world_actor(&marks->game->world, id)) {
        marks->is_held[actor_id_slot(id)] = true;
    }
}

static void mark_value(Marks *marks, Type type, Value value) {
    const Content *content = marks->game->content;
    if (type_is(type, TYPE_ACTOR)) {
        mark_actor(marks, value.integer);
    } else if (type_holds(content, type, TYPE_ACTOR) && value.object &&
               !pointer_map_find(&marks->visited, value.object)) {
        pointer_map_add(&marks->visited, value.object, value.object);
        for (int32_t i = 0, count = value_part_count(type, value); i < count; i++) {
            Part part = value_part(content, type, value, i);
            mark_value(marks, part.type, *part.place);
        }
    }
}

static void mark_variables(Marks *marks, const Variables *variables, const Value *values) {
    for (int32_t i = 0; i < variables->count; i++) {
        mark_value(marks, variables->items[i].type, values[i]);
    }
}

static void mark_fiber(Marks *marks, const Fiber *fiber) {
    const Program *program = marks->game->vm.program;
    mark_actor(marks, fiber->wait == WAIT_ROUTE ? fiber->subject : NO_ACTOR);
    CallFrame frame = thread_innermost_call(&fiber->thread, program);
    for (; frame.site; frame = thread_outer_call(&fiber->thread, program, frame)) {
        for (const Local *local = frame.site->locals; local; local = local->outer) {
            mark_value(marks, local->type, *call_frame_local(frame, local));
        }
    }
}

static void mark_all(Marks *marks) {
    const Game *game = marks->game;
    const Content *content = game->content;
    mark_variables(marks, &content->globals, game->vm.globals);
    for (const Row *row = game->vm.heap.rows; row; row = row->next) {
        mark_variables(marks, &content->tables.items[row->layout->table].fields, row->fields);
    }
    for (int32_t slot = 0; slot < game->events.by_slot.count; slot++) {
        const Event *event = &game->events.by_slot.items[slot];
        if (event->blueprint) {
            mark_variables(marks, &event->blueprint->self, event->self);
        }
        for (const CommonSelf *block = event->common_selves; block; block = block->next) {
            mark_variables(marks, &content->commons.items[block->common].self, block->values);
        }
    }
    for (int32_t i = 0; i < game->scheduler.all.count; i++) {
        mark_fiber(marks, game->scheduler.all.items[i]);
    }
}

// What lasts only a visit will have its first value again by the time that it can be seen.
static bool has_changed(Game *game, const Variables *variables, const Value *values) {
    for (int32_t i = 0; i < variables->count; i++) {
        const Variable *variable = &variables->items[i];
        if (variable->lasts != LASTS_VISIT &&
            !values_equal(game, variable->type, values[i], game_constant(game, variable->first))) {
            return true;
        }
    }
    return false;
}

static bool has_changes(Game *game, const Event *event) {
    bool has_any = has_changed(game, &event->blueprint->self, event->self);
    for (const CommonSelf *block = event->common_selves; block && !has_any; block = block->next) {
        has_any =
            has_changed(game, &game->content->commons.items[block->common].self, block->values);
    }
    return has_any;
}

void placed_drop_unneeded(Game *game) {
    Marks marks = {game, memory_new((size_t)game->events.by_slot.count, sizeof(bool))};
    heap_collect(&game->vm.heap); // Or what only dead rows hold would stay for a time.
    mark_all(&marks);
    ActorIds *elsewhere = &game->events.elsewhere;
    int32_t kept = 0;
    for (int32_t i = 0; i < elsewhere->count; i++) {
        ActorId id = elsewhere->items[i];
        const Event *event = game_event(game, id);
        if (marks.is_held[actor_id_slot(id)] || event->holders > 0 || traveller_find(game, id) ||
            has_changes(game, event)) {
            elsewhere->items[kept++] = id;
        } else {
            event_destroy(game, id);
        }
    }
    elsewhere->count = kept;
    pointer_map_free(&marks.visited);
    free(marks.is_held);
}
