#include "script/compile/translate/forms.h"

#include "engine/text/utf8.h"
#include "script/compile/check/lexer.h"
#include "script/compile/translate/catalogs.h"

#include <string.h>

typedef struct {
    Compiler *compiler;
    const Node *scalar;
    Forms *forms;
    uint32_t at;
    Buffer texts[PLURAL_MOST_FORMS];
    Buffer all_values;
} FormsReader;

// Full-width signs count too, as they do in an expression.
static uint32_t sign_at(const char *text, uint32_t offset) {
    const char *at = text + offset;
    return *at ? unicode_narrow(utf8_next(&at)) : 0;
}

static uint32_t past_letter(const char *text, uint32_t offset) {
    const char *at = text + offset;
    utf8_next(&at);
    return (uint32_t)(at - text);
}

// The first `|` or `}` after the `${` at `offset`, or else the text's end.
static Lexeme end_of_expression(const char *text, uint32_t offset, bool *follows_space) {
    uint32_t taken = offset + 2;
    Lexeme next = lex(text, taken);
    while (next.kind != LEX_END && next.kind != LEX_CLOSE_BRACE &&
           sign_at(text, next.start) != '|') {
        taken = next.end;
        next = lex(text, taken);
    }
    *follows_space = next.start > taken;
    return next;
}

// `a || b` and `a | b` are an operator from another language, and the parser has their cure.
static bool opens_forms(const char *text, uint32_t offset) {
    bool follows_space = false;
    return strncmp(text + offset, "${", 2) == 0 &&
           sign_at(text, end_of_expression(text, offset, &follows_space).start) == '|' &&
           !follows_space;
}

bool forms_have_spaced_bar(const char *text, uint32_t offset) {
    bool follows_space = false;
    Lexeme end = end_of_expression(text, offset, &follows_space);
    return follows_space && sign_at(text, end.start) == '|' &&
           end.end == past_letter(text, end.start);
}

// Passes one letter, `$${` or `${...}`.
static uint32_t past_piece(const char *text, uint32_t offset) {
    if (strncmp(text + offset, "$${", 3) == 0) {
        return offset + 3;
    }
    bool follows_space = false;
    return strncmp(text + offset, "${", 2) == 0
               ? end_of_expression(text, offset, &follows_space).end
               : past_letter(text, offset);
}

// Adds the next piece to the forms from `first` up to `end`.
static void copy_piece(FormsReader *reader, int32_t first, int32_t end) {
    const char *text = reader->scalar->text;
    uint32_t length = past_piece(text, reader->at) - reader->at;
    for (int32_t i = first; i <= end; i++) {
        Buffer *out = i < end ? &reader->texts[i] : &reader->all_values;
        buffer_add(out, text + reader->at, length);
    }
    reader->at += length;
}

static Span span_from(const FormsReader *reader, uint32_t start) {
    return node_span_within(reader->scalar, start, reader->at - start);
}

// Marks from `start` to the sign that the reader is at, and passes that sign.
static void add_mark(FormsReader *reader, uint32_t start) {
    reader->at = past_letter(reader->scalar->text, reader->at);
    ARRAY_PUSH_IN(&reader->compiler->trees, &reader->forms->marks, (FormMark){start, reader->at});
}

static bool have_same_tokens(const char *a, const char *b) {
    Lexeme left = lex(a, 0);
    Lexeme right = lex(b, 0);
    while (left.kind != LEX_END && left.end - left.start == right.end - right.start &&
           memcmp(a + left.start, b + right.start, left.end - left.start) == 0) {
        left = lex(a, left.end);
        right = lex(b, right.end);
    }
    return left.kind == LEX_END && right.kind == LEX_END;
}

static void note_one_count(Diagnostics *diag) {
    diag_note(diag, "give the second count a text of its own, as in "
                    "`${translate('${gems} ${gems|gem|gems}')}`");
}

static bool read_count(FormsReader *reader) {
    Forms *forms = reader->forms;
    const char *text = reader->scalar->text;
    uint32_t start = reader->at;
    bool follows_space = false;
    reader->at = end_of_expression(text, start, &follows_space).start;
    const char *count =
        arena_slice(&reader->compiler->trees, text + start + 2, reader->at - start - 2);
    if (forms->count && !have_same_tokens(forms->count, count)) {
        diag_error(reader->compiler->diag, "bad-plural-forms", span_from(reader, start + 2),
                   "a text can have only one count, and this one has `%s` already", forms->count);
        note_one_count(reader->compiler->diag);
        return false;
    }
    forms->count = forms->count ? forms->count : count;
    add_mark(reader, start);
    return true;
}

// A library may have been written in English, whatever the game's language is.
static PluralRule rule_for(const Compiler *compiler, int32_t form_count) {
    PluralRule own = compiler->catalogs->by_language.items[SOURCE_LANGUAGE].plurals;
    bool is_english = compiler->unit->is_shipped || own.form_count == 0 ||
                      (*compiler->unit->name && form_count == 2 && own.form_count != 2);
    return is_english ? ENGLISH_PLURALS : own;
}

static bool check_form_count(FormsReader *reader, int32_t form_count, Span span) {
    Compiler *compiler = reader->compiler;
    Forms *forms = reader->forms;
    PluralRule rule = forms->text_count > 1 ? forms->rule : rule_for(compiler, form_count);
    if (form_count != rule.form_count && form_count != 1) {
        diag_error(compiler->diag, "bad-plural-forms", span,
                   "the number of plural forms is %d here, but %d in the language `%s`", form_count,
                   rule.form_count,
                   compiler->content->translations.languages.names.items[SOURCE_LANGUAGE]);
        diag_note(compiler->diag, "write that many, with `|` between them; or, if the game is "
                                  "written in another language, give its `language` in game.yaml");
        return false;
    }
    if (form_count > forms->text_count) {
        forms->text_count = form_count;
        forms->rule = form_count > 1 ? rule : (PluralRule){0};
    }
    return true;
}

// Reads up to the `|` or `}` after a form. Returns false after a mistake.
static bool read_form(FormsReader *reader, uint32_t opening, int32_t first, int32_t end) {
    Diagnostics *diag = reader->compiler->diag;
    const char *text = reader->scalar->text;
    while (sign_at(text, reader->at) != '|' && sign_at(text, reader->at) != '}') {
        if (!text[reader->at]) {
            diag_error(diag, "unclosed-insertion", node_span_within(reader->scalar, opening, 2),
                       "this `${` has no `}`");
            diag_note(diag, "end the plural forms with `}`, as in `${coins|coin|coins}`");
            return false;
        }
        if (opens_forms(text, reader->at)) {
            diag_error(diag, "bad-plural-forms", node_span_within(reader->scalar, reader->at, 2),
                       "a plural form cannot have plural forms inside it");
            note_one_count(diag);
            return false;
        }
        copy_piece(reader, first, end);
    }
    if (text[reader->at - 1] == '$') { // It could join what follows, and make `${` or `$${`.
        diag_error(diag, "bad-plural-forms", span_from(reader, reader->at - 1),
                   "a plural form cannot end with `$`");
        diag_note(diag, "write `${'$'}` for it");
        return false;
    }
    return true;
}

// Reads one `${count|...}`. A lone form stands for every number.
static bool read_group(FormsReader *reader) {
    const char *text = reader->scalar->text;
    uint32_t opening = reader->at;
    if (!read_count(reader)) {
        return false;
    }
    uint32_t after_first = reader->at;
    while (text[after_first] && sign_at(text, after_first) != '|' &&
           sign_at(text, after_first) != '}') {
        after_first = past_piece(text, after_first);
    }
    bool is_lone = sign_at(text, after_first) == '}';
    int32_t count = 0;
    for (bool is_last = false; !is_last; count++) {
        int32_t form = (int32_t)int_min(count, PLURAL_MOST_FORMS - 1);
        if (!read_form(reader, opening, form, is_lone ? PLURAL_MOST_FORMS : form + 1)) {
            return false;
        }
        is_last = sign_at(text, reader->at) == '}';
        add_mark(reader, reader->at);
    }
    return check_form_count(reader, count, span_from(reader, opening));
}

static bool has_forms(const char *text) {
    if (!strchr(text, '|') && !strstr(text, "｜")) {
        return false;
    }
    uint32_t at = 0;
    while (text[at] && !opens_forms(text, at)) {
        at = past_piece(text, at);
    }
    return text[at] != '\0';
}

bool forms_read(Compiler *compiler, const Node *scalar, Forms *forms) {
    if (!has_forms(scalar->text)) {
        return true;
    }
    FormsReader reader = {compiler, scalar, forms};
    bool is_whole = true;
    while (is_whole && scalar->text[reader.at]) {
        if (opens_forms(scalar->text, reader.at)) {
            is_whole = read_group(&reader);
        } else {
            copy_piece(&reader, 0, PLURAL_MOST_FORMS);
        }
    }
    for (int32_t i = 0; i < PLURAL_MOST_FORMS; i++) {
        if (i < forms->text_count) {
            forms->texts[i] = arena_text(&compiler->trees, buffer_text(&reader.texts[i]));
        }
        buffer_free(&reader.texts[i]);
    }
    // The line break ends any tag that is open.
    forms->all_values =
        arena_format(&compiler->trees, "%s\n${%s}", buffer_text(&reader.all_values), forms->count);
    buffer_free(&reader.all_values);
    return is_whole;
}
