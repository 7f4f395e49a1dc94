// What commands share: the check of a number against its limits, and the fields that time them.
#pragma once

#include "engine/text/suggest.h"
#include "script/commands/builtin.h"

enum { TIMED_MAX_FRAMES = 1000000 };

extern const Domain ease_domain;

// Every command that takes time has these fields, under these names.
#define FRAMES_PARAMETER(fallback, most) \
    { "frames", IS_INT, fallback, "How many frames it takes.", FROM_TO(0, most) }
#define EASE_PARAMETER \
    { "ease", IS_NAME, "linear", "How it speeds up and slows down.", &ease_domain }
#define WAIT_PARAMETER \
    { "wait", IS_BOOL, "true", "Whether the script waits until it is done." }

// Each returns false, with the VM's fault set, unless the value is from `low` to `high`.
bool require_int(Game *game, const char *name, int64_t value, int64_t low, int64_t high);
bool require_real(Game *game, const char *name, double value, double low, double high);

// Likewise for a coordinate in pixels.
bool require_position(Game *game, const char *name, int64_t pixels);

// Likewise for a cell of the map.
bool require_cell(Game *game, int32_t map, Point cell);

void wait_if_asked(Game *game, Value frames, Value wait);

// Counts `units` toward the script's work in this frame. False, with the fault set, past the limit.
bool spend_work(Game *game, int64_t units);

// Gives the cure "did you mean", if the suggestion found anything. Returns false.
bool cure_with_suggestion(Game *game, const Suggestion *suggestion);
