#include "engine/input/frame_clock.h"

#include "engine/math/geometry.h"

#include <stdbool.h>

enum { ONE_FRAME = 1000 * 1000 * 1000, SECOND_NS = 1000 * 1000 * 1000 };

// A monitor of about the game's rate wakes us a little early or late each time. Counting strictly
// would then give no frame here and two there, so the count may run ahead or behind for a while.
static bool can_keep_in_step(int64_t passed, int64_t owed) {
    return passed > ONE_FRAME / 4 * 3 && passed < ONE_FRAME / 4 * 5 && owed > ONE_FRAME / 2 &&
           owed < (int64_t)ONE_FRAME / 2 * 5;
}

int32_t frame_clock_take_frames(FrameClock *clock, int64_t now_ns) {
    int64_t passed = int_clamp(now_ns - clock->last_ns, 0, SECOND_NS) * clock->frames_per_second;
    clock->last_ns = now_ns;
    clock->owed += passed;
    int64_t due = can_keep_in_step(passed, clock->owed) ? 1 : int_max(clock->owed, 0) / ONE_FRAME;
    clock->owed -= due * ONE_FRAME;
    return (int32_t)int_min(due, int_max(clock->frames_per_second / 10, 2));
}

int64_t frame_clock_wait_ns(const FrameClock *clock) {
    return int_max(ONE_FRAME - clock->owed, 0) / clock->frames_per_second;
}
