// What a tool can be told as a frame runs, so that it can time the frame and explain it. The game
// itself reads no clock, and with no observer it does no more than test for one.
#pragma once

#include "script/game/fiber.h"

// In the order in which they run.
typedef enum {
    STEP_INPUT, // With the windows and the tweens.
    STEP_MOVEMENT,
    STEP_CONTACTS,
    STEP_SCRIPTS,
    STEP_PAGES, // With a teleport.
    STEP_REST,
    FRAME_STEP_COUNT,
} FrameStep;

typedef enum { ENDING_FINISHED, ENDING_FAILED, ENDING_STALE } Ending;

// Neither function may change the game.
typedef struct {
    void *context;
    void (*step_begins)(void *context, const Game *game, FrameStep step);

    // Not called for a `parallel` that will start again, nor at a load or a restart.
    void (*script_ends)(void *context, const Game *game, const Fiber *fiber, Ending ending);
} FrameObserver;
