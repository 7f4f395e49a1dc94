// Top-down movement: on the grid and free.
#include "tests/unit/world/test_world.h"

#define ROOM ".....\n.....\n.....\n.....\n....."

TEST(a_step_takes_whole_frames_with_the_remainder_last) {
    static const int xs[] = {13, 18, 23, 24, 29, 34, 39, 40, 40};
    TestWorld *fixture = test_world_new(ROOM, "speed: 5", 0, 0);
    for (size_t i = 0; i < COUNT_OF(xs); i++) {
        test_world_play(fixture, 1, i < 5 ? "r" : "");
        assert_feet(fixture->player, xs[i], 16);
    }
    assert_false(fixture->player->moving);
    assert_int_equal(fixture->player->pose, POSE_IDLE);
    test_world_free(fixture);
}

TEST(the_latest_direction_wins) {
    TestWorld *fixture = test_world_new(ROOM, "{kind: free, even_diagonals: false}", 2, 2);
    test_world_play(fixture, 1, "lrud");
    assert_feet(fixture->player, 41, 49);
    assert_int_equal(fixture->player->facing, DIRECTION_DOWN);
    test_world_play(fixture, 1, "r");
    test_world_play(fixture, 3, "lr");
    assert_feet(fixture->player, 39, 49);
    assert_int_equal(fixture->player->facing, DIRECTION_LEFT);
    test_world_free(fixture);
}

TEST(a_slant_turns_aside_a_walker_who_faces_it) {
    TestWorld *fixture = test_world_new("....\n./#\\\n.\\#/\n....", "", 1, 0);
    test_world_play(fixture, 1, "d");
    test_world_play(fixture, 9, "");
    assert_cell(fixture->player, 0, 0);
    assert_int_equal(fixture->player->facing, DIRECTION_LEFT);
    test_world_play(fixture, 16, "d");
    test_world_play(fixture, 1, "r");
    assert_false(fixture->player->moving);
    assert_int_equal(fixture->player->facing, DIRECTION_RIGHT);
    test_world_play(fixture, 8, "r");
    assert_cell(fixture->player, 0, 3);
    test_world_free(fixture);
}

TEST(two_solid_walkers_never_end_on_one_cell) {
    TestWorld *fixture = test_world_new("...", "", 0, 0);
    Actor *guard = test_world_solid(fixture, "grid", 2, 0);
    test_world_route(fixture, guard, "left", (Route){.blocked = BLOCKED_STOP});
    test_world_play(fixture, 30, "r");
    assert_cell(fixture->player, 1, 0);
    assert_cell(guard, 2, 0);
    test_world_free(fixture);
}

TEST(a_step_that_is_cut_off_turns_back) {
    TestWorld *fixture = test_world_new("...", "", 0, 0);
    test_world_play(fixture, 2, "r");
    actor_set_size(&fixture->world, test_world_solid(fixture, "", 1, 0), 2, 2);
    test_world_play(fixture, 20, "");
    assert_cell(fixture->player, 0, 0);
    test_world_free(fixture);
}

TEST(diagonal_steps_cut_no_corner) {
    TestWorld *fixture =
        test_world_new("...\n..#\n...", "{diagonals: true, even_diagonals: false}", 0, 0);
    test_world_play(fixture, 8, "rd");
    assert_cell(fixture->player, 1, 1);
    test_world_play(fixture, 8, "rd");
    assert_cell(fixture->player, 1, 2);
    test_world_free(fixture);
}

TEST(half_steps_are_half_a_cell) {
    TestWorld *fixture = test_world_new(ROOM, "half_steps: true", 0, 0);
    test_world_play(fixture, 1, "r");
    test_world_play(fixture, 9, "");
    assert_feet(fixture->player, 16, 16);
    test_world_free(fixture);
}

TEST(a_closed_side_is_a_wall_both_ways) {
    TestWorld *fixture = test_world_new(".]..\n....", "{kind: free, speed: 100, nudge: 0}", 0, 0);
    test_world_play(fixture, 1, "r");
    assert_cell(fixture->player, 1, 0);
    world_arrive(&fixture->world, map_feet_position(&fixture->map, 3, 0));
    test_world_play(fixture, 1, "l");
    assert_cell(fixture->player, 2, 0);
    test_world_free(fixture);
}

TEST(a_bridge_opens_the_water_under_it) {
    TestWorld *fixture = test_world_new(".~.\n.~.\n+\n.B.\n...", "", 0, 0);
    int32_t water = name_table_find(&fixture->tags, "water");
    assert_true(terrain_has_tag(&fixture->world.terrain, 1, 1, water));
    assert_true(terrain_is_blocked(&fixture->world.terrain, 1, 1));
    test_world_play(fixture, 8, "r");
    assert_cell(fixture->player, 1, 0);
    assert_false(world_stands_on_tag(&fixture->world, fixture->player, water));
    assert_true(world_touches_tag(&fixture->world, fixture->player, water));
    test_world_free(fixture);
}

TEST(one_walks_over_an_overpass_while_another_walks_under) {
    TestWorld *fixture =
        test_world_new("..#.#..\n..#.#..\n..#.#..\n+\n.......\n.ROOOR.\n.......", "", 0, 1);
    Actor *under = test_world_solid(fixture, "grid", 3, 0);
    test_world_set_traits(fixture, under, &feels_touch);
    test_world_route(fixture, under, "down", (Route){0});
    test_world_play(fixture, 24, "r");
    assert_cell(under, 3, 1);
    assert_cell(fixture->player, 3, 1);
    assert_int_equal(fixture->player->level, LEVEL_DECK);
    test_world_play(fixture, 8, "d");
    assert_cell(fixture->player, 3, 1);
    test_world_play(fixture, 24, "r");
    assert_cell(fixture->player, 6, 1);
    assert_int_equal(fixture->player->level, LEVEL_GROUND);
    assert_news(fixture, "");
    test_world_free(fixture);
}

TEST(the_action_button_reaches_half_a_cell_and_across_counters) {
    static const Traits answers = {.answers = true};
    TestWorld *fixture = test_world_new(".=..\n....\n....", "", 0, 0);
    Actor *clerk = test_world_solid(fixture, "", 2, 0);
    Actor *sign = test_world_event(fixture, "", 0, 2);
    test_world_set_traits(fixture, clerk, &answers);
    test_world_set_traits(fixture, sign, &answers);
    assert_int_equal(world_action_target(&fixture->world), NO_ACTOR);
    actor_set_position(&fixture->world, sign, sign->position.x, to_subpixels(40));
    assert_int_equal(world_action_target(&fixture->world), world_id_of(&fixture->world, sign));
    test_world_play(fixture, 1, "r");
    assert_int_equal(world_action_target(&fixture->world), world_id_of(&fixture->world, clerk));
    test_world_free(fixture);
}

TEST(a_block_is_pushed_a_cell_at_a_time_until_a_wall) {
    TestWorld *fixture = test_world_new("....#", "", 0, 0);
    Actor *block = test_world_solid(fixture, "{kind: grid, pushable: true}", 1, 0);
    test_world_play(fixture, 1, "r");
    test_world_play(fixture, 7, "");
    assert_cell(fixture->player, 1, 0);
    assert_cell(block, 2, 0);
    test_world_play(fixture, 40, "r");
    assert_cell(fixture->player, 2, 0);
    assert_cell(block, 3, 0);
    test_world_free(fixture);
}

TEST(a_free_walker_pushes_a_free_block_smoothly) {
    TestWorld *fixture = test_world_new("....#", "free", 0, 0);
    Actor *block = test_world_solid(fixture, "pushable: true", 1, 0);
    test_world_play(fixture, 5, "r");
    assert_feet(block, 29, 16);
    test_world_play(fixture, 90, "r");
    assert_cell(fixture->player, 2, 0);
    assert_cell(block, 3, 0);
    test_world_free(fixture);
}

TEST(followers_walk_in_the_leaders_footsteps) {
    TestWorld *fixture = test_world_new(ROOM, "", 0, 0);
    Actor *first = test_world_solid(fixture, "grid", 0, 0);
    Actor *second = test_world_solid(fixture, "grid", 0, 0);
    actor_follow(&fixture->world, first, fixture->player, 16);
    actor_follow(&fixture->world, second, first, 16);
    test_world_play(fixture, 24, "r");
    test_world_play(fixture, 8, "d");
    assert_cell(first, 3, 0);
    assert_cell(second, 2, 0);
    test_world_play(fixture, 8, "u");
    assert_cell(fixture->player, 3, 0);
    assert_cell(first, 3, 1);
    world_arrive(&fixture->world, map_feet_position(&fixture->map, 0, 4));
    test_world_play(fixture, 1, "");
    assert_cell(second, 0, 4);
    test_world_free(fixture);
}

TEST(a_diagonal_is_no_faster_than_a_straight_line) {
    TestWorld *fixture = test_world_new(ROOM, "{kind: free, speed: 2}", 0, 0);
    test_world_play(fixture, 10, "rd");
    assert_feet(fixture->player, 8 + 14, 16 + 14);
    test_world_free(fixture);
}

TEST(two_directions_slide_through_a_slanted_passage) {
    TestWorld *fixture =
        test_world_new("..###\n#..##\n##..#\n###..", "{kind: free, speed: 1.3}", 0, 0);
    actor_set_size(&fixture->world, fixture->player, 14, 14);
    for (int32_t frame = 0; frame < 150; frame++) {
        Point before = fixture->player->position;
        test_world_play(fixture, 1, "rd");
        assert_true(fixture->player->position.x >= before.x &&
                    fixture->player->position.y >= before.y);
    }
    assert_feet(fixture->player, 73, 64);
    test_world_free(fixture);
}

TEST(a_doorway_missed_by_a_little_is_slipped_into) {
    for (int32_t miss = -5; miss <= 5; miss++) {
        TestWorld *fixture = test_world_new(".#.\n...\n.#.", "free", 0, 1);
        actor_set_position(&fixture->world, fixture->player, to_subpixels(8),
                           to_subpixels(32 + miss));
        test_world_play(fixture, 1, "r");
        assert_true(llabs(to_pixels(fixture->player->position.y) - 32 - miss) <= 1);
        test_world_play(fixture, 50, "r");
        bool is_near = abs(miss) <= 4;
        assert_feet(fixture->player, is_near ? 40 : 8, is_near ? 32 : 32 + miss);
        test_world_free(fixture);
    }
}

TEST(losing_control_zeroes_only_the_speed_that_buttons_gave) {
    TestWorld *fixture = test_world_new(ROOM, "{kind: free, even_diagonals: false}", 0, 0);
    test_world_play(fixture, 2, "rd");
    actor_set_velocity_along(&fixture->world, fixture->player, AXIS_X, SUBPIXELS);
    fixture->has_control = false;
    test_world_play(fixture, 5, "rd");
    assert_feet(fixture->player, 15, 18);
    test_world_free(fixture);
}

TEST(knockback_stops_at_a_wall_and_ends_on_the_grid) {
    TestWorld *fixture = test_world_new("....#...", "", 0, 0);
    actor_knock_back(&fixture->world, fixture->player, (Point){3 * SUBPIXELS, 0}, 7);
    test_world_play(fixture, 7, "l");
    assert_feet(fixture->player, 29, 16);
    test_world_play(fixture, 5, "");
    assert_cell(fixture->player, 1, 0);
    actor_knock_back(&fixture->world, fixture->player, (Point){SPEED_MAX, SPEED_MAX}, 3);
    test_world_play(fixture, 9, "");
    assert_cell(fixture->player, 3, 0);
    test_world_free(fixture);
}

TEST(a_box_that_grows_is_pushed_out_by_at_most_its_growth) {
    TestWorld *fixture = test_world_new("####\n#...\n#...\n####", "free", 1, 1);
    actor_set_size(&fixture->world, fixture->player, 24, 20);
    assert_feet(fixture->player, 28, 36);
    assert_false(world_is_stuck(&fixture->world, fixture->player));
    actor_set_size(&fixture->world, fixture->player, 24, 40);
    assert_feet(fixture->player, 28, 36);
    assert_true(world_is_stuck(&fixture->world, fixture->player));
    test_world_free(fixture);
}

TEST(an_actor_inside_a_wall_can_only_go_out_the_near_way) {
    TestWorld *fixture = test_world_new(".#####.", "free", 2, 0);
    test_world_play(fixture, 5, "r");
    assert_cell(fixture->player, 2, 0);
    Point place;
    assert_true(world_nearest_free_place(&fixture->world, fixture->player, &place));
    assert_int_equal(place.x, to_subpixels(8));
    test_world_play(fixture, 40, "l");
    assert_cell(fixture->player, 0, 0);
    test_world_free(fixture);
}

TEST(the_limit_on_positions_stops_even_a_ghost) {
    TestWorld *fixture = test_world_new(".", "none", 0, 0);
    Actor *ghost = test_world_event(fixture, "", 0, 0);
    actor_set_ghost(&fixture->world, ghost, true);
    actor_set_size(&fixture->world, ghost, INT64_MAX, INT64_MAX);
    actor_set_velocity(&fixture->world, ghost, INT64_MAX, INT64_MIN);
    test_world_play(fixture, 1000, "");
    assert_feet(ghost, POSITION_MAX_PX, -POSITION_MAX_PX);
    assert_false(actor_set_movement_field(&fixture->world, ghost, MOVEMENT_FIELD_speed, -1));
    test_world_free(fixture);
}

TEST(only_actors_with_something_to_do_take_turns) {
    TestWorld *fixture = test_world_new(ROOM "\n#####", "", 0, 0);
    Actor *arrow = test_world_event(fixture, "", 1, 1);
    test_world_event(fixture, "platformer", 2, 2);
    test_world_solid(fixture, "grid", 4, 0);
    actor_set_velocity(&fixture->world, arrow, 1, 0);
    test_world_play(fixture, 60, "");
    assert_int_equal(fixture->world.awake.count, 2);
    ActorId id = world_id_of(&fixture->world, arrow);
    world_destroy_actor(&fixture->world, arrow);
    assert_ptr_equal(test_world_event(fixture, "", 1, 1), arrow);
    assert_null(world_actor(&fixture->world, id));
    test_world_play(fixture, 1, "");
    assert_int_equal(fixture->world.awake.count, 1);
    test_world_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_takes_whole_frames_with_the_remainder_last),
        cmocka_unit_test(the_latest_direction_wins),
        cmocka_unit_test(a_slant_turns_aside_a_walker_who_faces_it),
        cmocka_unit_test(two_solid_walkers_never_end_on_one_cell),
        cmocka_unit_test(a_step_that_is_cut_off_turns_back),
        cmocka_unit_test(diagonal_steps_cut_no_corner),
        cmocka_unit_test(half_steps_are_half_a_cell),
        cmocka_unit_test(a_closed_side_is_a_wall_both_ways),
        cmocka_unit_test(a_bridge_opens_the_water_under_it),
        cmocka_unit_test(one_walks_over_an_overpass_while_another_walks_under),
        cmocka_unit_test(the_action_button_reaches_half_a_cell_and_across_counters),
        cmocka_unit_test(a_block_is_pushed_a_cell_at_a_time_until_a_wall),
        cmocka_unit_test(a_free_walker_pushes_a_free_block_smoothly),
        cmocka_unit_test(followers_walk_in_the_leaders_footsteps),
        cmocka_unit_test(a_diagonal_is_no_faster_than_a_straight_line),
        cmocka_unit_test(two_directions_slide_through_a_slanted_passage),
        cmocka_unit_test(a_doorway_missed_by_a_little_is_slipped_into),
        cmocka_unit_test(losing_control_zeroes_only_the_speed_that_buttons_gave),
        cmocka_unit_test(knockback_stops_at_a_wall_and_ends_on_the_grid),
        cmocka_unit_test(a_box_that_grows_is_pushed_out_by_at_most_its_growth),
        cmocka_unit_test(an_actor_inside_a_wall_can_only_go_out_the_near_way),
        cmocka_unit_test(the_limit_on_positions_stops_even_a_ghost),
        cmocka_unit_test(only_actors_with_something_to_do_take_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
