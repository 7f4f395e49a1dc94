// Opening a game's files in other programs, and the `file:line` links that do so.
#include "engine/containers/memory.h"
#include "engine/system/launch.h"
#include "engine/text/utf8.h"
#include "tools/watch/panel.h"

#include <string.h>

// How an editor is told a line. In a word, `#` stands for the line and `@` for the path.
typedef struct {
    const char *name;
    const char *words[3];
} TextEditor;

// The first that is installed is used.
static const TextEditor editors[] = {
    {"code", {"--goto", "@:#"}}, {"codium", {"--goto", "@:#"}},  {"sakura", {"-Y=#", "@"}},
    {"hidemaru", {"/j#", "@"}},  {"notepad++", {"-n#", "@"}},    {"emeditor", {"/l", "#", "@"}},
    {"subl", {"@:#"}},           {"kate", {"--line", "#", "@"}}, {"gedit", {"+#", "@"}},
    {"geany", {"+#", "@"}},      {"gvim", {"+#", "@"}},
};

static const TextEditor plain_editor = {"notepad", {"@"}};

// The system's opener would run a program, so it gets only these kinds of file.
static const char *const document_endings[] = {".yaml", ".yml", ".po",  ".json", ".tmj",
                                               ".tmx",  ".tsj", ".tsx", ".png"};

static DiskError start_editor(Ui *ui, const char *program, const TextEditor *editor,
                              SourceLine at) {
    const char *words[COUNT_OF(editor->words) + 2] = {program};
    for (size_t i = 0; i < COUNT_OF(editor->words) && editor->words[i]; i++) {
        const char *word = "";
        for (const char *sign = editor->words[i]; *sign; sign++) {
            word = *sign == '#' ? ui_format(ui, "%s%d", word, at.line)
                                : ui_format(ui, "%s%s", word,
                                            *sign == '@' ? at.path : (char[]){*sign, '\0'});
        }
        words[i + 1] = word;
    }
    return launch_program(words);
}

// Whether `text` starts with `word` in any letter case, and then ends or has a dot.
static bool is_called(const char *text, const char *word) {
    while (*word) {
        if (unicode_fold(utf8_next(&text)) != unicode_fold(utf8_next(&word))) {
            return false;
        }
    }
    return *text == '\0' || *text == '.';
}

static const TextEditor *editor_of(const char *program) {
    const char *slash = strrchr(program, '/');
    for (size_t i = 0; i < COUNT_OF(editors); i++) {
        if (is_called(slash ? slash + 1 : program, editors[i].name)) {
            return &editors[i];
        }
    }
    return &plain_editor;
}

static bool open_as_document(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(document_endings); i++) {
        if (is_called(ending, document_endings[i])) {
            return launch_document(path) == DISK_OK;
        }
    }
    return false;
}

// NULL if the game's folder has no such file.
static const char *path_on_disk(Panel *panel, const char *path) {
    const char *joined = ui_format(&panel->ui, "%s/%s", debugger_game_path(panel->debugger), path);
    Buffer real = {0};
    bool is_there = disk_info(joined).kind == DISK_FILE && launch_path(joined, &real) == DISK_OK;
    const char *found = is_there ? arena_text(&panel->ui.arena, real.bytes) : NULL;
    buffer_free(&real);
    return found;
}

static void announce_no_file(Panel *panel, const char *path) {
    panel_announce(panel, INK_BAD,
                   ui_format(&panel->ui,
                             tr("`%s` is not a file in the game's folder. If the game is a zip, "
                                "unpack it first."),
                             path));
}

// The program that the author has named, or "". Windows copies a path with quotes round it.
static const char *named_editor(Panel *panel) {
    const char *text = buffer_text(&panel->text_editor.text);
    text += strspn(text, " \"");
    size_t length = strcspn(text, "\"");
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    char *program = arena_slice(&panel->ui.arena, text, length);
    disk_tidy_path(program);
    return program;
}

static bool start_any_editor(Ui *ui, SourceLine at) {
    for (size_t i = 0; i < COUNT_OF(editors); i++) {
        if (start_editor(ui, editors[i].name, &editors[i], at) == DISK_OK) {
            return true;
        }
    }
    return open_as_document(at.path) ||
           start_editor(ui, plain_editor.name, &plain_editor, at) == DISK_OK;
}

void panel_open_source(Panel *panel, SourceLine source) {
    Ui *ui = &panel->ui;
    SourceLine at = {path_on_disk(panel, source.path), source.line};
    const char *program = named_editor(panel);
    if (!at.path && debugger_source_line_count(panel->debugger, source.path) > 0) {
        panel_show_source(panel, source);
        panel_announce(panel, INK_NOTICE,
                       tr("That file is built in or packed, so it can only be read here."));
    } else if (!at.path) {
        announce_no_file(panel, source.path);
    } else if (*program ? start_editor(ui, program, editor_of(program), at) == DISK_OK
                        : start_any_editor(ui, at)) {
        panel_announce(panel, INK_GOOD,
                       ui_format(ui, tr("Opening line %d of `%s`."), source.line, source.path));
    } else {
        panel_announce(
            panel, INK_BAD,
            tr("No text editor could be started. Press `F1`, and give the path of yours."));
    }
}

void panel_open_file(Panel *panel, const char *program, const char *path) {
    Ui *ui = &panel->ui;
    const char *real = path_on_disk(panel, path);
    if (!real) {
        announce_no_file(panel, path);
    } else if (launch_program((const char *[]){program, real, NULL}) == DISK_OK) {
        panel_announce(panel, INK_GOOD, ui_format(ui, tr("Opening `%s`."), path));
    } else if (open_as_document(real)) {
        panel_announce(panel, INK_NOTICE,
                       ui_format(ui, tr("`%s` was not found, so the system is asked to open `%s`."),
                                 program, path));
    } else {
        panel_announce(panel, INK_BAD,
                       ui_format(ui, tr("`%s` cannot be opened. Install `%s`, and try again."),
                                 path, program));
    }
}

void panel_link(Panel *panel, Rect area, SourceLine source) {
    Ui *ui = &panel->ui;
    if (ui_is_hovered(ui, area)) {
        draw_box(&ui->draws, (Rect){area.x, area.y + area.height - 3, area.width, 1}, INK_ACCENT);
        ui->tip = ui_format(ui, tr("Click to show line %d of %s, or double-click to edit it"),
                            source.line, source.path);
    }
    if (ui_take_click(ui, area)) {
        buffer_set_text(&panel->clicked.path, source.path);
        panel->clicked.line = source.line;
        panel->clicked.page = panel->page;
        if (debugger_source_line_count(panel->debugger, source.path) > 0) {
            panel_show_source(panel, source);
        }
    }
}

// The first click has turned the page, so the second is no longer over the link.
void panel_follow_double_click(Panel *panel) {
    Ui *ui = &panel->ui;
    ClickedLink *clicked = &panel->clicked;
    if (ui->event.kind != UI_PRESS) {
        return;
    }
    if (ui->event.clicks == 2 && clicked->path.length > 0) {
        ui->event.kind = UI_NOTHING;
        panel_turn_to(panel, clicked->page);
        panel_open_source(panel, (SourceLine){clicked->path.bytes, clicked->line});
    }
    buffer_truncate(&clicked->path, 0);
}

static const char *link_text(Ui *ui, SourceLine source) {
    return ui_format(ui, "%s:%d", source.path, source.line);
}

int32_t panel_link_width(Ui *ui, SourceLine source) {
    return source.path[0] == '\0' ? 0 : ui_text_width(link_text(ui, source)) + GAP_PX;
}

void panel_source_link(Panel *panel, Rect *row, SourceLine source) {
    Ui *ui = &panel->ui;
    if (source.path[0] == '\0') {
        return;
    }
    // Where room is short, the start of the path goes first.
    const char *place = link_text(ui, source);
    const char *text = place;
    while (ui_text_width(text) > row->width / 2 && place[1] != '\0') {
        utf8_next(&place);
        text = ui_format(ui, "..%s", place);
    }
    Rect link = cut_right(row, ui_text_width(text));
    cut_right(row, GAP_PX);
    ui_text(ui, link, ui_is_hovered(ui, link) ? INK_ACCENT : INK_DIM, text);
    panel_link(panel, link, source);
}
