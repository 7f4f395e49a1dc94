// The functions that make one list from another, or one value from a list.
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/commands/runtime.h"
#include "script/game/values.h"

#include <math.h>
#include <string.h>

// A new list of some of the items, with room for `more`.
static bool give_items(Game *game, const List *list, int64_t start, int64_t count, int64_t more,
                       Value *result) {
    Heap *heap = &game->vm.heap;
    result->list = list_new(heap, list->object.kind == OBJECT_LIST_OF_OBJECTS, count + more);
    for (int64_t i = start; result->list && i < start + count; i++) {
        list_add(result->list, list->items[i]);
    }
    heap->copied_bytes += (size_t)(count + more) * sizeof(Value);
    return pay_for_result(game, result);
}

static bool give_copy(Game *game, const List *list, Value *result) {
    return give_items(game, list, 0, list->count, 0, result);
}

static void swap_items(List *list, int64_t a, int64_t b) {
    Value held = list->items[a];
    list->items[a] = list->items[b];
    list->items[b] = held;
}

static HANDLER(join_lists) {
    const List *first = arguments[0].list;
    const List *second = arguments[1].list;
    if (!give_items(game, first, 0, first->count, second->count, result)) {
        return false;
    }
    for (int32_t i = 0; i < second->count; i++) {
        list_add(result->list, second->items[i]);
    }
    return true;
}

static HANDLER(slice) {
    const List *list = arguments[0].list;
    int64_t start = arguments[1].integer;
    int64_t count = GIVEN(arguments[3], 2) ? arguments[2].integer : INT64_MAX;
    if (start < 0 || start > list->count) {
        return vm_fail_index(&game->vm, start, list->count);
    }
    if (count < 0) {
        return require_int(game, "count", count, 0, LIST_MAX_ITEMS);
    }
    return give_items(game, list, start, int_min(count, list->count - start), 0, result);
}

static HANDLER(reversed) {
    int32_t count = arguments[0].list->count;
    if (!give_copy(game, arguments[0].list, result)) {
        return false;
    }
    for (int32_t i = 0; i < count / 2; i++) {
        swap_items(result->list, i, count - 1 - i);
    }
    return true;
}

static HANDLER(shuffled) {
    if (!give_copy(game, arguments[0].list, result)) {
        return false;
    }
    for (int32_t i = result->list->count - 1; i > 0; i--) {
        swap_items(result->list, i, random_between(&game->random, 0, i));
    }
    return true;
}

typedef struct {
    Value key;
    int32_t index;
} SortKey;

// Ties go by index, which makes qsort() stable, and so the same on every platform.
static int or_by_index(int order, const SortKey *a, const SortKey *b) {
    return order != 0 ? order : (a->index > b->index) - (a->index < b->index);
}

static int compare_ints(const void *first, const void *second) {
    const SortKey *a = first;
    const SortKey *b = second;
    return or_by_index((a->key.integer > b->key.integer) - (a->key.integer < b->key.integer), a, b);
}

static int compare_reals(const void *first, const void *second) {
    const SortKey *a = first;
    const SortKey *b = second;
    return or_by_index((a->key.real > b->key.real) - (a->key.real < b->key.real), a, b);
}

// UTF-8 sorts by code point when it is sorted by byte.
static int compare_texts(const void *first, const void *second) {
    const SortKey *a = first;
    const SortKey *b = second;
    return or_by_index(strcmp(a->key.text->bytes, b->key.text->bytes), a, b);
}

static HANDLER(sort) {
    const List *list = arguments[0].list;
    const List *keys = arguments[1].list;
    TypeKind kind = arguments[2].type.kind;
    size_t pass_bytes = (size_t)keys->count * sizeof(Value);
    for (int32_t i = 0; kind == TYPE_TEXT && i < keys->count && pass_bytes < STATE_MAX_BYTES; i++) {
        pass_bytes += keys->items[i].text->length;
    }
    for (int32_t left = keys->count; left > 1; left /= 2) {
        game->vm.work_left -= (int64_t)(pass_bytes / BYTES_PER_WORK);
    }
    if (!give_copy(game, list, result)) {
        return false;
    }

    SortKey *ranks = memory_new((size_t)list->count + 1, sizeof(SortKey));
    for (int32_t i = 0; i < list->count; i++) {
        ranks[i] = (SortKey){keys->items[i], i};
    }
    int (*compare)(const void *, const void *) = kind == TYPE_REAL ? compare_reals : compare_ints;
    qsort(ranks, (size_t)list->count, sizeof(SortKey), kind == TYPE_TEXT ? compare_texts : compare);
    for (int32_t i = 0; i < list->count; i++) {
        result->list->items[i] = list->items[ranks[i].index];
    }
    free(ranks);
    return true;
}

static HANDLER(sum) {
    const List *list = arguments[0].list;
    bool is_real = arguments[1].type.kind == TYPE_REAL;
    for (int32_t i = 0; i < list->count; i++) {
        if (is_real) {
            result->real += list->items[i].real;
        } else if (__builtin_add_overflow(result->integer, list->items[i].integer,
                                          &result->integer)) {
            return vm_fail_overflow(&game->vm);
        }
    }
    game->vm.heap.copied_bytes += (size_t)list->count * sizeof(Value);
    return is_real && !isfinite(result->real) ? vm_fail_infinity(&game->vm)
                                              : vm_spend_copies(&game->vm);
}

static HANDLER(pick) {
    const List *list = arguments[0].list;
    if (list->count == 0) {
        return vm_fail_empty(&game->vm);
    }
    *result = list->items[random_between(&game->random, 0, list->count - 1)];
    value_retain(type_item_of(arguments[1].type), *result);
    return true;
}

const Native runtime_join_lists = {join_lists, "join_lists", 2};
const Native runtime_sort = {sort, "sort", 3};

static const Builtin rows[] = {
    {"slice", BUILTIN_FUNCTION, "Part of a list, from the index `start`.",
     TAKES({"list", IS_LIST}, {"start", IS_INT},
           {"count", IS_INT, OPTIONAL, "At most this many items; by default, all the rest."}),
     .result = IS_SAME, .run = slice, .flags = STEADY | WANTS_GIVEN},
    {"sorted", BUILTIN_FUNCTION, "The items from lowest to highest. Equal ones keep their order.",
     TAKES({"list", IS_LIST},
           {"by", IS_SPECIAL, OPTIONAL, "A common that gives an item's number or text."}),
     .result = IS_SAME},
    {"reversed", BUILTIN_FUNCTION, "The items from last to first.", TAKES({"list", IS_LIST}),
     .result = IS_SAME, .run = reversed, .flags = STEADY},
    {"shuffled", BUILTIN_FUNCTION, "The items in a random order.", TAKES({"list", IS_LIST}),
     .result = IS_SAME, .run = shuffled, .flags = CHANGES},
    {"sum", BUILTIN_FUNCTION, "All the numbers added up.", TAKES({"list", IS_NUMBERS}),
     .result = IS_ITEM, .run = sum, .flags = STEADY | WANTS_TYPE},
    {"pick", BUILTIN_FUNCTION, "A random item.", TAKES({"list", IS_LIST}), .result = IS_ITEM,
     .run = pick, .flags = CHANGES | WANTS_TYPE},
};

const Family new_list_family = FAMILY("New values from a list", rows);
