#include "engine/art/paint.h"
#include "engine/view/parts.h"

enum {
    // With no more actors than this, looking at each is quicker than a search.
    FEW_ACTORS = 512,
    // The search for visible actors allows for the largest picture, in a hop this high.
    SOUGHT_LIFT_PX = 64,
};

static Band band_of(const Actor *actor) {
    if (actor->look.layer == LOOK_ABOVE) {
        return BAND_ABOVE;
    }
    if (actor->level != LEVEL_GROUND) {
        return BAND_DECK;
    }
    return actor->look.layer == LOOK_BELOW ? BAND_BELOW : BAND_WITH;
}

static void add_figure(Figures *figures, const Actor *actor, const Actor *player) {
    const Look *look = &actor->look;
    if (look->visible && (look->sprite != NO_SPRITE || look->color != COLOR_CLEAR)) {
        // In a side-scroller all feet on a floor are level, so a tie puts the player in front.
        int64_t order = actor == player ? INT64_MAX : actor->order;
        ARRAY_PUSH(figures,
                   (Figure){band_of(actor), (int32_t)to_pixels(actor->position.y), order, actor});
    }
}

static int compare_figures(const void *a, const void *b) {
    const Figure *first = a;
    const Figure *second = b;
    if (first->band != second->band) {
        return first->band < second->band ? -1 : 1;
    }
    if (first->feet_y_px != second->feet_y_px) {
        return first->feet_y_px < second->feet_y_px ? -1 : 1;
    }
    return (first->order > second->order) - (first->order < second->order);
}

static Box sought_box(Shot shot) {
    const Art *art = shot.stage->art;
    Point camera = view_camera_px(shot);
    Box screen = {to_subpixels(camera.x), to_subpixels(camera.y),
                  to_subpixels(camera.x + art->screen_px.x),
                  to_subpixels(camera.y + art->screen_px.y)};
    const Index *index = &shot.world->index;
    int64_t reach_px = int_max(art->sprite_reach_px, index->largest_scaled_box_px) *
                       (index->largest_scale / LOOK_SCALE_ONE + 1);
    int64_t margin = to_subpixels(int_min(reach_px + SOUGHT_LIFT_PX, 2 * (int64_t)POSITION_MAX_PX));
    return box_grown(screen, margin, margin);
}

Figures view_find_figures(Shot shot) {
    const World *world = shot.world;
    const Actor *player = world_actor(world, world->player);
    Figures figures = {0};
    if (world->actors.count <= FEW_ACTORS) {
        for (int32_t i = 0; i < world->actors.count; i++) {
            if (world->actors.items[i].on_map) {
                add_figure(&figures, &world->actors.items[i], player);
            }
        }
    } else {
        Nearby nearby = nearby_start(world, sought_box(shot), ROLE_ANY);
        for (const Actor *actor = nearby_next(&nearby); actor; actor = nearby_next(&nearby)) {
            add_figure(&figures, actor, player);
        }
    }
    for (int32_t i = 0; i < shot.fading.count; i++) {
        const Actor *actor = world_actor(world, shot.fading.items[i]);
        if (actor && !actor->on_map) {
            add_figure(&figures, actor, player);
        }
    }
    if (figures.count > 1) {
        qsort(figures.items, figures.count, sizeof *figures.items, compare_figures);
    }
    return figures;
}

// The actor and the camera are rounded alike, so one that is followed holds still on the screen.
Point view_feet_px(const Actor *actor, Point camera_px) {
    return (Point){(int32_t)to_pixels(actor->position.x) - camera_px.x,
                   (int32_t)to_pixels(actor->position.y) - camera_px.y - actor->lift_px};
}

static int32_t scaled(int32_t length_px, const Look *look) {
    return (int32_t)floor_divide((int64_t)length_px * look->scale + LOOK_SCALE_ONE / 2,
                                 LOOK_SCALE_ONE);
}

enum { BLINK_PERIOD_FRAMES = 6, BLINK_SEEN_FRAMES = 4 };

void view_figure(DrawList *list, Shot shot, Point camera_px, const Actor *actor) {
    if (actor_timer(actor, TIMER_BLINK) > 0 &&
        shot.frame % BLINK_PERIOD_FRAMES >= BLINK_SEEN_FRAMES) {
        return;
    }
    const Art *art = shot.stage->art;
    const Look *look = &actor->look;
    Appearance appearance;
    Stance stance = {actor->pose, actor->facing, actor_pose_frames(shot.world, actor),
                     actor->diagonal};
    if (!look_appearance(look, art, stance, (Point){actor->width_px, actor->height_px}, shot.frame,
                         &appearance)) {
        return;
    }
    Cel cel = appearance.cel;
    Point feet = view_feet_px(actor, camera_px);
    Rect target = {.width = scaled(appearance.size_px.x, look),
                   .height = scaled(appearance.size_px.y, look)};
    target.x = feet.x + scaled(appearance.offset_px.x, look) - target.width / 2;
    target.y = feet.y + scaled(appearance.offset_px.y, look) - target.height;
    if (target.width == 0 || target.height == 0 ||
        !view_touches_screen(art, target.x, target.y, target.width, target.height)) {
        return;
    }
    draw_cel(list, &cel, target);
    if (color_alpha(appearance.flash) > 0) {
        cel.color = appearance.flash;
        draw_cel(list, &cel, target);
        ARRAY_LAST(list).kind = cel.image == NO_IMAGE ? DRAW_BOX : DRAW_SHAPE;
    }
}
