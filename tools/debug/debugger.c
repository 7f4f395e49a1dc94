// Opening, stepping and closing.
#include "tools/debug/parts.h"

#include "tools/debug/profile.h"
#include "tools/debug/record.h"
#include "tools/debug/rewind.h"

const char *arena_take(Arena *arena, Buffer *buffer) {
    const char *text = arena_text(arena, buffer_text(buffer));
    buffer_free(buffer);
    return text;
}

static bool may_stop_at_commands(const Debugger *debugger) {
    return debugger->breakpoints.list.count > 0 || debugger_is_stepping(debugger);
}

static bool observe(void *context, const Playhead *playhead, Moment moment, Cause cause) {
    Debugger *debugger = context;
    const WatchedValue *followed = debugger->history.live.watched;
    if (followed && !watched_is_unchanged(followed, &playhead->debuggee)) {
        change_log_check(&debugger->history.live, playhead, moment, cause);
    }
    if (moment <= MOMENT_CHANGE && !may_stop_at_commands(debugger)) {
        return false;
    }
    return breakpoints_check(debugger, moment, cause) || pacing_check(debugger, moment) ||
           debugger->breakpoints.reached > 0;
}

// The shown game also replays, and other games are made with its options.
static bool is_playing(const Debugger *debugger, const Game *game) {
    return debugger->shown.turn_begins && game == debugger_game(debugger);
}

static void time_step(void *context, const Game *game, FrameStep step) {
    Debugger *debugger = context;
    if (is_playing(debugger, game)) {
        profile_switch(debugger->profile, game, step);
    }
}

static void time_turn(void *context) {
    Debugger *debugger = context;
    profile_begin_turn(debugger->profile, debugger_game(debugger));
}

static void note_ending(void *context, const Game *game, const Fiber *fiber, Ending ending) {
    Debugger *debugger = context;
    if (is_playing(debugger, game) || debugger->is_acting) {
        endings_note(debugger, fiber, ending);
    }
}

void debugger_add_segment(Debugger *debugger, bool is_reload) {
    timeline_add_segment(&debugger->timeline, debuggee_of(debugger), is_reload);
    debugger->shown.segment = timeline_last_number(&debugger->timeline);
    debugger->shown.actions_done = 0;
}

static bool begin_play(Debugger *debugger, Game *playing, Buffer *why) {
    Playhead *shown = &debugger->shown;
    Build *build = debugger->reloader.newest;
    Game *game = playing ? carry_over(playing, build->content, build, shown->options, why)
                         : game_new(build->content, shown->options);
    if (!game) {
        return false;
    }
    playhead_take(shown, game, build);
    Buffer globals = {0};
    key_add_step(&globals, (Step){TREE_GLOBALS, ""});
    debugger_unfold(debugger, globals.bytes, true);
    buffer_free(&globals);
    debugger_add_segment(debugger, false);
    log_take_output(debugger);
    return true;
}

Debugger *debugger_open(DebugOptions options, Game *playing, Buffer *why) {
    Debugger *debugger = memory_new(1, sizeof *debugger);
    options.path = memory_copy_text(options.path);
    debugger->options = options;
    debugger->pacing = (Pacing){.speed_percent = 100, .stops_at_errors = true};
    debugger->timeline = (Timeline){
        .most_bytes = options.rewind_bytes > 0 ? options.rewind_bytes : REWIND_DEFAULT_BYTES,
        .input_log = options.input_log,
        .frames_before = options.input_log->frames,
        .storage_log.real = options.storage,
    };
    playhead_init(&debugger->shown, &debugger->timeline, options.seed);
    debugger->shown.view.is_live = true;
    debugger->profile = profile_new();
    debugger->frame_observer = (FrameObserver){debugger, time_step, note_ending};
    debugger->shown.options.observer = &debugger->frame_observer;
    debugger->shown.observer = observe;
    debugger->shown.observer_context = debugger;
    if (!reloader_open(&debugger->reloader, &options, why) || !begin_play(debugger, playing, why)) {
        debugger_close(debugger);
        return NULL;
    }
    return debugger;
}

Game *debugger_hand_over(Debugger *debugger, const Content *content, Buffer *why) {
    debugger_finish_frame(debugger);
    rewind_forget_later(debugger);
    GameOptions options = {.seed = debugger->options.seed, .storage = debugger->options.storage};
    always_store(debugger_game(debugger));
    return carry_over(debugger_game(debugger), content, NULL, options, why);
}

void debugger_close(Debugger *debugger) {
    if (!debugger) {
        return;
    }
    if (debugger_game(debugger)) {
        always_store(debugger_game(debugger));
    }
    debugger_follow(debugger, "");
    debugger_clear_log(debugger);
    breakpoints_free(&debugger->breakpoints);
    pins_free(debugger);
    outline_free(&debugger->outline);
    playhead_free(&debugger->shown);
    timeline_free(&debugger->timeline);
    reloader_free(&debugger->reloader);
    profile_free(debugger->profile);
    ARRAY_FREE(&debugger->endings);
    ARRAY_FREE(&debugger->effects);
    buffer_free(&debugger->pacing.text);
    free((char *)debugger->options.path);
    free(debugger);
}

Game *debugger_game(const Debugger *debugger) {
    return debugger->shown.debuggee.game;
}

const char *debugger_game_path(const Debugger *debugger) {
    return debugger->options.path;
}

bool debugger_is_mid_frame(const Debugger *debugger) {
    return debugger->shown.is_mid_frame;
}

void debugger_leave_build(Debugger *debugger, Build *former) {
    const Build *build = debuggee_of(debugger)->build;
    debugger->outline.has_matches = false;
    if (build != former) {
        breakpoints_move(debugger, former);

        // These go by the build's numbers.
        profile_free(debugger->profile);
        debugger->profile = profile_new();
        debugger->endings.count = 0;
        debugger->effects.count = 0;
        if (debugger->options.content_changed) {
            debugger->options.content_changed(debugger->options.context, build->content);
        }
    }
    build_release(former);
}

static void begin_frame(Debugger *debugger, Input input) {
    rewind_forget_later(debugger);
    reloader_catch_up(debugger);
    log_clear_output(debugger);
    record_frame(debugger->options.input_log, debugger_game(debugger), input);
}

static void end_frame(Debugger *debugger) {
    Game *game = debugger_game(debugger);
    sound_cues_append(&game->output.cues, &debugger->cues);
    debugger->cues = (SoundCues){0};
    debugger->timeline.last_tick = debugger->shown.tick;
    if (timeline_wants_segment(&debugger->timeline, game)) {
        debugger_add_segment(debugger, false);
    }
    pins_sample(debugger);
    media_note_frame(debugger);
    pacing_end_frame(debugger);
}

static bool play(Debugger *debugger, Input input) {
    debugger->shown.tells_of_commands =
        debugger->history.live.watched || may_stop_at_commands(debugger);
    profile_resume(debugger->profile);
    debugger->shown.turn_begins = time_turn;
    bool is_finished = false;
    do {
        is_finished = playhead_step(&debugger->shown, input);
        profile_switch(debugger->profile, debugger_game(debugger), COST_DEBUGGER);
    } while (!is_finished && conditions_let_pass(debugger));
    debugger->shown.turn_begins = NULL;
    log_take_output(debugger);
    if (is_finished) {
        end_frame(debugger);
        profile_switch(debugger->profile, debugger_game(debugger), COST_DEBUGGER);
        profile_end_frame(debugger->profile, debugger_game(debugger));
    }
    return is_finished;
}

bool debugger_step(Debugger *debugger, Input input) {
    if (debugger_is_paused(debugger)) {
        return false;
    }
    if (!debugger_is_mid_frame(debugger)) {
        input = debugger->repeats_frame ? debugger->repeated_input : input;
        debugger->repeats_frame = false;
        begin_frame(debugger, input);
    }
    return play(debugger, input);
}

void debugger_finish_frame(Debugger *debugger) {
    while (debugger_is_mid_frame(debugger)) {
        play(debugger, (Input){0});
    }
}
