// The pictures that are shown, and the sounds that play.
#pragma once

#include "tools/debug/debugger.h"

typedef struct {
    const char *kind; // Such as "picture" or "music".
    const char *name;
    const char *detail; // What a picture holds and where it is; how loud a sound is.
} MediaRow;

typedef ARRAY(MediaRow) MediaRows;

// The sounds, and then the pictures by name.
int32_t debugger_media_count(Debugger *debugger);
MediaRows debugger_media(Debugger *debugger, int32_t first, int32_t count, Arena *arena);
