// The light pass: the darkness, with each light added to it, multiplies the world.
#include "engine/art/paint.h"
#include "engine/view/parts.h"

typedef struct {
    int32_t light;
    Point at_px; // In the view.
    int32_t percent;
    int32_t degrees;
    uint64_t seed;
} Lamp;

static void draw_lamp(DrawList *list, Shot shot, Lamp lamp) {
    const Light *light = &shot.stage->art->lights.items[lamp.light];
    double strength = light_strength(light, lamp.seed, shot.frame);
    int32_t radius = real_round(light->radius_px * lamp.percent / 100.0 * (3 + strength) / 4);
    Point at = {lamp.at_px.x + light->offset_px.x, lamp.at_px.y + light->offset_px.y};
    if (!view_touches(shot, at.x - radius, at.y - radius, 2 * (int64_t)radius,
                      2 * (int64_t)radius)) {
        return;
    }
    Cel cel = light->cel;
    cel.color = color_faded(cel.color, real_round(strength * 0xff), 0xff);
    draw_begin_transform(list, (Transform){at, 1, 1, light->turns ? (float)lamp.degrees : 0});
    draw_cel(list, &cel, (Rect){-radius, -radius, 2 * radius, 2 * radius});
    draw_end_transform(list);
}

static void draw_actors_lamps(DrawList *list, Shot shot, int32_t reach_px) {
    static const int32_t degrees[FACING_COUNT] = {
        [DIRECTION_DOWN] = 90,    [DIRECTION_LEFT] = 180,   [DIRECTION_UP] = 270,
        [FACING_DOWN_LEFT] = 135, [FACING_DOWN_RIGHT] = 45, [FACING_UP_LEFT] = 225,
        [FACING_UP_RIGHT] = 315,
    };
    Figures figures = view_find_lit(shot, reach_px * LIGHT_MAX_PERCENT / 100);
    for (int32_t i = 0; i < figures.count; i++) {
        const Actor *actor = figures.items[i].actor;
        const Look *look = &actor->look;
        if (actor->on_map) {
            Point at = view_feet_px(view_shifted(shot, figures.items[i].shift_px), actor);
            at.y -= actor->height_px / 2;
            int32_t way = actor->diagonal >= FACING_DOWN_LEFT ? actor->diagonal : actor->facing;
            draw_lamp(list, shot,
                      (Lamp){look->light, at, look->light_percent,
                             degrees[way] + look->rotation / LOOK_THOUSAND % 360,
                             (uint64_t)actor->order});
        }
    }
    ARRAY_FREE(&figures);
}

static void draw_tiles_lamps(DrawList *list, Shot shot, int32_t reach_px) {
    const Terrain *terrain = &shot.world->terrain;
    const Map *map = terrain->map;
    Box cells = map_cells_under(map, view_box(shot, reach_px));
    for (int32_t layer = 0; layer < map->layer_count; layer++) {
        for (int64_t y = cells.top; map->layers[layer].visible && y < cells.bottom; y++) {
            for (int64_t x = cells.left; x < cells.right; x++) {
                const Tile *tile = terrain_tile(terrain, layer, x, y);
                if (tile && tile->shines) {
                    Point at = {
                        (int32_t)(x * map->cell_px.x + map->cell_px.x / 2 - shot.camera_px.x),
                        (int32_t)(y * map->cell_px.y + map->cell_px.y / 2 - shot.camera_px.y)};
                    draw_lamp(list, shot,
                              (Lamp){tile->light, at, 100, 90, (uint64_t)(y * 4099 + x)});
                }
            }
        }
    }
}

void view_darkness(DrawList *list, Shot shot) {
    Color ambient = stage_darkness(shot.stage, shot.world->terrain.map->darkness);
    if (ambient == COLOR_WHITE) {
        return;
    }
    Rect view = {0, 0, shot.view_px.x, shot.view_px.y};
    draw_begin_pass(list, view, ambient);
    int32_t first = list->count;
    if (shot.stage->art->lights.count > 0) {
        draw_tiles_lamps(list, shot, shot.stage->art->light_reach_px);
        draw_actors_lamps(list, shot, shot.stage->art->light_reach_px);
    }
    draw_blended(list, first, BLEND_ADD);
    draw_end_pass(list, view, COLOR_WHITE, BLEND_MULTIPLY);
}
