// What the parts of the page Map ask of each other.
#pragma once

#include "tools/watch/panel.h"

// Says why, if a change was refused. Returns `is_done`.
bool report_change(Panel *panel, bool is_done);

// A button at the left of `row`, which it cuts off.
bool row_button(Ui *ui, Rect *row, UiButton button);

// Makes a stamp of empty cells, in place of what it held.
void stamp_reset(Stamp *stamp, Point size, int32_t layer_count);
const char **stamp_tile(const Stamp *stamp, int32_t layer, Point cell);

// The cells from one to the other, both included.
Rect cells_between(Point a, Point b);

// Draws a picture as large as fits in `area`, by a whole number if that enlarges it.
void draw_fitted(Ui *ui, Cel cel, Rect area);

// What an event of that blueprint looks like when it is first seen. It has no size if it never is.
Cel blueprint_picture(const Content *content, const Blueprint *blueprint);
Cel tile_icon(const Tile *tile);

// ---- canvas.c and strokes.c ----

typedef struct {
    Panel *panel;
    const GameMap *map;
    Rect area;
} MapView;

void map_canvas(Panel *panel, Rect area);
void canvas_zoom(Panel *panel, Rect area, Point about, int32_t steps);
Point canvas_cell_at(const MapView *view, Point mouse);
Rect canvas_rect(const MapView *view, Rect map_px);

// Where an event's box is, in the map's pixels, with any drag that is under way.
Rect event_box_px(const MapView *view, const Placement *event);

Rect resize_handle(Rect box);

void answer_canvas(const MapView *view);

// ---- The side panes ----

void maps_pane(Panel *panel, Rect area);
void layers_pane(Panel *panel, Rect area);
void palette_pane(Panel *panel, Rect area);
void events_pane(Panel *panel, Rect area);

// Opens an event's first script, or its definition, in the author's text editor.
void open_event(Panel *panel, const Placement *event);

// ---- asking.c ----

typedef struct {
    const char *value;
    const char *label;
    Cel picture; // It may have no size.
} Pick;

typedef ARRAY(Pick) Picks;

void ask(Panel *panel, Question question, const char *subject, const char *text);
void stop_asking(Panel *panel);

// Takes the place of the right pane while there is a question.
void asking_pane(Panel *panel, Rect area);

// form.c: for the row that `asking.subject` names.
void add_form_picks(Panel *panel, Picks *picks);
bool answer_form(Panel *panel, const char *answer);

void add_domain_picks(Panel *panel, const Domain *domain, Picks *picks);
