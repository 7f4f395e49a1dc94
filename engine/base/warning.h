// The names of all warnings, and the comments by which an author turns one off for a line.
#pragma once

#include "engine/base/diagnostic.h"

typedef struct {
    const char *name; // Games name it in `allow`, so it can never change.
    const char *doc;  // One line, for authors.
} Warning;

// Ends with a row that has no name.
extern const Warning warnings[];

// The set that holds only that warning; empty if there is none of that name.
WarningSet warning_set_of(const char *name);

// Whether `text` starts with `# allow:`.
bool is_allow_comment(const char *text);

// The first name in the `# allow: a, b` that ends `line`, or the one after `name`. With no more
// names, the result has no file.
Span allow_comment_first(Span line);
Span allow_comment_next(Span name);

// Whether such a comment names the warning, on the span's first line or alone on the line above.
bool warning_is_allowed_at(const char *name, Span span);
