// Assertions about diagnostics.
#pragma once

#include "tests/unit/unit.h"

#include "engine/diagnostics/diagnostic.h"

#include <string.h>

// Checks that exactly one thing was reported and that it shows `part` and `other_part`, then
// empties `diag`.
static inline void assert_reported(Diagnostics *diag, const char *part, const char *other_part) {
    Buffer shown = {0};
    for (int32_t i = 0; i < diag->list.count; i++) {
        diag_format(&diag->list.items[i], "", false, &shown);
    }
    const char *text = buffer_text(&shown);
    if (diag->list.count != 1 || !strstr(text, part) || !strstr(text, other_part)) {
        fail_msg("wanted one report with \"%s\" and \"%s\", but got:\n%s", part, other_part, text);
    }
    buffer_free(&shown);
    diag_free(diag);
}

static inline void assert_nothing_reported(const Diagnostics *diag) {
    if (diag->list.count > 0) {
        fail_msg("wanted no report, but got: %s", diag->list.items[0].message);
    }
}
