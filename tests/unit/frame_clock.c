// The fixed step, on a clock that the test turns.
#include "engine/input/frame_clock.h"

#include "tests/unit/unit.h"

enum { MILLISECOND_NS = 1000 * 1000, SECOND_NS = 1000 * MILLISECOND_NS };

static int64_t frames_in_ten_seconds(int32_t frames_per_second, int64_t monitor_hz) {
    FrameClock clock = {.frames_per_second = frames_per_second};
    int64_t frames = 0;
    for (int64_t refresh = 1; refresh <= 10 * monitor_hz; refresh++) {
        frames += frame_clock_take_frames(&clock, refresh * SECOND_NS / monitor_hz);
    }
    return frames;
}

TEST(speed_does_not_follow_the_monitor) {
    assert_int_equal(frames_in_ten_seconds(60, 60), 600);
    assert_int_equal(frames_in_ten_seconds(60, 144), 600);
    assert_int_equal(frames_in_ten_seconds(30, 144), 300);
    for (int64_t hz = 10; hz <= 500; hz++) {
        assert_in_range(frames_in_ten_seconds(60, hz), 599, 600);
    }
}

TEST(a_jittery_monitor_of_the_same_rate_gets_one_frame_each_time) {
    FrameClock clock = {.frames_per_second = 60};
    for (int64_t refresh = 1; refresh <= 6000; refresh++) {
        int64_t jitter_ns = (refresh * 7 % 5 - 2) * MILLISECOND_NS;
        assert_int_equal(frame_clock_take_frames(&clock, refresh * SECOND_NS / 60 + jitter_ns), 1);
    }
}

TEST(a_monitor_that_is_a_little_slow_is_made_up_for_rarely) {
    FrameClock clock = {.frames_per_second = 60};
    int64_t frames = 0;
    int64_t uneven_refreshes = 0;
    for (int64_t refresh = 1; refresh <= 5994; refresh++) {
        int64_t jitter_ns = refresh % 2 * MILLISECOND_NS;
        int32_t due = frame_clock_take_frames(&clock, refresh * SECOND_NS * 100 / 5994 + jitter_ns);
        frames += due;
        uneven_refreshes += due != 1;
    }
    assert_in_range(frames, 5999, 6000);
    assert_in_range(uneven_refreshes, 5, 6);
}

TEST(a_stall_is_not_made_up_in_full) {
    FrameClock clock = {.frames_per_second = 60};
    int64_t a_year_ns = (int64_t)SECOND_NS * 3600 * 24 * 365;
    assert_int_equal(frame_clock_take_frames(&clock, a_year_ns), 6);
    assert_int_equal(frame_clock_take_frames(&clock, a_year_ns + MILLISECOND_NS), 0);
}

TEST(sleeping_for_the_wait_keeps_time) {
    FrameClock clock = {.frames_per_second = 60};
    int64_t frames = 0;
    for (int64_t now_ns = 0; now_ns <= (int64_t)10 * SECOND_NS;) {
        frames += frame_clock_take_frames(&clock, now_ns);
        now_ns += frame_clock_wait_ns(&clock) + MILLISECOND_NS;
    }
    assert_in_range(frames, 599, 600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_does_not_follow_the_monitor),
        cmocka_unit_test(a_jittery_monitor_of_the_same_rate_gets_one_frame_each_time),
        cmocka_unit_test(a_monitor_that_is_a_little_slow_is_made_up_for_rarely),
        cmocka_unit_test(a_stall_is_not_made_up_in_full),
        cmocka_unit_test(sleeping_for_the_wait_keeps_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
