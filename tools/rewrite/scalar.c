#include "tools/rewrite/scalar.h"

#include "engine/text/utf8.h"

#include <string.h>

bool yaml_needs_escape(uint32_t letter) {
    return unicode_is_control(letter) || letter == 0xfeff || letter == 0xfffe || letter == 0xffff;
}

bool yaml_is_space(uint32_t letter) {
    return letter == ' ' || letter == U'\u3000' || letter == U'\u00a0';
}

bool yaml_has_escapes(const char *text, const char *allowed) {
    while (*text) {
        if ((*text >= ' ' && *text <= '~') || strchr(allowed, *text)) {
            text++;
        } else if (yaml_needs_escape(utf8_next(&text))) {
            return true;
        }
    }
    return false;
}

// What the reader takes for a slip at the start of a line or before a comma: see yaml_traps.c.
static bool looks_like_slip(const char *text) {
    const char *rest = text + strspn(text, "abcdefghijklmnopqrstuvwxyz_");
    bool has_word = rest > text;
    uint32_t letter = utf8_next(&rest);
    bool is_dash = letter == U'－' || letter == U'ー' || letter == U'・' || letter == U'–';
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')' && depth > 0);
    }
    return (has_word ? letter == U'：' : is_dash) || depth > 0 || strncmp(text, "...", 3) == 0;
}

static bool can_be_plain(const char *text, Quoting quoting) {
    bool is_negative = text[0] == '-' && text[1] >= '0' && text[1] <= '9';
    if (!*text || (strchr("-?:,[]{}#&*!|>'\"%@`~<=", *text) && !is_negative) ||
        strcmp(text, "null") == 0 ||
        (quoting == QUOTING_ANYWHERE && (strpbrk(text, ",[]{}:?") || looks_like_slip(text)))) {
        return false;
    }
    uint32_t before = ' ';
    for (const char *at = text; *at;) {
        bool is_first = at == text;
        uint32_t letter = utf8_next(&at);
        if ((yaml_is_space(letter) && (is_first || before == ':')) ||
            (letter == '#' && yaml_is_space(before))) {
            return false;
        }
        before = letter;
    }
    return !yaml_is_space(before) && before != ':';
}

static void add_in_double_quotes(Buffer *out, const char *text) {
    buffer_add_byte(out, '"');
    for (uint32_t letter = utf8_next(&text); letter != 0; letter = utf8_next(&text)) {
        if (letter == '\n') {
            buffer_add_text(out, "\\n");
        } else if (yaml_needs_escape(letter)) {
            buffer_format(out, "\\u%04X", (unsigned)letter);
        } else {
            buffer_add_text(out, letter == '"' || letter == '\\' ? "\\" : "");
            utf8_add(out, letter);
        }
    }
    buffer_add_byte(out, '"');
}

static void add_in_single_quotes(Buffer *out, const char *text) {
    buffer_add_byte(out, '\'');
    for (; *text; text++) {
        buffer_add(out, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
    }
    buffer_add_byte(out, '\'');
}

void yaml_add_quoted(Buffer *out, const char *text, Quoting quoting) {
    bool may_be_plain = quoting == QUOTING_ANYWHERE || quoting == QUOTING_AFTER_KEY;
    bool needs_double = quoting == QUOTING_DOUBLE || yaml_has_escapes(text, "");
    if (!needs_double && may_be_plain && can_be_plain(text, quoting)) {
        buffer_add_text(out, text);
    } else if (!needs_double && (quoting == QUOTING_SINGLE || strpbrk(text, "\"\\"))) {
        add_in_single_quotes(out, text);
    } else {
        add_in_double_quotes(out, text);
    }
}

void yaml_add_scalar(Buffer *out, const char *text) {
    yaml_add_quoted(out, text, QUOTING_ANYWHERE);
}
