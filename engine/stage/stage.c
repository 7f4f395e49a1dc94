#include "engine/stage/stage.h"

#include "engine/containers/memory.h"
#include "engine/stage/dialog_layout.h"
#include "engine/stage/markup.h"
#include "engine/stage/parts.h"
#include "engine/text/tr.h"

#include <string.h>

void stage_init(Stage *stage, const Art *art) {
    *stage = (Stage){.art = art, .effects = effects_none(), .reading = usual_reading};
    message_clear(&stage->dialog.message);
}

void stage_free(Stage *stage) {
    pictures_free(&stage->pictures);
    ARRAY_FREE(&stage->bursts);
    backlog_free(&stage->backlog);
    stage_dismiss(stage);
    free((char *)stage->dialog.name.asked.text);
    *stage = (Stage){0};
}

Cue stage_step(Stage *stage, Presses presses) {
    stage->frame++;
    pictures_step(&stage->pictures, stage->frame);
    bursts_step(stage);
    if (stage->dialog.is_hidden && stage_is_open(stage)) {
        return CUE_NONE;
    }
    switch (stage->dialog.open) {
    case DIALOG_MESSAGE:
        return message_step(stage, presses);
    case DIALOG_CHOICE:
        return choice_step(stage, presses);
    case DIALOG_NAME:
        return name_step(stage, presses);
    case DIALOG_NUMBER:
        return number_step(stage, presses);
    default:
        message_clear(&stage->dialog.message);
        return CUE_NONE;
    }
}

void stage_leave_map(Stage *stage, int64_t kept_actor) {
    pictures_leave_map(stage, kept_actor);
    stage->bursts.count = 0;
    stage->effects.has_darkness = false;
    stage->effects.has_weather = false;
    stage->effects.weather = NO_PARTICLES;
}

const char *stage_check_text(const char *text) {
    bool too_long = text && strlen(text) > MARKUP_MAX_BYTES;
    return too_long ? tr("a text on the screen may be at most 32 KiB long") : NULL;
}

char *stage_copy_text(const char *text) {
    return text ? memory_copy_text(text) : NULL;
}

EntryLayout entry_layout(const Stage *stage, const MessageLayout *message, const Skin *skin,
                         Point inside_px) {
    Point size = {inside_px.x + 2 * skin->padding_px.x, inside_px.y + 2 * skin->padding_px.y};
    Rect room = message_room_beside(stage, message, message->window.width);
    if (room.height < size.y) {
        Rect screen = dialog_screen_area(stage);
        room.y = message->position == POSITION_TOP ? screen.y + screen.height - size.y : screen.y;
        room.height = size.y;
    }
    Point at = {room.x + (room.width - size.x) / 2, room.y + (room.height - size.y) / 2};
    return (EntryLayout){
        .skin = skin,
        .window = {at.x, at.y, size.x, size.y},
        .inside = {at.x + skin->padding_px.x, at.y + skin->padding_px.y, inside_px.x, inside_px.y},
    };
}

void dialog_open(Stage *stage, DialogKind kind) {
    if (stage_is_open(stage)) {
        stage_dismiss(stage);
    }
    stage->dialog.open = kind;
    stage->dialog.is_hidden = false;
}

Cue dialog_close(Stage *stage, int64_t answer, Cue cue) {
    Dialog *dialog = &stage->dialog;
    // A choice with no question before it is a menu, and no part of the story.
    if (dialog->open == DIALOG_CHOICE && dialog->message.said.text && cue == CUE_ACCEPTED) {
        const char *taken = dialog->choice.asked.rows[dialog->choice.asked.cursor].text;
        backlog_add(&stage->backlog, (BacklogLine){">", taken ? taken : ""});
    }
    if (dialog->open != DIALOG_MESSAGE) {
        stage_dismiss(stage);
        dialog->answer = answer;
    }
    dialog->open = DIALOG_NONE;
    return cue;
}

void stage_dismiss(Stage *stage) {
    stage->dialog.open = DIALOG_NONE;
    message_clear(&stage->dialog.message);
    choice_clear(&stage->dialog.choice);
}

bool stage_is_open(const Stage *stage) {
    return stage->dialog.open != DIALOG_NONE;
}

int64_t stage_answer(const Stage *stage) {
    return stage->dialog.answer;
}

const char *stage_answer_text(const Stage *stage) {
    const char *name = stage->dialog.name.asked.text;
    return name ? name : "";
}
