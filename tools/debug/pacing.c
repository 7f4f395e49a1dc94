// Pausing, stepping and the speed.
#include "tools/debug/parts.h"

enum { SLOWEST_PERCENT = 1, FASTEST_PERCENT = 1600 };

bool debugger_is_paused(const Debugger *debugger) {
    return debugger->pacing.reason != PAUSE_NONE;
}

Pause debugger_pause_info(const Debugger *debugger, Arena *arena) {
    const Pacing *pacing = &debugger->pacing;
    const Fiber *fiber = debugger_is_paused(debugger) ? game_fiber(debugger_game(debugger)) : NULL;
    bool has_text = pacing->reason == PAUSE_BREAKPOINT || pacing->reason == PAUSE_ERROR;
    return (Pause){
        .reason = pacing->reason,
        .text = has_text ? arena_text(arena, buffer_text(&pacing->text)) : "",
        .script = fiber ? fiber->serial : NOT_FOUND,
        .source = fiber ? script_line(debuggee_of(debugger), fiber, arena) : (SourceLine){""},
        .serial = pacing->serial,
    };
}

void pacing_pause(Debugger *debugger, PauseReason reason) {
    Pacing *pacing = &debugger->pacing;
    pacing->reason = reason;
    pacing->reason_at_frame_end = PAUSE_NONE;
    pacing->how = GO_ON;
    pacing->serial++;
}

void debugger_pause(Debugger *debugger) {
    if (!debugger_is_paused(debugger)) {
        pacing_pause(debugger, PAUSE_ASKED);
    }
}

void debugger_go(Debugger *debugger, Go how, int64_t script) {
    Pacing *pacing = &debugger->pacing;
    const Game *game = debugger_game(debugger);
    const Fiber *fiber = script == NOT_FOUND ? NULL : script_find(game, script);
    fiber = fiber ? fiber : game_fiber(game);
    pacing->reason = PAUSE_NONE;
    pacing->how = how;
    pacing->script = fiber ? fiber->serial : NOT_FOUND;
    pacing->depth = fiber && fiber->thread.at ? fiber->thread.depth : 0;
    pacing->is_step_new = how != GO_ON;
}

bool debugger_is_stepping(const Debugger *debugger) {
    return debugger->pacing.how >= GO_INTO;
}

static bool is_among_running(const Game *game, int64_t script) {
    for (int32_t i = 0; i < game->scheduler.running.count; i++) {
        if (game->scheduler.running.items[i]->serial == script) {
            return true;
        }
    }
    return false;
}

static bool has_step_arrived(const Pacing *pacing, const Debuggee *debuggee) {
    if (pacing->script == NOT_FOUND) {
        return true;
    }
    if (pacing->how == GO_INTO) {
        return is_among_running(debuggee->game, pacing->script);
    }
    return game_fiber(debuggee->game)->serial == pacing->script &&
           debuggee->running->depth + (pacing->how == GO_OUT) <= pacing->depth;
}

// Describes the latest error that is not in the log yet, if there is one.
static bool describe_new_error(Debugger *debugger) {
    const Diagnostics *problems = &debugger_game(debugger)->output.problems;
    for (int32_t i = problems->list.count - 1; i >= debugger->log.problems_taken; i--) {
        if (problems->list.items[i].severity == SEVERITY_ERROR) {
            buffer_truncate(&debugger->pacing.text, 0);
            problems_summarise(problems, i, &debugger->pacing.text);
            return true;
        }
    }
    return false;
}

bool pacing_check(Debugger *debugger, Moment moment) {
    Pacing *pacing = &debugger->pacing;
    if (moment == MOMENT_COMMAND && pacing->how >= GO_INTO &&
        has_step_arrived(pacing, debuggee_of(debugger))) {
        pacing_pause(debugger, PAUSE_STEPPED);
        return true;
    }
    if (moment == MOMENT_FAULT && pacing->stops_at_errors && describe_new_error(debugger)) {
        pacing_pause(debugger, PAUSE_ERROR);
        return true;
    }

    // A `when` that faults, or a limit that stops the game, has no script to be paused in.
    if (moment == MOMENT_BETWEEN && pacing->stops_at_errors && describe_new_error(debugger)) {
        pacing->reason_at_frame_end = PAUSE_ERROR;
    }
    return false;
}

static bool is_step_lost(const Debugger *debugger) {
    const Pacing *pacing = &debugger->pacing;
    if (pacing->how < GO_INTO || pacing->script == NOT_FOUND) {
        return false;
    }
    const Fiber *fiber = script_find(debugger_game(debugger), pacing->script);
    return !fiber || (pacing->how == GO_OUT && !fiber->thread.at);
}

void pacing_end_frame(Debugger *debugger) {
    const Pacing *pacing = &debugger->pacing;
    if (pacing->reason_at_frame_end != PAUSE_NONE) {
        pacing_pause(debugger, pacing->reason_at_frame_end);
    } else if (pacing->how == GO_ONE_FRAME || is_step_lost(debugger)) {
        pacing_pause(debugger, PAUSE_ASKED);
    }
}

int32_t debugger_frames_due(Debugger *debugger, int32_t clock_frames) {
    Pacing *pacing = &debugger->pacing;
    if (debugger_is_paused(debugger)) {
        return 0;
    }
    int64_t percent = pacing->owed_percent + (int64_t)clock_frames * pacing->speed_percent;
    pacing->owed_percent = (int32_t)(percent % 100);
    int64_t frames = int_clamp(percent / 100, pacing->is_step_new, INT32_MAX);
    pacing->is_step_new = false;
    return (int32_t)frames;
}

void debugger_set_speed(Debugger *debugger, int32_t percent) {
    debugger->pacing.speed_percent = (int32_t)int_clamp(percent, SLOWEST_PERCENT, FASTEST_PERCENT);
}

int32_t debugger_speed(const Debugger *debugger) {
    return debugger->pacing.speed_percent;
}

void debugger_set_stops_at_errors(Debugger *debugger, bool stops) {
    debugger->pacing.stops_at_errors = stops;
}

bool debugger_stops_at_errors(const Debugger *debugger) {
    return debugger->pacing.stops_at_errors;
}
