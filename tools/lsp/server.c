// Messages: which is which, and the life of the server.
#include "tools/host/tool_language.h"
#include "tools/lsp/parts.h"

#include <string.h>

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    REQUEST_FAILED = -32803,
};

static const char capabilities[] =
    "{\"textDocumentSync\":{\"openClose\":true,\"change\":1,\"save\":true},"
    "\"completionProvider\":{\"triggerCharacters\":[\".\",\"{\",\"<\",\"/\"]},"
    "\"signatureHelpProvider\":{\"triggerCharacters\":[\"(\",\",\"]},"
    "\"hoverProvider\":true,\"definitionProvider\":true,\"referencesProvider\":true,"
    "\"documentHighlightProvider\":true,\"documentSymbolProvider\":true,"
    "\"workspaceSymbolProvider\":true,\"codeLensProvider\":{\"resolveProvider\":false},"
    "\"codeActionProvider\":{\"codeActionKinds\":[\"quickfix\"]},"
    "\"renameProvider\":{\"prepareProvider\":true},\"semanticTokensProvider\":{\"full\":true}}";

const cJSON *json_get(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const char *json_text(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(json_get(object, key));
    return text ? text : "";
}

cJSON *json_push(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void send_message(Buffer *out, cJSON *message) {
    cJSON_AddStringToObject(message, "jsonrpc", "2.0");
    char *text = cJSON_PrintUnformatted(message);
    buffer_format(out, "Content-Length: %zu\r\n\r\n%s", strlen(text), text);
    cJSON_free(text);
    cJSON_Delete(message);
}

void notify(Buffer *out, const char *method, cJSON *params) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "method", method);
    cJSON_AddItemToObject(message, "params", params);
    send_message(out, message);
}

static void reply(Buffer *out, const cJSON *id, const char *key, cJSON *value) {
    cJSON *message = cJSON_CreateObject();
    bool is_sound = cJSON_IsNumber(id) || cJSON_IsString(id);
    cJSON_AddItemToObject(message, "id",
                          is_sound ? cJSON_Duplicate(id, false) : cJSON_CreateNull());
    cJSON_AddItemToObject(message, key, value ? value : cJSON_CreateNull());
    send_message(out, message);
}

static void refuse(Buffer *out, const cJSON *id, int code, const char *why) {
    cJSON *error = cJSON_CreateObject();
    cJSON_AddNumberToObject(error, "code", code);
    cJSON_AddStringToObject(error, "message", why);
    reply(out, id, "error", error);
}

static cJSON *initialize(Question *question) {
    const char *locale = json_text(question->params, "locale");
    if (*locale) {
        tool_language_set(arena_slice(question->arena, locale, strcspn(locale, "-_")));
    }
    game_at(question->server, json_text(question->params, "rootUri"), &question->path);

    cJSON *result = cJSON_CreateObject();
    cJSON *offered = cJSON_Parse(capabilities);
    cJSON_AddItemToObject(cJSON_GetObjectItem(offered, "semanticTokensProvider"), "legend",
                          colour_legend());
    cJSON_AddItemToObject(result, "capabilities", offered);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(result, "serverInfo"), "name", "wolfling");
    return result;
}

static cJSON *shut_down(Question *question) {
    question->server->state = SERVER_SHUT_DOWN;
    return NULL;
}

static cJSON *leave(Question *question) {
    Server *server = question->server;
    server->state = server->state == SERVER_SHUT_DOWN ? SERVER_EXITED : SERVER_CUT_OFF;
    return NULL;
}

// An opening has the whole text in its document, and a change in the last of its list.
static cJSON *take_text(Question *question) {
    const cJSON *document = json_get(question->params, "textDocument");
    const cJSON *changes = json_get(question->params, "contentChanges");
    const cJSON *holder =
        changes ? cJSON_GetArrayItem(changes, cJSON_GetArraySize(changes) - 1) : document;
    if (cJSON_IsString(json_get(holder, "text")) && !json_get(holder, "range")) {
        set_open_file(question->server, json_text(document, "uri"), json_text(holder, "text"));
    }
    return NULL;
}

static cJSON *close_file(Question *question) {
    set_open_file(question->server, json_text(json_get(question->params, "textDocument"), "uri"),
                  NULL);
    return NULL;
}

static cJSON *notice_disk(Question *question) {
    for (int32_t i = 0; i < question->server->games.count; i++) {
        question->server->games.items[i]->is_stale = true;
    }
    return NULL;
}

typedef enum {
    NEEDS_NOTHING,
    NEEDS_TEXT,  // The document as it is now. Its game's last compile may be older.
    NEEDS_INDEX, // The document, in a compile that is up to date.
} Needs;

static const struct {
    const char *name;
    Answerer *answer;
    Needs needs;
} methods[] = {
    {"initialize", initialize},
    {"shutdown", shut_down},
    {"exit", leave},
    {"textDocument/didOpen", take_text},
    {"textDocument/didChange", take_text},
    {"textDocument/didClose", close_file},
    {"textDocument/didSave", notice_disk},
    {"workspace/didChangeWatchedFiles", notice_disk},
    {"workspace/symbol", answer_search},
    {"wolfling/libraryText", answer_library_text},
    {"textDocument/completion", answer_completion, NEEDS_TEXT},
    {"textDocument/signatureHelp", answer_signatures, NEEDS_INDEX},
    {"textDocument/hover", answer_hover, NEEDS_INDEX},
    {"textDocument/definition", answer_definition, NEEDS_INDEX},
    {"textDocument/references", answer_references, NEEDS_INDEX},
    {"textDocument/documentHighlight", answer_highlights, NEEDS_INDEX},
    {"textDocument/documentSymbol", answer_outline, NEEDS_INDEX},
    {"textDocument/codeLens", answer_lenses, NEEDS_INDEX},
    {"textDocument/codeAction", answer_fixes, NEEDS_INDEX},
    {"textDocument/semanticTokens/full", answer_colours, NEEDS_INDEX},
    {"textDocument/prepareRename", answer_may_rename, NEEDS_INDEX},
    {"textDocument/rename", answer_rename, NEEDS_INDEX},
};

static void answer(Server *server, const cJSON *message, Buffer *out) {
    const cJSON *id = json_get(message, "id");
    const char *name = json_text(message, "method");
    size_t i = 0;
    while (i < COUNT_OF(methods) && strcmp(methods[i].name, name) != 0) {
        i++;
    }
    if (i == COUNT_OF(methods)) {
        if (id && *name) { // With no name it answers a request, and we make none.
            refuse(out, id, METHOD_NOT_FOUND, "no such method");
        }
        return;
    }
    Question question = {server, &server->arena, json_get(message, "params")};
    bool is_ready = methods[i].needs == NEEDS_NOTHING ||
                    find_document(&question, methods[i].needs == NEEDS_INDEX);
    cJSON *result = is_ready ? methods[i].answer(&question) : NULL;
    if (id && !question.refusal) {
        reply(out, id, "result", result);
        return;
    }
    if (id) {
        refuse(out, id, REQUEST_FAILED, question.refusal);
    }
    cJSON_Delete(result);
}

void server_take(Server *server, Bytes message, Buffer *out) {
    cJSON *json = cJSON_ParseWithLength(message.bytes, message.length);
    if (cJSON_IsObject(json)) {
        answer(server, json, out);
    } else {
        refuse(out, NULL, json ? INVALID_REQUEST : PARSE_ERROR, "this is no JSON object");
    }
    cJSON_Delete(json);
    arena_reuse(&server->arena);
}

void server_catch_up(Server *server, Buffer *out) {
    for (int32_t i = 0; i < server->games.count && server->state == SERVER_RUNNING; i++) {
        OpenGame *game = server->games.items[i];
        refresh_game(server, game);
        if (game->has_news) {
            publish_problems(server, game, out);
        }
        game->has_news = false;
    }
    arena_reuse(&server->arena);
}

Server *server_new(void) {
    return memory_new(1, sizeof(Server));
}

void server_free(Server *server) {
    free_games(server);
    arena_free(&server->arena);
    free(server);
}

ServerState server_state(const Server *server) {
    return server->state;
}
