#include "script/compile/emit/code.h"

Instruction branch_inverted(Instruction branch) {
    static const uint16_t opposites[OPCODE_COUNT] = {
        [OP_IF_EQ] = OP_IF_NE,           [OP_IF_NE] = OP_IF_EQ,
        [OP_IF_LT] = OP_IF_LE,           [OP_IF_LE] = OP_IF_LT,
        [OP_IF_EQ_N] = OP_IF_NE_N,       [OP_IF_NE_N] = OP_IF_EQ_N,
        [OP_IF_LT_N] = OP_IF_GE_N,       [OP_IF_GE_N] = OP_IF_LT_N,
        [OP_IF_EQ_REAL] = OP_IF_NE_REAL, [OP_IF_NE_REAL] = OP_IF_EQ_REAL,
        [OP_IF_LT_REAL] = OP_IF_LE_REAL, [OP_IF_LE_REAL] = OP_IF_LT_REAL,
    };
    Instruction inverted = branch;
    inverted.op = opposites[branch.op];

    // The opposite of `a < b` is `b <= a`, since no real is ever NaN.
    if (opcode_info[branch.op].roles[1] == ROLE_IN) {
        inverted.a = (uint16_t)branch.b;
        inverted.b = branch.a;
    }
    return inverted;
}

int32_t registers_exposed(const Program *program, const Instruction *instruction) {
    if (opcode_info[instruction->op].roles[0] == ROLE_KEPT) {
        return instruction->a;
    }
    if (instruction->op == OP_CALL) {
        const Function *callee = &program->functions.items[instruction->c];
        return callee->can_wait || program->has_traces ? instruction->b : 0;
    }
    return instruction->op == OP_CALL_COMMON || instruction->op == OP_START ? instruction->b : 0;
}

int32_t window_size(const Program *program, const Instruction *instruction) {
    switch (instruction->op) {
    case OP_CALL:
        return 1 + program->functions.items[instruction->c].parameter_count;
    case OP_CALL_COMMON:
    case OP_START:
        return 1 + instruction->c;
    case OP_NATIVE:
        return program->natives.items[instruction->c].argument_count;
    default:
        return 0;
    }
}

static void optimise(const Program *program, Code *code) {
    drop_unreached(code);
    if (code->register_count <= OPTIMISER_MAX_REGISTERS) {
        propagate(program, code);
        drop_unreached(code);
        prune(program, code);
    }
    tidy_jumps(code);
}

static Code with_calls_inlined(Compiler *compiler, Code code) {
    Code inlined = {.label_count = code.label_count, .register_count = code.register_count};
    ARRAY_RESERVE(&inlined.list, code.list.count);
    for (int32_t i = 0; i < code.list.count; i++) {
        Instruction instruction = code.list.items[i];
        ARRAY_PUSH(&inlined.list, instruction);
        const Code *callee = instruction.op == OP_CALL ? &compiler->inlinable[instruction.c] : NULL;
        if (callee && callee->list.count > 0 &&
            instruction.b + callee->register_count < OPTIMISER_MAX_REGISTERS) {
            inline_call(compiler, &inlined, callee);
        }
    }
    ARRAY_FREE(&code.list);
    return inlined;
}

void finish_function(Compiler *compiler, const Script *script, Code code) {
    Program *program = &compiler->content->program;
    if (compiler->inlinable && script->facts->callee_count > 0) {
        code = with_calls_inlined(compiler, code);
    }
    optimise(program, &code);
    rotate_loops(&code);

    Function *function = &program->functions.items[script->function];
    assemble(compiler, &code, function);
    bool is_common = script->function < compiler->content->commons.count;
    if (compiler->inlinable && is_common && is_inlinable(function, &code)) {
        compiler->inlinable[script->function] = code;
    } else {
        ARRAY_FREE(&code.list);
    }
}

void forget_inlinable_code(Compiler *compiler) {
    for (int32_t i = 0; compiler->inlinable && i < compiler->content->commons.count; i++) {
        ARRAY_FREE(&compiler->inlinable[i].list);
    }
    free(compiler->inlinable);
    compiler->inlinable = NULL;
}

Instruction instruction_loading(int32_t reg, int64_t bits) {
    if (bits >= INT32_MIN && bits <= INT32_MAX) {
        return (Instruction){OP_LOAD, (uint16_t)reg, (int32_t)bits};
    }
    return (Instruction){OP_LOAD_WIDE, (uint16_t)reg, (int32_t)(uint32_t)bits,
                         (int32_t)((uint64_t)bits >> 32)};
}
