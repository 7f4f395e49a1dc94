#include "engine/view/draw.h"

#include "engine/art/paint.h"
#include "engine/text/utf8.h"

#include <string.h>

static bool is_seen(Rect target, Color color) {
    return target.width > 0 && target.height > 0 && color_alpha(color) > 0;
}

void draw_box(DrawList *list, Rect target, Color color) {
    if (is_seen(target, color)) {
        ARRAY_PUSH(list, (Draw){DRAW_BOX, .color = color, .target = target});
    }
}

void draw_border(DrawList *list, Rect target, Color color) {
    if (target.width <= 2 || target.height <= 2) {
        draw_box(list, target, color);
        return;
    }
    draw_box(list, (Rect){target.x, target.y, target.width, 1}, color);
    draw_box(list, (Rect){target.x, target.y + 1, 1, target.height - 2}, color);
    draw_box(list, (Rect){target.x + target.width - 1, target.y + 1, 1, target.height - 2}, color);
    draw_box(list, (Rect){target.x, target.y + target.height - 1, target.width, 1}, color);
}

void draw_cel(DrawList *list, const Cel *cel, Rect target) {
    if (cel->image == NO_IMAGE) {
        draw_box(list, target, cel->color);
    } else if (is_seen(target, cel->color)) {
        ARRAY_PUSH(list, (Draw){DRAW_IMAGE, cel->flips, .color = cel->color, .target = target,
                                .image = cel->image, .source = cel->area_px});
    }
}

void draw_stencil(DrawList *list, const Cel *cel, Ramp ramp, Rect target) {
    if (is_seen(target, cel->color)) {
        ARRAY_PUSH(list, (Draw){DRAW_STENCIL, .color = cel->color, .target = target,
                                .image = cel->image, .source = cel->area_px, .ramp = ramp});
    }
}

void draw_begin_transform(DrawList *list, Transform transform) {
    ARRAY_PUSH(list, (Draw){DRAW_BEGIN_TRANSFORM, .transform = transform});
}

void draw_end_transform(DrawList *list) {
    ARRAY_PUSH(list, (Draw){DRAW_END_TRANSFORM});
}

void draw_begin_pass(DrawList *list, Rect area, Color ground) {
    ARRAY_PUSH(list, (Draw){DRAW_BEGIN_PASS, .color = ground, .target = area});
}

void draw_end_pass(DrawList *list, Rect area, Color tint, Blend blend) {
    ARRAY_PUSH(list, (Draw){DRAW_END_PASS, .blend = (uint8_t)blend, .color = tint, .target = area});
}

void draw_time_images(DrawList *list, int32_t first, const Art *art, int64_t elapsed_frames) {
    for (int32_t i = first; art->has_animated_images && i < list->count; i++) {
        Draw *draw = &list->items[i];
        if (draw->kind < DRAW_IMAGE || draw->kind > DRAW_STENCIL || draw->is_timed) {
            continue;
        }
        const Image *image = &art->images.items[draw->image];
        if (image->frame_count > 1) {
            int32_t frame = step_in_loop(image->ends_ticks, image->frame_count, elapsed_frames);
            Point corner = frame_corner_px(image->size_px, frame);
            draw->source.x += corner.x;
            draw->source.y += corner.y;
            draw->is_timed = true;
        }
    }
}

// The area that a draw may touch. A glyph's ink may reach out of its box on any side.
static Rect reach_of(const Draw *draw) {
    enum { FAR_PX = 1 << 28 };
    if (draw->kind == DRAW_BEGIN_TRANSFORM) {
        return (Rect){-FAR_PX, -FAR_PX, 2 * FAR_PX, 2 * FAR_PX};
    }
    if (draw->kind != DRAW_GLYPH) {
        return draw->target;
    }
    int32_t size = draw->glyph.size_px;
    return (Rect){draw->target.x - size, draw->target.y - 2 * size,
                  draw->glyph.advance_px + 2 * size, 3 * size};
}

static Rect rect_round_both(Rect a, Rect b) {
    int32_t left = (int32_t)int_min(a.x, b.x);
    int32_t top = (int32_t)int_min(a.y, b.y);
    return (Rect){left, top, (int32_t)int_max(a.x + a.width, b.x + b.width) - left,
                  (int32_t)int_max(a.y + a.height, b.y + b.height) - top};
}

void draw_as_pass(DrawList *list, int32_t first, Color tint, Blend blend) {
    int32_t count = list->count - first;
    if (count == 0) {
        return;
    }
    Rect whole = reach_of(&list->items[first]);
    for (int32_t i = first + 1; i < list->count; i++) {
        whole = rect_round_both(whole, reach_of(&list->items[i]));
    }
    ARRAY_PUSH(list, (Draw){0});
    memmove(list->items + first + 1, list->items + first, (size_t)count * sizeof(Draw));
    list->items[first] = (Draw){DRAW_BEGIN_PASS, .color = COLOR_CLEAR, .target = whole};
    draw_end_pass(list, whole, tint, blend);
}

void draw_tinted(DrawList *list, int32_t first, Color tint) {
    for (int32_t i = first; tint != COLOR_WHITE && i < list->count; i++) {
        if (list->items[i].kind < DRAW_CLIP) {
            list->items[i].color = color_multiply(list->items[i].color, tint);
        }
    }
}

void draw_blended(DrawList *list, int32_t first, Blend blend) {
    for (int32_t i = first; blend != BLEND_NORMAL && i < list->count; i++) {
        list->items[i].blend = (uint8_t)(blend == BLEND_SUBTRACT ? BLEND_ADD : blend);
    }
    if (blend == BLEND_SUBTRACT) {
        draw_as_pass(list, first, COLOR_WHITE, BLEND_SUBTRACT);
    }
}

void draw_clip(DrawList *list, Rect target) {
    ARRAY_PUSH(list, (Draw){DRAW_CLIP, .target = target});
}

void draw_glyph(DrawList *list, FontGlyph glyph, Point pen, Color color) {
    if (glyph.glyph->code_point != ' ' && color_alpha(color) > 0) {
        ARRAY_PUSH(list,
                   (Draw){DRAW_GLYPH, .color = color, .target = {pen.x, pen.y}, .glyph = glyph});
    }
}

int32_t draw_character(DrawList *list, const Font *font, Point at, Color color,
                       uint32_t code_point) {
    FontGlyph glyph = font_glyph(font, code_point);
    draw_glyph(list, glyph, (Point){at.x, at.y + font->ascent_px}, color);
    return glyph.advance_px;
}

int32_t draw_text(DrawList *list, const Font *font, Point at, Color color, const char *text) {
    int32_t width = 0;
    while (*text != '\0') {
        width += draw_character(list, font, (Point){at.x + width, at.y}, color, utf8_next(&text));
    }
    return width;
}

int32_t draw_text_width(const Font *font, const char *text) {
    int32_t width = 0;
    while (*text != '\0') {
        width += font_glyph(font, utf8_next(&text)).advance_px;
    }
    return width;
}
