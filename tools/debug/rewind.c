#include "tools/debug/rewind.h"

#include "tools/debug/parts.h"

TimelineInfo debugger_timeline(const Debugger *debugger) {
    const Timeline *timeline = &debugger->timeline;
    return (TimelineInfo){timeline_first_tick(timeline), timeline->last_tick, debugger->shown.tick,
                          timeline_bytes(timeline)};
}

static void seek(Playhead *shown, int64_t tick) {
    int64_t chapter = timeline_number_at(shown->timeline, tick);
    Observer *observer = shown->observer;
    shown->observer = NULL;
    shown->view.is_live = false;
    if ((chapter == shown->chapter && tick >= shown->tick) || playhead_open(shown, chapter)) {
        playhead_replay(shown, tick);
    }
    shown->observer = observer;
}

void debugger_rewind(Debugger *debugger, int64_t tick) {
    const Timeline *timeline = &debugger->timeline;
    debugger_finish_frame(debugger);
    if (timeline->chapters.count == 0) {
        pacing_pause(debugger, PAUSE_ASKED);
        return;
    }
    Edition *former = edition_hold(sight_of(debugger)->edition);
    seek(&debugger->shown, int_clamp(tick, timeline_first_tick(timeline), timeline->last_tick));
    debugger->is_rewound = true;
    log_clear_output(debugger);
    debugger_leave_edition(debugger, former);
    breakpoints_look_anew(debugger);
    if (debugger->history.live.subject) {
        subject_look_anew(debugger->history.live.subject, sight_of(debugger));
    }
    if (debugger->shown.tick == timeline->last_tick) {
        rewind_forget_later(debugger); // There is nothing to forget, and files are taken up again.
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
        timeline_cut(&debugger->timeline, shown->chapter, shown->tick, shown->deeds_done);
        diary_cut(debugger->options.diary, debugger->frames_before + shown->tick);
        log_forget_later(debugger);
        history_forget_later(debugger);
    }
    if (debugger->pacing.reason == PAUSE_REWOUND) {
        debugger->pacing.reason = PAUSE_ASKED;
    }
}
