#include "tools/debug/marks.h"

#include "tools/debug/parts.h"

struct Marks {
    Build *build; // The build that the breakpoints' line numbers refer to.
    Breakpoints breakpoints;
    ARRAY(char *) pinned_keys;
    bool stops_at_errors;
};

Marks *debugger_marks(const Debugger *debugger) {
    Marks *marks = memory_new(1, sizeof *marks);
    marks->build = build_hold(debuggee_of(debugger)->build);
    marks->stops_at_errors = debugger_stops_at_errors(debugger);
    breakpoints_copy(&marks->breakpoints, &debugger->breakpoints);
    for (int32_t i = 0; i < debugger->pins.count; i++) {
        ARRAY_PUSH(&marks->pinned_keys, memory_copy_text(debugger->pins.items[i].watched->key));
    }
    return marks;
}

void debugger_set_marks(Debugger *debugger, const Marks *marks) {
    debugger_set_stops_at_errors(debugger, marks->stops_at_errors);
    breakpoints_copy(&debugger->breakpoints, &marks->breakpoints);
    breakpoints_move(debugger, marks->build);
    breakpoints_reset(debugger);
    for (int32_t i = 0; i < marks->pinned_keys.count; i++) {
        debugger_pin(debugger, marks->pinned_keys.items[i]);
    }
}

void marks_free(Marks *marks) {
    if (!marks) {
        return;
    }
    for (int32_t i = 0; i < marks->pinned_keys.count; i++) {
        free(marks->pinned_keys.items[i]);
    }
    ARRAY_FREE(&marks->pinned_keys);
    breakpoints_free(&marks->breakpoints);
    build_release(marks->build);
    free(marks);
}
