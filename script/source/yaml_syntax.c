// libyaml says what it expected. This works out what the author did, and how to mend it.
#include "engine/text/tr.h"
#include "script/source/yaml_internal.h"

#include "engine/containers/memory.h"
#include "engine/text/utf8.h"
#include "script/source/cures.h"

#include <string.h>

#define RESERVED_FIRST tr("this value starts with a sign that YAML keeps for itself")

// One of libyaml's errors.
typedef struct {
    const char *problem;
    const char *context; // What it was reading, or "".
    uint32_t at;
    uint32_t context_at; // Where that began.
    Line line;           // The one that holds `at`.
} Fault;

static Span letter_at(const Yaml *yaml, uint32_t offset) {
    const char *next = yaml->text + offset;
    utf8_next(&next);
    return yaml_span(yaml, offset, (uint32_t)(next - yaml->text));
}

static int column_of(const Yaml *yaml, uint32_t offset) {
    return span_line_column(yaml_span(yaml, offset, offset)).column;
}

static Span content_of(const Yaml *yaml, Line line) {
    return yaml_span(yaml, line.content, span_end(line.value));
}

// The nearest line above that is neither empty nor a comment; else `line` itself.
static Line line_above(const Yaml *yaml, Line line) {
    for (Line above = line; above.whole.offset > 0;) {
        above = yaml_line_at(yaml, above.whole.offset - 1);
        if (!strchr("#\n", yaml->text[above.first])) {
            return above;
        }
    }
    return line;
}

// Such a line may pass for the start of a text, and be refused only at the next one.
static bool explain_foreign_line(Yaml *yaml, const Fault *fault) {
    Line above = line_above(yaml, fault->line);
    Line lines[] = {fault->line, yaml_line_at(yaml, fault->context_at), above};
    size_t count = strstr(fault->problem, "mapping values") ? 3 : 2;
    for (size_t i = 0; i < count; i++) {
        bool is_tile = yaml->text[span_end(letter_at(yaml, lines[i].first))] == ':'; // `＃: {}`
        if (!is_tile &&
            (yaml_check_foreign_line(yaml, lines[i]) || yaml_check_wide_dash(yaml, lines[i]))) {
            return true;
        }
    }
    return false;
}

static bool explain_backslash(Yaml *yaml, const Fault *fault) {
    if (!strstr(fault->problem, "escape") && !strstr(fault->problem, "hexdecimal")) {
        return false;
    }
    uint32_t at = fault->at;
    while (at > fault->context_at && yaml->text[at] != '\\') {
        at--;
    }
    if (yaml->text[at] != '\\') {
        return false;
    }
    Span escape = yaml_span(yaml, at, span_end(letter_at(yaml, at + 1)));
    if (strstr(fault->problem, "Unicode")) {
        diag_error(yaml->diag, "bad-escape", escape,
                   "this escape is not the number of a character");
        diag_note(yaml->diag, "type the character itself, or write `\\U` and eight digits");
    } else {
        diag_error(yaml->diag, "bad-escape", escape,
                   "in double quotes `\\` starts an escape, and `%.*s` is none", (int)escape.length,
                   yaml->text + at);
        diag_note(yaml->diag, "for a plain backslash, write `\\\\` or use single quotes");
    }
    yaml_mend(yaml, MEND_AS_TEXT, letter_at(yaml, at));
    return true;
}

// A quote that is left open runs on to the end of the file, or to the next quote.
static bool explain_open_quote(Yaml *yaml, const Fault *fault) {
    uint32_t quote = fault->context_at;
    if (!strstr(fault->context, "quoted scalar")) {
        const Node *last = yaml->last_scalar;
        if (!last || last->style != STYLE_QUOTED || last->span.offset >= fault->line.whole.offset ||
            span_end(last->span) <= fault->line.whole.offset ||
            strchr(",]}\n", yaml->text[span_end(last->span)])) {
            return false;
        }
        quote = last->span.offset;
    }
    diag_error(yaml->diag, "unclosed-quote", letter_at(yaml, quote), "this quote is never closed");
    diag_note(yaml->diag, "end the text with a half-width `%c`", yaml->text[quote]);
    return true;
}

static bool explain_false_spaces(Yaml *yaml, const Fault *fault) {
    Line start = yaml_line_at(yaml, fault->context_at);
    if (strstr(fault->context, "simple key") && yaml_check_indentation(yaml, start)) {
        return true;
    }
    if (yaml_check_indentation(yaml, fault->line)) {
        return true;
    }
    if (yaml->text[fault->at] != '\t') {
        return false;
    }
    diag_error(yaml->diag, "wrong-space", letter_at(yaml, fault->at), "YAML allows no tab here");
    diag_note(yaml->diag, "use half-width spaces");
    diag_fix(yaml->diag, letter_at(yaml, fault->at), " ");
    yaml_mend(yaml, MEND_AS_BLANK, letter_at(yaml, fault->at));
    return true;
}

static void report_not_a_pair(Yaml *yaml, Line line) {
    if (yaml_check_indentation(yaml, line) || yaml_check_wide_colon(yaml, line)) {
        return;
    }
    Span content = content_of(yaml, line);
    const char *colon = memchr(yaml->text + content.offset, ':', content.length);
    if (colon) {
        diag_error(yaml->diag, "missing-space", letter_at(yaml, (uint32_t)(colon - yaml->text)),
                   "this colon needs a space after it");
    } else if (yaml->text[line.content] == '-') {
        diag_error(yaml->diag, "missing-space", letter_at(yaml, line.content),
                   "this `-` needs a space after it");
    } else {
        diag_error(yaml->diag, "stray-line", content,
                   "this line has no colon, but stands among keys");
        diag_note(yaml->diag, "write `key: value`; if it carries on a text, indent it further");
    }
}

static bool explain_missing_colon(Yaml *yaml, const Fault *fault) {
    if (strstr(fault->context, "simple key")) {
        report_not_a_pair(yaml, yaml_line_at(yaml, fault->context_at));
        return true;
    }

    // Here the line's own key was taken for more of a text that began above.
    if (!strstr(fault->problem, "mapping values") || !fault->line.has_key ||
        fault->at >= fault->line.value.offset) {
        return false;
    }
    Line above = line_above(yaml, fault->line);
    bool is_sibling = column_of(yaml, above.content) <= column_of(yaml, fault->line.first);
    if (!above.has_key && is_sibling && above.whole.offset != fault->line.whole.offset) {
        report_not_a_pair(yaml, above);
        return true;
    }
    diag_error(yaml->diag, "bad-indentation", yaml_span(yaml, fault->line.first, fault->at),
               "this is indented too far: the line above has its value already");
    bool is_item = fault->line.content > fault->line.first;
    diag_note(yaml->diag,
              "start it in column %d to stand beside that line, or put a text in quotes",
              column_of(yaml, is_item ? above.first : above.content));
    return true;
}

// The end of the quoted text, list or mapping at `start`; 0 if it is not closed before `limit`.
static uint32_t closed_at(const char *text, uint32_t start, uint32_t limit) {
    int depth = 0;
    char quote = 0;
    for (uint32_t at = start; at < limit; at++) {
        char byte = text[at];
        if (quote) {
            at += byte == '\\' && quote == '"';
            quote = byte == quote ? (char)0 : quote;
        } else if ((byte == '"' || byte == '\'') && (at == start || strchr(" [{,", text[at - 1]))) {
            quote = byte;
        } else {
            depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
        }
        if (depth == 0 && !quote) {
            return at + 1;
        }
    }
    return 0;
}

// Where libyaml ends the unquoted text at `start` inside `[]` or `{}`.
static uint32_t flow_text_stop(const char *text, uint32_t start) {
    uint32_t stop = start;
    while (!strchr(",[]{}\n", text[stop]) && strncmp(text + stop, ": ", 2) != 0) {
        stop++;
    }
    return stop;
}

static bool check_flow_text(Yaml *yaml, uint32_t start, bool is_value) {
    char first = yaml->text[start];
    char stop = yaml->text[flow_text_stop(yaml->text, start)];
    const char *reason = NULL;
    if (first == '#') {
        reason = tr("`#` starts a comment, so this value is lost");
    } else if (strchr("%@`|>", first)) {
        reason = RESERVED_FIRST;
    } else if (stop == '[' || stop == '{') {
        reason = tr("inside `[]` or `{}`, a bracket ends an unquoted value");
    } else if (stop != ':' || !is_value) {
        return false;
    }

    Span span = yaml_span(yaml, start, yaml_flow_text_end(yaml, start));
    if (reason) {
        yaml_report_unquoted(yaml, span, reason);
    } else {
        diag_error(yaml->diag, "needs-quotes", span, "this value runs on into another key");
        diag_note(yaml->diag, "put a comma before that key, or put a text with `: ` in quotes");
        note_wide_signs(yaml->diag, span);
    }
    return true;
}

// Finds an unquoted value that holds what `[]` and `{}` keep for themselves.
static bool explain_flow_text(Yaml *yaml, Line line) {
    const char *text = yaml->text;
    uint32_t limit = span_end(line.value);
    bool is_value = line.has_key;
    for (uint32_t at = line.value.offset; at < limit;) {
        if (strchr(" ,:[]{}", text[at])) {
            is_value = text[at] == ':' || (is_value && text[at] == ' ');
            at++;
        } else if (text[at] == '"' || text[at] == '\'') {
            uint32_t end = closed_at(text, at, limit);
            at = end > 0 ? end : limit;
        } else if (check_flow_text(yaml, at, is_value)) {
            return true;
        } else {
            at = flow_text_stop(text, at);
        }
    }
    return false;
}

static bool explain_flow(Yaml *yaml, const Fault *fault) {
    const OpenNode *open = yaml->open.count > 0 ? &ARRAY_LAST(&yaml->open) : NULL;
    bool is_in_flow = open && open->is_flow;
    if (!is_in_flow && !strchr("[{", yaml->text[fault->line.value.offset])) {
        return false;
    }
    if (strstr(fault->problem, "unexpected ':'")) {
        diag_error(yaml->diag, "missing-value", letter_at(yaml, fault->at),
                   "this colon has no value after it");
        diag_note(yaml->diag, "give it a value, or put a text that ends in a colon in quotes");
        return true;
    }

    // The trouble may show only lines later, so look first at the line that opened the bracket.
    uint32_t bracket = is_in_flow ? open->node->span.offset : fault->line.value.offset;
    Line opening = yaml_line_at(yaml, bracket);
    if (explain_flow_text(yaml, opening)) {
        return true;
    }
    if (strchr("[{", yaml->text[opening.value.offset]) &&
        closed_at(yaml->text, opening.value.offset, yaml->file->length) == 0) {
        bracket = strchr("[{", yaml->text[bracket]) ? bracket : opening.value.offset;
        diag_error(yaml->diag, "unclosed-bracket", letter_at(yaml, bracket),
                   "this `%c` is never closed", yaml->text[bracket]);
        diag_note(yaml->diag, "end it with `%c`, or put a text that starts with it in quotes",
                  yaml->text[bracket] == '[' ? ']' : '}');
    } else if (!explain_flow_text(yaml, fault->line)) {
        diag_error(yaml->diag, "bad-yaml", letter_at(yaml, fault->at),
                   "a comma or a bracket is missing or out of place here");
        diag_note(yaml->diag,
                  "inside `[]` and `{}`, commas part the items, with no `-` before them");
    }
    return true;
}

// `say: "Hi" he said`, `say: [b]x[/b]`.
static bool explain_trailing_text(Yaml *yaml, const Fault *fault) {
    Span value = fault->line.value;
    char opener = yaml->text[value.offset];
    if (value.length == 0 || !strchr("[{\"'", opener)) {
        return false;
    }
    uint32_t end = closed_at(yaml->text, value.offset, span_end(value));
    if (end == 0 || end > fault->at || end == span_end(value) ||
        (yaml->open.count > 0 && ARRAY_LAST(&yaml->open).is_flow)) {
        return false;
    }
    const char *reason = arena_format(
        &yaml->scratch, tr("a value that starts with `%c` ends at its `%c`, but this one goes on"),
        opener, yaml->text[end - 1]);
    yaml_report_unquoted(yaml, value, reason);
    return true;
}

static bool explain_unquoted(Yaml *yaml, const Fault *fault) {
    Span value = fault->line.value;
    const char *rest = yaml->text + value.offset;
    char first = *rest;
    if (value.length == 0 || fault->at < value.offset) {
        return false;
    }
    if (first == '!') {
        yaml_report_tag(yaml, value.offset);
    } else if (unicode_narrow(utf8_next(&rest)) == '{' && first != '{') {
        diag_error(yaml->diag, "wrong-sign", letter_at(yaml, value.offset),
                   "a full-width bracket does not start a mapping");
        diag_note(yaml->diag, "write a half-width `{` and `}`, or put a text in quotes");
    } else if (strchr("*&%@`|>,]}?:", first) || (first == '-' && fault->line.has_key)) {
        yaml_report_unquoted(yaml, value, RESERVED_FIRST);
        if ((first == '&' || first == '*') && (unsigned char)yaml->text[fault->at] >= 0x80) {
            diag_note(yaml->diag, "an anchor's name can hold only `a` to `z`, digits, `_` and `-`");
        }
    } else if (strstr(fault->problem, "mapping values")) {
        yaml_report_unquoted(yaml, value,
                             tr("YAML reads the colon in this value as the end of a key"));
    } else {
        return false;
    }
    return true;
}

static bool explain_alignment(Yaml *yaml, const Fault *fault) {
    if (fault->at > fault->line.content) {
        return false;
    }
    Span line = yaml_span(yaml, fault->line.first, span_end(fault->line.value));
    int column = column_of(yaml, fault->line.first);
    int block_column = column_of(yaml, fault->context_at);
    bool in_list = strstr(fault->problem, "'-' indicator") != NULL;
    Line above = line_above(yaml, fault->line);
    if (!in_list && yaml->text[fault->line.first] == '-' && yaml->text[above.first] == '-' &&
        above.has_key && above.value.length > 0 && column > column_of(yaml, above.first)) {
        diag_error(yaml->diag, "bad-indentation", line,
                   "this item is indented further than the one above it");
        diag_note(yaml->diag,
                  "start it in column %d; or, if it belongs to that one, put `then:` or "
                  "`do:` on a line between them",
                  column_of(yaml, above.first));
        return true;
    }
    if (strstr(fault->context, "block") && column == block_column) {
        if (in_list) {
            diag_error(yaml->diag, "stray-line", line,
                       "this line stands among the items of a list, but has no `- `");
            diag_note(yaml->diag, "start it with `- `, or indent it to go with the item above");
            diag_fix(yaml->diag, (Span){line.file, line.offset, yaml->text[line.offset] == '-'},
                     "- ");
        } else {
            diag_error(yaml->diag, "stray-line", line, "this list item stands among keys");
            diag_note(yaml->diag, "a list goes under a key of its own, such as `do:`");
        }
        return true;
    }
    const Node *last = yaml->last_scalar;
    if (last && last->style == STYLE_PLAIN && !above.has_key && !fault->line.has_key &&
        column == column_of(yaml, above.first)) {
        diag_error(yaml->diag, "lost-rows", line,
                   "a line above starts with `#`, so it is lost as a comment");
        diag_note(yaml->diag,
                  "to keep lines as they are, write `|` after their key, as in `rows: |`");
        return true;
    }
    diag_error(yaml->diag, "bad-indentation", line,
               "the indentation of this line matches none above it");
    if (last && last->style == STYLE_BLOCK &&
        span_end(last->span) + 1 == fault->line.whole.offset) {
        diag_note(yaml->diag, "no row after `|` may start to the left of the first row");
    } else {
        diag_note(yaml->diag, "it starts in column %d, and the line above in column %d", column,
                  column_of(yaml, above.first));
    }
    return true;
}

void yaml_report_syntax(Yaml *yaml, const yaml_parser_t *parser) {
    static bool (*const explainers[])(Yaml *, const Fault *) = {
        explain_backslash,    explain_open_quote,    explain_foreign_line,
        explain_false_spaces, explain_trailing_text, explain_missing_colon,
        explain_flow,         explain_unquoted,      explain_alignment,
    };
    Fault fault = {
        .problem = parser->problem ? parser->problem : "",
        .context = parser->context ? parser->context : "",
        .at = yaml_offset_of(yaml, parser->problem_mark),
    };
    fault.context_at = parser->context ? yaml_offset_of(yaml, parser->context_mark) : fault.at;
    fault.line = yaml_line_at(yaml, fault.at);

    // It may follow from what is about to be mended. If not, the next pass will meet it again.
    if (yaml->mends.count > 0) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(explainers); i++) {
        if (explainers[i](yaml, &fault)) {
            return;
        }
    }
    diag_error(yaml->diag, "bad-yaml", letter_at(yaml, fault.at), "this cannot be read as YAML: %s",
               fault.problem);
    diag_note(yaml->diag, "check the indentation, and put a text with punctuation in quotes");
}
