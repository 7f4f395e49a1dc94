// wolfling copy
#include "engine/system/disk.h"
#include "engine/text/suggest.h"
#include "script/library/library.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"

#include <string.h>

// Translations stay behind: the built-in ones go on serving the copy.
static bool is_part_of(const ShippedFile *file, const char *library) {
    return strcmp(file->library, library) == 0 && strcmp(strrchr(file->path, '.'), ".yaml") == 0;
}

static Status check_library(const Call *call, const char *library) {
    Suggestion suggestion = {.wrong = library};
    for (const ShippedFile *file = shipped_files; file->library; file++) {
        if (is_part_of(file, library)) {
            return STATUS_OK;
        }
        suggest_offer(&suggestion, file->library);
    }
    return refuse_call(call->title, suggestion.best,
                       "no library that ships with Wolfling is named `%s`", library);
}

static Status write_files(Arena *arena, const char *folder, const char *library) {
    if (disk_info(folder).kind != DISK_NOTHING) {
        return console_error("`%s` is there already: move it away to get a fresh copy", folder);
    }
    DiskError error = disk_make_folders(folder);
    for (const ShippedFile *file = shipped_files; file->library && error == DISK_OK; file++) {
        if (is_part_of(file, library)) {
            const char *path = arena_format(arena, "%s%s", folder, strchr(file->path, '/'));
            error = disk_write(path, file->text, file->length);
            if (error == DISK_OK) {
                console_line(stdout, path);
            }
        }
    }
    if (error != DISK_OK) {
        return console_error("cannot write into `%s`: %s", folder, disk_error_text(error));
    }
    return STATUS_OK;
}

static Status copy(const Call *call) {
    const char *game = call->operands.items[0];
    const char *library = call->operands.items[1];
    Arena arena = {0};
    Status status = check_library(call, library);
    if (status == STATUS_OK &&
        disk_info(arena_format(&arena, "%s/game.yaml", game)).kind != DISK_FILE) {
        status =
            refuse_call(call->title, NULL, "`%s` is not a folder with a game.yaml in it", game);
    }
    if (status == STATUS_OK) {
        const char *slash = *game && game[strlen(game) - 1] == '/' ? "" : "/";
        const char *folder = arena_format(&arena, "%s%slibraries/%s", game, slash, library);
        status = write_files(&arena, folder, library);
    }
    arena_free(&arena);
    return status;
}

const Command copy_command = {
    .name = "copy",
    .operands = "GAME LIBRARY",
    .summary = "Copy a library that ships with Wolfling into a game, to change it there.",
    .least_operands = 2,
    .most_operands = 2,
    .run = copy,
};
