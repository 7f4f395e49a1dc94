// wolfling disasm
#include "script/content/disassemble.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/project.h"

#include <string.h>

// An event's name stands for all of its scripts, and a library's for all of its commons.
static bool is_named(const Function *function, const char *name) {
    size_t length = strlen(name);
    return strncmp(function->name, name, length) == 0 &&
           (function->name[length] == '\0' || strchr(". ", function->name[length]));
}

static Status print_functions(const Call *call, const Content *content) {
    const char *name = call->operands.count > 1 ? call->operands.items[1] : NULL;
    Suggestion suggestion = {.wrong = name};
    Buffer text = {0};
    bool any_is_named = false;
    for (int32_t i = 0; i < content->program.functions.count; i++) {
        const Function *function = &content->program.functions.items[i];
        if (name && !is_named(function, name)) {
            suggest_offer(&suggestion, function->name);
            continue;
        }
        buffer_truncate(&text, 0);
        disassemble(content, function, &text);
        console_line(stdout, buffer_text(&text));
        any_is_named = true;
    }
    buffer_free(&text);
    if (name && !any_is_named) {
        return refuse_call(call->title, suggestion.best, "no script is named `%s`", name);
    }
    return STATUS_OK;
}

static Status disasm(const Call *call) {
    Project project;
    Status status = project_open_aloud(&project, call->operands.items[0], false);
    if (status == STATUS_OK) {
        status = print_functions(call, project.content);
    }
    project_close(&project);
    return status;
}

const Command disasm_command = {
    .name = "disasm",
    .operands = "GAME [NAME]",
    .summary = "Show the bytecode of every script, or of those named, beside its source.",
    .least_operands = 1,
    .most_operands = 2,
    .run = disasm,
};
