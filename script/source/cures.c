#include "script/source/cures.h"

#include "engine/math/geometry.h"
#include "engine/text/utf8.h"

#include <string.h>

enum { MAX_SEARCHED_BYTES = 200 };

void note_quotes(Diagnostics *diag, Span span) {
    if (diag->last_was_dropped) {
        return;
    }
    const char *text = span.file ? span.file->text + span.offset : "";
    if (span.length == 0 || memchr(text, '\n', span.length)) {
        diag_note(diag, "put it in quotes");
        return;
    }

    // Single quotes keep a backslash as it is, and need only themselves doubled.
    char quote = memchr(text, '"', span.length) || memchr(text, '\\', span.length) ? '\'' : '"';
    Buffer quoted = {0};
    for (uint32_t i = 0; i < span.length; i++) {
        buffer_add_byte(&quoted, text[i]);
        if (text[i] == quote) {
            buffer_add_byte(&quoted, quote);
        }
    }
    diag_note(diag, "put it in quotes: %c%s%c", quote, buffer_text(&quoted), quote);
    diag_fix(diag, span, "%c%s%c", quote, buffer_text(&quoted), quote);
    buffer_free(&quoted);
}

bool note_comma_split(Diagnostics *diag, const Node *scalar) {
    if (!scalar->in_flow || scalar->style != STYLE_PLAIN || !scalar->span.file) {
        return false;
    }
    const char *text = scalar->span.file->text;
    uint32_t before = scalar->span.offset;
    while (before > 0 && text[before - 1] == ' ') {
        before--;
    }
    if (before == 0 || text[before - 1] != ',') {
        return false;
    }
    diag_note(diag, "inside `[]` and `{}` a comma ends a text; put a text that has one in quotes");
    return true;
}

// Of the first `sign` in the scalar.
static Span span_of_sign(const Node *scalar, const char *sign) {
    return node_span_within(scalar, (uint32_t)(strstr(scalar->text, sign) - scalar->text),
                            (uint32_t)strlen(sign));
}

void note_missing_space(Diagnostics *diag, const Node *node) {
    if (!node || node->kind != NODE_SCALAR || node->style != STYLE_PLAIN) {
        return;
    }
    if (strstr(node->text, "：")) {
        diag_note(diag, "`：` is a full-width colon; write `:` and a space");
        diag_fix(diag, span_of_sign(node, "："), ": ");
    } else if (strchr(node->text, ':')) {
        diag_note(diag, "a colon needs a half-width space after it");
        diag_fix(diag, span_of_sign(node, ":"), ": ");
    } else if (node->text[0] == '-' && (node->text[1] < '0' || node->text[1] > '9')) {
        diag_note(diag, "the `-` of a list item needs a half-width space after it");
        diag_fix(diag, span_of_sign(node, "-"), "- ");
    }
}

bool note_wide_signs(Diagnostics *diag, Span span) {
    if (diag->last_was_dropped || !span.file) {
        return false;
    }
    const char *at = span.file->text + span.offset;
    for (const char *end = at + int_min(span.length, MAX_SEARCHED_BYTES); at < end && *at;) {
        const char *sign = at;
        uint32_t wide = utf8_next(&at);
        uint32_t narrow = wide == U'、' ? ',' : unicode_narrow(wide);
        if (narrow != wide && strchr("[]{},", (int)narrow)) {
            diag_note(diag, "`%.*s` is full-width; write `%c`", (int)(at - sign), sign,
                      (char)narrow);
            diag_fix(diag,
                     (Span){span.file, (uint32_t)(sign - span.file->text), (uint32_t)(at - sign)},
                     "%c", (char)narrow);
            return true;
        }
    }
    return false;
}

// The character after the `#` of a comment that follows a plain text; a space if there is none.
static uint32_t comment_opening(const Node *scalar) {
    if (!scalar || !scalar->comment_after || scalar->count == 0) {
        return ' ';
    }
    Span comment = span_comment_after(scalar->span);
    const char *opening = comment.length > 1 ? comment.file->text + comment.offset + 1 : " ";
    return utf8_next(&opening);
}

static void warn_of_comment(Diagnostics *diag, const Node *scalar) {
    diag_warning(diag, "comment-after-text", span_comment_after(scalar->span),
                 "this `#` starts a comment, so the rest of the line is left out of the text");
    note_quotes(diag, span_with_comment(scalar->span));
    diag_note(diag, "or, if that is a comment, put a space after the `#`");
}

void warn_of_cut_text(Diagnostics *diag, const Node *scalar) {
    uint32_t opening = comment_opening(scalar);
    if (opening > ' ' && opening != U'\u3000' && opening != '#') {
        warn_of_comment(diag, scalar);
    }
}

void warn_of_cut_name(Diagnostics *diag, const Node *scalar) {
    uint32_t opening = comment_opening(scalar);
    if (opening >= '0' && opening <= '9') {
        warn_of_comment(diag, scalar);
    }
}

Span span_comment_after(Span span) {
    if (!span.file) {
        return span;
    }
    const char *text = span.file->text;
    uint32_t start = span.offset + span.length;
    start += (uint32_t)strspn(text + start, " \t");
    uint32_t length = text[start] == '#' ? (uint32_t)strcspn(text + start, "\n") : 0;
    while (length > 0 && text[start + length - 1] == ' ') {
        length--;
    }
    return (Span){span.file, start, length};
}

Span span_with_comment(Span span) {
    Span comment = span_comment_after(span);
    span.length = comment.offset + comment.length - span.offset;
    return span;
}
