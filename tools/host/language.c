#include "tools/host/language.h"

#include "script/content/names.h"

#include <SDL.h>

static void put_language(Store *store, const char *code) {
    store_add_file(store, (StoredFile){LANGUAGE_STORED_NAME, code, SDL_strlen(code)});
}

bool start_in_language(Store *store, const Content *content, const char *code, Diagnostics *diag) {
    if (name_table_find(&content->translations.languages, code) != NOT_FOUND) {
        put_language(store, code);
        return true;
    }
    Buffer list = {0};
    diag_error(diag, (Span){0}, "the game has no language `%s`", code);
    if (domain_list(&language_domain, content, &list)) {
        diag_note(diag, "%s", list.bytes);
    }
    buffer_free(&list);
    return false;
}

void start_in_system_language(Store *store, const Content *content) {
    const NameTable *languages = &content->translations.languages;
    if (languages->names.count == 1 || store->storage.has(store, LANGUAGE_STORED_NAME)) {
        return;
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    int32_t language = NOT_FOUND;
    for (const SDL_Locale *locale = locales; locale && locale->language && language == NOT_FOUND;
         locale++) {
        Buffer code = {0};
        buffer_format(&code, "%s%s%s", locale->language, locale->country ? "_" : "",
                      locale->country ? locale->country : "");
        language = language_nearest(languages, code.bytes);
        buffer_free(&code);
    }
    SDL_free(locales);
    if (language != NOT_FOUND) {
        put_language(store, languages->names.items[language]);
    }
}
