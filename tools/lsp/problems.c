// A game's errors and warnings, and their cures as quick fixes.
#include "engine/text/tr.h"
#include "tools/lsp/parts.h"

#include <string.h>

enum { LSP_ERROR = 1, LSP_WARNING = 2 };

// One that is in no file of the game's own is shown at the top of game.yaml.
static bool has_own_place(const Diagnostic *problem) {
    return problem->span.file && !file_is_built_in(problem->span.file);
}

static cJSON *json_problem(const Diagnostic *problem) {
    Buffer message = {0};
    if (problem->span.file && !has_own_place(problem)) {
        span_format(problem->span, &message);
        buffer_add_text(&message, ": ");
    }
    buffer_add_text(&message, problem->message);
    for (int32_t i = 0; i < problem->notes.count; i++) {
        buffer_format(&message, "\n%s", problem->notes.items[i]);
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "range",
                          json_range(has_own_place(problem) ? problem->span : (Span){0}));
    cJSON_AddNumberToObject(json, "severity",
                            problem->severity == SEVERITY_ERROR ? LSP_ERROR : LSP_WARNING);
    cJSON_AddStringToObject(json, "code", problem->code);
    cJSON_AddStringToObject(json, "source", "wolfling");
    cJSON_AddStringToObject(json, "message", buffer_text(&message));
    buffer_free(&message);
    return json;
}

static cJSON *list_for(cJSON *lists, const char *uri) {
    cJSON *list = cJSON_GetObjectItemCaseSensitive(lists, uri);
    return list ? list : cJSON_AddArrayToObject(lists, uri);
}

void publish_problems(Server *server, OpenGame *game, Buffer *out) {
    cJSON *lists = cJSON_CreateObject();
    for (; game->marked.count > 0; game->marked.count--) {
        list_for(lists, ARRAY_LAST(&game->marked));
        free(ARRAY_LAST(&game->marked));
    }
    for (int32_t i = 0; i < game->problems.list.count; i++) {
        const Diagnostic *problem = &game->problems.list.items[i];
        const char *path = has_own_place(problem) ? problem->span.file->path : "game.yaml";
        cJSON_AddItemToArray(list_for(lists, uri_of_file(server, &server->arena, game, path)),
                             json_problem(problem));
    }
    while (lists->child) {
        cJSON *list = cJSON_DetachItemViaPointer(lists, lists->child);
        if (list->child) {
            ARRAY_PUSH(&game->marked, memory_copy_text(list->string));
        }
        cJSON *params = cJSON_CreateObject();
        cJSON_AddStringToObject(params, "uri", list->string);
        cJSON_AddItemToObject(params, "diagnostics", list);
        notify(out, "textDocument/publishDiagnostics", params);
    }
    cJSON_Delete(lists);
}

static void add_fix(const Question *question, cJSON *fixes, const Diagnostic *problem,
                    const char *title, const char *text) {
    cJSON *fix = json_push(fixes);
    cJSON_AddStringToObject(fix, "title", title);
    cJSON_AddStringToObject(fix, "kind", "quickfix");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(fix, "diagnostics"), json_problem(problem));
    add_file_edits(question, cJSON_AddObjectToObject(fix, "edit"), question->source, text);
}

// Guesses from what follows the name, and from what stands before it.
static const char *likely_first_value(Span name) {
    const char *rest = name.file->text + name.offset + name.length;
    const char *value = rest + strspn(rest, " =!+-");
    bool is_alone =
        *value == '\n' || strncmp(value, "and ", 4) == 0 || strncmp(value, "or ", 3) == 0;
    Span line = span_whole_line(name);
    const char *key = name.file->text + line.offset + strspn(name.file->text + line.offset, " -");
    bool is_tested = strncmp(key, "if:", 3) == 0 || strncmp(key, "when:", 5) == 0;
    const char *before = name.file->text + name.offset;
    is_tested &= name.offset >= 2 && !strchr("<>=+-*/", before[-2]);
    if (strncmp(value, "true", 4) == 0 || strncmp(value, "false", 5) == 0 ||
        (is_alone && is_tested)) {
        return "false";
    }
    return *value == '"' ? "\"\"" : value[strspn(value, "0123456789")] == '.' ? "0.0" : "0";
}

static void add_declaration(const Question *question, cJSON *fixes, const Diagnostic *problem) {
    const SourceFile *source = question->source;
    const char *name = problem->lacking_variable;
    Document *document = document_new(source->path, (Bytes){source->text, source->length}, NULL);
    if (document && document_set(document, YAML_PATH("variables", name),
                                 likely_first_value(problem->span), NULL)) {
        add_fix(question, fixes, problem,
                arena_format(question->arena, tr("Declare the variable `%s`"), name),
                document_bytes(document).bytes);
    }
    document_free(document);
}

cJSON *answer_fixes(Question *question) {
    const cJSON *range = json_get(question->params, "range");
    uint32_t start = offset_of_position(question->source, json_get(range, "start"));
    uint32_t end = offset_of_position(question->source, json_get(range, "end"));
    enum { MOST_FIXES = 20 }; // Each costs a pass over the file.
    cJSON *fixes = cJSON_CreateArray();
    for (int32_t i = 0; i < question->game->problems.list.count; i++) {
        const Diagnostic *problem = &question->game->problems.list.items[i];
        Span span = problem->span;
        if (span.file != question->source || span.offset > end ||
            span.offset + span.length < start || file_is_built_in(span.file) ||
            cJSON_GetArraySize(fixes) >= MOST_FIXES) {
            continue;
        }
        if (problem->fix && problem->fixed.file == span.file) {
            add_fix(question, fixes, problem,
                    problem->fix[strspn(problem->fix, " ")]
                        ? arena_format(question->arena, tr("Write `%s`"), problem->fix)
                        : ARRAY_LAST(&problem->notes),
                    with_splice(question->arena, problem->fixed, problem->fix));
        }
        if (problem->lacking_variable) {
            add_declaration(question, fixes, problem);
        }
    }
    return fixes;
}
