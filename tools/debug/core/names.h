// Names in typed text.
#pragma once

#include "tools/debug/core/eval.h"

// `text`, if that compiles. Otherwise each name of an event of this map that means nothing else is
// written out, so that `boss.self.hp` becomes `event("boss").self.hp`.
const char *names_spell_out(const Debuggee *debuggee, EvalContext context, QueryKind kind,
                            const char *text, Arena *arena);

// Names that are joined by dots, as bytes of a text. `last` is where the last of them starts.
typedef struct {
    uint32_t start;
    uint32_t last;
    uint32_t end;
} NameChain;

// The chain up to the name or the dot that holds the byte `offset`, even inside quotes. After a
// dot, its last name is empty. It is all zeroes if there is none.
NameChain name_chain_at(const char *text, uint32_t offset);
