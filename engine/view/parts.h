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
} Figure;

typedef ARRAY(Figure) Figures;

// The actors that may be on the screen, from back to front. Free it.
Figures view_find_figures(Shot shot);
void view_figure(DrawList *list, Shot shot, Point camera_px, const Actor *actor);

// Where an actor's feet are drawn on the screen.
Point view_feet_px(const Actor *actor, Point camera_px);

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

// Multiplies the colours of the draws from `first` on.
void view_tint(DrawList *list, int32_t first, Color tint);

static inline bool view_touches_screen(const Art *art, int64_t x, int64_t y, int64_t width,
                                       int64_t height) {
    return x < art->screen_px.x && y < art->screen_px.y && x + width > 0 && y + height > 0;
}

static inline Rect rect_inset(Rect rect, int32_t by) {
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}
