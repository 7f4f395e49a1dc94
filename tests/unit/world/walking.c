// Top-down movement: on the grid and free.
#include "tests/unit/world/yard.h"

#define ROOM ".....\n.....\n.....\n.....\n....."

TEST(a_step_takes_whole_frames_with_the_remainder_last) {
    static const int xs[] = {13, 18, 23, 24, 29, 34, 39, 40, 40};
    Yard *yard = yard_new(ROOM, "speed: 5", 0, 0);
    for (size_t i = 0; i < COUNT_OF(xs); i++) {
        yard_play(yard, 1, i < 5 ? "r" : "");
        assert_feet(yard->player, xs[i], 16);
    }
    assert_false(yard->player->moving);
    assert_int_equal(yard->player->pose, POSE_IDLE);
    yard_free(yard);
}

TEST(the_latest_direction_wins) {
    Yard *yard = yard_new(ROOM, "{kind: free, even_diagonals: false}", 2, 2);
    yard_play(yard, 1, "lrud");
    assert_feet(yard->player, 41, 49);
    assert_int_equal(yard->player->facing, DIRECTION_DOWN);
    yard_play(yard, 1, "r");
    yard_play(yard, 3, "lr");
    assert_feet(yard->player, 39, 49);
    assert_int_equal(yard->player->facing, DIRECTION_LEFT);
    yard_free(yard);
}

TEST(a_slant_turns_aside_a_walker_who_faces_it) {
    Yard *yard = yard_new("....\n./#\\\n.\\#/\n....", "", 1, 0);
    yard_play(yard, 1, "d");
    yard_play(yard, 9, "");
    assert_cell(yard->player, 0, 0);
    assert_int_equal(yard->player->facing, DIRECTION_LEFT);
    yard_play(yard, 16, "d");
    yard_play(yard, 1, "r");
    assert_false(yard->player->moving);
    assert_int_equal(yard->player->facing, DIRECTION_RIGHT);
    yard_play(yard, 8, "r");
    assert_cell(yard->player, 0, 3);
    yard_free(yard);
}

TEST(two_solid_walkers_never_end_on_one_cell) {
    Yard *yard = yard_new("...", "", 0, 0);
    Actor *guard = yard_solid(yard, "grid", 2, 0);
    yard_route(yard, guard, "left", (Route){.blocked = BLOCKED_STOP});
    yard_play(yard, 30, "r");
    assert_cell(yard->player, 1, 0);
    assert_cell(guard, 2, 0);
    yard_free(yard);
}

TEST(a_step_that_is_cut_off_turns_back) {
    Yard *yard = yard_new("...", "", 0, 0);
    yard_play(yard, 2, "r");
    actor_set_size(&yard->world, yard_solid(yard, "", 1, 0), 2, 2);
    yard_play(yard, 20, "");
    assert_cell(yard->player, 0, 0);
    yard_free(yard);
}

TEST(diagonal_steps_cut_no_corner) {
    Yard *yard = yard_new("...\n..#\n...", "{diagonals: true, even_diagonals: false}", 0, 0);
    yard_play(yard, 8, "rd");
    assert_cell(yard->player, 1, 1);
    yard_play(yard, 8, "rd");
    assert_cell(yard->player, 1, 2);
    yard_free(yard);
}

TEST(half_steps_are_half_a_cell) {
    Yard *yard = yard_new(ROOM, "half_steps: true", 0, 0);
    yard_play(yard, 1, "r");
    yard_play(yard, 9, "");
    assert_feet(yard->player, 16, 16);
    yard_free(yard);
}

TEST(a_closed_side_is_a_wall_both_ways) {
    Yard *yard = yard_new(".]..\n....", "{kind: free, speed: 100, nudge: 0}", 0, 0);
    yard_play(yard, 1, "r");
    assert_cell(yard->player, 1, 0);
    world_arrive(&yard->world, map_feet_position(&yard->map, 3, 0));
    yard_play(yard, 1, "l");
    assert_cell(yard->player, 2, 0);
    yard_free(yard);
}

TEST(a_bridge_opens_the_water_under_it) {
    Yard *yard = yard_new(".~.\n.~.\n+\n.B.\n...", "", 0, 0);
    int32_t water = name_table_find(&yard->tags, "water");
    assert_true(terrain_has_tag(&yard->world.terrain, 1, 1, water));
    assert_true(terrain_is_blocked(&yard->world.terrain, 1, 1));
    yard_play(yard, 8, "r");
    assert_cell(yard->player, 1, 0);
    assert_false(world_stands_on_tag(&yard->world, yard->player, water));
    assert_true(world_touches_tag(&yard->world, yard->player, water));
    yard_free(yard);
}

TEST(one_walks_over_an_overpass_while_another_walks_under) {
    Yard *yard = yard_new("..#.#..\n..#.#..\n..#.#..\n+\n.......\n.ROOOR.\n.......", "", 0, 1);
    Actor *under = yard_solid(yard, "grid", 3, 0);
    yard_set_traits(yard, under, &feels_touch);
    yard_route(yard, under, "down", (Route){0});
    yard_play(yard, 24, "r");
    assert_cell(under, 3, 1);
    assert_cell(yard->player, 3, 1);
    assert_int_equal(yard->player->level, LEVEL_DECK);
    yard_play(yard, 8, "d");
    assert_cell(yard->player, 3, 1);
    yard_play(yard, 24, "r");
    assert_cell(yard->player, 6, 1);
    assert_int_equal(yard->player->level, LEVEL_GROUND);
    assert_news(yard, "");
    yard_free(yard);
}

TEST(the_action_button_reaches_half_a_cell_and_across_counters) {
    static const Traits answers = {.answers = true};
    Yard *yard = yard_new(".=..\n....\n....", "", 0, 0);
    Actor *clerk = yard_solid(yard, "", 2, 0);
    Actor *sign = yard_event(yard, "", 0, 2);
    yard_set_traits(yard, clerk, &answers);
    yard_set_traits(yard, sign, &answers);
    assert_int_equal(world_action_target(&yard->world), NO_ACTOR);
    actor_set_position(&yard->world, sign, sign->position.x, to_subpixels(40));
    assert_int_equal(world_action_target(&yard->world), world_id_of(&yard->world, sign));
    yard_play(yard, 1, "r");
    assert_int_equal(world_action_target(&yard->world), world_id_of(&yard->world, clerk));
    yard_free(yard);
}

TEST(a_block_is_pushed_a_cell_at_a_time_until_a_wall) {
    Yard *yard = yard_new("....#", "", 0, 0);
    Actor *block = yard_solid(yard, "{kind: grid, pushable: true}", 1, 0);
    yard_play(yard, 1, "r");
    yard_play(yard, 7, "");
    assert_cell(yard->player, 1, 0);
    assert_cell(block, 2, 0);
    yard_play(yard, 40, "r");
    assert_cell(yard->player, 2, 0);
    assert_cell(block, 3, 0);
    yard_free(yard);
}

TEST(a_free_walker_pushes_a_free_block_smoothly) {
    Yard *yard = yard_new("....#", "free", 0, 0);
    Actor *block = yard_solid(yard, "pushable: true", 1, 0);
    yard_play(yard, 5, "r");
    assert_feet(block, 29, 16);
    yard_play(yard, 90, "r");
    assert_cell(yard->player, 2, 0);
    assert_cell(block, 3, 0);
    yard_free(yard);
}

TEST(followers_walk_in_the_leaders_footsteps) {
    Yard *yard = yard_new(ROOM, "", 0, 0);
    Actor *first = yard_solid(yard, "grid", 0, 0);
    Actor *second = yard_solid(yard, "grid", 0, 0);
    actor_follow(&yard->world, first, yard->player, 16);
    actor_follow(&yard->world, second, first, 16);
    yard_play(yard, 24, "r");
    yard_play(yard, 8, "d");
    assert_cell(first, 3, 0);
    assert_cell(second, 2, 0);
    yard_play(yard, 8, "u");
    assert_cell(yard->player, 3, 0);
    assert_cell(first, 3, 1);
    world_arrive(&yard->world, map_feet_position(&yard->map, 0, 4));
    yard_play(yard, 1, "");
    assert_cell(second, 0, 4);
    yard_free(yard);
}

TEST(a_diagonal_is_no_faster_than_a_straight_line) {
    Yard *yard = yard_new(ROOM, "{kind: free, speed: 2}", 0, 0);
    yard_play(yard, 10, "rd");
    assert_feet(yard->player, 8 + 14, 16 + 14);
    yard_free(yard);
}

TEST(two_directions_slide_through_a_slanted_passage) {
    Yard *yard = yard_new("..###\n#..##\n##..#\n###..", "{kind: free, speed: 1.3}", 0, 0);
    actor_set_size(&yard->world, yard->player, 14, 14);
    for (int32_t frame = 0; frame < 150; frame++) {
        Point before = yard->player->position;
        yard_play(yard, 1, "rd");
        assert_true(yard->player->position.x >= before.x && yard->player->position.y >= before.y);
    }
    assert_feet(yard->player, 73, 64);
    yard_free(yard);
}

TEST(a_doorway_missed_by_a_little_is_slipped_into) {
    for (int32_t miss = -5; miss <= 5; miss++) {
        Yard *yard = yard_new(".#.\n...\n.#.", "free", 0, 1);
        actor_set_position(&yard->world, yard->player, to_subpixels(8), to_subpixels(32 + miss));
        yard_play(yard, 1, "r");
        assert_true(llabs(to_pixels(yard->player->position.y) - 32 - miss) <= 1);
        yard_play(yard, 50, "r");
        bool is_near = abs(miss) <= 4;
        assert_feet(yard->player, is_near ? 40 : 8, is_near ? 32 : 32 + miss);
        yard_free(yard);
    }
}

TEST(losing_control_zeroes_only_the_speed_that_buttons_gave) {
    Yard *yard = yard_new(ROOM, "{kind: free, even_diagonals: false}", 0, 0);
    yard_play(yard, 2, "rd");
    actor_set_velocity_along(&yard->world, yard->player, AXIS_X, SUBPIXELS);
    yard->has_control = false;
    yard_play(yard, 5, "rd");
    assert_feet(yard->player, 15, 18);
    yard_free(yard);
}

TEST(knockback_stops_at_a_wall_and_ends_on_the_grid) {
    Yard *yard = yard_new("....#...", "", 0, 0);
    actor_knock_back(&yard->world, yard->player, (Point){3 * SUBPIXELS, 0}, 7);
    yard_play(yard, 7, "l");
    assert_feet(yard->player, 29, 16);
    yard_play(yard, 5, "");
    assert_cell(yard->player, 1, 0);
    actor_knock_back(&yard->world, yard->player, (Point){SPEED_MAX, SPEED_MAX}, 3);
    yard_play(yard, 9, "");
    assert_cell(yard->player, 3, 0);
    yard_free(yard);
}

TEST(a_box_that_grows_is_pushed_out_by_at_most_its_growth) {
    Yard *yard = yard_new("####\n#...\n#...\n####", "free", 1, 1);
    actor_set_size(&yard->world, yard->player, 24, 20);
    assert_feet(yard->player, 28, 36);
    assert_false(world_is_stuck(&yard->world, yard->player));
    actor_set_size(&yard->world, yard->player, 24, 40);
    assert_feet(yard->player, 28, 36);
    assert_true(world_is_stuck(&yard->world, yard->player));
    yard_free(yard);
}

TEST(an_actor_inside_a_wall_can_only_go_out_the_near_way) {
    Yard *yard = yard_new(".#####.", "free", 2, 0);
    yard_play(yard, 5, "r");
    assert_cell(yard->player, 2, 0);
    Point place;
    assert_true(world_nearest_free_place(&yard->world, yard->player, &place));
    assert_int_equal(place.x, to_subpixels(8));
    yard_play(yard, 40, "l");
    assert_cell(yard->player, 0, 0);
    yard_free(yard);
}

TEST(the_limit_on_positions_stops_even_a_ghost) {
    Yard *yard = yard_new(".", "none", 0, 0);
    Actor *ghost = yard_event(yard, "", 0, 0);
    actor_set_ghost(&yard->world, ghost, true);
    actor_set_size(&yard->world, ghost, INT64_MAX, INT64_MAX);
    actor_set_velocity(&yard->world, ghost, INT64_MAX, INT64_MIN);
    yard_play(yard, 1000, "");
    assert_feet(ghost, POSITION_MAX_PX, -POSITION_MAX_PX);
    assert_false(actor_set_movement_field(&yard->world, ghost, MOVEMENT_FIELD_speed, -1));
    yard_free(yard);
}

TEST(only_actors_with_something_to_do_take_turns) {
    Yard *yard = yard_new(ROOM "\n#####", "", 0, 0);
    Actor *arrow = yard_event(yard, "", 1, 1);
    yard_event(yard, "platformer", 2, 2);
    yard_solid(yard, "grid", 4, 0);
    actor_set_velocity(&yard->world, arrow, 1, 0);
    yard_play(yard, 60, "");
    assert_int_equal(yard->world.awake.count, 2);
    ActorId id = world_id_of(&yard->world, arrow);
    world_destroy_actor(&yard->world, arrow);
    assert_ptr_equal(yard_event(yard, "", 1, 1), arrow);
    assert_null(world_actor(&yard->world, id));
    yard_play(yard, 1, "");
    assert_int_equal(yard->world.awake.count, 1);
    yard_free(yard);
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
