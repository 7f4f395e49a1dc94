#include "tools/debug/diary.h"

#include "engine/containers/memory.h"

enum { DIARY_MAX_PASSAGES = 200000 };

static void add_passage(Diary *diary, Passage passage) {
    diary->is_full |= diary->passages.count == DIARY_MAX_PASSAGES;
    if (diary->is_full) {
        free(passage.command);
    } else {
        ARRAY_PUSH(&diary->passages, passage);
        diary->frames += passage.frames;
    }
}

static bool goes_on_holding(const Diary *diary, ButtonSet held) {
    return diary->passages.count > 0 && !diary->is_full && !ARRAY_LAST(&diary->passages).command &&
           ARRAY_LAST(&diary->passages).input.held == held;
}

void diary_add_frame(Diary *diary, const Game *game, Input input) {
    Point mouse_px = game->buttons.mouse_px;
    bool has_moved = input.mouse_px.x != mouse_px.x || input.mouse_px.y != mouse_px.y;
    bool clicks = (input.held & BUTTON_BIT(BUTTON_CLICK)) != 0;
    diary->has_pointed |= stage_is_open(&game->stage) && (has_moved || clicks);

    if (!has_moved && goes_on_holding(diary, input.held)) {
        ARRAY_LAST(&diary->passages).frames++;
        diary->frames++;
    } else {
        add_passage(diary, (Passage){input, 1});
    }
}

void diary_add_command(Diary *diary, const char *command) {
    add_passage(diary, (Passage){.command = memory_copy_text(command)});
}

void diary_cut(Diary *diary, int64_t frames) {
    while (diary->frames > frames) {
        Passage *last = &ARRAY_LAST(&diary->passages);
        int64_t dropped = int_min(last->frames, diary->frames - frames);
        last->frames -= dropped;
        diary->frames -= dropped;
        if (last->frames == 0) {
            free(last->command);
            diary->passages.count--;
        }
    }
}

void diary_free(Diary *diary) {
    for (int32_t i = 0; i < diary->passages.count; i++) {
        free(diary->passages.items[i].command);
    }
    ARRAY_FREE(&diary->passages);
    *diary = (Diary){0};
}
