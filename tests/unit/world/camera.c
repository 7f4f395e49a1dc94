// The yard's screen is 64 x 32 pixels.
#include "tests/unit/world/yard.h"

#define ROAD "........\n........"
#define FIELD_ROWS ROAD "\n" ROAD "\n" ROAD

static void set_rule(Yard *yard, const char *yaml) {
    yard->map.camera =
        assets_read_camera(&yard->reader, yard_parse(yard, yaml), camera_rule_default());
    world_arrive(&yard->world, yard->player->position);
}

static Point camera_at(const Yard *yard) {
    return yard->world.camera.position_px;
}

TEST(it_follows_within_the_map) {
    static const int xs[] = {0, 16, 36, 56, 64, 64};
    Yard *yard = yard_new(ROAD, "{kind: free, speed: 20}", 0, 1);
    for (size_t i = 0; i < COUNT_OF(xs); i++) {
        yard_play(yard, 1, "r");
        assert_int_equal(camera_at(yard).x, xs[i]);
        assert_int_equal(camera_at(yard).y, 0);
    }
    yard_free(yard);
}

TEST(a_small_map_is_centred) {
    Yard *yard = yard_new("..", "", 0, 0);
    assert_int_equal(camera_at(yard).x, -16);
    assert_int_equal(camera_at(yard).y, -8);
    yard_free(yard);
}

TEST(a_followed_actor_holds_still_on_screen) {
    Yard *yard = yard_new(FIELD_ROWS, "{kind: free, speed: 0.7}", 0, 0);
    set_rule(yard, "clamp: false");
    for (int32_t frame = 0; frame < 100; frame++) {
        yard_play(yard, 1, "rd");
        assert_feet(yard->player, camera_at(yard).x + 32, camera_at(yard).y + 24);
    }
    yard_free(yard);
}

TEST(it_waits_in_its_dead_zone) {
    Yard *yard = yard_new(ROAD, "free", 3, 0);
    set_rule(yard, "dead_zone: [20, 0]");
    yard_play(yard, 10, "r");
    assert_int_equal(camera_at(yard).x, 24);
    yard_play(yard, 5, "r");
    yard_play(yard, 20, "l");
    assert_int_equal(camera_at(yard).x, 29);
    yard_free(yard);
}

TEST(it_eases_toward_what_the_player_faces) {
    Yard *yard = yard_new(ROAD, "{kind: free, speed: 0}", 3, 0);
    set_rule(yard, "look_ahead: [12, 0]");
    yard_play(yard, 5, "r");
    assert_int_equal(camera_at(yard).x, 24 + 5);
    yard_play(yard, 50, "");
    assert_int_equal(camera_at(yard).x, 24 + 12);
    yard_free(yard);
}

TEST(nobody_moves_while_it_slides_to_the_next_room) {
    Yard *yard = yard_new(ROAD, "{kind: free, speed: 4}", 3, 0);
    set_rule(yard, "{mode: rooms, frames: 4}");
    yard_play(yard, 2, "r");
    for (int32_t frame = 0; frame <= 4; frame++) {
        assert_int_equal(camera_at(yard).x, 16 * frame);
        assert_feet(yard->player, 64, 16);
        yard_play(yard, 1, "r");
    }
    assert_feet(yard->player, 68, 16);
    world_arrive(&yard->world, map_feet_position(&yard->map, 0, 0));
    assert_int_equal(camera_at(yard).x, 0);
    yard_free(yard);
}

TEST(scripts_pan_it_lend_it_and_give_it_back) {
    Yard *yard = yard_new(ROAD, "", 7, 0);
    World *world = &yard->world;
    set_rule(yard, "fixed");
    camera_pan(world, 40, -8, 4);
    yard_play(yard, 3, "");
    assert_int_equal(camera_at(yard).x, 30);
    yard_play(yard, 1, "");
    assert_false(camera_is_gliding(&world->camera));
    assert_int_equal(camera_at(yard).y, -8);
    camera_watch(world, world_id_of(world, yard_event(yard, "", 3, 0)), 0);
    assert_int_equal(camera_at(yard).x, 24);
    camera_release(world, 2);
    yard_play(yard, 1, "");
    assert_int_equal(camera_at(yard).x, 12);
    yard_free(yard);
}

TEST(a_shake_dies_away_and_moves_only_the_picture) {
    Yard *yard = yard_new(ROAD, "", 0, 0);
    camera_shake(&yard->world.camera, 6, 12);
    assert_int_equal(camera_shake_offset(&yard->world.camera).x, 6);
    yard_play(yard, 10, "");
    assert_int_equal(camera_shake_offset(&yard->world.camera).x, -1);
    assert_int_equal(camera_at(yard).x, 0);
    yard_play(yard, 2, "");
    assert_true(point_is_zero(camera_shake_offset(&yard->world.camera)));
    yard_free(yard);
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
