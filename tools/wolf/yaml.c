#include "tools/wolf/yaml.h"

#include "engine/text/utf8.h"
#include "tools/rewrite/scalar.h"

#include <string.h>

enum { INDENT = 2 };

static const char *scalar_in(Arena *arena, const char *text, Quoting quoting) {
    Buffer scalar = {0};
    yaml_add_quoted(&scalar, text, quoting);
    const char *kept = arena_text(arena, buffer_text(&scalar));
    buffer_free(&scalar);
    return kept;
}

const char *yaml_item(Arena *arena, const char *text) {
    return scalar_in(arena, text, QUOTING_ANYWHERE);
}

const char *yaml_quoted(Arena *arena, const char *text) {
    return scalar_in(arena, text, QUOTING_ALWAYS);
}

static void begin_line(Yaml *out) {
    buffer_format(&out->text, "%*s", out->indent, "");
    out->content_count++;
}

void yaml_gap(Yaml *out) {
    buffer_add_byte(&out->text, '\n');
    out->line_count++;
}

void yaml_line(Yaml *out, const char *format, ...) {
    begin_line(out);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&out->text, format, arguments);
    va_end(arguments);
    yaml_gap(out);
}

void yaml_lines(Yaml *out, const char *text) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        if (length > 0) {
            begin_line(out);
            buffer_add(&out->text, text, length);
        }
        yaml_gap(out);
        text += length + (text[length] != '\0');
    }
}

// How far in a key's own name starts.
static int32_t key_column(const char *key) {
    return (int32_t)strspn(key, "- ");
}

static bool can_be_block(const char *text) {
    const char *rest = text;
    uint32_t first = utf8_next(&rest);
    return strchr(text, '\n') && !yaml_has_escapes(text, "\n") && !yaml_is_space(first) &&
           first != '\n' && !strchr(" \n", text[strlen(text) - 1]) && !strstr(text, " \n");
}

void yaml_pair(Yaml *out, const char *key, const char *text) {
    if (can_be_block(text)) {
        yaml_line(out, "%s: |-", key);
        out->indent += key_column(key) + INDENT;
        yaml_lines(out, text);
        out->indent -= key_column(key) + INDENT;
        return;
    }
    begin_line(out);
    buffer_format(&out->text, "%s: ", key);
    yaml_add_quoted(&out->text, text, QUOTING_AFTER_KEY);
    yaml_gap(out);
}

static void insert(Buffer *buffer, size_t offset, const char *text) {
    size_t length = strlen(text);
    size_t moved = buffer->length - offset;
    buffer_add(buffer, text, length);
    memmove(buffer->bytes + offset + length, buffer->bytes + offset, moved);
    for (size_t i = 0; i < length; i++) {
        buffer->bytes[offset + i] = text[i];
    }
}

YamlMark yaml_mark(const Yaml *out) {
    return (YamlMark){out->text.length, out->indent, out->line_count + 1, out->content_count};
}

void yaml_comment_at(Yaml *out, YamlMark mark, const char *text) {
    Buffer lines = {0};
    for (uint32_t letter = '\n'; letter != 0; out->line_count++) {
        buffer_format(&lines, "%*s# ", mark.indent, "");
        if (strncmp(text + strspn(text, " #"), "allow", strlen("allow")) == 0) {
            buffer_add_text(&lines, "- "); // Or it would turn a warning off.
        }
        for (letter = utf8_next(&text); letter != 0 && letter != '\n'; letter = utf8_next(&text)) {
            utf8_add(&lines, yaml_needs_escape(letter) ? ' ' : letter);
        }
        while (lines.bytes[lines.length - 1] == ' ') {
            buffer_truncate(&lines, lines.length - 1);
        }
        buffer_add_byte(&lines, '\n');
    }
    insert(&out->text, mark.offset, buffer_text(&lines));
    buffer_free(&lines);
}

void yaml_comment(Yaml *out, const char *text) {
    yaml_comment_at(out, yaml_mark(out), text);
}

YamlMark yaml_open(Yaml *out, const char *key) {
    yaml_line(out, "%s:", key);
    YamlMark opened = yaml_mark(out);
    out->indent += key_column(key) + INDENT;
    return opened;
}

void yaml_close(Yaml *out, YamlMark opened, const char *empty) {
    out->indent = opened.indent;
    if (out->content_count == opened.content_count) {
        insert(&out->text, opened.offset - 1, empty);
        insert(&out->text, opened.offset - 1, " ");
    }
}
