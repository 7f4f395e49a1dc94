// A game's folder, and the changes made to it. Other programs may write the same files at any time,
// and neither side's work is lost.
//
// Paths are the game's own, as files_path() gives them. A failure replaces what `why` holds with a
// translated sentence. `why` may be NULL.
#pragma once

#include "tools/rewrite/document.h"

// Past either of these, the oldest changes can no longer be undone. Undoing, redoing and another
// program's save are writes too. The bytes are one copy of each written file, and the differences.
enum { HISTORY_MAX_WRITES = 2000, HISTORY_MAX_BYTES = 64 * 1024 * 1024 };

typedef struct Workspace Workspace;

// Never NULL. If `folder` is a zip, every use of a file fails.
Workspace *workspace_new(const char *folder);

// Takes NULL too.
void workspace_free(Workspace *workspace);

// A *change* is all the edits from one commit or cancel to the next, over any number of files.

// The file to edit, fresh from the disk at its first use in a change. It lasts until the change
// ends. A missing file is an empty document, and is made with its folders if it is edited.
Document *workspace_edit(Workspace *workspace, const char *path, Buffer *why);

// Copies the bytes. Fails if there is such a file already.
bool workspace_add_file(Workspace *workspace, const char *path, Bytes bytes, Buffer *why);

// Replaces all of a file's text, and keeps its encoding and line ends.
bool workspace_set_text(Workspace *workspace, const char *path, const char *text, Buffer *why);

// It is no failure if there is none.
bool workspace_remove_file(Workspace *workspace, const char *path, Buffer *why);

// Ends the change, and writes all of its files or none. Fails if another program has written one
// of them since the change first used it. A change that changed nothing is not recorded.
bool workspace_commit(Workspace *workspace, const char *label, Buffer *why);

void workspace_cancel(Workspace *workspace);

// These two cancel an open change. What other programs have changed since stays. If that collides,
// they fail, and nothing is written.
bool workspace_undo(Workspace *workspace, Buffer *why);
bool workspace_redo(Workspace *workspace, Buffer *why);

// NULL if there is nothing to undo, or to redo.
const char *workspace_undo_label(const Workspace *workspace);
const char *workspace_redo_label(const Workspace *workspace);

// The path of a file in which another program's save has thrown away changes made here, as a text
// editor does that had the file open before them; or NULL. It stays until one of the next two.
const char *workspace_overwritten(Workspace *workspace);

// Merges those changes back in, as a change of its own. Where they collide, the other program's
// lines stay, and all of our version is kept beside the file as a `.bak`: that is a failure too, so
// that `why` is shown, but the file no longer counts as overwritten.
bool workspace_restore(Workspace *workspace, Buffer *why);

// Lets the other program's version stand.
void workspace_dismiss(Workspace *workspace);
