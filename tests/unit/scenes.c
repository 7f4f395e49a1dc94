// Maps and actors on the screen.
#include "tests/unit/test_screen.h"
#include "tests/unit/unit.h"

enum { CELL_PX = 2 };

static const Cel cels[] = {
    {NO_IMAGE, {0, 0, 2, 2}, 0xff0000ff},
    {NO_IMAGE, {0, 0, 1, 5}, 0x00ff00ff},
};
static const Tile tiles[] = {{"red", &cels[0], 1}, {"tall", &cels[1], 1}};

typedef struct {
    TestScreen *screen;
    Tileset tileset;
    Layer layer;
    Map map;
    Movement movement;
} TestMap;

// `marks` has a tile's number, or `.`, for each cell; it is repeated to fill the map.
static void build(TestMap *set, Point screen_px, Point size, const char *marks) {
    *set = (TestMap){test_screen_new(screen_px.x, screen_px.y),
                     {tiles, COUNT_OF(tiles)},
                     layer_default(LAYER_TILES)};
    Point cell_px = {CELL_PX, CELL_PX};
    tileset_survey(&set->tileset, cell_px);
    Cell *cells = ARENA_NEW(&set->screen->arena, Cell, (size_t)size.x * size.y);
    const char *mark = marks;
    for (int32_t i = 0; i < size.x * size.y; i++) {
        cells[i] = *mark == '.' ? 0 : cell_make(*mark - '0', 0);
        mark = mark[1] != '\0' ? mark + 1 : marks;
    }
    set->layer.cells = cells;
    set->map = (Map){size, cell_px, &set->tileset, &set->layer, 1, .camera = camera_rule_default()};
    set->movement = movement_default(MOVEMENT_FREE, CELL_PX);
    world_enter_map(&set->screen->world, &set->map);
}

static ActorId put_actor(TestMap *set, const char *sprite, Point feet_px) {
    World *world = &set->screen->world;
    Actor page = actor_blank((Point){CELL_PX, CELL_PX}, &set->movement);
    assert_true(look_set_sprite(&page.look, &set->screen->art, sprite));
    ActorId id = world_create_actor(world, world->actors.count, &page);
    actor_set_position(world, world_actor(world, id), to_subpixels(feet_px.x),
                       to_subpixels(feet_px.y));
    world_put_on_map(world, world_actor(world, id));
    return id;
}

static const char *screen_of(const TestMap *set) {
    Point size = set->screen->art.screen_px;
    test_screen_shoot(set->screen);
    return test_screen_sketch(set->screen, (Rect){0, 0, size.x, size.y});
}

TEST(only_the_cells_on_the_screen_are_drawn) {
    TestMap set;
    build(&set, (Point){8, 6}, (Point){1000, 1000}, "0");
    set.screen->world.camera.position_px = (Point){1001, 500};
    test_screen_shoot(set.screen);
    assert_int_equal(set.screen->list.count, 5 * 3);
    test_screen_free(set.screen);
}

TEST(a_tall_tile_shows_from_below_the_screen_and_parallax_slows_a_layer) {
    TestMap set;
    build(&set, (Point){4, 2}, (Point){3, 3},
          ".0...."
          "1..");
    assert_string_equal(screen_of(&set), "..rr/g.rr/");
    set.layer.parallax_x = 0.5;
    set.screen->world.camera.position_px.x = 4;
    assert_string_equal(screen_of(&set), "rr../rr../");
    test_screen_free(set.screen);
}

TEST(an_image_layer_repeats_and_drifts) {
    TestMap set;
    build(&set, (Point){5, 2}, (Point){1, 1}, ".");
    Color pixels[] = {0xff0000ff, COLOR_CLEAR, 0x0000ffff};
    set.layer = layer_default(LAYER_IMAGE);
    set.layer.image = art_pack_pixels(&set.screen->art, pixels, (Point){3, 1});
    set.layer.repeats_x = true;
    set.layer.drift_x_px = 0.5;
    test_screen_press(set.screen, "..");
    assert_string_equal(screen_of(&set), "br.br/...../");
    test_screen_free(set.screen);
}

TEST(actors_are_sorted_by_layer_and_feet_and_pass_under_high_tiles) {
    TestMap set;
    build(&set, (Point){4, 3}, (Point){2, 1}, ".0");
    set.layer.above = true;
    ActorId near = put_actor(&set, "#00f", (Point){2, 3});
    put_actor(&set, "#0f0", (Point){1, 2});
    assert_string_equal(screen_of(&set), "ggrr/gbrr/.bb./");
    world_actor(&set.screen->world, near)->look.layer = LOOK_BELOW;
    assert_string_equal(screen_of(&set), "ggrr/ggrr/.bb./");
    world_actor(&set.screen->world, near)->look.layer = LOOK_ABOVE;
    assert_string_equal(screen_of(&set), "ggrr/gbbr/.bb./");
    test_screen_free(set.screen);
}

TEST(a_picture_that_reaches_the_screen_is_drawn_among_any_number_of_actors) {
    TestMap set;
    build(&set, (Point){4, 1}, (Point){1, 1}, ".");
    test_screen_define(set.screen,
                       "sprites: {far: {palette: {w: '#fff'}, pixels: ww, offset: [-300, 0]}}");
    put_actor(&set, "far", (Point){302, 1});
    assert_string_equal(screen_of(&set), ".ww./");
    for (int32_t i = 0; i < 2000; i++) {
        put_actor(&set, "#f00", (Point){10 + 3 * i, 2});
    }
    assert_string_equal(screen_of(&set), ".ww./");
    assert_int_equal(set.screen->list.count, 1);
    test_screen_free(set.screen);
}

TEST(a_followed_actor_holds_still_at_any_fraction_of_a_pixel) {
    TestMap set;
    build(&set, (Point){4, 2}, (Point){100, 100}, ".");
    World *world = &set.screen->world;
    ActorId player = put_actor(&set, "#fff", (Point){50, 50});
    world_take_off_map(world, world_actor(world, player));
    world_set_player(world, player);
    world_arrive(world, (Point){50 * SUBPIXELS, 50 * SUBPIXELS});
    for (int32_t frame = 0; frame < 20; frame++) {
        actor_shift(world, world_actor(world, player), 181, -77);
        camera_follow(world);
        assert_string_equal(screen_of(&set), ".ww./.ww./");
    }
    test_screen_free(set.screen);
}

TEST(an_actor_scales_flashes_carries_a_picture_and_fades) {
    TestMap set;
    build(&set, (Point){5, 1}, (Point){1, 1}, ".");
    TestScreen *screen = set.screen;
    ActorId id = put_actor(&set, "#f00", (Point){2, 1});
    Actor *actor = world_actor(&screen->world, id);
    actor->look.scale = 2 * LOOK_SCALE_ONE;
    look_flash(&actor->look, COLOR_WHITE, 1, 0);
    PictureChange tag = {GIVES(GIVEN_ON), .on = ON_ACTOR, .actor = id,
                         .tracks = {2, -1, 1, 1, [TRACK_BOX] = 0x0000ffff}};
    tag.given |= (GIVES(TRACK_SCALE_X) - 1) | GIVES(TRACK_BOX);
    stage_show(&screen->stage, (PictureName){"tag"}, &tag);
    assert_string_equal(screen_of(&set), "wwwwb/");
    test_screen_press(screen, ".");
    assert_string_equal(screen_of(&set), "rrrrb/");

    world_take_off_map(&screen->world, actor);
    look_fade_out(&actor->look, 4, 1);
    view_shot(&screen->list, (Shot){&screen->world, &screen->stage, 3, .fading = {&id, 1}});
    assert_int_equal(screen->list.count, 1);
    assert_int_equal(screen->list.items[0].color, 0xff00007f);
    test_screen_free(screen);
}

TEST(an_enlarged_actor_reaches_the_screen_among_any_number_of_actors) {
    static const char *const looks[] = {"#fff", "dot"};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        TestMap set;
        build(&set, (Point){4, 1}, (Point){1, 1}, ".");
        World *world = &set.screen->world;
        test_screen_define(set.screen, "sprites: {dot: {palette: {w: '#fff'}, pixels: ww}}");
        for (int32_t j = 0; j < 2000; j++) {
            put_actor(&set, "#f00", (Point){10 + 3 * j, 2});
        }
        ActorId giant = put_actor(&set, looks[i], (Point){-498, 1});
        Look look = world_actor(world, giant)->look;
        look.scale = 500 * LOOK_SCALE_ONE;
        actor_set_look(world, world_actor(world, giant), look);
        assert_string_equal(screen_of(&set), "ww../");
        test_screen_free(set.screen);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_cells_on_the_screen_are_drawn),
        cmocka_unit_test(a_tall_tile_shows_from_below_the_screen_and_parallax_slows_a_layer),
        cmocka_unit_test(an_image_layer_repeats_and_drifts),
        cmocka_unit_test(actors_are_sorted_by_layer_and_feet_and_pass_under_high_tiles),
        cmocka_unit_test(a_picture_that_reaches_the_screen_is_drawn_among_any_number_of_actors),
        cmocka_unit_test(a_followed_actor_holds_still_at_any_fraction_of_a_pixel),
        cmocka_unit_test(an_actor_scales_flashes_carries_a_picture_and_fades),
        cmocka_unit_test(an_enlarged_actor_reaches_the_screen_among_any_number_of_actors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
