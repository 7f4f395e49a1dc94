#include "engine/text/reason.h"

#include "engine/containers/array.h"
#include "engine/containers/name_table.h"
#include "engine/text/tr.h"

#include <string.h>

// Nothing is forgotten, since a rewound game is given the reasons of its first run again.
static struct {
    Arena arena;
    NameTable translations;
    ARRAY(const char *) english; // For each of `translations`.
} known;

static void remember(const char *translation, const char *english) {
    if (strcmp(translation, english) == 0 || strcmp(reason_in_english(translation), english) == 0) {
        return;
    }
    int32_t number = name_table_find(&known.translations, translation);
    if (number == NOT_FOUND) {
        name_table_add(&known.translations, &known.arena, arena_text(&known.arena, translation));
        ARRAY_PUSH_IN(&known.arena, &known.english, arena_text(&known.arena, english));
    } else { // Two reasons read alike in this language.
        known.english.items[number] = arena_text(&known.arena, english);
    }
}

const char *reason_in_english(const char *reason) {
    int32_t number = name_table_find(&known.translations, reason);
    return number == NOT_FOUND ? reason : known.english.items[number];
}

const char *reason_tr(const char *english) {
    remember(tr(english), english);
    return tr(english);
}

PRINTF_LIKE(3, 0)
static void add(Buffer *why, const char *cause, const char *format, va_list arguments) {
    size_t start = why->length;
    Buffer english = {0};
    va_list again;
    va_copy(again, arguments);
    buffer_format_list(why, tr(format), arguments);
    buffer_format_list(&english, format, again);
    va_end(again);
    if (cause) {
        buffer_format(why, ": %s", cause);
        buffer_format(&english, ": %s", reason_in_english(cause));
    }
    remember(buffer_text(why) + start, buffer_text(&english));
    buffer_free(&english);
}

void reason_add_list(Buffer *why, const char *format, va_list arguments) {
    add(why, NULL, format, arguments);
}

void reason_add(Buffer *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(why, NULL, format, arguments);
    va_end(arguments);
}

void reason_add_caused(Buffer *why, const char *cause, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(why, cause, format, arguments);
    va_end(arguments);
}
