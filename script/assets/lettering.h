// The checks of a text on screen, wherever it is written.
#pragma once

#include "engine/stage/markup.h"

// Adds a library's markup, with its own sprites and fonts named in full: `<icon=coin>` ->
// `<icon=rpg.coin>`. `library` is "" in the game itself.
void name_icons_in_full(const Art *art, const char *library, const char *text, Buffer *out);

// As markup_find_fault(), but it knows the library's own art by their short names.
bool find_markup_fault(const Art *art, const char *library, const char *text, uint32_t from,
                       MarkupFault *fault);
void report_markup_fault(Diagnostics *diag, Span span, const MarkupFault *fault);

// Finds the first character that none of the game's fonts has.
bool find_missing_letter(const Art *art, const char *text, MarkupFault *fault);

// Names every character of the text that `font` lacks; or, with NULL, that all the fonts lack.
void warn_of_missing_letters(Diagnostics *diag, Span span, const Art *art, const Font *font,
                             const char *text);

// Finds the first letter that will not take the shape that its neighbours call for. It sets only
// the fault's place.
bool find_unshaped_letter(const Art *art, const char *text, MarkupFault *fault);
void warn_of_unshaped_letter(Diagnostics *diag, Span span, const char *letter);
