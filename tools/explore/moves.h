// What the tester tries: walking up to an event and using it, fighting, jumping about, and
// answering.
#pragma once

#include "tools/explore/tester.h"

enum { GUESS_MAX_COUNT = 32 };

// What the game has been seen to compare an entered number or name with.
typedef struct {
    int64_t number;
    char text[4 * NAME_MAX_LETTERS + 1]; // If empty, it is the number.
} Guess;

// What earlier play suggests. A zeroed Hints suggests nothing.
typedef struct {
    ButtonSet buttons;      // That the game's scripts read.
    ButtonSet menu_buttons; // That `ui` reads.
    bool uses_mouse;
    ARRAY(Guess) guesses; // The latest come last.
    KeyMap marks;         // See below.
} Hints;

// A mark says that something has happened at least once.

static inline uint64_t mark_of_map(int32_t map) {
    return KEY_OF(0, (uint64_t)map);
}

static inline uint64_t mark_of_cell(int32_t map, Point cell) {
    return KEY_OF(1, (uint64_t)map, (uint64_t)cell.x, (uint64_t)cell.y);
}

static inline uint64_t mark_of_page(const Placement *placement, int32_t page) {
    return KEY_OF(2, (uintptr_t)placement, (uint64_t)page);
}

// Its `when` has held while a later page was active.
static inline uint64_t mark_of_hidden_page(const Placement *placement, int32_t page) {
    return KEY_OF(4, (uintptr_t)placement, (uint64_t)page);
}

static inline uint64_t mark_of_script(const Placement *placement, int32_t function) {
    return KEY_OF(3, (uintptr_t)placement, (uint64_t)function);
}

// Whether its page has an `on_action` or a touch that has never run for it.
bool has_untried_script(const Hints *hints, const Event *event);

// What decides the moves of one play. It starts as `{{seed}, seed}`.
typedef struct {
    Random random;
    uint64_t habit; // Half of all plays tend to give each question the same answer: a tactic.
} Whim;

// Plays one move, of at least a frame, that suits the tester's mode. It ends early if that changes.
void make_a_move(Tester *tester, const Hints *hints, Whim *whim);
