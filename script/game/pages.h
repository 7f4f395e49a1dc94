// Which page of each event is active, and what happens when that changes.
#pragma once

#include "script/game/game.h"

// Asks the event's `when`s: gives the last page whose `when` holds, or NO_PAGE.
int32_t page_choose(Game *game, ActorId id);

// Leaves the active page and takes up another, or NO_PAGE, unless that is the active one already.
void page_turn(Game *game, ActorId id, int32_t page);

// Gives an event that has no page the one that it last had. Its actor stays as scripts left it.
void page_resume(Game *game, ActorId id, int32_t page);

// What that page makes of the event's actor.
Actor page_actor(const Game *game, const Event *event, int32_t page);

// Has the event's `when`s asked at the end of this frame, and from then on whenever they may
// change.
void pages_watch(Game *game, ActorId id);

// Says that the event's self variables may have changed.
static inline void pages_stir(Game *game, ActorId id, Event *event) {
    if (event->blueprint->conditions.reads_self && !event->is_stirred) {
        event->is_stirred = true;
        ARRAY_PUSH(&game->watchlist.stirred, id);
    }
}

// Stops watching everything.
void pages_forget(Game *game);

// Step 7 of the frame: asks the `when`s, and only then turns the pages.
void pages_refresh(Game *game);

// Runs a function that neither calls nor waits, with `owner` as its event. A fault gives false, and
// is reported the first time. An object in `*result` is the caller's to release.
bool game_evaluate(Game *game, int32_t function, ActorId owner, Value *result);
