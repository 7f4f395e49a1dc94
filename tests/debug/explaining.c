// Narrowed breakpoints, names at the console, travel, the profile, and why a script did not run.
#include "tests/debug/rig.h"
#include "tools/debug/media.h"
#include "tools/debug/profile.h"
#include "tools/debug/travel.h"

enum { GROW_LINE = 17, BURST_LINE = 10 };

static const char yaml[] =
    "start: {map: cave, at: [0, 0]}\n"
    "variables: {score: 0, phase: 0, 所持金: 5, 所持品: 1}\n"
    "player: {self: {hp: 9}, tags: hero}\n"
    "tables: {items: {fields: {price: 0}, rows: {herb: {price: 8}}}}\n"
    "commons:\n"
    "  burst:\n"
    "    params: {x: 0, y: 0}\n"
    "    self: {uses: 4}\n"
    "    do:\n"
    "      - set: score += x + y\n"
    "      - wait: 1\n"
    "templates:\n"
    "  bat:\n"
    "    self: {hp: 0}\n"
    "    parallel:\n"
    "      - let: gain = 1\n"
    "      - set: self.hp += gain\n"
    "  moth: {movement: {kind: free, behavior: wander}}\n"
    "tilesets: {plain: {tiles: {.: {color: black}, x: {pass: solid}}}}\n"
    "maps:\n"
    "  hall: {tileset: plain, layers: [{rows: 'xxx.x'}]}\n"
    "  cave:\n"
    "    tileset: plain\n"
    "    layers: [{rows: '..............'}]\n"
    "    events:\n"
    "      boss: {at: [8, 0], template: bat}\n"
    "      imp: {at: [9, 0], template: bat}\n"
    "      mat: {at: [0, 0], solid: false, on_player_touch: [log: mat]}\n"
    "      sign: {at: [2, 0], solid: true, on_action: [call: 'burst(1, 2)']}\n"
    "      trap: {at: [4, 0], hits: [bat], tags: bat, on_hit: [log: ouch]}\n"
    "      clock:\n"
    "        at: [5, 0]\n"
    "        pages:\n"
    "          - {on_player_touch: [log: early], parallel: [wait: 999]}\n"
    "          - {when: phase == 1, parallel: [wait: 999]}\n"
    "      moth1: {at: [11, 0], template: moth}\n"
    "      moth2: {at: [13, 0], template: moth}\n";

static const char *key_of(const char *event) {
    return debugger_event_key(debugger, event_find(debugger_game(debugger), event), arena);
}

// Narrows the first breakpoint, and returns "" or why not.
static const char *narrow(const char *condition, const char *event) {
    Buffer why = {0};
    debugger_narrow_breakpoint(debugger, debugger_breakpoints(debugger, arena).items[0].id,
                               condition, event, &why);
    const char *text = arena_text(arena, buffer_text(&why));
    buffer_free(&why);
    return text;
}

static const char *reasons_text(Reasons reasons) {
    const char *text = "";
    for (int32_t i = 0; i < reasons.count; i++) {
        text = arena_format(arena, "%s%s %d\n", text, reasons.items[i].text,
                            reasons.items[i].source.line);
    }
    return text;
}

static const char *why_no_touch(const char *event) {
    return reasons_text(debugger_why_no_touch(debugger, key_of(event), arena));
}

static const char *why_ended(void) {
    return reasons_text(debugger_why_ended(debugger, arena));
}

static const char *completions_of(const char *typed) {
    Completions completions = debugger_complete(debugger, typed, "", arena);
    const char *text = arena_slice(arena, typed, completions.start);
    for (int32_t i = 0; i < completions.names.count; i++) {
        text = arena_format(arena, "%s|%s", text, completions.names.items[i]);
    }
    return text;
}

// The value under the last letter of `part` of that line.
static const char *value_at(int64_t script, int line, const char *part) {
    SourceLine at = {"game.yaml", line};
    const char *text = debugger_source(debugger, at, 1, arena).items[0].text;
    return debugger_value_at(debugger, script, 0, at,
                             (uint32_t)(strstr(text, part) + strlen(part) - 1 - text), arena);
}

TEST(a_line_breakpoint_waits_for_its_condition_and_changes_nothing) {
    rig_open(yaml);
    play(10);
    uint64_t hash = state_hash();
    rig_reopen();
    break_at(GROW_LINE);
    assert_holds(narrow("gian > 0", ""), "gain");
    assert_holds(narrow("gain", ""), "bool");
    assert_string_equal(narrow("self.hp + gain == 12 and boss.self.hp > 0", ""), "");
    play(10);
    assert_false(debugger_is_paused(debugger));
    assert_int_equal(state_hash(), hash);
    assert_int_equal(go(GO_ON).source.line, GROW_LINE);
    assert_string_equal(console("[self.hp, imp.self.hp]"), "[11, 11]");
    assert_int_equal(debugger_breakpoints(debugger, arena).items[0].hit_count, 1);
}

TEST(a_step_stops_at_a_line_whose_condition_is_false_and_a_failing_one_pauses) {
    rig_open(yaml);
    break_at(GROW_LINE);
    narrow("false", "");
    assert_int_equal(go(GO_INTO).source.line, GROW_LINE - 1);
    Pause pause = go(GO_OVER);
    assert_int_equal(pause.reason, PAUSE_STEPPED);
    assert_int_equal(pause.source.line, GROW_LINE);
    narrow("1 / score > 0", "");
    assert_holds(go(GO_ON).text, "division by zero");
}

TEST(a_breakpoint_for_one_event_is_kept_for_the_next_run) {
    rig_open(yaml);
    break_at(GROW_LINE);
    narrow("self.hp >= 2", key_of("imp"));
    rewrite("commons:", "\ncommons:");
    rig_reopen();
    for (int hp = 2; hp < 4; hp++) {
        Pause pause = go(GO_ON);
        assert_int_equal(pause.source.line, GROW_LINE + 1);
        assert_string_equal(rows_text(debugger_locals(debugger, pause.script, 0, arena)),
                            arena_format(arena, "gain = 1\nself.hp = %d\nthis = imp\n", hp));
    }
}

TEST(a_call_shows_its_own_self_and_the_value_under_the_mouse) {
    rig_open(yaml);
    break_at(BURST_LINE);
    play_holding(BUTTON_RIGHT, 30);
    play_holding(BUTTON_OK, 2);
    int64_t script = debugger_pause_info(debugger, arena).script;
    assert_string_equal(rows_text(debugger_locals(debugger, script, 0, arena)),
                        "x = 1\ny = 2\nself.uses = 4\nthis = sign\nother = player\n");
    assert_string_equal(value_at(script, BURST_LINE, "+ y"), "y = 2");
    assert_string_equal(value_at(script, BURST_LINE, "sco"), "score = 0");
    assert_string_equal(value_at(script, BURST_LINE, "set"), "");
    assert_string_equal(value_at(script, GROW_LINE, "self.hp"), ""); // That is another script's.
    assert_string_equal(value_at(NOT_FOUND, BURST_LINE, "+ y"), "");
    assert_string_equal(value_at(NOT_FOUND, BURST_LINE, "score"), "score = 0");
}

TEST(the_console_takes_a_bare_call_and_an_event_by_its_name) {
    rig_open(yaml);
    play(3);
    assert_string_equal(console("burst(1, 2)"), "");
    assert_string_equal(console("score"), "3");
    assert_holds(console("burst(1, 2, 3)"), "! ");
    assert_string_equal(console("boss.self.hp = 40"), "");
    assert_string_equal(console("set: boss.self.hp += 2"), "");
    assert_string_equal(console("boss.self.hp"), "42");
    assert_string_equal(console("distance(boss, imp)"), "16.0");
    assert_holds(console("bos.self.hp"), "! ");
    Buffer why = {0};
    assert_true(debugger_pin_expression(debugger, "boss.self.hp", "", &why));
    play(2);
    debugger_rewind(debugger, 4);
    assert_string_equal(debugger_pins(debugger, arena).items[0].value, "43");
}

TEST(names_are_completed_and_found_in_full) {
    rig_open(yaml);
    assert_string_equal(completions_of("1 + bur"), "1 + |burst");
    assert_string_equal(completions_of("所"), "|所持品|所持金");
    assert_string_equal(completions_of("bos"), "|boss");
    assert_string_equal(completions_of("boss.sel"), "|boss.self");
    assert_string_equal(completions_of("log: ${player.self."), "log: ${|player.self.hp");
    assert_string_equal(completions_of("items.h"), "|items.herb");
    assert_string_equal(completions_of("items.herb."), "|items.herb.price");
    assert_string_equal(completions_of("telep"), "|teleport");
    assert_string_equal(completions_of("score "), "");
    debugger_set_filter(debugger, "Player.self.h");
    assert_string_equal(rows_text(debugger_variables(debugger, 0, 9, arena)),
                        "player.self.hp = 9\n");
    debugger_set_filter(debugger, "boss.tile_x");
    assert_string_equal(rows_text(debugger_variables(debugger, 0, 9, arena)), "boss.tile_x = 8\n");
}

TEST(the_player_is_moved_and_the_game_restarted_even_at_a_breakpoint) {
    rig_open(yaml);
    Buffer why = {0};
    break_at(GROW_LINE);
    go(GO_ON);
    console("score = 5");
    assert_true(debugger_go_to_map(debugger, 0, &why));
    debugger_remove_breakpoint(debugger, debugger_breakpoints(debugger, arena).items[0].id);
    play(5);
    assert_true(debugger_is_paused(debugger));
    assert_string_equal(console("map.name"), "\"hall\"");
    assert_string_equal(console("player.tile_x"), "3");
    assert_true(debugger_put_player(debugger, 1, (Point){6, 0}, &why));
    play(1);
    assert_string_equal(console("player.tile_x"), "6");
    int64_t tick = debugger_timeline(debugger).tick;
    assert_true(debugger_restart(debugger, &why));
    play(1);
    assert_string_equal(console("[score, player.tile_x]"), "[0, 0]");
    debugger_rewind(debugger, tick);
    assert_string_equal(console("[score, player.tile_x]"), "[5, 6]");
}

TEST(the_profile_sums_a_template_and_counts_no_replay) {
    rig_open(yaml);
    play(150);
    debugger_rewind(debugger, 140);
    FrameCosts frames = debugger_frame_costs(debugger, arena);
    assert_int_equal(frames.count, 150);
    assert_int_equal(ARRAY_LAST(&frames).frame, 150);
    assert_holds(ARRAY_LAST(&frames).slowest_script, "bat");
    ScriptCosts scripts = debugger_script_costs(debugger, arena);
    assert_int_equal(scripts.count, 1);
    assert_holds(scripts.items[0].name, "bat");
    assert_true(scripts.items[0].turns == 2);
    Crowds crowds = debugger_crowds(debugger, arena);
    assert_int_equal(crowds.count, 1);
    assert_string_equal(crowds.items[0].name, "moth");
    assert_int_equal(crowds.items[0].count, 2);
}

TEST(pictures_and_sounds_are_listed_while_they_last) {
    rig_open(arena_format(arena, "%s%s", yaml, "sounds: {beep: {notes: c8}}\n"));
    assert_string_equal(console("[{show: hud, text: Hello, at: [3, 4]}, {sound: beep}]"), "");
    play(1);
    MediaRows rows = debugger_media(debugger, 0, 9, arena);
    assert_int_equal(rows.count, 2);
    assert_string_equal(rows.items[0].name, "beep");
    assert_string_equal(rows.items[1].name, "hud");
    assert_holds(rows.items[1].detail, "\"Hello\"  at 3, 4");
    console("hide: hud");
    play(200);
    assert_int_equal(debugger_media_count(debugger), 0);
}

TEST(why_says_what_keeps_a_touch_from_working) {
    rig_open(yaml);
    play(2);
    assert_holds(why_no_touch("mat"), "arrived on it");
    assert_holds(why_no_touch("sign"), "must face it");
    assert_holds(why_no_touch("trap"), "`hits` names none");
    assert_holds(why_no_touch("boss"), "has no `on_player_touch`");
    assert_holds(why_no_touch("clock"), "do not meet");
    console("phase = 1");
    play_holding(BUTTON_RIGHT, 30);
    assert_holds(why_no_touch("clock"), "Page 1 has an `on_player_touch`, but is not active");
    assert_holds(why_no_touch("sign"), "if `ok` is pressed now");
    play_holding(BUTTON_LEFT, 30);
    assert_holds(why_no_touch("mat"), "runs once");
    assert_holds(why_no_touch("mat"), "had nothing more to run");
    console("say: Wait");
    assert_holds(why_no_touch("mat"), "does not have control");
}

TEST(why_says_what_ended_a_script) {
    rig_open(yaml);
    debugger_set_stops_at_errors(debugger, false);
    play(2);
    assert_string_equal(why_ended(), "");
    console("phase = 1");
    play(2);
    assert_holds(why_ended(), "in frame 3: `clock` turned to another page. 34\n");
    console("erase: event('boss')");
    play(2);
    assert_holds(why_ended(), "`boss` was erased");
    console("imp.self.hp = 9223372036854775807");
    play(2);
    assert_holds(why_ended(), "`imp` met an error, which the log has. 17\n");
    console("{teleport: hall, at: [3, 0]}");
    play(2);
    assert_holds(why_ended(), "the player left the map of `clock`");
    debugger_rewind(debugger, 1);
    assert_string_equal(why_ended(), "");
}

TEST(the_games_files_come_before_the_libraries) {
    rig_open("use: [rpg]\ncommons: {idle: {do: [wait: 1]}}\n");
    SourcePaths paths = debugger_source_paths(debugger, arena);
    assert_string_equal(paths.items[0], "game.yaml");
    assert_true(debugger_is_library_file(debugger, paths.items[1]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_line_breakpoint_waits_for_its_condition_and_changes_nothing),
        RIG_TEST(a_step_stops_at_a_line_whose_condition_is_false_and_a_failing_one_pauses),
        RIG_TEST(a_breakpoint_for_one_event_is_kept_for_the_next_run),
        RIG_TEST(a_call_shows_its_own_self_and_the_value_under_the_mouse),
        RIG_TEST(the_console_takes_a_bare_call_and_an_event_by_its_name),
        RIG_TEST(names_are_completed_and_found_in_full),
        RIG_TEST(the_player_is_moved_and_the_game_restarted_even_at_a_breakpoint),
        RIG_TEST(the_profile_sums_a_template_and_counts_no_replay),
        RIG_TEST(pictures_and_sounds_are_listed_while_they_last),
        RIG_TEST(why_says_what_keeps_a_touch_from_working),
        RIG_TEST(why_says_what_ended_a_script),
        RIG_TEST(the_games_files_come_before_the_libraries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
