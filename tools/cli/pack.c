// wolfling pack
#include "engine/files/encoding.h"
#include "engine/sdl/decoders.h"
#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/data_folder.h"
#include "tools/host/output.h"
#include "tools/ship/drafts.h"
#include "tools/ship/instruments.h"
#include "tools/ship/large_file.h"
#include "tools/ship/portable.h"
#include "tools/ship/stale.h"
#include "tools/ship/targets.h"

#include <inttypes.h>
#include <string.h>

static const Option options[] = {
    {"-o", OPTION_FILE, "FILE.zip", "Where to write it."},
    {"--target", OPTION_TEXT, "SYSTEM", "Add the player for that system.", .words = target_names},
    {"--add", OPTION_FILE, "FILE",
     "Add a file for people to read, such as credits. Its path starts from the game's folder. May "
     "be repeated.",
     .repeats = true},
    {0},
};

static Status add_file(ZipWriter *package, const Project *project, const char *path) {
    Diagnostics problems = {0};
    FileRef ref;
    FileReader *file =
        files_open_reader(project->files, path, &package->arena, &ref, &problems, (Span){0});
    Status status = file ? STATUS_OK : STATUS_FAULT;
    if (file) {
        zip_writer_add_file(package, ref);
    }
    file_close(file);
    project_print_problems(project, &problems);
    diag_free(&problems);
    return status;
}

// Adds it as UTF-8, which a player's computer needs no converter for.
static Status add_text_file(ZipWriter *package, const Project *project, const char *path) {
    Arena arena = {0};
    Diagnostics ignored = {0}; // add_file() reports a file that cannot be read.
    Bytes bytes;
    Buffer text = {0};
    Encoding encoding;
    Status status = STATUS_OK;
    if (files_read(project->files, path, &arena, &bytes, &ignored, (Span){0}) &&
        encoding_decode(bytes.bytes, bytes.length, &text, &encoding) && encoding != ENCODING_UTF8) {
        zip_writer_add(package, path, (Bytes){buffer_text(&text), text.length}, false);
    } else {
        status = add_file(package, project, path);
    }
    buffer_free(&text);
    diag_free(&ignored);
    arena_free(&arena);
    return status;
}

static Status add_used_files(ZipWriter *package, const Project *project) {
    Status status = instruments_add(package, &project->content->sounds);
    for (int32_t i = 0; status == STATUS_OK && i < files_count(project->files); i++) {
        if (instruments_replace(&project->content->sounds, files_path(project->files, i))) {
            continue;
        }
        if (files_was_read_as_text(project->files, i)) {
            status = add_text_file(package, project, files_path(project->files, i));
        } else if (files_was_read(project->files, i)) {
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

// A zip and what goes into it.
typedef struct {
    ZipWriter package;
    LargeFile file;
} Zip;

static Status zip_up(const Call *call, Zip *zip) {
    Buffer why = {0};
    Status status = large_file_open(&zip->file, call_text(call, "-o"));
    if (status == STATUS_OK && !zip_writer_finish(&zip->package, zip->file.temporary.bytes, &why)) {
        status = console_error("cannot make the zip: %s", buffer_text(&why));
    }
    buffer_free(&why);
    return status;
}

static void free_zip(Zip *zip) {
    zip_writer_free(&zip->package);
    large_file_close(&zip->file);
}

// Opens the game's zip as a player will, so that whatever it would refuse is found now.
static Status try_zip(const Zip *zip) {
    const ZipWriter *package = &zip->package;
    Project packed = {0};
    packed.files = files_open(zip->file.temporary.bytes, &packed.problems);
    for (int32_t i = 0; packed.files && i < package->items.count; i++) {
        const char *path = package->items.items[i].file.path;
        if (!files_exist(packed.files, path)) {
            diag_error(&packed.problems, "bad-file-name", (Span){0},
                       "a zip cannot hold a file named `%s`", path);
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
static Status zip_game(const Call *call, const Project *project, Zip *zip) {
    const char *target = call_text(call, "--target");
    Status status = add_used_files(&zip->package, project);
    if (status == STATUS_OK) {
        status = target ? target_check_size(target, zip_writer_bytes(&zip->package))
                        : add_asked_files(&zip->package, project, call);
    }
    return status == STATUS_OK ? zip_up(call, zip) : status;
}

static Status zip_with_player(const Call *call, const Project *project, const Zip *game, Zip *zip) {
    Status status = target_fill(&zip->package, call_text(call, "--target"), project->content,
                                project->files, game->file.temporary.bytes);
    status = status == STATUS_OK ? add_asked_files(&zip->package, project, call) : status;
    return status == STATUS_OK ? zip_up(call, zip) : status;
}

static Status commit(const Zip *zip) {
    uint64_t bytes = disk_info(zip->file.temporary.bytes).bytes;
    Status status = large_file_commit(&zip->file);
    if (status == STATUS_OK) {
        int32_t count = zip->package.items.count;
        Buffer line = {0};
        buffer_format(&line,
                      tr_count("Wrote %s: %d file, %" PRIu64 " KiB.",
                               "Wrote %s: %d files, %" PRIu64 " KiB.", count),
                      zip->file.path, count, (bytes + 1023) / 1024);
        console_line(stdout, line.bytes);
        buffer_free(&line);
    }
    return status;
}

// Closes the project before it tries the zip, so that the game is never in memory twice.
static Status write_pack(const Call *call, Project *project) {
    bool has_player = call_find(call, "--target") != NULL;
    Zip game = {0};
    Zip with_player = {0};
    Status status = output_check((OutputFile){call_text(call, "-o"), OUTPUT_MARKED, project});
    status = status == STATUS_OK ? zip_game(call, project, &game) : status;
    if (status == STATUS_OK && has_player) {
        status = zip_with_player(call, project, &game, &with_player);
    }
    project_close(project);
    status = status == STATUS_OK ? try_zip(&game) : status;
    status = status == STATUS_OK ? commit(has_player ? &with_player : &game) : status;
    free_zip(&with_player);
    free_zip(&game);
    return status;
}

// Compiles the game as its players will get it, and prints what is wrong.
static Status open_for_players(Project *project, const char *game) {
    Status status = project_open_files(project, game);
    int32_t draft_count = status == STATUS_OK ? drafts_leave_out(project->files) : 0;
    CompileOptions verifying = {.decoders = &sdl_verifying_decoders, .keeps_texts = true};
    status = status == STATUS_OK ? project_compile(project, verifying) : status;
    if (status == STATUS_OK) {
        stale_warn_of_translations(project->compiler, draft_count > 0, &project->problems);
        if (!portable_check_art(&project->content->art, &project->problems)) {
            status = STATUS_FAULT;
        }
    }
    project_print_problems(project, &project->problems);
    if (draft_count > 0 && !project->content) {
        console_line(
            stderr, tr("Drafts are not packed. If the game needs one, move it out of its folder."));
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
