// The language server, with any document and any message.
#include "engine/text/utf8.h"
#include "tests/fuzz/targets.h"
#include "tools/lsp/server.h"

#include <cJSON.h>
#include <string.h>

enum { PLACES = 3, LONGEST_LINE = 60 };

// Any game will do, since its game.yaml is replaced and nothing is written.
#define DOCUMENT "{\"uri\":\"file://" FUZZED_GAME "/game.yaml\""

static void send_text(Server *server, const char *message, Buffer *out) {
    server_take(server, (Bytes){message, strlen(message)}, out);
}

static void ask_all(Server *server, uint64_t line, uint64_t column, Buffer *out) {
    static const char *const methods[] = {"completion", "signatureHelp",       "hover",
                                          "references", "documentSymbol",      "codeLens",
                                          "codeAction", "semanticTokens/full", "rename"};
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        Buffer message = {0};
        buffer_format(&message,
                      "{\"id\":1,\"method\":\"textDocument/%s\",\"params\":{\"textDocument\":%s},"
                      "\"position\":{\"line\":%d,\"character\":%d},\"newName\":\"x\","
                      "\"range\":{\"end\":{\"line\":9999}}}}",
                      methods[i], DOCUMENT, (int)line, (int)column);
        size_t before = out->length;
        send_text(server, message.bytes, out);
        REQUIRE(out->length > before, "every request is answered");
        buffer_free(&message);
    }
}

void fuzz_lsp(Bytes input) {
    Server *server = server_new();
    Buffer message = {0};
    Buffer out = {0};
    cJSON *text = cJSON_CreateString(input.bytes);
    char *quoted = cJSON_PrintUnformatted(text);
    buffer_format(
        &message,
        "{\"method\":\"textDocument/didOpen\",\"params\":{\"textDocument\":%s,\"text\":%s}}}",
        DOCUMENT, quoted);
    send_text(server, message.bytes, &out);
    server_catch_up(server, &out);
    uint64_t line_count = 1;
    for (const char *at = input.bytes; (at = strchr(at, '\n')); at++) {
        line_count++;
    }
    uint64_t dice = HASH_START;
    for (int i = 0; i < PLACES; i++) {
        dice = hash_bytes(dice, input.bytes, input.length);
        ask_all(server, (dice >> 32) % line_count, (dice >> 16) % LONGEST_LINE, &out);
    }
    REQUIRE(utf8_is_valid(out.bytes, out.length), "what is sent is UTF-8");
    server_take(server, input, &out);
    cJSON_free(quoted);
    cJSON_Delete(text);
    buffer_free(&message);
    buffer_free(&out);
    server_free(server);
}
