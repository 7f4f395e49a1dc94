#include "tools/host/project.h"

#include "engine/sdl/decoders.h"
#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "script/game/rules.h"
#include "script/game/save/snapshot.h"
#include "tools/host/console.h"

#include <inttypes.h>
#include <string.h>

// Paths are shown from the working folder, which is where an editor looks for them.
static void find_root(const char *path, Buffer *root) {
    static const char main_file[] = "game.yaml";
    while (strncmp(path, "./", 2) == 0) {
        path += 1 + strspn(path + 1, "/");
    }
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    bool names_main_file = strcmp(name, main_file) == 0 && disk_info(path).kind == DISK_FILE;
    if (strcmp(path, ".") != 0) {
        buffer_add(root, path, names_main_file ? (size_t)(name - path) : strlen(path));
    }
}

Status project_open_files(Project *project, const char *path) {
    *project = (Project){0};
    find_root(path, &project->root);
    project->files = files_open(path, &project->problems);
    if (!project->files) {
        return disk_info(path).kind == DISK_NOTHING ? STATUS_WRONG_CALL : STATUS_FAULT;
    }
    return STATUS_OK;
}

Status project_compile(Project *project, CompileOptions options) {
    options.decoders = options.decoders ? options.decoders : &sdl_decoders;
    project->compiler = compile_game(project->files, options, &project->problems);
    project->content = compiled_content(project->compiler);
    if (project->content && !rules_hold(project->content, &project->problems) &&
        !options.forgives_rules) {
        project->content = NULL;
    }
    diag_sort(&project->problems);
    return project->content ? STATUS_OK : STATUS_FAULT;
}

Status project_open_with(Project *project, const char *path, CompileOptions options) {
    Status status = project_open_files(project, path);
    return status == STATUS_OK ? project_compile(project, options) : status;
}

Status project_open(Project *project, const char *path, bool for_debugging) {
    return project_open_with(
        project, path, (CompileOptions){.for_debugging = for_debugging, .lints = for_debugging});
}

Status project_open_aloud(Project *project, const char *path, bool for_debugging) {
    Status status = project_open(project, path, for_debugging);
    project_print_problems(project, &project->problems);
    return status;
}

void project_close(Project *project) {
    diag_free(&project->problems);
    compiler_free(project->compiler);
    files_close(project->files);
    buffer_free(&project->root);
    *project = (Project){0};
}

const char *project_root_of(const Project *project, Span span) {
    bool is_games = span.file && project->files && files_exist(project->files, span.file->path);
    return is_games ? buffer_text(&project->root) : "";
}

void project_print_problems(const Project *project, const Diagnostics *problems) {
    if (problems->list.count == 0) {
        return;
    }
    bool color = console_has_color(stderr);
    Buffer text = {0};
    for (int32_t i = 0; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        diag_format(problem, project_root_of(project, problem->span), color, &text);
    }
    if (problems->listed[SEVERITY_ERROR] >= DIAG_MAX_LISTED) {
        buffer_format(&text, tr("Only the first %d errors are shown."), DIAG_MAX_LISTED);
        buffer_add_byte(&text, '\n');
    }
    fflush(stdout);
    stream_write(stderr, text.bytes);
    buffer_free(&text);
}

Status project_print_asset_problems(const Project *project, AssetCache *assets) {
    Diagnostics problems = asset_cache_take_problems(assets);
    Status status = problems.error_count > 0 ? STATUS_FAULT : STATUS_OK;
    project_print_problems(project, &problems);
    diag_free(&problems);
    return status;
}

void project_print_output(const Project *project, const Output *output, bool transcript) {
    static const char *const prefixes[] = {
        [NOTICE_LOG] = "",          [NOTICE_SAY] = "say: ",     [NOTICE_CHOICE] = "choice: ",
        [NOTICE_SOUND] = "sound: ", [NOTICE_MUSIC] = "music: ",
    };
    for (int32_t i = 0; i < output->notices.count; i++) {
        const Notice *notice = &output->notices.items[i];
        if (transcript || notice->kind == NOTICE_LOG) {
            fputs(prefixes[notice->kind], stdout);
            console_line(stdout, notice->text);
        }
    }
    project_print_problems(project, &output->problems);
}

Status project_print_hash(Game *game, int64_t frames_run) {
    Buffer why = {0};
    uint64_t hash;
    Status status = STATUS_OK;
    if (!game_hash(game, STATE_ALL, &hash, &why)) {
        status = console_error("cannot hash the state: %s", buffer_text(&why));
    } else if (frames_run == NOT_FOUND) {
        console_say("%016" PRIx64, hash);
    } else {
        console_say("%" PRId64 "\t%016" PRIx64, frames_run, hash);
    }
    buffer_free(&why);
    return status;
}
