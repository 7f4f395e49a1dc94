#include "script/game/event.h"

#include "engine/containers/memory.h"
#include "script/game/game.h"
#include "script/game/pages.h"
#include "script/game/values.h"

#include <string.h>

static size_t event_bytes(const Blueprint *blueprint) {
    return EVENT_BYTES + (size_t)blueprint->self.count * sizeof(Value);
}

static size_t common_self_bytes(const Common *common) {
    return sizeof(CommonSelf) + (size_t)common->self.count * sizeof(Value);
}

ActorId event_new(Game *game, const Blueprint *blueprint, EventKind kind, int64_t order) {
    if (!heap_claim(&game->vm.heap, event_bytes(blueprint))) {
        vm_fail_heap(&game->vm);
        return NO_ACTOR;
    }
    ActorId id = world_create_actor(&game->world, order, &blueprint->pages[0].actor);
    if (id == NO_ACTOR) {
        heap_unclaim(&game->vm.heap, event_bytes(blueprint));
        vm_fail(&game->vm, "too-many-events", "the game would pass its limit of a million actors");
        vm_cure(&game->vm, "`erase` spawned events once they are not needed");
        return NO_ACTOR;
    }
    while ((uint32_t)game->events.by_slot.count <= actor_id_slot(id)) {
        ARRAY_PUSH(&game->events.by_slot, (Event){0});
    }
    Event *event = game_event(game, id);
    *event = (Event){.blueprint = blueprint, .kind = (uint8_t)kind, .page = NO_PAGE};
    if (blueprint->self.count > 0) {
        event->self = memory_new((size_t)blueprint->self.count, sizeof(Value));
        variables_fill(game, &blueprint->self, event->self);
    }
    return id;
}

static void hide_own_pictures(Game *game, ActorId id, int64_t fade_frames) {
    stage_hide(&game->stage, (PictureName){"", id}, true, (Pace){(int32_t)fade_frames});
}

void event_destroy(Game *game, ActorId id) {
    Event *event = game_event(game, id);
    hide_own_pictures(game, id, 0);
    while (event->common_selves) {
        CommonSelf *block = event->common_selves;
        const Common *common = &game->content->commons.items[block->common];
        event->common_selves = block->next;
        variables_release(game, &common->self, block->values);
        heap_unclaim(&game->vm.heap, common_self_bytes(common));
        free(block);
    }
    variables_release(game, &event->blueprint->self, event->self);
    heap_unclaim(&game->vm.heap, event_bytes(event->blueprint));
    free(event->self);
    *event = (Event){0};
    world_destroy_actor(&game->world, world_actor(&game->world, id));
}

void events_forget_destroyed(const Game *game, ActorIds *ids) {
    int32_t kept = 0;
    for (int32_t i = 0; i < ids->count; i++) {
        if (world_actor(&game->world, ids->items[i])) {
            ids->items[kept++] = ids->items[i];
        }
    }
    ids->count = kept;
}

// Destroyed events are dropped from a list only when it is full, which keeps erasing cheap.
static void make_room(const Game *game, ActorIds *ids) {
    if (ids->count == ids->capacity) {
        events_forget_destroyed(game, ids);
        ARRAY_RESERVE(ids, ids->count * 2);
    }
}

ActorId event_spawn(Game *game, const Blueprint *blueprint, Point position) {
    ActorId id =
        event_new(game, blueprint, EVENT_SPAWNED, ORDER_OF_SPAWNED + game->events.spawn_count);
    if (id == NO_ACTOR) {
        return NO_ACTOR;
    }
    game->events.spawn_count++;
    game_event(game, id)->changed_frame = game->frame;
    make_room(game, &game->events.spawned);
    make_room(game, &game->watchlist.settled);
    ARRAY_PUSH(&game->events.spawned, id);
    actor_set_position(&game->world, world_actor(&game->world, id), position.x, position.y);
    pages_watch(game, id);
    page_turn(game, id, page_choose(game, id));
    return id;
}

void event_erase(Game *game, ActorId id, int64_t fade_frames) {
    Event *event = game_event(game, id);
    if (event->is_erased) {
        return;
    }
    Actor *actor = world_actor(&game->world, id);
    if (fade_frames > 0 && actor->on_map) {
        look_fade_out(&actor->look, fade_frames, game->frame);
        ARRAY_PUSH(&game->events.fading, id);
    }
    hide_own_pictures(game, id, fade_frames);
    page_turn(game, id, NO_PAGE);
    event->is_erased = true;
    if (event->kind == EVENT_SPAWNED) {
        event->is_gone = true;
        event->changed_frame = game->frame;
        ARRAY_PUSH(&game->events.gone, id);
    }
}

static bool is_fading(const Game *game, ActorId id) {
    return look_is_fading(&world_actor(&game->world, id)->look, game->frame);
}

void events_sweep(Game *game) {
    int32_t kept = 0;
    for (int32_t i = 0; i < game->events.fading.count; i++) {
        if (is_fading(game, game->events.fading.items[i])) {
            game->events.fading.items[kept++] = game->events.fading.items[i];
        }
    }
    game->events.fading.count = kept;

    // An event outlasts its frame until contacts have been found again, to be `on_leave`'s `other`.
    if (game->scheduler.was_paused) {
        return;
    }
    kept = 0;
    for (int32_t i = 0; i < game->events.gone.count; i++) {
        ActorId id = game->events.gone.items[i];
        const Event *event = game_event(game, id);
        if (event->holders > 0 || event->changed_frame == game->frame || is_fading(game, id)) {
            game->events.gone.items[kept++] = id;
        } else {
            event_destroy(game, id);
        }
    }
    game->events.gone.count = kept;
}

const PageScripts *event_scripts(const Event *event) {
    static const PageScripts none;
    return event->page == NO_PAGE ? &none : &event->blueprint->pages[event->page].scripts;
}

const char *event_name(const Event *event) {
    return event->placement ? event->placement->name : event->blueprint->is.name;
}

ActorId event_find(const Game *game, const char *name) {
    const Content *content = game->content;
    if (game->map != NOT_FOUND) {
        const GameMap *game_map = &content->maps.items[game->map];
        int32_t index = name_table_find(&game_map->event_names, name);
        if (index != NOT_FOUND) {
            return game->events.placed.items[index];
        }
    }
    for (int32_t i = 0; i < game->events.travellers.count; i++) {
        ActorId id = game->events.travellers.items[i].id;
        const Placement *placement = game_event(game, id)->placement;
        if (world_actor(&game->world, id) && placement && strcmp(placement->name, name) == 0) {
            return id;
        }
    }
    int32_t template = name_table_find(&content->template_names, name);
    for (int32_t i = 0; template != NOT_FOUND && i < game->events.spawned.count; i++) {
        ActorId id = game->events.spawned.items[i];
        const Event *event = game_event(game, id);
        if (world_actor(&game->world, id) && !event->is_gone &&
            event->blueprint == content->templates.items[template]) {
            return id;
        }
    }
    return NO_ACTOR;
}

Value *event_common_self(Game *game, Event *event, int32_t common) {
    CommonSelf **link = &event->common_selves;
    while (*link && (*link)->common < common) {
        link = &(*link)->next;
    }
    if (*link && (*link)->common == common) {
        return (*link)->values;
    }
    const Common *definition = &game->content->commons.items[common];
    if (!heap_claim(&game->vm.heap, common_self_bytes(definition))) {
        vm_fail_heap(&game->vm);
        return NULL;
    }
    CommonSelf *block = memory_new(1, common_self_bytes(definition));
    block->next = *link;
    block->common = common;
    variables_fill(game, &definition->self, block->values);
    *link = block;
    return block->values;
}

void event_begin_visit(Game *game, Event *event) {
    variables_begin_visit(game, &event->blueprint->self, event->self);
    for (CommonSelf *block = event->common_selves; block; block = block->next) {
        variables_begin_visit(game, &game->content->commons.items[block->common].self,
                              block->values);
    }
}

static bool may_use_gone(const Game *game, ActorId id) {
    const Fiber *fiber = game_fiber(game);
    return game_event(game, id)->changed_frame == game->frame ||
           (fiber && (fiber->owner == id || fiber->other == id));
}

Actor *event_use_absent(Game *game, ActorId id) {
    Actor *actor = world_actor(&game->world, id);
    if (actor && may_use_gone(game, id)) {
        return actor;
    }
    if (id == NO_ACTOR) {
        vm_fail(&game->vm, "none-actor", "this actor is `none`");
    } else {
        vm_fail(&game->vm, "absent-actor",
                "this actor is gone: it was spawned, and has been erased");
    }
    vm_cure(&game->vm, "ask `exists(...)` first");
    return NULL;
}
