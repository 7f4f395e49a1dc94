#include "engine/files/file_reader.h"

#include "engine/containers/memory.h"
#include "engine/files/files_internal.h"

#include <string.h>

enum { CHUNK_BYTES = 64 * 1024 };

uint64_t file_ref_id(const FileRef *ref) {
    uint64_t hash = hash_bytes(HASH_START, &ref->stamp, sizeof ref->stamp);
    return hash_bytes(hash, ref->path, strlen(ref->path));
}

FileReader *file_open(const FileRef *ref, OpenZip *zip) {
    FileReader *file = memory_new(1, sizeof *file);
    *file = (FileReader){.ref = ref, .length = ref->length, .memory = ref->held.bytes, .zip = zip};
    if (ref->disk_path) {
        file->failure = folder_open_file(file);
    } else if (ref->zip_entry) {
        file->failure = zip_open_file(file);
    }
    return file;
}

FileReader *file_open_copy(Bytes bytes) {
    FileReader *file = memory_new(1, sizeof *file);
    buffer_add(&file->copy, bytes.bytes, bytes.length);
    file->memory = buffer_text(&file->copy);
    file->length = bytes.length;
    return file;
}

void file_close(FileReader *file) {
    if (file) {
        if (file->is_disk_file_open) {
            disk_close(file->disk_file);
        }
        zip_close_file(file);
        buffer_free(&file->copy);
        free(file);
    }
}

uint64_t file_length(const FileReader *file) {
    return file->length;
}

size_t file_read(FileReader *file, uint64_t offset, void *out, size_t count) {
    if (file->failure || offset > file->length) {
        return 0;
    }
    count = count < file->length - offset ? count : (size_t)(file->length - offset);
    if (file->memory) {
        memcpy(out, file->memory + offset, count);
    } else {
        file->failure = file->is_disk_file_open ? folder_read_file(file, offset, out, count)
                                                : zip_read_file(file, offset, out, count);
    }
    return file->failure ? 0 : count;
}

bool file_read_into(FileReader *file, uint64_t offset, uint64_t count, Buffer *out) {
    size_t got = 0;
    do {
        char chunk[CHUNK_BYTES];
        got = file_read(file, offset, chunk, count < sizeof chunk ? (size_t)count : sizeof chunk);
        buffer_add(out, chunk, got);
        offset += got;
        count -= got;
    } while (got > 0 && count > 0);
    return !file->failure;
}

const char *file_load(const FileRef *ref, OpenZip *zip, Buffer *out) {
    FileReader *file = file_open(ref, zip);
    file_read_into(file, 0, ref->length, out);
    const char *failure = file->failure;
    file_close(file);
    return failure;
}

void file_expect_seeks(FileReader *file) {
    if (file->is_compressed && !file->memory &&
        file_read_into(file, 0, file->length, &file->copy)) {
        file->memory = buffer_text(&file->copy);
    }
}

const char *file_failure(const FileReader *file) {
    return file->failure;
}

void file_fail(FileReader *file, const char *why) {
    file->failure = file->failure ? file->failure : why;
}
