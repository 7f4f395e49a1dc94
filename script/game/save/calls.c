// The chain of calls of a waiting script, outermost first. Each has its script, the command that it
// is in, and which of that command's stops it is at; without a stop, it is to start the command.
// Reading takes only places that the compiler has described, so the registers are always of the
// types that the code expects.
#include "script/game/save/parts.h"

#include "script/content/types.h"

#include <assert.h>
#include <string.h>

static void write_call(Snapshot *snapshot, CallFrame frame) {
    int32_t function = frame.site->function;
    assert(frame.at->op != OP_ENTRY && frame.site->inlined_at == NO_SITE);
    archive_enter(snapshot->archive, NULL);
    write_int(snapshot, "script", script_number(snapshot, function));
    write_int(snapshot, "command", frame.site->command);
    if (frame.at->op != OP_RESUME) {
        write_int(snapshot, "stop", stop_number(snapshot, function, frame.at));
    }
    locals_write(snapshot, frame);
    archive_leave(snapshot->archive);
}

static void write_outward_from(Snapshot *snapshot, const Thread *thread, CallFrame frame) {
    if (frame.site) {
        write_outward_from(snapshot, thread,
                           thread_outer_call(thread, &snapshot->content->program, frame));
        write_call(snapshot, frame);
    }
}

void calls_write(Snapshot *snapshot, const Thread *thread) {
    archive_enter_list(snapshot->archive, "calls", &(int32_t){0}, INT32_MAX);
    write_outward_from(snapshot, thread,
                       thread_innermost_call(thread, &snapshot->content->program));
    archive_leave(snapshot->archive);
}

void warn_of_lost_script(Snapshot *snapshot, const char *function, Span span, const char *reason) {
    diag_warning(&snapshot->game->output.problems, OLD_SAVE_WARNING, span,
                 "a script that was waiting in `%s` has ended: %s", function, reason);
}

typedef struct {
    StoredScript *script;
    int32_t command;
    int32_t stop; // Or NOT_FOUND.
} StoredCall;

typedef ARRAY(StoredCall) StoredCalls;

static bool read_place(Snapshot *snapshot, StoredCall *call) {
    int64_t script = read_int(snapshot, "script", 0, snapshot->scripts.count - 1, NOT_FOUND);
    if (script == NOT_FOUND) {
        return false;
    }
    call->script = &snapshot->scripts.items[script];
    call->command =
        (int32_t)read_int(snapshot, "command", 0, call->script->command_count - 1, NOT_FOUND);
    call->stop = (int32_t)read_int(snapshot, "stop", 0, INT32_MAX, NOT_FOUND);
    return call->command != NOT_FOUND;
}

// Where a call may go on depends on what it has called, so the places are all read first.
static bool read_places(Snapshot *snapshot, StoredCalls *calls) {
    Archive *archive = snapshot->archive;
    int32_t count = 0;
    if (archive_enter_list(archive, "calls", &count, CALL_MAX_DEPTH + 1)) {
        while (archive_enter(archive, NULL)) {
            StoredCall call;
            if (read_place(snapshot, &call)) {
                ARRAY_PUSH(calls, call);
            }
            archive_leave(archive);
        }
        archive_leave(archive);
    }
    if (count == 0 || calls->count != count) {
        archive_mark_damaged(archive, "a waiting script has no proper place");
    }
    return snapshot_is_whole(snapshot);
}

// Whether `stop` calls that common, or can.
static bool leads_to(const Content *content, const Instruction *stop, int32_t common) {
    if (common == NOT_FOUND) {
        return false;
    }
    if (stop->op == OP_CALL_COMMON) {
        Type model = {TYPE_COMMON, 0, content->program.sites.items[stop->site].callee_model};
        return types_equal(content, model, (Type){TYPE_COMMON, 0, common});
    }
    return stop->op == OP_CALL && stop->c == common;
}

// The stop at which the call goes on as it was, or NULL. `inner` is the call that it made, if any.
static const Instruction *find_same_stop(Snapshot *snapshot, int32_t function,
                                         const StoredCall *call, const StoredCall *inner) {
    const StoredScript *script = call->script;
    int32_t command = script->new_command[call->command];
    const Instruction *stop =
        call->stop == NOT_FOUND ? NULL : stop_find(snapshot, function, command, call->stop);
    if (!stop) {
        return NULL;
    }
    bool is_unchanged =
        script->command_hashes[call->command] == script->aligned_with->command_hashes[command];
    if (!inner) {
        return is_unchanged && opcode_info[stop->op].trait == TRAIT_WAITS ? stop : NULL;
    }

    // Renaming a common means editing the calls to it, which must not start them again.
    int32_t callee = find_common(snapshot, inner->script->name);
    if (!leads_to(snapshot->content, stop, callee)) {
        return NULL;
    }
    bool is_renamed =
        strcmp(snapshot->content->commons.items[callee].is.name, inner->script->name) != 0;
    return is_unchanged || is_renamed ? stop : NULL;
}

// Adds a call that is at `at`, with all of its registers zero.
static bool push_call(Snapshot *snapshot, Thread *thread, const Instruction *at) {
    const Instruction *caller = thread->at;
    bool is_call = at->op == OP_CALL || at->op == OP_CALL_COMMON;
    int32_t base = caller ? thread->count : 0;
    int32_t count = base + (is_call ? at->b + 1 : at->a);
    if (!thread_reserve(thread, &snapshot->game->vm.heap, count)) {
        return snapshot_refuse_heap(snapshot);
    }
    for (int32_t i = base; i < count; i++) {
        thread->registers[i] = (Value){0};
    }
    if (caller) {
        thread->registers[base - 1].call = caller;
        thread->depth++;
    }
    thread->at = at;
    thread->base = base;
    thread->count = count;
    return true;
}

static void warn_of_local(Snapshot *snapshot, CallFrame frame, const Local *local) {
    Buffer reason = {0};
    if (local->kind == LOCAL_NAMED) {
        buffer_format(&reason, "the save has no value of the right type for `%s`", local->name);
    } else {
        buffer_add_text(&reason, "it is now inside another loop");
    }
    warn_of_lost_script(snapshot,
                        snapshot->content->program.functions.items[frame.site->function].name,
                        frame.site->span, reason.bytes);
    buffer_free(&reason);
}

static CallsReading read_call(Snapshot *snapshot, Fiber *fiber, int32_t number,
                              const StoredCall *call, const StoredCall *inner) {
    const Program *program = &snapshot->content->program;
    const Function *function = &program->functions.items[number];
    script_align(snapshot, call->script, function);
    int32_t command = call->script->new_command[call->command];
    const Instruction *at =
        command == NOT_FOUND ? NULL : find_same_stop(snapshot, number, call, inner);
    if (!at && command != NOT_FOUND && function->command_starts[command] != NOT_FOUND) {
        at = &function->code[function->command_starts[command]];
    }
    if (!at) {
        warn_of_lost_script(snapshot, function->name, function->span,
                            "the command that it waited at is gone");
        return CALLS_LOST;
    }
    if (!push_call(snapshot, &fiber->thread, at)) {
        return CALLS_LOST;
    }
    CallFrame frame = thread_innermost_call(&fiber->thread, program);
    const Local *missing = locals_read(snapshot, call->script, fiber->owner, frame);
    if (missing) {
        warn_of_local(snapshot, frame, missing);
        return CALLS_LOST;
    }
    return at->op == OP_RESUME ? CALLS_START_AGAIN : CALLS_GO_ON;
}

static CallsReading read_chain(Snapshot *snapshot, Fiber *fiber, const StoredCalls *calls) {
    Archive *archive = snapshot->archive;
    CallsReading reading = CALLS_GO_ON;
    int32_t count = calls->count;
    archive_enter_list(archive, "calls", &(int32_t){0}, INT32_MAX);
    for (int32_t i = 0; i < count && reading == CALLS_GO_ON; i++) {
        const StoredCall *call = &calls->items[i];
        int32_t function = i == 0 ? fiber->function : find_common(snapshot, call->script->name);
        archive_enter(archive, NULL);
        reading = read_call(snapshot, fiber, function, call, i + 1 < count ? call + 1 : NULL);
        archive_leave(archive);
    }
    archive_leave(archive);
    return reading;
}

CallsReading calls_read(Snapshot *snapshot, Fiber *fiber) {
    StoredCalls calls = {0};
    CallsReading reading =
        read_places(snapshot, &calls) ? read_chain(snapshot, fiber, &calls) : CALLS_LOST;
    ARRAY_FREE(&calls);
    return reading;
}
