// What is above the pages: the buttons, the timeline and the status line.
#include "engine/containers/memory.h"
#include "tools/debug/record.h"
#include "tools/debug/reload.h"
#include "tools/debug/rewind.h"
#include "tools/watch/panel.h"

#include <inttypes.h>

enum { BUTTON_GAP_PX = 3, SPEED_PX = 40 };

static const int32_t speed_percents[] = {5, 10, 25, 50, 100, 200, 400, 800, 1600};

enum {
    TOOL_PAUSE,
    TOOL_GO_ON,
    TOOL_FRAME,
    TOOL_INTO,
    TOOL_OVER,
    TOOL_OUT,
    TOOL_SLOWER,
    TOOL_FASTER,
    TOOL_OVERLAY,
    TOOL_RECORD,
    TOOL_COUNT,
};

static const UiButton tools[TOOL_COUNT] = {
    [TOOL_PAUSE] = {ICON_PAUSE, TR_LATER("Pause"), TR_LATER("`F5` Pause the game"), UI_F(5)},
    [TOOL_GO_ON] = {ICON_PLAY, TR_LATER("Go on"), TR_LATER("`F5` Play on from here"), UI_F(5),
                    true},
    [TOOL_FRAME] = {ICON_FRAME, TR_LATER("One frame"), TR_LATER("`F6` Play one frame, then pause"),
                    UI_F(6)},
    [TOOL_INTO] = {ICON_INTO, TR_LATER("Into"),
                   TR_LATER("`F7` Run one command, and follow it into a call"), UI_F(7)},
    [TOOL_OVER] = {ICON_OVER, TR_LATER("Over"),
                   TR_LATER("`F8` Run one command, with all that it calls"), UI_F(8)},
    [TOOL_OUT] = {ICON_OUT, TR_LATER("Out"), TR_LATER("`Shift+F8` Run to the end of this call"),
                  UI_SHIFT | UI_F(8)},
    [TOOL_SLOWER] = {ICON_SLOWER, NULL, TR_LATER("`F3` Play slower"), UI_F(3)},
    [TOOL_FASTER] = {ICON_FASTER, NULL, TR_LATER("`F4` Play faster"), UI_F(4)},
    [TOOL_OVERLAY] = {ICON_GRID, TR_LATER("Overlay"),
                      TR_LATER(
                          "`F2` Show boxes, walls and names in the game, and click an event there"),
                      UI_F(2)},
    [TOOL_RECORD] = {ICON_FLAG, TR_LATER("Record a test"),
                     TR_LATER(
                         "`F10` Write the play so far as a test that checks the pinned values"),
                     UI_F(10)},
};

// The toolbar as it is being filled from both ends.
typedef struct {
    Ui *ui;
    Rect area;
    UiButton buttons[TOOL_COUNT];
} Bar;

// Pause and Go on share one place, so that the others stay still.
static int32_t tool_width(const Bar *bar, int32_t tool) {
    if (tool > TOOL_GO_ON) {
        return ui_button_width(bar->buttons[tool]);
    }
    return (int32_t)int_max(ui_button_width(bar->buttons[TOOL_PAUSE]),
                            ui_button_width(bar->buttons[TOOL_GO_ON]));
}

// The buttons have labels if all of those fit.
static Bar bar_of(Panel *panel, Rect area) {
    Bar bar = {&panel->ui, area};
    for (int32_t tool = 0; tool < TOOL_COUNT; tool++) {
        bar.buttons[tool] = tools[tool];
        bar.buttons[tool].label = tools[tool].label ? tr(tools[tool].label) : NULL;
        bar.buttons[tool].tip = tr(tools[tool].tip);
    }
    bar.buttons[TOOL_OVERLAY].is_on = panel->shows_overlay;
    int32_t width_px = SPEED_PX + BUTTON_GAP_PX + 2 * GAP_PX;
    for (int32_t tool = TOOL_GO_ON; tool < TOOL_COUNT; tool++) {
        width_px += tool_width(&bar, tool) + BUTTON_GAP_PX;
    }
    for (int32_t tool = 0; tool < TOOL_COUNT && width_px > area.width; tool++) {
        bar.buttons[tool].label = NULL;
    }
    return bar;
}

static bool bar_button(Bar *bar, Rect (*cut)(Rect *, int32_t), int32_t tool) {
    Rect area = cut(&bar->area, tool_width(bar, tool));
    cut(&bar->area, BUTTON_GAP_PX);
    return ui_button(bar->ui, area, bar->buttons[tool]);
}

static void go_buttons(Panel *panel, Bar *bar) {
    static const Go steps[] = {[TOOL_FRAME] = GO_ONE_FRAME,
                               [TOOL_INTO] = GO_INTO,
                               [TOOL_OVER] = GO_OVER,
                               [TOOL_OUT] = GO_OUT};
    bool is_paused = debugger_is_paused(panel->debugger);
    if (bar_button(bar, cut_left, is_paused ? TOOL_GO_ON : TOOL_PAUSE)) {
        if (is_paused) {
            debugger_go(panel->debugger, GO_ON, NOT_FOUND);
        } else {
            debugger_pause(panel->debugger);
        }
    }
    int64_t script = panel->page == PAGE_SCRIPTS ? panel->scripts.script : NOT_FOUND;
    for (int32_t tool = TOOL_FRAME; tool <= TOOL_OUT; tool++) {
        if (bar_button(bar, cut_left, tool)) {
            debugger_go(panel->debugger, steps[tool], script);
        }
        cut_left(&bar->area, tool == TOOL_FRAME || tool == TOOL_OUT ? GAP_PX : 0);
    }
}

static void speed_buttons(Panel *panel, Bar *bar) {
    int32_t percent = debugger_speed(panel->debugger);
    int32_t last = (int32_t)COUNT_OF(speed_percents) - 1;
    int32_t notch = 0;
    while (notch < last && speed_percents[notch] < percent) {
        notch++;
    }
    if (bar_button(bar, cut_left, TOOL_SLOWER)) {
        debugger_set_speed(panel->debugger, speed_percents[int_max(notch - 1, 0)]);
    }
    const char *text = ui_format(bar->ui, "%d%%", percent);
    Rect label =
        rect_padded(cut_left(&bar->area, SPEED_PX), (SPEED_PX - ui_text_width(text)) / 2, 0);
    ui_text(bar->ui, label, percent == 100 ? INK_DIM : INK_NOTICE, text);
    cut_left(&bar->area, BUTTON_GAP_PX);
    if (bar_button(bar, cut_left, TOOL_FASTER)) {
        debugger_set_speed(panel->debugger, speed_percents[int_min(notch + 1, last)]);
    }
}

static void record_test(Panel *panel) {
    Buffer answer = {0};
    if (debugger_record_test(panel->debugger, &answer)) {
        bool has_pins = debugger_pins(panel->debugger, &panel->ui.arena).count > 0;
        const char *news = ui_format(
            &panel->ui,
            has_pins ? tr("Recorded a test: `%s`")
                     : tr("Recorded a test: `%s`. It checks no value, since none is pinned."),
            buffer_text(&answer));
        panel_announce(panel, has_pins ? INK_GOOD : INK_NOTICE, news);
    } else {
        panel_announce(panel, INK_BAD, buffer_text(&answer));
    }
    buffer_free(&answer);
}

void toolbar(Panel *panel, Rect area) {
    Bar bar = bar_of(panel, area);
    go_buttons(panel, &bar);
    speed_buttons(panel, &bar);
    if (bar_button(&bar, cut_right, TOOL_RECORD)) {
        record_test(panel);
    }
    panel->shows_overlay ^= bar_button(&bar, cut_right, TOOL_OVERLAY);
}

static const char *ago_text(Ui *ui, double seconds) {
    return ui_format(ui, tr("%.1f s ago"), seconds);
}

static const char *kept_text(Ui *ui, int64_t seconds) {
    return ui_format(ui, tr("%" PRId64 " s kept"), seconds);
}

void timeline_bar(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    travel_buttons(panel, &area);
    const Game *game = debugger_game(panel->debugger);
    int32_t fps = game->content->settings.frames_per_second;
    TimelineInfo kept = debugger_timeline(panel->debugger);
    UiTimeline timeline = {kept.first_tick, kept.last_tick, kept.tick, fps};

    area = rect_padded(area, 2, 0);
    ui_text_left(ui, &area, INK_DIM, tr("Frame"));
    ui_text(ui, cut_left(&area, ui_text_width("0000000")), INK_PLAIN,
            ui_format(ui, "%" PRId64, game->frame));

    // The room is for the widest of either text, so that the track keeps its length in a drag.
    int64_t kept_seconds = (kept.last_tick - kept.first_tick) / fps;
    int64_t most_seconds = int_max(kept_seconds + 1, 999);
    int64_t ago_px = int_max(ui_text_width(ago_text(ui, (double)most_seconds)),
                             ui_text_width(kept_text(ui, most_seconds)));
    Rect ago = cut_right(&area, (int32_t)ago_px + GAP_PX);
    if (kept.tick < kept.last_tick) {
        ui_text_right(ui, &ago, INK_NOTICE,
                      ago_text(ui, (double)(kept.last_tick - kept.tick) / fps));
    } else {
        ui_text_right(ui, &ago, INK_FAINT, kept_text(ui, kept_seconds));
    }

    const void *widget = panel->debugger;
    if (ui_take_key(ui, UI_CTRL | 'r')) {
        ui->focus = widget;
    }
    if (ui_timeline(ui, widget, area, &timeline) &&
        (timeline.at != kept.tick || !debugger_is_paused(panel->debugger))) {
        debugger_rewind(panel->debugger, timeline.at);
    }
    if (ui_is_hovered(ui, area)) {
        ui->tip = tr("`Ctrl+R` Drag to see the game as it was");
    }
    if (ui->focus == widget) {
        ui->hint = tr(
            "`Left Right` a frame   `Shift` a second   `Home End` the ends   `F5` play from here");
    }
}

typedef struct {
    Icon icon;
    Color ink;
    const char *heading;
    const char *detail;
} StatusLine;

static StatusLine status_of(Panel *panel, Pause pause) {
    switch (pause.reason) {
    case PAUSE_ASKED:
        return (StatusLine){ICON_PAUSE, INK_NOTICE, tr("Paused"),
                            tr("`F5` goes on, `F6` plays one frame.")};
    case PAUSE_STEPPED:
        return (StatusLine){ICON_PAUSE, INK_NOTICE, tr("Paused"), tr("The marked line runs next.")};
    case PAUSE_BREAKPOINT:
        return (StatusLine){ICON_DOT, INK_NOTICE, tr("Breakpoint"), pause.text};
    case PAUSE_ERROR:
        return (StatusLine){ICON_CROSS, INK_BAD, tr("Error"), pause.text};
    case PAUSE_REWOUND:
        return (StatusLine){ICON_PAUSE, INK_NOTICE, tr("Rewound"),
                            tr("`F5` plays on from here, and forgets what came after.")};
    default:
        break;
    }
    if (debugger_is_stepping(panel->debugger)) {
        return (StatusLine){
            ICON_PLAY, INK_ACCENT, tr("Stepping"),
            tr("The game plays while the script waits, and pauses when it goes on.")};
    }
    if (debugger_refused_files(panel->debugger)) {
        return (StatusLine){ICON_CROSS, INK_BAD, tr("Not reloaded"),
                            tr("A file has a mistake, so the game runs on as it was.")};
    }
    const char *loss = panel_loss_news(panel);
    if (loss) {
        return (StatusLine){ICON_PLAY, INK_NOTICE, tr("Playing"), loss};
    }
    return (StatusLine){ICON_PLAY, INK_GOOD, tr("Playing"),
                        tr("Save a file, and the game takes it up.")};
}

// What warns that a paused game is of older files, or NULL. A pause's text fills the status line,
// and must not hide that.
static const char *old_files_notice(Panel *panel) {
    if (debugger_refused_files(panel->debugger)) {
        return tr("Not reloaded");
    }
    return debugger_awaits_reload(panel->debugger) ? tr("Older files") : NULL;
}

static void draw_notice(Panel *panel, Rect *line, const char *notice) {
    Ui *ui = &panel->ui;
    bool has_errors = debugger_refused_files(panel->debugger);
    Rect area = cut_right(line, ui_text_width(notice));
    cut_right(line, 2 * GAP_PX);
    ui_text(ui, area, has_errors ? INK_BAD : INK_NOTICE, notice);
    if (ui_is_hovered(ui, area)) {
        ui->tip = has_errors ? tr("`Ctrl+6` shows what is wrong with the saved files")
                             : tr("What you last saved is taken up when the game goes on");
    }
}

void status_bar(Panel *panel, Rect *area) {
    Ui *ui = &panel->ui;
    Pause pause = debugger_pause_info(panel->debugger, &ui->arena);
    StatusLine status = status_of(panel, pause);
    const char *notice = pause.reason != PAUSE_NONE ? old_files_notice(panel) : NULL;
    bool has_news = panel->now_ns < panel->news_end_ns;
    const char *text = has_news ? buffer_text(&panel->news) : status.detail;

    // The text goes beside the heading, or under it if the rest leaves less than half of the line.
    int32_t whole_px = area->width - 2 * GAP_PX;
    int32_t room_px = whole_px - ROW_PX - ui_text_width(status.heading) - GAP_PX -
                      panel_link_width(ui, pause.source) -
                      (notice ? ui_text_width(notice) + 2 * GAP_PX : 0);
    bool is_under = room_px < whole_px / 2 && ui_prose_width(text) > room_px;
    int32_t text_px =
        (int32_t)int_clamp(ui_paragraph_height(ui, text, is_under ? whole_px : room_px), LINE_PX,
                           int_max(area->height * 2 / 3, LINE_PX));
    Rect bar = cut_top(area, text_px + (is_under ? LINE_PX : 0) + GAP_PX);
    Color fill = status.ink == INK_NOTICE ? FILL_NOTICE : FILL_CARD;
    ui_fill(ui, bar, status.ink == INK_BAD ? FILL_BAD : fill);

    Rect inside = rect_padded(bar, GAP_PX / 2, GAP_PX / 2);
    cut_right(&inside, GAP_PX / 2);
    Rect line = cut_top(&inside, LINE_PX);
    ui_icon(ui, cut_left(&line, ROW_PX), status.ink, status.icon);
    ui_text_left(ui, &line, status.ink, status.heading);
    Rect words = is_under ? cut_right(&inside, whole_px) : (Rect){line.x, line.y, room_px, text_px};
    if (notice) {
        draw_notice(panel, &line, notice);
    }
    panel_source_link(panel, &line, pause.source);
    Color ink = status.ink == INK_GOOD ? INK_FAINT : INK_PLAIN;
    ui_paragraph(ui, words, has_news ? panel->news_ink : ink, text);
}
