// Where the windows of a dialog are, and what is in them. Paging and scrolling use the same layout
// that is drawn. All positions are in pixels of the screen.
#pragma once

#include "engine/stage/stage.h"
#include "engine/stage/text_layout.h"

// The skin with that number, or the default one if the game no longer has it.
const Skin *stage_skin(const Stage *stage, int32_t skin);
TextOptions skin_text_options(const Stage *stage, const Skin *skin, int32_t width_px);

// Text that lacks room is never shrunk below this.
enum { SHRUNK_MIN_SIZE_PX = 12 };

// The screen, less a margin.
Rect dialog_screen_area(const Stage *stage);

typedef struct {
    const Skin *skin; // NULL if there is no message; then nothing else is set.
    MessagePosition position;
    Rect window;
    Rect plate; // The speaker's own window; empty if there is none.
    Point speaker_at;
    TextLayout speaker;
    Rect face_area;
    Cel face;
    Point text_at; // Of the page.
    TextLayout text;
    int32_t first_line; // Of the page.
    int32_t end_line;
    int32_t end_letter; // The letters before this one have been typed.
    bool complete;      // All of the page has been typed.
} MessageLayout;

// Lays out the open message, the one left beside another window, or the help of a choice's row.
MessageLayout message_layout(const Stage *stage);
void message_layout_free(MessageLayout *layout);

// The part of the screen that a message leaves for a window of this width at its right end.
Rect message_room_beside(const Stage *stage, const MessageLayout *message, int32_t width_px);

enum { ARROW_PX = 4, CHOICE_CURSOR_PX = 9, CHOICE_DETAIL_GAP_PX = 12, CHOICE_COLUMN_GAP_PX = 8 };

typedef struct {
    const Skin *skin;
    Rect window;
    Rect rows_area;
    int32_t first_line;
    int32_t end_line;
} ChoiceLayout;

ChoiceLayout choice_layout(const Stage *stage, const MessageLayout *message);

// Where a row is, if its line is one of those that are shown.
Rect choice_row_area(const Stage *stage, const ChoiceLayout *layout, int32_t row);

// How a row's text is set. In a choice with details or columns, one that is a little too wide for
// its line gets smaller letters.
TextOptions choice_text_options(const Stage *stage, const ChoiceRow *row);

// The window of a name or a number: in the middle of what the message leaves free.
typedef struct {
    const Skin *skin;
    Rect window;
    Rect inside;
    Point cell_px;    // Of a key, or of a digit.
    int32_t aisle_px; // Between the two halves of a name's grid.
} EntryLayout;

EntryLayout entry_layout(const Stage *stage, const MessageLayout *message, const Skin *skin,
                         Point inside_px);

// The last row of the grid has the buttons, which are each two columns wide.
enum { NAME_COLUMNS = 10, NAME_ROWS = 8, NAME_BUTTON_ROW = NAME_ROWS - 1, NAME_BUTTON_COLUMNS = 2 };

EntryLayout name_layout(const Stage *stage, const MessageLayout *message);

// The area of a key of the name grid. For a button, pass its first column.
Rect name_key_area(const EntryLayout *layout, Point key);

static inline int32_t name_key_columns(int32_t row) {
    return row == NAME_BUTTON_ROW ? NAME_BUTTON_COLUMNS : 1;
}

// Adds the label of a key of the grid.
void name_key_label(Letters letters, Point key, Buffer *out);

// How many digits the entry shows.
int32_t number_digits(const NumberEntry *entry);

EntryLayout number_layout(const Stage *stage, const MessageLayout *message);

// Digits count from 0 at the right, and the sign is past the last. The arrows are outside the area.
Rect number_digit_area(const EntryLayout *layout, int32_t digit);
