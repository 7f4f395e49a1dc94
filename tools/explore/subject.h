// The game that is explored, and what can be told of it before any play. All threads share one.
#pragma once

#include "engine/input/input_log.h"
#include "script/game/game.h"
#include "tools/explore/key_map.h"

#include <stdatomic.h>

// Who wrote a line. The menus of `ui` can restart any game, and read the clock only to show it.
typedef enum { AUTHOR_GAME, AUTHOR_LIBRARY, AUTHOR_UI } Author;

// What a native uses that a proof cannot take for granted, as bits.
typedef enum {
    USES_BUTTON = 1 << 0,
    USES_MOUSE = 1 << 1,
    USES_CLOCK = 1 << 2,
    USES_SURROUNDINGS = 1 << 3, // It asks where actors are without naming them.
    USES_RESTART = 1 << 4,
    USES_UNFOLLOWED = 1 << 5, // Pictures, sound, saves, settings or the open window.
    USES_ANSWER = 1 << 6,     // It may compare what the player has entered.
} Use;

typedef struct {
    const Content *content;
    const InputLog *opening; // Has the seed, and is played before all else.
    int32_t goal;            // A function for game_peek(), or NO_FUNCTION.
    atomic_bool must_stop;   // Work under way gives up, and its results are dropped.

    uint8_t *authors; // By site: an Author.
    bool *is_played;  // By function: it is the game's own, and not only for its tests.
    bool *is_menus;   // By global: a setting, or what a menu remembers, that only `ui` uses.
    uint8_t *uses;    // By native: its Uses.
    KeyMap sharers;   // By self_family(): how many placed events have that variable.

    // By button: all that its keys press, as `z` is both `jump` and `ok`. It is 0 with no key.
    ButtonSet presses[BUTTON_MAX_COUNT];
} Subject;

// The content must have been compiled `for_exploring`.
void subject_init(Subject *subject, const Content *content, const InputLog *opening, int32_t goal);
void subject_free(Subject *subject);

Author author_of(Span span);

// The same for all events that have the variable from one declaration.
static inline uint64_t self_family(const Variable *variable) {
    return KEY_OF((uintptr_t)variable->owner, (uint64_t)variable->name_id);
}
