#include "tools/debug/core/playhead.h"

#include "script/game/queries.h"

void playhead_init(Playhead *playhead, Timeline *timeline, uint64_t seed) {
    *playhead = (Playhead){.timeline = timeline, .running = CAUSE_ENGINE};
    playhead->options.seed = seed;
    playhead->options.storage = logged_storage_open(&playhead->view, &timeline->storage_log);
}

static bool tell(Playhead *playhead, Moment moment, Cause cause) {
    return playhead->observer &&
           playhead->observer(playhead->observer_context, playhead, moment, cause);
}

static bool tell_of_trace(Playhead *playhead, TracePoint point, const Thread *thread) {
    static const Moment moments[] = {
        [TRACE_COMMAND] = MOMENT_COMMAND,
        [TRACE_CHANGE] = MOMENT_CHANGE,
        [TRACE_FAULT] = MOMENT_FAULT,
        [TRACE_TURNS_OVER] = MOMENT_BETWEEN,
    };
    Cause cause = cause_traced(&playhead->running, playhead->debuggee.game, point, thread);
    playhead->debuggee.running = thread;
    bool pauses = tell(playhead, moments[point], cause);
    playhead->debuggee.running = NULL;
    return pauses;
}

static bool trace(void *context, TracePoint point, const Thread *thread) {
    Playhead *playhead = context;
    if (point == TRACE_COMMAND) {
        Fiber *fiber = game_fiber(playhead->debuggee.game);
        fiber->commands_run++;
        playhead->commands_run++;
        if (playhead->turn_begins && fiber->serial != playhead->last_script) {
            playhead->turn_begins(playhead->observer_context);
        }
        playhead->last_script = fiber->serial;
        playhead->last_site = thread->at->site;
    }
    playhead->step += thread != NULL;
    bool is_told = playhead->tells_of_commands || point >= TRACE_FAULT;
    return (is_told && tell_of_trace(playhead, point, thread)) ||
           playhead->step == playhead->stop_step;
}

static void drop_game(Playhead *playhead) {
    if (playhead->debuggee.game) {
        playhead->debuggee.game->options.storage = NULL;
        game_free(playhead->debuggee.game);
    }
    build_release(playhead->debuggee.build);
}

void playhead_take(Playhead *playhead, Game *game, Build *build) {
    build_hold(build);
    drop_game(playhead);
    playhead->debuggee = (Debuggee){game, build};
    playhead->is_mid_frame = false;
    playhead->step = 0;
    playhead->running = CAUSE_ENGINE;
    playhead->commands_run = 0;
    game->vm.tracer = trace;
    game->vm.tracer_context = playhead;
}

// Halves the counts of commands twice a second, so that they reflect about the last second.
static void fade_counts(Playhead *playhead) {
    const Game *game = playhead->debuggee.game;
    int64_t period = int_max(game->content->settings.frames_per_second / 2, 1);
    if (playhead->tick % period == 0 || playhead->commands_run > UINT32_MAX / 2) {
        playhead->commands_run /= 2;
        for (int32_t i = 0; i < game->scheduler.all.count; i++) {
            game->scheduler.all.items[i]->commands_run /= 2;
        }
    }
}

bool playhead_step(Playhead *playhead, Input input) {
    Game *game = playhead->debuggee.game;
    game_fit_content(game);
    if (!playhead->is_mid_frame) {
        fade_counts(playhead);
        logged_storage_set_tick(&playhead->view, playhead->tick);
    }
    playhead->is_mid_frame = true;
    playhead->last_script = NOT_FOUND;
    if (!game_step(game, input)) {
        return false;
    }
    tell(playhead, MOMENT_BETWEEN, cause_at_frame_end(game));
    playhead->is_mid_frame = false;
    playhead->step = 0;
    playhead->tick++;
    logged_storage_set_tick(&playhead->view, playhead->tick);
    return true;
}

bool playhead_open(Playhead *playhead, int64_t number) {
    const Segment *segment = timeline_segment(playhead->timeline, number);
    Game *game = segment ? segment_open(segment, playhead->debuggee.game, playhead->options) : NULL;
    if (!game) {
        return false;
    }
    playhead_take(playhead, game, segment->build);
    playhead->segment = number;
    playhead->actions_done = 0;
    playhead->tick = segment->tick;
    logged_storage_set_tick(&playhead->view, segment->tick);
    return true;
}

static const Action *next_action(const Playhead *playhead, const Segment *segment) {
    int32_t next = playhead->actions_done;
    bool is_due =
        next < segment->actions.count && segment->actions.items[next].tick == playhead->tick;
    return is_due ? &segment->actions.items[next] : NULL;
}

static void do_actions(Playhead *playhead, const Segment *segment) {
    Buffer answer = {0};
    for (const Action *action = next_action(playhead, segment);
         action && action->step == playhead->step; action = next_action(playhead, segment)) {
        playhead->actions_done++;
        action_do(action, &playhead->debuggee, &answer);
        tell(playhead, MOMENT_ACTION, action_cause(action));
    }
    buffer_free(&answer);
}

// Replays the next frame up to `last_step`, or with 0 to its end.
static void replay_frame(Playhead *playhead, const Segment *segment, int64_t last_step) {
    Input input = timeline_input(playhead->timeline, playhead->tick);
    do {
        const Action *action = next_action(playhead, segment);
        playhead->stop_step = action ? action->step : last_step;
        playhead_step(playhead, input);
        do_actions(playhead, segment);
    } while (playhead->is_mid_frame && playhead->step != last_step);
    playhead->stop_step = 0;
}

bool playhead_replay(Playhead *playhead, int64_t tick) {
    const Segment *segment = timeline_segment(playhead->timeline, playhead->segment);
    int64_t end = timeline_segment_end(playhead->timeline, playhead->segment);
    do_actions(playhead, segment);
    while (playhead->tick < int_min(tick, end)) {
        // A replay is far quicker untraced. The last frame is traced to measure each script's
        // share.
        bool is_last = playhead->tick + 1 == int_min(tick, end);
        bool is_traced = playhead->observer || is_last || next_action(playhead, segment);
        playhead->debuggee.game->vm.tracer = is_traced ? trace : NULL;
        replay_frame(playhead, segment, 0);
    }
    return playhead->tick == end;
}

void playhead_catch_up(Playhead *playhead, const Playhead *other) {
    if (other->is_mid_frame && other->segment == playhead->segment) {
        replay_frame(playhead, timeline_segment(playhead->timeline, playhead->segment),
                     other->step);
    }
}

void playhead_free(Playhead *playhead) {
    drop_game(playhead);
    logged_storage_close(&playhead->view);
    playhead->debuggee = (Debuggee){0};
}
