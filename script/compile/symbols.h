// Defining names and finding them again. A library sees its own names bare, and other libraries' in
// full; it never sees the game's.
#pragma once

#include "script/compile/compiler.h"

#include "engine/text/tr.h"

bool is_reserved_word(const char *name);
bool is_spelt_as_name(const char *name);

// Reports a name that has a wrong character or is reserved. `what` is TR_LATER("a variable") or the
// like.
bool check_name(Compiler *compiler, const char *name, Span span, const char *what);

// `name` with the unit's in front, in the content's arena.
const char *full_name(Compiler *compiler, const Unit *unit, const char *name);

// Reports a second definition, giving both places.
void report_defined_twice(Compiler *compiler, const char *name, Span span, Span first);

// Reads `title` and `was`, either of which may be NULL. `scope` is what stands before an old name.
Definition definition_read(Compiler *compiler, const char *name, Span span, const Node *title,
                           const Node *was, const char *scope);

// The old names of something that is called after the owner of `was`: each with an ending added.
OldNames old_names_with_ending(Compiler *compiler, OldNames was, const char *format, ...)
    PRINTF_LIKE(3, 4);

// The number in `names` of what `name` means in `unit`, or NOT_FOUND.
int32_t find_in_unit(Compiler *compiler, const Unit *unit, const NameTable *names,
                     const char *name);

// For Reader's `find_name`.
int32_t find_in_current_unit(const Reader *reader, const NameTable *names, const char *name);

// Offers each of `names` that `unit` can see, as it would be written there.
void suggest_in_unit(const Compiler *compiler, const Unit *unit, const NameTable *names,
                     Suggestion *suggestion);

// For a name that `unit` did not find: whether that is because it is the game's own.
bool is_hidden_from_library(const Unit *unit, const NameTable *names, const char *name);

// Finds the common, template, map or tileset that a scalar names in the current unit, or reports
// that there is none.
int32_t section_find(Compiler *compiler, SectionId section, const Node *name);

void symbol_add(Compiler *compiler, const char *name, Symbol symbol);

// NULL if there is none.
const Symbol *symbol_find(Compiler *compiler, const Unit *unit, const char *name);
Unit *unit_find(const Compiler *compiler, const char *name);

// Finds what a literal names in a domain, or reports that there is no such thing.
bool find_in_domain(Compiler *compiler, const Unit *unit, const Domain *domain, const char *name,
                    Span span, int64_t *number);

// What look_set_sprite() takes for a literal that is a sprite's name, a colour or nothing; or NULL,
// with a report.
const char *find_look(Compiler *compiler, const Unit *unit, const char *name, Span span);

// For Reader.note_not_color.
bool note_not_color(const Reader *reader, const char *text);
