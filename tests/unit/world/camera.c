// The fixture's screen is 64 x 32 pixels.
#include "tests/unit/world/test_world.h"

#define ROAD "........\n........"
#define FIELD_ROWS ROAD "\n" ROAD "\n" ROAD

static void set_rule(TestWorld *fixture, const char *yaml) {
    fixture->map.camera = assets_read_camera(&fixture->reader, test_world_parse(fixture, yaml),
                                             camera_rule_default());
    world_arrive(&fixture->world, fixture->player->position);
}

static Point camera_at(const TestWorld *fixture) {
    return fixture->world.camera.position_px;
}

TEST(it_follows_within_the_map) {
    static const int xs[] = {0, 16, 36, 56, 64, 64};
    TestWorld *fixture = test_world_new(ROAD, "{kind: free, speed: 20}", 0, 1);
    for (size_t i = 0; i < COUNT_OF(xs); i++) {
        test_world_play(fixture, 1, "r");
        assert_int_equal(camera_at(fixture).x, xs[i]);
        assert_int_equal(camera_at(fixture).y, 0);
    }
    test_world_free(fixture);
}

TEST(a_small_map_is_centred) {
    TestWorld *fixture = test_world_new("..", "", 0, 0);
    assert_int_equal(camera_at(fixture).x, -16);
    assert_int_equal(camera_at(fixture).y, -8);
    test_world_free(fixture);
}

TEST(a_followed_actor_holds_still_on_screen) {
    TestWorld *fixture = test_world_new(FIELD_ROWS, "{kind: free, speed: 0.7}", 0, 0);
    set_rule(fixture, "clamp: false");
    for (int32_t frame = 0; frame < 100; frame++) {
        test_world_play(fixture, 1, "rd");
        assert_feet(fixture->player, camera_at(fixture).x + 32, camera_at(fixture).y + 24);
    }
    test_world_free(fixture);
}

TEST(it_waits_in_its_dead_zone) {
    TestWorld *fixture = test_world_new(ROAD, "free", 3, 0);
    set_rule(fixture, "dead_zone: [20, 0]");
    test_world_play(fixture, 10, "r");
    assert_int_equal(camera_at(fixture).x, 24);
    test_world_play(fixture, 5, "r");
    test_world_play(fixture, 20, "l");
    assert_int_equal(camera_at(fixture).x, 29);
    test_world_free(fixture);
}

TEST(it_eases_toward_what_the_player_faces) {
    TestWorld *fixture = test_world_new(ROAD, "{kind: free, speed: 0}", 3, 0);
    set_rule(fixture, "look_ahead: [12, 0]");
    test_world_play(fixture, 5, "r");
    assert_int_equal(camera_at(fixture).x, 24 + 5);
    test_world_play(fixture, 50, "");
    assert_int_equal(camera_at(fixture).x, 24 + 12);
    test_world_free(fixture);
}

TEST(nobody_moves_while_it_slides_to_the_next_room) {
    TestWorld *fixture = test_world_new(ROAD, "{kind: free, speed: 4}", 3, 0);
    set_rule(fixture, "{mode: rooms, frames: 4}");
    test_world_play(fixture, 2, "r");
    for (int32_t frame = 0; frame <= 4; frame++) {
        assert_int_equal(camera_at(fixture).x, 16 * frame);
        assert_feet(fixture->player, 64, 16);
        test_world_play(fixture, 1, "r");
    }
    assert_feet(fixture->player, 68, 16);
    world_arrive(&fixture->world, map_feet_position(&fixture->map, 0, 0));
    assert_int_equal(camera_at(fixture).x, 0);
    test_world_free(fixture);
}

TEST(scripts_pan_it_lend_it_and_give_it_back) {
    TestWorld *fixture = test_world_new(ROAD, "", 7, 0);
    World *world = &fixture->world;
    set_rule(fixture, "fixed");
    camera_pan(world, 40, -8, 4);
    test_world_play(fixture, 3, "");
    assert_int_equal(camera_at(fixture).x, 30);
    test_world_play(fixture, 1, "");
    assert_false(camera_is_gliding(&world->camera));
    assert_int_equal(camera_at(fixture).y, -8);
    camera_watch(world, world_id_of(world, test_world_event(fixture, "", 3, 0)), 0);
    assert_int_equal(camera_at(fixture).x, 24);
    camera_release(world, 2);
    test_world_play(fixture, 1, "");
    assert_int_equal(camera_at(fixture).x, 12);
    test_world_free(fixture);
}

TEST(a_shake_dies_away_and_moves_only_the_picture) {
    TestWorld *fixture = test_world_new(ROAD, "", 0, 0);
    camera_shake(&fixture->world.camera, 6, 12);
    assert_int_equal(camera_shake_offset(&fixture->world.camera).x, 6);
    test_world_play(fixture, 10, "");
    assert_int_equal(camera_shake_offset(&fixture->world.camera).x, -1);
    assert_int_equal(camera_at(fixture).x, 0);
    test_world_play(fixture, 2, "");
    assert_true(point_is_zero(camera_shake_offset(&fixture->world.camera)));
    test_world_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_within_the_map),
        cmocka_unit_test(a_small_map_is_centred),
        cmocka_unit_test(a_followed_actor_holds_still_on_screen),
        cmocka_unit_test(it_waits_in_its_dead_zone),
        cmocka_unit_test(it_eases_toward_what_the_player_faces),
        cmocka_unit_test(nobody_moves_while_it_slides_to_the_next_room),
        cmocka_unit_test(scripts_pan_it_lend_it_and_give_it_back),
        cmocka_unit_test(a_shake_dies_away_and_moves_only_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
