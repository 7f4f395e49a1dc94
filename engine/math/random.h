// The game's random numbers: SplitMix64. Recordings and saves depend on the exact sequence, so it
// can never change.
#pragma once

#include <stdint.h>

// The state starts as the seed; any value will do.
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

// Any number from `low` to `high`, both included, with equal chances. Needs `low <= high`.
int64_t random_between(Random *random, int64_t low, int64_t high);
