#include "tools/watch/ui/widgets.h"

#include "engine/art/paint.h"
#include "engine/text/tr.h"

#include <math.h>

enum { ICON_ROOM_PX = 16, TAB_MARGIN_PX = 12, KNOB_PX = 8, MARK_MIN_GAP_PX = 6 };

int32_t ui_button_width(UiButton button) {
    if (!button.label) {
        return CONTROL_PX + 2;
    }
    return (button.icon == ICON_NONE ? 0 : ICON_ROOM_PX) + ui_text_width(button.label) + 2 * GAP_PX;
}

bool ui_button(Ui *ui, Rect area, UiButton button) {
    bool is_hovered = ui_is_hovered(ui, area);
    Color fill = is_hovered ? FILL_HOVER : FILL_RAISED;
    ui_fill(ui, area, button.is_on ? FILL_SELECTED : fill);
    if (button.is_on) {
        ui_outline(ui, area, INK_ACCENT);
    }
    if (button.label && (button.icon == ICON_NONE || area.width >= ui_button_width(button))) {
        Rect inside = rect_padded(area, GAP_PX, 0);
        Rect icon = cut_left(&inside, button.icon == ICON_NONE ? 0 : ICON_ROOM_PX);
        cut_right(&icon, GAP_PX / 2);
        ui_icon(ui, icon, INK_ACCENT, button.icon);
        ui_text(ui, inside, INK_PLAIN, button.label);
    } else {
        ui_icon(ui, area, INK_ACCENT, button.icon);
    }
    ui->tip = is_hovered ? button.tip : ui->tip;
    return ui_take_click(ui, area) || (button.key != 0 && ui_take_key(ui, button.key));
}

bool ui_icon_button(Ui *ui, Rect area, Color color, Icon icon, const char *tip) {
    if (ui_is_hovered(ui, area)) {
        ui_fill(ui, rect_padded(area, 0, 2), FILL_HOVER);
        ui->tip = tip;
    }
    ui_icon(ui, area, color, icon);
    return ui_take_click(ui, area);
}

bool ui_checkbox(Ui *ui, Rect area, bool is_ticked) {
    enum { BOX_PX = 14 };
    Rect box = rect_padded(area, (area.width - BOX_PX) / 2, (area.height - BOX_PX) / 2);
    ui_fill(ui, box, is_ticked ? INK_ACCENT : FILL_WINDOW);
    ui_outline(ui, box, is_ticked ? INK_ACCENT : INK_FAINT);
    ui_icon(ui, box, FILL_WINDOW, is_ticked ? ICON_TICK : ICON_NONE);
    return ui_take_click(ui, area);
}

static int32_t labels_width(const UiTab *tabs, int32_t count) {
    int32_t width_px = 0;
    for (int32_t i = 0; i < count; i++) {
        width_px += ui_text_width(tabs[i].label);
    }
    return width_px;
}

int32_t ui_tabs_width(const UiTab *tabs, int32_t count) {
    return labels_width(tabs, count) + count * 2 * TAB_MARGIN_PX;
}

int32_t ui_tabs(Ui *ui, const void *widget, Rect area, const UiTab *tabs, int32_t count,
                int32_t current) {
    bool has_focus = widget && ui_focusable(ui, widget, area);
    int32_t next = current;
    if (has_focus) {
        ui->hint = tr("`Left Right` another page   `Tab` go into it");
        next += ui_take_key(ui, UI_RIGHT) ? 1 : 0;
        next -= ui_take_key(ui, UI_LEFT) ? 1 : 0;
    }
    int32_t spare_px = area.width - labels_width(tabs, count);
    int32_t margin_px = (int32_t)int_clamp(spare_px / (2 * int_max(count, 1)), 1, TAB_MARGIN_PX);
    for (int32_t i = 0; i < count; i++) {
        Rect tab = cut_left(&area, ui_text_width(tabs[i].label) + 2 * margin_px);
        next = ui_take_click(ui, tab) ? i : next;
        Color ink = i == current || ui_is_hovered(ui, tab) ? INK_PLAIN : INK_DIM;
        if (i == current) {
            ui_fill(ui, tab, has_focus ? FILL_SELECTED : FILL_CARD);
        }
        ui_text(ui, rect_padded(tab, margin_px, 0), tabs[i].ink ? tabs[i].ink : ink, tabs[i].label);
        draw_box(&ui->draws, cut_bottom(&tab, i == current ? 2 : 0), INK_ACCENT);
    }
    return next < 0 || next >= count ? current : next;
}

Rect ui_card(Ui *ui, Rect area, Rect *heading) {
    ui_fill(ui, area, FILL_CARD);
    Rect inside = rect_padded(area, GAP_PX - 2, GAP_PX - 2);
    if (heading) {
        *heading = rect_padded(cut_top(&inside, ROW_PX), GAP_PX / 2, 0);
        cut_top(&inside, 2);
    }
    return inside;
}

void ui_placeholder(Ui *ui, Rect area, const char *text) {
    ui_paragraph(ui, rect_padded(area, GAP_PX / 2, 2), INK_FAINT, text);
}

static bool answer_timeline_keys(Ui *ui, UiTimeline *timeline) {
    if (ui_take_key(ui, UI_LEFT)) {
        timeline->at--;
    } else if (ui_take_key(ui, UI_RIGHT)) {
        timeline->at++;
    } else if (ui_take_key(ui, UI_SHIFT | UI_LEFT)) {
        timeline->at -= timeline->stride;
    } else if (ui_take_key(ui, UI_SHIFT | UI_RIGHT)) {
        timeline->at += timeline->stride;
    } else if (ui_take_key(ui, UI_HOME)) {
        timeline->at = timeline->first;
    } else if (ui_take_key(ui, UI_END)) {
        timeline->at = timeline->last;
    } else {
        return false;
    }
    return true;
}

// Draws the timeline's tick marks, counted back from its end, and thinned out until they can be
// told apart.
static void draw_marks(Ui *ui, Rect track, int64_t length, int64_t stride) {
    while (stride < length && stride * track.width / length < MARK_MIN_GAP_PX) {
        stride *= 10;
    }
    for (int64_t back = stride; stride > 0 && back < length; back += stride) {
        int32_t x = track.x + (int32_t)((length - back) * track.width / length);
        draw_box(&ui->draws, (Rect){x, track.y + track.height + 2, 1, 3}, FILL_HOVER);
    }
}

bool ui_timeline(Ui *ui, const void *widget, Rect area, UiTimeline *timeline) {
    Rect track = rect_padded(area, KNOB_PX / 2, area.height / 2 - 2);
    int64_t length = timeline->last - timeline->first;
    bool has_focus = ui_focusable(ui, widget, area);
    bool is_moved = has_focus && answer_timeline_keys(ui, timeline);
    if (ui_drag(ui, widget, area) && track.width > 0) {
        int64_t x_px = int_clamp(ui->mouse.x - track.x, 0, track.width);
        timeline->at = timeline->first + (x_px * length + track.width / 2) / track.width;
        is_moved = true;
    }
    timeline->at = int_clamp(timeline->at, timeline->first, timeline->last);

    int64_t past = timeline->at - timeline->first;
    int32_t past_px = length > 0 ? (int32_t)(past * track.width / length) : track.width;
    Color ink = past < length ? INK_NOTICE : INK_ACCENT;
    draw_marks(ui, track, length, timeline->stride);
    ui_fill(ui, track, FILL_RAISED);
    ui_fill(ui, cut_left(&track, past_px), color_mix(FILL_WINDOW, ink, 3, 5));
    Rect knob = rect_padded((Rect){area.x + past_px, area.y, KNOB_PX, area.height}, 0, 3);
    ui_fill(ui, knob, ui_is_hovered(ui, area) ? INK_PLAIN : ink);
    if (has_focus) {
        ui_outline(ui, rect_padded(knob, -2, -2), INK_PLAIN);
    }
    return is_moved;
}

typedef struct {
    double low;
    double high;
} Extent;

static Extent extent_of(const double *values, int32_t count) {
    Extent extent = {values[0], values[0]};
    for (int32_t i = 1; i < count; i++) {
        extent = (Extent){fmin(extent.low, values[i]), fmax(extent.high, values[i])};
    }
    return extent;
}

// A value that never changes runs through the middle.
static int32_t height_of(double value, Extent extent, int32_t height_px) {
    double share = (value - extent.low) / (extent.high - extent.low);
    return (int32_t)lround((isfinite(share) ? share : 0.5) * (height_px - 1));
}

void ui_sparkline(Ui *ui, Rect area, const double *values, int32_t count) {
    if (count == 0 || area.height == 0) {
        return;
    }
    Extent whole = extent_of(values, count);
    int32_t bottom = area.y + area.height;
    for (int32_t x = 0; x < area.width; x++) {
        // Each column begins with the value that the last ended with, so that the line is joined.
        int32_t first = (int32_t)((int64_t)x * (count - 1) / area.width);
        int32_t last = (int32_t)((int64_t)(x + 1) * (count - 1) / area.width);
        Extent column = extent_of(values + first, last - first + 1);
        int32_t low = height_of(column.low, whole, area.height);
        int32_t high = height_of(column.high, whole, area.height);
        draw_box(&ui->draws, (Rect){area.x + x, bottom - low, 1, low}, FILL_SELECTED);
        draw_box(&ui->draws, (Rect){area.x + x, bottom - high - 1, 1, high - low + 1}, INK_ACCENT);
    }
}
