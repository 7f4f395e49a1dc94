#include "engine/stage/picture_layout.h"

#include "engine/art/paint.h"
#include "engine/stage/stage.h"

enum { MAX_DEGREES = 1000000000, PLAIN_LINE_GAP_PX = 1 };

static const Color bar_color = 0x58c860ff;
static const Point label_padding_px = {3, 1};

const TrackRow track_rows[TRACK_COUNT] = {
    [TRACK_X] = {"x", 0, -PICTURE_MAX_PX, PICTURE_MAX_PX},
    [TRACK_Y] = {"y", 0, -PICTURE_MAX_PX, PICTURE_MAX_PX},
    [TRACK_WIDTH] = {"width", 0, 0, PICTURE_MAX_PX},
    [TRACK_HEIGHT] = {"height", 0, 0, PICTURE_MAX_PX},
    [TRACK_SCALE_X] = {"scale_x", 1, -PICTURE_MAX_SCALE, PICTURE_MAX_SCALE},
    [TRACK_SCALE_Y] = {"scale_y", 1, -PICTURE_MAX_SCALE, PICTURE_MAX_SCALE},
    [TRACK_ROTATION] = {"rotation", 0, -MAX_DEGREES, MAX_DEGREES},
    [TRACK_OPACITY] = {"opacity", 1, 0, 1},
    [TRACK_BAR] = {"bar", 0, 0, TWEEN_MAX},
    [TRACK_LINE_X] = {"line_x", 0, -PICTURE_MAX_PX, PICTURE_MAX_PX},
    [TRACK_LINE_Y] = {"line_y", 0, -PICTURE_MAX_PX, PICTURE_MAX_PX},
    [TRACK_TINT] = {"tint", COLOR_WHITE, 0, UINT32_MAX},
    [TRACK_COLOR] = {"color", COLOR_WHITE, 0, UINT32_MAX},
    [TRACK_BOX] = {"box", COLOR_CLEAR, 0, UINT32_MAX},
    [TRACK_GRADIENT] = {"gradient", COLOR_CLEAR, 0, UINT32_MAX},
};

double picture_real(const Stage *stage, const Picture *picture, Track track) {
    double value = tween_value(&picture->tracks[track], stage->frame);
    return real_clamp(value, (double)track_rows[track].low, (double)track_rows[track].high);
}

int32_t picture_px(const Stage *stage, const Picture *picture, Track track) {
    return real_round(picture_real(stage, picture, track));
}

Color picture_color(const Stage *stage, const Picture *picture, Track track) {
    return tween_color(&picture->tracks[track], stage->frame);
}

static const Skin *window_skin(const Stage *stage, const Picture *picture) {
    return picture->window == NO_SKIN ? NULL : &stage->art->skins.items[picture->window];
}

Ink skin_ink(const Skin *skin) {
    return (Ink){skin->text, skin->outline, skin->shadow};
}

Ink picture_ink(const Stage *stage, const Picture *picture) {
    const Skin *skin = window_skin(stage, picture);
    Ink ink = skin ? skin_ink(skin) : (Ink){COLOR_WHITE};
    if (picture->colored) {
        ink.color = picture_color(stage, picture, TRACK_COLOR);
    } else if (picture->shows == SHOWS_BAR) {
        ink.color = bar_color;
    } else if (!skin && picture->outline == COLOR_CLEAR &&
               color_is_light(picture_color(stage, picture, TRACK_BOX))) {
        ink.color = COLOR_DARK_TEXT;
    }
    if (picture->outline != COLOR_CLEAR) {
        ink.outline = picture->outline;
    }
    return ink;
}

const Animation *picture_animation(const Stage *stage, const Picture *picture) {
    if (picture->sprite == NO_SPRITE) {
        return NULL;
    }
    return sprite_find_animation(&stage->art->sprites.items[picture->sprite], picture->animation);
}

// The cel that an image shows. `cell` is clamped, since a picture keeps it when its `grid` changes.
static Cel image_cel(const Art *art, const Picture *picture) {
    Cel cel = art_image_cel(art, picture->image);
    Point grid = {(int32_t)int_max(picture->grid.x, 1), (int32_t)int_max(picture->grid.y, 1)};
    int32_t cell = (int32_t)int_clamp(picture->cell, 0, grid.x * grid.y - 1);
    Point size = {cel.area_px.width / grid.x, cel.area_px.height / grid.y};
    cel.area_px = (Rect){cell % grid.x * size.x, cell / grid.x * size.y, size.x, size.y};
    return cel;
}

static Cel current_cel(const Stage *stage, const Picture *picture) {
    if (picture->shows == SHOWS_IMAGE && picture->image != NO_IMAGE) {
        return image_cel(stage->art, picture);
    }
    if (picture->shows != SHOWS_SPRITE || picture->sprite == NO_SPRITE) {
        return (Cel){NO_IMAGE};
    }
    const Sprite *sprite = &stage->art->sprites.items[picture->sprite];
    const Animation *animation = picture_animation(stage, picture);
    int64_t elapsed = int_max(stage->frame - picture->animation_start, 0);
    if (picture->cell != NO_CELL) {
        return sprite_cell(sprite, picture->cell);
    }
    return animation ? animation_cel(animation, picture->facing, elapsed)
                     : sprite_pose_cel(sprite, POSE_IDLE, picture->facing, elapsed);
}

static Point padding_px(const Stage *stage, const Picture *picture) {
    const Skin *skin = window_skin(stage, picture);
    if (skin) {
        return skin->padding_px;
    }
    const Tween *box = &picture->tracks[TRACK_BOX];
    bool is_label = picture->shows == SHOWS_TEXT && (box->from != 0 || box->to != 0);
    return is_label ? label_padding_px : (Point){0, 0};
}

static TextLayout lay_out_text(const Stage *stage, const Picture *picture, int32_t width_px) {
    const Skin *skin = window_skin(stage, picture);
    Font font = stage->art->fonts.items[picture->font != NOT_FOUND ? picture->font : FONT_DEFAULT];
    if (skin && picture->font == NOT_FOUND) {
        font = skin_font(stage->art, skin);
    }
    TextOptions options = {
        .art = stage->art,
        .font = font_sized(&font, picture->text_size_px),
        .width_px = width_px,
        .line_gap_px = skin ? skin->line_gap_px : PLAIN_LINE_GAP_PX,
        .align = picture->align,
    };
    return text_layout(picture->text, options);
}

// The size to draw a cel at. If only one side is given, it keeps its proportions.
static Point fit_cel(Cel cel, Point wanted) {
    Point own = {cel.area_px.width, cel.area_px.height};
    if (own.x == 0 || own.y == 0 || (wanted.x == 0 && wanted.y == 0)) {
        return own;
    }
    return (Point){(int32_t)int_min((int64_t)wanted.y * own.x / own.y, PICTURE_MAX_PX),
                   (int32_t)int_min((int64_t)wanted.x * own.y / own.x, PICTURE_MAX_PX)};
}

PictureLayout picture_layout(const Stage *stage, const Picture *picture) {
    Point padding = padding_px(stage, picture);
    Point size = {picture_px(stage, picture, TRACK_WIDTH),
                  picture_px(stage, picture, TRACK_HEIGHT)};
    Point inner = {size.x > 0 ? (int32_t)int_max(size.x - 2 * padding.x, 1) : 0,
                   size.y > 0 ? (int32_t)int_max(size.y - 2 * padding.y, 1) : 0};

    PictureLayout layout = {.cel = current_cel(stage, picture), .size_px = size};
    Point fitted = fit_cel(layout.cel, inner);
    if (picture->shows == SHOWS_TEXT) {
        layout.text = lay_out_text(stage, picture, inner.x);
        fitted = layout.text.size_px;
    }
    if (size.x == 0 && picture->shows != SHOWS_NOTHING) {
        inner.x = fitted.x;
        layout.size_px.x = fitted.x + 2 * padding.x;
    }
    if (size.y == 0 && picture->shows != SHOWS_NOTHING) {
        inner.y = fitted.y;
        layout.size_px.y = fitted.y + 2 * padding.y;
    }
    layout.content_px = (Rect){padding.x, padding.y, inner.x, inner.y};
    return layout;
}

Point picture_size_px(const Stage *stage, const Picture *picture) {
    PictureLayout layout = picture_layout(stage, picture);
    text_layout_free(&layout.text);
    return layout.size_px;
}
