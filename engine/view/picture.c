#include "engine/art/paint.h"
#include "engine/view/parts.h"

static const Color trough_color = 0x101420c0;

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

// How a picture's parts reach what is behind them.
typedef struct {
    Color tint;
    Blend blend;
} Finish;

// An outline or a shadow lies under the letters, and must not show through them.
static void draw_words(DrawList *list, const Stage *stage, Ink ink, const TextLayout *text,
                       Point at, Finish finish) {
    bool has_under = color_alpha(ink.outline) > 0 || color_alpha(ink.shadow) > 0;
    int32_t first = list->count;
    view_text(list, stage, text, at, ink);
    if (finish.blend != BLEND_NORMAL || (has_under && color_alpha(finish.tint) < 0xff)) {
        draw_as_pass(list, first, finish.tint, finish.blend);
    } else {
        draw_tinted(list, first, finish.tint);
    }
}

static Fill fill_of(const Stage *stage, const Picture *picture, Color color, bool may_shade) {
    bool shades = may_shade && picture->figure.has_gradient;
    return (Fill){color, shades ? picture_color(stage, picture, TRACK_GRADIENT) : color,
                  picture->figure.toward};
}

static void draw_subject(DrawList *list, Shot shot, const Picture *picture, const Cel *cel,
                         Rect area) {
    const Stage *stage = shot.stage;
    const PictureFigure *figure = &picture->figure;
    Fill fill = fill_of(stage, picture, picture_ink(stage, picture).color, true);
    Point middle = {area.x + area.width / 2, area.y + area.height / 2};
    if (picture->shows == SHOWS_BAR) {
        draw_bar(list, stage, picture, area);
    } else if (picture->shows == SHOWS_LINE) {
        Point by = {picture_px(stage, picture, TRACK_LINE_X),
                    picture_px(stage, picture, TRACK_LINE_Y)};
        view_line(list, middle, by, (int32_t)int_max(figure->thickness_px, 1), fill);
    } else if (picture->shows == SHOWS_CIRCLE) {
        fill.is_round = true;
        fill.ring_px = figure->thickness_px;
        view_fill(list, area, fill);
    } else if (picture->shows == SHOWS_PARTICLES && figure->particles != NO_PARTICLES) {
        view_stream(list, shot, figure->particles, middle, stage->frame - picture->animation_start,
                    picture->serial + 1);
    } else if (picture->shows == SHOWS_MINIMAP) {
        view_minimap(list, shot, picture, area);
    } else if (picture->corner_px > 0) {
        view_nine_slice(list, cel, picture->corner_px, area);
    } else {
        draw_cel(list, cel, area);
    }
}

static void draw_parts(DrawList *list, Shot shot, const Picture *picture,
                       const PictureLayout *layout, Rect whole, Finish finish) {
    const Stage *stage = shot.stage;
    Rect content = layout->content_px;
    content.x += whole.x;
    content.y += whole.y;
    bool is_shape = picture->shows == SHOWS_LINE || picture->shows == SHOWS_CIRCLE;
    int32_t first = list->count;
    view_fill(list, whole,
              fill_of(stage, picture, picture_color(stage, picture, TRACK_BOX), !is_shape));
    if (picture->window != NO_SKIN) {
        view_window(list, &stage->art->skins.items[picture->window], whole);
    }
    if (picture->shows != SHOWS_TEXT) {
        draw_subject(list, shot, picture, &layout->cel, content);
        draw_border(list, picture->shows == SHOWS_BAR ? content : whole, picture->outline);
    }
    draw_time_images(list, first, stage->art, int_max(stage->frame - picture->animation_start, 0));
    draw_tinted(list, first, finish.tint);
    draw_blended(list, first, finish.blend);
    if (picture->shows == SHOWS_TEXT) {
        draw_words(list, stage, picture_ink(stage, picture), &layout->text,
                   (Point){content.x, content.y}, finish);
    }
}

static Blend blend_of(const Art *art, const Picture *picture) {
    int32_t particles =
        picture->shows == SHOWS_PARTICLES ? picture->figure.particles : NO_PARTICLES;
    return picture->blend == BLEND_NORMAL && particles != NO_PARTICLES
               ? art->particles.items[particles].blend
               : picture->blend;
}

// Draws it with its top left corner `at`, neither scaled nor turned.
static void draw_upright(DrawList *list, Shot shot, const Picture *picture,
                         const PictureLayout *layout, Point at) {
    const Art *art = shot.stage->art;
    Rect whole = {at.x, at.y, layout->size_px.x, layout->size_px.y};
    Finish finish = {tint_of(shot.stage, picture), blend_of(art, picture)};
    if (picture->figure.mask == NO_IMAGE) {
        draw_parts(list, shot, picture, layout, whole, finish);
        return;
    }
    Cel mask = art_image_cel(art, picture->figure.mask);
    draw_begin_pass(list, whole, COLOR_CLEAR);
    draw_parts(list, shot, picture, layout, whole, (Finish){COLOR_WHITE, BLEND_NORMAL});
    draw_begin_pass(list, whole, COLOR_CLEAR);
    draw_stencil(list, &mask, plain_ramp, whole);
    draw_end_pass(list, whole, COLOR_WHITE, BLEND_MASK);
    draw_end_pass(list, whole, finish.tint, finish.blend);
}

// Returns false if the picture is on an actor that is not on the map.
static bool find_origin(Shot shot, const Picture *picture, Point *origin) {
    Point ground = {0, 0};
    if (picture->on == ON_MAP) {
        ground = view_place_px(shot, ground);
    } else if (picture->on == ON_ACTOR) {
        const Actor *actor = world_actor(shot.world, picture->actor);
        if (!actor || !actor->on_map) {
            return false;
        }
        ground = view_feet_px(shot, actor);
    }
    *origin = (Point){ground.x + picture_px(shot.stage, picture, TRACK_X),
                      ground.y + picture_px(shot.stage, picture, TRACK_Y)};
    if (picture->on != ON_SCREEN) {
        *origin = view_nearest_px(shot, *origin);
    }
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
    bool spreads = picture->shows == SHOWS_LINE || picture->shows == SHOWS_PARTICLES;
    if (transform.scale_x != 1 || transform.scale_y != 1 || transform.degrees != 0) {
        draw_begin_transform(list, transform);
        draw_upright(list, shot, picture, &layout, (Point){-pivot.x, -pivot.y});
        draw_end_transform(list);
    } else if (spreads || view_touches(shot, at.x - OVERSHOOT_PX, at.y - OVERSHOOT_PX,
                                       layout.size_px.x + 2 * OVERSHOOT_PX,
                                       int_max(layout.size_px.y, layout.text.size_px.y) +
                                           2 * (int64_t)OVERSHOOT_PX)) {
        draw_upright(list, shot, picture, &layout, at);
    }
    text_layout_free(&layout.text);
}
