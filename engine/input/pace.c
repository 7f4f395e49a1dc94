#include "engine/input/pace.h"

#include "engine/base/geometry.h"

#include <stdbool.h>

enum { ONE_FRAME = 1000 * 1000 * 1000, SECOND_NS = 1000 * 1000 * 1000 };

// A monitor of about the game's rate wakes us a little early or late each time. Counting strictly
// would then give no frame here and two there, so the count may run ahead or behind for a while.
static bool can_keep_in_step(int64_t passed, int64_t owed) {
    return passed > ONE_FRAME / 4 * 3 && passed < ONE_FRAME / 4 * 5 && owed > ONE_FRAME / 2 &&
           owed < (int64_t)ONE_FRAME / 2 * 5;
}

int32_t pace_take_frames(Pace *pace, int64_t now_ns) {
    int64_t passed = int_clamp(now_ns - pace->last_ns, 0, SECOND_NS) * pace->frames_per_second;
    pace->last_ns = now_ns;
    pace->owed += passed;
    int64_t due = can_keep_in_step(passed, pace->owed) ? 1 : int_max(pace->owed, 0) / ONE_FRAME;
    pace->owed -= due * ONE_FRAME;
    return (int32_t)int_min(due, int_max(pace->frames_per_second / 10, 2));
}

int64_t pace_wait_ns(const Pace *pace) {
    return int_max(ONE_FRAME - pace->owed, 0) / pace->frames_per_second;
}
