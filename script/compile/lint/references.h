// Every place where a name is defined or used.
#pragma once

#include "script/compile/compile.h"

typedef enum {
    REFERENCE_DEFINITION,
    REFERENCE_WRITE,
    REFERENCE_CALL,
    REFERENCE_READ,
    REFERENCE_USE, // Of what is not a value: a map, a template, a sprite, a sound or a type.
} ReferenceKind;

typedef struct {
    Span span;
    ReferenceKind kind;
} Reference;

typedef struct {
    ARRAY(Reference) list; // On the heap. Definitions come first, then the rest in order of place.
    const char *meant;     // With an empty list: a name that is much like it, or NULL.
} References;

// Needs a game that compiled without errors, and with `keeps_mentions`. If nothing has `name` as
// its full name, such as `items.price` or `self.hp`, all whose names end with it are taken.
References find_references(Compiler *compiler, const char *name);
