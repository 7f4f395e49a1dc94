// Every recorded run of every game: debugging code plays it as optimised code does, watching it
// changes nothing, and a rewind gives each frame back.
#include "engine/sdl/decoders.h"
#include "script/game/save/snapshot.h"
#include "tests/saves/play.h"
#include "tests/unit/unit.h"
#include "tools/debug/breakpoints.h"
#include "tools/debug/history.h"
#include "tools/debug/rewind.h"
#include "tools/debug/scripts.h"
#include "tools/debug/why.h"

#include <string.h>

typedef struct {
    const Play *play;
    Store store;
    InputLog input_log;
    Debugger *debugger;
    ARRAY(Input) inputs;
    ARRAY(uint64_t) hashes; // Of the optimised game, by tick.
} Trial;

static uint64_t hash_of(Game *game) {
    Buffer why = {0};
    uint64_t hash = 0;
    assert_true(game_hash(game, STATE_ALL, &hash, &why));
    return hash;
}

static Debugger *open_debugger(const Play *play, Store *store, InputLog *input_log) {
    GameOptions options = play_options(play, store);
    Arena arena = {0};
    Buffer why = {0};
    const char *folder = arena_slice(&arena, play->run_path,
                                     (size_t)(strstr(play->run_path, "/runs/") - play->run_path));
    Debugger *debugger = debugger_open(
        (DebugOptions){folder, &sdl_decoders, options.storage, input_log, options.seed}, NULL,
        &why);
    assert_string_equal(buffer_text(&why), "");
    arena_free(&arena);
    return debugger;
}

// Unfolds one more row, pins it, follows it and breaks on it, and asks all that the window asks.
static void pry(Debugger *debugger, Random *random) {
    Arena arena = {0};
    Buffer why = {0};
    int32_t position = (int32_t)random_between(random, 0, debugger_variable_count(debugger) - 1);
    VariableRows rows = debugger_variables(debugger, position, 30, &arena);
    const VariableRow *row = &rows.items[0];
    debugger_unfold(debugger, row->key, true);
    if (row->has_value && debugger_pins(debugger, &arena).count < 2) {
        debugger_pin(debugger, row->key);
        debugger_follow(debugger, row->key);
        debugger_toggle_change_breakpoint(debugger, row->key, &why);
    }
    debugger_search_history(debugger);
    debugger_why_page(debugger, row->key, &arena);
    debugger_why_no_control(debugger, &arena);
    ScriptRows scripts = debugger_scripts(debugger, 0, 10, &arena);
    for (int32_t i = 0; i < scripts.count; i++) {
        debugger_locals(debugger, scripts.items[i].id, 0, &arena);
    }
    buffer_free(&why);
    arena_free(&arena);
}

static void step_prying(Debugger *debugger, Input input, Random *random) {
    do {
        bool pries = random_between(random, 0, 49) == 0;
        if (pries) {
            pry(debugger, random);
        }
        debugger_go(debugger, pries ? GO_INTO : GO_ON, NOT_FOUND);
    } while (!debugger_step(debugger, input));
}

static void play_side_by_side(Trial *trial) {
    const Play *play = trial->play;
    Store store;
    Game *optimised = game_new(play->optimised.content, play_options(play, &store));
    Random random = {1};
    for (int64_t tick = 0;; tick++) {
        Buffer expected = snapshot_of(optimised);
        Buffer found = snapshot_of(debugger_game(trial->debugger));
        assert_same_snapshot(&expected, &found, play->run_path, tick);
        ARRAY_PUSH(&trial->hashes, hash_bytes(HASH_START, expected.bytes, expected.length));
        buffer_free(&expected);
        buffer_free(&found);
        if (tick == play->recording.frames) {
            break;
        }
        Input input = input_log_at(&play->recording, tick);
        ARRAY_PUSH(&trial->inputs, input);
        game_step(optimised, input);
        step_prying(trial->debugger, input, &random);
    }
    game_free(optimised);
    store_free(&store);
}

static void assert_at(const Trial *trial, int64_t tick) {
    assert_int_equal(debugger_timeline(trial->debugger).tick, tick);
    if (hash_of(debugger_game(trial->debugger)) != trial->hashes.items[tick]) {
        fail_msg("%s: tick %d differs after a rewind", trial->play->run_path, (int)tick);
    }
}

static bool has_saved(const Store *store) {
    for (int32_t i = 0; i < store->items.count; i++) {
        if (store->items.items[i].is_in_memory && strstr(store->names.names.items[i], "slot-")) {
            return true;
        }
    }
    return false;
}

// Saves on the disk are not rewound, so a game that has made any can tell.
static void play_on_from_rewinds(Trial *trial) {
    Random random = {2};
    int32_t last = trial->inputs.count;
    for (int32_t start = last * 2 / 3; start > 0 && !has_saved(&trial->store); start /= 3) {
        debugger_rewind(trial->debugger, start);
        for (int32_t tick = start; tick < last && tick < start + 200; tick++) {
            step_prying(trial->debugger, trial->inputs.items[tick], &random);
            assert_at(trial, tick + 1);
        }
    }
}

static void try_play(const Play *play) {
    Trial trial = {play};
    trial.debugger = open_debugger(play, &trial.store, &trial.input_log);
    play_side_by_side(&trial);
    for (int32_t tick = 0; tick <= trial.inputs.count; tick++) {
        debugger_rewind(trial.debugger, tick);
        assert_at(&trial, tick);
    }
    for (int32_t tick = trial.inputs.count; tick >= 0; tick -= 37) {
        debugger_rewind(trial.debugger, tick);
        assert_at(&trial, tick);
    }
    play_on_from_rewinds(&trial);
    debugger_close(trial.debugger);
    input_log_free(&trial.input_log);
    store_free(&trial.store);
    ARRAY_FREE(&trial.inputs);
    ARRAY_FREE(&trial.hashes);
}

TEST(sample_games) {
    assert_true(visit_plays(SAMPLE_GAMES, try_play) >= 5);
}

TEST(games_with_every_kind_of_state) {
    assert_true(visit_plays(SMALL_GAMES, try_play) >= 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sample_games),
        cmocka_unit_test(games_with_every_kind_of_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
