// Lists and rows, and the functions that take a value of any type.

#include "engine/text/utf8.h"
#include "script/commands/handler.h"
#include "script/commands/runtime.h"
#include "script/game/descriptors.h"
#include "script/game/values.h"

#include <string.h>

static HANDLER(text_length) {
    const Text *text = arguments[0].text;
    result->integer = (int64_t)utf8_count(text->bytes, text->length);
    game->vm.heap.copied_bytes += text->length;
    return vm_spend_copies(&game->vm);
}

static HANDLER(to_text) {
    Type type = arguments[1].type;
    if (type_is(type, TYPE_TEXT)) {
        *result = arguments[0];
        object_retain(result->object);
        return true;
    }
    buffer_truncate(&game->scratch.text, 0);
    value_format(game, type, arguments[0], TEXT_MAX_BYTES, &game->scratch.text);
    game->vm.work_left -= value_part_count(type, arguments[0]);
    return give_text(game, buffer_text(&game->scratch.text), result);
}

static HANDLER(remove_item) {
    Vm *vm = &game->vm;
    Value *place = arguments[0].address;
    int64_t index = arguments[1].integer;
    if (index < 0 || index >= place->list->count) {
        return vm_fail_index(vm, index, place->list->count);
    }
    if (!object_unshare(&vm->heap, place)) {
        return vm_fail_heap(vm);
    }
    vm->heap.copied_bytes += (size_t)(place->list->count - index) * sizeof(Value);
    if (!vm_spend_copies(vm)) {
        return false;
    }
    *result = place->list->items[index];
    array_remove(place->list->items, &place->list->count, (int32_t)index, sizeof(Value));
    return true;
}

static HANDLER(pop_item) {
    Value last[] = {arguments[0], {.integer = arguments[0].address->list->count - 1}};
    return last[1].integer < 0 ? vm_fail_empty(&game->vm) : remove_item(game, last, result);
}

static HANDLER(insert_item) {
    Value *place = arguments[0].address;
    int64_t index = arguments[1].integer;
    int64_t count = place->list->count;
    if (index < 0 || index > count) {
        return vm_fail_index(&game->vm, index, count);
    }
    if (!list_push(&game->vm.heap, place, arguments[2])) {
        return vm_fail_heap(&game->vm);
    }
    Value *items = place->list->items;
    memmove(items + index + 1, items + index, (size_t)(count - index) * sizeof(Value));
    items[index] = arguments[2];
    game->vm.heap.copied_bytes += (size_t)(count - index) * sizeof(Value);
    return vm_spend_copies(&game->vm);
}

static HANDLER(find_item) {
    const List *list = arguments[0].list;
    Type type = type_item_of(arguments[2].type);
    result->integer = -1;
    for (int32_t i = 0; i < list->count && result->integer < 0; i++) {
        game->vm.heap.copied_bytes += sizeof(Value);
        if (values_equal(game, type, list->items[i], arguments[1])) {
            result->integer = i;
        }
        if (game->vm.heap.copied_bytes / BYTES_PER_WORK > SCRIPT_MAX_WORK) {
            break;
        }
    }
    return vm_spend_copies(&game->vm);
}

static HANDLER(is_in) {
    if (type_is_list(arguments[2].type)) {
        bool succeeded =
            find_item(game, (Value[]){arguments[1], arguments[0], arguments[2]}, result);
        result->integer = result->integer >= 0;
        return succeeded;
    }
    result->integer = strstr(arguments[1].text->bytes, arguments[0].text->bytes) != NULL;
    game->vm.heap.copied_bytes += arguments[0].text->length + arguments[1].text->length;
    return vm_spend_copies(&game->vm);
}

const Native runtime_is_in = {is_in, "is_in", 3};

static HANDLER(copy_row) {
    if (!arguments[0].row) {
        return vm_fail_no_row(&game->vm);
    }
    result->row = row_copy(&game->vm.heap, arguments[0].row);
    return pay_for_result(game, result);
}

static const Builtin rows[] = {
    {"len", BUILTIN_FUNCTION,
     "How many items a list or a dictionary has, rows a table, or characters a text.",
     TAKES({"x", IS_LIST}), .result = IS_INT, .opcode = OP_LENGTH, .flags = STEADY},
    {"len", BUILTIN_FUNCTION, NULL, TAKES({"x", IS_TEXT}), .result = IS_INT, .run = text_length,
     .flags = STEADY},
    {"text", BUILTIN_FUNCTION, "Any value as text, as `${x}` shows it.", TAKES({"x", IS_ANY}),
     .result = IS_TEXT, .run = to_text, .flags = WANTS_TYPE},
    {"markup", BUILTIN_FUNCTION,
     "As all of a `${...}`, lets the text's tags work, where they would show as written.",
     TAKES({"text", IS_TEXT}), .result = IS_TEXT, .run = to_text, .flags = STEADY | WANTS_TYPE},
    {"format", BUILTIN_FUNCTION, "A text in quotes with its `${...}` filled in, as in a command.",
     TAKES({"text", IS_SPECIAL}), .result = IS_TEXT},
    {"push", BUILTIN_FUNCTION, "Adds an item at the end of a list.",
     TAKES({"list", IS_LIST_PLACE}, {"item", IS_ITEM}), .opcode = OP_PUSH, .flags = CHANGES},
    {"insert", BUILTIN_FUNCTION, "Adds an item before the one at an index.",
     TAKES({"list", IS_LIST_PLACE}, {"index", IS_INT}, {"item", IS_ITEM}), .run = insert_item,
     .flags = CHANGES},
    {"remove", BUILTIN_FUNCTION, "Takes the item at an index out of a list, and gives it.",
     TAKES({"list", IS_LIST_PLACE}, {"index", IS_INT}), .result = IS_ITEM, .run = remove_item,
     .flags = CHANGES},
    {"pop", BUILTIN_FUNCTION, "Takes the last item out of a list, and gives it.",
     TAKES({"list", IS_LIST_PLACE}), .result = IS_ITEM, .run = pop_item, .flags = CHANGES},
    {"find", BUILTIN_FUNCTION, "The index of the first item that is equal, or -1.",
     TAKES({"list", IS_LIST}, {"item", IS_ITEM}), .result = IS_INT, .run = find_item,
     .flags = STEADY | WANTS_TYPE},
    {"copy", BUILTIN_FUNCTION, "A row outside its table, with writable fields of its own.",
     TAKES({"row", IS_ROW}), .result = IS_SAME, .run = copy_row, .flags = CHANGES},
};

const Family list_family = FAMILY("Lists, rows and any value", rows);
