// wolfling schema
#include "tools/describe/schema.h"
#include "engine/base/disk.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"

static const Option options[] = {
    {"-o", OPTION_FILE, "FILE", "Write it to this file. A new game has it in `.schema.json`."},
    {0},
};

static Status schema(const Call *call) {
    Buffer text = {0};
    schema_write(&text);
    Status status = STATUS_OK;
    if (call_find(call, "-o")) {
        status = console_write_file(call_text(call, "-o"), text.bytes, text.length);
    } else {
        stream_write(stdout, text.bytes);
    }
    buffer_free(&text);
    return status;
}

const Command schema_command = {
    .name = "schema",
    .operands = "",
    .summary = "Print the JSON Schema with which editors complete and explain a game's keys.",
    .options = options,
    .run = schema,
};
