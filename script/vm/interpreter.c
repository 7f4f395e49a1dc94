// The dispatch loop. It is one long function so that its few variables stay in machine registers.
#include "script/vm/vm.h"

#include "script/vm/dict.h"

#include <math.h>

#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

// A jump at the end of each handler predicts far better than one shared `switch`.
#if defined(WOLFLING_SWITCH_DISPATCH) || defined(__EMSCRIPTEN__)
#define DISPATCH() goto dispatch
#define DISPATCH_LOOP \
    dispatch:         \
    switch ((Opcode)pc->op)
#define HANDLE(name) case OP_##name:
#define HANDLE_NOTHING_ELSE default:
#else
#pragma GCC diagnostic ignored "-Wpedantic"
#define COMPUTED_GOTO
#define DISPATCH() goto *handlers[pc->op] // NOLINT(bugprone-macro-parentheses): a statement.
#define DISPATCH_LOOP DISPATCH();
#define HANDLE(name) handle_##name:
#define HANDLE_NOTHING_ELSE
#endif

#define A (registers[pc->a])
#define B (registers[pc->b])
#define C (registers[pc->c])

#define GO(distance)      \
    do {                  \
        pc += (distance); \
        DISPATCH();       \
    } while (0)

#define NEXT() GO(1)

#define BRANCH_IF(condition) \
    do {                     \
        if (condition) {     \
            GO(pc->c);       \
        }                    \
        NEXT();              \
    } while (0)

// `report` runs only on failure, and sets the fault.
#define REQUIRE(condition, report)    \
    do {                              \
        if (UNLIKELY(!(condition))) { \
            (void)(report);           \
            goto fault;               \
        }                             \
    } while (0)

#define SPEND() REQUIRE(--work_left >= 0, vm_fail_work(vm))

// For a call that may count work of its own, and sets the fault if it fails.
#define REQUIRE_WITH_WORK(call)    \
    do {                           \
        vm->work_left = work_left; \
        bool succeeded = (call);   \
        work_left = vm->work_left; \
        REQUIRE(succeeded, 0);     \
    } while (0)

#define REQUIRE_INDEX(list, index) \
    REQUIRE((uint64_t)(index) < (uint64_t)(list)->count, vm_fail_index(vm, (index), (list)->count))

// Makes the container at `place` safe to change.
#define UNSHARE(place)                                   \
    do {                                                 \
        if (UNLIKELY((place)->object->references > 1)) { \
            REQUIRE_WITH_WORK(unshare(vm, (place)));     \
        }                                                \
    } while (0)

#define PREPARE_ITEM(place, index)             \
    do {                                       \
        REQUIRE_INDEX((place)->list, (index)); \
        UNSHARE(place);                        \
    } while (0)

// Finds the entry for the key C in the dictionary at the address B, or adds it with the value A.
#define FIND_OR_ADD(entry)                                            \
    do {                                                              \
        UNSHARE(B.address);                                           \
        (entry) = dict_find(B.address->dict, C);                      \
        if (!(entry)) {                                               \
            REQUIRE_WITH_WORK(make_room_for_entry(vm, B.address, C)); \
            (entry) = dict_add(B.address->dict, C, A);                \
        }                                                             \
    } while (0)

#define CHECKED(builtin, left, right)                                     \
    do {                                                                  \
        int64_t exact;                                                    \
        REQUIRE(!builtin((left), (right), &exact), vm_fail_overflow(vm)); \
        A.integer = exact;                                                \
        NEXT();                                                           \
    } while (0)

#define FINITE(expression)                             \
    do {                                               \
        double real = (expression);                    \
        REQUIRE(isfinite(real), vm_fail_infinity(vm)); \
        A.real = real;                                 \
        NEXT();                                        \
    } while (0)

// The checks come last, so that a fault finds the arguments in the callee's keeping.
#define ENTER(function)                                      \
    do {                                                     \
        const Instruction *entry = vm->entries[function];    \
        *callers++ = registers;                              \
        registers += pc->b + 1;                              \
        registers[-1].call = pc;                             \
        pc = entry;                                          \
        REQUIRE(callers <= vm->callers_end, fail_depth(vm)); \
        SPEND();                                             \
        NEXT();                                              \
    } while (0)

#define CALL_NATIVE(arguments)                                              \
    do {                                                                    \
        NativeHandler *handler = vm->program->natives.items[pc->c].handler; \
        Value result = {0};                                                 \
        REQUIRE_WITH_WORK(handler(vm->game, (arguments), &result));         \
        A = result;                                                         \
        NEXT();                                                             \
    } while (0)

// Where a jump goes is data that must be loaded, and every instruction after it would wait for that
// load. Remembering the last loop lets the processor run its turns side by side.
#define GO_ROUND()                      \
    do {                                \
        if (UNLIKELY(pc != loop_end)) { \
            loop_end = pc;              \
            loop_start = pc + pc->c;    \
        }                               \
        pc = loop_start;                \
        DISPATCH();                     \
    } while (0)

#define GO_ROUND_IF(condition) \
    do {                       \
        SPEND();               \
        if (condition) {       \
            GO_ROUND();        \
        }                      \
        NEXT();                \
    } while (0)

#define STOP(reason, kept_registers) \
    do {                             \
        stop = (reason);             \
        kept = (kept_registers);     \
        goto suspend;                \
    } while (0)

// The outermost call returns like any other, and lands on HALT.
static const Instruction outermost_call[] = {{.op = OP_CALL}, {.op = OP_HALT}};

static bool fail_zero_divisor(Vm *vm) {
    return vm_fail(vm, "division-by-zero", "division by zero");
}

static bool fail_depth(Vm *vm) {
    vm_fail(vm, "calls-too-deep", "calls passed the limit of 1,000 deep");
    return vm_cure(vm, "a common that calls itself needs an `if` that stops it");
}

static bool unshare(Vm *vm, Value *place) {
    return object_unshare(&vm->heap, place) ? vm_spend_copies(vm) : vm_fail_heap(vm);
}

static bool make_room_for_entry(Vm *vm, Value *place, Value key) {
    if (place->dict->key_kind == KEY_IS_ROW && !key.row) {
        return vm_fail_no_key(vm);
    }
    return dict_reserve(&vm->heap, place, 1) ? vm_spend_copies(vm) : vm_fail_heap(vm);
}

static bool push(Vm *vm, Value *place, Value item) {
    return list_push(&vm->heap, place, item) ? vm_spend_copies(vm) : vm_fail_heap(vm);
}

// Many processors divide 32 bits several times faster than 64, and most numbers in a game are
// small.
static inline bool both_small(int64_t a, int64_t b) {
    return ((uint64_t)a | (uint64_t)b) <= UINT32_MAX;
}

static inline int64_t quotient(int64_t a, int64_t b) {
    return both_small(a, b) ? (uint32_t)a / (uint32_t)b : a / b;
}

static inline int64_t remainder_of(int64_t a, int64_t b) {
    return both_small(a, b) ? (uint32_t)a % (uint32_t)b : a % b;
}

static inline bool is_past(int64_t counter, const Value *last_and_step) {
    int64_t last = last_and_step[0].integer;
    return last_and_step[1].integer > 0 ? counter > last : counter < last;
}

// Copies the calls in progress from the stack into the thread.
static inline bool keep(Vm *vm, Thread *thread, const Value *bottom, int32_t count) {
    if (UNLIKELY(count > thread->capacity) && !thread_reserve(thread, &vm->heap, count)) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        thread->registers[i] = bottom[i];
    }
    thread->count = count;
    return true;
}

// A thread that does not fit in the state must still be whole, to be reported and ended.
static void keep_beyond_limit(Vm *vm, Thread *thread, const Value *bottom, int32_t count) {
    size_t used_bytes = vm->heap.used_bytes;
    vm->heap.used_bytes = 0;
    keep(vm, thread, bottom, count);
    vm->heap.used_bytes += used_bytes;
}

static int32_t frame_size_at(const Vm *vm, const Instruction *pc) {
    const Site *site = &vm->program->sites.items[pc->site];
    return site->register_offset + vm->program->functions.items[site->function].register_count;
}

// Each call in progress has its caller's registers on a stack of their own. They could be worked
// out from the CALL, but then each return would have to wait for the one before it. Returns the
// top.
static inline Value **list_callers(Value **first, Value *bottom, Value *registers, int32_t depth) {
    first[0] = bottom - 1;
    for (int32_t i = depth; i > 0; i--) {
        registers -= registers[-1].call->b + 1;
        first[i] = registers;
    }
    return first + depth + 1;
}

// NOLINTNEXTLINE(readability-function-*): splitting the loop would slow every instruction.
static Stop execute(Vm *vm, Thread *thread, Value *bottom, Value **first_caller) {
#ifdef COMPUTED_GOTO
    static const void *const handlers[OPCODE_COUNT] = {
#define OPCODE(name, a, b, c, trait, doc) &&handle_##name,
#include "script/vm/opcodes.def"
#undef OPCODE
    };
#endif

    vm->heap.copied_bytes = 0; // A script pays only for what it copies itself.
    bottom[-1].call = outermost_call;
    for (int32_t i = 0; i < thread->count; i++) {
        bottom[i] = thread->registers[i];
    }
    const Instruction *pc = thread->at + 1;
    Value *registers = bottom + thread->base;
    Value *globals = vm->globals;
    int64_t work_left = vm->work_left;
    Value **callers = list_callers(first_caller, bottom, registers, thread->depth);
    const Instruction *loop_end = NULL;
    const Instruction *loop_start = NULL;
    Stop stop;
    int32_t kept;

    DISPATCH_LOOP {
        HANDLE(MOVE)
        HANDLE(MOVE_OBJECT) {
            A = B;
            NEXT();
        }
        HANDLE(LOAD) {
            A.integer = pc->b;
            NEXT();
        }
        HANDLE(LOAD_WIDE) {
            A.integer = (int64_t)((uint64_t)(uint32_t)pc->c << 32 | (uint32_t)pc->b);
            NEXT();
        }
        HANDLE(GET_CONSTANT) {
            A = vm->constants[pc->b];
            NEXT();
        }
        HANDLE(GET_ROW_CONSTANT) {
            A = vm->row_constants.items[vm->constants[pc->b].integer];
            NEXT();
        }
        HANDLE(GET_GLOBAL) {
            A = globals[pc->b];
            NEXT();
        }
        HANDLE(SET_GLOBAL) {
            globals[pc->b] = A;
            NEXT();
        }
        HANDLE(GET_SELF) {
            A = vm->self[pc->b];
            NEXT();
        }
        HANDLE(SET_SELF) {
            vm->self[pc->b] = A;
            NEXT();
        }
        HANDLE(GET_SLOT) {
            A = B.address[pc->c];
            NEXT();
        }
        HANDLE(SET_SLOT) {
            B.address[pc->c] = A;
            NEXT();
        }
        HANDLE(SET_GLOBAL_N) {
            globals[pc->b].integer = pc->c;
            NEXT();
        }
        HANDLE(SET_SELF_N) {
            vm->self[pc->b].integer = pc->c;
            NEXT();
        }
        HANDLE(SET_SLOT_N) {
            A.address[pc->b].integer = pc->c;
            NEXT();
        }
        HANDLE(GET_THIS) {
            A.integer = vm->this_actor;
            NEXT();
        }

        HANDLE(AT_LOCAL) {
            A.address = &B;
            NEXT();
        }
        HANDLE(AT_GLOBAL) {
            A.address = &globals[pc->b];
            NEXT();
        }
        HANDLE(AT_SELF) {
            A.address = &vm->self[pc->b];
            NEXT();
        }
        HANDLE(AT_SLOT) {
            A.address = &B.address[pc->c];
            NEXT();
        }
        HANDLE(AT_ITEM) {
            PREPARE_ITEM(B.address, C.integer);
            A.address = &B.address->list->items[C.integer];
            NEXT();
        }
        HANDLE(AT_FIELD) {
            REQUIRE(B.row, vm_fail_no_row(vm));
            A.address = &B.row->fields[pc->c];
            NEXT();
        }
        HANDLE(AT_MEMBER) {
            UNSHARE(B.address);
            A.address = &B.address->record->fields[pc->c];
            NEXT();
        }
        HANDLE(AT_ENTRY) {
            UNSHARE(B.address);
            DictEntry *entry = dict_find(B.address->dict, C);
            REQUIRE(entry, vm_fail_key(vm, B.address->dict, C));
            A.address = &entry->item;
            NEXT();
        }
        HANDLE(AT_NEW_ENTRY) {
            DictEntry *entry;
            FIND_OR_ADD(entry);
            A.address = &entry->item;
            NEXT();
        }

        HANDLE(COPY_OBJECT) {
            A = B;
            object_retain(A.object);
            NEXT();
        }
        HANDLE(STORE_OBJECT) {
            Object *replaced = B.address->object;
            *B.address = A;
            heap_release(&vm->heap, replaced);
            NEXT();
        }
        HANDLE(RELEASE) {
            heap_release(&vm->heap, A.object);
            NEXT();
        }

        HANDLE(NEW_LIST) {
            A.list = list_new(&vm->heap, pc->b != 0, pc->c);
            REQUIRE(A.list, vm_fail_heap(vm));
            NEXT();
        }
        HANDLE(PUSH) {
            List *list = B.address->list;
            if (list->object.references == 1 && list->object.kind == OBJECT_LIST &&
                list->count < list->capacity) {
                list->items[list->count++] = C;
                NEXT();
            }
            REQUIRE_WITH_WORK(push(vm, B.address, C));
            NEXT();
        }
        HANDLE(LENGTH) {
            A.integer = B.list->count;
            NEXT();
        }
        HANDLE(GET_ITEM) {
            const List *list = B.list;
            REQUIRE_INDEX(list, C.integer);
            A = list->items[C.integer];
            NEXT();
        }
        HANDLE(SET_ITEM) {
            PREPARE_ITEM(&B, C.integer);
            B.list->items[C.integer] = A;
            NEXT();
        }
        HANDLE(GET_GLOBAL_ITEM) {
            const List *list = globals[pc->b].list;
            REQUIRE_INDEX(list, C.integer);
            A = list->items[C.integer];
            NEXT();
        }
        HANDLE(SET_GLOBAL_ITEM) {
            Value *place = &globals[pc->b];
            PREPARE_ITEM(place, C.integer);
            place->list->items[C.integer] = A;
            NEXT();
        }
        HANDLE(SET_ITEM_N) {
            PREPARE_ITEM(&B, A.integer);
            B.list->items[A.integer].integer = pc->c;
            NEXT();
        }
        HANDLE(SET_GLOBAL_ITEM_N) {
            Value *place = &globals[pc->b];
            PREPARE_ITEM(place, A.integer);
            place->list->items[A.integer].integer = pc->c;
            NEXT();
        }
        HANDLE(GET_FIELD) {
            REQUIRE(B.row, vm_fail_no_row(vm));
            A = B.row->fields[pc->c];
            NEXT();
        }

        HANDLE(GET_MEMBER) {
            A = B.record->fields[pc->c];
            NEXT();
        }
        HANDLE(SET_MEMBER) {
            UNSHARE(B.address);
            B.address->record->fields[pc->c] = A;
            NEXT();
        }
        HANDLE(SET_LOCAL_MEMBER) {
            UNSHARE(&B);
            B.record->fields[pc->c] = A;
            NEXT();
        }
        HANDLE(GET_ENTRY) {
            const DictEntry *entry = dict_find(B.dict, C);
            REQUIRE(entry, vm_fail_key(vm, B.dict, C));
            A = entry->item;
            NEXT();
        }
        HANDLE(GET_ENTRY_OR) {
            const DictEntry *entry = dict_find(B.dict, C);
            if (entry) {
                A = entry->item;
            }
            NEXT();
        }
        HANDLE(SET_ENTRY) {
            DictEntry *entry;
            FIND_OR_ADD(entry);
            entry->item = A;
            NEXT();
        }
        HANDLE(HAS_ENTRY) {
            A.integer = dict_find(B.dict, C) != NULL;
            NEXT();
        }
        HANDLE(COUNT_ENTRIES) {
            A.integer = B.dict->count;
            NEXT();
        }

        HANDLE(ADD) {
            CHECKED(__builtin_add_overflow, B.integer, C.integer);
        }
        HANDLE(SUBTRACT) {
            CHECKED(__builtin_sub_overflow, B.integer, C.integer);
        }
        HANDLE(MULTIPLY) {
            CHECKED(__builtin_mul_overflow, B.integer, C.integer);
        }
        HANDLE(DIVIDE) {
            REQUIRE(C.integer != 0, fail_zero_divisor(vm));
            REQUIRE(C.integer != -1 || B.integer != INT64_MIN, vm_fail_overflow(vm));
            A.integer = quotient(B.integer, C.integer);
            NEXT();
        }
        HANDLE(REMAINDER) {
            REQUIRE(C.integer != 0, fail_zero_divisor(vm));
            A.integer = C.integer == -1 ? 0 : remainder_of(B.integer, C.integer);
            NEXT();
        }
        HANDLE(ADD_N) {
            CHECKED(__builtin_add_overflow, B.integer, (int64_t)pc->c);
        }
        HANDLE(MULTIPLY_N) {
            CHECKED(__builtin_mul_overflow, B.integer, (int64_t)pc->c);
        }
        HANDLE(DIVIDE_N) {
            A.integer = quotient(B.integer, pc->c);
            NEXT();
        }
        HANDLE(REMAINDER_N) {
            A.integer = remainder_of(B.integer, pc->c);
            NEXT();
        }
        HANDLE(NEGATE) {
            CHECKED(__builtin_sub_overflow, (int64_t)0, B.integer);
        }
        HANDLE(ABS) {
            REQUIRE(B.integer != INT64_MIN, vm_fail_overflow(vm));
            A.integer = B.integer < 0 ? -B.integer : B.integer;
            NEXT();
        }
        HANDLE(MIN) {
            A.integer = int_min(B.integer, C.integer);
            NEXT();
        }
        HANDLE(MAX) {
            A.integer = int_max(B.integer, C.integer);
            NEXT();
        }
        HANDLE(BIT_AND) {
            A.integer = B.integer & C.integer;
            NEXT();
        }
        HANDLE(BIT_OR) {
            A.integer = B.integer | C.integer;
            NEXT();
        }
        HANDLE(BIT_XOR) {
            A.integer = B.integer ^ C.integer;
            NEXT();
        }

        HANDLE(TO_REAL) {
            A.real = (double)B.integer;
            NEXT();
        }
        HANDLE(ADD_REAL) {
            FINITE(B.real + C.real);
        }
        HANDLE(SUBTRACT_REAL) {
            FINITE(B.real - C.real);
        }
        HANDLE(MULTIPLY_REAL) {
            FINITE(B.real * C.real);
        }
        HANDLE(DIVIDE_REAL) {
            REQUIRE(C.real != 0, fail_zero_divisor(vm));
            FINITE(B.real / C.real);
        }
        HANDLE(REMAINDER_REAL) {
            REQUIRE(C.real != 0, fail_zero_divisor(vm));
            FINITE(fmod(B.real, C.real));
        }
        HANDLE(NEGATE_REAL) {
            A.real = -B.real;
            NEXT();
        }

        HANDLE(JUMP)
        HANDLE(CASE) {
            GO(pc->c);
        }
        HANDLE(IF_EQ) {
            BRANCH_IF(A.integer == B.integer);
        }
        HANDLE(IF_NE) {
            BRANCH_IF(A.integer != B.integer);
        }
        HANDLE(IF_LT) {
            BRANCH_IF(A.integer < B.integer);
        }
        HANDLE(IF_LE) {
            BRANCH_IF(A.integer <= B.integer);
        }
        HANDLE(IF_EQ_N) {
            BRANCH_IF(A.integer == pc->b);
        }
        HANDLE(IF_NE_N) {
            BRANCH_IF(A.integer != pc->b);
        }
        HANDLE(IF_LT_N) {
            BRANCH_IF(A.integer < pc->b);
        }
        HANDLE(IF_GE_N) {
            BRANCH_IF(A.integer >= pc->b);
        }
        HANDLE(IF_EQ_REAL) {
            BRANCH_IF(A.real == B.real);
        }
        HANDLE(IF_NE_REAL) {
            BRANCH_IF(A.real != B.real);
        }
        HANDLE(IF_LT_REAL) {
            BRANCH_IF(A.real < B.real);
        }
        HANDLE(IF_LE_REAL) {
            BRANCH_IF(A.real <= B.real);
        }
        HANDLE(SWITCH) {
            uint64_t index = (uint64_t)A.integer - (uint64_t)(int64_t)pc->b;
            if (index >= (uint64_t)pc->c) {
                GO(pc->c + 1);
            }
            pc += index + 1;
            GO(pc->c);
        }

        HANDLE(LOOP) {
            SPEND();
            GO_ROUND();
        }
        HANDLE(LOOP_EQ) {
            GO_ROUND_IF(A.integer == B.integer);
        }
        HANDLE(LOOP_NE) {
            GO_ROUND_IF(A.integer != B.integer);
        }
        HANDLE(LOOP_LT) {
            GO_ROUND_IF(A.integer < B.integer);
        }
        HANDLE(LOOP_LE) {
            GO_ROUND_IF(A.integer <= B.integer);
        }
        HANDLE(LOOP_EQ_N) {
            GO_ROUND_IF(A.integer == pc->b);
        }
        HANDLE(LOOP_NE_N) {
            GO_ROUND_IF(A.integer != pc->b);
        }
        HANDLE(LOOP_LT_N) {
            GO_ROUND_IF(A.integer < pc->b);
        }
        HANDLE(LOOP_GE_N) {
            GO_ROUND_IF(A.integer >= pc->b);
        }
        HANDLE(REPEAT) {
            if (A.integer <= 1) {
                NEXT();
            }
            A.integer--;
            SPEND();
            GO_ROUND();
        }
        HANDLE(FOR_NEXT) {
            if (A.integer >= B.integer) {
                NEXT();
            }
            A.integer++;
            SPEND();
            GO_ROUND();
        }
        HANDLE(FOR_ENTER) {
            REQUIRE((&B)[1].integer != 0,
                    vm_fail(vm, "zero-step", "`step` is 0, so this loop would never end"));
            BRANCH_IF(is_past(A.integer, &B));
        }
        HANDLE(FOR_STEP) {
            int64_t counter;
            if (__builtin_add_overflow(A.integer, (&B)[1].integer, &counter) ||
                is_past(counter, &B)) {
                NEXT();
            }
            A.integer = counter;
            SPEND();
            GO_ROUND();
        }

        HANDLE(ENTRY) {
            REQUIRE(vm->callers_end - callers >= pc->b, fail_depth(vm));
            SPEND();
            NEXT();
        }
        HANDLE(CALL) {
            ENTER(pc->c);
        }
        HANDLE(CALL_COMMON) {
            ENTER(B.integer - 1);
        }
        HANDLE(START) {
            vm->start = &B;
            vm->start_on = A.integer;
            STOP(STOP_STARTING, pc->b);
        }
        HANDLE(RETURN) {
            Value result = A;
            pc = registers[-1].call;
            registers = *--callers;
            A = result;
            NEXT();
        }
        HANDLE(RETURN_NOTHING) {
            pc = registers[-1].call;
            registers = *--callers;
            NEXT();
        }
        HANDLE(NATIVE) {
            CALL_NATIVE(&B);
        }
        HANDLE(NATIVE_OF_THIS) {
            CALL_NATIVE(&(Value){.integer = vm->this_actor});
        }

        HANDLE(WAIT) {
            if (B.integer <= 0) {
                NEXT();
            }
            vm->result = B;
            STOP(STOP_SLEEPING, pc->a);
        }
        HANDLE(WAIT_N) {
            vm->result.integer = pc->b;
            STOP(STOP_SLEEPING, pc->a);
        }
        HANDLE(YIELD) {
            STOP(STOP_YIELDED, pc->a);
        }
        HANDLE(TRACE) {
            int32_t base = (int32_t)(registers - bottom);
            int32_t depth = (int32_t)(callers - first_caller) - 1;
            Thread live = {pc, bottom, base + pc->a, base + pc->a, base, depth};
            if (vm->tracer && vm->tracer(vm->tracer_context, (TracePoint)pc->b, &live)) {
                STOP(STOP_TRACED, pc->a);
            }
            NEXT();
        }
        HANDLE_NOTHING_ELSE
        HANDLE(LABEL)
        HANDLE(RESUME)
        HANDLE(HALT) {
            vm->result = bottom[-1];
            vm->work_left = work_left;
            thread->at = NULL;
            return STOP_ENDED;
        }
    }

fault:
    stop = STOP_FAULT;
    kept = frame_size_at(vm, pc);

suspend:
    vm->work_left = work_left;
    thread->at = pc;
    thread->base = (int32_t)(registers - bottom);
    thread->depth = (int32_t)(callers - first_caller) - 1;
    if (UNLIKELY(!keep(vm, thread, bottom, thread->base + kept))) {
        if (stop != STOP_FAULT && stop != STOP_STARTING) {
            stop = STOP_FAULT;
            vm_fail_heap(vm);
        }
        keep_beyond_limit(vm, thread, bottom, thread->base + kept);
    }
    return stop;
}

Stop vm_run(Vm *vm, Thread *thread) {
    vm->callers_end = vm->callers + 1 + vm->calls_left;
    return execute(vm, thread, vm->stack + vm->stack_frame_size + 2, vm->callers);
}

Stop vm_evaluate(Vm *vm, const Function *function, const Value *arguments, Thread *thread) {
    Value *caller = NULL;
    for (int32_t i = 0; arguments && i < function->parameter_count; i++) {
        vm->stack[1 + i] = arguments[i];
    }
    *thread = (Thread){.at = function->code};
    return execute(vm, thread, vm->stack + 1, &caller);
}
