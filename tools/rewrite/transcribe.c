#include "tools/rewrite/transcribe.h"

#include "engine/files/encoding.h"
#include "engine/text/utf8.h"
#include "tools/rewrite/lines.h"
#include "tools/rewrite/why.h"

#include <string.h>

// Goes through the old bytes once, copying or passing over them.
typedef struct {
    Bytes old;
    size_t at;
    Encoding encoding;
    size_t unit_bytes;
    Bytes line_end; // The last that was met, for new lines. Empty if the file has none.
    Buffer *out;
    Bytes refused; // The text that could not be encoded.
} Scribe;

// The code unit at that byte, or 0 past the end.
static uint32_t unit_at(const Scribe *scribe, size_t at) {
    const uint8_t *unit = (const uint8_t *)scribe->old.bytes + at;
    if (at + scribe->unit_bytes > scribe->old.length) {
        return 0;
    }
    if (scribe->unit_bytes == 1) {
        return unit[0];
    }
    bool is_big_endian = scribe->encoding == ENCODING_UTF16_BIG;
    return (uint32_t)unit[!is_big_endian] << 8 | unit[is_big_endian];
}

// Where the old bytes from `at` on have spelt `length` bytes of `text`, which is within a line.
static size_t past_text(const Scribe *scribe, size_t at, const char *text, size_t length) {
    if (scribe->encoding == ENCODING_UTF8) {
        return at + length;
    }
    for (size_t letters = utf8_count(text, length); letters > 0; letters--) {
        uint32_t unit = unit_at(scribe, at);
        bool has_two = scribe->encoding == ENCODING_SHIFT_JIS
                           ? unit > 0x80 && (unit < 0xa0 || unit >= 0xe0)
                           : unit >= 0xd800 && unit < 0xdc00;
        at += scribe->unit_bytes * (1 + has_two);
    }
    return at;
}

static Bytes without_line_end(Bytes line) {
    line.length -= line.length > 0 && line.bytes[line.length - 1] == '\n';
    return line;
}

// Moves past the old line that spells `line`. Returns its bytes, without the line end.
static Bytes take_line(Scribe *scribe, Bytes line) {
    size_t start = scribe->at;
    size_t end = past_text(scribe, start, line.bytes, without_line_end(line).length);
    bool is_pair =
        unit_at(scribe, end) == '\r' && unit_at(scribe, end + scribe->unit_bytes) == '\n';
    scribe->at = end;
    if (end < scribe->old.length) {
        scribe->line_end = (Bytes){scribe->old.bytes + end, scribe->unit_bytes * (1 + is_pair)};
        scribe->at += scribe->line_end.length;
    }
    return (Bytes){scribe->old.bytes + start, end - start};
}

// False unless the bytes would be read back as the text.
static bool encode(Encoding encoding, Bytes text, Buffer *out) {
    if (encoding == ENCODING_UTF8) {
        return encoding_convert(encoding, text.bytes, text.length, out);
    }
    char *bytes = memory_new(text.length + 1, CHARSET_MAX_GROWTH);
    size_t length;
    Buffer back = {0};
    bool is_whole = charset_from_utf8(encoding, text.bytes, text.length, bytes, &length) &&
                    encoding_convert(encoding, bytes, length, &back) &&
                    bytes_equal(bytes_of(&back), text);
    buffer_add(out, bytes, is_whole ? length : 0);
    buffer_free(&back);
    free(bytes);
    return is_whole;
}

static void add_text(Scribe *scribe, Bytes text) {
    if (text.length > 0 && !encode(scribe->encoding, text, scribe->out)) {
        scribe->refused = text;
    }
}

static void add_line_end(Scribe *scribe, Bytes line) {
    if (without_line_end(line).length == line.length) {
        return;
    }
    if (scribe->line_end.length > 0) {
        buffer_add(scribe->out, scribe->line_end.bytes, scribe->line_end.length);
    } else {
        add_text(scribe, (Bytes){"\n", 1});
    }
}

// The start and the end that the two share keep their bytes: Shift-JIS spells some letters in two
// ways.
static void rewrite_line(Scribe *scribe, Bytes old_line, Bytes new_line) {
    Bytes old = without_line_end(old_line);
    Bytes new = without_line_end(new_line);
    size_t most = old.length < new.length ? old.length : new.length;
    size_t head = bytes_equal(old, new) ? most : 0;
    size_t tail = 0;
    while (head < most && old.bytes[head] == new.bytes[head]) {
        head++;
    }
    while (head > 0 && head < old.length && utf8_is_continuation(old.bytes[head])) {
        head--;
    }
    while (head + tail < most &&
           old.bytes[old.length - 1 - tail] == new.bytes[new.length - 1 - tail]) {
        tail++;
    }
    while (tail > 0 && utf8_is_continuation(old.bytes[old.length - tail])) {
        tail--;
    }
    size_t start = scribe->at;
    size_t head_end = past_text(scribe, start, old.bytes, head);
    size_t tail_start = past_text(scribe, head_end, old.bytes + head, old.length - tail - head);
    size_t end = start + take_line(scribe, old_line).length;
    buffer_add(scribe->out, scribe->old.bytes + start, head_end - start);
    add_text(scribe, (Bytes){new.bytes + head, new.length - tail - head});
    buffer_add(scribe->out, scribe->old.bytes + tail_start, end - tail_start);
    add_line_end(scribe, new_line);
}

// Whether `line` ends with all of `other` but its indentation.
static bool ends_as(Bytes line, Bytes other) {
    size_t indent = strspn(other.bytes, " ");
    size_t length = other.length - indent;
    return length <= line.length &&
           memcmp(line.bytes + line.length - length, other.bytes + indent, length) == 0;
}

static void rewrite_lines(Scribe *scribe, const Lines *old, const Lines *new, LineHunk run) {
    // Where lines were joined into one, as when the first key after a dash goes, the last lives on.
    bool are_joined = run.new_end - run.new_start == 1 && run.old_end - run.old_start > 1 &&
                      ends_as(lines_slice(new, run.new_start, run.new_end),
                              lines_slice(old, run.old_end - 1, run.old_end));
    for (; are_joined && run.old_start < run.old_end - 1; run.old_start++) {
        take_line(scribe, lines_slice(old, run.old_start, run.old_start + 1));
    }
    for (int32_t i = run.old_start, j = run.new_start; i < run.old_end || j < run.new_end;
         i++, j++) {
        if (j >= run.new_end) {
            take_line(scribe, lines_slice(old, i, i + 1));
        } else if (i >= run.old_end) {
            add_text(scribe, without_line_end(lines_slice(new, j, j + 1)));
            add_line_end(scribe, lines_slice(new, j, j + 1));
        } else {
            rewrite_line(scribe, lines_slice(old, i, i + 1), lines_slice(new, j, j + 1));
        }
    }
}

static bool explain_refusal(const Scribe *scribe, const char *path, Buffer *why) {
    const char *end = scribe->refused.bytes + scribe->refused.length;
    Buffer letter = {0};
    Buffer ignored = {0};
    for (const char *at = scribe->refused.bytes; at < end && letter.length == 0;) {
        const char *start = at;
        utf8_next(&at);
        if (!encode(scribe->encoding, (Bytes){start, (size_t)(at - start)}, &ignored)) {
            utf8_add_visible(&letter, start, (size_t)(at - start));
        }
    }
    refuse_edit(why, "%s: the file's encoding cannot hold `%s`; save it as UTF-8 in a text editor",
                path, buffer_text(&letter));
    buffer_free(&letter);
    buffer_free(&ignored);
    return false;
}

bool transcribe(const char *path, Bytes old, Bytes text, Buffer *out, Buffer *why) {
    Scribe scribe = {old, .out = out};
    Buffer old_text = {0};
    scribe.at = encoding_read_mark(old.bytes, old.length, &scribe.encoding);
    encoding_decode(old.bytes, old.length, &old_text, &scribe.encoding);
    bool is_wide =
        scribe.encoding == ENCODING_UTF16_LITTLE || scribe.encoding == ENCODING_UTF16_BIG;
    scribe.unit_bytes = is_wide ? 2 : 1;
    buffer_add(out, old.bytes, scribe.at);

    Arena arena = {0};
    Lines old_lines = lines_split(&arena, bytes_of(&old_text));
    Lines new_lines = lines_split(&arena, text);
    if (old_lines.count > 0) {
        Scribe ahead = scribe;
        take_line(&ahead, lines_slice(&old_lines, 0, 1));
        scribe.line_end = ahead.line_end;
    }
    LineHunks hunks = lines_compare(&arena, &old_lines, &new_lines);
    ARRAY_PUSH_IN(&arena, &hunks,
                  (LineHunk){old_lines.count, old_lines.count, new_lines.count, new_lines.count});
    LineHunk done = {0};
    for (int32_t i = 0; i < hunks.count; i++) {
        LineHunk hunk = hunks.items[i];
        LineHunk same = {done.old_end, hunk.old_start, done.new_end, hunk.new_start};
        rewrite_lines(&scribe, &old_lines, &new_lines, same);
        rewrite_lines(&scribe, &old_lines, &new_lines, hunk);
        done = hunk;
    }
    arena_free(&arena);
    buffer_free(&old_text);
    return scribe.refused.length == 0 || explain_refusal(&scribe, path, why);
}
