// wolfling pack
#include "engine/base/disk.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/output.h"
#include "tools/ship/targets.h"

#include <string.h>

static const Option options[] = {
    {"-o", OPTION_FILE, "FILE.zip", "Where to write it."},
    {"--target", OPTION_TEXT, "SYSTEM", "Add the player for that system:", .words = target_names},
    {"--add", OPTION_FILE, "FILE",
     "Add a file for people to read, such as credits. Its path starts from the game's folder. May "
     "be repeated.",
     .repeats = true},
    {0},
};

static Status add_file(Parcel *parcel, const Project *project, const char *path) {
    Arena arena = {0};
    Diagnostics problems = {0};
    Bytes bytes;
    bool was_read = files_read(project->files, path, &arena, &bytes, &problems, (Span){0});
    if (was_read) {
        parcel_add(parcel, path, bytes, false);
    }
    project_print_problems(project, &problems);
    diag_free(&problems);
    arena_free(&arena);
    return was_read ? STATUS_OK : STATUS_FAULT;
}

static Status add_used_files(Parcel *parcel, const Project *project) {
    Status status = STATUS_OK;
    for (int32_t i = 0; status == STATUS_OK && i < files_count(project->files); i++) {
        if (files_was_read(project->files, i)) {
            status = add_file(parcel, project, files_path(project->files, i));
        }
    }
    return status;
}

// They are named as the game lists them, so that no path in the zip has a `..` in it.
static Status add_asked_files(Parcel *parcel, const Project *project, const Call *call) {
    Status status = STATUS_OK;
    for (int32_t i = 0; status == STATUS_OK && i < call->arguments.count; i++) {
        const Argument *argument = &call->arguments.items[i];
        if (strcmp(argument->option->name, "--add") != 0) {
            continue;
        }
        const char *listed = files_listed_path(project->files, argument->text);
        if (!listed || !parcel_has(parcel, listed)) {
            status = add_file(parcel, project, listed ? listed : argument->text);
        } else if (call_find(call, "--target")) {
            status = console_error("`%s` is in the zip already: give yours another name", listed);
        }
    }
    return status;
}

// Leaves the parcel empty.
static Status zip_up(Parcel *parcel, Buffer *zip) {
    Buffer why = {0};
    buffer_truncate(zip, 0);
    Status status = parcel_zip(parcel, zip, &why)
                        ? STATUS_OK
                        : console_error("cannot make the zip: %s", buffer_text(&why));
    buffer_free(&why);
    parcel_free(parcel);
    return status;
}

static Status write_pack(const Call *call, const Project *project) {
    const char *target = call_text(call, "--target");
    const char *path = call_text(call, "-o");
    Parcel parcel = {0};
    Buffer zip = {0};
    Status status = add_used_files(&parcel, project);
    if (status == STATUS_OK && target) {
        status = zip_up(&parcel, &zip);
    }
    if (status == STATUS_OK && target) {
        Bytes game = {zip.bytes, zip.length};
        status = target_fill(&parcel, target, project->content, game);
    }
    status = status == STATUS_OK ? add_asked_files(&parcel, project, call) : status;
    status =
        status == STATUS_OK ? output_check((OutputFile){path, OUTPUT_MARKED, project}) : status;
    int32_t count = parcel.items.count;
    status = status == STATUS_OK ? zip_up(&parcel, &zip) : status;
    status = status == STATUS_OK ? console_write_file(path, zip.bytes, zip.length) : status;
    if (status == STATUS_OK) {
        console_say("Wrote %s: %d file%s, %zu KiB.", path, count, count == 1 ? "" : "s",
                    (zip.length + 1023) / 1024);
    }
    buffer_free(&zip);
    parcel_free(&parcel);
    return status;
}

static bool is_zip_name(const char *path) {
    size_t length = strlen(path);
    return length > 4 &&
           (strcmp(path + length - 4, ".zip") == 0 || strcmp(path + length - 4, ".ZIP") == 0);
}

static Status pack(const Call *call) {
    const char *game = call->operands.items[0];
    const char *path = call_text(call, "-o");
    if (!path) {
        return refuse_call(call->title, NULL, "say where to write it, with `-o FILE.zip`");
    }
    if (!is_zip_name(path) && disk_info(path).kind == DISK_FILE) {
        return refuse_call(call->title, NULL, "writing `%s` would destroy it: name another file",
                           path);
    }
    Project project;
    Status status = project_open_aloud(&project, game, false);
    if (status == STATUS_OK) {
        status = write_pack(call, &project);
    }
    project_close(&project);
    return status;
}

const Command pack_command = {
    .name = "pack",
    .operands = "GAME -o FILE.zip",
    .summary = "Check a game, and zip the files that it uses.",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = pack,
};
