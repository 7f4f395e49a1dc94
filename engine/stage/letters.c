#include "engine/stage/letters.h"

#include "engine/stage/line_break.h"
#include "engine/text/shaping.h"
#include "engine/text/utf8.h"

enum { ICON_GAP_PX = 1, READING_PERCENT = 55 };

static uint32_t style_or(const LetterReader *reader, MarkupStyle style, uint32_t fallback) {
    const TagStack *stack = &reader->styles[style];
    return stack->count > 0 ? stack->values[stack->count - 1] : fallback;
}

static bool has_style(const LetterReader *reader, MarkupStyle style) {
    return reader->styles[style].count > 0;
}

static void change_style(LetterReader *reader, MarkupToken token) {
    TagStack *stack = &reader->styles[token.style];
    if (token.kind == MARKUP_STYLE_END) {
        stack->count -= stack->count > 0;
    } else {
        stack->count = (int32_t)int_min(stack->count + 1, TAG_MAX_NESTING);
        stack->values[stack->count - 1] = token.style == STYLE_FONT
                                              ? (uint32_t)markup_font(token, reader->options->art)
                                              : token.number;
    }
    reader->font.face = NULL;
}

static const Font *current_font(LetterReader *reader) {
    if (!reader->font.face) {
        const TextOptions *options = reader->options;
        int32_t named = (int32_t)style_or(reader, STYLE_FONT, (uint32_t)NOT_FOUND);
        const Font *font = named == NOT_FOUND ? &options->font : &options->art->fonts.items[named];
        reader->font = font_sized(font, (int32_t)style_or(reader, STYLE_SIZE, 0));
        reader->font.bold = has_style(reader, STYLE_BOLD);
    }
    return &reader->font;
}

// The voicing marks of kana are drawn as their spacing twins, which every Japanese font has.
static uint32_t drawn_as(uint32_t code_point) {
    return code_point == U'\u3099' || code_point == U'\u309a' ? code_point + 2 : code_point;
}

void letter_set_form(Letter *letter, uint32_t form) {
    const Font *font = &letter->font;
    int32_t space_width = shaping_space_width(form);
    letter->glyph = (FontGlyph){0};
    if (space_width > 0) {
        letter->advance_px = (int32_t)int_max((font->size_px * space_width + 500) / 1000, 1);
    } else if (shaping_is_unseen(form) || (letter->is_mark && !font_has(font, drawn_as(form)))) {
        letter->advance_px = 0;
    } else {
        letter->glyph = font_glyph(font, drawn_as(form));
        letter->advance_px = letter->is_mark ? 0 : letter->glyph.advance_px;
    }
}

static void add_character(LetterList *letters, const Font *font, uint32_t code_point) {
    ARRAY_PUSH(letters, (Letter){.code_point = code_point == '\t' ? ' ' : code_point,
                                 .icon = NO_SPRITE,
                                 .font = *font,
                                 .is_mark = shaping_is_mark(code_point)});
    Letter *letter = &ARRAY_LAST(letters);
    letter_set_form(letter, letter->code_point);
}

// Whether it may form one character with what is before it. Korean may be spelt in such parts too.
static bool continues_cluster(const char *text) {
    enum { FIRST_JAMO_VOWEL = 0x1161, LAST_JAMO = 0x11ff };
    uint32_t code_point = utf8_next(&text);
    return shaping_is_mark(code_point) ||
           (code_point >= FIRST_JAMO_VOWEL && code_point <= LAST_JAMO);
}

// Adds a character and the marks that follow it at `*text`, composed if the font has them so.
static void add_cluster(LetterList *letters, const Font *font, uint32_t first, const char **text) {
    enum { MAX_CLUSTER_BYTES = 64 };
    if (!continues_cluster(*text)) {
        add_character(letters, font, first);
        return;
    }
    Buffer written = {0};
    Buffer composed = {0};
    utf8_add(&written, first);
    while (continues_cluster(*text) && written.length < MAX_CLUSTER_BYTES) {
        utf8_add(&written, utf8_next(text));
    }
    utf8_add_composed(&composed, written.bytes);
    const char *at = composed.bytes;
    at = font_has(font, utf8_next(&at)) ? composed.bytes : written.bytes;
    while (*at != '\0') {
        add_character(letters, font, utf8_next(&at));
    }
    buffer_free(&written);
    buffer_free(&composed);
}

static void add_icon(LetterReader *reader, MarkupToken token) {
    const Art *art = reader->options->art;
    LetterList *letters = &reader->layout->letters;
    int32_t icon = markup_icon(token, art);
    if (icon == NO_SPRITE) {
        add_character(letters, current_font(reader), UTF8_REPLACEMENT);
        return;
    }
    ARRAY_PUSH(letters, (Letter){.code_point = OBJECT_CHARACTER,
                                 .icon = icon,
                                 .font = *current_font(reader),
                                 .advance_px = art->sprites.items[icon].size_px.x + ICON_GAP_PX});
}

// Gives the letters from `first` on the style of the open tags.
static void dress_letters(LetterReader *reader, int32_t first) {
    const LetterList *letters = &reader->layout->letters;
    uint32_t speed = style_or(reader, STYLE_SPEED, (uint32_t)reader->options->letters_per_second);
    for (int32_t i = first; i < letters->count; i++) {
        Letter *letter = &letters->items[i];
        bool is_typed = speed > 0 && !letter->is_mark && !shaping_is_unseen(letter->code_point);
        int64_t delay = reader->wait_ticks + (is_typed ? 60 * TICKS_PER_FRAME / speed : 0);
        reader->wait_ticks = 0;
        letter->delay_ticks = (int32_t)int_min(delay, INT32_MAX);
        letter->color = style_or(reader, STYLE_COLOR, COLOR_CLEAR);
        letter->colored = has_style(reader, STYLE_COLOR);
        letter->align = (uint8_t)style_or(reader, STYLE_ALIGN, 0);
        letter->aligned = has_style(reader, STYLE_ALIGN);
        letter->shakes = has_style(reader, STYLE_SHAKE);
        letter->waves = has_style(reader, STYLE_WAVE);
        letter->joined = reader->reading.value && i > reader->first_of_word;
    }
}

// The font `small`, which is fitted to the word unless the game has replaced it.
static Font reading_font(const Art *art, const Font *word) {
    const Font *small = &art->fonts.items[FONT_SMALL];
    int64_t size_px =
        int_max(word->size_px * READING_PERCENT / 100, font_builtin(FONT_SMALL)->size_px);
    return font_sized(small, small->face->file.bytes ? 0 : (int32_t)size_px);
}

static void end_ruby(LetterReader *reader) {
    TextLayout *layout = reader->layout;
    MarkupToken reading = reader->reading;
    reader->reading = (MarkupToken){0};
    Ruby ruby = {reader->first_of_word, layout->letters.count - reader->first_of_word,
                 layout->readings.count};
    if (!reading.value || ruby.letter_count == 0) {
        return;
    }
    Letter *word = layout->letters.items + ruby.first_letter;
    Font font = reading_font(reader->options->art, &word->font);
    for (const char *at = reading.value; at < reading.value + reading.value_bytes;) {
        uint32_t first = utf8_next(&at);
        add_cluster(&layout->readings, &font, first, &at);
    }
    ruby.end_reading = layout->readings.count;
    ruby.height_px = font.height_px;
    for (int32_t i = ruby.first_reading; i < ruby.end_reading; i++) {
        layout->readings.items[i].x_px = ruby.width_px;
        ruby.width_px += layout->readings.items[i].advance_px;
    }
    int32_t spare_px = ruby.width_px;
    int32_t sharers = 0;
    for (int32_t i = 0; i < ruby.letter_count; i++) {
        spare_px -= word[i].advance_px;
        sharers += word[i].advance_px > 0;
    }
    for (int32_t i = 0; sharers > 0 && spare_px > 0; i++) {
        int32_t share_px = word[i].advance_px > 0 ? spare_px / sharers-- : 0;
        word[i].advance_px += share_px;
        word[i].inset_px = share_px / 2;
        spare_px -= share_px;
    }
    ARRAY_PUSH(&layout->rubies, ruby);
}

MarkupTokenKind letters_read_paragraph(LetterReader *reader) {
    LetterList *letters = &reader->layout->letters;
    for (;;) {
        MarkupToken token = markup_next(&reader->text);
        int32_t first = letters->count;
        switch (token.kind) {
        case MARKUP_LETTER:
            if (token.number >= ' ' || token.number == '\t') {
                add_cluster(letters, current_font(reader), token.number, &reader->text);
            }
            break;
        case MARKUP_ICON:
            add_icon(reader, token);
            break;
        case MARKUP_STYLE:
        case MARKUP_STYLE_END:
            change_style(reader, token);
            break;
        case MARKUP_WAIT:
            reader->wait_ticks += (int64_t)token.number * TICKS_PER_FRAME;
            break;
        case MARKUP_RUBY:
            end_ruby(reader);
            reader->reading = token;
            reader->first_of_word = first;
            break;
        case MARKUP_RUBY_END:
            end_ruby(reader);
            break;
        default:
            end_ruby(reader);
            return token.kind;
        }
        dress_letters(reader, first);
    }
}
