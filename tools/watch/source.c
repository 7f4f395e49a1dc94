// A file of the game, with its breakpoints and the line that a script is on.
#include "engine/text/utf8.h"
#include "tools/debug/breakpoints.h"
#include "tools/watch/panel.h"

#include <string.h>

enum { SIDEWAYS_COLUMNS = 8, MOST_COLUMNS_SKIPPED = 4000 };

static void toggle_breakpoint(Panel *panel, int32_t line) {
    Buffer why = {0};
    SourceLine source = {buffer_text(&panel->scripts.path), line};
    if (!debugger_toggle_line_breakpoint(panel->debugger, source, &why)) {
        panel_announce(panel, INK_BAD, buffer_text(&why));
    }
    buffer_free(&why);
}

// The end of a line's indentation, dash and key, which are coloured apart from the rest.
static const char *end_of_key(const char *text) {
    const char *key = text + strspn(text, " -");
    const char *end = key + strcspn(key, " :\"'[{#");
    return end[0] == ':' && (end[1] == ' ' || end[1] == '\0') ? end + 1 : key;
}

// The value of the name under the mouse, where `shown` is drawn from the left of `area`; or "".
static const char *hovered_value(Panel *panel, Rect area, const SourceRow *line,
                                 const char *shown) {
    Ui *ui = &panel->ui;
    const ScriptsPage *page = &panel->scripts;
    for (int32_t x = area.x; ui_is_hovered(ui, area) && *shown != '\0';) {
        uint32_t offset = (uint32_t)(shown - line->text);
        x += font_glyph(font_builtin(FONT_DEFAULT), utf8_next(&shown)).advance_px;
        if (x > ui->mouse.x) {
            return debugger_value_at(panel->debugger, page->script, page->calls.selected,
                                     (SourceLine){page->path.bytes, line->number}, offset,
                                     &ui->arena);
        }
    }
    return "";
}

static void draw_value(Ui *ui, const char *value) {
    Rect box = {.width = (int32_t)int_min(ui_text_width(value) + 2 * GAP_PX, ui->screen.width),
                .height = CONTROL_PX};
    box.x = (int32_t)int_clamp(ui->mouse.x - GAP_PX, 0, ui->screen.width - box.width);
    box.y = ui->mouse.y - box.height - LINE_PX;
    ui_fill(ui, box, FILL_WINDOW);
    ui_outline(ui, box, INK_ACCENT);
    ui_text(ui, rect_padded(box, GAP_PX, 0), INK_PLAIN, value);
}

// Returns the value of the name under the mouse, or "".
static const char *draw_yaml(Panel *panel, Rect area, const SourceRow *line) {
    Ui *ui = &panel->ui;
    const char *rest = end_of_key(line->text);
    const char *start = line->text;
    for (int32_t i = 0; i < panel->scripts.columns_skipped; i++) {
        utf8_next(&start);
    }
    const char *value = hovered_value(panel, area, line, start);
    Color ink = line->text[strspn(line->text, " ")] == '#' ? INK_FAINT : INK_PLAIN;
    if (start < rest) {
        const char *key = arena_slice(&ui->arena, start, (size_t)(rest - start));
        ui_text(ui, cut_left(&area, ui_text_width(key)), line->has_command ? INK_ACCENT : INK_DIM,
                key);
        start = rest;
    }
    ui_text(ui, area, ink, start);
    return value;
}

// Returns as draw_yaml() does.
static const char *source_row(Panel *panel, Rect row, const SourceRow *line, bool is_current) {
    Ui *ui = &panel->ui;
    if (is_current) {
        Pause pause = debugger_pause_info(panel->debugger, &ui->arena);
        bool is_error = pause.reason == PAUSE_ERROR && pause.script == panel->scripts.script;
        ui_fill(ui, rect_padded(row, -GAP_PX / 2, 0), is_error ? FILL_BAD : FILL_NOTICE);
    }
    Rect gutter = cut_left(&row, INDENT_PX + ui_text_width("00000"));
    bool is_hovered = ui_is_hovered(ui, gutter);
    if (ui_take_click(ui, gutter)) {
        toggle_breakpoint(panel, line->number);
    }
    Rect dot = cut_left(&gutter, INDENT_PX);
    if (line->has_breakpoint) {
        ui_icon(ui, dot, INK_BAD, ICON_DOT);
    } else if (line->has_command) {
        ui_icon(ui, dot, is_hovered ? INK_BAD : FILL_HOVER, ICON_RING);
    }
    ui->tip = is_hovered ? tr("`Enter` Pause the game before this line") : ui->tip;
    ui_text_right(ui, &gutter, is_current ? INK_NOTICE : INK_FAINT,
                  ui_format(ui, "%d", line->number));
    ui_icon(ui, cut_left(&row, ROW_PX), INK_NOTICE, is_current ? ICON_ARROW : ICON_NONE);
    if (line->has_breakpoint) {
        UiButton narrow = {ICON_NONE, tr("Only if"),
                           tr("Give this breakpoint a condition, or keep it to one event")};
        if (ui_button(ui, rect_padded(cut_right(&row, ui_button_width(narrow)), 0, 1), narrow)) {
            panel_edit_breakpoint(panel, (SourceLine){panel->scripts.path.bytes, line->number});
        }
    }
    return draw_yaml(panel, row, line);
}

static void answer_keys(Panel *panel) {
    Ui *ui = &panel->ui;
    int32_t *skipped = &panel->scripts.columns_skipped;
    if (ui_take_key(ui, UI_RIGHT)) {
        *skipped = (int32_t)int_min(*skipped + SIDEWAYS_COLUMNS, MOST_COLUMNS_SKIPPED);
    } else if (ui_take_key(ui, UI_LEFT)) {
        *skipped = (int32_t)int_max(*skipped - SIDEWAYS_COLUMNS, 0);
    }
    ui->hint =
        tr("`Enter` set or clear a breakpoint   `Left Right` scroll   `F7` into   `F8` over   "
           "`F5` go on");
}

static void line_list(Panel *panel, Rect area, SourceLine current) {
    Ui *ui = &panel->ui;
    const char *path = buffer_text(&panel->scripts.path);
    int32_t count = debugger_source_line_count(panel->debugger, path);
    UiRows rows = ui_list_begin(ui, &panel->scripts.lines, area, count);
    SourceRows lines = debugger_source(panel->debugger, (SourceLine){path, rows.first + 1},
                                       rows.count, &ui->arena);
    const char *value = "";
    for (int32_t i = 0; i < lines.count; i++) {
        bool is_current = lines.items[i].number == current.line && strcmp(path, current.path) == 0;
        const char *found =
            source_row(panel, ui_list_row(ui, &rows, i), &lines.items[i], is_current);
        value = found[0] != '\0' ? found : value;
    }
    if (ui_list_end(ui, &rows)) {
        toggle_breakpoint(panel, panel->scripts.lines.selected + 1);
    }
    if (value[0] != '\0') {
        draw_value(ui, value);
    }
    if (rows.has_focus) {
        answer_keys(panel);
    }
    if (count == 0) {
        ui_placeholder(ui, area, tr("This file holds no script."));
    }
}

static void file_list(Panel *panel, Rect area, SourcePaths paths) {
    Ui *ui = &panel->ui;
    ScriptsPage *page = &panel->scripts;
    UiRows rows = ui_list_begin(ui, &page->files, area, paths.count);
    bool is_chosen = false;
    for (int32_t i = 0; i < rows.count; i++) {
        const char *path = paths.items[rows.first + i];
        ui_text(ui, ui_list_row(ui, &rows, i),
                debugger_is_library_file(panel->debugger, path) ? INK_DIM : INK_PLAIN, path);
        is_chosen |= ui_take_click(ui, ui_list_row_area(&rows, i));
    }
    if (ui_list_end(ui, &rows) || is_chosen) {
        panel_show_source(panel, (SourceLine){paths.items[page->files.selected], 1});
    } else if (rows.has_focus && ui_take_key(ui, UI_ESCAPE)) {
        page->is_choosing_file = false;
        ui->focus = &page->lines;
    } else if (rows.has_focus) {
        ui->hint = tr("`Enter` open it   `Esc` go back");
    }
}

void source_pane(Panel *panel, Rect area, SourceLine current) {
    Ui *ui = &panel->ui;
    ScriptsPage *page = &panel->scripts;
    Rect heading;
    area = ui_card(ui, area, &heading);
    UiButton files = {ICON_NONE, tr("Files"),
                      tr("`Ctrl+O` Open another file, to set a breakpoint in it"), UI_CTRL | 'o',
                      page->is_choosing_file};
    if (ui_button(ui, cut_right(&heading, ui_button_width(files)), files)) {
        page->is_choosing_file = !page->is_choosing_file;
        ui->focus = page->is_choosing_file ? &page->files : &page->lines;
    }
    if (page->is_choosing_file || page->path.length == 0) {
        ui_text(ui, heading, INK_DIM, tr("Files with scripts"));
        file_list(panel, area, debugger_source_paths(panel->debugger, &ui->arena));
    } else {
        UiButton edit = {ICON_NONE, tr_in("source", "Edit"),
                         tr("Open the selected line in your text editor")};
        cut_right(&heading, GAP_PX / 2);
        if (ui_button(ui, cut_right(&heading, ui_button_width(edit)), edit)) {
            panel_open_source(panel, (SourceLine){ui_format(ui, "%s", page->path.bytes),
                                                  page->lines.selected + 1});
        }
        ui_text(ui, heading, INK_DIM, buffer_text(&page->path));
        line_list(panel, area, current);
    }
}
