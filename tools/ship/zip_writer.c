#include "tools/ship/zip_writer.h"

#include "engine/text/utf8.h"

#include <string.h>
#include <zip.h>

// The first day that a zip can hold, 1 January 1980, as MS-DOS counts.
enum { DOS_TIME = 0, DOS_DATE = (1 << 5) | 1 };
enum { MODE_OF_FILE = 0100644, MODE_OF_PROGRAM = 0100755, CHUNK_BYTES = 32 * 1024 };

void zip_writer_add(ZipWriter *package, const char *path, Bytes bytes, bool is_program) {
    Arena *arena = &package->arena;
    Bytes copy = {arena_slice(arena, bytes.bytes, bytes.length), bytes.length};
    ARRAY_PUSH_IN(arena, &package->items, (ZipEntry){arena_text(arena, path), copy, is_program});
}

bool zip_writer_has(const ZipWriter *package, const char *path) {
    for (int32_t i = 0; i < package->items.count; i++) {
        if (strcmp(package->items.items[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

static bool paths_clash(const char *first, const char *second) {
    for (;;) {
        uint32_t a = unicode_fold(utf8_next(&first));
        uint32_t b = unicode_fold(utf8_next(&second));
        if (a == 0 || b == 0) {
            return a == b || a == '/' || b == '/';
        }
        if (a != b) {
            return false;
        }
    }
}

const char *zip_writer_find_clash(const ZipWriter *package, const char *path) {
    for (int32_t i = 0; i < package->items.count; i++) {
        if (paths_clash(package->items.items[i].path, path)) {
            return package->items.items[i].path;
        }
    }
    return NULL;
}

uint64_t zip_writer_bytes(const ZipWriter *package) {
    uint64_t bytes = 0;
    for (int32_t i = 0; i < package->items.count; i++) {
        bytes += package->items.items[i].bytes.length;
    }
    return bytes;
}

static bool add_item(zip_t *zip, const ZipEntry *item, bool is_deflated) {
    zip_source_t *source = zip_source_buffer(zip, item->bytes.bytes, item->bytes.length, 0);
    zip_int64_t index = source ? zip_file_add(zip, item->path, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    if (!is_deflated && zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0) != 0) {
        return false;
    }
    zip_uint32_t mode = item->is_program ? MODE_OF_PROGRAM : MODE_OF_FILE;
    return zip_file_set_dostime(zip, (zip_uint64_t)index, DOS_TIME, DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                            mode << 16) == 0;
}

static bool fill(zip_t *zip, const ZipWriter *package, Buffer *why) {
    bool is_whole = zip_set_archive_comment(zip, OUTPUT_MARK, sizeof OUTPUT_MARK - 1) == 0;

    // Flat images shrink so far that a player would take the zip for a bomb, so enough is left
    // plain.
    uint64_t least_bytes = files_least_zip_bytes(zip_writer_bytes(package));
    uint64_t plain_bytes = 0;
    for (int32_t i = 0; is_whole && i < package->items.count; i++) {
        is_whole = add_item(zip, &package->items.items[i], plain_bytes >= least_bytes);
        plain_bytes += package->items.items[i].bytes.length;
    }
    if (is_whole && zip_close(zip) == 0) {
        return true;
    }
    buffer_add_text(why, zip_strerror(zip));
    zip_discard(zip);
    return false;
}

static bool read_back(zip_source_t *memory, Buffer *out, Buffer *why) {
    zip_int64_t length = zip_source_open(memory) == 0 ? 1 : -1;
    while (length > 0) {
        char chunk[CHUNK_BYTES];
        length = zip_source_read(memory, chunk, sizeof chunk);
        buffer_add(out, chunk, length > 0 ? (size_t)length : 0);
    }
    if (length < 0) {
        buffer_add_text(why, zip_error_strerror(zip_source_error(memory)));
    }
    zip_source_close(memory);
    return length == 0;
}

bool zip_writer_finish(const ZipWriter *package, Buffer *out, Buffer *why) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, &error);
    zip_t *zip = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, &error) : NULL;
    bool is_done = false;
    if (zip) {
        zip_source_keep(memory); // Closing the zip would free it.
        is_done = fill(zip, package, why) && read_back(memory, out, why);
    } else {
        buffer_add_text(why, zip_error_strerror(&error));
    }
    zip_source_free(memory);
    zip_error_fini(&error);
    return is_done;
}

void zip_writer_free(ZipWriter *package) {
    arena_free(&package->arena);
    *package = (ZipWriter){0};
}
