// An immediate-mode toolkit over a draw list, with no SDL. A *pass* lays out and draws everything,
// and answers at most one event, so that events take effect in their order however fast they come.
//
// A widget is known by the address of its state. Texts from ui_format() last until the next pass.
#pragma once

#include "engine/view/draw.h"
#include "tools/watch/ui/theme.h"

// A key is a lower-case ASCII character or one of these, with any of the last two added.
enum {
    UI_UP = 128,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_HOME,
    UI_END,
    UI_PAGE_UP,
    UI_PAGE_DOWN,
    UI_ENTER,
    UI_ESCAPE,
    UI_TAB,
    UI_BACKSPACE,
    UI_DELETE,
    UI_F1,
    UI_CTRL = 1 << 8,
    UI_SHIFT = 1 << 9,
};

#define UI_F(number) (UI_F1 - 1 + (number))

typedef enum {
    UI_NOTHING,
    UI_PRESS,
    UI_OTHER_PRESS, // Its `key` is UI_RIGHT, or 0 for the middle button.
    UI_MOVE,        // Only while something is dragged.
    UI_RELEASE,     // Of any button.
    UI_WHEEL,
    UI_KEY,
    UI_TEXT,
    UI_COMPOSE, // What an input method has so far; "" once it is done.
} UiEventKind;

typedef struct {
    UiEventKind kind;
    int32_t key;
    int32_t clicks;   // 2 for the second press of a double click.
    int32_t wheel_px; // Downward.
    const char *text;
} UiEvent;

// A text that did not fit, and the part of its area that shows.
typedef struct {
    const char *text;
    Rect area;
} UiCut;

// A zeroed Ui is ready. The host keeps `mouse` and `has_keyboard` up to date.
typedef struct {
    Point mouse;
    bool has_keyboard;

    // What a pass leaves for the host.
    DrawList draws;
    Rect caret; // Where an input method should open.

    UiEvent event;  // UI_NOTHING once a widget has taken it.
    bool has_event; // Taken or not.
    const void *focus;
    const void *dragged;
    ARRAY(const void *) stops; // The widgets that Tab moves the focus through.
    Buffer composed;
    const char *hint; // About the focused widget, as in "`Enter` edit".
    const char *tip;  // About what is under the mouse.
    ARRAY(UiCut) cuts;
    const char *callout;
    Rect callout_anchor;
    Rect screen;
    Rect clip;
    Arena arena;
} Ui;

void ui_begin(Ui *ui, Point size_px, UiEvent event);
void ui_end(Ui *ui);
void ui_free(Ui *ui);

#define ui_format(ui, ...) arena_format(&(ui)->arena, __VA_ARGS__)

// ---- Layout: each cut takes a strip off `area`, or all that is left of it ----

Rect cut_top(Rect *area, int32_t height_px);
Rect cut_bottom(Rect *area, int32_t height_px);
Rect cut_left(Rect *area, int32_t width_px);
Rect cut_right(Rect *area, int32_t width_px);
Rect rect_padded(Rect area, int32_t x_px, int32_t y_px);
Rect rect_within(Rect area, Rect bounds);

// Narrows what shows and can be clicked. Returns the former clip, for ui_unclip().
Rect ui_clip(Ui *ui, Rect area);
void ui_unclip(Ui *ui, Rect former);

// ---- Input: an event that is taken is seen by nothing later in the pass ----

bool ui_is_hovered(const Ui *ui, Rect area);
bool ui_take_click(Ui *ui, Rect area);
bool ui_take_key(Ui *ui, int32_t key);

// Makes a widget one that Tab or a click gives the focus to. Returns whether it has it.
bool ui_focusable(Ui *ui, const void *widget, Rect area);

// Whether the mouse went down in `area` and is still down.
bool ui_drag(Ui *ui, const void *widget, Rect area);

// The tip of what is under the mouse or, failing that, the whole of a text that is cut short there.
// NULL if there is neither.
const char *ui_tip(const Ui *ui);

// ---- Drawing ----

// ui_fill() and ui_outline() draw rounded corners.
void ui_fill(Ui *ui, Rect area, Color color);
void ui_outline(Ui *ui, Rect area, Color color);

int32_t ui_text_width(const char *text);
int32_t ui_prose_width(const char *text);

// One line, cut short with dots if need be, in the middle of the area's height. Each returns the
// width that it took. ui_prose() colours what is in `backquotes`, so give it no game's values.
int32_t ui_text(Ui *ui, Rect area, Color color, const char *text);
int32_t ui_prose(Ui *ui, Rect area, Color color, const char *text);

// Both draw a text at one end of `area`, and cut its width and a gap off that end.
void ui_text_left(Ui *ui, Rect *area, Color color, const char *text);
void ui_text_right(Ui *ui, Rect *area, Color color, const char *text);

typedef ARRAY(const char *) UiLines;

// Breaks prose into lines for ui_prose(): at a run of spaces, which parts the items of a hint, or
// else where a message window would.
UiLines ui_wrap(Ui *ui, const char *text, int32_t width_px);

// Wrapped prose from the top of `area`, cut short with dots if need be.
void ui_paragraph(Ui *ui, Rect area, Color color, const char *text);
int32_t ui_paragraph_height(Ui *ui, const char *text, int32_t width_px);

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_FRAME,
    ICON_INTO,
    ICON_OVER,
    ICON_OUT,
    ICON_SLOWER,
    ICON_FASTER,
    ICON_RESTART,
    ICON_TARGET,
    ICON_GRID,
    ICON_FLAG,
    ICON_DOT,
    ICON_RING,
    ICON_PIN,
    ICON_FOLDED,
    ICON_UNFOLDED,
    ICON_TICK,
    ICON_CROSS,
    ICON_ARROW,
    ICON_PENCIL,
    ICON_RECTANGLE,
    ICON_BUCKET,
    ICON_ERASER,
    ICON_EYEDROPPER,
    ICON_SELECT,
    ICON_PERSON,
    ICON_HAND,
    ICON_UNDO,
    ICON_REDO,
    ICON_LINES,
    ICON_RESIZE,
    ICON_COPY,
    ICON_BIN,
} Icon;

// Draws an icon in the middle of `area`.
void ui_icon(Ui *ui, Rect area, Color color, Icon icon);
