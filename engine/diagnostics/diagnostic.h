// An author's mistakes: where each is, what is wrong and how to cure it. They are collected here
// and shown by the programs.
#pragma once

#include "engine/containers/array.h"
#include "engine/containers/buffer.h"
#include "engine/containers/name_table.h"
#include "engine/text/suggest.h"

#include <stdbool.h>
#include <stdint.h>

enum { DIAG_MAX_LISTED = 1000 };

// A text file of the game, decoded to UTF-8 with "\n" line ends.
typedef struct {
    const char *path; // From the game's root, with `/`.
    const char *text; // NUL-terminated.
    uint32_t length;
    const uint32_t *line_starts; // Offsets into `text`.
    int32_t line_count;
    const uint32_t *letters_before; // Code points before each stretch; see source_file.c.
} SourceFile;

// A run of bytes in a file. With no `file` it is nowhere in particular.
typedef struct {
    const SourceFile *file;
    uint32_t offset;
    uint32_t length;
} Span;

// Both count from 1; the column in code points.
typedef struct {
    int32_t line;
    int32_t column;
} LineColumn;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    Severity severity;
    const char *name; // Of a warning: what an author writes to turn it off.
    Span span;
    const char *message;
    ARRAY(const char *) notes; // Cures and call chains, a line each.
    bool has_no_cure;          // Its notes only say when and where it happened.
    const char *code; // The kind of problem, for tools. Once released, a code never changes.

    // For an editor to offer.
    const char *fix; // What to write in place of `fixed`; or NULL.
    Span fixed;
    const char *lacking_variable; // That the author may have forgotten to declare; or NULL.
} Diagnostic;

// The names that may be defined in files that could not be parsed.
typedef struct {
    NameTable words;
    bool covers_all;
} Doubts;

// A zeroed Diagnostics is empty. The files that its spans point into must outlive it.
typedef struct {
    Arena arena;
    ARRAY(Diagnostic) list;
    int32_t error_count; // Repeats and those past the cap count too, so a rise means a new error.
    int32_t warning_count;
    int32_t listed[2]; // How many of each Severity are in `list`.
    bool last_was_dropped;
    NameTable allowed;    // These warnings are dropped, as are those that `# allow:` comments name.
    bool keeps_allowed;   // No warning is dropped for either reason.
    const Doubts *doubts; // Or NULL. See diag_unknown().
    int32_t errors_elsewhere; // Of a branch: those that the whole had when it was made.
} Diagnostics;

// Copies `path` and `text` into `arena`.
const SourceFile *source_file_new(Arena *arena, const char *path, const char *text, size_t length);

// A built-in library's file has a path such as `<ui>/menu.yaml`.
static inline bool file_is_built_in(const SourceFile *file) {
    return file->path[0] == '<';
}

// Both are 0 for a span with no file.
LineColumn span_line_column(Span span);

// The line alone, which is quicker to find.
int32_t span_line(Span span);

// The whole line that the span starts in, without its "\n". Needs a file.
Span span_whole_line(Span span);

// The run of a name's letters that touches that offset. It may be empty.
Span span_of_word_at(const SourceFile *file, uint32_t offset);

// The last place within the span where `word` stands, and is no part of a longer name. If there is
// none, it is empty. Needs a file.
Span span_find_word(Span span, const char *word);

const char *span_text(Arena *arena, Span span);

// By path, with game.yaml first, and then by offset. Both need a file.
int span_compare(Span a, Span b);

// Adds "path:line".
void span_format(Span span, Buffer *out);

// Each format here is translated: see tr.h. Messages start in lower case, have no full stop and put
// `backquotes` round the author's words. A repeat of the same message at the same place is dropped,
// as is all past DIAG_MAX_LISTED errors or warnings. Returns false, for `return diag_error(...)`.
bool diag_error(Diagnostics *diag, const char *code, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);
void diag_warning(Diagnostics *diag, const char *name, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);

// As diag_error(), for a mistake that a definition of `name`, or of a word in it, would cure. If
// that is in doubt, the error is counted but not listed.
bool diag_unknown(Diagnostics *diag, const char *name, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);

// Whether a word in `text` is in doubt. `doubts` may be NULL.
bool doubts_cover(const Doubts *doubts, const char *text);
void doubts_add_words(Doubts *doubts, Arena *arena, const char *text);

// An empty list that drops what `whole` would, for one part of a job.
Diagnostics diag_branch(const Diagnostics *whole);

// One that only counts, and so needs no freeing.
Diagnostics diag_deaf(void);

// Reports in `diag` all that was reported in `more`.
void diag_add_all(Diagnostics *diag, const Diagnostics *more);

// Turns these warnings off, and takes any that were reported already out of the list. The table's
// memory must outlive `diag`.
void diag_allow(Diagnostics *diag, NameTable allowed);

// Whether it is worth offering that many names to a Suggestion. A huge game with a flood of errors
// gets suggestions for the first few only, so that it is still answered quickly.
bool diag_can_search(const Diagnostics *diag, int32_t name_count);

// Adds a line to the diagnostic that was reported last.
void diag_note(Diagnostics *diag, const char *format, ...) PRINTF_LIKE(2, 3);

// Each of these fills in that member of the diagnostic that was reported last. These formats are
// not translated. diag_fix_word() replaces a word within the diagnostic's own span.
void diag_fix(Diagnostics *diag, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_fix_word(Diagnostics *diag, const char *word, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_lacks_variable(Diagnostics *diag, const char *name);

// Notes "did you mean `x`?" if there is a suggestion, with its fix, and says whether there was.
bool diag_suggest(Diagnostics *diag, const Suggestion *suggestion);

// Likewise for the nearest of `names` to `wrong`, if diag_can_search() allows.
bool diag_suggest_among(Diagnostics *diag, const char *wrong, const NameTable *names);

// Whether the last one that was reported has no note yet.
bool diag_lacks_cure(const Diagnostics *diag);

// Puts the list in order of file (game.yaml first) and place.
void diag_sort(Diagnostics *diag);

// Adds the heading, the source line, a caret under the span, and the notes. Paths are shown after
// the folder `root`, which may be "". With `color`, ANSI colours are used. Control characters in
// the author's text are made visible, and of a long line only the part round the span is shown.
void diag_format(const Diagnostic *diagnostic, const char *root, bool color, Buffer *out);

// Frees everything, and leaves `diag` empty and ready for use.
void diag_free(Diagnostics *diag);
