// The layout round the pages, and switching between them.
#include "tools/watch/panel.h"

#include "tools/debug/offers.h"
#include "tools/debug/reload.h"

enum { ROOMY_WIDTH_PX = 600, ROOMY_HEIGHT_PX = 440, NEWS_MS = 5000 };

static const struct {
    const char *label;
    const char *short_label;
    void (*lay_out)(Panel *panel, Rect area);
} pages[PAGE_COUNT] = {
    [PAGE_VARIABLES] = {TR_LATER("Variables"), TR_LATER("Variables"), variables_page},
    [PAGE_SCRIPTS] = {TR_LATER("Scripts"), TR_LATER("Scripts"), scripts_page},
    [PAGE_WHY] = {TR_LATER("Why?"), TR_LATER("Why?"), why_page},
    [PAGE_BREAKPOINTS] = {TR_LATER("Breakpoints"), TR_LATER("Breaks"), breakpoints_page},
    [PAGE_LOG] = {TR_LATER("Log and console"), TR_LATER("Log"), log_page},
    [PAGE_PROBLEMS] = {TR_LATER("Problems"), TR_LATER("Problems"), problems_page},
    [PAGE_PROFILER] = {TR_LATER("Profiler"), TR_LATER("Time"), profiler_page},
    [PAGE_KEYS] = {TR_LATER("Keys"), TR_LATER("Keys"), keys_page},
    [PAGE_MAP] = {TR_LATER("Map editor"), TR_LATER("Map"), map_page},
};

void panel_init(Panel *panel, Debugger *debugger) {
    *panel = (Panel){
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
    panel->scripts.locals.selected = NOT_FOUND;
    panel->why.events.selected = NOT_FOUND;
    panel->why.touch.selected = panel->why.endings.selected = NOT_FOUND;
    panel->profiler.steps.selected = panel->log.media.selected = NOT_FOUND;
    map_page_init(&panel->map, debugger);
    panel_turn_to(panel, PAGE_VARIABLES);
}

void panel_free(Panel *panel) {
    ui_free(&panel->ui);
    map_page_free(&panel->map);
    buffer_free(&panel->event);
    buffer_free(&panel->opened_event);
    buffer_free(&panel->news);
    buffer_free(&panel->clicked.path);
    ui_field_free(&panel->text_editor);
    buffer_free(&panel->cursor.key);
    ui_field_free(&panel->cursor.editor);
    ui_field_free(&panel->variables.filter);
    ui_field_free(&panel->variables.expression);
    buffer_free(&panel->variables.followed_key);
    buffer_free(&panel->scripts.path);
    ui_field_free(&panel->breakpoints.condition);
    ui_field_free(&panel->breakpoints.line_condition);
    ui_field_free(&panel->log.console);
    for (int32_t i = 0; i < panel->log.typed.count; i++) {
        free(panel->log.typed.items[i]);
    }
    ARRAY_FREE(&panel->log.typed);
}

void panel_turn_to(Panel *panel, PanelPage page) {
    const void *first_focus[PAGE_COUNT] = {
        [PAGE_VARIABLES] = &panel->variables.tree,
        [PAGE_SCRIPTS] = &panel->scripts.scripts,
        [PAGE_WHY] = &panel->why.events,
        [PAGE_BREAKPOINTS] = &panel->breakpoints.condition,
        [PAGE_LOG] = &panel->log.console,
        [PAGE_PROBLEMS] = &panel->problems,
        [PAGE_PROFILER] = &panel->profiler.scripts,
        [PAGE_KEYS] = &panel->keys,
        [PAGE_MAP] = &panel->map,
    };
    if (panel->page != PAGE_PROBLEMS) {
        panel->page_before_problems = panel->page;
    }
    panel->page = page;
    panel->is_choosing_map = false;
    panel->ui.focus = first_focus[page];
}

void panel_announce(Panel *panel, Color ink, const char *text) {
    buffer_set_text(&panel->news, text);
    panel->news_ink = ink;
    panel->news_end_ns = panel->now_ns + (int64_t)NEWS_MS * MILLISECOND_NS;
}

static bool is_roomy(const Panel *panel) {
    return panel->ui.screen.width >= ROOMY_WIDTH_PX && panel->ui.screen.height >= ROOMY_HEIGHT_PX;
}

int32_t panel_choose_pane(Panel *panel, Rect *area, const UiTab *panes, int32_t count) {
    if (is_roomy(panel)) {
        return ALL_PANES;
    }
    int32_t *pane = &panel->panes[panel->page];
    *pane = ui_tabs(&panel->ui, pane, cut_top(area, ROW_PX), panes, count, *pane);
    cut_top(area, GAP_PX / 2);
    return *pane;
}

void panel_select_event(Panel *panel, ActorId event) {
    const char *key = debugger_event_key(panel->debugger, event, &panel->ui.arena);
    buffer_set_text(&panel->event, key);
    debugger_unfold(panel->debugger, buffer_text(&panel->opened_event), false);
    buffer_set_text(&panel->opened_event, key);
    int32_t row = debugger_reveal(panel->debugger, key);
    ui_field_set(&panel->variables.filter, "");
    if (row != NOT_FOUND) {
        debugger_unfold(panel->debugger, key, true);
        ui_list_show(&panel->variables.tree, row);
        panel->cursor.list = NULL;
    }
}

static void announce_reload(Panel *panel, Reload reload, bool repeats_frame) {
    if (reload == RELOAD_LATER) {
        panel_announce(panel, INK_GOOD, tr("Your changes are taken up when this frame ends."));
    } else if (debugger_offers(panel->debugger, &panel->ui.arena).count > 0) {
        panel_announce(panel, INK_NOTICE,
                       tr("Reloaded, except for the values that are listed below."));
    } else if (repeats_frame) {
        panel_announce(panel, INK_GOOD,
                       tr("Reloaded: this frame was played again with your changes."));
    } else {
        panel_announce(panel, INK_GOOD, tr("Reloaded: the game goes on with your changes."));
    }
}

const char *panel_loss_news(Panel *panel) {
    const Diagnostics *losses = debugger_reload_losses(panel->debugger);
    if (losses->list.count == 0) {
        return NULL;
    }
    return ui_format(&panel->ui, tr("Reloaded with a loss: %s"), losses->list.items[0].message);
}

bool panel_poll_files(Panel *panel) {
    bool was_paused = debugger_is_paused(panel->debugger);
    Reload reload = debugger_poll_files(panel->debugger, panel->now_ns);
    bool repeats_frame = was_paused && !debugger_is_paused(panel->debugger);
    panel->keeps_news |= repeats_frame;
    const char *loss = reload == RELOAD_DONE ? panel_loss_news(panel) : NULL;
    panel->map.was_overwritten |= reload != RELOAD_NOTHING;
    if (panel->page == PAGE_MAP) { // It shows errors itself, and reloads at every stroke.
        return reload == RELOAD_DONE;
    }
    if (reload == RELOAD_REFUSED || loss) {
        panel->news_end_ns = 0;
        panel->problems.scroll_px = 0;
        panel_turn_to(panel, PAGE_PROBLEMS);
    } else if (reload != RELOAD_NOTHING) {
        announce_reload(panel, reload, repeats_frame);
        if (panel->page == PAGE_PROBLEMS) {
            panel_turn_to(panel, panel->page_before_problems);
        }
    }
    if (loss) {
        panel_announce(panel, INK_NOTICE, loss);
    }
    return reload == RELOAD_DONE;
}

static void turn_to_new_pause(Panel *panel) {
    Pause pause = debugger_pause_info(panel->debugger, &panel->ui.arena);
    if (pause.reason == PAUSE_NONE || pause.serial == panel->pause_serial) {
        return;
    }
    panel->pause_serial = pause.serial;
    if (!panel->keeps_news || pause.reason == PAUSE_ERROR) {
        panel->news_end_ns = 0;
    }
    panel->keeps_news = false;
    if (pause.script != NOT_FOUND) {
        panel_show_script(panel, pause.script);
    }
}

static void label_tabs(Panel *panel, UiTab *tabs, bool is_short) {
    for (PanelPage page = 0; page < PAGE_COUNT; page++) {
        tabs[page] = (UiTab){tr(is_short ? pages[page].short_label : pages[page].label)};
    }
    const Diagnostics *problems = debugger_reload_problems(panel->debugger);
    int32_t count = problems->list.count + debugger_reload_losses(panel->debugger)->list.count;
    if (count > 0) {
        tabs[PAGE_PROBLEMS].label = ui_format(&panel->ui, tr("Problems %d"), count);
        tabs[PAGE_PROBLEMS].ink = problems->error_count > 0 ? INK_BAD : INK_NOTICE;
    }
}

static void page_tabs(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    for (PanelPage page = 0; page < PAGE_COUNT; page++) {
        if (ui_take_key(ui, UI_CTRL | ('1' + (int32_t)page))) {
            panel_turn_to(panel, page);
        }
    }
    if (ui_take_key(ui, UI_F(1))) {
        panel_turn_to(panel, PAGE_KEYS);
    }
    UiTab tabs[PAGE_COUNT];
    label_tabs(panel, tabs, false);
    if (ui_tabs_width(tabs, PAGE_COUNT) > area.width) {
        label_tabs(panel, tabs, true);
    }
    bool is_click = ui->event.kind == UI_PRESS;
    PanelPage page = (PanelPage)ui_tabs(ui, &panel->page, area, tabs, PAGE_COUNT, panel->page);
    if (page != panel->page) {
        panel_turn_to(panel, page);
        ui->focus = is_click ? ui->focus : &panel->page;
    }
}

// The hint gets its lines in the next pass. A longer tip covers the foot of the page instead, since
// a page that shrank could move what is under the mouse.
static void hint_line(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    const char *keys = tr("`F1` keys");
    Rect corner = cut_right(&area, ui_prose_width(keys));
    ui_prose(ui, cut_bottom(&corner, LINE_PX), INK_DIM, keys);
    cut_right(&area, GAP_PX);
    const char *hint = ui->hint ? ui->hint : tr("`Tab` next part   `Ctrl+1` to `9` pages");
    panel->hint_px = ui_paragraph_height(ui, hint, area.width);

    const char *text = ui_tip(ui) ? ui_tip(ui) : hint;
    int32_t height_px =
        (int32_t)int_min(ui_paragraph_height(ui, text, area.width), ui->screen.height / 2);
    if (height_px > area.height) {
        area.y -= height_px - area.height;
        area.height = height_px;
        ui_fill(ui, rect_padded(area, -GAP_PX / 2, -2), FILL_RAISED);
    }
    ui_paragraph(ui, area, INK_DIM, text);
}

void panel_pass(Panel *panel, Point size_px, UiEvent event) {
    Ui *ui = &panel->ui;
    ui_begin(ui, size_px, event);
    turn_to_new_pause(panel);
    panel_follow_double_click(panel);
    int32_t gap_px = is_roomy(panel) ? GAP_PX : GAP_PX / 2;
    Rect area = rect_padded(ui->screen, gap_px + 2, 0);
    Rect hint = cut_bottom(&area, (int32_t)int_max(panel->hint_px, LINE_PX) + gap_px + 4);

    cut_top(&area, gap_px + 2);
    toolbar(panel, cut_top(&area, CONTROL_PX));
    cut_top(&area, gap_px);
    timeline_bar(panel, cut_top(&area, ROW_PX));
    cut_top(&area, gap_px);
    status_bar(panel, &area);
    cut_top(&area, gap_px);
    offers_strip(panel, &area, gap_px);
    page_tabs(panel, cut_top(&area, CONTROL_PX + 2));
    cut_top(&area, gap_px);
    (panel->is_choosing_map ? map_chooser : pages[panel->page].lay_out)(panel, area);
    hint_line(panel, rect_padded(hint, 2, gap_px / 2 + 2));
    ui_end(ui);
    if (panel->map.editor.has_written) { // The next event must find the map as this one left it.
        panel->map.editor.has_written = false;
        panel_poll_files(panel);
    }
}
