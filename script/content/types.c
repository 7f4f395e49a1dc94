#include "script/content/types.h"

#include "engine/text/tr.h"

#include <string.h>

// A common's parameter can have the type of that very common, so the comparison must stop
// somewhere.
enum { SIGNATURE_MAX_DEPTH = 3 };

static bool equal_within(const Content *content, Type a, Type b, int depth);

static bool same_signature(const Content *content, const Common *a, const Common *b, int depth) {
    if (a->parameters.count != b->parameters.count) {
        return false;
    }
    for (int32_t i = 0; i < a->parameters.count; i++) {
        if (!equal_within(content, a->parameters.items[i].type, b->parameters.items[i].type,
                          depth)) {
            return false;
        }
    }
    return equal_within(content, a->result, b->result, depth);
}

static bool equal_within(const Content *content, Type a, Type b, int depth) {
    if (a.kind != b.kind || a.list_depth != b.list_depth) {
        return false;
    }
    if (a.of == b.of || a.kind == TYPE_TEXT) {
        return true;
    }
    if (a.kind == TYPE_DICT) {
        const DictType *dicts = content->dict_types.items;
        return equal_within(content, dicts[a.of].key, dicts[b.of].key, depth) &&
               equal_within(content, dicts[a.of].item, dicts[b.of].item, depth);
    }
    const Common *commons = content->commons.items;
    return a.kind == TYPE_COMMON && depth > 0 &&
           same_signature(content, &commons[a.of], &commons[b.of], depth - 1);
}

bool types_equal(const Content *content, Type a, Type b) {
    return equal_within(content, a, b, SIGNATURE_MAX_DEPTH);
}

Holdings type_holdings(const Content *content, Type type) {
    Holdings holdings = {0};
    if (type.kind == TYPE_RECORD) {
        holdings = content->records.items[type.of].holdings;
    } else if (type.kind == TYPE_DICT) {
        holdings = content->dict_types.items[type.of].holdings;
    }
    return (Holdings){holdings.kinds | 1U << type.kind, holdings.depth + type.list_depth};
}

Type type_of_items(const Content *content, Type container) {
    return type_is_list(container) ? type_item_of(container)
                                   : content->dict_types.items[container.of].item;
}

KeyKind key_kind_of(Type key) {
    if (key.kind == TYPE_TEXT) {
        return KEY_IS_TEXT;
    }
    return key.kind == TYPE_ROW ? KEY_IS_ROW : KEY_IS_INT;
}

// For the types whose names have no hole.
static const char *plain_name(TypeKind kind, bool is_plural) {
    switch (kind) {
    case TYPE_VOID:
        return is_plural ? tr_in("type", "nothing") : tr_in("type", "no value");
    case TYPE_INT:
        return is_plural ? tr_in("type", "ints") : tr_in("type", "an int");
    case TYPE_REAL:
        return is_plural ? tr_in("type", "reals") : tr_in("type", "a real");
    case TYPE_BOOL:
        return is_plural ? tr_in("type", "bools") : tr_in("type", "a bool");
    case TYPE_TEXT:
        return is_plural ? tr_in("type", "texts") : tr_in("type", "a text");
    case TYPE_ACTOR:
        return is_plural ? tr_in("type", "actors") : tr_in("type", "an actor");
    case TYPE_ERROR:
        return is_plural ? tr_in("type", "mistakes") : tr_in("type", "a mistake");
    case TYPE_NONE:
        return "`none`";
    default:
        return tr_in("type", "nothing");
    }
}

// The plural is for what a list holds: "ints", "lists of texts".
static void add_name(const Content *content, Type type, bool is_plural, Buffer *out) {
    if (type_is_list(type)) {
        Buffer items = {0};
        type.list_depth--;
        add_name(content, type, true, &items);
        buffer_format(out, is_plural ? tr_in("type", "lists of %s") : tr_in("type", "a list of %s"),
                      items.bytes);
        buffer_free(&items);
    } else if (type.kind == TYPE_ROW) {
        buffer_format(out,
                      is_plural ? tr_in("type", "rows of `%s`") : tr_in("type", "a row of `%s`"),
                      content->tables.items[type.of].is.name);
    } else if (type.kind == TYPE_RECORD) {
        buffer_format(out,
                      is_plural ? tr_in("type", "records `%s`") : tr_in("type", "a record `%s`"),
                      content->records.items[type.of].is.name);
    } else if (type.kind == TYPE_DICT) {
        Buffer keys = {0};
        Buffer items = {0};
        add_name(content, content->dict_types.items[type.of].key, true, &keys);
        add_name(content, content->dict_types.items[type.of].item, true, &items);
        buffer_format(out,
                      is_plural ? tr_in("type", "dictionaries from %s to %s")
                                : tr_in("type", "a dictionary from %s to %s"),
                      keys.bytes, items.bytes);
        buffer_free(&keys);
        buffer_free(&items);
    } else if (type.kind == TYPE_COMMON) {
        buffer_format(out,
                      is_plural ? tr_in("type", "commons like `%s`")
                                : tr_in("type", "a common like `%s`"),
                      content->commons.items[type.of].is.name);
    } else {
        buffer_add_text(out, plain_name(type.kind, is_plural));
    }
}

void type_format(const Content *content, Type type, Buffer *out) {
    add_name(content, type, false, out);
}

int32_t variables_find(const Variables *variables, const char *name) {
    for (int32_t i = 0; i < variables->count; i++) {
        if (strcmp(variables->items[i].is.name, name) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}
