// Draw lists as pixels, and windows.
#include "engine/sdl/formats.h"
#include "engine/sdl/screenshot.h"
#include "engine/sdl/texture.h"
#include "engine/sdl/window.h"
#include "engine/system/disk.h"
#include "tests/unit/test_screen.h"
#include "tests/unit/unit.h"

#include <SDL.h>

static const char *const font_path = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

static const char *const flag_yaml = "sprites:\n"
                                     "  flag:\n"
                                     "    palette: {r: '#f00', g: '#0f0', b: '#00f', w: '#fff'}\n"
                                     "    pixels: |\n"
                                     "      rgb\n"
                                     "      w..\n";

static const char *painted(TestScreen *screen) {
    test_screen_paint(screen);
    screen->list.count = 0;
    return test_screen_sketch(screen,
                              (Rect){0, 0, screen->art.screen_px.x, screen->art.screen_px.y});
}

TEST(the_diagonal_flip_comes_before_the_other_two) {
    static const char *const seen[] = {"rgb/w../.../", "bgr/..w/.../", "w../rgb/.../",
                                       "..w/bgr/.../", "rw./g../b../", "wr./.g./.b./",
                                       "b../g../rw./", ".b./.g./wr./"};
    TestScreen *screen = test_screen_new(3, 3);
    test_screen_define(screen, flag_yaml);
    Cel cel = sprite_cell(screen->art.sprites.items, 0);
    for (cel.flips = 0; cel.flips < 8; cel.flips++) {
        draw_cel(&screen->list, &cel,
                 cel.flips & FLIP_DIAGONAL ? (Rect){0, 0, 2, 3} : (Rect){0, 0, 3, 2});
        assert_string_equal(painted(screen), seen[cel.flips]);
    }
    test_screen_free(screen);
}

TEST(shapes_and_blends_leave_clear_pixels_alone) {
    TestScreen *screen = test_screen_new(3, 2);
    test_screen_define(screen, flag_yaml);
    Cel cel = sprite_cell(screen->art.sprites.items, 0);
    Rect all = {0, 0, 3, 2};
    draw_cel(&screen->list, &cel, all);
    ARRAY_LAST(&screen->list).kind = DRAW_SHAPE;
    assert_string_equal(painted(screen), "www/w../");

    draw_box(&screen->list, all, 0x00ff00ff);
    draw_cel(&screen->list, &cel, all);
    ARRAY_LAST(&screen->list).blend = BLEND_MULTIPLY;
    assert_string_equal(painted(screen), ".g./ggg/");

    draw_box(&screen->list, all, 0x00ffffff);
    draw_cel(&screen->list, &cel, all);
    ARRAY_LAST(&screen->list).blend = BLEND_ADD;
    assert_string_equal(painted(screen), "w?\?/w?\?/");
    test_screen_free(screen);
}

TEST(a_clip_holds_until_it_is_lifted) {
    TestScreen *screen = test_screen_new(4, 1);
    draw_clip(&screen->list, (Rect){1, 0, 2, 1});
    draw_box(&screen->list, (Rect){0, 0, 4, 1}, COLOR_WHITE);
    draw_clip(&screen->list, (Rect){1, 0, 0, 0});
    draw_box(&screen->list, (Rect){0, 0, 4, 1}, 0x00ff00ff);
    draw_clip(&screen->list, (Rect){0, 0, 4, 1});
    draw_box(&screen->list, (Rect){3, 0, 1, 1}, 0xff0000ff);
    assert_string_equal(painted(screen), ".wwr/");
    test_screen_free(screen);
}

TEST(an_image_file_may_have_a_see_through_colour) {
    TestScreen *screen = test_screen_new(2, 1);
    draw_box(&screen->list, (Rect){0, 0, 1, 1}, 0xff0000ff);
    draw_box(&screen->list, (Rect){1, 0, 1, 1}, 0x00ff00ff);
    test_screen_add_image(screen, "a.png", &screen->list, (Point){2, 1});
    draw_box(&screen->list, (Rect){0, 0, 2, 1}, COLOR_WHITE);
    Cel cel = art_image_cel(&screen->art, art_load_image(&screen->art, screen->files, "a.png",
                                                         0x00ff00ff, &screen->diag, (Span){0}));
    draw_cel(&screen->list, &cel, cel.area_px);
    assert_string_equal(painted(screen), "rw/");
    test_screen_free(screen);
}

// There are more glyphs than the cache holds at once.
TEST(every_built_in_glyph_is_drawn_as_its_bitmap) {
    enum { COLUMNS = 100, CELL_PX = 16 };
    const Font *font = font_builtin(FONT_DEFAULT);
    TestScreen *screen =
        test_screen_new(COLUMNS * CELL_PX, (font->face->glyph_count / COLUMNS + 1) * CELL_PX);
    for (int32_t i = 0; i < font->face->glyph_count; i++) {
        Point at = {i % COLUMNS * CELL_PX + 2, i / COLUMNS * CELL_PX};
        draw_character(&screen->list, font, at, COLOR_WHITE, font->face->glyphs[i].code_point);
    }
    test_screen_paint(screen);
    for (int32_t i = 0; i < font->face->glyph_count; i++) {
        FontGlyph glyph = {font->face, &font->face->glyphs[i]};
        Point at = {i % COLUMNS * CELL_PX + 2 + glyph.glyph->left, i / COLUMNS * CELL_PX};
        for (int32_t j = 0; j < glyph.glyph->width_px * font->height_px; j++) {
            Point in = {j % glyph.glyph->width_px, j / glyph.glyph->width_px};
            assert_int_equal(test_screen_pixel(screen, at.x + in.x, at.y + in.y),
                             font_glyph_pixel(glyph, in.x, in.y) ? COLOR_WHITE : COLOR_BLACK);
        }
    }
    test_screen_free(screen);
}

TEST(an_authors_font_is_drawn_where_it_was_measured) {
    Buffer file = {0};
    if (disk_read(font_path, FILE_MAX_BYTES, &file) != DISK_OK) {
        skip();
    }
    TestScreen *screen = test_screen_new(128, 32);
    files_add(screen->files, "a.ttf", file.bytes, file.length);
    assert_string_equal(
        test_screen_define(screen, "fonts: {default: {file: a.ttf, size: 24, smooth: false}}"), "");
    const Font *font = &screen->art.fonts.items[FONT_DEFAULT];
    assert_int_equal(screen->art.skins.items[SKIN_DEFAULT].font, FONT_DEFAULT);
    assert_ptr_equal(font_glyph(font, U'Ł').face, font->face);
    assert_ptr_equal(font_glyph(font, U'漢').face, &typeface_outline);

    int32_t width = draw_text(&screen->list, font, (Point){0, 0}, COLOR_WHITE, "HEŁH");
    test_screen_paint(screen);
    Point furthest = {0, 0};
    for (int32_t i = 0; i < 128 * 32; i++) {
        if (screen->pixels[i] != COLOR_BLACK) {
            assert_int_equal(screen->pixels[i], COLOR_WHITE);
            furthest = (Point){(int32_t)int_max(furthest.x, i % 128), i / 128};
        }
    }
    assert_in_range(furthest.x, width - 4, width);
    assert_int_equal(furthest.y, font->ascent_px - 1);
    buffer_free(&file);
    test_screen_free(screen);
}

// The rows that have ink: `x` is the first, and `y` the last.
static Point inked_rows(TestScreen *screen, const Font *font, const char *text, bool is_grouped) {
    Point size_px = screen->art.screen_px;
    screen->list.count = 0;
    draw_text(&screen->list, font, (Point){8, 32}, COLOR_WHITE, text);
    if (is_grouped) {
        draw_as_pass(&screen->list, 0, COLOR_WHITE, BLEND_NORMAL);
    }
    test_screen_paint(screen);
    Point rows = {size_px.y, 0};
    for (int32_t i = 0; i < size_px.x * size_px.y; i++) {
        if (screen->pixels[i] != COLOR_BLACK) {
            rows = (Point){(int32_t)int_min(rows.x, i / size_px.x), i / size_px.x};
        }
    }
    return rows;
}

TEST(a_capital_with_accents_above_the_font_stands_on_the_line) {
    TestScreen *screen = test_screen_new(64, 96);
    Buffer file = {0};
    assert_int_equal(disk_read(font_path, FILE_MAX_BYTES, &file), DISK_OK);
    files_add(screen->files, "a.ttf", file.bytes, file.length);
    assert_string_equal(test_screen_define(screen,
                                           "fonts:\n"
                                           "  default: {file: a.ttf, size: 40}\n"
                                           "  small: {file: a.ttf, size: 40, smooth: false}"),
                        "");
    for (int32_t i = 0; i < FONT_BUILTIN_COUNT; i++) {
        const Font *font = &screen->art.fonts.items[i];
        Point rows = inked_rows(screen, font, "Ễ", false);
        assert_true(rows.x < 32);
        assert_int_equal(rows.y, 32 + font->ascent_px - 1);
        assert_int_equal(inked_rows(screen, font, "Ễ", true).x, rows.x);
    }
    buffer_free(&file);
    test_screen_free(screen);
}

TEST(no_texture_is_larger_than_every_card_takes) {
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, TEXTURE_FORMAT);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    Texture texture = texture_new(
        renderer, SDL_CreateRGBSurfaceWithFormat(0, 4097, 2049, 32, TEXTURE_FORMAT), false);
    int32_t pixel_count = 0;
    for (int32_t i = 0; i < texture.page_count; i++) {
        Point size;
        SDL_QueryTexture(texture.pages[i], NULL, NULL, &size.x, &size.y);
        assert_true(size.x <= 2048 && size.y <= 2048);
        pixel_count += size.x * size.y;
    }
    assert_int_equal(pixel_count, 4097 * 2049);
    texture_free(&texture);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
}

TEST(a_screenshot_that_cannot_be_written_says_why) {
    Buffer why = {0};
    assert_false(
        screenshot_save(&(DrawList){0}, NULL, NULL, (Point){1, 1}, "no such folder/a.png", &why));
    assert_true(why.length > 0);
    buffer_free(&why);
}

static void assert_points_at(const Window *window, Point mouse, Point expected) {
    Point found = window_to_picture(window, mouse);
    assert_int_equal(found.x, expected.x);
    assert_int_equal(found.y, expected.y);
}

TEST(a_game_scales_by_whole_numbers_and_a_tool_fills_its_window) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    Buffer why = {0};
    Window *game = window_open(&(WindowOptions){"game", {100, 50}, 2}, &why);
    Window *tool = window_open(&(WindowOptions){"tool", {100, 50}, 2, .fills = true}, &why);
    assert_true(game && tool);
    SDL_SetWindowSize(SDL_GetWindowFromID(window_id(game)), 350, 170);
    SDL_SetWindowSize(SDL_GetWindowFromID(window_id(tool)), 350, 170);
    window_show(game, &(DrawList){0}, NULL);
    window_show(tool, &(DrawList){0}, NULL);

    assert_points_at(game, (Point){25, 10}, (Point){0, 0});
    assert_points_at(game, (Point){24, 159}, (Point){-1, 49});
    assert_int_equal(window_size_px(game).x, 100);
    assert_points_at(tool, (Point){349, 3}, (Point){174, 1});
    assert_int_equal(window_size_px(tool).x, 175);
    window_close(tool);
    window_close(game);
    SDL_Quit();
}

static int density_percent = 100;

// Replaces SDL's own function in this program, to imitate a dense screen.
int SDL_GetRendererOutputSize(SDL_Renderer *renderer, int *w, int *h) {
    SDL_GetWindowSize(SDL_RenderGetWindow(renderer), w, h);
    *w = *w * density_percent / 100;
    *h = *h * density_percent / 100;
    return 0;
}

TEST(at_125_percent_a_game_has_no_border_and_a_tool_has_whole_pixels) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    density_percent = 125;
    Buffer why = {0};
    Window *game = window_open(&(WindowOptions){"game", {320, 240}, 2}, &why);
    Window *tool = window_open(&(WindowOptions){"tool", {400, 200}, 1, .fills = true}, &why);
    assert_true(game && tool);
    assert_points_at(game, (Point){0, 0}, (Point){0, 0});
    assert_points_at(game, (Point){511, 383}, (Point){319, 239});
    assert_int_equal(window_size_px(tool).x, 500);
    assert_points_at(tool, (Point){399, 4}, (Point){498, 5});

    // Windows is asked for real pixels, so that its screen is never dense.
    assert_string_equal(SDL_GetHint("SDL_WINDOWS_DPI_AWARENESS"), "permonitorv2");
    assert_null(SDL_GetHint("SDL_WINDOWS_DPI_SCALING"));
    window_close(tool);
    window_close(game);
    SDL_Quit();
    density_percent = 100;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_diagonal_flip_comes_before_the_other_two),
        cmocka_unit_test(shapes_and_blends_leave_clear_pixels_alone),
        cmocka_unit_test(a_clip_holds_until_it_is_lifted),
        cmocka_unit_test(an_image_file_may_have_a_see_through_colour),
        cmocka_unit_test(every_built_in_glyph_is_drawn_as_its_bitmap),
        cmocka_unit_test(an_authors_font_is_drawn_where_it_was_measured),
        cmocka_unit_test(a_capital_with_accents_above_the_font_stands_on_the_line),
        cmocka_unit_test(no_texture_is_larger_than_every_card_takes),
        cmocka_unit_test(a_screenshot_that_cannot_be_written_says_why),
        cmocka_unit_test(a_game_scales_by_whole_numbers_and_a_tool_fills_its_window),
        cmocka_unit_test(at_125_percent_a_game_has_no_border_and_a_tool_has_whole_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
