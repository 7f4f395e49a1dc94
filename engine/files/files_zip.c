// A game in a zip, as Windows, macOS and the common tools make them.
#include "engine/files/files_internal.h"

#include "engine/system/disk.h"
#include "engine/text/tr.h"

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

#define REFUSAL_DAMAGED tr("the zip is damaged")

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
    const char *name = zip_get_name(files->zip.archive, index, ZIP_FL_ENC_GUESS);
    const char *decoded = name ? files_decode_name(&files->arena, name) : NULL;
    return tidy_name(&files->arena, decoded ? decoded : "");
}

// Japanese Windows writes names in Shift-JIS, with nothing to say so.
static const char *likely_name(Files *files, uint64_t index) {
    const char *raw = zip_get_name(files->zip.archive, index, ZIP_FL_ENC_RAW);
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
    zip_file_get_external_attributes(files->zip.archive, status->index, 0, &system, &attributes);
    if (system == ZIP_OPSYS_UNIX && ((attributes >> 16) & UNIX_TYPE_MASK) == UNIX_TYPE_LINK) {
        return tr("it is a link, and links in a zip are not followed");
    }
    if (status->encryption_method != ZIP_EM_NONE) {
        return tr("it is locked with a password");
    }
    if (!zip_compression_method_supported(status->comp_method, 0)) {
        return tr("it is packed in an unusual way; make the zip again with Deflate");
    }
    return status->size > FILE_MAX_BYTES ? REFUSAL_TOO_LARGE : NULL;
}

static const char *skip_folders(const char *path, int count) {
    for (; count > 0 && strchr(path, '/'); count--) {
        path = strchr(path, '/') + 1;
    }
    return path;
}

static uint64_t stamp_of(const zip_stat_t *status) {
    return status->size << 32 | status->crc;
}

// Returns how many bytes reading the file would give.
static uint64_t add_file(Files *files, uint64_t index, const char *name, int top_folders) {
    zip_stat_t status;
    zip_stat_init(&status);
    zip_stat_index(files->zip.archive, index, 0, &status);
    StoredFile file = {
        .path = skip_folders(name, top_folders),
        .refusal = refusal_of(files, &status),
        .is_listed = true,
        .stamp = stamp_of(&status),
        .length = status.size,
        .zip_entry = arena_text(&files->arena, status.name ? status.name : ""),
    };
    int32_t earlier = name_table_find(&files->paths, file.path);
    if (earlier != NOT_FOUND && files->stored.items[earlier].is_listed) {
        file.refusal = tr("the zip holds two files of that name");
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
    int64_t entry_count = zip_get_num_entries(files->zip.archive, 0);
    if (entry_count > FILES_MAX_COUNT) {
        return diag_error(diag, "too-many-files", (Span){0},
                          "`%s` holds more than the limit of %d files", shown, FILES_MAX_COUNT);
    }
    int32_t count = (int32_t)entry_count;
    const char **names = ARENA_NEW(&files->arena, const char *, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        names[i] = likely_name(files, (uint64_t)i);
    }
    const char *rival = NULL;
    const char *game = find_game(names, count, &rival);
    if (rival) {
        return diag_error(diag, "several-games", (Span){0},
                          "`%s` holds more than one game: `%s` and `%s`", shown, game, rival);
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
        return diag_error(diag, "zip-too-large", (Span){0},
                          "`%s` unpacks to more than the limit of %d MiB plus %d times its size",
                          shown, FREE_UNPACKED_MIB, MAX_GROWTH);
    }
    return true;
}

static bool report_unopened(int code, const char *shown, Diagnostics *diag) {
    if (code == ZIP_ER_NOZIP) {
        diag_error(diag, "not-a-game", (Span){0},
                   "`%s` is not a game's folder or a whole zip of one", shown);
        diag_note(diag, "name the folder that holds game.yaml; if this is a zip, fetch it again");
        return false;
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    diag_error(diag, "unreadable-file", (Span){0}, "cannot open `%s`: %s", shown,
               zip_error_strerror(&error));
    zip_error_fini(&error);
    return false;
}

bool zip_scan(Files *files, const char *shown, Diagnostics *diag) {
    int code = ZIP_ER_OK;
    files->origin_stamp = disk_info(files->origin).stamp;
    files->zip.archive = zip_open(files->origin, ZIP_RDONLY, &code);
    if (!files->zip.archive) {
        return report_unopened(code, shown, diag);
    }
    return add_files(files, disk_info(files->origin).bytes, shown, diag);
}

void open_zip_close(OpenZip *zip) {
    if (zip->archive) {
        zip_discard(zip->archive);
    }
    zip->archive = NULL;
}

static bool find_entry(const FileReader *file, zip_stat_t *status) {
    zip_t *archive = file->zip->archive;
    return archive && zip_stat(archive, file->ref->zip_entry, 0, status) == 0 &&
           stamp_of(status) == file->ref->stamp;
}

const char *zip_open_file(FileReader *file) {
    zip_stat_t status;
    if (!find_entry(file, &status)) { // No zip is open yet, or that of an earlier reload is.
        zip_t *archive = zip_open(file->ref->origin, ZIP_RDONLY, NULL);
        if (!archive) {
            return tr("the game's zip can no longer be opened");
        }
        open_zip_close(file->zip);
        file->zip->archive = archive;
        if (!find_entry(file, &status)) {
            return REFUSAL_CHANGED;
        }
    }
    file->is_compressed = status.comp_method != ZIP_CM_STORE;
    file->entry = zip_fopen_index(file->zip->archive, status.index, 0);
    file->entry_offset = 0;
    return file->entry ? NULL : REFUSAL_DAMAGED;
}

void zip_close_file(FileReader *file) {
    if (file->entry) {
        zip_fclose(file->entry);
    }
    file->entry = NULL;
}

static bool read_next(FileReader *file, char *out, size_t count) {
    while (count > 0) {
        zip_int64_t got = zip_fread(file->entry, out, count);
        if (got <= 0) {
            return false;
        }
        file->entry_offset += (uint64_t)got;
        out += got;
        count -= (size_t)got;
    }
    return true;
}

// A short step forward is made by reading, so that libzip's checksum has no gap.
static bool move_to(FileReader *file, uint64_t offset) {
    bool goes_back = offset < file->entry_offset;
    if (!file->is_compressed && (goes_back || offset - file->entry_offset > CHUNK_BYTES)) {
        file->entry_offset = offset;
        return zip_fseek(file->entry, (zip_int64_t)offset, SEEK_SET) == 0;
    }
    bool is_good = true;
    if (goes_back) {
        zip_close_file(file);
        is_good = zip_open_file(file) == NULL;
    }
    while (is_good && file->entry_offset < offset) {
        char skipped[CHUNK_BYTES];
        uint64_t gap = offset - file->entry_offset;
        is_good = read_next(file, skipped, gap < sizeof skipped ? (size_t)gap : sizeof skipped);
    }
    return is_good;
}

const char *zip_read_file(FileReader *file, uint64_t offset, void *out, size_t count) {
    bool is_good = move_to(file, offset) && read_next(file, out, count);

    // A read past the end makes libzip compare the checksum, and shows if the stated size is a lie.
    if (is_good && file->entry_offset == file->length) {
        char extra = 0;
        is_good = zip_fread(file->entry, &extra, 1) == 0;
    }
    return is_good ? NULL : REFUSAL_DAMAGED;
}
