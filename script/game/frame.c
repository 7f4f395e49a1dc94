// One frame, step by step. docs/world.md describes this order to authors.
#include "script/game/game.h"

#include "engine/stage/portraits.h"
#include "engine/world/query.h"
#include "script/game/faults.h"
#include "script/game/live.h"
#include "script/game/maps.h"
#include "script/game/pages.h"
#include "script/game/placed.h"
#include "script/game/travellers.h"

bool game_has_control(const Game *game) {
    const Scheduler *scheduler = &game->scheduler;
    return !scheduler->foreground && scheduler->foreground_queue.count == 0 &&
           scheduler->autos.count == 0 && !stage_is_open(&game->stage) &&
           !game->preferences.controls.is_listening;
}

static void begin_step(const Game *game, FrameStep step) {
    const FrameObserver *observer = game->options.observer;
    if (observer) {
        observer->step_begins(observer->context, game, step);
    }
}

static bool has(ButtonSet set, Button button) {
    return (set & BUTTON_BIT(button)) != 0;
}

static Presses presses_for_window(const Buttons *buttons, Point old_mouse_px, uint32_t typed) {
    bool click = has(buttons->pressed, BUTTON_CLICK);
    Point mouse_px = buttons->mouse_px;
    return (Presses){
        .ok = has(buttons->pressed, BUTTON_OK),
        .cancel = has(buttons->pressed, BUTTON_CANCEL) || has(buttons->pressed, BUTTON_RIGHT_CLICK),
        .up = has(buttons->repeated, BUTTON_UP),
        .down = has(buttons->repeated, BUTTON_DOWN),
        .left = has(buttons->repeated, BUTTON_LEFT),
        .right = has(buttons->repeated, BUTTON_RIGHT),
        .click = click,
        .points = click || mouse_px.x != old_mouse_px.x || mouse_px.y != old_mouse_px.y,
        .mouse_px = mouse_px,
        .typed = typed,
    };
}

static void read_buttons(Game *game, Input input) {
    Buttons *buttons = &game->buttons;
    if (game->options.test) {
        input.mouse_px = game->rig.hands.input.mouse_px;
    }
    if (game->rig.hands.frames_left > 0) {
        Input laid = test_hands_input(&game->rig.hands);
        game->rig.hands.frames_left--;
        input.held |= laid.held;
        input.key = laid.key;
        input.typed = laid.typed;
    }
    Point old_mouse_px = buttons->mouse_px;
    buttons_read(buttons, input, game->content->settings.frames_per_second);
    controls_read(game, input);

    bool window_was_open = stage_is_open(&game->stage);
    bool was_asking_number = game->stage.dialog.open == DIALOG_NUMBER;
    Cue cue = stage_step(&game->stage, presses_for_window(buttons, old_mouse_px, input.typed));
    sounds_answer_window(game, cue);
    if (window_was_open && !game->stage.dialog.is_hidden) {
        buttons_take_presses(buttons);
    }
    buttons_pass_kept(buttons, window_was_open);
    if (was_asking_number && !stage_is_open(&game->stage)) {
        game->entered_number = stage_answer(&game->stage);
    }
    Fiber *speaker = game->scheduler.speaker;
    if (speaker && speaker->wait == WAIT_ANSWER && !stage_is_open(&game->stage) &&
        !game->preferences.controls.is_listening) {
        speaker->wait = WAIT_NOTHING;
        speaker->subject = stage_answer(&game->stage);
    }
}

static void answer_action_button(Game *game) {
    if (has(game->buttons.pressed, BUTTON_OK) && game_has_control(game)) {
        ActorId target = world_action_target(&game->world);
        Fiber *fiber = target != NO_ACTOR ? scheduler_queue(game, target, TRIGGER_ACTION) : NULL;
        if (fiber) {
            fiber->side = (uint8_t)direction_opposite(world_actor(&game->world, PLAYER_ID)->facing);
        }
    }
}

static void move_actors(Game *game) {
    ButtonSet held = game->buttons.held;
    bool has_control = game_has_control(game);
    Steering steering = {
        .held[DIRECTION_DOWN] = has(held, BUTTON_DOWN),
        .held[DIRECTION_LEFT] = has(held, BUTTON_LEFT),
        .held[DIRECTION_RIGHT] = has(held, BUTTON_RIGHT),
        .held[DIRECTION_UP] = has(held, BUTTON_UP),
        .jump_pressed = has_control && has(game->buttons.pressed, BUTTON_JUMP),
        .jump_held = has(held, BUTTON_JUMP),
        .dash_pressed = controls_dash_is_pressed(game),
        .has_control = has_control,
        .busy = game->scheduler.foreground ? game->scheduler.foreground->owner : NO_ACTOR,
    };
    world_move(&game->world, &steering, &game->random);
    faults_report_stalls(game);
}

static void launch_for_contact(Game *game, const Hit *hit, Trigger trigger) {
    if (!world_actor(&game->world, hit->actor)) {
        return;
    }
    const PageScripts *scripts = event_scripts(game_event(game, hit->actor));
    for (int32_t i = 0; i < scripts->count; i++) {
        const PageScript *script = &scripts->items[i];
        Fiber *fiber =
            script->trigger == trigger ? fiber_launch(game, hit->actor, script, game->frame) : NULL;
        if (fiber) {
            fiber_set_other(game, fiber, hit->other);
            fiber->side = (uint8_t)hit->side;
        }
    }
}

static void queue_for_touch(Game *game, ActorId event, Trigger trigger) {
    const World *world = &game->world;
    Fiber *fiber = scheduler_queue(game, event, trigger);
    Hit hit;
    if (fiber && world_contact_between(world, world_actor(world, event),
                                       world_actor(world, PLAYER_ID), &hit)) {
        fiber->side = (uint8_t)hit.side;
    }
}

static void answer_contacts(Game *game) {
    const ContactNews *news = world_find_contacts(&game->world, game_has_control(game));
    for (int32_t i = 0; i < news->left.count; i++) {
        launch_for_contact(game, &news->left.items[i], TRIGGER_LEAVE);
    }
    for (int32_t i = 0; i < news->hit.count; i++) {
        launch_for_contact(game, &news->hit.items[i], TRIGGER_HIT);
    }
    for (int32_t i = 0; i < news->touches.count; i++) {
        if (news->touches.items[i].by_player) {
            queue_for_touch(game, news->touches.items[i].event, TRIGGER_PLAYER_TOUCH);
        }
        queue_for_touch(game, news->touches.items[i].event, TRIGGER_EVENT_TOUCH);
    }
    if (game->world.is_overloaded) {
        vm_fail(&game->vm, "too-many-contacts",
                "actors passed the limit of a million contacts in one frame");
        vm_cure(&game->vm, "too many overlap one another: spread them out, or narrow `hits`");
        fault_stop_game(game, game->content->player->is.span);
    }
}

// An edge is crossed when the frame ends. But scripts would take a player who is wholly beyond it
// for one who has fallen out of the map, so such a one crosses before they run.
static void cross_edge_early(Game *game) {
    const Map *map = game->world.terrain.map;
    if (map->join_count > 0 &&
        !box_overlaps(actor_box(world_actor(&game->world, PLAYER_ID)), map_box(map)) &&
        map_cross_edge(game)) {
        pages_refresh(game);
        begin_step(game, STEP_REST);
        fibers_sweep(game);
        placed_drop_unneeded(game);
    }
}

static void begin_frame(Game *game, Input input) {
    begin_step(game, STEP_INPUT);
    game_clear_output(game);
    game->frame++;
    music_step(&game->music);
    game->slots.just_loaded = game->slots.was_loaded;
    game->slots.was_loaded = false;
    game->scheduler.had_window = stage_is_open(&game->stage);
    game->scheduler.was_paused = game_is_paused(game);
    game->paused_frames += game->scheduler.was_paused;
    read_buttons(game, input);
    tweens_step(game);
    if (!game->scheduler.was_paused) {
        answer_action_button(game);
        begin_step(game, STEP_MOVEMENT);
        move_actors(game);
        begin_step(game, STEP_CONTACTS);
        answer_contacts(game);
        cross_edge_early(game);
    }
    camera_advance(&game->world);
}

static void end_frame(Game *game) {
    begin_step(game, STEP_PAGES);
    int32_t old_map = game->map;
    game->scheduler.had_window = false;
    if (game->requests.teleport) {
        map_teleport(game);
    } else {
        map_cross_edge(game);
    }
    travellers_advance(game);
    pages_refresh(game);
    fibers_sweep(game);
    events_sweep(game);
    if (game->map != old_map) {
        placed_drop_unneeded(game);
    }
    camera_follow(&game->world);
    if (game->stage.has_portraits && game_has_control(game)) {
        portraits_dismiss(&game->stage);
    }
    live_pictures_refresh(game);
    controls_store(game);
    volumes_store(game);
    language_store(game);

    Requests requests = game->requests;
    game->requests = (Requests){0};
    bool has_loaded = !game->has_ended && slots_carry_out(game, !requests.quit);
    if (requests.quit) {
        game->has_ended = true;
    } else if (requests.restart && !has_loaded) {
        game_restart(game);
    }
    always_end_frame(game);
}

bool game_step(Game *game, Input input) {
    if (game->scheduler.phase == PHASE_BETWEEN_FRAMES) {
        if (game->has_ended) {
            game_clear_output(game);
            return true;
        }
        begin_frame(game, input);
    }
    begin_step(game, STEP_SCRIPTS);
    if (!scheduler_run(game)) {
        return false;
    }
    if (game->vm.tracer) {
        game->vm.tracer(game->vm.tracer_context, TRACE_TURNS_OVER, NULL);
    }
    end_frame(game);
    return true;
}
