// Breakpoints, steps and errors.
#include "tests/debug/rig.h"

static const char shop[] = "start: {map: room, at: [0, 0]}\n"
                           "variables: {gold: 0, bag: [1, 2, 3], divisor: 1}\n"
                           "commons:\n"
                           "  pay:\n"
                           "    params: {wage: 0}\n"
                           "    self: {paid: 0}\n"
                           "    do:\n"
                           "      - let: net = wage / divisor\n"
                           "      - set: gold += net\n"
                           "      - set: self.paid += 1\n"
                           "  clerk:\n"
                           "    trigger: parallel\n"
                           "    do:\n"
                           "      - let: note = \"day \" + text(frame)\n"
                           "      - call: pay(5)\n"
                           "      - wait: 10\n"
                           "      - log: ${note} is over\n"
                           "  other_clerk:\n"
                           "    trigger: parallel\n"
                           "    do:\n"
                           "      - wait: 3\n"
                           "      - if: frame == 20 and remove(bag, 0) > 0\n"
                           "        then: [log: taken]\n"
                           "tilesets: {plain: {tiles: {\".\": {}}}}\n"
                           "maps: {room: {tileset: plain, layers: [{rows: \"......\"}]}}\n";

static int64_t frame(void) {
    return debugger_game(debugger)->frame;
}

static void assert_pause(Pause pause, PauseReason reason, int line) {
    assert_int_equal(pause.reason, reason);
    assert_int_equal(pause.source.line, line);
}

TEST(a_line_stops_before_it_runs_each_time) {
    rig_open(shop);
    break_at(9);
    assert_pause(go(GO_ON), PAUSE_BREAKPOINT, 9);
    assert_true(debugger_is_mid_frame(debugger));
    assert_string_equal(console("[gold, net, wage, self.paid]"), "[0, 5, 5, 0]");
    assert_pause(go(GO_ON), PAUSE_BREAKPOINT, 9);
    assert_string_equal(console("[frame, gold]"), "[12, 5]");
    BreakpointRow row = debugger_breakpoints(debugger, arena).items[0];
    assert_int_equal(row.hit_count, 2);
    debugger_enable_breakpoint(debugger, row.id, false);
    assert_int_equal(go(GO_ON).reason, PAUSE_NONE);
}

TEST(a_breakpoint_goes_to_the_next_command) {
    rig_open(shop);
    Buffer why = {0};
    break_at(11);
    assert_string_equal(debugger_breakpoints(debugger, arena).items[0].text, "game.yaml:14");
    assert_false(debugger_toggle_line_breakpoint(debugger, (SourceLine){"game.yaml", 24}, &why));
    assert_false(debugger_toggle_line_breakpoint(debugger, (SourceLine){"none.yaml", 1}, &why));
    break_at(14);
    assert_int_equal(debugger_breakpoints(debugger, arena).count, 0);
    buffer_free(&why);
}

TEST(steps_go_into_over_and_out) {
    rig_open(shop);
    assert_pause(go(GO_INTO), PAUSE_STEPPED, 14);
    assert_pause(go(GO_INTO), PAUSE_STEPPED, 15);
    assert_pause(go(GO_INTO), PAUSE_STEPPED, 8);
    assert_pause(go(GO_OVER), PAUSE_STEPPED, 9);
    assert_pause(go(GO_OUT), PAUSE_STEPPED, 16);
    assert_pause(go(GO_OVER), PAUSE_STEPPED, 17);
    assert_int_equal(frame(), 11);
    assert_pause(go(GO_OVER), PAUSE_STEPPED, 14);
    assert_pause(go(GO_OVER), PAUSE_STEPPED, 15);
    assert_pause(go(GO_OVER), PAUSE_STEPPED, 16);
    assert_pause(go(GO_ONE_FRAME), PAUSE_ASKED, 0);
    assert_int_equal(frame(), 12);
    assert_pause(go(GO_ONE_FRAME), PAUSE_ASKED, 0);
    assert_int_equal(frame(), 13);
}

TEST(locals_and_commands_work_in_a_stopped_script) {
    rig_open(shop);
    break_at(9);
    go(GO_ON);
    assert_string_equal(console("net *= 3 + 1"), "");
    assert_string_equal(console("gold = wage * 100"), "");
    assert_holds(console("set: net = 1"), "! a command cannot change");
    assert_string_equal(console("call: pay(net + 1000)"), "");
    go(GO_ONE_FRAME);
    assert_string_equal(console("gold"), "1540");
}

TEST(a_change_stops_on_the_line_that_made_it) {
    rig_open(shop);
    Buffer why = {0};
    assert_true(debugger_toggle_change_breakpoint(debugger, row_named("gold").key, &why));
    Pause pause = go(GO_ON);
    assert_pause(pause, PAUSE_BREAKPOINT, 9);
    assert_string_equal(pause.text, "`gold` changed from 0 to 5, by clerk");
    assert_true(debugger_toggle_change_breakpoint(debugger, row_named("gold").key, &why));

    assert_true(debugger_toggle_change_breakpoint(debugger, row_named("bag").key, &why));
    assert_string_equal(go(GO_ON).text, "`bag` changed from [1, 2, 3] to [2, 3], by other_clerk");
    assert_string_equal(history_text(row_named("bag").key), "20 [1, 2, 3] [2, 3] other_clerk 22\n");
}

TEST(a_condition_stops_only_as_it_turns_true) {
    rig_open(shop);
    Buffer why = {0};
    assert_false(debugger_break_when(debugger, "gold + 1", "", &why));
    assert_holds(why.bytes, "needs a bool");
    assert_true(debugger_break_when(debugger, "gold >= 10", "", &why));
    assert_pause(go(GO_ON), PAUSE_BREAKPOINT, 9);
    assert_int_equal(frame(), 12);
    assert_int_equal(go(GO_ON).reason, PAUSE_NONE);

    assert_true(debugger_break_when(debugger, "player.x > 20", "", &why));
    play_holding(BUTTON_RIGHT, 50);
    assert_pause(debugger_pause_info(debugger, arena), PAUSE_BREAKPOINT, 0);
    assert_false(debugger_is_mid_frame(debugger));
    buffer_free(&why);
}

TEST(an_error_stops_with_its_locals_in_view) {
    rig_open(shop);
    console("divisor = 0");
    Pause pause = go(GO_ON);
    assert_pause(pause, PAUSE_ERROR, 8);
    assert_string_equal(pause.text, "division by zero");
    assert_string_equal(rows_text(debugger_locals(debugger, pause.script, 0, arena)),
                        "wage = 5\nself.paid = 0\n");
    assert_string_equal(rows_text(debugger_locals(debugger, pause.script, 1, arena)),
                        "note = \"day 1\"\n");
    assert_holds(log_text(), "1 division by zero\n");
    assert_string_equal(console("gold = wage"), "");
    assert_int_equal(go(GO_ON).reason, PAUSE_NONE);
    assert_int_equal(debugger_script_count(debugger), 1);
    assert_int_equal(debugger_game(debugger)->error_count, 1);
}

TEST(errors_need_not_stop_it) {
    rig_open(shop);
    console("divisor = 0");
    debugger_set_stops_at_errors(debugger, false);
    assert_int_equal(go(GO_ON).reason, PAUSE_NONE);
    assert_holds(log_text(), "1 division by zero\n");
}

TEST(a_when_that_faults_stops_it_at_the_end_of_the_frame) {
    rig_open("commons: {odd: {trigger: parallel, when: 1 / (5 - frame) > 9, do: []}}");
    assert_pause(go(GO_ON), PAUSE_ERROR, 0);
    assert_int_equal(frame(), 5);
}

TEST(speed_scales_the_clock) {
    rig_open(shop);
    int32_t frames = 0;
    debugger_set_speed(debugger, 25);
    for (int i = 0; i < 40; i++) {
        frames += debugger_frames_due(debugger, 1);
    }
    assert_int_equal(frames, 10);
    debugger_set_speed(debugger, 400);
    assert_int_equal(debugger_frames_due(debugger, 2), 8);
    debugger_pause(debugger);
    assert_int_equal(debugger_frames_due(debugger, 2), 0);
    debugger_go(debugger, GO_ONE_FRAME, NOT_FOUND);
    assert_int_equal(debugger_frames_due(debugger, 0), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_line_stops_before_it_runs_each_time),
        RIG_TEST(a_breakpoint_goes_to_the_next_command),
        RIG_TEST(steps_go_into_over_and_out),
        RIG_TEST(locals_and_commands_work_in_a_stopped_script),
        RIG_TEST(a_change_stops_on_the_line_that_made_it),
        RIG_TEST(a_condition_stops_only_as_it_turns_true),
        RIG_TEST(an_error_stops_with_its_locals_in_view),
        RIG_TEST(errors_need_not_stop_it),
        RIG_TEST(a_when_that_faults_stops_it_at_the_end_of_the_frame),
        RIG_TEST(speed_scales_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
