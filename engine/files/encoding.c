#include "engine/files/encoding.h"

#include "engine/containers/memory.h"
#include "engine/text/utf8.h"

#include <stdlib.h>
#include <string.h>

static const char *const marks[] = {
    [ENCODING_UTF8] = "\xef\xbb\xbf",
    [ENCODING_UTF16_LITTLE] = "\xff\xfe",
    [ENCODING_UTF16_BIG] = "\xfe\xff",
};

bool encoding_convert(Encoding encoding, const char *bytes, size_t length, Buffer *out) {
    if (encoding == ENCODING_UTF8) {
        size_t valid = utf8_valid_length(bytes, length);
        buffer_add(out, bytes, valid);
        return valid == length;
    }
    char *text = memory_new(length + 1, CHARSET_MAX_GROWTH);
    size_t text_length;
    bool is_whole = charset_to_utf8(encoding, bytes, length, text, &text_length);
    const char *nul = memchr(text, '\0', text_length);
    buffer_add(out, text, nul ? (size_t)(nul - text) : text_length);
    free(text);
    return is_whole && !nul;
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

size_t encoding_read_mark(const char *bytes, size_t length, Encoding *encoding) {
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
    size_t mark_bytes = encoding_read_mark(bytes, length, encoding);
    bool decoded = mark_bytes > 0
                       ? encoding_convert(*encoding, bytes + mark_bytes, length - mark_bytes, out)
                       : convert_unmarked(bytes, length, out, encoding);
    unify_line_ends(out, start);
    return decoded;
}

static void report_undecoded(Span fault, const char *bytes, size_t length, Encoding encoding,
                             Diagnostics *diag) {
    if (!charset_is_available(encoding)) {
        diag_error(diag, "bad-encoding", fault,
                   "this file is not UTF-8, and this computer has no converter for it");
    } else if (encoding == ENCODING_UTF16_LITTLE || encoding == ENCODING_UTF16_BIG) {
        diag_error(diag, "bad-encoding", fault,
                   "this file starts as UTF-16, but what follows here is not text");
    } else if (length >= 4 && (bytes[0] == '\0') != (bytes[1] == '\0') &&
               (bytes[2] == '\0') != (bytes[3] == '\0')) {
        diag_error(diag, "bad-encoding", fault,
                   "this file looks like UTF-16 without a byte order mark");
    } else if (memchr(bytes, '\0', length)) {
        diag_error(diag, "bad-encoding", fault,
                   "this file holds a NUL byte, so it is damaged or is not text");
    } else {
        diag_error(diag, "bad-encoding", fault, "what follows here is neither UTF-8 nor Shift-JIS");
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
