// wolfling import
#include "tools/wolf/import.h"
#include "engine/sdl/decoders.h"
#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/wolf/read/source.h"

#include <errno.h>
#include <string.h>

enum { MOST_WARNINGS_SHOWN = 20 };

static const Option options[] = {
    {"-o", OPTION_FOLDER, "DIR", "The game's folder, which must be new or empty."},
    {NULL},
};

static bool note_entry(void *has_entries, const char *name) {
    (void)name;
    *(bool *)has_entries = true;
    return false;
}

static bool is_new_or_empty(const char *path) {
    DiskKind kind = disk_info(path).kind;
    bool has_entries = false;
    return kind == DISK_NOTHING ||
           (kind == DISK_FOLDER && disk_list(path, note_entry, &has_entries) == DISK_OK &&
            !has_entries);
}

// Goes by the nearest folder above `path` that is there already.
static bool is_inside(const char *path, const char *folder) {
    Buffer above = {0};
    Buffer real = {0};
    Buffer root = {0};
    buffer_add_text(&above, path);
    while (above.length > 0 && disk_info(above.bytes).kind == DISK_NOTHING) {
        do {
            buffer_truncate(&above, above.length - 1);
        } while (above.length > 0 && !strchr("/\\", above.bytes[above.length - 1]));
    }
    bool is_within = disk_real_path(above.length > 0 ? above.bytes : ".", &real) == DISK_OK &&
                     disk_real_path(folder, &root) == DISK_OK &&
                     strncmp(buffer_text(&real), buffer_text(&root), root.length) == 0 &&
                     strchr("/\\", buffer_text(&real)[root.length]);
    buffer_free(&above);
    buffer_free(&real);
    buffer_free(&root);
    return is_within;
}

// Nothing is replaced, so there is no need to wait for the disk after each of thousands of files.
static DiskError write_new(const char *path, Bytes bytes) {
    FILE *stream = NULL;
    DiskError error = disk_create_stream(path, &stream);
    if (error != DISK_OK) {
        return error;
    }
    errno = EIO;
    bool is_whole = fwrite(bytes.bytes, 1, bytes.length, stream) == bytes.length;
    return fclose(stream) == 0 && is_whole ? DISK_OK : errno;
}

static Status write_file(Arena *arena, const char *folder, GameFile file) {
    const char *path = arena_format(arena, "%s/%s", folder, file.path);
    DiskError error =
        disk_make_folders(arena_slice(arena, path, (size_t)(strrchr(path, '/') - path)));
    if (error == DISK_OK) {
        error = write_new(path, file.bytes);
    }
    return error == DISK_OK ? STATUS_OK
                            : console_error("cannot write `%s`: %s", path, disk_error_text(error));
}

static void print_outcome(WolfProject *project, const Report *report, const char *folder) {
    const WolfTexts *warnings = &project->warnings;
    for (int32_t i = 0; i < warnings->count && i < MOST_WARNINGS_SHOWN; i++) {
        console_line(stderr, arena_format(&project->arena, "warning: %s", warnings->items[i]));
    }
    if (warnings->count > MOST_WARNINGS_SHOWN) {
        fprintf(stderr, "warning: %s\n",
                arena_format(&project->arena, tr("and %d more, in %s"),
                             warnings->count - MOST_WARNINGS_SHOWN, IMPORT_REPORT_PATH));
    }
    Buffer text = {0};
    if (report->missed_count > 0) {
        console_say("Not translated, or not fully; %s/%s gives their places:", folder,
                    IMPORT_REPORT_PATH);
        report_format(report, false, &text);
    }
    report_format_total(report, &text);
    console_line(stdout, buffer_text(&text));
    buffer_free(&text);
}

static Status write_game(WolfProject *project, const char *folder) {
    ImportedGame game = wolf_import(project, &sdl_verifying_decoders);
    for (int32_t i = 0; i < game.files.count; i++) {
        if (write_file(&project->arena, folder, game.files.items[i]) != STATUS_OK) {
            return STATUS_FAULT;
        }
    }
    print_outcome(project, &game.report, folder);
    return STATUS_OK;
}

static Status import(const Call *call) {
    const char *source = call->operands.items[0];
    const char *folder = call_text(call, "-o");
    if (!folder || !*folder) {
        return refuse_call(call->title, NULL, "say where to make the game, with `-o DIR`");
    }
    if (disk_info(source).kind == DISK_NOTHING) {
        return refuse_call(call->title, NULL, "there is no file or folder `%s`", source);
    }
    if (!is_new_or_empty(folder)) {
        return console_error(
            "`%s` is not an empty folder; give a new one, so that nothing is overwritten", folder);
    }
    if (is_inside(folder, source)) {
        return console_error(
            "`%s` is inside the source, which is never changed; give a folder beside it", folder);
    }
    Arena arena = {0};
    WolfProject project;
    wolf_project_init(&project, path_stem(&arena, source));
    const char *fault = wolf_read_path(&project, source);
    Status status = fault ? console_error("%s", fault) : write_game(&project, folder);
    wolf_project_free(&project);
    arena_free(&arena);
    return status;
}

const Command import_command = {
    .name = "import",
    .operands = "SOURCE -o DIR",
    .summary = "Make a game of a WOLF RPG Editor project, or of one of its files or listings.",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = import,
};
