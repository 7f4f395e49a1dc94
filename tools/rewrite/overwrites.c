// A text editor that saves a stale buffer throws our changes away. What it saved is then nearer to
// an earlier state of the file than to our latest, and that state is the base for a merge.
#include "tools/rewrite/workspace_internal.h"

#include "engine/files/encoding.h"
#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "tools/rewrite/lines.h"
#include "tools/rewrite/merge.h"
#include "tools/rewrite/transcribe.h"
#include "tools/rewrite/why.h"

// The lines that differ.
static int32_t distance_between(const Contents *contents, const Lines *saved) {
    Arena arena = {0};
    Lines lines = lines_split(&arena, bytes_of(&contents->bytes));
    LineHunks hunks = lines_compare(&arena, &lines, saved);
    int32_t distance = 0;
    for (int32_t i = 0; i < hunks.count; i++) {
        LineHunk hunk = hunks.items[i];
        distance += hunk.old_end - hunk.old_start + hunk.new_end - hunk.new_start;
    }
    arena_free(&arena);
    return distance;
}

// The state that `saved` was made from, if that is not the latest. An editor's buffer is no older
// than its own last save, so the search ends there.
static Contents find_stale_base(const Revisions *revisions, Bytes saved) {
    Arena arena = {0};
    Lines lines = lines_split(&arena, saved);
    Contents base = {0};
    Contents state = contents_copy(&revisions->latest);
    int32_t least = distance_between(&state, &lines);
    for (int32_t i = revisions->list.count - 1; i >= 0 && least > 0; i--) {
        revision_undo(&revisions->list.items[i], &state);
        if (revisions->list.items[i].is_outside || !state.exists) {
            break;
        }
        int32_t distance = distance_between(&state, &lines);
        if (distance < least) {
            least = distance;
            contents_free(&base);
            base = contents_copy(&state);
        }
    }
    contents_free(&state);
    arena_free(&arena);
    return base;
}

void overwrites_notice(Workspace *workspace, WorkFile *file, const Contents *on_disk) {
    Revisions *revisions = &file->revisions;
    if (revisions->list.count == 0 || contents_equal(&revisions->latest, on_disk)) {
        return;
    }

    // The editor may have saved it with other line ends, or in another encoding.
    Buffer text = {0};
    Buffer saved = {0};
    Buffer latest_text = {0};
    Encoding encoding;
    Bytes latest = bytes_of(&revisions->latest.bytes);
    if (on_disk->bytes.length > 0 &&
        encoding_decode(on_disk->bytes.bytes, on_disk->bytes.length, &text, &encoding) &&
        encoding_decode(latest.bytes, latest.length, &latest_text, &encoding)) {
        transcribe(file->path, latest, bytes_of(&text), &saved, NULL);
        Overwrite overwrite = {file, find_stale_base(revisions, bytes_of(&saved))};
        if (overwrite.base.exists) {
            overwrite.ours = contents_copy(&revisions->latest);
            ARRAY_PUSH(&workspace->overwrites, overwrite);
        }
    }
    buffer_free(&text);
    buffer_free(&saved);
    buffer_free(&latest_text);
    revisions_add(revisions, ++workspace->last_number, true, on_disk);
}

const char *workspace_overwritten(Workspace *workspace) {
    for (int32_t i = 0; i < workspace->files.count; i++) {
        WorkFile *file = workspace->files.items[i];
        if (file->revisions.list.count == 0 || file->is_open) {
            continue;
        }

        // A file that is empty or missing may be in the middle of being saved.
        DiskInfo info = disk_info(file->disk_path);
        Contents on_disk = {0};
        if (info.stamp != file->checked_stamp &&
            folder_read(workspace->folder, file->path, &on_disk, NULL) &&
            on_disk.bytes.length > 0) {
            file->checked_stamp = info.stamp;
            overwrites_notice(workspace, file, &on_disk);
            history_trim(workspace);
        }
        contents_free(&on_disk);
    }
    return workspace->overwrites.count > 0 ? workspace->overwrites.items[0].file->path : NULL;
}

void workspace_dismiss(Workspace *workspace) {
    if (workspace->overwrites.count > 0) {
        contents_free(&workspace->overwrites.items[0].base);
        contents_free(&workspace->overwrites.items[0].ours);
        ARRAY_REMOVE(&workspace->overwrites, 0);
    }
}

// Adds `path.bak` to the open change, or `path.2.bak` if that is taken, and so on.
static const WorkFile *add_backup(Workspace *workspace, const Overwrite *overwrite, Buffer *why) {
    Buffer path = {0};
    buffer_format(&path, "%s.bak", overwrite->file->path);
    WorkFile *backup = workspace_open(workspace, path.bytes, why);
    for (int number = 2; backup && backup->after.exists; number++) {
        buffer_truncate(&path, 0);
        buffer_format(&path, "%s.%d.bak", overwrite->file->path, number);
        backup = workspace_open(workspace, path.bytes, why);
    }
    if (backup) {
        contents_free(&backup->after);
        backup->after = contents_copy(&overwrite->ours);
    }
    buffer_free(&path);
    return backup;
}

bool workspace_restore(Workspace *workspace, Buffer *why) {
    workspace_cancel(workspace);
    if (workspace->overwrites.count == 0) {
        return true;
    }
    Overwrite overwrite = workspace->overwrites.items[0];
    WorkFile *file = workspace_open(workspace, overwrite.file->path, why);
    if (!file) {
        return false;
    }
    buffer_truncate(&file->after.bytes, 0);
    int32_t collision = 1;
    if (file->before.exists) {
        collision = merge_files(bytes_of(&overwrite.base.bytes), bytes_of(&overwrite.ours.bytes),
                                bytes_of(&file->before.bytes), &file->after.bytes);
    }
    const WorkFile *backup = collision ? add_backup(workspace, &overwrite, why) : NULL;
    if ((collision && !backup) || !workspace_commit(workspace, tr("Restore lost changes"), why)) {
        workspace_cancel(workspace);
        return false;
    }
    workspace_dismiss(workspace);
    return !backup || refuse_edit(why,
                                  "%s:%d: both programs changed this, and the other's version "
                                  "stays; the version made here is kept in `%s`",
                                  file->path, (int)collision, backup->path);
}
