// wolfling disasm
#include "script/content/disassemble.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/project.h"

#include <string.h>

// The script `yard.sign.on_action` answers to any run of its parts: `sign`, `yard.sign`.
static bool is_named(const Function *function, const char *name) {
    size_t length = strlen(name);
    for (const char *part = function->name; *part != '\0'; part += *part == '.') {
        if (strncmp(part, name, length) == 0 && (part[length] == '\0' || part[length] == '.')) {
            return true;
        }
        part += strcspn(part, ".");
    }
    return false;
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
