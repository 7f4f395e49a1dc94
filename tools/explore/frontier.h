// The archive of states that are worth going back to, and the choice of the next one.
//
// A *lead* is the best state so far of its kind. Leads are kept in *pools*, one for each kind in
// each region of a map, and pools belong to a *plot* (see facts.h). Effort goes to the plots that
// have come furthest, to the pools that still yield something, and to the leads that have been
// tried least.
#pragma once

#include "tools/explore/facts.h"
#include "tools/explore/trail.h"

typedef enum {
    POOL_PLACES,     // A lead for each cell that the player has stood on.
    POOL_SITUATIONS, // One for each situation.
    POOL_QUESTIONS,  // One for each choice, in each situation.
    POOL_FIGHTS, // One for each amount of harm done to the foes, so that the healthiest is kept.
    POOL_BLOCKS, // One for each way in which the blocks stand.
    POOL_MENUS,  // Likewise for those of `ui`.
} PoolKind;

typedef struct {
    Waypoint *waypoint;
    uint64_t key;
    uint64_t cell; // Its mark.
    float advantage;
    int32_t tries;
} Lead;

typedef struct {
    ARRAY(Lead) leads;
    uint64_t key;
    uint64_t region;
    PoolKind kind;
    float best_advantage;
    int32_t idle_tries; // Since it last gained.
} Pool;

// What one fact adds to a plot.
typedef struct {
    uint64_t family;
    uint64_t key;
    float worth;
} Share;

typedef struct {
    uint64_t key;
    ARRAY(Share) shares;
    ARRAY(Pool) pools;
    float worth;
    int32_t idle_tries;
} Plot;

// A zeroed Frontier with its `trails` is empty.
typedef struct {
    Trails *trails;
    ARRAY(Plot) plots;
    KeyMap plot_numbers;
    KeyMap merits;       // By a lead's key: that of the best so far, even if it was dropped.
    KeyMap visits;       // By a cell's mark.
    KeyMap loose_ends;   // By plot and region: how many were last seen there.
    KeyMap region_tries; // Since anything new was found there.
    ARRAY(Lead) news;    // States in which something happened for the first time, oldest first.
    int64_t lead_count;
} Frontier;

// A state that might become a lead.
typedef struct {
    PoolKind kind;
    uint64_t plot;
    uint64_t region;
    uint64_t pool; // These two are the same in every plot.
    uint64_t key;
    uint64_t cell;
    float advantage;
    int64_t frames; // From a new game.
} Offer;

// Whether it is better than all of its kind so far. Any thread may ask.
bool frontier_wants(const Frontier *frontier, const Offer *offer);
uint64_t offer_key(const Offer *offer);

bool frontier_has_plot(const Frontier *frontier, uint64_t plot);
void frontier_add_plot(Frontier *frontier, const Share *shares, int32_t count);

// Needs the offer's plot. Both hold the waypoint if they keep it.
void frontier_add_lead(Frontier *frontier, const Offer *offer, Waypoint *waypoint);
void frontier_add_news(Frontier *frontier, const Offer *offer, Waypoint *waypoint);

void frontier_note_loose_ends(Frontier *frontier, uint64_t plot, uint64_t region, int32_t count);
void frontier_count_visit(Frontier *frontier, uint64_t cell);

// Takes out of each plot what the lore no longer counts, and merges those that are then the same.
void frontier_revise(Frontier *frontier, const Lore *lore);

// Counts a try. Needs some news.
Waypoint *frontier_choose(Frontier *frontier, Random *random);

// Any lead, with like chances for each plot; or NULL.
Waypoint *frontier_sample(const Frontier *frontier, Random *random);

// Drops the least promising half of the plots, and the older half of the news.
void frontier_halve(Frontier *frontier);

// Without its waypoints.
size_t frontier_bytes(const Frontier *frontier);

void frontier_free(Frontier *frontier);
