#include "tools/ship/web_font.h"

#include "engine/containers/memory.h"
#include "engine/text/utf8.h"
#include "script/library/library.h"
#include "tools/ship/font_subset.h"

#include <string.h>

enum { CODE_POINT_COUNT = 0x110000, FIRST_SURROGATE = 0xd800, FIRST_ASTRAL = 0x10000 };

// What numbers and the names of keys can need: Latin, Greek and Cyrillic.
enum { ALPHABETS_END = 0x500 };

// The engine's own: the box, the voicing marks, and the arrows on keys.
static const char engine_characters[] = "\ufffd゛゜←↑→↓";

// With these a script can come by any character.
static const char *const open_ended_builtins[] = {"ask_name", "character", NULL};

// How YAML, JSON and XML spell a character by its number.
static const struct {
    const char *opening;
    int base;
    int most_digits;
} escapes[] = {{"\\u", 16, 4}, {"\\U", 16, 8}, {"&#x", 16, 8}, {"&#", 10, 8}};

static void want_range(bool *is_used, uint32_t first, uint32_t end) {
    memset(is_used + first, true, end - first);
}

// Reads one character, which may be an escape.
static uint32_t read_character(const char **text) {
    for (size_t i = 0; i < COUNT_OF(escapes); i++) {
        size_t length = strlen(escapes[i].opening);
        if (strncmp(*text, escapes[i].opening, length) == 0) {
            char digits[9] = {0};
            strncat(digits, *text + length, (size_t)escapes[i].most_digits);
            char *end = NULL;
            unsigned long number = strtoul(digits, &end, escapes[i].base);
            *text += length + (size_t)(end - digits);
            return number > 0 && number < CODE_POINT_COUNT ? (uint32_t)number : ' ';
        }
    }
    return utf8_next(text);
}

static void want_text(bool *is_used, const char *text) {
    Buffer plain = {0};
    Buffer composed = {0};
    while (*text != '\0') {
        uint32_t code_point = read_character(&text);
        if (code_point >= FIRST_SURROGATE && code_point < FIRST_SURROGATE + 0x800) {
            is_used[FIRST_SURROGATE] = true;
        } else {
            is_used[code_point] = true;
            is_used[unicode_fold(code_point)] = true; // For `upper` and `lower`.
            utf8_add(&plain, code_point);
        }
    }
    utf8_add_composed(&composed, buffer_text(&plain));
    for (const char *at = buffer_text(&composed); *at != '\0';) {
        is_used[utf8_next(&at)] = true;
    }
    buffer_free(&plain);
    buffer_free(&composed);
}

static void want_files(bool *is_used, Files *files) {
    for (int32_t i = 0; i < files_count(files); i++) {
        Arena arena = {0};
        Diagnostics ignored = {0}; // Packing the file reports what is wrong with it.
        const SourceFile *file =
            files_was_read_as_text(files, i)
                ? files_read_source(files, files_path(files, i), &arena, &ignored, (Span){0})
                : NULL;
        want_text(is_used, file ? file->text : "");
        diag_free(&ignored);
        arena_free(&arena);
    }
}

void web_font_add(ZipWriter *package, const Content *content, Files *files) {
    bool *is_used = memory_new(CODE_POINT_COUNT, sizeof *is_used);
    want_range(is_used, 0, ALPHABETS_END);
    want_text(is_used, engine_characters);
    want_text(is_used, content->settings.title);
    want_files(is_used, files);
    for (const ShippedFile *file = shipped_files; file->text; file++) {
        want_text(is_used, file->text);
    }
    if (is_used[FIRST_SURROGATE]) { // JSON spells these in two halves.
        want_range(is_used, FIRST_ASTRAL, CODE_POINT_COUNT);
    }
    for (int32_t i = 0; i < content->program.natives.count; i++) {
        if (word_find(open_ended_builtins, content->program.natives.items[i].name) != NOT_FOUND) {
            want_range(is_used, 0, CODE_POINT_COUNT);
        }
    }

    const Typeface *face = &typeface_outline;
    bool *is_wanted = memory_new((size_t)face->glyph_count, sizeof *is_wanted);
    for (int32_t i = 0; i < face->glyph_count; i++) {
        uint32_t code_point = face->glyphs[i].code_point;
        is_wanted[i] = is_used[code_point] || is_used[unicode_fold(code_point)];
    }
    Buffer font = {0};
    font_subset(is_wanted, &font);
    zip_writer_add(package, "font.ttf", (Bytes){font.bytes, font.length}, false);
    buffer_free(&font);
    free(is_wanted);
    free(is_used);
}
