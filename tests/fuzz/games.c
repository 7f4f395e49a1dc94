// The targets that play a game.
#include "engine/stage/markup.h"
#include "engine/text/utf8.h"
#include "script/game/queries.h"
#include "script/game/save/snapshot.h"
#include "script/game/values.h"
#include "tests/fuzz/short_play.h"
#include "tests/fuzz/targets.h"
#include "tools/host/store.h"

#include <string.h>

// `path` is that of the first file.
static Files *split_files(Bytes input, const char *path) {
    Arena arena = {0};
    Files *files = files_new();
    const char *start = input.bytes;
    for (const char *mark = strstr(start, "\n-- "); mark; mark = strstr(start, "\n-- ")) {
        const char *name = mark + strlen("\n-- ");
        const char *end = strstr(name, " --\n");
        if (!end || !utf8_is_valid(name, (size_t)(end - name))) {
            break;
        }
        files_add(files, path, start, (size_t)(mark + 1 - start));
        path = arena_slice(&arena, name, (size_t)(end - name));
        start = end + strlen(" --\n");
    }
    files_add(files, path, start, (size_t)(input.bytes + input.length - start));
    arena_free(&arena);
    return files;
}

// Returns whether the game compiled and was played to the end.
static bool compile_and_play(Files *files, bool for_debugging) {
    Diagnostics diag = {0};
    CompileOptions options = {.for_debugging = for_debugging, .lints = for_debugging};
    Compiler *compiler = compile_game(files, options, &diag);
    const Content *content = compiled_content(compiler);
    REQUIRE((content != NULL) == (diag.error_count == 0), "a refusal needs a message");
    show_and_free(&diag);

    bool was_played = false;
    if (content) {
        Store store;
        store_init(&store, NULL);
        Game *game = game_new(content, (GameOptions){.storage = &store.storage});
        was_played = play_briefly(game);
        if (was_played) {
            require_sound_snapshot(game);
            was_played = play_briefly(game);
        }
        game_free(game);
        store_free(&store);
    }
    compiler_free(compiler);
    return was_played;
}

// Optimised code cannot be watched, so it is played only once the game is known to be quick.
static void try_game(Files *files) {
    if (compile_and_play(files, true)) {
        REQUIRE(compile_and_play(files, false), "the two forms of the code must agree");
    }
    files_close(files);
}

void fuzz_game(Bytes input) {
    try_game(split_files(input, "game.yaml"));
}

// With no decoders, the header is all that is read of an image. This one is 64 by 64.
static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x40\0\0\0\x40\x08\x06\0\0\0";

void fuzz_aseprite(Bytes input) {
    static const char game[] =
        "sprites: {hero: hero.json}\n"
        "player: {sprite: hero}\n"
        "commons: {go: {trigger: parallel, do: [{show: a, sprite: hero}]}}\n";
    Files *files = files_new();
    files_add(files, "game.yaml", game, strlen(game));
    files_add(files, "hero.json", input.bytes, input.length);
    files_add(files, "sheet.png", png, sizeof png);
    try_game(files);
}

void fuzz_tiled(Bytes input) {
    const char *path = input.bytes[0] == '{' ? "map.tmj" : "map.tmx";
    Buffer game = {0};
    buffer_format(&game,
                  "start: {map: town, at: [0, 0]}\n"
                  "templates: {chest: {self: {gold: 0, note: '', keys: [1], door: ''}}}\n"
                  "maps: {town: {file: %s}}\n",
                  path);
    Files *files = split_files(input, path);
    files_add(files, "game.yaml", game.bytes, game.length);
    files_add(files, "sheet.png", png, sizeof png);
    buffer_free(&game);
    try_game(files);
}

void fuzz_expression(Bytes input) {
    if (!utf8_is_valid(input.bytes, input.length)) {
        return;
    }
    Compiler *compiler = compile_folder("tests/fuzz/expression_game");
    Game *game = game_new(compiled_content(compiler), (GameOptions){0});
    Diagnostics diag = {0};
    Query query;
    Value value;
    if (compile_expression_query(compiler, "--print", input.bytes, NULL, &diag, &query) &&
        game_run_function(game, query.function, game->events.outsider, NULL, &value) &&
        !type_is(query.type, TYPE_VOID)) {
        Buffer shown = {0};
        value_format(game, query.type, value, MARKUP_MAX_BYTES, &shown);
        value_release(game, query.type, value);
        buffer_free(&shown);
    }
    show_and_free(&diag);
    game_free(game);
    compiler_free(compiler);
}

void fuzz_save(Bytes input) {
    // In the order that fuzz.py numbers them. Each is compiled once, and kept.
    static const char *const paths[] = {"tests/saves/games/ledges", "tests/saves/games/scripts",
                                        "tests/saves/games/values", "tests/saves/games/village"};
    static Compiler *compilers[sizeof paths / sizeof *paths];
    if (input.length == 0) {
        return;
    }
    size_t chosen = (uint8_t)input.bytes[0] % (sizeof paths / sizeof *paths);
    if (!compilers[chosen]) {
        compilers[chosen] = compile_folder(paths[chosen]);
    }

    const Buffer body = {(char *)input.bytes + 1, input.length - 1, input.length};
    Buffer why = {0};
    Game *game =
        game_from_snapshot(compiled_content(compilers[chosen]), (GameOptions){0}, &body, &why);
    REQUIRE(game || why.length > 0, "a refusal needs a reason");
    if (game && play_briefly(game)) {
        require_sound_snapshot(game);
    }
    game_free(game);
    buffer_free(&why);
}
