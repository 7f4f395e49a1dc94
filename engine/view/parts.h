// What the parts of the view share, and nothing outside it needs.
#pragma once

#include "engine/stage/picture_layout.h"
#include "engine/view/view.h"

// The map's layers that are under actors, or over them.
void view_layers(DrawList *list, Shot shot, bool above);

// The order in which actors are drawn. The `above` layers of the map come before BAND_DECK.
typedef enum { BAND_BELOW, BAND_WITH, BAND_DECK, BAND_ABOVE } Band;

typedef struct {
    Band band;
    int32_t feet_y_px;
    int64_t order;
    const Actor *actor;
    Point shift_px; // On a map that wraps: from the actor to this copy of it.
} Figure;

typedef ARRAY(Figure) Figures;

// Those with a light whose feet may be within `margin_px` of the view, from back to front. Free it.
Figures view_find_lit(Shot shot, int64_t margin_px);

// The actors that may be seen, from back to front. Free it.
Figures view_find_figures(Shot shot);
void view_figure(DrawList *list, Shot shot, Figure figure);

// Where an actor's feet are in the view.
Point view_feet_px(Shot shot, const Actor *actor);

void view_darkness(DrawList *list, Shot shot);
void view_bursts(DrawList *list, Shot shot);

// Particles that have been born again and again for `elapsed_frames`. The caller blends them.
void view_stream(DrawList *list, Shot shot, int32_t particles, Point source_px,
                 int64_t elapsed_frames, int64_t seed);

typedef struct {
    Color from;
    Color to;
    Direction toward; // The side that has `to`.
    bool is_round;
    int32_t ring_px; // Above 0, only a rim this thick of what is round.
} Fill;

void view_fill(DrawList *list, Rect area, Fill fill);
void view_line(DrawList *list, Point from, Point by, int32_t thickness_px, Fill fill);
void view_minimap(DrawList *list, Shot shot, const Picture *picture, Rect area);

void view_picture(DrawList *list, Shot shot, const Picture *picture);
void view_dialog(DrawList *list, const Stage *stage);
void view_window(DrawList *list, const Skin *skin, Rect area);

// Stretches the cel over `area`, all but its corners.
void view_nine_slice(DrawList *list, const Cel *cel, int32_t corner_px, Rect area);

// Which part of a text to draw, and how.
typedef struct {
    Point at; // Of the top left corner of `first_line`.
    Ink ink;
    int32_t first_line;
    int32_t end_letter;
} TextRun;

void view_text_run(DrawList *list, const Stage *stage, const TextLayout *text, TextRun run);
void view_text(DrawList *list, const Stage *stage, const TextLayout *text, Point at, Ink ink);

static inline bool view_touches(Shot shot, int64_t x, int64_t y, int64_t width, int64_t height) {
    return x < shot.view_px.x && y < shot.view_px.y && x + width > 0 && y + height > 0;
}

// The part of the map that is seen, and a margin, in subpixels.
static inline Box view_box(Shot shot, int64_t margin_px) {
    Point corner = shot.camera_px;
    return (Box){to_subpixels(corner.x - margin_px), to_subpixels(corner.y - margin_px),
                 to_subpixels(corner.x + shot.view_px.x + margin_px),
                 to_subpixels(corner.y + shot.view_px.y + margin_px)};
}

// Where a pixel of the map is in the view.
static inline Point view_place_px(Shot shot, Point map_px) {
    return (Point){map_px.x - shot.camera_px.x, map_px.y - shot.camera_px.y};
}

// The shot in which all that is on the map is seen `shift_px` further on.
static inline Shot view_shifted(Shot shot, Point shift_px) {
    shot.camera_px = (Point){shot.camera_px.x - shift_px.x, shot.camera_px.y - shift_px.y};
    return shot;
}

// Which copies of `area_px`, a part of the view's plane, are seen: a box of laps, counted from the
// area itself. Along an axis that does not wrap there is just that one.
Box view_laps(Shot shot, Box area_px);

// The offset of one of those laps.
Point view_lap_px(Shot shot, int64_t x, int64_t y);

// The copy of a point in the view's plane that is nearest to the middle of the view.
Point view_nearest_px(Shot shot, Point point_px);

static inline Rect rect_inset(Rect rect, int32_t by) {
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}
