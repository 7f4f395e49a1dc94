#include "engine/text/bidi.h"

#include "engine/containers/memory.h"

#include <utf8proc.h>

// The classes that the rules tell apart, by the standard's own abbreviations.
typedef enum { L, R, AL, EN, ES, ET, AN, CS, NSM, ON, BN } Class;

enum { FIRST_RIGHT_TO_LEFT = 0x590, MAX_LEVEL = 2, MAX_OPEN_BRACKETS = 63 };

// Each opening one is followed by its closing one.
static const uint_least32_t brackets[] = U"()[]{}〈〉《》「」『』【】〔〕（）［］｛｝";
static const uint_least32_t other_mirrored[] = U"<>«»‹›≤≥＜＞";

// A character that the rules see: all but those of class BN.
typedef struct {
    int32_t index;
    Class class;
    int32_t closer; // Of an opening bracket: the item that closes it, or 0.
} Item;

typedef struct {
    Item *items;
    int32_t count;
    Class direction; // L or R.
} Paragraph;

static Class class_of(uint32_t code_point) {
    switch (utf8proc_get_property((int32_t)code_point)->bidi_class) {
    case UTF8PROC_BIDI_CLASS_R:
        return R;
    case UTF8PROC_BIDI_CLASS_AL:
        return AL;
    case UTF8PROC_BIDI_CLASS_EN:
        return EN;
    case UTF8PROC_BIDI_CLASS_ES:
        return ES;
    case UTF8PROC_BIDI_CLASS_ET:
        return ET;
    case UTF8PROC_BIDI_CLASS_AN:
        return AN;
    case UTF8PROC_BIDI_CLASS_CS:
        return CS;
    case UTF8PROC_BIDI_CLASS_NSM:
        return NSM;
    case UTF8PROC_BIDI_CLASS_B:
    case UTF8PROC_BIDI_CLASS_S:
    case UTF8PROC_BIDI_CLASS_WS:
    case UTF8PROC_BIDI_CLASS_ON:
        return ON;
    case UTF8PROC_BIDI_CLASS_L:
    case 0: // Unassigned.
        return L;
    default:
        return BN;
    }
}

bool bidi_is_needed(uint32_t code_point) {
    Class class = code_point < FIRST_RIGHT_TO_LEFT ? L : class_of(code_point);
    return class == R || class == AL || class == AN;
}

static int32_t place_among(uint32_t code_point, const uint_least32_t *set) {
    for (int32_t i = 0; set[i] != 0; i++) {
        if (set[i] == code_point) {
            return i;
        }
    }
    return -1;
}

uint32_t bidi_mirror(uint32_t code_point) {
    int32_t place = place_among(code_point, brackets);
    if (place >= 0) {
        return brackets[place ^ 1];
    }
    place = place_among(code_point, other_mirrored);
    return place >= 0 ? other_mirrored[place ^ 1] : code_point;
}

static Class class_at(const Paragraph *paragraph, int32_t i) {
    return i >= 0 && i < paragraph->count ? paragraph->items[i].class : paragraph->direction;
}

// Rules W1 to W7: marks, numbers, and the signs that belong to numbers.
static void resolve_weak(const Paragraph *paragraph) {
    Item *items = paragraph->items;
    Class strong = paragraph->direction;
    for (int32_t i = 0; i < paragraph->count; i++) {
        Class class = items[i].class;
        strong = class <= AL ? class : strong;
        class = class == NSM ? class_at(paragraph, i - 1) : class;
        items[i].class = class == AL ? R : (class == EN && strong == AL ? AN : class);
    }
    for (int32_t i = 0; i < paragraph->count; i++) {
        Class before = class_at(paragraph, i - 1);
        bool separates = items[i].class == CS ? before == EN || before == AN
                                              : items[i].class == ES && before == EN;
        if (separates && class_at(paragraph, i + 1) == before) {
            items[i].class = before;
        }
    }
    for (int32_t i = 0; i < paragraph->count; i++) {
        if (items[i].class == ET && class_at(paragraph, i - 1) == EN) {
            items[i].class = EN;
        }
        for (int32_t j = i - 1; items[i].class == EN && class_at(paragraph, j) == ET; j--) {
            items[j].class = EN;
        }
    }
    strong = paragraph->direction;
    for (int32_t i = 0; i < paragraph->count; i++) {
        Class class = items[i].class;
        strong = class <= R ? class : strong;
        if (class == ES || class == ET || class == CS) {
            items[i].class = ON;
        } else if (class == EN && strong == L) {
            items[i].class = L;
        }
    }
}

// To the neutrals round it, a number is as a right-to-left letter.
static Class side_at(const Paragraph *paragraph, int32_t i) {
    Class class = class_at(paragraph, i);
    return class == EN || class == AN ? R : class;
}

static void pair_brackets(const Paragraph *paragraph, const uint32_t *text) {
    Item *open[MAX_OPEN_BRACKETS];
    int32_t depth = 0;
    for (int32_t i = 0; i < paragraph->count; i++) {
        int32_t place = place_among(text[paragraph->items[i].index], brackets);
        if (place % 2 == 0) {
            if (depth == MAX_OPEN_BRACKETS) {
                return;
            }
            open[depth++] = &paragraph->items[i];
        }
        for (int32_t j = depth - 1; place % 2 == 1 && j >= 0; j--) {
            if (text[open[j]->index] == brackets[place - 1]) {
                open[j]->closer = i;
                depth = j;
                break;
            }
        }
    }
}

// Rule N0: both brackets of a pair run the same way.
static void resolve_brackets(const Paragraph *paragraph) {
    Class before = paragraph->direction;
    for (int32_t i = 0; i < paragraph->count; i++) {
        Item *item = &paragraph->items[i];
        Class inside = ON;
        for (int32_t j = i + 1; j < item->closer && inside != paragraph->direction; j++) {
            inside = side_at(paragraph, j) == ON ? inside : side_at(paragraph, j);
        }
        if (inside != ON) {
            item->class = inside == paragraph->direction ? inside : before;
            paragraph->items[item->closer].class = item->class;
        }
        before = item->class == ON ? before : side_at(paragraph, i);
    }
}

// Rules N1 and N2: neutrals go with their neighbours if those agree, and else with the paragraph.
static void resolve_neutrals(const Paragraph *paragraph) {
    for (int32_t i = 0; i < paragraph->count; i++) {
        int32_t end = i;
        while (class_at(paragraph, end) == ON) {
            end++;
        }
        Class before = side_at(paragraph, i - 1);
        for (; i < end; i++) {
            paragraph->items[i].class =
                before == side_at(paragraph, end) ? before : paragraph->direction;
        }
    }
}

uint8_t bidi_find_levels(const uint32_t *text, int32_t count, uint8_t *levels) {
    Paragraph paragraph = {memory_new((size_t)count, sizeof(Item)), 0, ON};
    for (int32_t i = 0; i < count; i++) {
        Class class = class_of(text[i]);
        if (class != BN) {
            paragraph.items[paragraph.count++] = (Item){i, class};
        }
        if (class <= AL && paragraph.direction == ON) {
            paragraph.direction = class == L ? L : R;
        }
    }
    uint8_t base = paragraph.direction == R;
    paragraph.direction = base ? R : L;
    resolve_weak(&paragraph);
    pair_brackets(&paragraph, text);
    resolve_brackets(&paragraph);
    resolve_neutrals(&paragraph);

    uint8_t level = base;
    for (int32_t i = 0, next = 0; i < count; i++) {
        if (next < paragraph.count && paragraph.items[next].index == i) {
            Class class = paragraph.items[next++].class;
            level = class == R ? 1 : (class == L && !base ? 0 : MAX_LEVEL);
        }
        levels[i] = level;
    }
    free(paragraph.items);
    return base;
}

void bidi_order_line(const uint8_t *levels, int32_t count, int32_t *order) {
    for (int32_t i = 0; i < count; i++) {
        order[i] = i;
    }
    for (int level = MAX_LEVEL; level > 0; level--) {
        for (int32_t first = 0, end = 0; first < count; first = ++end) {
            while (end < count && levels[end] >= level) {
                end++;
            }
            for (int32_t left = first, right = end - 1; left < right; left++, right--) {
                int32_t moved = order[left];
                order[left] = order[right];
                order[right] = moved;
            }
        }
    }
}
