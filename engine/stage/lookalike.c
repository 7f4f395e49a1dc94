#include "engine/stage/lookalike.h"

#include "engine/stage/markup.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <string.h>

// Each code is as it follows the backslash. One that ends in `[` goes on to a `]`.
static const struct {
    const char *codes[11];
    const char *cure;
} wolf_codes[] = {
    {{"c["}, TR_LATER("for a colour, write `<color=red>...</color>`")},
    {{"v[", "s[", "self[", "cself[", "sys[", "sysS[", "udb[", "cdb[", "sdb["},
     TR_LATER("to insert a value, write its name, as in `${gold}`")},
    {{"r["}, TR_LATER("for a reading, write `<ruby=reading>...</ruby>`")},
    {{"i[", "img[", "imgS["}, TR_LATER("for an icon, name a sprite, as in `<icon=coin>`")},
    {{"sp["}, TR_LATER("for the speed of the letters, write `<speed=30>...</speed>`")},
    {{"."}, TR_LATER("for a pause, write `<wait=15>`")},
    {{"!"}, TR_LATER("to wait for a button, start a new page with `<page>`")},
    {{"f["}, TR_LATER("for a size, write `<size=20>...</size>`")},
    {{"font["}, TR_LATER("for another font, name it, as in `<font=small>...</font>`")},
    {{"m[", "ax[", "ay[", "mx[", "my[", "-[", "space["},
     TR_LATER("take it out: no tag sets a position or a spacing")},
};

// A Japanese keyboard has a yen sign on the key of the backslash.
static uint32_t narrow(uint32_t code_point) {
    return code_point == U'¥' || code_point == U'￥' ? '\\' : unicode_narrow(code_point);
}

// Reads at `start` into `found`, as far as the first `last`. Returns false if none is near.
static bool read_as_far_as(const char *start, uint32_t last, Lookalike *found) {
    const char *at = start;
    size_t length = 0;
    for (int i = 0; i < LOOKALIKE_MAX_LETTERS && *at != '\0' && *at != '\n'; i++) {
        const char *letter = at;
        uint32_t code_point = narrow(utf8_next(&at));
        if (code_point < 0x80) {
            found->half_width[length++] = (char)code_point;
        } else {
            memcpy(found->half_width + length, letter, (size_t)(at - letter));
            length += (size_t)(at - letter);
        }
        if (code_point == last) {
            found->half_width[length] = '\0';
            found->length = (uint32_t)(at - start);
            return true;
        }
    }
    return false;
}

static bool read_wolf_code(const char *start, Lookalike *found) {
    for (size_t i = 0; i < COUNT_OF(wolf_codes); i++) {
        for (const char *const *code = wolf_codes[i].codes; *code; code++) {
            size_t length = strlen(*code);
            char last = (*code)[length - 1];
            if (read_as_far_as(start, last == '[' ? ']' : (uint32_t)last, found) &&
                strncmp(found->half_width + 1, *code, length) == 0) {
                found->cure = tr(wolf_codes[i].cure);
                return true;
            }
        }
    }
    return false;
}

// A half-width `<` with a letter after it starts a real tag, which markup_find_fault() checks.
static bool read_wide_tag(const char *start, Lookalike *found) {
    bool starts_narrow = start[0] == '<' && (unsigned char)start[1] < 0x80;
    return !starts_narrow && read_as_far_as(start, '>', found) &&
           markup_starts_with_tag(found->half_width);
}

bool lookalike_find(const char *text, Lookalike *found) {
    found->cure = NULL;
    for (const char *at = text; *at != '\0';) {
        const char *start = at;
        uint32_t first = narrow(utf8_next(&at));
        if ((first == '\\' && read_wolf_code(start, found)) ||
            (first == '<' && read_wide_tag(start, found))) {
            found->offset = (uint32_t)(start - text);
            return true;
        }
    }
    return false;
}

void lookalike_warn(Diagnostics *diag, Span span, const char *text, const Lookalike *found) {
    const char *written = text + found->offset;
    if (found->cure) {
        diag_warning(diag, LOOKALIKE_WARNING, span,
                     "`%.*s` is a code of WOLF RPG Editor's, so it is shown as it is written",
                     (int)found->length, written);
        diag_note(diag, "%s", found->cure);
    } else {
        diag_warning(diag, LOOKALIKE_WARNING, span,
                     "`%.*s` has full-width characters, so it is shown as it is written",
                     (int)found->length, written);
        diag_note(diag, "for a tag, write it in half-width characters: `%s`", found->half_width);
    }
}
