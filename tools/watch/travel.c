// The buttons that restart the game and move the player, and the list of maps to go to.
#include "tools/debug/travel.h"

#include "tools/watch/panel.h"

enum { LABELS_MIN_PX = 700, BUTTON_GAP_PX = 3 };

// Announces the reason, if there is one, and frees it.
static void tell_failure(Panel *panel, Buffer *why) {
    if (why->length > 0) {
        panel_announce(panel, INK_BAD, why->bytes);
    }
    buffer_free(why);
}

void panel_put_player(Panel *panel, Point cell) {
    Buffer why = {0};
    panel->is_placing_player = false;
    panel->news_end_ns = 0;
    debugger_put_player(panel->debugger, debugger_game(panel->debugger)->map, cell, &why);
    tell_failure(panel, &why);
}

static bool travel_button(Ui *ui, Rect *area, UiButton button) {
    button.label = ui->screen.width >= LABELS_MIN_PX ? button.label : NULL;
    Rect place = cut_right(area, ui_button_width(button));
    cut_right(area, BUTTON_GAP_PX);
    return ui_button(ui, place, button);
}

void travel_buttons(Panel *panel, Rect *area) {
    Ui *ui = &panel->ui;
    if (travel_button(ui, area,
                      (UiButton){ICON_TARGET, tr("Put player"),
                                 tr("`Ctrl+T` Put the player where you next click in the game"),
                                 UI_CTRL | 't', panel->is_placing_player})) {
        panel->is_placing_player = !panel->is_placing_player;
        panel_announce(panel, INK_ACCENT, tr("Click in the game's window."));
        panel->news_end_ns = panel->is_placing_player ? INT64_MAX : 0;
    }
    if (travel_button(ui, area,
                      (UiButton){ICON_ARROW, tr("Go to map"),
                                 tr("`Ctrl+G` Take the player to another map"), UI_CTRL | 'g',
                                 panel->is_choosing_map})) {
        bool was_choosing = panel->is_choosing_map;
        panel_turn_to(panel, panel->page);
        panel->is_choosing_map = !was_choosing;
        ui->focus = was_choosing ? ui->focus : &panel->maps;
        ui_list_show(&panel->maps, debugger_game(panel->debugger)->map);
    }
    if (travel_button(ui, area,
                      (UiButton){ICON_RESTART, tr("Restart"),
                                 tr("Start a new game. A rewind brings this one back.")})) {
        Buffer why = {0};
        debugger_restart(panel->debugger, &why);
        tell_failure(panel, &why);
    }
    cut_right(area, GAP_PX);
}

void map_chooser(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    const Game *game = debugger_game(panel->debugger);
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Go to map"));
    if (game->content->maps.count == 0) {
        ui_placeholder(ui, area, tr("There are none."));
    }
    UiRows rows = ui_list_begin(ui, &panel->maps, area, game->content->maps.count);
    bool is_chosen = false;
    for (int32_t i = 0; i < rows.count; i++) {
        const Definition *is = &game->content->maps.items[rows.first + i].is;
        Rect row = ui_list_row(ui, &rows, i);
        ui_text_left(ui, &row, rows.first + i == game->map ? INK_NOTICE : INK_PLAIN, is->name);
        ui_text(ui, row, INK_FAINT, is->title ? is->title : "");
        is_chosen |= rows.was_picked && ui_take_click(ui, ui_list_row_area(&rows, i));
    }
    is_chosen |= ui_list_end(ui, &rows);
    ui->hint = tr("`Enter` go there   `Esc` go back");
    if (is_chosen) {
        Buffer why = {0};
        debugger_go_to_map(panel->debugger, panel->maps.selected, &why);
        tell_failure(panel, &why);
    }
    if (is_chosen || ui_take_key(ui, UI_ESCAPE)) {
        panel_turn_to(panel, panel->page);
    }
}
