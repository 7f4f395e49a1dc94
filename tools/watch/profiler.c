// The page of where the time goes: a graph of the frames, their steps, and the scripts.
#include "tools/debug/profile.h"
#include "tools/watch/panel.h"

#include <inttypes.h>

enum { AVERAGED_FRAMES = 60, MOST_CROWDS = 5, SWATCH_PX = 8, SECOND_MS = 1000 };

static const struct {
    const char *label;
    Color ink;
} costs[COST_COUNT] = {
    [STEP_INPUT] = {TR_LATER("Input and tweens"), 0xb9a3ffff},
    [STEP_MOVEMENT] = {TR_LATER("Actors moving"), INK_NOTICE},
    [STEP_CONTACTS] = {TR_LATER("Contacts"), INK_BAD},
    [STEP_SCRIPTS] = {TR_LATER("Scripts"), INK_ACCENT},
    [STEP_PAGES] = {TR_LATER("Pages and teleports"), INK_GOOD},
    [STEP_REST] = {TR_LATER("Live texts and saves"), 0xf0a0d8ff},
    [COST_DRAWING] = {TR_LATER("Listing what to draw"), 0x2fa08cff},
    [COST_DEBUGGER] = {TR_LATER("The debugger"), INK_FAINT},
};

static const char *time_text(Ui *ui, double ns) {
    return ui_format(ui, "%.2f ms", ns / MILLISECOND_NS);
}

static int64_t total_ns(const FrameCost *frame) {
    int64_t total = 0;
    for (int32_t i = 0; i < COST_COUNT; i++) {
        total += frame->costs_ns[i];
    }
    return total;
}

static FrameCost recent_average(FrameCosts frames) {
    FrameCost average = {0};
    int32_t count = (int32_t)int_min(frames.count, AVERAGED_FRAMES);
    for (int32_t cost = 0; count > 0 && cost < COST_COUNT; cost++) {
        for (int32_t i = frames.count - count; i < frames.count; i++) {
            average.costs_ns[cost] += frames.items[i].costs_ns[cost];
        }
        average.costs_ns[cost] /= count;
    }
    return average;
}

static const char *frame_tip(Ui *ui, const FrameCost *frame) {
    int32_t most = 0;
    for (int32_t i = 1; i < COST_COUNT; i++) {
        most = frame->costs_ns[i] > frame->costs_ns[most] ? i : most;
    }
    const char *tip =
        ui_format(ui, tr("Frame %" PRId64 " took %s. The most: %s, %s."), frame->frame,
                  time_text(ui, (double)total_ns(frame)), tr(costs[most].label),
                  time_text(ui, (double)frame->costs_ns[most]));
    return most == STEP_SCRIPTS ? ui_format(ui, "%s   `%s`", tip, frame->slowest_script) : tip;
}

static void draw_column(Ui *ui, Rect column, const FrameCost *frame, int64_t top_ns) {
    if (ui_is_hovered(ui, column)) {
        draw_box(&ui->draws, column, FILL_HOVER);
        ui->tip = frame_tip(ui, frame);
    }
    int32_t height_px = column.height;
    int64_t below_ns = 0;
    for (int32_t i = 0; i < COST_COUNT; i++) {
        below_ns += frame->costs_ns[i];
        int32_t bar_px = (int32_t)(below_ns * height_px / top_ns) - (height_px - column.height);
        if (bar_px > 0) {
            draw_box(&ui->draws, cut_bottom(&column, bar_px), costs[i].ink);
        }
    }
}

// The newest frame is at the right, and the tallest in view sets the scale.
static void graph_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    FrameCosts frames = debugger_frame_costs(panel->debugger, &ui->arena);
    int32_t fps = debugger_game(panel->debugger)->content->settings.frames_per_second;
    int64_t budget_ns = (int64_t)SECOND_MS * MILLISECOND_NS / fps;
    FrameCost average = recent_average(frames);
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, total_ns(&average) > budget_ns ? INK_BAD : INK_DIM,
            ui_format(ui, tr("A frame takes %s; over %s is too slow."),
                      time_text(ui, (double)total_ns(&average)), time_text(ui, (double)budget_ns)));

    int32_t column_px = area.width / PROFILE_FRAME_COUNT + 2;
    int32_t first = (int32_t)int_max(frames.count - area.width / column_px, 0);
    int64_t top_ns = MILLISECOND_NS / 10;
    for (int32_t i = first; i < frames.count; i++) {
        top_ns = int_max(top_ns, total_ns(&frames.items[i]));
    }
    ui_fill(ui, area, FILL_WINDOW);
    ui_text(ui, rect_padded(cut_top(&area, LINE_PX), GAP_PX / 2, 0), INK_FAINT,
            time_text(ui, (double)top_ns));
    draw_box(&ui->draws, (Rect){area.x, area.y, area.width, 1}, FILL_RAISED);
    Rect rest = area;
    for (int32_t i = frames.count - 1; i >= first; i--) {
        draw_column(ui, cut_right(&rest, column_px), &frames.items[i], top_ns);
    }
    if (budget_ns < top_ns) {
        int32_t y = area.y + area.height - (int32_t)(budget_ns * area.height / top_ns);
        draw_box(&ui->draws, (Rect){area.x, y, area.width, 1}, INK_PLAIN);
    }
}

static void crowd_row(Panel *panel, Rect row, const Crowd *crowd) {
    Ui *ui = &panel->ui;
    const char *text = ui_format(ui, "%d x %s (%s)", crowd->count, crowd->name, crowd->behavior);
    cut_left(&row, ROW_PX + INDENT_PX);
    if (row.width - ui_text_width(text) >= panel_link_width(ui, crowd->source)) {
        panel_source_link(panel, &row, crowd->source);
    }
    ui_text(ui, row, INK_DIM, text);
}

// The crowds are listed under the step that moves them.
static void steps_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    FrameCost average = recent_average(debugger_frame_costs(panel->debugger, &ui->arena));
    Crowds crowds = debugger_crowds(panel->debugger, &ui->arena);
    int32_t crowd_count = (int32_t)int_min(crowds.count, MOST_CROWDS);
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("By step"));
    UiRows rows = ui_list_begin(ui, &panel->profiler.steps, area, COST_COUNT + crowd_count);
    for (int32_t i = 0; i < rows.count; i++) {
        Rect row = ui_list_row(ui, &rows, i);
        int32_t crowd = rows.first + i - STEP_MOVEMENT - 1;
        if (crowd >= 0 && crowd < crowd_count) {
            crowd_row(panel, row, &crowds.items[crowd]);
            continue;
        }
        int32_t cost = rows.first + i - (crowd < 0 ? 0 : crowd_count);
        int32_t margin_px = (ROW_PX - SWATCH_PX) / 2;
        ui_fill(ui, rect_padded(cut_left(&row, ROW_PX), margin_px, margin_px), costs[cost].ink);
        ui_text_right(ui, &row, INK_PLAIN, time_text(ui, (double)average.costs_ns[cost]));
        ui_text(ui, row, INK_PLAIN, tr(costs[cost].label));
    }
    ui_list_end(ui, &rows);
}

static void scripts_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    UiList *list = &panel->profiler.scripts;
    ScriptCosts scripts = debugger_script_costs(panel->debugger, &ui->arena);
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text_right(ui, &heading, INK_FAINT, tr("runs and time in a frame"));
    ui_text(ui, heading, INK_DIM, tr("By script"));
    if (scripts.count == 0) {
        ui_placeholder(ui, area, tr("No script has run lately."));
        return;
    }
    UiRows rows = ui_list_begin(ui, list, area, scripts.count);
    for (int32_t i = 0; i < rows.count; i++) {
        const ScriptCost *script = &scripts.items[rows.first + i];
        Rect row = ui_list_row(ui, &rows, i);
        Rect time = cut_right(&row, ui_text_width(" 000.00 ms"));
        ui_text_right(ui, &time, INK_PLAIN, time_text(ui, script->frame_ns));
        Rect turns = cut_right(&row, ui_text_width("000000 x"));
        ui_text_right(ui, &turns, INK_FAINT,
                      ui_format(ui, "%.*f x", script->turns < 10 ? 2 : 0, script->turns));
        if (row.width - ui_text_width(script->name) >= panel_link_width(ui, script->source)) {
            panel_source_link(panel, &row, script->source);
        }
        ui_text(ui, row, INK_PLAIN, script->name);
    }
    if (ui_list_end(ui, &rows)) {
        panel_show_source(panel, scripts.items[list->selected].source);
    } else if (rows.has_focus) {
        ui->hint = tr("`Up Down` choose   `Enter` show the line");
    }
}

void profiler_page(Panel *panel, Rect area) {
    const UiTab names[] = {{tr_in("pane", "Graph")}, {tr("By step")}, {tr("By script")}};
    static void (*const panes[])(Panel *, Rect) = {graph_pane, steps_pane, scripts_pane};
    int32_t pane = panel_choose_pane(panel, &area, names, COUNT_OF(names));
    if (pane != ALL_PANES) {
        panes[pane](panel, area);
        return;
    }
    graph_pane(panel, panel_split(panel, &area, SPLIT_GRAPH));
    steps_pane(panel, panel_split(panel, &area, SPLIT_STEPS));
    scripts_pane(panel, area);
}
