// The whole watch window with no window: at any size, and under any keys and clicks.
#include "tools/watch/panel.h"

#include "engine/containers/memory.h"
#include "engine/sdl/decoders.h"
#include "tests/unit/unit.h"
#include "tools/debug/breakpoints.h"

static const char *game_folder;
static InputLog input_log;
static const Point sizes_px[] = {{380, 320}, {599, 700}, {600, 440}, {720, 439}, {820, 600}};

static void open_panel(Panel *panel) {
    Buffer why = {0};
    Debugger *debugger = debugger_open(
        (DebugOptions){game_folder, &sdl_decoders, .input_log = &input_log}, NULL, &why);
    assert_string_equal(buffer_text(&why), "");
    panel_init(panel, debugger);
}

static void close_panel(Panel *panel) {
    debugger_close(panel->debugger);
    input_log_free(&input_log);
    panel_free(panel);
}

static void play(Panel *panel, int frames) {
    for (int i = 0; i < frames; i++) {
        debugger_step(panel->debugger, (Input){0});
        panel->now_ns += 16 * MILLISECOND_NS;
    }
}

static Box box_of(Rect rect) {
    return (Box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

static Box box_within(Box box, Box clip) {
    return (Box){int_max(box.left, clip.left), int_max(box.top, clip.top),
                 int_min(box.right, clip.right), int_min(box.bottom, clip.bottom)};
}

static void assert_no_letters_overlap(const Ui *ui) {
    ARRAY(Box) letters = {0};
    Box clip = box_of(ui->screen);
    for (int32_t i = 0; i < ui->draws.count; i++) {
        const Draw *draw = &ui->draws.items[i];
        clip = draw->kind == DRAW_CLIP ? box_of(draw->target) : clip;
        if (draw->kind != DRAW_GLYPH) {
            continue;
        }
        const Font *font = font_builtin(FONT_DEFAULT);
        Box letter = box_of((Rect){draw->target.x, draw->target.y - font->ascent_px,
                                   draw->glyph.advance_px, font->height_px});
        assert_in_range(letter.right, 0, ui->screen.width);
        letter = box_within(letter, clip);
        for (int32_t j = 0; j < letters.count && letter.top < letter.bottom; j++) {
            assert_false(box_overlaps(letters.items[j], letter));
        }
        if (letter.top < letter.bottom) {
            ARRAY_PUSH(&letters, letter);
        }
    }
    assert_true(letters.count > 50);
    ARRAY_FREE(&letters);
}

TEST(no_text_overlaps_on_any_page_at_any_size) {
    Panel panel;
    Buffer why = {0};
    open_panel(&panel);
    play(&panel, 5);
    assert_true(debugger_pin_expression(panel.debugger, "frame * 1000000000 + score", "", &why));
    assert_true(debugger_break_when(panel.debugger, "phase == \"countdown\"", "", &why));
    assert_true(debugger_console(panel.debugger, "set: phase = \"countdown\"", "", &why));
    panel_select_event(&panel, debugger_game(panel.debugger)->events.placed.items[0]);
    play(&panel, 30);
    for (size_t size = 0; size < COUNT_OF(sizes_px); size++) {
        for (int view = 0; view < PAGE_COUNT * 3; view++) {
            panel_turn_to(&panel, (PanelPage)(view / 3));
            panel.panes[panel.page] = view % 3;
            panel_pass(&panel, sizes_px[size], (UiEvent){UI_NOTHING});
            assert_no_letters_overlap(&panel.ui);
        }
    }
    buffer_free(&why);
    close_panel(&panel);
}

static int32_t pick(Random *random, size_t count) {
    return (int32_t)random_between(random, 0, (int64_t)count - 1);
}

// Never F10, which would write a test into the game's folder; clicks keep off its button too.
static UiEvent random_event(Random *random, Ui *ui, Point size_px) {
    static const char *const texts[] = {"1", "score", "player.x > 9", "あ", "\"", "s"};
    static const char shortcuts[] = "1111222334567abefloppr";
    switch (pick(random, 8)) {
    case 0:
    case 1:
        ui->mouse = (Point){pick(random, size_px.x), 40 + pick(random, size_px.y)};
        return (UiEvent){UI_PRESS, .clicks = 1 + pick(random, 2)};
    case 2:
        return (UiEvent){UI_RELEASE};
    case 3:
        return (UiEvent){UI_WHEEL, .wheel_px = pick(random, 400) - 200};
    case 4:
        return (UiEvent){UI_TEXT, .text = texts[pick(random, COUNT_OF(texts))]};
    case 5:
        return (UiEvent){UI_KEY, .key = UI_CTRL | shortcuts[pick(random, sizeof shortcuts - 1)]};
    default:
        return (UiEvent){UI_KEY, .key = UI_UP + pick(random, UI_F(9) - UI_UP)};
    }
}

TEST(the_game_can_go_on_after_any_keys_and_clicks) {
    Random random = {5};
    for (size_t size = 0; size < COUNT_OF(sizes_px); size++) {
        Panel panel;
        open_panel(&panel);
        for (int i = 0; i < 1500; i++) {
            panel_pass(&panel, sizes_px[size], random_event(&random, &panel.ui, sizes_px[size]));
            play(&panel, pick(&random, 2));
        }
        if (debugger_is_paused(panel.debugger)) {
            panel_pass(&panel, sizes_px[size], (UiEvent){UI_RELEASE});
            panel_pass(&panel, sizes_px[size], (UiEvent){UI_KEY, .key = UI_F(5)});
        }
        assert_false(debugger_is_paused(panel.debugger));
        close_panel(&panel);
    }
}

int main(int argc, char **argv) {
    game_folder = argv[argc - 1];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_overlaps_on_any_page_at_any_size),
        cmocka_unit_test(the_game_can_go_on_after_any_keys_and_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
