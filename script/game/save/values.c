// A script's value, with as much of its type as shows whether that has changed. An int, real, bool
// or text is stored as itself. Anything else is a group of its `kind`, the `depth` of its lists,
// the `table` of its rows or the name of its `record`, its declared `size`, and the `value`.
//
// A record is a group of its fields, and a dictionary one of two lists, `keys` and `items`; each of
// those is such a value again. In a list of texts or containers, `true` stands for the item before.
#include "script/game/save/values.h"

#include "script/content/names.h"
#include "script/content/types.h"
#include "script/game/descriptors.h"
#include "script/game/save/parts.h"
#include "script/game/values.h"
#include "script/vm/dict.h"

#include <string.h>

static const char *kind_name(TypeKind kind) {
    return type_descriptor(TYPE(kind))->name;
}

static bool is_plain(Type type) {
    return !type_is_list(type) && type.kind <= TYPE_TEXT;
}

static bool is_copied_on_write(Type type) {
    return type_is_container(type) || type.kind == TYPE_TEXT;
}

// Lists that share their items can stand for far more than memory holds.
static bool count_bytes(Snapshot *snapshot, size_t bytes) {
    snapshot->value_bytes += bytes;
    if (snapshot->value_bytes > STATE_MAX_BYTES) {
        archive_mark_damaged(snapshot->archive, "the game's state would pass its limit of 512 MiB "
                                                "once each text and list was written out in full");
    }
    return snapshot_is_whole(snapshot);
}

// Gives up, with false, once it has looked through the snapshot's `comparable_bytes`.
bool values_are_same(Snapshot *snapshot, Type type, Value a, Value b) {
    if (!is_copied_on_write(type)) {
        return type.kind == TYPE_ROW ? a.row == b.row : a.integer == b.integer;
    }
    if (a.object == b.object) {
        return true;
    }
    if (!type_is_container(type)) {
        snapshot->comparable_bytes -= a.text->length;
        return strcmp(a.text->bytes, b.text->bytes) == 0;
    }
    int32_t count = value_part_count(type, a);
    bool same = count == value_part_count(type, b);
    for (int32_t i = 0; same && i < count; i++) {
        Part first = value_part(snapshot->content, type, a, i);
        Part second = value_part(snapshot->content, type, b, i);
        snapshot->comparable_bytes -= (int64_t)sizeof(Value);
        same = snapshot->comparable_bytes > 0 &&
               (!first.key || values_are_same(snapshot, first.key_type, *first.key, *second.key)) &&
               values_are_same(snapshot, first.type, *first.place, *second.place);
    }
    return same;
}

#define TRANSFER(function) \
    bool function(Snapshot *snapshot, const char *name, Type type MAYBE_UNUSED, Value *value)

TRANSFER(value_transfer_int) {
    return archive_int(snapshot->archive, name, &value->integer, INT64_MIN, INT64_MAX);
}

TRANSFER(value_transfer_real) {
    return archive_real(snapshot->archive, name, &value->real);
}

TRANSFER(value_transfer_bool) {
    bool flag = value->integer != 0;
    archive_bool(snapshot->archive, name, &flag);
    value->integer = flag;
    return true;
}

static void write_bare(Snapshot *snapshot, const char *name, Type type, Value value) {
    type_descriptor(type)->write(snapshot, name, type, &value);
}

// A list's items, or a dictionary's keys or items.
typedef struct {
    Type item_type;
    const Value *first;
    int32_t count;
    size_t stride_bytes;
} Column;

static Value column_at(Column column, int32_t index) {
    return *(const Value *)((const char *)column.first + (size_t)index * column.stride_bytes);
}

static void write_column(Snapshot *snapshot, const char *name, Column column) {
    Type type = column.item_type;
    if (!count_bytes(snapshot, sizeof(List) + (size_t)column.count * column.stride_bytes)) {
        return;
    }
    archive_enter_list(snapshot->archive, name, &column.count, LIST_MAX_ITEMS);
    for (int32_t i = 0; i < column.count && snapshot_is_whole(snapshot); i++) {
        if (i > 0 && is_copied_on_write(type) &&
            values_are_same(snapshot, type, column_at(column, i - 1), column_at(column, i))) {
            write_flag(snapshot, NULL, true);
        } else {
            write_bare(snapshot, NULL, type, column_at(column, i));
        }
    }
    archive_leave(snapshot->archive);
}

// Enters a group, and describes the type in it.
static void open_described(Snapshot *snapshot, const char *name, Type type) {
    archive_enter(snapshot->archive, name);
    write_text(snapshot, "kind", kind_name(type.kind));
    write_int(snapshot, "depth", type.list_depth);
    if (type.kind == TYPE_ROW) {
        write_text(snapshot, "table", snapshot->content->tables.items[type.of].is.name);
    } else if (type.kind == TYPE_RECORD) {
        write_text(snapshot, "record", snapshot->content->records.items[type.of].is.name);
    }
}

static void write_described_column(Snapshot *snapshot, const char *name, Column column) {
    open_described(snapshot, name, type_list_of(column.item_type));
    write_column(snapshot, "value", column);
    archive_leave(snapshot->archive);
}

TRANSFER(value_write_list) {
    const List *list = value->list;
    write_column(snapshot, name,
                 (Column){type_item_of(type), list->items, list->count, sizeof(Value)});
    return true;
}

TRANSFER(value_write_dict) {
    const DictType *of = &snapshot->content->dict_types.items[type.of];
    Dict *dict = value->dict;
    dict_pack(dict);
    archive_enter(snapshot->archive, name);
    write_described_column(snapshot, "keys",
                           (Column){of->key, &dict->entries->key, dict->count, sizeof(DictEntry)});
    write_described_column(
        snapshot, "items",
        (Column){of->item, &dict->entries->item, dict->count, sizeof(DictEntry)});
    archive_leave(snapshot->archive);
    return true;
}

// Every field is written, since an update may change what it is declared as.
TRANSFER(value_write_record) {
    const Variables *fields = &snapshot->content->records.items[type.of].fields;
    if (!count_bytes(snapshot, object_bytes(value->object))) {
        return false;
    }
    archive_enter(snapshot->archive, name);
    for (int32_t i = 0; i < fields->count; i++) {
        variable_write(snapshot, &fields->items[i], value->record->fields[i]);
    }
    archive_leave(snapshot->archive);
    return true;
}

TRANSFER(value_write_text) {
    return count_bytes(snapshot, sizeof(Text) + value->text->length + 1) &&
           archive_text(snapshot->archive, name, &(const char *){value->text->bytes});
}

TRANSFER(value_write_actor) {
    return archive_link(snapshot->archive, name, LINK_ACTOR, &value->integer);
}

TRANSFER(value_write_common) {
    const Common *commons = snapshot->content->commons.items;
    write_text(snapshot, name, value->integer ? commons[value->integer - 1].is.name : "");
    return true;
}

void value_write(Snapshot *snapshot, const char *name, Type type, Value value, int32_t size) {
    if (is_plain(type)) {
        write_bare(snapshot, name, type, value);
        return;
    }
    open_described(snapshot, name, type);
    if (type_is_list(type)) {
        write_int(snapshot, "size", size);
    }
    write_bare(snapshot, "value", type, value);
    archive_leave(snapshot->archive);
}

static bool read_bare(Snapshot *snapshot, const char *name, Type type, Value *value) {
    *value = (Value){0};
    return type_descriptor(type)->read(snapshot, name, type, value);
}

static bool read_item(Snapshot *snapshot, Type item_type, List *list) {
    Value *item = &list->items[list->count];
    if (list->count > 0 && type_is_object(item_type) &&
        archive_peek(snapshot->archive, NULL) == STORED_BOOL) {
        archive_skip(snapshot->archive);
        *item = item[-1];
        object_retain(item->object);
    } else if (!read_bare(snapshot, NULL, item_type, item)) {
        return false;
    }
    list->count++;
    return true;
}

TRANSFER(value_read_list) {
    Type item_type = type_item_of(type);
    Heap *heap = &snapshot->game->vm.heap;
    int32_t count;
    if (!archive_enter_list(snapshot->archive, name, &count, LIST_MAX_ITEMS)) {
        return false;
    }
    value->list = list_new(heap, type_is_object(item_type), count);
    bool succeeded = value->list != NULL;
    if (!succeeded) {
        snapshot_refuse_heap(snapshot);
    }
    for (int32_t i = 0; succeeded && i < count; i++) {
        succeeded = read_item(snapshot, item_type, value->list);
    }
    archive_leave(snapshot->archive);
    if (!succeeded) {
        heap_release(heap, value->object);
    }
    return succeeded;
}

Record *record_as_declared(Snapshot *snapshot, const RecordType *type) {
    Game *game = snapshot->game;
    Record *record =
        record_new(&game->vm.heap, type->layout, game_constant(game, type->first).record->fields);
    if (!record) {
        snapshot_refuse_heap(snapshot);
    }
    return record;
}

TRANSFER(value_read_record) {
    const RecordType *of = &snapshot->content->records.items[type.of];
    if (archive_peek(snapshot->archive, name) != STORED_GROUP) {
        return row_read_as_record(snapshot, name, of, value);
    }
    value->record = record_as_declared(snapshot, of);
    if (value->record) {
        self_read(snapshot, name, &of->is, &of->fields, value->record->fields);
    }
    return value->record != NULL;
}

// An entry is dropped if its key is a row that is gone, or has become the same as an earlier one.
static bool fill_dict(Snapshot *snapshot, const DictType *type, const List *keys, const List *items,
                      Value *value) {
    KeyKind key_kind = key_kind_of(type->key);
    value->dict =
        dict_new(&snapshot->game->vm.heap, key_kind, type_is_object(type->item), keys->count);
    for (int32_t i = 0; value->dict && i < keys->count; i++) {
        if ((key_kind != KEY_IS_ROW || keys->items[i].row) &&
            !dict_find(value->dict, keys->items[i])) {
            dict_add(value->dict, keys->items[i], items->items[i]);
        }
    }
    return value->dict || snapshot_refuse_heap(snapshot);
}

bool lists_read_as_dict(Snapshot *snapshot, const char *keys_name, const char *items_name,
                        Type type, Value *value) {
    const DictType *of = &snapshot->content->dict_types.items[type.of];
    Value keys = {0};
    Value items = {0};
    ValueReading reading = value_read(snapshot, keys_name, type_list_of(of->key), &keys);
    bool has_keys = reading == VALUE_READ;
    if (has_keys) {
        reading = value_read(snapshot, items_name, type_list_of(of->item), &items);
    }
    snapshot->met_other_type = reading == VALUE_OF_OTHER_TYPE;
    bool succeeded = reading == VALUE_READ && keys.list->count == items.list->count &&
                     fill_dict(snapshot, of, keys.list, items.list, value);
    heap_release(&snapshot->game->vm.heap, has_keys ? keys.object : NULL);
    heap_release(&snapshot->game->vm.heap, reading == VALUE_READ ? items.object : NULL);
    return succeeded;
}

TRANSFER(value_read_dict) {
    if (!archive_enter(snapshot->archive, name)) {
        return false;
    }
    bool succeeded = lists_read_as_dict(snapshot, "keys", "items", type, value);
    archive_leave(snapshot->archive);
    return succeeded;
}

// What the map, template or asset that had that name is called today.
static const char *name_today(const Snapshot *snapshot, const Domain *domain, const char *name) {
    const NameTable *names = domain->table ? domain->table(snapshot->content) : NULL;
    int32_t number = domain == &map_domain        ? find_map(snapshot, name)
                     : domain == &template_domain ? find_template(snapshot, name)
                     : names                      ? find_asset(snapshot, names, name)
                                                  : NOT_FOUND;
    return names && number != NOT_FOUND ? names->names.items[number] : name;
}

TRANSFER(value_read_text) {
    const char *text = read_text(snapshot, name);
    text = type.of != 0 ? name_today(snapshot, name_type_domain(type), text) : text;
    value->text = text_new(&snapshot->game->vm.heap, text, strlen(text));
    return value->text || snapshot_refuse_heap(snapshot);
}

// A common that no longer has the parameters and result of its type cannot be called as one.
TRANSFER(value_read_common) {
    const char *stored = read_text(snapshot, name);
    int32_t common = find_common(snapshot, stored);
    bool fits =
        common != NOT_FOUND && types_equal(snapshot->content, type, (Type){TYPE_COMMON, 0, common});
    if (!fits && *stored) {
        warn_of_lost_thing(snapshot, stored);
    }
    value->integer = fits ? common + 1 : 0;
    return true;
}

TRANSFER(value_read_actor) {
    const char *stored;
    if (!archive_text(snapshot->archive, name, &stored)) {
        return false;
    }
    value->integer = snapshot_links(snapshot).number_of(snapshot, LINK_ACTOR, stored);
    if (value->integer == NO_ACTOR) {
        warn_of_lost_actor(snapshot, stored);
    }
    return true;
}

// An int may have become a real, and a text the row of that name.
static bool plain_type_fits(Snapshot *snapshot, const char *name, Stored stored, Type type) {
    if (stored == STORED_TEXT && type_is(type, TYPE_ROW)) {
        const char *text = read_text(snapshot, name);
        return !*text ||
               find_row(snapshot, &snapshot->content->tables.items[type.of], text) != NOT_FOUND;
    }
    return (stored == STORED_INT && type_is_number(type)) ||
           (stored == STORED_REAL && type_is(type, TYPE_REAL)) ||
           (stored == STORED_BOOL && type_is(type, TYPE_BOOL)) ||
           (stored == STORED_TEXT && type_is(type, TYPE_TEXT));
}

static bool described_type_fits(Snapshot *snapshot, Type type) {
    const char *kind = read_text(snapshot, "kind");
    if (read_int(snapshot, "depth", 0, UINT8_MAX, 0) != type.list_depth) {
        return false;
    }
    if (type.kind == TYPE_RECORD && strcmp(kind, kind_name(TYPE_ROW)) == 0) {
        return find_record(snapshot, read_text(snapshot, "table")) == type.of;
    }
    if (strcmp(kind, kind_name(type.kind)) != 0) {
        return (type.kind == TYPE_REAL && strcmp(kind, kind_name(TYPE_INT)) == 0) ||
               (type.kind == TYPE_ROW && strcmp(kind, kind_name(TYPE_TEXT)) == 0);
    }
    if (type.kind == TYPE_RECORD) {
        return find_record(snapshot, read_text(snapshot, "record")) == type.of;
    }
    return type.kind != TYPE_ROW || find_table(snapshot, read_text(snapshot, "table")) == type.of;
}

static ValueReading read_whole(Snapshot *snapshot, const char *name, Type type, Value *value) {
    snapshot->met_other_type = false;
    if (read_bare(snapshot, name, type, value)) {
        return VALUE_READ;
    }
    if (snapshot->met_other_type) {
        return VALUE_OF_OTHER_TYPE;
    }
    archive_mark_damaged(snapshot->archive, "a variable has no value");
    return VALUE_ABSENT;
}

ValueReading value_read(Snapshot *snapshot, const char *name, Type type, Value *value) {
    Stored stored = archive_peek(snapshot->archive, name);
    if (stored == STORED_NOTHING) {
        return VALUE_ABSENT;
    }
    if (stored != STORED_GROUP) {
        return plain_type_fits(snapshot, name, stored, type)
                   ? read_whole(snapshot, name, type, value)
                   : VALUE_OF_OTHER_TYPE;
    }
    archive_enter(snapshot->archive, name);
    ValueReading reading = described_type_fits(snapshot, type)
                               ? read_whole(snapshot, "value", type, value)
                               : VALUE_OF_OTHER_TYPE;
    archive_leave(snapshot->archive);
    return reading;
}
