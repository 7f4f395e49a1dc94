// Sprites, fonts and skins as authors write them, and the mistakes that they make.
#include "engine/art/image_header.h"
#include "engine/art/look.h"
#include "engine/containers/memory.h"
#include "tests/unit/test_screen.h"
#include "tests/unit/unit.h"

#include <string.h>

static TestScreen *test_screen_with_sheet(void) {
    TestScreen *screen = test_screen_new(8, 8);
    test_screen_add_image(screen, "sheet.png", &screen->list, (Point){64, 48});
    return screen;
}

static const Sprite *sprite_named(const TestScreen *screen, const char *name) {
    return &screen->art.sprites.items[name_table_find(&screen->art.sprite_names, name)];
}

// As "x,y", with `<` if it is mirrored.
static const char *cel_of(TestScreen *screen, const char *name, Pose pose, Direction facing,
                          int64_t frame) {
    Cel cel = sprite_pose_cel(sprite_named(screen, name), pose, facing, frame);
    return arena_format(&screen->arena, "%d,%d%s", cel.area_px.x, cel.area_px.y,
                        cel.flips & FLIP_X ? "<" : "");
}

TEST(a_path_is_a_whole_image_and_a_strip_plays_in_turn) {
    TestScreen *screen = test_screen_with_sheet();
    assert_string_equal(test_screen_define(screen,
                                           "sprites:\n"
                                           "  sign: sheet.png\n"
                                           "  coin: {image: sheet.png, cell: [14, 20], margin: 1,"
                                           " spacing: 2, frames: 5}\n"),
                        "");
    assert_int_equal(screen->art.images.count, 1);
    assert_int_equal(sprite_named(screen, "sign")->size_px.x, 64);
    assert_string_equal(cel_of(screen, "coin", POSE_IDLE, DIRECTION_UP, 4), "1,1");
    assert_string_equal(cel_of(screen, "coin", POSE_WALK, DIRECTION_UP, 5), "17,1");
    assert_string_equal(cel_of(screen, "coin", POSE_FALL, DIRECTION_UP, 20), "1,23");
    assert_string_equal(cel_of(screen, "coin", POSE_IDLE, DIRECTION_UP, 40), "1,1");
    test_screen_free(screen);
}

TEST(directions_are_in_columns_or_rows) {
    TestScreen *screen = test_screen_with_sheet();
    assert_string_equal(
        test_screen_define(
            screen, "sprites:\n"
                    "  a: {image: sheet.png, cell: [16, 16], columns: [down, up, left, right]}\n"
                    "  b:\n"
                    "    image: sheet.png\n"
                    "    cell: [16, 16]\n"
                    "    rows: [down, right]\n"
                    "    corner: [1, 1]\n"
                    "    animations: {idle: 1, walk: 2-0}\n"),
        "");
    assert_string_equal(cel_of(screen, "a", POSE_WALK, DIRECTION_LEFT, 16), "32,32");
    assert_string_equal(cel_of(screen, "a", POSE_IDLE, DIRECTION_UP, 16), "16,0");
    assert_string_equal(cel_of(screen, "b", POSE_WALK, DIRECTION_RIGHT, 0), "48,32");
    assert_string_equal(cel_of(screen, "b", POSE_IDLE, DIRECTION_LEFT, 0), "32,32<");
    assert_string_equal(cel_of(screen, "b", POSE_IDLE, DIRECTION_UP, 0), "32,16");
    test_screen_free(screen);
}

TEST(a_side_view_is_mirrored_and_poses_fall_back) {
    TestScreen *screen = test_screen_with_sheet();
    assert_string_equal(test_screen_define(screen,
                                           "sprites:\n"
                                           "  a: {image: sheet.png, cell: [16, 16], faces: left,"
                                           " animations: {idle: 0, walk: [1, 2], jump: 3}}\n"),
                        "");
    assert_string_equal(cel_of(screen, "a", POSE_WALK, DIRECTION_LEFT, 8), "32,0");
    assert_string_equal(cel_of(screen, "a", POSE_WALK, DIRECTION_RIGHT, 8), "32,0<");
    assert_string_equal(cel_of(screen, "a", POSE_FALL, DIRECTION_DOWN, 8), "48,0");
    assert_string_equal(cel_of(screen, "a", POSE_CLIMB, DIRECTION_UP, 8), "32,0");
    test_screen_free(screen);
}

TEST(pixels_side_by_side_and_below_are_cells) {
    TestScreen *screen = test_screen_new(6, 2);
    assert_string_equal(test_screen_define(screen, "palettes:\n"
                                                   "  p: {r: '#f00', 緑: '#0f0'}\n"
                                                   "sprites:\n"
                                                   "  a:\n"
                                                   "    palette: p\n"
                                                   "    pixels: |\n"
                                                   "      r.  緑緑\n"
                                                   "      .r  緑.\n"
                                                   "\n"
                                                   "      ..\n"
                                                   "      rr\n"),
                        "");
    assert_int_equal(sprite_cell_count(sprite_named(screen, "a")), 3);
    for (int32_t i = 0; i < 3; i++) {
        Cel cel = sprite_cell(sprite_named(screen, "a"), i);
        draw_cel(&screen->list, &cel, (Rect){2 * i, 0, 2, 2});
    }
    test_screen_paint(screen);
    assert_string_equal(test_screen_sketch(screen, (Rect){0, 0, 6, 2}), "r.gg../.rg.rr/");
    test_screen_free(screen);
}

TEST(atlases_keep_every_picture_whole) {
    enum { COUNT = 300, SIDE = 70 };
    TestScreen *screen = test_screen_new(8, 8);
    static Color pixels[SIDE * SIDE];
    Cel cels[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        for (size_t j = 0; j < COUNT_OF(pixels); j++) {
            pixels[j] = (Color)i;
        }
        cels[i] =
            art_pack_pixels(&screen->art, pixels, (Point){1 + i * 7 % SIDE, 1 + i * 11 % SIDE});
    }
    assert_in_range(screen->art.images.count, 2, 4);
    for (int32_t i = 0; i < COUNT; i++) {
        const Image *image = &screen->art.images.items[cels[i].image];
        Rect area = cels[i].area_px;
        for (int32_t j = 0; j < area.width * area.height; j++) {
            int32_t y = area.y + j / area.width;
            assert_int_equal(image->pixels[y * image->size_px.x + area.x + j % area.width], i);
        }
    }
    test_screen_free(screen);
}

TEST(a_one_shot_gives_way_to_the_pose) {
    TestScreen *screen = test_screen_with_sheet();
    test_screen_define(screen,
                       "sprites: {a: {image: sheet.png, cell: [16, 16], offset: [3, 1],"
                       " faces: right, animations: {idle: 0, hit: {cells: 1-2, frames: 3}}}}");
    Look look = look_default();
    assert_false(look_set_sprite(&look, &screen->art, "b"));
    assert_true(look_set_sprite(&look, &screen->art, "a"));
    look_play(&look, name_table_find(&screen->art.animation_names, "hit"), true, 100);
    static const int32_t lefts[] = {16, 16, 16, 32, 32, 32, 0};
    for (size_t i = 0; i < COUNT_OF(lefts); i++) {
        Appearance seen;
        assert_true(look_appearance(&look, &screen->art, (Stance){POSE_IDLE, DIRECTION_LEFT},
                                    (Point){1, 1}, 100 + (int64_t)i, &seen));
        assert_int_equal(seen.cel.area_px.x, lefts[i]);
        assert_int_equal(seen.offset_px.x, -3);
    }
    test_screen_free(screen);
}

TEST(each_mistake_draws_one_error_with_its_cure) {
    static const char *const cases[][2] = {
        {"sprites: {a: {}}", "1: a sprite needs an `image`, `pixels` or `animations`"},
        {"sprites: {a: {image: sheet.png, cell: [16, 16], animations: {idle: 10-12}}}",
         "1: there is no cell 12 (cells count from 0, and the last is 11)"},
        {"sprites: {a: {image: sheet.png, cell: [16, 64], animations: {idle: 0}}}",
         "1: no cell fits in `sheet.png`, which is 64 x 48 pixels"},
        {"sprites: {a: {image: sheet.png, cell: [16, 16], rows: [down, left, right, up]}}",
         "1: these directions need a sheet of 1 x 4 cells, but it has 4 x 3"
         " (`cell: [width, height]` cuts an `image` into cells)"},
        {"sprites: {a: {animations: {idle: 0}}}",
         "1: the sprite has no `image` or `pixels` to take from"},
        {"palettes: {pond: {r: red}}\nsprites: {a: {palette: pnod, pixels: rr}}",
         "2: no palette is named `pnod` (did you mean `pond`?)"},
        {"sprites:\n  a:\n    pixels: |\n      ..\n      xx\n",
         "5: the palette has no colour for `x`"
         " (give it one, as in `palette: {\"x\": red}`; `.` is clear)"},
        {"sprites:\n  a:\n    pixels: |\n      ..\n      ...\n",
         "5: this row is 3 wide, but the first is 2"
         " (fill it out with `.`, which is clear; a space starts the next picture)"},
        {"sprites:\n  a:\n    pixels:\n      ..\n      ..\n",
         "4: these rows would be joined into one line (start them with a bar: `pixels: |`)"},
        {"skins: {a: {image: sheet.png, corner: 24}}",
         "1: corners of 24 pixels leave no middle in a picture of 64 x 48"},
        {"skins: {a: {font: smal}}", "1: no font is named `smal` (did you mean `small`?)"},
        {"fonts: {a: {file: sheet.png}}", "1: `sheet.png` cannot be used as a font: it is damaged,"
                                          " or is not a TrueType or OpenType file"},
    };
    TestScreen *screen = test_screen_with_sheet();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(test_screen_define(screen, cases[i][0]), cases[i][1]);
    }
    test_screen_free(screen);
}

TEST(a_broken_or_huge_image_is_reported_where_it_is_named) {
    TestScreen *screen = test_screen_with_sheet();
    Bytes png;
    assert_true(
        files_read(screen->files, "sheet.png", &screen->arena, &png, &screen->diag, (Span){0}));
    char *copy = arena_copy(&screen->arena, png.bytes, png.length, 1);
    files_add(screen->files, "cut.png", copy, png.length - 20);
    files_add(screen->files, "text.png", "hello", 5);
    copy[45] ^= 1; // Among the pixels.
    files_add(screen->files, "changed.png", copy, png.length);
    copy[18] = 0x20; // The width's second byte from the end.
    files_add(screen->files, "huge.png", copy, png.length);
    assert_string_equal(
        test_screen_define(screen,
                           "sprites:\n a: cut.png\n b: text.png\n c: changed.png\n d: huge.png"),
        "2: the image `cut.png` is damaged: its end is missing"
        " (download it again, or open it in a paint program and save it as a PNG)\n"
        "3: `text.png` is not a PNG, JPEG, GIF or BMP image"
        " (save it as a PNG from your paint program; renaming it is not enough)\n"
        "4: the image `changed.png` is damaged: some of its bytes have been changed"
        " (download it again, or open it in a paint program and save it as a PNG)\n"
        "5: `huge.png` is 8256 x 48 pixels, and the limit is 8192 each way");
    test_screen_free(screen);
}

TEST(sizes_are_read_from_the_headers_of_other_formats) {
    static const char jpeg[] = "\xff\xd8\xff\xc4\0\3x\xff\xc2\0\21\10\0\2\1\3";
    static const char gif[] = "GIF89a\3\1\2\0";
    static const char bmp[] = "BM............\50\0\0\0\3\1\0\0\xfe\xff\xff\xff";
    const Bytes files[] = {{jpeg, sizeof jpeg - 1}, {gif, sizeof gif - 1}, {bmp, sizeof bmp - 1}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Point size = image_header_read(files[i]).size_px;
        assert_int_equal(size.x, 259);
        assert_int_equal(size.y, 2);
    }
}

// Each length is a block of its own, so that a sanitizer sees any read past the end.
TEST(a_header_gives_the_upright_size_and_may_be_cut_anywhere) {
    static const char jpeg[] = "\xff\xd8\xff\xc0\0\10\10\0\2\1\3\3"
                               "\xff\xe1\0\36Exif\0\0MM\0*\0\0\0\10\0\1"
                               "\1\22\0\3\0\0\0\1\0\6";
    for (size_t length = 12; length < sizeof jpeg; length++) {
        char *bytes = memory_new(length, 1);
        memcpy(bytes, jpeg, length);
        Point size = image_header_read((Bytes){bytes, length}).size_px;
        bool has_orientation = length == sizeof jpeg - 1;
        assert_int_equal(size.x, has_orientation ? 2 : 259);
        assert_int_equal(size.y, has_orientation ? 259 : 2);
        free(bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_a_whole_image_and_a_strip_plays_in_turn),
        cmocka_unit_test(directions_are_in_columns_or_rows),
        cmocka_unit_test(a_side_view_is_mirrored_and_poses_fall_back),
        cmocka_unit_test(pixels_side_by_side_and_below_are_cells),
        cmocka_unit_test(atlases_keep_every_picture_whole),
        cmocka_unit_test(a_one_shot_gives_way_to_the_pose),
        cmocka_unit_test(each_mistake_draws_one_error_with_its_cure),
        cmocka_unit_test(a_broken_or_huge_image_is_reported_where_it_is_named),
        cmocka_unit_test(sizes_are_read_from_the_headers_of_other_formats),
        cmocka_unit_test(a_header_gives_the_upright_size_and_may_be_cut_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
