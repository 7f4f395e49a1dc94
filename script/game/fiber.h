// A fiber is one running script: a thread, the event behind it, and the one reason that it waits.
#pragma once

#include "script/content/content.h"
#include "script/vm/thread.h"

enum { SIGNAL_MAX_DEPTH = 32 }; // Of listeners that `emit` in their turn.

// Besides this, every fiber waits for its `wake_frame`.
typedef enum {
    WAIT_NOTHING,
    WAIT_TELEPORT,   // It goes on in the next frame, even though its map was left.
    WAIT_FOREGROUND, // In the queue to be the foreground script.
    WAIT_SPEAKER,    // In the queue for the message window.
    WAIT_ANSWER,     // For the player to close its message or choice.
    WAIT_ROUTE,      // For the actor `subject` to finish its route.
    WAIT_FOREVER,    // It has ended, and is about to be freed.
} Wait;

// What a background script lives through, so long as its map is not left by another script.
typedef enum {
    OUTLASTS_NOTHING,
    OUTLASTS_PAGE,  // A change to another page.
    OUTLASTS_EVENT, // Also being erased, or having no page.
} Outlasts;

// Ends with NULL.
extern const char *const outlasts_names[];

typedef struct {
    Thread thread; // Not in progress while a `parallel` waits to start again.
    int64_t wake_frame;
    ActorId owner;
    ActorId other;
    int64_t subject; // Of its wait; after WAIT_ANSWER, the answer.
    int64_t serial;  // Rises with age.
    int32_t function;
    uint32_t visit;           // The owner's, when it began.
    int32_t foreground_depth; // How many reasons it has to be the foreground script.
    int32_t pause_depth;      // Which of those, counting from 1, is the first to pause; or 0.
    uint32_t commands_run;    // Lately, as a debugger counts them. It is not state.
    uint8_t trigger;          // A Trigger.
    uint8_t wait;             // A Wait.
    uint8_t side;             // Of a contact: the Direction in which `other` was met.
    uint8_t outlasts;         // An Outlasts.
} Fiber;

// Makes a fiber that has not begun. Returns NULL, with the VM's fault set, past a limit.
Fiber *fiber_new(Game *game, ActorId owner, Trigger trigger, int32_t function);

// Whether a pause keeps it from running.
bool fiber_is_held_still(const Game *game, const Fiber *fiber);

// Makes a fiber for a script of the owner's active page. Returns NULL if `script` is NULL, or past
// a limit, which stops the game.
Fiber *fiber_launch(Game *game, ActorId owner, const PageScript *script, int64_t wake_frame);

void fiber_set_other(Game *game, Fiber *fiber, ActorId other);

// Begins its function from the top, with the defaults of any parameters.
bool fiber_begin(Game *game, Fiber *fiber);

// Ends the script, and gives up the foreground and the message window. The fiber can begin again.
void fiber_end_script(Game *game, Fiber *fiber);

// Likewise, for good. The next sweep frees it.
void fiber_end(Game *game, Fiber *fiber);

// Sorts new fibers in among the others, and frees those that have ended or are stale.
void fibers_sweep(Game *game);

// Takes back each `outlast` as a map is left, but for the script that asked for the teleport.
void fibers_leave_map(Game *game);

// Frees every fiber but the test's.
void fibers_clear(Game *game);

// For natives: what the running script is to wait for at the YIELD that follows. If that has come
// about already, it goes straight on.
void script_wait_frames(Game *game, int64_t frames);
void script_wait_for(Game *game, Wait wait, int64_t subject);

// The two ends of a `foreground` block, and the turn that must come before a window is opened.
void script_enter_foreground(Game *game);
void script_pause_others(Game *game);
void script_leave_foreground(Game *game);
void script_become_speaker(Game *game);

// Queues the foreground script that the event's page has for `trigger`, unless it is queued
// already.
Fiber *scheduler_queue(Game *game, ActorId event, Trigger trigger);

void scheduler_drop_auto(Game *game, ActorId event);

// Step 6 of the frame. Returns false if the tracer paused it; call it again to go on.
bool scheduler_run(Game *game);

// Runs one fiber now, outside its turn, until it waits or ends. It is not traced.
void scheduler_run_now(Game *game, Fiber *fiber);
