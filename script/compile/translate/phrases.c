// A text and its translations -> a phrase. A translation holds no code of its own: each `${...}` in
// it stands for one of the original's, which are evaluated once, in the original's order. So a game
// does the same in every language, and only says it differently.
#include "script/compile/translate/catalogs.h"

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
    Wording wording;
    bool has_markup; // A text that is kept as a value may be meant for `markup()`.
} Source;

static int64_t is_first_unshowable(Compiler *compiler, const Request *request) {
    Catalog *catalog = &compiler->catalogs->by_language.items[request->numbers[0]];
    if (!catalog->first_unshowable) {
        catalog->first_unshowable = request->subject;
    }
    return catalog->first_unshowable == request->subject;
}

static void check_look(const Source *source, int32_t language, const PoEntry *entry,
                       const char *outline) {
    Diagnostics *diag = source->compiler->diag;
    const Art *art = &source->compiler->content->art;
    MarkupFault fault;
    for (uint32_t from = 0;
         source->has_markup && find_markup_fault(art, source->library, outline, from, &fault);
         from = fault.offset + fault.length) {
        report_markup_fault(diag, po_span_within(entry, fault.offset, fault.length), &fault);
    }
    if (find_missing_letter(art, outline, &fault) && !doubts_cover(diag->doubts, "fonts") &&
        module_request(
            source->compiler,
            (Request){REQUEST_CHANGE, is_first_unshowable, {language}, .subject = entry})) {
        warn_of_missing_letter(diag, po_span_within(entry, fault.offset, fault.length), &fault);
    }
}

static Span span_of(const PoEntry *entry, const Insertion *insertion) {
    return po_span_within(entry, insertion->offset, (uint32_t)strlen(insertion->written));
}

static void report_foreign(const Source *source, const PoEntry *entry, const Insertion *foreign) {
    Diagnostics *diag = source->compiler->diag;
    Suggestion suggestion = {.wrong = foreign->written};
    for (int32_t i = 0; i < source->wording.insertions.count; i++) {
        suggest_offer(&suggestion, source->wording.insertions.items[i].written);
    }
    diag_error(diag, span_of(entry, foreign), "the original has no `%s`", foreign->written);
    if (!diag_suggest(diag, &suggestion)) {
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

static bool check_insertions(const Source *source, const PoEntry *entry, const Wording *wording) {
    Diagnostics *diag = source->compiler->diag;
    int32_t errors_before = diag->error_count;
    for (int32_t i = 0; i < wording->insertions.count; i++) {
        const Insertion *insertion = &wording->insertions.items[i];
        if (wording_match(&source->wording, wording, i) == NOT_FOUND) {
            report_foreign(source, entry, insertion);
        } else if (source->kind == TEXT_MARKUP && insertion->is_in_tag &&
                   !is_in_a_tag(&source->wording, insertion->expression)) {
            diag_error(diag, span_of(entry, insertion),
                       "`%s` is inside a tag, but the original shows it as text",
                       insertion->written);
            diag_note(diag, "close the tag with `>` before it");
        }
    }
    return diag->error_count == errors_before;
}

static void warn_of_left_out(const Source *source, const PoEntry *entry, const Wording *wording) {
    Diagnostics *diag = source->compiler->diag;
    for (int32_t i = 0; i < source->wording.insertions.count; i++) {
        const char *written = source->wording.insertions.items[i].written;
        if (wording_match(wording, &source->wording, i) == NOT_FOUND &&
            !strstr(entry->comments, written)) {
            diag_warning(diag, "value-left-out", entry->span, "this translation leaves out `%s`",
                         written);
            diag_note(diag, "put it in; or, if it is not wanted, write the comment `# without %s`",
                      written);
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

static bool read_wording(const Source *source, const char *text, Wording *wording) {
    *wording = (Wording){.ending = text, .outline = text};
    return source->kind == TEXT_DATA || wording_read(text, &source->compiler->trees, wording);
}

// Returns NULL after a mistake.
static const Piece *read_translation(const Source *source, int32_t language, const PoEntry *entry) {
    Diagnostics *diag = source->compiler->diag;
    Wording wording;
    if (!read_wording(source, entry->translation, &wording)) {
        diag_error(diag, span_of(entry, &ARRAY_LAST(&wording.insertions)), "this `${` has no `}`");
        diag_note(diag, "for a plain `${`, write `$${`");
        return NULL;
    }
    if (int_max(wording.insertions.count, source->wording.insertions.count) > MOST_INSERTIONS) {
        diag_error(diag, entry->span, "a translated text may have at most %d `${...}`",
                   MOST_INSERTIONS);
        return NULL;
    }
    check_look(source, language, entry, wording.outline);
    if (!check_insertions(source, entry, &wording)) {
        return NULL;
    }
    warn_of_left_out(source, entry, &wording);
    return pieces_of(source, &wording);
}

static bool has_translation(const Catalogs *catalogs, const Original *original) {
    for (int32_t i = 0; catalogs->any_entries && i < catalogs->by_language.count; i++) {
        if (catalog_find(&catalogs->by_language.items[i], original)) {
            return true;
        }
    }
    return false;
}

// Returns NULL if no language has a translation.
static Phrase make_phrase(Source *source) {
    Catalogs *catalogs = source->compiler->catalogs;
    if (!has_translation(catalogs, &source->original)) {
        return NULL;
    }
    read_wording(source, source->original.text, &source->wording);
    const Piece **phrase = KEEP(source->compiler, const Piece *, catalogs->by_language.count);
    const Piece *untranslated = pieces_of(source, &source->wording);
    for (int32_t i = 0; i < catalogs->by_language.count; i++) {
        const PoEntry *entry = catalog_find(&catalogs->by_language.items[i], &source->original);
        const Piece *pieces = entry ? read_translation(source, i, entry) : NULL;
        phrase[i] = pieces ? pieces : untranslated;
    }
    return phrase;
}

// A library's texts have its name as their context, so a game's own words never change them.
static Source list_text(Compiler *compiler, const char *text, const char *context, Span span) {
    const Unit *unit = compiler->unit;
    if (*unit->name) {
        context =
            context ? arena_format(&compiler->trees, "%s: %s", unit->name, context) : unit->name;
    }
    if (compiler->options.keeps_texts && !compiler->target.is_dry) {
        Original kept = {context ? arena_text(&compiler->arena, context) : NULL,
                         arena_text(&compiler->arena, text), span, unit->is_shipped};
        COMPILER_PUSH(compiler, &compiler->catalogs->originals, kept);
    }
    return (Source){compiler, {context, text, span, unit->is_shipped}, .library = ""};
}

int32_t add_script_text(Compiler *compiler, const Node *scalar, const char *context,
                        bool is_markup) {
    Translations *translations = &compiler->content->translations;
    Source source = list_text(compiler, scalar->text, context, scalar->span);
    if (compiler->target.is_dry) {
        // No phrase is made, so its number need only tell it from the others.
        uint64_t hash = hash_bytes(HASH_START, scalar->text, (size_t)scalar->count);
        return has_translation(compiler->catalogs, &source.original) ? (int32_t)(hash & INT32_MAX)
                                                                     : NOT_FOUND;
    }
    source.kind = is_markup ? TEXT_MARKUP : TEXT_PLAIN;
    source.has_markup = is_markup;
    source.library = is_markup ? compiler->unit->name : "";
    Phrase phrase = make_phrase(&source);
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
    const Piece **merged = KEEP(compiler, const Piece *, translations->languages.names.count);
    for (int32_t i = 0; i < translations->languages.names.count; i++) {
        merged[i] = strcmp(first[i]->text, text) != 0 ? first[i] : second[i];
    }
    translations->data_phrases.items[number] = merged;
}

static int64_t add_data_phrase(Compiler *compiler, const Request *request) {
    const char *text = request->texts[0];
    Source source = list_text(compiler, text, NULL, request->span);
    source.kind = TEXT_DATA;
    source.has_markup = has_sound_tags(&compiler->content->art, text);
    Phrase phrase = make_phrase(&source);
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
