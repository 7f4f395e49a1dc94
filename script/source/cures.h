// Cures that the YAML reader, the readers of keys and the compiler all offer.
#pragma once

#include "script/source/node.h"

// Notes "put it in quotes: ...", with the source text of `span` quoted as YAML needs it.
void note_quotes(Diagnostics *diag, Span span);

// If `scalar` follows a comma inside `[]` or `{}`, notes that the comma may have split a text, and
// says whether it did. For a word that makes no sense where it stands.
bool note_comma_split(Diagnostics *diag, const Node *scalar);

// Says why a text is not the mapping or list that it may have been meant as: a colon that is
// full-width or has no space after it, or a dash with none.
void note_missing_space(Diagnostics *diag, const Node *node);

// The comment that follows `span` on its line; of length 0 if there is none.
Span span_comment_after(Span span);

// `span` and that comment together.
Span span_with_comment(Span span);

// Names the first full-width bracket or comma in `span`, and says whether there was one.
bool note_wide_signs(Diagnostics *diag, Span span);

// Warns of a text such as `Ask for #help`. A `#` with a space after it is taken for a comment.
// Takes NULL too.
void warn_of_cut_text(Diagnostics *diag, const Node *scalar);

// Likewise, but only of a number, as in `Layer #2`: a word after a name is a comment.
void warn_of_cut_name(Diagnostics *diag, const Node *scalar);
