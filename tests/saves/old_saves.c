// Saves that earlier versions of Wolfling wrote must open whole. Each folder of old_saves/ is named
// after a game and holds slots that were saved in it. Add to them with `wolfling run --save`,
// but never replace one.
#include "tests/saves/play.h"

#include "script/game/save/snapshot.h"
#include "tests/unit/unit.h"

#include <string.h>

static Game *load_old_save(const Play *play, const char *folder, int32_t slot) {
    Store store;
    store_init(&store, folder);
    Game *game = game_new(play->optimised.content, (GameOptions){.storage = &store.storage});
    Buffer why = {0};
    if (!slot_load(game, slot, &why)) {
        fail_msg("%s: %s", folder, buffer_text(&why));
    }
    game->options.storage = NULL; // The old files are only to be read.
    store_free(&store);
    return game;
}

// What Wolfling has come to remember since a save was made cannot be in it.
static void forget_newer_state(Game *game) {
    game->stage.dialog.answer_cursor = 0;
}

// A small game never changes. Its slot N holds frame N of its run, and must end as that does.
static void finish_run_from(const Play *play, const char *folder, int32_t slot) {
    Store store;
    Game *unbroken = game_new(play->optimised.content, play_options(play, &store));
    Game *loaded = load_old_save(play, folder, slot);
    assert_int_equal(loaded->output.problems.warning_count, 0);

    InputPlayback playback = {.recording = &play->recording};
    for (int64_t frame = 1; frame <= play->recording.frames; frame++) {
        Input input = input_playback_next(&playback);
        game_step(unbroken, input);
        if (frame > slot) {
            game_step(loaded, input);
        }
    }
    forget_newer_state(unbroken);
    forget_newer_state(loaded);
    Buffer expected = snapshot_of(unbroken);
    Buffer found = snapshot_of(loaded);
    assert_same_snapshot(&expected, &found, folder, slot);
    buffer_free(&expected);
    buffer_free(&found);
    game_free(unbroken);
    game_free(loaded);
    store_free(&store);
}

// A sample may have been edited since, so it need only play on with no error. Its slot N holds
// frame N too.
static void play_on_from(const Play *play, const char *folder, int32_t slot) {
    Game *game = load_old_save(play, folder, slot);
    assert_int_equal(game->frame, slot);
    InputPlayback playback = {.recording = &play->recording};
    for (int64_t frame = 1; frame <= slot + 600; frame++) {
        Input input = input_playback_next(&playback);
        if (frame > slot) {
            game_step(game, input);
        }
    }
    assert_int_equal(game->error_count, 0);
    game_free(game);
}

static void visit_slots(const Play *play, void (*visit)(const Play *, const char *, int32_t)) {
    Arena arena = {0};
    const char *folder = arena_format(&arena, "tests/saves/old_saves/%s", play->name);
    NameTable files = list_folder(&arena, folder, ".save");
    int opened_count = 0;
    for (int32_t i = 0; i < files.names.count; i++) {
        const char *name = files.names.items[i];
        if (strncmp(name, "slot-", strlen("slot-")) == 0) {
            visit(play, folder, (int32_t)strtol(name + strlen("slot-"), NULL, 10));
            opened_count++;
        }
    }
    if (opened_count == 0) {
        fail_msg("`%s` has no old save: commit the one that this makes:\n"
                 "wolfling run GAME --input %s --frames 200 --save 200 --saves %s",
                 play->name, play->run_path, folder);
    }
    arena_free(&arena);
}

static void finish_runs(const Play *play) {
    visit_slots(play, finish_run_from);
}

static void play_on(const Play *play) {
    visit_slots(play, play_on_from);
}

TEST(old_saves_of_small_games_come_to_the_same_end) {
    assert_true(visit_plays(SMALL_GAMES, finish_runs) >= 4);
}

TEST(old_saves_of_sample_games_play_on) {
    assert_true(visit_plays(SAMPLE_GAMES, play_on) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_saves_of_small_games_come_to_the_same_end),
        cmocka_unit_test(old_saves_of_sample_games_play_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
