// Seeing and changing a game: the tree, edits, the console, pins, history and the reasons why.
#include "script/compile/grammar.h"
#include "tests/debug/rig.h"

static const char village[] =
    "start: {map: square, at: [0, 0]}\n"
    "variables:\n"
    "  所持金: {value: 10, title: Gold}\n"
    "  name: hero\n"
    "  grid: [[1, 2], [3]]\n"
    "  copy: [0]\n"
    "  held: {type: items, value: potion}\n"
    "tables:\n"
    "  items:\n"
    "    fields: {price: 0, owned: 0}\n"
    "    writable: [owned]\n"
    "    rows: {potion: {price: 50}, ether: {}}\n"
    "commons:\n"
    "  tally:\n"
    "    params: {by: 1}\n"
    "    self: {calls: 0}\n"
    "    do:\n"
    "      - set: self.calls += by\n"
    "      - wait: 5\n"
    "templates:\n"
    "  moth: {self: {age: 0}, parallel: [set: self.age += 1]}\n"
    "tilesets: {plain: {tiles: {\".\": {}}}}\n"
    "maps:\n"
    "  square:\n"
    "    tileset: plain\n"
    "    layers: [{rows: \"......\"}]\n"
    "    events:\n"
    "      chest:\n"
    "        at: [3, 0]\n"
    "        self: {coins: 3}\n"
    "        parallel:\n"
    "          - let: step = 2\n"
    "          - call: tally(step)\n"
    "      guard:\n"
    "        at: [5, 0]\n"
    "        pages:\n"
    "          - {}\n"
    "          - when: 所持金 >= 100 and (name == \"king\" or items.potion.owned > 0)\n"
    "            auto: [say: Halt]\n";

static const char *tree_text(void) {
    return rows_text(debugger_variables(debugger, 0, debugger_variable_count(debugger), arena));
}

static VariableRow row_at(int32_t position) {
    return debugger_variables(debugger, position, 1, arena).items[0];
}

// Unfolds the row, and gives that child.
static VariableRow child_of(VariableRow parent, int32_t index) {
    debugger_unfold(debugger, parent.key, true);
    return row_at(debugger_reveal(debugger, parent.key) + 1 + index);
}

static const char *reasons_text(Reasons reasons) {
    const char *text = "";
    for (int32_t i = 0; i < reasons.count; i++) {
        text = arena_format(arena, "%s%*s%s\n", text, reasons.items[i].depth, "",
                            reasons.items[i].text);
    }
    return text;
}

TEST(the_tree_holds_every_kind_of_variable) {
    rig_open(village);
    play(2);
    assert_string_equal(console("call: spawn(\"moth\", 8, 8)"), "");
    const char *names[] = {"items.potion.owned", "chest: tally.self.calls", "chest: by",
                           "moth #1.self.age"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *key = row_named(names[i]).key;
        assert_string_equal(row_at(debugger_reveal(debugger, key)).key, key);
    }
    child_of(child_of(row_named("grid"), 0), 0);
    child_of(row_named("held"), 0);
    assert_string_equal(tree_text(), "Globals = 5 variables\n"
                                     " 所持金 = 10\n"
                                     " name = \"hero\"\n"
                                     " grid = [[1, 2], [3]]\n"
                                     "  [0] = [1, 2]\n"
                                     "   [0] = 1\n"
                                     "   [1] = 2\n"
                                     "  [1] = [3]\n"
                                     " copy = [0]\n"
                                     " held = potion\n"
                                     "  price = 50\n"
                                     "  owned = 0\n"
                                     "Tables = 1 table\n"
                                     " items = 2 rows\n"
                                     "  potion = \n"
                                     "   price = 50\n"
                                     "   owned = 0\n"
                                     "  ether = \n"
                                     "player = at 8, 16\n"
                                     "square = 2 events\n"
                                     " chest = at 56, 16\n"
                                     "  self.coins = 3\n"
                                     "  properties = \n"
                                     "  tally = 1 variable\n"
                                     "   self.calls = 2\n"
                                     "  parallel = waits 4 more frames\n"
                                     "   square.chest.parallel = 1 local\n"
                                     "   tally = 1 local\n"
                                     "    by = 2\n"
                                     " guard = at 88, 16\n"
                                     "Spawned events = 1 event\n"
                                     " moth #1 = at 8, 8\n"
                                     "  self.age = 0\n"
                                     "  properties = \n"
                                     "  parallel = runs again from its top\n");

    // Any window onto the list agrees with the whole.
    const char *pieces = "";
    for (int32_t i = 0; i < debugger_variable_count(debugger); i += 3) {
        pieces = arena_format(arena, "%s%s", pieces,
                              rows_text(debugger_variables(debugger, i, 3, arena)));
    }
    assert_string_equal(pieces, tree_text());
}

TEST(the_filter_finds_titles_in_any_case_and_width) {
    rig_open(village);
    debugger_set_filter(debugger, "ｇOL");
    assert_string_equal(tree_text(), "所持金 = 10\n");
    debugger_set_filter(debugger, "grid");
    debugger_unfold(debugger, row_at(0).key, true);
    assert_string_equal(tree_text(), "grid = [[1, 2], [3]]\n [0] = [1, 2]\n [1] = [3]\n");
}

TEST(every_kind_of_variable_can_be_edited) {
    rig_open(village);
    play(1);
    assert_string_equal(edit(row_named("所持金").key, "所持金 * 4 + 2"), "");
    assert_string_equal(edit(row_named("name").key, "'say \"hi\"'"), "");
    assert_string_equal(edit(row_named("held").key, "items.ether"), "");
    assert_string_equal(edit(row_named("items.ether.owned").key, "4"), "");
    assert_string_equal(edit(row_named("chest.self.coins").key, "self.coins + 1"), "");
    assert_string_equal(edit(row_named("player.facing").key, "\"up\""), "");
    assert_string_equal(edit(row_named("chest: tally.self.calls").key, "100"), "");
    assert_string_equal(edit(row_named("chest: by").key, "by + 7"), "");
    assert_string_equal(console("[所持金, held.owned, event(\"chest\").self.coins]"), "[42, 4, 4]");
    assert_string_equal(console("name + player.facing"), "\"say \"hi\"up\"");
    assert_string_equal(row_named("chest: by").value, "9");
    play(7);
    assert_string_equal(row_named("chest: tally.self.calls").value, "102");
}

TEST(an_edited_item_leaves_copies_of_its_list_alone) {
    rig_open(village);
    console("copy = grid[0]");
    assert_string_equal(edit(child_of(child_of(row_named("grid"), 0), 1).key, "9"), "");
    assert_string_equal(console("[grid[0], copy]"), "[[1, 9], [1, 2]]");
    assert_string_equal(edit(row_named("copy").key, "[]"), "");
    assert_string_equal(row_named("copy").value, "[]");
}

TEST(records_and_dictionaries_are_shown_edited_and_followed) {
    rig_open("enums: {mood: [calm, angry]}\n"
             "records: {pet: {fields: {name: Tom, mood: mood.calm}}}\n"
             "variables:\n"
             "  pets: {dict: pet, value: {cat: {}, dog: {name: Rex}}}\n"
             "  before: {dict: pet}\n"
             "  times: {dict: int, keys: mood, value: {angry: 1}}\n"
             "commons: {count: {trigger: parallel, do: [set: 'times[mood.angry] += 1']}}\n");
    console("before = pets");
    VariableRow dog = child_of(row_named("pets"), 1);
    assert_string_equal(dog.name, "[\"dog\"]");
    assert_string_equal(dog.value, "pet(name = \"Rex\", mood = calm)");

    // A key goes on naming its entry when an earlier one is removed.
    const char *mood = child_of(dog, 1).key;
    console("remove(pets, \"cat\")");
    assert_string_equal(edit(mood, "mood.angry"), "");
    assert_string_equal(console("[pets[\"dog\"].mood, before[\"dog\"].mood]"), "[angry, calm]");

    uint64_t hash = state_hash();
    const char *all = row_named("before").key;
    assert_string_equal(edit(all, debugger_edit_text(debugger, all, arena)), "");
    assert_int_equal(state_hash(), hash);

    play(2);
    assert_holds(history_text(child_of(row_named("times"), 0).key), "2 3");
}

TEST(what_an_edit_box_starts_with_changes_nothing) {
    rig_open(village);
    console("name = \"it's \" + '\"it\"'");
    const char *names[] = {"name", "grid", "held", "player.vx", "player.facing"};
    uint64_t before = state_hash();
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *key = row_named(names[i]).key;
        assert_string_equal(edit(key, debugger_edit_text(debugger, key, arena)), "");
    }
    assert_int_equal(state_hash(), before);
}

TEST(a_wrong_value_or_command_is_explained_and_changes_nothing) {
    rig_open(village);
    play(3);
    uint64_t before = state_hash();
    const char *gold = row_named("所持金").key;
    assert_holds(edit(gold, "\"ten\""), "`所持金` needs an int");
    assert_holds(edit(gold, "nmae"), "did you mean `name`?");
    assert_holds(edit(gold, ""), "needs");
    assert_holds(edit(gold, "1 / (所持金 - 10)"), "division by zero");
    assert_holds(edit(gold, "random(1, 6)"), "console");
    assert_holds(edit(row_named("items.potion.price").key, "1"), "not a variable that can");
    assert_holds(edit(row_named("player.facing").key, "\"north\""), "north");
    assert_holds(edit(row_named("player.opacity").key, "500"), "100");
    assert_holds(edit("no such key", "1"), "not a variable that can");
    assert_holds(console("[set: 所持金 = 0, log: half way, set: 'grid[5] = copy']"), "! index 5");
    assert_holds(console("sya: Hello"), "did you mean `say`?");
    assert_holds(console("grid[2]"), "! index 2");
    assert_holds(console("say: [}"), "! ");
    assert_int_equal(state_hash(), before);
    assert_int_equal(debugger_game(debugger)->error_count, 0);
    assert_null(strstr(log_text(), "3 half way"));
}

TEST(the_console_runs_commands_that_wait) {
    rig_open(village);
    assert_string_equal(console("[say: Hello, set: 所持金 = 1]"), "");
    play(100);
    assert_holds(reasons_text(debugger_why_no_control(debugger, arena)), "its message");
    play_holding(BUTTON_OK, 1);
    assert_string_equal(console("所持金"), "1");
    assert_string_equal(console("remove(copy, 0)"), "0");
    assert_string_equal(console("copy"), "[]");
}

TEST(the_console_takes_every_command_that_needs_no_value) {
    rig_open(village);
    assert_string_equal(console("shake"), "");
    assert_true(debugger_game(debugger)->world.camera.shake_frames_left > 0);
    assert_string_equal(console("　flash　"), "");
    assert_string_equal(console("- shake"), "");
    assert_string_equal(console("[flash, set: 所持金 = 3]"), "");
    play(100);
    assert_string_equal(console("所持金"), "3");
    for (int32_t i = 0; family_at(i); i++) {
        for (const Builtin *row = family_at(i)->rows;
             row < family_at(i)->rows + family_at(i)->count; row++) {
            if (row->kind == BUILTIN_COMMAND) {
                const char *bare = console(row->name);
                assert_string_equal(bare, console(arena_format(arena, "[%s]", row->name)));
                assert_null(strstr(bare, "no variable is named"));
            }
        }
    }
}

TEST(the_console_reads_signs_as_a_script_does) {
    rig_open(village);
    assert_string_equal(console("所持金　＝　５"), "");
    assert_string_equal(console("所持金＋＝２"), "");
    assert_string_equal(console("所持金 ＝＝ 7"), "true");
    assert_string_equal(console("所持金 ＞＝ 8"), "false");
    assert_string_equal(console("grid［0］［1］ ＝ 9"), "");
    assert_string_equal(console("grid[0]"), "[1, 9]");
    assert_string_equal(console("- 所持金"), "-7");
    assert_string_equal(console("[\"a: b\", \"c = d\"]"), "[\"a: b\", \"c = d\"]");
    assert_holds(console("所持金 => 1"), "write `>=`");
    assert_holds(console(""), "! ");
}

TEST(the_console_shows_a_variable_that_has_the_name_of_a_command) {
    rig_open("variables: {shake: 4}\n");
    assert_string_equal(console("shake += 1"), "");
    assert_string_equal(console("[shake, shake]"), "[5, 5]");
    assert_string_equal(console("shake"), "5");
    assert_int_equal(debugger_game(debugger)->world.camera.shake_frames_left, 0);
}

TEST(the_console_sets_a_local_with_full_width_signs) {
    rig_open("commons:\n"
             "  pay:\n"
             "    trigger: parallel\n"
             "    do:\n"
             "      - let: wage = 5\n"
             "      - log: ${wage}\n");
    break_at(6);
    go(GO_ON);
    assert_string_equal(console("wage　＊＝　1 + 2"), "");
    assert_string_equal(console("wage"), "15");
    assert_string_equal(console("wage＝４"), "");
    assert_string_equal(console("wage"), "4");
}

TEST(a_changed_value_is_marked) {
    rig_open(village);
    assert_int_equal(row_named("所持金").frames_since_change, NOT_FOUND);
    console("所持金 += 1");
    assert_int_equal(row_named("所持金").frames_since_change, 0);
    play(5);
    assert_int_equal(row_named("所持金").frames_since_change, 5);
}

TEST(pins_have_values_and_graphs) {
    rig_open(village);
    Buffer why = {0};
    const char *chest = row_named("chest").key;
    assert_true(debugger_pin_expression(debugger, "frame * 2", chest, &why));
    assert_true(debugger_pin_expression(debugger, "10 / (self.coins - 3)", chest, &why));
    assert_false(debugger_pin_expression(debugger, "random(0, 9)", "", &why));
    debugger_pin(debugger, row_named("name").key);
    play(PIN_SAMPLE_COUNT + 100);
    VariableRows pins = debugger_pins(debugger, arena);
    assert_string_equal(rows_text(pins), "frame * 2 = 1400\n"
                                         "chest: 10 / (self.coins - 3) = division by zero\n"
                                         "name = \"hero\"\n");
    assert_int_equal(debugger_game(debugger)->error_count, 0);
    Samples samples = debugger_samples(debugger, pins.items[0].key, arena);
    assert_int_equal(samples.count, PIN_SAMPLE_COUNT);
    assert_true(samples.low == 202 && samples.high == 1400);
    assert_int_equal(debugger_samples(debugger, pins.items[2].key, arena).count, 0);

    debugger_rewind(debugger, 9);
    samples = debugger_samples(debugger, pins.items[0].key, arena);
    assert_true(samples.count == 10 && samples.values[9] == 18);
    buffer_free(&why);
}

TEST(history_is_the_same_whether_it_was_followed_or_dug_up) {
    rig_open(village);
    play(1);
    const char *key = row_named("chest: tally.self.calls").key;
    debugger_follow(debugger, key);
    play(200);
    edit(key, "0");
    play(100);
    const char *followed = history_text(key);
    assert_holds(followed, "1 0 2 chest 18\n7 2 4 chest 18\n");
    assert_holds(followed, "201 68 0 (edit) 0\n205 0 2 chest 18\n");
    debugger_follow(debugger, "");
    assert_string_equal(history_text(key), followed);
}

TEST(history_tells_the_engine_from_scripts) {
    rig_open(village);
    console("player.x = 9");
    play_holding(BUTTON_RIGHT, 1);
    assert_holds(history_text(row_named("player.x").key), "0 8 9 (console) 0\n1 9 ");
    assert_holds(history_text(row_named("player.x").key), " (engine) 0\n");
}

TEST(why_names_the_values_of_a_when_and_the_script_that_has_control) {
    rig_open(village);
    const char *guard = row_named("guard").key;
    console("所持金 = 100");
    play(1);
    assert_string_equal(
        reasons_text(debugger_why_page(debugger, guard, arena)),
        "`guard` shows page 1 of 2.\n"
        "Page 1 is active\n"
        " It has no `when`.\n"
        "Page 2 is not active\n"
        " when `所持金 >= 100 and (name == \"king\" or items.potion.owned > 0)` is false\n"
        "  `所持金 >= 100` is true\n"
        "   `所持金` is 100\n"
        "  `name == \"king\" or items.potion.owned > 0` is false\n"
        "   `name == \"king\"` is false\n"
        "    `name` is \"hero\"\n"
        "   `items.potion.owned > 0` is false\n"
        "    `items.potion.owned` is 0\n");
    assert_int_equal(debugger_why_no_control(debugger, arena).items[0].verdict, VERDICT_TRUE);

    console("name = 'king'");
    play(3);
    Reasons reasons = debugger_why_no_control(debugger, arena);
    assert_int_equal(reasons.items[0].verdict, VERDICT_FALSE);
    assert_string_equal(reasons.items[1].text, "The `auto` script of `guard` has the foreground "
                                               "(waits for its message to be closed).");
    assert_int_equal(reasons.items[1].source.line, 39);
}

TEST(scripts_have_calls_locals_and_shares) {
    rig_open(village);
    console("call: spawn(\"moth\", 8, 8)");
    play(599);
    ScriptRows scripts = debugger_scripts(debugger, 0, 10, arena);
    assert_int_equal(scripts.count, 2);
    assert_string_equal(scripts.items[0].function, "tally");
    assert_string_equal(scripts.items[1].event, "moth #1");

    // Four commands in six frames, against six.
    assert_in_range(scripts.items[0].share * 100, 37, 43);
    assert_in_range(scripts.items[1].share * 100, 57, 63);
    CallRows calls = debugger_calls(debugger, scripts.items[0].id, arena);
    assert_int_equal(calls.count, 2);
    assert_int_equal(calls.items[0].source.line, 19);
    assert_int_equal(calls.items[1].source.line, 33);
    assert_string_equal(rows_text(debugger_locals(debugger, scripts.items[0].id, 1, arena)),
                        "step = 2\nself.coins = 3\nthis = chest\n");
}

TEST(the_log_keeps_its_newest_lines) {
    rig_open("commons: {talk: {trigger: parallel, do: [{repeat: 100, do: [log: 'at ${frame}']}]}}");
    play(250);
    assert_int_equal(debugger_log_count(debugger), LOG_MAX_LINES);
    assert_string_equal(debugger_log(debugger, 0, 1, arena).items[0].text, "at 151");
    assert_string_equal(debugger_log(debugger, LOG_MAX_LINES - 1, 5, arena).items[0].text,
                        "at 250");
}

TEST(a_recorded_test_repeats_the_play_that_was_kept) {
    rig_open(village);
    Buffer answer = {0};
    debugger_pin(debugger, row_named("player.x").key);
    debugger_pin(debugger, row_named("chest.self.coins").key);
    debugger_pin(debugger, row_named("name").key);
    play(5);
    play_holding(BUTTON_RIGHT, 10);
    edit(row_named("name").key, "'a: b'");
    play(20);
    play_holding(BUTTON_LEFT, 30);
    debugger_rewind(debugger, 30);
    assert_true(debugger_record_test(debugger, &answer));
    assert_string_equal(answer.bytes, "tests/play_1.yaml");
    assert_string_equal(read_game_file("tests/play_1.yaml"),
                        "# Recorded in the watch window.\n"
                        "tests:\n"
                        "  play_1:\n"
                        "    seed: 7\n"
                        "    do:\n"
                        "      - wait: 4\n"
                        "      - {hold: [right], frames: 10}\n"
                        "      - set: \"name = 'a: b'\"\n"
                        "      - wait: 15\n"
                        "      - assert: player.x == 40\n"
                        "      - assert: event(\"chest\").self.coins == 3\n"
                        "      - assert: \"name == \\\"a: b\\\"\"\n");
    buffer_free(&answer);
}

TEST(a_recorded_test_moves_the_mouse_if_the_game_reads_it) {
    rig_open("{variables: {x: 0}, commons: {eye: {trigger: parallel, do: [set: x += mouse.x]}}}");
    Buffer answer = {0};
    debugger_pin(debugger, row_named("x").key);
    play(3);
    debugger_step(debugger, (Input){.mouse_px = {5, 6}});
    debugger_step(debugger, (Input){BUTTON_BIT(BUTTON_OK), {5, 6}});
    assert_true(debugger_record_test(debugger, &answer));
    assert_holds(read_game_file("tests/play_1.yaml"), "      - wait: 2\n"
                                                      "      - {hold: [], frames: 1, at: [5, 6]}\n"
                                                      "      - {hold: [ok], frames: 1}\n"
                                                      "      - assert: x == 10\n");
    buffer_free(&answer);
}

TEST(a_typed_name_is_rewound_and_recorded) {
    rig_open("{variables: {hero: ''}, commons: {ask: {trigger: auto, do: "
             "[ask_name, set: hero = answer.text, wait: 100]}}}");
    Buffer answer = {0};
    debugger_pin(debugger, row_named("hero").key);
    play(2);
    for (const uint_least32_t *typed = U"狼x\b\"${#q"; *typed != 0; typed++) {
        debugger_step(debugger, (Input){.typed = *typed});
    }
    debugger_rewind(debugger, 9);
    go(GO_ON);
    debugger_step(debugger, (Input){.typed = TYPED_ENTER});
    assert_true(debugger_record_test(debugger, &answer));
    assert_holds(read_game_file("tests/play_1.yaml"), "      - {type_text: \"狼\"}\n");
    assert_holds(console("hero"), "狼");
    assert_string_equal(console("len(hero)"), "5");
    buffer_free(&answer);
}

TEST(a_test_that_would_fail_is_not_written) {
    rig_open(village);
    Buffer answer = {0};
    play(2);
    edit(row_named("chest: step").key, "1");
    Buffer why = {0};
    debugger_console(debugger, "所持金 = self.coins", row_named("chest").key, &why);
    debugger_pin(debugger, row_named("所持金").key);
    assert_false(debugger_record_test(debugger, &answer));
    assert_holds(answer.bytes, "No test was written");
    assert_string_equal(read_game_file("tests/play_1.yaml"), "");
    buffer_free(&answer);
    buffer_free(&why);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_tree_holds_every_kind_of_variable),
        RIG_TEST(the_filter_finds_titles_in_any_case_and_width),
        RIG_TEST(every_kind_of_variable_can_be_edited),
        RIG_TEST(an_edited_item_leaves_copies_of_its_list_alone),
        RIG_TEST(records_and_dictionaries_are_shown_edited_and_followed),
        RIG_TEST(what_an_edit_box_starts_with_changes_nothing),
        RIG_TEST(a_wrong_value_or_command_is_explained_and_changes_nothing),
        RIG_TEST(the_console_runs_commands_that_wait),
        RIG_TEST(the_console_takes_every_command_that_needs_no_value),
        RIG_TEST(the_console_reads_signs_as_a_script_does),
        RIG_TEST(the_console_shows_a_variable_that_has_the_name_of_a_command),
        RIG_TEST(the_console_sets_a_local_with_full_width_signs),
        RIG_TEST(a_changed_value_is_marked),
        RIG_TEST(pins_have_values_and_graphs),
        RIG_TEST(history_is_the_same_whether_it_was_followed_or_dug_up),
        RIG_TEST(history_tells_the_engine_from_scripts),
        RIG_TEST(why_names_the_values_of_a_when_and_the_script_that_has_control),
        RIG_TEST(scripts_have_calls_locals_and_shares),
        RIG_TEST(the_log_keeps_its_newest_lines),
        RIG_TEST(a_recorded_test_repeats_the_play_that_was_kept),
        RIG_TEST(a_recorded_test_moves_the_mouse_if_the_game_reads_it),
        RIG_TEST(a_typed_name_is_rewound_and_recorded),
        RIG_TEST(a_test_that_would_fail_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
