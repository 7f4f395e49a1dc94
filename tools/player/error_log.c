#include "tools/player/error_log.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "tools/host/console.h"
#include "tools/host/output.h"
#include "tools/host/tool_language.h"

#include <SDL.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>

// With these and the limit on errors, the file stays under LOG_MAX_BYTES.
enum { ENTRY_MAX_BYTES = 4 * 1024, EARLIER_MAX_BYTES = 128 * 1024, LOG_MAX_BYTES = 256 * 1024 };

#define PLAY_HEADING "\n==== "

// The player and the author may read different languages.
static void add_introduction(Buffer *text) {
    tr_add_in_all(
        text, "Please send this file to the game's author, with error-replay.txt if there is one.",
        "\n");
    buffer_add_text(text, "\n\n");
    tr_add_in_all(text, "The author can repeat the last play below with:", "\n");
    buffer_add_text(text, "\n\n    wolfling play GAME --input " ERROR_REPLAY_NAME "\n");
}

static void add_earlier_plays(Buffer *text, const char *folder) {
    Buffer path = {0};
    Buffer old = {0};
    buffer_format(&path, "%s/" ERROR_LOG_NAME, folder);
    if (disk_read(path.bytes, LOG_MAX_BYTES, &old) == DISK_OK) {
        size_t dropped = old.length > EARLIER_MAX_BYTES ? old.length - EARLIER_MAX_BYTES : 0;
        const char *plays = strstr(old.bytes + dropped, PLAY_HEADING);
        buffer_add_text(text, plays ? plays : "");
    }
    buffer_free(&path);
    buffer_free(&old);
}

// Takes `entry`, and cuts it short if a game has put a huge text into it.
static void add_entry(Buffer *text, Buffer *entry) {
    bool is_long = entry->length > ENTRY_MAX_BYTES;
    buffer_add(text, entry->bytes,
               is_long ? utf8_valid_length(entry->bytes, ENTRY_MAX_BYTES) : entry->length);
    buffer_add_text(text, is_long ? "...\n" : "");
    buffer_free(entry);
}

static void begin_play(Buffer *text, const Game *game, const char *folder) {
    add_introduction(text);
    if (folder) {
        add_earlier_plays(text, folder);
    }
    char date[32] = "";
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M UTC", gmtime(&now));
    Buffer heading = {0};
    buffer_add_text(&heading, PLAY_HEADING);
    buffer_format(&heading, tr("%s, Wolfling %s on %s, seed %" PRIu64 ": %s"), date,
                  program_version, SDL_GetPlatform(), game->options.seed,
                  game->content->settings.title);
    buffer_add_text(&heading, " ====\n");
    add_entry(text, &heading);
}

// The last note names the outermost caller, which tells two uses of a library's line apart.
static uint64_t place_of(const Diagnostic *error) {
    const char *path = error->span.file ? error->span.file->path : "";
    const char *caller = error->notes.count > 0 ? ARRAY_LAST(&error->notes) : "";
    uint64_t hash = hash_bytes(HASH_START, &error->span.offset, sizeof error->span.offset);
    return hash_bytes(hash_bytes(hash, path, strlen(path)), caller, strlen(caller));
}

static bool has_place(const ErrorLog *log, uint64_t place) {
    for (int32_t i = 0; i < log->count; i++) {
        if (log->places[i] == place) {
            return true;
        }
    }
    return false;
}

bool error_log_add(ErrorLog *log, const Game *game, const Diagnostics *problems,
                   const char *folder) {
    int32_t count_before = log->count;
    for (int32_t i = 0; i < problems->list.count && log->count < ERROR_LOG_MAX_ERRORS; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        if (problem->severity != SEVERITY_ERROR || has_place(log, place_of(problem))) {
            continue;
        }
        if (log->count == 0) {
            begin_play(&log->text, game, folder);
        }
        log->places[log->count++] = place_of(problem);
        Buffer entry = {0};
        buffer_add_byte(&entry, '\n');
        diag_format(problem, "", false, &entry);
        add_entry(&log->text, &entry);
    }
    return log->count > count_before;
}

// Writes a file in the store's folder. With no text, removes the one that an earlier play left.
static bool write_file(const Store *store, const char *name, const Buffer *text,
                       const char *input) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", store->folder, name);
    DiskError error = disk_make_folders(store->folder);
    if (error == DISK_OK && !is_same_file(path.bytes, input)) {
        error = text->length > 0 ? disk_write(path.bytes, text->bytes, text->length)
                                 : disk_remove(path.bytes);
    }
    if (error != DISK_OK) {
        console_error("cannot write `%s`: %s", path.bytes, disk_error_text(error));
    } else if (store->on_change) {
        store->on_change(name);
    }
    buffer_free(&path);
    return error == DISK_OK;
}

void error_log_write(ErrorLog *log, const Store *store, const char *input) {
    if (store->folder) {
        log->is_on_disk |= write_file(store, ERROR_LOG_NAME, &log->text, input);
        write_file(store, ERROR_REPLAY_NAME, &log->replay, input);
    }
}

void error_log_free(ErrorLog *log) {
    buffer_free(&log->text);
    buffer_free(&log->replay);
    *log = (ErrorLog){0};
}
