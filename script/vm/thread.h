// A script in progress, as plain data. Scripts run on one shared stack; between runs a thread holds
// just the registers that its calls still need, so a waiting event costs a few dozen bytes.
#pragma once

#include "script/vm/heap.h"
#include "script/vm/program.h"

// A zeroed Thread has not begun, or has ended.
typedef struct {
    const Instruction *at; // Where it stopped. It goes on with the next instruction.
    Value *registers;      // Outermost call first. Before each other call's is its CALL.
    int32_t count;
    int32_t capacity;
    int32_t base;  // Where the innermost call's registers begin.
    int32_t depth; // How many calls are in progress, less the outermost.
} Thread;

// Makes room for `count` registers, and keeps those that it has.
bool thread_reserve(Thread *thread, Heap *heap, int32_t count);

// Readies a thread that is not in progress to run `function`. It takes over the arguments.
bool thread_begin(Thread *thread, Heap *heap, const Function *function, const Value *arguments);

// Ends it wherever it is, and releases what its calls own. It can begin again.
void thread_end(Thread *thread, Heap *heap, const Program *program);

// Ends it, and frees its memory too.
void thread_free(Thread *thread, Heap *heap, const Program *program);

// Whether a thread that has stopped has nothing left to do but end.
bool thread_is_at_end(const Thread *thread);

// One call in a thread's chain, as the author wrote it: an inlined call counts too.
typedef struct {
    const Site *site; // NULL once the walk is past the outermost call.
    const Instruction *at;
    Value *registers; // Add the site's `register_offset` to a local's `reg`.
} CallFrame;

CallFrame thread_innermost_call(const Thread *thread, const Program *program);
CallFrame thread_outer_call(const Thread *thread, const Program *program, CallFrame frame);

static inline Value *call_frame_local(CallFrame frame, const Local *local) {
    return &frame.registers[frame.site->register_offset + local->reg];
}
