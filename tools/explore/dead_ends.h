// The hunt for dead ends, once the goal has been reached.
//
// From one state, a small search of its own looks for the goal, or for a state that is known to
// lead there. If it runs out of new states first, the hunt goes back along the way for the first
// state of which that is so, and hands that to a proof.
#pragma once

#include "tools/explore/findings.h"
#include "tools/explore/trail.h"

typedef enum { FATE_UNKNOWN, FATE_WINS, FATE_DOOMED } Fate;

typedef struct {
    uint64_t standing;
    Fate fate;
} Fated;

typedef struct {
    const Knowledge *knowledge;
    const KeyMap *fates;    // By standing_key().
    const KeyMap *reported; // The keys of the findings so far.
    const Waypoint *from;   // If it has won, the hunt only lists the states on its way.
    uint64_t seed;
    int64_t frames_so_far;
} HuntPlan;

typedef struct {
    ARRAY(Fated) fates;
    bool has_finding;
    Finding finding;
} Hunt;

// Changes nothing that threads share. The caller frees what is in `hunt`.
void hunt_dead_end(Tester *tester, HuntPlan plan, Hunt *hunt);

// Whether the player has control, or is asked something by the game's own scripts.
bool is_deciding(const Tester *tester);

// The facts that last for a while, with the player's cell and any question. `facts` is room to
// work.
uint64_t standing_key(const Tester *tester, const Lore *lore, FactList *facts);
