// The panel is all that the watch window shows and remembers, with no SDL: a toolbar, and one page
// at a time. Each file here lays out one part of it, from what tools/debug returns in that pass.
#pragma once

#include "engine/archive/archive.h"
#include "engine/text/tr.h"
#include "tools/debug/scripts.h"
#include "tools/watch/map/page.h"
#include "tools/watch/ui/field.h"
#include "tools/watch/ui/list.h"
#include "tools/watch/ui/widgets.h"

enum { ALL_PANES = -1, MILLISECOND_NS = 1000 * 1000 };

typedef enum {
    PAGE_VARIABLES,
    PAGE_SCRIPTS,
    PAGE_WHY,
    PAGE_BREAKPOINTS,
    PAGE_LOG,
    PAGE_PROBLEMS,
    PAGE_PROFILER,
    PAGE_KEYS,
    PAGE_MAP,
    PAGE_COUNT,
} PanelPage;

// The gaps between panes that can be dragged.
typedef enum {
    SPLIT_TREE,
    SPLIT_PINS,
    SPLIT_RUNNING,
    SPLIT_CALLS,
    SPLIT_WIDE_SOURCE,
    SPLIT_WIDE_RUNNING,
    SPLIT_PLAYER,
    SPLIT_ENDINGS,
    SPLIT_EVENTS,
    SPLIT_TOUCH,
    SPLIT_LOG,
    SPLIT_GRAPH,
    SPLIT_STEPS,
    SPLIT_COUNT,
} Split;

// What the lists of variables share: the tree, the pins and the locals.
typedef struct {
    const UiList *list; // The list that last had the focus.
    Buffer key; // The key of its selected row, which stays selected as other rows come and go.
    bool is_editing;
    UiField editor;
} Cursor;

typedef struct {
    UiField filter;
    UiList tree;
    UiField expression;
    UiList pins;
    UiList changes;
    Buffer followed_key;
    int64_t followed_since_ns;
} VariablesPage;

enum { PANE_RUNNING, PANE_CALLS, PANE_SOURCE };

typedef struct {
    int64_t script; // The id of the selected one, or NOT_FOUND.
    UiList scripts;
    UiList calls;
    UiList locals;
    Buffer path; // The file whose source is shown.
    UiList lines;
    int32_t columns_skipped;
    bool is_choosing_file;
    UiList files;
} ScriptsPage;

typedef struct {
    UiList control;
    UiList events;
    UiList pages;
    UiList touch;
    UiList endings;
} WhyPage;

typedef struct {
    UiList steps;
    UiList scripts;
} ProfilerPage;

typedef struct {
    UiField condition;
    UiList list;
    UiField line_condition;
    int32_t narrowed; // The id of the breakpoint that `line_condition` is of.
} BreakpointsPage;

typedef struct {
    UiList lines;
    UiList media;
    UiField console;
    ARRAY(char *) typed;
    int32_t typed_back; // How far back in `typed` the Up key has gone.
} LogPage;

// The link that the last click was on. Its path is empty if there was none.
typedef struct {
    Buffer path;
    int32_t line;
    PanelPage page;
} ClickedLink;

typedef struct {
    Debugger *debugger;
    Ui ui;
    int64_t now_ns;
    bool shows_overlay;
    bool wants_game_focus; // For the host to grant, and to clear.
    Buffer event;          // The key of the selected event, which is `self` in what is typed.
    Buffer opened_event;   // The event that was unfolded by being selected.

    PanelPage page;
    PanelPage page_before_problems;
    int32_t panes[PAGE_COUNT]; // The pane that each page shows in a small window.
    int64_t pause_serial;      // The serial of the last pause that the panel has shown.
    Buffer news;
    Color news_ink;
    int64_t news_end_ns;
    bool keeps_news; // `news` outlasts the next pause, which ends a frame that a reload repeats.

    int32_t hint_px; // The height that the hint needed in the last pass.

    int32_t splits[SPLIT_COUNT]; // Where each has been dragged to, in thousandths; or 0.
    bool is_placing_player;      // The next click in the game's window puts the player there.
    bool is_choosing_map;        // `maps` stands in place of the page.
    UiList maps;

    ClickedLink clicked;
    UiField text_editor; // The program that opens source lines; if empty, any that is installed.

    Cursor cursor;
    VariablesPage variables;
    ScriptsPage scripts;
    WhyPage why;
    BreakpointsPage breakpoints;
    LogPage log;
    ProfilerPage profiler;
    MapPage map;
    UiList offers;
    UiList problems;
    UiList keys;
} Panel;

// The panel must not move afterwards.
void panel_init(Panel *panel, Debugger *debugger);
void panel_free(Panel *panel);

// Handles the event, and leaves the picture in `ui.draws`. What an event changes may show only in
// the next pass.
void panel_pass(Panel *panel, Point size_px, UiEvent event);

// Reloads saved files, and switches to the Problems page or back from it. Returns whether the game
// was reloaded.
bool panel_poll_files(Panel *panel);

// ---- What the parts ask of each other ----

void panel_turn_to(Panel *panel, PanelPage page);

// Shows `text` in the status line for a few seconds.
void panel_announce(Panel *panel, Color ink, const char *text);

// A sentence about the first thing that the last reload lost, or NULL if it lost nothing.
const char *panel_loss_news(Panel *panel);

// Returns ALL_PANES if a page's panes fit side by side. Otherwise it draws their tabs, cuts that
// row off `area`, and returns the pane to show.
int32_t panel_choose_pane(Panel *panel, Rect *area, const UiTab *panes, int32_t count);

// Cuts the first of two panes off `area`, and the gap after it, which can be dragged.
Rect panel_split(Panel *panel, Rect *area, Split split);

// What is remembered from one run to the next: the splits, the text editor, pins and breakpoints.
void panel_transfer(Archive *archive, Panel *panel);

// Draws "path:line" as a link at the right end of a row, unless the path is "".
void panel_source_link(Panel *panel, Rect *row, SourceLine source);

// The most that it cuts off the row.
int32_t panel_link_width(Ui *ui, SourceLine source);

// Makes what is drawn in `area` a link: a click shows the line, and a double click opens it.
void panel_link(Panel *panel, Rect area, SourceLine source);
void panel_follow_double_click(Panel *panel);

// Opens the line in the author's text editor, or shows it here if its file is not on the disk.
void panel_open_source(Panel *panel, SourceLine source);

// Opens a file of the game with `program`, or else with the system's opener. Like
// panel_open_source(), it says in the status line how that went.
void panel_open_file(Panel *panel, const char *program, const char *path);

void panel_show_source(Panel *panel, SourceLine source);
void panel_show_script(Panel *panel, int64_t script);
void panel_edit_breakpoint(Panel *panel, SourceLine source);
void panel_select_event(Panel *panel, ActorId event);

// Draws the rows of a list that has been begun, answers its keys, and ends it.
void variable_rows(Panel *panel, const UiRows *rows, VariableRows variables);

void toolbar(Panel *panel, Rect area);
void timeline_bar(Panel *panel, Rect area);

// Draws the buttons that restart the game and move the player, and cuts them off the right of
// `area`.
void travel_buttons(Panel *panel, Rect *area);
void map_chooser(Panel *panel, Rect area);
void panel_put_player(Panel *panel, Point cell);

// Cuts as many lines as its text needs off the top of `area`.
void status_bar(Panel *panel, Rect *area);

// Draws the offers, if there are any, and cuts their room off the top of `area`.
void offers_strip(Panel *panel, Rect *area, int32_t gap_px);

// Cuts the console, and a strip for the names that it offers, off the bottom of `area`.
void console_bar(Panel *panel, Rect *area);

void history_pane(Panel *panel, Rect area);
void source_pane(Panel *panel, Rect area, SourceLine current);

void variables_page(Panel *panel, Rect area);
void scripts_page(Panel *panel, Rect area);
void why_page(Panel *panel, Rect area);
void breakpoints_page(Panel *panel, Rect area);
void log_page(Panel *panel, Rect area);
void problems_page(Panel *panel, Rect area);
void profiler_page(Panel *panel, Rect area);
void keys_page(Panel *panel, Rect area);
void map_page(Panel *panel, Rect area);

void map_page_init(MapPage *page, Debugger *debugger);
void map_page_free(MapPage *page);

// For a file that was dropped on the window.
void map_page_take_file(Panel *panel, const char *disk_path);

static inline void buffer_set_text(Buffer *buffer, const char *text) {
    buffer_truncate(buffer, 0);
    buffer_add_text(buffer, text);
}
