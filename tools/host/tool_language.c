#include "tools/host/tool_language.h"

#include "engine/text/tr.h"
#include "script/content/language_codes.h"
#include "script/library/library.h"
#include "script/source/po.h"

#include <SDL.h>
#include <assert.h>
#include <inttypes.h>
#include <string.h>

// Each file of po/, with "<po>/ja.po" or the like for its path.
extern const ShippedFile message_catalogs[];

static struct {
    Arena arena;
    NameTable codes; // English, and then one for each of the catalogues.
    PoFile *files;   // One for each code. It is read when it is first needed.
    int32_t number;
} spoken;

static const char *look_up_in(const PoFile *po, const char *context, const char *english,
                              const char *many, int64_t count) {
    int32_t number = po_find(po, context, english);
    const PoEntry *entry = number == NOT_FOUND ? NULL : &po->entries.items[number];
    if (!entry || !po_entry_is_done(entry)) {
        return NULL;
    }
    return po_entry_form(entry, po->plurals, many ? count : 1)->text;
}

// Gettext writes `"%" PRId64` as `%<PRId64>`, since each system spells it in its own way.
static void add_with_formats(Buffer *out, const char *text) {
    static const char *const formats[][2] = {
        {"<PRId32>", PRId32}, {"<PRId64>", PRId64}, {"<PRIu16>", PRIu16}, {"<PRIu32>", PRIu32},
        {"<PRIu64>", PRIu64}, {"<PRIX32>", PRIX32}, {"<PRIx32>", PRIx32}, {"<PRIx64>", PRIx64},
    };
    for (const char *mark; (mark = strstr(text, "<PRI"));) {
        buffer_add(out, text, (size_t)(mark - text));
        text = mark + strlen(formats[0][0]);
        for (size_t i = 0; i < COUNT_OF(formats); i++) {
            buffer_add_text(
                out, strncmp(mark, formats[i][0], (size_t)(text - mark)) == 0 ? formats[i][1] : "");
        }
    }
    buffer_add_text(out, text);
}

const NameTable *tool_languages(void) {
    if (!spoken.files) {
        name_table_add(&spoken.codes, &spoken.arena, "en");
        for (const ShippedFile *file = message_catalogs; file->path; file++) {
            const char *name = strchr(file->path, '/') + 1;
            name_table_add(&spoken.codes, &spoken.arena,
                           arena_slice(&spoken.arena, name, strcspn(name, ".")));
        }
        spoken.files = ARENA_NEW(&spoken.arena, PoFile, spoken.codes.names.count);
    }
    return &spoken.codes;
}

static const PoFile *catalog_of(int32_t number) {
    tool_languages();
    PoFile *po = &spoken.files[number];
    if (number > 0 && po->entries.count == 0) {
        const ShippedFile *file = &message_catalogs[number - 1];
        Buffer text = {0};
        Diagnostics unused = diag_deaf();
        add_with_formats(&text, file->text);
        const SourceFile *source =
            source_file_new(&spoken.arena, file->path, text.bytes, text.length);
        bool is_whole = po_read(source, &spoken.arena, &unused, po);
        assert(is_whole); // Or the messages after the fault would be English, and nobody told.
        (void)is_whole;
        buffer_free(&text);
    }
    return po;
}

static const char *look_up(const char *context, const char *english, const char *many,
                           int64_t count) {
    return look_up_in(&spoken.files[spoken.number], context, english, many, count);
}

static void speak(int32_t number) {
    catalog_of(number);
    spoken.number = number;
    tr_use(number > 0 ? look_up : NULL);
}

// NOT_FOUND if Wolfling does not speak it.
static int32_t number_of(const char *locale) {
    bool is_plain = strcmp(locale, "POSIX") == 0 || (locale[0] == 'C' && strchr(".", locale[1]));
    return is_plain ? 0 : language_nearest(tool_languages(), locale);
}

static int32_t ask_environment(void) {
    static const char *const names[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    int32_t number = NOT_FOUND;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *at = SDL_getenv(names[i]);
        for (; at && *at && number == NOT_FOUND; at += strspn(at, ":")) {
            size_t length = strcspn(at, ":");
            number = length > 0 ? number_of(arena_slice(&spoken.arena, at, length)) : NOT_FOUND;
            at += length;
        }
    }
    return number;
}

void tool_language_choose(void) {
    int32_t number = ask_environment();
    SDL_Locale *locales = number == NOT_FOUND ? SDL_GetPreferredLocales() : NULL;
    for (const SDL_Locale *at = locales; at && at->language && number == NOT_FOUND; at++) {
        number = number_of(at->language);
    }
    SDL_free(locales);
    speak(number == NOT_FOUND ? 0 : number);
}

void tool_language_set(const char *code) {
    int32_t number = number_of(code);
    speak(number == NOT_FOUND ? 0 : number);
}

const char *tool_language(void) {
    return spoken.number == 0 ? "en" : spoken.codes.names.items[spoken.number];
}

const char *tr_to(const char *code, const char *english) {
    int32_t number = number_of(code);
    const char *found = number > 0 ? look_up_in(catalog_of(number), NULL, english, NULL, 1) : NULL;
    return found ? found : english;
}

void tr_add_in_all(Buffer *out, const char *english, const char *separator) {
    const NameTable *codes = tool_languages();
    for (int32_t i = 0; i < codes->names.count; i++) {
        buffer_format(out, "%s%s", i > 0 ? separator : "", tr_to(codes->names.items[i], english));
    }
}
