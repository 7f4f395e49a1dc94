#include "engine/text/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MAX_SEQUENCE_BYTES = 4, CONTROL_PICTURES = 0x2400, DELETE_PICTURE = 0x2421 };

// Returns the length of the sequence at `bytes`, or 0 if it is not UTF-8. Stops at the first byte
// that does not belong, so it never reads past a NUL.
static size_t decode(const char *bytes, size_t available, uint32_t *code_point) {
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)bytes[0];
    if (lead < 0x80) {
        *code_point = lead;
        return 1;
    }
    size_t length = 2 + (size_t)(lead >= 0xe0) + (size_t)(lead >= 0xf0);
    if (lead < 0xc0 || lead >= 0xf8 || length > available) {
        return 0;
    }
    uint32_t value = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(bytes[i])) {
            return 0;
        }
        value = value << 6 | ((unsigned char)bytes[i] & 0x3f);
    }
    if (value < lowest[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) {
        return 0;
    }
    *code_point = value;
    return length;
}

uint32_t utf8_next(const char **text) {
    if (**text == '\0') {
        return 0;
    }
    if ((unsigned char)**text < 0x80) {
        return (uint32_t) * (*text)++;
    }
    uint32_t code_point = UTF8_REPLACEMENT;
    size_t length = decode(*text, MAX_SEQUENCE_BYTES, &code_point);
    *text += length > 0 ? length : 1;
    return code_point;
}

uint32_t utf8_previous(const char **text, const char *start) {
    if (*text == start) {
        return 0;
    }
    do {
        --*text;
    } while (*text > start && utf8_is_continuation(**text));
    return utf8_next(&(const char *){*text});
}

void utf8_add(Buffer *buffer, uint32_t code_point) {
    if (!utf8proc_codepoint_valid((int32_t)code_point)) {
        code_point = UTF8_REPLACEMENT;
    }
    uint8_t bytes[MAX_SEQUENCE_BYTES];
    buffer_add(buffer, bytes, (size_t)utf8proc_encode_char((int32_t)code_point, bytes));
}

size_t utf8_count(const char *bytes, size_t length) {
    const uint64_t each_byte = UINT64_C(0x0101010101010101);
    size_t continuations = 0;
    size_t i = 0;
    // Eight at a time: a continuation byte has its top bit set and the next one clear.
    for (; i + sizeof(uint64_t) <= length; i += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, bytes + i, sizeof word);
        uint64_t flags = (word >> 7) & (~word >> 6) & each_byte;
        continuations += (size_t)((flags * each_byte) >> 56);
    }
    for (; i < length; i++) {
        continuations += utf8_is_continuation(bytes[i]);
    }
    return length - continuations;
}

size_t utf8_valid_length(const char *bytes, size_t length) {
    size_t at = 0;
    while (at < length && bytes[at] != '\0') {
        uint32_t code_point;
        size_t step =
            (unsigned char)bytes[at] < 0x80 ? 1 : decode(bytes + at, length - at, &code_point);
        if (step == 0) {
            break;
        }
        at += step;
    }
    return at;
}

bool utf8_is_valid(const char *bytes, size_t length) {
    return utf8_valid_length(bytes, length) == length;
}

void utf8_add_visible(Buffer *buffer, const char *text, size_t length) {
    size_t at = 0;
    while (at < length) {
        uint32_t code_point = UTF8_REPLACEMENT;
        size_t step = decode(text + at, length - at, &code_point);
        if (code_point < ' ') {
            code_point += CONTROL_PICTURES;
        } else if (unicode_is_control(code_point)) {
            code_point = code_point == 0x7f ? DELETE_PICTURE : UTF8_REPLACEMENT;
        }
        utf8_add(buffer, code_point);
        at += step > 0 ? step : 1;
    }
}

void utf8_add_composed(Buffer *buffer, const char *text) {
    char *composed = (char *)utf8proc_NFC((const uint8_t *)text);
    buffer_add_text(buffer, composed ? composed : text);
    free(composed);
}

bool unicode_is_name_part(uint32_t code_point) {
    if (code_point < 0x80) {
        uint32_t lower = code_point | 0x20;
        return (lower >= 'a' && lower <= 'z') || (code_point >= '0' && code_point <= '9') ||
               code_point == '_';
    }
    switch (utf8proc_category((int32_t)code_point)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_NL:
        return true;
    default:
        return code_point == '_';
    }
}

int unicode_width(uint32_t code_point) {
    return utf8proc_charwidth((int32_t)code_point);
}

uint32_t unicode_narrow(uint32_t code_point) {
    if (code_point >= 0xff01 && code_point <= 0xff5e) {
        return code_point - 0xff01 + '!';
    }
    switch (code_point) {
    case 0x3000:
        return ' ';
    case 0x2212: // The minus that a Japanese keyboard types on macOS.
        return '-';
    default:
        return code_point;
    }
}

uint32_t unicode_fold(uint32_t code_point) {
    return (uint32_t)utf8proc_tolower((int32_t)unicode_narrow(code_point));
}

bool unicode_is_control(uint32_t code_point) {
    return code_point < ' ' || (code_point >= 0x7f && code_point <= 0x9f) ||
           (code_point >= 0x2028 && code_point <= 0x202e) ||
           (code_point >= 0x2066 && code_point <= 0x2069);
}
