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

// Adds the actor; or on a map that wraps, each copy of it that is within `margin_px` of the view.
static void add_figures(Figures *figures, Shot shot, const Actor *actor, int64_t margin_px) {
    // In a side-scroller all feet on a floor are level, so a tie puts the player in front.
    int64_t order = actor == world_actor(shot.world, shot.world->player) ? INT64_MAX : actor->order;
    Point feet = view_feet_px(shot, actor);
    Point lap = view_lap_px(shot, 1, 1);
    Box laps = view_laps(shot, box_grown((Box){feet.x, feet.y, feet.x, feet.y},
                                         int_min(margin_px + actor->width_px, lap.x),
                                         int_min(margin_px + actor->height_px, lap.y)));
    for (int64_t y = laps.top; y < laps.bottom; y++) {
        for (int64_t x = laps.left; x < laps.right; x++) {
            Point shift = view_lap_px(shot, x, y);
            int32_t feet_y_px = (int32_t)to_pixels(actor->position.y) + shift.y;
            ARRAY_PUSH(figures, (Figure){band_of(actor), feet_y_px, order, actor, shift});
        }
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
    if (first->order == second->order) {
        return sign_of((int64_t)first->shift_px.x - second->shift_px.x);
    }
    return (first->order > second->order) - (first->order < second->order);
}

// Those whose feet may be within `margin_px` of the view, in no order.
static Figures find_actors(Shot shot, int64_t margin_px) {
    const World *world = shot.world;
    Figures figures = {0};
    if (world->actors.count <= FEW_ACTORS) {
        for (int32_t i = 0; i < world->actors.count; i++) {
            if (world->actors.items[i].on_map) {
                add_figures(&figures, shot, &world->actors.items[i], margin_px);
            }
        }
        return figures;
    }
    Box sought = view_box(shot, int_min(margin_px + SOUGHT_LIFT_PX, 2 * (int64_t)POSITION_MAX_PX));
    Nearby nearby = nearby_start(world, sought, ROLE_ANY);
    for (const Actor *actor = nearby_next(&nearby); actor; actor = nearby_next(&nearby)) {
        add_figures(&figures, shot, actor, margin_px);
    }
    return figures;
}

// Keeps the wanted ones, in an order that a load does not change.
static Figures sorted_figures(Figures figures, bool (*is_wanted)(const Look *)) {
    int32_t kept = 0;
    for (int32_t i = 0; i < figures.count; i++) {
        if (is_wanted(&figures.items[i].actor->look)) {
            figures.items[kept++] = figures.items[i];
        }
    }
    figures.count = kept;
    if (figures.count > 1) {
        qsort(figures.items, figures.count, sizeof *figures.items, compare_figures);
    }
    return figures;
}

static bool is_lit(const Look *look) {
    return look->light != NO_LIGHT;
}

static bool is_seen(const Look *look) {
    return look->visible && (look->sprite != NO_SPRITE || look->color != COLOR_CLEAR);
}

Figures view_find_lit(Shot shot, int64_t margin_px) {
    return sorted_figures(find_actors(shot, margin_px), is_lit);
}

Figures view_find_figures(Shot shot) {
    const World *world = shot.world;
    const Index *index = &world->index;
    int64_t reach_px = int_max(shot.stage->art->sprite_reach_px, index->largest_scaled_box_px) *
                       (index->largest_scale / LOOK_SCALE_ONE + 1);
    Figures figures = find_actors(shot, reach_px);
    for (int32_t i = 0; i < shot.fading.count; i++) {
        const Actor *actor = world_actor(world, shot.fading.items[i]);
        if (actor && !actor->on_map) {
            add_figures(&figures, shot, actor, reach_px);
        }
    }
    return sorted_figures(figures, is_seen);
}

// The actor and the camera are rounded alike, so one that is followed holds still on the screen.
Point view_feet_px(Shot shot, const Actor *actor) {
    return view_place_px(shot, (Point){(int32_t)to_pixels(actor->position.x),
                                       (int32_t)to_pixels(actor->position.y) - actor->lift_px});
}

static int32_t scaled(int32_t length_px, const Look *look, int32_t stretch) {
    int64_t scale = (int64_t)look->scale * stretch / LOOK_THOUSAND;
    int64_t scaled_px = floor_divide(length_px * scale + LOOK_SCALE_ONE / 2, LOOK_SCALE_ONE);
    return (int32_t)int_clamp(scaled_px, -INT32_MAX / 4, INT32_MAX / 4);
}

// Where its picture is, before that is turned.
static Rect find_target(Shot shot, const Actor *actor, const Appearance *appearance) {
    const Look *look = &actor->look;
    Point feet = view_feet_px(shot, actor);
    Rect target = {.width = scaled(appearance->size_px.x, look, abs(look->scale_x)),
                   .height = scaled(appearance->size_px.y, look, abs(look->scale_y))};
    target.x = feet.x + scaled(appearance->offset_px.x, look, look->scale_x) - target.width / 2;
    target.y = feet.y + scaled(appearance->offset_px.y, look, abs(look->scale_y)) - target.height;
    return target;
}

static void draw_appearance(DrawList *list, const Look *look, Appearance appearance, Rect target) {
    Cel cel = appearance.cel;
    cel.flips ^= (look->scale_x < 0 ? FLIP_X : 0) | (look->scale_y < 0 ? FLIP_Y : 0);
    int32_t first = list->count;
    draw_cel(list, &cel, target);
    draw_blended(list, first, (Blend)look->blend);
    if (color_alpha(appearance.flash) > 0) {
        cel.color = appearance.flash;
        draw_cel(list, &cel, target);
        ARRAY_LAST(list).kind = cel.image == NO_IMAGE ? DRAW_BOX : DRAW_SHAPE;
    }
}

enum { BLINK_PERIOD_FRAMES = 6, BLINK_SEEN_FRAMES = 4 };

void view_figure(DrawList *list, Shot shot, Figure figure) {
    const Actor *actor = figure.actor;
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
    Rect target = find_target(view_shifted(shot, figure.shift_px), actor, &appearance);
    int32_t turn = look->rotation % (360 * LOOK_THOUSAND);
    int64_t swing_px = turn != 0 ? int_max(target.width, target.height) / 2 : 0;
    if (target.width == 0 || target.height == 0 ||
        !view_touches(shot, target.x - swing_px, target.y - swing_px, target.width + 2 * swing_px,
                      target.height + 2 * swing_px)) {
        return;
    }
    if (turn == 0) {
        draw_appearance(list, look, appearance, target);
        return;
    }
    Point half = {target.width / 2, target.height / 2};
    Point middle = {target.x + half.x, target.y + half.y};
    draw_begin_transform(list, (Transform){middle, 1, 1, (float)turn / LOOK_THOUSAND});
    draw_appearance(list, look, appearance, (Rect){-half.x, -half.y, target.width, target.height});
    draw_end_transform(list);
}
