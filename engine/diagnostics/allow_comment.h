// The comments by which an author turns a warning off for a line.
#pragma once

#include "engine/diagnostics/diagnostic.h"

// Whether `text` starts with `# allow:`.
bool is_allow_comment(const char *text);

// The first name in the `# allow: a, b` that ends `line`, or the one after `name`. With no more
// names, the result has no file.
Span allow_comment_first(Span line);
Span allow_comment_next(Span name);

// Whether such a comment names the warning, on the span's first line or alone on the line above.
bool warning_is_allowed_at(const char *name, Span span);
