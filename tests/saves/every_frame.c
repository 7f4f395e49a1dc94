// Saving and loading in any frame changes nothing. With the arguments PART and COUNT it tries only
// that share of the frames, so that the shares can run side by side.
#include "tests/saves/play.h"

#include "script/game/clone.h"
#include "script/game/save/snapshot.h"
#include "tests/unit/unit.h"
#include "tools/host/screen.h"

// No game is likely to use it.
enum { SPARE_SLOT = 9876 };

// Frames are shared out in stretches, so that one load follows another.
enum { STRETCH_FRAMES = 8 };

// Of a longer run, only every second stretch is tried, or every third, and so on.
enum { MOST_FRAMES_TRIED = 5000 };

static int64_t part;
static int64_t part_count = 1;

static void load_from_a_slot(Game *game) {
    Buffer why = {0};
    bool was_loaded = game->slots.was_loaded;
    if (!slot_save(game, SPARE_SLOT, "", &why) || !slot_load(game, SPARE_SLOT, &why)) {
        fail_msg("%s", buffer_text(&why));
    }
    assert_true(game->slots.was_loaded);
    game->slots.was_loaded = was_loaded;
}

// As hot reload does, and into the other form of the code.
static Game *move_to_new_game(const Play *play, Game *old) {
    Buffer snapshot = snapshot_of(old);
    const Project *other = old->content->program.has_traces ? &play->optimised : &play->debugging;
    GameOptions options = old->options;
    Buffer why = {0};
    game_free(old);
    Game *game = game_from_snapshot(other->content, options, &snapshot, &why);
    if (!game) {
        fail_msg("%s: %s", play->run_path, buffer_text(&why));
    }
    buffer_free(&snapshot);
    return game;
}

static void assert_same_notices(const Output *expected, const Output *found) {
    assert_int_equal(expected->notices.count, found->notices.count);
    for (int32_t i = 0; i < expected->notices.count; i++) {
        assert_string_equal(expected->notices.items[i].text, found->notices.items[i].text);
    }
}

// What a snapshot leaves out cannot differ in it, but may on the screen.
static void assert_same_screen(const Game *expected, const Game *found) {
    DrawList lists[2] = {0};
    screen_draw(expected, &lists[0]);
    screen_draw(found, &lists[1]);
    assert_int_equal(lists[0].count, lists[1].count);
    for (int32_t i = 0; i < lists[0].count; i++) {
        assert_int_equal(lists[0].items[i].color, lists[1].items[i].color);
        assert_memory_equal(&lists[0].items[i].target, &lists[1].items[i].target, sizeof(Rect));
    }
    ARRAY_FREE(&lists[0]);
    ARRAY_FREE(&lists[1]);
}

static Game *break_off(const Play *play, Game *game, Game *unbroken, int64_t frame) {
    game_clear_output(game);
    if (frame % 2 == 0) {
        load_from_a_slot(game);
    } else {
        game = move_to_new_game(play, game);
    }
    assert_int_equal(game->output.problems.warning_count, 0);
    Buffer expected = snapshot_of(unbroken);
    Buffer found = snapshot_of(game);
    assert_same_snapshot(&expected, &found, play->run_path, frame);
    assert_same_screen(unbroken, game);
    buffer_free(&expected);
    buffer_free(&found);
    return game;
}

static void play_side_by_side(const Play *play) {
    Store stores[2];
    Game *unbroken = game_new(play->optimised.content, play_options(play, &stores[0]));
    Game *broken = game_new(play->optimised.content, play_options(play, &stores[1]));
    int64_t share_count = part_count * (1 + play->recording.frames / MOST_FRAMES_TRIED);
    for (int64_t frame = 0; frame <= play->recording.frames; frame++) {
        if (frame / STRETCH_FRAMES % share_count == part || frame == play->recording.frames) {
            broken = break_off(play, broken, unbroken, frame);
        }
        Input input = input_log_at(&play->recording, frame);
        game_step(unbroken, input);
        game_step(broken, input);
        assert_same_notices(&unbroken->output, &broken->output);
    }
    game_free(unbroken);
    game_free(broken);
    store_free(&stores[0]);
    store_free(&stores[1]);
}

TEST(small_games_play_on_alike) {
    assert_true(visit_plays(SMALL_GAMES, play_side_by_side) >= 4);
}

TEST(sample_games_play_on_alike) {
    assert_true(visit_plays(SAMPLE_GAMES, play_side_by_side) > 0);
}

// In every frame the game is cloned and freed, and the clone plays on.
static void play_through_clones(const Play *play) {
    Store stores[2];
    Game *unbroken = game_new(play->optimised.content, play_options(play, &stores[0]));
    Game *game = game_new(play->optimised.content, play_options(play, &stores[1]));
    for (int64_t frame = 0; frame <= play->recording.frames; frame++) {
        Game *clone = game_clone(game);
        clone->options.storage = game->options.storage;
        game->options.storage = NULL;
        game_free(game);
        game = clone;
        if (frame % part_count == part) {
            Buffer expected = snapshot_of(unbroken);
            Buffer found = snapshot_of(game);
            assert_same_snapshot(&expected, &found, play->run_path, frame);
            buffer_free(&expected);
            buffer_free(&found);
        }
        Input input = input_log_at(&play->recording, frame);
        game_step(unbroken, input);
        game_step(game, input);
        assert_same_notices(&unbroken->output, &game->output);
    }
    game_free(unbroken);
    game_free(game);
    store_free(&stores[0]);
    store_free(&stores[1]);
}

TEST(a_clone_plays_on_alike) {
    assert_true(visit_plays(SMALL_GAMES, play_through_clones) >= 4);
    assert_true(visit_plays(SAMPLE_GAMES, play_through_clones) > 0);
}

static uint64_t hash_of(Game *game, unsigned parts) {
    uint64_t hash = 0;
    assert_true(game_hash(game, parts, &hash, &(Buffer){0}));
    return hash;
}

static void change_one_part(const Play *play) {
    Game *game = game_new(play->optimised.content, (GameOptions){0});
    Game *moved = game_clone(game);
    actor_set_position(&moved->world, world_actor(&moved->world, PLAYER_ID), 1, 1);
    unsigned others = STATE_ALL & ~(unsigned)STATE_WORLD;
    assert_int_equal(hash_of(game, others), hash_of(moved, others));
    assert_int_not_equal(hash_of(game, STATE_ALL), hash_of(moved, STATE_ALL));
    moved->frame++;
    assert_int_not_equal(hash_of(game, STATE_CLOCK), hash_of(moved, STATE_CLOCK));
    assert_int_equal(hash_of(game, STATE_VARIABLES), hash_of(moved, STATE_VARIABLES));
    game_free(game);
    game_free(moved);
}

TEST(a_hash_sees_only_its_parts) {
    assert_true(visit_plays(SMALL_GAMES, change_one_part) >= 4);
}

static unsigned seen_waits;
static unsigned seen_triggers;

static void note_fibers(const Play *play) {
    Store store;
    Game *game = game_new(play->optimised.content, play_options(play, &store));
    for (int64_t frame = 0; frame < play->recording.frames; frame++) {
        game_step(game, input_log_at(&play->recording, frame));
        for (int32_t i = 0; i < game->scheduler.all.count; i++) {
            seen_waits |= 1U << game->scheduler.all.items[i]->wait;
            seen_triggers |= 1U << game->scheduler.all.items[i]->trigger;
        }
    }
    game_free(game);
    store_free(&store);
}

TEST(small_games_have_every_wait_and_trigger) {
    visit_plays(SMALL_GAMES, note_fibers);
    assert_int_equal(seen_waits, (1U << WAIT_FOREVER) - 1);
    assert_int_equal(seen_triggers, (1U << TRIGGER_OUTSIDE) - 1);
}

int main(int count, char **arguments) {
    if (count == 3) {
        part = strtol(arguments[1], NULL, 10);
        part_count = strtol(arguments[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_games_play_on_alike),
        cmocka_unit_test(sample_games_play_on_alike),
        cmocka_unit_test(a_clone_plays_on_alike),
        cmocka_unit_test(a_hash_sees_only_its_parts),
        cmocka_unit_test(small_games_have_every_wait_and_trigger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
