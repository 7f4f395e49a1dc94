// The protocol's URIs and positions, to and from our paths and spans.
#include "engine/text/utf8.h"
#include "tools/lsp/parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char file_scheme[] = "file://";
static const char library_scheme[] = "wolfling-library:/";

const char *path_of_uri(Arena *arena, const char *uri) {
    if (strncmp(uri, file_scheme, strlen(file_scheme)) != 0) {
        return NULL;
    }
    uri += strlen(file_scheme);
    uri -= *uri == '/' ? 0 : strlen("//"); // A share on another computer keeps its `//name`.
    char *path = arena_text(arena, uri);
    size_t length = 0;
    for (; *uri; uri++) {
        bool is_escape =
            *uri == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2]);
        path[length++] = is_escape ? (char)strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16) : *uri;
        uri += is_escape ? 2 : 0;
    }
    path[length] = '\0';
    if (length >= strlen("/c:") && isalpha((unsigned char)path[1]) && path[2] == ':') {
        path[1] = (char)toupper((unsigned char)path[1]); // Editors spell a drive either way.
        path++;
        length--;
    }
    return utf8_is_valid(path, length) ? path : NULL;
}

const char *library_path_of_uri(Arena *arena, const char *uri) {
    if (strncmp(uri, library_scheme, strlen(library_scheme)) != 0) {
        return NULL;
    }
    uri += strlen(library_scheme);
    int length = (int)strcspn(uri, "/");
    return arena_format(arena, "<%.*s>%s", length, uri, uri + length);
}

const char *uri_of_file(const Server *server, Arena *arena, const OpenGame *game,
                        const char *path) {
    const char *close = strchr(path, '>');
    if (path[0] == '<' && close) {
        return arena_format(arena, "%s%.*s%s", library_scheme, (int)(close - path - 1), path + 1,
                            close + 1);
    }
    const OpenFile *open = find_open_file(server, arena_format(arena, "%s/%s", game->folder, path));
    if (open) {
        return open->uri;
    }
    Buffer uri = {0};
    buffer_format(&uri, "%s/", game->uri);
    for (; *path; path++) {
        unsigned char byte = (unsigned char)*path;
        bool is_plain = byte < 0x80 && (isalnum(byte) || strchr("/-._~", byte));
        buffer_format(&uri, is_plain ? "%c" : "%%%02X", byte);
    }
    const char *kept = arena_text(arena, uri.bytes);
    buffer_free(&uri);
    return kept;
}

static uint32_t utf16_length(char first_byte) {
    return (unsigned char)first_byte >= 0xf0 ? 2 : !utf8_is_continuation(first_byte);
}

uint32_t count_utf16(const char *bytes, size_t length) {
    uint32_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += utf16_length(bytes[i]);
    }
    return count;
}

static int32_t json_count(const cJSON *object, const char *key) {
    const cJSON *number = json_get(object, key);
    return cJSON_IsNumber(number) ? (int32_t)int_max(number->valueint, 0) : 0;
}

uint32_t offset_of_position(const SourceFile *file, const cJSON *position) {
    int32_t line = json_count(position, "line");
    if (line >= file->line_count) {
        return file->length;
    }
    uint32_t offset = file->line_starts[line];
    for (int64_t left = json_count(position, "character");
         offset < file->length && file->text[offset] != '\n' &&
         (left > 0 || utf8_is_continuation(file->text[offset]));
         offset++) {
        left -= utf16_length(file->text[offset]);
    }
    return offset;
}

static cJSON *json_position(const SourceFile *file, uint32_t offset) {
    cJSON *position = cJSON_CreateObject();
    int32_t line = file ? span_line((Span){file, offset}) - 1 : 0;
    uint32_t start = file ? file->line_starts[line] : 0;
    cJSON_AddNumberToObject(position, "line", line);
    cJSON_AddNumberToObject(position, "character",
                            file ? count_utf16(file->text + start, offset - start) : 0);
    return position;
}

cJSON *json_range(Span span) {
    cJSON *range = cJSON_CreateObject();
    cJSON_AddItemToObject(range, "start", json_position(span.file, span.offset));
    cJSON_AddItemToObject(range, "end", json_position(span.file, span.offset + span.length));
    return range;
}

cJSON *json_location(const Question *question, Span span) {
    cJSON *location = cJSON_CreateObject();
    cJSON_AddStringToObject(
        location, "uri",
        uri_of_file(question->server, question->arena, question->game, span.file->path));
    cJSON_AddItemToObject(location, "range", json_range(span));
    return location;
}
