#include "tools/ship/slug.h"

#include <stdbool.h>

enum { SLUG_MAX_BYTES = 32 };

void slug_add(Buffer *out, const char *title, const char *fallback) {
    size_t start = out->length;
    bool is_between_words = false;
    for (; *title && out->length - start < SLUG_MAX_BYTES; title++) {
        char lower = (char)(*title >= 'A' && *title <= 'Z' ? *title - 'A' + 'a' : *title);
        if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9')) {
            buffer_add_text(out, is_between_words ? "-" : "");
            buffer_add_byte(out, lower);
            is_between_words = false;
        } else {
            is_between_words = out->length > start;
        }
    }
    if (out->length == start) {
        buffer_add_text(out, fallback);
    }
}
