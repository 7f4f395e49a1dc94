// Drawing the open map, with what is being done to it.
#include "engine/art/paint.h"
#include "engine/view/view.h"
#include "tools/watch/map/parts.h"

#include <string.h>

#define GRID_LINE UINT32_C(0x50505058)
#define WASH_WALL UINT32_C(0xe0204060)
#define WASH_LABEL UINT32_C(0x181c26d0)

enum { DIMMED_PERCENT = 35, GRID_MIN_PX = 8, HANDLE_PX = 7 };

static const int32_t zooms_percent[] = {25, 50, 100, 150, 200, 300, 400, 600};

static int32_t to_map_px(const MapPage *page, int32_t screen_px) {
    return (int32_t)floor_divide((int64_t)screen_px * 100, page->zoom_percent);
}

static int32_t to_screen_px(const MapPage *page, int32_t map_px) {
    return (int32_t)int_clamp(floor_divide((int64_t)map_px * page->zoom_percent + 50, 100),
                              -INT32_MAX / 4, INT32_MAX / 4);
}

Point canvas_cell_at(const MapView *view, Point mouse) {
    const MapPage *page = &view->panel->map;
    Point cell_px = view->map->tiles.cell_px;
    return (Point){(int32_t)floor_divide(
                       page->scroll_px.x + to_map_px(page, mouse.x - view->area.x), cell_px.x),
                   (int32_t)floor_divide(
                       page->scroll_px.y + to_map_px(page, mouse.y - view->area.y), cell_px.y)};
}

Rect canvas_rect(const MapView *view, Rect map_px) {
    const MapPage *page = &view->panel->map;
    Point from = {to_screen_px(page, map_px.x - page->scroll_px.x),
                  to_screen_px(page, map_px.y - page->scroll_px.y)};
    Point to = {to_screen_px(page, map_px.x + map_px.width - page->scroll_px.x),
                to_screen_px(page, map_px.y + map_px.height - page->scroll_px.y)};
    return (Rect){view->area.x + from.x, view->area.y + from.y, to.x - from.x, to.y - from.y};
}

static Rect cells_rect(const MapView *view, Rect cells) {
    Point cell_px = view->map->tiles.cell_px;
    return canvas_rect(view, (Rect){cells.x * cell_px.x, cells.y * cell_px.y,
                                    cells.width * cell_px.x, cells.height * cell_px.y});
}

void canvas_zoom(Panel *panel, Rect area, Point about, int32_t steps) {
    MapPage *page = &panel->map;
    int32_t index = 0;
    while (zooms_percent[index] < page->zoom_percent) {
        index++;
    }
    Point held = {page->scroll_px.x + to_map_px(page, about.x - area.x),
                  page->scroll_px.y + to_map_px(page, about.y - area.y)};
    page->zoom_percent =
        zooms_percent[int_clamp(index + steps, 0, (int64_t)COUNT_OF(zooms_percent) - 1)];
    page->scroll_px = (Point){held.x - to_map_px(page, about.x - area.x),
                              held.y - to_map_px(page, about.y - area.y)};
}

// A map that has just been opened is shown whole, unless its cells would then be too small to
// paint.
static void frame_map(const MapView *view) {
    enum { SMALLEST_CELL_PX = 12, LARGEST_CELL_PX = 48 };
    MapPage *page = &view->panel->map;
    const Map *map = &view->map->tiles;
    Point size_px = {map->size.x * map->cell_px.x, map->size.y * map->cell_px.y};
    size_t index = COUNT_OF(zooms_percent);
    do {
        page->zoom_percent = zooms_percent[--index];
    } while (index > 0 && map->cell_px.x * zooms_percent[index - 1] >= SMALLEST_CELL_PX * 100 &&
             (to_screen_px(page, size_px.x) > view->area.width ||
              to_screen_px(page, size_px.y) > view->area.height ||
              to_screen_px(page, map->cell_px.x) > LARGEST_CELL_PX));
    page->scroll_px =
        (Point){(int32_t)int_min((size_px.x - to_map_px(page, view->area.width)) / 2, 0),
                (int32_t)int_min((size_px.y - to_map_px(page, view->area.height)) / 2, 0)};
    page->selection = (Rect){0};
    page->hidden_layers = 0;
    buffer_set_text(&page->framed_map, ui_format(&view->panel->ui, "%s %d %d", view->map->is.name,
                                                 map->size.x, map->size.y));

    const Node *tileset =
        editor_read(&page->editor, place_in(editor_map_place(&page->editor), "tileset"));
    const char *name = tileset && tileset->kind == NODE_SCALAR ? tileset->text : "";
    if (strcmp(name, buffer_text(&page->tileset)) != 0) {
        buffer_set_text(&page->tileset, name);
        stamp_reset(&page->stamp, (Point){0, 0}, 1);
        page->palette.group = NOT_FOUND;
    }
}

static void keep_in_sight(const MapView *view) {
    MapPage *page = &view->panel->map;
    const Map *map = &view->map->tiles;
    Point seen = {to_map_px(page, view->area.width), to_map_px(page, view->area.height)};
    page->scroll_px.x = (int32_t)int_clamp(page->scroll_px.x, -seen.x + map->cell_px.x,
                                           (int64_t)(map->size.x - 1) * map->cell_px.x);
    page->scroll_px.y = (int32_t)int_clamp(page->scroll_px.y, -seen.y + map->cell_px.y,
                                           (int64_t)(map->size.y - 1) * map->cell_px.y);
}

static Appearance appearance_of(const Content *content, const Blueprint *blueprint) {
    for (int32_t i = 0; i < blueprint->page_count; i++) {
        const Actor *actor = &blueprint->pages[i].actor;
        Appearance appearance;
        if (look_appearance(&actor->look, &content->art, (Stance){POSE_IDLE, actor->facing},
                            (Point){actor->width_px, actor->height_px}, 0, &appearance)) {
            return appearance;
        }
    }
    return (Appearance){.cel.image = NO_IMAGE};
}

Cel blueprint_picture(const Content *content, const Blueprint *blueprint) {
    return appearance_of(content, blueprint).cel;
}

Rect event_box_px(const MapView *view, const Placement *event) {
    const MapPage *page = &view->panel->map;
    const Drag *drag = &page->drag;
    const Actor *actor = &event->blueprint->pages[0].actor;
    Point cell_px = view->map->tiles.cell_px;
    Point size = event->box_px.x > 0 ? event->box_px : (Point){actor->width_px, actor->height_px};
    Point feet = {(int32_t)to_pixels(event->position.x), (int32_t)to_pixels(event->position.y)};
    Point cell = map_feet_cell(&view->map->tiles, event->position);
    Point by = {drag->last_cell.x - drag->first_cell.x, drag->last_cell.y - drag->first_cell.y};
    bool is_selected =
        page->tool == TOOL_EVENTS && strcmp(event->name, buffer_text(&page->event)) == 0;
    if (drag->kind == DRAG_MOVE &&
        (is_selected || (page->tool == TOOL_SELECT && rect_contains(page->selection, cell)))) {
        feet = (Point){feet.x + by.x * cell_px.x, feet.y + by.y * cell_px.y};
    } else if (drag->kind == DRAG_RESIZE &&
               is_selected) { // A box stands on its feet, in their middle.
        size = (Point){(2 * (int32_t)int_max(drag->last_cell.x - cell.x, 0) + 1) * cell_px.x,
                       ((int32_t)int_max(cell.y - drag->last_cell.y, 0) + 1) * cell_px.y};
    }
    return (Rect){feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
}

static void draw_figure(const MapView *view, const Blueprint *blueprint, Rect box_px) {
    Appearance look = appearance_of(editor_content(&view->panel->map.editor), blueprint);
    Rect picture = {box_px.x + box_px.width / 2 + look.offset_px.x - look.size_px.x / 2,
                    box_px.y + box_px.height + look.offset_px.y - look.size_px.y, look.size_px.x,
                    look.size_px.y};
    draw_cel(&view->panel->ui.draws, &look.cel, canvas_rect(view, picture));
}

static void draw_label(Ui *ui, Rect under, Color ink, const char *text) {
    const Font *font = font_builtin(FONT_SMALL);
    int32_t width = draw_text_width(font, text) + 3;
    Rect label = {under.x + (under.width - width) / 2, under.y + under.height + 1, width,
                  font->height_px + 1};
    draw_box(&ui->draws, label, WASH_LABEL);
    draw_text(&ui->draws, font, (Point){label.x + 2, label.y}, ink, text);
}

static void draw_events(const MapView *view, bool as_marks) {
    Ui *ui = &view->panel->ui;
    const MapPage *page = &view->panel->map;
    bool is_main = page->tool == TOOL_EVENTS || page->aim == AIM_DOOR;
    for (int32_t i = 0; i < view->map->events.count; i++) {
        const Placement *event = &view->map->events.items[i];
        Rect box_px = event_box_px(view, event);
        Rect box = canvas_rect(view, box_px);
        Rect near = rect_within(rect_padded(box, -4 * ROW_PX, -4 * ROW_PX), view->area);
        bool is_selected = is_main && strcmp(event->name, buffer_text(&page->event)) == 0;
        if (near.width == 0 || near.height == 0) {
            continue;
        }
        if (!as_marks) {
            draw_figure(view, event->blueprint, box_px);
        } else if (!event->is_tile || is_selected) {
            draw_border(&ui->draws, rect_padded(box, -1, -1),
                        color_faded(WASH_LABEL, 1, is_main ? 1 : 3));
            draw_border(&ui->draws, box,
                        is_selected ? INK_NOTICE : color_faded(INK_PLAIN, 1, is_main ? 1 : 2));
        }
        if (as_marks && (is_selected || (is_main && ui_is_hovered(ui, box)))) {
            draw_label(ui, box, is_selected ? INK_NOTICE : INK_PLAIN, event->name);
        }
        if (as_marks && is_selected) {
            draw_box(&ui->draws, resize_handle(box), INK_NOTICE);
        }
    }
}

Rect resize_handle(Rect box) {
    return (Rect){box.x + box.width - HANDLE_PX / 2 - 1, box.y - HANDLE_PX / 2, HANDLE_PX,
                  HANDLE_PX};
}

static void draw_layers(const MapView *view, const World *world, bool above) {
    const Panel *panel = view->panel;
    const MapPage *page = &panel->map;
    DrawList *list = &view->panel->ui.draws;
    float zoom = (float)page->zoom_percent / 100;
    Shot shot = {
        world, .camera_px = page->scroll_px,
        .view_px = {to_map_px(page, view->area.width) + 1, to_map_px(page, view->area.height) + 1}};
    draw_begin_transform(list, (Transform){{view->area.x, view->area.y}, zoom, zoom});
    for (int32_t i = 0; i < view->map->tiles.layer_count; i++) {
        if (view->map->tiles.layers[i].above == above &&
            !(i < 64 && page->hidden_layers >> i & 1)) {
            int32_t first = list->count;
            view_layer(list, shot, i);
            draw_tinted(list, first,
                        color_faded(COLOR_WHITE,
                                    page->dims_layers && i != page->layer ? DIMMED_PERCENT : 100,
                                    100));
        }
    }
    draw_end_transform(list);
}

static void draw_cell_marks(const MapView *view, const Terrain *terrain) {
    const MapPage *page = &view->panel->map;
    DrawList *list = &view->panel->ui.draws;
    Point far = {view->area.x + view->area.width, view->area.y + view->area.height};
    Rect seen = rect_within(cells_between(canvas_cell_at(view, (Point){view->area.x, view->area.y}),
                                          canvas_cell_at(view, far)),
                            (Rect){0, 0, terrain->map->size.x, terrain->map->size.y});
    bool shows_walls =
        page->shows_walls || (page->palette.mode == PALETTE_PASS && page->tool != TOOL_EVENTS);
    for (int32_t i = 0; shows_walls && i < seen.width * seen.height; i++) {
        Rect cell = {seen.x + i % seen.width, seen.y + i / seen.width, 1, 1};
        draw_box(list, cells_rect(view, cell),
                 terrain_is_blocked(terrain, cell.x, cell.y) ? WASH_WALL : COLOR_CLEAR);
    }
    Rect whole = cells_rect(view, seen);
    bool has_grid = !page->hides_grid && to_screen_px(page, terrain->map->cell_px.x) >= GRID_MIN_PX;
    for (int32_t x = seen.x + 1; has_grid && x < seen.x + seen.width; x++) {
        draw_box(list, (Rect){cells_rect(view, (Rect){x}).x, whole.y, 1, whole.height}, GRID_LINE);
    }
    for (int32_t y = seen.y + 1; has_grid && y < seen.y + seen.height; y++) {
        draw_box(list, (Rect){whole.x, cells_rect(view, (Rect){0, y}).y, whole.width, 1},
                 GRID_LINE);
    }
}

// Where a new game begins, and where the running game's player is.
static void draw_players(const MapView *view) {
    Ui *ui = &view->panel->ui;
    const Content *content = editor_content(&view->panel->map.editor);
    const Map *map = &view->map->tiles;
    if (content->settings.start.map == view->map - content->maps.items) {
        Point cell = map_feet_cell(map, content->settings.start.position);
        Rect box = cells_rect(view, (Rect){cell.x, cell.y, 1, 1});
        draw_box(&ui->draws, box, WASH_LABEL);
        draw_border(&ui->draws, box, INK_GOOD);
        ui_icon(ui, box, INK_GOOD, ICON_FLAG);
    }
    const Game *game = debugger_game(view->panel->debugger);
    if (game->map != NOT_FOUND &&
        strcmp(game->content->maps.items[game->map].is.name, view->map->is.name) == 0) {
        Point feet = world_actor(&game->world, PLAYER_ID)->position;
        draw_figure(view, content->player,
                    (Rect){(int32_t)to_pixels(feet.x), (int32_t)to_pixels(feet.y)});
    }
}

static void draw_outline(Ui *ui, Rect area, Color ink) {
    draw_border(&ui->draws, rect_padded(area, -2, -2), WASH_LABEL);
    draw_border(&ui->draws, rect_padded(area, -1, -1), ink);
}

static void draw_cursor(const MapView *view) {
    Ui *ui = &view->panel->ui;
    const MapPage *page = &view->panel->map;
    const Drag *drag = &page->drag;
    Rect selection = page->selection;
    if (drag->kind == DRAG_MOVE) {
        selection.x += drag->last_cell.x - drag->first_cell.x;
        selection.y += drag->last_cell.y - drag->first_cell.y;
    }
    if (page->tool == TOOL_SELECT && selection.width > 0) {
        draw_outline(ui, cells_rect(view, selection), INK_NOTICE);
    }
    Point cell = canvas_cell_at(view, ui->mouse);
    if (drag->kind == DRAG_PICK) {
        draw_outline(ui, cells_rect(view, cells_between(drag->first_cell, drag->last_cell)),
                     INK_ACCENT);
    } else if (ui_is_hovered(ui, view->area) && map_holds(&view->map->tiles, cell.x, cell.y)) {
        bool stamps = page->tool == TOOL_PENCIL && page->aim == AIM_NONE && page->stamp.size.x > 0;
        Point size = stamps ? page->stamp.size : (Point){1, 1};
        draw_outline(ui, cells_rect(view, (Rect){cell.x, cell.y, size.x, size.y}), INK_ACCENT);
        const Tile *tile =
            page->layer < view->map->tiles.layer_count
                ? terrain_tile(&(Terrain){&view->map->tiles}, page->layer, cell.x, cell.y)
                : NULL;
        const char *place = ui_format(ui, "[%d, %d]  %s", cell.x, cell.y, tile ? tile->name : "");
        Rect corner = {view->area.x, view->area.y, ui_text_width(place) + GAP_PX, ROW_PX};
        draw_box(&ui->draws, corner, WASH_LABEL);
        ui_text(ui, rect_padded(corner, GAP_PX / 2, 0), INK_PLAIN, place);
    }
}

static void draw_map(const MapView *view) {
    Ui *ui = &view->panel->ui;
    const MapPage *page = &view->panel->map;
    const Map *map = &view->map->tiles;
    World world = {.terrain = {map}};
    for (int32_t i = 0; i < page->drag.dabs.count; i++) {
        const Dab *dab = &page->drag.dabs.items[i];
        terrain_set_cell(&world.terrain, dab->layer, dab->cell.x, dab->cell.y,
                         cell_make(name_table_find(&map->tileset->names, dab->tile), 0));
    }
    Rect whole = cells_rect(view, (Rect){0, 0, map->size.x, map->size.y});
    Color background =
        map->background ? map->background : editor_content(&page->editor)->settings.background;
    draw_border(&ui->draws, rect_padded(whole, -1, -1), INK_FAINT);
    draw_box(&ui->draws, whole, background);
    Rect former = ui_clip(ui, whole);
    draw_layers(view, &world, false);
    draw_events(view, false);
    draw_layers(view, &world, true);
    draw_cell_marks(view, &world.terrain);
    ui_unclip(ui, former);
    draw_players(view);
    draw_events(view, true);
    draw_cursor(view);
    terrain_free(&world.terrain);
}

void map_canvas(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    MapPage *page = &panel->map;
    MapView view = {panel, editor_map(&page->editor), area};
    ui_fill(ui, area, FILL_CARD);
    if (!view.map || view.map->tiles.size.x == 0) {
        ui_placeholder(ui, rect_padded(area, GAP_PX, GAP_PX),
                       tr("Make a map with `+`, under the list of maps."));
        return;
    }
    const Map *map = &view.map->tiles;
    if (strcmp(ui_format(ui, "%s %d %d", view.map->is.name, map->size.x, map->size.y),
               buffer_text(&page->framed_map)) != 0) {
        frame_map(&view);
    }
    bool is_seen = !ui->has_event; // The picture of a pass that has an event is never shown.
    answer_canvas(&view);
    keep_in_sight(&view);
    if (is_seen) {
        draw_map(&view);
    }
}
