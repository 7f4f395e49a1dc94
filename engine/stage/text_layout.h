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

typedef struct {
    uint32_t code_point;
    int32_t icon; // A sprite, or NO_SPRITE.
    int32_t x_px;
    int32_t advance_px;
    int32_t inset_px; // Spreads a word under a reading that is wider than it.
    Color color;
    bool colored;        // Otherwise it has the colour of the text round it.
    bool joined;         // It shares a reading with the letter before.
    int32_t delay_ticks; // The typing delay after the letter before.
} Letter;

// A reading, shown small above its word once the word is typed.
typedef struct {
    int32_t first_letter;
    int32_t letter_count;
    const char *text; // Points into the text that was laid out; not NUL-terminated.
    uint32_t bytes;
    int32_t width_px;
} Ruby;

typedef struct {
    int32_t first_letter;
    int32_t end_letter;
    int32_t top_px;
    int32_t height_px;
    int32_t text_top_px; // From `top_px` to the top of the font, past readings and tall icons.
    int32_t width_px;
    bool ends_page;
} TextLine;

typedef struct {
    Font font;
    const Font *ruby_font;
    ARRAY(Letter) letters;
    ARRAY(Ruby) rubies;
    ARRAY(TextLine) lines; // At least one.
    Point size_px;
} TextLayout;

// Takes NULL as "". Line breaks at the very end are dropped.
TextLayout text_layout(const char *text, TextOptions options);
void text_layout_free(TextLayout *layout);

Point text_size_px(const char *text, TextOptions options);
