#include "tools/debug/core/playhead.h"

#include "script/game/queries.h"

void playhead_init(Playhead *playhead, Timeline *timeline, uint64_t seed) {
    *playhead = (Playhead){.timeline = timeline, .running = CAUSE_ENGINE};
    playhead->options.seed = seed;
    playhead->options.storage = ledger_view_open(&playhead->view, &timeline->ledger);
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
    Cause cause = cause_traced(&playhead->running, playhead->sight.game, point, thread);
    playhead->sight.running = thread;
    bool pauses = tell(playhead, moments[point], cause);
    playhead->sight.running = NULL;
    return pauses;
}

static bool trace(void *context, TracePoint point, const Thread *thread) {
    Playhead *playhead = context;
    if (point == TRACE_COMMAND) {
        game_fiber(playhead->sight.game)->commands_run++;
        playhead->commands_run++;
    }
    playhead->step += thread != NULL;
    bool is_told = playhead->tells_of_commands || point >= TRACE_FAULT;
    return (is_told && tell_of_trace(playhead, point, thread)) ||
           playhead->step == playhead->stop_step;
}

static void drop_game(Playhead *playhead) {
    if (playhead->sight.game) {
        playhead->sight.game->options.storage = NULL;
        game_free(playhead->sight.game);
    }
    edition_release(playhead->sight.edition);
}

void playhead_take(Playhead *playhead, Game *game, Edition *edition) {
    edition_hold(edition);
    drop_game(playhead);
    playhead->sight = (Sight){game, edition};
    playhead->is_mid_frame = false;
    playhead->step = 0;
    playhead->running = CAUSE_ENGINE;
    playhead->commands_run = 0;
    game->vm.tracer = trace;
    game->vm.tracer_context = playhead;
}

// Halving the counts twice a second leaves them to speak of about the last second.
static void fade_counts(Playhead *playhead) {
    const Game *game = playhead->sight.game;
    int64_t period = int_max(game->content->settings.frames_per_second / 2, 1);
    if (playhead->tick % period == 0 || playhead->commands_run > UINT32_MAX / 2) {
        playhead->commands_run /= 2;
        for (int32_t i = 0; i < game->scheduler.all.count; i++) {
            game->scheduler.all.items[i]->commands_run /= 2;
        }
    }
}

bool playhead_step(Playhead *playhead, Input input) {
    Game *game = playhead->sight.game;
    game_fit_content(game);
    if (!playhead->is_mid_frame) {
        fade_counts(playhead);
        ledger_view_set_tick(&playhead->view, playhead->tick);
    }
    playhead->is_mid_frame = true;
    if (!game_step(game, input)) {
        return false;
    }
    tell(playhead, MOMENT_BETWEEN, cause_at_frame_end(game));
    playhead->is_mid_frame = false;
    playhead->step = 0;
    playhead->tick++;
    ledger_view_set_tick(&playhead->view, playhead->tick);
    return true;
}

bool playhead_open(Playhead *playhead, int64_t number) {
    const Chapter *chapter = timeline_chapter(playhead->timeline, number);
    Game *game = chapter ? chapter_open(chapter, playhead->options) : NULL;
    if (!game) {
        return false;
    }
    playhead_take(playhead, game, chapter->edition);
    playhead->chapter = number;
    playhead->deeds_done = 0;
    playhead->tick = chapter->tick;
    ledger_view_set_tick(&playhead->view, chapter->tick);
    return true;
}

static const Deed *next_deed(const Playhead *playhead, const Chapter *chapter) {
    int32_t next = playhead->deeds_done;
    bool is_due = next < chapter->deeds.count && chapter->deeds.items[next].tick == playhead->tick;
    return is_due ? &chapter->deeds.items[next] : NULL;
}

static void do_deeds(Playhead *playhead, const Chapter *chapter) {
    Buffer answer = {0};
    for (const Deed *deed = next_deed(playhead, chapter); deed && deed->step == playhead->step;
         deed = next_deed(playhead, chapter)) {
        playhead->deeds_done++;
        deed_do(deed, &playhead->sight, &answer);
        tell(playhead, MOMENT_DEED, deed_cause(deed));
    }
    buffer_free(&answer);
}

// With 0 for `last_step`, all of it.
static void replay_frame(Playhead *playhead, const Chapter *chapter, int64_t last_step) {
    Input input = chapter->inputs.items[playhead->tick - chapter->tick];
    do {
        const Deed *deed = next_deed(playhead, chapter);
        playhead->stop_step = deed ? deed->step : last_step;
        playhead_step(playhead, input);
        do_deeds(playhead, chapter);
    } while (playhead->is_mid_frame && playhead->step != last_step);
    playhead->stop_step = 0;
}

bool playhead_replay(Playhead *playhead, int64_t tick) {
    const Chapter *chapter = timeline_chapter(playhead->timeline, playhead->chapter);
    int64_t end = int_min(chapter->tick + chapter->inputs.count, playhead->timeline->last_tick);
    do_deeds(playhead, chapter);
    while (playhead->tick < int_min(tick, end)) {
        // It is far quicker untraced. The last frame is traced for the scripts' shares of it.
        bool is_last = playhead->tick + 1 == int_min(tick, end);
        bool is_traced = playhead->observer || is_last || next_deed(playhead, chapter);
        playhead->sight.game->vm.tracer = is_traced ? trace : NULL;
        replay_frame(playhead, chapter, 0);
    }
    return playhead->tick == end;
}

void playhead_catch_up(Playhead *playhead, const Playhead *other) {
    if (other->is_mid_frame && other->chapter == playhead->chapter) {
        replay_frame(playhead, timeline_chapter(playhead->timeline, playhead->chapter),
                     other->step);
    }
}

void playhead_free(Playhead *playhead) {
    drop_game(playhead);
    ledger_view_close(&playhead->view);
    playhead->sight = (Sight){0};
}
