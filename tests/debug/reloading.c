// Files that are saved while the game runs.
#include "tests/debug/rig.h"

#include "tools/debug/offers.h"

static const char farm[] = "start: {map: field, at: [0, 0]}\n"
                           "variables: {eggs: 0}\n"
                           "commons:\n"
                           "  hen:\n"
                           "    trigger: parallel\n"
                           "    do:\n"
                           "      - wait: 9\n"
                           "      - set: eggs += 1\n"
                           "tilesets: {plain: {tiles: {\".\": {}}}}\n"
                           "maps: {field: {tileset: plain, layers: [{rows: \"...\"}]}}\n";

TEST(a_saved_file_is_taken_up_with_the_state_kept) {
    rig_open(farm);
    play(25);
    assert_int_equal(poll_files(), RELOAD_NOTHING);
    rewrite("eggs += 1", "eggs += 100");
    assert_int_equal(poll_files(), RELOAD_DONE);
    play(5);
    assert_string_equal(console("eggs"), "102");
    assert_int_equal(poll_files(), RELOAD_NOTHING);
}

TEST(a_broken_file_leaves_the_old_game_running) {
    rig_open(farm);
    rewrite("eggs += 1", "egs += 2");
    assert_int_equal(poll_files(), RELOAD_REFUSED);
    assert_int_equal(span_line(debugger_reload_problems(debugger)->list.items[0].span), 8);
    play(10);
    assert_string_equal(console("eggs"), "1");
    rewrite("egs +=", "eggs +=");
    assert_int_equal(poll_files(), RELOAD_DONE);
    assert_int_equal(debugger_reload_problems(debugger)->error_count, 0);
}

TEST(a_reload_gives_the_warnings_of_check) {
    rig_open(farm);
    rewrite("{eggs: 0}", "{eggs: 0, hens: 0}");
    assert_int_equal(poll_files(), RELOAD_DONE);
    assert_int_equal(debugger_reload_problems(debugger)->list.count, 1);
    assert_holds(debugger_reload_problems(debugger)->list.items[0].message, "`hens` is never used");
}

TEST(files_that_cannot_hold_the_state_are_refused) {
    rig_open(farm);
    rewrite("map: field", "map: meadow");
    rewrite("{field:", "{meadow:");
    assert_int_equal(poll_files(), RELOAD_REFUSED);
    assert_holds(debugger_reload_problems(debugger)->list.items[0].message, "`field`");
    play(10);
    assert_string_equal(console("map.name"), "\"field\"");
}

TEST(a_file_that_is_half_written_for_a_moment_costs_no_state) {
    rig_open(farm);
    play(25);
    rewrite(farm, "title: Farm");
    assert_int_equal(debugger_poll_files(debugger, 0), RELOAD_NOTHING);
    rewrite("title: Farm", farm);
    assert_int_equal(poll_files(), RELOAD_DONE);
    assert_string_equal(console("eggs"), "2");
}

TEST(a_stopped_frame_is_played_again_in_the_new_files_and_breakpoints_move) {
    rig_open(farm);
    break_at(8);
    go(GO_ON);
    rewrite("      - set: eggs += 1", "      - log: cluck\n      - set: eggs += 1");
    assert_int_equal(poll_files(), RELOAD_DONE);
    play(100);
    assert_int_equal(debugger_pause_info(debugger, arena).source.line, 9);
    assert_string_equal(log_text(), "9 Reloaded\n10 cluck\n");
    go(GO_ONE_FRAME);
    uint64_t hash = state_hash();
    debugger_rewind(debugger, 3);
    debugger_rewind(debugger, 10);
    assert_int_equal(state_hash(), hash);
    assert_string_equal(console("eggs"), "1");
}

TEST(a_frame_that_failed_is_played_again_with_its_buttons) {
    rig_open(farm);
    rewrite("- wait: 9", "- wait_until: pressed('click')");
    rewrite("eggs += 1", "eggs += 1 / eggs");
    poll_files();
    play(5);
    play_holding(BUTTON_CLICK, 1);
    assert_int_equal(debugger_pause_info(debugger, arena).reason, PAUSE_ERROR);
    rewrite(" / eggs", "");
    assert_int_equal(poll_files(), RELOAD_DONE);
    play(100);
    assert_int_equal(debugger_pause_info(debugger, arena).reason, PAUSE_ASKED);
    assert_string_equal(console("[eggs, frame]"), "[1, 6]");
    assert_int_equal(debugger_game(debugger)->error_count, 0);
}

TEST(a_stopped_frame_that_was_edited_ends_in_the_old_files) {
    rig_open(farm);
    break_at(8);
    go(GO_ON);
    console("eggs = 50");
    rewrite("eggs += 1", "eggs += 100");
    assert_int_equal(poll_files(), RELOAD_LATER);
    assert_true(debugger_awaits_reload(debugger));
    go(GO_ONE_FRAME);
    assert_int_equal(poll_files(), RELOAD_DONE);
    assert_false(debugger_awaits_reload(debugger));
    assert_string_equal(console("eggs"), "51");
}

TEST(a_rewound_game_forgets_what_came_after_only_for_files_that_it_takes_up) {
    rig_open(farm);
    play(45);
    debugger_rewind(debugger, 15);
    rewrite("map: field", "map: meadow");
    rewrite("{field:", "{meadow:");
    assert_int_equal(poll_files(), RELOAD_REFUSED);
    assert_int_equal(debugger_timeline(debugger).last_tick, 45);
    rewrite("{meadow: {", "{meadow: {was: field, ");
    assert_int_equal(poll_files(), RELOAD_DONE);
    assert_int_equal(debugger_timeline(debugger).last_tick, 15);
    assert_true(debugger_is_paused(debugger));
    assert_string_equal(console("map.name"), "\"meadow\"");
    assert_string_equal(console("eggs"), "1");
}

TEST(pins_and_breakpoints_pass_to_the_next_debugger) {
    rig_open(farm);
    Buffer why = {0};
    break_at(8);
    debugger_pin(debugger, row_named("eggs").key);
    assert_true(debugger_break_when(debugger, "eggs == 1", "", &why));
    rewrite("commons:", "\ncommons:");
    rig_reopen();
    assert_int_equal(go(GO_ON).source.line, 9);
    assert_holds(go(GO_ON).text, "`eggs == 1` has turned true");
    assert_string_equal(rows_text(debugger_pins(debugger, arena)), "eggs = 1\n");
}

TEST(what_lasts_always_comes_back_with_a_file_that_was_away) {
    rig_open(farm);
    rewrite("{eggs: 0}", "{eggs: 0, best: {value: 0, lasts: always}}");
    assert_int_equal(poll_files(), RELOAD_DONE);
    console("best = 7");
    rewrite(", best: {value: 0, lasts: always}", "");
    assert_int_equal(poll_files(), RELOAD_DONE);
    play(70);
    rewrite("{eggs: 0}", "{eggs: 0, best: {value: 0, lasts: always}}");
    assert_int_equal(poll_files(), RELOAD_DONE);
    assert_string_equal(console("best"), "7");
}

TEST(pins_and_history_follow_their_variable_into_new_files) {
    rig_open(farm);
    Buffer why = {0};
    const char *key = row_named("eggs").key;
    debugger_pin(debugger, key);
    assert_true(debugger_pin_expression(debugger, "eggs * 2", "", &why));
    play(15);
    rewrite("{eggs: 0}", "{ducks: 0, eggs: 0.0}");
    assert_int_equal(poll_files(), RELOAD_DONE);
    play(10);
    assert_string_equal(rows_text(debugger_pins(debugger, arena)), "eggs = 2.0\neggs * 2 = 4.0\n");
    assert_string_equal(history_text(key), "10 0 1 hen 8\n15 1 1.0 (reload) 0\n20 1.0 2.0 hen 8\n");

    rewrite(", eggs: 0.0", "");
    rewrite("eggs +=", "ducks +=");
    assert_int_equal(poll_files(), RELOAD_DONE);
    VariableRows pins = debugger_pins(debugger, arena);
    assert_true(pins.items[0].is_wrong && pins.items[1].is_wrong);
}

TEST(a_script_that_an_error_ended_starts_again_once_what_it_calls_is_mended) {
    rig_open(farm);
    debugger_set_stops_at_errors(debugger, false);
    rewrite("- set: eggs += 1", "- call: lay()\n  lay: {do: [{set: eggs += 1 / eggs}]}");
    assert_int_equal(poll_files(), RELOAD_DONE);
    play(30);
    assert_int_equal(debugger_game(debugger)->error_count, 1);
    rewrite(" / eggs", "");
    assert_int_equal(poll_files(), RELOAD_DONE);
    play(25);
    assert_string_equal(console("eggs"), "2");
}

TEST(a_reload_names_its_losses_even_if_the_game_allows_old_saves) {
    rig_open("allow: [old-save]\nvariables: {eggs: 0}\n"
             "player:\n  self: {age: 0}\n");
    console("eggs = 1");
    console("player.self.age = 1");
    rewrite("eggs: 0", "hens: 0");
    rewrite("player:\n  self: {age: 0}", "player: # allow: old-save\n  self: {size: 0}");
    assert_int_equal(poll_files(), RELOAD_DONE);
    const Diagnostics *losses = debugger_reload_losses(debugger);
    assert_int_equal(losses->list.count, 2);
    assert_holds(losses->list.items[0].message, "no longer has `eggs`");
    assert_holds(losses->list.items[1].message, "no longer has `age`");
}

TEST(a_new_tile_size_keeps_everybody_in_their_cells) {
    rig_open("tile: 16\n"
             "start: {map: field, at: [1, 1]}\n"
             "tilesets: {plain: {tiles: {\".\": {}}}}\n"
             "maps:\n"
             "  field:\n"
             "    tileset: plain\n"
             "    layers: [{rows: \".....\\n.....\\n.....\\n.....\"}]\n"
             "    events: {cat: {at: [2, 3]}, rock: {at: [4, 2]}}\n");
    assert_string_equal(console("{move: 'event(\"cat\")', route: [left], wait: false}"), "");
    play_holding(BUTTON_RIGHT, 1);
    play(60);
    const char *cells = "[player.tile_x, player.tile_y, event(\"cat\").tile_x, "
                        "event(\"cat\").tile_y, event(\"rock\").tile_x]";
    assert_string_equal(console(cells), "[2, 1, 1, 3, 4]");
    rewrite("tile: 16", "tile: 40");
    assert_int_equal(poll_files(), RELOAD_DONE);
    assert_string_equal(console(cells), "[2, 1, 1, 3, 4]");
    play_holding(BUTTON_DOWN, 1);
    play(60);
    assert_string_equal(console("[player.tile_x, player.tile_y]"), "[2, 2]");
    assert_int_equal(debugger_offers(debugger, arena).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_saved_file_is_taken_up_with_the_state_kept),
        RIG_TEST(a_broken_file_leaves_the_old_game_running),
        RIG_TEST(a_reload_gives_the_warnings_of_check),
        RIG_TEST(files_that_cannot_hold_the_state_are_refused),
        RIG_TEST(a_file_that_is_half_written_for_a_moment_costs_no_state),
        RIG_TEST(a_stopped_frame_is_played_again_in_the_new_files_and_breakpoints_move),
        RIG_TEST(a_frame_that_failed_is_played_again_with_its_buttons),
        RIG_TEST(a_stopped_frame_that_was_edited_ends_in_the_old_files),
        RIG_TEST(a_rewound_game_forgets_what_came_after_only_for_files_that_it_takes_up),
        RIG_TEST(pins_and_breakpoints_pass_to_the_next_debugger),
        RIG_TEST(what_lasts_always_comes_back_with_a_file_that_was_away),
        RIG_TEST(pins_and_history_follow_their_variable_into_new_files),
        RIG_TEST(a_script_that_an_error_ended_starts_again_once_what_it_calls_is_mended),
        RIG_TEST(a_reload_names_its_losses_even_if_the_game_allows_old_saves),
        RIG_TEST(a_new_tile_size_keeps_everybody_in_their_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
