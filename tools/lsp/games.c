// The open files, and the games that they are in.
#include "engine/files/encoding.h"
#include "engine/sdl/decoders.h"
#include "engine/system/disk.h"
#include "engine/text/utf8.h"
#include "script/compile/read/parsed_files.h"
#include "script/game/rules.h"
#include "tools/lsp/parts.h"

#include <string.h>

static void cut_last_part(char *path) {
    char *slash = strrchr(path, '/');
    *(slash ? slash : path) = '\0';
}

OpenGame *game_at(Server *server, const char *uri, const char **path) {
    Arena *arena = &server->arena;
    const char *whole = path_of_uri(arena, uri);
    char *folder = arena_text(arena, whole ? whole : "");
    char *folder_uri = arena_text(arena, uri);
    while (*folder && (folder[strlen(folder) - 1] == '/' ||
                       disk_info(arena_format(arena, "%s/game.yaml", folder)).kind != DISK_FILE)) {
        cut_last_part(folder);
        cut_last_part(folder_uri);
    }
    if (!whole || !*folder) {
        return NULL;
    }
    Buffer composed = {0};
    utf8_add_composed(&composed, whole + int_min(strlen(folder) + 1, strlen(whole)));
    *path = arena_text(arena, buffer_text(&composed));
    buffer_free(&composed);
    for (int32_t i = 0; i < server->games.count; i++) {
        if (strcmp(server->games.items[i]->folder, folder) == 0) {
            return server->games.items[i];
        }
    }
    OpenGame *game = memory_new(1, sizeof *game);
    *game = (OpenGame){memory_copy_text(folder), memory_copy_text(folder_uri), .is_stale = true};
    ARRAY_PUSH(&server->games, game);
    return game;
}

OpenFile *find_open_file(const Server *server, const char *disk_path) {
    for (int32_t i = 0; i < server->files.count; i++) {
        if (strcmp(server->files.items[i].path, disk_path) == 0) {
            return &server->files.items[i];
        }
    }
    return NULL;
}

static void forget_file(Server *server, OpenFile *file) {
    free(file->path);
    free(file->uri);
    buffer_free(&file->text);
    ARRAY_REMOVE(&server->files, (int32_t)(file - server->files.items));
}

void set_open_file(Server *server, const char *uri, const char *text) {
    const char *path = NULL;
    OpenGame *game = game_at(server, uri, &path);
    const char *disk_path = game ? arena_format(&server->arena, "%s/%s", game->folder, path)
                                 : path_of_uri(&server->arena, uri);
    OpenFile *known = disk_path ? find_open_file(server, disk_path) : NULL;
    if (known) {
        forget_file(server, known);
    }
    if (game && text && *path) {
        ARRAY_PUSH(&server->files, (OpenFile){memory_copy_text(disk_path), memory_copy_text(uri)});
        buffer_add_text(&ARRAY_LAST(&server->files).text, text);
    }
    if (game) {
        game->is_stale = true;
    }
}

Files *open_game_files(const Server *server, const OpenGame *game, Diagnostics *diag) {
    Files *files = files_open(game->folder, diag);
    size_t length = strlen(game->folder);
    for (int32_t i = 0; files && i < server->files.count; i++) {
        const OpenFile *file = &server->files.items[i];
        if (strncmp(file->path, game->folder, length) == 0 && file->path[length] == '/') {
            files_add(files, file->path + length + 1, buffer_text(&file->text), file->text.length);
        }
    }
    return files;
}

void refresh_game(const Server *server, OpenGame *game) {
    if (!game->is_stale) {
        return;
    }
    Compiler *earlier = game->compiler;
    diag_free(&game->problems);
    Files *files = open_game_files(server, game, &game->problems);
    CompileOptions options = {&sdl_decoders, .for_debugging = true, .lints = true,
                              .keeps_index = true, .earlier = earlier};
    game->compiler = files ? compile_game(files, options, &game->problems) : NULL;
    if (game->compiler && compiled_content(game->compiler)) {
        rules_hold(game->compiler->content, &game->problems);
    }
    compiler_free(earlier);
    files_close(files);
    game->is_stale = false;
    game->has_news = true;
}

static const SourceFile *compiled_source(const Server *server, OpenGame *game, const char *path) {
    refresh_game(server, game);
    const GameFile *file = game->compiler ? game_file_find(game->compiler, path) : NULL;
    return file ? file->parsed->source : NULL;
}

bool find_document(Question *question, bool needs_index) {
    Server *server = question->server;
    const char *uri = json_text(json_get(question->params, "textDocument"), "uri");
    const char *library_path = library_path_of_uri(question->arena, uri);
    question->path = library_path;
    for (int32_t i = 0; library_path && !question->source && i < server->games.count; i++) {
        question->game = server->games.items[i];
        question->source = compiled_source(server, question->game, library_path);
    }
    OpenGame *game = library_path ? NULL : game_at(server, uri, &question->path);
    if (game) {
        const OpenFile *file = find_open_file(
            server, arena_format(question->arena, "%s/%s", game->folder, question->path));
        Diagnostics deaf = diag_deaf();
        question->game = game;
        question->source =
            file && !needs_index
                ? source_file_decode(question->arena, question->path, buffer_text(&file->text),
                                     file->text.length, &deaf)
                : compiled_source(server, game, question->path);
    }
    if (question->source) {
        question->offset =
            offset_of_position(question->source, json_get(question->params, "position"));
    }
    return question->source != NULL;
}

void free_games(Server *server) {
    while (server->files.count > 0) {
        forget_file(server, &ARRAY_LAST(&server->files));
    }
    for (int32_t i = 0; i < server->games.count; i++) {
        OpenGame *game = server->games.items[i];
        for (int32_t j = 0; j < game->marked.count; j++) {
            free(game->marked.items[j]);
        }
        ARRAY_FREE(&game->marked);
        diag_free(&game->problems);
        compiler_free(game->compiler);
        free(game->folder);
        free(game->uri);
        free(game);
    }
    ARRAY_FREE(&server->files);
    ARRAY_FREE(&server->games);
}
