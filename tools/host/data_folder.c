#include "tools/host/data_folder.h"

#include "engine/system/disk.h"

#include <SDL.h>
#include <inttypes.h>
#include <string.h>

static void add_last_part(const char *path, Buffer *name) {
    const char *slash = strrchr(path, '/');
    const char *last = slash ? slash + 1 : path;

    // The player looks for a game of this name beside itself, so many have it.
    bool is_usual = strcmp(last, "game") == 0 || strcmp(last, "game.zip") == 0;
    while (is_usual && slash && slash > path && slash[-1] != '/') {
        slash--;
    }
    buffer_add_text(name, is_usual && slash ? slash : last);
}

void data_folder_untitled_name(const Project *project, Buffer *name) {
    Diagnostics unused = {0};
    Arena arena = {0};
    Bytes carried = {0};
    Buffer path = {0};
    if (files_exist(project->files, UNTITLED_NAME_FILE) &&
        files_read(project->files, UNTITLED_NAME_FILE, &arena, &carried, &unused, (Span){0})) {
        buffer_add(name, carried.bytes, carried.length);
    } else if (disk_real_path(project->root.length > 0 ? project->root.bytes : ".", &path) ==
               DISK_OK) {
        add_last_part(path.bytes, name);
    }
    buffer_free(&path);
    arena_free(&arena);
    diag_free(&unused);
}

typedef struct {
    const char *from;
    const char *to;
} Move;

static bool copy_file(void *context, const char *name) {
    const Move *move = context;
    Buffer path = {0};
    Buffer bytes = {0};
    buffer_format(&path, "%s/%s", move->from, name);
    if (disk_read(path.bytes, STATE_MAX_BYTES, &bytes) == DISK_OK) {
        buffer_truncate(&path, 0);
        buffer_format(&path, "%s/%s", move->to, name);
        disk_write(path.bytes, bytes.bytes, bytes.length);
    }
    buffer_free(&path);
    buffer_free(&bytes);
    return true;
}

// The first release kept every untitled game's files in the outer folder, so each starts with
// those.
static void enter_untitled_folder(const Project *project, Buffer *path) {
    Buffer name = {0};
    Buffer outer = {0};
    data_folder_untitled_name(project, &name);
    buffer_add_text(&outer, path->bytes);
    buffer_format(path, "/%016" PRIx64, hash_bytes(HASH_START, buffer_text(&name), name.length));
    if (disk_info(path->bytes).kind == DISK_NOTHING && disk_make_folders(path->bytes) == DISK_OK) {
        disk_list(outer.bytes, copy_file, &(Move){outer.bytes, path->bytes});
    }
    buffer_free(&name);
    buffer_free(&outer);
}

bool data_folder_find(const Project *project, Buffer *path) {
    const Settings *settings = &project->content->settings;
    char *folder = SDL_GetPrefPath("wolfling", settings->id);
    if (!folder) {
        return false;
    }
    disk_tidy_path(folder);
    buffer_add(path, folder, SDL_strlen(folder) - 1); // Without its closing slash.
    SDL_free(folder);
    if (settings->is_untitled) {
        enter_untitled_folder(project, path);
    }
    return true;
}
