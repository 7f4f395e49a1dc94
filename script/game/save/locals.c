// The locals of a waiting call. One with a name goes by that name, and by `NAME 2` if it hides
// another. What a loop or a `set` keeps for itself goes by `COMMAND PART`, with its number.
#include "script/game/save/parts.h"

#include <inttypes.h>
#include <string.h>

// A `choice` needs the lists of its options only until it is answered. Leaving them out lets a
// script go on inside an option, such as "Save", after others were added to the menu.
static bool is_spent(const Program *program, const Site *site, const Local *local) {
    const Function *function = &program->functions.items[site->function];
    return local->kind == LOCAL_LOOP && local->command != site->command &&
           function->command_starts[local->command] != NOT_FOUND;
}

static bool has_value(const Snapshot *snapshot, const Site *site, const Local *local) {
    return local->kind != LOCAL_SELF && local->kind != LOCAL_FOREGROUND &&
           !is_spent(&snapshot->content->program, site, local);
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
        if (has_value(snapshot, frame.site, local) && !is_missing) {
            value_write(snapshot, key_of(local, local->command, &key), local->type,
                        *call_frame_local(frame, local));
        }
    }
    archive_leave(snapshot->archive);
    buffer_free(&key);
}

// What a parameter was called before, or NULL.
static const char *old_name_of(const Content *content, int32_t function, const Local *local) {
    if (function >= content->commons.count || local->kind != LOCAL_NAMED) {
        return NULL;
    }
    const Variables *parameters = &content->commons.items[function].parameters;
    return local->reg < parameters->count ? parameters->items[local->reg].is.was : NULL;
}

static bool read_local(Snapshot *snapshot, const StoredScript *script, CallFrame frame,
                       const Local *local) {
    Buffer buffer = {0};
    int32_t command = local->kind == LOCAL_NAMED ? 0 : script->old_command[local->command];
    const char *key = key_of(local, command, &buffer);
    const char *was = old_name_of(snapshot->content, frame.site->function, local);
    if (was && archive_peek(snapshot->archive, key) == STORED_NOTHING) {
        key = was;
    }
    Value value;
    bool was_read = value_read(snapshot, key, local->type, &value) == VALUE_READ;
    if (was_read) {
        *call_frame_local(frame, local) = value;
    }
    buffer_free(&buffer);
    return was_read;
}

static bool find_self(Snapshot *snapshot, ActorId owner, CallFrame frame, const Local *local) {
    Game *game = snapshot->game;
    Value *self = event_common_self(game, game_event(game, owner), frame.site->function);
    call_frame_local(frame, local)->address = self;
    return self || snapshot_refuse_fault(snapshot);
}

static bool fill_local(Snapshot *snapshot, const StoredScript *script, ActorId owner,
                       CallFrame frame, const Local *local) {
    if (local->kind == LOCAL_SELF) {
        return find_self(snapshot, owner, frame, local);
    }
    if (local->kind == LOCAL_HELD) {
        call_frame_local(frame, local)[1].integer = read_local(snapshot, script, frame, local);
        return true;
    }
    return !has_value(snapshot, frame.site, local) || read_local(snapshot, script, frame, local);
}

const Local *locals_read(Snapshot *snapshot, const StoredScript *script, ActorId owner,
                         CallFrame frame) {
    const Local *local = frame.site->locals;
    if (!archive_enter(snapshot->archive, "locals")) {
        return local;
    }
    while (local && fill_local(snapshot, script, owner, frame, local)) {
        local = local->outer;
    }
    archive_leave(snapshot->archive);
    return local;
}
