#include "script/vm/vm.h"

#include "engine/containers/memory.h"
#include "engine/text/reason.h"
#include "engine/text/tr.h"

#include <inttypes.h>

void vm_fit_stack(Vm *vm) {
    if (vm->stack && vm->stack_frame_size >= vm->program->most_registers) {
        return;
    }
    // One frame for vm_evaluate(), and one for the call that is found to be too deep.
    size_t frames = CALL_MAX_DEPTH + 3;
    vm->callers = memory_resize(vm->callers, frames, sizeof(Value *));
    free(vm->stack);
    vm->stack_frame_size = vm->program->most_registers;
    vm->stack = memory_resize(NULL, frames * ((size_t)vm->stack_frame_size + 1), sizeof(Value));
}

void vm_free(Vm *vm) {
    heap_free(&vm->heap);
    free(vm->stack);
    free(vm->callers);
    buffer_free(&vm->fault);
    buffer_free(&vm->cure);
    *vm = (Vm){0};
}

bool vm_fail(Vm *vm, const char *format, ...) {
    buffer_truncate(&vm->fault, 0);
    buffer_truncate(&vm->cure, 0);
    va_list arguments;
    va_start(arguments, format);
    // A limit that refuses a load reaches `save_error`. No such fault has a hole.
    buffer_format_list(&vm->fault, reason_tr(format), arguments);
    va_end(arguments);
    return false;
}

bool vm_cure(Vm *vm, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&vm->cure, tr(format), arguments);
    va_end(arguments);
    return false;
}

bool vm_fail_heap(Vm *vm) {
    return vm_fail(vm, "%s", vm->heap.refusal);
}

bool vm_fail_overflow(Vm *vm) {
    vm_fail(vm, "overflow: the result is too large for an int");
    return vm_cure(vm, "an int holds up to %" PRId64 " either way", INT64_MAX);
}

bool vm_fail_no_row(Vm *vm) {
    vm_fail(vm, "this row is `none`, so it has no fields");
    return vm_cure(vm, "test it with `!= none` first");
}

bool vm_fail_work(Vm *vm) {
    vm_fail(vm, "this script passed the limit of 10 million loop turns and calls in one frame");
    return vm_cure(vm, "a `wait` is missing here: add `- wait: 1` to the loop, or a way out of it");
}

bool vm_fail_index(Vm *vm, int64_t index, int64_t count) {
    if (count == 0) {
        return vm_fail(vm, "index %" PRId64 " is out of range: there are no items", index);
    }
    vm_fail(vm, "index %" PRId64 " is out of range: the length is %" PRId64, index, count);
    return vm_cure(vm, "counting starts at 0, so the last index is %" PRId64, count - 1);
}

bool vm_spend_copies(Vm *vm) {
    vm->work_left -= (int64_t)(vm->heap.copied_bytes / BYTES_PER_WORK);
    vm->heap.copied_bytes = 0;
    return vm->work_left >= 0 || vm_fail_work(vm);
}
