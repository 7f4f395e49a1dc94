#include "tests/unit/world/yard.h"

static Actor *with_traits(Yard *yard, Actor *actor, const Traits *traits) {
    yard_set_traits(yard, actor, traits);
    return actor;
}

TEST(touches_on_the_grid_fire_once_and_not_on_arrival) {
    Yard *yard = yard_new("......", "", 0, 0);
    with_traits(yard, yard_event(yard, "", 0, 0), &feels_touch);
    with_traits(yard, yard_event(yard, "", 1, 0), &feels_touch);
    with_traits(yard, yard_solid(yard, "", 3, 0), &feels_touch);
    yard_play(yard, 30, "r");
    assert_news(yard, "8: player touch 2\n17: player touch 3\n");
    yard_play(yard, 1, "");
    yard_play(yard, 5, "r");
    assert_news(yard, "32: player touch 3\n");
    yard_free(yard);
}

TEST(arrival_is_a_hit_but_not_a_touch) {
    static const Traits both = {.feels_hits = true, .feels_touch = true};
    Yard *yard = yard_new("...", "", 0, 0);
    Actor *door = with_traits(yard, yard_event(yard, "", 2, 0), &both);
    yard_play(yard, 1, "");
    world_arrive(&yard->world, door->position);
    yard_play(yard, 3, "");
    assert_news(yard, "2: 1 met 0 up\n");
    Hit hit;
    assert_true(world_contact_between(&yard->world, door, yard->player, &hit));
    assert_true(hit.on_arrival);
    yard_free(yard);
}

TEST(a_bullet_hits_a_thin_wire_and_stops_at_a_thin_wall) {
    Yard *yard = yard_new("........#....\n........#....", "", 0, 1);
    Actor *bullet = yard_event(yard, "", 0, 0);
    Actor *wire = with_traits(yard, yard_event(yard, "", 4, 0), &feels_hits);
    actor_set_size(&yard->world, bullet, 2, 2);
    actor_set_size(&yard->world, wire, 2, 16);
    actor_set_velocity(&yard->world, bullet, to_subpixels(200), 0);
    yard_play(yard, 5, "");
    assert_news(yard, "1: 2 met 1 left\n2: 2 left by 1\n");
    assert_int_equal(actor_box(bullet).right, to_subpixels(128));
    assert_int_equal(bullet->velocity.x, to_subpixels(200));
    yard_free(yard);
}

TEST(a_touch_fires_whoever_moved) {
    Yard *yard = yard_new("......", "{kind: free, speed: 1.9}", 0, 0);
    actor_set_size(&yard->world, yard->player, 1, 1);
    actor_set_size(&yard->world, with_traits(yard, yard_event(yard, "", 1, 0), &feels_touch), 1, 1);
    Actor *guard = with_traits(yard, yard_solid(yard, "", 5, 0), &feels_touch);
    yard_play(yard, 20, "r");
    actor_set_velocity(&yard->world, guard, -to_subpixels(4), 0);
    yard_play(yard, 20, "");
    assert_news(yard, "8: player touch 1\n29: event touch 2\n");
    yard_free(yard);
}

TEST(leaving_is_told_before_entering) {
    Yard *yard = yard_new("....", "", 1, 0);
    with_traits(yard, yard_event(yard, "", 2, 0), &feels_hits);
    with_traits(yard, yard_event(yard, "", 1, 0), &feels_hits);
    yard_play(yard, 1, "");
    assert_news(yard, "1: 2 met 0 up\n");
    actor_set_position(&yard->world, yard->player, to_subpixels(40), to_subpixels(16));
    yard_play(yard, 3, "");
    assert_news(yard, "2: 2 left by 0\n2: 1 met 0 up\n");
    yard_free(yard);
}

TEST(a_touch_without_control_waits_for_it_if_it_lasts) {
    Yard *yard = yard_new("....", "", 0, 0);
    with_traits(yard, yard_event(yard, "", 1, 0), &feels_touch);
    with_traits(yard, yard_event(yard, "", 3, 0), &feels_touch);
    yard->has_control = false;
    yard_route(yard, yard->player, "right 3", (Route){0});
    yard_play(yard, 30, "");
    yard->has_control = true;
    yard_play(yard, 5, "");
    assert_news(yard, "31: event touch 2\n");
    yard_free(yard);
}

TEST(hits_are_narrowed_by_tag) {
    static const int32_t sword[] = {7};
    static const Traits is_sword = {.tags = {sword, 1}};
    static const Traits fears_swords = {.hit_tags = {sword, 1}, .feels_hits = true};
    Yard *yard = yard_new("...", "", 0, 0);
    Actor *slime = with_traits(yard, yard_event(yard, "", 0, 0), &fears_swords);
    Actor *blade = with_traits(yard, yard_event(yard, "", 0, 0), &is_sword);
    yard_play(yard, 3, "");
    assert_news(yard, "1: 1 met 2 down\n");
    ActorIds found = {0};
    world_touching(&yard->world, slime, 7, &found);
    assert_int_equal(found.count, 1);
    ARRAY_FREE(&found);
    world_destroy_actor(&yard->world, blade);
    yard_play(yard, 3, "");
    assert_news(yard, "4: 1 left by -1\n");
    yard_free(yard);
}

TEST(a_stomp_is_told_from_a_side_hit) {
    Yard *yard = yard_new("....\n....\n....", "platformer", 0, 0);
    with_traits(yard, yard->player, &feels_hits);
    yard_event(yard, "", 0, 2);
    yard_event(yard, "", 3, 2);
    yard_play(yard, 20, "");
    yard_play(yard, 30, "r");
    assert_news(yard, "8: 0 hit 1 down\n32: 0 left by 1\n42: 0 hit 2 right\n");
    yard_free(yard);
}

TEST(standing_on_a_solid_event_is_one_contact) {
    Yard *yard = yard_new("...\n#..", "platformer", 0, 0);
    with_traits(yard, yard_solid(yard, "", 1, 1), &feels_hits);
    yard_play(yard, 5, "r");
    yard_play(yard, 50, "");
    yard_play(yard, 5, "l");
    assert_news(yard, "1: 1 met 0 up\n60: 1 left by 0\n");
    yard_free(yard);
}

TEST(a_crowd_too_dense_to_track_is_reported) {
    Yard *yard = yard_new("..", "", 0, 0);
    Actor page = actor_blank((Point){16, 16}, yard->player->movement);
    page.traits = &feels_hits;
    for (int32_t order = 1; order <= 1500; order++) {
        world_put_on_map(&yard->world,
                         world_actor(&yard->world, world_create_actor(&yard->world, order, &page)));
    }
    world_move(&yard->world, &(Steering){0}, &yard->random);
    assert_true(yard->world.is_overloaded);
    yard_free(yard);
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
