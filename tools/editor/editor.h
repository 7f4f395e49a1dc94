// The map editor's work, with no window. It looks at the game as it was last compiled, and changes
// nothing but the files: the debugger then reloads them, as it does after any other save.
//
// Each `editor_` function that returns bool is one step of undo. If it fails, nothing has changed,
// and `why` has the reason.
#pragma once

#include "tools/debug/debugger.h"
#include "tools/rewrite/workspace.h"

typedef struct {
    Debugger *debugger;
    Workspace *workspace;
    Buffer folder;
    Buffer map; // The name of the one that is open.
    int32_t map_number;
    Buffer why;
    bool has_written; // Since the caller last cleared this. The debugger is then due to be polled.

    // For the change that is being made.
    Arena arena;
    bool has_failed;
} Editor;

// Opens the map that is in play.
void editor_init(Editor *editor, Debugger *debugger);
void editor_free(Editor *editor);

// These last until the debugger next polls or steps. The content may be of a game with errors.
const Content *editor_content(const Editor *editor);
const GameMap *editor_map(const Editor *editor);                       // NULL if there is none.
const Placement *editor_event(const Editor *editor, const char *name); // Likewise.

// Whether the open map's tiles are in a file of Tiled's, whose path it then gives.
const char *editor_tiled_file(const Editor *editor);

void editor_open_map(Editor *editor, const char *name);
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);
bool editor_restore(Editor *editor); // See workspace_overwritten().

// ---- Places in the files ----

typedef struct {
    const char *file; // NULL if the thing is not in a file of the game's.
    YamlPath path;
} Place;

static inline Place place_in(Place parent, const char *step) {
    return (Place){parent.file, path_to(parent.path, step)};
}

Place editor_map_place(const Editor *editor);
Place editor_event_place(const Editor *editor, const char *name);

// What the content was compiled from, at a place in a map; or NULL.
const Node *editor_read(const Editor *editor, Place place);

// With NULL for `yaml`, the value is removed.
bool editor_set(Editor *editor, Place place, const char *yaml);
bool editor_set_text(Editor *editor, Place place, const char *text);
bool editor_append(Editor *editor, Place list, const char *yaml);

// ---- Maps and layers ----

bool editor_new_map(Editor *editor, const char *name);
bool editor_duplicate_map(Editor *editor, const char *name);
bool editor_delete_map(Editor *editor);

// Writes `was`, and changes the name wherever the game uses it.
bool editor_rename_map(Editor *editor, const char *name);

// The top left corner stays.
bool editor_resize_map(Editor *editor, Point size);

bool editor_add_layer(Editor *editor, const char *name);
bool editor_remove_layer(Editor *editor, int32_t layer);
bool editor_raise_layer(Editor *editor, int32_t layer); // It changes places with the next.
bool editor_set_layer_above(Editor *editor, int32_t layer, bool is_above);

// ---- Painting ----

typedef struct {
    int32_t layer;
    Point cell;
    const char *tile; // Its name, or "" for none.
} Dab;

typedef ARRAY(Dab) Dabs;

// Those that are outside the map are passed over.
bool editor_paint(Editor *editor, const Dabs *dabs);

// Moves the tiles in that area from `lowest_layer` up, and its events.
bool editor_move_area(Editor *editor, Rect cells, int32_t lowest_layer, Point by);

// ---- The open map's tileset ----

// Makes a sheet of an image, and guesses from its size how it is laid out. A file that is outside
// the game is copied into `art` first.
bool editor_add_sheet(Editor *editor, const char *disk_path);

Place editor_sheet_place(const Editor *editor, const char *sheet);

// Sets or, with NULL, removes one key of a sheet.
bool editor_set_sheet_key(Editor *editor, const char *sheet, const char *key, const char *yaml);

typedef struct {
    bool is_tag;
    const char *word; // A tag, or a kind of `pass`.
    bool is_on;       // A tag can be taken off.
} Mark;

bool editor_mark_tiles(Editor *editor, const int32_t *tiles, int32_t count, Mark mark);

// ---- Events. Each function that makes one adds its name to `name`. ----

// With NULL for `template`, it is one that says hello.
bool editor_place_event(Editor *editor, const char *template, Point cell, Buffer *name);
bool editor_duplicate_event(Editor *editor, const char *event, Buffer *name);
bool editor_move_event(Editor *editor, const char *event, Point cell);
bool editor_resize_event(Editor *editor, const char *event, Point box_px);
bool editor_delete_event(Editor *editor, const char *event);
bool editor_rename_event(Editor *editor, const char *event, const char *name);
bool editor_set_start(Editor *editor, Point cell);

// Has an event of the map `from` lead to that cell of the open map. A library's door needs an event
// to arrive at, so if there is none, it gets a door there that leads back.
bool editor_lead_here(Editor *editor, const char *from, const char *event, Point cell);
