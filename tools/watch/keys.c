// The page that lists every key.
#include "engine/containers/memory.h"
#include "tools/watch/panel.h"

static const struct {
    const char *keys;
    const char *action;
} shortcuts[] = {
    {"F5", TR_LATER("Pause, or go on")},
    {"F6", TR_LATER("Play one frame")},
    {"F7", TR_LATER("Run one command, and follow it into a call")},
    {"F8", TR_LATER("Run one command, with all that it calls")},
    {"Shift+F8", TR_LATER("Run to the end of this call")},
    {"F3 F4", TR_LATER("Play slower, faster")},
    {"F2", TR_LATER("Show boxes, walls and names in the game")},
    {"F10", TR_LATER("Record the play so far as a test")},
    {"F9", TR_LATER("Close or open this window")},
    {"Ctrl+R", TR_LATER("Go to the timeline; the arrows rewind")},
    {"Ctrl+G", TR_LATER("Take the player to another map")},
    {"Ctrl+T", TR_LATER("Put the player where you next click")},
    {"Ctrl+1-9", TR_LATER("Turn to a page")},
    {"Tab", TR_LATER("Go to the next part; with Shift, back")},
    {"Ctrl+F", TR_LATER("Find a variable")},
    {"Ctrl+E", TR_LATER("Pin an expression")},
    {"Enter", TR_LATER("Change the selected variable")},
    {"Space", TR_LATER("Flip it between true and false")},
    {"Ctrl+P", TR_LATER("Pin it, or unpin it")},
    {"Ctrl+B", TR_LATER("Pause whenever it changes")},
    {"Ctrl+O", TR_LATER("Open another file under Scripts")},
};

// A shortcut takes as many rows as its action needs.
typedef struct {
    const char *keys;
    const char *action;
} KeyRow;

void keys_page(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    area = ui_card(ui, area, NULL);
    Rect setting = rect_padded(cut_bottom(&area, CONTROL_PX), GAP_PX / 2, 0);
    cut_bottom(&area, GAP_PX / 2);
    int32_t keys_px = 0;
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        keys_px = (int32_t)int_max(keys_px, ui_text_width(shortcuts[i].keys) + 2 * GAP_PX);
    }
    ARRAY(KeyRow) lines = {0};
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        UiLines action = ui_wrap(ui, tr(shortcuts[i].action), area.width - keys_px - 3 * GAP_PX);
        for (int32_t j = 0; j < action.count; j++) {
            ARRAY_PUSH_IN(&ui->arena, &lines,
                          (KeyRow){j == 0 ? shortcuts[i].keys : "", action.items[j]});
        }
    }
    UiRows rows = ui_list_begin(ui, &panel->keys, area, lines.count);
    for (int32_t i = 0; lines.items && i < rows.count; i++) {
        Rect row = ui_list_row(ui, &rows, i);
        ui_text(ui, cut_left(&row, keys_px), INK_ACCENT, lines.items[rows.first + i].keys);
        ui_prose(ui, row, INK_PLAIN, lines.items[rows.first + i].action);
    }
    ui_list_end(ui, &rows);
    ui->hint = tr("The F keys work in the game's window too, unless the game uses them.");
    ui_text_left(ui, &setting, INK_DIM, tr("Text editor"));
    ui_field(ui, &panel->text_editor, setting, tr("Any that is installed"));
    if (ui->focus == &panel->text_editor) {
        ui->hint = tr("Paste the path of the program that is to open a double-clicked line.");
    }
}
