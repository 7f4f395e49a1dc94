#include "script/content/translations.h"

#include "engine/base/memory.h"

#include <string.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

enum { CODE_MAX_BYTES = 32 };

const char *translated_data(const Translations *translations, int32_t language, const char *text) {
    int32_t number = name_table_find(&translations->data_texts, text);
    return number == NOT_FOUND ? text : translations->data_phrases.items[number][language]->text;
}

// Of "pt_BR", that of "pt".
static size_t base_length(const char *code) {
    return strcspn(code, "_-@");
}

bool language_code_is_valid(const char *code, Buffer *why) {
    size_t base = base_length(code);
    size_t length = strlen(code);
    if (strcmp(code, "jp") == 0) {
        buffer_add_text(why, "the code of Japanese is `ja`");
        return false;
    }
    if (base < 2 || base > 3 || strspn(code, SMALL_LETTERS) != base || length > CODE_MAX_BYTES ||
        strspn(code, SMALL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-@") != length) {
        buffer_add_text(why, "a code is two or three small letters and perhaps a region, as in "
                             "`en`, `ja` or `pt_BR`");
        return false;
    }
    return true;
}

bool language_is(const char *code, const char *other) {
    size_t base = base_length(code);
    return base_length(other) == base && strncmp(code, other, base) == 0;
}

int32_t language_nearest(const NameTable *languages, const char *code) {
    int32_t nearest = name_table_find(languages, code);
    for (int32_t i = 0; nearest == NOT_FOUND && i < languages->names.count; i++) {
        if (language_is(languages->names.items[i], code)) {
            nearest = i;
        }
    }
    return nearest;
}

const char *language_own_name(const char *code) {
    static const char *const names[][2] = {
        {"ca", "Català"},
        {"cs", "Čeština"},
        {"da", "Dansk"},
        {"de", "Deutsch"},
        {"el", "Ελληνικά"},
        {"en", "English"},
        {"es", "Español"},
        {"fi", "Suomi"},
        {"fr", "Français"},
        {"hu", "Magyar"},
        {"id", "Bahasa Indonesia"},
        {"it", "Italiano"},
        {"ja", "日本語"},
        {"ko", "한국어"},
        {"nb", "Norsk"},
        {"nl", "Nederlands"},
        {"pl", "Polski"},
        {"pt", "Português"},
        {"pt_BR", "Português do Brasil"},
        {"ru", "Русский"},
        {"sv", "Svenska"},
        {"tr", "Türkçe"},
        {"uk", "Українська"},
        {"vi", "Tiếng Việt"},
        {"zh", "中文"},
        {"zh_CN", "简体中文"},
        {"zh_TW", "繁體中文"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i][0], code) == 0) {
            return names[i][1];
        }
    }
    return code;
}
