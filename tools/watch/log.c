// The page of the log, with the console under it.
#include "tools/debug/log.h"

#include "engine/containers/memory.h"
#include "tools/debug/rewind.h"
#include "tools/watch/panel.h"

#include <inttypes.h>

enum { MOST_DETAIL_LINES = 5 };

static void log_row(Panel *panel, Rect row, const LogRow *line) {
    static const Color inks[] = {
        [LOG_LINE] = INK_PLAIN, [LOG_WARNING] = INK_NOTICE, [LOG_ERROR] = INK_BAD,
        [LOG_NOTE] = INK_DIM,   [LOG_COMMAND] = INK_ACCENT, [LOG_INFO] = INK_GOOD,
    };
    Ui *ui = &panel->ui;
    Rect frame = cut_left(&row, ui_text_width("000000"));
    if (line->kind != LOG_NOTE) {
        ui_text_right(ui, &frame, INK_FAINT, ui_format(ui, "%" PRId64, line->frame));
    }
    ui_icon(ui, cut_left(&row, ROW_PX), INK_ACCENT,
            line->kind == LOG_COMMAND ? ICON_FOLDED : ICON_NONE);
    panel_source_link(panel, &row, line->source);
    if (line->kind == LOG_ERROR || line->kind == LOG_WARNING || line->kind == LOG_NOTE) {
        ui_prose(ui, row, inks[line->kind], line->text);
    } else {
        ui_text(ui, row, inks[line->kind], line->text);
    }
}

// Shows the selected line in full, if the list has to cut it short.
static void detail(Panel *panel, Rect *area) {
    Ui *ui = &panel->ui;
    if (ui->focus != &panel->log.lines || panel->log.lines.selected == NOT_FOUND) {
        return;
    }
    LogRows lines = debugger_log(panel->debugger, panel->log.lines.selected, 1, &ui->arena);
    if (lines.count == 0 || ui_text_width(lines.items[0].text) < area->width / 2) {
        return;
    }
    const char *text = lines.items[0].text;
    int64_t line_count =
        int_min(ui_wrap(ui, text, area->width - 2 * GAP_PX).count, MOST_DETAIL_LINES);
    Rect box = cut_bottom(area, (int32_t)int_min(line_count * LINE_PX + GAP_PX, area->height / 2));
    cut_bottom(area, GAP_PX / 2);
    ui_fill(ui, box, FILL_RAISED);
    ui_paragraph(ui, rect_padded(box, GAP_PX, GAP_PX / 2), INK_PLAIN, text);
}

static void line_list(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    int32_t count = debugger_log_count(panel->debugger);
    if (count == 0) {
        ui_placeholder(ui, area,
                       tr("What scripts `log` shows here, with any warnings and errors."));
    }
    UiRows rows = ui_list_begin(ui, &panel->log.lines, area, count);
    LogRows lines = debugger_log(panel->debugger, rows.first, rows.count, &ui->arena);
    for (int32_t i = 0; i < lines.count; i++) {
        log_row(panel, ui_list_row(ui, &rows, i), &lines.items[i]);
    }
    int32_t selected = ui_list_selected(&rows);
    bool is_chosen = ui_list_end(ui, &rows);
    if (!rows.has_focus || selected == NOT_FOUND || selected >= lines.count) {
        return;
    }
    ui->hint = tr("`Enter` rewind to that frame   `Right` show its line");
    if (is_chosen) {
        debugger_rewind(panel->debugger, lines.items[selected].tick);
    } else if (ui_take_key(ui, UI_RIGHT)) {
        panel_show_source(panel, lines.items[selected].source);
    }
}

static void run_command(Panel *panel) {
    LogPage *page = &panel->log;
    UiField *field = &page->console;
    const char *text = buffer_text(&field->text);
    ARRAY_PUSH(&page->typed, memory_copy_text(text));
    page->typed_back = 0;
    page->lines.has_left_end = false;
    if (debugger_console(panel->debugger, text, buffer_text(&panel->event), &field->problem)) {
        ui_field_set(field, "");
    }
}

static void recall(LogPage *page, int32_t step) {
    page->typed_back = (int32_t)int_clamp(page->typed_back + step, 0, page->typed.count);
    int32_t back = page->typed_back;
    ui_field_set(&page->console, back > 0 ? page->typed.items[page->typed.count - back] : "");
}

static void console_field(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    LogPage *page = &panel->log;
    FieldNews news =
        ui_field(ui, &page->console, area, tr("A command or an expression, such as say: Hello"));
    if (ui->focus != &page->console) {
        return;
    }
    if (news == FIELD_ENTERED && page->console.text.length > 0) {
        run_command(panel);
    } else if (news == FIELD_ESCAPED) {
        ui_field_set(&page->console, "");
    } else if (ui_take_key(ui, UI_UP)) {
        recall(page, 1);
    } else if (ui_take_key(ui, UI_DOWN)) {
        recall(page, -1);
    }
    ui->hint =
        tr("`Enter` run it   `Up Down` what you typed before   `self` is the selected event");
}

void log_page(Panel *panel, Rect area) {
    UiButton clear = {ICON_NONE, tr_in("log", "Clear"), tr("`Ctrl+L` Empty the log"),
                      UI_CTRL | 'l'};
    Ui *ui = &panel->ui;
    area = ui_card(ui, area, NULL);
    Rect bar = cut_bottom(&area, CONTROL_PX);
    cut_bottom(&area, GAP_PX - 2);
    detail(panel, &area);
    line_list(panel, area);
    if (ui_button(ui, cut_right(&bar, ui_button_width(clear)), clear)) {
        debugger_clear_log(panel->debugger);
    }
    cut_right(&bar, GAP_PX - 2);
    console_field(panel, bar);
}
