#include "tools/cli/chart.h"

#include "engine/sdl/screenshot.h"
#include "engine/text/tr.h"
#include "engine/view/view.h"
#include "script/game/maps.h"
#include "script/game/pages.h"
#include "tools/host/console.h"

#include <inttypes.h>

enum { CHART_MAX_PX = 16384, CHART_MAX_AREA_PX = 64 * 1024 * 1024 };
enum { RULER_WIDTH_PX = 28, RULER_HEIGHT_PX = 14, LABEL_MAX_TRIES = 4, LABELS_MAX_COUNT = 2000 };

#define COLOR_OF_RULERS UINT32_C(0x202028ff)
#define COLOR_OF_LABELS UINT32_C(0x000000c0)
#define COLOR_OF_EVENTS UINT32_C(0xffe040ff)
#define COLOR_OF_ABSENT UINT32_C(0xc0c0c0ff)
#define COLOR_OF_SHADE UINT32_C(0x000018a8)
#define COLOR_OF_START UINT32_C(0x40ffa0ff)

typedef struct {
    DrawList list;
    Point size_px;
    Point corner_px; // Of the map, in the picture.
    ARRAY(Rect) labels;
} Chart;

static bool covers_a_label(const Chart *chart, Rect area) {
    for (int32_t i = 0; i < chart->labels.count; i++) {
        Rect other = chart->labels.items[i];
        if (area.x < other.x + other.width && other.x < area.x + area.width &&
            area.y < other.y + other.height && other.y < area.y + area.height) {
            return true;
        }
    }
    return false;
}

// Over the box if there is room, or else under it and any labels that are there.
static void draw_label(Chart *chart, Rect box, Color color, const char *name) {
    const Font *font = font_builtin(FONT_SMALL);
    Rect area = {.width = draw_text_width(font, name) + 3, .height = font->height_px + 1};
    area.x = (int32_t)int_max(
        int_min(box.x + (box.width - area.width) / 2, chart->size_px.x - area.width),
        chart->corner_px.x);
    area.y = box.y - area.height;
    for (int i = 0; i < LABEL_MAX_TRIES; i++) {
        if (area.y >= chart->corner_px.y && !covers_a_label(chart, area)) {
            break;
        }
        area.y = (int32_t)int_min(box.y + box.height + (int64_t)i * area.height,
                                  chart->size_px.y - area.height);
    }
    ARRAY_PUSH(&chart->labels, area);
    draw_box(&chart->list, area, COLOR_OF_LABELS);
    draw_text(&chart->list, font, (Point){area.x + 2, area.y}, color, name);
}

static void mark(Chart *chart, const Actor *actor, Color color, const char *name) {
    Box box = actor_box(actor);
    Rect area = {chart->corner_px.x + (int32_t)to_pixels(box.left),
                 chart->corner_px.y + (int32_t)to_pixels(box.top),
                 (int32_t)to_pixels(box.right - box.left),
                 (int32_t)to_pixels(box.bottom - box.top)};
    draw_border(&chart->list, area, color);
    if (name && chart->labels.count < LABELS_MAX_COUNT) {
        draw_label(chart, area, color, name);
    }
}

// The names of such events only say where they are, and there are often hundreds.
static bool was_placed_by_tile(const Content *content, const Placement *placement) {
    int32_t index = name_table_find(&content->template_names, placement->blueprint->is.name);
    return index != NOT_FOUND && content->templates.items[index] == placement->blueprint;
}

static void mark_events(Chart *chart, const Game *game) {
    const GameMap *game_map = &game->content->maps.items[game->map];
    for (int32_t i = 0; i < game_map->events.count; i++) {
        const Placement *placement = &game_map->events.items[i];
        const Actor *actor = world_actor(&game->world, game->events.placed.items[i]);
        mark(chart, actor, actor->on_map ? COLOR_OF_EVENTS : COLOR_OF_ABSENT,
             was_placed_by_tile(game->content, placement) ? NULL : placement->name);
    }
    if (game->map == game->content->settings.start.map) {
        mark(chart, world_actor(&game->world, PLAYER_ID), COLOR_OF_START,
             tr_in("on a map's picture", "start"));
    }
}

// Numbers every cell, or every 5th, 25th and so on, as there is room.
static void draw_ruler(Chart *chart, int32_t cells, int32_t cell_px, bool is_across) {
    const Font *font = font_builtin(FONT_SMALL);
    char number[16];
    snprintf(number, sizeof number, "%" PRId32, cells - 1);
    int32_t room_px = is_across ? draw_text_width(font, number) + 4 : font->height_px;
    int32_t step = 1;
    while (step * cell_px < room_px) {
        step *= 5;
    }
    for (int32_t i = 0; i < cells; i += step) {
        snprintf(number, sizeof number, "%" PRId32, i);
        int32_t width = draw_text_width(font, number);
        int32_t middle = i * cell_px + cell_px / 2;
        Point at = is_across ? (Point){RULER_WIDTH_PX + middle - width / 2, 1}
                             : (Point){RULER_WIDTH_PX - 2 - width,
                                       RULER_HEIGHT_PX + middle - font->height_px / 2};
        draw_text(&chart->list, font, at, COLOR_OF_ABSENT, number);
    }
}

static void shade_cells(Chart *chart, const Map *tiles, ChartStyle style) {
    for (int32_t y = 0; y < tiles->size.y; y++) {
        for (int32_t x = 0, first = 0; x <= tiles->size.x; x++) {
            if (x == tiles->size.x || style.is_lit(style.context, (Point){x, y})) {
                draw_box(&chart->list,
                         (Rect){chart->corner_px.x + first * tiles->cell_px.x,
                                chart->corner_px.y + y * tiles->cell_px.y,
                                (x - first) * tiles->cell_px.x, tiles->cell_px.y},
                         COLOR_OF_SHADE);
                first = x + 1;
            }
        }
    }
}

// The map as a new game would find it, on a screen that is large enough for all of it.
static void draw_chart(Chart *chart, const Content *content, int32_t map, ChartStyle style) {
    Game *game = game_new_unbegun(content, (GameOptions){0});
    const Start *start = &content->settings.start;
    map_enter(game, map, start->map == map ? start->position : (Point){0});
    pages_refresh(game);
    world_actor(&game->world, PLAYER_ID)->look.visible = start->map == map;
    game->world.screen_px = chart->size_px;
    camera_set_zoom(&game->world, ZOOM_ONE);
    camera_pan(&game->world, -chart->corner_px.x, -chart->corner_px.y, 0);

    Art art = content->art;
    art.screen_px = chart->size_px;
    Stage stage;
    stage_init(&stage, &art);
    view_shot(&chart->list, (Shot){&game->world, &stage, .background = content->settings.background,
                                   .is_plain = true});
    const Map *tiles = &content->maps.items[map].tiles;
    if (style.is_lit) {
        shade_cells(chart, tiles, style);
    }
    if (!style.is_plain) {
        mark_events(chart, game);
        draw_box(&chart->list, (Rect){0, 0, chart->size_px.x, RULER_HEIGHT_PX}, COLOR_OF_RULERS);
        draw_box(&chart->list, (Rect){0, 0, RULER_WIDTH_PX, chart->size_px.y}, COLOR_OF_RULERS);
        draw_ruler(chart, tiles->size.x, tiles->cell_px.x, true);
        draw_ruler(chart, tiles->size.y, tiles->cell_px.y, false);
    }
    stage_free(&stage);
    game_free(game);
}

Status chart_save(const Content *content, AssetCache *assets, int32_t map, ChartStyle style,
                  const char *path) {
    const Map *tiles = &content->maps.items[map].tiles;
    int64_t width = (int64_t)tiles->size.x * tiles->cell_px.x;
    int64_t height = (int64_t)tiles->size.y * tiles->cell_px.y;
    if (int_max(width, height) > CHART_MAX_PX || width * height > CHART_MAX_AREA_PX) {
        return console_error("`%s` is %" PRId64 " x %" PRId64
                             " pixels, but a picture may be at most "
                             "16,384 each way and 64 million in all",
                             content->maps.items[map].is.name, width, height);
    }

    Chart chart = {.corner_px =
                       style.is_plain ? (Point){0} : (Point){RULER_WIDTH_PX, RULER_HEIGHT_PX}};
    chart.size_px =
        (Point){chart.corner_px.x + (int32_t)width, chart.corner_px.y + (int32_t)height};
    draw_chart(&chart, content, map, style);

    Buffer why = {0};
    Status status = screenshot_save(&chart.list, &content->art, assets, chart.size_px, path, &why)
                        ? STATUS_OK
                        : console_error("cannot write `%s`: %s", path, buffer_text(&why));
    buffer_free(&why);
    ARRAY_FREE(&chart.list);
    ARRAY_FREE(&chart.labels);
    return status;
}
