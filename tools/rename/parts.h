// What the parts of a renaming share.
#pragma once

#include "script/compile/compiler.h"
#include "tools/rename/rename.h"
#include "tools/rewrite/document.h"

// rename.c

// Gives a file its new text, in place of any that it was given before.
void set_new_text(Renaming *renaming, const char *path, const char *text);

// Sorts them by where they stand.
void sort_by_place(Mentions *mentions);

// old_names.c

// Notes in each of the renamed definitions what it was called. They are in order, and have the new
// word as their `name` and the offset that it has in the document.
bool keep_old_names(Document *document, const Mentions *renamed, const char *old, Buffer *why);

// plain_texts.c

// Adds the plain texts that the game takes for the symbol's name as it runs. Returns the place of
// one of which that cannot be told; or else no place.
Span gather_texts(Compiler *compiler, Arena *arena, const Mention *symbol, Mentions *found);

// The place of a text that is put together as the game runs, and may spell the symbol's name or
// hold it; or no place.
Span find_pattern(Compiler *compiler, const Mention *symbol);

// catalogs.c

// Changes the PO files that must follow. The two compiles have kept their texts. Returns whether
// there were any.
bool follow_in_catalogs(Renaming *renaming, const Compiler *before, const Compiler *after);
int32_t count_translated(const Compiler *compiler);
