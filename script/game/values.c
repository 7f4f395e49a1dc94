#include "script/game/values.h"

#include "engine/containers/memory.h"
#include "script/game/descriptors.h"
#include "script/vm/dict.h"

#include <string.h>

void value_retain(Type type, Value value) {
    if (type_is_object(type)) {
        object_retain(value.object);
    }
}

void value_release(Game *game, Type type, Value value) {
    if (type_is_object(type)) {
        heap_release(&game->vm.heap, value.object);
    }
}

void value_assign(Game *game, Type type, Value *place, Value value) {
    Value replaced = *place;
    value_retain(type, value);
    *place = value;
    value_release(game, type, replaced);
}

void variables_fill(Game *game, const Variables *variables, Value *values) {
    for (int32_t i = 0; i < variables->count; i++) {
        values[i] = game_constant(game, variables->items[i].first);
        value_retain(variables->items[i].type, values[i]);
    }
}

void variables_release(Game *game, const Variables *variables, Value *values) {
    for (int32_t i = 0; i < variables->count; i++) {
        value_release(game, variables->items[i].type, values[i]);
    }
}

void variables_begin_visit(Game *game, const Variables *variables, Value *values) {
    for (int32_t i = 0; i < variables->count; i++) {
        const Variable *variable = &variables->items[i];
        if (variable->lasts == LASTS_VISIT) {
            value_assign(game, variable->type, &values[i], game_constant(game, variable->first));
        }
    }
}

// The order of a dictionary's keys makes no difference.
static bool parts_equal(Game *game, Type type, Value a, Value b) {
    int32_t count = value_part_count(type, a);
    bool equal = count == value_part_count(type, b);
    for (int32_t i = 0; equal && i < count; i++) {
        Part part = value_part(game->content, type, a, i);
        const DictEntry *entry = part.key ? dict_find(b.dict, *part.key) : NULL;
        game->vm.heap.copied_bytes += sizeof(Value);
        equal = (entry || !part.key) &&
                game->vm.heap.copied_bytes / BYTES_PER_WORK <= SCRIPT_MAX_WORK &&
                values_equal(game, part.type, *part.place,
                             entry ? entry->item : *value_part(game->content, type, b, i).place);
    }
    return equal;
}

bool values_equal(Game *game, Type type, Value a, Value b) {
    if (type_is_object(type) && a.object == b.object) {
        return true;
    }
    if (type_is_container(type)) {
        return parts_equal(game, type, a, b);
    }
    if (type.kind == TYPE_TEXT && a.text->length == b.text->length) {
        game->vm.heap.copied_bytes += a.text->length;
    }
    return type_descriptor(type)->equal(a, b);
}

void value_print(const Printer *printer, Type type, Value value) {
    const Content *content = printer->game->content;
    Buffer *out = printer->out;
    if (!type_is_container(type)) {
        printer->print_single(printer, type, value);
        return;
    }
    const TypeDescriptor *descriptor = type_descriptor(type);
    int32_t count = descriptor->part_count(value);
    int32_t shown = 0;
    buffer_add_text(out, type_is(type, TYPE_RECORD) ? content->records.items[type.of].is.name : "");
    buffer_add_byte(out, descriptor->brackets[0]);
    for (; shown < count && out->length < printer->end_bytes; shown++) {
        Part part = descriptor->part(content, type, value, shown);
        buffer_add_text(out, shown > 0 ? ", " : "");
        if (part.field) {
            buffer_format(out, "%s = ", part.field->is.name);
        } else if (part.key) {
            value_print(printer, part.key_type, *part.key);
            buffer_add_text(out, ": ");
        }
        value_print(printer, part.type, *part.place);
    }
    if (shown < count) {
        buffer_add_text(out, shown > 0 ? ", ..." : "...");
    }
    buffer_add_byte(out, descriptor->brackets[1]);
}

void value_print_plainly(const Printer *printer, Type type, Value value) {
    type_descriptor(type)->format(printer->game, type, value, printer->out);
}

void value_format(const Game *game, Type type, Value value, size_t most_bytes, Buffer *out) {
    value_print(&(Printer){game, value_print_plainly, most_bytes, out}, type, value);
}

bool pay_for_result(Game *game, const Value *result) {
    Vm *vm = &game->vm;
    if (!result->object) {
        return vm_fail_heap(vm);
    }
    if (!vm_spend_copies(vm)) {
        heap_release(&vm->heap, result->object);
        return false;
    }
    return true;
}

bool give_bytes(Game *game, const char *bytes, size_t length, Value *result) {
    result->text = text_new(&game->vm.heap, bytes, length);
    return pay_for_result(game, result);
}

bool give_text(Game *game, const char *text, Value *result) {
    return give_bytes(game, text, strlen(text), result);
}

bool give_actors(Game *game, const ActorIds *actors, Value *result) {
    Vm *vm = &game->vm;
    vm->heap.copied_bytes += (size_t)actors->count * BYTES_PER_WORK;
    if (!vm_spend_copies(vm)) {
        return false;
    }
    result->list = list_new(&vm->heap, false, actors->count);
    if (!result->list) {
        return vm_fail_heap(vm);
    }
    for (int32_t i = 0; i < actors->count; i++) {
        result->list->items[result->list->count++].integer = actors->items[i];
    }
    return true;
}
