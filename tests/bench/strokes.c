// Paints on the map `big` through the watch window's panel, and prints two times on the wall clock,
// in milliseconds: from a move of the mouse to its picture, drawn in software; and from letting go
// to the end of the running game's next frame, which has the stroke.
//
//     strokes GAME
#include "engine/sdl/decoders.h"
#include "engine/sdl/screenshot.h"
#include "engine/system/disk.h"
#include "tools/watch/map/parts.h"

#include <stdio.h>

enum { STROKES = 10 };

static const Point window_px = {1240, 860};

static double since_ms(int64_t start_ns) {
    return (double)(clock_nanoseconds() - start_ns) / MILLISECOND_NS;
}

static void feed(Panel *panel, UiEventKind kind, Point mouse) {
    panel->ui.mouse = mouse;
    panel_pass(panel, window_px, (UiEvent){kind, .clicks = 1});
}

static double show_ms(Panel *panel, AssetCache *assets, Point mouse) {
    Buffer why = {0};
    Canvas *canvas = canvas_new(&editor_content(&panel->map.editor)->art, assets, window_px, &why);
    free(canvas_draw(canvas, &panel->ui.draws)); // As in the frames before: it loads the textures.
    int64_t start_ns = clock_nanoseconds();
    feed(panel, UI_MOVE, mouse);
    feed(panel, UI_NOTHING, mouse);
    free(canvas_draw(canvas, &panel->ui.draws));
    double taken_ms = since_ms(start_ns);
    canvas_free(canvas);
    return taken_ms;
}

int main(int argc, char **argv) {
    InputLog input_log = {0};
    Buffer why = {0};
    Debugger *debugger =
        argc == 2 ? debugger_open((DebugOptions){argv[1], &sdl_decoders, .input_log = &input_log},
                                  NULL, &why)
                  : NULL;
    if (!debugger) {
        fprintf(stderr, "strokes: no game: %s\n", buffer_text(&why));
        return 1;
    }
    AssetCache *assets = asset_cache_new();
    Panel panel;
    panel_init(&panel, debugger);
    panel_turn_to(&panel, PAGE_MAP);
    editor_open_map(&panel.map.editor, "big");
    feed(&panel, UI_NOTHING, (Point){0, 0});
    double shown_ms = 0;
    double played_ms = 0;
    for (int32_t i = 0; i < STROKES; i++) {
        const Content *before = debugger_game(debugger)->content;
        Point end = {600, 400 + 30 * i};
        stamp_reset(&panel.map.stamp, (Point){1, 1}, 1);
        panel.map.stamp.tiles[0] =
            arena_format(&panel.map.stamp.arena, "a%d", (int)(clock_nanoseconds() % 1000));
        feed(&panel, UI_PRESS, (Point){300, 300});
        feed(&panel, UI_NOTHING, (Point){300, 300});
        shown_ms += show_ms(&panel, assets, end);
        int64_t start_ns = clock_nanoseconds();
        feed(&panel, UI_RELEASE, end);
        debugger_step(debugger, (Input){0});
        played_ms += since_ms(start_ns);
        if (debugger_game(debugger)->content == before) {
            fprintf(stderr, "strokes: the game has not taken the stroke: %s\n",
                    buffer_text(&panel.news));
            return 1;
        }
    }
    printf("%f %f\n", shown_ms / STROKES, played_ms / STROKES);
    panel_free(&panel);
    debugger_close(debugger);
    asset_cache_free(assets);
    input_log_free(&input_log);
    return 0;
}
