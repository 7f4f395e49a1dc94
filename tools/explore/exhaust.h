// Proof: trying every button in every state that can follow one, until no new state is left.
//
// States are told apart exactly, but for what cannot matter: see state_key.h. If a script reads
// something that is left out, such as the clock, nothing is proved.
#pragma once

#include "tools/explore/facts.h"

typedef enum {
    VERDICT_CLOSED,  // All that follows was tried, and none of it gets out.
    VERDICT_ESCAPES, // Something does.

    // Why it is neither.
    VERDICT_TOO_MANY,
    VERDICT_CHANCE,
    VERDICT_CLOCK,
    VERDICT_MOUSE,
    VERDICT_UNFOLLOWED,
    VERDICT_WANDERER, // An event that wanders may matter.
} Verdict;

typedef struct {
    // For a freeze, getting control or being asked anything is a way out. Otherwise only the goal
    // is, or a restart that the game itself offers.
    bool is_freeze;
    ButtonSet buttons; // That scripts other than `ui` are known to read.
    int64_t most_frames;
} Claim;

// Starts from the tester's state, and leaves it in any.
Verdict exhaust(Tester *tester, Claim claim);
