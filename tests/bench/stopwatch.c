// Times parts of the engine that a whole run would bury:
//
//     stopwatch frames|drawing|compiling|snapshots|clones GAME
//     stopwatch loading GAME UPDATED_GAME
//     stopwatch reloading GAME FILE
//
// Prints milliseconds of processor time: ours, and then that of the bare library where there is
// one.
#include "engine/containers/memory.h"
#include "engine/sdl/decoders.h"
#include "engine/sdl/painter.h"
#include "engine/system/disk.h"
#include "script/game/clone.h"
#include "script/game/save/snapshot.h"
#include "tools/debug/reload.h"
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

static void draw_bare(const Painter *painter, const DrawList *list, const Art *art) {
    int32_t image = NO_IMAGE;
    const Texture *texture = NULL;
    SDL_RenderClear(painter->renderer);
    for (int32_t i = 0; i < list->count; i++) {
        const Draw *draw = &list->items[i];
        if (draw->kind == DRAW_IMAGE) {
            SDL_Rect from = {draw->source.x, draw->source.y, draw->source.width,
                             draw->source.height};
            SDL_Rect to = {draw->target.x, draw->target.y, draw->target.width, draw->target.height};
            if (!texture || draw->image != image) {
                image = draw->image;
                texture = asset_cache_texture(painter->assets, painter->renderer,
                                              &art->images.items[image], FORM_PLAIN);
            }
            SDL_RenderCopy(painter->renderer, texture->pages[0], &from, &to);
        }
    }
}

// From the game's state to pixels, against SDL_RenderCopy() alone for the same quads.
static void time_drawing(const Project *project) {
    Point size_px = project->content->settings.screen_px;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size_px.x, size_px.y, 32, SDL_PIXELFORMAT_RGB888);
    Painter painter = {SDL_CreateSoftwareRenderer(surface), asset_cache_new()};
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
        draw_bare(&painter, &list, &project->content->art);
        SDL_RenderFlush(painter.renderer);
        if (frame >= 0) { // The first makes the textures.
            ours_ms += middle_ms - start_ms;
            bare_ms += now_ms() - middle_ms;
        }
    }
    printf("%f %f\n", ours_ms / DRAWN_FRAMES, bare_ms / DRAWN_FRAMES);
    painter_forget(&painter);
    asset_cache_free(painter.assets);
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

static void require(bool holds, const char *failure) {
    if (!holds) {
        fprintf(stderr, "stopwatch: %s\n", failure);
        exit(STATUS_FAULT);
    }
}

static void take_snapshot(Game *game, Buffer *state) {
    Buffer why = {0};
    buffer_truncate(state, 0);
    require(game_snapshot(game, state, &why), "the snapshot failed");
}

static void make_clone(Game *game, Buffer *unused) {
    (void)unused;
    game_free(game_clone(game));
}

static void load_save(Game *game, Buffer *state) {
    Buffer why = {0};
    require(game_restore(game, state, RESTORE_SAVE, &why), "the save was refused");
}

static void time_action(void (*action)(Game *, Buffer *), const Project *project, Buffer *state) {
    Game *game = warm_game(project);
    double start_ms = now_ms();
    int count = 0;
    while (now_ms() - start_ms < LEAST_MS) {
        // In ever larger batches, since reading the clock can take longer than the action.
        for (int batch_end = count * 2 + 1; count < batch_end; count++) {
            action(game, state);
        }
    }
    printf("%f\n", (now_ms() - start_ms) / count);
    game_free(game);
    buffer_free(state);
}

static void time_loading(const Project *project, const char *updated_path) {
    Buffer state = {0};
    Buffer why = {0};
    Game *game = warm_game(project);
    require(game_portable_snapshot(game, &state, &why), "the snapshot failed");
    game_free(game);

    Project updated;
    require(project_open_aloud(&updated, updated_path, false) == STATUS_OK, "no updated game");
    time_action(load_save, &updated, &state);
    project_close(&updated);
}

static void write_text(const char *path, const Buffer *text) {
    FILE *file = fopen(path, "wb");
    require(file && fputs(text->bytes, file) >= 0 && fclose(file) == 0, "cannot write the file");
}

// Plays as the player does until `word` is logged, by a clock on which no look at the disk is ever
// waited for.
static void play_until(Debugger *debugger, const char *word, int64_t *clock_ns) {
    enum { MOST_FRAMES = 20, SECOND_NS = 1000 * 1000 * 1000 };
    for (int frame = 0; frame < MOST_FRAMES; frame++) {
        *clock_ns += SECOND_NS;
        debugger_poll_files(debugger, *clock_ns);
        debugger_step(debugger, (Input){0});
        const Output *output = &debugger_game(debugger)->output;
        if (output->notices.count > 0 && strcmp(output->notices.items[0].text, word) == 0) {
            return;
        }
    }
    require(false, "the game does not log the word that its file has");
}

// The file logs `unedited` in every frame. It is left as it was found.
static void time_reloading(const char *game_path, const char *file_path) {
    Buffer text = {0};
    require(!disk_read(file_path, FILE_MAX_BYTES, &text), "cannot read the file");
    const char *word = strstr(buffer_text(&text), "unedited");
    require(word != NULL, "the file lacks the word to edit");
    Buffer edited = {0};
    buffer_format(&edited, "%.*s%s", (int)(word - text.bytes), text.bytes, word + strlen("un"));

    InputLog input_log = {0};
    Buffer why = {0};
    Debugger *debugger = debugger_open(
        (DebugOptions){game_path, &sdl_decoders, .input_log = &input_log}, NULL, &why);
    require(debugger != NULL, buffer_text(&why));
    int64_t clock_ns = 0;
    play_until(debugger, "unedited", &clock_ns);

    write_text(file_path, &edited);
    double start_ms = now_ms();
    play_until(debugger, "edited", &clock_ns);
    printf("%f\n", now_ms() - start_ms);

    write_text(file_path, &text);
    debugger_close(debugger);
    input_log_free(&input_log);
    buffer_free(&edited);
    buffer_free(&text);
}

int main(int argc, char **argv) {
    require(argc >= 3, "name a mode and a game");
    const char *mode = argv[1];
    if (argc == 4 && strcmp(mode, "reloading") == 0) {
        time_reloading(argv[2], argv[3]);
        return STATUS_OK;
    }

    Project project;
    double start_ms = now_ms();
    require(project_open_aloud(&project, argv[2], false) == STATUS_OK, "no game");
    if (strcmp(mode, "compiling") == 0) {
        time_parsing(&project, now_ms() - start_ms);
    } else if (strcmp(mode, "frames") == 0) {
        time_frames(&project);
    } else if (strcmp(mode, "drawing") == 0) {
        time_drawing(&project);
    } else if (strcmp(mode, "snapshots") == 0) {
        time_action(take_snapshot, &project, &(Buffer){0});
    } else if (strcmp(mode, "clones") == 0) {
        time_action(make_clone, &project, &(Buffer){0});
    } else {
        require(argc == 4 && strcmp(mode, "loading") == 0, "there is no such mode");
        time_loading(&project, argv[3]);
    }
    project_close(&project);
    return STATUS_OK;
}
