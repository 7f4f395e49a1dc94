#include "script/game/values.h"

#include "engine/containers/memory.h"
#include "engine/text/real_format.h"

#include <inttypes.h>
#include <stdio.h>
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

static bool lists_equal(Game *game, Type item_type, const List *a, const List *b) {
    if (a->count != b->count) {
        return false;
    }
    for (int32_t i = 0; i < a->count; i++) {
        game->vm.heap.copied_bytes += sizeof(Value);
        if (game->vm.heap.copied_bytes / BYTES_PER_WORK > SCRIPT_MAX_WORK ||
            !values_equal(game, item_type, a->items[i], b->items[i])) {
            return false;
        }
    }
    return true;
}

bool values_equal(Game *game, Type type, Value a, Value b) {
    if (!type_is_object(type)) {
        return type.kind == TYPE_REAL ? a.real == b.real : a.integer == b.integer;
    }
    if (a.object == b.object) {
        return true;
    }
    if (type_is_list(type)) {
        return lists_equal(game, type_item_of(type), a.list, b.list);
    }
    if (type.kind == TYPE_ROW || a.text->length != b.text->length) {
        return false;
    }
    game->vm.heap.copied_bytes += a.text->length;
    return memcmp(a.text->bytes, b.text->bytes, a.text->length) == 0;
}

static const char *name_of(const Game *game, Type type, Value value) {
    const Content *content = game->content;
    if (type.kind == TYPE_ROW && value.row) {
        return content->tables.items[type.of].rows.items[value.row->index].is.name;
    }
    if (type.kind == TYPE_COMMON && value.integer != 0) {
        return content->commons.items[value.integer - 1].is.name;
    }
    if (type.kind == TYPE_ACTOR && world_actor(&game->world, value.integer)) {
        return event_name(game_event(game, value.integer));
    }
    return "none";
}

void value_format(const Game *game, Type type, Value value, size_t most_bytes, Buffer *out) {
    if (type_is_list(type)) {
        buffer_add_byte(out, '[');
        for (int32_t i = 0; i < value.list->count && out->length <= most_bytes; i++) {
            buffer_add_text(out, i > 0 ? ", " : "");
            value_format(game, type_item_of(type), value.list->items[i], most_bytes, out);
        }
        buffer_add_text(out, out->length > most_bytes ? ", ...]" : "]");
    } else if (type.kind == TYPE_INT) {
        buffer_format(out, "%" PRId64, value.integer);
    } else if (type.kind == TYPE_REAL) {
        real_format(value.real, out);
    } else if (type.kind == TYPE_BOOL) {
        buffer_add_text(out, value.integer ? "true" : "false");
    } else if (type.kind == TYPE_TEXT) {
        buffer_add(out, value.text->bytes, value.text->length);
    } else {
        buffer_add_text(out, name_of(game, type, value));
    }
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
