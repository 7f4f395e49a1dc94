// Each YAML file of each sample is broken in turn. That must draw no message about another file,
// and must not hide a mistake in one.
#include "engine/containers/memory.h"
#include "engine/sdl/decoders.h"
#include "script/compile/compile.h"
#include "tests/unit/unit.h"

#include <string.h>

static const char mistaken[] = "commons: {mistaken: {do: [set: no_such_name = 1]}}\n";

// Returns how many messages are wrong or missing.
static int break_file(const char *folder, const char *path) {
    Arena arena = {0};
    Diagnostics diag = {0};
    Files *files = files_open(folder, &diag);
    Bytes bytes;
    assert_true(files_read(files, path, &arena, &bytes, &diag, (Span){0}));
    const char *broken = arena_format(&arena, "%s\nunclosed: [{\"\n", bytes.bytes);
    files_add(files, path, broken, strlen(broken));
    files_add(files, "mistaken.yaml", mistaken, strlen(mistaken));

    Compiler *compiler = compile_game(files, (CompileOptions){&sdl_decoders, .lints = true}, &diag);
    int own_count = 0;
    int mistaken_count = 0;
    int false_count = 0;
    for (int32_t i = 0; i < diag.list.count; i++) {
        const Diagnostic *problem = &diag.list.items[i];
        const char *place = problem->span.file ? problem->span.file->path : "";
        if (strcmp(place, path) == 0) {
            own_count++;
        } else if (strcmp(place, "mistaken.yaml") == 0) {
            mistaken_count++;
        } else if (problem->severity == SEVERITY_ERROR || !strstr(place, ".po")) {
            print_error("with %s/%s broken: %s:%d: %s\n", folder, path, place,
                        (int)span_line(problem->span), problem->message);
            false_count++;
        }
    }
    diag_free(&diag);
    compiler_free(compiler);
    files_close(files);
    arena_free(&arena);
    return false_count + (own_count == 0) + (mistaken_count != 1);
}

TEST(a_broken_file_neither_hides_mistakes_nor_makes_false_ones) {
    static const char *const folders[] = {"tests/compile/game", "games/hollow", "games/lantern",
                                          "games/summit",       "games/wander", "games/astronaut"};
    int wrong_count = 0;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        Diagnostics diag = {0};
        Files *files = files_open(folders[i], &diag);
        assert_non_null(files);
        for (int32_t j = 0; j < files_count(files); j++) {
            const char *ending = strrchr(files_path(files, j), '.');
            if (ending && strcmp(ending, ".yaml") == 0) {
                wrong_count += break_file(folders[i], files_path(files, j));
            }
        }
        files_close(files);
    }
    assert_int_equal(wrong_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_file_neither_hides_mistakes_nor_makes_false_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
