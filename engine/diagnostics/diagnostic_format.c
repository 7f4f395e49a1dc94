// Shows a diagnostic in the form that editors link, with its source line and a caret.
#include "engine/diagnostics/diagnostic.h"

#include "engine/math/geometry.h"
#include "engine/text/utf8.h"

#include <stdio.h>
#include <string.h>

enum {
    MIN_GUTTER_CELLS = 5,
    WINDOW_LETTERS = 120,    // Of a longer line, only this many code points are shown,
    LETTERS_BEFORE_SPAN = 40 // starting this far before the span.
};

typedef struct {
    const char *place;
    const char *severity;
    const char *gutter;
    const char *plain;
} Palette;

static Palette palette_for(Severity severity, bool color) {
    if (!color) {
        return (Palette){"", "", "", ""};
    }
    const char *severity_color = severity == SEVERITY_ERROR ? "\033[1;31m" : "\033[1;33m";
    return (Palette){"\033[1m", severity_color, "\033[36m", "\033[0m"};
}

static void add_visible(Buffer *out, const char *text) {
    utf8_add_visible(out, text, strlen(text));
}

static void add_heading(const Diagnostic *diagnostic, const char *root, Palette palette,
                        Buffer *out) {
    if (diagnostic->span.file) {
        LineColumn place = span_line_column(diagnostic->span);
        buffer_add_text(out, palette.place);
        add_visible(out, root);
        if (root[0] != '\0' && root[strlen(root) - 1] != '/') {
            buffer_add_byte(out, '/');
        }
        add_visible(out, diagnostic->span.file->path);
        buffer_format(out, ":%d:%d:%s ", (int)place.line, (int)place.column, palette.plain);
    }
    // These two words are never translated, since editors look for them.
    buffer_format(out, "%s%s:%s ", palette.severity,
                  diagnostic->severity == SEVERITY_ERROR ? "error" : "warning", palette.plain);
    add_visible(out, diagnostic->message);
    if (diagnostic->name) {
        buffer_format(out, " [%s]", diagnostic->name);
    }
    buffer_add_byte(out, '\n');
}

static const char *skip_letters(const char *at, const char *end, int count) {
    for (; count > 0 && at < end; count--) {
        do {
            at++;
        } while (at < end && utf8_is_continuation(*at));
    }
    return at;
}

static const char *skip_letters_back(const char *at, const char *start, int count) {
    for (; count > 0 && at > start; count--) {
        do {
            at--;
        } while (at > start && utf8_is_continuation(*at));
    }
    return at;
}

// Adds source text as it is to be shown, and returns the cells that it takes.
static int add_source(Buffer *out, const char *start, const char *end) {
    size_t old_length = out->length;
    while (start < end) {
        const char *tab = memchr(start, '\t', (size_t)(end - start));
        utf8_add_visible(out, start, (size_t)((tab ? tab : end) - start));
        buffer_add_text(out, tab ? "    " : "");
        start = tab ? tab + 1 : end;
    }
    int cells = 0;
    for (const char *shown = buffer_text(out) + old_length; *shown != '\0';) {
        cells += unicode_width(utf8_next(&shown));
    }
    return cells;
}

static void add_excerpt(Span span, int gutter_cells, Palette palette, Buffer *out) {
    Span line = span_whole_line(span);
    const char *line_start = span.file->text + line.offset;
    const char *line_end = line_start + line.length;
    const char *mark = line_start + int_min(span.offset - line.offset, line.length);

    const char *start = line_start;
    if (skip_letters(line_start, line_end, WINDOW_LETTERS) < line_end) {
        start = skip_letters_back(mark, line_start, LETTERS_BEFORE_SPAN);
    }
    const char *end = skip_letters(start, line_end, WINDOW_LETTERS);
    const char *mark_end = mark + int_min(span.length, end - mark);
    const char *ellipsis = start > line_start ? "..." : "";

    buffer_format(out, "%s%*d |%s %s", palette.gutter, gutter_cells, (int)span_line(span),
                  palette.plain, ellipsis);
    int cells_before = (int)strlen(ellipsis) + add_source(out, start, mark);
    int marked_cells = add_source(out, mark, mark_end);
    add_source(out, mark_end, end);
    buffer_add_text(out, end < line_end ? "...\n" : "\n");

    buffer_format(out, "%s%*s |%s %*s%s^", palette.gutter, gutter_cells, "", palette.plain,
                  cells_before, "", palette.severity);
    for (int i = 1; i < marked_cells; i++) {
        buffer_add_byte(out, '~');
    }
    buffer_format(out, "%s\n", palette.plain);
}

void diag_format(const Diagnostic *diagnostic, const char *root, bool color, Buffer *out) {
    Palette palette = palette_for(diagnostic->severity, color);
    int digits = snprintf(NULL, 0, "%d", (int)span_line(diagnostic->span));
    int gutter_cells = (int)int_max(MIN_GUTTER_CELLS, digits + 1);

    add_heading(diagnostic, root, palette, out);
    if (diagnostic->span.file) {
        add_excerpt(diagnostic->span, gutter_cells, palette, out);
    }
    for (int32_t i = 0; i < diagnostic->notes.count; i++) {
        buffer_format(out, "%s%*s =%s ", palette.gutter, gutter_cells, "", palette.plain);
        add_visible(out, diagnostic->notes.items[i]);
        buffer_add_byte(out, '\n');
    }
}
