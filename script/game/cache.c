#include "script/game/cache.h"

#include "engine/containers/memory.h"
#include "script/content/types.h"
#include "script/game/values.h"
#include "script/vm/dict.h"

#include <string.h>

void game_hold_cache(Game *game, GameCache *cache) {
    game->cache = cache ? cache : memory_new(1, sizeof(GameCache));
    game->cache->holders++;
}

static void cache_release(GameCache *cache, const Content *content) {
    if (!cache || --cache->holders > 0) {
        return;
    }
    for (int32_t i = cache->earlier ? cache->earlier->constants.count : 0;
         i < cache->constants.count; i++) {
        Type type = content->literals.items[i].type;
        if (type_is_object(type) && !type_holds(content, type, TYPE_ROW)) {
            heap_release(&cache->heap, cache->constants.items[i].object);
        }
    }
    heap_free(&cache->heap);
    cache_release(cache->earlier, content);
    arena_free(&cache->arena);
    ARRAY_FREE(&cache->constants);
    ARRAY_FREE(&cache->row_literals);
    ARRAY_FREE(&cache->entries);
    free(cache);
}

void game_release_cache(Game *game) {
    cache_release(game->cache, game->content);
    game->cache = NULL;
}

Value game_constant(const Game *game, int32_t literal) {
    Value value = game->cache->constants.items[literal];
    return type_holds(game->content, game->content->literals.items[literal].type, TYPE_ROW)
               ? game->vm.row_constants.items[value.integer]
               : value;
}

static bool make_list(const Game *game, Heap *heap, const Literal *literal, Value *value) {
    Type item_type = type_item_of(literal->type);
    value->list = list_new(heap, type_is_object(item_type), literal->size);
    for (int32_t i = 0; value->list && i < literal->size; i++) {
        Value item = game_constant(game, literal->items[int_min(i, literal->item_count - 1)]);
        list_add(value->list, item);
    }
    return value->list != NULL;
}

static bool make_record(const Game *game, Heap *heap, const Literal *literal, Value *value) {
    Value *fields = memory_new((size_t)literal->item_count, sizeof(Value));
    for (int32_t i = 0; i < literal->item_count; i++) {
        fields[i] = game_constant(game, literal->items[i]);
    }
    value->record = record_new(heap, game->content->records.items[literal->type.of].layout, fields);
    free(fields);
    return value->record != NULL;
}

static bool make_dict(const Game *game, Heap *heap, const Literal *literal, Value *value) {
    const DictType *type = &game->content->dict_types.items[literal->type.of];
    value->dict =
        dict_new(heap, key_kind_of(type->key), type_is_object(type->item), literal->item_count / 2);
    for (int32_t i = 0; value->dict && i < literal->item_count; i += 2) {
        dict_add(value->dict, game_constant(game, literal->items[i]),
                 game_constant(game, literal->items[i + 1]));
    }
    return value->dict != NULL;
}

static bool make_container(const Game *game, Heap *heap, const Literal *literal, Value *value) {
    if (type_is_list(literal->type)) {
        return make_list(game, heap, literal, value);
    }
    return literal->type.kind == TYPE_RECORD ? make_record(game, heap, literal, value)
                                             : make_dict(game, heap, literal, value);
}

static bool add_constant(Game *game, const Literal *literal) {
    GameCache *cache = game->cache;
    Value value = literal->scalar;
    if (type_holds(game->content, literal->type, TYPE_ROW)) {
        value.integer = cache->row_literals.count;
        ARRAY_PUSH(&cache->row_literals, cache->constants.count);
    } else if (type_is_object(literal->type)) {
        if (type_is_container(literal->type)) {
            make_container(game, &cache->heap, literal, &value);
        } else {
            value.text = text_new(&cache->heap, literal->text, strlen(literal->text));
        }
        if (!value.object) {
            return vm_fail(&game->vm, "heap-limit", "%s", cache->heap.refusal);
        }
        value.object->is_constant = true;
    }
    ARRAY_PUSH(&cache->constants, value);
    return true;
}

// Other games point into the cache's arrays, so one that is shared must not grow.
static void unshare_cache(Game *game) {
    GameCache *earlier = game->cache;
    game_hold_cache(game, NULL);
    game->cache->earlier = earlier;
    ARRAY_COPY(&game->cache->constants, &earlier->constants);
    ARRAY_COPY(&game->cache->row_literals, &earlier->row_literals);
    ARRAY_COPY(&game->cache->entries, &earlier->entries);
}

static bool fill_cache(Game *game) {
    const Content *content = game->content;
    const Program *program = &content->program;
    if (game->cache->holders > 1 && (game->cache->constants.count < content->literals.count ||
                                     game->cache->entries.count < program->functions.count)) {
        unshare_cache(game);
    }
    GameCache *cache = game->cache;
    for (int32_t i = cache->entries.count; i < program->functions.count; i++) {
        ARRAY_PUSH(&cache->entries, program->functions.items[i].code);
    }
    ARRAY_RESERVE(&cache->constants, content->literals.count);
    game->vm.constants = cache->constants.items;
    game->vm.entries = cache->entries.items;
    while (cache->constants.count < content->literals.count) {
        if (!add_constant(game, &content->literals.items[cache->constants.count])) {
            return false;
        }
    }
    return true;
}

static Value *row_constant(const Game *game, int32_t literal) {
    return &game->vm.row_constants.items[game->cache->constants.items[literal].integer];
}

static bool make_rows(Game *game, const Table *table) {
    Heap *heap = &game->vm.heap;
    List *rows = list_new(heap, true, table->rows.count);
    row_constant(game, table->all_rows)->list = rows;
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
    const List *rows = row_constant(game, table->all_rows)->list;
    for (int32_t i = 0; i < rows->count; i++) {
        for (int32_t field = 0; field < table->fields.count; field++) {
            value_assign(game, table->fields.items[field].type, &rows->items[i].row->fields[field],
                         game_constant(game, table->rows.items[i].cells[field]));
        }
    }
}

static bool make_row_constant(Game *game, const Literal *literal, Value *value) {
    if (type_is_container(literal->type)) {
        // A table's own list is there already.
        return value->object || make_container(game, &game->vm.heap, literal, value);
    }
    if (literal->scalar.integer != NOT_FOUND) {
        const Table *table = &game->content->tables.items[literal->type.of];
        *value = row_constant(game, table->all_rows)->list->items[literal->scalar.integer];
        object_retain(value->object);
    }
    return true;
}

// Rows come first and are filled last, since a cell can name any row.
bool constants_make(Game *game) {
    const Content *content = game->content;
    Vm *vm = &game->vm;
    if (!fill_cache(game)) {
        return false;
    }
    const int32_t *literals = game->cache->row_literals.items;
    int32_t first = vm->row_constants.count;
    while (vm->row_constants.count < game->cache->row_literals.count) {
        ARRAY_PUSH(&vm->row_constants, (Value){0});
    }
    for (int32_t i = 0; first == 0 && i < content->tables.count; i++) {
        if (!make_rows(game, &content->tables.items[i])) {
            return vm_fail_heap(vm);
        }
    }
    for (int32_t i = first; i < vm->row_constants.count; i++) {
        if (!make_row_constant(game, &content->literals.items[literals[i]],
                               &vm->row_constants.items[i])) {
            vm->row_constants.count = first > 0 ? i : vm->row_constants.count;
            return vm_fail_heap(vm);
        }
    }
    for (int32_t i = 0; first == 0 && i < content->tables.count; i++) {
        fill_rows(game, &content->tables.items[i]);
    }
    return true;
}

void constants_free_rows(Game *game) {
    Vm *vm = &game->vm;
    for (int32_t i = 0; i < vm->row_constants.count; i++) {
        heap_release(&vm->heap, vm->row_constants.items[i].object);
    }
    ARRAY_FREE(&vm->row_constants);
    heap_collect(&vm->heap); // Rows may name each other.
}
