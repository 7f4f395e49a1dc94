// The interpreter: a statically typed register machine. It knows nothing of events, maps or frames.
// Its host chooses which thread runs, and everything that touches the game is a native.
#pragma once

#include "script/vm/thread.h"

enum {
    SCRIPT_MAX_WORK = 10 * 1000 * 1000, // Loop turns, `goto`s and calls, in one frame.
    BYTES_PER_WORK = 64,                // Of text or list copied or searched.
};

typedef enum {
    STOP_ENDED,    // With `result`, if the function gives one.
    STOP_SLEEPING, // For `result` frames.
    STOP_YIELDED,  // For whatever the last native arranged with the host.
    STOP_STARTING, // The host is to start the common in `start[0]`; its arguments follow.
    STOP_TRACED,   // The tracer asked for a pause.
    STOP_FAULT,    // `fault` says why. The thread is left where it was, for the report.
} Stop;

typedef enum {
    TRACE_COMMAND, // A command is about to run.
    TRACE_CHANGE,  // A command has just changed something.

    // These are only in code with `has_probes`, and must not pause it. All but the first begin
    // commands that run only sometimes, and their site is what decides that.
    TRACE_OPERATION, // The next instruction may be a comparison or a native.
    TRACE_IF_TRUE,
    TRACE_IF_FALSE,
    TRACE_CASE,
    TRACE_NO_CASE,
    TRACE_OPTION,
    TRACE_OPTION_NEEDS, // Follows the TRACE_OPTION of one that has a `when` or an `enabled`.
    TRACE_TURN,         // Of a loop.

    // These two come from the VM's host.
    TRACE_FAULT,      // A script's fault has been reported, and the script is about to be ended.
    TRACE_TURNS_OVER, // The frame's last script has run. There is no thread, and no pausing.
} TracePoint;

// Called only from code that was compiled for debugging, with the thread up to date. Returns
// whether to pause.
typedef bool Tracer(void *context, TracePoint point, const Thread *thread);

typedef struct {
    const Program *program;
    Game *game;
    Heap heap;
    Value *globals;
    const Value *constants; // By literal. Of one that holds rows, its place in the next.
    ARRAY(Value) row_constants;
    Value *stack;
    int32_t stack_frame_size;          // The `most_registers` that `stack` was made for.
    Value **callers;                   // See list_callers().
    Value **callers_end;               // As far as they may go in this run.
    const Instruction *const *entries; // Each function's code.
    Tracer *tracer;
    void *tracer_context;

    // The host sets these before each run.
    Value *self;
    int64_t this_actor;
    int64_t work_left;
    int32_t calls_left; // CALL_MAX_DEPTH, less the depth of the scripts that started this one.

    // What a run leaves.
    Value result;
    const Value *start;
    int64_t start_on; // An actor, or START_ON_SAME_EVENT.
    Buffer fault;
    const char *fault_code; // As a Diagnostic's.
    Buffer cure;            // May be empty.
} Vm;

// Makes the stack, or enlarges it after functions were added to the program. Not during a run.
void vm_fit_stack(Vm *vm);

// Frees all but the globals, the constants and `entries`, which are the host's.
void vm_free(Vm *vm);

// Runs a thread until it stops.
Stop vm_run(Vm *vm, Thread *thread);

// Runs a function that neither calls nor waits, such as a `when`. It leaves the stack alone, so a
// native or a tracer may use it. It takes over the arguments. After a fault, `thread` is the
// caller's to report and free.
Stop vm_evaluate(Vm *vm, const Function *function, const Value *arguments, Thread *thread);

// For natives. All return false, for `return vm_fail(...)`.
bool vm_fail(Vm *vm, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);
bool vm_cure(Vm *vm, const char *format, ...) PRINTF_LIKE(2, 3);
bool vm_fail_heap(Vm *vm);
bool vm_fail_overflow(Vm *vm);
bool vm_fail_infinity(Vm *vm);
bool vm_fail_empty(Vm *vm);
bool vm_fail_no_key(Vm *vm);
bool vm_fail_no_row(Vm *vm);
bool vm_fail_work(Vm *vm);
bool vm_fail_index(Vm *vm, int64_t index, int64_t count);
bool vm_fail_key(Vm *vm, const Dict *dict, Value key);

// Counts what the heap has copied since the last time as work. False, with the fault set, if that
// was more than the script had left. A native calls this for what it copies, before it returns.
bool vm_spend_copies(Vm *vm);
