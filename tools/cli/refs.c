// wolfling refs
#include "engine/text/utf8.h"
#include "script/compile/lint/references.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/project.h"

#include <inttypes.h>
#include <string.h>

enum { SHOWN_MAX_BYTES = 240 };

static const char *const kind_names[] = {
    [REFERENCE_DEFINITION] = "definition",
    [REFERENCE_WRITE] = "write",
    [REFERENCE_CALL] = "call",
    [REFERENCE_READ] = "read",
    [REFERENCE_USE] = "use",
};

static void add_source_line(Buffer *out, Span span) {
    Span line = span_whole_line(span);
    const char *text = span.file->text + line.offset;
    size_t indent = strspn(text, " ");
    size_t length = (size_t)int_min(line.length, (int64_t)indent + SHOWN_MAX_BYTES);
    while (utf8_is_continuation(text[length])) {
        length--;
    }
    buffer_add(out, text + indent, length - indent);
    buffer_add_text(out, length < line.length ? "..." : "");
}

static void print_reference(const Project *project, Reference reference) {
    const char *root = project_root_of(project, reference.span);
    bool needs_slash = root[0] != '\0' && root[strlen(root) - 1] != '/';
    LineColumn place = span_line_column(reference.span);
    Buffer text = {0};
    buffer_format(&text, "%s%s%s:%" PRId32 ":%" PRId32 ": %s: ", root, needs_slash ? "/" : "",
                  reference.span.file->path, place.line, place.column, kind_names[reference.kind]);
    add_source_line(&text, reference.span);
    console_line(stdout, text.bytes);
    buffer_free(&text);
}

static Status print_references(const Call *call, const Project *project) {
    const char *name = call->operands.items[1];
    References found = find_references(project->compiler, name);
    if (found.list.count == 0) {
        return refuse_call(call->title, found.meant, "nothing in the game is named `%s`", name);
    }
    for (int32_t i = 0; i < found.list.count; i++) {
        print_reference(project, found.list.items[i]);
    }
    ARRAY_FREE(&found.list);
    return STATUS_OK;
}

static Status refs(const Call *call) {
    Project project;
    Status status = project_open_with(&project, call->operands.items[0],
                                      (CompileOptions){.keeps_mentions = true});
    if (status == STATUS_OK) {
        status = print_references(call, &project);
    } else {
        project_print_problems(&project, &project.problems);
    }
    project_close(&project);
    return status;
}

const Command refs_command = {
    .name = "refs",
    .operands = "GAME NAME",
    .summary = "List where a name is defined, and every read, write and call of it.",
    .least_operands = 2,
    .most_operands = 2,
    .run = refs,
};
