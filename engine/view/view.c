#include "engine/view/view.h"

#include "engine/view/parts.h"

// Where a picture stands among the other things on the screen, from back to front.
typedef enum { DEPTH_BEHIND_MAP, DEPTH_ON_MAP, DEPTH_ON_SCREEN, DEPTH_OVER_FADE } Depth;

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
    return picture->on == ON_SCREEN ? DEPTH_ON_SCREEN : DEPTH_ON_MAP;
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

static void draw_pictures(DrawList *list, Shot shot, PictureQueue *queue, Depth depth) {
    while (queue->next < queue->sorted.count &&
           depth_of(queue->sorted.items[queue->next]) == depth) {
        view_picture(list, shot, queue->sorted.items[queue->next++]);
    }
}

static void draw_world(DrawList *list, Shot shot) {
    Point camera_px = view_camera_px(shot);
    Figures figures = view_find_figures(shot);
    int32_t next = 0;
    view_layers(list, shot, false);
    for (; next < figures.count && figures.items[next].band < BAND_DECK; next++) {
        view_figure(list, shot, camera_px, figures.items[next].actor);
    }
    view_layers(list, shot, true);
    for (; next < figures.count; next++) {
        view_figure(list, shot, camera_px, figures.items[next].actor);
    }
    ARRAY_FREE(&figures);
}

void view_shot(DrawList *list, Shot shot) {
    const Stage *stage = shot.stage;
    const Effects *effects = &stage->effects;
    Rect screen = {0, 0, stage->art->screen_px.x, stage->art->screen_px.y};
    Color background = shot.world->terrain.map->background;
    PictureQueue queue = queue_pictures(&stage->pictures);
    list->count = 0;

    draw_box(list, screen, background != COLOR_CLEAR ? background : shot.background);
    draw_pictures(list, shot, &queue, DEPTH_BEHIND_MAP);
    draw_world(list, shot);
    draw_pictures(list, shot, &queue, DEPTH_ON_MAP);
    Color tint = tween_color(&effects->tint, stage->frame);
    if (tint != COLOR_WHITE) {
        ARRAY_PUSH(list,
                   (Draw){DRAW_BOX, .blend = BLEND_MULTIPLY, .color = tint, .target = screen});
    }
    draw_pictures(list, shot, &queue, DEPTH_ON_SCREEN);
    draw_box(list, screen, tween_color(&effects->fade, stage->frame));
    draw_box(list, screen, tween_color(&effects->flash, stage->frame));
    draw_pictures(list, shot, &queue, DEPTH_OVER_FADE);
    for (int32_t i = 0; shot.marks && i < shot.marks->count; i++) {
        ARRAY_PUSH(list, shot.marks->items[i]);
    }
    view_dialog(list, stage);
    draw_time_images(list, 0, stage->art, shot.frame);
    ARRAY_FREE(&queue.sorted);
}
