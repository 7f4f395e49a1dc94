#include "script/content/content.h"

#include <string.h>

const char *const trigger_names[] = {
    [TRIGGER_ACTION] = "on_action",
    [TRIGGER_PLAYER_TOUCH] = "on_player_touch",
    [TRIGGER_EVENT_TOUCH] = "on_event_touch",
    [TRIGGER_AUTO] = "auto",
    [TRIGGER_PARALLEL] = "parallel",
    [TRIGGER_PAGE_START] = "on_start",
    [TRIGGER_HIT] = "on_hit",
    [TRIGGER_LEAVE] = "on_leave",
    [TRIGGER_SIGNAL] = "on_signal",
    [TRIGGER_STARTED] = "start",
    [TRIGGER_OUTSIDE] = "outside",
    NULL,
};

const PageScript *page_scripts_find(const PageScripts *scripts, Trigger trigger, const char *name) {
    for (int32_t i = 0; i < scripts->count; i++) {
        if (scripts->items[i].trigger == trigger && strcmp(scripts->items[i].name, name) == 0) {
            return &scripts->items[i];
        }
    }
    return NULL;
}

int32_t page_scripts_first(const PageScripts *scripts, Trigger trigger) {
    for (int32_t i = 0; i < scripts->count; i++) {
        if (scripts->items[i].trigger == trigger) {
            return scripts->items[i].function;
        }
    }
    return NO_FUNCTION;
}

const PageScript *blueprint_find_script(const Blueprint *blueprint, int32_t function,
                                        int32_t *page) {
    for (int32_t i = 0; i < blueprint->page_count; i++) {
        const PageScripts *scripts = &blueprint->pages[i].scripts;
        for (int32_t j = 0; j < scripts->count; j++) {
            if (scripts->items[j].function == function) {
                *page = i;
                return &scripts->items[j];
            }
        }
    }
    return NULL;
}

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
