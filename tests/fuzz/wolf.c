// The targets that import WOLF RPG Editor data. Whatever is not refused must become a game that
// compiles, and none of whose files lies outside its folder.
#include "engine/text/utf8.h"
#include "script/compile/compile.h"
#include "tests/fuzz/targets.h"
#include "tools/wolf/import.h"
#include "tools/wolf/read/source.h"

#include <string.h>

static void require_compiles(const ImportedGame *game) {
    Files *files = files_new();
    for (int32_t i = 0; i < game->files.count; i++) {
        GameFile file = game->files.items[i];
        bool leaves = file.path[0] == '/' || strstr(file.path, "/../") || strpbrk(file.path, "\\:");
        REQUIRE(!leaves && !files_exist(files, file.path), file.path);
        files_add(files, file.path, file.bytes.bytes, file.bytes.length);
    }
    Diagnostics diag = {0};
    Compiler *compiler = compile_game(files, (CompileOptions){0}, &diag);
    Buffer shown = {0};
    for (int32_t i = 0; i < diag.list.count; i++) {
        diag_format(&diag.list.items[i], "", false, &shown);
    }
    REQUIRE(diag.error_count == 0, buffer_text(&shown));
    buffer_free(&shown);
    diag_free(&diag);
    compiler_free(compiler);
    files_close(files);
}

static void finish_import(WolfProject *project, const char *fault) {
    if (!fault) {
        ImportedGame game = wolf_import(project, NULL);
        REQUIRE(game.report.missed_count <= game.report.command_count, "each is counted once");
        require_compiles(&game);
    }
    wolf_project_free(project);
}

void fuzz_wolf_file(Bytes input) {
    WolfProject project;
    wolf_project_init(&project, "input");
    finish_import(&project, wolf_read_file(&project, "input", input));
}

// Files are told by their content, so only the first inputs differ.
void fuzz_wolf_text(Bytes input) {
    fuzz_wolf_file(input);
}

// Files may hold NULs. Gives the end if there is none.
static const char *find_mark(const char *at, const char *end, const char *mark) {
    for (; (size_t)(end - at) >= strlen(mark); at++) {
        if (memcmp(at, mark, strlen(mark)) == 0) {
            return at;
        }
    }
    return end;
}

void fuzz_wolf_project(Bytes input) {
    WolfProject project;
    wolf_project_init(&project, "input");
    Files *files = files_new();
    const char *end = input.bytes + input.length;
    for (const char *mark = find_mark(input.bytes, end, "\n-- "); mark < end;) {
        const char *name = mark + strlen("\n-- ");
        const char *name_end = find_mark(name, end, " --\n");
        if (name_end == end || !utf8_is_valid(name, (size_t)(name_end - name))) {
            break;
        }
        const char *start = name_end + strlen(" --\n");
        mark = find_mark(start, end, "\n-- ");
        const char *path = arena_slice(&project.arena, name, (size_t)(name_end - name));

        // No folder lists a name like these.
        if (*path && !strchr("./", *path) && !strstr(path, "/.") && !strstr(path, "//")) {
            files_add(files, path, start, (size_t)(mark - start));
        }
    }
    finish_import(&project, wolf_read_folder(&project, "input", files));
}
