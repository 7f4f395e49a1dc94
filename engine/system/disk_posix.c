#define _XOPEN_SOURCE 700

#include "engine/system/disk.h"

#include "engine/containers/name_table.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 32 * 1024, TEMPORARY_NAME_TRIES = 100 };

static DiskError last_error(void) {
    if (errno == ENOENT) {
        return DISK_MISSING;
    }
    return errno == EISDIR ? DISK_NOT_A_FILE : errno;
}

static DiskInfo info_of(const struct stat *status) {
    DiskKind other_kind = S_ISDIR(status->st_mode) ? DISK_FOLDER : DISK_OTHER;
    int64_t marks[] = {status->st_mtim.tv_sec, status->st_mtim.tv_nsec, status->st_size,
                       (int64_t)status->st_ino};
    return (DiskInfo){
        .kind = S_ISREG(status->st_mode) ? DISK_FILE : other_kind,
        .is_read_only = !(status->st_mode & S_IWUSR),
        .bytes = (uint64_t)status->st_size,
        .stamp = hash_bytes(HASH_START, marks, sizeof marks),
    };
}

DiskInfo disk_info(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        return (DiskInfo){.kind = DISK_NOTHING};
    }
    bool is_link = S_ISLNK(status.st_mode);
    bool exists = !is_link || stat(path, &status) == 0;
    DiskInfo info = exists ? info_of(&status) : (DiskInfo){.kind = DISK_NOTHING};
    info.is_link = is_link;
    return info;
}

DiskError disk_open(const char *path, DiskFile *file) {
    *file = open(path, O_RDONLY | O_CLOEXEC);
    return *file < 0 ? last_error() : DISK_OK;
}

DiskInfo disk_file_info(DiskFile file) {
    struct stat status;
    return fstat((int)file, &status) == 0 ? info_of(&status) : (DiskInfo){.kind = DISK_NOTHING};
}

void disk_close(DiskFile file) {
    close((int)file);
}

DiskError disk_read_at(DiskFile file, uint64_t offset, void *out, size_t count) {
    for (size_t done = 0; done < count;) {
        ssize_t got = pread((int)file, (char *)out + done, count - done, (off_t)(offset + done));
        if (got > 0) {
            done += (size_t)got;
        } else if (got == 0 || errno != EINTR) {
            return got == 0 ? EIO : last_error();
        }
    }
    return DISK_OK;
}

static DiskError read_all(int file, size_t max_bytes, Buffer *out) {
    struct stat status;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode) &&
        (uint64_t)status.st_size > max_bytes) {
        return DISK_TOO_LARGE;
    }
    for (;;) {
        char chunk[CHUNK_BYTES];
        ssize_t got = read(file, chunk, sizeof chunk);
        if (got < 0 && errno == EINTR) {
            continue;
        }
        if (got <= 0) {
            return got == 0 ? DISK_OK : last_error();
        }
        if ((size_t)got > max_bytes) {
            return DISK_TOO_LARGE;
        }
        max_bytes -= (size_t)got;
        buffer_add(out, chunk, (size_t)got);
    }
}

DiskError disk_read(const char *path, size_t max_bytes, Buffer *out) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return last_error();
    }
    size_t old_length = out->length;
    buffer_add_text(out, "");
    DiskError error = read_all(file, max_bytes, out);
    close(file);
    if (error) {
        buffer_truncate(out, old_length);
    }
    return error;
}

static DiskError write_and_close(int file, const char *bytes, size_t length, bool durable) {
    DiskError error = DISK_OK;
    while (length > 0 && !error) {
        ssize_t put = write(file, bytes, length);
        if (put >= 0) {
            bytes += put;
            length -= (size_t)put;
        } else if (errno != EINTR) {
            error = last_error();
        }
    }
    if (!error && durable && fsync(file) != 0) {
        error = last_error();
    }
    if (close(file) != 0 && !error) {
        error = last_error();
    }
    return error;
}

// Adds the folder that `path` is in, with a `/` at its end.
static void add_folder_of(const char *path, Buffer *folder) {
    const char *slash = strrchr(path, '/');
    buffer_add(folder, slash ? path : "./", slash ? (size_t)(slash + 1 - path) : 2);
}

// The name starts with a dot, so that what a crash leaves behind is no part of a game.
static int open_temporary(const char *beside, Buffer *path) {
    for (int i = 0; i < TEMPORARY_NAME_TRIES; i++) {
        buffer_truncate(path, 0);
        add_folder_of(beside, path);
        buffer_format(path, ".wolfling-%ld-%d.tmp", (long)getpid(), i);
        int file = open(path->bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST) {
            return file;
        }
    }
    return -1;
}

// Makes a rename last. Some file systems cannot, and the file is whole either way.
static void sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

// Writes the last bytes of the open temporary file, closes it, and gives it the place of `path`.
static DiskError finish_temporary(int file, const char *temporary, const char *path,
                                  const void *bytes, size_t length) {
    struct stat old;
    if (stat(path, &old) == 0) {
        (void)fchmod(file, old.st_mode & 0777);
    }
    DiskError error = write_and_close(file, bytes, length, true);
    if (!error && rename(temporary, path) != 0) {
        error = last_error();
    }
    if (error) {
        unlink(temporary);
        return error;
    }
    Buffer folder = {0};
    add_folder_of(path, &folder);
    sync_folder(folder.bytes);
    buffer_free(&folder);
    return DISK_OK;
}

static DiskError replace_file(const char *path, const void *bytes, size_t length) {
    Buffer temporary = {0};
    int file = open_temporary(path, &temporary);
    DiskError error =
        file < 0 ? last_error() : finish_temporary(file, temporary.bytes, path, bytes, length);
    buffer_free(&temporary);
    return error;
}

DiskError disk_make_temporary(const char *beside, Buffer *temporary) {
    int file = open_temporary(beside, temporary);
    return file < 0 ? last_error() : write_and_close(file, NULL, 0, false);
}

DiskError disk_replace(const char *path, const char *temporary) {
    int file = open(temporary, O_WRONLY | O_CLOEXEC);
    return file < 0 ? last_error() : finish_temporary(file, temporary, path, NULL, 0);
}

DiskError disk_write(const char *path, const void *bytes, size_t length) {
    DiskKind kind = disk_info(path).kind;
    if (kind == DISK_FOLDER) {
        return DISK_NOT_A_FILE;
    }
    if (kind == DISK_OTHER) {
        int file = open(path, O_WRONLY | O_CLOEXEC);
        return file < 0 ? last_error() : write_and_close(file, bytes, length, false);
    }
    Buffer real = {0};
    bool exists = disk_real_path(path, &real) == DISK_OK;
    DiskError error = replace_file(exists ? buffer_text(&real) : path, bytes, length);
    buffer_free(&real);
    return error;
}

FolderHold disk_hold_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    while (folder >= 0 && flock(folder, LOCK_EX) != 0 && errno == EINTR) {
    }
    return folder;
}

void disk_release_folder(FolderHold hold) {
    if (hold >= 0) {
        close((int)hold);
    }
}

DiskError disk_create_stream(const char *path, FILE **stream) {
    *stream = fopen(path, "wb");
    return *stream ? DISK_OK : last_error();
}

DiskError disk_remove(const char *path) {
    DiskError error = unlink(path) == 0 ? DISK_OK : last_error();
    return error == DISK_MISSING ? DISK_OK : error;
}

static DiskError make_folder(const char *path) {
    if (disk_info(path).kind == DISK_FOLDER || mkdir(path, 0777) == 0) {
        return DISK_OK;
    }
    if (errno != EEXIST) {
        return last_error();
    }
    // Another program may have made it meanwhile.
    return disk_info(path).kind == DISK_FOLDER ? DISK_OK : ENOTDIR;
}

DiskError disk_make_folders(const char *path) {
    DiskError error = path[0] != '\0' ? DISK_OK : DISK_MISSING;
    Buffer part = {0};
    for (const char *at = path; *at != '\0' && !error; at++) {
        buffer_add_byte(&part, *at);
        if (at[1] == '/' || at[1] == '\0') {
            error = make_folder(part.bytes);
        }
    }
    buffer_free(&part);
    return error;
}

DiskError disk_list(const char *path, bool (*visit)(void *context, const char *name),
                    void *context) {
    DIR *folder = opendir(path);
    if (!folder) {
        return last_error();
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *name = entry->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !visit(context, name)) {
            break;
        }
    }
    closedir(folder);
    return DISK_OK;
}

DiskError disk_real_path(const char *path, Buffer *out) {
    char *real = realpath(path, NULL);
    if (!real) {
        return last_error();
    }
    buffer_add_text(out, real);
    free(real);
    return DISK_OK;
}

void disk_tidy_path(char *path) { // NOLINT(readability-non-const-parameter): Windows writes to it.
    (void)path;
}
