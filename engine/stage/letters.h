// Turns a text with markup into letters, each with its glyph and style, a paragraph at a time.
// text_layout.c then puts them in lines.
#pragma once

#include "engine/stage/markup.h"
#include "engine/stage/text_layout.h"

enum { TAG_MAX_NESTING = 8 };

// The values of the open tags of one kind. Past the limit, a new one replaces the innermost.
typedef struct {
    uint32_t values[TAG_MAX_NESTING];
    int32_t count;
} TagStack;

// Starts zeroed but for the first three members.
typedef struct {
    TextLayout *layout;
    const TextOptions *options;
    const char *text; // What is still to be read.
    TagStack styles[MARKUP_STYLE_COUNT];
    Font font; // As the open tags make it; with no face, it must be worked out again.
    int64_t wait_ticks;
    MarkupToken reading;   // Has a value while a `<ruby>` is open.
    int32_t first_of_word; // The first letter under that reading.
} LetterReader;

// Adds letters to the layout as far as a break, a page or the end, and says which it was.
MarkupTokenKind letters_read_paragraph(LetterReader *reader);

// Shows the letter as that character of its font; or as nothing, for NO_CHARACTER.
void letter_set_form(Letter *letter, uint32_t form);
