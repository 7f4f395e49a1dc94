// wolfling schema
#include "tools/describe/schema.h"
#include "engine/system/disk.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/output.h"

static const Option options[] = {
    {"-o", OPTION_FILE, "FILE", "Write it to this file. A new game has it in `.schema.json`."},
    {0},
};

static Status schema(const Call *call) {
    Buffer text = {0};
    schema_write(&text);
    const char *path = call_text(call, "-o");
    Status status = output_check((OutputFile){path, OUTPUT_SCHEMA});
    if (!path) {
        stream_write(stdout, text.bytes);
    } else if (status == STATUS_OK) {
        status = console_write_file(path, text.bytes, text.length);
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
