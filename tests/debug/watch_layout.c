// The watch window's layout in each language: in every state, on every page and at any size, no
// letters overlap or lack a glyph, and only the author's own words are ever cut short.
#include "engine/containers/memory.h"
#include "tests/debug/rig.h"
#include "tools/debug/offers.h"
#include "tools/host/screen.h"
#include "tools/host/tool_language.h"
#include "tools/watch/overlay.h"
#include "tools/watch/panel.h"

enum { MOST_PANES = 5, MOUSE_STEP_PX = 20 };

static const char *const languages[] = {"en", "ja"};

// The smallest, and those on both sides of where the layout changes.
static const Point sizes_px[] = {{380, 320}, {470, 360}, {599, 700},
                                 {600, 440}, {720, 439}, {820, 600}};

static const char yaml[] = "start: {map: shop, at: [0, 0]}\n"
                           "variables:\n"
                           "  gold: 0\n"
                           "  speed: 1\n"
                           "  lives: 3\n"
                           "  spare: 1\n"
                           "  とても長い名前を付けられてしまった変数のひとつ: "
                           "画面の端まで届くほど長い文字列が入っています\n"
                           "tables: {items: {fields: {price: 0}, rows: {herb: {price: 8}}}}\n"
                           "tilesets: {plain: {tiles: {.: {color: black}}}}\n"
                           "maps:\n"
                           "  shop:\n"
                           "    tileset: plain\n"
                           "    layers: [{rows: '....'}]\n"
                           "    events:\n"
                           "      guard:\n"
                           "        at: [1, 0]\n"
                           "        pages:\n"
                           "          - {on_action: [say: Hello]}\n"
                           "          - {when: gold > 0 and lives > 0, auto: [say: Halt]}\n"
                           "      ghost: {at: [2, 0], pages: [{when: gold < 0}]}\n"
                           "commons:\n"
                           "  pay:\n"
                           "    do:\n"
                           "      - let: wage = 5\n"
                           "      - set: gold += wage\n"
                           "  clerk:\n"
                           "    trigger: parallel\n"
                           "    do:\n"
                           "      - wait: 10\n"
                           "      - call: pay()\n"
                           "      - wait: 10\n"
                           "      - log: ${gold / (lives - lives)}\n"
                           "  idler: {trigger: parallel, do: [wait_until: gold < 0]}\n";

static Panel panel;
static int fault_count;

static Box box_of(Rect rect) {
    return (Box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

static void report(const char *state, const char *fault, const char *text) {
    print_error("%s, %s, %d x %d, page %d: %s: %s\n", tool_language(), state, panel.ui.screen.width,
                panel.ui.screen.height, (int)panel.page + 1, fault, text);
    fault_count++;
}

// The long name and its text are the author's in any sentence.
static bool may_be_cut(const char *text) {
    return strstr(yaml, text) || strstr(text, "長い");
}

static void check_cuts(const char *state) {
    for (int32_t i = 0; i < panel.ui.cuts.count; i++) {
        if (!may_be_cut(panel.ui.cuts.items[i].text)) {
            report(state, "cut short", panel.ui.cuts.items[i].text);
        }
    }
}

static void check_letters(const char *state) {
    const Ui *ui = &panel.ui;
    const Font *font = font_builtin(FONT_DEFAULT);
    const Glyph *missing = font_glyph(font, 0x10ffff).glyph;
    ARRAY(Box) letters = {0};
    Rect clip = ui->screen;
    for (int32_t i = 0; i < ui->draws.count; i++) {
        const Draw *draw = &ui->draws.items[i];
        clip = draw->kind == DRAW_CLIP ? draw->target : clip;
        if (draw->kind != DRAW_GLYPH) {
            continue;
        }
        Rect whole = {draw->target.x, draw->target.y - font->ascent_px, draw->glyph.advance_px,
                      font->height_px};
        Box letter = box_of(rect_within(whole, clip));
        bool is_sound = draw->glyph.glyph != missing && whole.x + whole.width <= ui->screen.width;
        if (letter.top == letter.bottom) {
            continue;
        }
        for (int32_t j = 0; j < letters.count; j++) {
            is_sound &= !box_overlaps(letters.items[j], letter);
        }
        if (!is_sound) {
            report(state, "a letter is missing, outside or over another",
                   arena_format(arena, "%d, %d", whole.x, whole.y));
        }
        ARRAY_PUSH(&letters, letter);
    }
    assert_true(letters.count > 30);
    ARRAY_FREE(&letters);
}

// What a pass changes shows in the next.
static void settle(Point size_px) {
    panel_pass(&panel, size_px, (UiEvent){UI_NOTHING});
    panel_pass(&panel, size_px, (UiEvent){UI_NOTHING});
}

// Each part that takes the focus has a hint of its own.
static void check_view(const char *state, Point size_px) {
    settle(size_px);
    for (int32_t stops = panel.ui.stops.count; stops > 0; stops--) {
        panel_pass(&panel, size_px, (UiEvent){UI_KEY, .key = UI_TAB});
        settle(size_px);
        check_cuts(state);
    }
    check_letters(state);
}

// A view is one pane of one page. Returns whether there is such a pane.
static bool turn_to_view(int view) {
    static const int last_panes[PAGE_COUNT] = {[PAGE_VARIABLES] = 2,
                                               [PAGE_SCRIPTS] = 2,
                                               [PAGE_WHY] = 4,
                                               [PAGE_LOG] = 1,
                                               [PAGE_PROFILER] = 2};
    if (view % MOST_PANES > last_panes[view / MOST_PANES]) {
        return false;
    }
    panel_turn_to(&panel, (PanelPage)(view / MOST_PANES));
    panel.panes[panel.page] = view % MOST_PANES;
    return true;
}

static void check_pages(const char *state) {
    settle(sizes_px[0]); // A new pause turns to its script.
    for (size_t size = 0; size < COUNT_OF(sizes_px); size++) {
        for (int view = 0; view < PAGE_COUNT * MOST_PANES; view++) {
            if (turn_to_view(view)) {
                check_view(state, sizes_px[size]);
            }
        }
    }
}

static void check_tips(void) {
    Point size_px = sizes_px[0];
    int tip_count = 0;
    for (int view = 0; view <= PAGE_BREAKPOINTS * MOST_PANES; view++) {
        if (!turn_to_view(view)) {
            continue;
        }
        for (int32_t y = 0; y < size_px.y; y += MOUSE_STEP_PX) {
            for (int32_t x = 0; x < size_px.x; x += MOUSE_STEP_PX) {
                panel.ui.mouse = (Point){x, y};
                panel_pass(&panel, size_px, (UiEvent){UI_NOTHING});
                tip_count += ui_tip(&panel.ui) != NULL;
                check_cuts("a tip");
            }
        }
    }
    panel.ui.mouse = (Point){-1, -1};
    assert_true(tip_count > 100);
}

static void pass_seconds(int seconds) {
    for (int i = 0; i < seconds * 10; i++) {
        panel.now_ns += (int64_t)100 * MILLISECOND_NS;
        panel_poll_files(&panel);
    }
}

static void check_play(void) {
    Buffer why = {0};
    check_pages("new");
    play(3);
    assert_string_equal(console("lives = 2"), "");
    assert_string_equal(console("speed = 2"), "");
    debugger_pin(debugger, row_named("gold").key);
    assert_true(debugger_pin_expression(debugger, "gold < 0", "", &why));
    assert_true(debugger_toggle_change_breakpoint(debugger, row_named("gold").key, &why));
    buffer_set_text(&panel.variables.followed_key, row_named("gold").key);
    panel_select_event(&panel, debugger_game(debugger)->events.placed.items[0]);
    break_at(30);
    panel.breakpoints.list.selected = 2;
    pass_seconds(1);
    play(20);
    assert_int_equal(debugger_pause_info(debugger, arena).reason, PAUSE_BREAKPOINT);
    check_pages("at a change");
    assert_int_equal(go(GO_ON).reason, PAUSE_BREAKPOINT);
    check_pages("at a line");
    check_tips();
    assert_int_equal(go(GO_ON).reason, PAUSE_ERROR);
    check_pages("at an error");
    debugger_rewind(debugger, 15);
    check_pages("rewound");
}

static void check_reloads(void) {
    panel_turn_to(&panel, PAGE_VARIABLES); // The map editor shows errors itself.
    rewrite("gold += wage", "glod += wage");
    pass_seconds(1);
    assert_int_equal(panel.page, PAGE_PROBLEMS);
    check_pages("paused with a mistake");
    debugger_go(debugger, GO_ON, NOT_FOUND);
    check_pages("with a mistake");
    rewrite("glod += wage", "gold += wage");
    rewrite("speed: 1\n  lives: 3", "speed: 4\n  lives: 9");
    pass_seconds(1);
    assert_int_equal(debugger_offers(debugger, arena).count, 2);
    check_pages("with offers");
}

TEST(every_text_has_room_in_every_language) {
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        tool_language_set(languages[i]);
        rig_open(yaml);
        panel_init(&panel, debugger);
        check_play();
        check_reloads();
        panel_free(&panel);
        rig_close(NULL);
    }
    assert_int_equal(fault_count, 0);
}

TEST(a_long_error_is_shown_whole) {
    enum { WORD_COUNT = 70 };
    tool_language_set("en");
    rig_open(yaml);
    panel_init(&panel, debugger);
    const char *words = "";
    for (int i = 0; i < WORD_COUNT; i++) {
        words = arena_format(arena, "%sword%d_", words, i);
    }
    const char *error = console(arena_format(arena, "gold + %s", words));
    assert_holds(error, "word69");
    panel_announce(&panel, INK_BAD, error);
    panel_turn_to(&panel, PAGE_LOG);
    settle((Point){820, 600});
    for (int32_t i = 0; i < panel.ui.cuts.count; i++) {
        assert_int_equal(panel.ui.cuts.items[i].text[0], 'g'); // Only what was typed.
    }
    panel_free(&panel);
}

TEST(a_name_in_the_overlay_hides_no_actor) {
    rig_open("start: {map: yard, at: [0, 0]}\n"
             "tilesets: {plain: {tiles: {.: {color: black}}}}\n"
             "maps:\n"
             "  yard:\n"
             "    tileset: plain\n"
             "    layers: [{rows: \"........\\n........\\n........\\n........\\n........\"}]\n"
             "    events:\n"
             "      giant: {at: [6, 4], sprite: red, on_start: [set: this.scale = 3]}\n"
             "      upper: {at: [2, 2], sprite: red}\n"
             "      lower: {at: [2, 3], sprite: red}\n");
    play(2);
    const Game *game = debugger_game(debugger);
    const Box figures[] = {{96, 32, 112, 80}, {32, 32, 48, 64}};
    Point camera_px = screen_camera_px(game);
    DrawList list = {0};
    overlay_draw(&list, game, NO_ACTOR);
    int32_t letter_count = 0;
    for (int32_t i = 0; i < list.count; i++) {
        Rect pen = list.items[i].target; // On the baseline.
        Box spot = box_of((Rect){pen.x + camera_px.x, pen.y + camera_px.y - 1, 1, 1});
        if (list.items[i].kind == DRAW_GLYPH) {
            assert_false(box_overlaps(spot, figures[0]) || box_overlaps(spot, figures[1]));
            letter_count++;
        }
    }
    assert_int_equal(letter_count, strlen("giantupperlower"));
    ARRAY_FREE(&list);
}

// The keys of all rows, for free().
static char *all_keys(Buffer *names) {
    Buffer keys = {0};
    rig_open(yaml);
    for (int32_t i = 0; i < debugger_variable_count(debugger); i++) {
        VariableRow row = debugger_variables(debugger, i, 1, arena).items[0];
        debugger_unfold(debugger, row.key, true);
        buffer_add_text(&keys, row.key);
        buffer_format(names, "%s\n", row.name);
    }
    rig_close(NULL);
    return keys.bytes;
}

TEST(rows_have_the_same_keys_in_every_language) {
    Buffer names = {0};
    tool_language_set("en");
    char *english = all_keys(&names);
    tool_language_set("ja");
    char *japanese = all_keys(&names);
    assert_string_equal(english, japanese);
    assert_holds(buffer_text(&names), "\nデータベース\n");
    assert_holds(buffer_text(&names), "\nプロパティ\n");
    free(english);
    free(japanese);
    buffer_free(&names);
}

static const char *bracketed(const char *context, const char *english, const char *many,
                             int64_t count) {
    (void)context, (void)many, (void)count;
    return arena_format(arena, "[%s]", english);
}

TEST(a_pause_leaves_out_the_frame_of_an_error_in_any_language) {
    tr_use(bracketed);
    rig_open(yaml);
    Pause pause = go(GO_ON);
    assert_int_equal(pause.reason, PAUSE_ERROR);
    assert_string_equal(pause.text, debugger_game(debugger)->output.problems.list.items[0].message);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_text_has_room_in_every_language),
        cmocka_unit_test(rows_have_the_same_keys_in_every_language),
        RIG_TEST(a_long_error_is_shown_whole),
        RIG_TEST(a_name_in_the_overlay_hides_no_actor),
        RIG_TEST(a_pause_leaves_out_the_frame_of_an_error_in_any_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
