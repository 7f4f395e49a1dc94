#include "engine/stage/text_layout.h"

#include "engine/stage/line_break.h"
#include "engine/stage/markup.h"
#include "engine/text/utf8.h"

enum { MAX_NESTING = 8, ICON_GAP_PX = 1 };

// The values of tags that are open. Past the limit, a new one replaces the innermost.
typedef struct {
    uint32_t values[MAX_NESTING];
    int32_t count;
} TagStack;

typedef struct {
    TextLayout *layout;
    TextOptions options;
    TagStack colors;
    TagStack speeds;
    int64_t wait_ticks;
    Ruby ruby;         // Has text while one is open.
    int32_t next_ruby; // The first that no line has passed.
} Typesetter;

static void stack_push(TagStack *stack, uint32_t value) {
    stack->count = (int32_t)int_min(stack->count + 1, MAX_NESTING);
    stack->values[stack->count - 1] = value;
}

static void stack_pop(TagStack *stack) {
    stack->count -= stack->count > 0;
}

static uint32_t stack_top(const TagStack *stack, uint32_t fallback) {
    return stack->count > 0 ? stack->values[stack->count - 1] : fallback;
}

static void add_letter(Typesetter *setter, uint32_t code_point, int32_t icon, int32_t advance_px) {
    uint32_t speed = stack_top(&setter->speeds, (uint32_t)setter->options.letters_per_second);
    int64_t delay = setter->wait_ticks + (speed > 0 ? 60 * TICKS_PER_FRAME / speed : 0);
    Letter letter = {
        .code_point = code_point,
        .icon = icon,
        .advance_px = advance_px,
        .color = stack_top(&setter->colors, COLOR_CLEAR),
        .colored = setter->colors.count > 0,
        .joined = setter->ruby.text && setter->layout->letters.count > setter->ruby.first_letter,
        .delay_ticks = (int32_t)int_min(delay, INT32_MAX),
    };
    setter->wait_ticks = 0;
    ARRAY_PUSH(&setter->layout->letters, letter);
}

static void add_character(Typesetter *setter, uint32_t code_point) {
    const Font *font = &setter->options.font;
    code_point = code_point == '\t' ? ' ' : code_point;
    if (!markup_is_unseen(code_point, font)) {
        add_letter(setter, code_point, NO_SPRITE, font_glyph(font, code_point).advance_px);
    }
}

static void add_icon(Typesetter *setter, MarkupToken token) {
    const Art *art = setter->options.art;
    int32_t icon = markup_icon(token, art);
    if (icon == NO_SPRITE) {
        add_character(setter, UTF8_REPLACEMENT);
    } else {
        add_letter(setter, OBJECT_CHARACTER, icon,
                   art->sprites.items[icon].size_px.x + ICON_GAP_PX);
    }
}

static void end_ruby(Typesetter *setter) {
    TextLayout *layout = setter->layout;
    Ruby ruby = setter->ruby;
    setter->ruby = (Ruby){0};
    ruby.letter_count = layout->letters.count - ruby.first_letter;
    if (!ruby.text || ruby.letter_count == 0) {
        return;
    }
    for (const char *at = ruby.text; at < ruby.text + ruby.bytes;) {
        ruby.width_px += font_glyph(layout->ruby_font, utf8_next(&at)).advance_px;
    }
    Letter *word = layout->letters.items + ruby.first_letter;
    int32_t spare_px = ruby.width_px;
    for (int32_t i = 0; i < ruby.letter_count; i++) {
        spare_px -= word[i].advance_px;
    }
    for (int32_t i = 0; i < ruby.letter_count && spare_px > 0; i++) {
        int32_t share_px = spare_px / (ruby.letter_count - i);
        word[i].advance_px += share_px;
        word[i].inset_px = share_px / 2;
        spare_px -= share_px;
    }
    ARRAY_PUSH(&layout->rubies, ruby);
}

// Adds letters as far as a break, a page or the end, and says which it was.
static MarkupTokenKind read_paragraph(Typesetter *setter, const char **text) {
    for (;;) {
        MarkupToken token = markup_next(text);
        switch (token.kind) {
        case MARKUP_LETTER:
            add_character(setter, token.number);
            break;
        case MARKUP_ICON:
            add_icon(setter, token);
            break;
        case MARKUP_COLOR:
        case MARKUP_SPEED:
            stack_push(token.kind == MARKUP_COLOR ? &setter->colors : &setter->speeds,
                       token.number);
            break;
        case MARKUP_COLOR_END:
        case MARKUP_SPEED_END:
            stack_pop(token.kind == MARKUP_COLOR_END ? &setter->colors : &setter->speeds);
            break;
        case MARKUP_WAIT:
            setter->wait_ticks += (int64_t)token.number * TICKS_PER_FRAME;
            break;
        case MARKUP_RUBY:
            end_ruby(setter);
            setter->ruby = (Ruby){setter->layout->letters.count, 0, token.value, token.value_bytes};
            break;
        case MARKUP_RUBY_END:
            end_ruby(setter);
            break;
        default:
            end_ruby(setter);
            return token.kind;
        }
    }
}

// The letter that starts the line after the one that starts at `first`.
static int32_t find_break(const Typesetter *setter, int32_t first) {
    const Letter *letters = setter->layout->letters.items;
    int32_t count = setter->layout->letters.count;
    int32_t limit_px = setter->options.width_px;
    int32_t allowed = first;
    int32_t after_space = first;
    int32_t width_px = 0;
    for (int32_t i = first; limit_px > 0 && i < count; i++) {
        const Letter *letter = &letters[i];
        bool is_space = line_break_is_space(letter->code_point);
        if (i > first && !letter->joined && !is_space) {
            uint32_t before = letters[i - 1].code_point;
            allowed = line_break_allowed(before, letter->code_point) ? i : allowed;
            after_space = line_break_is_space(before) ? i : after_space;
        }
        bool fits = width_px + letter->advance_px <= limit_px;
        bool hangs = !fits && line_break_may_hang(letter->code_point) &&
                     width_px + letter->advance_px / 2 <= limit_px + setter->options.hang_px;
        if (!fits && !hangs && !is_space && i > first) {
            return allowed > first ? allowed : (after_space > first ? after_space : i);
        }
        width_px += letter->advance_px;
    }
    return count;
}

// Whether a reading starts in the line. Lines must be asked in order.
static bool has_ruby(Typesetter *setter, const TextLine *line) {
    const TextLayout *layout = setter->layout;
    int32_t first = setter->next_ruby;
    while (setter->next_ruby < layout->rubies.count &&
           layout->rubies.items[setter->next_ruby].first_letter < line->end_letter) {
        setter->next_ruby++;
    }
    return setter->next_ruby > first;
}

static void add_line(Typesetter *setter, int32_t first, int32_t end) {
    TextLayout *layout = setter->layout;
    const TextOptions *options = &setter->options;
    TextLine line = {first, end, .height_px = options->font.height_px};
    bool is_wrapped = end < layout->letters.count;
    int32_t x_px = 0;
    for (int32_t i = first; i < end; i++) {
        Letter *letter = &layout->letters.items[i];
        letter->x_px = x_px;
        x_px += letter->advance_px;
        if (!is_wrapped || !line_break_is_space(letter->code_point)) {
            line.width_px = x_px;
        }
        if (letter->icon != NO_SPRITE) {
            int32_t icon_px = options->art->sprites.items[letter->icon].size_px.y;
            line.height_px = (int32_t)int_max(line.height_px, icon_px);
        }
    }
    if (options->width_px > 0) {
        line.width_px = (int32_t)int_min(line.width_px, options->width_px);
    }
    line.text_top_px = (line.height_px - options->font.height_px) / 2;
    if (has_ruby(setter, &line)) {
        line.text_top_px += layout->ruby_font->height_px;
        line.height_px += layout->ruby_font->height_px;
    }
    line.top_px = layout->lines.count > 0 ? layout->size_px.y + options->line_gap_px : 0;
    layout->size_px.y = line.top_px + line.height_px;
    layout->size_px.x = (int32_t)int_max(layout->size_px.x, line.width_px);
    ARRAY_PUSH(&layout->lines, line);
}

static void align_lines(TextLayout *layout, TextOptions options) {
    int32_t width_px = options.width_px > 0 ? options.width_px : layout->size_px.x;
    for (int32_t i = 0; i < layout->lines.count; i++) {
        const TextLine *line = &layout->lines.items[i];
        int32_t shift_px = (width_px - line->width_px) * (int32_t)options.align / 2;
        for (int32_t j = line->first_letter; j < line->end_letter; j++) {
            layout->letters.items[j].x_px += shift_px;
        }
    }
}

TextLayout text_layout(const char *text, TextOptions options) {
    TextLayout layout = {options.font, &options.art->fonts.items[FONT_SMALL]};
    Typesetter setter = {&layout, options};
    text = text ? text : "";
    int32_t empty_lines = 0; // Not added until a letter follows them.
    MarkupTokenKind ending = MARKUP_BREAK;
    while (ending != MARKUP_END) {
        int32_t first = layout.letters.count;
        ending = read_paragraph(&setter, &text);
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
    align_lines(&layout, options);
    return layout;
}

void text_layout_free(TextLayout *layout) {
    ARRAY_FREE(&layout->letters);
    ARRAY_FREE(&layout->rubies);
    ARRAY_FREE(&layout->lines);
}

Point text_size_px(const char *text, TextOptions options) {
    TextLayout layout = text_layout(text, options);
    text_layout_free(&layout);
    return layout.size_px;
}
