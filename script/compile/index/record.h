// Filling the index. Each of these does nothing unless the compile keeps one. A `span` need only
// hold the name's last word somewhere, and a name need not last.
#pragma once

#include "script/compile/compiler.h"

// `owner` is what stands before the name, with a dot between; or NULL. Returns the entry, which
// moves when another is added; or NULL.
Mention *mention(Compiler *compiler, NameKind kind, const char *owner, const char *name, Span span,
                 MentionRole role);

Mention *mention_loosely(Compiler *compiler, NameKind kind, const char *word, Span span,
                         MentionRole role);

// Ties an expression to the entry of the name that it is, which may be NULL. Returns `expr`.
Expr *expr_mentioned(Compiler *compiler, Expr *expr, const Mention *made);
Mention *mention_of_expr(Compiler *compiler, const Expr *expr);

// Of an expression that ends with one of Wolfling's own words. Returns `expr`.
Expr *mention_builtin(Compiler *compiler, Expr *expr, const char *word);

// An event that a tile has placed is called after its template and its cell, as in `berry_7_3`, so
// that is a use of the template.
Mention *mention_event(Compiler *compiler, const char *name, Span span);
Mention *mention_symbol(Compiler *compiler, const Symbol *symbol, Span span, MentionRole role);
Mention *mention_local(Compiler *compiler, const Declared *local, Span span, MentionRole role);

// Of a name in one of the content's tables of art, sounds, maps or templates.
void mention_numbered(Compiler *compiler, const NameTable *names, int32_t number, Span span);

// Of the sprites and fonts that the tags of a text name.
void mention_markup(Compiler *compiler, Span span);

// Of a plain text, if it is spelt as a name. It may be recorded again once its `holder` is known.
void mention_text(Compiler *compiler, const char *text, Span span, const char *holder);
void mention_set_holder(Compiler *compiler, Mention *made, const char *holder);

// The kind of the names in one of the content's tables; NAME_TEXT if they are no symbols.
NameKind kind_of_names(const Content *content, const NameTable *names);

// For Reader's `note_use`.
void mention_for_reader(const Reader *reader, const NameTable *names, int32_t number, Span span);

// texts.c

// Of an expression whose text is looked up as the game runs.
void mention_lookup(Compiler *compiler, NameKind sought, const Expr *text);

// Of an expression whose texts are given to something else.
void mention_flow(Compiler *compiler, const Expr *expr, const char *holder);

// Of a plain text that is compared with `other`, as in `foe.id == "queen"`.
void mention_compared(Compiler *compiler, const Expr *other, const char *text, Span span);

// definitions.c

void mention_definitions(Compiler *compiler);
