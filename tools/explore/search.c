#include "tools/explore/search.h"

#include "tools/explore/crew.h"
#include "tools/explore/dead_ends.h"
#include "tools/explore/roam.h"

enum {
    ROUND_JOBS = 16,
    HUNT_PERCENT = 35,          // Of the frames that are played once the goal is known.
    PATIENCE_LEAST_MINUTES = 2, // Of a game's time, for a scene that has stalled.
    PATIENCE_MOST_MINUTES = 60,
    POLISH_LEAST_FRAMES = 20000,
    POLISH_MOST_FRAMES = 2000000,
};

typedef enum { JOB_OPENING, JOB_ROAM, JOB_STALL, JOB_HUNT } JobKind;

typedef struct {
    JobKind kind;
    Waypoint *from; // Held.
    int32_t site;   // Of a stall.
    uint64_t seed;

    int64_t frames; // That it played.
    Outing outing;
    Verdict verdict; // Of a stall.
    Hunt hunt;
} Job;

typedef struct {
    Subject *subject;
    SearchLimits limits;
    Exploration *result;
    Crew crew;
    Random random;
    int64_t round;
    Trails trails;
    Frontier frontier;

    ARRAY(Job) jobs;    // Of this round.
    ARRAY(Job) waiting; // For the next.
    KeyMap reported;    // By a finding's key: its number.
    KeyMap stalls;      // By site, and by site and plot: when to look into one again, in frames.

    Waypoint *goal; // The best way there so far; held.
    KeyMap fates;
    int64_t hunted_frames;
} Search;

// ---- In the threads ----

static bool is_asleep(const Game *game) {
    const Fiber *foreground = game->scheduler.foreground;
    return foreground && foreground->wake_frame > game->frame + STALL_FRAMES;
}

// A stall is first sat out, and if it ends the outing goes on beyond it. The longer the search has
// run, the longer it sits.
static void look_into_stall(const Search *search, Tester *tester, Job *job, OutingPlan plan) {
    int64_t minute_frames = INT64_C(60) * search->subject->content->settings.frames_per_second;
    waypoint_visit(job->from, tester);
    const Fiber *foreground = tester->game->scheduler.foreground;
    int64_t sleep_frames = foreground ? foreground->wake_frame - tester->game->frame : 0;
    plan.patience_frames =
        int_clamp(int_max(search->result->frames / 4, sleep_frames),
                  PATIENCE_LEAST_MINUTES * minute_frames, PATIENCE_MOST_MINUTES * minute_frames);
    roam(tester, plan, &job->outing);
    job->verdict = VERDICT_ESCAPES;
    if (job->outing.is_stalled && !job->outing.got_through && !is_asleep(tester->game)) {
        waypoint_visit(job->from, tester);
        job->verdict =
            exhaust(tester, claim_for(FINDING_FROZEN, plan.knowledge, search->result->frames));
    }
}

static void do_job(void *context, Tester *tester, int32_t number) {
    const Search *search = context;
    const Exploration *result = search->result;
    Job *job = &search->jobs.items[number];
    int64_t before = tester->frames_played;
    OutingPlan plan = {&search->frontier, &result->knowledge, job->from, job->seed};
    if (job->kind == JOB_HUNT) {
        hunt_dead_end(tester,
                      (HuntPlan){plan.knowledge, &search->fates, &search->reported, job->from,
                                 job->seed, result->frames},
                      &job->hunt);
    } else if (job->kind == JOB_STALL) {
        look_into_stall(search, tester, job, plan);
    } else {
        plan.opening = job->kind == JOB_OPENING ? search->subject->opening : NULL;
        roam(tester, plan, &job->outing);
    }
    job->frames = tester->frames_played - before + 1;
}

// ---- Between rounds ----

// Takes over the finding. Of two that are one, it keeps the surer, and then the shorter.
static void report(Search *search, Finding *finding) {
    Exploration *result = search->result;
    int64_t number = key_map_get(&search->reported, finding->key, NOT_FOUND);
    if (number == NOT_FOUND) {
        key_map_set(&search->reported, finding->key, result->findings.count);
        ARRAY_PUSH(&result->findings, *finding);
    } else {
        Finding *known = &result->findings.items[number];
        bool is_proved = finding->verdict == VERDICT_CLOSED;
        bool is_better = is_proved != (known->verdict == VERDICT_CLOSED)
                             ? is_proved
                             : finding->input.frames < known->input.frames;
        finding_free(is_better ? known : finding);
        *known = is_better ? *finding : *known;
    }
    *finding = (Finding){0};
}

static const Finding *find_reported(const Search *search, uint64_t key) {
    int64_t number = key_map_get(&search->reported, key, NOT_FOUND);
    return number == NOT_FOUND ? NULL : &search->result->findings.items[number];
}

static void take_failures(Search *search, const Job *job) {
    for (int32_t i = 0; i < job->outing.failures.count; i++) {
        Failure failure = job->outing.failures.items[i];
        Finding finding = finding_of_error(failure.span);
        const Finding *known = find_reported(search, finding.key);
        if (!known || job->from->frames + failure.frames < known->input.frames) {
            waypoint_list_input(job->from, &finding.input);
            input_log_add_stretch(&finding.input, &job->outing.input, 0, failure.frames);
            report(search, &finding);
        }
    }
}

static void take_goal(Search *search, const Job *job) {
    const Outing *outing = &job->outing;
    const Waypoint *best = search->goal;
    bool is_better = !best || (best->has_erred != outing->goal_has_erred
                                   ? best->has_erred
                                   : job->from->frames + outing->goal_frames < best->frames);
    if (outing->goal_frames == NOT_FOUND || !is_better) {
        return;
    }
    waypoint_release(&search->trails, search->goal);
    search->goal = waypoint_new(&search->trails, job->from, &outing->input, 0, outing->goal_frames);
    search->goal->has_won = true;
    search->goal->has_erred = outing->goal_has_erred;
    if (!search->result->has_won) {
        search->result->has_won = true;
        search->result->frames_to_goal = search->result->frames;
        ARRAY_PUSH(&search->waiting, (Job){JOB_HUNT, waypoint_hold(search->goal)});
    }
}

// Moves `*latest` on along the outing.
static void extend(Search *search, const Job *job, Waypoint **latest, Sighting *sighting) {
    int64_t first = (*latest)->frames - job->from->frames;
    if (sighting->frames > first) {
        Waypoint *next =
            waypoint_new(&search->trails, *latest, &job->outing.input, first, sighting->frames);
        next->has_won = sighting->has_won;
        next->has_erred = sighting->has_erred;
        next->used_round = search->round;
        waypoint_keep_checkpoint(&search->trails, next, &sighting->checkpoint);
        waypoint_release(&search->trails, *latest);
        *latest = next;
    }
}

// Returns whether any of the clues was news that is worth going back to.
static bool learn(Search *search, const Clue *clues, int32_t count) {
    bool has_news = false;
    bool has_new_line = false;
    for (int32_t i = 0; i < count; i++) {
        Clue clue = clues[i];
        if (clue.kind == CLUE_VALUE && has_new_line) {
            clue.number = 0; // A count of chapters is not restless, however high it goes.
        }
        bool is_new = knowledge_learn(&search->result->knowledge, clue);
        has_new_line |= is_new && clue.kind == CLUE_REACHED &&
                        search->subject->authors[clue.key] == AUTHOR_GAME;
        has_news |= is_new && clue.kind < CLUE_FLAG;
    }
    return has_news;
}

static void take_sightings(Search *search, const Job *job, Waypoint **latest) {
    const Outing *outing = &job->outing;
    Frontier *frontier = &search->frontier;
    Sighting last = {0};
    for (int32_t i = 0; i < outing->sightings.count; last = outing->sightings.items[i++]) {
        Sighting sighting = outing->sightings.items[i];
        bool has_news = sighting.clue_end > last.clue_end &&
                        learn(search, &outing->notes.clues.items[last.clue_end],
                              sighting.clue_end - last.clue_end);
        for (int32_t j = last.offer_end; j < sighting.offer_end; j++) {
            const Offer *offer = &outing->offers.items[j];
            int32_t count = sighting.share_end - last.share_end;
            if (!frontier_has_plot(frontier, offer->plot)) {
                frontier_add_plot(frontier,
                                  count > 0 ? &outing->shares.items[last.share_end] : NULL, count);
            }
            if (frontier_wants(frontier, offer)) {
                extend(search, job, latest, &outing->sightings.items[i]);
                frontier_add_lead(frontier, offer, *latest);
            }
        }
        if (has_news) {
            extend(search, job, latest, &outing->sightings.items[i]);
            frontier_add_news(frontier, &sighting.place, *latest);
        }
    }
    if (outing->notes.clues.count > last.clue_end) {
        learn(search, &outing->notes.clues.items[last.clue_end],
              outing->notes.clues.count - last.clue_end);
    }
}

static bool is_new_stall(Search *search, const Job *job) {
    const Outing *outing = &job->outing;
    int32_t site = outing->stalled_site;
    if (!outing->is_stalled || outing->has_won ||
        (job->kind == JOB_STALL && !outing->got_through)) {
        return false;
    }
    const Finding *known = find_reported(search, freeze_key(search->subject->content, site));
    int64_t now = search->result->frames;
    uint64_t keys[] = {KEY_OF((uint64_t)site), KEY_OF((uint64_t)site, outing->plot)};
    if ((known && known->verdict == VERDICT_CLOSED) ||
        now < key_map_get(&search->stalls, keys[0], 0) ||
        now < key_map_get(&search->stalls, keys[1], 0)) {
        return false;
    }
    key_map_set(&search->stalls, keys[0],
                now + now / (known ? 1 : 8) + STALL_FRAMES * (int64_t)ROUND_JOBS);
    key_map_set(&search->stalls, keys[1], 4 * now);
    return true;
}

// A suspected freeze that has been sat through was only a long wait.
static void withdraw_suspicion(Search *search, const Job *job) {
    int64_t number =
        key_map_get(&search->reported, freeze_key(search->subject->content, job->site), NOT_FOUND);
    Finding *finding = number != NOT_FOUND ? &search->result->findings.items[number] : NULL;
    if (finding && finding->verdict != VERDICT_CLOSED && job->outing.got_through) {
        finding->verdict = VERDICT_ESCAPES;
    }
}

static void take_outing(Search *search, Job *job) {
    Outing *outing = &job->outing;
    waypoint_keep_checkpoint(&search->trails, job->from, &outing->checkpoint);
    knowledge_take_hints(&search->result->knowledge, &outing->notes, &outing->doings);
    for (int32_t i = 0; i < outing->cells.count; i++) {
        frontier_count_visit(&search->frontier, outing->cells.items[i]);
    }
    frontier_note_loose_ends(&search->frontier, outing->first_plot, outing->first_region,
                             outing->loose_ends);
    take_failures(search, job);
    take_goal(search, job);
    Waypoint *latest = waypoint_hold(job->from);
    take_sightings(search, job, &latest);

    Sighting end = {outing->input.frames, .has_won = outing->has_won,
                    .has_erred = outing->has_erred};
    if (job->kind == JOB_OPENING) {
        extend(search, job, &latest, &end);
        frontier_add_news(&search->frontier, &(Offer){0}, latest);
    } else if (is_new_stall(search, job)) {
        extend(search, job, &latest, &end);
        ARRAY_PUSH(&search->waiting, (Job){JOB_STALL, waypoint_hold(latest), outing->stalled_site});
    }
    waypoint_release(&search->trails, latest);
}

static void take_job(Search *search, Job *job) {
    search->result->frames += job->frames;
    if (job->kind == JOB_HUNT) {
        search->hunted_frames += job->frames;
        for (int32_t i = 0; i < job->hunt.fates.count; i++) {
            key_map_set(&search->fates, job->hunt.fates.items[i].standing,
                        job->hunt.fates.items[i].fate);
        }
        if (job->hunt.has_finding) {
            report(search, &job->hunt.finding);
        }
    } else if (job->kind == JOB_STALL && job->verdict != VERDICT_ESCAPES) {
        Finding freeze = finding_of_freeze(search->subject->content, job->site, job->verdict);
        waypoint_list_input(job->from, &freeze.input);
        report(search, &freeze);
    } else if (job->kind == JOB_STALL) {
        withdraw_suspicion(search, job);
    }
    if (job->outing.from) {
        take_outing(search, job);
    }
}

static void free_job(Search *search, Job *job) {
    waypoint_release(&search->trails, job->from);
    outing_free(&job->outing);
    ARRAY_FREE(&job->hunt.fates);
    finding_free(&job->hunt.finding);
}

static Job plan_job(Search *search) {
    const Exploration *result = search->result;
    bool may_hunt =
        search->fates.count > 0 &&
        search->hunted_frames * 100 <= (result->frames - result->frames_to_goal) * HUNT_PERCENT;
    Waypoint *from = may_hunt ? frontier_sample(&search->frontier, &search->random) : NULL;
    if (from && !from->is_hunted && !from->has_won && search->jobs.count % 4 == 0) {
        from->is_hunted = random_between(&search->random, 0, 3) > 0;
        return (Job){JOB_HUNT, waypoint_hold(from)};
    }
    return (Job){JOB_ROAM, waypoint_hold(frontier_choose(&search->frontier, &search->random))};
}

static void keep_within_memory(Search *search) {
    size_t half = search->limits.most_bytes / 2;
    trails_trim(&search->trails, half);
    if (search->round % 64 == 0 &&
        frontier_bytes(&search->frontier) + search->trails.waypoint_bytes > half) {
        frontier_halve(&search->frontier);
        trails_trim(&search->trails, half / 2);
    }
    if ((search->fates.capacity + search->stalls.capacity) * sizeof(KeyPair) > half / 8) {
        key_map_free(&search->fates);
        key_map_free(&search->stalls);
        if (search->goal) {
            ARRAY_PUSH(&search->waiting, (Job){JOB_HUNT, waypoint_hold(search->goal)});
        }
    }
}

static void ask_whether_to_go_on(void *context) {
    Search *search = context;
    if (!search->limits.goes_on(search->limits.context, search->result)) {
        search->subject->must_stop = true;
    }
}

static void play_round(Search *search) {
    search->round++;
    for (int32_t i = 0; i < search->waiting.count; i++) {
        ARRAY_PUSH(&search->jobs, search->waiting.items[i]);
    }
    search->waiting.count = 0;
    while (search->frontier.news.count > 0 && search->jobs.count < ROUND_JOBS) {
        Job job = plan_job(search);
        ARRAY_PUSH(&search->jobs, job);
    }
    for (int32_t i = 0; i < search->jobs.count; i++) {
        search->jobs.items[i].seed = random_next(&search->random);
        search->jobs.items[i].from->used_round = search->round;
    }
    crew_do(&search->crew, (Chores){search, search->jobs.count, do_job, ask_whether_to_go_on});
    const Lore *lore = &search->result->knowledge.lore;
    size_t passing_count = lore->passing.count;
    for (int32_t i = 0; i < search->jobs.count && !search->subject->must_stop; i++) {
        take_job(search, &search->jobs.items[i]);
    }
    if (lore->passing.count > passing_count) {
        frontier_revise(&search->frontier, lore);
    }
    for (int32_t i = 0; i < search->jobs.count; i++) {
        free_job(search, &search->jobs.items[i]);
    }
    search->jobs.count = 0;
    keep_within_memory(search);
    ask_whether_to_go_on(search);
}

// ---- At the end ----

static void polish(void *context, Tester *tester, int32_t number) {
    Exploration *result = ((const Search *)context)->result;
    int64_t share =
        result->frames * POLISH_PERCENT / 100 / (result->findings.count + result->has_won);
    int64_t most_frames =
        int_clamp(share, int_min(result->frames / 2, POLISH_LEAST_FRAMES), POLISH_MOST_FRAMES);
    if (number < result->findings.count) {
        finding_polish(&result->findings.items[number], tester, &result->knowledge, most_frames);
    } else {
        goal_polish(&result->goal_input, tester, most_frames);
    }
}

static void go_on_waiting(MAYBE_UNUSED void *context) {
}

void explore(Subject *subject, SearchLimits limits, Exploration *exploration) {
    *exploration = (Exploration){0};
    Search search = {subject, limits, exploration, .random = {subject->opening->seed}};
    search.frontier.trails = &search.trails;
    knowledge_init(&exploration->knowledge, subject);
    crew_init(&search.crew, subject, limits.thread_count);
    ARRAY_PUSH(&search.waiting,
               (Job){JOB_OPENING, waypoint_new(&search.trails, NULL, subject->opening, 0, 0)});
    while (!subject->must_stop && exploration->frames < limits.most_frames) {
        play_round(&search);
    }

    subject->must_stop = false;
    for (int32_t i = exploration->findings.count - 1; i >= 0; i--) {
        if (exploration->findings.items[i].verdict == VERDICT_ESCAPES) {
            finding_free(&exploration->findings.items[i]);
            ARRAY_REMOVE(&exploration->findings, i);
        }
    }
    waypoint_list_input(search.goal, &exploration->goal_input);
    crew_do(&search.crew, (Chores){&search, exploration->findings.count + exploration->has_won,
                                   polish, go_on_waiting});

    for (int32_t i = 0; i < search.waiting.count; i++) {
        free_job(&search, &search.waiting.items[i]);
    }
    waypoint_release(&search.trails, search.goal);
    frontier_free(&search.frontier);
    trails_trim(&search.trails, 0);
    ARRAY_FREE(&search.trails.checkpointed);
    ARRAY_FREE(&search.jobs);
    ARRAY_FREE(&search.waiting);
    key_map_free(&search.reported);
    key_map_free(&search.stalls);
    key_map_free(&search.fates);
    crew_free(&search.crew);
}

void exploration_free(Exploration *exploration) {
    for (int32_t i = 0; i < exploration->findings.count; i++) {
        finding_free(&exploration->findings.items[i]);
    }
    ARRAY_FREE(&exploration->findings);
    input_log_free(&exploration->goal_input);
    knowledge_free(&exploration->knowledge);
}
