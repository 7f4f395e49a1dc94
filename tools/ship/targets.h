// A game together with a player for some system.
#pragma once

#include "script/content/content.h"
#include "tools/host/options.h"
#include "tools/ship/parcel.h"

// What `--target` takes. Ends with NULL.
extern const char *const target_names[];

// Adds the player, the packed game under the name by which that finds it, and the licences. Prints
// what is wrong.
Status target_fill(Parcel *parcel, const char *target, const Content *content, Bytes game_zip);
