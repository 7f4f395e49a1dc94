// The strip above the pages that offers each edited value which play had changed.
#include "tools/debug/offers.h"

#include "tools/watch/panel.h"

enum { MOST_ROWS_IN_VIEW = 3, CARD_MARGINS_PX = 2 * GAP_PX - 2 };

static void answer(Panel *panel, void (*choice)(Debugger *debugger, int32_t id), int32_t id) {
    choice(panel->debugger, id);
    panel->news_end_ns = 0; // The news of the reload is out of date now.
}

static bool answer_button(Ui *ui, Rect *row, const char *label, const char *tip) {
    UiButton button = {ICON_NONE, label, tip};
    Rect area = rect_padded(cut_right(row, ui_button_width(button)), 0, 1);
    cut_right(row, GAP_PX / 2);
    bool is_pressed = ui_button(ui, area, button);
    ui_outline(ui, area, INK_FAINT); // A row under the mouse has the colour of a button.
    return is_pressed;
}

static void answer_buttons(Panel *panel, Rect *row, int32_t id) {
    Ui *ui = &panel->ui;
    bool is_all = id == ALL_OFFERS;
    if (answer_button(ui, row, is_all ? tr_in("offer", "Keep all") : tr_in("offer", "Keep"),
                      tr("Keep what play has made of it"))) {
        answer(panel, debugger_decline_offer, id);
    }
    if (answer_button(ui, row, is_all ? tr_in("offer", "Use all") : tr_in("offer", "Use"),
                      tr("Use the value that is in your file"))) {
        answer(panel, debugger_take_offer, id);
    }
}

static void offer_row(Panel *panel, Rect row, const OfferRow *offer) {
    Ui *ui = &panel->ui;
    answer_buttons(panel, &row, offer->id);
    if (ui_is_hovered(ui, row)) {
        ui->tip = ui_format(ui, tr("`%s` is %s in play, and %s in your file"), offer->name,
                            offer->played, offer->declared);
    }
    const char *play = tr_in("offer", "play");
    const char *file = tr_in("offer", "file");
    int32_t cell_px = (row.width - ui_text_width(play) - ui_text_width(file) - 4 * GAP_PX) / 3;
    ui_text(ui, cut_left(&row, cell_px), INK_PLAIN, offer->name);
    cut_left(&row, GAP_PX);
    ui_text_left(ui, &row, INK_FAINT, play);
    ui_text(ui, cut_left(&row, cell_px), INK_PLAIN, offer->played);
    cut_left(&row, GAP_PX);
    ui_text_left(ui, &row, INK_FAINT, file);
    ui_text(ui, row, INK_NOTICE, offer->declared);
}

void offers_strip(Panel *panel, Rect *area, int32_t gap_px) {
    Ui *ui = &panel->ui;
    OfferRows offers = debugger_offers(panel->debugger, &ui->arena);
    if (offers.count == 0) {
        if (ui->focus == &panel->offers) {
            panel_turn_to(panel, panel->page);
        }
        return;
    }
    int32_t room = (int32_t)int_clamp(area->height / 3 / ROW_PX - 2, 1, MOST_ROWS_IN_VIEW);
    int32_t row_count = (int32_t)int_min(offers.count, room);
    Rect heading;
    Rect card = cut_top(area, (1 + row_count) * ROW_PX + CARD_MARGINS_PX);
    cut_top(area, gap_px);
    Rect inside = ui_card(ui, card, &heading);
    ui_outline(ui, card, INK_NOTICE);
    if (offers.count > 1) {
        answer_buttons(panel, &heading, ALL_OFFERS);
    }
    ui_text(ui, heading, INK_NOTICE,
            ui_format(ui, tr("Edited, but changed by play: %d"), offers.count));

    UiRows rows = ui_list_begin(ui, &panel->offers, inside, offers.count);
    for (int32_t i = 0; i < rows.count; i++) {
        offer_row(panel, ui_list_row(ui, &rows, i), &offers.items[rows.first + i]);
    }
    int32_t selected = ui_list_selected(&rows);
    if (ui_list_end(ui, &rows)) {
        answer(panel, debugger_take_offer, offers.items[rows.first + selected].id);
    } else if (rows.has_focus && selected != NOT_FOUND && ui_take_key(ui, UI_DELETE)) {
        answer(panel, debugger_decline_offer, offers.items[rows.first + selected].id);
    }
    if (rows.has_focus) {
        ui->hint = tr("`Enter` use the value in your file   `Delete` keep the value in play");
    }
}
