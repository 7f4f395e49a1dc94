// The libraries' screens at each size, with each font and in each language: no text or window lies
// over another or leaves the screen, no text is cut short, and no word is broken.
//
// library_layout GAME [FOLDER] plays the tour in GAME. With a folder, it saves each screen there.
#include "engine/stage/dialog_layout.h"
#include "engine/stage/picture_layout.h"
#include "engine/system/disk.h"
#include "tests/unit/unit.h"
#include "tools/host/project.h"
#include "tools/host/screen.h"
#include "tools/host/store.h"

#include <ctype.h>
#include <string.h>

enum { TOUR_SCREENS = 38, ELLIPSIS = 0x2026 };

static const char *const font_path = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
static const Point sizes_px[] = {{320, 180}, {320, 240}, {640, 480}, {816, 624}, {1280, 720}};

static const char *game_path;
static const char *picture_folder;

// A window, or one line of text.
typedef struct {
    const char *name;
    Box box;
    bool is_window;
    int32_t layer;
} Part;

typedef struct {
    const char *name; // Such as "640x480-ttf-japanese-07-title".
    const Stage *stage;
    ARRAY(Part) parts;
} Study;

static int fault_count;

static void report(const Study *study, const char *part, const char *fault, const char *other) {
    print_error("%s: %s %s %s\n", study->name, part, fault, other);
    fault_count++;
}

static Box box_of(Rect rect) {
    return (Box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

static bool holds(Box outer, Box inner) {
    return box_equals(box_hull(outer, inner), outer);
}

static void add_window(Study *study, const char *name, Rect area, int32_t layer) {
    ARRAY_PUSH(&study->parts, (Part){name, box_of(area), true, layer});
}

// Each line, less the tenth above and below in which a font has little ink.
static void add_text(Study *study, const char *name, const TextLayout *text, Point at,
                     int32_t scale, int32_t layer) {
    for (int32_t i = 0; i < text->lines.count; i++) {
        const TextLine *line = &text->lines.items[i];
        if (line->first_letter == line->end_letter) {
            continue;
        }
        int32_t blank_px = line->height_px / 10;
        Rect area = {at.x + scale * text->letters.items[line->first_letter].x_px,
                     at.y + scale * (line->top_px + blank_px), scale * line->width_px,
                     scale * (line->height_px - 2 * blank_px)};
        ARRAY_PUSH(&study->parts, (Part){name, box_of(area), false, layer});
        if (text->letters.items[line->end_letter - 1].code_point == ELLIPSIS) {
            report(study, name, "is cut short", "");
        }
    }
}

// A sentence in Japanese may break anywhere, but a label only at a space.
static void check_breaks(const Study *study, const char *name, const char *markup,
                         const TextLayout *text, bool is_label) {
    for (int32_t i = 1; i < text->lines.count; i++) {
        int32_t first = text->lines.items[i].first_letter;
        if (first == 0 || first == text->letters.count) {
            continue;
        }
        uint32_t before = text->letters.items[first - 1].code_point;
        uint32_t after = text->letters.items[first].code_point;
        bool is_in_word = before < 0x80 && after < 0x80 && isalnum((int)before) &&
                          isalnum((int)after) &&
                          strstr(markup, (char[]){(char)before, (char)after, 0});
        if (is_label ? before != ' ' && after != ' ' : is_in_word) {
            report(study, name, "breaks in mid-word:", markup);
        }
    }
}

// It covers the screen, and one of its sides is hardly longer than that takes.
static void check_backdrop(const Study *study, const Picture *picture) {
    Point size = picture_size_px(study->stage, picture);
    Point screen = study->stage->art->screen_px;
    double scale = picture_real(study->stage, picture, TRACK_SCALE_X);
    int64_t spare_px =
        int_min(real_round(size.x * scale) - screen.x, real_round(size.y * scale) - screen.y);
    if (spare_px < 0 || spare_px > 1) {
        report(study, picture->name, "does not fit the screen", "");
    }
}

static void add_picture(Study *study, const Picture *picture) {
    const Stage *stage = study->stage;
    if (picture->on != ON_SCREEN || picture_real(stage, picture, TRACK_OPACITY) == 0) {
        return;
    }
    if (strcmp(picture->name, "backdrop") == 0) {
        check_backdrop(study, picture);
    }
    PictureLayout layout = picture_layout(stage, picture);
    int32_t scale = picture_px(stage, picture, TRACK_SCALE_X);
    Point size = {scale * layout.size_px.x, scale * layout.size_px.y};
    Point pivot = anchor_point(picture->anchor, size);
    Rect area = {picture_px(stage, picture, TRACK_X) - pivot.x,
                 picture_px(stage, picture, TRACK_Y) - pivot.y, size.x, size.y};
    if (picture->window != NO_SKIN) {
        add_window(study, picture->name, area, picture->layer);
    }
    if (picture->shows == SHOWS_BAR) {
        ARRAY_PUSH(&study->parts, (Part){picture->name, box_of(area), false, picture->layer});
    } else if (picture->shows == SHOWS_TEXT) {
        Point at = {area.x + layout.content_px.x, area.y + layout.content_px.y};
        add_text(study, picture->name, &layout.text, at, scale, picture->layer);
        check_breaks(study, picture->name, picture->text, &layout.text, false);
    }
    text_layout_free(&layout.text);
}

static void check_label(const Study *study, const char *label, TextOptions options) {
    TextLayout text = text_layout(label, options);
    check_breaks(study, "an option", label, &text, true);
    text_layout_free(&text);
}

// The engine keeps the rows of a choice apart, and inside its window.
static void add_choice(Study *study, const MessageLayout *message) {
    const ChoiceState *choice = &study->stage->dialog.choice;
    ChoiceLayout layout = choice_layout(study->stage, message);
    add_window(study, "the choice", layout.window, INT32_MAX);
    for (int32_t i = 0; i < choice->asked.row_count; i++) {
        const ChoiceRow *row = &choice->asked.rows[i];
        check_label(study, row->text, choice_text_options(study->stage, row));
        check_label(study, row->detail,
                    skin_text_options(study->stage, layout.skin, choice->detail_width_px));
    }
}

static void add_dialog(Study *study) {
    const Stage *stage = study->stage;
    MessageLayout message = message_layout(stage);
    if (message.skin) {
        add_window(study, "the help", message.window, INT32_MAX);
        if (message.end_line < message.text.lines.count) {
            report(study, "the help", "is cut short", "");
        }
    }
    if (stage->dialog.open == DIALOG_CHOICE) {
        add_choice(study, &message);
    } else if (stage->dialog.open == DIALOG_NUMBER) {
        add_window(study, "the number", number_layout(stage, &message).window, INT32_MAX);
    }
    message_layout_free(&message);
}

// Text belongs in its own picture's window, or in that of the picture whose name its own goes on
// from.
static bool is_at_home(const Part *text, const Part *window) {
    return !text->is_window && window->is_window && text->layer >= window->layer &&
           strncmp(text->name, window->name, strlen(window->name)) == 0 &&
           holds(window->box, text->box);
}

static void check_screen(const char *name, const Stage *stage) {
    Study study = {name, stage};
    for (int32_t i = 0; i < stage->pictures.by_name.count; i++) {
        add_picture(&study, stage->pictures.by_name.items[i]);
    }
    if (!stage->dialog.is_hidden) {
        add_dialog(&study);
    }
    assert_true(study.parts.count > 0);
    Box screen = {0, 0, stage->art->screen_px.x, stage->art->screen_px.y};
    for (int32_t i = 0; i < study.parts.count; i++) {
        const Part *part = &study.parts.items[i];
        if (!holds(screen, part->box) && strcmp(part->name, "ui.credits.text") != 0) {
            report(&study, part->name, "leaves the screen", "");
        }
        for (const Part *other = study.parts.items; other < part; other++) {
            if (box_overlaps(part->box, other->box) && !is_at_home(part, other)) {
                report(&study, part->name, "overlaps", other->name);
            }
        }
    }
    ARRAY_FREE(&study.parts);
}

static void save_picture(const Game *game, const char *name) {
    Buffer path = {0};
    Buffer why = {0};
    buffer_format(&path, "%s/%s.png", picture_folder, name);
    AssetCache *assets = asset_cache_new();
    assert_true(screen_save(game, assets, path.bytes, &why));
    asset_cache_free(assets);
    buffer_free(&path);
}

static void play_tour(const Project *project, const Test *tour, const char *font_name) {
    Store store;
    store_init(&store, NULL);
    Game *game = game_new(project->content, (GameOptions){.test = tour, .storage = &store.storage});
    Point size_px = project->content->settings.screen_px;
    int screens = 0;
    for (int64_t frame = 0; game->scheduler.test && frame < tour->timeout_frames; frame++) {
        game_step(game, (Input){0});
        project_print_problems(project, &game->output.problems);
        for (int32_t i = 0; i < game->output.notices.count; i++) {
            const Notice *notice = &game->output.notices.items[i];
            if (notice->kind != NOTICE_LOG) {
                continue;
            }
            char name[128];
            snprintf(name, sizeof name, "%dx%d-%s-%s-%02d-%s", size_px.x, size_px.y, font_name,
                     tour->is.name, ++screens, notice->text);
            check_screen(name, &game->stage);
            if (picture_folder) {
                save_picture(game, name);
            }
        }
    }
    assert_int_equal(game->error_count, 0);
    assert_int_equal(screens, TOUR_SCREENS);
    game_free(game);
    store_free(&store);
}

static void add_settings(Files *files, Point size_px, bool has_own_font) {
    Buffer path = {0};
    Buffer yaml = {0};
    Buffer font = {0};
    buffer_format(&path, "%s/game.yaml", game_path);
    assert_int_equal(disk_read(path.bytes, SIZE_MAX, &yaml), DISK_OK);
    buffer_format(&yaml, "screen: [%d, %d]\n", size_px.x, size_px.y);
    if (has_own_font) {
        assert_int_equal(disk_read(font_path, SIZE_MAX, &font), DISK_OK);
        files_add(files, "own.ttf", font.bytes, font.length);
        buffer_add_text(&yaml, "fonts: {default: {file: own.ttf, size: 22}}\n");
    }
    files_add(files, "game.yaml", yaml.bytes, yaml.length);
    buffer_free(&path);
    buffer_free(&yaml);
    buffer_free(&font);
}

static void check_sizes(bool has_own_font) {
    fault_count = 0;
    for (size_t i = 0; i < COUNT_OF(sizes_px); i++) {
        Project project;
        assert_int_equal(project_open_files(&project, game_path), STATUS_OK);
        add_settings(project.files, sizes_px[i], has_own_font);
        Status status = project_compile(&project, (CompileOptions){0});
        project_print_problems(&project, &project.problems);
        assert_int_equal(status, STATUS_OK);
        assert_int_equal(project.content->tests.count, 2);
        for (int32_t j = 0; j < project.content->tests.count; j++) {
            play_tour(&project, &project.content->tests.items[j], has_own_font ? "ttf" : "builtin");
        }
        project_close(&project);
    }
    assert_int_equal(fault_count, 0);
}

TEST(every_text_has_room_in_the_built_in_font) {
    check_sizes(false);
}

TEST(every_text_has_room_in_a_font_of_22_pixels) {
    check_sizes(true);
}

int main(int count, char **arguments) {
    game_path = arguments[1];
    picture_folder = count > 2 ? arguments[2] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_text_has_room_in_the_built_in_font),
        cmocka_unit_test(every_text_has_room_in_a_font_of_22_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
