#include "tools/host/screen.h"

#include "engine/sdl/screenshot.h"
#include "engine/text/tr.h"
#include "engine/view/view.h"

static Shot shot_of(const Game *game) {
    return (Shot){
        .world = &game->world,
        .stage = &game->stage,
        .frame = game->frame,
        .background = game->content->settings.background,
        .fading = game->events.fading,
    };
}

void screen_draw(const Game *game, DrawList *list) {
    view_shot(list, shot_of(game));
}

void screen_draw_marked(const Game *game, const DrawList *marks, DrawList *list) {
    Shot shot = shot_of(game);
    shot.marks = marks;
    view_shot(list, shot);
}

Point screen_camera_px(const Game *game) {
    return view_camera_px(shot_of(game));
}

bool screen_save(const Game *game, AssetCache *assets, const char *path, Buffer *why) {
    const Content *content = game->content;
    DrawList list = {0};
    screen_draw(game, &list);
    Buffer reason = {0};
    bool is_saved =
        screenshot_save(&list, &content->art, assets, content->settings.screen_px, path, &reason);
    if (!is_saved) {
        buffer_format(why, tr("cannot write `%s`: %s"), path, buffer_text(&reason));
    }
    buffer_free(&reason);
    ARRAY_FREE(&list);
    return is_saved;
}
