#include "engine/stage/text_layout.h"

#include "engine/containers/memory.h"
#include "engine/stage/letters.h"
#include "engine/stage/line_break.h"
#include "engine/text/bidi.h"
#include "engine/text/shaping.h"

typedef struct {
    TextLayout *layout;
    const TextOptions *options;
    int32_t next_ruby; // The first that no line has passed.

    // The paragraph that is being set. It ends with the layout's last letter.
    int32_t first;
    ARRAY(uint32_t) characters;
    uint8_t *levels; // NULL if all of it runs left to right.
    uint8_t base_level;
} Typesetter;

// Joins Arabic letters, and mirrors brackets where text runs right to left.
static void shape_paragraph(Typesetter *setter) {
    const uint32_t *text = setter->characters.items;
    int32_t count = setter->characters.count;
    uint32_t *forms = memory_new((size_t)count, sizeof *forms);
    setter->levels = memory_new((size_t)count, sizeof *setter->levels);
    setter->base_level = bidi_find_levels(text, count, setter->levels);
    shaping_join(text, count, forms);
    const Letter *base = NULL;
    for (int32_t i = 0; i < count; i++) {
        Letter *letter = &setter->layout->letters.items[setter->first + i];
        uint32_t form = setter->levels[i] % 2 ? bidi_mirror(forms[i]) : forms[i];
        // An alef stays if the font had no ligature for the lam before it.
        bool is_drawable = form == NO_CHARACTER
                               ? base && base->glyph.glyph->code_point != base->code_point
                               : form != text[i] && font_has(&letter->font, form);
        if (is_drawable) {
            letter_set_form(letter, form);
        }
        base = letter->glyph.glyph && !letter->is_mark ? letter : base;
    }
    free(forms);
}

static void start_paragraph(Typesetter *setter, int32_t first) {
    const LetterList *letters = &setter->layout->letters;
    free(setter->levels);
    setter->levels = NULL;
    setter->base_level = 0;
    setter->first = first;
    setter->characters.count = 0;
    bool needs_shaping = false;
    for (int32_t i = first; i < letters->count; i++) {
        ARRAY_PUSH(&setter->characters, letters->items[i].code_point);
        needs_shaping = needs_shaping || bidi_is_needed(letters->items[i].code_point);
    }
    if (needs_shaping) {
        shape_paragraph(setter);
    }
}

// The room that a line takes for a hyphen, if it ends with this letter.
static int32_t hyphen_px(const Letter *letter) {
    return letter->code_point == SOFT_HYPHEN ? font_glyph(&letter->font, '-').advance_px : 0;
}

// The letter that starts the line after the one that starts at `first`.
static int32_t find_break(const Typesetter *setter, int32_t first) {
    const Letter *letters = setter->layout->letters.items;
    int32_t count = setter->layout->letters.count;
    int32_t limit_px = setter->options->width_px;
    int32_t allowed = first;
    int32_t after_space = first;
    int32_t width_px = 0;
    for (int32_t i = first; limit_px > 0 && i < count; i++) {
        const Letter *letter = &letters[i];
        if (letter->advance_px == 0 || line_break_is_space(letter->code_point)) {
            width_px += letter->advance_px;
            continue;
        }
        if (width_px > 0 && !letter->joined) {
            int32_t closing_px = hyphen_px(&letters[i - 1]);
            if ((closing_px == 0 || width_px + closing_px <= limit_px) &&
                line_break_allowed_at(setter->characters.items, setter->characters.count,
                                      i - setter->first)) {
                allowed = i;
            }
            after_space = line_break_is_space(letters[i - 1].code_point) ? i : after_space;
        }
        bool fits = width_px + letter->advance_px <= limit_px;
        bool hangs = !fits && line_break_may_hang(letter->code_point) &&
                     width_px + letter->advance_px / 2 <= limit_px + setter->options->hang_px;
        if (!fits && !hangs && width_px > 0) {
            return allowed > first ? allowed : (after_space > first ? after_space : i);
        }
        width_px += letter->advance_px;
    }
    return count;
}

// Gives the letters their places in the order in which they are seen, and returns the line's width.
// The spaces at which a line was wrapped hang past its end.
static int32_t place_letters(const Typesetter *setter, int32_t first, int32_t end) {
    Letter *letters = setter->layout->letters.items + first;
    int32_t count = end - first;
    bool is_wrapped = end < setter->layout->letters.count;
    int32_t shown = count;
    while (is_wrapped && shown > 0 && line_break_is_space(letters[shown - 1].code_point)) {
        shown--;
    }
    int32_t *order = NULL;
    if (setter->levels && shown > 0) {
        order = memory_new((size_t)shown, sizeof *order);
        bidi_order_line(setter->levels + (first - setter->first), shown, order);
    }
    int32_t x_px = 0;
    int32_t width_px = 0;
    for (int32_t i = 0; i < count; i++) {
        Letter *letter = &letters[order && i < shown ? order[i] : i];
        letter->x_px = x_px;
        x_px += letter->advance_px;
        width_px = i < shown ? x_px : width_px;
    }
    free(order);
    return width_px;
}

// Puts a mark on its letter: a voicing mark at the shoulder, and others in the middle. Thai's are
// drawn to hang back from the end of the letter.
static void place_mark(Letter *mark, const Letter *base) {
    int32_t left_px = base->x_px + base->inset_px;
    int32_t width_px = base->glyph.glyph ? base->glyph.advance_px : base->advance_px;
    if (mark->code_point == U'\u3099' || mark->code_point == U'\u309a') {
        mark->x_px = left_px + width_px - mark->font.size_px / 5;
    } else if (mark->code_point >= U'\u0e00' && mark->code_point <= U'\u0eff') {
        mark->x_px = left_px + width_px;
    } else {
        mark->x_px = left_px + width_px / 2;
        mark->glyph.is_centered = true;
    }
}

// The height of the tallest reading that starts in the line. Lines must be asked in order.
static int32_t readings_height_px(Typesetter *setter, const TextLine *line) {
    const TextLayout *layout = setter->layout;
    int32_t height_px = 0;
    for (; setter->next_ruby < layout->rubies.count; setter->next_ruby++) {
        const Ruby *ruby = &layout->rubies.items[setter->next_ruby];
        if (ruby->first_letter >= line->end_letter) {
            break;
        }
        height_px = (int32_t)int_max(height_px, ruby->height_px);
    }
    return height_px;
}

// Letters of all sizes share a baseline, and icons are centred on them.
static void measure_height(Typesetter *setter, TextLine *line) {
    const TextOptions *options = setter->options;
    bool is_empty = line->first_letter == line->end_letter;
    int64_t ascent_px = is_empty ? options->font.ascent_px : 0;
    int64_t descent_px = is_empty ? options->font.height_px - ascent_px : INT32_MIN;
    int64_t icon_px = 0;
    for (int32_t i = line->first_letter; i < line->end_letter; i++) {
        const Letter *letter = &setter->layout->letters.items[i];
        ascent_px = int_max(ascent_px, letter->font.ascent_px);
        descent_px = int_max(descent_px, letter->font.height_px - letter->font.ascent_px);
        if (letter->icon != NO_SPRITE) {
            icon_px = int_max(icon_px, options->art->sprites.items[letter->icon].size_px.y);
        }
    }
    int64_t text_px = ascent_px + descent_px;
    line->readings_px = readings_height_px(setter, line);
    int64_t text_top_px = line->readings_px + int_max(icon_px - text_px, 0) / 2;
    line->height_px = (int32_t)(line->readings_px + int_max(text_px, icon_px));
    line->baseline_px = (int32_t)(text_top_px + ascent_px);
    line->middle_px = (int32_t)(text_top_px + text_px / 2);
}

static void add_line(Typesetter *setter, int32_t first, int32_t end) {
    TextLayout *layout = setter->layout;
    const TextOptions *options = setter->options;
    Letter *letters = layout->letters.items;
    if (first < end && end < layout->letters.count && letters[end - 1].code_point == SOFT_HYPHEN) {
        letter_set_form(&letters[end - 1], '-');
    }
    TextLine line = {first, end, .width_px = first < end ? place_letters(setter, first, end) : 0};
    // A paragraph that runs right to left starts at the right.
    line.align = options->align == ALIGN_LEFT && setter->base_level ? ALIGN_RIGHT : options->align;
    for (int32_t i = first, base = first; i < end; i++) {
        line.align = letters[i].aligned ? (Align)letters[i].align : line.align;
        base = letters[i].advance_px > 0 ? i : base;
        if (letters[i].is_mark && base != i) {
            place_mark(&letters[i], &letters[base]);
        }
    }
    if (options->width_px > 0) {
        line.width_px = (int32_t)int_min(line.width_px, options->width_px);
    }
    measure_height(setter, &line);
    line.top_px = layout->lines.count > 0 ? layout->size_px.y + options->line_gap_px : 0;
    layout->size_px.y = line.top_px + line.height_px;
    layout->size_px.x = (int32_t)int_max(layout->size_px.x, line.width_px);
    ARRAY_PUSH(&layout->lines, line);
}

static void align_lines(TextLayout *layout, int32_t width_px) {
    for (int32_t i = 0; i < layout->lines.count; i++) {
        const TextLine *line = &layout->lines.items[i];
        int32_t shift_px = (width_px - line->width_px) * (int32_t)line->align / 2;
        for (int32_t j = line->first_letter; j < line->end_letter; j++) {
            layout->letters.items[j].x_px += shift_px;
        }
    }
}

TextLayout text_layout(const char *text, TextOptions options) {
    TextLayout layout = {0};
    LetterReader reader = {&layout, &options, text ? text : ""};
    Typesetter setter = {&layout, &options};
    int32_t empty_lines = 0; // Not added until a letter follows them.
    MarkupTokenKind ending = MARKUP_BREAK;
    while (ending != MARKUP_END) {
        int32_t first = layout.letters.count;
        ending = letters_read_paragraph(&reader);
        start_paragraph(&setter, first);
        bool starts_page = layout.lines.count > 0 && ARRAY_LAST(&layout.lines).ends_page;
        empty_lines += first == layout.letters.count && !starts_page;
        while (first < layout.letters.count) {
            for (; empty_lines > 0; empty_lines--) {
                add_line(&setter, first, first);
            }
            int32_t end = find_break(&setter, first);
            add_line(&setter, first, end);
            first = end;
        }
        if (ending == MARKUP_PAGE && layout.lines.count > 0) {
            ARRAY_LAST(&layout.lines).ends_page = true;
            empty_lines = 0;
        }
    }
    if (layout.lines.count == 0) {
        add_line(&setter, 0, 0);
    }
    align_lines(&layout, options.width_px > 0 ? options.width_px : layout.size_px.x);
    ARRAY_FREE(&setter.characters);
    free(setter.levels);
    return layout;
}

void text_layout_free(TextLayout *layout) {
    ARRAY_FREE(&layout->letters);
    ARRAY_FREE(&layout->readings);
    ARRAY_FREE(&layout->rubies);
    ARRAY_FREE(&layout->lines);
}

Point text_size_px(const char *text, TextOptions options) {
    TextLayout layout = text_layout(text, options);
    text_layout_free(&layout);
    return layout.size_px;
}
