// Commands and routes, as the binary files hold them.
#include "tools/wolf/read/formats.h"

enum { LEAST_STEP_BYTES = 3, LEAST_COMMAND_BYTES = 8 };

WolfRoute read_route(Cursor *in) {
    WolfRoute route = {0};
    cursor_skip(in, 1); // The pace of its animation.
    route.speed = cursor_byte(in);
    route.frequency = cursor_byte(in);
    route.mode = cursor_byte(in);
    route.options = cursor_byte(in);
    route.flags = cursor_byte(in);
    for (int32_t left = cursor_count(in, LEAST_STEP_BYTES); left > 0 && !in->fault; left--) {
        WolfStep step = {.code = cursor_byte(in)};
        step.arguments = cursor_ints(in, cursor_byte(in));
        cursor_skip(in, (size_t)cursor_byte(in));
        ARRAY_PUSH_IN(in->arena, &route.steps, step);
    }
    return route;
}

static WolfCommand read_command(Cursor *in) {
    int32_t word_count = cursor_byte(in);
    if (word_count == 0) {
        cursor_fail(in, 1, "a command has no number");
    }
    WolfCommand command = {.id = cursor_int(in)};
    command.arguments = cursor_ints(in, word_count - 1);
    command.depth = cursor_byte(in);
    for (int32_t left = cursor_byte(in); left > 0 && !in->fault; left--) {
        ARRAY_PUSH_IN(in->arena, &command.texts, cursor_text(in));
    }
    int32_t has_route = cursor_byte(in);
    if (has_route > 1) {
        cursor_fail(in, 1, "a command has no proper end");
    } else if (has_route) {
        command.route = ARENA_NEW(in->arena, WolfRoute, 1);
        *command.route = read_route(in);
    }
    if (in->has_trailers) {
        cursor_skip(in, (size_t)cursor_byte(in));
    }
    return command;
}

WolfScript read_script(Cursor *in) {
    WolfScript script = {0};
    for (int32_t left = cursor_count(in, LEAST_COMMAND_BYTES); left > 0 && !in->fault; left--) {
        ARRAY_PUSH_IN(in->arena, &script, read_command(in));
    }
    return script;
}
