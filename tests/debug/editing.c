// The map editor without its window: what each change does to the files and to the running game.
#include "engine/system/disk.h"
#include "tests/debug/rig.h"
#include "tools/editor/editor.h"

static const char game[] =
    "start: {map: yard, at: [0, 0]} # Here.\n"
    "sounds: {yard: {notes: c}}\n"
    "tilesets:\n"
    "  land:\n"
    "    tiles:\n"
    "      \".\": {color: green}\n"
    "      \"#\": {name: wall, color: gray, pass: solid}\n"
    "templates:\n"
    "  door:\n"
    "    self: {map: {type: map}, at: \"\"}\n"
    "    on_player_touch: [{teleport: \"${self.map}\", at: \"${self.at}\"}]\n"
    "maps:\n"
    "  yard:\n"
    "    tileset: land\n"
    "    music: yard\n"
    "    layers:\n"
    "      - rows: |\n"
    "          ....\n"
    "          ..#.\n"
    "    events:\n"
    "      cat: {at: [1, 0], on_action: [{teleport: yard, at: cat}]} # Purrs.\n"
    "  cave: {tileset: land, size: [3, 2], fill: \".\"}\n";

// A BMP of 32 x 16 pixels: two tiles.
static void write_sheet(const char *path) {
    unsigned char file[54 + 32 * 16 * 3] = {
        'B', 'M', [10] = 54, [14] = 40, [18] = 32, [22] = 16, [26] = 1, [28] = 24};
    assert_int_equal(disk_write(path, file, sizeof file), DISK_OK);
}

static Editor editor;

static int set_up(void **state) {
    (void)state;
    rig_open(game);
    editor_init(&editor, debugger);
    return 0;
}

static int tear_down(void **state) {
    editor_free(&editor);
    return rig_close(state);
}

// The running game has a change at the very next poll.
static void made(bool is_done) {
    assert_string_equal(is_done ? "" : buffer_text(&editor.why), "");
    assert_int_equal(debugger_poll_files(debugger, 0), RELOAD_DONE);
}

static void refused(bool is_done, const char *why) {
    assert_false(is_done);
    assert_non_null(strstr(buffer_text(&editor.why), why));
}

static void assert_file_has(const char *path, const char *text) {
    if (!strstr(read_game_file(path), text)) {
        fail_msg("%s lacks\n%s\nin\n%s", path, text, read_game_file(path));
    }
}

static void assert_only_change(const char *old, const char *text) {
    const char *at = strstr(game, old);
    assert_string_equal(
        read_game_file("game.yaml"),
        arena_format(arena, "%.*s%s%s", (int)(at - game), game, text, at + strlen(old)));
}

static bool paint(int32_t layer, int32_t x, int32_t y, const char *tile) {
    Dab dab = {layer, {x, y}, tile};
    return editor_paint(&editor, &(Dabs){&dab, 1});
}

static void add_sheet(void) {
    const char *path = arena_format(arena, "%s/sheet.bmp", buffer_text(&editor.folder));
    write_sheet(path);
    made(editor_add_sheet(&editor, path));
}

TEST(a_stroke_changes_one_character_and_is_walked_into) {
    made(paint(0, 0, 1, "wall"));
    assert_only_change("..#.", "#.#.");
    play_holding(BUTTON_DOWN, 30);
    assert_string_equal(console("player.tile_y"), "0");
    made(editor_undo(&editor));
    assert_string_equal(read_game_file("game.yaml"), game);
    made(editor_redo(&editor));
    assert_string_equal(console("blocked(0, 1)"), "true");
}

TEST(a_stroke_keeps_what_was_saved_outside_meanwhile) {
    rewrite("....", "...#");
    made(paint(0, 2, 0, "wall"));
    assert_only_change("....", "..##");
}

TEST(a_tile_of_a_sheet_turns_rows_into_cells) {
    add_sheet();
    made(paint(0, 3, 1, "a1"));
    assert_file_has(
        "game.yaml",
        "      - cells: |\n          .     .     .     .\n          .     .     #     a1\n");
    made(paint(0, 0, 0, ""));
    assert_file_has("game.yaml", "          --    .     .     .\n");
    made(editor_mark_tiles(&editor, (int32_t[]){0, 2, 3}, 3, (Mark){.word = "solid"}));
    made(editor_mark_tiles(&editor, (int32_t[]){3}, 1, (Mark){true, "wet", true}));
    assert_file_has("game.yaml", "{color: green, pass: solid}");
    assert_file_has("game.yaml", "solid: 0-1");
    assert_string_equal(console("blocked(3, 1) and tile_has_tag(3, 1, \"wet\")"), "true");
    made(editor_mark_tiles(&editor, (int32_t[]){2, 3}, 2, (Mark){.word = "open"}));
    assert_null(strstr(read_game_file("game.yaml"), "solid: 0"));
    refused(paint(0, 0, 0, "a2"), "no tile `a2`");
}

TEST(a_map_that_is_given_by_its_size_can_be_painted_and_layered) {
    editor_open_map(&editor, "cave");
    made(editor_resize_map(&editor, (Point){4, 2}));
    assert_only_change("[3, 2]", "[4, 2]");
    made(editor_add_layer(&editor, "top"));
    made(paint(1, 3, 1, "wall"));
    made(editor_raise_layer(&editor, 0));
    const Map *map = &editor_map(&editor)->tiles;
    assert_string_equal(map->layers[0].name, "top");
    assert_true(terrain_is_blocked(&(Terrain){map}, 3, 1));
    made(editor_remove_layer(&editor, 0));
    refused(editor_remove_layer(&editor, 0), "needs one layer");
}

TEST(maps_are_made_resized_copied_and_deleted) {
    refused(editor_resize_map(&editor, (Point){1, 1}), "`cat` would be outside");
    made(editor_resize_map(&editor, (Point){3, 3}));
    assert_only_change("....\n          ..#.\n", "...\n          ..#\n             \n");
    refused(editor_delete_map(&editor), "starts on this map");
    refused(editor_new_map(&editor, "cave"), "taken");
    refused(editor_new_map(&editor, "../cave"), "a name is letters");
    made(editor_new_map(&editor, "森"));
    assert_int_equal(editor_map(&editor)->tiles.layer_count, 3);
    made(paint(2, 19, 14, "wall"));
    made(editor_duplicate_map(&editor, "copy"));
    made(editor_delete_map(&editor));
    editor_open_map(&editor, "森");
    made(editor_delete_map(&editor));
    assert_int_equal(disk_info(arena_format(arena, "%s/maps/森.yaml", editor.folder.bytes)).kind,
                     DISK_NOTHING);
    for (int i = 0; i < 6; i++) {
        made(editor_undo(&editor));
    }
    assert_string_equal(read_game_file("game.yaml"), game);
}

TEST(a_renamed_map_is_followed_but_a_sound_of_its_name_is_not) {
    made(editor_rename_map(&editor, "garden"));
    assert_file_has("game.yaml", "start: {map: garden, at: [0, 0]} # Here.\nsounds: {yard:");
    assert_file_has("game.yaml", "music: yard");
    assert_file_has("game.yaml", "teleport: garden");
    assert_file_has("game.yaml", "was: yard");
    assert_string_equal(console("map.name"), "\"garden\"");
    made(editor_rename_map(&editor, "yard"));
    assert_file_has("game.yaml", "was: garden");
}

TEST(a_moved_event_is_one_changed_number) {
    made(editor_move_event(&editor, "cat", (Point){3, 0}));
    assert_only_change("[1, 0]", "[3, 0]");
    assert_string_equal(console("event(\"cat\").tile_x"), "3");
    refused(editor_move_event(&editor, "cat", (Point){4, 0}), "outside");
}

TEST(a_moved_area_takes_its_events_along) {
    made(editor_move_area(&editor, (Rect){1, 0, 2, 2}, 0, (Point){1, 0}));
    assert_file_has("game.yaml", "          . ..\n          . .#\n");
    assert_file_has("game.yaml", "cat: {at: [2, 0]");
}

TEST(a_door_gets_its_other_end_and_follows_a_rename) {
    Buffer name = {0};
    made(editor_place_event(&editor, "door", (Point){3, 1}, &name));
    editor_open_map(&editor, "cave");
    made(editor_lead_here(&editor, "yard", name.bytes, (Point){2, 1}));
    assert_file_has("game.yaml", "door: {template: door, at: [3, 1], self: {map: cave, at: door}}");
    assert_file_has("game.yaml", "door: {template: door, at: [2, 1], self: {map: yard, at: door}}");
    made(editor_rename_event(&editor, "door", "mouth"));
    assert_file_has("game.yaml",
                    "door: {template: door, at: [3, 1], self: {map: cave, at: mouth}}");
    assert_file_has("game.yaml", "self: {map: yard, at: door}");
    made(editor_lead_here(&editor, "yard", "cat", (Point){1, 1}));
    assert_file_has("game.yaml", "[{teleport: cave, at: [1, 1]}]} # Purrs.");
    made(editor_set_start(&editor, (Point){0, 1}));
    assert_file_has("game.yaml", "start: {map: cave, at: [0, 1]} # Here.");
    buffer_free(&name);
}

TEST(events_are_copied_resized_and_deleted) {
    Buffer name = {0};
    made(editor_duplicate_event(&editor, "cat", &name));
    assert_string_equal(name.bytes, "cat_2");
    made(editor_resize_event(&editor, "cat_2", (Point){48, 16}));
    assert_string_equal(console("event(\"cat_2\").left"), "16");
    made(editor_delete_event(&editor, "cat_2"));
    assert_string_equal(read_game_file("game.yaml"), game);
    buffer_free(&name);
}

#define EDIT_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        EDIT_TEST(a_stroke_changes_one_character_and_is_walked_into),
        EDIT_TEST(a_stroke_keeps_what_was_saved_outside_meanwhile),
        EDIT_TEST(a_tile_of_a_sheet_turns_rows_into_cells),
        EDIT_TEST(a_map_that_is_given_by_its_size_can_be_painted_and_layered),
        EDIT_TEST(maps_are_made_resized_copied_and_deleted),
        EDIT_TEST(a_renamed_map_is_followed_but_a_sound_of_its_name_is_not),
        EDIT_TEST(a_moved_event_is_one_changed_number),
        EDIT_TEST(a_moved_area_takes_its_events_along),
        EDIT_TEST(a_door_gets_its_other_end_and_follows_a_rename),
        EDIT_TEST(events_are_copied_resized_and_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
