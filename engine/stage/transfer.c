// The names here are in players' saves: they can be added to, but never changed.
#include "engine/containers/memory.h"
#include "engine/stage/dialog_layout.h"
#include "engine/stage/markup.h"
#include "engine/stage/parts.h"
#include "engine/stage/picture_layout.h"

#include <string.h>

enum { NAME_MAX_BYTES = 4 * NAME_MAX_LETTERS };

#define ANY_INT FIELD_INT, INT64_MIN, INT64_MAX
#define SHOWN_TEXT FIELD_TEXT, 0, MARKUP_MAX_BYTES
#define POSITION FIELD_INT, -PICTURE_MAX_PX, PICTURE_MAX_PX

static const char *const shows_names[] = {"nothing", "text",   "image",     "sprite",  "bar",
                                          "line",    "circle", "particles", "minimap", NULL};
static const char *const ground_names[] = {"screen", "map", "actor", NULL};
const char *const dialog_names[] = {"none", "message", "choice", "name", "number", NULL};

static const Field stage_fields[] = {
    {FIELD("frame", Stage, frame), FIELD_INT, 0, STAGE_MAX_FRAME},
    {FIELD("next_serial", Stage, pictures.next_serial), FIELD_INT, 0, STAGE_MAX_FRAME},
    {FIELD("open", Stage, dialog.open), FIELD_WORD, .words = dialog_names},
    {FIELD("answer", Stage, dialog.answer), ANY_INT},
    {FIELD("answer_cursor", Stage, dialog.answer_cursor), FIELD_INT, 0, CHOICE_MAX_ROWS},
    {FIELD("answered_by_left", Stage, dialog.answered_by_left), FIELD_BOOL},
    {FIELD("hidden", Stage, dialog.is_hidden), FIELD_BOOL},
    {FIELD("has_portraits", Stage, has_portraits), FIELD_BOOL},
    {FIELD("name_text", Stage, dialog.name.asked.text), FIELD_TEXT, 0, NAME_MAX_BYTES},
};

static const Field reading_fields[] = {
    {FIELD("text_speed", Reading, speed_percent), FIELD_INT, 0, READING_MAX_PERCENT},
    {FIELD("automatic", Reading, is_automatic), FIELD_BOOL},
    {FIELD("pauses_world", Reading, pauses_world), FIELD_BOOL},
};

static const Field picture_fields[] = {
    {FIELD("serial", Picture, serial), FIELD_INT, 0, STAGE_MAX_FRAME},
    {FIELD("layer", Picture, layer), FIELD_INT, INT32_MIN, INT32_MAX},
    {FIELD("shows", Picture, shows), FIELD_WORD, .words = shows_names},
    {FIELD("text", Picture, text), SHOWN_TEXT},
    {FIELD("live", Picture, live.text), ANY_INT},
    {FIELD("image", Picture, image), FIELD_LINK, .link = LINK_IMAGE},
    {FIELD("sprite", Picture, sprite), FIELD_LINK, .link = LINK_SPRITE},
    {FIELD("animation", Picture, animation), FIELD_LINK, .link = LINK_ANIMATION},
    {FIELD("animation_start", Picture, animation_start), FIELD_INT, 0, STAGE_MAX_FRAME},
    {FIELD("cell", Picture, cell), FIELD_INT, NO_CELL, INT32_MAX},
    {FIELD("columns", Picture, grid.x), FIELD_INT, 0, IMAGE_MAX_PX},
    {FIELD("rows", Picture, grid.y), FIELD_INT, 0, IMAGE_MAX_PX},
    {FIELD("corner", Picture, corner_px), FIELD_INT, 0, IMAGE_MAX_PX},
    {FIELD("facing", Picture, facing), FIELD_WORD, .words = direction_names},
    {FIELD("bar_max", Picture, bar_max), FIELD_REAL, 0, TWEEN_MAX},
    {FIELD("window", Picture, window), FIELD_LINK, .link = LINK_SKIN},
    {FIELD("font", Picture, font), FIELD_LINK, .link = LINK_FONT},
    {FIELD("size", Picture, text_size_px), FIELD_INT, 0, FONT_MAX_PX},
    {FIELD("colored", Picture, colored), FIELD_BOOL},
    {FIELD("outline", Picture, outline), FIELD_UNSIGNED},
    {FIELD("anchor", Picture, anchor), FIELD_WORD, .words = anchor_names},
    {FIELD("align", Picture, align), FIELD_WORD, .words = align_names},
    {FIELD("blend", Picture, blend), FIELD_WORD, .words = blend_names},
    {FIELD("on", Picture, on), FIELD_WORD, .words = ground_names},
    {FIELD("actor", Picture, actor), FIELD_LINK, .link = LINK_ACTOR},
    {FIELD("gone_frame", Picture, gone_frame), FIELD_INT, 0, STAGE_MAX_FRAME},
};

// These are written only where they are in use.
static const Field live_bar_fields[] = {
    {FIELD("live_bar", LiveKeys, bar), ANY_INT},
    {FIELD("live_max", LiveKeys, bar_max), ANY_INT},
};

static const Field figure_fields[] = {
    {FIELD("mask", PictureFigure, mask), FIELD_LINK, .link = LINK_IMAGE},
    {FIELD("particles", PictureFigure, particles), FIELD_LINK, .link = LINK_PARTICLES},
    {FIELD("thickness", PictureFigure, thickness_px), FIELD_INT, 0, PICTURE_MAX_PX},
    {FIELD("has_gradient", PictureFigure, has_gradient), FIELD_BOOL},
    {FIELD("toward", PictureFigure, toward), FIELD_WORD, .words = direction_names},
    {FIELD("minimap", PictureFigure, minimap_cell_px), FIELD_INT, 1, MINIMAP_MAX_CELL_PX},
    {FIELD("marks", PictureFigure, marks), FIELD_LINK, .link = LINK_TAG},
};

static const Field message_fields[] = {
    {FIELD("text", MessageState, said.text), SHOWN_TEXT},
    {FIELD("speaker", MessageState, said.speaker), SHOWN_TEXT},
    {FIELD("face", MessageState, said.face), FIELD_LINK, .link = LINK_SPRITE},
    {FIELD("face_animation", MessageState, said.face_animation), FIELD_LINK,
     .link = LINK_ANIMATION},
    {FIELD("position", MessageState, said.position), FIELD_WORD, .words = message_position_names},
    {FIELD("placed", MessageState, said.placed), FIELD_BOOL},
    {FIELD("x", MessageState, said.at_px.x), POSITION},
    {FIELD("y", MessageState, said.at_px.y), POSITION},
    {FIELD("skin", MessageState, said.skin), FIELD_LINK, .link = LINK_SKIN},
    {FIELD("stay_frames", MessageState, said.stay_frames), FIELD_INT, 0, INT32_MAX},
    {FIELD("blips", MessageState, said.blips), FIELD_BOOL},
    {FIELD("blip", MessageState, said.blip), FIELD_LINK, .link = LINK_SOUND},
    {FIELD("stayed_frames", MessageState, stayed_frames), FIELD_INT, 0, INT32_MAX - 1},
    {FIELD("skipped", MessageState, is_skipped), FIELD_BOOL},
    {FIELD("page", MessageState, page), FIELD_INT, 0, MARKUP_MAX_BYTES},
    {FIELD("page_frames", MessageState, page_frames), FIELD_INT, 0, INT32_MAX},
    {FIELD("page_complete", MessageState, page_complete), FIELD_BOOL},
};

static const Field choice_fields[] = {
    {FIELD("cursor", ChoiceState, asked.cursor), FIELD_INT, 0, CHOICE_MAX_ROWS},
    {FIELD("can_cancel", ChoiceState, asked.can_cancel), FIELD_BOOL},
    {FIELD("cancel_answer", ChoiceState, asked.cancel_answer), ANY_INT},
    {FIELD("columns", ChoiceState, asked.columns), FIELD_INT, 0, CHOICE_MAX_COLUMNS},
    {FIELD("visible_rows", ChoiceState, asked.visible_rows), FIELD_INT, 0, CHOICE_MAX_ROWS},
    {FIELD("width", ChoiceState, asked.width_px), FIELD_INT, 0, PICTURE_MAX_PX},
    {FIELD("placed", ChoiceState, asked.placed), FIELD_BOOL},
    {FIELD("x", ChoiceState, asked.at_px.x), POSITION},
    {FIELD("y", ChoiceState, asked.at_px.y), POSITION},
    {FIELD("anchor", ChoiceState, asked.anchor), FIELD_WORD, .words = anchor_names},
    {FIELD("skin", ChoiceState, asked.skin), FIELD_LINK, .link = LINK_SKIN},
    {FIELD("top_row", ChoiceState, top_line), FIELD_INT, 0, CHOICE_MAX_ROWS},
};

static const Field row_fields[] = {
    {FIELD("text", ChoiceRow, text), SHOWN_TEXT},
    {FIELD("detail", ChoiceRow, detail), SHOWN_TEXT},
    {FIELD("help", ChoiceRow, help), SHOWN_TEXT},
    {FIELD("disabled", ChoiceRow, disabled), FIELD_BOOL},
    {FIELD("adjusts", ChoiceRow, adjusts), FIELD_BOOL},
    {FIELD("answer", ChoiceRow, answer), ANY_INT},
};

static const Field name_fields[] = {
    {FIELD("max_letters", NameState, asked.max_letters), FIELD_INT, 1, NAME_MAX_LETTERS},
    {FIELD("letters", NameState, asked.letters), FIELD_WORD, .words = letters_names},
    {FIELD("skin", NameState, asked.skin), FIELD_LINK, .link = LINK_SKIN},
    {FIELD("column", NameState, cursor.x), FIELD_INT, 0, NAME_COLUMNS - 1},
    {FIELD("row", NameState, cursor.y), FIELD_INT, 0, NAME_ROWS - 1},
};

static const Field number_fields[] = {
    {FIELD("value", NumberState, asked.value), ANY_INT},
    {FIELD("low", NumberState, asked.low), ANY_INT},
    {FIELD("high", NumberState, asked.high), ANY_INT},
    {FIELD("skin", NumberState, asked.skin), FIELD_LINK, .link = LINK_SKIN},
    {FIELD("can_cancel", NumberState, asked.can_cancel), FIELD_BOOL},
    {FIELD("cancel_answer", NumberState, asked.cancel_answer), ANY_INT},
    {FIELD("lock", NumberState, asked.is_lock), FIELD_BOOL},
    {FIELD("digit", NumberState, digit), FIELD_INT, 0, NUMBER_MAX_DIGITS},
};

static void transfer_group(Archive *archive, const char *name, const Field *fields, size_t count,
                           void *object) {
    if (archive_enter(archive, name)) {
        archive_fields(archive, fields, count, object, NULL);
        archive_leave(archive);
    }
}

static void transfer_tracks(Archive *archive, Picture *picture) {
    for (Track track = 0; track < TRACK_COUNT; track++) {
        const TrackRow *row = &track_rows[track];
        Tween *tween = &picture->tracks[track];
        if (!archive_is_reading(archive) && tween->pace.frames == 0 && tween->to == row->fallback) {
            continue;
        }
        // A number's tween may start from an overshoot, so it is clamped when it is used, and not
        // here.
        bool is_color = track >= TRACK_TINT;
        tween_transfer(archive, row->name, tween, is_color ? row->low : -TWEEN_MAX,
                       is_color ? row->high : TWEEN_MAX);
    }
}

// In reading, `picture` is NULL.
static void transfer_picture(Archive *archive, Pictures *pictures, Picture *picture) {
    static const LiveKeys none_live = {NOT_LIVE, NOT_LIVE, NOT_LIVE};
    PictureName name = picture ? (PictureName){picture->name, picture->owner} : (PictureName){0};
    if (!archive_text(archive, "name", &name.text) || strlen(name.text) > PICTURE_MAX_NAME_BYTES) {
        archive_mark_damaged(archive, "a picture has no proper name");
        return;
    }
    bool has_owner = (!picture || name.owner != NO_OWNER) &&
                     archive_link(archive, "owner", LINK_ACTOR, &name.owner);
    if (has_owner && name.owner == NO_OWNER) {
        return; // An update has removed its event.
    }
    picture = picture ? picture : pictures_add(pictures, name);
    archive_fields(archive, picture_fields, COUNT_OF(picture_fields), picture, NULL);
    archive_fields(archive, live_bar_fields, COUNT_OF(live_bar_fields), &picture->live, &none_live);
    archive_fields(archive, figure_fields, COUNT_OF(figure_fields), &picture->figure,
                   &plain_figure);
    transfer_tracks(archive, picture);
}

static int compare_serials(const void *a, const void *b) {
    int64_t first = (*(const Picture *const *)a)->serial;
    int64_t second = (*(const Picture *const *)b)->serial;
    return (first > second) - (first < second);
}

// Writes the pictures oldest first. The order of `by_name` depends on owners' numbers, which a load
// changes.
static void write_pictures(Archive *archive, Pictures *pictures) {
    size_t count = (size_t)pictures->by_name.count;
    Picture **sorted = memory_new(count + 1, sizeof(Picture *));
    for (size_t i = 0; i < count; i++) {
        sorted[i] = pictures->by_name.items[i];
    }
    qsort((void *)sorted, count, sizeof(Picture *), compare_serials);
    for (size_t i = 0; i < count && archive_enter(archive, NULL); i++) {
        transfer_picture(archive, pictures, sorted[i]);
        archive_leave(archive);
    }
    free((void *)sorted);
}

static void transfer_pictures(Archive *archive, Pictures *pictures) {
    int32_t count = pictures->by_name.count;
    if (!archive_enter_list(archive, "pictures", &count, PICTURE_MAX_COUNT)) {
        return;
    }
    if (archive_is_reading(archive)) {
        for (int32_t i = 0; i < count && archive_enter(archive, NULL); i++) {
            transfer_picture(archive, pictures, NULL);
            archive_leave(archive);
        }
    } else {
        write_pictures(archive, pictures);
    }
    archive_leave(archive);
}

static void transfer_choice(Archive *archive, ChoiceState *choice) {
    transfer_group(archive, "choice", choice_fields, COUNT_OF(choice_fields), choice);
    Choice *asked = &choice->asked;
    if (!archive_enter_list(archive, "rows", &asked->row_count, CHOICE_MAX_ROWS)) {
        return;
    }
    if (archive_is_reading(archive)) {
        asked->rows = memory_new((size_t)asked->row_count, sizeof *asked->rows);
    }
    for (int32_t i = 0; i < asked->row_count; i++) {
        transfer_group(archive, NULL, row_fields, COUNT_OF(row_fields), (void *)&asked->rows[i]);
    }
    archive_leave(archive);
}

static void transfer_dialog(Archive *archive, Dialog *dialog) {
    if (archive_is_reading(archive) || dialog->message.said.text) {
        transfer_group(archive, "message", message_fields, COUNT_OF(message_fields),
                       &dialog->message);
    }
    if (dialog->open == DIALOG_CHOICE) {
        transfer_choice(archive, &dialog->choice);
    } else if (dialog->open == DIALOG_NAME) {
        transfer_group(archive, "name", name_fields, COUNT_OF(name_fields), &dialog->name);
    } else if (dialog->open == DIALOG_NUMBER) {
        transfer_group(archive, "number", number_fields, COUNT_OF(number_fields), &dialog->number);
    }
}

static bool is_whole(const Dialog *dialog) {
    switch (dialog->open) {
    case DIALOG_MESSAGE:
        return dialog->message.said.text != NULL;
    case DIALOG_CHOICE:
        return dialog->choice.asked.cursor < dialog->choice.asked.row_count;
    case DIALOG_NAME:
        return dialog->name.asked.text && dialog->name.asked.max_letters > 0;
    default:
        return true;
    }
}

// Recomputes what is not saved.
static void settle(Archive *archive, Stage *stage) {
    stage->pictures.next_gone_frame = 1; // Makes the next step check every picture.
    if (!is_whole(&stage->dialog)) {
        // For translators: the hole is a keyword, as in `window.kind`.
        archive_mark_damaged(archive, "the open %s is not whole", dialog_names[stage->dialog.open]);
        stage_dismiss(stage);
    } else if (stage->dialog.open == DIALOG_CHOICE) {
        choice_measure(stage);
    } else if (stage->dialog.open == DIALOG_NUMBER) {
        number_settle(&stage->dialog.number);
    }
}

void stage_transfer(Archive *archive, Stage *stage, Reading declared) {
    archive_fields(archive, stage_fields, COUNT_OF(stage_fields), stage, NULL);
    archive_fields(archive, reading_fields, COUNT_OF(reading_fields), &stage->reading, &declared);
    backlog_transfer(archive, &stage->backlog);
    effects_transfer(archive, &stage->effects);
    bursts_transfer(archive, &stage->bursts);
    transfer_pictures(archive, &stage->pictures);
    transfer_dialog(archive, &stage->dialog);
    if (archive_is_reading(archive)) {
        settle(archive, stage);
    }
}
