// A game in a folder. Every name is listed first and then looked up in that list, so letter case
// matters even where the disk ignores it.
#include "engine/files/files_internal.h"

#include "engine/system/disk.h"
#include "engine/text/tr.h"

#include <string.h>

enum { MAX_FOLDER_DEPTH = 64 };

#define REFUSAL_OUTSIDE tr("it is a link that leaves the game's folder")

// One folder on the way down.
typedef struct Walk Walk;
struct Walk {
    Files *files;
    Diagnostics *diag;
    int32_t *names_left;
    const Walk *parent;
    int depth;
    const char *disk_path; // A real path.
    const char *prefix;    // In the game: "", or ending in `/`.
};

static bool is_inside(const char *root, const char *real_path) {
    size_t length = strlen(root);
    length -= root[length - 1] == '/'; // Only the top of a disk ends so.
    return strncmp(root, real_path, length) == 0 &&
           (real_path[length] == '/' || real_path[length] == '\0');
}

// Moves `file` to where its link leads, or refuses it.
static void follow_link(Files *files, StoredFile *file) {
    Buffer real = {0};
    if (disk_real_path(file->disk_path, &real) != DISK_OK) {
        file->refusal = tr("it is a link that leads nowhere");
    } else if (!is_inside(files->origin, buffer_text(&real))) {
        file->refusal = REFUSAL_OUTSIDE;
    } else {
        file->disk_path = arena_text(&files->arena, buffer_text(&real));
    }
    buffer_free(&real);
}

static bool visit(void *context, const char *name);

static void enter_folder(const Walk *walk, StoredFile folder) {
    for (const Walk *above = walk; above; above = above->parent) {
        if (strcmp(above->disk_path, folder.disk_path) == 0) {
            return; // A link back up: all that is in it is listed already.
        }
    }
    if (walk->depth >= MAX_FOLDER_DEPTH) {
        folder.refusal = tr("it is past the limit of 64 folders inside one another");
    }
    if (!folder.refusal) {
        Walk inner = *walk;
        inner.parent = walk;
        inner.depth++;
        inner.disk_path = folder.disk_path;
        inner.prefix = arena_format(&walk->files->arena, "%s/", folder.path);
        DiskError error = disk_list(inner.disk_path, visit, &inner);
        folder.refusal = error ? disk_error_text(error) : NULL;
    }
    if (folder.refusal) {
        diag_warning(walk->diag, "skipped-file", (Span){0}, "the folder `%s` is left out: %s",
                     folder.path, folder.refusal);
        files_store(walk->files, folder);
    }
}

static void add_file(Files *files, StoredFile file) {
    if (name_table_find(&files->paths, file.path) != NOT_FOUND) {
        file.refusal = tr("two files have that name, in different encodings");
    }
    file.is_listed = true;
    files_store(files, file);

    // A sum, since the disk gives names in no order.
    files->origin_stamp += hash_bytes(file.stamp, file.path, strlen(file.path));
}

static bool visit(void *context, const char *name) {
    const Walk *walk = context;
    Arena *arena = &walk->files->arena;
    if (name[0] == '.' || strcmp(name, "__MACOSX") == 0) {
        return true;
    }
    if (--*walk->names_left < 0) {
        return false;
    }
    const char *decoded = files_decode_name(arena, name);
    if (!decoded) {
        diag_warning(walk->diag, "skipped-file", (Span){0},
                     "`%s%s` is left out: its name is neither UTF-8 nor Shift-JIS", walk->prefix,
                     name);
        return true;
    }

    StoredFile file = {
        .path = arena_format(arena, "%s%s", walk->prefix, decoded),
        .disk_path = arena_format(arena, "%s/%s", walk->disk_path, name),
    };
    DiskInfo info = disk_info(file.disk_path);
    file.stamp = info.stamp;
    file.length = info.bytes;
    if (info.is_link) {
        follow_link(walk->files, &file);
    }
    if (info.kind == DISK_FOLDER) {
        enter_folder(walk, file);
    } else {
        add_file(walk->files, file);
    }
    return true;
}

bool folder_scan(Files *files, const char *shown, Diagnostics *diag) {
    int32_t names_left = FILES_MAX_COUNT;
    Walk walk = {files, diag, &names_left, .disk_path = files->origin, .prefix = ""};
    DiskError error = disk_list(files->origin, visit, &walk);
    if (error) {
        return diag_error(diag, "unreadable-file", (Span){0}, "cannot open `%s`: %s", shown,
                          disk_error_text(error));
    }
    if (names_left < 0) {
        return diag_error(diag, "too-many-files", (Span){0},
                          "`%s` holds more than the limit of %d files", shown, FILES_MAX_COUNT);
    }
    return true;
}

// The disk may have changed since the list was made.
static const char *check_place(const char *origin, const char *disk_path) {
    Buffer real = {0};
    DiskError error = disk_real_path(disk_path, &real);
    bool has_left = !error && origin && !is_inside(origin, buffer_text(&real));
    buffer_free(&real);
    if (has_left) {
        return REFUSAL_OUTSIDE;
    }

    // Reading a pipe could wait for ever.
    if (!error && disk_info(disk_path).kind != DISK_FILE) {
        error = DISK_NOT_A_FILE;
    }
    return error ? disk_error_text(error) : NULL;
}

const char *folder_load(const Files *files, const StoredFile *file, Buffer *out) {
    const char *refusal = check_place(files->origin, file->disk_path);
    DiskError error = refusal ? DISK_OK : disk_read(file->disk_path, FILE_MAX_BYTES, out);
    if (error == DISK_TOO_LARGE) {
        return REFUSAL_TOO_LARGE;
    }
    return error ? disk_error_text(error) : refusal;
}

static const char *check_stamp(const FileReader *file) {
    return disk_file_info(file->disk_file).stamp == file->ref->stamp ? NULL : REFUSAL_CHANGED;
}

const char *folder_open_file(FileReader *file) {
    const char *refusal = check_place(file->ref->origin, file->ref->disk_path);
    if (refusal) {
        return refusal;
    }
    DiskError error = disk_open(file->ref->disk_path, &file->disk_file);
    file->is_disk_file_open = !error;
    return error ? disk_error_text(error) : check_stamp(file);
}

// The stamp is looked at after each read, since music may be overwritten while it plays.
const char *folder_read_file(FileReader *file, uint64_t offset, void *out, size_t count) {
    DiskError error = disk_read_at(file->disk_file, offset, out, count);
    const char *change = check_stamp(file);
    return change || !error ? change : disk_error_text(error);
}
