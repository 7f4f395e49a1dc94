// Gettext's PO files, which translators' tools read and write.
#pragma once

#include "engine/containers/name_table.h"
#include "engine/diagnostics/diagnostic.h"
#include "script/source/plural_rule.h"

// One `msgstr`.
typedef struct {
    const char *text;
    Span span; // From its first quote to its last.
} PoText;

// Each of the first four is zero or more lines, every one with its "\n".
typedef struct {
    const char *comments;   // As they are written, from the `#` on.
    const char *references; // "path:line".
    const char *flags;      // All but `fuzzy`.
    const char *previous;   // What follows `#| `: the original that a fuzzy entry was made for.
    const char *context;    // Or NULL.
    const char *original;   // "" in the header.
    const char *plural;     // The `msgid_plural`, or NULL.
    const PoText *forms;    // At least one, and more only if there is a `plural`.
    int32_t form_count;
    bool is_fuzzy;
    bool is_obsolete;
} PoEntry;

// A zeroed PoFile is empty. No two entries have the same context and original.
typedef struct {
    ARRAY(PoEntry) entries;
    NameTable keys;
    PluralRule plurals; // The header's, if it has one that is sound.
} PoFile;

// Fills an empty PoFile. It reports the first mistake, and then returns false.
bool po_read(const SourceFile *source, Arena *arena, Diagnostics *diag, PoFile *po);

// The number of the entry, or NOT_FOUND.
int32_t po_find(const PoFile *po, const char *context, const char *original);

// Returns the number of the entry, which is added only if the file has none of its kind.
int32_t po_add(PoFile *po, Arena *arena, PoEntry entry);

// An entry with no comment and one empty `msgstr`.
PoEntry po_entry_new(const char *context, const char *original);

// How many of its forms are not empty.
int32_t po_entry_filled_count(const PoEntry *entry);

// Whether a game shows the entry's translation.
static inline bool po_entry_is_done(const PoEntry *entry) {
    return po_entry_filled_count(entry) == entry->form_count && !entry->is_fuzzy &&
           !entry->is_obsolete;
}

// The form that goes with `count`; or the first, if the entry lacks that one.
const PoText *po_entry_form(const PoEntry *entry, PluralRule rule, int64_t count);

// What follows "NAME:" in a header's text, up to the end of that text; or NULL.
const char *po_header_field(const char *header, const char *name);

// Where some bytes of a translation stand in its file.
Span po_span_within(const PoText *text, uint32_t offset, uint32_t length);

void po_write(const PoFile *po, Buffer *out);

// Adds the lines of one field, such as `msgid "Yes"`, each after `prefix`.
void po_write_field(const char *prefix, const char *keyword, const char *text, Buffer *out);

// The letters that can follow a backslash, and the characters that they stand for.
#define PO_ESCAPE_LETTERS "\\\"ntrabfv"
#define PO_ESCAPED_BYTES "\\\"\n\t\r\a\b\f\v"
