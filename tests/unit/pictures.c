// Pictures and screen effects: their state, and their pixels.
#include "engine/stage/markup.h"
#include "tests/unit/studio.h"
#include "tests/unit/unit.h"

#include <string.h>

enum {
    AT = GIVEN_TRACK(TRACK_X) | GIVEN_TRACK(TRACK_Y),
    SIZE = GIVEN_TRACK(TRACK_WIDTH) | GIVEN_TRACK(TRACK_HEIGHT),
    SCALE = GIVEN_TRACK(TRACK_SCALE_X) | GIVEN_TRACK(TRACK_SCALE_Y),
    BOX = GIVEN_TRACK(TRACK_BOX),
};

static const Picture *show(Studio *studio, const char *name, PictureChange change) {
    assert_null(stage_show(&studio->stage, (PictureName){name}, &change));
    return stage_find_picture(&studio->stage, (PictureName){name});
}

static void show_box(Studio *studio, const char *name, Rect area, Color color, int32_t layer) {
    show(studio, name,
         (PictureChange){AT | SIZE | BOX | GIVEN_LAYER, .layer = layer,
                         .tracks = {area.x, area.y, area.width, area.height, [TRACK_BOX] = color}});
}

static const char *screen_of(Studio *studio) {
    studio_shoot(studio);
    return studio_sketch(studio, (Rect){0, 0, studio->art.screen_px.x, studio->art.screen_px.y});
}

TEST(only_the_fields_given_change_and_tweens_set_off_from_where_they_are) {
    Studio *studio = studio_new(320, 240);
    show(studio, "a", (PictureChange){AT | GIVEN_TEXT, .tracks = {10, 20}, .text = "Hi"});
    const Picture *picture = show(studio, "a", (PictureChange){GIVEN_TRACK(TRACK_X), {4}, {50}});
    studio_press(studio, ".");
    assert_int_equal(picture_px(&studio->stage, picture, TRACK_X), 20);
    show(studio, "a", (PictureChange){GIVEN_TRACK(TRACK_X), {2, EASE_IN}, {0}});
    studio_press(studio, ".");
    assert_int_equal(picture_px(&studio->stage, picture, TRACK_X), 15);
    assert_int_equal(picture_px(&studio->stage, picture, TRACK_Y), 20);
    assert_string_equal(picture->text, "Hi");
    studio_free(studio);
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
    Studio *studio = studio_new(320, 240);
    studio_define(studio, "sprites: {a: {pixels: ....}}\nskins: {default: {padding: [5, 4]}}");
    const Font *font = font_builtin(FONT_DEFAULT);
    const Picture *label =
        show(studio, "a", (PictureChange){GIVEN_TEXT | GIVEN_WINDOW, .text = "漢字"});
    assert_int_equal(picture_size_px(&studio->stage, label).x, 24 + 10);
    show(studio, "a", (PictureChange){SIZE, .tracks = {[TRACK_WIDTH] = 22}});
    assert_int_equal(picture_size_px(&studio->stage, label).y, 2 * font->height_px + 3 + 8);
    const Picture *wide =
        show(studio, "b", (PictureChange){GIVEN_SPRITE | SIZE, .tracks = {[TRACK_WIDTH] = 20}});
    assert_int_equal(picture_size_px(&studio->stage, wide).y, 5);
    studio_free(studio);
}

TEST(hiding_goes_by_name_or_prefix_and_may_fade) {
    Studio *studio = studio_new(4, 1);
    static const char *const names[] = {"menu_b", "hud", "menu", "menu_a"};
    for (int32_t i = 0; i < 4; i++) {
        show_box(studio, names[i], (Rect){i, 0, 1, 1}, COLOR_WHITE, 0);
    }
    stage_hide(&studio->stage, (PictureName){"menu"}, false, (Pace){0});
    assert_string_equal(screen_of(studio), "ww.w/");
    stage_hide(&studio->stage, (PictureName){"menu"}, true, (Pace){2});
    assert_null(stage_find_picture(&studio->stage, (PictureName){"menu_a"}));
    studio_press(studio, ".");
    assert_string_equal(screen_of(studio), "?w.?/");
    show_box(studio, "menu_a", (Rect){2, 0, 1, 1}, COLOR_WHITE, 0);
    studio_press(studio, ".");
    assert_string_equal(screen_of(studio), ".ww./");
    assert_int_equal(studio->stage.pictures.by_name.count, 2);
    studio_free(studio);
}

TEST(limits_are_errors_that_change_nothing) {
    Studio *studio = studio_new(8, 8);
    char *text = arena_new(&studio->arena, MARKUP_MAX_BYTES + 2, 1);
    memset(text, 'a', MARKUP_MAX_BYTES + 1);
    assert_non_null(
        stage_show(&studio->stage, (PictureName){"a"}, &(PictureChange){GIVEN_TEXT, .text = text}));
    assert_non_null(stage_say(&studio->stage, &(Message){text}));
    assert_false(stage_is_open(&studio->stage));
    for (int32_t i = 0; i < PICTURE_MAX_COUNT; i++) {
        show(studio, arena_format(&studio->arena, "%d", i), (PictureChange){0});
    }
    assert_non_null(stage_show(&studio->stage, (PictureName){"a"}, &(PictureChange){0}));
    assert_null(stage_show(&studio->stage, (PictureName){"7"}, &(PictureChange){0}));
    studio_free(studio);
}

TEST(layers_then_age_decide_what_is_on_top_and_what_effects_reach) {
    Studio *studio = studio_new(4, 1);
    show_box(studio, "z", (Rect){0, 0, 1, 1}, 0xff0000ff, PICTURE_LAYER_OVER_FADE);
    show_box(studio, "y", (Rect){0, 0, 3, 1}, 0x00ff00ff, 0);
    show_box(studio, "x", (Rect){0, 0, 2, 1}, COLOR_WHITE, 0);
    show_box(studio, "w", (Rect){0, 0, 4, 1}, COLOR_WHITE, -1);
    assert_string_equal(screen_of(studio), "rwgw/");
    stage_tint(&studio->stage, 0x0000ffff, (Pace){0});
    assert_string_equal(screen_of(studio), "rwgb/");
    stage_fade(&studio->stage, COLOR_BLACK, (Pace){2});
    studio_press(studio, "..");
    assert_string_equal(screen_of(studio), "r.../");
    stage_flash(&studio->stage, COLOR_WHITE, 1);
    assert_string_equal(screen_of(studio), "rwww/");
    studio_press(studio, ".");
    assert_string_equal(screen_of(studio), "r.../");
    studio_free(studio);
}

TEST(a_bar_looks_empty_or_full_only_when_it_is) {
    static const double values[] = {0, 1, 500, 999, 1000};
    static const char *const seen[] = {"bbbb/", "rbbb/", "rrbb/", "rrrb/", "rrrr/"};
    Studio *studio = studio_new(4, 1);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        show(studio, "hp",
             (PictureChange){
                 SIZE | BOX | GIVEN_TRACK(TRACK_BAR) | GIVEN_TRACK(TRACK_COLOR) | GIVEN_BAR_MAX,
                 .tracks = {0, 0, 4, 1, [TRACK_BAR] = values[i], [TRACK_COLOR] = 0xff0000ff,
                            0x0000ffff},
                 .bar_max = 1000});
        assert_string_equal(screen_of(studio), seen[i]);
    }
    studio_free(studio);
}

TEST(pictures_scale_mirror_and_turn_about_their_anchor) {
    Studio *studio = studio_new(4, 4);
    studio_define(studio, "sprites: {a: {palette: {r: '#f00', g: '#0f0'}, pixels: rg}}");
    show(studio, "a", (PictureChange){GIVEN_SPRITE | GIVEN_ANCHOR, .anchor = ANCHOR_BOTTOM_RIGHT});
    assert_string_equal(screen_of(studio), "..../..../..../..rg/");
    show(studio, "a", (PictureChange){AT | SCALE, .tracks = {0, 2, [TRACK_SCALE_X] = -2, 2}});
    assert_string_equal(screen_of(studio), "ggrr/ggrr/..../..../");
    show(studio, "a",
         (PictureChange){AT | SCALE | GIVEN_TRACK(TRACK_ROTATION),
                         .tracks = {0, 4, [TRACK_SCALE_X] = 2, 2, 450}});
    assert_string_equal(screen_of(studio), "rr../rr../gg../gg../");
    show(studio, "a",
         (PictureChange){AT | SIZE | SCALE,
                         .tracks = {-9, 9, PICTURE_MAX_PX, PICTURE_MAX_PX, 1e9, 1e9}});
    assert_null(strchr(screen_of(studio), '.'));
    studio_free(studio);
}

TEST(a_nine_slice_keeps_its_corners) {
    Studio *studio = studio_new(5, 4);
    studio_define(studio, "skins:\n  default:\n    palette: {r: '#f00', g: '#0f0', b: '#00f'}\n"
                          "    pixels: |\n      rgr\n      gbg\n      rgr\n");
    show(studio, "a", (PictureChange){GIVEN_WINDOW});
    assert_string_equal(screen_of(studio), "rgggr/gbbbg/gbbbg/rgggr/");
    studio_free(studio);
}

enum { WORDS_WIDTH_PX = 64, WORDS_HEIGHT_PX = 40 };

// Yellow letters with a blue outline.
static Studio *shoot_words(Color ground, double opacity, Blend blend, double degrees) {
    Studio *studio = studio_new(WORDS_WIDTH_PX, WORDS_HEIGHT_PX);
    show_box(studio, "ground", (Rect){0, 0, WORDS_WIDTH_PX, WORDS_HEIGHT_PX}, ground, 0);
    PictureChange words = {
        AT | GIVEN_TEXT | GIVEN_OUTLINE | GIVEN_BLEND | GIVEN_TRACK(TRACK_COLOR) |
            GIVEN_TRACK(TRACK_OPACITY) | GIVEN_TRACK(TRACK_ROTATION),
        .tracks = {20, 4, [TRACK_ROTATION] = degrees, opacity, [TRACK_COLOR] = 0xffff00ff},
        .text = "+10HM",
        .outline = 0x0000ffff,
        .blend = blend,
    };
    show(studio, "words", words);
    studio_shoot(studio);
    return studio;
}

// Wherever opaque words have their face, their outline or nothing, these have the colour given.
static void assert_words(Blend blend, double opacity, Color face, Color outline) {
    const Color ground = 0x808080ff;
    for (int degrees = 0; degrees <= 90; degrees += 90) {
        Studio *plain = shoot_words(ground, 1, BLEND_NORMAL, degrees);
        Studio *mixed = shoot_words(ground, opacity, blend, degrees);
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
        studio_free(plain);
        studio_free(mixed);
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
