#include "tools/explore/exhaust.h"

#include "script/game/clone.h"
#include "tools/explore/state_key.h"

enum {
    MOST_BUTTONS = 5,
    USUAL_GRAIN_PX = 4,
    PAGE_MAX_FRAMES = 600,
    STEP_MAX_FRAMES = 60,
    COPY_BYTES_PER_FRAME = 1000,
    QUEUE_MAX_BYTES = 64 * 1024 * 1024,
};

typedef struct {
    Tester *tester;
    Claim claim;
    KeyRules rules;
    Verdict verdict;
    KeyRules needed;           // Finer than `rules` once a script reads what those leave out.
    int64_t copy_costs_frames; // A budget in frames must pay for copying states too.
    int64_t last_frame;        // Of the tester's `frames_played`.

    ARRAY(Checkpoint) queue;
    size_t queue_bytes;
    KeyMap seen;
    FactList facts;
    uint64_t idle_outcome; // The facts that follow the state in hand if nothing is pressed.

    // Wanderers are made to stand still and to block no one. That hides nothing so long as no
    // script asks after them, and each has been talked to. By wanderer_key(): whether it has been.
    KeyMap talked_to;
    int32_t untalked_count;
} Proof;

static void give_up(Proof *proof, Verdict verdict) {
    proof->verdict =
        proof->verdict == VERDICT_CLOSED || verdict == VERDICT_ESCAPES ? verdict : proof->verdict;
}

static bool is_too_coarse(const Proof *proof) {
    return proof->needed.omits_the_place != proof->rules.omits_the_place ||
           proof->needed.grain_px != proof->rules.grain_px;
}

static uint64_t wanderer_key(const Game *game, ActorId id) {
    return KEY_OF((uintptr_t)game_event(game, id)->blueprint,
                  (uint64_t)world_actor(&game->world, id)->order);
}

static void still_wanderers(Proof *proof) {
    Game *game = proof->tester->game;
    World *world = &game->world;
    const Actor *player = world_actor(world, PLAYER_ID);
    for (int32_t i = 0; i < game->events.placed.count; i++) {
        ActorId id = game->events.placed.items[i];
        Actor *actor = world_actor(world, id);
        if (!actor->on_map || actor->movement->behavior != BEHAVIOR_WANDER) {
            continue;
        }
        if (actor->traits->feels_hits || player->traits->feels_hits ||
            (!proof->claim.is_freeze &&
             (actor->traits->feels_touch || player->movement->kind == MOVEMENT_PLATFORMER))) {
            give_up(proof, VERDICT_WANDERER);
        }
        actor_set_movement_field(world, actor, MOVEMENT_FIELD_behavior, BEHAVIOR_STILL);
        actor_set_solid(world, actor, false);
        bool must_talk = actor->traits->answers && !proof->claim.is_freeze;
        if (!key_map_has(&proof->talked_to, wanderer_key(game, id))) {
            key_map_set(&proof->talked_to, wanderer_key(game, id), !must_talk);
            proof->untalked_count += must_talk;
        }
    }
}

static bool may_use_the_place(const Tester *tester, TracePoint point, const Thread *thread) {
    const Game *game = tester->game;
    if (tester->subject->authors[thread->at->site] != AUTHOR_UI) {
        return game_fiber(game) != NULL &&
               (game_is_paused(game) || game_fiber(game) == game->scheduler.foreground);
    }
    int32_t count = 0;
    const Value *arguments = point == TRACE_OPERATION ? next_arguments(game, thread, &count) : NULL;
    return arguments && count > 0 && arguments[0].integer == PLAYER_ID;
}

static bool reads_the_pixel(const Tester *tester, const Thread *thread) {
    static const char *const readers[] = {"x",   "y",      "left",     "right",
                                          "top", "bottom", "distance", NULL};
    int32_t count = 0;
    const Value *arguments = next_arguments(tester->game, thread, &count);
    return arguments && count > 0 && tester->subject->authors[thread->at->site] == AUTHOR_GAME &&
           (arguments[0].integer == PLAYER_ID || arguments[count > 1].integer == PLAYER_ID) &&
           word_find(readers, tester->game->vm.program->natives.items[thread->at[1].c].name) !=
               NOT_FOUND;
}

static void trace(void *context, Tester *tester, TracePoint point, const Thread *thread) {
    Proof *proof = context;
    const Game *game = tester->game;
    if (proof->rules.omits_the_place && is_in_menu(game) &&
        may_use_the_place(tester, point, thread)) {
        proof->needed.omits_the_place = false;
    }
    if (point == TRACE_OPERATION && reads_the_pixel(tester, thread)) {
        proof->needed.grain_px = 1;
    }
    if (proof->talked_to.count == 0 || tester->subject->authors[thread->at->site] == AUTHOR_UI) {
        return;
    }
    const Fiber *fiber = game_fiber(game);
    if (fiber && fiber->trigger == TRIGGER_ACTION &&
        key_map_get(&proof->talked_to, wanderer_key(game, fiber->owner), 1) == 0) {
        key_map_set(&proof->talked_to, wanderer_key(game, fiber->owner), 1);
        proof->untalked_count--;
    }
    int32_t count = 0;
    const Value *arguments = point == TRACE_OPERATION ? next_arguments(game, thread, &count) : NULL;
    for (int32_t i = 0; arguments && i < count; i++) {
        if (world_actor(&game->world, arguments[i].integer) &&
            key_map_has(&proof->talked_to, wanderer_key(game, arguments[i].integer))) {
            give_up(proof, VERDICT_WANDERER);
        }
    }
}

static bool after_frame(void *context, Tester *tester) {
    Proof *proof = context;
    const Doings *doings = &tester->doings;
    bool gets_out = proof->claim.is_freeze ? tester->mode != MODE_WATCHING || tester->has_jumped
                                           : (doings->uses & USES_RESTART) != 0;
    if (gets_out || tester_is_at_goal(tester)) {
        give_up(proof, VERDICT_ESCAPES);
    }
    if (doings->uses & USES_CLOCK) {
        give_up(proof, VERDICT_CLOCK);
    }
    if (doings->uses & USES_MOUSE) {
        give_up(proof, VERDICT_MOUSE);
    }
    if (doings->uses & USES_UNFOLLOWED) {
        give_up(proof, VERDICT_UNFOLLOWED);
    }
    if ((doings->uses & USES_SURROUNDINGS) && proof->talked_to.count > 0) {
        give_up(proof, VERDICT_WANDERER);
    }
    if (tester->frames_played > proof->last_frame || (doings->polled & ~proof->claim.buttons) ||
        tester->game->stage.dialog.open == DIALOG_NAME) {
        give_up(proof, VERDICT_TOO_MANY);
    }
    if (!tester->has_jumped) {
        still_wanderers(proof);
    }
    return proof->verdict == VERDICT_CLOSED && !is_too_coarse(proof) && !tester->has_jumped;
}

static void add_state(Proof *proof, uint64_t key) {
    Checkpoint checkpoint;
    if (!key_map_set(&proof->seen, key, 0)) {
        return;
    }
    if (proof->queue_bytes > QUEUE_MAX_BYTES || !tester_save(proof->tester, &checkpoint)) {
        give_up(proof, VERDICT_TOO_MANY);
        return;
    }
    proof->queue_bytes += checkpoint.snapshot.capacity + checkpoint.files.capacity;
    ARRAY_PUSH(&proof->queue, checkpoint);
}

static void take_outcome(Proof *proof, const Game *from, uint64_t key, bool is_idle) {
    const Game *game = proof->tester->game;
    if (game->random.state != from->random.state) {
        give_up(proof, VERDICT_CHANCE);
    }

    // If the buttons change anything in a freeze, a script in the background is playing the game.
    uint64_t outcome = facts_hash(&proof->facts);
    proof->idle_outcome = is_idle ? outcome : proof->idle_outcome;
    if (proof->claim.is_freeze && from->stage.dialog.open == DIALOG_NONE &&
        outcome != proof->idle_outcome) {
        give_up(proof, VERDICT_ESCAPES);
    }
    if (!game->preferences.controls.is_listening) {
        add_state(proof, key);
    }
}

// Holds `held`, and presses `tapped` anew, until the state is another or plainly will not be.
static void try_buttons(Proof *proof, const Game *from, uint64_t from_key, ButtonSet held,
                        ButtonSet tapped) {
    Tester *tester = proof->tester;
    tester_take(tester, game_clone(from));
    tester->frames_played += proof->copy_costs_frames;
    bool reads_on = from->stage.dialog.open == DIALOG_MESSAGE && tapped != 0;
    bool walks = tester->mode == MODE_CONTROL && (held & ARROWS) != 0;
    int32_t most_frames = reads_on ? PAGE_MAX_FRAMES : walks ? STEP_MAX_FRAMES : 1;
    uint64_t key = from_key;
    for (int32_t frames = 0; frames < most_frames && key == from_key; frames++) {
        Point position = tester_player(tester)->position;
        if (tester->game->buttons.held & tapped) {
            tester_hold(tester, held & ~tapped, 1);
        }
        tester_hold(tester, held | tapped, 1);
        while (walks && tester_player(tester)->movement->kind == MOVEMENT_GRID &&
               tester_player(tester)->moving && proof->rules.held == 0 &&
               tester_hold(tester, 0, 1)) {
        }
        if (tester->has_stopped) {
            return;
        }
        key = state_key(tester, proof->rules, &proof->facts);
        if (walks && frames > 0 && point_equals(position, tester_player(tester)->position)) {
            break;
        }
    }
    take_outcome(proof, from, key, (held | tapped) == 0);
}

static void try_combinations(Proof *proof, const Game *from, uint64_t key, ButtonSet buttons,
                             bool has_diagonals) {
    static const ButtonSet across[] = {0, BUTTON_BIT(BUTTON_LEFT), BUTTON_BIT(BUTTON_RIGHT)};
    static const ButtonSet along[] = {0, BUTTON_BIT(BUTTON_UP), BUTTON_BIT(BUTTON_DOWN)};
    bool is_asked = from->stage.dialog.open > DIALOG_MESSAGE;
    for (int way = 0; way < 9; way++) {
        ButtonSet arrows = across[way % 3] | along[way / 3];
        ButtonSet some = buttons;
        while ((has_diagonals || way % 3 == 0 || way / 3 == 0) &&
               proof->verdict == VERDICT_CLOSED) {
            if (arrows | some) {
                try_buttons(proof, from, key,
                            some | (is_asked ? arrows & proof->rules.held : arrows),
                            is_asked ? arrows & ~proof->rules.held : 0);
            }
            if (some == 0) {
                break;
            }
            some = (some - 1) & buttons;
        }
    }
}

static void expand(Proof *proof, const Checkpoint *checkpoint) {
    Tester *tester = proof->tester;
    tester_load(tester, checkpoint);
    proof->copy_costs_frames = (int64_t)checkpoint->snapshot.length / COPY_BYTES_PER_FRAME;
    tester->frames_played += 10 * proof->copy_costs_frames;
    Game *from = game_clone(tester->game);
    Mode mode = tester->mode;
    bool is_open = stage_is_open(&from->stage);
    MovementKind kind = tester_player(tester)->movement->kind;
    uint64_t key = state_key(tester, proof->rules, &proof->facts);
    try_buttons(proof, from, key, 0, 0);

    // Keys for reading only hide a message, or hurry it.
    ButtonSet taps = is_open ? 0 : tester->doings.ui_polled & ~ARROWS;
    taps |= mode == MODE_CONTROL || is_open ? BUTTON_BIT(BUTTON_OK) : 0;
    taps |= mode == MODE_ASKED ? BUTTON_BIT(BUTTON_CANCEL) : 0;
    if (mode != MODE_WATCHING || proof->rules.held != 0) {
        try_combinations(proof, from, key, proof->rules.held & ~ARROWS,
                         (proof->rules.held & ARROWS) != 0 ||
                             (mode == MODE_CONTROL && kind != MOVEMENT_GRID));
    }
    for (; taps != 0; taps &= taps - 1) {
        try_buttons(proof, from, key, from->buttons.held & proof->rules.held, taps & -taps);
    }
    game_free(from);
}

static Verdict search_from(Proof *proof, const Checkpoint *start) {
    Tester *tester = proof->tester;
    tester_load(tester, start);
    still_wanderers(proof);
    add_state(proof, state_key(tester, proof->rules, &proof->facts));
    tester->observer = (Observer){proof, after_frame, trace};
    for (int32_t i = 0; i < proof->queue.count; i++) {
        Checkpoint checkpoint = proof->queue.items[i];
        if (proof->verdict == VERDICT_CLOSED && !is_too_coarse(proof) &&
            !tester->subject->must_stop) {
            expand(proof, &checkpoint);
        }
        proof->queue_bytes -= checkpoint.snapshot.capacity + checkpoint.files.capacity;
        checkpoint_free(&checkpoint);
    }
    tester->observer = (Observer){0};
    if (proof->untalked_count > 0) {
        give_up(proof, VERDICT_WANDERER);
    }
    ARRAY_FREE(&proof->queue);
    ARRAY_FREE(&proof->facts);
    key_map_free(&proof->seen);
    key_map_free(&proof->talked_to);
    return tester->subject->must_stop ? VERDICT_TOO_MANY : proof->verdict;
}

// The buttons that the engine itself reads to move the player.
static ButtonSet buttons_of_movement(const Tester *tester) {
    const Content *content = tester->subject->content;
    int32_t dash = name_table_find(&content->buttons, DASH_BUTTON_NAME);
    bool jumps = content->player->pages[0].movement.kind == MOVEMENT_PLATFORMER;
    for (int32_t i = 0; i < content->maps.count; i++) {
        const Movement *movement = content->maps.items[i].player_movement;
        jumps |= movement && movement->kind == MOVEMENT_PLATFORMER;
    }
    jumps |= tester_player(tester)->movement->kind == MOVEMENT_PLATFORMER;
    return (jumps ? BUTTON_BIT(BUTTON_JUMP) | BUTTON_BIT(BUTTON_DOWN) : 0) |
           (dash < 0 ? 0 : BUTTON_BIT(dash));
}

Verdict exhaust(Tester *tester, Claim claim) {
    KeyRules rules = {claim.buttons | (claim.is_freeze ? 0 : buttons_of_movement(tester)),
                      USUAL_GRAIN_PX, true};
    Checkpoint start;
    if (__builtin_popcountll(rules.held & ~ARROWS) > MOST_BUTTONS || !tester_save(tester, &start)) {
        return VERDICT_TOO_MANY;
    }
    Proof proof = {.needed = rules, .last_frame = tester->frames_played + claim.most_frames};
    Verdict verdict;
    do {
        proof = (Proof){tester, claim, proof.needed, .needed = proof.needed,
                        .last_frame = proof.last_frame};
        verdict = search_from(&proof, &start);
    } while (verdict == VERDICT_CLOSED && is_too_coarse(&proof));
    checkpoint_free(&start);
    return verdict;
}
