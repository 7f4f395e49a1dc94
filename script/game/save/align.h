// Finds the command at which an old script waited, in a new version of that script.
//
// A command is known by its path: the commands that come before and after it, leaving out the
// branches that it is not in, and the conditions of those that it is in. The new command whose path
// is most like the old one is taken, unless going on there would repeat or skip a command.
#pragma once

#include "script/vm/program.h"

typedef struct {
    const uint64_t *hashes; // By command.
    int32_t command_count;
    const Branch *branches;
    int32_t branch_count; // NOT_FOUND in a save of the first release, which lists none.
} ScriptOutline;

typedef enum {
    WAIT_IS_SAME,
    WAIT_IS_EDITED,
    WAIT_IS_GONE,
    WAIT_HAS_MOVED,  // Past other commands.
    WAIT_IS_UNCLEAR, // Only in a branch that may well be another.
} WaitFate;

typedef struct {
    WaitFate fate;
    int32_t command;      // If it is the same or edited; otherwise NOT_FOUND.
    bool has_passed_test; // An `if`, `match` or `let` is now on the other side of it.
} WaitMatch;

typedef struct Alignment Alignment;

// `starts` is the new script's `command_starts`, which tells the commands that can wait. All three
// must outlive the result, which is in `arena`.
Alignment *alignment_new(Arena *arena, ScriptOutline old, ScriptOutline new, const int32_t *starts);

// Takes its steps out of `*work_left`, and gives WAIT_IS_UNCLEAR once that is spent.
WaitMatch alignment_find(Alignment *alignment, int32_t old_command, int64_t *work_left);
