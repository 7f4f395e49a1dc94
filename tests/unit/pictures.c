// Pictures and screen effects: their state, and their pixels.
#include "engine/stage/markup.h"
#include "tests/unit/test_screen.h"
#include "tests/unit/unit.h"

#include <string.h>

enum {
    AT = GIVES(TRACK_X) | GIVES(TRACK_Y),
    SIZE = GIVES(TRACK_WIDTH) | GIVES(TRACK_HEIGHT),
    SCALE = GIVES(TRACK_SCALE_X) | GIVES(TRACK_SCALE_Y),
    BOX = GIVES(TRACK_BOX),
};

static const Picture *show(TestScreen *screen, const char *name, PictureChange change) {
    assert_null(stage_show(&screen->stage, (PictureName){name}, &change));
    return stage_find_picture(&screen->stage, (PictureName){name});
}

static void show_box(TestScreen *screen, const char *name, Rect area, Color color, int32_t layer) {
    show(screen, name,
         (PictureChange){AT | SIZE | BOX | GIVES(GIVEN_LAYER), .layer = layer,
                         .tracks = {area.x, area.y, area.width, area.height, [TRACK_BOX] = color}});
}

static const char *screen_of(TestScreen *screen) {
    test_screen_shoot(screen);
    return test_screen_sketch(screen,
                              (Rect){0, 0, screen->art.screen_px.x, screen->art.screen_px.y});
}

TEST(only_the_fields_given_change_and_tweens_set_off_from_where_they_are) {
    TestScreen *screen = test_screen_new(320, 240);
    show(screen, "a", (PictureChange){AT | GIVES(GIVEN_TEXT), .tracks = {10, 20}, .text = "Hi"});
    const Picture *picture = show(screen, "a", (PictureChange){GIVES(TRACK_X), {4}, {50}});
    test_screen_press(screen, ".");
    assert_int_equal(picture_px(&screen->stage, picture, TRACK_X), 20);
    show(screen, "a", (PictureChange){GIVES(TRACK_X), {2, EASE_IN}, {0}});
    test_screen_press(screen, ".");
    assert_int_equal(picture_px(&screen->stage, picture, TRACK_X), 15);
    assert_int_equal(picture_px(&screen->stage, picture, TRACK_Y), 20);
    assert_string_equal(picture->text, "Hi");
    test_screen_free(screen);
}

TEST(every_ease_goes_from_start_to_end_without_a_jump) {
    for (Ease ease = 0; ease_names[ease]; ease++) {
        Tween tween = tween_still(0);
        tween_start(&tween, 1000, (Pace){1000, ease}, 0);
        assert_true(tween_value(&tween, 0) == 0 && tween_value(&tween, 1000) == 1000);
        for (int64_t frame = 1; frame <= 1000; frame++) {
            double step = tween_value(&tween, frame) - tween_value(&tween, frame - 1);
            assert_true(step > -6 && step < 6);
        }
    }
}

TEST(a_size_fits_the_content_unless_it_is_given) {
    TestScreen *screen = test_screen_new(320, 240);
    test_screen_define(screen, "sprites: {a: {pixels: ....}}\nskins: {default: {padding: [5, 4]}}");
    const Font *font = font_builtin(FONT_DEFAULT);
    const Picture *label =
        show(screen, "a", (PictureChange){GIVES(GIVEN_TEXT) | GIVES(GIVEN_WINDOW), .text = "漢字"});
    assert_int_equal(picture_size_px(&screen->stage, label).x, 24 + 10);
    show(screen, "a", (PictureChange){SIZE, .tracks = {[TRACK_WIDTH] = 22}});
    assert_int_equal(picture_size_px(&screen->stage, label).y, 2 * font->height_px + 3 + 8);
    const Picture *wide = show(
        screen, "b", (PictureChange){GIVES(GIVEN_SPRITE) | SIZE, .tracks = {[TRACK_WIDTH] = 20}});
    assert_int_equal(picture_size_px(&screen->stage, wide).y, 5);
    test_screen_free(screen);
}

TEST(hiding_goes_by_name_or_prefix_and_may_fade) {
    TestScreen *screen = test_screen_new(4, 1);
    static const char *const names[] = {"menu_b", "hud", "menu", "menu_a"};
    for (int32_t i = 0; i < 4; i++) {
        show_box(screen, names[i], (Rect){i, 0, 1, 1}, COLOR_WHITE, 0);
    }
    stage_hide(&screen->stage, (PictureName){"menu"}, false, (Pace){0});
    assert_string_equal(screen_of(screen), "ww.w/");
    stage_hide(&screen->stage, (PictureName){"menu"}, true, (Pace){2});
    assert_null(stage_find_picture(&screen->stage, (PictureName){"menu_a"}));
    test_screen_press(screen, ".");
    assert_string_equal(screen_of(screen), "?w.?/");
    show_box(screen, "menu_a", (Rect){2, 0, 1, 1}, COLOR_WHITE, 0);
    test_screen_press(screen, ".");
    assert_string_equal(screen_of(screen), ".ww./");
    assert_int_equal(screen->stage.pictures.by_name.count, 2);
    test_screen_free(screen);
}

TEST(limits_are_errors_that_change_nothing) {
    TestScreen *screen = test_screen_new(8, 8);
    char *text = arena_new(&screen->arena, MARKUP_MAX_BYTES + 2, 1);
    memset(text, 'a', MARKUP_MAX_BYTES + 1);
    assert_non_null(stage_show(&screen->stage, (PictureName){"a"},
                               &(PictureChange){GIVES(GIVEN_TEXT), .text = text}));
    assert_non_null(stage_say(&screen->stage, &(Message){text}));
    assert_false(stage_is_open(&screen->stage));
    for (int32_t i = 0; i < PICTURE_MAX_COUNT; i++) {
        show(screen, arena_format(&screen->arena, "%d", i), (PictureChange){0});
    }
    assert_non_null(stage_show(&screen->stage, (PictureName){"a"}, &(PictureChange){0}));
    assert_null(stage_show(&screen->stage, (PictureName){"7"}, &(PictureChange){0}));
    test_screen_free(screen);
}

TEST(layers_then_age_decide_what_is_on_top_and_what_effects_reach) {
    TestScreen *screen = test_screen_new(4, 1);
    show_box(screen, "z", (Rect){0, 0, 1, 1}, 0xff0000ff, PICTURE_LAYER_OVER_FADE);
    show_box(screen, "y", (Rect){0, 0, 3, 1}, 0x00ff00ff, 0);
    show_box(screen, "x", (Rect){0, 0, 2, 1}, COLOR_WHITE, 0);
    show_box(screen, "w", (Rect){0, 0, 4, 1}, COLOR_WHITE, -1);
    assert_string_equal(screen_of(screen), "rwgw/");
    stage_tint(&screen->stage, 0x0000ffff, (Pace){0});
    assert_string_equal(screen_of(screen), "rwgb/");
    stage_fade(&screen->stage, COLOR_BLACK, (Pace){2}, (FadeRule){NO_IMAGE});
    test_screen_press(screen, "..");
    assert_string_equal(screen_of(screen), "r.../");
    stage_flash(&screen->stage, COLOR_WHITE, 1);
    assert_string_equal(screen_of(screen), "rwww/");
    test_screen_press(screen, ".");
    assert_string_equal(screen_of(screen), "r.../");
    test_screen_free(screen);
}

TEST(a_bar_looks_empty_or_full_only_when_it_is) {
    static const double values[] = {0, 1, 500, 999, 1000};
    static const char *const seen[] = {"bbbb/", "rbbb/", "rrbb/", "rrrb/", "rrrr/"};
    TestScreen *screen = test_screen_new(4, 1);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        show(screen, "hp",
             (PictureChange){
                 SIZE | BOX | GIVES(TRACK_BAR) | GIVES(TRACK_COLOR) | GIVES(GIVEN_BAR_MAX),
                 .tracks = {0, 0, 4, 1, [TRACK_BAR] = values[i], [TRACK_COLOR] = 0xff0000ff,
                            0x0000ffff},
                 .bar_max = 1000});
        assert_string_equal(screen_of(screen), seen[i]);
    }
    test_screen_free(screen);
}

TEST(pictures_scale_mirror_and_turn_about_their_anchor) {
    TestScreen *screen = test_screen_new(4, 4);
    test_screen_define(screen, "sprites: {a: {palette: {r: '#f00', g: '#0f0'}, pixels: rg}}");
    show(screen, "a",
         (PictureChange){GIVES(GIVEN_SPRITE) | GIVES(GIVEN_ANCHOR), .anchor = ANCHOR_BOTTOM_RIGHT});
    assert_string_equal(screen_of(screen), "..../..../..../..rg/");
    show(screen, "a", (PictureChange){AT | SCALE, .tracks = {0, 2, [TRACK_SCALE_X] = -2, 2}});
    assert_string_equal(screen_of(screen), "ggrr/ggrr/..../..../");
    show(screen, "a",
         (PictureChange){AT | SCALE | GIVES(TRACK_ROTATION),
                         .tracks = {0, 4, [TRACK_SCALE_X] = 2, 2, 450}});
    assert_string_equal(screen_of(screen), "rr../rr../gg../gg../");
    show(screen, "a",
         (PictureChange){AT | SIZE | SCALE,
                         .tracks = {-9, 9, PICTURE_MAX_PX, PICTURE_MAX_PX, 1e9, 1e9}});
    assert_null(strchr(screen_of(screen), '.'));
    test_screen_free(screen);
}

TEST(a_nine_slice_keeps_its_corners) {
    TestScreen *screen = test_screen_new(5, 4);
    test_screen_define(screen,
                       "skins:\n  default:\n    palette: {r: '#f00', g: '#0f0', b: '#00f'}\n"
                       "    pixels: |\n      rgr\n      gbg\n      rgr\n");
    show(screen, "a", (PictureChange){GIVES(GIVEN_WINDOW)});
    assert_string_equal(screen_of(screen), "rgggr/gbbbg/gbbbg/rgggr/");
    test_screen_free(screen);
}

enum { WORDS_WIDTH_PX = 64, WORDS_HEIGHT_PX = 40 };

// Yellow letters with a blue outline.
static TestScreen *shoot_words(Color ground, double opacity, Blend blend, double degrees) {
    TestScreen *screen = test_screen_new(WORDS_WIDTH_PX, WORDS_HEIGHT_PX);
    show_box(screen, "ground", (Rect){0, 0, WORDS_WIDTH_PX, WORDS_HEIGHT_PX}, ground, 0);
    PictureChange words = {
        AT | GIVES(GIVEN_TEXT) | GIVES(GIVEN_OUTLINE) | GIVES(GIVEN_BLEND) | GIVES(TRACK_COLOR) |
            GIVES(TRACK_OPACITY) | GIVES(TRACK_ROTATION),
        .tracks = {20, 4, [TRACK_ROTATION] = degrees, opacity, [TRACK_COLOR] = 0xffff00ff},
        .text = "+10HM",
        .outline = 0x0000ffff,
        .blend = blend,
    };
    show(screen, "words", words);
    test_screen_shoot(screen);
    return screen;
}

// Wherever opaque words have their face, their outline or nothing, these have the colour given.
static void assert_words(Blend blend, double opacity, Color face, Color outline) {
    const Color ground = 0x808080ff;
    for (int degrees = 0; degrees <= 90; degrees += 90) {
        TestScreen *plain = shoot_words(ground, 1, BLEND_NORMAL, degrees);
        TestScreen *mixed = shoot_words(ground, opacity, blend, degrees);
        int32_t face_count = 0;
        for (int32_t i = 0; i < WORDS_WIDTH_PX * WORDS_HEIGHT_PX; i++) {
            bool is_face = plain->pixels[i] == 0xffff00ff;
            Color wanted = is_face ? face : (plain->pixels[i] == ground ? ground : outline);
            face_count += is_face;
            for (int shift = 8; shift < 32; shift += 8) {
                int off = (int)(mixed->pixels[i] >> shift & 0xff) - (int)(wanted >> shift & 0xff);
                assert_in_range(abs(off), 0, 3);
            }
        }
        assert_true(face_count > 40);
        test_screen_free(plain);
        test_screen_free(mixed);
    }
}

TEST(outlined_text_fades_and_blends_as_one_image) {
    assert_words(BLEND_NORMAL, 0.25, 0xa0a060ff, 0x6060a0ff);
    assert_words(BLEND_ADD, 0.25, 0xc0c080ff, 0x8080c0ff);
    assert_words(BLEND_MULTIPLY, 1, 0x808000ff, 0x000080ff);
    assert_words(BLEND_MULTIPLY, 0.5, 0x808040ff, 0x404080ff);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_fields_given_change_and_tweens_set_off_from_where_they_are),
        cmocka_unit_test(every_ease_goes_from_start_to_end_without_a_jump),
        cmocka_unit_test(a_size_fits_the_content_unless_it_is_given),
        cmocka_unit_test(hiding_goes_by_name_or_prefix_and_may_fade),
        cmocka_unit_test(limits_are_errors_that_change_nothing),
        cmocka_unit_test(layers_then_age_decide_what_is_on_top_and_what_effects_reach),
        cmocka_unit_test(a_bar_looks_empty_or_full_only_when_it_is),
        cmocka_unit_test(pictures_scale_mirror_and_turn_about_their_anchor),
        cmocka_unit_test(a_nine_slice_keeps_its_corners),
        cmocka_unit_test(outlined_text_fades_and_blends_as_one_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
