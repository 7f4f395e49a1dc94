// The tiles of the open map's tileset: taking a stamp from them, and marking what they do.
#include "engine/art/paint.h"
#include "tools/watch/map/parts.h"

#include <string.h>

enum { LOOSE_COLUMNS = 8, LARGEST_TILE_PX = 32, SCROLLBAR_ROOM_PX = 12 };

// Tiles that are shown together: a sheet, or else all that stand alone.
typedef struct {
    const TileRun *sheet; // Or NULL.
    ARRAY(int32_t) loose;
    int32_t count;
    int32_t columns;
    int32_t tile_px;
    int32_t top_px; // Of its heading, in the whole palette.
} TileGroup;

typedef ARRAY(TileGroup) TileGroups;

Cel tile_icon(const Tile *tile) {
    return tile->picture_count > 0 ? tile->cels[0] : (Cel){NO_IMAGE};
}

static int32_t tile_in(const TileGroup *group, Point cell) {
    int32_t index = cell.y * group->columns + cell.x;
    if (index >= group->count) {
        return NO_TILE;
    }
    return group->sheet ? group->sheet->first_tile + index : group->loose.items[index];
}

static int32_t rows_of(const TileGroup *group) {
    return (group->count + group->columns - 1) / group->columns;
}

// Returns the height of them all.
static int32_t find_groups(Ui *ui, const Tileset *tileset, int32_t width_px, TileGroups *groups) {
    TileGroup loose = {.columns = LOOSE_COLUMNS};
    for (int32_t i = 0; i < tileset->characters.names.count; i++) {
        ARRAY_PUSH_IN(&ui->arena, &loose.loose, i);
    }
    ARRAY_PUSH_IN(&ui->arena, groups, loose);
    for (int32_t i = 0; i < tileset->sheet_count; i++) {
        const TileRun *sheet = &tileset->sheets[i];
        if (sheet->tile_count == 1) {
            ARRAY_PUSH_IN(&ui->arena, &groups->items[0].loose, sheet->first_tile);
        } else {
            ARRAY_PUSH_IN(
                &ui->arena, groups,
                (TileGroup){sheet, .count = sheet->tile_count, .columns = sheet->columns});
        }
    }
    groups->items[0].count = groups->items[0].loose.count;
    int32_t top_px = 0;
    for (int32_t i = 0; i < groups->count; i++) {
        TileGroup *group = &groups->items[i];
        group->tile_px = (int32_t)int_clamp(width_px / group->columns, 1, LARGEST_TILE_PX);
        group->top_px = top_px;
        top_px += (group->sheet ? ROW_PX : 0) + rows_of(group) * group->tile_px + GAP_PX / 2;
    }
    return top_px;
}

static bool has_tag(const Panel *panel, const Tile *tile) {
    const NameTable *tags = &editor_content(&panel->map.editor)->tags;
    return tags_have(tile->tags, name_table_find(tags, buffer_text(&panel->map.palette.tag.text)));
}

static void draw_tile(Panel *panel, const Tile *tile, Rect area) {
    Ui *ui = &panel->ui;
    PaletteMode mode = panel->map.palette.mode;
    Cel cel = tile_icon(tile);
    if (tile->stretched_px.x > 0 || cel.area_px.width == cel.area_px.height) {
        draw_cel(&ui->draws, &cel, area);
    } else {
        draw_fitted(ui, cel, area);
    }
    if (tile->picture_count == 0) {
        ui_text(ui, rect_padded(area, 2, 0), INK_DIM, tile->name);
    }
    bool is_marked = mode == PALETTE_PASS ? tile->pass != PASS_OPEN
                                          : mode == PALETTE_TAGS && has_tag(panel, tile);
    if (is_marked) {
        bool is_wall = mode == PALETTE_PASS && pass_is_wall(tile->pass);
        draw_box(&ui->draws, area, is_wall ? 0xa0002890 : 0x0040a090);
        ui_icon(ui, area, INK_PLAIN, is_wall ? ICON_CROSS : ICON_TICK);
    }
}

static void take_stamp(Panel *panel, const Tileset *tileset, const TileGroup *group, Rect cells) {
    MapPage *page = &panel->map;
    stamp_reset(&page->stamp, (Point){cells.width, cells.height}, 1);
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        int32_t tile =
            tile_in(group, (Point){cells.x + i % cells.width, cells.y + i / cells.width});
        page->stamp.tiles[i] =
            arena_text(&page->stamp.arena, tile == NO_TILE ? "" : tileset->tiles[tile].name);
    }
    page->tool = page->tool < TOOL_ERASER ? page->tool : TOOL_PENCIL;
    page->aim = AIM_NONE;
}

// A drag that begins on a tile that has the mark takes it off.
static void mark_cells(Panel *panel, const Tileset *tileset, const TileGroup *group, Rect cells) {
    const TilePalette *palette = &panel->map.palette;
    ARRAY(int32_t) tiles = {0};
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        int32_t tile =
            tile_in(group, (Point){cells.x + i % cells.width, cells.y + i / cells.width});
        if (tile != NO_TILE) {
            ARRAY_PUSH_IN(&panel->ui.arena, &tiles, tile);
        }
    }
    int32_t first = tile_in(group, palette->anchor);
    if (first == NO_TILE || (palette->mode == PALETTE_TAGS && palette->tag.text.length == 0)) {
        return;
    }
    const Tile *tile = &tileset->tiles[first];
    Mark mark = {.word =
                     pass_names[(int32_t)tile->pass == palette->pass ? PASS_OPEN : palette->pass]};
    if (palette->mode == PALETTE_TAGS) {
        mark = (Mark){true, palette->tag.text.bytes, !has_tag(panel, tile)};
    }
    report_change(panel, editor_mark_tiles(&panel->map.editor, tiles.items, tiles.count, mark));
}

static void answer_group(Panel *panel, const Tileset *tileset, const TileGroup *group,
                         int32_t number, Rect area) {
    Ui *ui = &panel->ui;
    TilePalette *palette = &panel->map.palette;
    Point cell = {(int32_t)int_clamp(floor_divide(ui->mouse.x - area.x, group->tile_px), 0,
                                     group->columns - 1),
                  (int32_t)int_clamp(floor_divide(ui->mouse.y - area.y, group->tile_px), 0,
                                     rows_of(group) - 1)};
    int32_t hovered = ui_is_hovered(ui, area) ? tile_in(group, cell) : NO_TILE;
    if (hovered != NO_TILE) {
        const Tile *tile = &tileset->tiles[hovered];
        ui->tip = ui_format(ui, "`%s`   pass: %s", tile->name, pass_names[tile->pass]);
        for (int32_t i = 0; i < tile->tags.count; i++) {
            ui->tip = ui_format(
                ui, "%s%s%s", ui->tip, i == 0 ? "   tags: " : ", ",
                editor_content(&panel->map.editor)->tags.names.items[tile->tags.items[i]]);
        }
    }
    if (hovered != NO_TILE && ui_take_click(ui, area)) {
        ui->dragged = palette;
        palette->group = number;
        palette->anchor = cell;
    }
    if (ui->dragged == palette && palette->group == number) {
        palette->chosen = cells_between(palette->anchor, cell);
        if (ui->event.kind == UI_RELEASE) {
            (palette->mode == PALETTE_PAINT ? take_stamp : mark_cells)(panel, tileset, group,
                                                                       palette->chosen);
            ui->focus = &panel->map;
        }
    }
}

static void draw_group(Panel *panel, const Tileset *tileset, const TileGroup *group, int32_t number,
                       Rect area) {
    Ui *ui = &panel->ui;
    int32_t side = group->tile_px;
    Rect seen = rect_within(area, ui->clip);
    draw_box(&ui->draws, seen, FILL_WINDOW);
    for (int32_t y = (seen.y - area.y) / side;
         seen.height > 0 && area.y + y * side < seen.y + seen.height; y++) {
        for (int32_t x = 0; x < group->columns && tile_in(group, (Point){x, y}) != NO_TILE; x++) {
            draw_tile(panel, &tileset->tiles[tile_in(group, (Point){x, y})],
                      (Rect){area.x + x * side, area.y + y * side, side, side});
        }
    }
    Rect chosen = panel->map.palette.chosen;
    if (panel->map.palette.group == number) {
        Rect outline = {area.x + chosen.x * side, area.y + chosen.y * side, chosen.width * side,
                        chosen.height * side};
        draw_border(&ui->draws, outline, INK_NOTICE);
        draw_border(&ui->draws, rect_padded(outline, 1, 1), INK_NOTICE);
        draw_border(&ui->draws, rect_padded(outline, 2, 2), COLOR_BLACK);
    }
}

static const TileRun *chosen_sheet(const Panel *panel, const Tileset *tileset,
                                   const TileGroups *groups) {
    const TilePalette *palette = &panel->map.palette;
    bool has_group = palette->group != NOT_FOUND && palette->group < groups->count;
    int32_t tile = has_group ? tile_in(&groups->items[palette->group], palette->anchor) : NO_TILE;
    for (int32_t i = tileset->sheet_count - 1; i >= 0; i--) {
        if (tile >= tileset->sheets[i].first_tile) {
            return &tileset->sheets[i];
        }
    }
    return NULL;
}

static void sheet_buttons(Panel *panel, Rect row, const TileRun *sheet) {
    Ui *ui = &panel->ui;
    if (row_button(ui, &row,
                   (UiButton){ICON_FASTER, tr("Sheet"),
                              tr("Paint from an image in the game's folder. You can also drop one "
                                 "on this window.")})) {
        ask(panel, ASK_IMAGE, "", "");
    }
    if (sheet &&
        row_button(ui, &row,
                   (UiButton){.label = tr("Cell size"), .tip = tr("Of the chosen tile's sheet")})) {
        ask(panel, ASK_SHEET_CELL, sheet->name, "");
    }
    if (sheet &&
        row_button(ui, &row,
                   (UiButton){.label = tr("Autotile"), .tip = tr("Of the chosen tile's sheet")})) {
        ask(panel, ASK_SHEET_KIND, sheet->name, "");
    }
}

static void mode_buttons(Panel *panel, Rect *area, const TileRun *sheet) {
    static const Pass offered[] = {PASS_SOLID, PASS_BRIDGE, PASS_ONE_WAY};
    Ui *ui = &panel->ui;
    TilePalette *palette = &panel->map.palette;
    UiButton modes[] = {
        {.label = tr("Paint"), .tip = tr("Drag over tiles to take them as a stamp")},
        {.label = tr("Walls"),
         .tip = tr("Click or drag over tiles to make them block, or to open them again")},
        {.label = tr("Tags"),
         .tip = tr("Click or drag over tiles to give them a tag, or to take it off")},
    };
    Rect row = cut_top(area, CONTROL_PX);
    for (PaletteMode mode = 0; mode <= PALETTE_TAGS; mode++) {
        modes[mode].is_on = palette->mode == mode;
        if (row_button(ui, &row, modes[mode])) {
            palette->mode = mode;
            ui->focus = mode == PALETTE_TAGS ? (const void *)&palette->tag : &panel->map;
        }
    }
    cut_top(area, 2);
    row = cut_top(area, CONTROL_PX);
    if (palette->mode == PALETTE_PAINT) {
        sheet_buttons(panel, row, sheet);
    }
    for (size_t i = 0; palette->mode == PALETTE_PASS && i < COUNT_OF(offered); i++) {
        if (row_button(ui, &row,
                       (UiButton){.label = pass_names[offered[i]],
                                  .is_on = palette->pass == (int32_t)offered[i]})) {
            palette->pass = (int32_t)offered[i];
        }
    }
    if (palette->mode == PALETTE_TAGS) {
        ui_field(ui, &palette->tag, row, tr("Type a tag, such as water"));
    }
    cut_top(area, GAP_PX / 2);
}

void palette_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    MapPage *page = &panel->map;
    const Tileset *tileset = editor_map(&page->editor)->tiles.tileset;
    const char *tiled = editor_tiled_file(&page->editor);
    if (tiled) {
        Rect row = cut_top(&area, CONTROL_PX);
        if (row_button(ui, &row, (UiButton){.label = tr("Open in Tiled")})) {
            panel_open_file(panel, "tiled", tiled);
        }
        ui_placeholder(
            ui, area, tr("This map is drawn in Tiled. Its events can be placed and changed here."));
        return;
    }
    TileGroups groups = {0};
    int32_t height_px = find_groups(ui, tileset, area.width - SCROLLBAR_ROOM_PX, &groups);
    mode_buttons(panel, &area, chosen_sheet(panel, tileset, &groups));
    if (tileset->count == 0) {
        ui_placeholder(ui, area, tr("Drop a sheet of tiles on this window."));
    }

    int32_t scroll_px = ui_scroll(ui, &page->palette.scroll, &area, height_px);
    Rect former = ui_clip(ui, area);
    for (int32_t i = 0; i < groups.count; i++) {
        const TileGroup *group = &groups.items[i];
        Rect whole = {area.x, area.y + group->top_px - scroll_px, area.width, ROW_PX};
        if (group->sheet) {
            ui_text_left(ui, &whole, INK_ACCENT, group->sheet->name);
            ui_text(ui, whole, INK_DIM, group->sheet->path);
        }
        whole = (Rect){area.x, whole.y + (group->sheet ? ROW_PX : 0),
                       group->columns * group->tile_px, rows_of(group) * group->tile_px};
        if (group->count > 0) {
            answer_group(panel, tileset, group, i, whole);
            draw_group(panel, tileset, group, i, whole);
        }
    }
    ui_unclip(ui, former);
}
