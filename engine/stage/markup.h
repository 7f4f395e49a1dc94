// The tags in text on screen:
//
//     <color=red>...</color>   <ruby=reading>...</ruby>   <icon=sprite>   <br>
//     <speed=30>...</speed>    <wait=20>                  <page>
//     <size=24>...</size>      <font=name>...</font>      <b>...</b>
//     <align=center>...</align>  <shake>...</shake>       <wave>...</wave>
//
// `<<` is a plain `<`, and so is a `<` that no letter follows, as in `a < b` or `<3`. A tag that is
// wrong is shown as it was written.
#pragma once

#include "engine/art/art.h"

// The longest text that a picture, a message or a row of a choice may have.
enum { MARKUP_MAX_BYTES = 32 * 1024 };

// Adds text that shows as `plain` does.
void markup_escape(const char *plain, Buffer *out);

// Adds `text` with its tags, but with each plain `<` as `<<`. Use it on what stands before an
// inserted value, so that `<${name}>` cannot become a tag.
void markup_escape_loose(const char *text, Buffer *out);

// Adds the text without its tags. `<br>` and `<page>` become line breaks.
void markup_strip(const char *text, Buffer *out);

// A placeholder for an inserted value, in text that is checked before the value is known. A tag
// whose value holds one is not checked.
#define MARKUP_HOLE '\x1a'

typedef struct {
    uint32_t offset; // In bytes.
    uint32_t length;
    char message[320];      // Translated.
    const char *suggestion; // For "did you mean"; or NULL.
    bool is_unknown_tag;
} MarkupFault;

// Finds the first fault at or after the byte `from`. Returns false if there is none.
bool markup_find_fault(const char *text, uint32_t from, const Art *art, MarkupFault *fault);

// Likewise for a character that the font cannot show.
bool markup_find_missing(const char *text, uint32_t from, const Font *font, MarkupFault *fault);

// Adds an example of each tag, with commas between them.
void markup_list_tags(Buffer *out);

// Whether one of the tags is there, even with a wrong value.
bool markup_starts_with_tag(const char *text);

// Whether a character takes no room: a control character, or a mark that the font lacks.
bool markup_is_unseen(uint32_t code_point, const Font *font);

typedef enum {
    MARKUP_END,
    MARKUP_LETTER,
    MARKUP_BREAK,
    MARKUP_PAGE,
    MARKUP_STYLE,
    MARKUP_STYLE_END,
    MARKUP_RUBY,
    MARKUP_RUBY_END,
    MARKUP_WAIT,
    MARKUP_ICON,
} MarkupTokenKind;

// What a tag sets, as far as its closing tag.
typedef enum {
    STYLE_COLOR,
    STYLE_SPEED,
    STYLE_SIZE,
    STYLE_FONT,
    STYLE_BOLD,
    STYLE_ALIGN,
    STYLE_SHAKE,
    STYLE_WAVE,
    MARKUP_STYLE_COUNT,
} MarkupStyle;

typedef struct {
    MarkupTokenKind kind;
    uint32_t number;   // The code point, colour, speed, size, alignment or frames.
    const char *value; // What follows the `=`; not NUL-terminated.
    uint32_t value_bytes;
    MarkupStyle style;
} MarkupToken;

// Reads the token at `*text` and moves past it.
MarkupToken markup_next(const char **text);

// The sprite that a MARKUP_ICON names, or NO_SPRITE.
int32_t markup_icon(MarkupToken token, const Art *art);

bool markup_names_font(MarkupToken token);

// The font that such a token names, or NOT_FOUND.
int32_t markup_font(MarkupToken token, const Art *art);
