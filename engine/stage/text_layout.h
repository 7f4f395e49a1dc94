// Works out where each letter of a text with markup goes. All of a text is laid out before any is
// shown, so that a word never jumps to the next line while it is being typed.
#pragma once

#include "engine/art/art.h"
#include "engine/stage/picture.h"

enum { TICKS_PER_FRAME = 256 };

typedef struct {
    const Art *art;
    Font font;
    int32_t width_px; // Lines are wrapped to this, unless it is 0.
    int32_t hang_px;  // The room past that width for a comma or full stop.
    int32_t line_gap_px;
    Align align;
    int32_t letters_per_second;
} TextOptions;

// Letters are kept in the order in which they are written and typed, whichever way they run.
typedef struct {
    uint32_t code_point;
    int32_t icon; // A sprite, or NO_SPRITE.
    Font font;
    FontGlyph glyph; // Zeroed if none is drawn.
    int32_t x_px;
    int32_t advance_px;
    int32_t inset_px;    // Spreads a word under a reading that is wider than it.
    int32_t delay_ticks; // The typing delay after the letter before.
    Color color;
    bool colored; // Otherwise it has the colour of the text round it.
    bool joined;  // It shares a reading with the letter before.
    bool is_mark; // It goes on the letter before.
    bool shakes;
    bool waves;
    bool aligned; // It gives its line its `align`.
    uint8_t align;
} Letter;

typedef ARRAY(Letter) LetterList;

// A reading, shown small above its word once the word is typed.
typedef struct {
    int32_t first_letter;
    int32_t letter_count;
    int32_t first_reading; // Its own letters are among the layout's `readings`.
    int32_t end_reading;
    int32_t width_px;
    int32_t height_px;
} Ruby;

typedef struct {
    int32_t first_letter;
    int32_t end_letter;
    int32_t top_px;
    int32_t height_px;
    int32_t readings_px; // This and the next two count from `top_px`: to the foot of the readings,
    int32_t baseline_px; // to where the letters stand,
    int32_t middle_px;   // and to the middle of the icons.
    int32_t width_px;
    Align align;
    bool ends_page;
} TextLine;

typedef struct {
    LetterList letters;
    LetterList readings;
    ARRAY(Ruby) rubies;
    ARRAY(TextLine) lines; // At least one.
    Point size_px;
} TextLayout;

// Takes NULL as "". Line breaks at the very end are dropped.
TextLayout text_layout(const char *text, TextOptions options);
void text_layout_free(TextLayout *layout);

Point text_size_px(const char *text, TextOptions options);
