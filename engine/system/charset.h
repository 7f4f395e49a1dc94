// Between UTF-8 and UTF-16 or Shift-JIS, by the system's own converter: iconv, that of Windows, or
// the browser's.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
    ENCODING_SHIFT_JIS, // As Windows has it: code page 932, with `\` and `~` as in ASCII.
} Encoding;

// The most UTF-8 that one byte can give, as a half-width katakana does.
enum { CHARSET_MAX_GROWTH = 3 };

// False on a system that was installed without that converter.
bool charset_is_available(Encoding encoding);

// Writes the bytes to `out`, which has room for CHARSET_MAX_GROWTH times their length, and sets
// `out_length`. It stops and returns false at the first that are no character of `encoding`, which
// must not be UTF-8.
bool charset_to_utf8(Encoding encoding, const char *bytes, size_t length, char *out,
                     size_t *out_length);

// The other way, with as much room. A character that `encoding` lacks is a failure, or becomes a
// like one: convert the result back to be sure. In a browser it always fails.
bool charset_from_utf8(Encoding encoding, const char *text, size_t length, char *out,
                       size_t *out_length);
