#include "script/compile/emit/emitter.h"

#include "script/commands/runtime.h"

#include <assert.h>

static bool is_same_site(const Site *a, const Site *b) {
    return a->span.file == b->span.file && a->span.offset == b->span.offset &&
           a->span.length == b->span.length && a->locals == b->locals &&
           a->function == b->function && a->command == b->command && a->inlined_at == b->inlined_at;
}

static int32_t site_at(Emitter *emitter, Span span) {
    Program *program = &emitter->compiler->content->program;
    Site site = {span, emitter->locals, emitter->script->function, emitter->command, NO_SITE, 0};
    if (program->sites.count == 0 || !is_same_site(&ARRAY_LAST(&program->sites), &site)) {
        ARRAY_PUSH(&program->sites, site);
    }
    return program->sites.count - 1;
}

// No script stops at one of these, so any site of the same command will do for the disassembler.
static bool needs_own_site(const Emitter *emitter, Opcode opcode) {
    OpcodeTrait trait = opcode_info[opcode].trait;
    bool never_stops =
        trait == TRAIT_PURE || trait == TRAIT_SAFE || opcode == OP_JUMP || opcode == OP_COPY_OBJECT;
    if (!never_stops) {
        return true;
    }
    assert(emitter->code.list.items); // It starts with ENTRY.
    const Program *program = &emitter->compiler->content->program;
    return program->sites.items[ARRAY_LAST(&emitter->code.list).site].command != emitter->command;
}

void emit(Emitter *emitter, Span span, Opcode opcode, int32_t a, int32_t b, int32_t c) {
    int32_t site = needs_own_site(emitter, opcode) ? site_at(emitter, span)
                                                   : ARRAY_LAST(&emitter->code.list).site;
    ARRAY_PUSH(&emitter->code.list, (Instruction){(uint16_t)opcode, (uint16_t)a, b, c, site});
}

void emit_probe(Emitter *emitter, Span span, TracePoint point) {
    if (emitter->compiler->content->program.has_probes && span.file) {
        emit(emitter, span, OP_TRACE, emitter->top, (int32_t)point, 0);
    }
}

void emit_load(Emitter *emitter, Span span, int32_t reg, Value value) {
    Instruction load = instruction_loading(reg, value.integer);
    emit(emitter, span, load.op, reg, load.b, load.c);
}

void emit_runtime(Emitter *emitter, Span span, const Native *native, int32_t result,
                  int32_t first) {
    emit(emitter, span, OP_NATIVE, result, first, compiler_native(emitter->compiler, *native));
}

int32_t label_new(Emitter *emitter) {
    return emitter->code.label_count++;
}

void label_place(Emitter *emitter, int32_t label) {
    int32_t site = ARRAY_LAST(&emitter->code.list).site;
    ARRAY_PUSH(&emitter->code.list, (Instruction){OP_LABEL, 0, label, 0, site});
}

int32_t register_new(Emitter *emitter) {
    emitter->code.register_count = (int32_t)int_max(emitter->code.register_count, emitter->top + 1);
    return emitter->top++;
}

static Local *add_local(Emitter *emitter, LocalKind kind, const char *name, Type type,
                        int32_t reg) {
    Local *local = KEEP(emitter->compiler, Local, 1);
    *local = (Local){emitter->locals, name, type, kind, reg, emitter->command};
    emitter->locals = local;
    return local;
}

void scope_add(Emitter *emitter, Declared *declared, int32_t reg) {
    const char *name = arena_text(emitter->compiler->target.kept, declared->name);
    declared->local = add_local(emitter, declared->kind, name, declared->type, reg);
}

void scope_add_temporary(Emitter *emitter, Type type, int32_t reg) {
    if (type_is_object(type)) {
        add_local(emitter, LOCAL_TEMPORARY, "", type, reg);
    }
}

void scope_add_held(Emitter *emitter, int32_t number, Type type, int32_t reg) {
    const char *name = arena_format(emitter->compiler->target.kept, "held %d", (int)number);
    add_local(emitter, LOCAL_HELD, name, type, reg);
}

Mark scope_mark(const Emitter *emitter) {
    return (Mark){emitter->locals, emitter->top};
}

void emit_scope_exit(Emitter *emitter, Span span, const Local *locals) {
    for (const Local *local = emitter->locals; local != locals; local = local->outer) {
        if (type_is_object(local->type)) {
            emit(emitter, span, OP_RELEASE, local->reg, 0, 0);
        } else if (local->kind == LOCAL_FOREGROUND) {
            emit_runtime(emitter, span, &runtime_leave_foreground, local->reg, local->reg);
        }
    }
}

void scope_close(Emitter *emitter, Span span, Mark mark) {
    emit_scope_exit(emitter, span, mark.locals);
    emitter->locals = mark.locals;
    emitter->top = mark.top;
}

// The code has the registers that the `let` had, but owns none of them.
static void emit_first_value(const Emitter *host, const Statement *let) {
    Local *local = let->declared->local;
    Emitter emitter = {.compiler = host->compiler,
                       .script = host->script,
                       .top = local->reg,
                       .command = let->command,
                       .common_self = host->common_self};
    emit(&emitter, let->span, OP_ENTRY, 0, 1, 0);
    emit_owned(&emitter, let->value, register_new(&emitter));
    emit(&emitter, let->span, OP_RETURN, local->reg, 0, 0);

    Function *function = KEEP(host->compiler, Function, 1);
    *function =
        (Function){local->name, let->span, .parameter_count = local->reg, .result = local->type};
    assemble(host->compiler, &emitter.code, function);
    local->first_value = function;
    ARRAY_FREE(&emitter.code.list);
}

void emit_first_values(Emitter *emitter) {
    for (int32_t i = 0; i < emitter->plain_lets.count; i++) {
        if (emitter->plain_lets.items[i]->declared->local->reg < emitter->top) {
            emit_first_value(emitter, emitter->plain_lets.items[i]);
        }
    }
    emitter->plain_lets.count = 0;
}

static void add_parameters(Emitter *emitter, Declared *last) {
    if (last) {
        add_parameters(emitter, last->outer);
        scope_add(emitter, last, register_new(emitter));
    }
}

Code emit_script(Compiler *compiler, const Script *script) {
    Span span = compiler->content->program.functions.items[script->function].span;
    Emitter emitter = {.compiler = compiler, .script = script, .command = NOT_FOUND};
    add_parameters(&emitter, script->parameters);
    emit(&emitter, span, OP_ENTRY, 0, 1, 0);
    if (script->uses_common_self) {
        int32_t reg = register_new(&emitter);
        emit(&emitter, span, OP_LOAD, reg, script->common, 0);
        emit_runtime(&emitter, span, &runtime_common_self, reg, reg);
        add_local(&emitter, LOCAL_SELF, "self", TYPE(TYPE_VOID), reg);
        emitter.common_self = reg;
    }

    emit_statements(&emitter, script->body);
    emit_scope_exit(&emitter, span, NULL);
    emit(&emitter, span, OP_RETURN_NOTHING, 0, 0, 0);
    emit_departures(&emitter);
    ARRAY_FREE(&emitter.departures);
    ARRAY_FREE(&emitter.plain_lets);
    ARRAY_FREE(&emitter.evaluated);
    if (emitter.code.register_count > FUNCTION_MAX_REGISTERS) {
        diag_error(compiler->diag, "too-many-locals", span,
                   "this script passes the limit of %d values held at once",
                   FUNCTION_MAX_REGISTERS);
    }
    return emitter.code;
}
