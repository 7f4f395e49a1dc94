#include "script/game/descriptors.h"

#include "engine/text/real_format.h"
#include "script/vm/dict.h"

#include <inttypes.h>

static bool integers_equal(Value a, Value b) {
    return a.integer == b.integer;
}

static bool reals_equal(Value a, Value b) {
    return a.real == b.real;
}

static bool texts_equal(Value a, Value b) {
    return a.text->length == b.text->length &&
           memcmp(a.text->bytes, b.text->bytes, a.text->length) == 0;
}

static bool rows_equal(Value a, Value b) {
    return a.row == b.row;
}

#define FORMATTER(name)                                                                  \
    static void name(const Game *game MAYBE_UNUSED, Type type MAYBE_UNUSED, Value value, \
                     Buffer *out)

FORMATTER(format_int) {
    buffer_format(out, "%" PRId64, value.integer);
}

FORMATTER(format_real) {
    real_format(value.real, out);
}

FORMATTER(format_bool) {
    buffer_add_text(out, value.integer ? "true" : "false");
}

FORMATTER(format_text) {
    buffer_add(out, value.text->bytes, value.text->length);
}

FORMATTER(format_actor) {
    bool exists = world_actor(&game->world, value.integer) != NULL;
    buffer_add_text(out, exists ? event_name(game_event(game, value.integer)) : "none");
}

FORMATTER(format_row) {
    buffer_add_text(out, row_name(value.row));
}

FORMATTER(format_common) {
    const Common *commons = game->content->commons.items;
    buffer_add_text(out, value.integer ? commons[value.integer - 1].is.name : "none");
}

static int32_t count_items(Value value) {
    return value.list->count;
}

static Part item_at(const Content *content MAYBE_UNUSED, Type type, Value value, int32_t index) {
    return (Part){type_item_of(type), &value.list->items[index]};
}

static int32_t count_fields(Value value) {
    return value.record->layout->field_count;
}

static Part field_at(const Content *content, Type type, Value value, int32_t index) {
    const Variable *field = &content->records.items[type.of].fields.items[index];
    return (Part){field->type, &value.record->fields[index], field};
}

static int32_t count_entries(Value value) {
    dict_pack(value.dict);
    return value.dict->count;
}

static Part entry_at(const Content *content, Type type, Value value, int32_t index) {
    const DictType *dict = &content->dict_types.items[type.of];
    DictEntry *entry = &value.dict->entries[index];
    return (Part){dict->item, &entry->item, .key = &entry->key, .key_type = dict->key};
}

static const TypeDescriptor list_descriptor = {
    NULL, value_write_list, value_read_list, .part_count = count_items, item_at, "[]"};

static const TypeDescriptor descriptors[TYPE_ERROR + 1] = {
    [TYPE_VOID] = {"", value_transfer_int, value_transfer_int, integers_equal, format_actor},
    [TYPE_INT] = {"int", value_transfer_int, value_transfer_int, integers_equal, format_int},
    [TYPE_REAL] = {"real", value_transfer_real, value_transfer_real, reals_equal, format_real},
    [TYPE_BOOL] = {"bool", value_transfer_bool, value_transfer_bool, integers_equal, format_bool},
    [TYPE_TEXT] = {"text", value_write_text, value_read_text, texts_equal, format_text},
    [TYPE_ACTOR] = {"actor", value_write_actor, value_read_actor, integers_equal, format_actor},
    [TYPE_ROW] = {"row", value_write_row, value_read_row, rows_equal, format_row},
    [TYPE_COMMON] = {"common", value_write_common, value_read_common, integers_equal,
                     format_common},
    [TYPE_RECORD] = {"record", value_write_record, value_read_record, .part_count = count_fields,
                     field_at, "()"},
    [TYPE_DICT] = {"dict", value_write_dict, value_read_dict, .part_count = count_entries, entry_at,
                   "{}"},
    [TYPE_NONE] = {"", value_transfer_int, value_transfer_int, integers_equal, format_actor},
};

const TypeDescriptor *type_descriptor(Type type) {
    return type_is_list(type) ? &list_descriptor : &descriptors[type.kind];
}
