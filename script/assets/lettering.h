// What can be wrong with a text on screen, wherever it is written.
#pragma once

#include "engine/stage/markup.h"

// For what markup_find_fault() has found.
void report_markup_fault(Diagnostics *diag, Span span, const MarkupFault *fault);

// Finds the first character that none of the game's fonts has.
bool find_missing_letter(const Art *art, const char *text, MarkupFault *fault);
void warn_of_missing_letter(Diagnostics *diag, Span span, const MarkupFault *fault);
