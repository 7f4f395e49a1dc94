// Dictionaries and records. Reading and writing an entry or a field are instructions of the VM.
#include "script/commands/handler.h"
#include "script/commands/runtime.h"
#include "script/content/types.h"
#include "script/game/values.h"
#include "script/vm/dict.h"

static HANDLER(list_keys) {
    Dict *dict = arguments[0].dict;
    dict_pack(dict);
    result->list = list_new(&game->vm.heap, dict->key_kind != KEY_IS_INT, dict->count);
    for (int32_t i = 0; result->list && i < dict->count; i++) {
        list_add(result->list, dict->entries[i].key);
    }
    game->vm.heap.copied_bytes += (size_t)dict->count * sizeof(Value);
    return pay_for_result(game, result);
}

static HANDLER(remove_entry) {
    Vm *vm = &game->vm;
    Value *place = arguments[0].address;
    if (!object_unshare(&vm->heap, place)) {
        return vm_fail_heap(vm);
    }
    DictEntry *entry = dict_find(place->dict, arguments[1]);
    if (!entry) {
        return vm_fail_key(vm, place->dict, arguments[1]);
    }
    if (!vm_spend_copies(vm)) {
        return false;
    }
    *result = entry->item;
    dict_remove(&vm->heap, place->dict, entry);
    return true;
}

// Of two equal keys, the first has the place and the last the item.
static HANDLER(new_dict) {
    const DictType *type = &game->content->dict_types.items[arguments[2].type.of];
    const List *keys = arguments[0].list;
    const List *items = arguments[1].list;
    KeyKind key_kind = key_kind_of(type->key);
    for (int32_t i = 0; key_kind == KEY_IS_ROW && i < keys->count; i++) {
        if (!keys->items[i].row) {
            return vm_fail_no_key(&game->vm);
        }
    }
    result->dict = dict_new(&game->vm.heap, key_kind, type_is_object(type->item), keys->count);
    for (int32_t i = 0; result->dict && i < keys->count; i++) {
        DictEntry *entry = dict_find(result->dict, keys->items[i]);
        if (entry) {
            value_assign(game, type->item, &entry->item, items->items[i]);
        } else {
            dict_add(result->dict, keys->items[i], items->items[i]);
        }
    }
    return pay_for_result(game, result);
}

static HANDLER(new_record) {
    const RecordType *type = &game->content->records.items[arguments[0].type.of];
    result->record = record_new(&game->vm.heap, type->layout, arguments + 1);
    return pay_for_result(game, result);
}

const Native runtime_new_dict = {new_dict, "new_dict", 3};
const Native runtime_new_record = {new_record, "new_record", 1};

static const Builtin rows[] = {
    {"len", BUILTIN_FUNCTION, NULL, TAKES({"x", IS_DICT}), .result = IS_INT,
     .opcode = OP_COUNT_ENTRIES, .flags = STEADY},
    {"get", BUILTIN_FUNCTION, "The item for a key, or `fallback` if there is no such key.",
     TAKES({"dictionary", IS_DICT}, {"key", IS_KEY}, {"fallback", IS_ITEM}), .result = IS_ITEM,
     .opcode = OP_GET_ENTRY_OR, .flags = STEADY},
    {"keys", BUILTIN_FUNCTION, "A list of its keys, in the order in which they were added.",
     TAKES({"dictionary", IS_DICT}), .result = IS_KEYS, .run = list_keys, .flags = STEADY},
    {"remove", BUILTIN_FUNCTION, "Takes a key out of a dictionary, and gives its item.",
     TAKES({"dictionary", IS_DICT_PLACE}, {"key", IS_KEY}), .result = IS_ITEM, .run = remove_entry,
     .flags = CHANGES},
};

const Family dict_family = FAMILY("Dictionaries", rows);
