// Values as the debugger writes them.
#pragma once

#include "script/game/game.h"

// Adds the value on one line, with texts in quotes. It is cut short soon after `most_bytes`.
void value_show(const Game *game, Type type, Value value, size_t most_bytes, Buffer *out);

// Adds an expression that gives the value, as far as there is one.
void value_write_source(const Game *game, Type type, Value value, Buffer *out);

// Adds the event's name, and for a spawned event its number: "berry #12".
void event_show(const Game *game, ActorId id, Buffer *out);

// The number of a spawned event that exists, from 1; otherwise 0.
int64_t event_spawn_number(const Game *game, ActorId id);

// Adds both on one line. `cure` may be "".
void problem_format(const char *message, const char *cure, Buffer *out);
