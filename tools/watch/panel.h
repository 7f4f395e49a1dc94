// All that the watch window shows and remembers, with no SDL: a toolbar, and one page at a time.
// Each file here lays out one part of it, from what tools/debug answers in that pass.
#pragma once

#include "tools/debug/scripts.h"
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
    PAGE_KEYS,
    PAGE_COUNT,
} PanelPage;

// What the lists of variables share: the tree, the pins and the locals.
typedef struct {
    const UiList *list; // The one that last had the focus.
    Buffer key;         // Of its selected row, which is kept as rows come and go around it.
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
    Buffer path; // Of the source that is shown.
    UiList lines;
    int32_t columns_skipped;
    bool is_choosing_file;
    UiList files;
} ScriptsPage;

typedef struct {
    UiList control;
    UiList events;
    UiList pages;
} WhyPage;

typedef struct {
    UiField condition;
    UiList list;
} BreakpointsPage;

typedef struct {
    UiList lines;
    UiField console;
    ARRAY(char *) typed;
    int32_t typed_back; // How many of those the Up key has gone through.
} LogPage;

typedef struct {
    Debugger *debugger;
    Ui ui;
    int64_t now_ns;
    bool shows_overlay;
    Buffer event;        // The key of the selected event, which is `self` in what is typed.
    Buffer opened_event; // The one that was unfolded by being selected, until another is.

    PanelPage page;
    PanelPage page_before_problems;
    int32_t panes[PAGE_COUNT]; // The one that each page shows in a small window.
    int64_t pause_serial;      // Of the last pause that it has turned to.
    Buffer news;
    Color news_ink;
    int64_t news_end_ns;
    bool keeps_news; // Through the next pause, which ends a frame that a reload repeats.

    Cursor cursor;
    VariablesPage variables;
    ScriptsPage scripts;
    WhyPage why;
    BreakpointsPage breakpoints;
    LogPage log;
    UiList offers;
    UiList problems;
    UiList keys;
} Panel;

// The panel must not move afterwards.
void panel_init(Panel *panel, Debugger *debugger);
void panel_free(Panel *panel);

// Answers the event, and leaves the picture in `ui.draws`. What an event changes may show only in
// the next pass.
void panel_pass(Panel *panel, Point size_px, UiEvent event);

// Takes up a saved file, and turns to its errors or back from them. Returns whether it was taken.
bool panel_poll_files(Panel *panel);

// ---- What the parts ask of each other ----

void panel_turn_to(Panel *panel, PanelPage page);

// Says it in the status line for a few seconds.
void panel_announce(Panel *panel, Color ink, const char *text);

// A sentence about the first thing that the last reload lost, or NULL if it lost nothing.
const char *panel_loss_news(Panel *panel);

// ALL_PANES if there is room for a page's panes side by side. Otherwise it cuts a row of their
// names off `area`, and returns the one to show.
int32_t panel_choose_pane(Panel *panel, Rect *area, const UiTab *panes, int32_t count);

// "path:line" at the right end of a row, as a link. It does nothing for nowhere.
void panel_source_link(Panel *panel, Rect *row, SourceLine source);

void panel_show_source(Panel *panel, SourceLine source);
void panel_show_script(Panel *panel, int64_t script);
void panel_select_event(Panel *panel, ActorId event);

// Draws the rows of a list that has been begun, answers its keys, and ends it.
void variable_rows(Panel *panel, const UiRows *rows, VariableRows variables);

void toolbar(Panel *panel, Rect area);
void timeline_bar(Panel *panel, Rect area);
void status_bar(Panel *panel, Rect area);

// Cuts its room off the top of `area`, if there are any offers.
void offers_strip(Panel *panel, Rect *area, int32_t gap_px);

void history_pane(Panel *panel, Rect area);
void source_pane(Panel *panel, Rect area, SourceLine current);

void variables_page(Panel *panel, Rect area);
void scripts_page(Panel *panel, Rect area);
void why_page(Panel *panel, Rect area);
void breakpoints_page(Panel *panel, Rect area);
void log_page(Panel *panel, Rect area);
void problems_page(Panel *panel, Rect area);
void keys_page(Panel *panel, Rect area);

static inline void buffer_set_text(Buffer *buffer, const char *text) {
    buffer_truncate(buffer, 0);
    buffer_add_text(buffer, text);
}
