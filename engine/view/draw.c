#include "engine/view/draw.h"

#include "engine/art/paint.h"
#include "engine/base/utf8.h"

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

void draw_clip(DrawList *list, Rect target) {
    ARRAY_PUSH(list, (Draw){DRAW_CLIP, .target = target});
}

void draw_unclip(DrawList *list) {
    ARRAY_PUSH(list, (Draw){DRAW_UNCLIP});
}

int32_t draw_character(DrawList *list, const Font *font, Point at, Color color,
                       uint32_t code_point) {
    FontGlyph glyph = font_glyph(font, code_point);
    if (code_point != ' ' && color_alpha(color) > 0) {
        // A glyph from another font shares the baseline.
        Rect pen = {at.x, at.y + font->ascent_px - glyph.font->ascent_px};
        ARRAY_PUSH(list, (Draw){DRAW_GLYPH, .color = color, .target = pen, .glyph = glyph});
    }
    return glyph.glyph->advance_px;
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
        width += font_glyph(font, utf8_next(&text)).glyph->advance_px;
    }
    return width;
}
