#include "engine/stage/backlog.h"

#include "engine/stage/markup.h"

#include <string.h>

BacklogLine backlog_next(const Backlog *backlog, size_t *offset) {
    const char *speaker = backlog->texts.bytes + *offset;
    const char *text = speaker + strlen(speaker) + 1;
    *offset = (size_t)(text - backlog->texts.bytes) + strlen(text) + 1;
    return (BacklogLine){speaker, text};
}

void backlog_add(Backlog *backlog, BacklogLine line) {
    Buffer *texts = &backlog->texts;
    buffer_add(texts, line.speaker, strlen(line.speaker) + 1);
    buffer_add(texts, line.text, strlen(line.text) + 1);
    backlog->count++;

    size_t dropped_bytes = 0;
    for (; texts->length - dropped_bytes > BACKLOG_MAX_BYTES; backlog->count--) {
        backlog_next(backlog, &dropped_bytes);
    }
    if (dropped_bytes > 0) {
        memmove(texts->bytes, texts->bytes + dropped_bytes, texts->length - dropped_bytes);
        buffer_truncate(texts, texts->length - dropped_bytes);
    }
}

Backlog backlog_copy(const Backlog *backlog) {
    Backlog copy = {.count = backlog->count};
    if (backlog->count > 0) {
        buffer_add(&copy.texts, backlog->texts.bytes, backlog->texts.length);
    }
    return copy;
}

static bool transfer_text(Archive *archive, const char **text) {
    return archive_text(archive, NULL, text) && strlen(*text) <= MARKUP_MAX_BYTES;
}

void backlog_transfer(Archive *archive, Backlog *backlog) {
    bool is_reading = archive_is_reading(archive);
    int32_t text_count = 2 * backlog->count;
    if ((!is_reading && text_count == 0) ||
        !archive_enter_list(archive, "backlog", &text_count, BACKLOG_MAX_BYTES)) {
        return;
    }
    size_t offset = 0;
    for (int32_t i = 0; i < text_count / 2; i++) {
        BacklogLine line = is_reading ? (BacklogLine){0} : backlog_next(backlog, &offset);
        if (transfer_text(archive, &line.speaker) && transfer_text(archive, &line.text) &&
            is_reading) {
            backlog_add(backlog, line);
        }
    }
    archive_leave(archive);
}

void backlog_free(Backlog *backlog) {
    buffer_free(&backlog->texts);
    backlog->count = 0;
}
