#include "tools/rewrite/folder.h"

#include "engine/system/disk.h"
#include "engine/text/utf8.h"
#include "tools/rewrite/lines.h"
#include "tools/rewrite/why.h"

#include <string.h>

bool contents_equal(const Contents *a, const Contents *b) {
    return a->exists == b->exists && bytes_equal(bytes_of(&a->bytes), bytes_of(&b->bytes));
}

Contents contents_copy(const Contents *contents) {
    Contents copy = {contents->exists};
    buffer_add(&copy.bytes, buffer_text(&contents->bytes), contents->bytes.length);
    return copy;
}

void contents_free(Contents *contents) {
    buffer_free(&contents->bytes);
    contents->exists = false;
}

typedef struct {
    const char *wanted;
    Buffer found;
} NameSearch;

// A name that came from macOS has its accents apart, and the game knows it with them composed.
static bool match_composed(void *context, const char *name) {
    NameSearch *search = context;
    Buffer composed = {0};
    utf8_add_composed(&composed, utf8_is_valid(name, strlen(name)) ? name : "");
    if (strcmp(buffer_text(&composed), search->wanted) == 0) {
        buffer_add_text(&search->found, name);
    }
    buffer_free(&composed);
    return search->found.length == 0;
}

static void add_name(Buffer *disk_path, const char *name) {
    size_t folder_length = disk_path->length;
    buffer_format(disk_path, "/%s", name);
    if (disk_info(disk_path->bytes).kind == DISK_NOTHING) {
        NameSearch search = {name};
        buffer_truncate(disk_path, folder_length);
        disk_list(disk_path->bytes, match_composed, &search);
        buffer_format(disk_path, "/%s", search.found.length > 0 ? search.found.bytes : name);
        buffer_free(&search.found);
    }
}

static bool stays_inside(const Buffer *root, const char *disk_path) {
    if (!disk_info(disk_path).is_link) {
        return true;
    }
    Buffer real = {0};
    bool is_inside = disk_real_path(disk_path, &real) == DISK_OK && real.length > root->length &&
                     memcmp(real.bytes, root->bytes, root->length) == 0 &&
                     real.bytes[root->length] == '/';
    buffer_free(&real);
    return is_inside;
}

bool folder_locate(const char *folder, const char *path, Buffer *disk_path, Buffer *why) {
    Buffer root = {0};
    if (disk_info(folder).kind != DISK_FOLDER || disk_real_path(folder, &root) != DISK_OK) {
        refuse_edit(why, "`%s` is not a folder; to edit a zipped game, unpack it first", folder);
        return false;
    }
    buffer_add_text(disk_path, root.bytes);
    Buffer name = {0};
    bool is_inside = !strpbrk(path, "\\:");
    for (const char *at = path; is_inside && at;
         at = at[name.length] ? at + name.length + 1 : NULL) {
        buffer_truncate(&name, 0);
        buffer_add(&name, at, strcspn(at, "/"));
        is_inside = name.length > 0 && at[0] != '.';
        add_name(disk_path, buffer_text(&name));
        is_inside = is_inside && stays_inside(&root, disk_path->bytes);
    }
    buffer_free(&name);
    buffer_free(&root);
    return is_inside ||
           refuse_edit(why, "`%s` is outside the game's folder or hidden, so it is left alone",
                       path);
}

bool folder_read(const char *folder, const char *path, Contents *contents, Buffer *why) {
    Buffer disk_path = {0};
    bool is_read = folder_locate(folder, path, &disk_path, why);
    DiskKind kind = is_read ? disk_info(disk_path.bytes).kind : DISK_NOTHING;
    if (kind != DISK_NOTHING) {
        DiskError error = kind == DISK_FILE
                              ? disk_read(disk_path.bytes, FILE_MAX_BYTES, &contents->bytes)
                              : DISK_NOT_A_FILE;
        is_read = !error || refuse_edit(why, "cannot read `%s`: %s", path, disk_error_text(error));
        contents->exists = is_read;
    }
    buffer_free(&disk_path);
    return is_read;
}

bool folder_can_write(const char *folder, const char *path, Buffer *why) {
    Buffer disk_path = {0};
    bool can =
        folder_locate(folder, path, &disk_path, why) &&
        (!disk_info(disk_path.bytes).is_read_only ||
         refuse_edit(why, "`%s` is read-only; allow writing in the file's properties", path));
    buffer_free(&disk_path);
    return can;
}

static DiskError write_with_folders(char *disk_path, const Buffer *bytes) {
    char *slash = strrchr(disk_path, '/');
    *slash = '\0';
    DiskError error =
        disk_info(disk_path).kind == DISK_FOLDER ? DISK_OK : disk_make_folders(disk_path);
    *slash = '/';
    if (bytes->length > FILE_MAX_BYTES) {
        return DISK_TOO_LARGE;
    }
    return error ? error : disk_write(disk_path, buffer_text(bytes), bytes->length);
}

bool folder_write(const char *folder, const char *path, const Contents *contents, Buffer *why) {
    Buffer disk_path = {0};
    bool is_written = folder_locate(folder, path, &disk_path, why);
    if (is_written) {
        DiskError error = contents->exists ? write_with_folders(disk_path.bytes, &contents->bytes)
                                           : disk_remove(disk_path.bytes);
        is_written =
            !error || refuse_edit(why, "cannot write `%s`: %s", path, disk_error_text(error));
    }
    buffer_free(&disk_path);
    return is_written;
}
