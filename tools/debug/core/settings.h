// Settings: the keys of a game's files that play can change, though they are no variables. An event
// has `at`, `sprite`, `gravity` and the like. The game, which is NO_ACTOR here, has `start`, the
// current map's `music` and each button. They are numbered from 0.
#pragma once

#include "script/game/game.h"

int32_t setting_count(const Game *game, ActorId event);
void setting_name(const Game *game, ActorId event, int32_t setting, Buffer *out);

// The setting of that name, or NOT_FOUND.
int32_t setting_find(const Game *game, ActorId event, const char *name);

// Each adds a value as an author would write it. The first adds nothing if the files give no value,
// or none that applies just now.
void setting_show_declared(const Game *game, ActorId event, int32_t setting, Buffer *out);
void setting_show_played(const Game *game, ActorId event, int32_t setting, Buffer *out);

// Gives it its declared value, if it has one. For `start`, that is a request to teleport.
void setting_reset(Game *game, ActorId event, int32_t setting);
