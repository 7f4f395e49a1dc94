// Routes. One that only walks becomes a `move`; one that also changes its walker goes to the
// library.
#include "engine/text/tr.h"
#include "tools/wolf/convert/parts.h"

enum {
    JUMP = 21,
    SET_VARIABLE = 28,
    ANIMATION_PACE = 31,
    WAIT = 47,
    ADD_TO_VARIABLE = 55,
};

static const struct {
    const char *words; // For the library.
    const char *own;   // Our own step, if there is one.
    int32_t argument_count;
} steps[] = {
    {"down", "down"},
    {"left", "left"},
    {"right", "right"},
    {"up", "up"},
    {"down_left", "down_left"},
    {"down_right", "down_right"},
    {"up_left", "up_left"},
    {"up_right", "up_right"},
    {"face 2", "face down"},
    {"face 4", "face left"},
    {"face 6", "face right"},
    {"face 8", "face up"},
    {"face 1", "face left"},
    {"face 3", "face right"},
    {"face 7", "face left"},
    {"face 9", "face right"},
    {"random", "random"},
    {"toward", "toward"},
    {"away", "away"},
    {"forward", "forward"},
    {"back", "back"},
    {"jump", NULL, 2},
    {"turn 1"},
    {"turn -1"},
    {"turn_either_way"},
    {"face_anywhere"},
    {"face_hero", "face target"},
    {"face_away"},
    [29] = {"speed", NULL, 1},
    {"frequency", NULL, 1},
    [32] = {"tread 1"},
    {"tread 0"},
    {"animate 1"},
    {"animate 0"},
    {"lock_facing 1"},
    {"lock_facing 0"},
    {"pass 1"},
    {"pass 0"},
    {"on_top 1"},
    {"on_top 0"},
    [44] = {"image", NULL, 1},
    {"opacity", NULL, 1},
    {"sound", NULL, 1},
    {"wait", NULL, 1},
    {"half_steps 1"},
    {"half_steps 0"},
    {"pattern 1"},
    {"pattern 2"},
    {"pattern 3"},
    {"toward_event", NULL, 1},
    {"toward_cell", NULL, 2},
    [56] = {"pattern 4"},
    {"pattern 5"},
};

int32_t rest_frames(int32_t frequency) {
    static const int32_t frames[] = {0, 8, 16, 32, 64, 96, 128};
    return frames[int_clamp(frequency, 0, COUNT_OF(frames) - 1)];
}

static bool is_known(WolfStep step) {
    return step.code >= 0 && step.code < (int32_t)COUNT_OF(steps) && steps[step.code].words;
}

static bool is_within(WolfStep step, int32_t low, int32_t high) {
    return wolf_int(step.arguments, 0) >= low && wolf_int(step.arguments, 0) <= high &&
           wolf_int(step.arguments, 1) >= -high && wolf_int(step.arguments, 1) <= high;
}

// NULL if our routes have no such step.
static const char *own_step(Translator *t, WolfStep step) {
    enum { MOST_FRAMES = 36000, MOST_CELLS = 100 };
    if (step.code == WAIT && is_within(step, 1, MOST_FRAMES)) {
        return FORMAT(t, "wait %d", wolf_int(step.arguments, 0));
    }
    if (step.code == JUMP && is_within(step, -MOST_CELLS, MOST_CELLS)) {
        return FORMAT(t, "jump %d %d", wolf_int(step.arguments, 0), wolf_int(step.arguments, 1));
    }
    return is_known(step) ? steps[step.code].own : NULL;
}

const char *own_route_steps(Translator *t, const WolfRoute *route) {
    enum { LAST_STRAIGHT = 7, MOST_STEPS = 1000 };
    Buffer list = {0};
    bool is_whole = route->steps.count > 0 && route->steps.count <= MOST_STEPS;
    for (int32_t i = 0; is_whole && i < route->steps.count; i++) {
        WolfStep step = route->steps.items[i];
        const char *own = own_step(t, step);
        is_whole = own != NULL;
        buffer_format(&list, "%s%s", i > 0 ? ", " : "", own ? own : "");
        int32_t times = 1;
        for (; step.code <= LAST_STRAIGHT && i + 1 < route->steps.count &&
               route->steps.items[i + 1].code == step.code;
             i++) {
            times++;
        }
        buffer_add_text(&list, times > 1 ? FORMAT(t, " %d", times) : "");
    }
    const char *kept = is_whole ? FORMAT(t, "[%s]", buffer_text(&list)) : NULL;
    buffer_free(&list);
    return kept;
}

static const char *why_not_walked(int32_t code) {
    if (code == SET_VARIABLE || code == ADD_TO_VARIABLE) {
        return TR_LATER("a route cannot set variables");
    }
    return code == ANIMATION_PACE ? TR_LATER("a sprite has one pace of animation")
                                  : TR_LATER("one of its steps is unknown here");
}

// A text, with any variables as they are when the route is given.
static const char *library_steps(Translator *t, const WolfRoute *route) {
    Buffer list = {0};
    bool has_variables = false;
    for (int32_t i = 0; i < route->steps.count; i++) {
        WolfStep step = route->steps.items[i];
        if (!is_known(step)) {
            fall_short(t, why_not_walked(step.code));
            continue;
        }
        buffer_format(&list, "%s%s", list.length > 0 ? ", " : "", steps[step.code].words);
        for (int32_t j = 0; j < steps[step.code].argument_count; j++) {
            int32_t value = wolf_int(step.arguments, j);
            has_variables |= value >= ADDRESS_FIRST;
            buffer_format(&list, value >= ADDRESS_FIRST ? " ${%s}" : " %s", number_of(t, value));
        }
    }
    const char *text = FORMAT(t, has_variables ? "format('%s')" : "\"%s\"", buffer_text(&list));
    buffer_free(&list);
    return text;
}

static const char *library_options(Translator *t, const WolfRoute *route) {
    return FORMAT(t, "%s%s", route->flags & ROUTE_REPEATS ? ", repeats = true" : "",
                  route->flags & ROUTE_SKIPS ? ", skips = true" : "");
}

const char *own_route_call(Translator *t, const WolfRoute *route) {
    return FORMAT(t, "wolf.own_route(%s, %d%s)", library_steps(t, route), route->frequency,
                  library_options(t, route));
}

static void emit_move(Translator *t, const char *actor, const WolfRoute *route, const char *list) {
    emit_item(t, "move", "%s", actor);
    yaml_line(t->out, "  route: %s", list);
    if (route->flags & ROUTE_SKIPS) {
        emit_field(t, "blocked", "skip");
    }
    if (!(route->flags & ROUTE_WAITS)) {
        emit_field(t, "wait", "false");
    }
}

void translate_route(Translator *t, const WolfCommand *command) {
    const WolfRoute *route = command->route;
    if (!route) {
        fall_short(t, "the source does not hold its steps");
        return;
    }
    bool is_sure = false;
    const char *actor = actor_of(t, argument(command, 0), &is_sure);
    const char *list = route->flags & ROUTE_REPEATS ? NULL : own_route_steps(t, route);
    if (!list) {
        emit_item(t, "call", "wolf.route(%s, %s%s%s)", actor, library_steps(t, route),
                  library_options(t, route),
                  (route->flags & (ROUTE_WAITS | ROUTE_REPEATS)) == ROUTE_WAITS ? ", waits = true"
                                                                                : "");
    } else if (is_sure) {
        emit_move(t, actor, route, list);
    } else {
        emit_item(t, "if", "exists(%s)", actor);
        YamlMark body = yaml_open(t->out, "  then");
        emit_move(t, actor, route, list);
        yaml_close(t->out, body, "[]");
    }
}

void translate_wait_for_routes(Translator *t, const WolfCommand *command) {
    (void)command;
    emit_item(t, "call", "wolf.wait_for_routes()");
}
