// A state as a list of facts: how it differs from a new game. The search learns which of them are
// progress, and sums them up as an Appraisal.
#pragma once

#include "tools/explore/tester.h"

typedef enum {
    FACT_AMOUNT, // A flag, a number or a row, which is further from a new game the more it differs.
    FACT_LABEL,  // A text or the like, which is only different.
    FACT_HEALTH, // The player's, or the party's.
    FACT_FOE_HEALTH, // Another event's, or a copied row's.
    FACT_BLOCK,      // Where a pushable event stands.
    FACT_HIDDEN,     // Of use only to tell states apart exactly.
} FactKind;

typedef struct {
    uint64_t slot;   // Which variable, of which event, or which item of it.
    uint64_t family; // The slots that are learnt about together.
    int64_t value;
    int64_t first;            // In a new game.
    const Variable *variable; // Or NULL.
    const char *holder;       // The name of the row whose field it is; or NULL.
    const Placement *block;   // Of a FACT_BLOCK.
    float weight;
    uint8_t kind; // A FactKind.
    bool lasts;   // It is declared to, and is not one of a crowd, such as a coin.
    bool is_near; // It is no event's, or that of one in the player's region.
} Fact;

typedef ARRAY(Fact) FactList;

// Replaces the list.
void facts_gather(FactList *facts, const Tester *tester);

// Of all of them, exactly.
uint64_t facts_hash(const FactList *facts);

// A hash of a value, which is the same in every tester.
uint64_t value_key(const Game *game, Type type, Value value);

// What the search has learnt. A zeroed Lore knows nothing.
typedef struct {
    KeyMap passing;      // The families that have gone back toward a new game, or are restless.
    KeyMap value_counts; // By family: how many values it has taken with no new line to show for it.
} Lore;

// A family with that many is *restless*: a timer, a count of steps or the like.
enum { FAMILY_MAX_VALUES = 12 };

// The *plot* is the facts that last and never go back: a chest opened, a chapter begun. The rest
// are the *situation*: health, keys, who is beaten and where the blocks are.
typedef struct {
    uint64_t plot;
    uint64_t situation; // As far as it is near, and without the player's health.
    uint64_t standing;  // The plot and the whole situation, without anyone's health.
    float advantage;    // How good the situation is.
    float damage;       // The part of that which is harm done to foes that take many blows; or 0.
    uint64_t blocks;    // Where they stand, or 0 if none has been moved.
    float blocks_worth;
} Appraisal;

Appraisal facts_appraise(const FactList *facts, const Lore *lore);

bool fact_is_plot(const Fact *fact, const Lore *lore);

// How far it is from a new game.
uint64_t fact_distance(const Fact *fact);
float fact_worth(const Fact *fact);

// What it adds to the plot's key.
uint64_t fact_plot_key(const Fact *fact);

// Maps are cut into regions as large as the screen.
uint64_t region_key(const Game *game, Point position);

// A logarithm in straight pieces, which is the same on every system. It gives 0 for 1.
float rough_log2(uint64_t number);
