// One game that is played by buttons alone, with saves that never leave memory. Each thread has its
// own tester; states pass between them as Checkpoints.
#pragma once

#include "tools/explore/subject.h"
#include "tools/host/store.h"

#define ARROWS                                                                   \
    (BUTTON_BIT(BUTTON_UP) | BUTTON_BIT(BUTTON_DOWN) | BUTTON_BIT(BUTTON_LEFT) | \
     BUTTON_BIT(BUTTON_RIGHT))

// A state, with the saves and settings that led to it. A zeroed one is a new game.
typedef struct {
    Buffer snapshot;
    Buffer files;
} Checkpoint;

void checkpoint_free(Checkpoint *checkpoint);

// What the game wants of the player.
typedef enum {
    MODE_CONTROL,
    MODE_ASKED,    // A choice, a name, a number or a key.
    MODE_POLLED,   // The foreground script reads the buttons, as a menu made of pictures does.
    MODE_WATCHING, // Nothing, or only to turn a message's pages.
    MODE_ENDED,
} Mode;

// What the scripts have done, as the tracer has seen it, since the game was last loaded or taken.
typedef struct {
    unsigned uses;           // By all but `ui`. What a library draws or plays does not count.
    ButtonSet polled;        // By all but `ui`.
    ButtonSet ui_polled;     // By `ui`.
    int32_t foreground_site; // The foreground's latest command, and the game's own if there is one;
                             // or NO_SITE.
    int64_t polled_frame;    // When the foreground script last read a button.
} Doings;

typedef struct Tester Tester;

// Either function may be NULL. If one changes the game, the input no longer replays it.
typedef struct {
    void *context;
    bool (*after_frame)(void *context, Tester *tester); // Returns whether to go on.
    void (*trace)(void *context, Tester *tester, TracePoint point, const Thread *thread);
} Observer;

struct Tester {
    const Subject *subject;
    Game *fresh; // As declared, and never played.
    Game *game;
    Store store;

    InputLog input; // Since the last tester_load().
    Mode mode;
    bool has_jumped;  // The last frame ended with a restart or a load.
    bool has_stopped; // By the observer, or by the game's end.
    Observer observer;
    Doings doings;
    int64_t frames_played; // In all.
};

void tester_init(Tester *tester, const Subject *subject);
void tester_free(Tester *tester);

// Both forget the input so far, and keep the observer. The second takes over a game that was cloned
// from this tester's.
void tester_load(Tester *tester, const Checkpoint *checkpoint);
void tester_take(Tester *tester, Game *game);

// False if the state is too large for a snapshot.
bool tester_save(Tester *tester, Checkpoint *checkpoint);

// Plays a frame, unless it has stopped. Returns whether it can go on.
bool tester_step(Tester *tester, Input input);
bool tester_play(Tester *tester, const InputRun *runs, int32_t count);

// Plays the log's frames from `first` up to `end`: with a `first` of 0, in a new game.
void tester_replay(Tester *tester, const InputLog *log, int64_t first, int64_t end);

// Plays frames with the keys of these buttons down. Returns false as soon as it stops, or its mode
// changes.
bool tester_hold(Tester *tester, ButtonSet buttons, int64_t frames);

// Presses the buttons anew, for one frame.
bool tester_tap(Tester *tester, ButtonSet buttons);

bool tester_is_at_goal(Tester *tester);

// A hash of where the script that asks is waiting, through all its calls; and whether `ui` wrote
// all of those.
uint64_t tester_question(const Tester *tester, bool *is_menu);

// The placed events and then the spawned ones, by number. A spawned one may have been destroyed.
static inline ActorId event_here(const Game *game, int32_t number) {
    const Events *events = &game->events;
    return number < events->placed.count ? events->placed.items[number]
                                         : events->spawned.items[number - events->placed.count];
}

static inline Actor *tester_player(const Tester *tester) {
    return world_actor(&tester->game->world, PLAYER_ID);
}

static inline Point tester_cell(const Tester *tester) {
    return map_feet_cell(tester->game->world.terrain.map, tester_player(tester)->position);
}

// For a tracer at a TRACE_OPERATION: the arguments of the native that is next, and how many; or
// NULL.
const Value *next_arguments(const Game *game, const Thread *thread, int32_t *count);
