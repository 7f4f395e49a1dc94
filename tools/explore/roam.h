// An outing: a few moves from one waypoint, and all that was seen on the way. It changes nothing
// that threads share.
#pragma once

#include "tools/explore/frontier.h"
#include "tools/explore/knowledge.h"

// Frames in which the player can only watch, and no new line runs, after which a scene is stalled.
enum { STALL_FRAMES = 600 };

// A state that was worth noting. Its clues, offers and shares end at these places in the outing's.
typedef struct {
    int64_t frames; // Of the outing's input.
    int32_t clue_end;
    int32_t offer_end;
    int32_t share_end; // It has them if the frontier lacks its plot.
    Offer place;
    bool has_won;
    bool has_erred;
    Checkpoint checkpoint; // Now and then, so that no visit must replay much.
} Sighting;

typedef struct {
    int64_t frames;
    Span span;
} Failure;

typedef struct {
    const Waypoint *from;
    Checkpoint checkpoint; // Of that, if it had none.
    InputLog input;
    Notes notes;
    Doings doings;
    ARRAY(Sighting) sightings;
    ARRAY(Offer) offers;
    ARRAY(Share) shares;
    ARRAY(uint64_t) cells; // The mark of each that it entered.
    ARRAY(Failure) failures;
    int64_t goal_frames; // When the goal first held, or NOT_FOUND.
    bool goal_has_erred;

    // Where it began.
    uint64_t first_plot;
    uint64_t first_region;
    int32_t loose_ends;

    // How it ended.
    uint64_t plot;
    bool has_won;
    bool has_erred;
    bool got_through; // The player had something to do, in some frame.
    bool is_stalled;
    int32_t stalled_site; // Where the foreground script then was; or NO_SITE.
} Outing;

typedef struct {
    const Frontier *frontier;
    const Knowledge *knowledge;
    const Waypoint *from;
    uint64_t seed;
    const InputLog *opening; // If not NULL, it plays just this.
    int64_t patience_frames; // It sits through a first stall for this much longer.
} OutingPlan;

void roam(Tester *tester, OutingPlan plan, Outing *outing);
void outing_free(Outing *outing);
