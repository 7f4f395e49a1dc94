// Making an input short, by leaving parts out for as long as it still shows the same thing.
#pragma once

#include "tools/explore/tester.h"

typedef struct {
    void *context;
    bool (*shows)(void *context, Tester *tester); // Is asked after each frame.
    int64_t kept_frames;                          // At the start; they are not changed.
    int64_t most_frames;                          // To play in all.
} Shortening;

// The input runs from a new game, and must show the thing in its last frame. So does the result.
void shorten(Tester *tester, Shortening shortening, InputLog *input);
