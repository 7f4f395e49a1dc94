// Times parts of the engine that a whole run would bury: stopwatch frames|drawing|compiling GAME.
// Prints milliseconds of processor time: ours, and then that of the bare library where there is
// one.
#include "engine/containers/memory.h"
#include "engine/sdl/painter.h"
#include "tools/host/project.h"
#include "tools/host/screen.h"

#include <string.h>
#include <time.h>
#include <yaml.h>

enum { WARMING_FRAMES = 10, LEAST_MS = 200, DRAWN_FRAMES = 40 };

static double now_ms(void) {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static Game *warm_game(const Project *project) {
    Game *game = game_new(project->content, (GameOptions){0});
    for (int i = 0; i < WARMING_FRAMES; i++) {
        game_step(game, (Input){0});
    }
    return game;
}

// One step and its draw list, with the player walking to and fro.
static void time_frames(const Project *project) {
    Game *game = warm_game(project);
    DrawList list = {0};
    double start_ms = now_ms();
    int frames = 0;
    while (now_ms() - start_ms < LEAST_MS) {
        for (int i = 0; i < 2 * WARMING_FRAMES; i++, frames++) {
            game_step(game, (Input){BUTTON_BIT(i < WARMING_FRAMES ? BUTTON_RIGHT : BUTTON_LEFT)});
            screen_draw(game, &list);
        }
    }
    printf("%f\n", (now_ms() - start_ms) / frames);
    ARRAY_FREE(&list);
    game_free(game);
}

static void draw_bare(const Painter *painter, const DrawList *list) {
    SDL_RenderClear(painter->renderer);
    for (int32_t i = 0; i < list->count; i++) {
        const Draw *draw = &list->items[i];
        if (draw->kind == DRAW_IMAGE) {
            SDL_Rect from = {draw->source.x, draw->source.y, draw->source.width,
                             draw->source.height};
            SDL_Rect to = {draw->target.x, draw->target.y, draw->target.width, draw->target.height};
            SDL_RenderCopy(painter->renderer,
                           painter->images.items[draw->image].forms[FORM_PLAIN].pages[0], &from,
                           &to);
        }
    }
}

// From the game's state to pixels, against SDL_RenderCopy() alone for the same quads.
static void time_drawing(const Project *project) {
    Point size_px = project->content->settings.screen_px;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size_px.x, size_px.y, 32, SDL_PIXELFORMAT_RGB888);
    Painter painter = {SDL_CreateSoftwareRenderer(surface)};
    Game *game = warm_game(project);
    DrawList list = {0};
    double ours_ms = 0;
    double bare_ms = 0;
    for (int frame = -1; frame < DRAWN_FRAMES; frame++) {
        double start_ms = now_ms();
        screen_draw(game, &list);
        painter_draw(&painter, &list, &project->content->art, size_px);
        SDL_RenderFlush(painter.renderer);
        double middle_ms = now_ms();
        draw_bare(&painter, &list);
        SDL_RenderFlush(painter.renderer);
        if (frame >= 0) { // The first makes the textures.
            ours_ms += middle_ms - start_ms;
            bare_ms += now_ms() - middle_ms;
        }
    }
    printf("%f %f\n", ours_ms / DRAWN_FRAMES, bare_ms / DRAWN_FRAMES);
    painter_forget(&painter);
    SDL_DestroyRenderer(painter.renderer);
    SDL_FreeSurface(surface);
    ARRAY_FREE(&list);
    game_free(game);
}

static void parse_events(Bytes text) {
    yaml_parser_t parser;
    yaml_event_t event;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.bytes, text.length);
    for (bool has_more = true; has_more && yaml_parser_parse(&parser, &event);) {
        has_more = event.type != YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
}

// Against libyaml's events alone, which is the least that it can do with a file.
static void time_parsing(Project *project, double compiling_ms) {
    Arena arena = {0};
    Bytes text = {0};
    files_read(project->files, "game.yaml", &arena, &text, &project->problems, (Span){0});
    double start_ms = now_ms();
    parse_events(text);
    printf("%f %f\n", compiling_ms, now_ms() - start_ms);
    arena_free(&arena);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        return STATUS_WRONG_CALL;
    }
    Project project;
    double start_ms = now_ms();
    Status status = project_open_aloud(&project, argv[2], false);
    if (status == STATUS_OK && strcmp(argv[1], "frames") == 0) {
        time_frames(&project);
    } else if (status == STATUS_OK && strcmp(argv[1], "drawing") == 0) {
        time_drawing(&project);
    } else if (status == STATUS_OK) {
        time_parsing(&project, now_ms() - start_ms);
    }
    project_close(&project);
    return (int)status;
}
