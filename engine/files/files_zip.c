// A game in a zip, as Windows, macOS and the common tools make them.
#include "engine/files/files_internal.h"

#include "engine/system/disk.h"

#include <string.h>
#include <zip.h>

enum {
    CHUNK_BYTES = 32 * 1024,
    UNIX_TYPE_MASK = 0170000,
    UNIX_TYPE_LINK = 0120000,

    // A small zip can unpack to terabytes. A game's never comes near this much, plus this many
    // times its own size.
    FREE_UNPACKED_MIB = 256,
    MAX_GROWTH = 20,
};

// Some Windows tools put `\` between folders. It is replaced only now that the name is decoded,
// because in Shift-JIS the same byte ends `表` and `ソ`.
static const char *tidy_name(Arena *arena, const char *decoded) {
    char *name = arena_text(arena, decoded);
    for (char *at = strchr(name, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    while (name[0] == '/' || strncmp(name, "./", 2) == 0) {
        name++;
    }
    return name;
}

// The name as the zip's own standard has it: UTF-8, or else code page 437.
static const char *standard_name(Files *files, uint64_t index) {
    const char *name = zip_get_name(files->zip, index, ZIP_FL_ENC_GUESS);
    const char *decoded = name ? files_decode_name(&files->arena, name) : NULL;
    return tidy_name(&files->arena, decoded ? decoded : "");
}

// Japanese Windows writes names in Shift-JIS, with nothing to say so.
static const char *likely_name(Files *files, uint64_t index) {
    const char *raw = zip_get_name(files->zip, index, ZIP_FL_ENC_RAW);
    const char *decoded = raw ? files_decode_name(&files->arena, raw) : NULL;
    return decoded ? tidy_name(&files->arena, decoded) : standard_name(files, index);
}

// A name with `..` in it is turned down here too.
static bool is_game_file(const char *name) {
    return name[0] != '\0' && name[0] != '.' && name[strlen(name) - 1] != '/' &&
           !strstr(name, "/.") && !strstr(name, "__MACOSX/");
}

static int count_folders(const char *path) {
    int count = 0;
    for (; *path != '\0'; path++) {
        count += *path == '/';
    }
    return count;
}

// The name of the game.yaml that is nearest to the top, or "" if there is none. `rival` is set to
// another that is as near.
static const char *find_game(const char *const *names, int32_t count, const char **rival) {
    const char *game = "";
    for (int32_t i = 0; i < count; i++) {
        const char *slash = strrchr(names[i], '/');
        if (!is_game_file(names[i]) || strcmp(slash ? slash + 1 : names[i], "game.yaml") != 0) {
            continue;
        }
        if (game[0] == '\0' || count_folders(names[i]) < count_folders(game)) {
            game = names[i];
            *rival = NULL;
        } else if (count_folders(names[i]) == count_folders(game) && strcmp(names[i], game) != 0) {
            *rival = names[i];
        }
    }
    return game;
}

static const char *refusal_of(const Files *files, const zip_stat_t *status) {
    uint8_t system = 0;
    uint32_t attributes = 0;
    zip_file_get_external_attributes(files->zip, status->index, 0, &system, &attributes);
    if (system == ZIP_OPSYS_UNIX && ((attributes >> 16) & UNIX_TYPE_MASK) == UNIX_TYPE_LINK) {
        return "it is a link, and links in a zip are not followed";
    }
    if (status->encryption_method != ZIP_EM_NONE) {
        return "it is locked with a password";
    }
    if (!zip_compression_method_supported(status->comp_method, 0)) {
        return "it is packed in an unusual way; make the zip again with Deflate";
    }
    return status->size > FILE_MAX_BYTES ? REFUSAL_TOO_LARGE : NULL;
}

static const char *skip_folders(const char *path, int count) {
    for (; count > 0 && strchr(path, '/'); count--) {
        path = strchr(path, '/') + 1;
    }
    return path;
}

// Returns how many bytes reading the file would give.
static uint64_t add_file(Files *files, uint64_t index, const char *name, int top_folders) {
    zip_stat_t status;
    zip_stat_init(&status);
    zip_stat_index(files->zip, index, 0, &status);
    StoredFile file = {
        .path = skip_folders(name, top_folders),
        .refusal = refusal_of(files, &status),
        .is_listed = true,
        .stamp = status.size << 32 | status.crc,
        .zip_index = index,
    };
    int32_t earlier = name_table_find(&files->paths, file.path);
    if (earlier != NOT_FOUND && files->stored.items[earlier].is_listed) {
        file.refusal = "the zip holds two files of that name";
    }
    files_store(files, file);

    // `été` from a French Windows is good Shift-JIS too, so the file answers to both readings.
    file.path = skip_folders(standard_name(files, index), top_folders);
    file.is_listed = false;
    if (name_table_find(&files->paths, file.path) == NOT_FOUND) {
        files_store(files, file);
    }
    return file.refusal ? 0 : status.size;
}

uint64_t files_least_zip_bytes(uint64_t unpacked_bytes) {
    uint64_t free_bytes = (uint64_t)FREE_UNPACKED_MIB << 20;
    return unpacked_bytes > free_bytes ? (unpacked_bytes - free_bytes - 1) / MAX_GROWTH + 1 : 0;
}

static bool add_files(Files *files, uint64_t packed_bytes, const char *shown, Diagnostics *diag) {
    int64_t entry_count = zip_get_num_entries(files->zip, 0);
    if (entry_count > FILES_MAX_COUNT) {
        return diag_error(diag, (Span){0}, "`%s` holds more than the limit of %d files", shown,
                          FILES_MAX_COUNT);
    }
    int32_t count = (int32_t)entry_count;
    const char **names = ARENA_NEW(&files->arena, const char *, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        names[i] = likely_name(files, (uint64_t)i);
    }
    const char *rival = NULL;
    const char *game = find_game(names, count, &rival);
    if (rival) {
        return diag_error(diag, (Span){0}, "`%s` holds more than one game: `%s` and `%s`", shown,
                          game, rival);
    }

    int top_folders = count_folders(game);
    size_t top_length = (size_t)(skip_folders(game, top_folders) - game);
    uint64_t unpacked_bytes = 0;
    for (int32_t i = 0; i < count; i++) {
        if (is_game_file(names[i]) && strncmp(names[i], game, top_length) == 0) {
            unpacked_bytes += add_file(files, (uint64_t)i, names[i], top_folders);
        }
    }
    if (packed_bytes < files_least_zip_bytes(unpacked_bytes)) {
        return diag_error(diag, (Span){0},
                          "`%s` unpacks to more than the limit of %d MiB plus %d times its size",
                          shown, FREE_UNPACKED_MIB, MAX_GROWTH);
    }
    return true;
}

static bool report_unopened(int code, const char *shown, Diagnostics *diag) {
    if (code == ZIP_ER_NOZIP) {
        diag_error(diag, (Span){0}, "`%s` is not a game's folder or a whole zip of one", shown);
        diag_note(diag, "name the folder that holds game.yaml; if this is a zip, fetch it again");
        return false;
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    diag_error(diag, (Span){0}, "cannot open `%s`: %s", shown, zip_error_strerror(&error));
    zip_error_fini(&error);
    return false;
}

bool zip_scan(Files *files, const char *shown, Diagnostics *diag) {
    int code = ZIP_ER_OK;
    files->origin_stamp = disk_info(files->origin).stamp;
    files->zip = zip_open(files->origin, ZIP_RDONLY, &code);
    if (!files->zip) {
        return report_unopened(code, shown, diag);
    }
    return add_files(files, disk_info(files->origin).bytes, shown, diag);
}

bool zip_scan_memory(Files *files, Bytes zip, const char *shown, Diagnostics *diag) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(zip.bytes, zip.length, 0, &error);
    files->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    int code = zip_error_code_zip(&error);
    zip_error_fini(&error);
    if (!files->zip) {
        zip_source_free(source);
        return report_unopened(code, shown, diag);
    }
    return add_files(files, zip.length, shown, diag);
}

// The size that a zip states may be a lie, so no more than that is taken.
static bool unpack(zip_file_t *stream, uint64_t stated_bytes, Buffer *out) {
    for (;;) {
        char chunk[CHUNK_BYTES];
        int64_t got = zip_fread(stream, chunk, sizeof chunk);
        if (got <= 0 || (uint64_t)got > stated_bytes) {
            return got == 0 && stated_bytes == 0;
        }
        stated_bytes -= (uint64_t)got;
        buffer_add(out, chunk, (size_t)got);
    }
}

const char *zip_load(const Files *files, const StoredFile *file, Buffer *out) {
    zip_stat_t status;
    zip_file_t *stream = zip_fopen_index(files->zip, file->zip_index, 0);
    bool is_whole = stream && zip_stat_index(files->zip, file->zip_index, 0, &status) == 0 &&
                    unpack(stream, status.size, out);
    if (stream) {
        zip_fclose(stream);
    }
    return is_whole ? NULL : "the zip is damaged";
}

void zip_release(Files *files) {
    if (files->zip) {
        zip_discard(files->zip);
    }
}
