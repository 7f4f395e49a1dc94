#include "tools/explore/roam.h"

#include "engine/world/query.h"

enum {
    LOOK_EVERY_FRAMES = 12,
    GAIN_EARNS_FRAMES = 30,
    OUTING_MAX_FRAMES = 1500,
    ERROR_COSTS = 16,
    CHECKPOINT_LEAST_FRAMES = 30,
    CHECKPOINT_BYTES_PER_FRAME = 500, // A large state takes as long to save as many frames to play.
};

typedef struct {
    OutingPlan plan;
    Outing *outing;
    FactList facts;
    FactList earlier_facts;
    uint64_t plot;  // Of `earlier_facts`.
    KeyMap offered; // By key: the best advantage so far, in 128ths.
    bool has_won;
    bool has_erred;

    int64_t frames_left; // Of those in which the player acts.
    int64_t frames_spent;
    int64_t looked_frames;
    int64_t next_checkpoint_frames;
    uint64_t cell;
    Mode mode;

    // Since the player last had anything to do.
    KeyMap watched_sites;
    int64_t stalled_frames;
    int32_t stalled_site;
} Roaming;

static void trace(void *context, Tester *tester, TracePoint point, const Thread *thread) {
    notes_trace(&((Roaming *)context)->outing->notes, tester, point, thread);
}

static void note_reversals(Roaming *roaming) {
    Notes *notes = &roaming->outing->notes;
    KeyMap distances = {0};
    for (int32_t i = 0; i < roaming->facts.count; i++) {
        const Fact *fact = &roaming->facts.items[i];
        key_map_set(&distances, fact->slot, (int64_t)fact_distance(fact));
    }
    for (int32_t i = 0; i < roaming->earlier_facts.count; i++) {
        const Fact *was = &roaming->earlier_facts.items[i];
        if (fact_is_plot(was, &notes->knowledge->lore) &&
            (uint64_t)key_map_get(&distances, was->slot, 0) < fact_distance(was)) {
            notes_add(notes, (Clue){CLUE_REVERSAL, was->family});
        }
    }
    key_map_free(&distances);
}

static void make_offer(Roaming *roaming, Offer offer) {
    int64_t advantage = (int64_t)(offer.advantage * 128);
    if (frontier_wants(roaming->plan.frontier, &offer) &&
        advantage > key_map_get(&roaming->offered, offer_key(&offer), INT64_MIN)) {
        key_map_set(&roaming->offered, offer_key(&offer), advantage);
        ARRAY_PUSH(&roaming->outing->offers, offer);
    }
}

static uint64_t event_key(const Game *game, ActorId id) {
    return world_actor(&game->world, id) ? (uintptr_t)game_event(game, id)->blueprint : 0;
}

static void offer_blocks(Roaming *roaming, Offer offer, Appraisal appraisal) {
    offer.kind = POOL_BLOCKS;
    offer.pool = KEY_OF(POOL_BLOCKS, offer.region);
    offer.key = appraisal.blocks;
    offer.advantage = offer.advantage / 16 + appraisal.blocks_worth / 2;
    if (appraisal.blocks != 0) {
        make_offer(roaming, offer);
    }
}

// Returns the offer that stands for the state as a whole.
static Offer make_offers(Roaming *roaming, const Tester *tester, Appraisal appraisal) {
    const Game *game = tester->game;
    const Actor *player = tester_player(tester);
    uint64_t region = region_key(game, player->position);
    Offer offer = {POOL_PLACES,
                   appraisal.plot,
                   region,
                   KEY_OF(POOL_PLACES, region),
                   key_with(roaming->cell, player->on_ground),
                   roaming->cell,
                   appraisal.advantage - (roaming->has_erred ? ERROR_COSTS : 0),
                   roaming->plan.from->frames + tester->input.frames};
    uint64_t scene = region;
    if (tester->mode == MODE_CONTROL) {
        make_offer(roaming, offer);
        offer_blocks(roaming, offer, appraisal);
        offer.kind = POOL_SITUATIONS;
        offer.key = appraisal.situation;
    } else {
        bool is_menu;
        const Fiber *foreground = game->scheduler.foreground;
        offer.key = key_with(tester_question(tester, &is_menu), appraisal.situation);
        offer.kind = is_menu ? POOL_MENUS : POOL_QUESTIONS;
        uint64_t subject = event_key(game, is_menu      ? world_action_target(&game->world)
                                           : foreground ? foreground->owner
                                                        : NO_ACTOR);
        offer.key = key_with(offer.key, subject);
        scene = is_menu ? 0 : KEY_OF((uint64_t)game->map, subject);
    }
    if (appraisal.damage != 0 && offer.kind != POOL_MENUS) {
        offer.kind = POOL_FIGHTS;
        offer.key = (uint64_t)(int64_t)(appraisal.damage * 2);
        offer.advantage -= appraisal.damage / 2;
    }
    offer.pool = KEY_OF(offer.kind, scene);
    make_offer(roaming, offer);
    return offer;
}

static void add_sighting(Roaming *roaming, Tester *tester, Offer place, bool has_offers) {
    Outing *outing = roaming->outing;
    bool lacks_plot = has_offers && !frontier_has_plot(roaming->plan.frontier, place.plot) &&
                      key_map_set(&roaming->offered, key_with(place.plot, 0), 0);
    for (int32_t i = 0; lacks_plot && i < roaming->facts.count; i++) {
        const Fact *fact = &roaming->facts.items[i];
        if (fact_is_plot(fact, &roaming->plan.knowledge->lore)) {
            ARRAY_PUSH(&outing->shares,
                       (Share){fact->family, fact_plot_key(fact), fact_worth(fact)});
        }
    }
    Sighting sighting = {tester->input.frames,
                         outing->notes.clues.count,
                         outing->offers.count,
                         outing->shares.count,
                         place,
                         roaming->has_won,
                         roaming->has_erred};
    if (sighting.frames >= roaming->next_checkpoint_frames) {
        tester_save(tester, &sighting.checkpoint);
        int64_t bytes = (int64_t)sighting.checkpoint.snapshot.length;
        roaming->next_checkpoint_frames =
            sighting.frames + CHECKPOINT_LEAST_FRAMES + bytes / CHECKPOINT_BYTES_PER_FRAME;
    }
    ARRAY_PUSH(&outing->sightings, sighting);
    roaming->frames_left = int_max(roaming->frames_left, GAIN_EARNS_FRAMES);
}

static void look(Roaming *roaming, Tester *tester, bool makes_offers) {
    Outing *outing = roaming->outing;
    facts_gather(&roaming->facts, tester);
    Appraisal appraisal = facts_appraise(&roaming->facts, &roaming->plan.knowledge->lore);
    if (appraisal.plot != roaming->plot) {
        note_reversals(roaming);
    }
    notes_add_state(&outing->notes, tester, &roaming->facts);
    if (makes_offers) {
        Sighting last =
            outing->sightings.count > 0 ? ARRAY_LAST(&outing->sightings) : (Sighting){0};
        Offer place = make_offers(roaming, tester, appraisal);
        bool has_offers = outing->offers.count > last.offer_end;
        if (has_offers || outing->notes.clues.count > last.clue_end) {
            add_sighting(roaming, tester, place, has_offers);
        }
    }
    FactList spare = roaming->earlier_facts;
    roaming->earlier_facts = roaming->facts;
    roaming->facts = spare;
    roaming->plot = appraisal.plot;
    roaming->looked_frames = tester->input.frames;
}

static void note_failures_and_goal(Roaming *roaming, Tester *tester) {
    Outing *outing = roaming->outing;
    const Diagnostics *problems = &tester->game->output.problems;
    for (int32_t i = 0; i < problems->list.count; i++) {
        Span span = problems->list.items[i].span;
        if (problems->list.items[i].severity == SEVERITY_ERROR) {
            roaming->has_erred = true;
            if (key_map_set(&roaming->offered, KEY_OF((uintptr_t)span.file, span.offset), 0)) {
                ARRAY_PUSH(&outing->failures, (Failure){tester->input.frames, span});
            }
        }
    }
    if (!roaming->has_won && tester_is_at_goal(tester)) {
        roaming->has_won = true;
        outing->goal_frames = tester->input.frames;
        outing->goal_has_erred = roaming->has_erred;
    }
}

// Returns whether the scene is still getting anywhere. A loop is known by its first line.
static bool watch(Roaming *roaming, const Tester *tester) {
    int32_t site = tester->doings.foreground_site;
    if (key_map_set(&roaming->watched_sites, KEY_OF((uint64_t)site), 0) &&
        roaming->watched_sites.count > 1) {
        roaming->stalled_frames = 0;
    }
    if (++roaming->stalled_frames <= STALL_FRAMES / 2 || site < roaming->stalled_site) {
        roaming->stalled_site = site;
    }
    return roaming->stalled_frames < STALL_FRAMES + roaming->plan.patience_frames;
}

static bool after_frame(void *context, Tester *tester) {
    Roaming *roaming = context;
    Outing *outing = roaming->outing;
    const Game *game = tester->game;
    Mode earlier = roaming->mode;
    roaming->mode = tester->mode;
    note_failures_and_goal(roaming, tester);
    bool enters =
        game->stage.dialog.open == DIALOG_NAME || game->stage.dialog.open == DIALOG_NUMBER;
    outing->notes.frames_since_answer =
        enters ? 1 : outing->notes.frames_since_answer + (outing->notes.frames_since_answer > 0);
    roaming->earlier_facts.count = tester->has_jumped ? 0 : roaming->earlier_facts.count;

    uint64_t cell = mark_of_cell(game->map, tester_cell(tester));
    bool has_moved = cell != roaming->cell;
    if (has_moved) {
        roaming->cell = cell;
        ARRAY_PUSH(&outing->cells, cell);
        notes_add(&outing->notes, (Clue){CLUE_STOOD, cell});
        notes_add(&outing->notes, (Clue){CLUE_MARK, mark_of_map(game->map)});
    }
    if (tester->mode == MODE_WATCHING || tester->mode == MODE_ENDED) {
        if (tester->input.frames - roaming->looked_frames > 10 * (int64_t)LOOK_EVERY_FRAMES) {
            look(roaming, tester, false);
        }
        bool goes_on = watch(roaming, tester) || roaming->plan.opening;
        outing->is_stalled = !goes_on;
        return goes_on;
    }
    outing->got_through = true;
    if (earlier == MODE_WATCHING) {
        key_map_free(&roaming->watched_sites);
        roaming->stalled_frames = 0;
        roaming->plan.patience_frames = 0;
    }
    bool is_due =
        tester->mode == MODE_ASKED
            ? game->scheduler.speaker && game->output.notices.count > 0
            : has_moved || tester->input.frames - roaming->looked_frames >= LOOK_EVERY_FRAMES;
    if (is_due || earlier != tester->mode) {
        look(roaming, tester, !roaming->plan.opening);
    }
    roaming->frames_left--;
    return ++roaming->frames_spent < OUTING_MAX_FRAMES || roaming->plan.opening;
}

void roam(Tester *tester, OutingPlan plan, Outing *outing) {
    *outing = (Outing){plan.from, .notes.knowledge = plan.knowledge, .goal_frames = NOT_FOUND};
    waypoint_visit(plan.from, tester);
    if (!plan.from->checkpoint && plan.from->frames > 0) {
        tester_save(tester, &outing->checkpoint);
    }
    Whim whim = {{plan.seed}, plan.seed};
    Roaming roaming = {plan,
                       outing,
                       .has_won = plan.from->has_won,
                       .has_erred = plan.from->has_erred,
                       .frames_left = random_between(&whim.random, 20, 150),
                       .next_checkpoint_frames = CHECKPOINT_LEAST_FRAMES,
                       .mode = tester->mode};
    roaming.frames_left *= tester->mode == MODE_CONTROL ? 1 : 2; // A round of a battle asks much.
    look(&roaming, tester, false);
    outing->first_plot = roaming.plot;
    outing->first_region = region_key(tester->game, tester_player(tester)->position);
    outing->loose_ends = count_loose_ends(plan.knowledge, tester);
    tester->observer = (Observer){&roaming, after_frame, trace};
    if (plan.opening) {
        note_failures_and_goal(&roaming, tester);
        tester_play(tester, plan.opening->runs.items, plan.opening->runs.count);
    }
    while (!plan.opening && !tester->has_stopped &&
           (roaming.frames_left > 0 || tester->mode == MODE_WATCHING)) {
        make_a_move(tester, &plan.knowledge->hints, &whim);
    }
    outing->stalled_site = roaming.stalled_site;
    outing->plot = roaming.plot;
    outing->has_won = roaming.has_won;
    outing->has_erred = roaming.has_erred;
    outing->doings = tester->doings;
    outing->input = tester->input;
    tester->input = (InputLog){0};
    tester->observer = (Observer){0};
    ARRAY_FREE(&roaming.facts);
    ARRAY_FREE(&roaming.earlier_facts);
    key_map_free(&roaming.offered);
    key_map_free(&roaming.watched_sites);
}

void outing_free(Outing *outing) {
    checkpoint_free(&outing->checkpoint);
    input_log_free(&outing->input);
    notes_free(&outing->notes);
    for (int32_t i = 0; i < outing->sightings.count; i++) {
        checkpoint_free(&outing->sightings.items[i].checkpoint);
    }
    ARRAY_FREE(&outing->sightings);
    ARRAY_FREE(&outing->offers);
    ARRAY_FREE(&outing->shares);
    ARRAY_FREE(&outing->cells);
    ARRAY_FREE(&outing->failures);
}
