#include "script/source/po.h"

#include "engine/text/utf8.h"

#include <string.h>

// In the order in which an entry has them.
typedef enum {
    FIELD_CONTEXT,
    FIELD_ORIGINAL,
    FIELD_PLURAL,
    FIELD_TRANSLATION,
    FIELD_FIRST_FORM,
    FIELD_COUNT = FIELD_FIRST_FORM + PLURAL_MOST_FORMS,
} Field;

static const char *const keywords[FIELD_COUNT + 1] = {
    "msgctxt",   "msgid",     "msgid_plural", "msgstr",    "msgstr[0]", "msgstr[1]", "msgstr[2]",
    "msgstr[3]", "msgstr[4]", "msgstr[5]",    "msgstr[6]", "msgstr[7]", "msgstr[8]", "msgstr[9]",
};

typedef struct {
    const SourceFile *source;
    Arena *arena;
    Diagnostics *diag;
    PoFile *po;
    const char *read_to; // The last closing quote. A backslash can carry a text over lines.

    // The entry so far.
    PoEntry entry;
    int32_t field; // The last that has begun, or NOT_FOUND.
    Buffer texts[FIELD_COUNT];
    Span spans[FIELD_COUNT];
    Buffer comments;
    Buffer flags;
    Buffer previous;
} PoReader;

static int32_t digit_value(char digit) {
    static const char digits[] = "0123456789abcdef";
    const char *found = digit ? strchr(digits, (int)unicode_fold((unsigned char)digit)) : NULL;
    return found ? (int32_t)(found - digits) : INT32_MAX;
}

typedef struct {
    int32_t value; // NOT_FOUND if it has no meaning. One that is too large is cut to UINT8_MAX + 1.
    size_t length; // From the backslash on.
} Escape;

// As gettext reads them: a letter, up to three octal digits, or `x` and any number of hex digits.
static Escape escape_at(const char *backslash) {
    static const char letters[] = PO_ESCAPE_LETTERS;
    const char *letter = backslash[1] ? strchr(letters, backslash[1]) : NULL;
    if (letter) {
        return (Escape){PO_ESCAPED_BYTES[letter - letters], 2};
    }
    bool is_hex = backslash[1] == 'x';
    int32_t base = is_hex ? 16 : 8;
    const char *first = backslash + (is_hex ? 2 : 1);
    const char *at = first;
    int32_t value = 0;
    for (; digit_value(*at) < base && (is_hex || at < first + 3); at++) {
        value = value * base + digit_value(*at);
        value = value > UINT8_MAX ? UINT8_MAX + 1 : value;
    }
    return at == first ? (Escape){NOT_FOUND, 1} : (Escape){value, (size_t)(at - backslash)};
}

static bool joins_lines(const char *at) {
    return at[0] == '\\' && at[1] == '\n';
}

// Passes from the end of one line's text to the inside of the next line's.
static const char *past_seams(const char *at, const char *last_quote) {
    while (at < last_quote && (*at == '"' || joins_lines(at))) {
        at = *at == '"' ? strchr(at + 1, '"') + 1 : at + 2;
    }
    return at;
}

Span po_span_within(const PoText *text, uint32_t offset, uint32_t length) {
    const SourceFile *file = text->span.file;
    const char *at = file->text + text->span.offset + 1;
    const char *last_quote = at + text->span.length - 2;
    const char *start = past_seams(at, last_quote);
    for (uint32_t i = 0; i < offset + length && at < last_quote; i++) {
        at = past_seams(at, last_quote);
        start = i == offset ? at : start;
        at += *at == '\\' ? escape_at(at).length : 1;
    }
    return (Span){file, (uint32_t)(start - file->text), at > start ? (uint32_t)(at - start) : 0};
}

static Span span_at(const PoReader *reader, const char *at, size_t length) {
    return (Span){reader->source, (uint32_t)(at - reader->source->text), (uint32_t)length};
}

static const char *past_blanks(const char *at) {
    return at + strspn(at, " \t");
}

static size_t rest_of_line(const char *at) {
    return strcspn(at, "\n");
}

static const char *take_text(PoReader *reader, Buffer *buffer) {
    const char *text = arena_text(reader->arena, buffer_text(buffer));
    buffer_truncate(buffer, 0);
    return text;
}

// Escapes can spell any bytes, and those of one character may be on two lines.
static bool check_bytes(const PoReader *reader) {
    for (int32_t field = 0; field < FIELD_COUNT; field++) {
        const Buffer *text = &reader->texts[field];
        if (!utf8_is_valid(buffer_text(text), text->length)) {
            diag_error(reader->diag, "bad-encoding", reader->spans[field],
                       "the numbers after this text's backslashes are not UTF-8");
            diag_note(reader->diag, "write the characters themselves, or `\\\\` for a backslash");
            return false;
        }
    }
    return true;
}

static void take_forms(PoReader *reader, PoEntry *entry) {
    int32_t first = entry->plural ? FIELD_FIRST_FORM : FIELD_TRANSLATION;
    entry->form_count = reader->field - first + 1;
    PoText *forms = ARENA_NEW(reader->arena, PoText, (size_t)entry->form_count);
    for (int32_t i = 0; i < entry->form_count; i++) {
        forms[i] = (PoText){take_text(reader, &reader->texts[first + i]), reader->spans[first + i]};
    }
    entry->forms = forms;
}

static bool end_entry(PoReader *reader) {
    static const Field followers[] = {FIELD_ORIGINAL, FIELD_TRANSLATION, FIELD_FIRST_FORM};
    PoEntry entry = reader->entry;
    if (reader->field < FIELD_TRANSLATION) {
        const char *follower = keywords[followers[reader->field]];
        diag_error(reader->diag, "bad-po-file", reader->spans[reader->field],
                   "`%s` must follow this `%s`", follower, keywords[reader->field]);
        diag_note(reader->diag, "add the line `%s \"\"`", follower);
        return false;
    }
    if (!check_bytes(reader)) {
        return false;
    }
    entry.comments = take_text(reader, &reader->comments);
    entry.references = "";
    entry.flags = take_text(reader, &reader->flags);
    entry.previous = take_text(reader, &reader->previous);
    entry.context = entry.context ? take_text(reader, &reader->texts[FIELD_CONTEXT]) : NULL;
    entry.original = take_text(reader, &reader->texts[FIELD_ORIGINAL]);
    entry.plural = entry.plural ? take_text(reader, &reader->texts[FIELD_PLURAL]) : NULL;
    take_forms(reader, &entry);
    reader->entry = (PoEntry){0};
    reader->field = NOT_FOUND;

    int32_t count = reader->po->entries.count;
    int32_t number = po_add(reader->po, reader->arena, entry);
    if (number < count) {
        diag_error(reader->diag, "defined-twice", reader->spans[FIELD_ORIGINAL],
                   "this text has two entries");
        diag_note(reader->diag, "remove this one, or the one whose `msgstr` is at %s:%d",
                  reader->source->path, span_line(reader->po->entries.items[number].forms[0].span));
    }
    return number == count;
}

static void read_flags(PoReader *reader, const char *at) {
    for (at += strspn(at, ", \t"); rest_of_line(at) > 0; at += strspn(at, ", \t")) {
        size_t length = strcspn(at, ", \t\n");
        if (length == strlen("fuzzy") && strncmp(at, "fuzzy", length) == 0) {
            reader->entry.is_fuzzy = true;
        } else {
            buffer_format(&reader->flags, "%.*s\n", (int)length, at);
        }
        at += length;
    }
}

// References are not kept, because each update works them out again.
static bool read_comment(PoReader *reader, const char *at) {
    if (reader->field >= FIELD_TRANSLATION && !end_entry(reader)) {
        return false;
    }
    if (at[1] == ',') {
        read_flags(reader, at + 2);
    } else if (at[1] == '|' || at[1] == '~') {
        const char *rest = past_blanks(strchr(at, '|') + 1);
        buffer_format(&reader->previous, "%.*s\n", (int)rest_of_line(rest), rest);
    } else if (at[1] != ':') {
        buffer_format(&reader->comments, "%.*s\n", (int)rest_of_line(at), at);
    }
    return true;
}

// Moves `*at` past the escape.
static bool read_escape(PoReader *reader, const char **at, Buffer *text) {
    Escape escape = escape_at(*at);
    Span span = span_at(reader, *at, escape.length);
    if (escape.value == NOT_FOUND) {
        diag_error(reader->diag, "bad-po-file", span, "this backslash has no meaning");
        diag_note(reader->diag,
                  "write `\\\\` for a backslash, `\\\"` for a quote and `\\n` for a new line");
        return false;
    }
    if (escape.value == 0 || escape.value > UINT8_MAX) {
        diag_error(reader->diag, "bad-po-file", span, "this number is not a byte from 1 to 255");
        diag_note(reader->diag, "write the character itself, or `\\\\` for a backslash");
        return false;
    }
    buffer_add_byte(text, (char)escape.value);
    *at += escape.length;
    return true;
}

// Adds the text in quotes at `quote` to the current field.
static bool read_quoted(PoReader *reader, const char *quote) {
    Buffer *text = &reader->texts[reader->field];
    const char *at = quote + 1;
    while (*at != '"') {
        if (*at == '\n' || *at == '\0') {
            diag_error(reader->diag, "unclosed-quote", span_at(reader, quote, (size_t)(at - quote)),
                       "this text has no closing quote");
            diag_note(reader->diag, "each line of a text begins and ends with a straight `\"`");
            return false;
        }
        if (joins_lines(at)) {
            at += 2;
        } else if (*at != '\\') {
            buffer_add_byte(text, *at++);
        } else if (!read_escape(reader, &at, text)) {
            return false;
        }
    }
    reader->read_to = at;
    Span *span = &reader->spans[reader->field];
    span->length = span_at(reader, at + 1, 0).offset - span->offset;

    const char *rest = past_blanks(at + 1);
    if (rest_of_line(rest) > 0) {
        diag_error(reader->diag, "bad-po-file", span_at(reader, at, 1),
                   "this quote ends the text, but the line goes on");
        diag_note(reader->diag, "for a quote inside a text, write `\\\"`");
        return false;
    }
    return true;
}

static bool report_unknown_keyword(PoReader *reader, const char *at, const char *word) {
    Suggestion suggestion = {.wrong = word};
    suggest_offer_words(&suggestion, keywords);
    diag_error(reader->diag, "bad-po-file", span_at(reader, at, strlen(word)),
               "expected `msgid`, `msgstr` or a text in quotes, but found `%s`", word);
    if (!diag_suggest(reader->diag, &suggestion)) {
        diag_note(reader->diag, "put each line of a text in quotes, and `#` before a comment");
    }
    return false;
}

// For a field that cannot begin an entry.
static bool check_order(const PoReader *reader, Field field, Span keyword) {
    Diagnostics *diag = reader->diag;
    int32_t last = reader->field;
    if (reader->entry.plural && field != FIELD_PLURAL) {
        int32_t next = last == FIELD_PLURAL ? FIELD_FIRST_FORM : last + 1;
        if ((int32_t)field == next) {
            return true;
        }
        diag_error(diag, "bad-po-file", keyword, "this `%s` is out of place", keywords[field]);
        diag_note(diag, "after `msgid_plural` come `msgstr[0]`, `msgstr[1]` and so on, in order");
    } else if (field >= FIELD_FIRST_FORM) {
        diag_error(diag, "bad-po-file", keyword, "this `%s` has no `msgid_plural` before it",
                   keywords[field]);
        diag_note(diag, "a text without plural forms has one plain `msgstr`");
    } else if (last == FIELD_ORIGINAL) {
        return true;
    } else if (field == FIELD_PLURAL) {
        diag_error(diag, "bad-po-file", keyword, "this `%s` is out of place", keywords[field]);
        diag_note(diag, "put it straight after its `msgid`");
    } else {
        diag_error(diag, "bad-po-file", keyword, "this `msgstr` has no `msgid` before it");
        diag_note(diag, "an entry is one `msgid`, the original, and then one `msgstr`");
    }
    return false;
}

static bool begin_field(PoReader *reader, Field field, Span keyword) {
    bool ends_entry = field <= FIELD_ORIGINAL && reader->field != NOT_FOUND &&
                      !(field == FIELD_ORIGINAL && reader->field == FIELD_CONTEXT);
    if ((ends_entry && !end_entry(reader)) ||
        (field > FIELD_ORIGINAL && !check_order(reader, field, keyword))) {
        return false;
    }
    reader->field = (int32_t)field;
    reader->entry.context = field == FIELD_CONTEXT ? "" : reader->entry.context;
    reader->entry.plural = field == FIELD_PLURAL ? "" : reader->entry.plural;
    return true;
}

static bool read_field(PoReader *reader, const char *at) {
    const char *word = arena_slice(reader->arena, at, strcspn(at, " \t\n\""));
    int32_t field = word_find(keywords, word);
    if (field == NOT_FOUND) {
        return report_unknown_keyword(reader, at, word);
    }
    if (!begin_field(reader, (Field)field, span_at(reader, at, strlen(word)))) {
        return false;
    }
    const char *quote = past_blanks(at + strlen(word));
    reader->spans[field] = span_at(reader, quote, rest_of_line(quote));
    if (*quote != '"') {
        diag_error(reader->diag, "bad-po-file", reader->spans[field], "`%s` needs a text in quotes",
                   word);
        diag_note(reader->diag, "write a straight `\"` at each end of it");
        return false;
    }
    return read_quoted(reader, quote);
}

static bool read_line(PoReader *reader, const char *at) {
    bool is_obsolete = at[0] == '#' && at[1] == '~' && at[2] != '|';
    if (at[0] == '#' && !is_obsolete) {
        return read_comment(reader, at);
    }
    at = past_blanks(is_obsolete ? at + 2 : at);
    if (rest_of_line(at) == 0) {
        return true;
    }
    if (*at != '"') {
        bool is_read = read_field(reader, at);
        reader->entry.is_obsolete |= is_obsolete;
        return is_read;
    }
    if (reader->field == NOT_FOUND) {
        diag_error(reader->diag, "bad-po-file", span_at(reader, at, rest_of_line(at)),
                   "this text belongs to no `msgid` or `msgstr`");
        diag_note(reader->diag, "keep the lines of one text together, with no comment among them");
        return false;
    }
    return read_quoted(reader, at);
}

// Another encoding's bytes can pass for UTF-8 or Shift-JIS, and would then be rewritten wrongly.
static bool check_encoding(const PoReader *reader, const PoText *header) {
    static const char *const fitting[] = {"utf-8", "utf8", NULL};
    const char *label = strstr(header->text, "charset=");
    if (!label) {
        return true;
    }
    const char *name = label + strlen("charset=");
    size_t length = strcspn(name, " ;\n");
    Buffer folded = {0};
    for (const char *at = name; at < name + length;) {
        utf8_add(&folded, unicode_fold(utf8_next(&at)));
    }
    bool fits = word_find(fitting, buffer_text(&folded)) != NOT_FOUND;
    buffer_free(&folded);
    if (!fits) {
        diag_error(reader->diag, "bad-encoding",
                   po_span_within(header, (uint32_t)(name - header->text), (uint32_t)length),
                   "this file says that it is in `%.*s`, but it must be in UTF-8", (int)length,
                   name);
        diag_note(reader->diag, "save it as UTF-8, and write `charset=UTF-8` here");
    }
    return fits;
}

// A rule that is not sound matters only to a file that has plural forms, so it is not reported
// here.
static bool read_header(const PoReader *reader) {
    int32_t number = po_find(reader->po, NULL, "");
    if (number == NOT_FOUND) {
        return true;
    }
    const PoText *header = reader->po->entries.items[number].forms;
    const char *rule = po_header_field(header->text, "Plural-Forms");
    reader->po->plurals = rule ? plural_rule_read(rule) : (PluralRule){0};
    return check_encoding(reader, header);
}

// No entry follows these, so they go with the last.
static void keep_closing_comments(PoReader *reader) {
    if (reader->comments.length > 0) {
        if (reader->po->entries.count == 0) {
            po_add(reader->po, reader->arena, po_entry_new(NULL, ""));
        }
        PoEntry *last = &ARRAY_LAST(&reader->po->entries);
        last->comments =
            arena_format(reader->arena, "%s%s", last->comments, reader->comments.bytes);
    }
}

bool po_read(const SourceFile *source, Arena *arena, Diagnostics *diag, PoFile *po) {
    PoReader reader = {source, arena, diag, po, .read_to = source->text, .field = NOT_FOUND};
    bool is_whole = true;
    for (int32_t i = 0; is_whole && i < source->line_count; i++) {
        const char *line = source->text + source->line_starts[i];
        is_whole = (i > 0 && line <= reader.read_to) || read_line(&reader, past_blanks(line));
    }
    is_whole = is_whole && (reader.field == NOT_FOUND || end_entry(&reader));
    keep_closing_comments(&reader);
    for (int i = 0; i < FIELD_COUNT; i++) {
        buffer_free(&reader.texts[i]);
    }
    buffer_free(&reader.comments);
    buffer_free(&reader.flags);
    buffer_free(&reader.previous);
    return is_whole && read_header(&reader);
}
