// The condition of a breakpoint at a line.
#include "tools/debug/core/names.h"
#include "tools/debug/parts.h"

static CompiledQuery compile_condition(const Debuggee *debuggee, EvalContext context,
                                       const char *condition) {
    Arena arena = {0};
    context.name = "when";
    CompiledQuery compiled = eval_compile_reading(
        debuggee, context, names_spell_out(debuggee, context, QUERY_EXPRESSION, condition, &arena),
        TYPE(TYPE_BOOL));
    arena_free(&arena);
    return compiled;
}

bool conditions_let_pass(Debugger *debugger) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    if (breakpoints->reached == 0) {
        return false;
    }
    Breakpoint *breakpoint = &breakpoints->list.items[breakpoints->reached - 1];
    breakpoints->reached = 0;
    const Debuggee *debuggee = debuggee_of(debugger);
    EvalContext context = eval_context_at_pause(debuggee->game, NO_ACTOR);
    CompiledQuery compiled = compile_condition(debuggee, context, breakpoint->condition);
    Buffer problem = {0};
    Value holds = {0};
    if (compiled.problem) {
        buffer_add_text(&problem, compiled.problem);
    }
    if (compiled.problem || !eval_peek(debuggee, context, compiled.query, &holds, &problem) ||
        holds.integer) {
        breakpoints_hit_line(debugger, breakpoint, buffer_text(&problem));
    }
    buffer_free(&problem);
    return !debugger_is_paused(debugger);
}

// The instruction that opens the line's first command, or NULL.
static const Instruction *command_at(const Build *build, SourceLine line) {
    const Program *program = &build->content->program;
    const Listing *listing = build_listing(build, line.path);
    for (int32_t i = 0; listing && i < build->own_function_count; i++) {
        const Function *function = &program->functions.items[i];
        for (int32_t j = 0; function->span.file == listing->file && j < function->code_count; j++) {
            const Instruction *at = &function->code[j];
            if (opens_command(at) && span_line(program->sites.items[at->site].span) == line.line) {
                return at;
            }
        }
    }
    return NULL;
}

const char *condition_problem(Debugger *debugger, SourceLine line, const char *condition) {
    const Debuggee *debuggee = debuggee_of(debugger);
    const Instruction *at = command_at(debuggee->build, line);
    if (!at) {
        return tr("that line has no command now");
    }
    EvalContext context = {debuggee->game->events.outsider, {.at = at}};
    return compile_condition(debuggee, context, condition).problem;
}

static void replace_text(char **text, const char *replacement) {
    char *copy = replacement[0] != '\0' ? memory_copy_text(replacement) : NULL;
    free(*text);
    *text = copy;
}

bool debugger_narrow_breakpoint(Debugger *debugger, int32_t id, const char *condition,
                                const char *event, Buffer *why) {
    for (int32_t i = 0; i < debugger->breakpoints.list.count; i++) {
        Breakpoint *breakpoint = &debugger->breakpoints.list.items[i];
        if (breakpoint->id != id || breakpoint->kind != BREAK_AT_LINE) {
            continue;
        }
        SourceLine line = {breakpoint->path, breakpoint->line};
        const char *problem =
            condition[0] != '\0' ? condition_problem(debugger, line, condition) : NULL;
        if (problem) {
            buffer_add_text(why, problem);
            return false;
        }
        replace_text(&breakpoint->condition, condition);
        replace_text(&breakpoint->event, event);
    }
    return true;
}
