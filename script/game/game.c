// Making, restarting and freeing a game. See frame.c for playing it.
#include "script/game/game.h"

#include "engine/containers/memory.h"
#include "script/game/maps.h"
#include "script/game/pages.h"
#include "script/game/values.h"

#include <assert.h>

// The compiler has made sure that the game's own events and values are within the limits.
static ActorId make_event(Game *game, const Blueprint *blueprint, EventKind kind, int64_t order) {
    ActorId id = event_new(game, blueprint, kind, order);
    assert(id != NO_ACTOR);
    return id;
}

static void make_events(Game *game) {
    const Content *content = game->content;
    world_set_player(&game->world,
                     make_event(game, content->player, EVENT_PLAYER, ORDER_OF_PLAYER));
    assert(game->world.player == PLAYER_ID);

    game->events.outsider = make_event(game, content->outsider, EVENT_STAND_IN, ORDER_OF_OUTSIDER);
    game_event(game, game->events.outsider)->page = 0;
    for (int32_t i = 0; i < content->stand_ins.count; i++) {
        const Blueprint *blueprint = content->stand_ins.items[i];
        ARRAY_PUSH(&game->events.stand_ins,
                   make_event(game, blueprint, EVENT_STAND_IN, ORDER_OF_STAND_INS + i));
    }
}

// A test outlives a restart or a load, and holds on to the new outsider and its self variables.
static void take_test_back(Game *game) {
    Fiber *test = game->scheduler.test;
    Event *outsider = game_event(game, game->events.outsider);
    outsider->common_selves = game->rig.selves;
    game->rig.selves = NULL;
    if (test) {
        test->wait = WAIT_NOTHING;
        test->foreground_depth = 0;
        test->pause_depth = 0;
        outsider->holders++;
        ARRAY_PUSH(&game->scheduler.newcomers, test);
    }
}

static void build_state(Game *game) {
    const Content *content = game->content;
    world_init(&game->world, content->settings.screen_px);
    game->world.pit_tag = name_table_find(&content->tags, "pit");
    stage_init(&game->stage, &content->art);
    game->stage.reading = content->settings.reading;
    music_init(&game->music, &content->sounds, content->settings.frames_per_second);
    game->map = NOT_FOUND;

    bool constants_fit = constants_make(game);
    assert(constants_fit);
    (void)constants_fit;
    variables_fill(game, &content->globals, game->vm.globals);
    make_events(game);
    take_test_back(game);
}

static void clear_state(Game *game) {
    fibers_clear(game);
    if (game->scheduler.test) {
        Event *outsider = game_event(game, game->events.outsider);
        game->rig.selves = outsider->common_selves;
        outsider->common_selves = NULL;
        game->scheduler.test->wake_frame -= game->frame;
    }
    pages_forget(game);
    for (int32_t slot = 0; slot < game->events.by_slot.count; slot++) {
        if (game->events.by_slot.items[slot].blueprint) {
            event_destroy(game, world_id_of(&game->world, &game->world.actors.items[slot]));
        }
    }
    variables_release(game, &game->content->globals, game->vm.globals);
    constants_free_rows(game);
    stage_free(&game->stage);
    ARRAY_FREE(&game->tweens);
    world_free(&game->world);
    maps_free_kept_tiles(game);
    ARRAY_FREE(&game->events.by_slot);
    ARRAY_FREE(&game->events.placed);
    ARRAY_FREE(&game->events.elsewhere);
    ARRAY_FREE(&game->events.stand_ins);
    ARRAY_FREE(&game->events.spawned);
    ARRAY_FREE(&game->events.gone);
    ARRAY_FREE(&game->events.fading);
    ARRAY_FREE(&game->events.travellers);
    game->frame = 0;
    game->paused_frames = 0;
    game->events.spawn_count = 0;
    game->entered_number = 0;
    game->requests = (Requests){0};
    slots_clear(&game->slots);
}

static void begin(Game *game) {
    const Test *test = game->options.test;
    const Start *start = test ? &test->start : &game->content->settings.start;
    map_enter(game, start->map, start->position);
    world_actor(&game->world, PLAYER_ID)->facing = (uint8_t)start->facing;
    pages_refresh(game);
    fibers_sweep(game);
    camera_follow(&game->world);
}

static Game *make_game(const Content *content, GameCache *cache, GameOptions options) {
    Game *game = memory_new(1, sizeof(Game));
    game_hold_cache(game, cache);
    game->content = content;
    game->options = options;
    game->output.problems.allowed = content->settings.allowed_warnings;
    game->random = (Random){options.seed};
    game->vm.program = &content->program;
    game->vm.game = game;
    game->vm.globals = memory_new((size_t)content->globals.count, sizeof(Value));
    game->watchlist.seen = memory_new((size_t)content->watched_globals.count, sizeof(Value));
    vm_fit_stack(&game->vm);
    controls_load(game);
    volumes_load(game);
    language_load(game);

    build_state(game);
    always_load(game);
    return game;
}

Game *game_new_unbegun(const Content *content, GameOptions options) {
    return make_game(content, NULL, options);
}

Game *game_new_like(const Game *model, GameOptions options) {
    return make_game(model->content, model->cache, options);
}

Game *game_new(const Content *content, GameOptions options) {
    Game *game = game_new_unbegun(content, options);
    if (options.test) {
        game->scheduler.test =
            fiber_new(game, game->events.outsider, TRIGGER_OUTSIDE, options.test->function);
    }
    begin(game);
    return game;
}

void game_renew_state(Game *game) {
    Buffer kept = {0};
    Buffer why = {0};
    bool is_packed = game->always.variables.count > 0 && always_pack(game, &kept, &why);
    clear_state(game);
    build_state(game);
    if (is_packed) {
        always_unpack(game, &kept, &why);
    }
    if (why.length > 0) {
        diag_warning(&game->output.problems, "failed-save", (Span){0},
                     "cannot keep the variables that last `always`: %s", why.bytes);
    }
    buffer_free(&kept);
    buffer_free(&why);
}

void game_restart(Game *game) {
    game_renew_state(game);
    begin(game);
}

void game_free(Game *game) {
    if (!game) {
        return;
    }
    always_store(game);
    always_free(&game->always);
    game->scheduler.test = NULL;
    clear_state(game);
    game_clear_output(game);
    ARRAY_FREE(&game->watchlist.restless);
    ARRAY_FREE(&game->watchlist.settled);
    ARRAY_FREE(&game->watchlist.stirred);
    free(game->watchlist.seen);
    free(game->watchlist.has_faulted);
    free(game->vm.globals);
    vm_free(&game->vm);
    game_release_cache(game);
    buffer_free(&game->scratch.text);
    buffer_free(&game->scratch.assert_notes);
    buffer_free(&game->scratch.warning);
    game_forget_gathered(game);
    free(game);
}

void game_notice(Game *game, NoticeKind kind, const char *text) {
    Output *output = &game->output;
    ARRAY_PUSH_IN(&output->arena, &output->notices,
                  (Notice){kind, arena_text(&output->arena, text)});
}

void game_clear_output(Game *game) {
    arena_free(&game->output.arena);
    diag_free(&game->output.problems);
    game->output = (Output){.problems.allowed = game->content->settings.allowed_warnings};
}

void game_forget_gathered(Game *game) {
    arena_free(&game->scratch.options.arena);
    game->scratch.options = (GatheredOptions){0};
}
