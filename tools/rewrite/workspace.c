// Reading a workspace's files, and writing a change to them.
#include "tools/rewrite/workspace_internal.h"

#include "engine/system/disk.h"
#include "tools/rewrite/lines.h"
#include "tools/rewrite/transcribe.h"
#include "tools/rewrite/version.h"
#include "tools/rewrite/why.h"

#include <string.h>

Workspace *workspace_new(const char *folder) {
    Workspace *workspace = memory_new(1, sizeof(Workspace));
    workspace->folder = arena_text(&workspace->arena, folder[0] ? folder : ".");
    return workspace;
}

void workspace_free(Workspace *workspace) {
    if (!workspace) {
        return;
    }
    workspace_cancel(workspace);
    history_forget(workspace, 0);
    while (workspace->overwrites.count > 0) {
        workspace_dismiss(workspace);
    }
    for (int32_t i = 0; i < workspace->files.count; i++) {
        document_free(workspace->files.items[i]->cached);
    }
    ARRAY_FREE(&workspace->undoable);
    ARRAY_FREE(&workspace->redoable);
    ARRAY_FREE(&workspace->overwrites);
    arena_free(&workspace->arena);
    free(workspace);
}

static WorkFile *find_file(Workspace *workspace, const char *path, Buffer *why) {
    int32_t index = name_table_find(&workspace->paths, path);
    if (index != NOT_FOUND) {
        return workspace->files.items[index];
    }
    Arena *arena = &workspace->arena;
    Buffer disk_path = {0};
    WorkFile *file = NULL;
    if (folder_locate(workspace->folder, path, &disk_path, why)) {
        file = ARENA_NEW(arena, WorkFile, 1);
        *file = (WorkFile){arena_text(arena, path), arena_text(arena, disk_path.bytes)};
        name_table_add(&workspace->paths, arena, file->path);
        ARRAY_PUSH_IN(arena, &workspace->files, file);
    }
    buffer_free(&disk_path);
    return file;
}

WorkFile *workspace_open(Workspace *workspace, const char *path, Buffer *why) {
    WorkFile *file = find_file(workspace, path, why);
    if (file && !file->is_open) {
        if (!folder_read(workspace->folder, path, &file->before, why)) {
            contents_free(&file->before);
            return NULL;
        }
        overwrites_notice(workspace, file, &file->before);
        file->after = contents_copy(&file->before);
        file->is_open = true;
    }
    return file;
}

Document *workspace_edit(Workspace *workspace, const char *path, Buffer *why) {
    WorkFile *file = workspace_open(workspace, path, why);
    if (file && !file->edited) {
        Bytes bytes = bytes_of(&file->after.bytes);
        if (!file->cached || !bytes_equal(document_bytes(file->cached), bytes)) {
            document_free(file->cached);
            file->cached = document_new(file->path, bytes, why);
        }
        file->edited = file->cached ? document_fork(file->cached) : NULL;
    }
    return file ? file->edited : NULL;
}

// Brings `after` up to date with the edits.
static void take_edits(WorkFile *file) {
    if (file->edited && file->edited->versions.count > 1) {
        Bytes bytes = document_bytes(file->edited);
        file->after.exists = true;
        buffer_truncate(&file->after.bytes, 0);
        buffer_add(&file->after.bytes, bytes.bytes, bytes.length);
    }
}

static void drop_edits(WorkFile *file) {
    document_free(file->edited);
    file->edited = NULL;
    contents_free(&file->after);
}

bool workspace_add_file(Workspace *workspace, const char *path, Bytes bytes, Buffer *why) {
    WorkFile *file = workspace_open(workspace, path, why);
    if (!file) {
        return false;
    }
    take_edits(file);
    if (file->after.exists) {
        return refuse_edit(why, "the game has a file `%s` already; choose another name", path);
    }
    drop_edits(file);
    file->after.exists = true;
    buffer_add(&file->after.bytes, bytes.bytes, bytes.length);
    return true;
}

bool workspace_set_text(Workspace *workspace, const char *path, const char *text, Buffer *why) {
    WorkFile *file = workspace_open(workspace, path, why);
    if (!file) {
        return false;
    }
    drop_edits(file);
    file->after.exists = true;
    return transcribe(path, bytes_of(&file->before.bytes), (Bytes){text, strlen(text)},
                      &file->after.bytes, why);
}

bool workspace_remove_file(Workspace *workspace, const char *path, Buffer *why) {
    WorkFile *file = workspace_open(workspace, path, why);
    if (file) {
        drop_edits(file);
    }
    return file != NULL;
}

void workspace_cancel(Workspace *workspace) {
    for (int32_t i = 0; i < workspace->files.count; i++) {
        WorkFile *file = workspace->files.items[i];
        drop_edits(file);
        contents_free(&file->before);
        file->is_open = false;
    }
}

static bool write_file(const Workspace *workspace, const WorkFile *file, Buffer *why) {
    Contents now = {0};
    bool is_written =
        folder_read(workspace->folder, file->path, &now, why) &&
        (contents_equal(&now, &file->before) ||
         refuse_edit(why, "another program has just saved `%s`, so nothing was changed; try again",
                     file->path)) &&
        folder_write(workspace->folder, file->path, &file->after, why);
    contents_free(&now);
    return is_written;
}

static void record_write(Workspace *workspace, WorkFile *file) {
    Revisions *revisions = &file->revisions;
    if (revisions->list.count == 0) {
        revisions->latest = contents_copy(&file->before);
    }
    revisions_add(revisions, workspace->last_number, false, &file->after);
    if (file->edited) {
        document_free(file->cached);
        file->cached = document_fork(file->edited);
    }
}

bool workspace_write(Workspace *workspace, bool *wrote, Buffer *why) {
    ARRAY(WorkFile *) changed = {0};
    bool is_good = true;
    for (int32_t i = 0; i < workspace->files.count && is_good; i++) {
        WorkFile *file = workspace->files.items[i];
        take_edits(file);
        if (!contents_equal(&file->before, &file->after)) {
            is_good = folder_can_write(workspace->folder, file->path, why);
            ARRAY_PUSH(&changed, file);
        }
    }
    int32_t written = 0;
    while (is_good && written < changed.count) {
        is_good = write_file(workspace, changed.items[written], why);
        written += is_good;
    }
    for (int32_t i = 0; i < written && !is_good; i++) {
        folder_write(workspace->folder, changed.items[i]->path, &changed.items[i]->before, why);
    }
    *wrote = is_good && written > 0;
    workspace->last_number += *wrote;
    for (int32_t i = 0; i < written && is_good; i++) {
        record_write(workspace, changed.items[i]);
    }
    ARRAY_FREE(&changed);
    workspace_cancel(workspace);
    return is_good;
}
