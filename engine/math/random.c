#include "engine/math/random.h"

#include <assert.h>

uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

int64_t random_between(Random *random, int64_t low, int64_t high) {
    assert(low <= high);
    uint64_t choices = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = random_next(random);
    if (choices == 0) {
        return (int64_t)drawn;
    }

    // The lowest draws would make small results a little more likely than large ones.
    uint64_t unfair_draws = (0 - choices) % choices;
    while (drawn < unfair_draws) {
        drawn = random_next(random);
    }
    return (int64_t)((uint64_t)low + drawn % choices);
}
