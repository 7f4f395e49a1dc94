// Buttons, tabs, cards, the timeline and the sparkline.
#pragma once

#include "tools/watch/ui/ui.h"

typedef struct {
    Icon icon;
    const char *label; // May be NULL, like `tip`.
    const char *tip;
    int32_t key; // The shortcut that presses it, wherever the focus is.
    bool is_on;
} UiButton;

int32_t ui_button_width(UiButton button);

// Returns whether it was pressed. An area too narrow for the label shows the icon alone.
bool ui_button(Ui *ui, Rect area, UiButton button);

// An icon with nothing round it, for a row of a list.
bool ui_icon_button(Ui *ui, Rect area, Color color, Icon icon, const char *tip);

// Returns whether the box was clicked. The caller changes `is_ticked`.
bool ui_checkbox(Ui *ui, Rect area, bool is_ticked);

typedef struct {
    const char *label;
    Color ink; // Or COLOR_CLEAR, for the usual one.
} UiTab;

// With their full margins, which shrink in a narrower area.
int32_t ui_tabs_width(const UiTab *tabs, int32_t count);

// Returns the tab that is current afterwards. With a `widget`, they take the focus and the arrows.
int32_t ui_tabs(Ui *ui, const void *widget, Rect area, const UiTab *tabs, int32_t count,
                int32_t current);

// Draws a card, and returns the room inside it. With a `heading`, the first row is cut off into
// that.
Rect ui_card(Ui *ui, Rect area, Rect *heading);

// Draws the text that stands in for an empty list.
void ui_placeholder(Ui *ui, Rect area, const char *text);

typedef struct {
    int64_t first;
    int64_t last;
    int64_t at;
    int64_t stride; // How far Shift and an arrow move, and the gap between tick marks.
} UiTimeline;

// Returns whether the knob was dragged or moved by a key; `at` is then its new place.
bool ui_timeline(Ui *ui, const void *widget, Rect area, UiTimeline *timeline);

// Spreads the values over the area's width. No peak is lost, however many there are.
void ui_sparkline(Ui *ui, Rect area, const double *values, int32_t count);
