// What is above the pages: the buttons, the timeline and the status line.
#include "engine/containers/memory.h"
#include "tools/debug/record.h"
#include "tools/debug/reload.h"
#include "tools/debug/rewind.h"
#include "tools/watch/desk.h"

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

static void go_buttons(Desk *desk, Bar *bar) {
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
    bool is_paused = debugger_is_paused(desk->debugger);
    Rect area = cut_left(&bar->area, bar->has_labels ? PAUSE_BUTTON_PX : CONTROL_PX + 2);
    cut_left(&bar->area, BUTTON_GAP_PX);
    if (ui_button(bar->ui, area, is_paused ? play : pause)) {
        if (is_paused) {
            debugger_go(desk->debugger, GO_ON, NOT_FOUND);
        } else {
            debugger_pause(desk->debugger);
        }
    }
    int64_t script = desk->page == PAGE_SCRIPTS ? desk->scripts.script : NOT_FOUND;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (bar_button(bar, cut_left, steps[i].button)) {
            debugger_go(desk->debugger, steps[i].how, script);
        }
        cut_left(&bar->area, steps[i].how == GO_ONE_FRAME || steps[i].how == GO_OUT ? GAP_PX : 0);
    }
}

static void speed_buttons(Desk *desk, Bar *bar) {
    int32_t percent = debugger_speed(desk->debugger);
    int32_t last = (int32_t)COUNT_OF(speed_percents) - 1;
    int32_t notch = 0;
    while (notch < last && speed_percents[notch] < percent) {
        notch++;
    }
    if (bar_button(bar, cut_left, (UiButton){ICON_SLOWER, NULL, "`F3` Play slower", UI_F(3)})) {
        debugger_set_speed(desk->debugger, speed_percents[int_max(notch - 1, 0)]);
    }
    const char *text = ui_format(bar->ui, "%d%%", percent);
    Rect label =
        rect_padded(cut_left(&bar->area, SPEED_PX), (SPEED_PX - ui_text_width(text)) / 2, 0);
    ui_text(bar->ui, label, percent == 100 ? INK_DIM : INK_NOTICE, text);
    cut_left(&bar->area, BUTTON_GAP_PX);
    if (bar_button(bar, cut_left, (UiButton){ICON_FASTER, NULL, "`F4` Play faster", UI_F(4)})) {
        debugger_set_speed(desk->debugger, speed_percents[int_min(notch + 1, last)]);
    }
}

static void record_test(Desk *desk) {
    Buffer answer = {0};
    if (debugger_record_test(desk->debugger, &answer)) {
        bool has_pins = debugger_pins(desk->debugger, &desk->ui.arena).count > 0;
        const char *news = ui_format(&desk->ui, "Recorded a test: `%s`%s", buffer_text(&answer),
                                     has_pins ? "" : ". It checks no value, since none is pinned.");
        desk_announce(desk, has_pins ? INK_GOOD : INK_NOTICE, news);
    } else {
        desk_announce(desk, INK_BAD, buffer_text(&answer));
    }
    buffer_free(&answer);
}

void toolbar(Desk *desk, Rect area) {
    Bar bar = {&desk->ui, area, area.width >= LABELLED_WIDTH_PX};
    go_buttons(desk, &bar);
    speed_buttons(desk, &bar);
    UiButton record = {ICON_FLAG, "Record a test",
                       "`F10` Write the play so far as a test that checks the pinned values",
                       UI_F(10)};
    if (bar_button(&bar, cut_right, record)) {
        record_test(desk);
    }
    UiButton overlay = {ICON_GRID, "Overlay",
                        "`F2` Show boxes, walls and names in the game, and click an event there",
                        UI_F(2), desk->shows_overlay};
    desk->shows_overlay ^= bar_button(&bar, cut_right, overlay);
}

void timeline_bar(Desk *desk, Rect area) {
    Ui *ui = &desk->ui;
    const Game *game = debugger_game(desk->debugger);
    int32_t fps = game->content->settings.frames_per_second;
    TimelineInfo kept = debugger_timeline(desk->debugger);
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

    const void *widget = desk->debugger;
    if (ui_take_key(ui, UI_CTRL | 'r')) {
        ui->focus = widget;
    }
    if (ui_timeline(ui, widget, area, &timeline) &&
        (timeline.at != kept.tick || !debugger_is_paused(desk->debugger))) {
        debugger_rewind(desk->debugger, timeline.at);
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
} Standing;

static Standing standing_of(Desk *desk, Pause pause) {
    switch (pause.reason) {
    case PAUSE_ASKED:
        return (Standing){ICON_PAUSE, INK_NOTICE, "Paused", "`F5` goes on, `F6` plays one frame."};
    case PAUSE_STEPPED:
        return (Standing){ICON_PAUSE, INK_NOTICE, "Paused", "The marked line runs next."};
    case PAUSE_BREAKPOINT:
        return (Standing){ICON_DOT, INK_NOTICE, "Breakpoint", pause.text};
    case PAUSE_ERROR:
        return (Standing){ICON_CROSS, INK_BAD, "Error", pause.text};
    case PAUSE_REWOUND:
        return (Standing){ICON_PAUSE, INK_NOTICE, "Rewound",
                          "`F5` plays on from here, and forgets what came after."};
    default:
        break;
    }
    if (debugger_is_stepping(desk->debugger)) {
        return (Standing){ICON_PLAY, INK_ACCENT, "Stepping",
                          "The game plays while the script waits, and pauses when it goes on."};
    }
    if (debugger_reload_problems(desk->debugger)->error_count > 0) {
        return (Standing){ICON_CROSS, INK_BAD, "Not reloaded",
                          "A file has a mistake, so the game runs on as it was."};
    }
    const char *loss = desk_loss_news(desk);
    if (loss) {
        return (Standing){ICON_PLAY, INK_NOTICE, "Playing", loss};
    }
    return (Standing){ICON_PLAY, INK_GOOD, "Playing", "Save a file, and the game takes it up."};
}

// A pause fills the status line, but must not hide that the game lacks what was last saved.
static void old_files_notice(Desk *desk, Rect *line) {
    Ui *ui = &desk->ui;
    bool has_errors = debugger_reload_problems(desk->debugger)->error_count > 0;
    if (!has_errors && !debugger_awaits_reload(desk->debugger)) {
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

void status_bar(Desk *desk, Rect area) {
    Ui *ui = &desk->ui;
    Pause pause = debugger_pause_info(desk->debugger, &ui->arena);
    Standing standing = standing_of(desk, pause);
    Color fill = standing.ink == INK_NOTICE ? FILL_NOTICE : FILL_CARD;
    ui_fill(ui, area, standing.ink == INK_BAD ? FILL_BAD : fill);
    Rect line = rect_padded(area, GAP_PX / 2, 0);
    ui_icon(ui, cut_left(&line, ROW_PX), standing.ink, standing.icon);
    ui_text_left(ui, &line, standing.ink, standing.heading);
    cut_right(&line, GAP_PX / 2);
    if (pause.reason != PAUSE_NONE) {
        old_files_notice(desk, &line);
        desk_source_link(desk, &line, pause.source);
    }
    bool has_news = desk->now_ns < desk->news_end_ns;
    const char *text = has_news ? buffer_text(&desk->news) : standing.detail;
    Color ink = standing.ink == INK_GOOD ? INK_FAINT : INK_PLAIN;
    ui_prose(ui, line, has_news ? desk->news_ink : ink, text);
    if (ui_is_hovered(ui, line) && ui_text_width(text) > line.width) {
        ui->callout = ui_format(ui, "%s", text);
        ui->callout_anchor = area;
    }
}
