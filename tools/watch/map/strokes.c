// What the mouse and the keys do on the map.
#include "tools/debug/variables.h"
#include "tools/watch/map/parts.h"

#include <string.h>

static const char *tile_name_at(const Map *map, int32_t layer, Point cell) {
    const Tile *tile = terrain_tile(&(Terrain){map}, layer, cell.x, cell.y);
    return tile ? tile->name : "";
}

// From the chosen layer up.
static void copy_cells(const MapView *view, Rect cells, int32_t layer_count, Stamp *stamp) {
    stamp_reset(stamp, (Point){cells.width, cells.height}, layer_count);
    for (int32_t i = 0; i < stamp->layer_count; i++) {
        for (int32_t j = 0; j < cells.width * cells.height; j++) {
            Point at = {j % cells.width, j / cells.width};
            const char *name = tile_name_at(&view->map->tiles, view->panel->map.layer + i,
                                            (Point){cells.x + at.x, cells.y + at.y});
            *stamp_tile(stamp, i, at) = arena_text(&stamp->arena, name);
        }
    }
}

static int32_t wrapped(int32_t value, int32_t size) {
    return value - (int32_t)floor_divide(value, size) * size;
}

// The stamp repeats from where the stroke began, so that a stroke lays whole houses side by side.
static void dab_cell(const MapView *view, Point cell) {
    MapPage *page = &view->panel->map;
    const Map *map = &view->map->tiles;
    const Stamp *stamp = &page->stamp;
    if (!map_holds(map, cell.x, cell.y)) {
        return;
    }
    if (page->tool == TOOL_ERASER) {
        ARRAY_PUSH(&page->drag.dabs, (Dab){page->layer, cell, ""});
        return;
    }
    Point at = {wrapped(cell.x - page->drag.first_cell.x, stamp->size.x),
                wrapped(cell.y - page->drag.first_cell.y, stamp->size.y)};
    for (int32_t i = 0; i < int_min(stamp->layer_count, map->layer_count - page->layer); i++) {
        int32_t layer = page->layer + i;
        const char *tile = *stamp_tile(stamp, i, at);
        if (stamp->layer_count == 1 || *tile || *tile_name_at(map, layer, cell)) {
            ARRAY_PUSH(&page->drag.dabs, (Dab){layer, cell, tile});
        }
    }
}

static void dab_area(const MapView *view, Rect cells) {
    cells = rect_within(cells, (Rect){0, 0, view->map->tiles.size.x, view->map->tiles.size.y});
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        dab_cell(view, (Point){cells.x + i % cells.width, cells.y + i / cells.width});
    }
}

// The mouse may have passed many cells since it was last heard of.
static void dab_line(const MapView *view, Point from, Point to) {
    const MapPage *page = &view->panel->map;
    Point size = page->tool == TOOL_ERASER ? (Point){1, 1} : page->stamp.size;
    Point first = page->drag.first_cell;
    int32_t steps = (int32_t)int_max(int_max(abs(to.x - from.x), abs(to.y - from.y)), 1);
    for (int32_t i = 1; i <= steps; i++) {
        Point cell = {from.x + real_round((double)(to.x - from.x) * i / steps),
                      from.y + real_round((double)(to.y - from.y) * i / steps)};
        dab_area(view, (Rect){cell.x - wrapped(cell.x - first.x, size.x),
                              cell.y - wrapped(cell.y - first.y, size.y), size.x, size.y});
    }
}

static void dab_fill(const MapView *view, Point start) {
    const Map *map = &view->map->tiles;
    const Terrain terrain = {map};
    int32_t layer = view->panel->map.layer;
    int32_t old = cell_tile(terrain_cell(&terrain, layer, start.x, start.y));
    bool *is_met = memory_new((size_t)map->size.x * (size_t)map->size.y, sizeof(bool));
    ARRAY(Point) open = {0};
    ARRAY_PUSH(&open, start);
    while (open.count > 0) {
        Point cell = open.items[--open.count];
        if (!map_holds(map, cell.x, cell.y) || is_met[cell.y * map->size.x + cell.x] ||
            cell_tile(terrain_cell(&terrain, layer, cell.x, cell.y)) != old) {
            continue;
        }
        is_met[cell.y * map->size.x + cell.x] = true;
        dab_cell(view, cell);
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            ARRAY_PUSH(&open,
                       (Point){cell.x + direction_step(way).x, cell.y + direction_step(way).y});
        }
    }
    ARRAY_FREE(&open);
    free(is_met);
}

// The smallest that is under the mouse, so that one inside a zone can be picked.
static const Placement *event_under_mouse(const MapView *view) {
    const Placement *best = NULL;
    int64_t best_size = INT64_MAX;
    for (int32_t i = 0; i < view->map->events.count; i++) {
        Rect box = canvas_rect(view, event_box_px(view, &view->map->events.items[i]));
        Point cell = map_feet_cell(&view->map->tiles, view->map->events.items[i].position);
        Point mouse = view->panel->ui.mouse;
        int64_t size = (int64_t)box.width * box.height;
        if ((rect_contains(box, mouse) || point_equals(cell, canvas_cell_at(view, mouse))) &&
            size <= best_size) {
            best = &view->map->events.items[i];
            best_size = size;
        }
    }
    return best;
}

static void play_from(Panel *panel, const GameMap *map, Point cell) {
    Buffer answer = {0};
    const char *command =
        ui_format(&panel->ui, "{teleport: %s, at: [%d, %d]}", map->is.name, cell.x, cell.y);
    if (debugger_console(panel->debugger, command, "", &answer)) {
        debugger_go(panel->debugger, GO_ON, NOT_FOUND);
        panel->wants_game_focus = true;
    } else {
        panel_announce(panel, INK_BAD, buffer_text(&answer));
    }
    buffer_free(&answer);
}

static void answer_aim(const MapView *view, Point cell) {
    Panel *panel = view->panel;
    MapPage *page = &panel->map;
    Editor *editor = &page->editor;
    if (page->aim == AIM_PLACE) {
        buffer_truncate(&page->event, 0);
        report_change(panel, editor_place_event(
                                 editor, page->template.length > 0 ? page->template.bytes : NULL,
                                 cell, &page->event));
    } else if (page->aim == AIM_START) {
        report_change(panel, editor_set_start(editor, cell));
    } else if (page->aim == AIM_PLAY) {
        play_from(panel, view->map, cell);
    } else if (report_change(panel, editor_lead_here(editor, buffer_text(&page->door_map),
                                                     buffer_text(&page->event), cell))) {
        editor_open_map(editor, buffer_text(&page->door_map));
    }
    page->aim = AIM_NONE;
}

static DragKind press_on_events(const MapView *view, int32_t clicks) {
    Panel *panel = view->panel;
    MapPage *page = &panel->map;
    const Placement *selected = editor_event(&page->editor, buffer_text(&page->event));
    if (selected && rect_contains(resize_handle(canvas_rect(view, event_box_px(view, selected))),
                                  panel->ui.mouse)) {
        return DRAG_RESIZE;
    }
    const Placement *event = event_under_mouse(view);
    buffer_set_text(&page->event, event ? event->name : "");
    if (clicks == 2 && event) {
        open_event(panel, event);
    } else if (clicks == 2) {
        ask(panel, ASK_TEMPLATE, "", "");
    }
    return event && clicks != 2 ? DRAG_MOVE : DRAG_NONE;
}

static DragKind press(const MapView *view, Point cell, int32_t clicks) {
    Panel *panel = view->panel;
    MapPage *page = &panel->map;
    if (page->aim != AIM_NONE) {
        answer_aim(view, cell);
        return DRAG_NONE;
    }
    if (page->tool < TOOL_ERASER && page->stamp.size.x == 0) {
        panel_announce(panel, INK_NOTICE, tr("Choose a tile on the right first."));
        return DRAG_NONE;
    }
    switch (page->tool) {
    case TOOL_HAND:
        return DRAG_PAN;
    case TOOL_EYEDROPPER:
        return DRAG_PICK;
    case TOOL_EVENTS:
        return press_on_events(view, clicks);
    case TOOL_SELECT:
        return rect_contains(page->selection, cell) ? DRAG_MOVE : DRAG_TOOL;
    case TOOL_FILL:
        dab_fill(view, cell);
        return DRAG_TOOL;
    default:
        dab_line(view, cell, cell);
        return DRAG_TOOL;
    }
}

static void drag_to(const MapView *view, Point cell) {
    MapPage *page = &view->panel->map;
    Drag *drag = &page->drag;
    Point mouse = view->panel->ui.mouse;
    Rect cells = rect_within(cells_between(drag->first_cell, cell),
                             (Rect){0, 0, view->map->tiles.size.x, view->map->tiles.size.y});
    bool has_moved = !point_equals(cell, drag->last_cell);
    if (drag->kind == DRAG_PAN) {
        Point by = {(mouse.x - drag->last_mouse.x) * 100 / page->zoom_percent,
                    (mouse.y - drag->last_mouse.y) * 100 / page->zoom_percent};
        page->scroll_px = (Point){page->scroll_px.x - by.x, page->scroll_px.y - by.y};
        drag->last_mouse.x += by.x * page->zoom_percent / 100;
        drag->last_mouse.y += by.y * page->zoom_percent / 100;
    } else if (drag->kind == DRAG_TOOL && page->tool == TOOL_SELECT) {
        page->selection = cells;
    } else if (drag->kind == DRAG_TOOL && page->tool == TOOL_RECTANGLE) {
        drag->dabs.count = 0;
        dab_area(view, cells);
    } else if (drag->kind == DRAG_TOOL && page->tool != TOOL_FILL && has_moved) {
        dab_line(view, drag->last_cell, cell);
    }
    drag->last_cell = cell;
}

static void end_move(const MapView *view, Point by) {
    MapPage *page = &view->panel->map;
    const Placement *event = editor_event(&page->editor, buffer_text(&page->event));
    if (page->tool == TOOL_SELECT &&
        report_change(view->panel,
                      editor_move_area(&page->editor, page->selection, page->layer, by))) {
        page->selection.x += by.x;
        page->selection.y += by.y;
        page->selection = rect_within(
            page->selection, (Rect){0, 0, view->map->tiles.size.x, view->map->tiles.size.y});
    } else if (page->tool == TOOL_EVENTS && event) {
        Point cell = map_feet_cell(&view->map->tiles, event->position);
        report_change(view->panel, editor_move_event(&page->editor, event->name,
                                                     (Point){cell.x + by.x, cell.y + by.y}));
    }
}

static void release(const MapView *view) {
    MapPage *page = &view->panel->map;
    Drag *drag = &page->drag;
    const Map *map = &view->map->tiles;
    const Placement *event = editor_event(&page->editor, buffer_text(&page->event));
    Point by = {drag->last_cell.x - drag->first_cell.x, drag->last_cell.y - drag->first_cell.y};
    Rect cells = rect_within(cells_between(drag->first_cell, drag->last_cell),
                             (Rect){0, 0, map->size.x, map->size.y});
    if (drag->dabs.count > 0) {
        report_change(view->panel, editor_paint(&page->editor, &drag->dabs));
    } else if (drag->kind == DRAG_MOVE && (by.x != 0 || by.y != 0)) {
        end_move(view, by);
    } else if (drag->kind == DRAG_RESIZE && event) {
        Rect box = event_box_px(view, event);
        report_change(view->panel, editor_resize_event(&page->editor, event->name,
                                                       (Point){box.width, box.height}));
    } else if (drag->kind == DRAG_PICK && cells.width > 0 && cells.height > 0) {
        copy_cells(view, cells, 1, &page->stamp);
        page->palette.group = NOT_FOUND;
        page->tool = page->tool < TOOL_ERASER ? page->tool : TOOL_PENCIL;
    }
    drag->kind = DRAG_NONE;
    drag->dabs.count = 0;
}

static void answer_mouse(const MapView *view) {
    Ui *ui = &view->panel->ui;
    Drag *drag = &view->panel->map.drag;
    Point cell = canvas_cell_at(view, ui->mouse);
    UiEvent event = ui->event;
    bool is_other = event.kind == UI_OTHER_PRESS && ui_is_hovered(ui, view->area);
    if (drag->kind == DRAG_NONE && (is_other || ui_take_click(ui, view->area))) {
        *drag = (Drag){DRAG_NONE, cell, cell, ui->mouse, drag->dabs};
        DragKind other = event.key == UI_RIGHT ? DRAG_PICK : DRAG_PAN;
        drag->kind = is_other ? other : press(view, cell, event.clicks);
        ui->dragged = drag->kind != DRAG_NONE ? drag : NULL;
    }
    if (drag->kind != DRAG_NONE) {
        drag_to(view, cell);
    }
    if (drag->kind != DRAG_NONE && (event.kind == UI_RELEASE || ui->dragged != drag)) {
        release(view);
    }
    if (event.kind == UI_WHEEL && ui_is_hovered(ui, view->area)) {
        canvas_zoom(view->panel, view->area, ui->mouse,
                    (event.wheel_px < 0) - (event.wheel_px > 0));
    }
}

static void erase_selection(const MapView *view) {
    MapPage *page = &view->panel->map;
    Rect cells = page->selection;
    Dabs dabs = {0};
    for (int32_t layer = page->layer; layer < view->map->tiles.layer_count; layer++) {
        for (int32_t i = 0; i < cells.width * cells.height; i++) {
            Point cell = {cells.x + i % cells.width, cells.y + i / cells.width};
            if (*tile_name_at(&view->map->tiles, layer, cell)) {
                ARRAY_PUSH(&dabs, (Dab){layer, cell, ""});
            }
        }
    }
    report_change(view->panel, editor_paint(&page->editor, &dabs));
    ARRAY_FREE(&dabs);
}

static void answer_clipboard(const MapView *view) {
    Ui *ui = &view->panel->ui;
    MapPage *page = &view->panel->map;
    bool has_selection = page->tool == TOOL_SELECT && page->selection.width > 0;
    bool cuts = has_selection && ui_take_key(ui, UI_CTRL | 'x');
    if (cuts || (has_selection && ui_take_key(ui, UI_CTRL | 'c'))) {
        copy_cells(view, page->selection, view->map->tiles.layer_count - page->layer,
                   &page->clipboard);
        panel_announce(view->panel, INK_GOOD, tr("Copied. `Ctrl+V` puts it on the pencil."));
    }
    if (cuts || (has_selection && ui_take_key(ui, UI_DELETE))) {
        erase_selection(view);
    }
    const Stamp *copied = &page->clipboard;
    if (ui_take_key(ui, UI_CTRL | 'v') && copied->size.x > 0) {
        stamp_reset(&page->stamp, copied->size, copied->layer_count);
        for (int32_t i = 0; i < copied->size.x * copied->size.y * copied->layer_count; i++) {
            page->stamp.tiles[i] = arena_text(&page->stamp.arena, copied->tiles[i]);
        }
        page->tool = TOOL_PENCIL;
        page->palette.group = NOT_FOUND;
    }
}

static void answer_keys(const MapView *view) {
    static const int32_t arrows[DIRECTION_COUNT] = {UI_DOWN, UI_LEFT, UI_RIGHT, UI_UP};
    Ui *ui = &view->panel->ui;
    MapPage *page = &view->panel->map;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        int32_t cells = 2 * ui_take_key(ui, arrows[way]);
        page->scroll_px.x += direction_step(way).x * cells * view->map->tiles.cell_px.x;
        page->scroll_px.y += direction_step(way).y * cells * view->map->tiles.cell_px.y;
    }
    if (ui_take_key(ui, UI_ESCAPE)) {
        page->aim = AIM_NONE;
        page->selection = (Rect){0};
        page->drag.kind = DRAG_NONE;
        page->drag.dabs.count = 0;
    }
    if (page->drag.kind == DRAG_NONE) { // Its dabs point into the stamp.
        answer_clipboard(view);
    }
}

static const char *hint_of(const MapPage *page) {
    static const char *const aims[] = {
        [AIM_PLACE] = TR_LATER("Click the cell for the new event.   `Esc` cancel"),
        [AIM_START] = TR_LATER("Click the cell where a new game begins.   `Esc` cancel"),
        [AIM_PLAY] = TR_LATER("Click the cell to play from.   `Esc` cancel"),
        [AIM_DOOR] =
            TR_LATER("Choose a map on the left, and click where the door leads.   `Esc` cancel"),
    };
    if (page->aim != AIM_NONE) {
        return tr(aims[page->aim]);
    }
    if (page->tool == TOOL_SELECT) {
        return tr("Drag to select, and drag that to move it.   `Ctrl+C` copy   `Ctrl+X` cut   "
                  "`Ctrl+V` paste   `Delete` erase");
    }
    return page->tool == TOOL_EVENTS
               ? tr("Drag an event to move it, or its corner to resize it.   Double-click to open "
                    "its script.")
               : tr("Left button: paint   Right: take tiles   Middle: drag the view   Wheel: zoom");
}

void answer_canvas(const MapView *view) {
    Ui *ui = &view->panel->ui;
    MapPage *page = &view->panel->map;
    ui_focusable(ui, page, view->area);
    page->layer = (int32_t)int_clamp(page->layer, 0, view->map->tiles.layer_count - 1);
    answer_mouse(view);
    answer_keys(view);
    if (page->asking.question == ASK_NOTHING && (!ui->hint || page->aim != AIM_NONE)) {
        ui->hint = hint_of(page);
    }
}
