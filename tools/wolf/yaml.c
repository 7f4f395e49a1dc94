#include "tools/wolf/yaml.h"

#include "engine/text/utf8.h"

#include <string.h>

enum { INDENT = 2, WIDE_SPACE = 0x3000, NO_BREAK_SPACE = 0xa0 };

typedef enum { IN_BLOCK, IN_FLOW, ALWAYS_QUOTED } Context;

// What libyaml would refuse or take for a line break, or a reader could not see.
static bool needs_escape(uint32_t letter) {
    return unicode_is_control(letter) || letter == 0xfeff || letter == 0xfffe || letter == 0xffff;
}

static bool is_space(uint32_t letter) {
    return letter == ' ' || letter == WIDE_SPACE || letter == NO_BREAK_SPACE;
}

static bool has_escapes(const char *text, bool allows_breaks) {
    for (uint32_t letter = utf8_next(&text); letter != 0; letter = utf8_next(&text)) {
        if (needs_escape(letter) && !(allows_breaks && letter == '\n')) {
            return true;
        }
    }
    return false;
}

static bool can_be_plain(const char *text, Context context) {
    bool is_negative = text[0] == '-' && text[1] >= '0' && text[1] <= '9';
    if (!*text || (strchr("-?:,[]{}#&*!|>'\"%@`~<=", *text) && !is_negative) ||
        strcmp(text, "null") == 0 || (context == IN_FLOW && strpbrk(text, ",[]{}:?"))) {
        return false;
    }
    uint32_t before = ' ';
    for (const char *at = text; *at;) {
        bool is_first = at == text;
        uint32_t letter = utf8_next(&at);
        if ((is_space(letter) && (is_first || before == ':')) ||
            (letter == '#' && is_space(before))) {
            return false;
        }
        before = letter;
    }
    return !is_space(before) && before != ':';
}

static void add_escaped(Buffer *out, const char *text) {
    buffer_add_byte(out, '"');
    for (uint32_t letter = utf8_next(&text); letter != 0; letter = utf8_next(&text)) {
        if (letter == '\n') {
            buffer_add_text(out, "\\n");
        } else if (needs_escape(letter)) {
            buffer_format(out, "\\u%04X", (unsigned)letter);
        } else {
            buffer_add_text(out, letter == '"' || letter == '\\' ? "\\" : "");
            utf8_add(out, letter);
        }
    }
    buffer_add_byte(out, '"');
}

static void add_scalar(Buffer *out, const char *text, Context context) {
    if (has_escapes(text, false)) {
        add_escaped(out, text);
    } else if (context != ALWAYS_QUOTED && can_be_plain(text, context)) {
        buffer_add_text(out, text);
    } else if (!strpbrk(text, "\"\\")) {
        buffer_format(out, "\"%s\"", text);
    } else {
        buffer_add_byte(out, '\'');
        for (; *text; text++) {
            buffer_add(out, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
        }
        buffer_add_byte(out, '\'');
    }
}

static const char *scalar_in(Arena *arena, const char *text, Context context) {
    Buffer scalar = {0};
    add_scalar(&scalar, text, context);
    const char *kept = arena_text(arena, buffer_text(&scalar));
    buffer_free(&scalar);
    return kept;
}

const char *yaml_item(Arena *arena, const char *text) {
    return scalar_in(arena, text, IN_FLOW);
}

const char *yaml_quoted(Arena *arena, const char *text) {
    return scalar_in(arena, text, ALWAYS_QUOTED);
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
    return strchr(text, '\n') && !has_escapes(text, true) && !is_space(first) && first != '\n' &&
           !strchr(" \n", text[strlen(text) - 1]) && !strstr(text, " \n");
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
    add_scalar(&out->text, text, IN_BLOCK);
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
            utf8_add(&lines, needs_escape(letter) ? ' ' : letter);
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
