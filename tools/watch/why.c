// The page that answers "why is nothing happening?".
#include "tools/debug/why.h"

#include "engine/containers/memory.h"
#include "tools/watch/desk.h"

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
        if (reason->source.path[0] != '\0') {
            int32_t link_px = ui_text_width(reason->source.path) + ui_text_width(":0000") + GAP_PX;
            room_px -= (int32_t)int_min(link_px, room_px / 2 + GAP_PX);
        }
        UiLines texts = ui_wrap(ui, reason->text, (int32_t)int_max(room_px, width_px / 3));
        for (int32_t j = 0; j < texts.count; j++) {
            ARRAY_PUSH_IN(&ui->arena, &lines, (ReasonLine){reason, texts.items[j], j == 0});
        }
    }
    return lines;
}

static void reason_row(Desk *desk, Rect row, ReasonLine line) {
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
        ui_icon(&desk->ui, mark, marks[reason->verdict].ink, marks[reason->verdict].icon);
        desk_source_link(desk, &row, reason->source);
    }
    ui_prose(&desk->ui, row, reason->depth == 0 ? INK_PLAIN : INK_DIM, line.text);
}

static void reason_list(Desk *desk, UiList *list, Rect area, Reasons reasons) {
    Ui *ui = &desk->ui;
    ReasonLines lines = wrap_reasons(ui, reasons, area.width);
    if (!lines.items) {
        return;
    }
    UiRows rows = ui_list_begin(ui, list, area, lines.count);
    for (int32_t i = 0; i < rows.count; i++) {
        reason_row(desk, ui_list_row(ui, &rows, i), lines.items[rows.first + i]);
    }
    if (ui_list_end(ui, &rows) && list->selected < lines.count) {
        const Reason *reason = lines.items[list->selected].reason;
        if (reason->script != NOT_FOUND) {
            desk_show_script(desk, reason->script);
        } else {
            desk_show_source(desk, reason->source);
        }
    }
    if (rows.has_focus) {
        ui->hint = "`Up Down` choose   `Enter` show the line";
    }
}

static void control_pane(Desk *desk, Rect area) {
    Ui *ui = &desk->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, "Can the player move?");
    reason_list(desk, &desk->why.control, area,
                debugger_why_no_control(desk->debugger, &ui->arena));
}

// The map's own events, even those with no page, and then the spawned ones.
typedef struct {
    const Game *game;
    int32_t first_placed;
    int32_t placed_count;
} Roster;

static Roster roster_of(const Game *game) {
    if (game->map == NOT_FOUND) {
        return (Roster){game};
    }
    const GameMap *game_map = &game->content->maps.items[game->map];
    return (Roster){game, game_map->events_before, game_map->events.count};
}

static ActorId roster_id(Roster roster, int32_t row) {
    return row < roster.placed_count ? roster.game->events.placed.items[roster.first_placed + row]
                                     : roster.game->events.spawned.items[row - roster.placed_count];
}

static void event_row(Ui *ui, Rect row, const Game *game, ActorId id) {
    const Event *event = game_event(game, id);
    if (!world_actor(&game->world, id) || event->is_gone) {
        ui_text(ui, row, INK_FAINT, "gone");
        return;
    }
    const char *state =
        event->page == NO_PAGE ? "no page" : ui_format(ui, "page %d", event->page + 1);
    ui_text_right(ui, &row, INK_FAINT, event->is_erased ? "erased" : state);
    ui_text(ui, row, INK_PLAIN, event_name(event));
}

static void follow_selected_event(Desk *desk, Roster roster, int32_t count) {
    UiList *list = &desk->why.events;
    ActorId selected = debugger_event_of(desk->debugger, buffer_text(&desk->event));
    if (list->selected >= 0 && list->selected < count &&
        roster_id(roster, list->selected) == selected) {
        return;
    }
    list->selected = NOT_FOUND;
    for (int32_t row = 0; row < count && selected != NO_ACTOR; row++) {
        if (roster_id(roster, row) == selected) {
            ui_list_show(list, row);
        }
    }
}

static void events_pane(Desk *desk, Rect area) {
    Ui *ui = &desk->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, "Events on this map");
    Roster roster = roster_of(debugger_game(desk->debugger));
    int32_t count = roster.placed_count + roster.game->events.spawned.count;
    follow_selected_event(desk, roster, count);
    UiRows rows = ui_list_begin(ui, &desk->why.events, area, count);
    for (int32_t i = 0; i < rows.count; i++) {
        event_row(ui, ui_list_row(ui, &rows, i), roster.game, roster_id(roster, rows.first + i));
    }
    if (rows.was_picked) {
        desk_select_event(desk, roster_id(roster, rows.list->selected));
    }
    if (ui_list_end(ui, &rows)) {
        desk->panes[PAGE_VARIABLES] = 0;
        desk_turn_to(desk, PAGE_VARIABLES);
    } else if (rows.has_focus) {
        ui->hint = "`Up Down` choose an event   `Enter` show its variables";
    }
    if (count == 0) {
        ui_placeholder(ui, area, "There are none.");
    }
}

static void pages_pane(Desk *desk, Rect area) {
    Ui *ui = &desk->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, "Which page is active?");
    Reasons reasons = debugger_why_page(desk->debugger, buffer_text(&desk->event), &ui->arena);
    if (reasons.count == 0) {
        ui_placeholder(ui, area,
                       "Select an event in the list, or turn the overlay on with `F2` and click "
                       "one in the game.");
    }
    reason_list(desk, &desk->why.pages, area, reasons);
}

void why_page(Desk *desk, Rect area) {
    static const UiTab names[] = {{"Player"}, {"Events"}, {"Pages"}};
    static void (*const panes[])(Desk *, Rect) = {control_pane, events_pane, pages_pane};
    int32_t pane = desk_choose_pane(desk, &area, names, COUNT_OF(names));
    if (pane != ALL_PANES) {
        panes[pane](desk, area);
        return;
    }
    control_pane(desk, cut_top(&area, area.height * 30 / 100));
    cut_top(&area, GAP_PX);
    events_pane(desk, cut_left(&area, area.width * 28 / 100));
    cut_left(&area, GAP_PX);
    pages_pane(desk, area);
}
