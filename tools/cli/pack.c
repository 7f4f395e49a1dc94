// wolfling pack
#include "engine/system/disk.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/data_folder.h"
#include "tools/host/output.h"
#include "tools/ship/drafts.h"
#include "tools/ship/portable.h"
#include "tools/ship/stale.h"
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

static Status add_file(ZipWriter *package, const Project *project, const char *path) {
    Arena arena = {0};
    Diagnostics problems = {0};
    Bytes bytes;
    bool was_read = files_read(project->files, path, &arena, &bytes, &problems, (Span){0});
    if (was_read) {
        zip_writer_add(package, path, bytes, false);
    }
    project_print_problems(project, &problems);
    diag_free(&problems);
    arena_free(&arena);
    return was_read ? STATUS_OK : STATUS_FAULT;
}

static Status add_used_files(ZipWriter *package, const Project *project) {
    Status status = STATUS_OK;
    for (int32_t i = 0; status == STATUS_OK && i < files_count(project->files); i++) {
        if (files_was_read(project->files, i)) {
            status = add_file(package, project, files_path(project->files, i));
        }
    }
    if (project->content->settings.is_untitled) {
        Buffer name = {0};
        data_folder_untitled_name(project, &name);
        if (!zip_writer_has(package, UNTITLED_NAME_FILE)) {
            zip_writer_add(package, UNTITLED_NAME_FILE, (Bytes){buffer_text(&name), name.length},
                           false);
        }
        buffer_free(&name);
    }
    return status;
}

// They are named as the game lists them, so that no path in the zip has a `..` in it.
static Status add_asked_files(ZipWriter *package, const Project *project, const Call *call) {
    Status status = STATUS_OK;
    for (int32_t i = 0; status == STATUS_OK && i < call->arguments.count; i++) {
        const Argument *argument = &call->arguments.items[i];
        if (strcmp(argument->option->name, "--add") != 0) {
            continue;
        }
        const char *listed = files_listed_path(project->files, argument->text);
        const char *path = listed ? listed : argument->text;
        const char *target = call_text(call, "--target");
        status = target && listed ? target_check_path(package, target, path) : STATUS_OK;
        if (status == STATUS_OK && !(listed && zip_writer_has(package, path))) {
            status = add_file(package, project, path);
        }
    }
    return status;
}

static Status zip_up(const ZipWriter *package, Buffer *zip) {
    Buffer why = {0};
    buffer_truncate(zip, 0);
    Status status = zip_writer_finish(package, zip, &why)
                        ? STATUS_OK
                        : console_error("cannot make the zip: %s", buffer_text(&why));
    buffer_free(&why);
    return status;
}

// Opens the game's zip as a player will, so that whatever it would refuse is found now.
static Status try_zip(const ZipWriter *package, const Buffer *zip) {
    Project packed = {0};
    packed.files = files_open_zip((Bytes){zip->bytes, zip->length}, "game.zip", &packed.problems);
    for (int32_t i = 0; packed.files && i < package->items.count; i++) {
        const char *path = package->items.items[i].path;
        if (!files_exist(packed.files, path)) {
            diag_error(&packed.problems, (Span){0}, "a zip cannot hold a file named `%s`", path);
            diag_note(&packed.problems, "give it another name");
        }
    }
    Status status = packed.problems.error_count == 0 ? project_compile(&packed, (CompileOptions){0})
                                                     : STATUS_FAULT;
    if (status != STATUS_OK) {
        project_print_problems(&packed, &packed.problems);
        console_error("the game would not start from its zip, so nothing was written");
    }
    project_close(&packed);
    return status;
}

// With a target, what `--add` names goes beside the player, and not into the game's zip.
static Status zip_game(const Call *call, const Project *project, ZipWriter *package, Buffer *zip) {
    const char *target = call_text(call, "--target");
    Status status = add_used_files(package, project);
    if (status == STATUS_OK) {
        status = target ? target_check_size(target, zip_writer_bytes(package))
                        : add_asked_files(package, project, call);
    }
    status = status == STATUS_OK ? zip_up(package, zip) : status;
    return status == STATUS_OK ? try_zip(package, zip) : status;
}

// Replaces the game's package and zip with those that have the player too.
static Status zip_with_player(const Call *call, const Project *project, ZipWriter *package,
                              Buffer *zip) {
    zip_writer_free(package);
    Bytes game = {zip->bytes, zip->length};
    Status status = target_fill(package, call_text(call, "--target"), project->content, game);
    status = status == STATUS_OK ? add_asked_files(package, project, call) : status;
    return status == STATUS_OK ? zip_up(package, zip) : status;
}

static Status write_pack(const Call *call, const Project *project) {
    const char *path = call_text(call, "-o");
    ZipWriter package = {0};
    Buffer zip = {0};
    Status status = output_check((OutputFile){path, OUTPUT_MARKED, project});
    status = status == STATUS_OK ? zip_game(call, project, &package, &zip) : status;
    if (status == STATUS_OK && call_find(call, "--target")) {
        status = zip_with_player(call, project, &package, &zip);
    }
    status = status == STATUS_OK ? console_write_file(path, zip.bytes, zip.length) : status;
    if (status == STATUS_OK) {
        int32_t count = package.items.count;
        console_say("Wrote %s: %d file%s, %zu KiB.", path, count, count == 1 ? "" : "s",
                    (zip.length + 1023) / 1024);
    }
    buffer_free(&zip);
    zip_writer_free(&package);
    return status;
}

// Compiles the game as its players will get it, and prints what is wrong.
static Status open_for_players(Project *project, const char *game) {
    Status status = project_open_files(project, game);
    int32_t draft_count = status == STATUS_OK ? drafts_leave_out(project->files) : 0;
    status = status == STATUS_OK ? project_compile(project, (CompileOptions){0}) : status;
    if (status == STATUS_OK) {
        stale_warn_of_translations(project->compiler, draft_count > 0, &project->problems);
        if (!portable_check_art(&project->content->art, &project->problems)) {
            status = STATUS_FAULT;
        }
    }
    project_print_problems(project, &project->problems);
    if (draft_count > 0 && !project->content) {
        console_line(stderr,
                     "Drafts are not packed. If the game needs one, move it out of its folder.");
    }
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
    Status status = open_for_players(&project, game);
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
