#include "tools/explore/dead_ends.h"

#include "engine/text/tr.h"
#include "tools/explore/last_step.h"

enum {
    USUAL_MOST_STATES = 300,
    TRIES_PER_STATE = 3,
    LEAST_TRIES = 150,
    SEARCH_LEAST_FRAMES = 60000,
    TRY_FRAMES = 80,
    SCENE_MAX_FRAMES = 3000,
    PLAY_GOES_ON_FRAMES = 1200,
    STATES_MAX_BYTES = 32 * 1024 * 1024,
    MOST_ESCAPES = 3,
};

typedef struct {
    Checkpoint checkpoint;
    uint64_t standing;
    int32_t parent;
} Outpost;

// A state at which the standing changed, on the way to another.
typedef struct {
    int64_t frames;
    uint64_t standing;
} Step;

typedef struct {
    Tester *tester;
    HuntPlan plan;
    Hunt *hunt;
    Random random;
    FactList facts;
    int32_t most_states;

    InputLog way; // To the plan's waypoint.
    ARRAY(Step) steps;

    // The small search.
    ARRAY(Outpost) outposts;
    size_t outpost_bytes;
    KeyMap seen;
    int64_t frames_left;
    int32_t latest; // The outpost that the play in hand has passed last.
    Fate fate;      // It is doomed until it is found to be otherwise.
} Hunter;

bool is_deciding(const Tester *tester) {
    const Fiber *speaker = tester->game->scheduler.speaker;
    return tester->mode == MODE_CONTROL ||
           (tester->mode == MODE_ASKED && speaker && speaker->thread.at &&
            tester->subject->authors[speaker->thread.at->site] == AUTHOR_GAME);
}

uint64_t standing_key(const Tester *tester, const Lore *lore, FactList *facts) {
    bool is_menu;
    facts_gather(facts, tester);
    return KEY_OF(facts_appraise(facts, lore).standing,
                  mark_of_cell(tester->game->map, tester_cell(tester)),
                  tester->mode == MODE_ASKED ? tester_question(tester, &is_menu) : 0);
}

static uint64_t standing_now(Hunter *hunter) {
    return standing_key(hunter->tester, &hunter->plan.knowledge->lore, &hunter->facts);
}

// ---- The small search ----

static void add_outpost(Hunter *hunter, uint64_t standing) {
    Outpost outpost = {.standing = standing, .parent = hunter->latest};
    if (key_map_get(hunter->plan.fates, standing, FATE_UNKNOWN) == FATE_WINS) {
        hunter->fate = FATE_WINS;
    } else if (key_map_set(&hunter->seen, standing, 0)) {
        bool fits = tester_save(hunter->tester, &outpost.checkpoint);
        hunter->outpost_bytes +=
            outpost.checkpoint.snapshot.capacity + outpost.checkpoint.files.capacity;
        hunter->latest = hunter->outposts.count;
        ARRAY_PUSH(&hunter->outposts, outpost);
        if (!fits || hunter->outposts.count > hunter->most_states ||
            hunter->outpost_bytes > STATES_MAX_BYTES) {
            hunter->fate = FATE_UNKNOWN;
        }
    }
}

static bool after_trying(void *context, Tester *tester) {
    Hunter *hunter = context;
    if ((tester->doings.uses & USES_RESTART) || tester_is_at_goal(tester)) {
        hunter->fate = FATE_WINS;
    } else if (tester->input.frames % 4 == 0 && !tester->has_jumped && is_deciding(tester)) {
        add_outpost(hunter, standing_now(hunter));
    }
    const Fiber *foreground = tester->game->scheduler.foreground;
    bool is_cut = tester->input.frames >= SCENE_MAX_FRAMES;
    if (is_cut && foreground && foreground->wake_frame > tester->game->frame + 1) {
        hunter->fate = FATE_UNKNOWN; // It is only a long wait.
    }
    is_cut |= tester->mode == MODE_WATCHING &&
              tester->input.frames % (4 * (int64_t)TRY_FRAMES) == 0 &&
              key_map_has(hunter->plan.reported,
                          freeze_key(tester->game->content, tester->doings.foreground_site));
    if (hunter->fate == FATE_DOOMED && --hunter->frames_left < 0) {
        hunter->fate = FATE_UNKNOWN;
    }
    return hunter->fate == FATE_DOOMED && !tester->has_jumped && !is_cut;
}

static void play_from(Hunter *hunter, int32_t outpost, int64_t frames) {
    Tester *tester = hunter->tester;
    tester_load(tester, &hunter->outposts.items[outpost].checkpoint);
    hunter->latest = outpost;
    uint64_t seed = random_next(&hunter->random);
    Whim whim = {{seed}, seed};
    while (!tester->has_stopped && (tester->input.frames < frames || !is_deciding(tester))) {
        make_a_move(tester, &hunter->plan.knowledge->hints, &whim);
    }
}

// It does not if the player is only falling to a game over, or on the way to another ending.
static bool play_goes_on(Hunter *hunter) {
    Tester *tester = hunter->tester;
    tester_load(tester, &hunter->outposts.items[0].checkpoint);
    if (tester->mode != MODE_CONTROL || !tester_hold(tester, 0, PLAY_GOES_ON_FRAMES)) {
        play_from(hunter, 0, PLAY_GOES_ON_FRAMES);
    }
    return !tester->has_stopped && is_deciding(tester);
}

// Of the tester's state.
static Fate find_fate(Hunter *hunter) {
    Tester *tester = hunter->tester;
    hunter->fate = FATE_DOOMED;
    hunter->latest = NOT_FOUND;
    hunter->frames_left = int_max(hunter->plan.frames_so_far / 8, SEARCH_LEAST_FRAMES);
    add_outpost(hunter, standing_now(hunter));
    tester->observer = (Observer){hunter, after_trying};
    for (int32_t tries = 0; hunter->fate == FATE_DOOMED && !tester->subject->must_stop &&
                            tries < LEAST_TRIES + TRIES_PER_STATE * hunter->outposts.count;
         tries++) {
        int32_t count = hunter->outposts.count;
        play_from(hunter,
                  tries % 2 ? tries / 2 % count
                            : count - 1 - (int32_t)random_between(&hunter->random, 0, count / 4),
                  TRY_FRAMES);
    }
    if (hunter->fate == FATE_DOOMED && !play_goes_on(hunter) && hunter->fate == FATE_DOOMED) {
        hunter->fate = FATE_UNKNOWN;
    }
    tester->observer = (Observer){0};

    for (int32_t at = hunter->latest; hunter->fate == FATE_WINS && at != NOT_FOUND;
         at = hunter->outposts.items[at].parent) {
        ARRAY_PUSH(&hunter->hunt->fates, (Fated){hunter->outposts.items[at].standing, FATE_WINS});
    }
    for (int32_t i = 0; i < hunter->outposts.count; i++) {
        if (hunter->fate == FATE_DOOMED) {
            ARRAY_PUSH(&hunter->hunt->fates,
                       (Fated){hunter->outposts.items[i].standing, FATE_DOOMED});
        }
        checkpoint_free(&hunter->outposts.items[i].checkpoint);
    }
    hunter->outposts.count = 0;
    hunter->outpost_bytes = 0;
    key_map_free(&hunter->seen);
    return hunter->fate;
}

// ---- The step after which the goal was lost ----

static bool list_step(void *context, Tester *tester) {
    Hunter *hunter = context;
    if (tester->input.frames >= tester->subject->opening->frames && is_deciding(tester)) {
        Step step = {tester->input.frames, standing_now(hunter)};
        if (hunter->steps.count == 0 || ARRAY_LAST(&hunter->steps).standing != step.standing) {
            ARRAY_PUSH(&hunter->steps, step);
        }
    }
    return !hunter->plan.from->has_won || !tester_is_at_goal(tester);
}

static void list_steps(Hunter *hunter) {
    waypoint_list_input(hunter->plan.from, &hunter->way);
    hunter->tester->observer = (Observer){hunter, list_step};
    tester_replay(hunter->tester, &hunter->way, 0, hunter->way.frames);
    hunter->tester->observer = (Observer){0};
}

static void judge(Hunter *hunter, Finding *finding) {
    const HuntPlan *plan = &hunter->plan;
    tester_replay(hunter->tester, &hunter->way, 0, finding->input.frames);
    finding->verdict =
        exhaust(hunter->tester, claim_for(FINDING_DEAD_END, plan->knowledge, plan->frames_so_far));
    Buffer step = finding->message;
    finding->message = (Buffer){0};
    buffer_format(&finding->message,
                  finding->verdict == VERDICT_CLOSED
                      ? tr("a dead end: once %s, the goal can no longer be reached")
                      : tr("perhaps a dead end: once %s, no way to the goal was found"),
                  step.bytes);
    buffer_free(&step);
}

static void trace_back(Hunter *hunter) {
    list_steps(hunter);
    int32_t safe = 0; // The goal was reached from the start.
    int32_t doomed = hunter->steps.count - 1;
    if (doomed <= safe) {
        return;
    }
    while (doomed - safe > 1) {
        int32_t middle = (safe + doomed) / 2;
        tester_replay(hunter->tester, &hunter->way, 0, hunter->steps.items[middle].frames);
        *(find_fate(hunter) == FATE_DOOMED ? &doomed : &safe) = middle;
    }

    // The small search can miss a narrow escape that the proof finds. Then it was a later step.
    Finding *finding = &hunter->hunt->finding;
    const Step *steps = hunter->steps.items;
    for (int32_t i = doomed; i < hunter->steps.count && i <= doomed + MOST_ESCAPES; i++) {
        finding_free(finding);
        *finding = describe_last_step(hunter->tester, &hunter->plan.knowledge->lore, &hunter->way,
                                      steps[i - 1].frames, steps[i].frames);
        if (key_map_has(hunter->plan.reported, finding->key)) {
            return;
        }
        judge(hunter, finding);
        if (finding->verdict != VERDICT_ESCAPES) {
            hunter->hunt->has_finding = true;
            return;
        }
    }
}

void hunt_dead_end(Tester *tester, HuntPlan plan, Hunt *hunt) {
    *hunt = (Hunt){0};
    Hunter hunter = {tester, plan, hunt, {plan.seed}, .most_states = USUAL_MOST_STATES};
    hunter.most_states *= random_between(&hunter.random, 0, 15) == 0 ? 10 : 1;
    if (plan.from->has_won) {
        list_steps(&hunter);
        for (int32_t i = 0; i < hunter.steps.count; i++) {
            ARRAY_PUSH(&hunt->fates, (Fated){hunter.steps.items[i].standing, FATE_WINS});
        }
    } else {
        waypoint_visit(plan.from, tester);
        if (is_deciding(tester) && !key_map_has(plan.fates, standing_now(&hunter)) &&
            find_fate(&hunter) == FATE_DOOMED) {
            trace_back(&hunter);
        }
    }
    ARRAY_FREE(&hunter.facts);
    ARRAY_FREE(&hunter.steps);
    ARRAY_FREE(&hunter.outposts);
    input_log_free(&hunter.way);
}
