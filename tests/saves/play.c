#include "tests/saves/play.h"

#include "engine/system/disk.h"
#include "script/game/save/snapshot.h"
#include "tests/unit/archive_dump.h"
#include "tests/unit/unit.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const char *ending;
    ARRAY(const char *) names;
} Listing;

static bool add_name(void *context, const char *name) {
    Listing *listing = context;
    size_t length = strlen(name);
    size_t ending_length = strlen(listing->ending);
    if (length >= ending_length && strcmp(name + length - ending_length, listing->ending) == 0) {
        ARRAY_PUSH_IN(listing->arena, &listing->names, arena_text(listing->arena, name));
    }
    return true;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

NameTable list_folder(Arena *arena, const char *folder, const char *ending) {
    Listing listing = {arena, ending};
    disk_list(folder, add_name, &listing);
    if (listing.names.count > 0) {
        qsort(listing.names.items, (size_t)listing.names.count, sizeof(char *), compare_names);
    }
    NameTable names = {0};
    for (int32_t i = 0; i < listing.names.count; i++) {
        name_table_add(&names, arena, listing.names.items[i]);
    }
    return names;
}

static int visit_runs(const char *path, const char *name, void (*visit)(const Play *play)) {
    Arena arena = {0};
    NameTable runs = list_folder(&arena, arena_format(&arena, "%s/runs", path), ".txt");
    int count = runs.names.count;
    Play play = {name};
    if (count == 0) {
        fail_msg(
            "%s has no recorded run: make one with `wolfling-player %s --record %s/runs/demo.txt`",
            path, path, path);
    }
    assert_int_equal(project_open_aloud(&play.optimised, path, false), STATUS_OK);
    assert_int_equal(project_open(&play.debugging, path, true), STATUS_OK);
    for (int i = 0; i < count; i++) {
        Diagnostics problems = {0};
        play.run_path = arena_format(&arena, "%s/runs/%s", path, runs.names.items[i]);
        play.recording = (InputLog){0};
        assert_true(
            input_file_read(&play.recording, play.run_path, play.optimised.content, &problems));
        visit(&play);
        diag_free(&problems);
        input_log_free(&play.recording);
    }
    project_close(&play.optimised);
    project_close(&play.debugging);
    arena_free(&arena);
    return count;
}

int visit_plays(const char *folder, void (*visit)(const Play *play)) {
    Arena arena = {0};
    NameTable games = list_folder(&arena, folder, "");
    int count = 0;
    for (int32_t i = 0; i < games.names.count; i++) {
        const char *name = games.names.items[i];
        const char *path = arena_format(&arena, "%s/%s", folder, name);
        NameTable files = list_folder(&arena, path, ".yaml");
        if (name_table_find(&files, "game.yaml") != NOT_FOUND) {
            count += visit_runs(path, name, visit);
        }
    }
    arena_free(&arena);
    return count;
}

GameOptions play_options(const Play *play, Store *store) {
    store_init(store, NULL);
    store_add_recorded(store, &play->recording);
    return (GameOptions){.seed = play->recording.seed, .storage = &store->storage};
}

Buffer snapshot_of(Game *game) {
    Buffer bytes = {0};
    Buffer why = {0};
    if (!game_snapshot(game, &bytes, &why)) {
        fail_msg("no snapshot in frame %lld: %s", (long long)game->frame, buffer_text(&why));
    }
    return bytes;
}

void assert_same_snapshot(const Buffer *expected, const Buffer *found, const char *where,
                          int64_t frame) {
    if (expected->length == found->length &&
        memcmp(expected->bytes, found->bytes, found->length) == 0) {
        return;
    }
    Buffer first = {0};
    Buffer second = {0};
    archive_dump(expected->bytes, expected->length, &first);
    archive_dump(found->bytes, found->length, &second);
    size_t same = 0;
    while (same < first.length && first.bytes[same] == second.bytes[same]) {
        same++;
    }
    size_t start = same > 300 ? same - 300 : 0;
    print_error("expected:\n%.450s\n", first.bytes + start);
    print_error("found:\n%.450s\n", second.bytes + start);
    fail_msg("%s: the state differs in frame %lld", where, (long long)frame);
}
