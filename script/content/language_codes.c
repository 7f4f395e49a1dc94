#include "script/content/language_codes.h"

#include "engine/containers/memory.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <string.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

enum { CODE_MAX_BYTES = 32 };

bool language_code_is_valid(const char *code, Buffer *why) {
    size_t base = strcspn(code, "_-@");
    size_t length = strlen(code);
    if (strcmp(code, "jp") == 0) {
        buffer_add_text(why, tr("the code of Japanese is `ja`"));
        return false;
    }
    if (base < 2 || base > 3 || strspn(code, SMALL_LETTERS) != base || length > CODE_MAX_BYTES ||
        strspn(code, SMALL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-@") != length) {
        buffer_add_text(why, tr("a code is two or three small letters and perhaps a region, as in "
                                "`en`, `ja` or `pt_BR`"));
        return false;
    }
    return true;
}

typedef struct {
    char text[12];
} Subtag;

// The parts of a code, in small letters. Those that it lacks are empty.
typedef struct {
    Subtag language;
    Subtag script;
    Subtag region;
    Subtag variant;
} Locale;

static bool is(Subtag subtag, const char *text) {
    return strcmp(subtag.text, text) == 0;
}

// Moves `*at` to the mark that ends the subtag. Other names for one thing become the usual one.
static Subtag read_subtag(const char **at, bool is_language) {
    typedef struct {
        const char *other;
        Subtag usual;
        bool is_language;
    } Alias;
    static const Alias aliases[] = {
        {"no", {"nb"}, true},  {"in", {"id"}, true}, {"iw", {"he"}, true},
        {"tl", {"fil"}, true}, {"latin", {"latn"}},  {"cyrillic", {"cyrl"}},
        {"chs", {"hans"}},     {"cht", {"hant"}},    {"euro", {""}},
    };
    Subtag subtag = {0};
    size_t length = strcspn(*at, "_-.@");
    for (size_t i = 0; i < length && i < sizeof subtag.text - 1; i++) {
        subtag.text[i] = (char)unicode_fold((unsigned char)(*at)[i]);
    }
    *at += length;
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (aliases[i].is_language == is_language && is(subtag, aliases[i].other)) {
            return aliases[i].usual;
        }
    }
    return subtag;
}

// For the languages that have two scripts, the one that is meant where a code names neither.
static Subtag usual_script(const Locale *locale) {
    Subtag region = locale->region;
    if (is(locale->language, "zh")) {
        bool is_traditional = is(region, "tw") || is(region, "hk") || is(region, "mo");
        return is_traditional ? (Subtag){"hant"} : (Subtag){"hans"};
    }
    return is(locale->language, "sr") ? (Subtag){"cyrl"} : (Subtag){""};
}

static Locale locale_of(const char *at) {
    Locale locale = {read_subtag(&at, true)};
    while (*at) {
        if (*at == '.') { // An encoding, such as "UTF-8".
            at += strcspn(at, "@");
            continue;
        }
        at++;
        Subtag subtag = read_subtag(&at, false);
        size_t length = strlen(subtag.text);
        if (length == 4) {
            locale.script = subtag;
        } else if (length == 2 || length == 3) {
            locale.region = subtag;
        } else {
            locale.variant = subtag;
        }
    }
    if (is(locale.script, "")) {
        locale.script = usual_script(&locale);
    }
    return locale;
}

// Each outweighs all those before it together.
enum {
    FIT_LANGUAGE = 1,
    FIT_VARIANT = 2,
    FIT_ANY_REGION = 4,
    FIT_WIDER_REGION = 8,
    FIT_REGION = 16,
    FIT_SCRIPT = 32,
    FIT_EXACT = 64,
};

// How well a text in the language `offered` suits a reader of `wanted`; 0 for not at all.
static int32_t fit(const char *offered_code, const char *wanted_code) {
    Locale offered = locale_of(offered_code);
    Locale wanted = locale_of(wanted_code);
    if (!is(offered.language, wanted.language.text)) {
        return 0;
    }
    bool has_region = !is(wanted.region, "");
    bool is_latin_american = is(offered.region, "419") && has_region && !is(wanted.region, "es");
    return FIT_LANGUAGE + (is(offered.variant, wanted.variant.text) ? FIT_VARIANT : 0) +
           (is(offered.region, "") ? FIT_ANY_REGION : 0) +
           (is_latin_american ? FIT_WIDER_REGION : 0) +
           (has_region && is(offered.region, wanted.region.text) ? FIT_REGION : 0) +
           (is(offered.script, wanted.script.text) ? FIT_SCRIPT : 0) +
           (strcmp(offered_code, wanted_code) == 0 ? FIT_EXACT : 0);
}

bool language_is(const char *code, const char *other) {
    return fit(code, other) > 0;
}

bool language_is_written_alike(const char *code, const char *other) {
    Subtag script = locale_of(code).script;
    Subtag other_script = locale_of(other).script;
    return language_is(code, other) &&
           (is(script, other_script.text) || is(script, "") || is(other_script, ""));
}

int32_t language_nearest(const NameTable *languages, const char *code) {
    int32_t nearest = NOT_FOUND;
    int32_t best = 0;
    for (int32_t i = 0; i < languages->names.count; i++) {
        int32_t score = fit(languages->names.items[i], code);
        if (score > best) {
            nearest = i;
            best = score;
        }
    }
    return nearest;
}

const char *language_own_name(const char *code) {
    // Of two that fit equally the first is taken, so "zh_CN" is not plain "zh".
    static const char *const names[][2] = {
        {"ar", "العربية"},
        {"bg", "Български"},
        {"ca", "Català"},
        {"cs", "Čeština"},
        {"da", "Dansk"},
        {"de", "Deutsch"},
        {"el", "Ελληνικά"},
        {"en", "English"},
        {"eo", "Esperanto"},
        {"es", "Español"},
        {"et", "Eesti"},
        {"eu", "Euskara"},
        {"fa", "فارسی"},
        {"fi", "Suomi"},
        {"fil", "Filipino"},
        {"fr", "Français"},
        {"gl", "Galego"},
        {"he", "עברית"},
        {"hi", "हिन्दी"},
        {"hr", "Hrvatski"},
        {"hu", "Magyar"},
        {"id", "Bahasa Indonesia"},
        {"it", "Italiano"},
        {"ja", "日本語"},
        {"ko", "한국어"},
        {"lt", "Lietuvių"},
        {"lv", "Latviešu"},
        {"ms", "Bahasa Melayu"},
        {"nb", "Norsk"},
        {"nl", "Nederlands"},
        {"pl", "Polski"},
        {"pt", "Português"},
        {"pt_BR", "Português do Brasil"},
        {"ro", "Română"},
        {"ru", "Русский"},
        {"sk", "Slovenčina"},
        {"sl", "Slovenščina"},
        {"sr", "Српски"},
        {"sr_Latn", "Srpski"},
        {"sv", "Svenska"},
        {"th", "ไทย"},
        {"tr", "Türkçe"},
        {"uk", "Українська"},
        {"vi", "Tiếng Việt"},
        {"zh_Hans", "简体中文"},
        {"zh_Hant", "繁體中文"},
        {"zh", "中文"},
    };
    const char *name = code;
    int32_t best = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int32_t score = fit(names[i][0], code);
        if (score > best) {
            name = names[i][1];
            best = score;
        }
    }
    return name;
}
