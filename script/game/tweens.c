#include "script/game/tweens.h"

#include "script/game/game.h"

#include <math.h>

// A value's handlers take the same arguments as a property's, without the first.
bool numeric_read(Game *game, int32_t numeric, ActorId actor, double *number) {
    const Numeric *row = &game->content->numerics.items[numeric];
    Value arguments[] = {{.integer = actor}, {.integer = row->variant}};
    Value result = {0};
    bool succeeded = row->get(game, arguments + !row->is_property, &result);
    *number = row->is_real ? result.real : (double)result.integer;
    return succeeded;
}

// Returns whether it has further to go. No setter fails for an actor that is there.
static bool advance(Game *game, const RunningTween *running) {
    const Numeric *row = &game->content->numerics.items[running->numeric];
    const Actor *actor = world_actor(&game->world, running->actor);
    if (row->is_property && (!actor || game_event(game, running->actor)->is_gone)) {
        return false;
    }
    double number = real_clamp(tween_value(&running->tween, game->frame), row->low, row->high);
    Value arguments[] = {{.integer = running->actor}, {.real = number}, {.integer = row->variant}};
    if (!row->is_real) {
        arguments[1].integer = (int64_t)floor(number + 0.5);
    }
    row->set(game, arguments + !row->is_property, &(Value){0});
    return !tween_has_arrived(&running->tween, game->frame);
}

bool tweens_start(Game *game, int32_t numeric, ActorId actor, double to, Pace pace) {
    Tweens *tweens = &game->tweens;
    RunningTween running = {numeric, actor, game_is_paused(game), {0, to, game->frame, pace}};
    if (!numeric_read(game, numeric, actor, &running.tween.from)) {
        return false;
    }
    for (int32_t i = 0; i < tweens->count; i++) {
        if (tweens->items[i].actor == actor && tweens->items[i].numeric == numeric) {
            ARRAY_REMOVE(tweens, i);
            break;
        }
    }
    if (tweens->count == TWEEN_MAX_COUNT) {
        vm_fail(&game->vm, "too-many-tweens", "at most 10,000 tweens can run at once");
        return vm_cure(&game->vm, "for sparks and the like, use `particles` in place of events");
    }
    if (pace.frames > 0 || advance(game, &running)) {
        ARRAY_PUSH(tweens, running);
    }
    return true;
}

void tweens_step(Game *game) {
    int32_t kept = 0;
    for (int32_t i = 0; i < game->tweens.count; i++) {
        RunningTween running = game->tweens.items[i];
        bool is_held = game->scheduler.was_paused && !running.ignores_pauses;
        running.tween.start_frame += is_held;
        if (is_held || advance(game, &running)) {
            game->tweens.items[kept++] = running;
        }
    }
    game->tweens.count = kept;
}

void tweens_finish(Game *game) {
    for (int32_t i = 0; i < game->tweens.count; i++) {
        game->tweens.items[i].tween.pace.frames = 0;
        advance(game, &game->tweens.items[i]);
    }
    game->tweens.count = 0;
}

void tweens_transfer(Archive *archive, Game *game) {
    const NameTable *names = &game->content->numeric_names;
    bool is_reading = archive_is_reading(archive);
    int32_t count = game->tweens.count;
    if ((!is_reading && count == 0) ||
        !archive_enter_list(archive, "tweens", &count, TWEEN_MAX_COUNT)) {
        return;
    }
    for (int32_t i = 0; i < count && archive_enter(archive, NULL); i++) {
        RunningTween running = is_reading ? (RunningTween){0} : game->tweens.items[i];
        const char *name = is_reading ? "" : names->names.items[running.numeric];
        archive_text(archive, "of", &name);
        archive_link(archive, "actor", LINK_ACTOR, &running.actor);
        archive_bool(archive, "ignores_pauses", &running.ignores_pauses);
        tween_transfer(archive, "tween", &running.tween, -TWEEN_MAX, TWEEN_MAX);
        archive_leave(archive);
        running.numeric = name_table_find(names, name);
        if (is_reading && running.numeric != NOT_FOUND) {
            ARRAY_PUSH(&game->tweens, running);
        }
    }
    archive_leave(archive);
}
