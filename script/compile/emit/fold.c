#include "script/compile/emit/fold.h"

static bool is_small(int64_t value) {
    return value > INT32_MIN && value < INT32_MAX;
}

static Instruction with(Instruction instruction, Opcode opcode, int32_t b, int64_t c) {
    return (Instruction){(uint16_t)opcode, instruction.a, b, (int32_t)c, instruction.site};
}

static Instruction loading(Instruction instruction, int64_t bits) {
    Instruction load = instruction_loading(instruction.a, bits);
    load.site = instruction.site;
    return load;
}

// Returns false where the instruction would fault, which is left for it to do when it runs.
static bool calculate(Opcode opcode, int64_t b, int64_t c, int64_t *result) {
    switch (opcode) {
    case OP_ADD:
    case OP_ADD_N:
        return !__builtin_add_overflow(b, c, result);
    case OP_SUBTRACT:
        return !__builtin_sub_overflow(b, c, result);
    case OP_MULTIPLY:
    case OP_MULTIPLY_N:
        return !__builtin_mul_overflow(b, c, result);
    case OP_DIVIDE:
    case OP_DIVIDE_N:
        *result = c > 0 ? b / c : 0;
        return c > 0;
    case OP_REMAINDER:
    case OP_REMAINDER_N:
        *result = c > 0 ? b % c : 0;
        return c > 0;
    case OP_NEGATE:
        return !__builtin_sub_overflow((int64_t)0, b, result);
    case OP_ABS:
        *result = b;
        return b >= 0 || !__builtin_sub_overflow((int64_t)0, b, result);
    case OP_MIN:
        *result = int_min(b, c);
        return true;
    case OP_MAX:
        *result = int_max(b, c);
        return true;
    case OP_TO_REAL:
        *result = (Value){.real = (double)b}.integer;
        return true;
    case OP_MOVE:
        *result = b;
        return true;
    default:
        return false;
    }
}

static Instruction with_immediate(Instruction instruction, int32_t reg, int64_t constant) {
    if (!is_small(constant)) {
        return instruction;
    }
    switch (instruction.op) {
    case OP_ADD:
    case OP_SUBTRACT:
        return constant == 0 ? with(instruction, OP_MOVE, reg, 0)
                             : with(instruction, OP_ADD_N, reg,
                                    instruction.op == OP_ADD ? constant : -constant);
    case OP_MULTIPLY:
        return constant == 1 ? with(instruction, OP_MOVE, reg, 0)
                             : with(instruction, OP_MULTIPLY_N, reg, constant);
    case OP_DIVIDE:
        return constant > 0 ? with(instruction, OP_DIVIDE_N, reg, constant) : instruction;
    case OP_REMAINDER:
        return constant > 0 ? with(instruction, OP_REMAINDER_N, reg, constant) : instruction;
    default:
        return instruction;
    }
}

static Instruction fold_arithmetic(Instruction instruction, const Fact *facts) {
    const OperandRole *roles = opcode_info[instruction.op].roles;
    Fact b = facts[instruction.b];
    Fact c = roles[2] == ROLE_IN ? facts[instruction.c] : (Fact){FACT_CONSTANT, instruction.c};
    int64_t result = 0;
    if (b.kind == FACT_CONSTANT && c.kind == FACT_CONSTANT &&
        calculate(instruction.op, b.value, c.value, &result)) {
        return loading(instruction, result);
    }
    if (c.kind == FACT_CONSTANT) {
        return with_immediate(instruction, instruction.b, c.value);
    }
    bool commutes = instruction.op == OP_ADD || instruction.op == OP_MULTIPLY;
    return commutes && b.kind == FACT_CONSTANT ? with_immediate(instruction, instruction.c, b.value)
                                               : instruction;
}

static Instruction compare_with(Instruction branch, Opcode opcode, int32_t reg, int64_t constant) {
    return (Instruction){(uint16_t)opcode, (uint16_t)reg, (int32_t)constant, branch.c, branch.site};
}

static Instruction branch_with_immediate(Instruction branch, const Fact *facts) {
    Fact a = facts[branch.a];
    Fact b = facts[branch.b];
    bool is_equality = branch.op == OP_IF_EQ || branch.op == OP_IF_NE;
    Opcode equality = branch.op == OP_IF_EQ ? OP_IF_EQ_N : OP_IF_NE_N;
    if (b.kind == FACT_CONSTANT && is_small(b.value)) {
        return is_equality
                   ? compare_with(branch, equality, branch.a, b.value)
                   : compare_with(branch, OP_IF_LT_N, branch.a, b.value + (branch.op == OP_IF_LE));
    }
    if (a.kind == FACT_CONSTANT && is_small(a.value)) {
        return is_equality
                   ? compare_with(branch, equality, branch.b, a.value)
                   : compare_with(branch, OP_IF_GE_N, branch.b, a.value + (branch.op == OP_IF_LT));
    }
    return branch;
}

static Instruction decided(Instruction branch, int64_t value) {
    bool is_equality = branch.op == OP_IF_EQ_N || branch.op == OP_IF_NE_N;
    bool holds = is_equality ? value == branch.b : value < branch.b;
    bool is_taken = holds == (branch.op == OP_IF_EQ_N || branch.op == OP_IF_LT_N);
    return (Instruction){is_taken ? OP_JUMP : OP_LABEL, 0, 0, branch.c, branch.site};
}

static Instruction fold_store(Instruction store, const Fact *facts) {
    int32_t value = (int32_t)facts[store.a].value;
    switch (store.op) {
    case OP_SET_GLOBAL:
        return (Instruction){OP_SET_GLOBAL_N, 0, store.b, value, store.site};
    case OP_SET_SELF:
        return (Instruction){OP_SET_SELF_N, 0, store.b, value, store.site};
    case OP_SET_SLOT:
        return (Instruction){OP_SET_SLOT_N, (uint16_t)store.b, store.c, value, store.site};
    case OP_SET_ITEM:
        return (Instruction){OP_SET_ITEM_N, (uint16_t)store.c, store.b, value, store.site};
    case OP_SET_GLOBAL_ITEM:
        return (Instruction){OP_SET_GLOBAL_ITEM_N, (uint16_t)store.c, store.b, value, store.site};
    default:
        return store;
    }
}

Instruction fold(Instruction instruction, const Fact *facts) {
    const OperandRole *roles = opcode_info[instruction.op].roles;
    if (instruction.op >= OP_IF_EQ && instruction.op <= OP_IF_LE) {
        instruction = branch_with_immediate(instruction, facts);
    }
    if (instruction.op >= OP_IF_EQ_N && instruction.op <= OP_IF_GE_N) {
        Fact a = facts[instruction.a];
        return a.kind == FACT_CONSTANT ? decided(instruction, a.value) : instruction;
    }
    if (instruction.op == OP_WAIT) {
        Fact frames = facts[instruction.b];
        bool is_known = frames.kind == FACT_CONSTANT && frames.value > 0 && is_small(frames.value);
        return is_known ? with(instruction, OP_WAIT_N, (int32_t)frames.value, 0) : instruction;
    }
    if (roles[0] == ROLE_IN && facts[instruction.a].kind == FACT_CONSTANT &&
        is_small(facts[instruction.a].value)) {
        return fold_store(instruction, facts);
    }
    if (roles[0] == ROLE_OUT && roles[1] == ROLE_IN) {
        instruction = fold_arithmetic(instruction, facts);
    }
    if (instruction.op == OP_MOVE && instruction.a == instruction.b) {
        instruction.op = OP_LABEL;
    }
    return instruction;
}
