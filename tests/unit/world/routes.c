// Routes, path-finding and behaviors.
#include "tests/unit/world/test_world.h"

#define MAZE ".#....\n.#.##.\n...#..\n####.#\n......"

static const char *const top_down_kinds[] = {"grid", "{kind: free, speed: 2}"};

TEST(a_route_ends_in_the_frame_of_its_last_step) {
    for (size_t i = 0; i < COUNT_OF(top_down_kinds); i++) {
        TestWorld *fixture = test_world_new("....\n....", "none", 0, 0);
        Actor *cat = test_world_event(fixture, top_down_kinds[i], 0, 0);
        test_world_route(fixture, cat, "[right 2, wait 5, down, back, face left]", (Route){0});
        assert_int_equal(test_world_finish_route(fixture, cat), 16 + 5 + 8 + 8);
        test_world_play(fixture, 5, "");
        assert_cell(cat, 2, 0);
        assert_int_equal(cat->facing, DIRECTION_LEFT);
        assert_false(route_was_blocked(cat));
        test_world_free(fixture);
    }
}

TEST(a_blocked_route_gives_up_and_names_its_blocker) {
    for (size_t i = 0; i < COUNT_OF(top_down_kinds); i++) {
        TestWorld *fixture = test_world_new("....", "", 2, 0);
        Actor *guard = test_world_solid(fixture, top_down_kinds[i], 0, 0);
        test_world_route(fixture, guard, "right 3", (Route){.patience_frames = 20});
        assert_int_equal(test_world_finish_route(fixture, guard), 8 + 20);
        assert_int_equal(fixture->world.stalls.count, 1);
        assert_int_equal(fixture->world.stalls.items[0].blocker, fixture->world.player);
        assert_int_equal(fixture->world.stalls.items[0].cell.x, 2);
        assert_true(route_was_blocked(guard));
        test_world_free(fixture);
    }
}

TEST(each_policy_deals_with_a_block_in_its_own_way) {
    static const Point ends[] = {
        [BLOCKED_WAIT] = {1, 0},
        [BLOCKED_SKIP] = {1, 1},
        [BLOCKED_STOP] = {1, 0},
        [BLOCKED_PASS] = {3, 1},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(ends); i++) {
        TestWorld *fixture = test_world_new("..#.\n....", "none", 0, 1);
        Actor *cat = test_world_event(fixture, top_down_kinds[i % 2], 0, 0);
        test_world_route(fixture, cat, "[right 3, down]",
                         (Route){.blocked = (BlockedPolicy)(i / 2)});
        test_world_finish_route(fixture, cat);
        assert_cell(cat, ends[i / 2].x, ends[i / 2].y);
        test_world_free(fixture);
    }
}

TEST(a_cutscene_route_survives_speed_changes_and_background_routes) {
    TestWorld *fixture = test_world_new(".......", "", 0, 0);
    test_world_route(fixture, fixture->player, "right 5", (Route){.is_cutscene = true});
    while (route_is_running(fixture->player)) {
        actor_set_movement_field(&fixture->world, fixture->player, MOVEMENT_FIELD_speed,
                                 to_subpixels(1 + fixture->frame % 5));
        assert_int_equal(test_world_route(fixture, fixture->player, "left", (Route){0}),
                         ROUTE_REFUSED);
        test_world_play(fixture, 1, "l");
    }
    assert_cell(fixture->player, 5, 0);
    assert_int_equal(test_world_route(fixture, fixture->player, "left", (Route){0}), ROUTE_STARTED);
    assert_int_equal(test_world_route(fixture, fixture->player, "left", (Route){0}),
                     ROUTE_REPLACED);
    test_world_free(fixture);
}

TEST(go_to_takes_a_shortest_way) {
    for (size_t i = 0; i < COUNT_OF(top_down_kinds); i++) {
        TestWorld *fixture = test_world_new(MAZE, "none", 5, 4);
        Actor *cat = test_world_event(fixture, top_down_kinds[i], 0, 0);
        test_world_route(fixture, cat, "go_to 0 4", (Route){0});
        assert_int_equal(test_world_finish_route(fixture, cat), 18 * 8);
        assert_cell(cat, 0, 4);
        test_world_free(fixture);
    }
}

TEST(a_way_longer_than_is_remembered_is_found_again) {
    TestWorld *fixture = test_world_new("..............................\n"
                                        "#############################.\n"
                                        "..............................",
                                        "speed: 16", 0, 0);
    test_world_route(fixture, fixture->player, "go_to 0 2", (Route){0});
    assert_int_equal(test_world_finish_route(fixture, fixture->player), 60);
    test_world_free(fixture);
}

TEST(go_to_says_whether_there_was_no_way_or_who_stood_in_it) {
    TestWorld *fixture = test_world_new(MAZE, "", 4, 3);
    Actor *guard = test_world_solid(fixture, "grid", 0, 0);
    test_world_route(fixture, guard, "go_to 0 4", (Route){0});
    test_world_finish_route(fixture, guard);
    assert_cell(guard, 4, 2);
    assert_int_equal(fixture->world.stalls.items[0].blocker, fixture->world.player);
    test_world_route(fixture, guard, "go_to 1 0", (Route){0});
    test_world_finish_route(fixture, guard);
    assert_true(fixture->world.stalls.items[0].has_no_way);
    test_world_free(fixture);
}

TEST(reach_stops_beside_its_target) {
    TestWorld *fixture = test_world_new(MAZE, "", 0, 4);
    Actor *guard = test_world_solid(fixture, "grid", 0, 0);
    test_world_route(fixture, guard, "[reach, away 2, toward, face target]", (Route){0});
    test_world_finish_route(fixture, guard);
    assert_cell(guard, 2, 4);
    assert_int_equal(guard->facing, DIRECTION_LEFT);
    test_world_free(fixture);
}

TEST(a_jump_clears_a_wall_but_does_not_land_in_one) {
    TestWorld *fixture = test_world_new(".#.#", "", 0, 0);
    test_world_route(fixture, fixture->player, "[jump 2 0, jump 1 0]",
                     (Route){.blocked = BLOCKED_STOP});
    test_world_play(fixture, 12, "");
    assert_int_equal(fixture->player->lift_px, 16);
    test_world_finish_route(fixture, fixture->player);
    assert_cell(fixture->player, 2, 0);
    assert_int_equal(fixture->player->lift_px, 0);
    assert_true(route_was_blocked(fixture->player));
    test_world_free(fixture);
}

TEST(a_platformer_walks_jumps_and_climbs_a_route) {
    TestWorld *fixture = test_world_new(".....\n....H\n....H\n..#.H", "platformer", 0, 3);
    test_world_route(fixture, fixture->player, "[right, jump 2 0, go_to 4 0, up 3]", (Route){0});
    test_world_finish_route(fixture, fixture->player);
    assert_false(route_was_blocked(fixture->player));
    assert_cell(fixture->player, 4, 0);
    test_world_free(fixture);
}

TEST(a_route_that_only_turns_may_repeat) {
    TestWorld *fixture = test_world_new(".", "", 0, 0);
    test_world_route(fixture, fixture->player, "[face left, face left]", (Route){.repeats = true});
    test_world_play(fixture, 3, "r");
    assert_true(route_is_running(fixture->player));
    assert_int_equal(fixture->player->facing, DIRECTION_LEFT);
    test_world_free(fixture);
}

TEST(a_wanderer_covers_its_range_and_no_more) {
    TestWorld *fixture =
        test_world_new(".......\n.......\n.......\n.......\n.......", "none", 0, 0);
    Actor *hen =
        test_world_event(fixture, "{kind: grid, behavior: wander, range: 1, rest: 2}", 3, 2);
    Box covered = actor_box(hen);
    for (int32_t frame = 0; frame < 1000; frame++) {
        test_world_play(fixture, 1, "");
        covered = box_hull(covered, actor_box(hen));
    }
    Box range = box_hull(map_cell_box(&fixture->map, 2, 1), map_cell_box(&fixture->map, 4, 3));
    assert_memory_equal(&covered, &range, sizeof range);
    test_world_free(fixture);
}

TEST(a_pacer_turns_at_walls_and_ledges_but_not_at_slopes) {
    TestWorld *fixture = test_world_new(".........\n#..<#>...\n########.\n.........", "none", 0, 3);
    Actor *beetle = test_world_event(fixture, "{kind: platformer, behavior: pace, speed: 1}", 2, 1);
    Box covered = actor_box(beetle);
    for (int32_t frame = 0; frame < 500; frame++) {
        test_world_play(fixture, 1, "");
        covered = box_hull(covered, actor_box(beetle));
        assert_true(beetle->on_ground);
    }
    assert_int_equal(covered.left, to_subpixels(16));
    assert_int_equal(covered.right, to_subpixels(128));
    test_world_free(fixture);
}

TEST(a_patrol_waits_for_the_way_to_clear) {
    TestWorld *fixture = test_world_new("...\n...", "", 2, 0);
    Actor *guard = test_world_solid(fixture, "{kind: grid, route: [right 2, left 2]}", 0, 0);
    test_world_play(fixture, 500, "");
    assert_cell(guard, 1, 0);
    test_world_play(fixture, 1, "d");
    test_world_play(fixture, 6 + 8 + 16, "");
    assert_cell(guard, 0, 0);
    test_world_free(fixture);
}

TEST(a_chaser_finds_its_way_round_walls) {
    static const char *const chasers[] = {"{kind: grid, behavior: chase}", "behavior: chase"};
    for (size_t i = 0; i < COUNT_OF(chasers); i++) {
        TestWorld *fixture = test_world_new(MAZE, "", 0, 4);
        Actor *wolf = test_world_solid(fixture, chasers[i], 0, 0);
        test_world_set_traits(fixture, wolf, &feels_touch);
        assert_false(world_can_see(&fixture->world, wolf, fixture->player));
        test_world_play(fixture, 400, "");
        assert_true(world_contact_between(&fixture->world, wolf, fixture->player, NULL));
        assert_true(world_can_see(&fixture->world, wolf, fixture->player));
        test_world_free(fixture);
    }
}

TEST(a_chaser_that_was_shut_out_comes_when_a_way_opens) {
    TestWorld *fixture = test_world_new("..#..", "", 4, 0);
    Actor *wolf = test_world_solid(fixture, "{kind: grid, behavior: chase}", 0, 0);
    test_world_play(fixture, 50, "");
    assert_cell(wolf, 1, 0);
    world_set_tile(&fixture->world, 0, 2, 0, NO_TILE);
    test_world_play(fixture, 15 + 16, "");
    assert_cell(wolf, 3, 0);
    test_world_free(fixture);
}

TEST(one_that_flees_stops_out_of_range) {
    TestWorld *fixture = test_world_new("........", "", 0, 0);
    Actor *hare = test_world_event(fixture, "{kind: grid, behavior: flee, range: 3}", 1, 0);
    test_world_play(fixture, 100, "");
    assert_cell(hare, 4, 0);
    test_world_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_ends_in_the_frame_of_its_last_step),
        cmocka_unit_test(a_blocked_route_gives_up_and_names_its_blocker),
        cmocka_unit_test(each_policy_deals_with_a_block_in_its_own_way),
        cmocka_unit_test(a_cutscene_route_survives_speed_changes_and_background_routes),
        cmocka_unit_test(go_to_takes_a_shortest_way),
        cmocka_unit_test(a_way_longer_than_is_remembered_is_found_again),
        cmocka_unit_test(go_to_says_whether_there_was_no_way_or_who_stood_in_it),
        cmocka_unit_test(reach_stops_beside_its_target),
        cmocka_unit_test(a_jump_clears_a_wall_but_does_not_land_in_one),
        cmocka_unit_test(a_platformer_walks_jumps_and_climbs_a_route),
        cmocka_unit_test(a_route_that_only_turns_may_repeat),
        cmocka_unit_test(a_wanderer_covers_its_range_and_no_more),
        cmocka_unit_test(a_pacer_turns_at_walls_and_ledges_but_not_at_slopes),
        cmocka_unit_test(a_patrol_waits_for_the_way_to_clear),
        cmocka_unit_test(a_chaser_finds_its_way_round_walls),
        cmocka_unit_test(a_chaser_that_was_shut_out_comes_when_a_way_opens),
        cmocka_unit_test(one_that_flees_stops_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
