// Places in source files.
#include "engine/diagnostics/diagnostic.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <assert.h>
#include <string.h>

// 0 if `from` is on the last line.
static size_t next_line_start(const char *text, size_t length, size_t from) {
    const char *end = memchr(text + from, '\n', length - from);
    return end ? (size_t)(end + 1 - text) : 0;
}

// A file may be one line of many megabytes, so a column is counted from the nearest of these.
enum { STRETCH_BYTES = 4096 };

static const uint32_t *count_stretches(Arena *arena, const char *text, size_t length) {
    size_t count = length / STRETCH_BYTES + 1;
    uint32_t *letters_before = ARENA_NEW(arena, uint32_t, count);
    for (size_t i = 1; i < count; i++) {
        const char *stretch = text + (i - 1) * STRETCH_BYTES;
        letters_before[i] = letters_before[i - 1] + (uint32_t)utf8_count(stretch, STRETCH_BYTES);
    }
    return letters_before;
}

static size_t count_letters_before(const SourceFile *file, uint32_t offset) {
    uint32_t rest = offset % STRETCH_BYTES;
    return file->letters_before[offset / STRETCH_BYTES] +
           utf8_count(file->text + offset - rest, rest);
}

const SourceFile *source_file_new(Arena *arena, const char *path, const char *text, size_t length) {
    assert(length < INT32_MAX);
    int32_t line_count = 1;
    for (size_t i = next_line_start(text, length, 0); i > 0; i = next_line_start(text, length, i)) {
        line_count++;
    }
    uint32_t *line_starts = ARENA_NEW(arena, uint32_t, (size_t)line_count);
    for (int32_t i = 1; i < line_count; i++) {
        line_starts[i] = (uint32_t)next_line_start(text, length, line_starts[i - 1]);
    }

    SourceFile *file = ARENA_NEW(arena, SourceFile, 1);
    *file = (SourceFile){
        .path = arena_text(arena, path),
        .text = arena_slice(arena, text, length),
        .length = (uint32_t)length,
        .line_starts = line_starts,
        .line_count = line_count,
        .letters_before = count_stretches(arena, text, length),
    };
    return file;
}

int32_t span_line(Span span) {
    if (!span.file) {
        return 0;
    }
    int32_t low = 1;
    int32_t high = span.file->line_count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (span.file->line_starts[middle] <= span.offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Span span_whole_line(Span span) {
    const SourceFile *file = span.file;
    assert(file);
    int32_t line = span_line(span);
    uint32_t start = file->line_starts[line - 1];
    uint32_t end = line < file->line_count ? file->line_starts[line] - 1 : file->length;
    return (Span){file, start, end - start};
}

LineColumn span_line_column(Span span) {
    if (!span.file) {
        return (LineColumn){0};
    }
    int32_t line = span_line(span);
    uint32_t start = span.file->line_starts[line - 1];
    uint32_t end = span.offset < span.file->length ? span.offset : span.file->length;
    size_t letters = count_letters_before(span.file, end) - count_letters_before(span.file, start);
    return (LineColumn){line, (int32_t)letters + 1};
}

void span_format(Span span, Buffer *out) {
    if (span.file) {
        buffer_format(out, "%s:%d", span.file->path, (int)span_line(span));
    } else {
        buffer_add_text(out, tr("(no file)"));
    }
}

Span span_of_word_at(const SourceFile *file, uint32_t offset) {
    const char *start = file->text + offset;
    const char *end = start;
    for (const char *at = end; unicode_is_name_part(utf8_next(&at));) {
        end = at;
    }
    for (const char *at = start; unicode_is_name_part(utf8_previous(&at, file->text));) {
        start = at;
    }
    return (Span){file, (uint32_t)(start - file->text), (uint32_t)(end - start)};
}

Span span_find_word(Span span, const char *word) {
    const char *text = span.file->text;
    uint32_t length = (uint32_t)strlen(word);
    for (uint32_t end = span.offset + span.length; end >= span.offset + length && end > 0; end--) {
        const char *before = text + end - length;
        const char *after = text + end;
        if (memcmp(before, word, length) == 0 &&
            !unicode_is_name_part(utf8_previous(&before, text)) &&
            !unicode_is_name_part(utf8_next(&after))) {
            return (Span){span.file, end - length, length};
        }
    }
    return (Span){span.file, span.offset, 0};
}

const char *span_text(Arena *arena, Span span) {
    return arena_slice(arena, span.file->text + span.offset, span.length);
}

static const char *sorting_path(Span span) {
    return strcmp(span.file->path, "game.yaml") == 0 ? "" : span.file->path;
}

int span_compare(Span a, Span b) {
    int order = a.file == b.file ? 0 : strcmp(sorting_path(a), sorting_path(b));
    return order != 0 ? order : (a.offset > b.offset) - (a.offset < b.offset);
}
