#include "tools/explore/shorten.h"

typedef struct {
    Shortening shortening;
    Tester *tester;
    InputLog *input;
    int64_t last_frame; // Of the tester's `frames_played`.
    bool has_shown;

    // The state after some of the input's frames, which no later trial of this pass changes.
    Checkpoint checkpoint;
    int64_t checkpoint_frames;
} Cutter;

static bool until_it_shows(void *context, Tester *tester) {
    Cutter *cutter = context;
    cutter->has_shown = cutter->shortening.shows(cutter->shortening.context, tester);
    return !cutter->has_shown;
}

// Leaves out the frames from `first` up to `end`, if it can do without them.
static bool try_cut(Cutter *cutter, int64_t first, int64_t end) {
    Tester *tester = cutter->tester;
    tester->observer = (Observer){0};
    if (cutter->checkpoint_frames > 0) {
        tester_load(tester, &cutter->checkpoint);
    }
    tester_replay(tester, cutter->input, cutter->checkpoint_frames, first);
    Checkpoint later;
    if (first > cutter->checkpoint_frames && tester_save(tester, &later)) {
        checkpoint_free(&cutter->checkpoint);
        cutter->checkpoint = later;
        cutter->checkpoint_frames = first;
    }
    int64_t before = tester->input.frames;
    cutter->has_shown = false;
    tester->observer = (Observer){cutter, until_it_shows};
    tester_replay(tester, cutter->input, end, cutter->input->frames);
    tester->observer = (Observer){0};
    if (cutter->has_shown) {
        input_log_cut(cutter->input, first);
        input_log_add_stretch(cutter->input, &tester->input, before, tester->input.frames);
    }
    return cutter->has_shown;
}

static bool has_time(const Cutter *cutter) {
    return cutter->tester->frames_played < cutter->last_frame &&
           !cutter->tester->subject->must_stop;
}

// Tries to do without each `count` runs in turn; or with 0, without half of each run.
static void pass(Cutter *cutter, int32_t count) {
    const InputLog *input = cutter->input;
    checkpoint_free(&cutter->checkpoint);
    cutter->checkpoint_frames = 0;
    for (int32_t i = 0; i < input->runs.count && has_time(cutter);) {
        const InputRun *last =
            &input->runs.items[int_min(i + int_max(count, 1), input->runs.count) - 1];
        int64_t end = last->first_frame + last->frames;
        int64_t first =
            int_max(count > 0 ? input->runs.items[i].first_frame : end - last->frames / 2,
                    int_max(cutter->shortening.kept_frames, cutter->checkpoint_frames));
        if (first >= end || !try_cut(cutter, first, end)) {
            i += (int32_t)int_max(count / 2, 1);
        }
    }
}

void shorten(Tester *tester, Shortening shortening, InputLog *input) {
    Cutter cutter = {shortening, tester, input, tester->frames_played + shortening.most_frames};
    for (int64_t frames = INT64_MAX; input->frames < frames && has_time(&cutter);) {
        frames = input->frames;
        for (int32_t count = (int32_t)int_min(input->runs.count / 2, 64); count > 0;
             count = count > 4 ? count / 2 : count - 1) {
            pass(&cutter, count);
        }
        pass(&cutter, 0);
    }
    checkpoint_free(&cutter.checkpoint);
}
