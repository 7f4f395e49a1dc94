#include "tools/host/output.h"

#include "engine/containers/memory.h"
#include "tools/host/input_file.h"

#include <SDL.h>
#include <string.h>

enum { MARK_WITHIN_LAST_BYTES = 64 };

bool is_same_file(const char *first, const char *second) {
    if (!first || !second) {
        return false;
    }
    DiskInfo a = disk_info(first);
    DiskInfo b = disk_info(second);
    return a.kind == DISK_FILE && b.kind == DISK_FILE && a.stamp == b.stamp;
}

// Where a write to `path` would land, with every link followed. Returns NULL if there is no such
// folder, and the write will fail by itself.
static const char *real_place(Arena *arena, const char *path) {
    char *folder = arena_format(arena, "%s", path);
    disk_tidy_path(folder);
    const char *slash = strrchr(folder, '/');
    const char *name = slash ? slash + 1 : folder;
    Buffer real = {0};
    const char *place = NULL;
    if (disk_real_path(path, &real) == DISK_OK) {
        place = arena_text(arena, real.bytes);
    } else if (disk_real_path(arena_format(arena, "%.*s.", (int)(name - folder), folder), &real) ==
               DISK_OK) {
        place = arena_format(arena, "%s/%s", real.bytes, name);
    }
    buffer_free(&real);
    return place;
}

static bool is_in_a_game(Arena *arena, const char *place) {
    for (const char *slash = strchr(place, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *main_file = arena_format(arena, "%.*s/game.yaml", (int)(slash - place), place);
        if (disk_info(main_file).kind == DISK_FILE) {
            return true;
        }
    }
    return false;
}

// A game reads these without naming them.
static bool has_source_ending(const char *place) {
    static const char *const endings[] = {".yaml", ".yml", ".po"};
    const char *ending = strrchr(place, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++) {
        if (SDL_strcasecmp(ending, endings[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool ends_with_mark(const Buffer *file) {
    size_t length = strlen(OUTPUT_MARK);
    for (size_t back = length; back <= MARK_WITHIN_LAST_BYTES && back <= file->length; back++) {
        if (memcmp(file->bytes + file->length - back, OUTPUT_MARK, length) == 0) {
            return true;
        }
    }
    return false;
}

// One that `--record` wrote starts with its seed, and may name buttons that the game no longer has.
static bool is_recording(const Buffer *file, const char *place, const Content *content) {
    if (strncmp(buffer_text(file), "seed ", strlen("seed ")) == 0) {
        return true;
    }
    InputLog recording = {0};
    Diagnostics ignored = {0};
    bool is_read = input_file_read(&recording, place, content, &ignored);
    diag_free(&ignored);
    input_log_free(&recording);
    return is_read;
}

static bool is_earlier_output(OutputFile output, const char *place) {
    Buffer file = {0};
    bool is_ours = disk_read(place, SIZE_MAX, &file) == DISK_OK;
    if (is_ours && output.kind == OUTPUT_MARKED) {
        is_ours = ends_with_mark(&file);
    } else if (is_ours && output.kind == OUTPUT_SCHEMA) {
        is_ours = file.bytes[0] == '{' && strstr(file.bytes, "json-schema.org");
    } else if (is_ours) {
        is_ours = output.project && is_recording(&file, place, output.project->content);
    }
    buffer_free(&file);
    return is_ours;
}

static bool check_place(Arena *arena, OutputFile output, Diagnostics *diag) {
    const char *path = output.path;
    const char *place = real_place(arena, path);
    DiskInfo info = disk_info(path);
    bool is_in_game = place && is_in_a_game(arena, place);
    if (output.project && files_has_read(output.project->files, path)) {
        diag_error(diag, "would-overwrite", (Span){0},
                   "the game uses `%s`, and writing there would destroy it", path);
    } else if (is_same_file(path, output.input)) {
        diag_error(diag, "would-overwrite", (Span){0},
                   "`%s` is being replayed, and writing there would destroy it", path);
    } else if (is_in_game && info.kind == DISK_FILE && info.bytes > 0 &&
               !is_earlier_output(output, place)) {
        diag_error(diag, "would-overwrite", (Span){0},
                   "`%s` is one of a game's own files, and writing there would destroy it", path);
    } else if (is_in_game && has_source_ending(place)) {
        diag_error(diag, "output-in-game", (Span){0},
                   "the game in that folder would read `%s` as a part of itself", path);
    } else {
        return true;
    }
    diag_note(diag, "name another file");
    return false;
}

// Returns NULL if there is nothing to keep.
static const char *backup_of(Arena *arena, const char *path) {
    DiskInfo info = disk_info(path);
    if (info.kind != DISK_FILE || info.bytes == 0) {
        return NULL;
    }
    const char *place = info.is_link ? real_place(arena, path) : NULL;
    return arena_format(arena, "%s.bak", place ? place : path);
}

bool output_is_safe(OutputFile output, Diagnostics *diag) {
    if (!output.path) {
        return true;
    }
    Arena arena = {0};
    OutputFile backup = output;
    backup.path = output.kind == OUTPUT_RECORDING ? backup_of(&arena, output.path) : NULL;
    if (backup.path) {
        output.input = NULL; // A replay may be recorded over, to go on with it: the backup has it.
    }
    bool is_safe =
        check_place(&arena, output, diag) && (!backup.path || check_place(&arena, backup, diag));
    arena_free(&arena);
    return is_safe;
}

Status output_check(OutputFile output) {
    Diagnostics problems = {0};
    bool is_safe = output_is_safe(output, &problems);
    project_print_problems(&(Project){0}, &problems);
    diag_free(&problems);
    return is_safe ? STATUS_OK : STATUS_WRONG_CALL;
}

bool output_make_way(const char *path, Diagnostics *diag) {
    Arena arena = {0};
    Buffer old = {0};
    const char *backup = backup_of(&arena, path);
    DiskError error = backup ? disk_read(path, SIZE_MAX, &old) : DISK_OK;
    if (backup && error == DISK_OK) {
        error = disk_write(backup, old.bytes, old.length);
    }
    if (error != DISK_OK) {
        diag_error(diag, "unwritable-file", (Span){0}, "cannot keep `%s` as `%s`: %s", path, backup,
                   disk_error_text(error));
    } else if (backup || disk_info(path).kind == DISK_NOTHING) {
        // A stream would write through a hard link or a broken link; this replaces them.
        error = disk_write(path, "", 0);
        if (error != DISK_OK) {
            diag_error(diag, "unwritable-file", (Span){0}, "cannot write `%s`: %s", path,
                       disk_error_text(error));
        }
    }
    buffer_free(&old);
    arena_free(&arena);
    return error == DISK_OK;
}
