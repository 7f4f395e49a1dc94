#include "script/game/live.h"

#include "script/game/pages.h"

static int32_t function_of(const Content *content, int64_t key) {
    int32_t number = match_find_int(&content->live_texts, key);
    return number == NOT_FOUND ? NO_FUNCTION : content->live_text_functions.items[number];
}

Text *live_text_now(Game *game, int64_t key) {
    int32_t function = function_of(game->content, key);
    Value value;
    if (function == NO_FUNCTION || !game_evaluate(game, function, game->outsider, &value)) {
        return NULL;
    }
    return value.text;
}

static void refresh(Game *game, Picture *picture) {
    Text *text = live_text_now(game, picture->live);
    if (!text) {
        return;
    }
    const char *error = picture_set_text(picture, text->bytes);
    heap_release(&game->vm.heap, &text->object);
    if (error) {
        const Content *content = game->content;
        Span span = content->program.functions.items[function_of(content, picture->live)].span;
        diag_error(&game->output.problems, span, "%s", error);
        game->error_count++;
        picture->live = NOT_LIVE;
    }
}

void live_texts_refresh(Game *game) {
    const Pictures *pictures = &game->stage.pictures;
    for (int32_t i = 0; i < pictures->by_name.count; i++) {
        if (pictures->by_name.items[i]->live != NOT_LIVE) {
            refresh(game, pictures->by_name.items[i]);
        }
    }
}
