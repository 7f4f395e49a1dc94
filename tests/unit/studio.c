#include "tests/unit/studio.h"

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

Studio *studio_new(int32_t width_px, int32_t height_px) {
    Studio *studio = memory_new(1, sizeof *studio);
    studio->files = files_new();
    art_init(&studio->art, (Point){width_px, height_px}, &sdl_decoders);
    stage_init(&studio->stage, &studio->art);
    world_init(&studio->world, studio->art.screen_px);
    return studio;
}

void studio_free(Studio *studio) {
    world_free(&studio->world);
    stage_free(&studio->stage);
    art_free(&studio->art);
    files_close(studio->files);
    diag_free(&studio->diag);
    arena_free(&studio->arena);
    ARRAY_FREE(&studio->list);
    buffer_free(&studio->text);
    free(studio->pixels);
    free(studio);
}

static const Node *find_no_constant(const Reader *reader, const char *name, Span span) {
    (void)span;
    (void)reader;
    (void)name;
    return NULL;
}

static void define_section(Studio *studio, const Node *root, const char *section) {
    Reader reader = {&studio->diag, &studio->arena, studio->files, find_no_constant};
    const Node *definitions = node_get(root, section);
    for (int32_t i = 0; definitions && i < definitions->count; i++) {
        const char *name = definitions->pairs[i].key->text;
        const Node *node = definitions->pairs[i].value;
        if (strcmp(section, "palettes") == 0) {
            assets_define_palette(&reader, &studio->art, name, node);
        } else if (strcmp(section, "sprites") == 0) {
            assets_define_sprite(&reader, &studio->art, name, node);
        } else if (strcmp(section, "fonts") == 0) {
            assets_define_font(&reader, &studio->art, name, node);
        } else {
            assets_define_skin(&reader, &studio->art, name, node);
        }
    }
}

const char *studio_define(Studio *studio, const char *yaml) {
    diag_free(&studio->diag);
    const SourceFile *file = source_file_new(&studio->arena, "game.yaml", yaml, strlen(yaml));
    const Node *root = yaml_read(file, &studio->arena, &studio->diag);
    define_section(studio, root, "palettes");
    define_section(studio, root, "sprites");
    define_section(studio, root, "fonts");
    define_section(studio, root, "skins");

    buffer_truncate(&studio->text, 0);
    for (int32_t i = 0; i < studio->diag.list.count; i++) {
        const Diagnostic *error = &studio->diag.list.items[i];
        buffer_format(&studio->text, "%s%d: %s", i > 0 ? "\n" : "",
                      span_line_column(error->span).line, error->message);
        if (error->notes.count > 0) {
            buffer_format(&studio->text, " (%s)", error->notes.items[0]);
        }
    }
    return buffer_text(&studio->text);
}

void studio_add_image(Studio *studio, const char *path, const DrawList *list, Point size_px) {
    // Tests run side by side in one folder.
    const char *scratch =
        arena_format(&studio->arena, "studio-%lld.png", (long long)clock_nanoseconds());
    Buffer png = {0};
    assert_true(screenshot_save(list, NULL, size_px, scratch, &png));
    assert_int_equal(disk_read(scratch, FILE_MAX_BYTES, &png), DISK_OK);
    assert_int_equal(remove(scratch), 0);
    files_add(studio->files, path, png.bytes, png.length);
    buffer_free(&png);
}

void studio_paint(Studio *studio) {
    free(studio->pixels);
    studio->pixels =
        screenshot_pixels(&studio->list, &studio->art, studio->art.screen_px, &studio->text);
    assert_non_null(studio->pixels);
}

void studio_shoot(Studio *studio) {
    view_shot(&studio->list, (Shot){&studio->world, &studio->stage, studio->stage.frame});
    studio_paint(studio);
}

Color studio_pixel(const Studio *studio, int32_t x, int32_t y) {
    return studio->pixels[y * studio->art.screen_px.x + x];
}

static char color_letter(Color color) {
    static const Color colors[] = {0xff0000ff, 0x00ff00ff, 0x0000ffff, COLOR_WHITE, COLOR_BLACK};
    size_t i = 0;
    while (i < COUNT_OF(colors) && colors[i] != color) {
        i++;
    }
    return "rgbw.?"[i];
}

const char *studio_sketch(Studio *studio, Rect area) {
    buffer_truncate(&studio->text, 0);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            buffer_add_byte(&studio->text, color_letter(studio_pixel(studio, x, y)));
        }
        buffer_add_byte(&studio->text, '/');
    }
    return buffer_text(&studio->text);
}

Cue studio_press(Studio *studio, const char *presses) {
    Cue cue = CUE_NONE;
    for (; *presses != '\0'; presses++) {
        char key = *presses;
        cue = stage_step(&studio->stage, (Presses){key == 'o', key == 'c', key == 'u', key == 'd',
                                                   key == 'l', key == 'r'});
    }
    return cue;
}
