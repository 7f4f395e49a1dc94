// The history of changes. Undoing one writes its reverse as a new revision, and redoing it reverses
// that in turn.
#include "tools/rewrite/workspace_internal.h"

#include "tools/rewrite/lines.h"
#include "tools/rewrite/merge.h"
#include "tools/rewrite/why.h"

static void forget_changes(Changes *changes, int64_t last_number) {
    while (changes->count > 0 && changes->items[0].number <= last_number) {
        free(changes->items[0].label);
        ARRAY_REMOVE(changes, 0);
    }
}

void history_forget(Workspace *workspace, int64_t kept) {
    int64_t last_forgotten = workspace->last_number - kept;
    forget_changes(&workspace->undoable, last_forgotten);
    forget_changes(&workspace->redoable, last_forgotten);
    for (int32_t i = 0; i < workspace->files.count; i++) {
        revisions_forget(&workspace->files.items[i]->revisions, last_forgotten);
    }
}

static size_t held_bytes(const Workspace *workspace) {
    size_t bytes = 0;
    for (int32_t i = 0; i < workspace->files.count; i++) {
        bytes += revisions_held_bytes(&workspace->files.items[i]->revisions);
    }
    return bytes;
}

void history_trim(Workspace *workspace) {
    int64_t kept = HISTORY_MAX_WRITES;
    history_forget(workspace, kept);
    while (kept > 1 && held_bytes(workspace) > HISTORY_MAX_BYTES) {
        history_forget(workspace, --kept);
    }
}

bool workspace_commit(Workspace *workspace, const char *label, Buffer *why) {
    char *kept_label = memory_copy_text(label); // It may be in a document that is about to go.
    bool wrote;
    bool is_good = workspace_write(workspace, &wrote, why);
    if (wrote) {
        ARRAY_PUSH(&workspace->undoable, (Change){kept_label, workspace->last_number});
        forget_changes(&workspace->redoable, INT64_MAX);
        history_trim(workspace);
    } else {
        free(kept_label);
    }
    return is_good;
}

// Takes what that revision did out of the file, in the open change.
static bool reverse_revision(WorkFile *file, int64_t number, Buffer *why) {
    Contents before;
    Contents after;
    revisions_recall(&file->revisions, number, &before, &after);
    contents_free(&file->after);
    int32_t collision = 0;
    if (contents_equal(&file->before, &after) || contents_equal(&file->before, &before)) {
        file->after = contents_copy(&before);
    } else if (before.exists && after.exists && file->before.exists) {
        file->after.exists = true;
        collision = merge_files(bytes_of(&after.bytes), bytes_of(&before.bytes),
                                bytes_of(&file->before.bytes), &file->after.bytes);
    } else {
        collision = 1;
    }
    contents_free(&before);
    contents_free(&after);
    return collision == 0 ||
           refuse_edit(why,
                       "%s:%d: another program has changed this since, and that would be lost; "
                       "change it in a text editor",
                       file->path, (int)collision);
}

static bool has_revision(const WorkFile *file, int64_t number) {
    int32_t i = file->revisions.list.count - 1;
    while (i >= 0 && file->revisions.list.items[i].number > number) {
        i--;
    }
    return i >= 0 && file->revisions.list.items[i].number == number;
}

static bool reverse_change(Workspace *workspace, Changes *from, Changes *to, Buffer *why) {
    Change change = ARRAY_LAST(from);
    bool is_good = true;
    for (int32_t i = 0; i < workspace->files.count && is_good; i++) {
        WorkFile *file = workspace->files.items[i];
        if (has_revision(file, change.number)) {
            is_good = workspace_open(workspace, file->path, why) &&
                      reverse_revision(file, change.number, why);
        }
    }
    bool wrote = false;
    is_good = is_good && workspace_write(workspace, &wrote, why);
    workspace_cancel(workspace);
    from->count -= is_good;
    if (wrote) {
        ARRAY_PUSH(to, (Change){change.label, workspace->last_number});
        history_trim(workspace);
    } else if (is_good) {
        free(change.label); // Another program had reversed it already.
    }
    return is_good;
}

bool workspace_undo(Workspace *workspace, Buffer *why) {
    workspace_cancel(workspace);
    return workspace->undoable.count > 0
               ? reverse_change(workspace, &workspace->undoable, &workspace->redoable, why)
               : refuse_edit(why, "there is nothing to undo");
}

bool workspace_redo(Workspace *workspace, Buffer *why) {
    workspace_cancel(workspace);
    return workspace->redoable.count > 0
               ? reverse_change(workspace, &workspace->redoable, &workspace->undoable, why)
               : refuse_edit(why, "there is nothing to redo");
}

const char *workspace_undo_label(const Workspace *workspace) {
    return workspace->undoable.count > 0 ? ARRAY_LAST(&workspace->undoable).label : NULL;
}

const char *workspace_redo_label(const Workspace *workspace) {
    return workspace->redoable.count > 0 ? ARRAY_LAST(&workspace->redoable).label : NULL;
}
