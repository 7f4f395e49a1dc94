#include "tools/wolf/read/source.h"

#include "engine/text/utf8.h"

#include <string.h>
#include <utf8proc.h>

const char *path_stem(Arena *arena, const char *path) {
    const char *end = path + strlen(path);
    while (end > path && strchr("/\\", end[-1])) {
        end--;
    }
    const char *start = end;
    while (start > path && !strchr("/\\", start[-1])) {
        start--;
    }
    const char *dot = end;
    while (dot > start && *dot != '.') {
        dot--;
    }
    Buffer visible = {0};
    utf8_add_visible(&visible, start, (size_t)((dot > start ? dot : end) - start));
    Buffer composed = {0};
    utf8_add_composed(&composed, buffer_text(&visible));
    const char *stem = arena_text(arena, buffer_text(&composed));
    buffer_free(&visible);
    buffer_free(&composed);
    return stem;
}

const char *path_key(Arena *arena, const char *path) {
    Buffer key = {0};
    for (uint32_t letter = utf8_next(&path); letter && letter != '\n'; letter = utf8_next(&path)) {
        utf8_add(&key, letter == '\\' ? '/' : (uint32_t)utf8proc_tolower((int32_t)letter));
    }
    const char *start = buffer_text(&key);
    start += strncmp(start, "data/", 5) == 0 ? 5 : 0;
    const char *kept = arena_text(arena, start);
    buffer_free(&key);
    return kept;
}

bool path_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t count = strlen(extension);
    if (length < count) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (unicode_fold((unsigned char)path[length - count + i]) != (uint32_t)extension[i]) {
            return false;
        }
    }
    return true;
}
