#include "engine/diagnostics/allow_comment.h"

#include "engine/math/geometry.h"

#include <string.h>

// Only the end of a line is searched, so that a huge line costs each of its warnings little.
enum { COMMENT_MAX_BYTES = 500 };

static Span name_at(const SourceFile *file, const char *at) {
    at += strspn(at, " \t[");
    size_t length = strcspn(at, " \t\n,]");
    return length > 0 ? (Span){file, (uint32_t)(at - file->text), (uint32_t)length} : (Span){0};
}

bool is_allow_comment(const char *text) {
    return *text == '#' &&
           strncmp(text + 1 + strspn(text + 1, " "), "allow:", strlen("allow:")) == 0;
}

Span allow_comment_first(Span line) {
    const char *start = line.file->text + line.offset;
    const char *end = start + line.length;
    for (const char *at = end - int_min(line.length, COMMENT_MAX_BYTES); at < end; at++) {
        if (!is_allow_comment(at) || (at > start && at[-1] != ' ' && at[-1] != '\t')) {
            continue;
        }
        bool is_in_quotes = (end[-1] == '"' || end[-1] == '\'') &&
                            memchr(at, end[-1], (size_t)(end - at)) == end - 1;
        if (!is_in_quotes) {
            return name_at(line.file, strchr(at, ':') + 1);
        }
    }
    return (Span){0};
}

Span allow_comment_next(Span name) {
    const char *after = name.file->text + name.offset + name.length;
    return *after == ',' ? name_at(name.file, after + 1) : (Span){0};
}

static bool line_allows(Span line, const char *name) {
    for (Span word = allow_comment_first(line); word.file; word = allow_comment_next(word)) {
        if (word.length == strlen(name) &&
            memcmp(word.file->text + word.offset, name, word.length) == 0) {
            return true;
        }
    }
    return false;
}

bool warning_is_allowed_at(const char *name, Span span) {
    if (!name || !span.file) {
        return false;
    }
    Span line = span_whole_line(span);
    if (line_allows(line, name)) {
        return true;
    }
    if (line.offset == 0) {
        return false;
    }
    Span above = span_whole_line((Span){span.file, line.offset - 1, 0});
    const char *text = span.file->text + above.offset;
    return text[strspn(text, " ")] == '#' && line_allows(above, name);
}
