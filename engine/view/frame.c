// The border and background of a window.
#include "engine/art/paint.h"
#include "engine/view/parts.h"

void view_nine_slice(DrawList *list, const Cel *cel, int32_t corner_px, Rect area) {
    Rect source = cel->area_px;
    int32_t corner = (int32_t)int_min(corner_px, int_min(source.width, source.height) / 2);
    int32_t corner_x = (int32_t)int_min(corner, area.width / 2);
    int32_t corner_y = (int32_t)int_min(corner, area.height / 2);
    int32_t from_x[] = {0, corner, source.width - corner, source.width};
    int32_t from_y[] = {0, corner, source.height - corner, source.height};
    int32_t to_x[] = {0, corner_x, area.width - corner_x, area.width};
    int32_t to_y[] = {0, corner_y, area.height - corner_y, area.height};
    for (int32_t y = 0; y < 3; y++) {
        for (int32_t x = 0; x < 3; x++) {
            Cel slice = *cel;
            slice.area_px = (Rect){source.x + from_x[x], source.y + from_y[y],
                                   from_x[x + 1] - from_x[x], from_y[y + 1] - from_y[y]};
            draw_cel(list, &slice,
                     (Rect){area.x + to_x[x], area.y + to_y[y], to_x[x + 1] - to_x[x],
                            to_y[y + 1] - to_y[y]});
        }
    }
}

// The four sides of `area`, each short of the corners by `gap`.
static void draw_sides(DrawList *list, Rect area, int32_t gap, Color color) {
    int32_t width = area.width - 2 * gap;
    int32_t height = area.height - 2 * gap;
    draw_box(list, (Rect){area.x + gap, area.y, width, 1}, color);
    draw_box(list, (Rect){area.x + gap, area.y + area.height - 1, width, 1}, color);
    draw_box(list, (Rect){area.x, area.y + gap, 1, height}, color);
    draw_box(list, (Rect){area.x + area.width - 1, area.y + gap, 1, height}, color);
}

static void draw_corners(DrawList *list, Rect area, Color color) {
    for (int32_t corner = 0; corner < 4; corner++) {
        Point at = {area.x + corner % 2 * (area.width - 1),
                    area.y + corner / 2 * (area.height - 1)};
        draw_box(list, (Rect){at.x, at.y, 1, 1}, color);
    }
}

// Draws a window's background, a little lighter at the top. The bands do not overlap, so that it
// can be see-through.
static void draw_ground(DrawList *list, Rect area, Color color) {
    enum { BANDS = 8, SHEEN = 3, FULL = 256 };
    for (int32_t band = 0; band < BANDS; band++) {
        int32_t top = area.height * band / BANDS;
        int32_t bottom = area.height * (band + 1) / BANDS;
        Color lit = color_mix(color, color | 0xffffff00, (int64_t)SHEEN * (BANDS - 1 - band), FULL);
        draw_box(list, (Rect){area.x, area.y + top, area.width, bottom - top}, lit);
    }
}

void view_window(DrawList *list, const Skin *skin, Rect area) {
    enum { SMALLEST_FRAMED_PX = 6 };
    if (skin->frame.image != NO_IMAGE) {
        view_nine_slice(list, &skin->frame, skin->corner_px, area);
        return;
    }
    if (color_alpha(skin->border) == 0 || int_min(area.width, area.height) < SMALLEST_FRAMED_PX) {
        draw_box(list, area, skin->background);
        return;
    }
    // A dark rim keeps a light border clear of a light map.
    Color rim = color_mix(skin->background | 0xff, COLOR_BLACK, 3, 4);
    draw_sides(list, area, 2, rim);
    draw_corners(list, rect_inset(area, 1), rim);
    draw_sides(list, rect_inset(area, 1), 1, skin->border);
    draw_ground(list, rect_inset(area, 2), skin->background);
    draw_corners(list, rect_inset(area, 2), skin->border);
}
