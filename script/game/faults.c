#include "script/game/faults.h"

#include "engine/text/tr.h"

#include <inttypes.h>

enum { CALLS_SHOWN_AT_EACH_END = 10 };

static CallFrame first_frame(const Thread *thread, const Program *program) {
    CallFrame frame = thread_innermost_call(thread, program);

    // A call that was refused never began: the fault is its caller's.
    if (frame.at->op == OP_ENTRY && thread_outer_call(thread, program, frame).site) {
        return thread_outer_call(thread, program, frame);
    }
    return frame;
}

static bool is_open_loop(const Instruction *instruction) {
    return instruction->op >= OP_LOOP && instruction->op <= OP_LOOP_GE_N;
}

// A runaway script can run out of work at any call or counted loop inside the loop that is to
// blame. That is taken to be the nearest one round it that does not count its turns.
static Span span_of_runaway(const Thread *thread, const Program *program) {
    CallFrame frame = thread_innermost_call(thread, program);
    for (; frame.site; frame = thread_outer_call(thread, program, frame)) {
        if (frame.site->inlined_at != NO_SITE) {
            continue;
        }
        const Function *function = &program->functions.items[frame.site->function];
        for (const Instruction *end = frame.at; end < function->code + function->code_count;
             end++) {
            if (is_open_loop(end) && end + end->c <= frame.at) {
                return program->sites.items[end->site].span;
            }
        }
    }
    return first_frame(thread, program).site->span;
}

static void note_call(const Game *game, Diagnostics *diag, const Site *site, bool is_innermost) {
    Buffer place = {0};
    span_format(site->span, &place);
    const char *name = game->content->program.functions.items[site->function].name;
    if (is_innermost) {
        diag_note(diag, "in `%s`, at %s", name, buffer_text(&place));
    } else {
        diag_note(diag, "called from `%s`, at %s", name, buffer_text(&place));
    }
    buffer_free(&place);
}

void fault_note_calls(const Game *game, Diagnostics *diag, const Thread *thread) {
    const Program *program = &game->content->program;
    int32_t count = 0;
    CallFrame frame = first_frame(thread, program);
    for (; frame.site; frame = thread_outer_call(thread, program, frame)) {
        count++;
    }
    frame = first_frame(thread, program);
    for (int32_t i = 0; i < count; i++) {
        if (i < CALLS_SHOWN_AT_EACH_END || i >= count - CALLS_SHOWN_AT_EACH_END) {
            note_call(game, diag, frame.site, i == 0);
        } else if (i == CALLS_SHOWN_AT_EACH_END) {
            diag_note(diag, "... %" PRId32 " more calls ...", count - 2 * CALLS_SHOWN_AT_EACH_END);
        }
        frame = thread_outer_call(thread, program, frame);
    }
}

static void report(Game *game, Span span) {
    const Vm *vm = &game->vm;
    game->error_count++;
    diag_error(&game->output.problems, vm->fault_code, span, "%s", buffer_text(&vm->fault));
    if (vm->cure.length > 0) {
        diag_note(&game->output.problems, "%s", vm->cure.bytes);
    }
}

void fault_report(Game *game, const Thread *thread, ActorId owner) {
    Diagnostics *problems = &game->output.problems;
    const Event *event = game_event(game, owner);
    const Program *program = &game->content->program;
    bool ran_away = game->vm.work_left < 0;
    report(game,
           ran_away ? span_of_runaway(thread, program) : first_frame(thread, program).site->span);
    if (diag_lacks_cure(problems)) {
        ARRAY_LAST(&problems->list).has_no_cure = true;
    }
    if (event->kind == EVENT_STAND_IN) {
        diag_note(problems, "in frame %" PRId64, game->frame);
    } else {
        diag_note(problems, "in frame %" PRId64 ", for the event `%s`", game->frame,
                  event_name(event));
    }
    fault_note_calls(game, &game->output.problems, thread);
}

void fault_stop_game(Game *game, Span span) {
    if (!game->has_ended) {
        report(game, span);
        diag_note(&game->output.problems, "the game stopped in frame %" PRId64, game->frame);
        game->has_ended = true;
    }
}

Span fiber_span(const Game *game, const Fiber *fiber) {
    const Program *program = &game->content->program;
    const Site *site = thread_innermost_call(&fiber->thread, program).site;
    return site ? site->span : program->functions.items[fiber->function].span;
}

void script_warn(Game *game, const char *name, const char *format, ...) {
    game->scratch.warning_name = name;
    buffer_truncate(&game->scratch.warning, 0);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&game->scratch.warning, tr(format), arguments);
    va_end(arguments);
}

void faults_report_warning(Game *game, const Fiber *fiber) {
    diag_warning(&game->output.problems, game->scratch.warning_name, fiber_span(game, fiber), "%s",
                 buffer_text(&game->scratch.warning));
    diag_note(&game->output.problems, "in frame %" PRId64, game->frame);
    game->scratch.warning_name = NULL;
}

static Span span_of_route(const Game *game, ActorId actor) {
    for (int32_t i = 0; i < game->scheduler.all.count; i++) {
        const Fiber *fiber = game->scheduler.all.items[i];
        if (fiber->wait == WAIT_ROUTE && fiber->subject == actor) {
            return fiber_span(game, fiber);
        }
    }
    return game_event(game, actor)->blueprint->is.span;
}

static void report_stall(Game *game, const Stall *stall) {
    Diagnostics *problems = &game->output.problems;
    Span span = span_of_route(game, stall->actor);
    const char *name = event_name(game_event(game, stall->actor));
    if (world_actor(&game->world, stall->actor)->movement->speed == 0) {
        diag_warning(problems, "blocked-route", span,
                     "`%s` gave up its route in frame %" PRId64 ": its `speed` is 0", name,
                     game->frame);
        diag_note(problems, "give it a `speed` of at least 1/256 pixel a frame");
        return;
    }
    if (world_actor(&game->world, stall->blocker)) {
        diag_warning(problems, "blocked-route", span,
                     "`%s` gave up its route in frame %" PRId64 ": `%s` blocks the cell [%" PRId32
                     ", %" PRId32 "]",
                     name, game->frame, event_name(game_event(game, stall->blocker)), stall->cell.x,
                     stall->cell.y);
    } else if (stall->has_no_way) {
        diag_warning(problems, "blocked-route", span,
                     "`%s` gave up its route in frame %" PRId64
                     ": there is no way to the cell [%" PRId32 ", %" PRId32 "]",
                     name, game->frame, stall->cell.x, stall->cell.y);
    } else {
        diag_warning(problems, "blocked-route", span,
                     "`%s` gave up its route in frame %" PRId64 ": a wall blocks the cell [%" PRId32
                     ", %" PRId32 "]",
                     name, game->frame, stall->cell.x, stall->cell.y);
    }
    diag_note(problems, "say what it should do with `blocked: skip`, `stop` or `pass`");
}

void faults_report_stalls(Game *game) {
    for (int32_t i = 0; i < game->world.stalls.count; i++) {
        report_stall(game, &game->world.stalls.items[i]);
    }
}
