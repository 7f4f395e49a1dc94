// Where a line of text may end. Latin text breaks at spaces; Japanese and Chinese break between any
// two characters, except as the kinsoku rules forbid.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Stands for an icon, which breaks as a kanji does.
enum { OBJECT_CHARACTER = 0xfffc };

// Whether it is a space at which a line may end.
bool line_break_is_space(uint32_t code_point);

// Whether a line may end between these two characters.
bool line_break_allowed(uint32_t before, uint32_t after);

// Likewise before `text[at]`, which takes room and is no space. It heeds the unseen characters
// before it, and tells an opening quotation mark from a closing one.
bool line_break_allowed_at(const uint32_t *text, int32_t count, int32_t at);

// Whether it is a comma or full stop that fills only the left half of its square, and so may hang
// past the end of a line.
bool line_break_may_hang(uint32_t code_point);
