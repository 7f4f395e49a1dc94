// What the game's Storage has answered, and when. A replay is given the same answers, whatever is
// on the disk by then, and what it writes goes nowhere.
#pragma once

#include "script/game/game.h"

typedef enum {
    FINDING_MISSING,
    FINDING_WHOLE,
    FINDING_UNREADABLE,
    FINDING_UNWRITABLE, // Holds for its own tick alone.
} FindingKind;

typedef struct {
    FindingKind kind;
    int64_t tick; // From which on it holds.
    Buffer bytes; // Of the file; or why there are none.
} Finding;

typedef ARRAY(Finding) Findings;

// Zeroed but for `real`, a Ledger is empty.
typedef struct {
    const Storage *real;
    Arena arena;
    NameTable names;
    ARRAY(Findings) files; // Each oldest first.
    size_t bytes;
} Ledger;

typedef struct {
    char *name;
    Finding finding;
} Rewritten;

// The Storage of one game, which must not move once it is in use.
typedef struct {
    Storage storage;
    Ledger *ledger;
    bool is_live; // Else it is replaying.
    int64_t tick;
    ARRAY(Rewritten) written; // In this tick.
} LedgerView;

// Returns what to give the game: NULL if the ledger has no real Storage.
const Storage *ledger_view_open(LedgerView *view, Ledger *ledger);

void ledger_view_set_tick(LedgerView *view, int64_t tick);
void ledger_view_close(LedgerView *view);

// Keeps only what is needed to replay from the one tick to the other.
void ledger_keep(Ledger *ledger, int64_t first_tick, int64_t last_tick);

void ledger_free(Ledger *ledger);
