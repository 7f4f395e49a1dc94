#include "tools/ship/stale.h"

#include "script/compile/translate/catalogs.h"
#include "script/content/language_codes.h"

// How many texts have one fault, and the place of the first.
typedef struct {
    int32_t count;
    Span first;
} Occurrences;

static void add_to(Occurrences *found, Span span) {
    if (found->count++ == 0) {
        found->first = span;
    }
}

static void check_language(const Compiler *compiler, int32_t language, bool lacks_drafts,
                           Diagnostics *diag) {
    const char *code = compiler->content->translations.languages.names.items[language];
    const Catalogs *catalogs = compiler->catalogs;
    const Catalog *catalog = &catalogs->by_language.items[language];
    Arena arena = {0};
    PoFile texts = {0}; // Each text of the game, once.
    Occurrences untranslated = {0};
    for (int32_t i = 0; i < catalogs->originals.count; i++) {
        const Original *original = &catalogs->originals.items[i];
        int32_t known_count = texts.entries.count;
        po_add(&texts, &arena, (PoEntry){.context = original->context, .original = original->text});
        // The libraries that ship with Wolfling are written in English.
        bool is_wanted =
            language != SOURCE_LANGUAGE && !(original->is_shipped && language_is(code, "en"));
        if (texts.entries.count > known_count && is_wanted && !catalog_find(catalog, original)) {
            add_to(&untranslated, original->span);
        }
    }
    Occurrences gone = {0};
    for (int32_t i = 0; i < catalog->own.entries.count; i++) {
        const PoEntry *entry = &catalog->own.entries.items[i];
        if (*entry->original && po_entry_is_done(entry) &&
            po_find(&texts, entry->context, entry->original) == NOT_FOUND) {
            add_to(&gone, entry->forms[0].span);
        }
    }
    arena_free(&arena);

    if (untranslated.count > 0) {
        diag_warning(diag, "stale-translation", untranslated.first,
                     "`languages/%s.po` has no finished translation of this text "
                     "(%d in all), so its players will see the original",
                     code, untranslated.count);
    } else if (gone.count > 0 && !lacks_drafts) {
        diag_warning(diag, "stale-translation", gone.first,
                     "`languages/%s.po` translates a text that the game no longer has "
                     "(%d in all)",
                     code, gone.count);
    } else {
        return;
    }
    diag_note(diag, "run `wolfling translate GAME %s`, and finish the empty and fuzzy entries",
              code);
}

void stale_warn_of_translations(const Compiler *compiler, bool lacks_drafts, Diagnostics *diag) {
    for (int32_t i = 0; i < compiler->catalogs->by_language.count; i++) {
        check_language(compiler, i, lacks_drafts, diag);
    }
}
