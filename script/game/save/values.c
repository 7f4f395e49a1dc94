// A script's value, with as much of its type as shows whether that has changed. An int, real, bool
// or text is stored as itself. Anything else is a group of its `kind`, the `depth` of its lists,
// the `table` of its rows, its declared `size`, and the `value`. In a list of texts or of lists,
// `true` stands for the item before.
#include "script/game/save/parts.h"

#include "script/content/types.h"

#include <string.h>

static const char *const kind_names[] = {
    [TYPE_VOID] = "",     [TYPE_INT] = "int",     [TYPE_REAL] = "real", [TYPE_BOOL] = "bool",
    [TYPE_TEXT] = "text", [TYPE_ACTOR] = "actor", [TYPE_ROW] = "row",   [TYPE_COMMON] = "common",
};

static bool is_plain(Type type) {
    return !type_is_list(type) && type.kind <= TYPE_TEXT;
}

static bool is_text_or_list(Type type) {
    return type_is_list(type) || type.kind == TYPE_TEXT;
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

// Gives up, with false, once it has looked through `*bytes_left`.
static bool are_same(Type type, Value a, Value b, int64_t *bytes_left) {
    if (!is_text_or_list(type)) {
        return type.kind == TYPE_ROW ? a.row == b.row : a.integer == b.integer;
    }
    if (a.object == b.object) {
        return true;
    }
    if (!type_is_list(type)) {
        *bytes_left -= a.text->length;
        return strcmp(a.text->bytes, b.text->bytes) == 0;
    }
    bool same = a.list->count == b.list->count;
    for (int32_t i = 0; same && i < a.list->count; i++) {
        *bytes_left -= (int64_t)sizeof(Value);
        same = *bytes_left > 0 &&
               are_same(type_item_of(type), a.list->items[i], b.list->items[i], bytes_left);
    }
    return same;
}

bool values_are_same(Snapshot *snapshot, Type type, Value a, Value b) {
    return are_same(type, a, b, &snapshot->comparable_bytes);
}

static void write_bare(Snapshot *snapshot, const char *name, Type type, Value value);

static void write_list(Snapshot *snapshot, const char *name, Type item_type, List *list) {
    if (!count_bytes(snapshot, sizeof(List) + (size_t)list->count * sizeof(Value))) {
        return;
    }
    archive_enter_list(snapshot->archive, name, &list->count, LIST_MAX_ITEMS);
    for (int32_t i = 0; i < list->count && snapshot_is_whole(snapshot); i++) {
        if (i > 0 && is_text_or_list(item_type) &&
            values_are_same(snapshot, item_type, list->items[i - 1], list->items[i])) {
            write_flag(snapshot, NULL, true);
        } else {
            write_bare(snapshot, NULL, item_type, list->items[i]);
        }
    }
    archive_leave(snapshot->archive);
}

static void write_bare(Snapshot *snapshot, const char *name, Type type, Value value) {
    Archive *archive = snapshot->archive;
    if (type_is_list(type)) {
        write_list(snapshot, name, type_item_of(type), value.list);
        return;
    }
    switch (type.kind) {
    case TYPE_REAL:
        archive_real(archive, name, &value.real);
        break;
    case TYPE_BOOL:
        archive_bool(archive, name, &(bool){value.integer != 0});
        break;
    case TYPE_TEXT:
        if (count_bytes(snapshot, sizeof(Text) + value.text->length + 1)) {
            write_text(snapshot, name, value.text->bytes);
        }
        break;
    case TYPE_ACTOR:
        archive_link(archive, name, LINK_ACTOR, &value.integer);
        break;
    case TYPE_ROW:
        row_write(snapshot, name, value.row);
        break;
    case TYPE_COMMON:
        write_text(snapshot, name,
                   value.integer ? snapshot->content->commons.items[value.integer - 1].is.name
                                 : "");
        break;
    default:
        write_int(snapshot, name, value.integer);
    }
}

void value_write(Snapshot *snapshot, const char *name, Type type, Value value, int32_t size) {
    if (is_plain(type)) {
        write_bare(snapshot, name, type, value);
        return;
    }
    archive_enter(snapshot->archive, name);
    write_text(snapshot, "kind", kind_names[type.kind]);
    write_int(snapshot, "depth", type.list_depth);
    if (type.kind == TYPE_ROW) {
        write_text(snapshot, "table", snapshot->content->tables.items[type.of].is.name);
    }
    if (type_is_list(type)) {
        write_int(snapshot, "size", size);
    }
    write_bare(snapshot, "value", type, value);
    archive_leave(snapshot->archive);
}

static bool read_bare(Snapshot *snapshot, const char *name, Type type, Value *value);

static bool read_item(Snapshot *snapshot, Type item_type, List *list) {
    Value *item = &list->items[list->count];
    if (list->count > 0 && is_text_or_list(item_type) &&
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

static bool read_list(Snapshot *snapshot, const char *name, Type item_type, Value *value) {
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

static bool read_text_value(Snapshot *snapshot, const char *name, Value *value) {
    const char *text = read_text(snapshot, name);
    value->text = text_new(&snapshot->game->vm.heap, text, strlen(text));
    return value->text || snapshot_refuse_heap(snapshot);
}

// A common that no longer has the parameters and result of its type cannot be called as one.
static int64_t read_common(Snapshot *snapshot, const char *name, Type type) {
    const char *stored = read_text(snapshot, name);
    int32_t common = find_common(snapshot, stored);
    bool fits =
        common != NOT_FOUND && types_equal(snapshot->content, type, (Type){TYPE_COMMON, 0, common});
    if (!fits && *stored) {
        warn_of_lost_thing(snapshot, stored);
    }
    return fits ? common + 1 : 0;
}

static bool read_actor_value(Snapshot *snapshot, const char *name, Value *value) {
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

// If it returns true, `*value` is of that type, even if the archive was found to be damaged.
static bool read_bare(Snapshot *snapshot, const char *name, Type type, Value *value) {
    *value = (Value){0};
    if (type_is_list(type)) {
        return read_list(snapshot, name, type_item_of(type), value);
    }
    switch (type.kind) {
    case TYPE_REAL:
        return archive_real(snapshot->archive, name, &value->real);
    case TYPE_BOOL:
        value->integer = read_flag(snapshot, name);
        return true;
    case TYPE_TEXT:
        return read_text_value(snapshot, name, value);
    case TYPE_ACTOR:
        return read_actor_value(snapshot, name, value);
    case TYPE_ROW:
        value->row = row_read(snapshot, name, &snapshot->content->tables.items[type.of]);
        return true;
    case TYPE_COMMON:
        value->integer = read_common(snapshot, name, type);
        return true;
    default:
        return archive_int(snapshot->archive, name, &value->integer, INT64_MIN, INT64_MAX);
    }
}

static bool plain_type_fits(Stored stored, Type type) {
    return (stored == STORED_INT && type_is_number(type)) ||
           (stored == STORED_REAL && type_is(type, TYPE_REAL)) ||
           (stored == STORED_BOOL && type_is(type, TYPE_BOOL)) ||
           (stored == STORED_TEXT && type_is(type, TYPE_TEXT));
}

static bool described_type_fits(Snapshot *snapshot, Type type) {
    const char *kind = read_text(snapshot, "kind");
    bool widens = type.kind == TYPE_REAL && strcmp(kind, kind_names[TYPE_INT]) == 0;
    return (widens || strcmp(kind, kind_names[type.kind]) == 0) &&
           read_int(snapshot, "depth", 0, UINT8_MAX, 0) == type.list_depth &&
           (type.kind != TYPE_ROW || find_table(snapshot, read_text(snapshot, "table")) == type.of);
}

static ValueReading read_whole(Snapshot *snapshot, const char *name, Type type, Value *value) {
    if (read_bare(snapshot, name, type, value)) {
        return VALUE_READ;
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
        return plain_type_fits(stored, type) ? read_whole(snapshot, name, type, value)
                                             : VALUE_OF_OTHER_TYPE;
    }
    archive_enter(snapshot->archive, name);
    ValueReading reading = described_type_fits(snapshot, type)
                               ? read_whole(snapshot, "value", type, value)
                               : VALUE_OF_OTHER_TYPE;
    archive_leave(snapshot->archive);
    return reading;
}
