// The page of the log, with the console under it, and the list of pictures and sounds.
#include "tools/debug/log.h"

#include "engine/containers/memory.h"
#include "tools/debug/media.h"
#include "tools/debug/rewind.h"
#include "tools/watch/panel.h"

#include <inttypes.h>

// A problem takes as many rows of the list as its text needs.
typedef struct {
    const LogRow *entry;
    const char *text;
    bool is_first;
} LogLine;

typedef ARRAY(LogLine) LogLines;

static bool is_problem(const LogRow *entry) {
    return entry->kind == LOG_ERROR || entry->kind == LOG_WARNING || entry->kind == LOG_NOTE;
}

static int32_t frame_width(void) {
    return ui_text_width("000000");
}

static LogLines wrap_log(Panel *panel, int32_t width_px) {
    Ui *ui = &panel->ui;
    LogRows entries = debugger_log(panel->debugger, 0, LOG_MAX_LINES, &ui->arena);
    int32_t room_px = width_px - frame_width() - 2 * ROW_PX;
    LogLines lines = {0};
    for (int32_t i = 0; i < entries.count; i++) {
        const LogRow *entry = &entries.items[i];
        if (!is_problem(entry)) {
            ARRAY_PUSH_IN(&ui->arena, &lines, (LogLine){entry, entry->text, true});
            continue;
        }
        int64_t link_px = int_min(panel_link_width(ui, entry->source), room_px / 2 + GAP_PX);
        UiLines texts = ui_wrap(ui, entry->text, room_px - (int32_t)link_px);
        for (int32_t j = 0; j < texts.count; j++) {
            ARRAY_PUSH_IN(&ui->arena, &lines, (LogLine){entry, texts.items[j], j == 0});
        }
    }
    return lines;
}

static void log_row(Panel *panel, Rect row, LogLine line) {
    static const Color inks[] = {
        [LOG_LINE] = INK_PLAIN, [LOG_WARNING] = INK_NOTICE, [LOG_ERROR] = INK_BAD,
        [LOG_NOTE] = INK_DIM,   [LOG_COMMAND] = INK_ACCENT, [LOG_INFO] = INK_GOOD,
    };
    Ui *ui = &panel->ui;
    const LogRow *entry = line.entry;
    Rect frame = cut_left(&row, frame_width());
    ui_icon(ui, cut_left(&row, ROW_PX), INK_ACCENT,
            entry->kind == LOG_COMMAND ? ICON_FOLDED : ICON_NONE);
    if (line.is_first && entry->kind != LOG_NOTE) {
        ui_text_right(ui, &frame, INK_FAINT, ui_format(ui, "%" PRId64, entry->frame));
        panel_source_link(panel, &row, entry->source);
    }
    (is_problem(entry) ? ui_prose : ui_text)(ui, row, inks[entry->kind], line.text);
}

static void line_list(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    UiList *list = &panel->log.lines;
    LogLines lines = wrap_log(panel, area.width);
    if (!lines.items) {
        ui_placeholder(ui, area,
                       tr("What scripts `log` shows here, with any warnings and errors."));
        return;
    }
    UiRows rows = ui_list_begin(ui, list, area, lines.count);
    for (int32_t i = 0; i < rows.count; i++) {
        log_row(panel, ui_list_row(ui, &rows, i), lines.items[rows.first + i]);
    }
    bool is_chosen = ui_list_end(ui, &rows);
    if (!rows.has_focus || ui_list_selected(&rows) == NOT_FOUND) {
        return;
    }
    const LogRow *entry = lines.items[list->selected].entry;
    ui->hint = tr("`Enter` rewind to that frame   `Right` show its line");
    if (!is_problem(entry) &&
        ui_text_width(entry->text) > area.width - frame_width() - 2 * ROW_PX) {
        ui->tip = entry->text;
    }
    if (is_chosen) {
        debugger_rewind(panel->debugger, entry->tick);
    } else if (ui_take_key(ui, UI_RIGHT)) {
        panel_show_source(panel, entry->source);
    }
}

static void log_pane(Panel *panel, Rect area) {
    area = ui_card(&panel->ui, area, NULL);
    console_bar(panel, &area);
    line_list(panel, area);
}

static void media_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Pictures and sounds"));
    int32_t count = debugger_media_count(panel->debugger);
    if (count == 0) {
        ui_placeholder(ui, area, tr("No picture is shown, and no sound plays."));
    }
    UiRows rows = ui_list_begin(ui, &panel->log.media, area, count);
    MediaRows media = debugger_media(panel->debugger, rows.first, rows.count, &ui->arena);
    for (int32_t i = 0; i < media.count; i++) {
        Rect row = ui_list_row(ui, &rows, i);
        ui_text_right(ui, &row, INK_FAINT, media.items[i].kind);
        ui_text_left(ui, &row, INK_PLAIN, media.items[i].name);
        ui_text(ui, row, INK_DIM, media.items[i].detail);
    }
    ui_list_end(ui, &rows);
}

void log_page(Panel *panel, Rect area) {
    const UiTab names[] = {{tr("Log")}, {tr("Pictures and sounds")}};
    int32_t pane = panel_choose_pane(panel, &area, names, COUNT_OF(names));
    if (pane == ALL_PANES) {
        log_pane(panel, panel_split(panel, &area, SPLIT_LOG));
    }
    (pane == 0 ? log_pane : media_pane)(panel, area);
}
