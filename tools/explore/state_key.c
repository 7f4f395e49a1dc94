#include "tools/explore/state_key.h"

#include "engine/world/query.h"
#include "engine/world/transfer.h"

bool is_in_menu(const Game *game) {
    const Fiber *fiber = game->scheduler.foreground;
    return fiber && author_of(game->vm.program->functions.items[fiber->function].span) == AUTHOR_UI;
}

static uint64_t order_of(const Game *game, ActorId id) {
    return value_key(game, TYPE(TYPE_ACTOR), (Value){id});
}

// What `ui` keeps, other than a row that was picked, is cursors and settings. A snapshot leaves out
// the lists of a choice that has been answered, so an object may be missing.
static uint64_t locals_key(const Game *game, CallFrame frame) {
    bool is_ui = author_of(frame.site->span) == AUTHOR_UI;
    uint64_t key = (uintptr_t)frame.at;
    for (const Local *local = frame.site->locals; local; local = local->outer) {
        bool counts = local->kind <= LOCAL_LOOP && (!is_ui || type_is(local->type, TYPE_ROW));
        Value value = counts ? *call_frame_local(frame, local) : (Value){0};
        key = key_with(key, value.integer != 0 ? value_key(game, local->type, value) + 1 : 0);
    }
    return key;
}

static uint64_t fiber_key(const Game *game, const Fiber *fiber) {
    const Program *program = game->vm.program;
    uint64_t key = KEY_OF((uint64_t)fiber->function, fiber->wait,
                          (uint64_t)int_max(fiber->wake_frame - game->frame, 0),
                          order_of(game, fiber->owner), order_of(game, fiber->other));
    CallFrame frame = thread_innermost_call(&fiber->thread, program);
    for (; frame.site; frame = thread_outer_call(&fiber->thread, program, frame)) {
        key = key_with(key, locals_key(game, frame));
    }
    return key;
}

static uint64_t scripts_key(const Game *game) {
    const Scheduler *scheduler = &game->scheduler;
    uint64_t key = 0;
    for (int32_t i = 0; i < scheduler->all.count + scheduler->newcomers.count; i++) {
        key += fiber_key(game, i < scheduler->all.count
                                   ? scheduler->all.items[i]
                                   : scheduler->newcomers.items[i - scheduler->all.count]);
    }
    return key;
}

static uint64_t player_key(const Game *game, const Actor *player, int32_t grain_px) {
    if (player->movement->kind != MOVEMENT_FREE || !game_has_control(game)) {
        return KEY_OF(actor_hash(0, player), (uint64_t)player->position.x,
                      (uint64_t)player->position.y);
    }
    uint64_t open_ways = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Point step = direction_step(direction);
        open_ways = open_ways * 2 + world_can_move(&game->world, player, to_subpixels(step.x),
                                                   to_subpixels(step.y));
    }
    Actor resting = *player;
    resting.velocity = (Point){0};
    resting.moving = false;
    resting.diagonal = 0;
    int64_t grain = to_subpixels(grain_px);
    return KEY_OF(actor_hash(0, &resting), (uint64_t)floor_divide(player->position.x, grain),
                  (uint64_t)floor_divide(player->position.y, grain), open_ways);
}

static uint64_t actors_key(const Game *game, KeyRules rules) {
    const World *world = &game->world;
    const Actor *player = world_actor(world, PLAYER_ID);
    uint64_t key = rules.omits_the_place && is_in_menu(game)
                       ? order_of(game, world_action_target(world))
                       : player_key(game, player, rules.grain_px);
    for (int32_t slot = 0; slot < game->events.by_slot.count; slot++) {
        const Actor *actor = &world->actors.items[slot];
        const Event *event = &game->events.by_slot.items[slot];
        if (event->blueprint && actor->on_map && actor != player) {
            key += KEY_OF((uintptr_t)event->blueprint, (uint64_t)event->page, actor_hash(0, actor),
                          (uint64_t)actor->position.x, (uint64_t)actor->position.y);
        }
    }
    return key;
}

static uint64_t dialog_key(const Dialog *dialog) {
    switch (dialog->open) {
    case DIALOG_MESSAGE:
        return KEY_OF(DIALOG_MESSAGE, (uint64_t)dialog->message.page,
                      dialog->message.page_complete);
    case DIALOG_CHOICE:
        return KEY_OF(DIALOG_CHOICE, (uint64_t)dialog->choice.asked.cursor);
    case DIALOG_NUMBER:
        return KEY_OF(DIALOG_NUMBER, (uint64_t)dialog->number.asked.value,
                      (uint64_t)dialog->number.digit);
    default:
        return dialog->open;
    }
}

// Whether something runs by the clock whose end a script could wait for.
static bool is_passing(const Game *game) {
    const World *world = &game->world;
    bool plays_once = false;
    for (int32_t slot = 0; slot < world->actors.count; slot++) {
        const Actor *actor = &world->actors.items[slot];
        plays_once |=
            actor->on_map && actor->look.plays_once &&
            look_animation(&actor->look, &game->content->art, actor->facing, game->frame) != NULL;
    }
    return plays_once || game->tweens.count > 0 || game->events.travellers.count > 0 ||
           world->camera.glide_frames_left > 0 || game->buttons.keep_frames_left > 0;
}

uint64_t state_key(const Tester *tester, KeyRules rules, FactList *facts) {
    const Game *game = tester->game;
    const Camera *camera = &game->world.camera;
    Point view = camera->is_held ? camera->position_px : (Point){0};
    facts_gather(facts, tester);
    return KEY_OF((uint64_t)game->map, facts_hash(facts), scripts_key(game),
                  actors_key(game, rules), dialog_key(&game->stage.dialog),
                  (uint64_t)game->entered_number, game->buttons.held & rules.held,
                  (uint64_t)camera->zoom, (uint64_t)view.x, (uint64_t)view.y,
                  is_passing(game) ? (uint64_t)game->frame : 0);
}
