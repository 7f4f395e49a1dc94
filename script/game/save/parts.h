// What the files that write and read a snapshot share. A reader works on a game that is fresh from
// game_new_unbegun(), and keeps it fit to be freed at every step. On damage it marks the archive
// and carries on; the game is then thrown away.
//
// The names in these files are in players' saves: they can be added to, but never changed.
#pragma once

#include "script/game/save/snapshot.h"

#define SNAPSHOT_MAX_FRAME (INT64_C(1) << 60)

// The name of the warning for what a snapshot loses to a change in the game.
#define OLD_SAVE_WARNING "old-save"

typedef struct Rename Rename;
typedef struct Stops Stops;

// A function in which some call waits, as it was when the snapshot was written.
typedef struct {
    const char *name;
    const uint64_t *command_hashes;
    int32_t command_count;

    // Worked out when it is first matched with a function of today's.
    const Function *aligned_with;
    int32_t *new_command; // By old command; NOT_FOUND if it is gone.
    int32_t *old_command; // By new command; NOT_FOUND if it is new.
} StoredScript;

typedef struct {
    Game *game;
    const Content *content;
    Archive *archive;
    Arena arena;
    RestoreMode mode;

    NameTable old_names;
    ARRAY(const Rename *) renames; // By old name.
    NameTable common_names;
    NameTable table_names;

    ActorIds spawned;     // Oldest first.
    MatchTable destroyed; // The ids of destroyed actors that are still referred to.
    bool *was_read;       // By actor slot.
    ActorIds unsettled;   // Events whose `when`s are to be asked once all has been read.

    ARRAY(Row *) copies;      // A reader holds one reference to each. NULL if its row is gone.
    MatchTable copy_numbers;  // By address.
    size_t value_bytes;       // What the values written so far will take when they are read.
    int64_t comparable_bytes; // How much more may be looked through to tell lists apart.

    uint8_t *trigger_marks; // By actor slot; see triggers.c.

    ARRAY(StoredScript) scripts;
    MatchTable script_numbers; // By function.
    const Stops **stops;       // By function; each is made on first use.
} Snapshot;

// snapshot.c

// Both start with the renames. `bytes` must outlive the reader.
void snapshot_begin_writing(Snapshot *snapshot, Game *game);
void snapshot_begin_reading(Snapshot *snapshot, Game *game, const Buffer *bytes, RestoreMode mode);

// Frees the snapshot. If nothing was damaged it returns true, and a writer adds its bytes to `out`.
bool snapshot_end(Snapshot *snapshot, Buffer *out, Buffer *why);

// Marks the archive as damaged by what the heap, or else the VM, has just refused. Returns false.
bool snapshot_refuse_heap(Snapshot *snapshot);
bool snapshot_refuse_fault(Snapshot *snapshot);

static inline bool snapshot_is_whole(const Snapshot *snapshot) {
    return !archive_damage(snapshot->archive);
}

// A flag is written only if it is set.
void write_flag(Snapshot *snapshot, const char *name, bool is_set);
bool read_flag(Snapshot *snapshot, const char *name);

void write_int(Snapshot *snapshot, const char *name, int64_t value);
void write_text(Snapshot *snapshot, const char *name, const char *text);
void write_actor(Snapshot *snapshot, const char *name, ActorId id);

// What is not there reads as `fallback`, "" or NO_ACTOR.
int64_t read_int(Snapshot *snapshot, const char *name, int64_t low, int64_t high, int64_t fallback);
const char *read_text(Snapshot *snapshot, const char *name);
ActorId read_actor(Snapshot *snapshot, const char *name);

// renames.c

void renames_write(Snapshot *snapshot);
void renames_read(Snapshot *snapshot);

// Each gives the number that the thing which was stored under `name` has today, or NOT_FOUND.
int32_t find_map(const Snapshot *snapshot, const char *name);
int32_t find_asset(const Snapshot *snapshot, const NameTable *names, const char *name);
int32_t find_placement(const Snapshot *snapshot, const Scene *scene, const char *name);
int32_t find_template(const Snapshot *snapshot, const char *name);
int32_t find_common(const Snapshot *snapshot, const char *name);
int32_t find_table(const Snapshot *snapshot, const char *name);
int32_t find_row(const Snapshot *snapshot, const Table *table, const char *name);

// Likewise, for a name in the archive's current group. The search starts at `guess`.
int32_t find_variable(const Snapshot *snapshot, const Variables *variables, const char *name,
                      int32_t guess);

// links.c

Links snapshot_links(Snapshot *snapshot);

// Unlike LINK_ACTOR, this finds stand-ins too, which no value may refer to. NO_ACTOR if it is gone.
ActorId find_event(const Snapshot *snapshot, const char *name);

// The place in event order that a spawned event's name stands for, or 0.
int64_t spawned_order(const char *name);

// values.c

typedef enum { VALUE_READ, VALUE_ABSENT, VALUE_OF_OTHER_TYPE } ValueReading;

void value_write(Snapshot *snapshot, const char *name, Type type, Value value);

// After VALUE_READ, an object in `*value` is the caller's to release.
ValueReading value_read(Snapshot *snapshot, const char *name, Type type, Value *value);

// Whether the two would be written alike.
bool values_are_same(Snapshot *snapshot, Type type, Value a, Value b);

// variables.c

// With `only_always`, just those that have `lasts: always`.
void globals_write(Snapshot *snapshot, bool only_always);
void globals_read(Snapshot *snapshot, bool only_always);

// Only those that differ from their declared value are written; and if none does, nothing is.
bool self_is_declared(Snapshot *snapshot, const Variables *variables, const Value *values);
void self_write(Snapshot *snapshot, const char *name, const Variables *variables,
                const Value *values);
void self_read(Snapshot *snapshot, const char *name, const Variables *variables, Value *values);

// The same for the writable fields of a row.
void table_cells_write(Snapshot *snapshot, const char *name, const Row *row);
void table_cells_read(Snapshot *snapshot, const char *name, Row *row);

// rows.c

void row_write(Snapshot *snapshot, const char *name, Row *row);
Row *row_read(Snapshot *snapshot, const char *name, const Table *table);

void tables_write(Snapshot *snapshot);
void tables_read(Snapshot *snapshot);

// Copies are written after every other value. They are made before any value is read, and filled
// at any time after that.
void copies_write(Snapshot *snapshot);
void copies_make(Snapshot *snapshot);
void copies_fill(Snapshot *snapshot);

// events.c

void events_write(Snapshot *snapshot);

// Visits all but the outsider, once they have been written or made.
void events_visit(Snapshot *snapshot, void (*visit)(Snapshot *snapshot, ActorId id));

// The three steps of reading: before any actor is referred to; then; and after the scripts.
void events_make_spawned(Snapshot *snapshot);
void events_read(Snapshot *snapshot);
void events_settle(Snapshot *snapshot);

// pages.c

// Nothing is written for NO_PAGE, which is also what a page that is gone reads as.
void page_write(Snapshot *snapshot, const char *name, const Blueprint *blueprint, int32_t page);
int32_t page_read(Snapshot *snapshot, const char *name, const Blueprint *blueprint);

// A hash of what all of its `when`s say.
int64_t conditions_hash(const Content *content, const Blueprint *blueprint);

// fibers.c

void fibers_write(Snapshot *snapshot);
void fibers_read(Snapshot *snapshot);

// triggers.c

// Which active pages have an `auto` or a `parallel` that a fault has stopped. Reading them, after
// the fibers, sets all the others going.
void triggers_write(Snapshot *snapshot);
void triggers_read(Snapshot *snapshot);

// calls.c

typedef enum { CALLS_GO_ON, CALLS_START_AGAIN, CALLS_LOST } CallsReading;

void calls_write(Snapshot *snapshot, const Thread *thread);

// Sets the fiber's thread where it was, or at the start of a command that was edited. Otherwise it
// warns, and the fiber must be ended.
CallsReading calls_read(Snapshot *snapshot, Fiber *fiber);

// Warns that the script which waited in `function` has ended, for `reason`.
void warn_of_lost_script(Snapshot *snapshot, const char *function, Span span, const char *reason);

// locals.c

void locals_write(Snapshot *snapshot, CallFrame frame);

// Fills the zeroed registers of a call. Returns the first local that has no saved value, or NULL.
const Local *locals_read(Snapshot *snapshot, const StoredScript *script, ActorId owner,
                         CallFrame frame);

// scripts.c

// The number by which calls refer to a function. The scripts are written after the fibers, and read
// before them.
int32_t script_number(Snapshot *snapshot, int32_t function);
void scripts_write(Snapshot *snapshot);
void scripts_read(Snapshot *snapshot);

// Fills in `new_command` and `old_command`.
void script_align(Snapshot *snapshot, StoredScript *script, const Function *function);

// A stop is an instruction at which a call can stand between frames. Those of each command are
// counted from 0, alike in both forms of the code. NULL if there is no such stop.
int32_t stop_number(Snapshot *snapshot, int32_t function, const Instruction *stop);
const Instruction *stop_find(Snapshot *snapshot, int32_t function, int32_t command, int32_t number);
