// Routes, path-finding and behaviors.
#include "tests/unit/world/yard.h"

#define MAZE ".#....\n.#.##.\n...#..\n####.#\n......"

static const char *const top_down_kinds[] = {"grid", "{kind: free, speed: 2}"};

TEST(a_route_ends_in_the_frame_of_its_last_step) {
    for (size_t i = 0; i < COUNT_OF(top_down_kinds); i++) {
        Yard *yard = yard_new("....\n....", "none", 0, 0);
        Actor *cat = yard_event(yard, top_down_kinds[i], 0, 0);
        yard_route(yard, cat, "[right 2, wait 5, down, back, face left]", (Route){0});
        assert_int_equal(yard_finish_route(yard, cat), 16 + 5 + 8 + 8);
        yard_play(yard, 5, "");
        assert_cell(cat, 2, 0);
        assert_int_equal(cat->facing, DIRECTION_LEFT);
        assert_false(route_was_blocked(cat));
        yard_free(yard);
    }
}

TEST(a_blocked_route_gives_up_and_names_its_blocker) {
    for (size_t i = 0; i < COUNT_OF(top_down_kinds); i++) {
        Yard *yard = yard_new("....", "", 2, 0);
        Actor *guard = yard_solid(yard, top_down_kinds[i], 0, 0);
        yard_route(yard, guard, "right 3", (Route){.patience_frames = 20});
        assert_int_equal(yard_finish_route(yard, guard), 8 + 20);
        assert_int_equal(yard->world.stalls.count, 1);
        assert_int_equal(yard->world.stalls.items[0].blocker, yard->world.player);
        assert_int_equal(yard->world.stalls.items[0].cell.x, 2);
        assert_true(route_was_blocked(guard));
        yard_free(yard);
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
        Yard *yard = yard_new("..#.\n....", "none", 0, 1);
        Actor *cat = yard_event(yard, top_down_kinds[i % 2], 0, 0);
        yard_route(yard, cat, "[right 3, down]", (Route){.blocked = (BlockedPolicy)(i / 2)});
        yard_finish_route(yard, cat);
        assert_cell(cat, ends[i / 2].x, ends[i / 2].y);
        yard_free(yard);
    }
}

TEST(a_cutscene_route_survives_speed_changes_and_background_routes) {
    Yard *yard = yard_new(".......", "", 0, 0);
    yard_route(yard, yard->player, "right 5", (Route){.is_cutscene = true});
    while (route_is_running(yard->player)) {
        actor_set_movement_field(&yard->world, yard->player, MOVEMENT_FIELD_speed,
                                 to_subpixels(1 + yard->frame % 5));
        assert_int_equal(yard_route(yard, yard->player, "left", (Route){0}), ROUTE_REFUSED);
        yard_play(yard, 1, "l");
    }
    assert_cell(yard->player, 5, 0);
    assert_int_equal(yard_route(yard, yard->player, "left", (Route){0}), ROUTE_STARTED);
    assert_int_equal(yard_route(yard, yard->player, "left", (Route){0}), ROUTE_REPLACED);
    yard_free(yard);
}

TEST(go_to_takes_a_shortest_way) {
    for (size_t i = 0; i < COUNT_OF(top_down_kinds); i++) {
        Yard *yard = yard_new(MAZE, "none", 5, 4);
        Actor *cat = yard_event(yard, top_down_kinds[i], 0, 0);
        yard_route(yard, cat, "go_to 0 4", (Route){0});
        assert_int_equal(yard_finish_route(yard, cat), 18 * 8);
        assert_cell(cat, 0, 4);
        yard_free(yard);
    }
}

TEST(a_way_longer_than_is_remembered_is_found_again) {
    Yard *yard = yard_new("..............................\n"
                          "#############################.\n"
                          "..............................",
                          "speed: 16", 0, 0);
    yard_route(yard, yard->player, "go_to 0 2", (Route){0});
    assert_int_equal(yard_finish_route(yard, yard->player), 60);
    yard_free(yard);
}

TEST(go_to_says_whether_there_was_no_way_or_who_stood_in_it) {
    Yard *yard = yard_new(MAZE, "", 4, 3);
    Actor *guard = yard_solid(yard, "grid", 0, 0);
    yard_route(yard, guard, "go_to 0 4", (Route){0});
    yard_finish_route(yard, guard);
    assert_cell(guard, 4, 2);
    assert_int_equal(yard->world.stalls.items[0].blocker, yard->world.player);
    yard_route(yard, guard, "go_to 1 0", (Route){0});
    yard_finish_route(yard, guard);
    assert_true(yard->world.stalls.items[0].has_no_way);
    yard_free(yard);
}

TEST(reach_stops_beside_its_target) {
    Yard *yard = yard_new(MAZE, "", 0, 4);
    Actor *guard = yard_solid(yard, "grid", 0, 0);
    yard_route(yard, guard, "[reach, away 2, toward, face target]", (Route){0});
    yard_finish_route(yard, guard);
    assert_cell(guard, 2, 4);
    assert_int_equal(guard->facing, DIRECTION_LEFT);
    yard_free(yard);
}

TEST(a_jump_clears_a_wall_but_does_not_land_in_one) {
    Yard *yard = yard_new(".#.#", "", 0, 0);
    yard_route(yard, yard->player, "[jump 2 0, jump 1 0]", (Route){.blocked = BLOCKED_STOP});
    yard_play(yard, 12, "");
    assert_int_equal(yard->player->lift_px, 16);
    yard_finish_route(yard, yard->player);
    assert_cell(yard->player, 2, 0);
    assert_int_equal(yard->player->lift_px, 0);
    assert_true(route_was_blocked(yard->player));
    yard_free(yard);
}

TEST(a_platformer_walks_jumps_and_climbs_a_route) {
    Yard *yard = yard_new(".....\n....H\n....H\n..#.H", "platformer", 0, 3);
    yard_route(yard, yard->player, "[right, jump 2 0, go_to 4 0, up 3]", (Route){0});
    yard_finish_route(yard, yard->player);
    assert_false(route_was_blocked(yard->player));
    assert_cell(yard->player, 4, 0);
    yard_free(yard);
}

TEST(a_route_that_only_turns_may_repeat) {
    Yard *yard = yard_new(".", "", 0, 0);
    yard_route(yard, yard->player, "[face left, face left]", (Route){.repeats = true});
    yard_play(yard, 3, "r");
    assert_true(route_is_running(yard->player));
    assert_int_equal(yard->player->facing, DIRECTION_LEFT);
    yard_free(yard);
}

TEST(a_wanderer_covers_its_range_and_no_more) {
    Yard *yard = yard_new(".......\n.......\n.......\n.......\n.......", "none", 0, 0);
    Actor *hen = yard_event(yard, "{kind: grid, behavior: wander, range: 1, rest: 2}", 3, 2);
    Box covered = actor_box(hen);
    for (int32_t frame = 0; frame < 1000; frame++) {
        yard_play(yard, 1, "");
        covered = box_hull(covered, actor_box(hen));
    }
    Box range = box_hull(map_cell_box(&yard->map, 2, 1), map_cell_box(&yard->map, 4, 3));
    assert_memory_equal(&covered, &range, sizeof range);
    yard_free(yard);
}

TEST(a_pacer_turns_at_walls_and_ledges_but_not_at_slopes) {
    Yard *yard = yard_new(".........\n#..<#>...\n########.\n.........", "none", 0, 3);
    Actor *beetle = yard_event(yard, "{kind: platformer, behavior: pace, speed: 1}", 2, 1);
    Box covered = actor_box(beetle);
    for (int32_t frame = 0; frame < 500; frame++) {
        yard_play(yard, 1, "");
        covered = box_hull(covered, actor_box(beetle));
        assert_true(beetle->on_ground);
    }
    assert_int_equal(covered.left, to_subpixels(16));
    assert_int_equal(covered.right, to_subpixels(128));
    yard_free(yard);
}

TEST(a_patrol_waits_for_the_way_to_clear) {
    Yard *yard = yard_new("...\n...", "", 2, 0);
    Actor *guard = yard_solid(yard, "{kind: grid, route: [right 2, left 2]}", 0, 0);
    yard_play(yard, 500, "");
    assert_cell(guard, 1, 0);
    yard_play(yard, 1, "d");
    yard_play(yard, 6 + 8 + 16, "");
    assert_cell(guard, 0, 0);
    yard_free(yard);
}

TEST(a_chaser_finds_its_way_round_walls) {
    static const char *const chasers[] = {"{kind: grid, behavior: chase}", "behavior: chase"};
    for (size_t i = 0; i < COUNT_OF(chasers); i++) {
        Yard *yard = yard_new(MAZE, "", 0, 4);
        Actor *wolf = yard_solid(yard, chasers[i], 0, 0);
        yard_set_traits(yard, wolf, &feels_touch);
        assert_false(world_can_see(&yard->world, wolf, yard->player));
        yard_play(yard, 400, "");
        assert_true(world_contact_between(&yard->world, wolf, yard->player, NULL));
        assert_true(world_can_see(&yard->world, wolf, yard->player));
        yard_free(yard);
    }
}

TEST(a_chaser_that_was_shut_out_comes_when_a_way_opens) {
    Yard *yard = yard_new("..#..", "", 4, 0);
    Actor *wolf = yard_solid(yard, "{kind: grid, behavior: chase}", 0, 0);
    yard_play(yard, 50, "");
    assert_cell(wolf, 1, 0);
    world_set_tile(&yard->world, 0, 2, 0, NO_TILE);
    yard_play(yard, 15 + 16, "");
    assert_cell(wolf, 3, 0);
    yard_free(yard);
}

TEST(one_that_flees_stops_out_of_range) {
    Yard *yard = yard_new("........", "", 0, 0);
    Actor *hare = yard_event(yard, "{kind: grid, behavior: flee, range: 3}", 1, 0);
    yard_play(yard, 100, "");
    assert_cell(hare, 4, 0);
    yard_free(yard);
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
