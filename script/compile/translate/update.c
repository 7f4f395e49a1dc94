// A language's PO file, brought up to date with the game. All that a translator wrote is kept.
#include "script/compile/translate/catalogs.h"

#include "script/compile/translate/similar.h"
#include "script/content/language_codes.h"

#include <string.h>

#define COUNT_COMMENT "#. count: "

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
    PoEntry entry = old ? *old : po_entry_new(context, original);
    entry.is_obsolete = false;
    return entry;
}

// Keeps what the header says, and adds the fields that it lacks. A rule that is not sound, such as
// a tool's placeholder, gives way to the one that Wolfling knows.
static void add_header(Update *update, const char *game_id, const char *language) {
    Arena *arena = &update->arena;
    PluralRule rule = update->catalog->plurals;
    const char *const fields[][2] = {
        {"Project-Id-Version", game_id},
        {"PO-Revision-Date", ""},
        {"Last-Translator", ""},
        {"Language-Team", ""},
        {"Language", language},
        {"MIME-Version", "1.0"},
        {"Content-Type", "text/plain; charset=UTF-8"},
        {"Content-Transfer-Encoding", "8bit"},
        {"Plural-Forms", rule.form_count == 0 ? NULL
                                              : arena_format(arena, "nplurals=%d; plural=%s;",
                                                             rule.form_count, rule.formula)},
    };
    bool drops_rule = rule.form_count > 0 && update->catalog->own.plurals.form_count == 0;
    PoEntry header = entry_for(update, NULL, "");
    Buffer text = {0};
    for (const char *line = header.forms[0].text; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        if (!drops_rule || strncmp(line, "Plural-Forms:", strlen("Plural-Forms:")) != 0) {
            buffer_format(&text, "%.*s\n", (int)length, line);
        }
        line += length;
    }
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i][1] && !po_header_field(buffer_text(&text), fields[i][0])) {
            buffer_format(&text, "%s: %s\n", fields[i][0], fields[i][1]);
        }
    }
    PoText *form = ARENA_NEW(arena, PoText, 1);
    form->text = arena_text(arena, text.bytes);
    header.forms = form;
    header.form_count = 1;
    buffer_free(&text);
    po_add(&update->fresh, arena, header);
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

static void mark_fuzzy(Update *update, PoEntry *entry, const PoEntry *old) {
    Buffer previous = {0};
    po_write_field("", "msgid", old->original, &previous);
    if (old->plural) {
        po_write_field("", "msgid_plural", old->plural, &previous);
    }
    entry->previous = arena_text(&update->arena, previous.bytes);
    entry->is_fuzzy = true;
    buffer_free(&previous);
}

static void offer_translation(Update *update, PoEntry *entry, const PoEntry *old) {
    entry->comments = old->comments;
    entry->plural = old->plural;
    entry->forms = old->forms;
    entry->form_count = old->form_count;
    mark_fuzzy(update, entry, old);
}

// Tells the translator what is counted. Forms from `kept_count` on have no place in the entry any
// more, so they become comments.
static void rewrite_comments(Update *update, PoEntry *entry, const char *count,
                             int32_t kept_count) {
    Buffer comments = {0};
    for (const char *line = entry->comments; *line; line = strchr(line, '\n') + 1) {
        if (strncmp(line, COUNT_COMMENT, strlen(COUNT_COMMENT)) != 0) {
            buffer_add(&comments, line, strcspn(line, "\n") + 1);
        }
    }
    for (int32_t i = kept_count; i < entry->form_count; i++) {
        if (*entry->forms[i].text) {
            po_write_field("# ", arena_format(&update->arena, "msgstr[%d]", i),
                           entry->forms[i].text, &comments);
        }
    }
    if (count) {
        buffer_format(&comments, COUNT_COMMENT "%.*s\n", (int)strcspn(count, "\n"), count);
    }
    entry->comments = arena_text(&update->arena, buffer_text(&comments));
    buffer_free(&comments);
}

// Gives an entry as many forms as its original and its language call for.
static void fit_forms(Update *update, PoEntry *entry, const Original *original) {
    PoEntry old = *entry;
    PluralRule rule =
        update->catalog->plurals.form_count > 0 ? update->catalog->plurals : ENGLISH_PLURALS;
    int32_t count = original->plural ? rule.form_count : 1;
    if (original->plural && old.plural && update->catalog->plurals.form_count == 0) {
        count = old.form_count; // The translator knows better than a guess.
    }
    rewrite_comments(update, entry, original->count, count);
    PoText *forms = ARENA_NEW(&update->arena, PoText, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        forms[i] = !old.plural ? old.forms[0] : i < old.form_count ? old.forms[i] : (PoText){""};
    }
    entry->plural = original->plural;
    entry->forms = forms;
    entry->form_count = count;
    bool is_reworded = old.plural && original->plural && strcmp(old.plural, original->plural) != 0;
    if ((is_reworded || count != old.form_count) && po_entry_filled_count(&old) > 0 &&
        !old.is_fuzzy) {
        mark_fuzzy(update, entry, &old);
    }
}

// Of the texts that share an entry, the first that has plural forms decides.
static void fit_all_forms(Update *update, const Original *originals, int32_t count) {
    PoFile *po = &update->fresh;
    const Original **deciders =
        ARENA_NEW(&update->arena, const Original *, (size_t)po->entries.count);
    for (const Original *original = originals; original < originals + count; original++) {
        const Original **decider = &deciders[po_find(po, original->context, original->text)];
        *decider = *decider && (*decider)->plural ? *decider : original;
    }
    for (int32_t i = 0; i < po->entries.count; i++) {
        if (deciders[i] && (deciders[i]->plural || po->entries.items[i].plural)) {
            fit_forms(update, &po->entries.items[i], deciders[i]);
        }
    }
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
        if (po_entry_filled_count(entry) > 0 && !entry->is_obsolete && is_gone(update, entry)) {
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

static bool has_own_comments(const PoEntry *entry) {
    bool starts_with_ours = strncmp(entry->comments, COUNT_COMMENT, strlen(COUNT_COMMENT)) == 0;
    return starts_with_ours ? strchr(entry->comments, '\n')[1] != '\0' : *entry->comments != '\0';
}

static void keep_what_is_gone(Update *update) {
    const PoFile *old = &update->catalog->own;
    for (int32_t i = 0; i < old->entries.count; i++) {
        PoEntry entry = old->entries.items[i];
        if ((po_entry_filled_count(&entry) > 0 || has_own_comments(&entry)) &&
            is_gone(update, &entry)) {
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
        } else if (po_entry_filled_count(entry) < entry->form_count) {
            tally.untranslated++;
        } else if (entry->is_fuzzy) {
            tally.fuzzy++;
        } else {
            tally.done++;
        }
    }
    return tally;
}

// A file leaves out what a library has translated, and what is in that language already. The
// engine's libraries are in English, whatever the game is in.
static bool is_wanted(const Update *update, const Original *original, const char *code,
                      bool is_source_language) {
    if (old_entry(update, original->context, original->text)) {
        return true;
    }
    return !catalog_find(update->catalog, original) &&
           !(original->is_shipped ? language_is(code, "en") : is_source_language);
}

Tally write_catalog(Compiler *compiler, int32_t language, Buffer *out) {
    const Content *content = compiler->content;
    const Catalogs *catalogs = compiler->catalogs;
    const char *code = content->translations.languages.names.items[language];
    Update update = {.catalog = &catalogs->by_language.items[language]};
    Original *wanted = ARENA_NEW(&update.arena, Original, (size_t)catalogs->originals.count);
    int32_t count = 0;
    for (int32_t i = 0; i < catalogs->originals.count; i++) {
        if (is_wanted(&update, &catalogs->originals.items[i], code, language == SOURCE_LANGUAGE)) {
            wanted[count++] = catalogs->originals.items[i];
        }
    }
    qsort(wanted, (size_t)count, sizeof *wanted, compare_places);

    add_header(&update, content->settings.id, code);
    add_texts(&update, wanted, count);
    offer_translations(&update);
    fit_all_forms(&update, wanted, count);
    keep_what_is_gone(&update);
    po_write(&update.fresh, out);
    Tally tally = count_entries(&update.fresh);
    arena_free(&update.arena);
    return tally;
}
