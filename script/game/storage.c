#include "script/game/storage.h"

#include <string.h>

void storage_hold(const Storage *storage, bool holds) {
    if (storage->hold) {
        storage->hold(storage->context, holds);
    }
}

static bool has_key(const char *line, const char *key) {
    size_t length = strlen(key);
    return strncmp(line, key, length) == 0 && strchr(" \t\r\n", line[length]);
}

bool storage_replace_line(const Storage *storage, const char *name, const char *key,
                          const char *line, Buffer *why) {
    Buffer old = {0};
    Buffer text = {0};
    storage_hold(storage, true);
    bool succeeded =
        !storage->has(storage->context, name) || storage->read(storage->context, name, &old, why);
    for (const char *at = buffer_text(&old); *at != '\0';) {
        int length = (int)strcspn(at, "\n");
        if (!has_key(at, key)) {
            buffer_format(&text, "%.*s\n", length, at);
        } else if (line) {
            buffer_format(&text, "%s\n", line);
            line = NULL;
        }
        at += length + (at[length] == '\n');
    }
    if (line) {
        buffer_format(&text, "%s\n", line);
    }
    succeeded = succeeded && storage->write(storage->context, name, &text, why);
    storage_hold(storage, false);
    buffer_free(&old);
    buffer_free(&text);
    return succeeded;
}
