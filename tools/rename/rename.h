// Renaming a symbol in every file of a game, with a `was` for players' saves. The result is
// compiled first, and is refused unless it means the same. Nothing is written.
#pragma once

#include "script/compile/index/index.h"

typedef struct {
    const char *path;
    const char *text; // As a SourceFile has it.
} NewText;

typedef struct {
    Files *files;            // Gets the new texts put in front, even after a refusal.
    const Compiler *earlier; // Of those files, to save time; or NULL.
    Arena *arena;            // For the results.

    ARRAY(NewText) texts;
    const char *refusal; // Translated.
} Renaming;

// Of `symbol`, only the kind, the name and `is_loose` count.
bool rename_symbol(Renaming *renaming, const Mention *symbol, const char *name);
