#include "script/game/travellers.h"

#include "engine/world/query.h"
#include "script/game/maps.h"
#include "script/game/pages.h"

static int compare_travellers(const void *a, const void *b) {
    int64_t first = ((const Traveller *)a)->order;
    int64_t second = ((const Traveller *)b)->order;
    return (first > second) - (first < second);
}

const Traveller *traveller_find(const Game *game, ActorId id) {
    const Travellers *travellers = &game->events.travellers;
    const Actor *actor = travellers->count > 0 ? world_actor(&game->world, id) : NULL;
    return actor ? bsearch(&(Traveller){.order = actor->order}, travellers->items,
                           (size_t)travellers->count, sizeof(Traveller), compare_travellers)
                 : NULL;
}

void traveller_add(Game *game, Traveller traveller) {
    Travellers *travellers = &game->events.travellers;
    ARRAY_PUSH(travellers, traveller);
    int32_t at = travellers->count - 1;
    for (; at > 0 && travellers->items[at - 1].order > traveller.order; at--) {
        travellers->items[at] = travellers->items[at - 1];
    }
    travellers->items[at] = traveller;
}

bool event_is_of_another_map(const Game *game, ActorId id) {
    const Placement *placement = game_event(game, id)->placement;
    return placement && placement->map != game->map;
}

bool event_is_on_its_way(const Game *game, ActorId id) {
    const Traveller *traveller = traveller_find(game, id);
    return traveller && traveller->frames_left > 0;
}

bool event_is_here(const Game *game, ActorId id) {
    const Traveller *traveller = traveller_find(game, id);
    return traveller ? traveller->frames_left == 0 : !event_is_of_another_map(game, id);
}

// Adds the placed travellers whose own maps come before the current one, or else those after it.
static void list_visitors(const Game *game, bool are_earlier, ActorIds *ids) {
    for (int32_t i = 0; i < game->events.travellers.count; i++) {
        ActorId id = game->events.travellers.items[i].id;
        if (world_actor(&game->world, id) && event_is_of_another_map(game, id) &&
            (game_event(game, id)->placement->map < game->map) == are_earlier) {
            ARRAY_PUSH(ids, id);
        }
    }
}

static void list_all(const ActorIds *from, ActorIds *ids) {
    for (int32_t i = 0; i < from->count; i++) {
        ARRAY_PUSH(ids, from->items[i]);
    }
}

void events_list_here(const Game *game, ActorIds *ids) {
    ARRAY_RESERVE(ids, ids->count + 1 + game->events.placed.count + game->events.spawned.count);
    ARRAY_PUSH(ids, PLAYER_ID);
    list_visitors(game, true, ids);
    list_all(&game->events.placed, ids);
    list_visitors(game, false, ids);
    list_all(&game->events.spawned, ids);
}

// A chaser that is out of its `range` has not seen the player go. Within a map, followers are moved
// with their leader.
static bool comes_along(const World *world, const Actor *actor, bool leaves_map) {
    const Movement *movement = actor->movement;
    return actor->on_map && movement->comes_after > 0 &&
           (movement->behavior != BEHAVIOR_CHASE || behavior_notices_player(world, actor)) &&
           (leaves_map || actor_leader(actor, &(int32_t){0}) == NO_ACTOR);
}

void travellers_set_out(Game *game, bool leaves_map) {
    ActorIds ids = {0};
    Travellers going = {0};
    events_list_here(game, &ids);
    events_forget_destroyed(game, &ids);
    for (int32_t i = 1; i < ids.count; i++) {
        ActorId id = ids.items[i];
        const Actor *actor = world_actor(&game->world, id);
        const Traveller *known = traveller_find(game, id);
        int32_t delay = (int32_t)int_max(actor->movement->comes_after, 1);
        if (known && known->frames_left > 0) {
            ARRAY_PUSH(&going, *known);
            ARRAY_LAST(&going).frames_left = delay;
        } else if (comes_along(&game->world, actor, leaves_map)) {
            Traveller traveller = {actor->order, id, delay, game_event(game, id)->page};
            traveller.leader = actor_leader(actor, &traveller.gap_px);
            ARRAY_PUSH(&going, traveller);
            page_turn(game, id, NO_PAGE);
        } else if (known && leaves_map) {
            page_turn(game, id, NO_PAGE);
        } else if (known) {
            ARRAY_PUSH(&going, *known);
        }
    }
    ARRAY_FREE(&ids);
    ARRAY_FREE(&game->events.travellers);
    game->events.travellers = going;
}

void travellers_aim(Game *game) {
    const Actor *player = world_actor(&game->world, PLAYER_ID);
    for (int32_t i = 0; i < game->events.travellers.count; i++) {
        const Traveller *traveller = &game->events.travellers.items[i];
        Actor *actor = world_actor(&game->world, traveller->id);
        if (traveller->frames_left > 0) {
            actor_set_position(&game->world, actor, player->position.x, player->position.y);
            actor->facing = player->facing;
        }
    }
}

// One that is no longer to come is left behind, as any other event would have been.
static void call_off(Game *game, ActorId id) {
    const Event *event = game_event(game, id);
    if (event->kind == EVENT_SPAWNED) {
        event_erase(game, id, 0);
    } else if (!event_is_of_another_map(game, id)) {
        map_put_back(game, id);
        page_turn(game, id, page_choose(game, id));
    }
}

// Returns whether it has come.
static bool arrive(Game *game, const Traveller *traveller) {
    ActorId id = traveller->id;
    int32_t page = page_choose(game, id);
    const Movement *movement = world_actor(&game->world, id)->movement;
    if (page != NO_PAGE && page != traveller->page) {
        movement = &game_event(game, id)->blueprint->pages[page].movement;
    }
    if (page == NO_PAGE || movement->comes_after == 0) {
        call_off(game, id);
        return false;
    }
    if (page == traveller->page) {
        page_resume(game, id, page);
    } else {
        page_turn(game, id, page);
    }
    return true;
}

// A follower falls in behind its leader if that is here, and anyone else finds a place to stand.
static void take_place(Game *game, const Traveller *traveller) {
    Actor *actor = world_actor(&game->world, traveller->id);
    Actor *leader = world_actor(&game->world, traveller->leader);
    if (leader && leader->on_map) {
        actor_follow(&game->world, actor, leader, traveller->gap_px);
    } else {
        actor_fit_in(&game->world, actor);
    }
}

void travellers_advance(Game *game) {
    Travellers *travellers = &game->events.travellers;
    Travellers arrived = {0};
    int32_t kept = 0;
    for (int32_t i = 0; i < travellers->count; i++) {
        Traveller traveller = travellers->items[i];
        if (!world_actor(&game->world, traveller.id) || game_event(game, traveller.id)->is_erased) {
            continue;
        }
        if (traveller.frames_left == 1) {
            if (!arrive(game, &traveller)) {
                continue;
            }
            ARRAY_PUSH(&arrived, traveller);
            traveller = (Traveller){traveller.order, traveller.id, .page = NO_PAGE};
        }
        traveller.frames_left -= traveller.frames_left > 0 && !game->scheduler.was_paused;
        if (traveller.frames_left > 0 || event_is_of_another_map(game, traveller.id)) {
            travellers->items[kept++] = traveller;
        }
    }
    travellers->count = kept;
    for (int32_t i = 0; i < arrived.count; i++) {
        take_place(game, &arrived.items[i]);
    }
    ARRAY_FREE(&arrived);
}
