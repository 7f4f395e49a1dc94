#include "engine/files/encoding.h"

#include "engine/containers/memory.h"
#include "engine/files/shift_jis.h"
#include "engine/text/utf8.h"

#include <string.h>

static const char *const marks[] = {
    [ENCODING_UTF8] = "\xef\xbb\xbf",
    [ENCODING_UTF16_LITTLE] = "\xff\xfe",
    [ENCODING_UTF16_BIG] = "\xfe\xff",
};

// Each of the readers below takes one character, and gives 0 if there is none to be had.
typedef struct {
    const uint8_t *next;
    const uint8_t *end;
} Cursor;

static uint32_t take_shift_jis(Cursor *cursor) {
    uint8_t first = *cursor->next++;
    if (first < 0x80 || shift_jis_singles[first] != 0) {
        return shift_jis_singles[first];
    }
    const uint16_t *row = shift_jis_pairs[first];
    return row && cursor->next < cursor->end ? row[*cursor->next++] : 0;
}

static uint32_t take_unit(Cursor *cursor, bool is_big_endian) {
    if (cursor->end - cursor->next < 2) {
        return 0;
    }
    const uint8_t *unit = cursor->next;
    cursor->next += 2;
    return is_big_endian ? (uint32_t)unit[0] << 8 | unit[1] : (uint32_t)unit[1] << 8 | unit[0];
}

static uint32_t take_utf16(Cursor *cursor, bool is_big_endian) {
    enum { HIGH_HALF = 0xd800, LOW_HALF = 0xdc00, HALVES_END = 0xe000, FIRST_OF_PAIRS = 0x10000 };
    uint32_t high = take_unit(cursor, is_big_endian);
    if (high < HIGH_HALF || high >= HALVES_END) {
        return high;
    }
    uint32_t low = take_unit(cursor, is_big_endian);
    if (high >= LOW_HALF || low < LOW_HALF || low >= HALVES_END) {
        return 0;
    }
    return FIRST_OF_PAIRS + ((high - HIGH_HALF) << 10) + (low - LOW_HALF);
}

bool encoding_convert(Encoding encoding, const char *bytes, size_t length, Buffer *out) {
    if (encoding == ENCODING_UTF8) {
        size_t valid = utf8_valid_length(bytes, length);
        buffer_add(out, bytes, valid);
        return valid == length;
    }
    if (length == 0) {
        return true;
    }
    Cursor cursor = {(const uint8_t *)bytes, (const uint8_t *)bytes + length};
    while (cursor.next < cursor.end) {
        uint32_t code_point = encoding == ENCODING_SHIFT_JIS
                                  ? take_shift_jis(&cursor)
                                  : take_utf16(&cursor, encoding == ENCODING_UTF16_BIG);
        if (code_point == 0) {
            return false;
        }
        utf8_add(out, code_point);
    }
    return true;
}

static void unify_line_ends(Buffer *text, size_t start) {
    if (text->length == start || !memchr(text->bytes + start, '\r', text->length - start)) {
        return;
    }
    size_t kept = start;
    for (size_t i = start; i < text->length; i++) {
        if (text->bytes[i] != '\r') {
            text->bytes[kept++] = text->bytes[i];
        } else if (text->bytes[i + 1] != '\n') {
            text->bytes[kept++] = '\n';
        }
    }
    buffer_truncate(text, kept);
}

// Returns the length of the byte order mark, if there is one.
static size_t read_mark(const char *bytes, size_t length, Encoding *encoding) {
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *mark = marks[i];
        if (length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0) {
            *encoding = (Encoding)i;
            return strlen(mark);
        }
    }
    *encoding = ENCODING_UTF8;
    return 0;
}

static bool convert_unmarked(const char *bytes, size_t length, Buffer *out, Encoding *encoding) {
    size_t start = out->length;
    if (encoding_convert(ENCODING_UTF8, bytes, length, out)) {
        return true;
    }
    size_t valid = out->length - start;
    buffer_truncate(out, start);
    *encoding = ENCODING_SHIFT_JIS;
    if (encoding_convert(ENCODING_SHIFT_JIS, bytes, length, out)) {
        return true;
    }

    // Show the fault in the likelier one: Shift-JIS seldom passes for UTF-8 beyond its ASCII.
    if (utf8_count(bytes, valid) < valid) {
        buffer_truncate(out, start);
        buffer_add(out, bytes, valid);
        *encoding = ENCODING_UTF8;
    }
    return false;
}

bool encoding_decode(const char *bytes, size_t length, Buffer *out, Encoding *encoding) {
    size_t start = out->length;
    size_t mark_bytes = read_mark(bytes, length, encoding);
    bool decoded = mark_bytes > 0
                       ? encoding_convert(*encoding, bytes + mark_bytes, length - mark_bytes, out)
                       : convert_unmarked(bytes, length, out, encoding);
    unify_line_ends(out, start);
    return decoded;
}

static void report_undecoded(Span fault, const char *bytes, size_t length, Encoding encoding,
                             Diagnostics *diag) {
    if (encoding == ENCODING_UTF16_LITTLE || encoding == ENCODING_UTF16_BIG) {
        diag_error(diag, fault, "this file starts as UTF-16, but what follows here is not text");
    } else if (length >= 4 && (bytes[0] == '\0') != (bytes[1] == '\0') &&
               (bytes[2] == '\0') != (bytes[3] == '\0')) {
        diag_error(diag, fault, "this file looks like UTF-16 without a byte order mark");
    } else if (memchr(bytes, '\0', length)) {
        diag_error(diag, fault, "this file holds a NUL byte, so it is damaged or is not text");
    } else {
        diag_error(diag, fault, "what follows here is neither UTF-8 nor Shift-JIS");
    }
    diag_note(diag, "save the file as plain text in UTF-8");
}

static Span first_past_ascii(const SourceFile *file) {
    uint32_t offset = 0;
    while (offset < file->length && (unsigned char)file->text[offset] < 0x80) {
        offset++;
    }
    return (Span){file, offset, 0};
}

const SourceFile *source_file_decode(Arena *arena, const char *path, const char *bytes,
                                     size_t length, Diagnostics *diag) {
    Buffer text = {0};
    Encoding encoding;
    bool decoded = encoding_decode(bytes, length, &text, &encoding);
    const SourceFile *file = source_file_new(arena, path, buffer_text(&text), text.length);
    buffer_free(&text);

    if (!decoded) {
        report_undecoded((Span){file, file->length, 0}, bytes, length, encoding, diag);
        return NULL;
    }
    if (encoding == ENCODING_SHIFT_JIS) {
        diag_warning(diag, "shift-jis", first_past_ascii(file),
                     "this file is not UTF-8, so it is read as Shift-JIS");
        diag_note(diag, "save it as UTF-8, which every editor reads alike");
    }
    return file;
}
