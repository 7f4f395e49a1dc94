// Text with `${...}` in it, and its translation.
#include "script/compile/check/checker.h"

#include "engine/diagnostics/allow_comment.h"
#include "engine/stage/lookalike.h"
#include "script/assets/lettering.h"
#include "script/commands/runtime.h"
#include "script/compile/index/record.h"
#include "script/compile/translate/catalogs.h"

#include <string.h>

typedef ARRAY(Expr *) Exprs;

// A text as it is being read.
typedef struct {
    const Node *scalar;
    bool is_markup;
    bool is_translated;
    const char *context; // For translators; or NULL.

    Buffer literal; // Since the last insertion.
    Buffer outline; // The scalar, byte for byte, with a MARKUP_HOLE for each byte of an insertion.
    Exprs appends;
    Exprs insertions; // Those of the `appends` that are not literal.
    Forms forms;
    Expr *count; // Chooses among the `forms`; or NULL.
} TextReader;

// The text since the last insertion.
static const char *literal_so_far(Checker *checker, const TextReader *reader) {
    Compiler *compiler = checker->compiler;
    const char *library = reader->is_markup ? checker->script->unit->name : "";
    Buffer named = {0};
    name_icons_in_full(&compiler->content->art, library, buffer_text(&reader->literal), &named);
    const char *text = arena_text(&compiler->trees, buffer_text(&named));
    buffer_free(&named);
    return text;
}

static void flush_literal(Checker *checker, TextReader *reader) {
    Buffer *literal = &reader->literal;
    if (literal->length == 0) {
        return;
    }
    Buffer escaped = {0};
    const char *text = literal_so_far(checker, reader);
    if (reader->is_markup) {
        markup_escape_loose(text, &escaped);
        text = arena_text(&checker->compiler->trees, escaped.bytes);
    }
    ARRAY_PUSH(&reader->appends,
               expr_append(checker, NULL, expr_text(checker, text, reader->scalar->span), false));
    buffer_truncate(literal, 0);
    buffer_free(&escaped);
}

static bool is_marked_as_markup(const Expr *piece) {
    return piece->kind == EXPR_NATIVE && piece->builtin &&
           strcmp(piece->builtin->name, "markup") == 0;
}

static Expr *expr_in_language(Checker *checker, const Native *native, Span span,
                              Expr *const *operands) {
    checker->script->reads.reads_more = true;
    return expr_runtime(checker, native, TYPE(TYPE_TEXT), span, operands);
}

static Expr *translate_value(Checker *checker, Expr *text) {
    if (!checker->compiler->catalogs->any_entries || !type_is(text->type, TYPE_TEXT)) {
        return text;
    }
    return expr_in_language(checker, &runtime_translate, text->span, &text);
}

static void add_holes(TextReader *reader, uint32_t end) {
    while (reader->outline.length < end) {
        buffer_add_byte(&reader->outline, MARKUP_HOLE);
    }
}

// Reads the `${...}` at `offset`, and returns where it ends; or 0 after a mistake.
static uint32_t read_insertion(Checker *checker, TextReader *reader, uint32_t offset) {
    uint32_t end = offset + 2;
    const Syntax *syntax = note_parsed(
        checker, parse_insertion(reader->scalar, &end, &checker->compiler->syntax, checker->diag),
        reader->scalar, offset + 2);
    if (!syntax) {
        if (forms_have_spaced_bar(reader->scalar->text, offset)) {
            diag_note(checker->diag, "for plural forms, write no space before the `|`, as in "
                                     "`${coins|coin|coins}`");
        }
        return 0;
    }
    flush_literal(checker, reader);
    Expr *piece = check_value(checker, syntax);
    if (type_is(piece->type, TYPE_UNKNOWN)) {
        piece = settle(checker, piece);
    } else if (piece->type.kind == TYPE_UNKNOWN) {
        piece->type.kind = TYPE_INT; // `[]` shows the same whatever it might hold.
    }
    piece = settle(checker, piece);
    bool is_markup = is_marked_as_markup(piece);
    if (reader->is_translated && (is_markup ? piece->operands[0] : piece)->is_translated) {
        piece = translate_value(checker, piece);
    }
    Expr *append = expr_append(checker, NULL, piece, reader->is_markup && !is_markup);
    ARRAY_PUSH(&reader->appends, append);
    ARRAY_PUSH(&reader->insertions, append);
    add_holes(reader, end);
    return end;
}

static void warn_of_wide_insertion(Checker *checker, const Node *scalar) {
    static const char *const openers[] = {"＄｛", "＄{", "$｛"};
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        const char *found = strstr(scalar->text, openers[i]);
        if (found) {
            Span span = node_span_within(scalar, (uint32_t)(found - scalar->text),
                                         (uint32_t)strlen(openers[i]));
            diag_warning(checker->diag, "unfilled-text", span,
                         "`%s` is full-width, so it stays as it is written", openers[i]);
            diag_note(checker->diag, "to insert a value, write a half-width `${`");
        }
    }
}

// Returns false after a mistake.
static bool read_count(Checker *checker, TextReader *reader) {
    const Forms *forms = &reader->forms;
    if (!forms_read(checker->compiler, reader->scalar, &reader->forms)) {
        return false;
    }
    if (forms->text_count == 0) {
        return true;
    }
    uint32_t start = forms->marks.items[0].start + 2;
    const Syntax *syntax =
        parse_form_count(reader->scalar, start, start + (uint32_t)strlen(forms->count),
                         &checker->compiler->syntax, checker->diag);
    if (!syntax) {
        return false;
    }
    int32_t errors_before = checker->diag->error_count;
    reader->count = settle(checker, check_value(checker, syntax));
    if (!type_is(reader->count->type, TYPE_INT) && reader->count->type.kind != TYPE_ERROR &&
        checker->diag->error_count == errors_before) {
        diag_error(checker->diag, "wrong-type", syntax_span(syntax),
                   "the count of plural forms must be an int");
        diag_note(checker->diag, "write a whole number before the first `|`, as in "
                                 "`${len(bag)|item|items}` or `${round(time)|second|seconds}`");
    }
    return type_is(reader->count->type, TYPE_INT);
}

// Returns false after a mistake.
static bool read_pieces(Checker *checker, TextReader *reader) {
    const char *text = reader->scalar->text;
    warn_of_wide_insertion(checker, reader->scalar);
    int32_t mark = 0;
    for (uint32_t offset = 0; text[offset];) {
        uint32_t mark_start =
            mark < reader->forms.marks.count ? reader->forms.marks.items[mark].start : UINT32_MAX;
        if (offset == mark_start) {
            offset = reader->forms.marks.items[mark++].end;
            add_holes(reader, offset);
            continue;
        }
        if (strncmp(text + offset, "${", 2) == 0) {
            offset = read_insertion(checker, reader, offset);
            if (offset == 0) {
                if (diag_lacks_cure(checker->diag)) {
                    diag_note(checker->diag, "for a plain `${`, write `$${`");
                }
                return false;
            }
            continue;
        }
        bool is_escape = strncmp(text + offset, "$${", 3) == 0;
        uint32_t length = is_escape ? 3 : 1 + (uint32_t)strcspn(text + offset + 1, "$");
        length = (uint32_t)int_min(length, mark_start - offset);
        buffer_add(&reader->literal, text + offset + is_escape, length - is_escape);
        buffer_add(&reader->outline, text + offset, length);
        offset += length;
    }
    return true;
}

static void check_markup(Checker *checker, const Node *scalar, const char *outline) {
    const Art *art = &checker->compiler->content->art;
    MarkupFault fault;
    for (uint32_t from = 0;
         find_markup_fault(art, checker->script->unit->name, outline, from, &fault);
         from = fault.offset + fault.length) {
        report_markup_fault(checker->diag, node_span_within(scalar, fault.offset, fault.length),
                            &fault);
    }
    if (find_unshaped_letter(art, outline, &fault) &&
        !warning_is_allowed_at("unshaped-text", scalar->span)) {
        warn_of_unshaped_letter(checker->diag, node_span_within(scalar, fault.offset, fault.length),
                                outline + fault.offset);
    }
    // A text of several lines has no room for a comment, but the line on which it starts has.
    if (find_missing_letter(art, outline, &fault) &&
        !doubts_cover(checker->diag->doubts, "fonts") &&
        !warning_is_allowed_at("missing-character", scalar->span)) {
        warn_of_missing_letters(checker->diag, node_span_within(scalar, fault.offset, fault.length),
                                art, NULL, outline);
    }
    Lookalike found;
    if (lookalike_find(outline, &found) &&
        !warning_is_allowed_at(LOOKALIKE_WARNING, scalar->span)) {
        lookalike_warn(checker->diag, node_span_within(scalar, found.offset, found.length), outline,
                       &found);
    }
}

// The number of its phrase; or NOT_FOUND if it has neither a translation nor plural forms.
static int32_t find_phrase(Checker *checker, const TextReader *reader) {
    static const char wordless[] = {' ', '\n', MARKUP_HOLE, '\0'};
    const char *outline = buffer_text(&reader->outline);
    bool has_words = outline[strspn(outline, wordless)] != '\0';
    bool is_translated = reader->is_translated && (has_words || reader->context);
    if (!is_translated && !reader->count) {
        return NOT_FOUND;
    }
    return add_script_text(checker->compiler,
                           (ScriptText){reader->scalar, &reader->forms, reader->context,
                                        reader->is_markup, is_translated});
}

static Expr *expr_of_phrase(Checker *checker, TextReader *reader, int32_t phrase) {
    Span span = reader->scalar->span;
    Exprs *values = &reader->insertions;
    for (int32_t i = 0; i < values->count; i++) {
        values->items[i] = expr_join(checker, &values->items[i], 1, span);
    }
    Expr *list = expr_new(checker, EXPR_LIST, type_list_of(TYPE(TYPE_TEXT)), span, values->items,
                          values->count);
    return expr_in_language(checker, reader->count ? &runtime_fill_plural : &runtime_fill_phrase,
                            span, (Expr *[]){expr_int(checker, phrase, span), list, reader->count});
}

static Expr *expr_of_pieces(Checker *checker, TextReader *reader) {
    Span span = reader->scalar->span;
    if (reader->is_markup && !checker->compiler->target.is_dry) {
        check_markup(checker, reader->scalar, buffer_text(&reader->outline));
    }
    int32_t phrase = find_phrase(checker, reader);
    if (phrase != NOT_FOUND) {
        return expr_of_phrase(checker, reader, phrase);
    }
    if (reader->appends.count == 0) {
        return expr_text(checker, literal_so_far(checker, reader), span);
    }
    flush_literal(checker, reader);
    return expr_join(checker, reader->appends.items, reader->appends.count, span);
}

static Expr *read_text(Checker *checker, TextReader reader) {
    mention_markup(checker->compiler, reader.scalar->span);
    Expr *expr = read_count(checker, &reader) && read_pieces(checker, &reader)
                     ? expr_of_pieces(checker, &reader)
                     : expr_error(checker, reader.scalar->span);
    buffer_free(&reader.literal);
    buffer_free(&reader.outline);
    ARRAY_FREE(&reader.appends);
    ARRAY_FREE(&reader.insertions);
    return expr;
}

Expr *check_text(Checker *checker, const Node *scalar, bool is_markup) {
    return read_text(checker,
                     (TextReader){scalar, .is_markup = is_markup, .is_translated = is_markup});
}

static const Node *scalar_of(Checker *checker, const Syntax *literal) {
    Node *scalar = TREE_NEW(checker->compiler, Node);
    *scalar = (Node){.kind = NODE_SCALAR,
                     .style = STYLE_QUOTED,
                     .count = (int32_t)strlen(literal->text),
                     .span = syntax_span(literal),
                     .text = arena_text(&checker->compiler->trees, literal->text)};
    return scalar;
}

static bool is_literal_for(const Syntax *argument, const char *parameter) {
    return argument->kind == SYNTAX_TEXT &&
           (!argument->argument_name || strcmp(argument->argument_name->text, parameter) == 0);
}

Expr *check_format(Checker *checker, const Syntax *call) {
    if (call->item_count != 1 || !is_literal_for(call->right, "text")) {
        diag_error(checker->diag, "bad-argument", syntax_span(call),
                   "`format` needs one text, written in quotes");
        return expr_error(checker, syntax_span(call));
    }
    return check_text(checker, scalar_of(checker, call->right), false);
}

Expr *check_translate(Checker *checker, const Syntax *call) {
    const Syntax *text = call->right;
    if (call->item_count == 1 && text->kind != SYNTAX_TEXT) {
        Expr *value = convert(checker, check_value(checker, text), TYPE(TYPE_TEXT), "translate");
        add_given_texts(checker, value);
        return translate_value(checker, value);
    }
    if (call->item_count == 0 || call->item_count > 2 || !is_literal_for(text, "text") ||
        (text->next && !is_literal_for(text->next, "context"))) {
        diag_error(checker->diag, "bad-argument", syntax_span(call),
                   "`translate` needs one text; or a text and its context, both written in quotes");
        diag_note(checker->diag, "as in `translate(name)` or `translate(\"Open\", \"door\")`");
        return expr_error(checker, syntax_span(call));
    }
    return read_text(checker, (TextReader){scalar_of(checker, text), .is_translated = true,
                                           .context = text->next ? text->next->text : NULL});
}

void add_given_texts(Checker *checker, const Expr *value) {
    if (value->kind == EXPR_TEXT) {
        add_data_text(checker->compiler, value->text, value->span);
    }
    for (int32_t i = 0; value->kind == EXPR_LIST && i < value->operand_count; i++) {
        add_given_texts(checker, value->operands[i]);
    }
}
