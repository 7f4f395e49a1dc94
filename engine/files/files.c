#include "engine/files/files.h"

#include "engine/containers/memory.h"
#include "engine/files/encoding.h"
#include "engine/files/files_internal.h"
#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <assert.h>
#include <string.h>

enum { MAX_GUESSED_PATH_BYTES = 4096 };

Files *files_new(void) {
    return memory_new(1, sizeof(Files));
}

void files_close(Files *files) {
    if (files) {
        open_zip_close(&files->zip);
        ARRAY_FREE(&files->stored);
        ARRAY_FREE(&files->listed);
        arena_free(&files->arena);
        free(files);
    }
}

void files_store(Files *files, StoredFile file) {
    int32_t index = name_table_add(&files->paths, &files->arena, file.path);
    if (index == files->stored.count) {
        ARRAY_PUSH(&files->stored, (StoredFile){0});
    }
    if (file.is_listed && !files->stored.items[index].is_listed) {
        ARRAY_PUSH(&files->listed, file.path);
    }
    files->stored.items[index] = file;
}

static const char *compose(Arena *arena, const char *text) {
    Buffer composed = {0};
    utf8_add_composed(&composed, text);
    const char *copy = arena_text(arena, buffer_text(&composed));
    buffer_free(&composed);
    return copy;
}

const char *files_decode_name(Arena *arena, const char *name) {
    if (utf8_is_valid(name, strlen(name))) {
        return compose(arena, name);
    }
    Buffer text = {0};
    bool decoded = encoding_convert(ENCODING_SHIFT_JIS, name, strlen(name), &text);
    const char *result = decoded ? compose(arena, buffer_text(&text)) : NULL;
    buffer_free(&text);
    return result;
}

static bool is_hidden(const char *path) {
    return path[0] == '.' || strstr(path, "/.");
}

void files_add(Files *files, const char *path, const void *bytes, size_t length) {
    int32_t old_count = files->listed.count;
    files_store(files, (StoredFile){
                           .path = compose(&files->arena, path),
                           .is_listed = !is_hidden(path),
                           .stamp = hash_bytes(HASH_START, bytes, length),
                           .length = length,
                           .added = {arena_slice(&files->arena, bytes, length), length},
                       });

    const char **listed = files->listed.items;
    if (files->listed.count > old_count) {
        const char *added = listed[old_count];
        int32_t place = old_count;
        for (; place > 0 && strcmp(added, listed[place - 1]) < 0; place--) {
            listed[place] = listed[place - 1];
        }
        listed[place] = added;
    }
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char *last_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool scan(Files *files, const char *path, Diagnostics *diag) {
    DiskKind kind = disk_info(path).kind;
    const char *name = last_name_of(path);
    const char *place = path;
    if (kind == DISK_FILE && strcmp(name, "game.yaml") == 0) {
        place = arena_format(&files->arena, "%.*s.", (int)(name - path), path);
        kind = DISK_FOLDER;
    }

    Buffer real = {0};
    DiskError error = disk_real_path(place, &real);
    files->origin = arena_text(&files->arena, buffer_text(&real));
    buffer_free(&real);
    if (error || kind == DISK_OTHER) {
        return diag_error(diag, "unreadable-file", (Span){0}, "cannot open `%s`: %s", path,
                          error ? disk_error_text(error) : tr("it is neither a folder nor a zip"));
    }
    return kind == DISK_FOLDER ? folder_scan(files, path, diag) : zip_scan(files, path, diag);
}

Files *files_open(const char *path, Diagnostics *diag) {
    Files *files = files_new();
    if (!scan(files, path, diag)) {
        files_close(files);
        return NULL;
    }
    if (files->listed.count > 0) {
        qsort(files->listed.items, (size_t)files->listed.count, sizeof(char *), compare_paths);
    }
    return files;
}

int32_t files_count(const Files *files) {
    return files->listed.count;
}

const char *files_path(const Files *files, int32_t index) {
    assert(index >= 0 && index < files->listed.count);
    return files->listed.items[index];
}

static StoredFile *find(const Files *files, const char *path) {
    int32_t index = name_table_find(&files->paths, path);
    return index == NOT_FOUND ? NULL : &files->stored.items[index];
}

void files_leave_out(Files *files, int32_t index) {
    find(files, files_path(files, index))->is_listed = false;
    ARRAY_REMOVE(&files->listed, index);
}

bool files_was_read(const Files *files, int32_t index) {
    return files->stored.items[name_table_find(&files->paths, files_path(files, index))].was_read;
}

bool files_was_read_as_text(const Files *files, int32_t index) {
    return find(files, files_path(files, index))->was_read_as_text;
}

bool files_has_read(const Files *files, const char *disk_path) {
    DiskInfo info = disk_info(disk_path);
    bool is_read = files->zip.archive && info.stamp == files->origin_stamp;
    for (int32_t i = 0; i < files->stored.count && !is_read; i++) {
        const StoredFile *file = &files->stored.items[i];
        is_read = file->was_read && file->disk_path && file->stamp == info.stamp;
    }
    return is_read && info.kind == DISK_FILE;
}

uint64_t files_stamp(const Files *files, int32_t index) {
    return files->stored.items[name_table_find(&files->paths, files_path(files, index))].stamp;
}

bool files_changed(const Files *files) {
    if (!files->origin) {
        return false;
    }
    if (files->zip.archive) {
        return disk_info(files->origin).stamp != files->origin_stamp;
    }
    Diagnostics ignored = {0};
    Files *now = files_new();
    now->origin = files->origin;
    bool changed = !folder_scan(now, "", &ignored) || now->origin_stamp != files->origin_stamp;
    files_close(now);
    diag_free(&ignored);
    return changed;
}

// Composes `path`, and takes `.`, `..` and doubled slashes out. False if it leaves the root.
static bool tidy_path(const char *path, Buffer *tidy) {
    bool is_inside = path[0] != '/' && !(path[0] != '\0' && path[1] == ':');
    Buffer plain = {0};
    while (*path != '\0' && is_inside) {
        size_t length = strcspn(path, "/");
        if (length == 2 && memcmp(path, "..", 2) == 0) {
            is_inside = plain.length > 0;
            size_t kept = plain.length;
            while (kept > 0 && plain.bytes[--kept] != '/') {
            }
            buffer_truncate(&plain, kept);
        } else if (length > 1 || (length == 1 && path[0] != '.')) {
            buffer_add_text(&plain, plain.length > 0 ? "/" : "");
            buffer_add(&plain, path, length);
        }
        path += length + (path[length] == '/');
    }
    utf8_add_composed(tidy, buffer_text(&plain));
    buffer_free(&plain);
    return is_inside;
}

const char *files_listed_path(const Files *files, const char *path) {
    Buffer tidy = {0};
    const StoredFile *file = tidy_path(path, &tidy) ? find(files, buffer_text(&tidy)) : NULL;
    buffer_free(&tidy);
    return file ? file->path : NULL;
}

bool files_exist(const Files *files, const char *path) {
    return files_listed_path(files, path) != NULL;
}

// A link to a folder outside the game is stored as a refused file.
static const StoredFile *find_refused_folder(const Files *files, const char *path) {
    const StoredFile *found = NULL;
    Buffer folder = {0};
    for (const char *at = strchr(path, '/'); at && !found; at = strchr(at + 1, '/')) {
        buffer_truncate(&folder, 0);
        buffer_add(&folder, path, (size_t)(at - path));
        found = find(files, buffer_text(&folder));
    }
    buffer_free(&folder);
    return found && found->refusal ? found : NULL;
}

static void note_near_match(const Files *files, const char *path, Diagnostics *diag) {
    Suggestion suggestion = {.wrong = path};
    const char *elsewhere = NULL;
    for (int32_t i = 0; i < files->listed.count; i++) {
        const char *known = files->listed.items[i];
        suggest_offer(&suggestion, known);
        if (!elsewhere && strcmp(last_name_of(known), last_name_of(path)) == 0) {
            elsewhere = known;
        }
    }
    if (suggestion.best && suggestion.best_distance == 0) {
        diag_note(diag, "did you mean `%s`? Letter case must match, on every system",
                  suggestion.best);
        diag_fix_word(diag, path, "%s", suggestion.best);
    } else if (elsewhere) {
        diag_note(diag, "did you mean `%s`? A path starts from the game's folder", elsewhere);
        diag_fix_word(diag, path, "%s", elsewhere);
    } else {
        diag_suggest(diag, &suggestion);
    }
}

static void report_missing(const Files *files, const char *path, const char *tidy,
                           Diagnostics *diag, Span blame) {
    diag_error(diag, "missing-file", blame, "the game has no file `%s`", path);
    if (!diag_can_search(diag, files->listed.count) || strlen(tidy) > MAX_GUESSED_PATH_BYTES) {
        return;
    }
    const StoredFile *folder = find_refused_folder(files, tidy);
    if (folder) {
        diag_note(diag, "cannot look in `%s`: %s", folder->path, folder->refusal);
    } else if (is_hidden(tidy)) {
        diag_note(diag, "a file or folder whose name starts with a dot is no part of the game");
    } else {
        if (strchr(path, '\\')) {
            diag_note(diag, "write `/` between folders, not `\\`");
            diag_fix_word(diag, path, "%s", tidy);
        }
        note_near_match(files, tidy, diag);
    }
}

static StoredFile *find_or_report(const Files *files, const char *path, Diagnostics *diag,
                                  Span blame) {
    StoredFile *file = NULL;
    Buffer tidy = {0};
    if (tidy_path(path, &tidy)) {
        file = find(files, buffer_text(&tidy));
        if (!file) {
            report_missing(files, path, buffer_text(&tidy), diag, blame);
        }
    } else {
        diag_error(diag, "path-leaves-game", blame, "the path `%s` leaves the game's folder", path);
        diag_note(diag, "copy the file into the game, and give its path from where game.yaml is");
    }
    buffer_free(&tidy);
    return file;
}

static const char *known_refusal(const StoredFile *file) {
    return !file->refusal && file->length > FILE_MAX_BYTES ? REFUSAL_TOO_LARGE : file->refusal;
}

// The result points into `files`.
static FileRef ref_of(const Files *files, const StoredFile *file) {
    return (FileRef){
        .path = file->path,
        .stamp = file->stamp,
        .length = file->length,
        .held = file->added,
        .disk_path = file->disk_path,
        .zip_entry = file->zip_entry,
        .origin = files->origin,
    };
}

static const char *load(Files *files, const StoredFile *file, Buffer *out) {
    if (known_refusal(file)) {
        return known_refusal(file);
    }
    FileRef ref = ref_of(files, file);
    return file->disk_path ? folder_load(files, file, out) : file_load(&ref, &files->zip, out);
}

static FileRef copy_ref(Arena *arena, FileRef ref) {
    const char **texts[] = {&ref.path, &ref.disk_path, &ref.zip_entry, &ref.origin};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = *texts[i] ? arena_text(arena, *texts[i]) : NULL;
    }
    ref.held.bytes = ref.held.bytes ? arena_slice(arena, ref.held.bytes, ref.held.length) : NULL;
    return ref;
}

FileReader *files_open_reader(Files *files, const char *path, Arena *arena, FileRef *ref,
                              Diagnostics *diag, Span blame) {
    StoredFile *file = find_or_report(files, path, diag, blame);
    if (!file) {
        return NULL;
    }
    FileReader *reader = NULL;
    const char *refusal = known_refusal(file);
    if (!refusal) {
        *ref = copy_ref(arena, ref_of(files, file));
        ref->named_at = blame;
        reader = file_open(ref, &files->zip);
        refusal = file_failure(reader);
    }
    if (refusal) {
        diag_error(diag, "unreadable-file", blame, "cannot read `%s`: %s", path, refusal);
        file_close(reader);
        return NULL;
    }
    file->was_read = true;
    return reader;
}

OpenZip *files_zip(Files *files) {
    return &files->zip;
}

// Returns the path as it is listed, or NULL.
static const char *read_into(Files *files, const char *path, Buffer *out, Diagnostics *diag,
                             Span blame) {
    StoredFile *file = find_or_report(files, path, diag, blame);
    if (!file) {
        return NULL;
    }
    const char *refusal = load(files, file, out);
    if (refusal) {
        diag_error(diag, "unreadable-file", blame, "cannot read `%s`: %s", path, refusal);
        return NULL;
    }
    file->was_read = true;
    return file->path;
}

bool files_read(Files *files, const char *path, Arena *arena, Bytes *bytes, Diagnostics *diag,
                Span blame) {
    Buffer content = {0};
    bool was_read = read_into(files, path, &content, diag, blame) != NULL;
    if (was_read) {
        *bytes = (Bytes){arena_slice(arena, content.bytes, content.length), content.length};
    }
    buffer_free(&content);
    return was_read;
}

bool files_read_once(Files *files, const char *path, FilesKept *kept, Arena *arena, Bytes *bytes,
                     Diagnostics *diag, Span blame) {
    const StoredFile *file = find_or_report(files, path, diag, blame);
    if (!file) {
        return false;
    }
    int32_t number = name_table_find(&kept->paths, file->path);
    if (number != NOT_FOUND) {
        *bytes = kept->contents.items[number];
        return true;
    }
    if (!files_read(files, path, arena, bytes, diag, blame)) {
        return false;
    }
    name_table_add(&kept->paths, arena, arena_text(arena, file->path));
    ARRAY_PUSH_IN(arena, &kept->contents, *bytes);
    return true;
}

const SourceFile *files_read_source(Files *files, const char *path, Arena *arena, Diagnostics *diag,
                                    Span blame) {
    const SourceFile *source = NULL;
    Buffer content = {0};
    const char *listed = read_into(files, path, &content, diag, blame);
    if (listed) {
        find(files, listed)->was_read_as_text = true;
        source = source_file_decode(arena, listed, buffer_text(&content), content.length, diag);
    }
    buffer_free(&content);
    return source;
}
