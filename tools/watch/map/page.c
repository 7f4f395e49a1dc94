// The page Map: its toolbar, and the layout of its panes.
#include "tools/debug/reload.h"
#include "tools/watch/map/parts.h"

#include <string.h>

enum { LISTS_PX = 164, SIDE_PX = 296, NARROWEST_CANVAS_PX = 300 };

static const struct {
    Icon icon;
    char key;
    const char *tip;
} tools[MAP_TOOL_COUNT] = {
    [TOOL_PENCIL] = {ICON_PENCIL, 'b', TR_LATER("`B` Pencil")},
    [TOOL_RECTANGLE] = {ICON_RECTANGLE, 'r', TR_LATER("`R` Rectangle")},
    [TOOL_FILL] = {ICON_BUCKET, 'f', TR_LATER("`F` Fill")},
    [TOOL_ERASER] = {ICON_ERASER, 'e', TR_LATER("`E` Eraser")},
    [TOOL_EYEDROPPER] = {ICON_EYEDROPPER, 'i',
                         TR_LATER("`I` Take tiles from the map, as the right button does")},
    [TOOL_SELECT] = {ICON_SELECT, 's',
                     TR_LATER("`S` Select, move, copy and paste, from the chosen layer up")},
    [TOOL_EVENTS] = {ICON_PERSON, 'v', TR_LATER("`V` Events")},
    [TOOL_HAND] = {ICON_HAND, 'h', TR_LATER("`H` Drag the view, as the middle button does")},
};

void map_page_init(MapPage *page, Debugger *debugger) {
    *page = (MapPage){.palette = {.pass = PASS_SOLID, .group = NOT_FOUND}, .zoom_percent = 100};
    editor_init(&page->editor, debugger);
}

void map_page_free(MapPage *page) {
    editor_free(&page->editor);
    Buffer *buffers[] = {&page->template,   &page->door_map, &page->event,
                         &page->framed_map, &page->tileset,  &page->asking.subject};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) {
        buffer_free(buffers[i]);
    }
    arena_free(&page->stamp.arena);
    arena_free(&page->clipboard.arena);
    ARRAY_FREE(&page->drag.dabs);
    ui_field_free(&page->palette.tag);
    ui_field_free(&page->asking.field);
    files_close(page->asking.files);
}

bool report_change(Panel *panel, bool is_done) {
    if (!is_done) {
        panel_announce(panel, INK_BAD, buffer_text(&panel->map.editor.why));
    }
    return is_done;
}

void map_page_take_file(Panel *panel, const char *disk_path) {
    panel_turn_to(panel, PAGE_MAP);
    if (report_change(panel, editor_add_sheet(&panel->map.editor, disk_path))) {
        panel->map.tool = panel->map.tool < TOOL_ERASER ? panel->map.tool : TOOL_PENCIL;
    }
}

bool row_button(Ui *ui, Rect *row, UiButton button) {
    Rect area = cut_left(row, ui_button_width(button));
    cut_left(row, 2);
    return area.height >= CONTROL_PX && ui_button(ui, area, button);
}

Rect cells_between(Point a, Point b) {
    return (Rect){(int32_t)int_min(a.x, b.x), (int32_t)int_min(a.y, b.y), abs(a.x - b.x) + 1,
                  abs(a.y - b.y) + 1};
}

void stamp_reset(Stamp *stamp, Point size, int32_t layer_count) {
    size_t count = (size_t)size.x * (size_t)size.y * (size_t)layer_count;
    arena_free(&stamp->arena);
    stamp->size = size;
    stamp->layer_count = layer_count;
    stamp->tiles = ARENA_NEW(&stamp->arena, const char *, count);
    for (size_t i = 0; i < count; i++) {
        stamp->tiles[i] = "";
    }
}

const char **stamp_tile(const Stamp *stamp, int32_t layer, Point cell) {
    return &stamp->tiles[((size_t)layer * (size_t)stamp->size.y + (size_t)cell.y) *
                             (size_t)stamp->size.x +
                         (size_t)cell.x];
}

void draw_fitted(Ui *ui, Cel cel, Rect area) {
    Point own = {cel.area_px.width, cel.area_px.height};
    if (own.x <= 0 || own.y <= 0) {
        return;
    }
    int64_t percent =
        int_min((int64_t)area.width * 100 / own.x, (int64_t)area.height * 100 / own.y);
    percent -= percent > 100 ? percent % 100 : 0;
    Point size = {(int32_t)int_max(own.x * percent / 100, 1),
                  (int32_t)int_max(own.y * percent / 100, 1)};
    draw_cel(&ui->draws, &cel,
             (Rect){area.x + (area.width - size.x) / 2, area.y + (area.height - size.y) / 2, size.x,
                    size.y});
}

static void step_history(Panel *panel, Rect *row, bool is_undo) {
    Ui *ui = &panel->ui;
    Editor *editor = &panel->map.editor;
    const char *label = (is_undo ? workspace_undo_label : workspace_redo_label)(editor->workspace);
    UiButton button = {is_undo ? ICON_UNDO : ICON_REDO, .key = UI_CTRL | (is_undo ? 'z' : 'y')};
    button.tip = ui_format(ui, is_undo ? tr("`Ctrl+Z` Undo: %s") : tr("`Ctrl+Y` Redo: %s"),
                           label ? label : "-");
    const char *news =
        ui_format(ui, is_undo ? tr("Undone: %s") : tr("Done again: %s"), label ? label : "");
    if (row_button(ui, row, button) && label &&
        report_change(panel, is_undo ? editor_undo(editor) : editor_redo(editor))) {
        panel_announce(panel, INK_GOOD, news);
    }
}

static void aim_button(Panel *panel, Rect *row, Aim aim, UiButton button) {
    button.is_on = panel->map.aim == aim;
    if (row_button(&panel->ui, row, button)) {
        panel->map.aim = button.is_on ? AIM_NONE : aim;
        panel->ui.focus = &panel->map;
    }
}

static void map_toolbar(Panel *panel, Rect row, Rect canvas) {
    Ui *ui = &panel->ui;
    MapPage *page = &panel->map;
    bool takes_letters = ui->focus != &page->asking.field && ui->focus != &page->palette.tag;
    for (Tool tool = 0; tool < MAP_TOOL_COUNT; tool++) {
        UiButton button = {tools[tool].icon, .tip = tr(tools[tool].tip),
                           .key = takes_letters ? tools[tool].key : 0,
                           .is_on = page->tool == tool && page->aim == AIM_NONE};
        if (row_button(ui, &row, button)) {
            page->tool = tool;
            page->aim = AIM_NONE;
            stop_asking(panel);
        }
    }
    cut_left(&row, GAP_PX);
    step_history(panel, &row, true);
    step_history(panel, &row, false);
    cut_left(&row, GAP_PX);
    Point middle = {canvas.x + canvas.width / 2, canvas.y + canvas.height / 2};
    int32_t steps =
        -row_button(ui, &row, (UiButton){ICON_SLOWER, .tip = tr("Zoom out, as the wheel does")});
    steps += row_button(ui, &row, (UiButton){ICON_FASTER, .tip = tr("Zoom in")});
    canvas_zoom(panel, canvas, middle, steps);
    page->hides_grid ^=
        row_button(ui, &row,
                   (UiButton){ICON_LINES, .tip = tr("`G` The grid"), .key = takes_letters ? 'g' : 0,
                              .is_on = !page->hides_grid});
    page->shows_walls ^=
        row_button(ui, &row,
                   (UiButton){ICON_CROSS, .tip = tr("`W` Mark the cells that block"),
                              .key = takes_letters ? 'w' : 0, .is_on = page->shows_walls});
    cut_left(&row, GAP_PX);
    aim_button(panel, &row, AIM_START,
               (UiButton){ICON_FLAG, tr("Start"), tr("Click the cell where a new game begins")});
    aim_button(panel, &row, AIM_PLAY,
               (UiButton){ICON_PLAY, tr("Play from here"),
                          tr("`P` Click a cell to put the player there"), takes_letters ? 'p' : 0});
}

// Cuts a strip with that text off the bottom of `area`, and returns it.
static Rect text_strip(Ui *ui, Rect *area, Color fill, const char *text) {
    Rect strip = cut_bottom(area, ui_paragraph_height(ui, text, area->width - GAP_PX) + GAP_PX);
    ui_fill(ui, strip, fill);
    ui_paragraph(ui, rect_padded(strip, GAP_PX / 2, GAP_PX / 2), INK_PLAIN, text);
    return strip;
}

// Shows at the bottom of `area` what is wrong with the files.
static void trouble_strip(Panel *panel, Rect *area) {
    Ui *ui = &panel->ui;
    Editor *editor = &panel->map.editor;
    const Diagnostics *problems = debugger_reload_problems(panel->debugger);
    const char *lost = panel->map.was_overwritten ? workspace_overwritten(editor->workspace) : NULL;
    panel->map.was_overwritten = lost != NULL;
    if (lost) {
        Rect row = cut_bottom(area, CONTROL_PX);
        ui_fill(ui, row, FILL_NOTICE);
        text_strip(ui, area, FILL_NOTICE,
                   ui_format(ui, tr("Another program has saved `%s` over what you drew."), lost));
        if (row_button(ui, &row, (UiButton){.label = tr("Bring it back")})) {
            report_change(panel, editor_restore(editor));
        } else if (row_button(ui, &row, (UiButton){.label = tr("Leave it")})) {
            workspace_dismiss(editor->workspace);
        }
    } else if (problems->error_count > 0) {
        const Diagnostic *first = problems->list.items;
        while (first->severity != SEVERITY_ERROR && first < &ARRAY_LAST(&problems->list)) {
            first++;
        }
        if (ui_take_click(ui, text_strip(ui, area, FILL_BAD, first->message))) {
            panel_turn_to(panel, PAGE_PROBLEMS);
        }
    }
}

static void lists_pane(Panel *panel, Rect area) {
    layers_pane(panel, cut_bottom(&area, (int32_t)int_min(area.height / 2, 9 * ROW_PX)));
    cut_bottom(&area, GAP_PX / 2);
    maps_pane(panel, area);
}

// In a narrow window the lists of maps and layers are a tab here too.
static void side_pane(Panel *panel, Rect area, bool has_lists) {
    enum { TAB_TILES, TAB_EVENTS, TAB_LISTS };
    MapPage *page = &panel->map;
    area = ui_card(&panel->ui, area, NULL);
    if (page->asking.question != ASK_NOTHING) {
        asking_pane(panel, area);
        return;
    }
    UiTab tabs[] = {{tr("Tiles")}, {tr("Events")}, {tr("Maps")}};
    int32_t tab = has_lists && page->shows_lists ? TAB_LISTS : page->tool == TOOL_EVENTS;
    int32_t chosen =
        ui_tabs(&panel->ui, NULL, cut_top(&area, CONTROL_PX), tabs, TAB_LISTS + has_lists, tab);
    page->shows_lists = chosen == TAB_LISTS;
    if (chosen != tab && !page->shows_lists) {
        page->tool = chosen == TAB_EVENTS ? TOOL_EVENTS : TOOL_PENCIL;
        page->aim = AIM_NONE;
    }
    cut_top(&area, GAP_PX / 2);
    if (tab == TAB_LISTS) {
        lists_pane(panel, area);
    } else if (editor_map(&page->editor)) {
        (tab == TAB_EVENTS ? events_pane : palette_pane)(panel, area);
    }
}

void map_page(Panel *panel, Rect area) {
    MapPage *page = &panel->map;
    const GameMap *map = editor_map(&page->editor);
    editor_open_map(&page->editor, map ? map->is.name : "");
    Rect row = cut_top(&area, CONTROL_PX);
    cut_top(&area, GAP_PX / 2);
    bool is_wide = area.width >= LISTS_PX + NARROWEST_CANVAS_PX + SIDE_PX;
    Rect side = cut_right(&area, (int32_t)int_min(SIDE_PX, area.width * 3 / 5));
    cut_right(&area, GAP_PX / 2);
    Rect lists = cut_left(&area, is_wide ? LISTS_PX : 0);
    cut_left(&area, is_wide ? GAP_PX / 2 : 0);
    side_pane(panel, side, !is_wide);
    map_toolbar(panel, row, area);
    if (is_wide) {
        lists_pane(panel, lists);
    }
    trouble_strip(panel, &area);
    Rect former = ui_clip(&panel->ui, area);
    map_canvas(panel, area);
    ui_unclip(&panel->ui, former);
}
