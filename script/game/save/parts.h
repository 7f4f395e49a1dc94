// What the files that write and read a snapshot share. A reader works on a game that is fresh from
// game_new_unbegun(), and keeps it fit to be freed at every step. On damage it marks the archive
// and carries on; the game is then thrown away.
//
// The names in these files are in players' saves: they can be added to, but never changed.
#pragma once

#include "script/game/placed.h"
#include "script/game/save/align.h"
#include "script/game/save/snapshot.h"
#include "script/game/save/values.h"

#define SNAPSHOT_MAX_FRAME (INT64_C(1) << 60)

// The name of the warning for what a snapshot loses to a change in the game.
#define OLD_SAVE_WARNING "old-save"

typedef struct Rename Rename;
typedef struct RowOrder RowOrder;
typedef struct Stops Stops;

// A function in which some call waits, as it was when the snapshot was written.
typedef struct {
    const char *name;
    ScriptOutline outline;

    // Made when it is first matched with a function of today's.
    const Function *aligned_with;
    Alignment *alignment;
    const uint64_t *respelt_hashes; // Its commands', as they are with today's names.
} StoredScript;

// Where the events that tiles place have gone, on a map whose size has changed.
typedef struct {
    NameTable old_names;
    ARRAY(Point) old_cells;
    ARRAY(int32_t) placements; // NOT_FOUND for one that is gone.
} MapShift;

struct Snapshot {
    Game *game;
    const Content *content;
    Archive *archive;
    Arena arena;
    RestoreMode mode;
    unsigned parts;       // Of a writer: the StatePart bits of what it writes.
    bool writes_declared; // Even a variable that has its declared value is written.

    NameTable old_names;
    ARRAY(const Rename *) renames;     // By old name.
    NameTable listed_renames;          // Those that the snapshot's own game had, as "NAME was OLD".
    NameTable listed_names;            // Each NAME of those,
    ARRAY(NameTable) listed_old_names; // and its OLDs.
    NameTable common_names;
    NameTable table_names;
    NameTable record_names;
    MatchTable indexed_scopes;         // Long lists of variables, by address,
    ARRAY(NameTable) variable_indexes; // and the names in each.
    RowOrder **row_orders;             // By table; NULL if its rows are where they were.
    MapShift **map_shifts;             // By map; likewise.

    ActorIds spawned;     // Oldest first.
    MatchTable destroyed; // The ids of destroyed actors that are still referred to.
    bool *was_read;       // By actor slot.
    ActorIds unsettled;   // Events whose `when`s are to be asked once all has been read.

    // Each is a Row. A reader holds one reference to each, and has a Record for one whose table has
    // become that, and NULL for one whose row is gone.
    ARRAY(void *) copies;
    MatchTable copy_numbers;    // By address.
    int32_t carried_copy_count; // Of a writer: how many stand before its own. See carry.c.
    size_t value_bytes;         // What the values written so far will take when they are read.
    int64_t comparable_bytes;   // How much more may be looked through to tell lists apart.
    bool met_other_type;        // The value being read has a part whose type has changed.

    uint64_t *trigger_marks; // By actor slot; see triggers.c.

    ARRAY(StoredScript) scripts;
    MatchTable script_numbers; // By function.
    int64_t alignment_work_left;
    const Stops **stops; // By function; each is made on first use.
};

// snapshot.c

// A reader starts with the renames, which a writer must be given. `bytes` must outlive it.
void snapshot_begin_writing(Snapshot *snapshot, Game *game);
void snapshot_begin_reading(Snapshot *snapshot, Game *game, const Buffer *bytes, RestoreMode mode);

// Adds what another version of the game needs to find the rows and events that have no names.
void origin_write(Snapshot *snapshot);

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

// losses.c

// `owner` is NULL for a global.
void warn_of_lost_variable(const Snapshot *snapshot, const Definition *owner, const char *name);
void warn_of_new_type(const Snapshot *snapshot, const Variable *variable);
void warn_of_fixed_field(const Snapshot *snapshot, const Variable *field);
void warn_of_newer_always(const Snapshot *snapshot, const Variable *global);

// A table, common, template, sprite or the like.
void warn_of_lost_thing(const Snapshot *snapshot, const char *name);
void warn_of_lost_event(const Snapshot *snapshot, const char *map, const char *name);
void warn_of_lost_map(const Snapshot *snapshot, const char *name);
void warn_of_lost_row(const Snapshot *snapshot, const Table *table, const char *name);
void warn_of_unclear_row(const Snapshot *snapshot, const Table *table, const char *name,
                         int32_t row);
void warn_of_unclear_shift(const Snapshot *snapshot, const GameMap *game_map);
void warn_of_unshifted_map(const Snapshot *snapshot, const GameMap *game_map);
void warn_of_lost_tiles(const Snapshot *snapshot, const GameMap *game_map);
void warn_of_frozen_picture(const Snapshot *snapshot, const char *picture);

typedef enum {
    LOST_WITH_SCRIPT,
    LOST_WITH_COMMAND,
    LOST_BY_MOVE,
    LOST_WITH_BRANCH,
    LOST_IN_NEW_LOOP,
    LOST_IN_FOREGROUND,
} ScriptLoss;

// These three tell that a waiting script has ended, and the other two of one that goes on.
void warn_of_lost_script(const Snapshot *snapshot, const char *script, Span span, ScriptLoss loss);
void warn_of_lost_wait(const Snapshot *snapshot, const Function *function, WaitFate fate);
void warn_of_missing_local(const Snapshot *snapshot, const Site *site, const Local *local);
void warn_of_passed_test(const Snapshot *snapshot, const Function *function, Span span);
void warn_of_replaced_call(const Snapshot *snapshot, const char *old_callee, Span span);

// renames.c

void renames_write(Snapshot *snapshot);
void renames_read(Snapshot *snapshot);

// Each gives the number that the thing which was stored under `name` has today, or NOT_FOUND.
int32_t find_map(const Snapshot *snapshot, const char *name);
int32_t find_asset(const Snapshot *snapshot, const NameTable *names, const char *name);
int32_t find_placement(const Snapshot *snapshot, const GameMap *game_map, const char *name);
int32_t find_template(const Snapshot *snapshot, const char *name);
int32_t find_common(const Snapshot *snapshot, const char *name);
int32_t find_table(const Snapshot *snapshot, const char *name);
int32_t find_record(const Snapshot *snapshot, const char *name);
int32_t find_row(const Snapshot *snapshot, const Table *table, const char *name);

// Likewise, and warns if it is gone or is a guess.
int32_t require_row(const Snapshot *snapshot, const Table *table, const char *name);

// Likewise, for a name in the archive's current group, with no warning.
int32_t find_variable(Snapshot *snapshot, const Variables *variables, const char *name);

// Likewise, even if the variable is to be read from another of its stored names.
int32_t resolve_variable(Snapshot *snapshot, const Variables *variables, const char *name);

// The variable that has that very name today, or NOT_FOUND.
int32_t find_namesake(Snapshot *snapshot, const Variables *variables, const char *name);

// row_order.c

bool has_nameless_row(const Table *table);
void row_orders_write(Snapshot *snapshot);
void row_orders_read(Snapshot *snapshot);

// The row that was stored under `name`, leaving `was` aside; or NOT_FOUND.
int32_t row_order_find(const Snapshot *snapshot, const Table *table, const char *name,
                       bool *is_guess);

// tile_events.c

void tile_events_write(Snapshot *snapshot, const GameMap *game_map);
void tile_events_read(Snapshot *snapshot);

// By how many cells the part of the map round an old `cell` has moved.
Point tile_events_shift_near(const Snapshot *snapshot, int32_t map, Point cell);

// links.c

Links snapshot_links(Snapshot *snapshot);

// The names of any kind of link but LINK_ACTOR.
const NameTable *link_names(const Content *content, LinkKind kind);

// Warns that the placed event which was stored under `name` is gone.
void warn_of_lost_actor(const Snapshot *snapshot, const char *name);

// Unlike LINK_ACTOR, this finds stand-ins too, which no value may refer to. NO_ACTOR if it is gone.
ActorId find_event(const Snapshot *snapshot, const char *name);

// The placement that a placed event's name stands for, or NULL.
const Placement *find_stored_placement(const Snapshot *snapshot, const char *name);

// The place in event order that a spawned event's name stands for, or 0.
int64_t spawned_order(const char *name);

// values.c

typedef enum { VALUE_READ, VALUE_ABSENT, VALUE_OF_OTHER_TYPE } ValueReading;

// With a list goes `size`, the `size` that its variable was declared with.
void value_write(Snapshot *snapshot, const char *name, Type type, Value value, int32_t size);

// After VALUE_READ, an object in `*value` is the caller's to release.
ValueReading value_read(Snapshot *snapshot, const char *name, Type type, Value *value);

// Reads two lists of the current group. False if either does not fit, or their lengths differ.
bool lists_read_as_dict(Snapshot *snapshot, const char *keys_name, const char *items_name,
                        Type type, Value *value);

// A new record. If the heap refuses it, the archive is marked as damaged, and it is NULL.
Record *record_as_declared(Snapshot *snapshot, const RecordType *type);

// Whether the two would be written alike.
bool values_are_same(Snapshot *snapshot, Type type, Value a, Value b);

// variables.c

// A load leaves alone what lasts always, unless it did not yet when the save was made.
void globals_write(Snapshot *snapshot);
void globals_read(Snapshot *snapshot);

// One variable, under its own name and under the `name` that it was stored by. Reading returns
// whether it has put a value in `place`.
void variable_write(Snapshot *snapshot, const Variable *variable, Value value);
bool variable_read(Snapshot *snapshot, const char *name, const Variable *variable, Value *place);

// Only those that differ from their declared value are written; and if none does, nothing is.
bool self_is_declared(Snapshot *snapshot, const Variables *variables, const Value *values);
void self_write(Snapshot *snapshot, const char *name, const Variables *variables,
                const Value *values);
void self_read(Snapshot *snapshot, const char *name, const Definition *owner,
               const Variables *variables, Value *values);

// The same for the writable fields of a row.
void table_cells_write(Snapshot *snapshot, const char *name, const Row *row);
void table_cells_read(Snapshot *snapshot, const char *name, Row *row);

// rows.c

// Reads a copy as the record that its table has become, and `none` as the declared record.
bool row_read_as_record(Snapshot *snapshot, const char *name, const RecordType *type, Value *value);

void tables_write(Snapshot *snapshot);
void tables_read(Snapshot *snapshot);

// Copies are written after every other value. They are made before any value is read, and filled
// at any time after that.
void copies_write(Snapshot *snapshot);
void copy_write(Snapshot *snapshot, const Row *row);
void copies_make(Snapshot *snapshot);
void copies_fill(Snapshot *snapshot);

// events.c

void events_write(Snapshot *snapshot);

// Visits all that can have a page, once they have been written or made.
void events_visit(Snapshot *snapshot, void (*visit)(Snapshot *snapshot, ActorId id));

// The three steps of reading: before any actor is referred to; then; and after the scripts.
void events_make(Snapshot *snapshot);
void events_read(Snapshot *snapshot);
void events_settle(Snapshot *snapshot);

// pages.c

// What a page is known by.
typedef struct {
    int32_t number;
    int32_t page_count;
    uint64_t when_hash;
} PageMark;

PageMark page_mark(const Content *content, const Blueprint *blueprint, int32_t page);
int32_t page_find(const Content *content, const Blueprint *blueprint, PageMark mark);

// The function of the page's script that was stored under that trigger and name, or NO_FUNCTION.
// One that has been given a name, or another, is known by its commands.
int32_t page_find_script(const Content *content, const Page *page, Trigger trigger,
                         const char *name, const StoredScript *stored);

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

// locals.c

void locals_write(Snapshot *snapshot, CallFrame frame);

// The call that a snapshot's locals were stored with.
typedef struct {
    const StoredScript *script;
    int32_t old_command;
    bool is_edited;
    bool takes_defaults; // No caller can have passed it a parameter that the snapshot lacks.
} LocalsOrigin;

// Fills the zeroed registers of a fiber's innermost call. Returns the first local that can be given
// no value, or NULL.
const Local *locals_read(Snapshot *snapshot, Fiber *fiber, LocalsOrigin origin);

bool local_is_saved(const Program *program, const Site *site, const Local *local);

// If it is a parameter: its `was`, and the literal of its default. Otherwise none, and NOT_FOUND.
OldNames local_old_names(const Content *content, int32_t function, const Local *local);
int32_t local_default(const Content *content, int32_t function, const Local *local);

// scripts.c

// The number by which calls refer to a function. The scripts are written after the fibers, and read
// before them.
int32_t script_number(Snapshot *snapshot, int32_t function);
void scripts_write(Snapshot *snapshot);
void scripts_read(Snapshot *snapshot);

ScriptOutline function_outline(const Function *function);

// Where the script's `old_command` is in `function`.
WaitMatch script_find_wait(Snapshot *snapshot, StoredScript *script, const Function *function,
                           int32_t old_command);

// A hash as it is with today's names.
uint64_t respelt_hash(const Aliases *aliases, uint64_t hash);

// A stop is an instruction at which a call can stand between frames. Those of each command are
// counted from 0, alike in both forms of the code. NULL if there is no such stop.
int32_t stop_number(Snapshot *snapshot, int32_t function, const Instruction *stop);
const Instruction *stop_find(Snapshot *snapshot, int32_t function, int32_t command, int32_t number);

// carry.c

// Passes what `always.save` holds for other versions of the game from a reader to a writer, as it
// is. It must be the first to write a variable, and `copies_carry` then stands in for
// `copies_write`. `is_replaced` tells, by global, which of this version's the writer is about to
// write itself.
void variables_carry(Snapshot *reader, Snapshot *writer, const bool *is_replaced);
void copies_carry(Snapshot *reader, Snapshot *writer);
