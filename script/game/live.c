#include "script/game/live.h"

#include "script/game/pages.h"

static int32_t function_of(const Content *content, int64_t key) {
    int32_t number = match_find_int(&content->live_keys, key);
    return number == NOT_FOUND ? NO_FUNCTION : content->live_functions.items[number];
}

// An altered save may hold the key of a value of another type, or an owner that is gone.
static bool evaluate(Game *game, int64_t key, ActorId owner, TypeKind kind, Value *value) {
    int32_t function = key == NOT_LIVE ? NO_FUNCTION : function_of(game->content, key);
    ActorId event = owner == NO_OWNER ? game->events.outsider : owner;
    return function != NO_FUNCTION &&
           type_is(game->content->program.functions.items[function].result, kind) &&
           world_actor(&game->world, event) && game_evaluate(game, function, event, value);
}

Text *live_text_now(Game *game, int64_t key, ActorId owner) {
    Value value;
    return evaluate(game, key, owner, TYPE_TEXT, &value) ? value.text : NULL;
}

double live_real_now(Game *game, int64_t key, ActorId owner, double fallback) {
    Value value;
    return evaluate(game, key, owner, TYPE_REAL, &value) ? real_clamp(value.real, 0, TWEEN_MAX)
                                                         : fallback;
}

static void refresh_bar(Game *game, Picture *picture) {
    Tween *bar = &picture->tracks[TRACK_BAR];
    double value = live_real_now(game, picture->live.bar, picture->owner, bar->to);
    if (value != bar->to) {
        *bar = tween_still(value);
    }
    picture->bar_max = live_real_now(game, picture->live.bar_max, picture->owner, picture->bar_max);
}

static void refresh_text(Game *game, Picture *picture) {
    Text *text = live_text_now(game, picture->live.text, picture->owner);
    if (!text) {
        return;
    }
    const char *error = picture_set_text(picture, text->bytes);
    heap_release(&game->vm.heap, &text->object);
    if (error) {
        const Content *content = game->content;
        Span span = content->program.functions.items[function_of(content, picture->live.text)].span;
        diag_error(&game->output.problems, "picture-refused", span, "%s", error);
        game->error_count++;
        picture->live.text = NOT_LIVE;
    }
}

void live_pictures_refresh(Game *game) {
    const Pictures *pictures = &game->stage.pictures;
    for (int32_t i = 0; i < pictures->by_name.count; i++) {
        Picture *picture = pictures->by_name.items[i];
        if (picture->shows == SHOWS_BAR) {
            refresh_bar(game, picture);
        } else {
            refresh_text(game, picture);
        }
    }
}
