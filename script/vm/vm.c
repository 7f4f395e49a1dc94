#include "script/vm/vm.h"

#include "engine/containers/memory.h"
#include "engine/text/reason.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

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

bool vm_fail(Vm *vm, const char *code, const char *format, ...) {
    vm->fault_code = code;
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
    return vm_fail(vm, "heap-limit", "%s", vm->heap.refusal);
}

bool vm_fail_overflow(Vm *vm) {
    vm_fail(vm, "overflow", "overflow: the result is too large for an int");
    return vm_cure(vm, "an int holds up to %" PRId64 " either way", INT64_MAX);
}

bool vm_fail_infinity(Vm *vm) {
    return vm_fail(vm, "overflow", "overflow: the result is too large for a real");
}

bool vm_fail_empty(Vm *vm) {
    vm_fail(vm, "empty-list", "this list is empty, so it has no item to give");
    return vm_cure(vm, "test it with `len(list) > 0` first");
}

bool vm_fail_no_key(Vm *vm) {
    vm_fail(vm, "none-key", "this row is `none`, so it cannot be a key");
    return vm_cure(vm, "test it with `!= none` first");
}

bool vm_fail_no_row(Vm *vm) {
    vm_fail(vm, "none-row", "this row is `none`, so it has no fields");
    return vm_cure(vm, "test it with `!= none` first");
}

bool vm_fail_work(Vm *vm) {
    vm_fail(vm, "too-much-work",
            "this script passed the limit of 10 million loop turns and calls in one frame");
    return vm_cure(vm, "a `wait` is missing here: add `- wait: 1` to the loop, or a way out of it");
}

bool vm_fail_index(Vm *vm, int64_t index, int64_t count) {
    if (count == 0) {
        return vm_fail(vm, "bad-index", "index %" PRId64 " is out of range: there are no items",
                       index);
    }
    vm_fail(vm, "bad-index", "index %" PRId64 " is out of range: the length is %" PRId64, index,
            count);
    return vm_cure(vm, "counting starts at 0, so the last index is %" PRId64, count - 1);
}

bool vm_fail_key(Vm *vm, const Dict *dict, Value key) {
    enum { SHOWN_CHARACTERS = 100 };
    Buffer shown = {0};
    if (dict->key_kind == KEY_IS_TEXT) {
        const char *end = key.text->bytes;
        for (int i = 0; i < SHOWN_CHARACTERS && *end; i++) {
            utf8_next(&end);
        }
        buffer_format(&shown, "\"%.*s\"", (int)(end - key.text->bytes), key.text->bytes);
    } else if (dict->key_kind == KEY_IS_ROW) {
        buffer_add_text(&shown, row_name(key.row));
    } else {
        buffer_format(&shown, "%" PRId64, key.integer);
    }
    vm_fail(vm, "missing-dictionary-key", "this dictionary has no key `%s`", shown.bytes);
    buffer_free(&shown);
    return vm_cure(vm, "test it with `in` first, or write `get(dictionary, key, fallback)`");
}

bool vm_spend_copies(Vm *vm) {
    vm->work_left -= (int64_t)(vm->heap.copied_bytes / BYTES_PER_WORK);
    vm->heap.copied_bytes = 0;
    return vm->work_left >= 0 || vm_fail_work(vm);
}
