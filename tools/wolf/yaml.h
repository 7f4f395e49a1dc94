// Writes YAML a line at a time. Whatever came from the project goes through yaml_item(),
// yaml_quoted(), yaml_pair() or yaml_comment(), and so stays text.
#pragma once

#include "engine/containers/arena.h"

#include <stdbool.h>
#include <stdint.h>

// A zeroed Yaml is empty.
typedef struct {
    Buffer text;
    int32_t indent;
    int32_t line_count;
    int32_t content_count; // Lines that are neither comments nor empty.
} Yaml;

// A place between two lines.
typedef struct {
    size_t offset;
    int32_t indent;
    int32_t line; // Of what comes next, from 1.
    int32_t content_count;
} YamlMark;

// The text as a key, or inside `[]` or `{}`, in quotes if it needs them.
const char *yaml_item(Arena *arena, const char *text);

// Always in quotes, where a bare word could be taken for the name of a constant.
const char *yaml_quoted(Arena *arena, const char *text);

// One line of YAML, as it is.
void yaml_line(Yaml *out, const char *format, ...) PRINTF_LIKE(2, 3);

// Several, each with the present indent before its own.
void yaml_lines(Yaml *out, const char *text);

void yaml_gap(Yaml *out);

// `key: text`, as a block if it has several lines. The key may start with `- ` or spaces.
void yaml_pair(Yaml *out, const char *key, const char *text);

void yaml_comment(Yaml *out, const char *text);

YamlMark yaml_mark(const Yaml *out);
void yaml_comment_at(Yaml *out, YamlMark mark, const char *text);

// Writes `key:`, and indents what follows until yaml_close().
YamlMark yaml_open(Yaml *out, const char *key);

// If nothing but comments came under the key, its value is `empty`: "[]" or "{}".
void yaml_close(Yaml *out, YamlMark opened, const char *empty);
