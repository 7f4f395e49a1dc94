// Passes, layout, focus and the mouse.
#include "tools/watch/ui/ui.h"

enum { CALLOUT_MIN_PX = 320 };

void ui_begin(Ui *ui, Point size_px, UiEvent event) {
    arena_free(&ui->arena);
    ui->draws.count = 0;
    ui->stops.count = 0;
    ui->cuts.count = 0;
    ui->hint = ui->tip = ui->callout = NULL;
    ui->screen = ui->clip = (Rect){0, 0, size_px.x, size_px.y};
    ui->caret = (Rect){0};
    ui->event = event;
    ui->has_event = event.kind != UI_NOTHING;
    if (event.kind == UI_COMPOSE || event.kind == UI_TEXT || event.kind == UI_PRESS) {
        buffer_truncate(&ui->composed, 0);
        buffer_add_text(&ui->composed, event.kind == UI_COMPOSE ? event.text : "");
    }
    // While a word is being composed, Enter and the arrows belong to the input method.
    if (event.kind == UI_KEY && ui->composed.length > 0) {
        ui->event.kind = UI_NOTHING;
    }
    if (event.kind == UI_PRESS) {
        ui->dragged = NULL;
    }
    draw_box(&ui->draws, ui->screen, FILL_WINDOW);
}

static void move_focus(Ui *ui, int32_t step) {
    int32_t count = ui->stops.count;
    int32_t next = step > 0 ? 0 : count - 1;
    for (int32_t i = 0; i < count; i++) {
        if (ui->stops.items[i] == ui->focus) {
            next = (i + step + count) % count;
        }
    }
    ui->focus = count > 0 ? ui->stops.items[next] : NULL;
}

// Draws the callout under its anchor, or over it where there is no room.
static void draw_callout(Ui *ui) {
    Rect anchor = ui->callout_anchor;
    Rect box = {.width = (int32_t)int_min(int_max(anchor.width, CALLOUT_MIN_PX), ui->screen.width)};
    box.height = ui_paragraph_height(ui, ui->callout, box.width - 2 * GAP_PX) + GAP_PX;
    box.x = (int32_t)int_min(anchor.x, ui->screen.width - box.width);
    box.y = anchor.y + anchor.height + 2;
    if (box.y + box.height > ui->screen.height - ROW_PX) {
        box.y = (int32_t)int_max(anchor.y - 2 - box.height, 0);
    }
    ui_fill(ui, box, FILL_BAD);
    ui_outline(ui, box, INK_BAD);
    ui_paragraph(ui, rect_padded(box, GAP_PX, GAP_PX / 2), INK_PLAIN, ui->callout);
}

void ui_end(Ui *ui) {
    if (ui_take_key(ui, UI_TAB)) {
        move_focus(ui, 1);
    } else if (ui_take_key(ui, UI_SHIFT | UI_TAB)) {
        move_focus(ui, -1);
    }
    if (ui->event.kind == UI_RELEASE) {
        ui->dragged = NULL;
    }
    if (ui->callout) {
        draw_callout(ui);
    }
}

void ui_free(Ui *ui) {
    ARRAY_FREE(&ui->draws);
    ARRAY_FREE(&ui->stops);
    ARRAY_FREE(&ui->cuts);
    buffer_free(&ui->composed);
    arena_free(&ui->arena);
}

Rect cut_top(Rect *area, int32_t height_px) {
    Rect strip = *area;
    strip.height = (int32_t)int_clamp(height_px, 0, area->height);
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

Rect cut_bottom(Rect *area, int32_t height_px) {
    Rect strip = *area;
    *area = cut_top(&strip, area->height - height_px);
    return strip;
}

Rect cut_left(Rect *area, int32_t width_px) {
    Rect strip = *area;
    strip.width = (int32_t)int_clamp(width_px, 0, area->width);
    area->x += strip.width;
    area->width -= strip.width;
    return strip;
}

Rect cut_right(Rect *area, int32_t width_px) {
    Rect strip = *area;
    *area = cut_left(&strip, area->width - width_px);
    return strip;
}

Rect rect_padded(Rect area, int32_t x_px, int32_t y_px) {
    return (Rect){area.x + x_px, area.y + y_px, (int32_t)int_max(area.width - 2 * x_px, 0),
                  (int32_t)int_max(area.height - 2 * y_px, 0)};
}

Rect rect_within(Rect area, Rect bounds) {
    cut_left(&area, bounds.x - area.x);
    cut_top(&area, bounds.y - area.y);
    area = cut_left(&area, bounds.x + bounds.width - area.x);
    return cut_top(&area, bounds.y + bounds.height - area.y);
}

Rect ui_clip(Ui *ui, Rect area) {
    Rect former = ui->clip;
    ui->clip = rect_within(area, former);
    draw_clip(&ui->draws, ui->clip);
    return former;
}

void ui_unclip(Ui *ui, Rect former) {
    ui->clip = former;
    draw_clip(&ui->draws, former);
}

static bool holds(Rect area, Point point) {
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

bool ui_is_hovered(const Ui *ui, Rect area) {
    return !ui->dragged && holds(area, ui->mouse) && holds(ui->clip, ui->mouse);
}

const char *ui_tip(const Ui *ui) {
    for (int32_t i = 0; i < ui->cuts.count && !ui->tip; i++) {
        if (ui_is_hovered(ui, ui->cuts.items[i].area)) {
            return ui->cuts.items[i].text;
        }
    }
    return ui->tip;
}

bool ui_take_click(Ui *ui, Rect area) {
    bool is_taken = ui->event.kind == UI_PRESS && ui_is_hovered(ui, area);
    if (is_taken) {
        ui->event.kind = UI_NOTHING;
    }
    return is_taken;
}

bool ui_take_key(Ui *ui, int32_t key) {
    bool is_taken = ui->event.kind == UI_KEY && ui->event.key == key;
    if (is_taken) {
        ui->event.kind = UI_NOTHING;
    }
    return is_taken;
}

bool ui_focusable(Ui *ui, const void *widget, Rect area) {
    ARRAY_PUSH(&ui->stops, widget);
    if (ui->event.kind == UI_PRESS && ui_is_hovered(ui, area)) {
        ui->focus = widget;
    }
    return ui->focus == widget;
}

bool ui_drag(Ui *ui, const void *widget, Rect area) {
    if (ui_take_click(ui, area)) {
        ui->dragged = widget;
    }
    return ui->dragged == widget;
}

void ui_fill(Ui *ui, Rect area, Color color) {
    if (area.height < 3) {
        draw_box(&ui->draws, area, color);
        return;
    }
    draw_box(&ui->draws, rect_padded(cut_top(&area, 1), 1, 0), color);
    draw_box(&ui->draws, rect_padded(cut_bottom(&area, 1), 1, 0), color);
    draw_box(&ui->draws, area, color);
}

void ui_outline(Ui *ui, Rect area, Color color) {
    draw_box(&ui->draws, rect_padded(cut_top(&area, 1), 1, 0), color);
    draw_box(&ui->draws, rect_padded(cut_bottom(&area, 1), 1, 0), color);
    draw_box(&ui->draws, cut_left(&area, 1), color);
    draw_box(&ui->draws, cut_right(&area, 1), color);
}
