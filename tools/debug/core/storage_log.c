#include "tools/debug/core/storage_log.h"

#include "engine/containers/memory.h"

#include <string.h>

static FileVersions *file_versions_of(StorageLog *storage_log, const char *name) {
    int32_t number = name_table_find(&storage_log->names, name);
    if (number == NOT_FOUND) {
        number = name_table_add(&storage_log->names, &storage_log->arena,
                                arena_text(&storage_log->arena, name));
        ARRAY_PUSH(&storage_log->files, (FileVersions){0});
    }
    return &storage_log->files.items[number];
}

static size_t file_version_bytes(const FileVersion *file_version) {
    return sizeof *file_version + file_version->bytes.capacity;
}

static void add_file_version(StorageLog *storage_log, const char *name, FileVersion file_version) {
    FileVersions *file_versions = file_versions_of(storage_log, name);
    ARRAY_PUSH(file_versions, file_version);
    storage_log->bytes += file_version_bytes(&file_version);
}

static const FileVersion *file_version_at(const FileVersions *file_versions, int64_t tick,
                                          bool is_of_write) {
    for (int32_t i = file_versions->count - 1; i >= 0; i--) {
        const FileVersion *file_version = &file_versions->items[i];
        if ((file_version->kind == FILE_UNWRITABLE) == is_of_write &&
            (is_of_write ? file_version->tick == tick : file_version->tick <= tick)) {
            return file_version;
        }
    }
    return NULL;
}

static FileVersion read_real(const Storage *real, const char *name) {
    FileVersion file_version = {FILE_WHOLE};
    Buffer why = {0};
    if (!real->read(real->context, name, &file_version.bytes, &why)) {
        file_version.kind = real->has(real->context, name) ? FILE_UNREADABLE : FILE_MISSING;
        buffer_truncate(&file_version.bytes, 0);
        buffer_add_text(&file_version.bytes, buffer_text(&why));
    }
    buffer_free(&why);
    return file_version;
}

static bool file_versions_match(const FileVersion *a, const FileVersion *b) {
    return a->kind == b->kind && a->bytes.length == b->bytes.length &&
           memcmp(buffer_text(&a->bytes), buffer_text(&b->bytes), a->bytes.length) == 0;
}

static ReplayWrite *find_written(const LoggedStorage *view, const char *name) {
    for (int32_t i = view->written.count - 1; i >= 0; i--) {
        if (strcmp(view->written.items[i].name, name) == 0) {
            return &view->written.items[i];
        }
    }
    return NULL;
}

// The file as the game sees it now. A version written in this tick counts from the next tick.
static const FileVersion *current_version(LoggedStorage *view, const char *name) {
    StorageLog *storage_log = view->storage_log;
    const ReplayWrite *written = find_written(view, name);
    if (written && !view->is_live) {
        return &written->file_version;
    }
    int64_t tick = view->tick + (written != NULL);
    const FileVersion *known = file_version_at(file_versions_of(storage_log, name), tick, false);
    if (known && !view->is_live) {
        return known;
    }
    FileVersion found = read_real(storage_log->real, name);
    if (known && file_versions_match(known, &found)) {
        buffer_free(&found.bytes);
        return known;
    }
    found.tick = tick;
    if (view->is_live) {
        add_file_version(storage_log, name, found);
        return &ARRAY_LAST(file_versions_of(storage_log, name));
    }

    // The play never read this file. Only a debugger's query or a new game can ask for it.
    ARRAY_PUSH(&view->written, (ReplayWrite){memory_copy_text(name), found});
    return &ARRAY_LAST(&view->written).file_version;
}

static bool view_has(void *context, const char *name) {
    return current_version(context, name)->kind != FILE_MISSING;
}

static bool view_read(void *context, const char *name, Buffer *bytes, Buffer *why) {
    const FileVersion *file_version = current_version(context, name);
    bool is_whole = file_version->kind == FILE_WHOLE;
    buffer_add(is_whole ? bytes : why, buffer_text(&file_version->bytes),
               file_version->bytes.length);
    return is_whole;
}

// With NULL for `bytes` it removes the file.
static bool view_write(void *context, const char *name, const Buffer *bytes, Buffer *why) {
    LoggedStorage *view = context;
    const Storage *real = view->storage_log->real;
    const FileVersion *refusal = NULL;
    if (view->is_live) {
        FileVersion failure = {FILE_UNWRITABLE, view->tick};
        if (!(bytes ? real->write(real->context, name, bytes, &failure.bytes)
                    : real->remove(real->context, name, &failure.bytes))) {
            add_file_version(view->storage_log, name, failure);
            refusal = &ARRAY_LAST(file_versions_of(view->storage_log, name));
        }
    } else {
        refusal = file_version_at(file_versions_of(view->storage_log, name), view->tick, true);
    }
    if (refusal) {
        buffer_add_text(why, buffer_text(&refusal->bytes));
        return false;
    }
    ReplayWrite written = {memory_copy_text(name), {bytes ? FILE_WHOLE : FILE_MISSING}};
    if (bytes && !view->is_live) {
        buffer_add(&written.file_version.bytes, buffer_text(bytes), bytes->length);
    }
    ARRAY_PUSH(&view->written, written);
    return true;
}

static bool view_remove(void *context, const char *name, Buffer *why) {
    return view_write(context, name, NULL, why);
}

static void view_hold(void *context, bool holds) {
    const LoggedStorage *view = context;
    if (view->is_live) {
        storage_hold(view->storage_log->real, holds);
    }
}

const Storage *logged_storage_open(LoggedStorage *view, StorageLog *storage_log) {
    *view = (LoggedStorage){{view, view_has, view_read, view_write, view_remove, view_hold},
                            storage_log};
    view->storage.game_id = storage_log->real ? storage_log->real->game_id : NULL;
    return storage_log->real ? &view->storage : NULL;
}

void logged_storage_set_tick(LoggedStorage *view, int64_t tick) {
    for (int32_t i = 0; i < view->written.count; i++) {
        free(view->written.items[i].name);
        buffer_free(&view->written.items[i].file_version.bytes);
    }
    view->written.count = 0;
    view->tick = tick;
}

void logged_storage_close(LoggedStorage *view) {
    logged_storage_set_tick(view, 0);
    ARRAY_FREE(&view->written);
}

void storage_log_keep(StorageLog *storage_log, int64_t first_tick, int64_t last_tick) {
    for (int32_t file = 0; file < storage_log->files.count; file++) {
        FileVersions *file_versions = &storage_log->files.items[file];
        const FileVersion *oldest = file_version_at(file_versions, first_tick, false);
        int64_t oldest_tick = oldest ? oldest->tick : first_tick;
        int32_t kept = 0;
        for (int32_t i = 0; i < file_versions->count; i++) {
            FileVersion *file_version = &file_versions->items[i];
            bool is_later =
                file_version->tick >= last_tick + (file_version->kind != FILE_UNWRITABLE);
            if (file_version->tick < oldest_tick || is_later) {
                storage_log->bytes -= file_version_bytes(file_version);
                buffer_free(&file_version->bytes);
            } else {
                file_versions->items[kept++] = *file_version;
            }
        }
        file_versions->count = kept;
    }
}

void storage_log_free(StorageLog *storage_log) {
    storage_log_keep(storage_log, 0, -1);
    for (int32_t i = 0; i < storage_log->files.count; i++) {
        ARRAY_FREE(&storage_log->files.items[i]);
    }
    ARRAY_FREE(&storage_log->files);
    arena_free(&storage_log->arena);
}
