#include "script/assets/lettering.h"

#include <string.h>

static bool is_own_icon(const Art *art, const char *library, MarkupToken token) {
    if (!*library || token.kind != MARKUP_ICON) {
        return false;
    }
    Buffer full = {0};
    buffer_format(&full, "%s.%.*s", library, (int)token.value_bytes, token.value);
    bool is_own = name_table_find(&art->sprite_names, full.bytes) != NOT_FOUND;
    buffer_free(&full);
    return is_own;
}

void name_icons_in_full(const Art *art, const char *library, const char *text, Buffer *out) {
    for (const char *at = text; *library && *at;) {
        MarkupToken token = markup_next(&at);
        if (is_own_icon(art, library, token)) {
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
        if (!is_own_icon(art, library, markup_next(&tag))) {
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
