// Settings: the keys of a game's files that play can change, though they are no variables. An event
// has `at`, `sprite`, `gravity` and the like. The game, which is NO_ACTOR here, has `start`, the
// current map's `music` and each button. They are numbered from 0.
#pragma once

#include "script/game/game.h"

int32_t setting_count(const Game *game, ActorId event);
void setting_name(const Game *game, ActorId event, int32_t setting, Buffer *out);

// The setting of that name, or NOT_FOUND.
int32_t setting_find(const Game *game, ActorId event, const char *name);

// Both add the setting's value as an author would write it. setting_show_declared() adds nothing if
// the files give no value that applies just now.
void setting_show_declared(const Game *game, ActorId event, int32_t setting, Buffer *out);
void setting_show_played(const Game *game, ActorId event, int32_t setting, Buffer *out);

// Gives the setting its declared value, if it has one. For `start`, this requests a teleport.
void setting_reset(Game *game, ActorId event, int32_t setting);
