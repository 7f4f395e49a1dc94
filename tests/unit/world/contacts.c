#include "tests/unit/world/test_world.h"

static Actor *with_traits(TestWorld *fixture, Actor *actor, const Traits *traits) {
    test_world_set_traits(fixture, actor, traits);
    return actor;
}

TEST(touches_on_the_grid_fire_once_and_not_on_arrival) {
    TestWorld *fixture = test_world_new("......", "", 0, 0);
    with_traits(fixture, test_world_event(fixture, "", 0, 0), &feels_touch);
    with_traits(fixture, test_world_event(fixture, "", 1, 0), &feels_touch);
    with_traits(fixture, test_world_solid(fixture, "", 3, 0), &feels_touch);
    test_world_play(fixture, 30, "r");
    assert_news(fixture, "8: player touch 2\n17: player touch 3\n");
    test_world_play(fixture, 1, "");
    test_world_play(fixture, 5, "r");
    assert_news(fixture, "32: player touch 3\n");
    test_world_free(fixture);
}

TEST(arrival_is_a_hit_but_not_a_touch) {
    static const Traits both = {.feels_hits = true, .feels_touch = true};
    TestWorld *fixture = test_world_new("...", "", 0, 0);
    Actor *door = with_traits(fixture, test_world_event(fixture, "", 2, 0), &both);
    test_world_play(fixture, 1, "");
    world_arrive(&fixture->world, door->position);
    test_world_play(fixture, 3, "");
    assert_news(fixture, "2: 1 met 0 up\n");
    Hit hit;
    assert_true(world_contact_between(&fixture->world, door, fixture->player, &hit));
    assert_true(hit.on_arrival);
    test_world_free(fixture);
}

TEST(a_bullet_hits_a_thin_wire_and_stops_at_a_thin_wall) {
    TestWorld *fixture = test_world_new("........#....\n........#....", "", 0, 1);
    Actor *bullet = test_world_event(fixture, "", 0, 0);
    Actor *wire = with_traits(fixture, test_world_event(fixture, "", 4, 0), &feels_hits);
    actor_set_size(&fixture->world, bullet, 2, 2);
    actor_set_size(&fixture->world, wire, 2, 16);
    actor_set_velocity(&fixture->world, bullet, to_subpixels(200), 0);
    test_world_play(fixture, 5, "");
    assert_news(fixture, "1: 2 met 1 left\n2: 2 left by 1\n");
    assert_int_equal(actor_box(bullet).right, to_subpixels(128));
    assert_int_equal(bullet->velocity.x, to_subpixels(200));
    test_world_free(fixture);
}

TEST(a_touch_fires_whoever_moved) {
    TestWorld *fixture = test_world_new("......", "{kind: free, speed: 1.9}", 0, 0);
    actor_set_size(&fixture->world, fixture->player, 1, 1);
    actor_set_size(&fixture->world,
                   with_traits(fixture, test_world_event(fixture, "", 1, 0), &feels_touch), 1, 1);
    Actor *guard = with_traits(fixture, test_world_solid(fixture, "", 5, 0), &feels_touch);
    test_world_play(fixture, 20, "r");
    actor_set_velocity(&fixture->world, guard, -to_subpixels(4), 0);
    test_world_play(fixture, 20, "");
    assert_news(fixture, "8: player touch 1\n29: event touch 2\n");
    test_world_free(fixture);
}

TEST(leaving_is_told_before_entering) {
    TestWorld *fixture = test_world_new("....", "", 1, 0);
    with_traits(fixture, test_world_event(fixture, "", 2, 0), &feels_hits);
    with_traits(fixture, test_world_event(fixture, "", 1, 0), &feels_hits);
    test_world_play(fixture, 1, "");
    assert_news(fixture, "1: 2 met 0 up\n");
    actor_set_position(&fixture->world, fixture->player, to_subpixels(40), to_subpixels(16));
    test_world_play(fixture, 3, "");
    assert_news(fixture, "2: 2 left by 0\n2: 1 met 0 up\n");
    test_world_free(fixture);
}

TEST(a_touch_without_control_waits_for_it_if_it_lasts) {
    TestWorld *fixture = test_world_new("....", "", 0, 0);
    with_traits(fixture, test_world_event(fixture, "", 1, 0), &feels_touch);
    with_traits(fixture, test_world_event(fixture, "", 3, 0), &feels_touch);
    fixture->has_control = false;
    test_world_route(fixture, fixture->player, "right 3", (Route){0});
    test_world_play(fixture, 30, "");
    fixture->has_control = true;
    test_world_play(fixture, 5, "");
    assert_news(fixture, "31: event touch 2\n");
    test_world_free(fixture);
}

TEST(hits_are_narrowed_by_tag) {
    static const int32_t sword[] = {7};
    static const Traits is_sword = {.tags = {sword, 1}};
    static const Traits fears_swords = {.hit_tags = {sword, 1}, .feels_hits = true};
    TestWorld *fixture = test_world_new("...", "", 0, 0);
    Actor *slime = with_traits(fixture, test_world_event(fixture, "", 0, 0), &fears_swords);
    Actor *blade = with_traits(fixture, test_world_event(fixture, "", 0, 0), &is_sword);
    test_world_play(fixture, 3, "");
    assert_news(fixture, "1: 1 met 2 down\n");
    ActorIds found = {0};
    world_touching(&fixture->world, slime, 7, &found);
    assert_int_equal(found.count, 1);
    ARRAY_FREE(&found);
    world_destroy_actor(&fixture->world, blade);
    test_world_play(fixture, 3, "");
    assert_news(fixture, "4: 1 left by -1\n");
    test_world_free(fixture);
}

TEST(a_stomp_is_told_from_a_side_hit) {
    TestWorld *fixture = test_world_new("....\n....\n....", "platformer", 0, 0);
    with_traits(fixture, fixture->player, &feels_hits);
    test_world_event(fixture, "", 0, 2);
    test_world_event(fixture, "", 3, 2);
    test_world_play(fixture, 20, "");
    test_world_play(fixture, 30, "r");
    assert_news(fixture, "8: 0 hit 1 down\n32: 0 left by 1\n42: 0 hit 2 right\n");
    test_world_free(fixture);
}

TEST(standing_on_a_solid_event_is_one_contact) {
    TestWorld *fixture = test_world_new("...\n#..", "platformer", 0, 0);
    with_traits(fixture, test_world_solid(fixture, "", 1, 1), &feels_hits);
    test_world_play(fixture, 5, "r");
    test_world_play(fixture, 50, "");
    test_world_play(fixture, 5, "l");
    assert_news(fixture, "1: 1 met 0 up\n60: 1 left by 0\n");
    test_world_free(fixture);
}

TEST(a_crowd_too_dense_to_track_is_reported) {
    TestWorld *fixture = test_world_new("..", "", 0, 0);
    Actor page = actor_blank((Point){16, 16}, fixture->player->movement);
    page.traits = &feels_hits;
    for (int32_t order = 1; order <= 1500; order++) {
        world_put_on_map(
            &fixture->world,
            world_actor(&fixture->world, world_create_actor(&fixture->world, order, &page)));
    }
    world_move(&fixture->world, &(Steering){0}, &fixture->random);
    assert_true(fixture->world.is_overloaded);
    test_world_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touches_on_the_grid_fire_once_and_not_on_arrival),
        cmocka_unit_test(arrival_is_a_hit_but_not_a_touch),
        cmocka_unit_test(a_bullet_hits_a_thin_wire_and_stops_at_a_thin_wall),
        cmocka_unit_test(a_touch_fires_whoever_moved),
        cmocka_unit_test(leaving_is_told_before_entering),
        cmocka_unit_test(a_touch_without_control_waits_for_it_if_it_lasts),
        cmocka_unit_test(hits_are_narrowed_by_tag),
        cmocka_unit_test(a_stomp_is_told_from_a_side_hit),
        cmocka_unit_test(standing_on_a_solid_event_is_one_contact),
        cmocka_unit_test(a_crowd_too_dense_to_track_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
