#include "tools/cli/history.h"

#include "script/game/queries.h"
#include "script/game/values.h"
#include "tools/cli/probes.h"
#include "tools/host/console.h"

#include <inttypes.h>
#include <string.h>

bool change_list_compile(ChangeList *list, Project *project, const char *name) {
    Diagnostics problems = {0};
    *list = (ChangeList){project, .running = CAUSE_ENGINE, .seen.is_plain = true};
    if (compile_expression_query(project->compiler, "--history", name, NULL, &problems,
                                 &list->query) &&
        !list->query.only_reads) {
        diag_error(&problems, "no-history",
                   project->content->program.functions.items[list->query.function].span,
                   "this could change the game, so it has no history");
        diag_note(&problems, "name a variable, such as `score` or `player.x`");
    }
    bool is_sound = problems.error_count == 0;
    project_print_problems(project, &problems);
    diag_free(&problems);
    return is_sound;
}

static void add_line(ChangeList *list, Cause cause) {
    Buffer *lines = &list->lines;
    buffer_format(lines, "%" PRId64 "\t", list->game->frame);
    add_as_cell(buffer_text(&list->seen.old_text), lines);
    buffer_add_byte(lines, '\t');
    add_as_cell(buffer_text(&list->seen.text), lines);
    buffer_add_byte(lines, '\t');
    cause_format(cause, list->game, lines);
    buffer_add_byte(lines, '\t');
    if (!cause.label) {
        Span span = list->game->content->program.sites.items[cause.site].span;
        const char *root = project_root_of(list->project, span);
        buffer_format(lines, "%s%s", root, root[0] && root[strlen(root) - 1] != '/' ? "/" : "");
        span_format(span, lines);
    }
    buffer_add_byte(lines, '\0');
}

static void look(ChangeList *list, Cause cause, bool is_in_script) {
    Game *game = list->game;
    Value value;
    if (!game_peek(game, list->query.function, game->events.outsider, NULL, &value)) {
        list->seen.has_value = false;
        return;
    }
    if (seen_value_update(&list->seen, game, list->query.type, value, is_in_script)) {
        add_line(list, cause);
    }
    value_release(game, list->query.type, value);
}

static bool trace(void *context, TracePoint point, const Thread *thread) {
    ChangeList *list = context;
    look(list, cause_traced(&list->running, list->game, point, thread), thread != NULL);
    return false;
}

void change_list_follow(ChangeList *list, Game *game) {
    if (list->project) {
        list->game = game;
        game->vm.tracer = trace;
        game->vm.tracer_context = list;
        look(list, CAUSE_ENGINE, false);
    }
}

void change_list_end_frame(ChangeList *list) {
    if (list->game) {
        look(list, cause_at_frame_end(list->game), false);
    }
}

void change_list_print(ChangeList *list) {
    for (size_t at = 0; at < list->lines.length; at += strlen(list->lines.bytes + at) + 1) {
        console_line(stdout, list->lines.bytes + at);
    }
}

void change_list_free(ChangeList *list) {
    seen_value_free(&list->seen);
    buffer_free(&list->lines);
}
