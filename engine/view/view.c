#include "engine/view/view.h"

#include "engine/art/paint.h"
#include "engine/view/parts.h"

// Where a picture stands among the other things on the screen, from back to front.
typedef enum {
    DEPTH_BEHIND_MAP,
    DEPTH_ON_MAP,
    DEPTH_OVER_DARKNESS,
    DEPTH_ON_SCREEN,
    DEPTH_OVER_FADE
} Depth;

typedef struct {
    ARRAY(const Picture *) sorted;
    int32_t next;
} PictureQueue;

Point view_camera_px(Shot shot) {
    const Camera *camera = &shot.world->camera;
    Point shake = camera_shake_offset(camera);
    return (Point){camera->position_px.x + shake.x, camera->position_px.y + shake.y};
}

static Depth depth_of(const Picture *picture) {
    if (picture->layer < 0) {
        return DEPTH_BEHIND_MAP;
    }
    if (picture->layer >= PICTURE_LAYER_OVER_FADE) {
        return DEPTH_OVER_FADE;
    }
    if (picture->on == ON_SCREEN) {
        return DEPTH_ON_SCREEN;
    }
    return picture->layer == 0 ? DEPTH_ON_MAP : DEPTH_OVER_DARKNESS;
}

static int compare_pictures(const void *a, const void *b) {
    const Picture *first = *(const Picture *const *)a;
    const Picture *second = *(const Picture *const *)b;
    if (depth_of(first) != depth_of(second)) {
        return depth_of(first) < depth_of(second) ? -1 : 1;
    }
    if (first->layer != second->layer) {
        return first->layer < second->layer ? -1 : 1;
    }
    return (first->serial > second->serial) - (first->serial < second->serial);
}

static PictureQueue queue_pictures(const Pictures *pictures) {
    PictureQueue queue = {0};
    for (int32_t i = 0; i < pictures->by_name.count; i++) {
        ARRAY_PUSH(&queue.sorted, pictures->by_name.items[i]);
    }
    if (queue.sorted.count > 1) {
        qsort(queue.sorted.items, queue.sorted.count, sizeof(const Picture *), compare_pictures);
    }
    return queue;
}

static void begin_zoom(DrawList *list, Shot shot) {
    float zoom = (float)camera_zoom(shot.world) / ZOOM_ONE;
    if (zoom != 1) {
        draw_begin_transform(list, (Transform){.scale_x = zoom, .scale_y = zoom});
    }
}

static void end_zoom(DrawList *list, Shot shot) {
    if (camera_zoom(shot.world) != ZOOM_ONE) {
        draw_end_transform(list);
    }
}

static void draw_pictures(DrawList *list, Shot shot, PictureQueue *queue, Depth depth) {
    Shot on_screen = shot;
    on_screen.view_px = shot.stage->art->screen_px;
    while (queue->next < queue->sorted.count &&
           depth_of(queue->sorted.items[queue->next]) == depth) {
        const Picture *picture = queue->sorted.items[queue->next++];
        if (picture->on == ON_SCREEN) {
            view_picture(list, on_screen, picture);
        } else {
            begin_zoom(list, shot);
            view_picture(list, shot, picture);
            end_zoom(list, shot);
        }
    }
}

static void draw_world(DrawList *list, Shot shot) {
    Figures figures = view_find_figures(shot);
    int32_t next = 0;
    begin_zoom(list, shot);
    view_layers(list, shot, false);
    for (; next < figures.count && figures.items[next].band < BAND_DECK; next++) {
        view_figure(list, shot, figures.items[next]);
    }
    view_layers(list, shot, true);
    for (; next < figures.count; next++) {
        view_figure(list, shot, figures.items[next]);
    }
    end_zoom(list, shot);
    ARRAY_FREE(&figures);
}

static void draw_weather(DrawList *list, Shot shot) {
    const Effects *effects = &shot.stage->effects;
    const Map *map = shot.world->terrain.map;
    int32_t weather = effects->has_weather || !map->has_weather ? effects->weather : map->weather;
    if (weather != NO_PARTICLES) {
        int32_t first = list->count;
        view_stream(list, shot, weather, view_place_px(shot, (Point){0, 0}), shot.stage->frame, 0);
        draw_blended(list, first, shot.stage->art->particles.items[weather].blend);
    }
}

// All that lies over the map and is dark with it.
static void draw_air(DrawList *list, Shot shot) {
    begin_zoom(list, shot);
    view_bursts(list, shot);
    draw_weather(list, shot);
    view_darkness(list, shot);
    end_zoom(list, shot);
}

static void draw_fade(DrawList *list, const Stage *stage, Rect screen) {
    const Tween *fade = &stage->effects.fade;
    FadeRule rule = stage->effects.rule;
    if (rule.image == NO_IMAGE || tween_has_arrived(fade, stage->frame)) {
        draw_box(list, screen, tween_color(fade, stage->frame));
        return;
    }
    // Pixels that are darker than `done` have changed, and those brighter than `due` have not.
    int32_t band = rule.softness_percent * UINT8_MAX / 100 + 1;
    double part = real_clamp(tween_progress(fade, stage->frame), 0, 1);
    int16_t due = (int16_t)real_round(part * (UINT8_MAX + band));
    int16_t done = (int16_t)(due - band);
    Cel cel = art_image_cel(stage->art, rule.image);
    cel.color = (Color)fade->from;
    if (color_alpha((Color)fade->to) == 0xff) {
        draw_box(list, screen, cel.color);
    } else {
        draw_stencil(list, &cel, (Ramp){done, due}, screen);
    }
    cel.color = (Color)fade->to;
    draw_stencil(list, &cel, (Ramp){due, done}, screen);
}

void view_shot(DrawList *list, Shot shot) {
    const Stage *stage = shot.stage;
    const Effects *effects = &stage->effects;
    Rect screen = {0, 0, stage->art->screen_px.x, stage->art->screen_px.y};
    Color background = shot.world->terrain.map->background;
    PictureQueue queue = queue_pictures(&stage->pictures);
    shot.camera_px = view_camera_px(shot);
    shot.view_px = camera_view_px(shot.world);
    list->count = 0;

    draw_box(list, screen, background != COLOR_CLEAR ? background : shot.background);
    draw_pictures(list, shot, &queue, DEPTH_BEHIND_MAP);
    draw_world(list, shot);
    draw_pictures(list, shot, &queue, DEPTH_ON_MAP);
    if (!shot.is_plain) {
        draw_air(list, shot);
    }
    draw_pictures(list, shot, &queue, DEPTH_OVER_DARKNESS);
    Color tint = tween_color(&effects->tint, stage->frame);
    if (tint != COLOR_WHITE) {
        ARRAY_PUSH(list,
                   (Draw){DRAW_BOX, .blend = BLEND_MULTIPLY, .color = tint, .target = screen});
    }
    draw_pictures(list, shot, &queue, DEPTH_ON_SCREEN);
    draw_fade(list, stage, screen);
    draw_box(list, screen, tween_color(&effects->flash, stage->frame));
    draw_pictures(list, shot, &queue, DEPTH_OVER_FADE);
    if (shot.marks) {
        begin_zoom(list, shot);
        for (int32_t i = 0; i < shot.marks->count; i++) {
            ARRAY_PUSH(list, shot.marks->items[i]);
        }
        end_zoom(list, shot);
    }
    view_dialog(list, stage);
    draw_time_images(list, 0, stage->art, shot.frame);
    ARRAY_FREE(&queue.sorted);
}
