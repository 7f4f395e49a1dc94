#include "tests/unit/test_screen.h"

#include "engine/sdl/decoders.h"
#include "engine/sdl/screenshot.h"
#include "engine/system/disk.h"
#include "script/assets/font.h"
#include "script/assets/image.h"
#include "script/assets/skin.h"
#include "script/assets/sprite.h"
#include "script/source/yaml.h"
#include "tests/unit/unit.h"

#include <string.h>

TestScreen *test_screen_new(int32_t width_px, int32_t height_px) {
    TestScreen *screen = memory_new(1, sizeof *screen);
    screen->files = files_new();
    art_init(&screen->art, (Point){width_px, height_px}, &sdl_verifying_decoders);
    stage_init(&screen->stage, &screen->art);
    world_init(&screen->world, screen->art.screen_px);
    return screen;
}

void test_screen_free(TestScreen *screen) {
    world_free(&screen->world);
    stage_free(&screen->stage);
    art_free(&screen->art);
    files_close(screen->files);
    diag_free(&screen->diag);
    arena_free(&screen->arena);
    ARRAY_FREE(&screen->list);
    buffer_free(&screen->text);
    free(screen->pixels);
    free(screen);
}

static const Node *find_no_constant(const Reader *reader, const char *name, Span span) {
    (void)span;
    (void)reader;
    (void)name;
    return NULL;
}

static void define_section(TestScreen *screen, const Node *root, const char *section) {
    Reader reader = {&screen->diag, &screen->arena, screen->files, find_no_constant};
    const Node *definitions = node_get(root, section);
    for (int32_t i = 0; definitions && i < definitions->count; i++) {
        const char *name = definitions->pairs[i].key->text;
        const Node *node = definitions->pairs[i].value;
        if (strcmp(section, "palettes") == 0) {
            assets_define_palette(&reader, &screen->art, name, node);
        } else if (strcmp(section, "sprites") == 0) {
            assets_define_sprite(&reader, &screen->art, name, node);
        } else if (strcmp(section, "fonts") == 0) {
            assets_define_font(&reader, &screen->art, name, node);
        } else {
            assets_define_skin(&reader, &screen->art, name, node);
        }
    }
}

const char *test_screen_define(TestScreen *screen, const char *yaml) {
    diag_free(&screen->diag);
    const SourceFile *file = source_file_new(&screen->arena, "game.yaml", yaml, strlen(yaml));
    const Node *root = yaml_read(file, &screen->arena, &screen->diag);
    define_section(screen, root, "palettes");
    define_section(screen, root, "sprites");
    define_section(screen, root, "fonts");
    define_section(screen, root, "skins");

    buffer_truncate(&screen->text, 0);
    for (int32_t i = 0; i < screen->diag.list.count; i++) {
        const Diagnostic *error = &screen->diag.list.items[i];
        buffer_format(&screen->text, "%s%d: %s", i > 0 ? "\n" : "",
                      span_line_column(error->span).line, error->message);
        if (error->notes.count > 0) {
            buffer_format(&screen->text, " (%s)", error->notes.items[0]);
        }
    }
    return buffer_text(&screen->text);
}

void test_screen_add_image(TestScreen *screen, const char *path, const DrawList *list,
                           Point size_px) {
    // Tests run side by side in one folder.
    const char *scratch =
        arena_format(&screen->arena, "screen-%lld.png", (long long)clock_nanoseconds());
    Buffer png = {0};
    assert_true(screenshot_save(list, NULL, NULL, size_px, scratch, &png));
    assert_int_equal(disk_read(scratch, FILE_MAX_BYTES, &png), DISK_OK);
    assert_int_equal(remove(scratch), 0);
    files_add(screen->files, path, png.bytes, png.length);
    buffer_free(&png);
}

void test_screen_paint(TestScreen *screen) {
    free(screen->pixels);
    AssetCache *assets = asset_cache_new();
    Canvas *canvas = canvas_new(&screen->art, assets, screen->art.screen_px, &screen->text);
    assert_non_null(canvas);
    screen->pixels = canvas_draw(canvas, &screen->list);
    canvas_free(canvas);
    asset_cache_free(assets);
}

void test_screen_shoot(TestScreen *screen) {
    view_shot(&screen->list, (Shot){&screen->world, &screen->stage, screen->stage.frame});
    test_screen_paint(screen);
}

Color test_screen_pixel(const TestScreen *screen, int32_t x, int32_t y) {
    return screen->pixels[y * screen->art.screen_px.x + x];
}

static char color_letter(Color color) {
    static const Color colors[] = {0xff0000ff, 0x00ff00ff, 0x0000ffff, COLOR_WHITE, COLOR_BLACK};
    size_t i = 0;
    while (i < COUNT_OF(colors) && colors[i] != color) {
        i++;
    }
    return "rgbw.?"[i];
}

const char *test_screen_sketch(TestScreen *screen, Rect area) {
    buffer_truncate(&screen->text, 0);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            buffer_add_byte(&screen->text, color_letter(test_screen_pixel(screen, x, y)));
        }
        buffer_add_byte(&screen->text, '/');
    }
    return buffer_text(&screen->text);
}

Cue test_screen_press(TestScreen *screen, const char *presses) {
    Cue cue = CUE_NONE;
    for (; *presses != '\0'; presses++) {
        char key = *presses;
        cue = stage_step(&screen->stage, (Presses){key == 'o', key == 'c', key == 'u', key == 'd',
                                                   key == 'l', key == 'r'});
    }
    return cue;
}
