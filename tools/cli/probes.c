#include "tools/cli/probes.h"

#include "script/game/queries.h"
#include "script/game/values.h"
#include "tools/host/console.h"

#include <inttypes.h>
#include <string.h>

bool probes_compile(Probes *probes, Project *project, const Call *call, const char *option) {
    Diagnostics problems = {0};
    for (int32_t i = 0; i < call->arguments.count; i++) {
        const Argument *argument = &call->arguments.items[i];
        Query query;
        if (strcmp(argument->option->name, option) == 0 &&
            compile_expression_query(project->compiler, option, argument->text, NULL, &problems,
                                     &query)) {
            ARRAY_PUSH(probes, (Probe){.query = query});
        }
    }
    bool are_sound = problems.error_count == 0;
    project_print_problems(project, &problems);
    diag_free(&problems);
    return are_sound;
}

static void add_value(Probe *probe, const Project *project, Game *game, Buffer *out) {
    Type type = probe->query.type;
    Value value;
    game_clear_output(game);
    bool has_value =
        game_run_function(game, probe->query.function, game->events.outsider, NULL, &value);
    if (has_value || !probe->has_faulted) {
        project_print_output(project, &game->output, false);
    }
    if (!has_value) {
        probe->has_faulted = true;
        buffer_add_byte(out, '?');
    } else if (!type_is(type, TYPE_VOID)) {
        value_format(game, type, value, STATE_MAX_BYTES, out);
        value_release(game, type, value);
    }
}

void add_as_cell(const char *text, Buffer *line) {
    for (; *text != '\0'; text++) {
        if (*text == '\t' || *text == '\n') {
            buffer_add_text(line, *text == '\t' ? "\\t" : "\\n");
        } else {
            buffer_add_byte(line, *text);
        }
    }
}

void probes_trace(Probes *probes, const Project *project, Game *game, int64_t frames) {
    Buffer line = {0};
    Buffer value = {0};
    buffer_format(&line, "%" PRId64, frames);
    for (int32_t i = 0; i < probes->count; i++) {
        buffer_truncate(&value, 0);
        add_value(&probes->items[i], project, game, &value);
        buffer_add_byte(&line, '\t');
        add_as_cell(buffer_text(&value), &line);
    }
    console_line(stdout, line.bytes);
    buffer_free(&value);
    buffer_free(&line);
}

void probes_print(Probes *probes, const Project *project, Game *game) {
    for (int32_t i = 0; i < probes->count; i++) {
        Buffer value = {0};
        add_value(&probes->items[i], project, game, &value);
        console_line(stdout, buffer_text(&value));
        buffer_free(&value);
    }
}
