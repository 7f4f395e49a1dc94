// The console under the log, and the names that it offers.
#include "engine/containers/memory.h"
#include "engine/text/utf8.h"
#include "tools/debug/log.h"
#include "tools/watch/panel.h"

#include <string.h>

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

// Puts `name` in place of what is typed from `start` to the caret.
static void take_name(Ui *ui, UiField *field, size_t start, const char *name) {
    const char *text = buffer_text(&field->text);
    ui_field_set(field, ui_format(ui, "%.*s%s%s", (int)start, text, name, text + field->caret));
    field->caret = start + strlen(name);
}

// As much as all the names share; or the first of them, if no more than that is typed already.
static const char *next_completion(Ui *ui, Completions completions, size_t typed_bytes) {
    const char *first = completions.names.items[0];
    const char *last = ARRAY_LAST(&completions.names);
    size_t shared = 0;
    while (first[shared] != '\0' && first[shared] == last[shared]) {
        shared++;
    }
    shared = utf8_valid_length(first, shared);
    return shared > typed_bytes ? arena_slice(&ui->arena, first, shared) : first;
}

static void offer_names(Panel *panel, Rect strip) {
    Ui *ui = &panel->ui;
    UiField *field = &panel->log.console;
    const char *typed = arena_slice(&ui->arena, buffer_text(&field->text), field->caret);
    Completions completions =
        debugger_complete(panel->debugger, typed, buffer_text(&panel->event), &ui->arena);
    if (completions.names.count > 0 && ui_take_key(ui, UI_TAB)) {
        take_name(ui, field, completions.start,
                  next_completion(ui, completions, field->caret - completions.start));
        return;
    }
    const char *dot = strrchr(typed + completions.start, '.');
    size_t owner_bytes = dot ? (size_t)(dot + 1 - typed) - completions.start : 0;
    for (int32_t i = 0; i < completions.names.count; i++) {
        UiButton name = {ICON_NONE, completions.names.items[i] + owner_bytes};
        const char *rest = ui_format(ui, "+%d", completions.names.count - i);
        if (ui_button_width(name) + ui_text_width(rest) + GAP_PX > strip.width) {
            ui_text(ui, strip, INK_FAINT, rest);
            return;
        }
        if (ui_button(ui, cut_left(&strip, ui_button_width(name)), name)) {
            take_name(ui, field, completions.start, completions.names.items[i]);
        }
        cut_left(&strip, GAP_PX / 2);
    }
}

void console_bar(Panel *panel, Rect *area) {
    Ui *ui = &panel->ui;
    LogPage *page = &panel->log;
    Rect strip = cut_bottom(area, ROW_PX);
    cut_bottom(area, GAP_PX / 2);
    Rect bar = cut_bottom(area, CONTROL_PX);
    cut_bottom(area, GAP_PX - 2);
    UiButton clear = {ICON_NONE, tr_in("log", "Clear"), tr("`Ctrl+L` Empty the log"),
                      UI_CTRL | 'l'};
    if (ui_button(ui, cut_right(&bar, ui_button_width(clear)), clear)) {
        debugger_clear_log(panel->debugger);
    }
    cut_right(&bar, GAP_PX - 2);
    FieldNews news =
        ui_field(ui, &page->console, bar, tr("A command or an expression, such as say: Hello"));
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
    offer_names(panel, strip);
    ui->hint = tr("`Enter` run it   `Tab` complete a name   `Up Down` what you typed before");
}
