// The chain of calls of a waiting script, outermost first. Each has its script, the command that it
// is in, and which of that command's stops it is at; without a stop, it is to start the command.
// Reading takes only places that the compiler has described, so the registers are always of the
// types that the code expects.
#include "script/game/save/parts.h"

#include "script/content/types.h"

#include <assert.h>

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
    call->command = (int32_t)read_int(snapshot, "command", 0,
                                      call->script->outline.command_count - 1, NOT_FOUND);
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

// A call that is under way goes on whatever was done to its arguments: starting it again would do
// its first part twice. NULL if the command no longer makes that call.
static const Instruction *find_call(Snapshot *snapshot, int32_t function, int32_t command,
                                    int32_t old_stop, int32_t callee) {
    const Instruction *stop = stop_find(snapshot, function, command, old_stop);
    for (int32_t i = 0; !stop || !leads_to(snapshot->content, stop, callee); i++) {
        stop = stop_find(snapshot, function, command, i);
        if (!stop) {
            break;
        }
    }
    return stop;
}

// An edited command starts again only if that does nothing twice; a `save` or a `move` goes on
// waiting for what it began. NULL if it is to start again.
static const Instruction *find_wait(Snapshot *snapshot, int32_t number, const StoredCall *call,
                                    WaitMatch match) {
    const Function *function = &snapshot->content->program.functions.items[number];
    uint64_t difference =
        call->script->outline.hashes[call->command] ^ function->command_hashes[match.command];
    bool goes_on = match.fate == WAIT_IS_SAME || ((difference & COMMAND_KIND_BITS) == 0 &&
                                                  !function->command_can_repeat[match.command]);
    const Instruction *stop =
        goes_on ? stop_find(snapshot, number, match.command, call->stop) : NULL;
    return stop && opcode_info[stop->op].trait == TRAIT_WAITS ? stop : NULL;
}

// The instruction at which the call stands in today's function; or NULL, with a warning. `inner` is
// the call that it made, if any.
static const Instruction *find_place(Snapshot *snapshot, int32_t number, const StoredCall *call,
                                     const StoredCall *inner, WaitMatch match) {
    const Program *program = &snapshot->content->program;
    const Function *function = &program->functions.items[number];
    if (match.command == NOT_FOUND || function->command_starts[match.command] == NOT_FOUND) {
        warn_of_lost_wait(snapshot, function,
                          match.command == NOT_FOUND ? match.fate : WAIT_IS_GONE);
        return NULL;
    }
    const Instruction *start = &function->code[function->command_starts[match.command]];
    if (call->stop == NOT_FOUND) {
        return start;
    }
    if (!inner) {
        const Instruction *stop = find_wait(snapshot, number, call, match);
        return stop ? stop : start;
    }
    int32_t callee = find_common(snapshot, inner->script->name);
    if (callee == NOT_FOUND) { // It may be what the command now calls, under a new name.
        warn_of_lost_script(snapshot, inner->script->name, program->sites.items[start->site].span,
                            LOST_WITH_SCRIPT);
        return NULL;
    }
    const Instruction *stop = find_call(snapshot, number, match.command, call->stop, callee);
    if (!stop) {
        warn_of_replaced_call(snapshot, inner->script->name,
                              program->sites.items[start->site].span);
    }
    return stop ? stop : start;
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

// `*takes_defaults` comes from the caller, and is left for the call that this one made.
static CallsReading read_call(Snapshot *snapshot, Fiber *fiber, int32_t number,
                              const StoredCall *call, const StoredCall *inner,
                              bool *takes_defaults) {
    const Program *program = &snapshot->content->program;
    WaitMatch match =
        script_find_wait(snapshot, call->script, &program->functions.items[number], call->command);
    const Instruction *at = find_place(snapshot, number, call, inner, match);
    if (!at || !push_call(snapshot, &fiber->thread, at)) {
        return CALLS_LOST;
    }
    LocalsOrigin origin = {call->script, call->command, match.fate != WAIT_IS_SAME,
                           *takes_defaults};
    const Local *missing = locals_read(snapshot, fiber, origin);
    if (missing) {
        warn_of_missing_local(snapshot, &program->sites.items[at->site], missing);
        return CALLS_LOST;
    }
    *takes_defaults = !origin.is_edited;
    return at->op == OP_RESUME ? CALLS_START_AGAIN : CALLS_GO_ON;
}

static CallsReading read_chain(Snapshot *snapshot, Fiber *fiber, const StoredCalls *calls) {
    Archive *archive = snapshot->archive;
    CallsReading reading = CALLS_GO_ON;
    int32_t count = calls->count;
    bool takes_defaults = true;
    archive_enter_list(archive, "calls", &(int32_t){0}, INT32_MAX);
    for (int32_t i = 0; i < count && reading == CALLS_GO_ON; i++) {
        const StoredCall *call = &calls->items[i];
        int32_t function = i == 0 ? fiber->function : find_common(snapshot, call->script->name);
        archive_enter(archive, NULL);
        reading = read_call(snapshot, fiber, function, call, i + 1 < count ? call + 1 : NULL,
                            &takes_defaults);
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
