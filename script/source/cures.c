#include "script/source/cures.h"

#include <string.h>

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

void note_missing_space(Diagnostics *diag, const Node *node) {
    if (!node || node->kind != NODE_SCALAR || node->style != STYLE_PLAIN) {
        return;
    }
    if (strstr(node->text, "：")) {
        diag_note(diag, "`：` is a full-width colon; write `:` and a space");
    } else if (strchr(node->text, ':')) {
        diag_note(diag, "a colon needs a half-width space after it");
    } else if (node->text[0] == '-' && (node->text[1] < '0' || node->text[1] > '9')) {
        diag_note(diag, "the `-` of a list item needs a half-width space after it");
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
