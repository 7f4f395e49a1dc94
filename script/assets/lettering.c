#include "script/assets/lettering.h"

#include "engine/containers/memory.h"
#include "engine/text/shaping.h"
#include "engine/text/utf8.h"

#include <stdio.h>
#include <string.h>

static bool names_own_art(const Art *art, const char *library, MarkupToken token) {
    bool is_font = markup_names_font(token);
    if (!*library || (token.kind != MARKUP_ICON && !is_font)) {
        return false;
    }
    Buffer full = {0};
    buffer_format(&full, "%s.%.*s", library, (int)token.value_bytes, token.value);
    bool is_own =
        name_table_find(is_font ? &art->font_names : &art->sprite_names, full.bytes) != NOT_FOUND;
    buffer_free(&full);
    return is_own;
}

void name_icons_in_full(const Art *art, const char *library, const char *text, Buffer *out) {
    for (const char *at = text; *library && *at;) {
        MarkupToken token = markup_next(&at);
        if (names_own_art(art, library, token)) {
            buffer_format(out, "%.*s%s.", (int)(token.value - text), text, library);
            text = token.value;
        }
    }
    buffer_add_text(out, text);
}

bool find_markup_fault(const Art *art, const char *library, const char *text, uint32_t from,
                       MarkupFault *fault) {
    for (; markup_find_fault(text, from, art, fault); from = fault->offset + fault->length) {
        const char *tag = text + fault->offset;
        if (!names_own_art(art, library, markup_next(&tag))) {
            return true;
        }
    }
    return false;
}

void report_markup_fault(Diagnostics *diag, Span span, const MarkupFault *fault) {
    // A tag's value, such as an icon's sprite, may be a name.
    const char *tag = span.file->text + span.offset;
    const char *value = memchr(tag, '=', span.length);
    Buffer name = {0};
    if (value) {
        buffer_add(&name, value, span.length - (size_t)(value - tag));
    }
    diag_unknown(diag, buffer_text(&name), span, "%s", fault->message);
    buffer_free(&name);
    if (fault->suggestion) {
        diag_note(diag, "did you mean `%s`?", fault->suggestion);
    } else if (fault->is_unknown_tag) {
        Buffer tags = {0};
        markup_list_tags(&tags);
        diag_note(diag, "the tags are %s", tags.bytes);
        buffer_free(&tags);
    } else {
        diag_note(diag, "for a plain `<`, write `<<`");
    }
}

static bool any_font_has(const Art *art, uint32_t code_point) {
    for (int32_t i = 0; i < art->fonts.count; i++) {
        if (font_has(&art->fonts.items[i], code_point)) {
            return true;
        }
    }
    return false;
}

// A copy, byte for byte, in which the readings of `<ruby>` stand as letters. The caller frees it.
static char *with_readings_exposed(const char *text) {
    char *copy = memory_copy_text(text);
    for (const char *at = text; *at != '\0';) {
        const char *start = at;
        if (markup_next(&at).kind == MARKUP_RUBY) {
            copy[start - text] = MARKUP_HOLE;
        }
    }
    return copy;
}

static bool find_missing_from(const Art *art, const Font *font, const char *text, uint32_t from,
                              MarkupFault *fault) {
    const Font *first = font ? font : &art->fonts.items[FONT_DEFAULT];
    for (; markup_find_missing(text, from, first, fault); from = fault->offset + fault->length) {
        const char *letter = text + fault->offset;
        if (font || !any_font_has(art, markup_next(&letter).number)) {
            return true;
        }
    }
    return false;
}

bool find_missing_letter(const Art *art, const char *text, MarkupFault *fault) {
    char *exposed = with_readings_exposed(text);
    bool is_found = find_missing_from(art, NULL, exposed, 0, fault);
    free(exposed);
    return is_found;
}

void warn_of_missing_letters(Diagnostics *diag, Span span, const Art *art, const Font *font,
                             const char *text) {
    char *exposed = with_readings_exposed(text);
    Buffer names = {0};
    int32_t count = 0;
    MarkupFault fault;
    MarkupFault first = {0};
    for (uint32_t from = 0; find_missing_from(art, font, exposed, from, &fault);
         from = fault.offset + fault.length) {
        const char *letter = exposed + fault.offset;
        char name[32];
        (void)snprintf(name, sizeof name, "`%.*s` (U+%04X)", (int)fault.length,
                       exposed + fault.offset, (unsigned)markup_next(&letter).number);
        if (!strstr(buffer_text(&names), name)) {
            first = count == 0 ? fault : first;
            buffer_format(&names, "%s%s", count++ > 0 ? ", " : "", name);
        }
    }
    if (count == 1) {
        diag_warning(diag, "missing-character", span, "%s", first.message);
    } else {
        diag_warning(diag, "missing-character", span,
                     "the font lacks these characters, so they will show as boxes: %s",
                     buffer_text(&names));
    }
    if (font) {
        diag_note(diag, "another of the game's fonts has it: make that the `font` of the skin");
    } else {
        diag_note(diag, "bring a font that has it, as in `fonts: {default: {file: MyFont.ttf}}`");
    }
    buffer_free(&names);
    free(exposed);
}

// Arabic is joined from the forms that have code points of their own, which some fonts leave out.
static bool lacks_joined_form(const Art *art, uint32_t letter) {
    uint32_t form = shaping_final_form(letter);
    return form != NO_CHARACTER && any_font_has(art, letter) && !any_font_has(art, form);
}

bool find_unshaped_letter(const Art *art, const char *text, MarkupFault *fault) {
    for (const char *at = text; *at != '\0';) {
        const char *start = at;
        uint32_t letter = utf8_next(&at);
        if (shaping_is_lacking(letter) || lacks_joined_form(art, letter)) {
            *fault = (MarkupFault){(uint32_t)(start - text), (uint32_t)(at - start)};
            return true;
        }
    }
    return false;
}

void warn_of_unshaped_letter(Diagnostics *diag, Span span, const char *letter) {
    const char *end = letter;
    if (shaping_is_lacking(utf8_next(&end))) {
        diag_warning(
            diag, "unshaped-text", span,
            "`%.*s` must be joined to its neighbours or rearranged, which Wolfling cannot do",
            (int)(end - letter), letter);
        diag_note(diag, "draw this text in a paint program, and show it as an `image`");
    } else {
        diag_warning(diag, "unshaped-text", span,
                     "the font has no joined forms of `%.*s`, so the letters will stand apart",
                     (int)(end - letter), letter);
        diag_note(diag, "bring a font that has the Arabic Presentation Forms, such as DejaVu Sans");
    }
}
