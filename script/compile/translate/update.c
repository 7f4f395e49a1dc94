// A language's PO file, brought up to date with the game. All that a translator wrote is kept.
#include "script/compile/translate/catalogs.h"

#include "script/compile/translate/similar.h"

#include <string.h>

typedef struct {
    Arena arena;
    const Catalog *catalog; // As the game was compiled with it.
    PoFile fresh;
} Update;

// The order in which the files are read, with the engine's libraries last.
static int compare_places(const void *left, const void *right) {
    const Original *a = left;
    const Original *b = right;
    int a_rank = a->is_shipped ? 2 : strcmp(a->span.file->path, "game.yaml") != 0;
    int b_rank = b->is_shipped ? 2 : strcmp(b->span.file->path, "game.yaml") != 0;
    int order = a_rank != b_rank ? a_rank - b_rank : strcmp(a->span.file->path, b->span.file->path);
    if (order == 0) {
        order = (a->span.offset > b->span.offset) - (a->span.offset < b->span.offset);
    }
    return order != 0 ? order : strcmp(a->text, b->text);
}

static const PoEntry *old_entry(const Update *update, const char *context, const char *original) {
    const PoFile *old = &update->catalog->own;
    int32_t number = po_find(old, context, original);
    return number == NOT_FOUND ? NULL : &old->entries.items[number];
}

static PoEntry entry_for(const Update *update, const char *context, const char *original) {
    const PoEntry *old = old_entry(update, context, original);
    PoEntry entry = old ? *old : (PoEntry){"", "", "", "", context, original, ""};
    entry.is_obsolete = false;
    return entry;
}

static void add_header(Update *update, const char *game_id, const char *language) {
    PoEntry header = entry_for(update, NULL, "");
    if (!*header.translation) {
        header.translation = arena_format(&update->arena,
                                          "Project-Id-Version: %s\n"
                                          "PO-Revision-Date: \n"
                                          "Last-Translator: \n"
                                          "Language-Team: \n"
                                          "Language: %s\n"
                                          "MIME-Version: 1.0\n"
                                          "Content-Type: text/plain; charset=UTF-8\n"
                                          "Content-Transfer-Encoding: 8bit\n",
                                          game_id, language);
    }
    po_add(&update->fresh, &update->arena, header);
}

// Lists each text once, with every place that has it.
static void add_texts(Update *update, const Original *originals, int32_t count) {
    Buffer *references = memory_new((size_t)count + 1, sizeof(Buffer));
    int32_t *last_lines = memory_new((size_t)count + 1, sizeof(int32_t));
    const SourceFile **last_files = memory_new((size_t)count + 1, sizeof(SourceFile *));
    for (const Original *original = originals; original < originals + count; original++) {
        int32_t number = po_add(&update->fresh, &update->arena,
                                entry_for(update, original->context, original->text));
        int32_t line = span_line(original->span);
        if (last_files[number] != original->span.file || last_lines[number] != line) {
            last_files[number] = original->span.file;
            last_lines[number] = line;
            buffer_format(&references[number], "%s:%d\n", original->span.file->path, line);
        }
    }
    for (int32_t i = 0; i < update->fresh.entries.count; i++) {
        update->fresh.entries.items[i].references =
            arena_text(&update->arena, buffer_text(&references[i]));
        buffer_free(&references[i]);
    }
    free(references);
    free(last_lines);
    free((void *)last_files);
}

static void offer_translation(Update *update, PoEntry *entry, const PoEntry *old) {
    Buffer previous = {0};
    po_write_field("", "msgid", old->original, &previous);
    entry->previous = arena_text(&update->arena, previous.bytes);
    entry->comments = old->comments;
    entry->translation = old->translation;
    entry->is_fuzzy = true;
    buffer_free(&previous);
}

static bool is_gone(const Update *update, const PoEntry *old) {
    return po_find(&update->fresh, old->context, old->original) == NOT_FOUND;
}

// A text that was only touched up takes its old translation, for the translator to look over.
static void offer_translations(Update *update) {
    const PoFile *old = &update->catalog->own;
    ARRAY(NumberedText) gone = {0};
    for (int32_t i = 0; i < old->entries.count; i++) {
        const PoEntry *entry = &old->entries.items[i];
        if (*entry->translation && !entry->is_obsolete && is_gone(update, entry)) {
            ARRAY_PUSH(&gone, (NumberedText){entry->original, i});
        }
    }
    if (gone.count == 0) {
        return;
    }

    ARRAY(NumberedText) added = {0};
    for (int32_t i = 1; i < update->fresh.entries.count; i++) {
        const PoEntry *entry = &update->fresh.entries.items[i];
        if (!old_entry(update, entry->context, entry->original)) {
            ARRAY_PUSH(&added, (NumberedText){entry->original, i});
        }
    }

    int32_t *matches = ARENA_NEW(&update->arena, int32_t, (size_t)added.count);
    similar_find(added.items, added.count, gone.items, gone.count, matches);
    for (int32_t i = 0; i < added.count; i++) {
        if (matches[i] != NOT_FOUND) {
            offer_translation(update, &update->fresh.entries.items[added.items[i].number],
                              &old->entries.items[matches[i]]);
        }
    }
    ARRAY_FREE(&added);
    ARRAY_FREE(&gone);
}

static void keep_what_is_gone(Update *update) {
    const PoFile *old = &update->catalog->own;
    for (int32_t i = 0; i < old->entries.count; i++) {
        PoEntry entry = old->entries.items[i];
        if ((*entry.translation || *entry.comments) && is_gone(update, &entry)) {
            entry.is_obsolete = true;
            po_add(&update->fresh, &update->arena, entry);
        }
    }
}

static Tally count_entries(const PoFile *po) {
    Tally tally = {0};
    for (int32_t i = 1; i < po->entries.count; i++) {
        const PoEntry *entry = &po->entries.items[i];
        if (entry->is_obsolete) {
            tally.obsolete++;
        } else if (!*entry->translation) {
            tally.untranslated++;
        } else if (entry->is_fuzzy) {
            tally.fuzzy++;
        } else {
            tally.done++;
        }
    }
    return tally;
}

// A file leaves out what a library has translated, and what is in that language already.
static bool is_wanted(const Update *update, const Original *original, bool is_source_language) {
    if (old_entry(update, original->context, original->text)) {
        return true;
    }
    return !catalog_find(update->catalog, original) &&
           (original->is_shipped || !is_source_language);
}

Tally write_catalog(Compiler *compiler, int32_t language, Buffer *out) {
    const Content *content = compiler->content;
    const Catalogs *catalogs = compiler->catalogs;
    Update update = {.catalog = &catalogs->by_language.items[language]};
    Original *wanted = ARENA_NEW(&update.arena, Original, (size_t)catalogs->originals.count);
    int32_t count = 0;
    for (int32_t i = 0; i < catalogs->originals.count; i++) {
        if (is_wanted(&update, &catalogs->originals.items[i], language == SOURCE_LANGUAGE)) {
            wanted[count++] = catalogs->originals.items[i];
        }
    }
    qsort(wanted, (size_t)count, sizeof *wanted, compare_places);

    add_header(&update, content->settings.id,
               content->translations.languages.names.items[language]);
    add_texts(&update, wanted, count);
    offer_translations(&update);
    keep_what_is_gone(&update);
    po_write(&update.fresh, out);
    Tally tally = count_entries(&update.fresh);
    arena_free(&update.arena);
    return tally;
}
