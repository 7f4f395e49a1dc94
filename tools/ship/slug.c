#include "tools/ship/slug.h"

#include "engine/text/utf8.h"

enum { SLUG_MAX_LETTERS = 32, LAST_ASCII = 0x7f };

void slug_add(Buffer *out, const char *title, SlugLetters letters, const char *fallback) {
    int count = 0;
    bool is_between_words = false;
    while (*title != '\0' && count < SLUG_MAX_LETTERS) {
        uint32_t letter = utf8_next(&title);
        bool is_allowed = letter <= LAST_ASCII || letters == SLUG_ANY_SCRIPT;
        if (is_allowed && letter != '_' && unicode_is_name_part(letter)) {
            buffer_add_text(out, is_between_words ? "-" : "");
            utf8_add(out, letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
            count += is_between_words ? 2 : 1;
            is_between_words = false;
        } else {
            is_between_words = count > 0;
        }
    }
    if (count == 0) {
        buffer_add_text(out, fallback);
    }
}
