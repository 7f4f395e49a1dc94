// A file's new text, as the small edits that an editor is to make.
#include "engine/system/disk.h"
#include "engine/text/utf8.h"
#include "tools/lsp/parts.h"
#include "tools/rewrite/line_diff.h"

#include <string.h>

const char *with_splice(Arena *arena, Span span, const char *text) {
    return arena_format(arena, "%.*s%s%s", (int)span.offset, span.file->text, text,
                        span.file->text + span.offset + span.length);
}

static uint32_t line_start(const SourceFile *file, int32_t line) {
    return line < file->line_count ? file->line_starts[line] : file->length;
}

static Span lines_between(const SourceFile *file, int32_t first, int32_t end) {
    return (Span){file, line_start(file, first), line_start(file, end) - line_start(file, first)};
}

static uint64_t *hash_lines(Arena *arena, const SourceFile *file) {
    uint64_t *hashes = ARENA_NEW(arena, uint64_t, (size_t)file->line_count + 1);
    for (int32_t i = 0; i < file->line_count; i++) {
        Span line = lines_between(file, i, i + 1);
        hashes[i] = hash_bytes(HASH_START, file->text + line.offset, line.length);
    }
    return hashes;
}

static bool has_windows_lines(const Question *question, const SourceFile *file) {
    const char *path = arena_format(question->arena, "%s/%s", question->game->folder, file->path);
    const OpenFile *open = find_open_file(question->server, path);
    Buffer saved = {0};
    if (!open) {
        disk_read(path, FILE_MAX_BYTES, &saved);
    }
    const Buffer *bytes = open ? &open->text : &saved;
    bool has_return = memchr(buffer_text(bytes), '\r', bytes->length) != NULL;
    buffer_free(&saved);
    return has_return;
}

static void add_edit(cJSON *edits, Span old, Span fresh, const char *line_end) {
    const char *a = old.file->text + old.offset;
    const char *b = fresh.file->text + fresh.offset;
    uint32_t shorter = (uint32_t)int_min(old.length, fresh.length);
    uint32_t head = 0;
    uint32_t tail = 0;
    while (head < shorter && a[head] == b[head]) {
        head++;
    }
    while (head > 0 && utf8_is_continuation(a[head])) {
        head--;
    }
    while (head + tail < shorter && a[old.length - tail - 1] == b[fresh.length - tail - 1]) {
        tail++;
    }
    while (tail > 0 && utf8_is_continuation(a[old.length - tail])) {
        tail--;
    }
    if (old.length == fresh.length && head + tail == shorter) {
        return;
    }
    Buffer text = {0};
    for (uint32_t i = head; i < fresh.length - tail; i++) {
        buffer_add(&text, b[i] == '\n' ? line_end : &b[i], b[i] == '\n' ? strlen(line_end) : 1);
    }
    cJSON *edit = json_push(edits);
    cJSON_AddItemToObject(
        edit, "range", json_range((Span){old.file, old.offset + head, old.length - head - tail}));
    cJSON_AddStringToObject(edit, "newText", buffer_text(&text));
    buffer_free(&text);
}

void add_file_edits(const Question *question, cJSON *edit, const SourceFile *file,
                    const char *text) {
    Arena *arena = question->arena;
    const SourceFile *fresh = source_file_new(arena, file->path, text, strlen(text));
    int32_t *matches = ARENA_NEW(arena, int32_t, (size_t)file->line_count + 1);
    line_diff(hash_lines(arena, file), file->line_count, hash_lines(arena, fresh),
              fresh->line_count, matches);
    matches[file->line_count] = fresh->line_count;

    cJSON *changes = cJSON_GetObjectItem(edit, "changes");
    cJSON *edits =
        cJSON_AddArrayToObject(changes ? changes : cJSON_AddObjectToObject(edit, "changes"),
                               uri_of_file(question->server, arena, question->game, file->path));
    const char *line_end = has_windows_lines(question, file) ? "\r\n" : "\n";
    int32_t old_line = 0;
    int32_t new_line = 0;
    for (int32_t i = 0; i <= file->line_count; i++) {
        if (matches[i] != NOT_FOUND) {
            add_edit(edits, lines_between(file, old_line, i),
                     lines_between(fresh, new_line, matches[i]), line_end);
            old_line = i;
            new_line = matches[i];
        }
    }
}
