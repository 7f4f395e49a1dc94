// The order of text that mixes left-to-right and right-to-left writing: Unicode's bidirectional
// algorithm (UAX #9), without embeddings, overrides and isolates. The classes are utf8proc's.
// FriBidi is not used, because its licence would oblige whoever sells a statically linked player to
// supply the means of linking it again.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Whether a character is of a right-to-left script. A text with none needs nothing from here.
bool bidi_is_needed(uint32_t code_point);

// Gives each character of a paragraph its level, which is odd where text runs right to left.
// Returns the level of the paragraph: 1 if its first letter runs right to left, and otherwise 0.
uint8_t bidi_find_levels(const uint32_t *text, int32_t count, uint8_t *levels);

// Fills `order` with the indices of one line's characters, from left to right.
void bidi_order_line(const uint8_t *levels, int32_t count, int32_t *order);

// What a character shows as at an odd level: `)` for `(`.
uint32_t bidi_mirror(uint32_t code_point);
