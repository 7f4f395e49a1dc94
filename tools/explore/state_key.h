// A hash by which a proof knows a state that it has met before. It leaves out the clock, the random
// numbers and all that is only seen or heard.
#pragma once

#include "tools/explore/facts.h"

typedef struct {
    ButtonSet held;   // The buttons of which it matters whether they are down.
    int32_t grain_px; // A player who walks freely is placed to within this, and by its open ways.
    bool omits_the_place; // While a menu of `ui` is open. Of the player, only what it faces counts.
} KeyRules;

// `facts` is room to work in.
uint64_t state_key(const Tester *tester, KeyRules rules, FactList *facts);

bool is_in_menu(const Game *game);
