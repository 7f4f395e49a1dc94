#include "engine/art/paint.h"
#include "engine/view/parts.h"

static const Color trough_color = 0x101420c0;

void view_tint(DrawList *list, int32_t first, Color tint) {
    for (int32_t i = first; tint != COLOR_WHITE && i < list->count; i++) {
        list->items[i].color = color_multiply(list->items[i].color, tint);
    }
}

// The filled length of a bar. It looks empty or full only if it really is.
static int32_t filled_px(double value, double max, int32_t length_px) {
    if (value <= 0 || value >= max) {
        return value <= 0 ? 0 : length_px;
    }
    return (int32_t)int_clamp(real_round(length_px * (value / max)), 1, int_max(length_px - 1, 1));
}

static void draw_bar(DrawList *list, const Stage *stage, const Picture *picture, Rect area) {
    double value = picture_real(stage, picture, TRACK_BAR);
    if (color_alpha(picture->outline) > 0) {
        area = rect_inset(area, 1);
    }
    if (picture_color(stage, picture, TRACK_BOX) == COLOR_CLEAR) {
        draw_box(list, area, trough_color);
    }
    if (area.height > area.width) {
        int32_t height = filled_px(value, picture->bar_max, area.height);
        area = (Rect){area.x, area.y + area.height - height, area.width, height};
    } else {
        area.width = filled_px(value, picture->bar_max, area.width);
    }
    draw_box(list, area, picture_ink(stage, picture).color);
}

static Color tint_of(const Stage *stage, const Picture *picture) {
    return color_faded(picture_color(stage, picture, TRACK_TINT),
                       real_round(picture_real(stage, picture, TRACK_OPACITY) * 0xff), 0xff);
}

static void tint_and_blend(DrawList *list, int32_t first, Color tint, Blend blend) {
    view_tint(list, first, tint);
    for (int32_t i = first; i < list->count; i++) {
        list->items[i].blend = (uint8_t)blend;
    }
}

// An outline or a shadow lies under the letters, and must not show through them.
static void draw_words(DrawList *list, const Stage *stage, const Picture *picture,
                       const TextLayout *text, Point at) {
    Ink ink = picture_ink(stage, picture);
    Color under = color_alpha(ink.outline) > 0 ? ink.outline : ink.shadow;
    Color tint = tint_of(stage, picture);
    int32_t first = list->count;
    view_text(list, stage, text, at, ink);
    if (picture->blend != BLEND_NORMAL || (color_alpha(under) > 0 && color_alpha(tint) < 0xff)) {
        draw_as_group(list, first, under, tint, picture->blend);
    } else {
        view_tint(list, first, tint);
    }
}

// Draws it with its top left corner `at`, neither scaled nor turned.
static void draw_upright(DrawList *list, const Stage *stage, const Picture *picture,
                         const PictureLayout *layout, Point at) {
    Rect whole = {at.x, at.y, layout->size_px.x, layout->size_px.y};
    Rect content = layout->content_px;
    content.x += at.x;
    content.y += at.y;
    int32_t first = list->count;
    draw_box(list, whole, picture_color(stage, picture, TRACK_BOX));
    if (picture->window != NO_SKIN) {
        view_window(list, &stage->art->skins.items[picture->window], whole);
    }
    if (picture->shows == SHOWS_BAR) {
        draw_bar(list, stage, picture, content);
        draw_border(list, content, picture->outline);
    } else if (picture->shows != SHOWS_TEXT) {
        if (picture->corner_px > 0) {
            view_nine_slice(list, &layout->cel, picture->corner_px, content);
        } else {
            draw_cel(list, &layout->cel, content);
        }
        draw_border(list, whole, picture->outline);
    }
    draw_time_images(list, first, stage->art, int_max(stage->frame - picture->animation_start, 0));
    tint_and_blend(list, first, tint_of(stage, picture), picture->blend);
    if (picture->shows == SHOWS_TEXT) {
        draw_words(list, stage, picture, &layout->text, (Point){content.x, content.y});
    }
}

// Returns false if the picture is on an actor that is not on the map.
static bool find_origin(Shot shot, const Picture *picture, Point *origin) {
    Point ground = {0, 0};
    Point camera = view_camera_px(shot);
    if (picture->on == ON_MAP) {
        ground = (Point){-camera.x, -camera.y};
    } else if (picture->on == ON_ACTOR) {
        const Actor *actor = world_actor(shot.world, picture->actor);
        if (!actor || !actor->on_map) {
            return false;
        }
        ground = view_feet_px(actor, camera);
    }
    *origin = (Point){ground.x + picture_px(shot.stage, picture, TRACK_X),
                      ground.y + picture_px(shot.stage, picture, TRACK_Y)};
    return true;
}

static float degrees_in_a_turn(double degrees) {
    return (float)(degrees - 360 * (double)(int64_t)(degrees / 360));
}

void view_picture(DrawList *list, Shot shot, const Picture *picture) {
    enum { OVERSHOOT_PX = 16 }; // Outlines and readings stick out of a picture a little.
    const Stage *stage = shot.stage;
    Transform transform = {
        .scale_x = (float)picture_real(stage, picture, TRACK_SCALE_X),
        .scale_y = (float)picture_real(stage, picture, TRACK_SCALE_Y),
        .degrees = degrees_in_a_turn(picture_real(stage, picture, TRACK_ROTATION)),
    };
    if (color_alpha(tint_of(stage, picture)) == 0 ||
        !find_origin(shot, picture, &transform.origin)) {
        return;
    }
    PictureLayout layout = picture_layout(stage, picture);
    Point pivot = anchor_point(picture->anchor, layout.size_px);
    Point at = {transform.origin.x - pivot.x, transform.origin.y - pivot.y};
    if (transform.scale_x != 1 || transform.scale_y != 1 || transform.degrees != 0) {
        ARRAY_PUSH(list, (Draw){DRAW_TRANSFORM, .transform = transform});
        draw_upright(list, stage, picture, &layout, (Point){-pivot.x, -pivot.y});
        ARRAY_PUSH(list, (Draw){DRAW_UNTRANSFORM});
    } else if (view_touches_screen(stage->art, at.x - OVERSHOOT_PX, at.y - OVERSHOOT_PX,
                                   layout.size_px.x + 2 * OVERSHOOT_PX,
                                   int_max(layout.size_px.y, layout.text.size_px.y) +
                                       2 * (int64_t)OVERSHOOT_PX)) {
        draw_upright(list, stage, picture, &layout, at);
    }
    text_layout_free(&layout.text);
}
