// Copying a stage. Whatever stage_free() frees must be copied here.
#include "engine/containers/memory.h"
#include "engine/stage/parts.h"

static void copy_choice(ChoiceState *choice) {
    if (!choice->asked.rows) {
        return;
    }
    ChoiceRow *rows =
        memory_copy(choice->asked.rows, (size_t)choice->asked.row_count, sizeof *rows);
    for (int32_t i = 0; i < choice->asked.row_count; i++) {
        rows[i].text = stage_copy_text(rows[i].text);
        rows[i].detail = stage_copy_text(rows[i].detail);
        rows[i].help = stage_copy_text(rows[i].help);
    }
    choice->asked.rows = rows;
    choice->line_tops_px =
        memory_copy(choice->line_tops_px, (size_t)choice->line_count + 1, sizeof(int32_t));
}

void stage_copy(Stage *stage, const Stage *from) {
    *stage = *from;
    ARRAY_COPY(&stage->pictures.by_name, &from->pictures.by_name);
    for (int32_t i = 0; i < stage->pictures.by_name.count; i++) {
        Picture *picture = memory_copy(from->pictures.by_name.items[i], 1, sizeof(Picture));
        picture->name = stage_copy_text(picture->name);
        picture->text = stage_copy_text(picture->text);
        stage->pictures.by_name.items[i] = picture;
    }
    ARRAY_COPY(&stage->bursts, &from->bursts);
    stage->backlog = backlog_copy(&from->backlog);
    Dialog *dialog = &stage->dialog;
    dialog->message.said.text = stage_copy_text(dialog->message.said.text);
    dialog->message.said.speaker = stage_copy_text(dialog->message.said.speaker);
    dialog->name.asked.text = stage_copy_text(dialog->name.asked.text);
    copy_choice(&dialog->choice);
}
