// A text and its translations -> a phrase. A translation holds no code of its own: each `${...}` in
// it stands for one of the original's, which are evaluated once, in the original's order. So a game
// does the same in every language, and only says it differently.
#include "script/compile/translate/catalogs.h"

#include "engine/stage/lookalike.h"
#include "script/assets/lettering.h"
#include "script/compile/module.h"
#include "script/compile/translate/wording.h"

#include <string.h>

// Matching takes time that grows with the square of this.
enum { MOST_INSERTIONS = 256 };

typedef enum { TEXT_DATA, TEXT_PLAIN, TEXT_MARKUP } TextKind;

// One text, as its phrase is being made.
typedef struct {
    Compiler *compiler;
    Original original;
    TextKind kind;
    const char *library; // Whose sprites its icons may name in short; or "".
    const Forms *forms;  // NULL if it has no plural forms.
    Wording wording;     // With every value that a translation may insert.
    bool has_markup;     // A text that is kept as a value may be meant for `markup()`.
} Source;

static int64_t is_first_unshowable(Compiler *compiler, const Request *request) {
    Catalog *catalog = &compiler->catalogs->by_language.items[request->numbers[0]];
    if (!catalog->first_unshowable) {
        catalog->first_unshowable = request->subject;
    }
    return catalog->first_unshowable == request->subject;
}

static void check_look(const Source *source, int32_t language, const PoText *form,
                       const char *outline) {
    Diagnostics *diag = source->compiler->diag;
    const Art *art = &source->compiler->content->art;
    MarkupFault fault;
    for (uint32_t from = 0;
         source->has_markup && find_markup_fault(art, source->library, outline, from, &fault);
         from = fault.offset + fault.length) {
        report_markup_fault(diag, po_span_within(form, fault.offset, fault.length), &fault);
    }
    Lookalike found;
    if (source->has_markup && lookalike_find(outline, &found)) {
        lookalike_warn(diag, po_span_within(form, found.offset, found.length), outline, &found);
    }
    Request first = {REQUEST_CHANGE, is_first_unshowable, {language}, .subject = form};
    if (find_unshaped_letter(art, outline, &fault) && module_request(source->compiler, first)) {
        warn_of_unshaped_letter(diag, po_span_within(form, fault.offset, fault.length),
                                outline + fault.offset);
    }
    if (find_missing_letter(art, outline, &fault) && !doubts_cover(diag->doubts, "fonts") &&
        module_request(source->compiler, first)) {
        warn_of_missing_letters(diag, po_span_within(form, fault.offset, fault.length), art, NULL,
                                outline);
    }
}

static Span span_of(const PoText *form, const Insertion *insertion) {
    return po_span_within(form, insertion->offset, (uint32_t)strlen(insertion->written));
}

static void report_foreign(const Source *source, const PoText *form, const Insertion *foreign) {
    Diagnostics *diag = source->compiler->diag;
    Suggestion suggestion = {.wrong = foreign->written};
    for (int32_t i = 0; i < source->wording.insertions.count; i++) {
        suggest_offer(&suggestion, source->wording.insertions.items[i].written);
    }
    diag_error(diag, "bad-translation", span_of(form, foreign), "the original has no `%s`",
               foreign->written);
    if (strchr(foreign->expression, '|')) {
        diag_note(diag,
                  "write each plural form whole, in its own `msgstr[0]`, `msgstr[1]` and so on");
    } else if (!diag_suggest(diag, &suggestion)) {
        diag_note(diag,
                  "copy each `${...}` from the `msgid` as it is; for a plain `${`, write `$${`");
    }
}

static bool is_in_a_tag(const Wording *wording, const char *expression) {
    for (int32_t i = 0; i < wording->insertions.count; i++) {
        const Insertion *insertion = &wording->insertions.items[i];
        if (insertion->is_in_tag && strcmp(insertion->expression, expression) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_insertions(const Source *source, const PoText *form, const Wording *wording) {
    Diagnostics *diag = source->compiler->diag;
    int32_t errors_before = diag->error_count;
    for (int32_t i = 0; i < wording->insertions.count; i++) {
        const Insertion *insertion = &wording->insertions.items[i];
        if (wording_match(&source->wording, wording, i) == NOT_FOUND) {
            report_foreign(source, form, insertion);
        } else if (source->kind == TEXT_MARKUP && insertion->is_in_tag &&
                   !is_in_a_tag(&source->wording, insertion->expression)) {
            diag_error(diag, "bad-translation", span_of(form, insertion),
                       "`%s` is inside a tag, but the original shows it as text",
                       insertion->written);
            diag_note(diag, "close the tag with `>` before it");
        }
    }
    return diag->error_count == errors_before;
}

static bool read_wording(const Source *source, const char *text, Wording *wording) {
    *wording = (Wording){.ending = text, .outline = text};
    return source->kind == TEXT_DATA || wording_read(text, &source->compiler->trees, wording);
}

// A form for many numbers needs the values of the original's last form. One for a single number,
// like "a coin", needs only those that the first has too, and not the count.
static void warn_of_left_out(const Source *source, const PoEntry *entry, const PoText *form,
                             bool is_exact, const Wording *wording) {
    Diagnostics *diag = source->compiler->diag;
    Wording first = source->wording;
    Wording last = source->wording;
    if (source->forms) {
        read_wording(source, source->forms->texts[0], &first);
        read_wording(source, source->original.plural, &last);
    }
    for (int32_t i = 0; i < last.insertions.count; i++) {
        const Insertion *insertion = &last.insertions.items[i];
        bool is_spared =
            is_exact && (wording_match(&first, &last, i) == NOT_FOUND ||
                         strcmp(insertion->expression,
                                ARRAY_LAST(&source->wording.insertions).expression) == 0);
        if (!is_spared && wording_match(wording, &last, i) == NOT_FOUND &&
            !strstr(entry->comments, insertion->written)) {
            diag_warning(diag, "value-left-out", form->span, "this translation leaves out `%s`",
                         insertion->written);
            diag_note(diag, "put it in; or, if it is not wanted, write the comment `# without %s`",
                      insertion->written);
        }
    }
}

static const char *keep_text(const Source *source, const char *text, bool is_before_value) {
    Buffer named = {0};
    Buffer escaped = {0};
    name_icons_in_full(&source->compiler->content->art, source->library, text, &named);
    text = buffer_text(&named);
    if (source->kind == TEXT_MARKUP && is_before_value) {
        markup_escape_loose(text, &escaped);
        text = buffer_text(&escaped);
    }
    text = arena_text(source->compiler->target.kept, text);
    buffer_free(&named);
    buffer_free(&escaped);
    return text;
}

static const Piece *pieces_of(const Source *source, const Wording *wording) {
    int32_t count = wording->insertions.count;
    Piece *pieces = KEEP(source->compiler, Piece, count + 1);
    for (int32_t i = 0; i < count; i++) {
        pieces[i] = (Piece){keep_text(source, wording->insertions.items[i].before, true),
                            wording_match(&source->wording, wording, i)};
    }
    pieces[count] = (Piece){keep_text(source, wording->ending, false), NOT_FOUND};
    return pieces;
}

// Returns NULL after a mistake.
static const Piece *read_form(const Source *source, int32_t language, const PoEntry *entry,
                              const PoText *form, bool is_exact) {
    Diagnostics *diag = source->compiler->diag;
    Wording wording;
    if (!read_wording(source, form->text, &wording)) {
        diag_error(diag, "unclosed-insertion", span_of(form, &ARRAY_LAST(&wording.insertions)),
                   "this `${` has no `}`");
        diag_note(diag, "for a plain `${`, write `$${`");
        return NULL;
    }
    if (int_max(wording.insertions.count, source->wording.insertions.count) > MOST_INSERTIONS) {
        diag_error(diag, "bad-translation", form->span,
                   "a translated text may have at most %d `${...}`", MOST_INSERTIONS);
        return NULL;
    }
    check_look(source, language, form, wording.outline);
    if (!check_insertions(source, form, &wording)) {
        return NULL;
    }
    warn_of_left_out(source, entry, form, is_exact, &wording);
    return pieces_of(source, &wording);
}

static PluralRule keep_rule(const Source *source, PluralRule rule) {
    if (rule.form_count < 2) {
        return (PluralRule){0};
    }
    rule.formula =
        arena_slice(source->compiler->target.kept, rule.formula, strcspn(rule.formula, ";\n"));
    return rule;
}

static void report_form_count(const Source *source, const PoEntry *entry, PluralRule rule) {
    Diagnostics *diag = source->compiler->diag;
    diag_error(diag, "bad-plural-forms", entry->forms[entry->form_count - 1].span,
               "the number of plural forms is %d in this entry, but %d in its language",
               entry->form_count, rule.form_count);
    diag_note(diag, "make `msgstr[%d]` its last line, or correct `Plural-Forms` in the header",
              rule.form_count - 1);
}

// An entry without plural forms serves for every number. The result has no forms after a mistake.
static Translation read_translation(const Source *source, int32_t language, const PoEntry *entry) {
    const Catalog *catalog = &source->compiler->catalogs->by_language.items[language];
    Diagnostics *diag = source->compiler->diag;
    PluralRule rule = entry->plural ? catalog_plurals(catalog, &source->original) : (PluralRule){1};
    if (rule.form_count != entry->form_count) {
        if (rule.form_count > 0) { // The lack of a rule has been reported.
            report_form_count(source, entry, rule);
        }
        return (Translation){0};
    }
    const PoText *texts = entry->forms;
    if (!source->forms && rule.form_count > 1) {
        texts = po_entry_form(entry, rule, 1);
        rule = (PluralRule){1};
        diag_warning(diag, "unused-forms", texts->span,
                     "only this form is shown, because the original at %s:%d has no count",
                     source->original.span.file->path, span_line(source->original.span));
        diag_note(diag, "mark the count in the original, as in `${coins} ${coins|coin|coins}`");
    }
    const Piece **forms = KEEP(source->compiler, const Piece *, rule.form_count);
    bool is_whole = true;
    for (int32_t i = 0; i < rule.form_count; i++) {
        forms[i] = read_form(source, language, entry, &texts[i], plural_form_is_exact(rule, i));
        is_whole &= forms[i] != NULL;
    }
    return (Translation){is_whole ? forms : NULL, keep_rule(source, rule)};
}

static Translation read_original(const Source *source) {
    const Forms *written = source->forms;
    const Piece **forms = KEEP(source->compiler, const Piece *, written ? written->text_count : 1);
    if (!written) {
        forms[0] = pieces_of(source, &source->wording);
        return (Translation){forms};
    }
    for (int32_t i = 0; i < written->text_count; i++) {
        Wording wording;
        read_wording(source, written->texts[i], &wording);
        forms[i] = pieces_of(source, &wording);
    }
    return (Translation){forms, keep_rule(source, written->rule)};
}

static bool has_translation(const Catalogs *catalogs, const Original *original) {
    for (int32_t i = 0; catalogs->any_entries && i < catalogs->by_language.count; i++) {
        if (catalog_find(&catalogs->by_language.items[i], original)) {
            return true;
        }
    }
    return false;
}

// Returns NULL if the text needs none, being one plain wording in every language.
static Phrase make_phrase(Source *source, bool is_translated) {
    Catalogs *catalogs = source->compiler->catalogs;
    is_translated = is_translated && has_translation(catalogs, &source->original);
    if (!is_translated && !source->forms) {
        return NULL;
    }
    read_wording(source, source->forms ? source->forms->all_values : source->original.text,
                 &source->wording);
    Translation *phrase = KEEP(source->compiler, Translation, catalogs->by_language.count);
    Translation untranslated = read_original(source);
    for (int32_t i = 0; i < catalogs->by_language.count; i++) {
        const Catalog *catalog = &catalogs->by_language.items[i];
        const PoEntry *entry = is_translated ? catalog_find(catalog, &source->original) : NULL;
        Translation translation = entry ? read_translation(source, i, entry) : (Translation){0};
        phrase[i] = translation.forms ? translation : untranslated;
    }
    return phrase;
}

// A library's texts have its name as their context, so a game's own words never change them.
static Source source_of(Compiler *compiler, const char *text, const char *context, Span span) {
    const Unit *unit = compiler->unit;
    if (*unit->name) {
        context =
            context ? arena_format(&compiler->trees, "%s: %s", unit->name, context) : unit->name;
    }
    return (Source){compiler, {context, text, span, unit->is_shipped}, .library = ""};
}

static void list_original(Compiler *compiler, Original original) {
    if (!compiler->options.keeps_texts || compiler->target.is_dry) {
        return;
    }
    const char **texts[] = {&original.context, &original.text, &original.plural, &original.count};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = *texts[i] ? arena_text(&compiler->arena, *texts[i]) : NULL;
    }
    COMPILER_PUSH(compiler, &compiler->catalogs->originals, original);
}

int32_t add_script_text(Compiler *compiler, ScriptText text) {
    Translations *translations = &compiler->content->translations;
    const Forms *forms = text.forms->text_count > 0 ? text.forms : NULL;
    Source source = source_of(compiler, forms ? forms->texts[0] : text.scalar->text, text.context,
                              text.scalar->span);
    source.kind = text.is_markup ? TEXT_MARKUP : TEXT_PLAIN;
    source.has_markup = text.is_markup;
    source.library = text.is_markup ? compiler->unit->name : "";
    if (forms) {
        source.forms = forms;
        source.original.plural = forms->texts[forms->text_count - 1];
        source.original.count = forms->count;
        // An empty `msgid` would be the header, as it is for `${n||s}` alone.
        source.original.text = *forms->texts[0] ? forms->texts[0] : text.scalar->text;
    }
    if (text.is_translated) {
        list_original(compiler, source.original);
    }
    if (compiler->target.is_dry) {
        // No phrase is made, so its number need only tell it from the others.
        uint64_t hash = hash_bytes(HASH_START, text.scalar->text, (size_t)text.scalar->count);
        bool has_phrase = forms || has_translation(compiler->catalogs, &source.original);
        return has_phrase ? (int32_t)(hash & INT32_MAX) : NOT_FOUND;
    }
    Phrase phrase = make_phrase(&source, text.is_translated);
    if (!phrase) {
        return NOT_FOUND;
    }
    CONTENT_PUSH(compiler, &translations->phrases, phrase);
    return translations->phrases.count - 1;
}

static bool has_sound_tags(const Art *art, const char *text) {
    MarkupFault fault;
    return strchr(text, '<') && strchr(text, '>') && !markup_find_fault(text, 0, art, &fault);
}

// Where the game and a library keep the same text, the game's translation is the one that is shown.
static void keep_data_phrase(Compiler *compiler, const char *text, Phrase phrase) {
    Arena *arena = &compiler->content->arena;
    Translations *translations = &compiler->content->translations;
    int32_t number = name_table_find(&translations->data_texts, text);
    if (number == NOT_FOUND) {
        name_table_add(&translations->data_texts, arena, arena_text(arena, text));
        CONTENT_PUSH(compiler, &translations->data_phrases, phrase);
        return;
    }
    bool is_games = !*compiler->unit->name;
    Phrase first = is_games ? phrase : translations->data_phrases.items[number];
    Phrase second = is_games ? translations->data_phrases.items[number] : phrase;
    Translation *merged = KEEP(compiler, Translation, translations->languages.names.count);
    for (int32_t i = 0; i < translations->languages.names.count; i++) {
        merged[i] = strcmp(translation_text(first[i]), text) != 0 ? first[i] : second[i];
    }
    translations->data_phrases.items[number] = merged;
}

static int64_t add_data_phrase(Compiler *compiler, const Request *request) {
    const char *text = request->texts[0];
    Source source = source_of(compiler, text, NULL, request->span);
    list_original(compiler, source.original);
    source.kind = TEXT_DATA;
    source.has_markup = has_sound_tags(&compiler->content->art, text);
    Phrase phrase = make_phrase(&source, true);
    if (phrase) {
        keep_data_phrase(compiler, text, phrase);
    }
    return 0;
}

void add_data_text(Compiler *compiler, const char *text, Span span) {
    if (text[strspn(text, " \n")]) {
        module_request(compiler,
                       (Request){REQUEST_CHANGE, add_data_phrase, .texts = {text}, .span = span});
    }
}

static void add_data_literal(Compiler *compiler, int32_t literal, const Node *node) {
    const Literal *value = &compiler->content->literals.items[literal];
    if (type_is(value->type, TYPE_TEXT)) {
        add_data_text(compiler, value->text, node->span);
    }
    for (int32_t i = 0; i < value->item_count; i++) {
        bool is_listed = node->kind == NODE_LIST && i < node->count;
        add_data_literal(compiler, value->items[i], is_listed ? node->items[i] : node);
    }
}

void add_data_value(Compiler *compiler, const Variable *variable, int32_t literal,
                    const Node *node) {
    if (variable->is_translated && literal != NOT_FOUND) {
        add_data_literal(compiler, literal, node);
    }
}
