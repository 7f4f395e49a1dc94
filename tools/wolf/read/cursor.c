#include "tools/wolf/read/cursor.h"

#include "engine/files/encoding.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <lz4.h>
#include <string.h>

enum { CHARSET_UTF8 = 0x55, LZ4_BEST_RATIO = 255 };

Cursor cursor_open(WolfProject *project, const char *path, Bytes bytes) {
    return (Cursor){project, &project->arena, path, bytes};
}

const char *cursor_close(Cursor *in) {
    if (in->offset < in->bytes.length) {
        cursor_fail(in, 0, "it goes on where it should end");
    }
    if (!in->fault && in->bad_texts > 0) {
        wolf_warn(in->project, "%s: %d texts hold bytes that are not %s, now shown as �", in->path,
                  in->bad_texts, in->is_utf8 ? "UTF-8" : "Shift-JIS");
    }
    return in->fault;
}

void cursor_fail(Cursor *in, size_t back, const char *what) {
    if (!in->fault) {
        in->fault = arena_format(
            in->arena,
            in->is_unpacked ? tr("`%s` is cut or damaged at offset %lu of its unpacked data: %s")
                            : tr("`%s` is cut or damaged at offset %lu: %s"),
            in->path, (unsigned long)(in->offset - back), tr(what));
    }
}

static size_t bytes_left(const Cursor *in) {
    return in->fault ? 0 : in->bytes.length - in->offset;
}

// NULL after a fault.
static const char *take(Cursor *in, size_t count) {
    if (in->fault || count > bytes_left(in)) {
        cursor_fail(in, 0, "it ends too soon");
        return NULL;
    }
    in->offset += count;
    return in->bytes.bytes + in->offset - count;
}

static int32_t take_number(Cursor *in, size_t count) {
    const char *bytes = take(in, count);
    uint32_t number = 0;
    for (size_t i = 0; bytes && i < count; i++) {
        number |= (uint32_t)(unsigned char)bytes[i] << (8 * i);
    }
    return (int32_t)number;
}

void cursor_skip(Cursor *in, size_t count) {
    take(in, count);
}

int32_t cursor_byte(Cursor *in) {
    return take_number(in, 1);
}

int32_t cursor_short(Cursor *in) {
    return take_number(in, 2);
}

int32_t cursor_int(Cursor *in) {
    return take_number(in, 4);
}

void cursor_expect(Cursor *in, int32_t byte) {
    if (cursor_byte(in) != byte) {
        cursor_fail(in, 1, "a marker is missing");
    }
}

int32_t cursor_count(Cursor *in, size_t least_bytes) {
    int32_t count = cursor_int(in);
    if (count < 0 || (size_t)count > bytes_left(in) / least_bytes) {
        cursor_fail(in, 4, "it promises more than the file holds");
        return 0;
    }
    return count;
}

// Goes a character at a time, and stands U+FFFD in for each byte that is none.
static void convert_leniently(Encoding encoding, const char *bytes, size_t length, Buffer *out) {
    enum { LONGEST_CHARACTER = 4 };
    for (size_t at = 0; at < length;) {
        size_t before = out->length;
        size_t size = 1;
        while (size <= LONGEST_CHARACTER && at + size <= length &&
               !encoding_convert(encoding, bytes + at, size, out)) {
            buffer_truncate(out, before);
            size++;
        }
        if (out->length == before) {
            utf8_add(out, UTF8_REPLACEMENT);
            size = 1;
        }
        at += size;
    }
}

static char *with_plain_line_ends(char *text) {
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (from[0] != '\r' || from[1] != '\n') {
            *to++ = *from;
        }
    }
    *to = '\0';
    return text;
}

const char *cursor_text(Cursor *in) {
    size_t length = (size_t)cursor_count(in, 1);
    const char *bytes = take(in, length);
    if (!bytes || length == 0 || bytes[length - 1] != '\0') {
        cursor_fail(in, 0, "a text has no end");
        return "";
    }
    length = strlen(bytes);
    if (length == 0) {
        return "";
    }
    Encoding encoding = in->is_utf8 ? ENCODING_UTF8 : ENCODING_SHIFT_JIS;
    Buffer converted = {0};
    if (!encoding_convert(encoding, bytes, length, &converted)) {
        in->bad_texts++;
        buffer_truncate(&converted, 0);
        convert_leniently(encoding, bytes, length, &converted);
    }
    char *text = arena_text(in->arena, buffer_text(&converted));
    buffer_free(&converted);
    return with_plain_line_ends(text);
}

static WolfInts take_numbers(Cursor *in, int64_t count, size_t bytes_each) {
    if (count < 0 || (uint64_t)count > bytes_left(in) / bytes_each) {
        cursor_fail(in, 0, "it ends too soon");
        return (WolfInts){0};
    }
    WolfInts ints = {ARENA_NEW(in->arena, int32_t, (size_t)count), (int32_t)count, (int32_t)count};
    for (int32_t i = 0; i < ints.count; i++) {
        ints.items[i] = take_number(in, bytes_each);
    }
    return ints;
}

WolfInts cursor_ints(Cursor *in, int64_t count) {
    return take_numbers(in, count, 4);
}

WolfInts cursor_byte_list(Cursor *in) {
    return take_numbers(in, cursor_count(in, 1), 1);
}

WolfInts cursor_int_list(Cursor *in) {
    return take_numbers(in, cursor_count(in, 4), 4);
}

WolfTexts cursor_text_list(Cursor *in) {
    WolfTexts texts = {0};
    for (int32_t left = cursor_count(in, 5); left > 0 && !in->fault; left--) {
        ARRAY_PUSH_IN(in->arena, &texts, cursor_text(in));
    }
    return texts;
}

void cursor_skip_widgets(Cursor *in) {
    for (int32_t lists = cursor_count(in, 4); lists > 0 && !in->fault; lists--) {
        for (int32_t labels = cursor_count(in, 5); labels > 0 && !in->fault; labels--) {
            cursor_skip(in, (size_t)cursor_count(in, 1));
        }
    }
    for (int32_t lists = cursor_count(in, 4); lists > 0 && !in->fault; lists--) {
        cursor_skip(in, 4 * (size_t)cursor_count(in, 4));
    }
}

void cursor_charset(Cursor *in) {
    int32_t charset = cursor_byte(in);
    in->is_utf8 = charset == CHARSET_UTF8;
    if (charset != 0 && !in->is_utf8) {
        cursor_fail(in, 1, "its encoding is unknown");
    }
}

int32_t cursor_header(Cursor *in, char kind) {
    cursor_skip(in, 6); // By these the file was recognised.
    cursor_charset(in);
    cursor_expect(in, 'F');
    cursor_expect(in, kind);
    cursor_expect(in, 0);
    return cursor_byte(in);
}

void cursor_unpack(Cursor *in) {
    int32_t size = cursor_int(in);
    int32_t packed_size = cursor_count(in, 1);
    if (size < 0 || size > FILE_MAX_BYTES || size / LZ4_BEST_RATIO > packed_size) {
        cursor_fail(in, 8, "its packed part has an impossible size");
    }
    const char *packed = take(in, (size_t)packed_size);
    if (bytes_left(in) > 0) {
        cursor_fail(in, 0, "it goes on where it should end");
    }
    if (in->fault) {
        return;
    }
    char *unpacked = ARENA_NEW(in->arena, char, (size_t)size + 1);
    if (LZ4_decompress_safe(packed, unpacked, packed_size, size) != size) {
        cursor_fail(in, (size_t)packed_size,
                    "the packed part that starts there cannot be unpacked");
        return;
    }
    in->bytes = (Bytes){unpacked, (size_t)size};
    in->offset = 0;
    in->is_unpacked = true;
}
