// Rewinding a play that has had edits, commands, saves and reloads in it.
#include "tests/debug/rig.h"

static const char dice[] = "variables:\n"
                           "  total: 0\n"
                           "  rolls: [0]\n"
                           "  best: {value: 0, lasts: always}\n"
                           "commons:\n"
                           "  roll:\n"
                           "    trigger: parallel\n"
                           "    do:\n"
                           "      - let: pips = random(1, 6)\n"
                           "      - set: total += pips + sound_volume\n"
                           "      - call: push(rolls, pips)\n"
                           "      - set: best = max(best, total)\n"
                           "      - if: has_save(1) or fullscreen\n"
                           "        then: [set: total += 1000]\n"
                           "      - if: pressed(\"ok\")\n"
                           "        then: [save: 1]\n"
                           "      - if: pressed(\"cancel\")\n"
                           "        then: [load: 1]\n"
                           "      - if: pressed(\"menu\")\n"
                           "        then: [delete_save: 1]\n"
                           "      - if: frame % 100 == 0\n"
                           "        then: [log: 'hundred']\n";

enum { MOST_TICKS = 1000 };

static uint64_t hashes[MOST_TICKS];

static void note_hash(void) {
    hashes[debugger_timeline(debugger).tick] = state_hash();
}

static void play_noting(ButtonSet held, int frames) {
    for (int i = 0; i < frames; i++) {
        note_hash();
        debugger_go(debugger, GO_ON, NOT_FOUND);
        assert_true(debugger_step(debugger, (Input){i == 0 ? held : 0}));
    }
    note_hash();
}

// Backward, so that each is replayed from a snapshot; then forward, so that each goes on.
static void assert_every_tick_comes_back(void) {
    TimelineInfo timeline = debugger_timeline(debugger);
    for (int64_t i = -timeline.last_tick; i <= timeline.last_tick; i++) {
        debugger_rewind(debugger, llabs(i));
        assert_int_equal(debugger_timeline(debugger).tick, llabs(i));
        if (state_hash() != hashes[llabs(i)]) {
            fail_msg("tick %d differs", (int)llabs(i));
        }
    }
}

static const char *stored(const char *name) {
    Buffer bytes = {0};
    Buffer why = {0};
    store.storage.read(store.storage.context, name, &bytes, &why);
    const char *text =
        arena_format(arena, "%llx",
                     (unsigned long long)hash_bytes(HASH_START, buffer_text(&bytes), bytes.length));
    buffer_free(&bytes);
    buffer_free(&why);
    return text;
}

TEST(edits_and_commands_are_replayed_where_they_were_made) {
    rig_open(dice);
    play_noting(0, 70);
    edit(row_named("total").key, "-5");
    console("call: push(rolls, random(1, 100))");
    console("sound_volume = 3");
    play_noting(0, 70);
    console("fullscreen = true");
    console("{repeat: 70, do: [set: total *= -1, wait: 1]}");
    play_noting(0, 100);

    break_at(10);
    go(GO_ON);
    assert_string_equal(console("pips = 50"), "");
    go(GO_OVER);
    assert_string_equal(console("total += pips + random(0, 9)"), "");
    break_at(10);
    go(GO_ONE_FRAME);
    play_noting(0, 100);
    assert_every_tick_comes_back();
}

TEST(a_replay_finds_the_saves_of_its_time_and_writes_none) {
    rig_open(dice);
    play_noting(0, 50);
    play_noting(BUTTON_BIT(BUTTON_OK), 50);
    play_noting(BUTTON_BIT(BUTTON_CANCEL), 50);
    play_noting(BUTTON_BIT(BUTTON_MENU), 50);
    play_noting(BUTTON_BIT(BUTTON_OK), 50);
    play_noting(BUTTON_BIT(BUTTON_CANCEL), 50);
    const char *slot = stored("slot-1.save");
    const char *always = stored("always.save");
    const char *log = log_text();
    assert_every_tick_comes_back();
    history_text(row_named("total").key);
    assert_string_equal(stored("slot-1.save"), slot);
    assert_string_equal(stored("always.save"), always);
    assert_string_equal(log_text(), log);

    // A save is not unmade: the play that goes on from before it finds it, and so does its replay.
    debugger_rewind(debugger, 60);
    play_noting(BUTTON_BIT(BUTTON_CANCEL), 100);
    assert_true(debugger_game(debugger)->frame > 200);
    assert_every_tick_comes_back();
}

TEST(playing_on_forgets_what_came_after) {
    rig_open(dice);
    play_noting(0, 250);
    const char *key = row_named("total").key;
    const char *history = history_text(key);
    debugger_rewind(debugger, 150);
    assert_int_equal(debugger_pause_info(debugger, arena).reason, PAUSE_REWOUND);
    assert_holds(console("total = 1 / (frame - 150)"), "division by zero");
    assert_int_equal(debugger_timeline(debugger).last_tick, 250);
    assert_string_equal(history_text(key), history);

    uint64_t hash = hashes[250];
    play_noting(0, 1);
    assert_int_equal(debugger_timeline(debugger).last_tick, 151);
    assert_null(strstr(log_text(), "200 hundred"));
    play_noting(0, 99);
    assert_int_equal(state_hash(), hash);
    assert_string_equal(history_text(key), history);

    debugger_rewind(debugger, 20);
    edit(key, "0");
    assert_int_equal(debugger_timeline(debugger).last_tick, 20);
    assert_holds(history_text(key), " 0 (edit) 0\n");
    play_noting(0, 100);
    assert_every_tick_comes_back();
}

TEST(a_line_of_history_leads_to_its_frame) {
    rig_open(dice);
    play(200);
    history_text(row_named("total").key);
    Change change = debugger_changes(debugger, 77, 1, arena).items[0];
    debugger_rewind(debugger, change.tick);
    assert_int_equal(debugger_game(debugger)->frame, change.frame);
    assert_string_equal(row_named("total").value, change.new_value);
}

TEST(each_tick_is_replayed_in_the_files_of_its_time) {
    rig_open(dice);
    play_noting(0, 90);
    rewrite("total += pips", "total -= pips");
    assert_int_equal(poll_files(), RELOAD_DONE);
    play_noting(0, 90);
    assert_every_tick_comes_back();

    debugger_rewind(debugger, 30);
    const char *total = console("total");
    play_noting(0, 0);
    assert_string_equal(console("total"), total);
    go(GO_ON);
    assert_string_equal(console("total < 0"), "true");
}

TEST(the_oldest_ticks_make_room_but_a_minute_is_kept) {
    enum { ROOM_BYTES = 600 * 1000 };
    rig_open_with_room(dice, ROOM_BYTES);
    for (int i = 0; i < 200; i++) {
        play(100);
        assert_in_range(debugger_timeline(debugger).bytes, 0, ROOM_BYTES + ROOM_BYTES / 20);
    }
    TimelineInfo timeline = debugger_timeline(debugger);
    assert_in_range(timeline.first_tick, 1, timeline.last_tick - 3600);
    uint64_t hash = state_hash();
    debugger_rewind(debugger, 0);
    assert_int_equal(debugger_game(debugger)->frame, timeline.first_tick);
    debugger_rewind(debugger, INT64_MAX);
    assert_int_equal(state_hash(), hash);
}

TEST(a_game_too_large_to_keep_still_plays) {
    rig_open_with_room(dice, 100);
    play(100);
    assert_string_equal(console("total = 0"), "");
    assert_string_equal(history_text(row_named("total").key), "");
    debugger_rewind(debugger, 0);
    assert_int_equal(debugger_game(debugger)->frame, 100);
    assert_int_equal(go(GO_ON).reason, PAUSE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(edits_and_commands_are_replayed_where_they_were_made),
        RIG_TEST(a_replay_finds_the_saves_of_its_time_and_writes_none),
        RIG_TEST(playing_on_forgets_what_came_after),
        RIG_TEST(a_line_of_history_leads_to_its_frame),
        RIG_TEST(each_tick_is_replayed_in_the_files_of_its_time),
        RIG_TEST(the_oldest_ticks_make_room_but_a_minute_is_kept),
        RIG_TEST(a_game_too_large_to_keep_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
