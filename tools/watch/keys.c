// The page that lists every key.
#include "engine/containers/memory.h"
#include "tools/watch/panel.h"

static const struct {
    const char *keys;
    const char *action;
} shortcuts[] = {
    {"F5", "Pause, or go on"},
    {"F6", "Play one frame"},
    {"F7", "Run one command, and follow it into a call"},
    {"F8", "Run one command, with all that it calls"},
    {"Shift+F8", "Run to the end of this call"},
    {"F3 F4", "Play slower, faster"},
    {"F2", "Show boxes, walls and names in the game"},
    {"F10", "Record the play so far as a test"},
    {"F9", "Close or open this window"},
    {"Ctrl+R", "Go to the timeline; the arrows rewind"},
    {"Ctrl+1 to 7", "Turn to a page"},
    {"Tab", "Go to the next part; with Shift, back"},
    {"Ctrl+F", "Find a variable"},
    {"Ctrl+E", "Pin an expression"},
    {"Enter", "Change the selected variable"},
    {"Space", "Flip it between true and false"},
    {"Ctrl+P", "Pin it, or unpin it"},
    {"Ctrl+B", "Pause whenever it changes"},
    {"Ctrl+O", "Open another file under Scripts"},
};

void keys_page(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    UiRows rows = ui_list_begin(ui, &panel->keys, ui_card(ui, area, NULL), COUNT_OF(shortcuts));
    for (int32_t i = 0; i < rows.count; i++) {
        Rect row = ui_list_row(ui, &rows, i);
        ui_text(ui, cut_left(&row, ui_text_width("Ctrl+1 to 7") + 2 * GAP_PX), INK_ACCENT,
                shortcuts[rows.first + i].keys);
        ui_text(ui, row, INK_PLAIN, shortcuts[rows.first + i].action);
    }
    ui_list_end(ui, &rows);
    ui->hint = "The F keys work in the game's window too, unless the game uses them.";
}
