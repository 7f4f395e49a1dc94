// The fixed step: how many frames are due at a given time, whatever the rate of the monitor.
#pragma once

#include <stdint.h>

// Start with `{.frames_per_second = n, .last_ns = now}`.
typedef struct {
    int32_t frames_per_second;
    int64_t last_ns;
    int64_t owed; // In billionths of a frame. Below 0 after a frame was run a little early.
} FrameClock;

// Returns how many frames are due, which the caller must run now. After a stall, at most a tenth of
// a second is made up.
int32_t frame_clock_take_frames(FrameClock *clock, int64_t now_ns);

// How long after the last call the next frame is due.
int64_t frame_clock_wait_ns(const FrameClock *clock);
