// However a snapshot is altered, it is refused and changes nothing, or it gives a game that is safe
// to play, draw and save. The sanitizers are the judge of "safe". Set ROUNDS for a longer search.
#include "tests/saves/play.h"

#include "script/game/save/snapshot.h"
#include "tests/unit/unit.h"
#include "tools/host/screen.h"

enum { FRAMES_PLAYED_ON = 12 };

static long accepted_count;
static long refused_count;

// Most changes keep the length, so that they get past the archive to the parts of the state.
static Buffer alter(const Buffer *snapshot, Random *random) {
    Buffer altered = {0};
    buffer_add(&altered, snapshot->bytes, snapshot->length);
    int64_t last = (int64_t)altered.length - 1;
    for (int64_t count = random_between(random, 1, 2); count > 0; count--) {
        char *byte = &altered.bytes[random_between(random, 0, last)];
        switch (random_between(random, 0, 3)) {
        case 0:
            *byte = (char)(*byte + random_between(random, -4, 4));
            break;
        case 1:
            *byte = (char)(*byte ^ 1 << random_between(random, 0, 7));
            break;
        case 2:
            *byte = (char)random_between(random, 0, 16);
            break;
        default:
            *byte = altered.bytes[random_between(random, 0, last)];
        }
    }
    if (random_between(random, 0, 50) == 0) {
        buffer_truncate(&altered, (size_t)random_between(random, 0, last));
    }
    return altered;
}

static void play_on(Game *game, Random *random) {
    for (int i = 0; i < FRAMES_PLAYED_ON; i++) {
        ButtonSet held = random_next(random) % BUTTON_BIT(BUTTON_STANDARD_COUNT);
        game_step(game, (Input){.held = held});
    }
    DrawList list = {0};
    screen_draw(game, &list);
    ARRAY_FREE(&list);

    Buffer bytes = {0};
    Buffer why = {0};
    if (game_snapshot(game, &bytes, &why) && !snapshot_is_sound(game, &bytes, &why)) {
        fail_msg("a snapshot that was written cannot be read: %s", buffer_text(&why));
    }
    buffer_free(&bytes);
    buffer_free(&why);
}

static void try_altered(Game *game, const Buffer *snapshot, Random *random) {
    Buffer altered = alter(snapshot, random);
    Buffer before = snapshot_of(game);
    Buffer why = {0};
    if (game_restore(game, &altered, RESTORE_SAVE, &why)) {
        accepted_count++;
        play_on(game, random);
        assert_true(game_restore(game, snapshot, RESTORE_ALL, &why));
    } else {
        refused_count++;
        Buffer after = snapshot_of(game);
        assert_same_snapshot(&before, &after, "after a refusal", game->frame);
        assert_true(why.length > 0);
        buffer_free(&after);
    }
    buffer_free(&altered);
    buffer_free(&before);
    buffer_free(&why);
}

static void alter_each_frame(const Play *play) {
    const char *wanted = getenv("ROUNDS");
    long rounds = wanted ? strtol(wanted, NULL, 10) : 20;
    Random random = {(uint64_t)rounds};
    Store store;
    Game *source = game_new(play->optimised.content, play_options(play, &store));
    Game *optimised = game_new(play->optimised.content, (GameOptions){0});
    Game *debugging = game_new(play->debugging.content, (GameOptions){0});
    for (int64_t frame = 0; frame < play->recording.frames; frame++) {
        game_step(source, input_log_at(&play->recording, frame));
        Buffer snapshot = snapshot_of(source);
        for (long i = 0; i < rounds; i++) {
            try_altered(i % 2 == 0 ? optimised : debugging, &snapshot, &random);
        }
        buffer_free(&snapshot);
    }
    game_free(source);
    game_free(optimised);
    game_free(debugging);
    store_free(&store);
}

TEST(altered_snapshots_are_refused_or_safe) {
    visit_plays(SMALL_GAMES, alter_each_frame);
    print_message("%ld accepted, %ld refused\n", accepted_count, refused_count);
    assert_true(accepted_count > 200 && refused_count > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(altered_snapshots_are_refused_or_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
