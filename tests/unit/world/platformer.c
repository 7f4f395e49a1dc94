#include "tests/unit/world/test_world.h"

#define SKY "........\n"
#define SKY4 SKY SKY SKY SKY

static int64_t top_px(const Actor *actor) {
    return to_pixels(actor_box(actor).top);
}

static void assert_tops(TestWorld *fixture, const char *buttons, const int *tops, size_t count) {
    for (size_t i = 0; i < count; i++) {
        test_world_play(fixture, 1, buttons);
        assert_int_equal(top_px(fixture->player), tops[i]);
    }
}

TEST(a_timed_jump_rises_for_its_frames_and_then_falls) {
    static const int tops[] = {109, 107, 106, 104, 103, 101, 100, 98, 97, 98, 99, 100};
    TestWorld *fixture =
        test_world_new_sized(SKY4 SKY4 SKY4 SKY SKY SKY "########",
                             "{kind: platformer, speed: 1, jump_speed: 1.5, jump_frames: 10,"
                             " gravity: 1, held_gravity: 1, max_fall: 1, air_jumps: 99}",
                             1, 13, 8);
    test_world_play(fixture, 1, "");
    assert_int_equal(top_px(fixture->player), 105);
    test_world_play(fixture, 9, "");
    test_world_play(fixture, 1, "j");
    assert_int_equal(top_px(fixture->player), 110);
    assert_tops(fixture, "r", tops, COUNT_OF(tops));
    test_world_free(fixture);
}

TEST(a_tap_jumps_42_pixels_and_a_hold_78) {
    static const int tap[] = {234, 226, 220, 216, 214, 214, 216, 220, 226, 234, 244, 256, 256};
    static const int hold[] = {244, 233, 223, 214, 206, 199, 193, 188, 184, 181, 179, 178,
                               178, 179, 182, 187, 194, 203, 214, 227, 242, 256, 256};
    TestWorld *fixture = test_world_new(SKY4 SKY4 SKY4 SKY4 SKY "########",
                                        "{kind: platformer, speed: 5, gravity: 2, held_gravity: 1,"
                                        " jump_speed: 12, max_fall: 99, coyote: 0, buffer: 0}",
                                        0, 0);
    test_world_play(fixture, 15, "");
    assert_int_equal(top_px(fixture->player), 240);
    test_world_play(fixture, 3, "");
    test_world_play(fixture, 1, "j");
    assert_tops(fixture, "r", tap, COUNT_OF(tap));
    assert_tops(fixture, "j", hold, COUNT_OF(hold));
    test_world_free(fixture);
}

TEST(the_default_jump_clears_one_tile_tapped_and_three_held) {
    static const char *const holds[] = {"", "j"};
    static const int heights[] = {28, 53};
    for (size_t i = 0; i < COUNT_OF(holds); i++) {
        TestWorld *fixture = test_world_new(SKY4 SKY "########", "platformer", 0, 4);
        test_world_play(fixture, 1, "j");
        while (fixture->player->velocity.y < 0) {
            test_world_play(fixture, 1, holds[i]);
        }
        assert_int_equal(80 - to_pixels(fixture->player->position.y), heights[i]);
        test_world_free(fixture);
    }
}

TEST(a_late_jump_counts_for_coyote_frames) {
    for (int32_t late = 1; late <= 4; late++) {
        TestWorld *fixture =
            test_world_new(SKY "#.......\n" SKY4, "{kind: platformer, coyote: 3}", 0, 0);
        while (fixture->player->on_ground) {
            test_world_play(fixture, 1, "r");
        }
        test_world_play(fixture, late - 1, "");
        test_world_play(fixture, 1, "j");
        assert_int_equal(fixture->player->velocity.y < 0 || top_px(fixture->player) == 0,
                         late <= 3);
        test_world_free(fixture);
    }
}

TEST(an_early_jump_counts_for_buffer_frames) {
    // The fall ends in frame 16, so that frame 17 is the first in which it can jump.
    for (int32_t early = 1; early <= 4; early++) {
        TestWorld *fixture =
            test_world_new(SKY4, "{kind: platformer, buffer: 3, gravity: 1, max_fall: 1}", 0, 2);
        test_world_play(fixture, 16 - early, "");
        test_world_play(fixture, 1, "j");
        test_world_play(fixture, early, "");
        assert_int_equal(fixture->player->velocity.y < 0, early <= 3);
        test_world_free(fixture);
    }
}

TEST(air_jumps_run_out_and_come_back_on_landing) {
    TestWorld *fixture =
        test_world_new(SKY4 SKY4, "{kind: platformer, air_jumps: 1, buffer: 0}", 0, 7);
    for (int32_t jump = 0; jump < 6; jump++) {
        test_world_play(fixture, 1, "j");
        assert_int_equal(fixture->player->velocity.y == -5 * SUBPIXELS, jump % 3 < 2);
        test_world_play(fixture, jump % 3 < 2 ? 3 : 60, "");
    }
    test_world_free(fixture);
}

TEST(speed_builds_up_with_accel) {
    TestWorld *fixture = test_world_new(SKY, "{kind: platformer, speed: 2, accel: 0.5}", 0, 0);
    test_world_play(fixture, 5, "r");
    assert_feet(fixture->player, 8 + 7, 16);
    test_world_play(fixture, 9, "");
    assert_feet(fixture->player, 8 + 10, 16);
    test_world_free(fixture);
}

TEST(a_rising_head_slips_past_a_corner) {
    for (int32_t clip = 4; clip <= 5; clip++) {
        TestWorld *fixture = test_world_new("...\n...\n#..\n...", "platformer", 1, 3);
        actor_set_position(&fixture->world, fixture->player, to_subpixels(24 - clip),
                           to_subpixels(64));
        test_world_play(fixture, 1, "j");
        assert_feet(fixture->player, clip == 4 ? 24 : 19, clip == 4 ? 59 : 64);
        test_world_free(fixture);
    }
}

TEST(a_fast_fall_stops_on_a_thin_floor) {
    TestWorld *fixture = test_world_new(SKY4 "--------\n" SKY4,
                                        "{kind: platformer, gravity: 48, max_fall: 4096}", 0, 0);
    test_world_play(fixture, 3, "");
    assert_cell(fixture->player, 0, 3);
    assert_true(fixture->player->on_ground);
    test_world_free(fixture);
}

TEST(a_one_way_floor_is_jumped_through_and_dropped_through) {
    TestWorld *fixture = test_world_new("...\n...\n---\n...", "platformer", 1, 3);
    test_world_play(fixture, 60, "j");
    assert_cell(fixture->player, 1, 1);
    test_world_play(fixture, 30, "d");
    assert_cell(fixture->player, 1, 3);
    test_world_free(fixture);
}

TEST(half_on_solid_ground_there_is_no_dropping_through) {
    static const char *const maps[] = {"..\n#-\n..", "..\n-#\n.."};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        TestWorld *fixture = test_world_new(maps[i], "platformer", 0, 0);
        actor_set_position(&fixture->world, fixture->player, to_subpixels(16), to_subpixels(16));
        test_world_play(fixture, 10, "d");
        assert_feet(fixture->player, 16, 16);
        assert_true(fixture->player->on_ground);
        test_world_free(fixture);
    }
}

TEST(feet_stay_on_slopes_and_their_seams_at_any_speed) {
    static const char *const speeds[] = {"0.7", "1.5", "7", "45"};
    for (size_t i = 0; i < COUNT_OF(speeds) * 2; i++) {
        TestWorld *fixture = test_world_new("..............\n"
                                            "....<-->......\n"
                                            "..ab#..#>..<>.\n"
                                            "#########--###",
                                            "platformer", 0, 2);
        double speed = strtod(speeds[i / 2], NULL);
        actor_set_movement_field(&fixture->world, fixture->player, MOVEMENT_FIELD_speed,
                                 speed_from_real(speed));
        actor_set_size(&fixture->world, fixture->player, i % 2 == 0 ? 16 : 6, 16);
        for (int32_t frame = 0; frame < 700; frame++) {
            test_world_play(fixture, 1, frame < 350 ? "r" : "l");
            assert_true(fixture->player->on_ground);
            assert_false(world_is_stuck(&fixture->world, fixture->player));
            assert_true(frame != 349 || to_pixels(actor_box(fixture->player).right) == 14 * 16);
        }
        assert_int_equal(actor_box(fixture->player).left, 0);
        test_world_free(fixture);
    }
}

TEST(a_jump_at_a_slopes_underside_bumps_and_falls) {
    TestWorld *fixture = test_world_new("...\n.<.\n...\n...", "{kind: platformer, nudge: 0}", 1, 3);
    test_world_play(fixture, 4, "j");
    assert_cell(fixture->player, 1, 2);
    test_world_play(fixture, 12, "j");
    assert_cell(fixture->player, 1, 3);
    test_world_free(fixture);
}

TEST(a_ladder_is_climbed_stood_on_and_climbed_down) {
    TestWorld *fixture = test_world_new("...\n#H#\n.H.\n.H.\n###", "platformer", 1, 3);
    actor_set_position(&fixture->world, fixture->player, to_subpixels(27), to_subpixels(64));
    test_world_play(fixture, 10, "u");
    assert_int_equal(fixture->player->pose, POSE_CLIMB);
    test_world_play(fixture, 10, "");
    assert_feet(fixture->player, 24, 54);
    test_world_play(fixture, 60, "u");
    assert_cell(fixture->player, 1, 0);
    assert_true(fixture->player->on_ground);
    test_world_play(fixture, 2, "r");
    test_world_play(fixture, 60, "d");
    assert_cell(fixture->player, 1, 3);
    assert_false(actor_is_climbing(fixture->player));
    test_world_free(fixture);
}

TEST(falling_onto_a_ladder_with_down_held_goes_down_it) {
    TestWorld *fixture = test_world_new(".\n.\n.\nH\nH\n#", "platformer", 0, 0);
    test_world_play(fixture, 30, "d");
    assert_true(actor_is_climbing(fixture->player));
    test_world_play(fixture, 30, "d");
    assert_cell(fixture->player, 0, 4);
    test_world_free(fixture);
}

TEST(a_rider_does_not_jiggle_on_a_slow_platform) {
    TestWorld *fixture = test_world_new(SKY4, "platformer", 1, 0);
    Actor *platform = test_world_solid(fixture, "", 1, 1);
    test_world_play(fixture, 1, "r");
    actor_set_velocity(&fixture->world, platform, SUBPIXELS / 3, SUBPIXELS / 2);
    for (int32_t frame = 0; frame < 100; frame++) {
        if (frame == 50) {
            actor_set_velocity(&fixture->world, platform, -SUBPIXELS / 2, -SUBPIXELS / 3);
        }
        test_world_play(fixture, 1, "");
        assert_int_equal(to_pixels(fixture->player->position.x) - to_pixels(platform->position.x),
                         1);
        assert_int_equal(fixture->player->position.y, actor_box(platform).top);
        assert_true(fixture->player->on_ground);
    }
    assert_feet(platform, 15, 40);
    test_world_free(fixture);
}

TEST(a_solid_that_pushes_shoves_the_player_and_stops_when_it_crushes) {
    TestWorld *fixture = test_world_new("....#", "platformer", 2, 0);
    Actor *wall = test_world_solid(fixture, "", 0, 0);
    actor_set_velocity(&fixture->world, wall, to_subpixels(3), 0);
    test_world_play(fixture, 10, "");
    assert_cell(fixture->player, 2, 0);
    actor_set_movement_field(&fixture->world, wall, MOVEMENT_FIELD_pushes, true);
    test_world_play(fixture, 2, "");
    assert_feet(fixture->player, 46, 16);
    assert_false(actor_is_crushed(fixture->player));
    test_world_play(fixture, 10, "");
    assert_cell(fixture->player, 3, 0);
    assert_cell(wall, 2, 0);
    assert_true(actor_is_crushed(fixture->player));
    test_world_free(fixture);
}

TEST(a_sleeping_platformer_falls_when_its_floor_goes) {
    TestWorld *fixture = test_world_new("...\n.#.\n...", "none", 0, 0);
    Actor *on_tile = test_world_event(fixture, "platformer", 1, 0);
    Actor *on_crate = test_world_event(fixture, "platformer", 2, 0);
    Actor *crate = test_world_solid(fixture, "one_way: true", 2, 1);
    test_world_play(fixture, 5, "");
    assert_int_equal(fixture->world.awake.count, 1);
    assert_true(world_set_tile(&fixture->world, 0, 1, 1, NO_TILE));
    world_take_off_map(&fixture->world, crate);
    test_world_play(fixture, 30, "");
    assert_cell(on_tile, 1, 2);
    assert_cell(on_crate, 2, 2);
    test_world_free(fixture);
}

TEST(only_an_open_edge_lets_a_mover_out) {
    TestWorld *fixture = test_world_new("..", "platformer", 0, 0);
    fixture->map.open_edges = 1 << DIRECTION_DOWN;
    test_world_play(fixture, 40, "r");
    assert_int_equal(to_pixels(fixture->player->position.x), 24);
    assert_true(top_px(fixture->player) > 100);
    test_world_free(fixture);
}

TEST(a_change_of_map_ends_a_jump_cleanly) {
    TestWorld *fixture = test_world_new(SKY4, "{kind: platformer, jump_frames: 20}", 0, 3);
    test_world_play(fixture, 3, "jr");
    world_enter_map(&fixture->world, &fixture->map);
    world_arrive(&fixture->world, map_feet_position(&fixture->map, 5, 3));
    assert_true(fixture->player->on_ground);
    test_world_play(fixture, 5, "j");
    assert_cell(fixture->player, 5, 3);
    test_world_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timed_jump_rises_for_its_frames_and_then_falls),
        cmocka_unit_test(a_tap_jumps_42_pixels_and_a_hold_78),
        cmocka_unit_test(the_default_jump_clears_one_tile_tapped_and_three_held),
        cmocka_unit_test(a_late_jump_counts_for_coyote_frames),
        cmocka_unit_test(an_early_jump_counts_for_buffer_frames),
        cmocka_unit_test(air_jumps_run_out_and_come_back_on_landing),
        cmocka_unit_test(speed_builds_up_with_accel),
        cmocka_unit_test(a_rising_head_slips_past_a_corner),
        cmocka_unit_test(a_fast_fall_stops_on_a_thin_floor),
        cmocka_unit_test(a_one_way_floor_is_jumped_through_and_dropped_through),
        cmocka_unit_test(half_on_solid_ground_there_is_no_dropping_through),
        cmocka_unit_test(feet_stay_on_slopes_and_their_seams_at_any_speed),
        cmocka_unit_test(a_jump_at_a_slopes_underside_bumps_and_falls),
        cmocka_unit_test(a_ladder_is_climbed_stood_on_and_climbed_down),
        cmocka_unit_test(falling_onto_a_ladder_with_down_held_goes_down_it),
        cmocka_unit_test(a_rider_does_not_jiggle_on_a_slow_platform),
        cmocka_unit_test(a_solid_that_pushes_shoves_the_player_and_stops_when_it_crushes),
        cmocka_unit_test(a_sleeping_platformer_falls_when_its_floor_goes),
        cmocka_unit_test(only_an_open_edge_lets_a_mover_out),
        cmocka_unit_test(a_change_of_map_ends_a_jump_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
