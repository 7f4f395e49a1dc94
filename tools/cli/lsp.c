// wolfling lsp
#include "engine/system/disk.h"
#include "script/source/shape.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/lsp/server.h"

#include <string.h>

// Reads a message's headers, and returns its length; or NOT_FOUND at the end of the input.
static int64_t read_headers(void) {
    static const char key[] = "Content-Length: ";
    int64_t length = NOT_FOUND;
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        const char *header = strstr(line, key); // After a message that was longer than it said.
        if (header && (!parse_int(header + strlen(key), &length) || length < 0)) {
            length = NOT_FOUND;
        } else if (!*line && length != NOT_FOUND) {
            return length;
        }
    }
    return NOT_FOUND;
}

static void send_all(Buffer *out) {
    fwrite(buffer_text(out), 1, out->length, stdout);
    fflush(stdout);
    buffer_free(out);
}

static Status serve(MAYBE_UNUSED const Call *call) {
    enum { PAUSE_MS = 15 }; // An edit is often followed at once by a question that cannot wait.
    Server *server = server_new();
    Buffer out = {0};
    input_take_bytes();
    int64_t length = 0;
    while (server_state(server) < SERVER_EXITED && (length = read_headers()) != NOT_FOUND &&
           length <= MESSAGE_MAX_BYTES) {
        char *message = memory_new((size_t)length + 1, 1);
        server_take(server, (Bytes){message, fread(message, 1, (size_t)length, stdin)}, &out);
        free(message);
        send_all(&out);
        if (!input_arrives(PAUSE_MS)) {
            server_catch_up(server, &out);
            send_all(&out);
        }
    }
    Status status = server_state(server) == SERVER_EXITED ? STATUS_OK : STATUS_FAULT;
    server_free(server);
    return length > MESSAGE_MAX_BYTES ? console_error("a message passes the limit of 128 MiB")
                                      : status;
}

const Command lsp_command = {
    .name = "lsp",
    .operands = "",
    .summary =
        "Serve a text editor with checks, completion and renaming, on standard input and output.",
    .options =
        (const Option[]){{"--stdio", OPTION_FLAG, NULL, "Changes nothing. Some editors pass it."},
                         {0}},
    .run = serve,
};
