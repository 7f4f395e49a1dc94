// The page of what is wrong with the game's files and of what the last reload lost, each with its
// line and its cure.
#include "engine/text/utf8.h"
#include "tools/debug/reload.h"
#include "tools/watch/panel.h"

enum { MOST_SHOWN = 100, QUOTE_MARGIN_PX = 48 };

// A row shows prose or, with no text, the source line that its `span` starts in. A row with a span
// is a link.
typedef struct {
    const char *text;
    Color ink;
    Span span;
} ProblemRow;

typedef ARRAY(ProblemRow) ProblemRows;

static void add_prose(Ui *ui, ProblemRows *rows, int32_t width_px, Color ink, const char *text) {
    UiLines lines = ui_wrap(ui, text, width_px);
    for (int32_t i = 0; i < lines.count; i++) {
        ARRAY_PUSH_IN(&ui->arena, rows, (ProblemRow){lines.items[i], ink});
    }
}

static void add_problem(Ui *ui, ProblemRows *rows, int32_t width_px, const Diagnostic *problem) {
    bool is_error = problem->severity == SEVERITY_ERROR;
    Color ink = is_error ? INK_BAD : INK_NOTICE;
    const char *heading = is_error ? tr("Error") : tr("Warning");
    Span span = problem->span;
    if (span.file) {
        heading =
            ui_format(ui, is_error ? tr("Error in %s, line %d") : tr("Warning in %s, line %d"),
                      span.file->path, span_line(span));
    }
    int32_t first = rows->count;
    add_prose(ui, rows, width_px, ink, heading);
    for (int32_t i = first; i < rows->count; i++) {
        rows->items[i].span = span;
    }
    add_prose(ui, rows, width_px, INK_PLAIN, problem->message);
    if (span.file) {
        ARRAY_PUSH_IN(&ui->arena, rows, (ProblemRow){"", ink, span});
    }
    for (int32_t i = 0; i < problem->notes.count; i++) {
        add_prose(ui, rows, width_px, INK_GOOD, problem->notes.items[i]);
    }
    ARRAY_PUSH_IN(&ui->arena, rows, (ProblemRow){""});
}

// The end of `text` that fits the width, so that the mistake after it is always in view.
static const char *tail_within(const char *text, int32_t room_px) {
    for (int32_t width_px = ui_text_width(text); width_px > room_px;) {
        width_px -= font_glyph(font_builtin(FONT_DEFAULT), utf8_next(&text)).advance_px;
    }
    return text;
}

static void quote_line(Ui *ui, Rect row, Span span, Color ink) {
    Span line = span_whole_line(span);
    const char *text = span.file->text;
    uint32_t line_end = line.offset + line.length;
    uint32_t start = (uint32_t)int_min(span.offset, line_end);
    uint32_t end = (uint32_t)int_min((int64_t)start + span.length, line_end);
    ui_fill(ui, row, FILL_WINDOW);
    Rect number = cut_left(&row, QUOTE_MARGIN_PX - GAP_PX);
    ui_text_right(ui, &number, INK_FAINT, ui_format(ui, "%d", span_line(span)));
    row = rect_padded(row, GAP_PX, 0);

    const char *before = arena_slice(&ui->arena, text + line.offset, start - line.offset);
    cut_left(&row, ui_text(ui, row, INK_DIM, tail_within(before, row.width * 2 / 3)));
    int32_t fault_px = ui_text(ui, row, ink, arena_slice(&ui->arena, text + start, end - start));
    Rect underline = {row.x, row.y + row.height - 3, (int32_t)int_max(fault_px, GAP_PX - 2), 1};
    draw_box(&ui->draws, underline, ink);
    cut_left(&row, fault_px);
    ui_text(ui, row, INK_DIM, arena_slice(&ui->arena, text + end, line_end - end));
}

// Returns whether some were left out.
static bool add_problems(Ui *ui, ProblemRows *rows, int32_t width_px, const Diagnostics *problems) {
    int32_t shown = 0;
    for (Severity severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++) {
        for (int32_t i = 0; i < problems->list.count && shown < MOST_SHOWN; i++) {
            if (problems->list.items[i].severity == severity) {
                add_problem(ui, rows, width_px, &problems->list.items[i]);
                shown++;
            }
        }
    }
    return shown < problems->list.count;
}

static void add_losses(Ui *ui, ProblemRows *rows, int32_t width_px, const Diagnostics *losses) {
    if (losses->list.count == 0) {
        return;
    }
    add_prose(
        ui, rows, width_px, INK_DIM,
        tr("The last reload could not keep all of the running game. To get it back, undo your "
           "edit and rewind to before the reload."));
    ARRAY_PUSH_IN(&ui->arena, rows, (ProblemRow){""});
    if (add_problems(ui, rows, width_px, losses)) {
        add_prose(ui, rows, width_px, INK_DIM, tr("The log lists the rest."));
    }
}

// Errors in the files come before the losses, and mere warnings after them.
static ProblemRows problem_rows(Panel *panel, int32_t width_px) {
    Ui *ui = &panel->ui;
    const Diagnostics *problems = debugger_reload_problems(panel->debugger);
    const Diagnostics *losses = debugger_reload_losses(panel->debugger);
    ProblemRows rows = {0};
    if (problems->error_count == 0) {
        add_losses(ui, &rows, width_px, losses);
    }
    if (add_problems(ui, &rows, width_px, problems)) {
        add_prose(ui, &rows, width_px, INK_DIM, tr("`wolfling check` lists the rest."));
    }
    if (problems->error_count > 0) {
        add_losses(ui, &rows, width_px, losses);
    }
    return rows;
}

void problems_page(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    area = ui_card(ui, area, NULL);
    ProblemRows lines = problem_rows(panel, area.width - 3 * GAP_PX);
    if (lines.count == 0) {
        ui_placeholder(ui, area, tr("Nothing is wrong with the game's files."));
    }
    UiRows rows = ui_list_begin(ui, &panel->problems, area, lines.count);
    for (int32_t i = 0; lines.items && i < rows.count; i++) {
        const ProblemRow *line = &lines.items[rows.first + i];
        Rect row = rect_padded(ui_list_row_area(&rows, i), GAP_PX / 2, 0);
        Span span = line->span;
        if (span.file && line->text[0] == '\0') {
            quote_line(ui, row, span, line->ink);
        } else {
            row.width = ui_prose(ui, row, line->ink, line->text);
        }
        if (span.file) {
            panel_link(panel, row, (SourceLine){span.file->path, span_line(span)});
        }
    }
    ui_list_end(ui, &rows);
    if (rows.has_focus) {
        ui->hint = tr("Mend the file and save it.   `PageUp PageDown` scroll");
    }
}
