// A scrolling list of rows of one height. It costs only the rows in view:
//
//     UiRows rows = ui_list_begin(ui, &list, area, count);
//     for (int32_t i = 0; i < rows.count; i++) {
//         ui_text(ui, ui_list_row(ui, &rows, i), INK_PLAIN, names[rows.first + i]);
//     }
//     bool is_chosen = ui_list_end(ui, &rows);
#pragma once

#include "tools/watch/ui/ui.h"

typedef enum { REVEAL_NOT, REVEAL_NEAREST, REVEAL_MIDDLE } Reveal;

// A zeroed UiList is at its top, with its first row selected.
typedef struct {
    int32_t selected; // Or NOT_FOUND.
    int64_t scroll_px;
    bool follows_end; // While it is at its end, it stays there as rows are added.
    bool has_left_end;
    Reveal reveal; // How the next pass is to bring the selected row into view.
    int32_t grab_px;
} UiList;

typedef struct {
    int32_t first;
    int32_t count;
    bool has_focus;
    bool was_picked; // A key or a click has just selected a row, which is in view.
    UiList *list;
    Rect area;
    Rect former_clip;
} UiRows;

UiRows ui_list_begin(Ui *ui, UiList *list, Rect area, int32_t row_count);

// The whole of the `i`th row in view.
Rect ui_list_row_area(const UiRows *rows, int32_t i);

// Draws that row's background, and returns the room inside it.
Rect ui_list_row(Ui *ui, const UiRows *rows, int32_t i);

// Which of the rows in view is selected, or NOT_FOUND.
int32_t ui_list_selected(const UiRows *rows);

// Returns whether the selected row is in view and was chosen, by Enter or by a double click.
bool ui_list_end(Ui *ui, const UiRows *rows);

// Selects a row, and scrolls to it.
void ui_list_show(UiList *list, int32_t row);

// For what is not in rows of one height: answers the wheel, cuts a scroll bar off `area` if need
// be, and returns how far it is scrolled.
int32_t ui_scroll(Ui *ui, UiList *list, Rect *area, int64_t height_px);
