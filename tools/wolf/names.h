// Turns the project's free-text names into names of our language, each of them once.
#pragma once

#include "engine/containers/name_table.h"

#include <stdbool.h>

// Values by text, in the order in which they were first put. A zeroed Lookup is empty.
typedef struct {
    NameTable keys;
    ARRAY(void *) values;
} Lookup;

// NULL if there is none.
void *lookup_get(const Lookup *lookup, const char *key);
void *lookup_get_number(const Lookup *lookup, int64_t key);

// A value that is there already is replaced. `key` must outlive the lookup.
void lookup_put(Lookup *lookup, Arena *arena, const char *key, void *value);
void lookup_put_number(Lookup *lookup, Arena *arena, int64_t key, void *value);

// Names that are in use, told apart without regard to case, as they may name files too.
typedef struct Names Names;
struct Names {
    Lookup taken;
    const Names *avoided; // Its names cannot be had either; or NULL.
};

// Takes the words that the language keeps for itself.
void names_reserve_keywords(Names *names, Arena *arena);

// Takes those of the built-in functions and values, which a game's own would hide.
void names_reserve_builtins(Names *names, Arena *arena);

void names_reserve(Names *names, Arena *arena, const char *name);

// A name that is like `wanted`, or like `fallback` if that has no letters. It is also safe as a
// file's name on every system.
const char *names_claim(Names *names, Arena *arena, const char *wanted, const char *fallback);
