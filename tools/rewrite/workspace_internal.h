// What the parts of a workspace share.
#pragma once

#include "tools/rewrite/revisions.h"
#include "tools/rewrite/workspace.h"

typedef struct {
    const char *path;
    const char *disk_path;

    Document *cached; // As it was last parsed or written, so that a stroke need not parse it.

    // Its part in the open change.
    bool is_open;
    Contents before;
    Contents after;
    Document *edited; // If not NULL, it stands for `after`.

    Revisions revisions;
    uint64_t checked_stamp; // When workspace_overwritten() last looked.
} WorkFile;

// The files that a change wrote are those with a revision of its number.
typedef struct {
    char *label;
    int64_t number;
} Change;

typedef ARRAY(Change) Changes;

// Changes that an outside save threw away: those from `base` to `ours`.
typedef struct {
    WorkFile *file;
    Contents base;
    Contents ours;
} Overwrite;

struct Workspace {
    Arena arena;
    const char *folder;
    NameTable paths;
    ARRAY(WorkFile *) files; // In the order of `paths`.
    int64_t last_number;     // Of a revision.
    Changes undoable;        // In both, the next to be taken is last.
    Changes redoable;
    ARRAY(Overwrite) overwrites;
};

// workspace.c: makes the file part of the open change. Returns NULL on failure.
WorkFile *workspace_open(Workspace *workspace, const char *path, Buffer *why);

// workspace.c: ends the open change, and writes it. If anything was written, its revisions have
// the new `last_number`, and `wrote` is set.
bool workspace_write(Workspace *workspace, bool *wrote, Buffer *why);

// undo.c: forgets all but the last `kept` writes.
void history_forget(Workspace *workspace, int64_t kept);

// undo.c: forgets what is past the limits.
void history_trim(Workspace *workspace);

// overwrites.c: records what is on the disk, if another program has written it since we did.
void overwrites_notice(Workspace *workspace, WorkFile *file, const Contents *on_disk);
