// A `when` taken apart, so that a tool can show what makes it true or false.
#pragma once

#include "script/compile/compile.h"

typedef struct {
    const char *text; // An expression, as it was written.
    int32_t depth;    // A term is part of the last one before it that is less deep.
} Term;

typedef ARRAY(Term) Terms;

// The whole condition that is the function `when`; then each side of an `and` or `or` in it; and
// under each of those, the variables and calls that it reads.
Terms condition_terms(const Compiler *compiler, int32_t when, Arena *arena);
