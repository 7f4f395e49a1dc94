#include "tests/fuzz/targets.h"

#include "engine/containers/memory.h"
#include "engine/text/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    Target *target;
} targets[] = {
    {"aseprite", fuzz_aseprite},
    {"gif", fuzz_gif},
    {"font", fuzz_font},
    {"game", fuzz_game},
    {"expression", fuzz_expression},
    {"rewrite", fuzz_rewrite},
    {"lsp", fuzz_lsp},
    {"save", fuzz_save},
    {"markup", fuzz_markup},
    {"input", fuzz_input},
    {"sounds", fuzz_sounds},
    {"tiled", fuzz_tiled},
    {"wolf_file", fuzz_wolf_file},
    {"wolf_text", fuzz_wolf_text},
    {"wolf_project", fuzz_wolf_project},
    {"midi", fuzz_midi},
    {"mp3", fuzz_mp3},
    {"sound_font", fuzz_sound_font},
};

Target *target_named(const char *name) {
    for (size_t i = 0; name && i < sizeof targets / sizeof *targets; i++) {
        if (strcmp(targets[i].name, name) == 0) {
            return targets[i].target;
        }
    }
    fprintf(stderr, "there is no fuzz target `%s`\n", name ? name : "");
    exit(2);
}

void target_run(Target *target, const void *bytes, size_t length) {
    char *copy = memory_new(length + 1, 1); // No roomier, so that a read past the end is caught.
    if (length > 0) {
        memcpy(copy, bytes, length);
    }
    target((Bytes){copy, length});
    free(copy);
}

void target_fail(const char *condition, const char *why) {
    fprintf(stderr, "not so: %s\n%s\n", condition, why);
    abort();
}

void show_and_free(Diagnostics *diag) {
    Buffer shown = {0};
    diag_sort(diag);
    for (int32_t i = 0; i < diag->list.count; i++) {
        buffer_truncate(&shown, 0);
        diag_format(&diag->list.items[i], "", false, &shown);
        REQUIRE(utf8_is_valid(shown.bytes, shown.length), shown.bytes);
    }
    buffer_free(&shown);
    diag_free(diag);
}
