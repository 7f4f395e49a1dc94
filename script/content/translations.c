#include "script/content/translations.h"

const char *translated_data(const Translations *translations, int32_t language, const char *text) {
    int32_t number = name_table_find(&translations->data_texts, text);
    return number == NOT_FOUND
               ? text
               : translation_text(translations->data_phrases.items[number][language]);
}
