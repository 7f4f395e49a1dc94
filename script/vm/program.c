#include "script/vm/program.h"

const OpcodeInfo opcode_info[OPCODE_COUNT] = {
#define OPCODE(name, a, b, c, trait, doc) {#name, {ROLE_##a, ROLE_##b, ROLE_##c}, TRAIT_##trait},
#include "script/vm/opcodes.def"
#undef OPCODE
};

int32_t instruction_operand(const Instruction *instruction, int index) {
    if (index == 0) {
        return instruction->a;
    }
    return index == 1 ? instruction->b : instruction->c;
}

void instruction_set_operand(Instruction *instruction, int index, int32_t value) {
    if (index == 0) {
        instruction->a = (uint16_t)value;
    } else if (index == 1) {
        instruction->b = value;
    } else {
        instruction->c = value;
    }
}
