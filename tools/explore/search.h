// A tester that plays a game and finds where it breaks. It goes back to states that it has kept
// (frontier.h), tries a few moves from each (roam.h), and keeps those that lead somewhere new. The
// method is known as Go-Explore.
//
// The steps depend only on the seed: not on the number of threads, nor on when it is stopped.
#pragma once

#include "tools/explore/findings.h"

typedef struct {
    int64_t frames; // Played in all.
    Knowledge knowledge;
    ARRAY(Finding) findings; // In the order in which they were found.

    bool has_won;
    InputLog goal_input;
    int64_t frames_to_goal; // Played in all when it was first reached.
} Exploration;

typedef struct {
    int64_t most_frames;
    size_t most_bytes;    // For the states that it keeps.
    int32_t thread_count; // With 0, one for each processor.

    // Is called some times a second, and after each round. Returns whether to go on.
    bool (*goes_on)(void *context, const Exploration *so_far);
    void *context;
} SearchLimits;

// Of the frames played, this share is added at the end to shorten the inputs.
enum { POLISH_PERCENT = 8 };

void explore(Subject *subject, SearchLimits limits, Exploration *exploration);
void exploration_free(Exploration *exploration);
