// The gaps between panes, and what the panel remembers.
#include "tools/debug/marks.h"
#include "tools/watch/panel.h"

enum { WHOLE = 1000, PANE_MIN_PX = 60, GRIP_PX = 24 };

static const struct {
    const char *name; // As it is remembered.
    bool is_upright;  // Its panes are side by side.
    int32_t share;
} splits[SPLIT_COUNT] = {
    [SPLIT_TREE] = {"tree", true, 440},
    [SPLIT_PINS] = {"pins", false, 440},
    [SPLIT_RUNNING] = {"running", false, 340},
    [SPLIT_CALLS] = {"calls", true, 350},
    [SPLIT_WIDE_SOURCE] = {"wide_source", true, 460},
    [SPLIT_WIDE_RUNNING] = {"wide_running", false, 620},
    [SPLIT_PLAYER] = {"player", false, 330},
    [SPLIT_ENDINGS] = {"endings", true, 420},
    [SPLIT_EVENTS] = {"events", true, 330},
    [SPLIT_TOUCH] = {"touch", false, 500},
    [SPLIT_LOG] = {"log", true, 640},
    [SPLIT_GRAPH] = {"graph", false, 380},
    [SPLIT_STEPS] = {"steps", true, 480},
};

Rect panel_split(Panel *panel, Rect *area, Split split) {
    Ui *ui = &panel->ui;
    bool is_upright = splits[split].is_upright;
    Rect (*cut)(Rect *, int32_t) = is_upright ? cut_left : cut_top;
    int32_t room_px = (int32_t)int_max((is_upright ? area->width : area->height) - GAP_PX, 1);
    int32_t least_px = (int32_t)int_min(PANE_MIN_PX, room_px / 2);
    int32_t *share = &panel->splits[split];
    if (ui->dragged == share) {
        int32_t mouse_px = is_upright ? ui->mouse.x - area->x : ui->mouse.y - area->y;
        *share =
            (int32_t)int_clamp(((mouse_px - GAP_PX / 2) * WHOLE + room_px - 1) / room_px, 1, WHOLE);
    }
    int32_t first_px = room_px * (*share > 0 ? *share : splits[split].share) / WHOLE;
    Rect first = cut(area, (int32_t)int_clamp(first_px, least_px, room_px - least_px));
    Rect gap = cut(area, GAP_PX);
    bool is_hovered = ui_is_hovered(ui, gap);
    if (ui->event.clicks == 2 && ui_take_click(ui, gap)) {
        *share = 0;
    }
    bool is_lit = ui_drag(ui, share, gap) || is_hovered;
    Rect grip = is_upright ? rect_padded(gap, 3, is_lit ? 0 : (gap.height - GRIP_PX) / 2)
                           : rect_padded(gap, is_lit ? 0 : (gap.width - GRIP_PX) / 2, 3);
    draw_box(&ui->draws, grip, is_lit ? INK_ACCENT : FILL_HOVER);
    ui->tip = is_hovered ? tr("Drag to share out the room. A double click puts it back.") : ui->tip;
    return first;
}

void panel_transfer(Archive *archive, Panel *panel) {
    if (archive_enter(archive, "splits")) {
        for (Split split = 0; split < SPLIT_COUNT; split++) {
            int64_t share = panel->splits[split];
            archive_int(archive, splits[split].name, &share, 0, WHOLE);
            panel->splits[split] = (int32_t)share;
        }
        archive_leave(archive);
    }
    const char *editor = buffer_text(&panel->text_editor.text);
    if (archive_text(archive, "text_editor", &editor) && archive_is_reading(archive)) {
        ui_field_set(&panel->text_editor, editor);
    }
    debugger_transfer_marks(archive, panel->debugger);
}
