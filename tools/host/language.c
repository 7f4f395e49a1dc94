#include "tools/host/language.h"

#include "engine/containers/memory.h"
#include "script/content/language_codes.h"
#include "script/content/names.h"

#include <SDL.h>
#include <string.h>

static void put_language(Store *store, const char *code) {
    store_add_file(store, (StoredFile){LANGUAGE_STORED_NAME, code, strlen(code)});
}

bool start_in_language(Store *store, const Content *content, const char *code, Diagnostics *diag) {
    if (name_table_find(&content->translations.languages, code) != NOT_FOUND) {
        put_language(store, code);
        return true;
    }
    Buffer list = {0};
    diag_error(diag, "unknown-language", (Span){0}, "the game has no language `%s`", code);
    if (domain_list(&language_domain, content, &list)) {
        diag_note(diag, "%s", list.bytes);
    }
    buffer_free(&list);
    return false;
}

// The locales that the player reads, the preferred first.
typedef struct {
    Arena arena;
    ARRAY(const char *) codes;
} WantedLanguages;

static void add_code(WantedLanguages *preferences, const char *code) {
    ARRAY_PUSH_IN(&preferences->arena, &preferences->codes, code);
}

static void ask_sdl(WantedLanguages *preferences) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        add_code(preferences,
                 arena_format(&preferences->arena, "%s%s%s", locale->language,
                              locale->country ? "_" : "", locale->country ? locale->country : ""));
    }
    SDL_free(locales);
}

static const char *variable(const char *name) {
    const char *value = SDL_getenv(name);
    return value ? value : "";
}

// Follows gettext's order. SDL puts LANG before LANGUAGE, and reads neither LC_ALL nor LC_MESSAGES.
static void ask_environment(WantedLanguages *preferences) {
    static const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = "";
    for (size_t i = 0; i < COUNT_OF(names) && !*locale; i++) {
        locale = variable(names[i]);
    }
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0) { // These ask for no translation.
        return;
    }
    for (const char *at = variable("LANGUAGE"); *at; at += strspn(at, ":")) {
        size_t length = strcspn(at, ":");
        add_code(preferences, arena_slice(&preferences->arena, at, length));
        at += length;
    }
    add_code(preferences, locale);
}

// A language in another script is a last resort: "zh_TW:en" prefers English to Simplified Chinese.
static int32_t choose(const NameTable *languages, const WantedLanguages *preferences) {
    int32_t last_resort = NOT_FOUND;
    for (int32_t i = 0; i < preferences->codes.count; i++) {
        const char *code = preferences->codes.items[i];
        int32_t nearest = language_nearest(languages, code);
        if (nearest != NOT_FOUND &&
            language_is_written_alike(languages->names.items[nearest], code)) {
            return nearest;
        }
        last_resort = last_resort == NOT_FOUND ? nearest : last_resort;
    }
    return last_resort;
}

// The one of those codes that the system prefers, or NOT_FOUND.
static int32_t system_language_among(const NameTable *languages) {
    WantedLanguages preferences = {0};
    if (strcmp(SDL_GetPlatform(), "Linux") == 0 && !SDL_GetHint(SDL_HINT_PREFERRED_LOCALES)) {
        ask_environment(&preferences);
    } else {
        ask_sdl(&preferences);
    }
    int32_t language = choose(languages, &preferences);
    arena_free(&preferences.arena);
    return language;
}

void start_in_system_language(Store *store, const Content *content) {
    const NameTable *languages = &content->translations.languages;
    if (languages->names.count == 1 || store->storage.has(store, LANGUAGE_STORED_NAME)) {
        return;
    }
    int32_t language = system_language_among(languages);
    if (language != NOT_FOUND) {
        put_language(store, languages->names.items[language]);
    }
}
