// How characters combine on screen: marks, characters that take no room, and Arabic's joined forms.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SOFT_HYPHEN = 0xad, ZERO_WIDTH_SPACE = 0x200b, NO_CHARACTER = 0 };

// Whether it is never drawn: a control character, a joiner, a variation selector and so on.
bool shaping_is_unseen(uint32_t code_point);

// Whether it goes over or under the letter before it.
bool shaping_is_mark(uint32_t code_point);

// The width of one of the typographers' spaces, in thousandths of an em; 0 for any other character.
int32_t shaping_space_width(uint32_t code_point);

// Writes the form that each character takes beside its neighbours, which is itself unless it is an
// Arabic letter. An alef that has merged with its lam becomes NO_CHARACTER.
void shaping_join(const uint32_t *text, int32_t count, uint32_t *forms);

// The form that an Arabic letter takes at the end of a word; NO_CHARACTER for any other character.
uint32_t shaping_final_form(uint32_t code_point);

// Whether it is a letter that is wrong without a font's own shaping rules, which are not applied.
bool shaping_is_lacking(uint32_t code_point);
