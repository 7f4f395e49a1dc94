// What the page Map remembers. Its parts are in this folder; tools/editor does the work.
#pragma once

#include "script/content/names.h"
#include "tools/editor/editor.h"
#include "tools/watch/ui/field.h"
#include "tools/watch/ui/list.h"

typedef enum {
    TOOL_PENCIL,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_ERASER,
    TOOL_EYEDROPPER,
    TOOL_SELECT,
    TOOL_EVENTS,
    TOOL_HAND,
    MAP_TOOL_COUNT,
} Tool;

// Tiles by name, so that they outlast reloads and go from map to map.
typedef struct {
    Point size;
    int32_t layer_count; // They go on the chosen layer and those above it.
    const char **tiles;  // By layer, row and column; "" is an empty cell.
    Arena arena;
} Stamp;

// What the next click on the map is for, in place of the tool.
typedef enum { AIM_NONE, AIM_PLACE, AIM_START, AIM_PLAY, AIM_DOOR } Aim;

typedef enum { DRAG_NONE, DRAG_TOOL, DRAG_MOVE, DRAG_RESIZE, DRAG_PICK, DRAG_PAN } DragKind;

typedef struct {
    DragKind kind;
    Point first_cell;
    Point last_cell;
    Point last_mouse;
    Dabs dabs; // Shown, and not yet written.
} Drag;

typedef enum { PALETTE_PAINT, PALETTE_PASS, PALETTE_TAGS } PaletteMode;

typedef struct {
    PaletteMode mode;
    int32_t pass;
    UiField tag;
    UiList scroll;
    int32_t group; // In which a drag has begun, or in which the stamp was taken.
    Rect chosen;   // Its columns and rows there.
    Point anchor;
} TilePalette;

// A question that a list or a line of text answers.
typedef enum {
    ASK_NOTHING,
    ASK_NEW_MAP,
    ASK_MAP_NAME,
    ASK_COPY_NAME,
    ASK_MAP_SIZE,
    ASK_LAYER_NAME,
    ASK_SHEET_CELL,
    ASK_EVENT_NAME,
    ASK_FORM_TEXT,
    ASK_FIRST_LIST, // From here on, a list answers.
    ASK_TEMPLATE = ASK_FIRST_LIST,
    ASK_IMAGE,
    ASK_SHEET_KIND,
    ASK_FORM_CHOICE,
} Question;

typedef struct {
    Question question;
    Buffer subject; // The sheet, or the row of the form, that it is about.
    UiField field;
    UiList list;
    Files *files; // For ASK_IMAGE.
} Asking;

typedef struct {
    Editor editor;
    Tool tool;
    Aim aim;
    Buffer template; // For AIM_PLACE; "" for a blank event.
    Buffer door_map; // For AIM_DOOR, with `event`.
    Buffer event;    // The selected one's name.
    int32_t layer;
    bool dims_layers;
    uint64_t hidden_layers; // A bit for each of the first.
    bool hides_grid;
    bool shows_walls;
    int32_t zoom_percent;
    Point scroll_px;   // The map's pixel in the canvas's top left corner.
    Buffer framed_map; // The one that the zoom and the scroll were chosen for.
    Buffer tileset;    // Of that map.
    Rect selection;    // In cells.
    Stamp stamp;
    Stamp clipboard;
    Drag drag;
    TilePalette palette;
    Asking asking;
    bool shows_lists; // In a narrow window.
    UiList maps;
    UiList layers;
    UiList form;
    UiList events;
    bool was_overwritten; // Or may have been: the files are then looked at.
} MapPage;
