// The frame round the pages, and going from one to another.
#include "tools/watch/desk.h"

#include "engine/text/utf8.h"
#include "tools/debug/offers.h"
#include "tools/debug/reload.h"

enum { ROOMY_WIDTH_PX = 600, ROOMY_HEIGHT_PX = 440, NEWS_MS = 5000 };

static const struct {
    const char *label;
    const char *short_label;
    void (*lay_out)(Desk *desk, Rect area);
} pages[PAGE_COUNT] = {
    [PAGE_VARIABLES] = {"Variables", "Variables", variables_page},
    [PAGE_SCRIPTS] = {"Scripts", "Scripts", scripts_page},
    [PAGE_WHY] = {"Why?", "Why?", why_page},
    [PAGE_BREAKPOINTS] = {"Breakpoints", "Breaks", breakpoints_page},
    [PAGE_LOG] = {"Log and console", "Log", log_page},
    [PAGE_PROBLEMS] = {"Problems", "Problems", problems_page},
    [PAGE_KEYS] = {"Keys", "Keys", keys_page},
};

void desk_init(Desk *desk, Debugger *debugger) {
    *desk = (Desk){
        .debugger = debugger,
        .ui.mouse = {-1, -1},
        .scripts.script = NOT_FOUND,
        .why = {.control.selected = NOT_FOUND, .pages.selected = NOT_FOUND},
        .variables = {.pins.selected = NOT_FOUND, .changes.selected = NOT_FOUND},
        .log.lines = {.selected = NOT_FOUND, .follows_end = true},
        .offers.selected = NOT_FOUND,
        .problems.selected = NOT_FOUND,
        .keys.selected = NOT_FOUND,
    };
    desk->scripts.locals.selected = NOT_FOUND;
    desk->why.events.selected = NOT_FOUND;
    desk_turn_to(desk, PAGE_VARIABLES);
}

void desk_free(Desk *desk) {
    ui_free(&desk->ui);
    buffer_free(&desk->event);
    buffer_free(&desk->opened_event);
    buffer_free(&desk->news);
    buffer_free(&desk->cursor.key);
    ui_field_free(&desk->cursor.editor);
    ui_field_free(&desk->variables.filter);
    ui_field_free(&desk->variables.expression);
    buffer_free(&desk->variables.followed_key);
    buffer_free(&desk->scripts.path);
    ui_field_free(&desk->breakpoints.condition);
    ui_field_free(&desk->log.console);
    for (int32_t i = 0; i < desk->log.typed.count; i++) {
        free(desk->log.typed.items[i]);
    }
    ARRAY_FREE(&desk->log.typed);
}

void desk_turn_to(Desk *desk, DeskPage page) {
    const void *first_focus[PAGE_COUNT] = {
        [PAGE_VARIABLES] = &desk->variables.tree,
        [PAGE_SCRIPTS] = &desk->scripts.scripts,
        [PAGE_WHY] = &desk->why.events,
        [PAGE_BREAKPOINTS] = &desk->breakpoints.condition,
        [PAGE_LOG] = &desk->log.console,
        [PAGE_PROBLEMS] = &desk->problems,
        [PAGE_KEYS] = &desk->keys,
    };
    if (desk->page != PAGE_PROBLEMS) {
        desk->page_before_problems = desk->page;
    }
    desk->page = page;
    desk->ui.focus = first_focus[page];
}

void desk_announce(Desk *desk, Color ink, const char *text) {
    buffer_set_text(&desk->news, text);
    desk->news_ink = ink;
    desk->news_end_ns = desk->now_ns + (int64_t)NEWS_MS * MILLISECOND_NS;
}

static bool is_roomy(const Desk *desk) {
    return desk->ui.screen.width >= ROOMY_WIDTH_PX && desk->ui.screen.height >= ROOMY_HEIGHT_PX;
}

int32_t desk_choose_pane(Desk *desk, Rect *area, const UiTab *panes, int32_t count) {
    if (is_roomy(desk)) {
        return ALL_PANES;
    }
    int32_t *pane = &desk->panes[desk->page];
    *pane = ui_tabs(&desk->ui, pane, cut_top(area, ROW_PX), panes, count, *pane);
    cut_top(area, GAP_PX / 2);
    return *pane;
}

void desk_source_link(Desk *desk, Rect *row, SourceLine source) {
    Ui *ui = &desk->ui;
    if (source.path[0] == '\0') {
        return;
    }
    // Where room is short, the start of the path goes first.
    const char *place = ui_format(ui, "%s:%d", source.path, source.line);
    const char *text = place;
    while (ui_text_width(text) > row->width / 2 && place[1] != '\0') {
        utf8_next(&place);
        text = ui_format(ui, "..%s", place);
    }
    Rect link = cut_right(row, ui_text_width(text));
    cut_right(row, GAP_PX);
    bool is_hovered = ui_is_hovered(ui, link);
    ui_text(ui, link, is_hovered ? INK_ACCENT : INK_DIM, text);
    if (is_hovered) {
        draw_box(&ui->draws, (Rect){link.x, link.y + link.height - 3, link.width, 1}, INK_ACCENT);
        ui->tip = ui_format(ui, "Show line %d of %s", source.line, source.path);
    }
    if (ui_take_click(ui, link)) {
        desk_show_source(desk, source);
    }
}

void desk_select_event(Desk *desk, ActorId event) {
    const char *key = debugger_event_key(desk->debugger, event, &desk->ui.arena);
    buffer_set_text(&desk->event, key);
    debugger_unfold(desk->debugger, buffer_text(&desk->opened_event), false);
    buffer_set_text(&desk->opened_event, key);
    int32_t row = debugger_reveal(desk->debugger, key);
    ui_field_set(&desk->variables.filter, "");
    if (row != NOT_FOUND) {
        debugger_unfold(desk->debugger, key, true);
        ui_list_show(&desk->variables.tree, row);
        desk->cursor.list = NULL;
    }
}

static void announce_reload(Desk *desk, Reload reload, bool repeats_frame) {
    if (reload == RELOAD_LATER) {
        desk_announce(desk, INK_GOOD, "Your changes are taken up when this frame ends.");
    } else if (debugger_offers(desk->debugger, &desk->ui.arena).count > 0) {
        desk_announce(desk, INK_NOTICE, "Reloaded, except for the values that are listed below.");
    } else if (repeats_frame) {
        desk_announce(desk, INK_GOOD, "Reloaded: this frame was played again with your changes.");
    } else {
        desk_announce(desk, INK_GOOD, "Reloaded: the game goes on with your changes.");
    }
}

const char *desk_loss_news(Desk *desk) {
    const Diagnostics *losses = debugger_reload_losses(desk->debugger);
    if (losses->list.count == 0) {
        return NULL;
    }
    return ui_format(&desk->ui, "Reloaded with a loss: %s", losses->list.items[0].message);
}

bool desk_poll_files(Desk *desk) {
    bool was_paused = debugger_is_paused(desk->debugger);
    Reload reload = debugger_poll_files(desk->debugger, desk->now_ns);
    bool repeats_frame = was_paused && !debugger_is_paused(desk->debugger);
    desk->keeps_news |= repeats_frame;
    const char *loss = reload == RELOAD_DONE ? desk_loss_news(desk) : NULL;
    if (reload == RELOAD_REFUSED || loss) {
        desk->news_end_ns = 0;
        desk->problems.scroll_px = 0;
        desk_turn_to(desk, PAGE_PROBLEMS);
    } else if (reload != RELOAD_NOTHING) {
        announce_reload(desk, reload, repeats_frame);
        if (desk->page == PAGE_PROBLEMS) {
            desk_turn_to(desk, desk->page_before_problems);
        }
    }
    if (loss) {
        desk_announce(desk, INK_NOTICE, loss);
    }
    return reload == RELOAD_DONE;
}

static void turn_to_new_pause(Desk *desk) {
    Pause pause = debugger_pause_info(desk->debugger, &desk->ui.arena);
    if (pause.reason == PAUSE_NONE || pause.serial == desk->pause_serial) {
        return;
    }
    desk->pause_serial = pause.serial;
    if (!desk->keeps_news || pause.reason == PAUSE_ERROR) {
        desk->news_end_ns = 0;
    }
    desk->keeps_news = false;
    if (pause.script != NOT_FOUND) {
        desk_show_script(desk, pause.script);
    }
}

static void page_tabs(Desk *desk, Rect area) {
    Ui *ui = &desk->ui;
    UiTab tabs[PAGE_COUNT];
    for (DeskPage page = 0; page < PAGE_COUNT; page++) {
        bool is_wide = area.width >= ROOMY_WIDTH_PX;
        tabs[page] = (UiTab){is_wide ? pages[page].label : pages[page].short_label};
        if (ui_take_key(ui, UI_CTRL | ('1' + (int32_t)page))) {
            desk_turn_to(desk, page);
        }
    }
    if (ui_take_key(ui, UI_F(1))) {
        desk_turn_to(desk, PAGE_KEYS);
    }
    const Diagnostics *problems = debugger_reload_problems(desk->debugger);
    int32_t count = problems->list.count + debugger_reload_losses(desk->debugger)->list.count;
    if (count > 0) {
        tabs[PAGE_PROBLEMS].label = ui_format(ui, "Problems %d", count);
        tabs[PAGE_PROBLEMS].ink = problems->error_count > 0 ? INK_BAD : INK_NOTICE;
    }
    bool is_click = ui->event.kind == UI_PRESS;
    DeskPage page = (DeskPage)ui_tabs(ui, &desk->page, area, tabs, PAGE_COUNT, desk->page);
    if (page != desk->page) {
        desk_turn_to(desk, page);
        ui->focus = is_click ? ui->focus : &desk->page;
    }
}

static void hint_line(Desk *desk, Rect area) {
    Ui *ui = &desk->ui;
    const char *hint = ui->hint ? ui->hint : "`Tab` next part   `Ctrl+1` to `7` pages";
    ui_prose(ui, cut_right(&area, ui_text_width("F1 keys")), INK_DIM, "`F1` keys");
    cut_right(&area, GAP_PX);
    ui_prose(ui, area, INK_DIM, ui->tip ? ui->tip : hint);
}

void desk_pass(Desk *desk, Point size_px, UiEvent event) {
    Ui *ui = &desk->ui;
    ui_begin(ui, size_px, event);
    turn_to_new_pause(desk);
    int32_t gap_px = is_roomy(desk) ? GAP_PX : GAP_PX / 2;
    Rect area = rect_padded(ui->screen, gap_px + 2, 0);
    Rect hint = cut_bottom(&area, ROW_PX + gap_px);

    cut_top(&area, gap_px + 2);
    toolbar(desk, cut_top(&area, CONTROL_PX));
    cut_top(&area, gap_px);
    timeline_bar(desk, cut_top(&area, ROW_PX));
    cut_top(&area, gap_px);
    status_bar(desk, cut_top(&area, CONTROL_PX));
    cut_top(&area, gap_px);
    offers_strip(desk, &area, gap_px);
    page_tabs(desk, cut_top(&area, CONTROL_PX + 2));
    cut_top(&area, gap_px);
    pages[desk->page].lay_out(desk, area);
    hint_line(desk, rect_padded(hint, 2, 0));
    ui_end(ui);
}
