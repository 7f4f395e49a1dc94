// wolfling refs
#include "engine/text/utf8.h"
#include "script/compile/index/index.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/project.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { SHOWN_MAX_BYTES = 240 };

static const char *const role_names[] = {
    [MENTION_DEFINITION] = "definition",
    [MENTION_WRITE] = "write",
    [MENTION_CALL] = "call",
    [MENTION_READ] = "read",
    [MENTION_USE] = "use",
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

// With what stands before it, as in `shop.buy`. A row is a value of its own.
static Span whole_name(Mention reference) {
    Span span = reference.span;
    const char *text = span.file->text;
    bool has_owner = reference.kind != NAME_ROW && span.offset > 0 && text[span.offset - 1] == '.';
    while (has_owner && span.offset > 0 &&
           (strchr("._", text[span.offset - 1]) || isalnum((unsigned char)text[span.offset - 1]) ||
            (unsigned char)text[span.offset - 1] >= 0x80)) {
        span.offset--;
    }
    return span;
}

static void print_reference(const Project *project, Mention reference) {
    const char *root = project_root_of(project, reference.span);
    bool needs_slash = root[0] != '\0' && root[strlen(root) - 1] != '/';
    LineColumn place = span_line_column(whole_name(reference));
    Buffer text = {0};
    buffer_format(&text, "%s%s%s:%" PRId32 ":%" PRId32 ": %s: ", root, needs_slash ? "/" : "",
                  reference.span.file->path, place.line, place.column, role_names[reference.role]);
    add_source_line(&text, reference.span);
    console_line(stdout, text.bytes);
    buffer_free(&text);
}

static bool has_name(const Mention *definition, const char *name, bool takes_endings) {
    const char *full = definition->name;
    size_t extra = strlen(full) - strlen(name);
    return definition->role == MENTION_DEFINITION && definition->kind != NAME_LOCAL &&
           strlen(full) >= strlen(name) && strcmp(full + extra, name) == 0 &&
           (extra == 0 || (takes_endings && full[extra - 1] == '.'));
}

static Status print_references(const Call *call, const Project *project) {
    const char *name = call->operands.items[1];
    const Mentions *all = index_all(project->compiler);
    Suggestion suggestion = {.wrong = name};
    Mentions found = {0};
    for (int takes_endings = 0; takes_endings <= 1 && found.count == 0; takes_endings++) {
        for (int32_t i = 0; i < all->count; i++) {
            const Mention *mention = &all->items[i];
            if (has_name(mention, name, takes_endings)) {
                index_gather(project->compiler, mention, &found);
            } else if (takes_endings && mention->role == MENTION_DEFINITION) {
                suggest_offer(&suggestion,
                              strchr(name, '.') ? mention->name : mention_word(mention));
            }
        }
    }
    mentions_sort(&found);
    for (int32_t i = 0; i < found.count; i++) {
        print_reference(project, found.items[i]);
    }
    Status status =
        found.count > 0 || !project->content
            ? STATUS_OK
            : refuse_call(call->title, suggestion.best, "nothing in the game is named `%s`", name);
    ARRAY_FREE(&found);
    return status;
}

static Status refs(const Call *call) {
    Project project;
    Status status =
        project_open_with(&project, call->operands.items[0], (CompileOptions){.keeps_index = true});
    if (status != STATUS_OK) {
        project_print_problems(&project, &project.problems);
    }
    Status listed = project.compiler ? print_references(call, &project) : STATUS_OK;
    project_close(&project);
    return status != STATUS_OK ? status : listed;
}

const Command refs_command = {
    .name = "refs",
    .operands = "GAME NAME",
    .summary = "List where a name is defined, and every read, write and call of it.",
    .least_operands = 2,
    .most_operands = 2,
    .run = refs,
};
