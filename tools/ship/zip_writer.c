#include "tools/ship/zip_writer.h"

#include "engine/containers/memory.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <SDL.h>
#include <string.h>
#include <zip.h>

// The first day that a zip can hold, 1 January 1980, as MS-DOS counts.
enum { DOS_TIME = 0, DOS_DATE = (1 << 5) | 1 };
enum { MODE_OF_FILE = 0100644, MODE_OF_PROGRAM = 0100755, CHUNK_BYTES = 32 * 1024 };

void zip_writer_add(ZipWriter *package, const char *path, Bytes bytes, bool is_program) {
    Arena *arena = &package->arena;
    Bytes copy = {arena_slice(arena, bytes.bytes, bytes.length), bytes.length};
    FileRef file = {.path = arena_text(arena, path), .length = copy.length, .held = copy};
    ARRAY_PUSH_IN(arena, &package->items, (ZipEntry){file, is_program});
}

void zip_writer_add_file(ZipWriter *package, FileRef file) {
    ARRAY_PUSH_IN(&package->arena, &package->items, (ZipEntry){file});
}

bool zip_writer_has(const ZipWriter *package, const char *path) {
    for (int32_t i = 0; i < package->items.count; i++) {
        if (strcmp(package->items.items[i].file.path, path) == 0) {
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
        if (paths_clash(package->items.items[i].file.path, path)) {
            return package->items.items[i].file.path;
        }
    }
    return NULL;
}

uint64_t zip_writer_bytes(const ZipWriter *package) {
    uint64_t bytes = 0;
    for (int32_t i = 0; i < package->items.count; i++) {
        bytes += package->items.items[i].file.length;
    }
    return bytes;
}

uint64_t zip_writer_hash(ZipWriter *package) {
    uint64_t hash = HASH_START;
    for (int32_t i = 0; i < package->items.count; i++) {
        FileReader *file = file_open(&package->items.items[i].file, &package->source_zip);
        char chunk[CHUNK_BYTES];
        size_t count = 0;
        for (uint64_t at = 0; (count = file_read(file, at, chunk, sizeof chunk)) > 0; at += count) {
            hash = hash_bytes(hash, chunk, count);
        }
        file_close(file);
    }
    return hash;
}

// One file, as libzip reads it.
typedef struct {
    const FileRef *ref;
    OpenZip *zip;
    Buffer *why;
    FileReader *file;
    uint64_t offset;
} Source;

static zip_int64_t read_source(Source *source, void *out, size_t count) {
    count = file_read(source->file, source->offset, out, count);
    source->offset += count;
    const char *failure = file_failure(source->file);
    if (failure && source->why->length == 0) {
        buffer_format(source->why, tr("cannot read `%s`: %s"), source->ref->path, failure);
    }
    return failure ? -1 : (zip_int64_t)count;
}

static zip_int64_t answer_libzip(void *context, void *data, zip_uint64_t length,
                                 zip_source_cmd_t command) {
    Source *source = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_READABLE;
    case ZIP_SOURCE_STAT: {
        zip_stat_t *status = data;
        zip_stat_init(status);
        status->size = source->ref->length;
        status->valid = ZIP_STAT_SIZE;
        return sizeof *status;
    }
    case ZIP_SOURCE_OPEN:
        source->file = file_open(source->ref, source->zip);
        source->offset = 0;
        return 0;
    case ZIP_SOURCE_READ:
        return read_source(source, data, (size_t)length);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&(zip_error_t){.zip_err = ZIP_ER_READ}, data, length);
    default: // To close it or free it.
        file_close(source->file);
        source->file = NULL;
        return 0;
    }
}

// A player jumps about in a sound, which it can do only if that is stored plain. The rest of these
// would hardly shrink.
static bool is_best_left_plain(const char *path) {
    static const char *const endings[] = {".wav", ".ogg", ".mp3",  ".sf2", ".sf3",
                                          ".png", ".jpg", ".jpeg", ".gif"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++) {
        if (SDL_strcasecmp(ending, endings[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool add_item(zip_t *zip, const ZipEntry *item, Source *bytes, bool is_deflated) {
    zip_source_t *source = zip_source_function(zip, answer_libzip, bytes);
    zip_int64_t index = source ? zip_file_add(zip, item->file.path, source, ZIP_FL_ENC_UTF_8) : -1;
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

static bool fill(zip_t *zip, ZipWriter *package, Buffer *why) {
    bool is_whole = zip_set_archive_comment(zip, OUTPUT_MARK, sizeof OUTPUT_MARK - 1) == 0;

    // Flat images shrink so far that a player would take the zip for a bomb, so enough is left
    // plain.
    uint64_t least_bytes = files_least_zip_bytes(zip_writer_bytes(package));
    uint64_t plain_bytes = 0;
    for (int32_t i = 0; is_whole && i < package->items.count; i++) {
        const ZipEntry *item = &package->items.items[i];
        Source *source = ARENA_NEW(&package->arena, Source, 1);
        *source = (Source){&item->file, &package->source_zip, why};
        bool is_plain = plain_bytes < least_bytes || is_best_left_plain(item->file.path);
        is_whole = add_item(zip, item, source, !is_plain);
        plain_bytes += is_plain ? item->file.length : 0;
    }
    if (is_whole && zip_close(zip) == 0) {
        return true;
    }
    buffer_add_text(why, why->length == 0 ? zip_strerror(zip) : "");
    zip_discard(zip);
    return false;
}

bool zip_writer_finish(ZipWriter *package, const char *path, Buffer *why) {
    int code = ZIP_ER_OK;
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, &code);
    if (zip) {
        return fill(zip, package, why);
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    buffer_add_text(why, zip_error_strerror(&error));
    zip_error_fini(&error);
    return false;
}

void zip_writer_free(ZipWriter *package) {
    open_zip_close(&package->source_zip);
    arena_free(&package->arena);
    *package = (ZipWriter){0};
}
