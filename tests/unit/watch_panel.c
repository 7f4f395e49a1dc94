// The whole watch window with no window, under any keys and clicks.
#include "tools/watch/panel.h"

#include "engine/containers/memory.h"
#include "engine/sdl/decoders.h"
#include "tests/unit/unit.h"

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
        cmocka_unit_test(the_game_can_go_on_after_any_keys_and_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
