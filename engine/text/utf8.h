// UTF-8, the only encoding inside the engine.
#pragma once

#include "engine/containers/buffer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xfffd };

// Reads the code point at `*text` and moves past it. At the closing NUL it returns 0 and stays. A
// byte that is not UTF-8 reads as UTF8_REPLACEMENT.
uint32_t utf8_next(const char **text);

// Reads the code point before `*text` and moves back to it. At `start` it returns 0 and stays.
uint32_t utf8_previous(const char **text, const char *start);

void utf8_add(Buffer *buffer, uint32_t code_point);

// The code points in the first `length` bytes.
size_t utf8_count(const char *bytes, size_t length);

// Whether the bytes are UTF-8 with no NUL among them.
bool utf8_is_valid(const char *bytes, size_t length);

// Whether a code point may stand in a name: a letter or mark of any script, a digit, or `_`.
bool unicode_is_name_part(uint32_t code_point);

// The cells that it takes in a terminal: 0, 1 or 2.
int unicode_width(uint32_t code_point);

// The ASCII character that a full-width one stands for (`１`, `（`, U+3000), else the same one.
uint32_t unicode_narrow(uint32_t code_point);

// What is left of a code point without its width and letter case, for loose matching.
uint32_t unicode_fold(uint32_t code_point);

// Whether a terminal would obey it and not draw it: the C0 and C1 controls (tab and line feed among
// them), the line separators, and the marks that turn the direction of text.
bool unicode_is_control(uint32_t code_point);

// Adds `text` with a visible stand-in for each control character and each byte that is not UTF-8.
// Authors' text goes through here on its way to a terminal.
void utf8_add_visible(Buffer *buffer, const char *text, size_t length);

// Adds valid UTF-8 in its composed form (NFC), so that `か` and U+3099, as macOS stores it, is
// `が`.
void utf8_add_composed(Buffer *buffer, const char *text);

// The length of the longest start of `bytes` that utf8_is_valid() accepts.
size_t utf8_valid_length(const char *bytes, size_t length);

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}
