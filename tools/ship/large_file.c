#include "tools/ship/large_file.h"

#include "tools/host/console.h"

#include <errno.h>

static Status report(const LargeFile *file, DiskError error) {
    return error ? console_error("cannot write `%s`: %s", file->path, disk_error_text(error))
                 : STATUS_OK;
}

Status large_file_open(LargeFile *file, const char *path) {
    *file = (LargeFile){path};
    DiskKind kind = disk_info(path).kind;
    if (kind == DISK_FOLDER) {
        return report(file, DISK_NOT_A_FILE);
    }
    if (kind != DISK_OTHER && disk_real_path(path, &file->place) != DISK_OK) {
        buffer_add_text(&file->place, path);
    }
    // With no place, the temporary file goes into the working folder.
    DiskError error = disk_make_temporary(buffer_text(&file->place), &file->temporary);
    if (error) {
        buffer_free(&file->temporary);
    }
    return report(file, error);
}

static DiskError copy_bytes(DiskFile from, FILE *to) {
    char chunk[32 * 1024];
    uint64_t length = disk_file_info(from).bytes;
    DiskError error = DISK_OK;
    for (uint64_t at = 0; at < length && !error; at += sizeof chunk) {
        size_t count = length - at < sizeof chunk ? (size_t)(length - at) : sizeof chunk;
        error = disk_read_at(from, at, chunk, count);
        if (!error && fwrite(chunk, 1, count, to) != count) {
            error = errno;
        }
    }
    return error;
}

static DiskError copy_to_device(const LargeFile *file) {
    DiskFile from = 0;
    DiskError error = disk_open(file->temporary.bytes, &from);
    if (error) {
        return error;
    }
    FILE *to = NULL;
    error = disk_create_stream(file->path, &to);
    error = error ? error : copy_bytes(from, to);
    if (to && fclose(to) != 0 && !error) {
        error = errno;
    }
    disk_close(from);
    return error;
}

Status large_file_commit(const LargeFile *file) {
    return report(file, file->place.length > 0
                            ? disk_replace(file->place.bytes, file->temporary.bytes)
                            : copy_to_device(file));
}

void large_file_close(LargeFile *file) {
    if (file->temporary.length > 0) {
        disk_remove(file->temporary.bytes);
    }
    buffer_free(&file->place);
    buffer_free(&file->temporary);
}
