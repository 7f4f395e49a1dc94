// Windows does not say where a text goes wrong, so it is given one character at a time.
#include "engine/system/charset.h"

#include "engine/containers/memory.h"

#include <stdint.h>
#include <stdlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { SHIFT_JIS_CODE_PAGE = 932, LONGEST_UTF8_BYTES = 4 };

typedef struct {
    wchar_t units[2];
    int unit_count; // 0 if the bytes are no character.
    size_t bytes;   // How many it was read from.
} Character;

static Character read_shift_jis(const uint8_t *bytes, size_t length) {
    Character character = {.bytes = IsDBCSLeadByteEx(SHIFT_JIS_CODE_PAGE, bytes[0]) ? 2 : 1};

    // Windows alone reads 0x80, 0xa0 and 0xfd to 0xff, and a game must read the same everywhere.
    bool is_unassigned = bytes[0] == 0x80 || bytes[0] == 0xa0 || bytes[0] >= 0xfd;
    if (character.bytes <= length && !is_unassigned) {
        character.unit_count =
            MultiByteToWideChar(SHIFT_JIS_CODE_PAGE, MB_ERR_INVALID_CHARS, (const char *)bytes,
                                (int)character.bytes, character.units, 1);
    }
    return character;
}

static Character read_utf16(const uint8_t *bytes, size_t length, bool is_big_endian) {
    Character character = {0};
    while (character.bytes + 2 <= length &&
           character.unit_count < (IS_HIGH_SURROGATE(character.units[0]) ? 2 : 1)) {
        const uint8_t *unit = bytes + character.bytes;
        character.units[character.unit_count++] =
            is_big_endian ? MAKEWORD(unit[1], unit[0]) : MAKEWORD(unit[0], unit[1]);
        character.bytes += 2;
    }
    return character;
}

bool charset_is_available(Encoding encoding) {
    return encoding != ENCODING_SHIFT_JIS || IsValidCodePage(SHIFT_JIS_CODE_PAGE);
}

bool charset_to_utf8(Encoding encoding, const char *bytes, size_t length, char *out,
                     size_t *out_length) {
    *out_length = 0;
    for (size_t at = 0; at < length;) {
        const uint8_t *next = (const uint8_t *)bytes + at;
        Character character = encoding == ENCODING_SHIFT_JIS
                                  ? read_shift_jis(next, length - at)
                                  : read_utf16(next, length - at, encoding == ENCODING_UTF16_BIG);
        int written = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, character.units,
                                          character.unit_count, out + *out_length,
                                          LONGEST_UTF8_BYTES, NULL, NULL);
        if (written == 0) {
            return false;
        }
        *out_length += (size_t)written;
        at += character.bytes;
    }
    return true;
}

bool charset_from_utf8(Encoding encoding, const char *text, size_t length, char *out,
                       size_t *out_length) {
    wchar_t *units = memory_new(length + 1, sizeof(wchar_t));
    int count = MultiByteToWideChar(CP_UTF8, 0, text, (int)length, units, (int)length);
    *out_length = 0;
    if (encoding == ENCODING_SHIFT_JIS) {
        *out_length = (size_t)WideCharToMultiByte(SHIFT_JIS_CODE_PAGE, 0, units, count, out,
                                                  (int)length * CHARSET_MAX_GROWTH, NULL, NULL);
    } else {
        bool is_big_endian = encoding == ENCODING_UTF16_BIG;
        for (int i = 0; i < count; i++) {
            out[(*out_length)++] = (char)(is_big_endian ? HIBYTE(units[i]) : LOBYTE(units[i]));
            out[(*out_length)++] = (char)(is_big_endian ? LOBYTE(units[i]) : HIBYTE(units[i]));
        }
    }
    free(units);
    return *out_length > 0 || length == 0;
}
