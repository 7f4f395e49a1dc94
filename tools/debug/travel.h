// Restarting the game, and taking the player elsewhere. Each is a command as if it were typed at
// the console, so it is rewound and recorded like one. A paused game plays one frame, to show it.
#pragma once

#include "tools/debug/debugger.h"

bool debugger_restart(Debugger *debugger, Buffer *why);

// Goes to the game's start if that is on the map, or else to the free cell nearest to its middle.
bool debugger_go_to_map(Debugger *debugger, int32_t map, Buffer *why);

// Goes to that cell, or to the nearest free one.
bool debugger_put_player(Debugger *debugger, int32_t map, Point cell, Buffer *why);
