// Values as the debugger writes them.
#pragma once

#include "script/game/game.h"

// On one line, with texts in quotes. It is cut short soon after `most_bytes`.
void value_show(const Game *game, Type type, Value value, size_t most_bytes, Buffer *out);

// As an expression that gives it, as far as there is one.
void value_write_source(const Game *game, Type type, Value value, Buffer *out);

// Its name, and for a spawned one a number that tells it from its like: "berry #12".
void event_show(const Game *game, ActorId id, Buffer *out);

// From 1 for a spawned event that exists; otherwise 0.
int64_t event_spawn_number(const Game *game, ActorId id);
