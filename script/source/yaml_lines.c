// Lines as their author sees them, and the mistakes that show in one line alone.
#include "engine/text/tr.h"
#include "script/source/yaml_internal.h"

#include "engine/containers/memory.h"
#include "engine/text/utf8.h"
#include "script/source/cures.h"

#include <string.h>

#define WIDE_SPACE "\u3000"
#define WIDE_COLON "："
#define NO_BREAK_SPACE "\u00a0"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool ends_word(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\0';
}

static uint32_t skip_spaces(const char *text, uint32_t at) {
    return at + (uint32_t)strspn(text + at, " ");
}

// The colon of the key that starts at `at`, or 0 if there is none.
static uint32_t find_key_colon(const char *text, uint32_t at, uint32_t end) {
    if (text[at] == '"' || text[at] == '\'') {
        const char *close = memchr(text + at + 1, text[at], end - at - 1);
        return close && close[1] == ':' ? (uint32_t)(close + 1 - text) : 0;
    }
    if (text[at] == '[' || text[at] == '{' || text[at] == '#') {
        return 0;
    }
    for (; at < end && !starts_with(text + at, " #"); at++) {
        if (text[at] == ':' && ends_word(text[at + 1])) {
            return at;
        }
    }
    return 0;
}

Line yaml_line_at(const Yaml *yaml, uint32_t offset) {
    const char *text = yaml->text;
    Line line = {.whole = span_whole_line((Span){yaml->file, offset, 0})};
    uint32_t end = span_end(line.whole);
    line.first = skip_spaces(text, line.whole.offset);
    line.content = line.first;
    while (starts_with(text + line.content, "- ")) {
        line.content = skip_spaces(text, line.content + 1);
    }

    uint32_t colon = find_key_colon(text, line.content, end);
    line.has_key = colon > 0;
    uint32_t start = line.has_key ? skip_spaces(text, colon + 1) : line.content;
    uint32_t stop = start;
    while (stop < end && !starts_with(text + stop, " # ")) {
        stop++;
    }
    while (stop > start && ends_word(text[stop - 1])) {
        stop--;
    }
    line.value = yaml_span(yaml, start, stop);
    return line;
}

uint32_t yaml_flow_text_end(const Yaml *yaml, uint32_t start) {
    const char *text = yaml->text;
    uint32_t end = start;
    for (int depth = 0; text[end] != '\n' && text[end] != '\0'; end++) {
        if (depth == 0 && (strchr(",]}", text[end]) || starts_with(text + end, " #"))) {
            break;
        }
        depth += strchr("([{", text[end]) != NULL;
        depth -= depth > 0 && strchr(")]}", text[end]) != NULL;
    }
    while (end > start && text[end - 1] == ' ') {
        end--;
    }
    return end;
}

// The bytes of the blank at `text` if it is one that YAML does not take for a space, else 0.
static uint32_t false_space_bytes(const char *text, const char **name) {
    static const struct {
        const char *bytes;
        const char *name;
    } blanks[] = {
        {"\t", TR_LATER("a tab")},
        {WIDE_SPACE, TR_LATER("a full-width space")},
        {NO_BREAK_SPACE, TR_LATER("a no-break space")},
    };
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        if (starts_with(text, blanks[i].bytes)) {
            *name = tr(blanks[i].name);
            return (uint32_t)strlen(blanks[i].bytes);
        }
    }
    return 0;
}

static Span false_spaces_at(const Yaml *yaml, uint32_t start, const char **name) {
    uint32_t end = start + false_space_bytes(yaml->text + start, name);
    const char *other_name;
    for (uint32_t step = end - start; step > 0; end += step) {
        step = yaml->text[end] == ' ' ? 1 : false_space_bytes(yaml->text + end, &other_name);
    }
    return yaml_span(yaml, start, end);
}

bool yaml_check_indentation(Yaml *yaml, Line line) {
    const char *name = NULL;
    bool after_dash = yaml->text[line.content] == '-';
    Span blanks = false_spaces_at(yaml, line.content + after_dash, &name);
    if (blanks.length == 0) {
        return false;
    }
    char next = yaml->text[span_end(blanks)];
    if (after_dash) {
        diag_error(yaml->diag, "wrong-space", blanks, "%s follows this `-`", name);
        diag_note(yaml->diag, "put one half-width space there");
        diag_fix(yaml->diag, blanks, " ");
        yaml->is_lost = true;
    } else if (next == '\n' || next == '\0') {
        diag_error(yaml->diag, "wrong-space", blanks, "this line looks empty, but holds %s", name);
        diag_note(yaml->diag, "delete it");
        diag_fix(yaml->diag, blanks, "%s", "");
        yaml_mend(yaml, MEND_AS_BLANK, blanks);
    } else {
        diag_error(yaml->diag, "wrong-space", blanks, "this line is indented with %s", name);
        diag_note(yaml->diag, "indent with half-width spaces only");
        yaml->is_lost = true;
    }
    return true;
}

bool yaml_check_foreign_line(Yaml *yaml, Line line) {
    static const char as_comment[] = TR_LATER("start a comment with a half-width `#`");
    static const struct {
        const char *start;
        const char *fault;
        const char *cure;
    } rows[] = {
        {"```", TR_LATER("this line is a code fence, copied with the text"), TR_LATER("delete it")},
        {"＃", TR_LATER("a full-width `＃` does not start a comment"), as_comment},
        {"//", TR_LATER("`//` does not start a comment in YAML"), as_comment},
        {"<<<<<<<", TR_LATER("this is the mark of a merge that was never finished"),
         TR_LATER("keep one of the two versions, and delete the three lines of marks")},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (starts_with(yaml->text + line.first, rows[i].start)) {
            Span span = yaml_span(yaml, line.first, span_end(line.whole));
            diag_error(yaml->diag, "stray-line", span, "%s", tr(rows[i].fault));
            diag_note(yaml->diag, "%s", tr(rows[i].cure));
            yaml_mend(yaml, MEND_AS_BLANK, span);
            yaml->is_lost |= rows[i].start[0] == '<';
            return true;
        }
    }
    return false;
}

bool yaml_check_wide_dash(Yaml *yaml, Line line) {
    const char *start = yaml->text + line.first;
    const char *after = start;
    uint32_t dash = utf8_next(&after);
    bool is_dash = unicode_narrow(dash) == '-' || dash == U'ー' || dash == U'・' || dash == U'–';
    bool starts_item =
        after[0] == ' ' || starts_with(after, WIDE_SPACE) || (after[0] >= 'a' && after[0] <= 'z');
    if (dash == '-' || !is_dash || !starts_item) {
        return false;
    }
    Span span = yaml_span(yaml, line.first, line.first + (uint32_t)(after - start));
    diag_error(yaml->diag, "wrong-sign", span,
               "`%.*s` looks like a dash, but does not start an item", (int)span.length, start);
    diag_note(yaml->diag, "write a half-width `-` and a half-width space");
    diag_fix(yaml->diag, span, after[0] == ' ' ? "-" : "- ");
    yaml->is_lost = true;
    return true;
}

bool yaml_check_wide_colon(Yaml *yaml, Line line) {
    const char *at = yaml->text + line.content;
    const char *next = at;
    while (unicode_is_name_part(utf8_next(&next))) {
        at = next;
    }
    uint32_t colon = (uint32_t)(at - yaml->text);
    if (colon == line.content) {
        return false;
    }

    const char *name = NULL;
    Span fault;
    if (starts_with(at, WIDE_COLON)) {
        uint32_t after = colon + (uint32_t)strlen(WIDE_COLON);
        fault = yaml_span(yaml, colon, span_end(false_spaces_at(yaml, after, &name)));
        diag_error(yaml->diag, "wrong-sign", fault,
                   "this is a full-width colon, which does not end a key");
    } else if (at[0] == ':' && at[1] != '\t' && false_space_bytes(at + 1, &name) > 0) {
        fault = yaml_span(yaml, colon, span_end(false_spaces_at(yaml, colon + 1, &name)));
        diag_error(yaml->diag, "wrong-space", fault,
                   "%s follows this colon, so it does not end a key", name);
    } else {
        return false;
    }
    diag_note(yaml->diag,
              "write `%.*s: ` with a half-width colon and space, or put a text in quotes",
              (int)(colon - line.content), yaml->text + line.content);
    diag_fix(yaml->diag, fault, ": ");
    yaml_mend(yaml, MEND_AS_COLON, fault);
    return true;
}

void yaml_report_unquoted(Yaml *yaml, Span text, const char *reason) {
    diag_error(yaml->diag, "needs-quotes", text, "%s", reason);
    note_quotes(yaml->diag, text);
    yaml_mend(yaml, MEND_AS_TEXT, text);
}

void yaml_report_tag(Yaml *yaml, uint32_t offset) {
    const char *tag = yaml->text + offset;
    uint32_t length = (uint32_t)strspn(tag, "!");
    bool is_type = length == 2 && tag[2] >= 'a' && tag[2] <= 'z';
    if (is_type) {
        length += (uint32_t)strspn(tag + 2, "abcdefghijklmnopqrstuvwxyz");
    }
    Span span = yaml_span(yaml, offset, offset + length);
    diag_error(yaml->diag, "needs-quotes", span,
               "YAML reads `!` as the start of a tag, and would drop it");
    if (is_type) {
        diag_note(yaml->diag, "a value takes its type from its key, so delete the tag");
    }
    diag_note(yaml->diag, "to turn a condition round, write `not`; put a text in quotes");
    yaml_mend(yaml, MEND_AS_BLANK, span);
}
