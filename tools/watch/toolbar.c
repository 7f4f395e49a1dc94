// What is above the pages: the buttons, the timeline and the status line.
#include "engine/containers/memory.h"
#include "tools/debug/record.h"
#include "tools/debug/reload.h"
#include "tools/debug/rewind.h"
#include "tools/watch/panel.h"

#include <inttypes.h>

enum { LABELLED_WIDTH_PX = 690, BUTTON_GAP_PX = 3, PAUSE_BUTTON_PX = 72, SPEED_PX = 40 };

static const int32_t speed_percents[] = {5, 10, 25, 50, 100, 200, 400, 800, 1600};

// The toolbar as it is being filled from both ends.
typedef struct {
    Ui *ui;
    Rect area;
    bool has_labels;
} Bar;

static bool bar_button(Bar *bar, Rect (*cut)(Rect *, int32_t), UiButton button) {
    button.label = bar->has_labels ? button.label : NULL;
    Rect area = cut(&bar->area, ui_button_width(button));
    cut(&bar->area, BUTTON_GAP_PX);
    return ui_button(bar->ui, area, button);
}

static void go_buttons(Panel *panel, Bar *bar) {
    static const struct {
        Go how;
        UiButton button;
    } steps[] = {
        {GO_ONE_FRAME, {ICON_FRAME, "One frame", "`F6` Play one frame, then pause", UI_F(6)}},
        {GO_INTO, {ICON_INTO, "Into", "`F7` Run one command, and follow it into a call", UI_F(7)}},
        {GO_OVER, {ICON_OVER, "Over", "`F8` Run one command, with all that it calls", UI_F(8)}},
        {GO_OUT, {ICON_OUT, "Out", "`Shift+F8` Run to the end of this call", UI_SHIFT | UI_F(8)}},
    };
    static const UiButton pause = {ICON_PAUSE, "Pause", "`F5` Pause the game", UI_F(5)};
    static const UiButton play = {ICON_PLAY, "Go on", "`F5` Play on from here", UI_F(5), true};
    bool is_paused = debugger_is_paused(panel->debugger);
    Rect area = cut_left(&bar->area, bar->has_labels ? PAUSE_BUTTON_PX : CONTROL_PX + 2);
    cut_left(&bar->area, BUTTON_GAP_PX);
    if (ui_button(bar->ui, area, is_paused ? play : pause)) {
        if (is_paused) {
            debugger_go(panel->debugger, GO_ON, NOT_FOUND);
        } else {
            debugger_pause(panel->debugger);
        }
    }
    int64_t script = panel->page == PAGE_SCRIPTS ? panel->scripts.script : NOT_FOUND;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (bar_button(bar, cut_left, steps[i].button)) {
            debugger_go(panel->debugger, steps[i].how, script);
        }
        cut_left(&bar->area, steps[i].how == GO_ONE_FRAME || steps[i].how == GO_OUT ? GAP_PX : 0);
    }
}

static void speed_buttons(Panel *panel, Bar *bar) {
    int32_t percent = debugger_speed(panel->debugger);
    int32_t last = (int32_t)COUNT_OF(speed_percents) - 1;
    int32_t notch = 0;
    while (notch < last && speed_percents[notch] < percent) {
        notch++;
    }
    if (bar_button(bar, cut_left, (UiButton){ICON_SLOWER, NULL, "`F3` Play slower", UI_F(3)})) {
        debugger_set_speed(panel->debugger, speed_percents[int_max(notch - 1, 0)]);
    }
    const char *text = ui_format(bar->ui, "%d%%", percent);
    Rect label =
        rect_padded(cut_left(&bar->area, SPEED_PX), (SPEED_PX - ui_text_width(text)) / 2, 0);
    ui_text(bar->ui, label, percent == 100 ? INK_DIM : INK_NOTICE, text);
    cut_left(&bar->area, BUTTON_GAP_PX);
    if (bar_button(bar, cut_left, (UiButton){ICON_FASTER, NULL, "`F4` Play faster", UI_F(4)})) {
        debugger_set_speed(panel->debugger, speed_percents[int_min(notch + 1, last)]);
    }
}

static void record_test(Panel *panel) {
    Buffer answer = {0};
    if (debugger_record_test(panel->debugger, &answer)) {
        bool has_pins = debugger_pins(panel->debugger, &panel->ui.arena).count > 0;
        const char *news = ui_format(&panel->ui, "Recorded a test: `%s`%s", buffer_text(&answer),
                                     has_pins ? "" : ". It checks no value, since none is pinned.");
        panel_announce(panel, has_pins ? INK_GOOD : INK_NOTICE, news);
    } else {
        panel_announce(panel, INK_BAD, buffer_text(&answer));
    }
    buffer_free(&answer);
}

void toolbar(Panel *panel, Rect area) {
    Bar bar = {&panel->ui, area, area.width >= LABELLED_WIDTH_PX};
    go_buttons(panel, &bar);
    speed_buttons(panel, &bar);
    UiButton record = {ICON_FLAG, "Record a test",
                       "`F10` Write the play so far as a test that checks the pinned values",
                       UI_F(10)};
    if (bar_button(&bar, cut_right, record)) {
        record_test(panel);
    }
    UiButton overlay = {ICON_GRID, "Overlay",
                        "`F2` Show boxes, walls and names in the game, and click an event there",
                        UI_F(2), panel->shows_overlay};
    panel->shows_overlay ^= bar_button(&bar, cut_right, overlay);
}

void timeline_bar(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    const Game *game = debugger_game(panel->debugger);
    int32_t fps = game->content->settings.frames_per_second;
    TimelineInfo kept = debugger_timeline(panel->debugger);
    UiTimeline timeline = {kept.first_tick, kept.last_tick, kept.tick, fps};

    area = rect_padded(area, 2, 0);
    Rect frame = cut_left(&area, ui_text_width("Frame 0000000"));
    ui_text_left(ui, &frame, INK_DIM, "Frame");
    ui_text(ui, frame, INK_PLAIN, ui_format(ui, "%" PRId64, game->frame));
    Rect ago = cut_right(&area, ui_text_width(" 000.0 s ago"));
    if (kept.tick < kept.last_tick) {
        double seconds = (double)(kept.last_tick - kept.tick) / fps;
        ui_text_right(ui, &ago, INK_NOTICE, ui_format(ui, "%.1f s ago", seconds));
    } else {
        int64_t seconds = (kept.last_tick - kept.first_tick) / fps;
        ui_text_right(ui, &ago, INK_FAINT, ui_format(ui, "%" PRId64 " s kept", seconds));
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
        ui->tip = "`Ctrl+R` Drag to see the game as it was";
    }
    if (ui->focus == widget) {
        ui->hint =
            "`Left Right` a frame   `Shift` a second   `Home End` the ends   `F5` play from here";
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
        return (StatusLine){ICON_PAUSE, INK_NOTICE, "Paused",
                            "`F5` goes on, `F6` plays one frame."};
    case PAUSE_STEPPED:
        return (StatusLine){ICON_PAUSE, INK_NOTICE, "Paused", "The marked line runs next."};
    case PAUSE_BREAKPOINT:
        return (StatusLine){ICON_DOT, INK_NOTICE, "Breakpoint", pause.text};
    case PAUSE_ERROR:
        return (StatusLine){ICON_CROSS, INK_BAD, "Error", pause.text};
    case PAUSE_REWOUND:
        return (StatusLine){ICON_PAUSE, INK_NOTICE, "Rewound",
                            "`F5` plays on from here, and forgets what came after."};
    default:
        break;
    }
    if (debugger_is_stepping(panel->debugger)) {
        return (StatusLine){ICON_PLAY, INK_ACCENT, "Stepping",
                            "The game plays while the script waits, and pauses when it goes on."};
    }
    if (debugger_reload_problems(panel->debugger)->error_count > 0) {
        return (StatusLine){ICON_CROSS, INK_BAD, "Not reloaded",
                            "A file has a mistake, so the game runs on as it was."};
    }
    const char *loss = panel_loss_news(panel);
    if (loss) {
        return (StatusLine){ICON_PLAY, INK_NOTICE, "Playing", loss};
    }
    return (StatusLine){ICON_PLAY, INK_GOOD, "Playing", "Save a file, and the game takes it up."};
}

// Warns that the game is running older files. A pause's text fills the status line, and must not
// hide that.
static void old_files_notice(Panel *panel, Rect *line) {
    Ui *ui = &panel->ui;
    bool has_errors = debugger_reload_problems(panel->debugger)->error_count > 0;
    if (!has_errors && !debugger_awaits_reload(panel->debugger)) {
        return;
    }
    const char *text = has_errors ? "Not reloaded" : "Older files";
    Rect area = cut_right(line, ui_text_width(text));
    cut_right(line, 2 * GAP_PX);
    ui_text(ui, area, has_errors ? INK_BAD : INK_NOTICE, text);
    if (ui_is_hovered(ui, area)) {
        ui->tip = has_errors ? "`Ctrl+6` shows what is wrong with the saved files"
                             : "What you last saved is taken up when the game goes on";
    }
}

void status_bar(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    Pause pause = debugger_pause_info(panel->debugger, &ui->arena);
    StatusLine status = status_of(panel, pause);
    Color fill = status.ink == INK_NOTICE ? FILL_NOTICE : FILL_CARD;
    ui_fill(ui, area, status.ink == INK_BAD ? FILL_BAD : fill);
    Rect line = rect_padded(area, GAP_PX / 2, 0);
    ui_icon(ui, cut_left(&line, ROW_PX), status.ink, status.icon);
    ui_text_left(ui, &line, status.ink, status.heading);
    cut_right(&line, GAP_PX / 2);
    if (pause.reason != PAUSE_NONE) {
        old_files_notice(panel, &line);
        panel_source_link(panel, &line, pause.source);
    }
    bool has_news = panel->now_ns < panel->news_end_ns;
    const char *text = has_news ? buffer_text(&panel->news) : status.detail;
    Color ink = status.ink == INK_GOOD ? INK_FAINT : INK_PLAIN;
    ui_prose(ui, line, has_news ? panel->news_ink : ink, text);
    if (ui_is_hovered(ui, line) && ui_text_width(text) > line.width) {
        ui->callout = ui_format(ui, "%s", text);
        ui->callout_anchor = area;
    }
}
