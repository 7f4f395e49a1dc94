// Texts that name something: `{type: sound}`, `{list: map}`. Such a text is checked where it is
// written, and holds the name in full, so it means the same inside any library.
#pragma once

#include "script/compile/compiler.h"

// The type that `sound`, `map` and so on stand for; or TYPE_VOID.
Type name_type_find(const char *word);
void name_type_suggest(Suggestion *suggestion);

// Whether it is such a text, or a list of them.
static inline bool type_is_name(Type type) {
    return type.kind == TYPE_TEXT && type.of != 0;
}

// The full name of what `unit` calls `name`; "" for `none` and the empty text. If there is no such
// thing, it reports that and returns NULL.
const char *name_type_resolve(Compiler *compiler, Unit *unit, Type type, const char *name,
                              Span span);
