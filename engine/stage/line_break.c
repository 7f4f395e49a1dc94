#include "engine/stage/line_break.h"

#include "engine/text/utf8.h"

static const uint_least32_t never_first[] =
    U"!%),.:;?]}»’”‐‥…℃、。々〉》」』】〕〜・ー゛゜ゝゞヽヾ"
    U"！％），．：；？］｝～｡｣､･ｰﾞﾟ"
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ";
static const uint_least32_t never_last[] = U"([{«‘“¥$〈《「『【〔（［｛｢￥＄";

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
    return code_point == ' ' || code_point == U'\u3000';
}

bool line_break_allowed(uint32_t before, uint32_t after) {
    if (before == U'\u00a0' || after == U'\u00a0') {
        return false;
    }
    bool after_dash = (before == '-' || before == U'—') && after >= 'A' && after != before;
    if (!line_break_is_space(before) && !after_dash && !stands_alone(before) &&
        !stands_alone(after)) {
        return false;
    }
    return !line_break_is_space(after) && !is_among(after, never_first) &&
           !is_among(before, never_last);
}

bool line_break_may_hang(uint32_t code_point) {
    return is_among(code_point, U"、。，．");
}
