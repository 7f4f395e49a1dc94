#include "script/vm/thread.h"

#include "engine/containers/memory.h"

#include <assert.h>

bool thread_reserve(Thread *thread, Heap *heap, int32_t count) {
    if (count <= thread->capacity) {
        return true;
    }
    if (!heap_claim(heap, (size_t)(count - thread->capacity) * sizeof(Value))) {
        return false;
    }
    thread->registers = memory_resize(thread->registers, (size_t)count, sizeof(Value));
    thread->capacity = count;
    return true;
}

bool thread_begin(Thread *thread, Heap *heap, const Function *function, const Value *arguments) {
    assert(!thread->at);
    if (!thread_reserve(thread, heap, function->parameter_count)) {
        return false;
    }
    for (int32_t i = 0; i < function->parameter_count; i++) {
        thread->registers[i] = arguments[i];
    }
    thread->at = function->code;
    thread->count = function->parameter_count;
    thread->base = 0;
    thread->depth = 0;
    return true;
}

void thread_end(Thread *thread, Heap *heap, const Program *program) {
    CallFrame frame = thread_innermost_call(thread, program);
    for (; frame.site; frame = thread_outer_call(thread, program, frame)) {
        for (const Local *local = frame.site->locals; local; local = local->outer) {
            if (type_is_object(local->type)) {
                heap_release(heap, call_frame_local(frame, local)->object);
            }
        }
    }
    thread->at = NULL;
}

void thread_free(Thread *thread, Heap *heap, const Program *program) {
    thread_end(thread, heap, program);
    heap_unclaim(heap, (size_t)thread->capacity * sizeof(Value));
    free(thread->registers);
    *thread = (Thread){0};
}

CallFrame thread_innermost_call(const Thread *thread, const Program *program) {
    if (!thread->at) {
        return (CallFrame){0};
    }
    return (CallFrame){
        .site = &program->sites.items[thread->at->site],
        .at = thread->at,
        .registers = thread->base > 0 ? thread->registers + thread->base : thread->registers,
    };
}

CallFrame thread_outer_call(const Thread *thread, const Program *program, CallFrame frame) {
    if (frame.site->inlined_at != NO_SITE) {
        frame.site = &program->sites.items[frame.site->inlined_at];
        return frame;
    }
    if (frame.registers == thread->registers) {
        return (CallFrame){0};
    }
    const Instruction *call = frame.registers[-1].call;
    return (CallFrame){
        .site = &program->sites.items[call->site],
        .at = call,
        .registers = frame.registers - 1 - call->b,
    };
}

bool thread_is_at_end(const Thread *thread) {
    if (!thread->at || thread->depth > 0) {
        return false;
    }
    const Instruction *next = thread->at + 1;
    while (next->op == OP_RELEASE) {
        next++;
    }
    return next->op == OP_RETURN_NOTHING;
}
