#include "script/assets/lettering.h"

void report_markup_fault(Diagnostics *diag, Span span, const MarkupFault *fault) {
    diag_error(diag, span, "%s", fault->message);
    if (fault->suggestion) {
        diag_note(diag, "did you mean `%s`?", fault->suggestion);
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
    diag_warning(diag, "missing-letter", span, "%s", fault->message);
    diag_note(diag, "bring a font that has it, as in `fonts: {default: {file: MyFont.ttf}}`");
}
