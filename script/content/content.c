#include "script/content/content.h"

const char *const trigger_names[] = {
    [TRIGGER_ACTION] = "on_action",
    [TRIGGER_PLAYER_TOUCH] = "on_player_touch",
    [TRIGGER_EVENT_TOUCH] = "on_event_touch",
    [TRIGGER_AUTO] = "auto",
    [TRIGGER_PARALLEL] = "parallel",
    [TRIGGER_PAGE_START] = "on_start",
    [TRIGGER_HIT] = "on_hit",
    [TRIGGER_LEAVE] = "on_leave",
    [TRIGGER_STARTED] = "start",
    [TRIGGER_OUTSIDE] = "outside",
    NULL,
};

void content_free(Content *content) {
    if (content) {
        ARRAY_FREE(&content->literals);
        ARRAY_FREE(&content->program.sites);
        art_free(&content->art);
        sound_bank_free(&content->sounds);
        arena_free(&content->arena);
        free(content);
    }
}
