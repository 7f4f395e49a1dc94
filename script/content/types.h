// Comparing and naming types, which takes a game's tables and commons.
#pragma once

#include "script/content/content.h"

// Two commons are of one type if their parameters and results are.
bool types_equal(const Content *content, Type a, Type b);

Holdings type_holdings(const Content *content, Type type);

static inline bool type_holds(const Content *content, Type type, TypeKind kind) {
    return type_holdings(content, type).kinds >> kind & 1;
}

// Of a list's items, or a dictionary's.
Type type_of_items(const Content *content, Type container);

// What the heap must know of a type that is fit to be a key.
KeyKind key_kind_of(Type key);

// Adds the type as a message says it, translated: "an int", "a list of texts", "a row of `items`".
void type_format(const Content *content, Type type, Buffer *out);

// The position of the variable of that name, or NOT_FOUND.
int32_t variables_find(const Variables *variables, const char *name);
