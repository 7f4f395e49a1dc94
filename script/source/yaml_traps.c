// Scalars that are good YAML, but not what their author meant.
#include "engine/text/tr.h"
#include "script/source/yaml_internal.h"

#include "engine/math/color.h"
#include "engine/text/utf8.h"
#include "script/source/cures.h"

#include <string.h>

// Every key passes through here, and strspn() is slow with so many characters.
static const char *past_lower_case(const char *text) {
    while ((*text >= 'a' && *text <= 'z') || *text == '_') {
        text++;
    }
    return text;
}

// An unclosed `(` is looked into only this far, which keeps a long line of them linear.
enum { MAX_CALL_BYTES = 200 };

static const OpenNode *parent_of(const Yaml *yaml) {
    return yaml->open.count > 0 ? &ARRAY_LAST(&yaml->open) : NULL;
}

static bool is_list_item(const Yaml *yaml) {
    const OpenNode *parent = parent_of(yaml);
    return parent && parent->node->kind == NODE_LIST;
}

// `color: #f00` and `- ####` have no value at all.
static void check_lost_value(Yaml *yaml, const Node *scalar) {
    Span value = span_comment_after(scalar->span);
    const char *comment = yaml->text + value.offset;
    if (value.length < 2 || comment[1] == ' ') {
        return;
    }
    if (!is_list_item(yaml)) {
        value.length = (uint32_t)strcspn(comment, " \t\n,}]");
        Color color;
        if (!color_parse(arena_slice(&yaml->scratch, comment, value.length), &color)) {
            return;
        }
    }
    yaml_report_unquoted(yaml, value, tr("`#` starts a comment, so this value is lost"));
}

// `[call: f(a, b)]` is the two items `call: f(a` and `b)`.
static void check_split_call(Yaml *yaml, const Node *scalar) {
    const char *source = yaml->text + scalar->span.offset;
    if (source[scalar->span.length] != ',' || !memchr(source, '(', scalar->span.length)) {
        return;
    }
    int depth = 0;
    for (uint32_t i = 0; i < scalar->span.length + MAX_CALL_BYTES; i++) {
        depth += source[i] == '(';
        depth -= depth > 0 && source[i] == ')';
        if (source[i] == '\n' || source[i] == '\0' || (depth == 0 && i == scalar->span.length)) {
            return;
        }
        if (depth == 0 && i > scalar->span.length) {
            uint32_t end = yaml_flow_text_end(yaml, scalar->span.offset);
            yaml_report_unquoted(yaml, yaml_span(yaml, scalar->span.offset, end),
                                 tr("inside `[]` or `{}` a comma ends a value, so this is split"));
            return;
        }
    }
}

// Whether a line is a word and a number (`wait 3`), or a list item of one word (`- quit`).
static bool looks_like_command(const char *line) {
    bool is_item = strncmp(line, "- ", 2) == 0;
    const char *word = is_item ? line + 2 : line;
    const char *rest = past_lower_case(word);
    size_t digits = rest[0] == ' ' ? strspn(rest + 1, "0123456789") : 0;
    const char *end = digits > 0 ? rest + 1 + digits : rest;
    bool is_operator = strncmp(word, "and ", 4) == 0 || strncmp(word, "or ", 3) == 0;
    return rest > word && !is_operator && (is_item || digits > 0) && (*end == '\n' || *end == '\0');
}

static bool is_wide_at(const char *text) {
    return unicode_width(utf8_next(&text)) == 2;
}

// Returns whether it warned. `line_end` is at a "\n" in the scalar, and `next` past the
// indentation.
static bool check_join(Yaml *yaml, const Node *scalar, const char *line_end, const char *next) {
    uint32_t offset = (uint32_t)(next - yaml->text);
    Span line = yaml_span(yaml, offset, offset + (uint32_t)strcspn(next, "\n"));
    const char *last = line_end - 1;
    while (utf8_is_continuation(*last)) {
        last--;
    }
    if (is_wide_at(last) && is_wide_at(next)) {
        diag_warning(yaml->diag, "joined-lines", line,
                     "YAML joins this line to the one above with a half-width space");
        diag_note(yaml->diag, "write the text on one line, or after `|` to keep the line break");
        return true;
    }
    if (scalar->style == STYLE_PLAIN && looks_like_command(next)) {
        diag_warning(yaml->diag, "joined-lines", line,
                     "this line is indented further, so YAML joins it to the value above");
        diag_note(yaml->diag, "line a command up with the others; put a long text in quotes");
        return true;
    }
    return false;
}

static void check_joined_lines(Yaml *yaml, const Node *scalar) {
    const char *at = yaml->text + scalar->span.offset;
    const char *end = at + scalar->span.length;
    at += scalar->style == STYLE_BLOCK ? strcspn(at, "\n") + 1 : 0;
    while (at < end) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        if (!line_end) {
            return;
        }
        at = line_end + 1 + strspn(line_end + 1, " ");
        if (at < end && check_join(yaml, scalar, line_end, at)) {
            return;
        }
    }
}

// A false space or colon can make a whole line into one scalar. `- 太郎：やあ` may well be a text,
// though, so only a key in lower-case ASCII is taken for one here.
static bool check_line_start(Yaml *yaml, const Node *scalar) {
    const char *source = yaml->text + scalar->span.offset;
    const char *fault = source[0] == '-' ? source + 1 : past_lower_case(source);
    fault += fault[0] == ':';
    uint32_t suspect = (unsigned char)fault[0] < 0x80 ? 0 : utf8_next(&fault);
    if (suspect != U'\u3000' && suspect != U'\u00a0' && suspect != U'：') {
        return false;
    }
    const char *before = source;
    while (before > yaml->text && (before[-1] == ' ' || before[-1] == '-')) {
        before--;
    }
    if (before > yaml->text && before[-1] != '\n') {
        return false;
    }
    Line line = yaml_line_at(yaml, scalar->span.offset);
    if (source[0] >= '_' && source[0] <= 'z') {
        return yaml_check_wide_colon(yaml, line);
    }
    bool is_text_item = line.content > line.first && !line.has_key;
    return !is_text_item && yaml_check_indentation(yaml, line);
}

// `－ say: a` is a mapping with an odd key.
static bool check_key_start(Yaml *yaml, const Node *scalar) {
    const char *source = yaml->text + scalar->span.offset;
    return (unsigned char)source[0] >= 0x80 && source[scalar->span.length] == ':' &&
           yaml_check_wide_dash(yaml, yaml_line_at(yaml, scalar->span.offset));
}

static void check_plain(Yaml *yaml, const Node *scalar) {
    if (scalar->count == 0) {
        if (scalar->comment_after) {
            check_lost_value(yaml, scalar);
        }
    } else if (scalar->in_flow) {
        check_split_call(yaml, scalar);
    } else if (!check_line_start(yaml, scalar) && !check_key_start(yaml, scalar)) {
        check_joined_lines(yaml, scalar);
    }
}

// `"C:\new"` holds a line break, and WOLF's `"\f[2]"` a form feed.
static void check_escapes(Yaml *yaml, const Node *scalar) {
    const char *source = yaml->text + scalar->span.offset;
    const char *end = source + scalar->span.length;
    const char *at = memchr(source, '\\', scalar->span.length);
    for (; at && at < end; at++) {
        if (*at != '\\') {
            continue;
        }
        bool after_drive = at == source + 3 && at[-1] == ':' && at[-2] >= 'A' && at[-2] <= 'Z';
        if (strchr(after_drive ? "abefrvNLPnt_" : "abefrvNLP", at[1])) {
            uint32_t offset = (uint32_t)(at - yaml->text);
            diag_warning(yaml->diag, "backslash", yaml_span(yaml, offset, offset + 2),
                         "in double quotes, `\\%c` stands for an invisible character", at[1]);
            diag_note(yaml->diag, "for a plain backslash, write `\\\\` or use single quotes");
            return;
        }
        at++;
    }
}

// The column of the key or dash that a block belongs to.
static uint32_t owner_column(const Yaml *yaml, const Node *block) {
    Line line = yaml_line_at(yaml, block->span.offset);
    return (line.has_key ? line.content : line.first) - line.whole.offset;
}

// A block's first row sets its indentation. A later row that starts further left ends the block,
// and if that row starts with `#`, it passes for a comment.
static void check_lost_rows(Yaml *yaml, const Node *block) {
    if (yaml->text[span_end(block->span)] != '\n') {
        return;
    }
    Line next = yaml_line_at(yaml, span_end(block->span) + 1);
    const char *row = yaml->text + next.first;
    uint32_t length = span_end(next.whole) - next.first;
    if (row[0] != '#' || length < 2) {
        return;
    }
    Line last = yaml_line_at(yaml, span_end(block->span));
    const char *last_row = yaml->text + last.first;
    size_t last_letters = utf8_count(last_row, span_end(last.whole) - last.first);

    bool is_inside = next.first - next.whole.offset > owner_column(yaml, block);
    bool is_prose = row[1] == ' ' && row[length - 1] != '#';
    bool fits = utf8_count(row, length) == last_letters && !memchr(row, ' ', length) &&
                !memchr(last_row, ' ', span_end(last.whole) - last.first);
    if ((is_inside && !is_prose) || fits) {
        diag_error(yaml->diag, "lost-rows", yaml_span(yaml, next.first, span_end(next.whole)),
                   "this row is indented less than the first, so it is lost as a comment");
        diag_note(yaml->diag, "start all rows in one column; if the first starts with spaces, "
                              "write `|2` for `|` and indent the rows by 2");
    }
}

void yaml_check_scalar(Yaml *yaml, const Node *scalar) {
    char opener = yaml->text[scalar->span.offset];
    if (scalar->style == STYLE_PLAIN) {
        check_plain(yaml, scalar);
    } else if (opener == '|') {
        check_lost_rows(yaml, scalar);
    } else {
        if (opener == '"') {
            check_escapes(yaml, scalar);
        }
        check_joined_lines(yaml, scalar);
    }
}
