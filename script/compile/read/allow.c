// The warnings that an author has turned off.
#include "script/compile/read/read.h"

#include "engine/diagnostics/allow_comment.h"
#include "script/compile/warnings.h"

#include <string.h>

// The name as the table of warnings has it; or NULL, with a report.
static const char *read_warning_name(Diagnostics *diag, const char *name, Span span) {
    for (const Warning *warning = warnings; warning->name; warning++) {
        if (strcmp(warning->name, name) == 0) {
            return warning->name;
        }
    }
    diag_warning(diag, "unknown-warning", span, "no warning is named `%s`", name);
    Suggestion suggestion = {.wrong = name};
    for (const Warning *warning = warnings; warning->name; warning++) {
        suggest_offer(&suggestion, warning->name);
    }
    if (!diag_suggest(diag, &suggestion)) {
        diag_note(diag, "a warning's name is in the brackets at the end of its message");
    }
    return NULL;
}

void read_allowed_warnings(Compiler *compiler) {
    NameTable *allowed = &compiler->content->settings.allowed_warnings;
    NodeList names = entry_names(&compiler->reader, &compiler->settings[SETTING_ALLOW]);
    for (int32_t i = 0; i < names.count; i++) {
        const char *name =
            read_warning_name(compiler->diag, names.items[i]->text, names.items[i]->span);
        if (name) {
            name_table_add(allowed, &compiler->content->arena, name);
        }
    }
    diag_allow(compiler->diag, *allowed);
}

void check_allow_comments(const SourceFile *file, Diagnostics *diag) {
    Arena arena = {0};
    for (const char *at = strstr(file->text, "allow:"); at; at = strstr(at, "allow:")) {
        Span line = span_whole_line((Span){file, (uint32_t)(at - file->text), 0});
        at = file->text + line.offset + line.length;
        for (Span name = allow_comment_first(line); name.file; name = allow_comment_next(name)) {
            read_warning_name(diag, arena_slice(&arena, file->text + name.offset, name.length),
                              name);
        }
    }
    arena_free(&arena);
}
