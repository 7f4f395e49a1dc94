#include "engine/stage/line_break.h"

#include "engine/text/shaping.h"
#include "engine/text/utf8.h"

static const uint_least32_t never_first[] =
    U"!%),.:;?]}»›’”‐‥…℃、。々〉》」』】〕〜・ー゛゜ゝゞヽヾ"
    U"！％），．：；？］｝～｡｣､･ｰﾞﾟ"
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ";
static const uint_least32_t never_last[] = U"([{«‹„‚‘“¥$〈《「『【〔（［｛｢￥＄";

// The no-break spaces and the word joiners.
static const uint_least32_t glue[] = U"\u00a0\u2007\u202f\u2060\ufeff";

static bool is_among(uint32_t code_point, const uint_least32_t *set) {
    while (*set != 0 && *set != code_point) {
        set++;
    }
    return *set != 0;
}

static bool stands_alone(uint32_t code_point) {
    bool is_hangul = code_point >= 0xac00 && code_point <= 0xd7a3; // Korean has spaces.
    bool is_narrow_kana = code_point >= 0xff61 && code_point <= 0xff9f;
    return code_point == OBJECT_CHARACTER || is_narrow_kana ||
           (code_point > 0x7f && !is_hangul && unicode_width(code_point) == 2);
}

bool line_break_is_space(uint32_t code_point) {
    return code_point == ' ' || code_point == U'\u3000' ||
           (shaping_space_width(code_point) > 0 && !is_among(code_point, glue));
}

bool line_break_allowed(uint32_t before, uint32_t after) {
    bool after_dash = (before == '-' || before == U'—') && after >= 'A' && after != before;
    if (!line_break_is_space(before) && !after_dash && !stands_alone(before) &&
        !stands_alone(after)) {
        return false;
    }
    return !line_break_is_space(after) && !is_among(after, never_first) &&
           !is_among(before, never_last) && !is_among(before, glue) && !is_among(after, glue);
}

// Whether the spaces that end at `text[last]` follow the mark that opens a « French » quotation.
// The same mark closes a »German« one, and then stands right after a word or its punctuation.
static bool follows_opening_guillemet(const uint32_t *text, int32_t last) {
    while (last > 0 && line_break_is_space(text[last])) {
        last--;
    }
    return is_among(text[last], U"«‹") && (last == 0 || line_break_is_space(text[last - 1]) ||
                                           is_among(text[last - 1], U"\u00a0\u202f(['’—"));
}

static bool opens_german_quotation(const uint32_t *text, int32_t count, int32_t at) {
    return is_among(text[at], U"»›") && at + 1 < count && unicode_is_name_part(text[at + 1]);
}

bool line_break_allowed_at(const uint32_t *text, int32_t count, int32_t at) {
    int32_t last = at - 1;
    for (; last > 0 && (shaping_is_mark(text[last]) || shaping_is_unseen(text[last])); last--) {
        if (is_among(text[last], glue)) {
            return false;
        }
        if (text[last] == ZERO_WIDTH_SPACE || text[last] == SOFT_HYPHEN) {
            return true;
        }
    }
    if (line_break_is_space(text[last]) && follows_opening_guillemet(text, last)) {
        return false;
    }
    return line_break_allowed(text[last], text[at]) ||
           (line_break_is_space(text[last]) && opens_german_quotation(text, count, at));
}

bool line_break_may_hang(uint32_t code_point) {
    return is_among(code_point, U"、。，．");
}
