// The page that answers "why is nothing happening?".
#include "tools/debug/why.h"

#include "engine/containers/memory.h"
#include "tools/watch/panel.h"

// A reason takes as many rows as its text needs.
typedef struct {
    const Reason *reason;
    const char *text;
    bool is_first;
} ReasonLine;

typedef ARRAY(ReasonLine) ReasonLines;

static ReasonLines wrap_reasons(Ui *ui, Reasons reasons, int32_t width_px) {
    ReasonLines lines = {0};
    for (int32_t i = 0; i < reasons.count; i++) {
        const Reason *reason = &reasons.items[i];
        int32_t room_px = width_px - 2 * ROW_PX - reason->depth * INDENT_PX;
        room_px -= (int32_t)int_min(panel_link_width(ui, reason->source), room_px / 2 + GAP_PX);
        UiLines texts = ui_wrap(ui, reason->text, (int32_t)int_max(room_px, width_px / 3));
        for (int32_t j = 0; j < texts.count; j++) {
            ARRAY_PUSH_IN(&ui->arena, &lines, (ReasonLine){reason, texts.items[j], j == 0});
        }
    }
    return lines;
}

static void reason_row(Panel *panel, Rect row, ReasonLine line) {
    static const struct {
        Icon icon;
        Color ink;
    } marks[] = {
        [VERDICT_TRUE] = {ICON_TICK, INK_GOOD},
        [VERDICT_FALSE] = {ICON_CROSS, INK_BAD},
        [VERDICT_ERROR] = {ICON_DOT, INK_BAD},
    };
    const Reason *reason = line.reason;
    cut_left(&row, reason->depth * INDENT_PX);
    Rect mark = cut_left(&row, ROW_PX - 2);
    if (line.is_first) {
        ui_icon(&panel->ui, mark, marks[reason->verdict].ink, marks[reason->verdict].icon);
        panel_source_link(panel, &row, reason->source);
    }
    ui_prose(&panel->ui, row, reason->depth == 0 ? INK_PLAIN : INK_DIM, line.text);
}

static void reason_list(Panel *panel, UiList *list, Rect area, Reasons reasons) {
    Ui *ui = &panel->ui;
    ReasonLines lines = wrap_reasons(ui, reasons, area.width);
    if (!lines.items) {
        return;
    }
    UiRows rows = ui_list_begin(ui, list, area, lines.count);
    for (int32_t i = 0; i < rows.count; i++) {
        reason_row(panel, ui_list_row(ui, &rows, i), lines.items[rows.first + i]);
    }
    if (ui_list_end(ui, &rows) && list->selected < lines.count) {
        const Reason *reason = lines.items[list->selected].reason;
        if (reason->script != NOT_FOUND) {
            panel_show_script(panel, reason->script);
        } else {
            panel_show_source(panel, reason->source);
        }
    }
    if (rows.has_focus) {
        ui->hint = tr("`Up Down` choose   `Enter` show the line");
    }
}

static void control_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Can the player move?"));
    reason_list(panel, &panel->why.control, area,
                debugger_why_no_control(panel->debugger, &ui->arena));
}

// The map's own events, even those with no page, and then the spawned ones.
typedef struct {
    const Game *game;
    int32_t placed_count;
} EventList;

static EventList event_list_of(const Game *game) {
    return (EventList){game, game->events.placed.count};
}

static ActorId event_list_id(EventList event_list, int32_t row) {
    return row < event_list.placed_count
               ? event_list.game->events.placed.items[row]
               : event_list.game->events.spawned.items[row - event_list.placed_count];
}

static const char *page_label(Ui *ui, int32_t page) {
    return page == NO_PAGE ? tr("no page") : ui_format(ui, tr("page %d"), page + 1);
}

static void event_row(Ui *ui, Rect row, const Game *game, ActorId id) {
    const Event *event = game_event(game, id);
    if (!world_actor(&game->world, id) || event->is_gone) {
        ui_text(ui, row, INK_FAINT, tr("gone"));
        return;
    }
    ui_text_right(ui, &row, INK_FAINT,
                  event->is_erased ? tr("erased") : page_label(ui, event->page));
    ui_text(ui, row, INK_PLAIN, event_name(event));
}

static void follow_selected_event(Panel *panel, EventList event_list, int32_t count) {
    UiList *list = &panel->why.events;
    ActorId selected = debugger_event_of(panel->debugger, buffer_text(&panel->event));
    if (list->selected >= 0 && list->selected < count &&
        event_list_id(event_list, list->selected) == selected) {
        return;
    }
    list->selected = NOT_FOUND;
    for (int32_t row = 0; row < count && selected != NO_ACTOR; row++) {
        if (event_list_id(event_list, row) == selected) {
            ui_list_show(list, row);
        }
    }
}

static void events_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Events on this map"));
    EventList event_list = event_list_of(debugger_game(panel->debugger));
    int32_t count = event_list.placed_count + event_list.game->events.spawned.count;
    follow_selected_event(panel, event_list, count);
    UiRows rows = ui_list_begin(ui, &panel->why.events, area, count);
    for (int32_t i = 0; i < rows.count; i++) {
        event_row(ui, ui_list_row(ui, &rows, i), event_list.game,
                  event_list_id(event_list, rows.first + i));
    }
    if (rows.was_picked) {
        panel_select_event(panel, event_list_id(event_list, rows.list->selected));
    }
    if (ui_list_end(ui, &rows)) {
        panel->panes[PAGE_VARIABLES] = 0;
        panel_turn_to(panel, PAGE_VARIABLES);
    } else if (rows.has_focus) {
        ui->hint = tr("`Up Down` choose an event   `Enter` show its variables");
    }
    if (count == 0) {
        ui_placeholder(ui, area, tr("There are none."));
    }
}

static void pages_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Which page is active?"));
    Reasons reasons = debugger_why_page(panel->debugger, buffer_text(&panel->event), &ui->arena);
    if (reasons.count == 0) {
        ui_placeholder(ui, area,
                       tr("Select an event in the list, or turn the overlay on with `F2` and click "
                          "one in the game."));
    }
    reason_list(panel, &panel->why.pages, area, reasons);
}

static void touch_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Why does touching it do nothing?"));
    Reasons reasons =
        debugger_why_no_touch(panel->debugger, buffer_text(&panel->event), &ui->arena);
    if (reasons.count == 0) {
        ui_placeholder(ui, area, tr("Select an event."));
    }
    reason_list(panel, &panel->why.touch, area, reasons);
}

static void endings_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Why did a script end?"));
    Reasons reasons = debugger_why_ended(panel->debugger, &ui->arena);
    if (reasons.count == 0) {
        ui_placeholder(ui, area, tr("None has ended yet."));
    }
    reason_list(panel, &panel->why.endings, area, reasons);
}

void why_page(Panel *panel, Rect area) {
    const UiTab names[] = {{tr_in("pane", "Player")},
                           {tr_in("pane", "Events")},
                           {tr_in("pane", "Pages")},
                           {tr_in("pane", "Touch")},
                           {tr_in("pane", "Ended")}};
    static void (*const panes[])(Panel *, Rect) = {control_pane, events_pane, pages_pane,
                                                   touch_pane, endings_pane};
    int32_t pane = panel_choose_pane(panel, &area, names, COUNT_OF(names));
    if (pane != ALL_PANES) {
        panes[pane](panel, area);
        return;
    }
    Rect top = panel_split(panel, &area, SPLIT_PLAYER);
    control_pane(panel, panel_split(panel, &top, SPLIT_ENDINGS));
    endings_pane(panel, top);
    events_pane(panel, panel_split(panel, &area, SPLIT_EVENTS));
    if (panel->event.length == 0) {
        pages_pane(panel, area);
        return;
    }
    pages_pane(panel, panel_split(panel, &area, SPLIT_TOUCH));
    touch_pane(panel, area);
}
