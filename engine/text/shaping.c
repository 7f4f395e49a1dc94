#include "engine/text/shaping.h"

#include "engine/containers/memory.h"

#include <utf8proc.h>

enum { FIRST_MARK = 0x300, ZERO_WIDTH_NON_JOINER = 0x200c, ZERO_WIDTH_JOINER = 0x200d };
enum { HAMZA = 0x621, TATWEEL = 0x640, LAM = 0x644 };

// Unicode has each letter's forms in this order.
enum { FORM_ALONE, FORM_FINAL, FORM_INITIAL, FORM_MEDIAL };

typedef struct {
    uint16_t letter;
    uint16_t first_form;
    bool joins_next; // Otherwise it has only the first two forms.
} Joining;

// In order of letter, from the decompositions of Unicode's Arabic Presentation Forms.
static const Joining joinings[] = {
    {0x622, 0xfe81, false}, {0x623, 0xfe83, false}, {0x624, 0xfe85, false}, {0x625, 0xfe87, false},
    {0x626, 0xfe89, true},  {0x627, 0xfe8d, false}, {0x628, 0xfe8f, true},  {0x629, 0xfe93, false},
    {0x62a, 0xfe95, true},  {0x62b, 0xfe99, true},  {0x62c, 0xfe9d, true},  {0x62d, 0xfea1, true},
    {0x62e, 0xfea5, true},  {0x62f, 0xfea9, false}, {0x630, 0xfeab, false}, {0x631, 0xfead, false},
    {0x632, 0xfeaf, false}, {0x633, 0xfeb1, true},  {0x634, 0xfeb5, true},  {0x635, 0xfeb9, true},
    {0x636, 0xfebd, true},  {0x637, 0xfec1, true},  {0x638, 0xfec5, true},  {0x639, 0xfec9, true},
    {0x63a, 0xfecd, true},  {0x641, 0xfed1, true},  {0x642, 0xfed5, true},  {0x643, 0xfed9, true},
    {0x644, 0xfedd, true},  {0x645, 0xfee1, true},  {0x646, 0xfee5, true},  {0x647, 0xfee9, true},
    {0x648, 0xfeed, false}, {0x649, 0xfeef, false}, {0x64a, 0xfef1, true},  {0x671, 0xfb50, false},
    {0x679, 0xfb66, true},  {0x67a, 0xfb5e, true},  {0x67b, 0xfb52, true},  {0x67e, 0xfb56, true},
    {0x67f, 0xfb62, true},  {0x680, 0xfb5a, true},  {0x683, 0xfb76, true},  {0x684, 0xfb72, true},
    {0x686, 0xfb7a, true},  {0x687, 0xfb7e, true},  {0x688, 0xfb88, false}, {0x68c, 0xfb84, false},
    {0x68d, 0xfb82, false}, {0x68e, 0xfb86, false}, {0x691, 0xfb8c, false}, {0x698, 0xfb8a, false},
    {0x6a4, 0xfb6a, true},  {0x6a6, 0xfb6e, true},  {0x6a9, 0xfb8e, true},  {0x6ad, 0xfbd3, true},
    {0x6af, 0xfb92, true},  {0x6b1, 0xfb9a, true},  {0x6b3, 0xfb96, true},  {0x6ba, 0xfb9e, false},
    {0x6bb, 0xfba0, true},  {0x6be, 0xfbaa, true},  {0x6c0, 0xfba4, false}, {0x6c1, 0xfba6, true},
    {0x6c5, 0xfbe0, false}, {0x6c6, 0xfbd9, false}, {0x6c7, 0xfbd7, false}, {0x6c8, 0xfbdb, false},
    {0x6c9, 0xfbe2, false}, {0x6cb, 0xfbde, false}, {0x6cc, 0xfbfc, true},  {0x6d0, 0xfbe4, true},
    {0x6d2, 0xfbae, false}, {0x6d3, 0xfbb0, false},
};

// The ligature of a lam and each kind of alef.
static const Joining lam_alefs[] = {
    {0x622, 0xfef5}, {0x623, 0xfef7}, {0x625, 0xfef9}, {0x627, 0xfefb}};

typedef struct {
    uint32_t first;
    uint32_t last;
} Block;

// Scripts whose letters join, stack or change places. Thai and Lao can be read without.
static const Block shaped_blocks[] = {
    {0x620, 0x6d5},     // Arabic, of which `joinings` has the most used letters.
    {0x6ee, 0x77f},     // More Arabic, and Syriac.
    {0x7c0, 0x7ff},     // N'Ko.
    {0x840, 0xdff},     // Mandaic, more Arabic, and India's and Sri Lanka's scripts.
    {0xf00, 0x109f},    // Tibetan and Myanmar.
    {0x1780, 0x18af},   // Khmer and Mongolian.
    {0x1a00, 0x1c4f},   // Buginese, Tai Tham, Balinese, Sundanese, Batak and Lepcha.
    {0xa800, 0xaa7f},   // Javanese, Cham and their neighbours.
    {0xabc0, 0xabff},   // Meetei Mayek.
    {0x11000, 0x11fff}, // Rarer scripts of India.
    {0x1e900, 0x1e95f}, // Adlam.
};

bool shaping_is_unseen(uint32_t code_point) {
    if (code_point <= SOFT_HYPHEN) {
        return code_point < ' ' || (code_point >= 0x7f && code_point < 0xa0) ||
               code_point == SOFT_HYPHEN;
    }
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)code_point);
    return property->ignorable || property->category == UTF8PROC_CATEGORY_ZL ||
           property->category == UTF8PROC_CATEGORY_ZP;
}

bool shaping_is_mark(uint32_t code_point) {
    if (code_point < FIRST_MARK) {
        return false;
    }
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)code_point);
    return !property->ignorable && (property->category == UTF8PROC_CATEGORY_MN ||
                                    property->category == UTF8PROC_CATEGORY_ME);
}

int32_t shaping_space_width(uint32_t code_point) {
    enum { EN_QUAD = 0x2000, NARROW_NO_BREAK_SPACE = 0x202f, MATHEMATICAL_SPACE = 0x205f };
    static const int16_t widths[] = {500, 1000, 500, 1000, 333, 250, 167, 560, 280, 200, 100};
    if (code_point - EN_QUAD < COUNT_OF(widths)) {
        return widths[code_point - EN_QUAD];
    }
    return code_point == NARROW_NO_BREAK_SPACE || code_point == MATHEMATICAL_SPACE ? 200 : 0;
}

static const Joining *find_joining(const Joining *rows, size_t count, uint32_t letter) {
    for (size_t i = 0; i < count && rows[i].letter <= letter; i++) {
        if (rows[i].letter == letter) {
            return &rows[i];
        }
    }
    return NULL;
}

static bool is_skipped_in_joining(uint32_t code_point) {
    return code_point != ZERO_WIDTH_JOINER && code_point != ZERO_WIDTH_NON_JOINER &&
           (shaping_is_mark(code_point) || shaping_is_unseen(code_point));
}

void shaping_join(const uint32_t *text, int32_t count, uint32_t *forms) {
    int32_t reaching = -1; // The character before, if it would join this one.
    for (int32_t i = 0; i < count; i++) {
        forms[i] = text[i];
        if (is_skipped_in_joining(text[i])) {
            continue;
        }
        const Joining *joining = find_joining(joinings, COUNT_OF(joinings), text[i]);
        const Joining *ligature = find_joining(lam_alefs, COUNT_OF(lam_alefs), text[i]);
        bool is_link = text[i] == TATWEEL || text[i] == ZERO_WIDTH_JOINER;
        bool is_joined = reaching >= 0 && (joining || is_link);
        if (is_joined) {
            const Joining *before = find_joining(joinings, COUNT_OF(joinings), text[reaching]);
            uint32_t was_joined = forms[reaching] != text[reaching];
            if (ligature && text[reaching] == LAM) {
                forms[reaching] = ligature->first_form + was_joined;
                forms[i] = NO_CHARACTER;
            } else if (before) {
                forms[reaching] = before->first_form + (was_joined ? FORM_MEDIAL : FORM_INITIAL);
            }
        }
        if (is_joined && joining && forms[i] != NO_CHARACTER) {
            forms[i] = joining->first_form + FORM_FINAL;
        }
        reaching = is_link || (joining && joining->joins_next) ? i : -1;
    }
}

uint32_t shaping_final_form(uint32_t code_point) {
    const Joining *joining = find_joining(joinings, COUNT_OF(joinings), code_point);
    return joining ? joining->first_form + FORM_FINAL : NO_CHARACTER;
}

bool shaping_is_lacking(uint32_t code_point) {
    for (size_t i = 0; i < COUNT_OF(shaped_blocks) && shaped_blocks[i].first <= code_point; i++) {
        if (code_point <= shaped_blocks[i].last) {
            return utf8proc_category((int32_t)code_point) == UTF8PROC_CATEGORY_LO &&
                   code_point != HAMZA && shaping_final_form(code_point) == NO_CHARACTER;
        }
    }
    return false;
}
