// Statements: control flow, and the places where a script can stop.
#include "script/compile/emit/emitter.h"

#include "script/commands/runtime.h"

struct Loop {
    const Local *locals; // In scope at both of its labels.
    int32_t next_turn;
    int32_t end;
};

static void emit_trace(Emitter *emitter, const Statement *statement, TracePoint point) {
    if (emitter->compiler->content->program.has_traces) {
        emit(emitter, statement->span, OP_TRACE, emitter->top, (int32_t)point, 0);
    }
}

static bool command_can_wait(const Emitter *emitter, const Statement *opener) {
    bool can_wait = opener->command_waits;
    for (const Statement *part = opener; part && part->command == opener->command;
         part = part->next) {
        can_wait |= call_can_wait(emitter, part->whole_call);
    }
    return can_wait;
}

static void open_statement(Emitter *emitter, const Statement *statement) {
    emitter->command = statement->command;
    if (!statement->opens_command) {
        return;
    }
    if (command_can_wait(emitter, statement)) {
        emit_first_values(emitter);
        emit(emitter, statement->span, OP_RESUME, emitter->top, 0, 0);
    }
    if (statement->kind != STATEMENT_WHILE && statement->kind != STATEMENT_LABEL) {
        emit_trace(emitter, statement, TRACE_COMMAND);
    }
}

static void emit_jump(Emitter *emitter, const Statement *statement, Opcode opcode, int32_t label) {
    emit(emitter, statement->span, opcode, 0, 0, label);
}

static void emit_effect(Emitter *emitter, const Expr *expr) {
    Mark mark = scope_mark(emitter);
    emit_value(emitter, expr, false);
    scope_close(emitter, expr->span, mark);
}

static int32_t emit_let(Emitter *emitter, Declared *declared, const Expr *value) {
    int32_t reg = register_new(emitter);
    emit_owned(emitter, value, reg);
    scope_add(emitter, declared, reg);
    return reg;
}

// Of commands that run only sometimes, if there are any.
static void probe_block(Emitter *emitter, const Statement *first, Span guard, TracePoint point) {
    if (first) {
        emit_probe(emitter, guard, point);
    }
}

// A chain of `elif`s is walked, not recursed down: it can be very long.
static void emit_if(Emitter *emitter, Statement *statement) {
    int32_t end = label_new(emitter);
    for (;;) {
        int32_t otherwise = label_new(emitter);
        emit_branch(emitter, statement->value, false, otherwise);
        probe_block(emitter, statement->body, statement->value->span, TRACE_IF_TRUE);
        emit_statements(emitter, statement->body);
        emit_jump(emitter, statement, OP_JUMP, end);
        label_place(emitter, otherwise);
        probe_block(emitter, statement->otherwise, statement->value->span, TRACE_IF_FALSE);
        statement = statement->otherwise;
        if (!statement || statement->kind != STATEMENT_IF || statement->next) {
            break;
        }
        open_statement(emitter, statement);
    }
    emit_statements(emitter, statement);
    label_place(emitter, end);
}

static void emit_match(Emitter *emitter, const Statement *statement) {
    int64_t lowest = statement->case_count > 0 ? statement->cases[0].key : 0;
    int64_t highest = lowest - 1;
    for (int32_t i = 0; i < statement->case_count; i++) {
        lowest = int_min(lowest, statement->cases[i].key);
        highest = int_max(highest, statement->cases[i].key);
    }
    int32_t top = emitter->top;
    int32_t size = (int32_t)(highest - lowest + 1);
    emit(emitter, statement->span, OP_SWITCH, emit_value(emitter, statement->value, false),
         (int32_t)lowest, size);
    emitter->top = top;

    int32_t otherwise = label_new(emitter);
    int32_t end = label_new(emitter);
    int32_t table = emitter->code.list.count;
    for (int32_t i = 0; i < size; i++) {
        emit_jump(emitter, statement, OP_CASE, otherwise);
    }
    label_place(emitter, otherwise);
    probe_block(emitter, statement->otherwise, statement->span, TRACE_NO_CASE);
    emit_statements(emitter, statement->otherwise);
    for (int32_t i = 0; i < statement->case_count; i++) {
        int32_t label = label_new(emitter);
        emitter->code.list.items[table + (statement->cases[i].key - lowest)].c = label;
        emit_jump(emitter, statement, OP_JUMP, end);
        label_place(emitter, label);
        const Case *taken = &statement->cases[i];
        emit_probe(emitter, taken->span, taken->is_option ? TRACE_OPTION : TRACE_CASE);
        emit_probe(emitter, taken->needs, TRACE_OPTION_NEEDS);
        emit_statements(emitter, taken->body);
    }
    label_place(emitter, end);
}

// Emits the body and the place that `continue` goes to. What came into scope since `turn` is
// released after each turn.
static void emit_turn(Emitter *emitter, const Statement *statement, Mark turn, int32_t end) {
    const Loop *outer = emitter->loop;
    Loop loop = {turn.locals, label_new(emitter), end};
    emitter->loop = &loop;
    probe_block(emitter, statement->body, statement->span, TRACE_TURN);
    emit_statements(emitter, statement->body);
    emitter->loop = outer;
    scope_close(emitter, statement->span, turn);
    label_place(emitter, loop.next_turn);
}

static int32_t label_here(Emitter *emitter) {
    int32_t label = label_new(emitter);
    label_place(emitter, label);
    return label;
}

static void emit_while(Emitter *emitter, const Statement *statement, int32_t end) {
    int32_t start = label_here(emitter);
    emit_trace(emitter, statement, TRACE_COMMAND);
    if (statement->value) {
        emit_branch(emitter, statement->value, false, end);
    }
    emit_turn(emitter, statement, scope_mark(emitter), end);
    emit_jump(emitter, statement, OP_LOOP, start);
}

static void emit_repeat(Emitter *emitter, const Statement *statement, int32_t end) {
    int32_t turns = emit_let(emitter, statement->declared, statement->value);
    emit(emitter, statement->span, OP_IF_LT_N, turns, 1, end);
    int32_t start = label_here(emitter);
    emit_turn(emitter, statement, scope_mark(emitter), end);
    emit(emitter, statement->span, OP_REPEAT, turns, 0, start);
}

static void emit_for(Emitter *emitter, const Statement *statement, int32_t end) {
    int32_t last = register_new(emitter);
    int32_t step = register_new(emitter);
    int32_t counter = register_new(emitter);
    emit_owned(emitter, statement->value, counter);
    emit_owned(emitter, statement->last, last);
    emit_owned(emitter, statement->step, step);
    scope_add(emitter, statement->declared->outer->outer, last);
    scope_add(emitter, statement->declared->outer, step);
    scope_add(emitter, statement->declared, counter);

    bool steps_by_one = statement->step->kind == EXPR_SCALAR && statement->step->value.integer == 1;
    if (steps_by_one) {
        emit(emitter, statement->span, OP_IF_LT, last, counter, end);
    } else {
        emit(emitter, statement->step->span, OP_FOR_ENTER, counter, last, end);
    }
    int32_t start = label_here(emitter);
    emit_turn(emitter, statement, scope_mark(emitter), end);
    emit(emitter, statement->span, steps_by_one ? OP_FOR_NEXT : OP_FOR_STEP, counter, last, start);
}

static void emit_for_in(Emitter *emitter, const Statement *statement, int32_t end) {
    Declared *item = statement->declared;
    Span span = statement->span;
    int32_t list = emit_let(emitter, item->outer->outer->outer, statement->value);
    int32_t index = register_new(emitter);
    int32_t last = register_new(emitter);
    emit(emitter, span, OP_LOAD, index, 0, 0);
    emit(emitter, span, OP_LENGTH, last, list, 0);
    emit(emitter, span, OP_ADD_N, last, last, -1);
    scope_add(emitter, item->outer->outer, index);
    scope_add(emitter, item->outer, last);
    emit(emitter, span, OP_IF_LT_N, last, 0, end);

    int32_t start = label_here(emitter);
    Mark turn = scope_mark(emitter);
    int32_t reg = register_new(emitter);
    emit(emitter, span, OP_GET_ITEM, reg, list, index);
    if (type_is_object(item->type)) {
        emit(emitter, span, OP_COPY_OBJECT, reg, reg, 0);
    }
    scope_add(emitter, item, reg);
    emit_turn(emitter, statement, turn, end);
    emit(emitter, span, OP_FOR_NEXT, index, last, start);
}

static void emit_loop(Emitter *emitter, const Statement *statement,
                      void (*emit_kind)(Emitter *, const Statement *, int32_t)) {
    Mark mark = scope_mark(emitter);
    int32_t end = label_new(emitter);
    emit_kind(emitter, statement, end);
    label_place(emitter, end);
    scope_close(emitter, statement->span, mark);
}

static void emit_loop_exit(Emitter *emitter, const Statement *statement) {
    const Loop *loop = emitter->loop;
    emit_scope_exit(emitter, statement->span, loop->locals);
    emit_jump(emitter, statement, OP_JUMP,
              statement->kind == STATEMENT_BREAK ? loop->end : loop->next_turn);
}

static void emit_goto(Emitter *emitter, const Statement *statement) {
    Departure departure = {statement, emitter->locals, emitter->top, label_new(emitter)};
    ARRAY_PUSH(&emitter->departures, departure);
    emit_jump(emitter, statement, OP_JUMP, departure.label);
}

// The checker has seen to it that all that a `goto` brings into scope is counters of `repeat`s.
void emit_departures(Emitter *emitter) {
    for (int32_t i = 0; i < emitter->departures.count; i++) {
        const Departure *departure = &emitter->departures.items[i];
        const Statement *statement = departure->statement;
        const Declared *shared = shared_scope(statement->declared, statement->label->declared);
        const Local *kept = departure->locals;
        for (const Declared *left = statement->declared; left != shared; left = left->outer) {
            kept = kept->outer;
        }
        emitter->command = statement->command;
        emitter->locals = departure->locals;
        label_place(emitter, departure->label);
        emit_scope_exit(emitter, statement->span, kept);
        emitter->locals = kept;
        for (const Declared *turns = statement->label->declared; turns != shared;
             turns = turns->outer) {
            emit(emitter, statement->span, OP_LOAD, turns->local->reg, 1, 0);
        }
        emit_jump(emitter, statement, OP_LOOP, statement->label->label_number);
    }
}

static void emit_return(Emitter *emitter, const Statement *statement) {
    int32_t top = emitter->top;
    int32_t result = statement->value ? register_new(emitter) : 0;
    if (statement->value) {
        emit_owned(emitter, statement->value, result);
    }
    emit_scope_exit(emitter, statement->span, NULL);
    emit(emitter, statement->span, statement->value ? OP_RETURN : OP_RETURN_NOTHING, result, 0, 0);
    emitter->top = top;
}

static void emit_start(Emitter *emitter, const Expr *call, const Expr *on) {
    int32_t owner = register_new(emitter);
    if (on) {
        emit_owned(emitter, on, owner);
    } else {
        emit(emitter, call->span, OP_LOAD, owner, START_ON_SAME_EVENT, 0);
    }
    int32_t window = emit_window(emitter, call, true);
    emit(emitter, call->span, OP_START, owner, window, emitter->top - window - 1);
    emitter->top = owner;
}

static void emit_wait(Emitter *emitter, const Statement *statement) {
    int32_t kept = emitter->top;
    emit(emitter, statement->span, OP_WAIT, kept, emit_value(emitter, statement->value, false), 0);
    emitter->top = kept;
}

static void emit_wait_until(Emitter *emitter, const Statement *statement) {
    int32_t test = label_new(emitter);
    emit_jump(emitter, statement, OP_JUMP, test);
    int32_t again = label_here(emitter);
    emit(emitter, statement->span, OP_WAIT_N, emitter->top, 1, 0);
    label_place(emitter, test);
    emit_branch(emitter, statement->value, false, again);
}

static void emit_foreground(Emitter *emitter, const Statement *statement) {
    Mark mark = scope_mark(emitter);
    if (statement->value) {
        emit_effect(emitter, statement->value);
    }
    scope_add(emitter, statement->declared, register_new(emitter));
    emit_statements(emitter, statement->body);
    scope_close(emitter, statement->span, mark);
}

// Values are noted only once it has failed, by going through it again, unless that could change
// something.
static void emit_assert(Emitter *emitter, const Statement *statement) {
    int32_t holds = label_new(emitter);
    if (!statement->value->changes) {
        emit_branch(emitter, statement->value, true, holds);
    }
    int32_t unused = register_new(emitter);
    emit_runtime(emitter, statement->span, &runtime_forget_values, unused, unused);
    emitter->top = unused;
    emitter->notes_values = true;
    emit_branch(emitter, statement->value, true, holds);
    emitter->notes_values = false;
    emit_effect(emitter, statement->last);
    label_place(emitter, holds);
}

static void emit_statement(Emitter *emitter, Statement *statement) {
    switch (statement->kind) {
    case STATEMENT_EVALUATE:
        emit_effect(emitter, statement->value);
        emit_trace(emitter, statement, TRACE_CHANGE);
        break;
    case STATEMENT_SET:
        emit_set(emitter, statement);
        emit_trace(emitter, statement, TRACE_CHANGE);
        break;
    case STATEMENT_LET:
        emit_let(emitter, statement->declared, statement->value);
        if (statement->can_work_out_again) {
            ARRAY_PUSH(&emitter->plain_lets, statement);
        }
        break;
    case STATEMENT_BLOCK:
        emit_statements(emitter, statement->body);
        break;
    case STATEMENT_IF:
        emit_if(emitter, statement);
        break;
    case STATEMENT_MATCH:
        emit_match(emitter, statement);
        break;
    case STATEMENT_WHILE:
        emit_loop(emitter, statement, emit_while);
        break;
    case STATEMENT_REPEAT:
        emit_loop(emitter, statement, emit_repeat);
        break;
    case STATEMENT_FOR:
        emit_loop(emitter, statement, emit_for);
        break;
    case STATEMENT_FOR_IN:
        emit_loop(emitter, statement, emit_for_in);
        break;
    case STATEMENT_LABEL:
        statement->label_number = label_here(emitter);
        break;
    case STATEMENT_GOTO:
        emit_goto(emitter, statement);
        break;
    case STATEMENT_BREAK:
    case STATEMENT_CONTINUE:
        emit_loop_exit(emitter, statement);
        break;
    case STATEMENT_RETURN:
        emit_return(emitter, statement);
        break;
    case STATEMENT_START:
        emit_start(emitter, statement->value, statement->last);
        break;
    case STATEMENT_WAIT:
        emit_wait(emitter, statement);
        break;
    case STATEMENT_WAIT_UNTIL:
        emit_wait_until(emitter, statement);
        break;
    case STATEMENT_YIELD:
        emit(emitter, statement->span, OP_YIELD, emitter->top, 0, 0);
        break;
    case STATEMENT_FOREGROUND:
        emit_foreground(emitter, statement);
        break;
    case STATEMENT_ASSERT:
        emit_assert(emitter, statement);
        break;
    }
}

void emit_statements(Emitter *emitter, Statement *first) {
    Mark mark = scope_mark(emitter);
    int32_t command = emitter->command;
    for (Statement *statement = first; statement; statement = statement->next) {
        open_statement(emitter, statement);
        emit_statement(emitter, statement);
        if (!statement->next) {
            scope_close(emitter, statement->span, mark);
        }
    }
    emitter->command = command;
}
