// The locals of a waiting call. One with a name goes by that name, and by `NAME 2` if it hides
// another. What a loop or a `set` keeps for itself goes by `COMMAND PART`, with its number.
#include "script/game/save/parts.h"

#include "script/game/queries.h"
#include "script/game/values.h"

#include <inttypes.h>
#include <string.h>

// A `choice` needs the lists of its options only until it is answered. Leaving them out lets a
// script go on inside an option, such as "Save", after others were added to the menu.
static bool is_spent(const Program *program, const Site *site, const Local *local) {
    const Function *function = &program->functions.items[site->function];
    return local->kind == LOCAL_LOOP && local->command != site->command &&
           function->command_starts[local->command] != NOT_FOUND;
}

bool local_is_saved(const Program *program, const Site *site, const Local *local) {
    return local->kind != LOCAL_SELF && local->kind != LOCAL_FOREGROUND &&
           !is_spent(program, site, local);
}

// `command` is the number that the snapshot has for the one that made the local.
static const char *key_of(const Local *local, int32_t command, Buffer *key) {
    buffer_truncate(key, 0);
    if (local->kind != LOCAL_NAMED) {
        buffer_format(key, "%" PRId32 " %s", command, local->name);
        return key->bytes;
    }
    int32_t depth = 1;
    for (const Local *outer = local->outer; outer; outer = outer->outer) {
        depth += outer->kind == LOCAL_NAMED && strcmp(outer->name, local->name) == 0;
    }
    if (depth == 1) {
        return local->name;
    }
    buffer_format(key, "%s %" PRId32, local->name, depth);
    return key->bytes;
}

void locals_write(Snapshot *snapshot, CallFrame frame) {
    Buffer key = {0};
    archive_enter(snapshot->archive, "locals");
    for (const Local *local = frame.site->locals; local; local = local->outer) {
        bool is_missing = local->kind == LOCAL_HELD && !call_frame_local(frame, local)[1].integer;
        if (local_is_saved(&snapshot->content->program, frame.site, local) && !is_missing) {
            value_write(snapshot, key_of(local, local->command, &key), local->type,
                        *call_frame_local(frame, local), 0);
        }
    }
    archive_leave(snapshot->archive);
    buffer_free(&key);
}

static const Variable *parameter_of(const Content *content, int32_t function, const Local *local) {
    if (function >= content->commons.count || local->kind != LOCAL_NAMED) {
        return NULL;
    }
    const Variables *parameters = &content->commons.items[function].parameters;
    return local->reg < parameters->count ? &parameters->items[local->reg] : NULL;
}

OldNames local_old_names(const Content *content, int32_t function, const Local *local) {
    const Variable *parameter = parameter_of(content, function, local);
    return parameter ? parameter->is.was : (OldNames){0};
}

int32_t local_default(const Content *content, int32_t function, const Local *local) {
    const Variable *parameter = parameter_of(content, function, local);
    return parameter ? parameter->first : NOT_FOUND;
}

// A loop that has locals in the snapshot.
typedef struct {
    int32_t old_command;
    int32_t command; // NOT_FOUND until it is matched.
} LoopMatch;

typedef struct {
    Snapshot *snapshot;
    Fiber *fiber;
    CallFrame frame;
    LocalsOrigin origin;
    ARRAY(LoopMatch) loops;      // Innermost first, as the locals are.
    int32_t unclaimed;           // How many stored locals with names have not been read.
    ARRAY(const Local *) absent; // The locals with names that were not stored.
    Buffer key;
} LocalsReader;

static void survey_keys(LocalsReader *reader) {
    const char *key;
    for (int32_t i = 0; (key = archive_name_at(reader->snapshot->archive, i)); i++) {
        char *end;
        long command = strtol(key, &end, 10);
        if (end == key) {
            reader->unclaimed++;
        } else if (command >= 0 && command < reader->origin.old_command &&
                   (reader->loops.count == 0 ||
                    ARRAY_LAST(&reader->loops).old_command != command)) {
            ARRAY_PUSH(&reader->loops, (LoopMatch){(int32_t)command, NOT_FOUND});
        }
    }
}

// The number that the snapshot has for one of today's commands, or NOT_FOUND.
static int32_t old_command_of(const LocalsReader *reader, int32_t command) {
    if (command == reader->frame.site->command) {
        return reader->origin.is_edited ? NOT_FOUND : reader->origin.old_command;
    }
    for (int32_t i = 0; i < reader->loops.count; i++) {
        if (reader->loops.items[i].command == command) {
            return reader->loops.items[i].old_command;
        }
    }
    return NOT_FOUND;
}

// Gives each loop that is in scope the innermost stored one that has the same `mask` of its hash.
static void match_loops(LocalsReader *reader, uint64_t mask) {
    const Site *site = reader->frame.site;
    const Program *program = &reader->snapshot->content->program;
    const uint64_t *hashes = program->functions.items[site->function].command_hashes;
    const uint64_t *old_hashes = reader->origin.script->respelt_hashes;
    for (const Local *local = site->locals; local; local = local->outer) {
        bool is_open = local->kind == LOCAL_LOOP && local->command != site->command &&
                       !is_spent(program, site, local) &&
                       old_command_of(reader, local->command) == NOT_FOUND;
        for (int32_t i = 0; is_open && i < reader->loops.count; i++) {
            LoopMatch *loop = &reader->loops.items[i];
            if (loop->command == NOT_FOUND &&
                ((old_hashes[loop->old_command] ^ hashes[local->command]) & mask) == 0) {
                loop->command = local->command;
                is_open = false;
            }
        }
    }
}

static bool is_stored(const LocalsReader *reader, const char *key) {
    return archive_peek(reader->snapshot->archive, key) != STORED_NOTHING;
}

static ValueReading read_local(LocalsReader *reader, const Local *local) {
    int32_t command = local->kind == LOCAL_NAMED ? 0 : old_command_of(reader, local->command);
    const char *key = key_of(local, command, &reader->key);
    OldNames was = local_old_names(reader->snapshot->content, reader->frame.site->function, local);
    for (int32_t i = 0; i < was.count && !is_stored(reader, key); i++) {
        key = was.names[i];
    }
    Value value;
    ValueReading reading = value_read(reader->snapshot, key, local->type, &value);
    if (reading == VALUE_READ) {
        *call_frame_local(reader->frame, local) = value;
        reader->unclaimed -= local->kind == LOCAL_NAMED;
    }
    return reading;
}

static bool fill_local(LocalsReader *reader, const Local *local) {
    Game *game = reader->snapshot->game;
    Value *place = call_frame_local(reader->frame, local);
    if (local->kind == LOCAL_SELF) {
        place->address = event_common_self(game, game_event(game, reader->fiber->owner),
                                           reader->frame.site->function);
        return place->address || snapshot_refuse_fault(reader->snapshot);
    }
    if (!local_is_saved(game->vm.program, reader->frame.site, local)) {
        return true;
    }
    ValueReading reading = read_local(reader, local);
    if (local->kind == LOCAL_HELD) {
        place[1].integer = reading == VALUE_READ;
        return true;
    }

    // One that hides another may be the very local that the other has just been given.
    if (reading == VALUE_ABSENT && local->kind == LOCAL_NAMED &&
        key_of(local, 0, &reader->key) == local->name) {
        ARRAY_PUSH(&reader->absent, local);
        return true;
    }
    return reading == VALUE_READ;
}

// Gives a new parameter its default, or a new `let` its first value.
static bool work_out(const LocalsReader *reader, const Local *local) {
    Game *game = reader->snapshot->game;
    Value *place = call_frame_local(reader->frame, local);
    int32_t literal = local_default(game->content, reader->frame.site->function, local);
    if (literal != NOT_FOUND && reader->origin.takes_defaults) {
        *place = game_constant(game, literal);
        value_retain(local->type, *place);
        return true;
    }
    if (!local->first_value) {
        return false;
    }
    ARRAY_PUSH(&game->scheduler.running, reader->fiber); // For its `other`.
    bool succeeded = game_peek_at(game, local->first_value, reader->fiber->owner,
                                  reader->frame.registers, place);
    game->scheduler.running.count--;
    return succeeded;
}

// A stored local that is left over may have been renamed, and then its value is not the first one.
static const Local *work_out_absent(const LocalsReader *reader) {
    for (int32_t i = reader->absent.count - 1; i >= 0; i--) {
        if (reader->unclaimed > 0 || !work_out(reader, reader->absent.items[i])) {
            return reader->absent.items[i];
        }
    }
    return NULL;
}

// If a local that was hidden is gone, the one that hid it has been given its value.
static const Local *find_unhidden(LocalsReader *reader) {
    for (const Local *local = reader->frame.site->locals; local; local = local->outer) {
        Local hider = *local;
        hider.outer = local;
        const Local *innermost = reader->frame.site->locals;
        while (innermost->kind != local->kind || strcmp(innermost->name, local->name) != 0) {
            innermost = innermost->outer;
        }
        if (local->kind == LOCAL_NAMED && innermost == local &&
            is_stored(reader, key_of(&hider, 0, &reader->key))) {
            return local;
        }
    }
    return NULL;
}

const Local *locals_read(Snapshot *snapshot, Fiber *fiber, LocalsOrigin origin) {
    CallFrame frame = thread_innermost_call(&fiber->thread, &snapshot->content->program);
    const Local *missing = frame.site->locals;
    if (!archive_enter(snapshot->archive, "locals")) {
        return missing;
    }
    LocalsReader reader = {snapshot, fiber, frame, origin};
    survey_keys(&reader);
    match_loops(&reader, UINT64_MAX);
    match_loops(&reader, COMMAND_KIND_BITS);
    while (missing && fill_local(&reader, missing)) {
        missing = missing->outer;
    }
    missing = missing ? missing : work_out_absent(&reader);
    missing = missing || reader.unclaimed <= 0 ? missing : find_unhidden(&reader);
    archive_leave(snapshot->archive);
    ARRAY_FREE(&reader.loops);
    ARRAY_FREE(&reader.absent);
    buffer_free(&reader.key);
    return missing;
}
