// Opening a game's files in other programs. These are scripts that write down their words.
#define _XOPEN_SOURCE 700

#include "engine/system/disk.h"
#include "tests/debug/rig.h"
#include "tools/watch/panel.h"

#include <sys/stat.h>
#include <time.h>

#define ODD_NAME "-x; $(exit) 地図.yaml"

static Panel panel;

static const char *in_folder(const char *name) {
    return arena_format(arena, "%s/%s", debugger_game_path(debugger), name);
}

static void write_file(const char *name, const char *text) {
    assert_int_equal(disk_write(in_folder(name), text, strlen(text)), DISK_OK);
}

static void install(const char *program) {
    write_file(program, "#!/bin/sh\nprintf '%s|' \"${0##*/}\" \"$@\" >\"$PATH/words\"\n");
    assert_int_equal(chmod(in_folder(program), S_IRWXU), 0);
}

static void open_panel(void) {
    rig_open("use: [rpg]\n");
    write_file(ODD_NAME, "");
    setenv("PATH", debugger_game_path(debugger), 1);
    panel_init(&panel, debugger);
}

static int close_panel(void **state) {
    panel_free(&panel);
    return rig_close(state);
}

// `format` has a hole for the file's whole path.
static void expect_words(const char *format) {
    Buffer path = {0};
    disk_real_path(in_folder(ODD_NAME), &path);
    const char *expected = arena_format(arena, format, path.bytes);
    buffer_free(&path);
    for (int i = 0; i < 3000 && strcmp(read_game_file("words"), expected) != 0; i++) {
        nanosleep(&(struct timespec){.tv_nsec = 10L * MILLISECOND_NS}, NULL);
    }
    assert_string_equal(read_game_file("words"), expected);
}

TEST(a_line_opens_in_the_named_editor_or_else_in_the_best_that_is_installed) {
    open_panel();
    SourceLine line = {ODD_NAME, 12};
    panel_open_source(&panel, line);
    assert_holds(buffer_text(&panel.news), "No text editor");
    install("xdg-open");
    panel_open_source(&panel, line);
    expect_words("xdg-open|%s|");
    install("code");
    panel_open_source(&panel, line);
    expect_words("code|--goto|%s:12|");
    install("Sakura.exe");
    ui_field_set(&panel.text_editor, arena_format(arena, "\"%s\" ", in_folder("Sakura.exe")));
    panel_open_source(&panel, line);
    expect_words("Sakura.exe|-Y=12|%s|");
    ui_field_set(&panel.text_editor, "nowhere");
    panel_open_source(&panel, line);
    assert_holds(buffer_text(&panel.news), "No text editor");
}

TEST(a_built_in_file_is_shown_in_the_window) {
    open_panel();
    const char *path = debugger_source_paths(debugger, arena).items[0];
    panel_open_source(&panel, (SourceLine){path, 3});
    assert_int_equal(panel.page, PAGE_SCRIPTS);
    assert_string_equal(buffer_text(&panel.scripts.path), path);
}

TEST(a_file_opens_in_its_program_and_a_program_is_never_opened) {
    open_panel();
    panel_open_file(&panel, "tiled", ODD_NAME);
    assert_holds(buffer_text(&panel.news), "Install `tiled`");
    install("xdg-open");
    panel_open_file(&panel, "tiled", ODD_NAME);
    expect_words("xdg-open|%s|");
    write_file("map.bat", "");
    panel_open_file(&panel, "tiled", "map.bat");
    assert_holds(buffer_text(&panel.news), "cannot be opened");
    install("tiled");
    panel_open_file(&panel, "tiled", ODD_NAME);
    expect_words("tiled|%s|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            a_line_opens_in_the_named_editor_or_else_in_the_best_that_is_installed, close_panel),
        cmocka_unit_test_teardown(a_built_in_file_is_shown_in_the_window, close_panel),
        cmocka_unit_test_teardown(a_file_opens_in_its_program_and_a_program_is_never_opened,
                                  close_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
