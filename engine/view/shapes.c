// Lines, circles and gradients, as strips of plain colour. Every renderer draws those alike.
#include "engine/art/paint.h"
#include "engine/view/parts.h"

#include <math.h>

enum { MOST_STRIPS = 4096 };

static Rect transposed_if(bool transposes, Rect rect) {
    return transposes ? (Rect){rect.y, rect.x, rect.height, rect.width} : rect;
}

// How much of a row is outside an ellipse at each end; half of its width, if all is.
static int32_t inset_px(Rect ellipse, int32_t y) {
    double down = ellipse.height > 0 ? (2.0 * (y - ellipse.y) + 1) / ellipse.height - 1 : 1;
    return real_round(ellipse.width / 2.0 * (1 - sqrt(fmax(1 - down * down, 0))));
}

void view_fill(DrawList *list, Rect area, Fill fill) {
    if (!fill.is_round && fill.from == fill.to) {
        draw_box(list, area, fill.from);
        return;
    }
    Point way = direction_step(fill.toward);
    bool is_across = way.x != 0;
    area = transposed_if(is_across, area);
    Rect hole = rect_inset(area, fill.ring_px);
    int32_t step = area.height / MOST_STRIPS + 1;
    for (int32_t row = 0; row < area.height; row += step) {
        int32_t part = way.x + way.y > 0 ? row : area.height - 1 - row;
        Color color = color_glide(fill.from, fill.to, part, int_max(area.height - 1, 1));
        int32_t y = area.y + row;
        int32_t inset = fill.is_round ? inset_px(area, y) : 0;
        Rect strip = {area.x + inset, y, area.width - 2 * inset,
                      (int32_t)int_min(step, area.height - row)};
        int32_t side_px = fill.ring_px + inset_px(hole, y) - inset;
        if (fill.ring_px > 0 && hole.width > 0 && 2 * side_px < strip.width) {
            Rect right = {strip.x + strip.width - side_px, y, side_px, strip.height};
            draw_box(list, transposed_if(is_across, right), color);
            strip.width = side_px;
        }
        draw_box(list, transposed_if(is_across, strip), color);
    }
}

void view_line(DrawList *list, Point from, Point by, int32_t thickness_px, Fill fill) {
    bool is_level = abs(by.x) > abs(by.y);
    if (is_level) {
        from = (Point){from.y, from.x};
        by = (Point){by.y, by.x};
    }
    int32_t steps = (int32_t)int_max(abs(by.y), 1);
    double slope = (double)by.x / steps;
    int32_t width_px = real_round(thickness_px * sqrt(1 + slope * slope));
    int32_t step = steps / MOST_STRIPS + 1;
    for (int32_t i = 0; i <= abs(by.y); i += step) {
        Rect strip = {from.x + real_round(slope * i) - width_px / 2, from.y + (by.y < 0 ? -i : i),
                      width_px, step};
        draw_box(list, transposed_if(is_level, strip), color_glide(fill.from, fill.to, i, steps));
    }
}
