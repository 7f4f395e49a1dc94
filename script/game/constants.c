// Turns the content's literals and tables into the values of one game.
#include "script/game/values.h"

#include "engine/containers/memory.h"

#include <string.h>

static bool make_rows(Game *game, const Table *table) {
    Heap *heap = &game->vm.heap;
    List *rows = list_new(heap, true, table->rows.count);
    game->vm.constants[table->all_rows].list = rows;
    for (int32_t i = 0; rows && i < table->rows.count; i++) {
        Row *row = row_new(heap, table->layout, i);
        if (!row) {
            return false;
        }
        rows->items[rows->count++].row = row;
    }
    return rows != NULL;
}

static void fill_rows(Game *game, const Table *table) {
    const List *rows = game->vm.constants[table->all_rows].list;
    for (int32_t i = 0; i < rows->count; i++) {
        for (int32_t field = 0; field < table->fields.count; field++) {
            value_assign(game, table->fields.items[field].type, &rows->items[i].row->fields[field],
                         game->vm.constants[table->rows.items[i].cells[field]]);
        }
    }
}

static bool make_list(Game *game, const Literal *literal, Value *value) {
    Type item_type = type_item_of(literal->type);
    value->list = list_new(&game->vm.heap, type_is_object(item_type), literal->size);
    for (int32_t i = 0; value->list && i < literal->size; i++) {
        Value item = game->vm.constants[literal->items[int_min(i, literal->item_count - 1)]];
        value_retain(item_type, item);
        value->list->items[value->list->count++] = item;
    }
    return value->list != NULL;
}

static bool make_value(Game *game, const Literal *literal, Value *value) {
    if (type_is_list(literal->type)) {
        return value->list || make_list(game, literal, value); // A table's list is there already.
    }
    if (literal->type.kind == TYPE_TEXT) {
        value->text = text_new(&game->vm.heap, literal->text, strlen(literal->text));
        return value->text != NULL;
    }
    if (literal->type.kind != TYPE_ROW) {
        *value = literal->scalar;
    } else if (literal->scalar.integer != NOT_FOUND) {
        const Table *table = &game->content->tables.items[literal->type.of];
        *value = game->vm.constants[table->all_rows].list->items[literal->scalar.integer];
        object_retain(value->object);
    }
    return true;
}

// Rows come first and are filled last, since a cell can name any row.
bool constants_make(Game *game) {
    const Content *content = game->content;
    Vm *vm = &game->vm;
    int32_t first = game->constant_count;
    int32_t count = content->literals.count;
    vm->constants = memory_resize(vm->constants, (size_t)count, sizeof(Value));
    memset(vm->constants + first, 0, (size_t)(count - first) * sizeof(Value));
    game->constant_count = count;

    for (int32_t i = 0; first == 0 && i < content->tables.count; i++) {
        if (!make_rows(game, &content->tables.items[i])) {
            return vm_fail_heap(vm);
        }
    }
    for (int32_t i = first; i < count; i++) {
        if (!make_value(game, &content->literals.items[i], &vm->constants[i])) {
            game->constant_count = first > 0 ? i : count;
            return vm_fail_heap(vm);
        }
    }
    for (int32_t i = 0; first == 0 && i < content->tables.count; i++) {
        fill_rows(game, &content->tables.items[i]);
    }
    return true;
}

void constants_free(Game *game) {
    for (int32_t i = 0; i < game->constant_count; i++) {
        value_release(game, game->content->literals.items[i].type, game->vm.constants[i]);
    }
    game->constant_count = 0;
    heap_collect(&game->vm.heap); // Rows may name each other.
}
