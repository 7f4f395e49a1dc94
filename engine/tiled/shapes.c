// Shapes of any form, cut into the upright rectangles that the world can test.
#include "engine/containers/memory.h"
#include "engine/math/trigonometry.h"
#include "engine/tiled/parts.h"

Spot transform_spot(Transform transform, Spot spot) {
    return (Spot){transform.origin.x + spot.x * transform.across.x + spot.y * transform.down.x,
                  transform.origin.y + spot.x * transform.across.y + spot.y * transform.down.y};
}

Transform transform_then(Transform first, Transform second) {
    Transform turn = {second.across, second.down};
    return (Transform){transform_spot(turn, first.across), transform_spot(turn, first.down),
                       transform_spot(second, first.origin)};
}

Transform outline_transform(const Outline *outline) {
    double sine = sine_of_degrees(outline->degrees);
    double cosine = cosine_of_degrees(outline->degrees);
    return (Transform){{cosine, sine}, {-sine, cosine}, {outline->x_px, outline->y_px}};
}

typedef struct {
    TiledReader *reader;
    Span span;
    Box clip_px;
    Rects *rects;
    ARRAY(Spot) corners;
    ARRAY(int32_t) crossings;
} Cutter;

// Adds the part of a box that is inside the clip. With `is_line`, it may have no width or no
// height.
static bool add_rect(Cutter *cutter, Box box_px, bool is_line) {
    Box box = box_common(box_px, cutter->clip_px);
    Rect rect = {(int32_t)box.left, (int32_t)box.top, (int32_t)(box.right - box.left),
                 (int32_t)(box.bottom - box.top)};
    if (int_min(rect.width, rect.height) < (is_line ? 0 : 1) || rect.width + rect.height == 0) {
        return true;
    }

    // A row that is like the one above it makes that one taller.
    Rects *rects = cutter->rects;
    int64_t oldest = int_max(rects->count - int_max(cutter->crossings.count, 1), 0);
    for (int32_t i = rects->count - 1; rect.height > 0 && i >= oldest; i--) {
        Rect *above = &rects->items[i];
        if (above->x == rect.x && above->width == rect.width &&
            above->y + above->height == rect.y) {
            above->height += rect.height;
            return true;
        }
    }
    ARRAY_PUSH(rects, rect);
    return tiled_spend(cutter->reader, 2 * sizeof rect, cutter->span);
}

static int32_t x_between(Spot a, Spot b, double y) {
    return nearest_px(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
}

static int compare_ints(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

// A pixel is inside if an odd number of edges is left of its middle.
static bool cut_row(Cutter *cutter, int64_t y) {
    int32_t count = cutter->corners.count;
    double middle = (double)y + 0.5;
    cutter->crossings.count = 0;
    for (int32_t i = 0; i < count; i++) {
        Spot a = cutter->corners.items[i];
        Spot b = cutter->corners.items[(i + 1) % count];
        if ((a.y < middle) != (b.y < middle)) {
            ARRAY_PUSH(&cutter->crossings, x_between(a, b, middle));
        }
    }
    int32_t *xs = cutter->crossings.items;
    int64_t found = cutter->crossings.count;
    if (found > 0) {
        qsort(xs, (size_t)found, sizeof *xs, compare_ints);
    }
    bool has_room = tiled_spend(cutter->reader, count + found * found, cutter->span);
    for (int32_t i = 0; has_room && i + 1 < found; i += 2) {
        has_room = add_rect(cutter, (Box){xs[i], y, xs[i + 1], y + 1}, false);
    }
    return has_room;
}

static bool cut_area(Cutter *cutter) {
    int64_t top = cutter->clip_px.bottom;
    int64_t bottom = cutter->clip_px.top;
    for (int32_t i = 0; i < cutter->corners.count; i++) {
        top = int_min(top, nearest_px(cutter->corners.items[i].y));
        bottom = int_max(bottom, nearest_px(cutter->corners.items[i].y));
    }
    bool has_room = true;
    bottom = int_min(bottom, cutter->clip_px.bottom);
    for (int64_t y = int_max(top, cutter->clip_px.top); has_room && y < bottom; y++) {
        has_room = cut_row(cutter, y);
    }
    return has_room;
}

// A level or upright line has no thickness, so that one between two cells blocks neither.
static bool cut_line(Cutter *cutter, Spot from, Spot to) {
    Spot a = {nearest_px(from.x), nearest_px(from.y)};
    Spot b = {nearest_px(to.x), nearest_px(to.y)};
    Box bounds = {(int64_t)fmin(a.x, b.x), (int64_t)fmin(a.y, b.y), (int64_t)fmax(a.x, b.x),
                  (int64_t)fmax(a.y, b.y)};
    if (a.x == b.x || a.y == b.y) {
        return add_rect(cutter, bounds, true);
    }
    Box rows = box_common(bounds, cutter->clip_px);
    bool has_room = tiled_spend(cutter->reader, int_max(rows.bottom - rows.top, 0), cutter->span);
    for (int64_t y = rows.top; has_room && y < rows.bottom; y++) {
        int32_t upper = x_between(a, b, (double)y);
        int32_t lower = x_between(a, b, (double)y + 1);
        has_room =
            add_rect(cutter, (Box){int_min(upper, lower), y, int_max(upper, lower), y + 1}, true);
    }
    return has_room;
}

bool outline_cut(TiledReader *reader, const Outline *outline, Transform transform, Box clip_px,
                 Rects *rects, Span span) {
    Area area = outline->extent_px;
    const Spot corners[] = {{area.x, area.y},
                            {area.x + area.width, area.y},
                            {area.x + area.width, area.y + area.height},
                            {area.x, area.y + area.height}};
    bool is_polygon = outline->shape == TILED_POLYGON;
    int32_t count = is_polygon ? outline->point_count : (int32_t)COUNT_OF(corners);
    Cutter cutter = {reader, span, clip_px, rects};
    transform = transform_then(outline_transform(outline), transform);
    bool has_room = tiled_spend(reader, count, span);
    for (int32_t i = 0; has_room && i < count; i++) {
        ARRAY_PUSH(&cutter.corners,
                   transform_spot(transform, is_polygon ? outline->points[i] : corners[i]));
    }
    if (is_polygon && outline->is_open) {
        for (int32_t i = 1; has_room && i < count; i++) {
            has_room = cut_line(&cutter, cutter.corners.items[i - 1], cutter.corners.items[i]);
        }
    } else {
        has_room = has_room && cut_area(&cutter);
    }
    ARRAY_FREE(&cutter.corners);
    ARRAY_FREE(&cutter.crossings);
    return has_room;
}

static Point corner_px(const Outline *outline, Transform transform, int32_t number) {
    Spot spot = transform_spot(transform_then(outline_transform(outline), transform),
                               outline->points[number]);
    return (Point){nearest_px(spot.x), nearest_px(spot.y)};
}

Box outline_bounds(const Outline *outline, Transform transform) {
    Box bounds = {0};
    for (int32_t i = 0; i < outline->point_count; i++) {
        Point corner = corner_px(outline, transform, i);
        Box spot = {corner.x, corner.y, corner.x, corner.y};
        bounds = i == 0 ? spot : box_hull(bounds, spot);
    }
    return bounds;
}

bool outline_find_slope(const Outline *outline, Transform transform, Box box_px, Slope *slope) {
    int64_t width = box_length(box_px, AXIS_X);
    int32_t height = (int32_t)box_length(box_px, AXIS_Y);
    int32_t tops[2] = {INT32_MAX, INT32_MAX}; // At the left and the right.
    int32_t bottoms[2] = {0, 0};
    for (int32_t i = 0; i < outline->point_count; i++) {
        Point corner = corner_px(outline, transform, i);
        int64_t x = corner.x - box_px.left;
        int64_t y = int_min(corner.y - box_px.top, height);
        if ((x > 0 && x < width) || x < -1 || x > width + 1 || y < -1) {
            return false;
        }
        tops[x > 0] = (int32_t)int_clamp(y, 0, tops[x > 0]);
        bottoms[x > 0] = (int32_t)int_max(y, bottoms[x > 0]);
    }
    bool is_floor = int_min(bottoms[0], bottoms[1]) == height;
    bool is_ceiling = int_max(tops[0], tops[1]) == 0;
    if (outline->is_open || is_floor == is_ceiling || int_max(tops[0], tops[1]) > height) {
        return false;
    }
    *slope = is_floor ? (Slope){height - tops[0], height - tops[1]}
                      : (Slope){bottoms[0], bottoms[1], .is_ceiling = true};
    return slope->left_px != slope->right_px;
}
