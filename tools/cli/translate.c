// wolfling translate
#include "engine/sdl/decoders.h"
#include "engine/system/disk.h"
#include "script/compile/translate/catalogs.h"
#include "script/content/language_codes.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/project.h"

#include <string.h>

typedef struct {
    const char *code;
    Project project;
    Arena arena;
    const char *folder; // As the disk knows it.
    const char *path;   // Likewise.
} Job;

// What is on the disk but not among the game's files would be written over without being read.
static Status check_place(const Job *job, const char *root, const char *path_in_game) {
    if (disk_info(root).kind != DISK_FOLDER) {
        return console_error("cannot write into `%s`: unpack it, and give the folder", root);
    }
    if (!files_exist(job->project.files, path_in_game) &&
        disk_info(job->path).kind != DISK_NOTHING) {
        return console_error("`%s` is not one of the game's files: it is a folder or a link, or "
                             "its name differs in letter case",
                             job->path);
    }
    return STATUS_OK;
}

// With an empty file to stand for a new language, the libraries' own files for it are read too.
static Status add_language(Job *job, const char *path_in_game) {
    Project *project = &job->project;
    if (!files_exist(project->files, path_in_game)) {
        files_add(project->files, path_in_game, "", 0);
        compiler_free(project->compiler);
        diag_free(&project->problems);
        project->compiler = compile_game(
            project->files, (CompileOptions){.decoders = &sdl_decoders, .keeps_texts = true},
            &project->problems);
        project->content = compiled_content(project->compiler);
    }
    if (!project->content) {
        project_print_problems(project, &project->problems);
    }
    return project->content ? STATUS_OK : STATUS_FAULT;
}

static Status write_text(const Job *job, const Buffer *text, Tally tally) {
    DiskError error = disk_make_folders(job->folder);
    error = error == DISK_OK ? disk_write(job->path, text->bytes, text->length) : error;
    if (error != DISK_OK) {
        return console_error("cannot write `%s`: %s", job->path, disk_error_text(error));
    }
    console_say("%s: %d translated, %d fuzzy, %d untranslated, %d obsolete", job->path, tally.done,
                tally.fuzzy, tally.untranslated, tally.obsolete);
    return STATUS_OK;
}

static Status write_file(const Job *job) {
    const NameTable *languages = &job->project.content->translations.languages;
    int32_t language = name_table_find(languages, job->code);
    Buffer text = {0};
    Tally tally = write_catalog(job->project.compiler, language, &text);
    Status status = STATUS_OK;
    if (language == SOURCE_LANGUAGE &&
        tally.done + tally.fuzzy + tally.untranslated + tally.obsolete == 0) {
        status = console_error("the game is written in `%s` already; if it is not, give its "
                               "language in game.yaml, as in `language: %s`",
                               job->code, strcmp(job->code, "ja") == 0 ? "en" : "ja");
    } else {
        status = write_text(job, &text, tally);
    }
    buffer_free(&text);
    return status;
}

static Status update(Job *job) {
    const char *root = buffer_text(&job->project.root);
    bool needs_slash = *root && root[job->project.root.length - 1] != '/';
    const char *path_in_game = arena_format(&job->arena, LANGUAGES_FOLDER "/%s.po", job->code);
    job->folder = arena_format(&job->arena, "%s%s" LANGUAGES_FOLDER, root, needs_slash ? "/" : "");
    job->path = arena_format(&job->arena, "%s/%s.po", job->folder, job->code);
    Status status = check_place(job, *root ? root : ".", path_in_game);
    status = status == STATUS_OK ? add_language(job, path_in_game) : status;
    return status == STATUS_OK ? write_file(job) : status;
}

static Status translate(const Call *call) {
    Job job = {.code = call->operands.items[1]};
    Buffer why = {0};
    Status status = STATUS_OK;
    if (!language_code_is_valid(job.code, &why)) {
        status = refuse_call(call->title, NULL, "`%s` is not the code of a language: %s", job.code,
                             why.bytes);
    } else {
        status = project_open_with(&job.project, call->operands.items[0],
                                   (CompileOptions){.keeps_texts = true});
        project_print_problems(&job.project, &job.project.problems);
        status = status == STATUS_OK ? update(&job) : status;
        project_close(&job.project);
    }
    arena_free(&job.arena);
    buffer_free(&why);
    return status;
}

const Command translate_command = {
    .name = "translate",
    .operands = "GAME LANGUAGE",
    .summary = "Write a game's texts to languages/LANGUAGE.po, and keep what is translated there.",
    .least_operands = 2,
    .most_operands = 2,
    .run = translate,
};
