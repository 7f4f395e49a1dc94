// The code that the editor copies to the clipboard: a command on each line, as in
// `[121][4,0]<0>(2000000,1,0,0)()`, between a first and a last line of its own.
#include "engine/text/tr.h"
#include "tools/wolf/read/formats.h"

#include <string.h>

static const char first_line[] = "WoditorEvCOMMAND_START";
static const char last_line[] = "WoditorEvCOMMAND_END";

typedef struct {
    Arena *arena;
    const char *at;
    bool is_bad;
} Code;

static void skip_spaces(Code *code) {
    static const char *const spaces[] = {" ", "\t", "\xc2\xa0", "\xe3\x80\x80"};
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces;) {
        size_t length = strlen(spaces[i]);
        bool is_there = strncmp(code->at, spaces[i], length) == 0;
        code->at += is_there ? length : 0;
        i = is_there ? 0 : i + 1;
    }
}

static bool take(Code *code, const char *word) {
    skip_spaces(code);
    bool is_there = !code->is_bad && strncmp(code->at, word, strlen(word)) == 0;
    code->at += is_there ? strlen(word) : 0;
    return is_there;
}

static void expect(Code *code, const char *word) {
    code->is_bad |= !take(code, word);
}

static int32_t take_number(Code *code) {
    bool is_negative = take(code, "-");
    size_t digits = strspn(code->at, "0123456789");
    code->is_bad |= digits == 0 || digits > 10;
    if (code->is_bad) {
        return 0;
    }
    int64_t number = strtoll(code->at, NULL, 10);
    code->at += digits;
    return (int32_t)(uint32_t)(is_negative ? -number : number);
}

static WolfInts take_numbers(Code *code, const char *closer) {
    WolfInts numbers = {0};
    while (!code->is_bad && !take(code, closer)) {
        ARRAY_PUSH_IN(code->arena, &numbers, take_number(code));
        take(code, ",");
    }
    return numbers;
}

static const char *take_text(Code *code) {
    expect(code, "\"");
    const char *end = code->at + strcspn(code->at, "\"\n");
    char *text = ARENA_NEW(code->arena, char, (size_t)(end - code->at) + 1);
    for (char *to = text; code->at < end && !code->is_bad; to++) {
        if (strncmp(code->at, "<\\n>", 4) == 0) {
            *to = '\n';
            code->at += 4;
        } else if (strncmp(code->at, "<dqrt>", 6) == 0) {
            *to = '"';
            code->at += 6;
        } else {
            *to = *code->at++;
        }
    }
    expect(code, "\"");
    return text;
}

static WolfRoute *take_route(Code *code) {
    WolfRoute *route = ARENA_NEW(code->arena, WolfRoute, 1);
    route->flags = take_number(code);
    while (take(code, ",") && take(code, "[")) {
        WolfStep step = {.code = take_number(code)};
        take(code, ",");
        step.arguments = take_numbers(code, "]");
        ARRAY_PUSH_IN(code->arena, &route->steps, step);
    }
    expect(code, ")");
    return route;
}

static WolfCommand take_command(Code *code) {
    expect(code, "[");
    WolfCommand command = {.id = take_number(code)};
    expect(code, "]");
    expect(code, "[");
    take_numbers(code, "]"); // How many numbers and texts follow. The editor does not mind more.
    expect(code, "<");
    command.depth = take_number(code);
    expect(code, ">");
    expect(code, "(");
    command.arguments = take_numbers(code, ")");
    expect(code, "(");
    while (!code->is_bad && !take(code, ")")) {
        ARRAY_PUSH_IN(code->arena, &command.texts, take_text(code));
        take(code, ",");
    }
    if (take(code, "(")) {
        command.route = take_route(code);
    }
    return command;
}

static const char *describe_fault(const Code *code, const char *path, const char *text) {
    int32_t line = 1;
    for (const char *at = text; at < code->at; at++) {
        line += *at == '\n';
    }
    return arena_format(code->arena, tr("`%s` is cut or damaged at offset %lu, in line %d: %s"),
                        path, (unsigned long)(code->at - text), line,
                        *code->at ? tr("this is not a command's code") : tr("it ends too soon"));
}

// Code is often posted without its first and last lines.
static bool starts_with_command(const char *text) {
    Arena scratch = {0};
    Code code = {&scratch, text + strspn(text, " \n")};
    take_command(&code);
    arena_free(&scratch);
    return !code.is_bad;
}

bool is_clipboard(const char *text) {
    return strstr(text, first_line) || starts_with_command(text);
}

static WolfCommon take_common(Code *code, const char *name) {
    WolfCommon common = lone_common(name);
    bool needs_last_line = take(code, first_line);
    while (!code->is_bad && !take(code, last_line) && (needs_last_line || *code->at)) {
        if (!take(code, "\n")) {
            ARRAY_PUSH_IN(code->arena, &common.script, take_command(code));
        }
    }
    return common;
}

const char *read_clipboard(WolfProject *project, const char *path, const char *text,
                           const char *name) {
    const char *first = strstr(text, first_line);
    for (Code code = {&project->arena, first ? first : text}; code.at;
         code.at = strstr(code.at, first_line)) {
        ARRAY_PUSH_IN(code.arena, &project->commons, take_common(&code, name));
        if (code.is_bad) {
            return describe_fault(&code, path, text);
        }
    }
    return NULL;
}
