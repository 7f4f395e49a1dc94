// Declared values that are edited while the game runs, and what a reload loses.
#include "engine/containers/memory.h"
#include "tests/debug/rig.h"
#include "tools/debug/offers.h"

static const char town[] =
    "title: Town\n"
    "screen: [160, 96]\n"
    "start: {map: square, at: [0, 0], facing: left}\n"
    "buttons: {dash: x}\n"
    "player:\n"
    "  sprite: red\n"
    "  self: {hearts: 3}\n"
    "  movement: {kind: free, gravity: 0.5}\n"
    "constants: {toll: 2}\n"
    "variables:\n"
    "  gold: 10\n"
    "  pace: 1.5\n"
    "  name: hero\n"
    "  is_open: false\n"
    "  grid: [[1, 2], [3]]\n"
    "  flags: {list: int, size: 2}\n"
    "  held: {type: items, value: potion}\n"
    "  deed: {type: tally, value: tally}\n"
    "  best: {value: 4, lasts: always}\n"
    "  steps: {value: 6, lasts: visit}\n"
    "tables:\n"
    "  items:\n"
    "    fields: {price: 0, owned: 0}\n"
    "    writable: [owned]\n"
    "    rows: {potion: {price: 50, owned: 1}, ether: {}}\n"
    "commons:\n"
    "  tally:\n"
    "    static: {total: 100}\n"
    "    self: {calls: 20}\n"
    "    do: [set: total += 1, set: self.calls += 1]\n"
    "  rest: {do: [log: resting]}\n"
    "  clock:\n"
    "    trigger: parallel\n"
    "    self: {hour: 8}\n"
    "    do:\n"
    "      - set: self.hour += 1\n"
    "      - wait: 1000\n"
    "      - log: noon\n"
    "sounds: {calm: {notes: c4}, tense: {notes: d4}, battle: {notes: e4}}\n"
    "templates:\n"
    "  moth: {self: {age: 30}}\n"
    "tilesets: {plain: {tiles: {\".\": {}}}}\n"
    "maps:\n"
    "  square:\n"
    "    tileset: plain\n"
    "    layers: [{rows: \"........\"}]\n"
    "    music: {name: calm, volume: 80}\n"
    "    ambient: [calm]\n"
    "    camera: {mode: follow}\n"
    "    events:\n"
    "      chest:\n"
    "        at: [3, 0]\n"
    "        sprite: blue\n"
    "        box: [8, 8]\n"
    "        solid: false\n"
    "        ghost: false\n"
    "        facing: up\n"
    "        layer: with\n"
    "        tags: [wood]\n"
    "        self: {coins: 3}\n"
    "        movement: {kind: none, range: 2, pushable: false}\n"
    "      gate: {at: [6, 0], when: is_open}\n"
    "  cave: {tileset: plain, layers: [{rows: \"...\"}], movement: {speed: 3}}\n";

#define CHEST "event(\"chest\")"

// An edit of the file, and how to see its effect. With `change`, play has had its say first.
typedef struct {
    const char *old;
    const char *edited;
    const char *question;
    const char *answer;
    const char *change;
    const char *offer;
} Edit;

static const Edit edits[] = {
    {"gold: 10", "gold: 50", "gold", "50", "gold = 25", "gold: 25 or 50\n"},
    {"gold: 10", "gold: 0.5", "gold", "0.5", "gold = 25", "gold: 25.0 or 0.5\n"},
    {"gold: 10", "coins: {value: 7, was: gold}", "coins", "7", "gold = 25", "coins: 25 or 7\n"},
    {"pace: 1.5", "pace: 2.5", "pace", "2.5", "pace = 9", "pace: 9.0 or 2.5\n"},
    {"name: hero", "name: 勇者", "name", "\"勇者\"", "name = 'x'", "name: \"x\" or \"勇者\"\n"},
    {"is_open: false", "is_open: true", "exists(event(\"gate\"))", "true"},
    {"[3]]", "[4]]", "grid", "[[1, 2], [4]]", "grid[0][0] = 0",
     "grid: [[0, 2], [3]] or [[1, 2], [4]]\n"},
    {"size: 2", "size: 3", "flags", "[0, 0, 0]"},
    {"value: potion", "value: ether", "held == items.ether", "true", "held = none",
     "held: none or ether\n"},
    {"value: tally", "value: rest", "deed == rest", "true"},
    {"value: 4", "value: 5", "best", "5", "best = 9", "best: 9 or 5\n"},
    {"value: 6", "value: 7", "steps", "7", "steps = 0", "steps: 0 or 7\n"},
    {"total: 100", "total: 200", "tally.total", "200", "call: tally()",
     "tally.total: 101 or 200\n"},
    {"toll: 2", "toll: 3", "toll", "3"},
    {"price: 50", "price: 60", "items.potion.price", "60"},
    {"owned: 1", "owned: 2", "items.potion.owned", "2", "items.potion.owned = 0",
     "items.potion.owned: 0 or 2\n"},
    {"owned: 0", "owned: 5", "items.ether.owned", "5", "items.ether.owned = 1",
     "items.ether.owned: 1 or 5\n"},
    {"hearts: 3", "hearts: 5", "player.self.hearts", "5", "player.self.hearts = 1",
     "player.self.hearts: 1 or 5\n"},
    {"coins: 3", "coins: 8", CHEST ".self.coins", "8", CHEST ".self.coins = 0",
     "chest.self.coins: 0 or 8\n"},
    {"age: 30", "age: 40", "event(\"moth\").self.age", "40", "event(\"moth\").self.age = 1",
     "moth #1.self.age: 1 or 40\n"},
    {"gravity: 0.5", "gravity: 0.25", "player.gravity", "0.25", "player.gravity = 0.3",
     "player.gravity: 0.3 or 0.25\n"},
    {"kind: free", "kind: none", "player.kind", "\"none\"", "player.kind = 'grid'",
     "player.kind: grid or none\n"},
    {"sprite: red", "sprite: \"#102030\"", "player.sprite", "\"#102030\"", "player.sprite = ''",
     "player.sprite: \"\" or \"#102030\"\n"},
    {"at: [3, 0]", "at: [5, 0]", CHEST ".tile_x", "5", CHEST ".x = 20",
     "chest.at: x 20, y 16 or [5, 0]\n"},
    {"box: [8, 8]", "box: [6, 4]", CHEST ".width", "6", CHEST ".width = 2",
     "chest.box: [2, 4] or [6, 4]\n"},
    {"solid: false", "solid: true", CHEST ".solid", "true"},
    {"ghost: false", "ghost: true", CHEST ".ghost", "true"},
    {"facing: up", "facing: left", CHEST ".facing", "\"left\"", CHEST ".facing = 'down'",
     "chest.facing: down or left\n"},
    {"layer: with", "layer: above", CHEST ".layer", "\"above\"", CHEST ".layer = 'below'",
     "chest.layer: below or above\n"},
    {"tags: [wood]", "tags: [iron]", "len(tagged('iron'))", "1"},
    {"range: 2", "range: 4", CHEST ".range", "4", CHEST ".range = 9", "chest.range: 9 or 4\n"},
    {"pushable: false", "pushable: true", CHEST ".pushable", "true"},
    {"title: Town", "title: City", "game.title", "\"City\""},
    {"screen: [160, 96]", "screen: [200, 96]", "screen.width", "200"},
    {"mode: follow", "mode: fixed", "camera.mode", "\"fixed\""},
    {"camera: {", "movement: {speed: 4}\n    camera: {", "player.speed", "4.0", "player.speed = 2",
     "player.speed: 2 or 4\n"},
    {"at: [0, 0]", "at: [2, 0]", "player.tile_x", "2", "player.x += 16",
     "start: square [1, 0] or square [2, 0]\n"},
    {"map: square", "map: cave", "player.speed", "3.0", "player.x += 16",
     "start: square [1, 0] or cave [0, 0]\n"},
    {"facing: left", "facing: right", "player.facing", "\"right\"", "player.facing = 'up'",
     "start.facing: up or right\n"},
    {"name: calm", "name: tense", "music.name", "\"tense\"", "music: battle",
     "music: battle 100% or tense 80%\n"},
    {"dash: x", "dash: c", "key_name('dash')", "\"C\"", "{bind: dash, keys: v}",
     "buttons.dash: [v] or [c]\n"},
};

static const char *offers_text(void) {
    OfferRows rows = debugger_offers(debugger, arena);
    const char *text = "";
    for (int32_t i = 0; i < rows.count; i++) {
        text = arena_format(arena, "%s%s: %s or %s\n", text, rows.items[i].name,
                            rows.items[i].played, rows.items[i].declared);
    }
    return text;
}

static void reload(const char *old, const char *edited) {
    rewrite(old, edited);
    assert_int_equal(poll_files(), RELOAD_DONE);
}

// Plays up to tick 10, with a change at tick 5.
static void open_town(const char *change) {
    rig_open(town);
    assert_string_equal(console("call: spawn('moth', 120, 16)"), "");
    play(5);
    if (change) {
        assert_string_equal(console(change), "");
    }
    play(5);
}

static void assert_rewinds_to_the_same_state(int64_t last_tick) {
    uint64_t hash = state_hash();
    debugger_rewind(debugger, 2);
    debugger_rewind(debugger, last_tick);
    assert_int_equal(state_hash(), hash);
}

TEST(every_edited_value_takes_effect) {
    for (const Edit *edit = edits; edit < edits + COUNT_OF(edits); edit++) {
        open_town(NULL);
        assert_string_not_equal(console(edit->question), edit->answer);
        reload(edit->old, edit->edited);
        assert_string_equal(console(edit->question), edit->answer);
        assert_string_equal(offers_text(), "");
        assert_int_equal(debugger_reload_losses(debugger)->list.count, 0);
        play(5);
        assert_rewinds_to_the_same_state(15);

        debugger_rewind(debugger, 7);
        assert_string_not_equal(console(edit->question), edit->answer);
        go(GO_ONE_FRAME);
        assert_string_equal(console(edit->question), edit->answer);
        rig_close(NULL);
    }
}

TEST(a_maps_edited_ambient_loops_are_taken_or_offered) {
    open_town(NULL);
    reload("[calm]", "[tense]");
    assert_string_equal(offers_text(), "");
    assert_string_equal(console("ambient: battle"), "");
    reload("[tense]", "[calm]");
    assert_string_equal(offers_text(), "ambient: [tense 100%, battle 100%] or [calm 100%]\n");
    rig_close(NULL);
}

TEST(every_edited_value_that_play_has_changed_is_offered) {
    for (const Edit *edit = edits; edit < edits + COUNT_OF(edits); edit++) {
        if (!edit->change) {
            continue;
        }
        open_town(edit->change);
        reload(edit->old, edit->edited);
        play(5);
        assert_string_equal(offers_text(), edit->offer);
        assert_string_not_equal(console(edit->question), edit->answer);
        debugger_take_offer(debugger, debugger_offers(debugger, arena).items[0].id);
        play(5);
        assert_string_equal(console(edit->question), edit->answer);
        assert_rewinds_to_the_same_state(20);
        assert_string_equal(offers_text(), "");
        rig_close(NULL);
    }
}

// Two values of the field, as a file writes them, and the second as the console shows it.
static Edit movement_edit(const MovementField *field) {
    switch (field->type) {
    case MOVEMENT_WORD:
        return (Edit){field->words[0], field->words[1],
                      .answer = arena_format(arena, "\"%s\"", field->words[1])};
    case MOVEMENT_SPEED:
        return (Edit){"1.5", "2.5", .answer = "2.5"};
    case MOVEMENT_COUNT:
        return (Edit){"1", "2", .answer = "2"};
    default:
        return (Edit){"false", "true", .answer = "true"};
    }
}

TEST(every_key_of_the_movement_takes_effect_on_a_map_with_a_movement_of_its_own) {
    for (int i = 0; i < MOVEMENT_FIELD_COUNT; i++) {
        const char *name = movement_fields[i].name;
        Edit edit = movement_edit(&movement_fields[i]);
        const char *old = arena_format(arena, "{%s: %s}", name, edit.old);
        rig_open(
            arena_format(arena,
                         "start: {map: cave, at: [0, 0]}\n"
                         "buttons: {dash: [left_shift]}\n"
                         "player: {movement: %s}\n"
                         "tilesets: {plain: {tiles: {\".\": {}}}}\n"
                         "maps: {cave: {tileset: plain, layers: [rows: ..], movement: {%s}}}\n",
                         old, i == MOVEMENT_FIELD_accel ? "speed: 3" : "accel: 3"));
        play(5);
        reload(old, arena_format(arena, "{%s: %s}", name, edit.edited));
        assert_string_equal(console(arena_format(arena, "player.%s", name)), edit.answer);
        rig_close(NULL);
    }
}

TEST(the_self_variables_of_commons_are_offered_too) {
    open_town(NULL);
    Buffer answer = {0};
    assert_true(debugger_console(debugger, "call: tally()", row_named("chest").key, &answer));
    buffer_free(&answer);
    rewrite("hour: 8", "hour: 6");
    reload("calls: 20", "calls: 0");
    assert_string_equal(offers_text(),
                        "clock.self.hour: 9 or 6\nchest: tally.self.calls: 21 or 0\n");
    debugger_take_offer(debugger, ALL_OFFERS);
    assert_string_equal(row_named("clock.self.hour").value, "6");
    assert_string_equal(row_named("chest: tally.self.calls").value, "0");
}

TEST(a_value_that_the_game_gives_to_a_library_is_taken_or_offered) {
    rig_open("use: rpg\nextend: {rpg.gold: 10}\n");
    reload("gold: 10", "gold: 20");
    assert_string_equal(console("rpg.gold"), "20");
    console("rpg.gold += 1");
    reload("gold: 20", "gold: 30");
    assert_string_equal(offers_text(), "rpg.gold: 21 or 30\n");
}

TEST(what_was_not_edited_stays_as_play_left_it) {
    open_town("[set: gold = 25, set: player.gravity = 2, set: player.x += 16, music: battle]");
    uint64_t hash = state_hash();
    reload("title: Town", "title: City");
    assert_int_equal(state_hash(), hash);
    reload("gold: 10", "gold: 10.0");
    assert_string_equal(offers_text(), "");
    reload("gold: 10.0", "gold: 25.0");
    assert_string_equal(offers_text(), "");
}

TEST(an_offer_lasts_through_other_reloads_until_it_is_answered) {
    open_town("[set: gold = 25, set: pace = 9]");
    reload("gold: 10", "gold: 50");
    reload("pace: 1.5", "pace: 2.5");
    reload("gold: 50", "gold: 60");
    assert_string_equal(offers_text(), "gold: 25 or 60\npace: 9.0 or 2.5\n");
    debugger_decline_offer(debugger, debugger_offers(debugger, arena).items[0].id);
    reload("title: Town", "title: City");
    assert_string_equal(offers_text(), "pace: 9.0 or 2.5\n");
    debugger_take_offer(debugger, ALL_OFFERS);
    assert_string_equal(console("[gold, pace]"), "[25.0, 2.5]");
    console("pace = 1");
    assert_string_equal(offers_text(), "");
}

TEST(an_offer_ends_with_its_variable_or_its_event) {
    open_town("[set: gold = 25, set: event('moth').self.age = 1]");
    rewrite("gold: 10", "gold: 50");
    reload("age: 30", "age: 40");
    assert_int_equal(debugger_offers(debugger, arena).count, 2);
    console("erase: event('moth')");
    play(2);
    assert_string_equal(offers_text(), "gold: 25 or 50\n");
    reload("  gold: 50\n", "");
    assert_string_equal(offers_text(), "");
}

TEST(offers_are_rewound_with_the_game) {
    open_town("gold = 25");
    reload("gold: 10", "gold: 50");
    play(5);
    debugger_take_offer(debugger, ALL_OFFERS);
    play(5);
    assert_string_equal(history_text(row_named("gold").key),
                        "5 10 25 (console) 0\n15 25 50 (edit) 0\n");

    debugger_rewind(debugger, 12);
    assert_string_equal(offers_text(), "gold: 25 or 50\n");
    go(GO_ON);
    assert_string_equal(offers_text(), "gold: 25 or 50\n");

    debugger_rewind(debugger, 7);
    assert_string_equal(offers_text(), "");
    go(GO_ONE_FRAME);
    assert_string_equal(offers_text(), "gold: 25 or 50\n");

    debugger_rewind(debugger, 2);
    go(GO_ONE_FRAME);
    assert_string_equal(offers_text(), "");
    assert_string_equal(console("gold"), "50");
}

TEST(an_edited_value_that_lasts_always_is_there_in_the_next_run) {
    rig_open("variables: {best: {value: 4, lasts: always}, runs: {value: 0, lasts: always}}\n");
    console("runs = 1");
    reload("value: 4", "value: 5");
    rig_reopen();
    assert_string_equal(console("[best, runs]"), "[5, 1]");
}

TEST(a_loaded_save_keeps_its_globals) {
    open_town("save: 1");
    rewrite("coins: 3", "coins: 8");
    reload("gold: 10", "gold: 50");
    console("load: 1");
    play(2);
    assert_string_equal(console("[gold, " CHEST ".self.coins]"), "[10, 8]");
}

TEST(an_event_that_is_moved_wanders_round_its_new_place) {
    rig_open(town);
    reload("{kind: none, range: 2,", "{kind: grid, behavior: wander, rest: 0, range: 1,");
    play(100);
    reload("at: [3, 0]", "at: [7, 0]");
    debugger_take_offer(debugger, ALL_OFFERS);
    for (int i = 0; i < 100; i++) {
        play(5);
        assert_string_equal(console(CHEST ".tile_x >= 6"), "true");
    }
}

static const char *first_loss(void) {
    const Diagnostics *losses = debugger_reload_losses(debugger);
    return losses->list.count > 0 ? losses->list.items[0].message : "";
}

TEST(a_reload_tells_of_the_scripts_and_values_that_it_loses) {
    open_town("gold = 25");
    reload("      - wait: 1000\n", "");
    play(5);
    assert_holds(first_loss(), "`clock`");
    reload("gold: 10", "gold: plenty");
    assert_holds(first_loss(), "`gold`");
    assert_string_equal(offers_text(), "");
    play(5);
    assert_string_equal(console("say: Hello"), "");
    play(5);
    reload("title: Town", "title: City");
    assert_holds(first_loss(), "a command from the console");
    play(5);
    reload("title: City", "title: Town");
    assert_string_equal(first_loss(), "");

    debugger_rewind(debugger, 12);
    assert_holds(first_loss(), "`clock`");
    debugger_rewind(debugger, 7);
    assert_string_equal(first_loss(), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_edited_value_takes_effect),
        cmocka_unit_test(a_maps_edited_ambient_loops_are_taken_or_offered),
        cmocka_unit_test(every_edited_value_that_play_has_changed_is_offered),
        cmocka_unit_test(
            every_key_of_the_movement_takes_effect_on_a_map_with_a_movement_of_its_own),
        RIG_TEST(the_self_variables_of_commons_are_offered_too),
        RIG_TEST(a_value_that_the_game_gives_to_a_library_is_taken_or_offered),
        RIG_TEST(what_was_not_edited_stays_as_play_left_it),
        RIG_TEST(an_offer_lasts_through_other_reloads_until_it_is_answered),
        RIG_TEST(an_offer_ends_with_its_variable_or_its_event),
        RIG_TEST(offers_are_rewound_with_the_game),
        RIG_TEST(an_edited_value_that_lasts_always_is_there_in_the_next_run),
        RIG_TEST(a_loaded_save_keeps_its_globals),
        RIG_TEST(an_event_that_is_moved_wanders_round_its_new_place),
        RIG_TEST(a_reload_tells_of_the_scripts_and_values_that_it_loses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
