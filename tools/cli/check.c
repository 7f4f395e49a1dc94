// wolfling check
#include "engine/sdl/decoders.h"
#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/game/save/compare.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/project.h"

#include <inttypes.h>

// Bytes that are not UTF-8, as a path may have, become U+FFFD: JSON has no way to hold them.
static void add_json_letters(Buffer *out, const char *text) {
    while (*text != '\0') {
        uint32_t letter = utf8_next(&text);
        if (letter == '"' || letter == '\\') {
            buffer_format(out, "\\%c", (char)letter);
        } else if (unicode_is_control(letter)) {
            buffer_format(out, "\\u%04" PRIx32, letter);
        } else {
            utf8_add(out, letter);
        }
    }
}

static void add_json_text(Buffer *out, const char *text) {
    if (!text) {
        buffer_add_text(out, "null");
        return;
    }
    buffer_add_byte(out, '"');
    add_json_letters(out, text);
    buffer_add_byte(out, '"');
}

static void add_json_problem(Buffer *out, const Diagnostic *problem) {
    Span span = problem->span;
    LineColumn start = span_line_column(span);
    LineColumn end = span_line_column((Span){span.file, span.offset + span.length, 0});
    buffer_format(out, "{\"severity\": \"%s\", \"name\": ",
                  problem->severity == SEVERITY_ERROR ? "error" : "warning");
    add_json_text(out, problem->name);
    buffer_add_text(out, ", \"code\": ");
    add_json_text(out, problem->code);
    buffer_add_text(out, ", \"file\": ");
    add_json_text(out, span.file ? span.file->path : NULL);
    buffer_format(out,
                  ", \"line\": %" PRId32 ", \"column\": %" PRId32 ", \"end_line\": %" PRId32
                  ", \"end_column\": %" PRId32 ", \"message\": ",
                  start.line, start.column, end.line, end.column);
    add_json_text(out, problem->message);
    buffer_add_text(out, ", \"notes\": [");
    for (int32_t i = 0; i < problem->notes.count; i++) {
        buffer_add_text(out, i > 0 ? ", " : "");
        add_json_text(out, problem->notes.items[i]);
    }
    buffer_add_text(out, "]}");
}

static void print_json(const Diagnostics *problems) {
    Buffer out = {0};
    buffer_add_byte(&out, '[');
    for (int32_t i = 0; i < problems->list.count; i++) {
        buffer_add_text(&out, i > 0 ? ",\n  " : "\n  ");
        add_json_problem(&out, &problems->list.items[i]);
    }
    buffer_add_text(&out, problems->list.count > 0 ? "\n]" : "]");
    console_line(stdout, out.bytes);
    buffer_free(&out);
}

static void print_tally(const Diagnostics *problems) {
    int32_t errors = problems->listed[SEVERITY_ERROR];
    int32_t warnings = problems->listed[SEVERITY_WARNING];
    if (errors + warnings > 0 || stream_is_terminal(stderr)) {
        Arena arena = {0};
        const char *of_errors =
            arena_format(&arena, tr_count("%d error", "%d errors", errors), errors);
        const char *of_warnings =
            arena_format(&arena, tr_count("%d warning", "%d warnings", warnings), warnings);
        console_line(stderr, arena_format(&arena, tr_in("errors, warnings", "%s, %s"), of_errors,
                                          of_warnings));
        arena_free(&arena);
    }
}

static Status compare_with(Project *project, const char *old_path) {
    Project old;
    Status status = project_open_with(&old, old_path, (CompileOptions){0});
    if (status == STATUS_OK) {
        saves_compare(old.content, project->content, &project->problems);
        diag_sort(&project->problems);
    } else {
        project_print_problems(&old, &old.problems);
        diag_error(&project->problems, "old-version-refused", (Span){0},
                   "the earlier version `%s` does not open, so it cannot be compared", old_path);
    }
    project_close(&old);
    return status;
}

static Status check(const Call *call) {
    Project project;
    CompileOptions options = {.decoders = &sdl_verifying_decoders, .lints = true};
    Status status = project_open_with(&project, call->operands.items[0], options);
    if (status == STATUS_OK && call_find(call, "--since")) {
        status = compare_with(&project, call_text(call, "--since"));
    }
    if (call_find(call, "--json")) {
        print_json(&project.problems);
    } else {
        project_print_problems(&project, &project.problems);
        print_tally(&project.problems);
    }
    if (status == STATUS_OK && call_find(call, "--strict") &&
        project.problems.listed[SEVERITY_WARNING] > 0) {
        status = STATUS_FAULT;
    }
    project_close(&project);
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "GAME",
    .summary = "Report every error and warning in a game.",
    .least_operands = 1,
    .most_operands = 1,
    .options =
        (const Option[]){
            {"--json", OPTION_FLAG, NULL, "Print them to standard output as a JSON list."},
            {"--strict", OPTION_FLAG, NULL, "Fail on warnings too."},
            {"--since", OPTION_FILE, "OLD",
             "Warn of all that a save of this earlier version could lose."},
            {0},
        },
    .run = check,
};
