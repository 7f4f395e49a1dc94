// The windows that take the player's buttons: a message, a choice, and the entry of a name or of a
// number. One is open at a time.
#pragma once

#include "engine/containers/array.h"
#include "engine/stage/picture.h"

enum {
    CHOICE_MAX_ROWS = 10000,
    CHOICE_MAX_COLUMNS = 100,
    NAME_MAX_LETTERS = 32,
    NUMBER_MAX_DIGITS = 15,
    READING_MAX_PERCENT = 1000,
};

// What was pressed in one frame. The directions repeat while they are held.
typedef struct {
    bool ok;
    bool cancel;
    bool up;
    bool down;
    bool left;
    bool right;
    bool click;
    bool points; // The mouse has moved or clicked. At rest, it leaves the cursor to the buttons.
    Point mouse_px;
    uint32_t typed; // As an Input's.
} Presses;

// What the presses of one frame did: a cue for a sound.
typedef enum { CUE_NONE, CUE_MOVED, CUE_ACCEPTED, CUE_CANCELLED, CUE_REFUSED, CUE_TYPED } Cue;

typedef enum { DIALOG_NONE, DIALOG_MESSAGE, DIALOG_CHOICE, DIALOG_NAME, DIALOG_NUMBER } DialogKind;

typedef enum { POSITION_BOTTOM, POSITION_MIDDLE, POSITION_TOP } MessagePosition;
typedef enum { LETTERS_LATIN, LETTERS_HIRAGANA, LETTERS_KATAKANA } Letters;

// As authors write them; each ends with NULL.
extern const char *const dialog_names[];
extern const char *const message_position_names[];
extern const char *const letters_names[];

// In these four, texts may hold markup and may be NULL. They are copied when the window opens.
typedef struct {
    const char *text;
    const char *speaker;
    int32_t face;           // A sprite, or NO_SPRITE.
    int32_t face_animation; // Or NO_ANIMATION.
    MessagePosition position;
    bool placed; // Its window's top left corner is at `at_px`, whatever `position` says.
    Point at_px;
    int32_t skin;
    int32_t stay_frames; // Each page turns by itself this long after it is typed; 0 is never.
    bool blips;          // Its typing gives CUE_TYPED,
    int32_t blip;        // for which this is the sound.
} Message;

typedef struct {
    const char *text;
    const char *detail; // At the right edge: a price or a count.
    const char *help;   // Shown in the message window while the cursor is here.
    bool disabled;
    bool adjusts;   // Left and right choose this row too.
    int64_t answer; // What stage_answer() gives for this row.
} ChoiceRow;

typedef struct {
    const ChoiceRow *rows; // At least one.
    int32_t row_count;
    int32_t cursor;
    bool can_cancel;
    int64_t cancel_answer;
    int32_t columns;      // How many rows stand side by side in a line; 0 counts as 1.
    int32_t visible_rows; // In lines. With 0, as many as fit.
    int32_t width_px;     // With 0, as wide as the rows need.
    bool placed;          // Otherwise it is beside the message, or in the middle of the screen.
    Point at_px;
    Anchor anchor;
    int32_t skin;
} Choice;

typedef struct {
    const char *text; // Plain text to start from.
    int32_t max_letters;
    Letters letters; // The page that is shown first.
    int32_t skin;
} NameEntry;

typedef struct {
    int64_t value; // To start from. All three are cut to NUMBER_MAX_DIGITS.
    int64_t low;
    int64_t high;
    int32_t skin;
    bool can_cancel;
    int64_t cancel_answer;
    bool is_lock; // Each digit goes round by itself. It needs bounds such as 0 and 9999.
} NumberEntry;

// Each opens a window, in place of any that is open. A message that closed in this frame stays on
// the screen beside the other three. They return NULL, or else the limit that was passed, as an
// error message; then nothing has changed.
const char *stage_say(Stage *stage, const Message *message);
const char *stage_choose(Stage *stage, const Choice *choice);
const char *stage_ask_name(Stage *stage, const NameEntry *entry);
const char *stage_ask_number(Stage *stage, const NumberEntry *entry);

// Takes the open window away with no answer, as when the script that opened it has ended.
void stage_dismiss(Stage *stage);

bool stage_is_open(const Stage *stage);

// The answer to the last choice or number, and the last name entered (as plain text).
int64_t stage_answer(const Stage *stage);
const char *stage_answer_text(const Stage *stage);

typedef struct {
    Message said; // Its text is NULL if there is no message.
    int32_t page;
    int32_t page_frames; // Frames since this page was shown.
    bool page_complete;
    int32_t stayed_frames; // Since the page was typed, while it could turn by itself.
    bool is_skipped;       // It goes as if `ok` were pressed in every frame.
} MessageState;

typedef struct {
    Choice asked;
    int32_t top_line;

    // Worked out from the rows when they are given, and not saved.
    int32_t line_count;
    int32_t *line_tops_px; // One more than there are lines: the last is the height of all.
    int32_t text_width_px;
    int32_t detail_width_px;
    bool has_help;
} ChoiceState;

typedef struct {
    NameEntry asked; // Its text is the name so far.
    Point cursor;
} NameState;

typedef struct {
    NumberEntry asked;
    int32_t digit; // Under the cursor; 0 is the units.
} NumberState;

// The open window, and the last answer. It owns its texts and rows.
typedef struct {
    DialogKind open;
    bool is_hidden; // It is not drawn, and waits. A window opens in sight.
    int64_t answer;
    int32_t answer_cursor; // Where the last choice's cursor was left.
    bool answered_by_left; // The last choice was closed by `left`, on a row that adjusts.
    MessageState message;
    ChoiceState choice;
    NameState name;
    NumberState number;
} Dialog;

// How all messages are read.
typedef struct {
    int32_t speed_percent; // Of typing; 0 shows each page at once.
    bool is_automatic;     // Pages turn after time enough to read them.
    bool pauses_world;     // While any window is open. The stage's owner sees to that.
} Reading;
