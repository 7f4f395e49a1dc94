#include "script/content/types.h"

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
    const Common *commons = content->commons.items;
    return a.kind == TYPE_COMMON && depth > 0 &&
           same_signature(content, &commons[a.of], &commons[b.of], depth - 1);
}

bool types_equal(const Content *content, Type a, Type b) {
    return equal_within(content, a, b, SIGNATURE_MAX_DEPTH);
}

void type_format(const Content *content, Type type, Buffer *out) {
    static const struct {
        const char *one;
        const char *many;
    } words[] = {
        [TYPE_VOID] = {"no value", "nothing"},    [TYPE_INT] = {"an int", "ints"},
        [TYPE_REAL] = {"a real", "reals"},        [TYPE_BOOL] = {"a bool", "bools"},
        [TYPE_TEXT] = {"a text", "texts"},        [TYPE_ACTOR] = {"an actor", "actors"},
        [TYPE_ROW] = {"a row of", "rows of"},     [TYPE_COMMON] = {"a common like", "commons like"},
        [TYPE_NONE] = {"`none`", "`none`"},       [TYPE_UNKNOWN] = {"nothing", "nothing"},
        [TYPE_ERROR] = {"a mistake", "mistakes"},
    };
    for (int depth = 0; depth < type.list_depth; depth++) {
        buffer_add_text(out, depth == 0 ? "a list of " : "lists of ");
    }
    buffer_add_text(out, type_is_list(type) ? words[type.kind].many : words[type.kind].one);
    if (type.kind == TYPE_ROW) {
        buffer_format(out, " `%s`", content->tables.items[type.of].is.name);
    } else if (type.kind == TYPE_COMMON) {
        buffer_format(out, " `%s`", content->commons.items[type.of].is.name);
    }
}

int32_t variables_find(const Variables *variables, const char *name) {
    for (int32_t i = 0; i < variables->count; i++) {
        if (strcmp(variables->items[i].is.name, name) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}
