#include "tools/debug/rewind.h"

#include "tools/debug/parts.h"

TimelineInfo debugger_timeline(const Debugger *debugger) {
    const Timeline *timeline = &debugger->timeline;
    return (TimelineInfo){timeline_first_tick(timeline), timeline->last_tick, debugger->shown.tick,
                          timeline_bytes(timeline), timeline->frames_before};
}

static void seek(Playhead *shown, int64_t tick) {
    int64_t segment = timeline_number_at(shown->timeline, tick);
    Observer *observer = shown->observer;
    shown->observer = NULL;
    shown->view.is_live = false;
    bool is_ahead = segment == shown->segment && tick >= shown->tick && !shown->is_mid_frame;
    if (is_ahead || playhead_open(shown, segment)) {
        playhead_replay(shown, tick);
    }
    shown->observer = observer;
}

// Brings the debugger up to date after a jump in time, which must not count as a change for a
// breakpoint or a history. Releases `former`.
static void refresh_after_seek(Debugger *debugger, Build *former) {
    log_clear_output(debugger);
    debugger_leave_build(debugger, former);
    breakpoints_reset(debugger);
    if (debugger->history.live.watched) {
        watched_reset(debugger->history.live.watched, debuggee_of(debugger));
    }
}

static void cut_at_shown_tick(Debugger *debugger) {
    const Playhead *shown = &debugger->shown;
    timeline_cut(&debugger->timeline, shown->segment, shown->tick, shown->actions_done);
    log_forget_later(debugger);
    history_forget_later(debugger);
    offers_forget_later(debugger);
    endings_forget_later(debugger);
}

void debugger_rewind(Debugger *debugger, int64_t tick) {
    const Timeline *timeline = &debugger->timeline;
    debugger_finish_frame(debugger);
    if (timeline->segments.count == 0) {
        pacing_pause(debugger, PAUSE_ASKED);
        return;
    }
    Build *former = build_hold(debuggee_of(debugger)->build);
    seek(&debugger->shown, int_clamp(tick, timeline_first_tick(timeline), timeline->last_tick));
    debugger->is_rewound = true;
    debugger->repeats_frame = false;
    refresh_after_seek(debugger, former);
    if (debugger->shown.tick == timeline->last_tick) {
        // At the end of the timeline the game is live, and can be reloaded.
        rewind_forget_later(debugger);
    }
    pacing_pause(debugger, debugger->is_rewound ? PAUSE_REWOUND : PAUSE_ASKED);
}

void rewind_forget_later(Debugger *debugger) {
    Playhead *shown = &debugger->shown;
    if (!debugger->is_rewound) {
        return;
    }
    bool has_later = shown->tick < debugger->timeline.last_tick;
    debugger->is_rewound = false;
    shown->view.is_live = true;
    if (has_later) {
        cut_at_shown_tick(debugger);
    }
    if (debugger->pacing.reason == PAUSE_REWOUND) {
        debugger->pacing.reason = PAUSE_ASKED;
    }
}

bool rewind_to_frame_start(Debugger *debugger) {
    Playhead *shown = &debugger->shown;
    const Segment *segment = timeline_segment(&debugger->timeline, shown->segment);
    if (!segment ||
        (segment->actions.count > 0 && ARRAY_LAST(&segment->actions).tick == shown->tick)) {
        return false;
    }
    Build *former = build_hold(debuggee_of(debugger)->build);
    seek(shown, shown->tick);
    shown->view.is_live = true;
    refresh_after_seek(debugger, former);
    if (shown->is_mid_frame) { // The segment's snapshot could not be restored.
        return false;
    }
    debugger->repeats_frame = true;
    debugger->repeated_input = timeline_input(&debugger->timeline, shown->tick);
    debugger->pacing.reason_at_frame_end = PAUSE_NONE;
    cut_at_shown_tick(debugger);
    return true;
}
