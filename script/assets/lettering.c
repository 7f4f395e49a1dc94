#include "script/assets/lettering.h"

#include "engine/text/shaping.h"
#include "engine/text/utf8.h"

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

bool find_missing_letter(const Art *art, const char *text, MarkupFault *fault) {
    const Font *font = &art->fonts.items[FONT_DEFAULT];
    for (uint32_t from = 0; markup_find_missing(text, from, font, fault);
         from = fault->offset + fault->length) {
        const char *letter = text + fault->offset;
        if (!any_font_has(art, markup_next(&letter).number)) {
            return true;
        }
    }
    return false;
}

void warn_of_missing_letter(Diagnostics *diag, Span span, const MarkupFault *fault) {
    diag_warning(diag, "missing-character", span, "%s", fault->message);
    diag_note(diag, "bring a font that has it, as in `fonts: {default: {file: MyFont.ttf}}`");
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
