// Copies small commons into their callers. The copy's sites remember the call, so a fault still
// reports the whole chain, and its ENTRY still counts as a call toward the limits.
#include "script/compile/emit/code.h"

enum { INLINE_MAX_INSTRUCTIONS = 96 };

bool is_inlinable(const Function *function, const Code *code) {
    if (function->can_wait || function->code_count > INLINE_MAX_INSTRUCTIONS) {
        return false;
    }
    for (int32_t i = 0; i < code->list.count; i++) {
        const OpcodeInfo *info = &opcode_info[code->list.items[i].op];
        if (info->roles[1] == ROLE_WINDOW || info->roles[0] == ROLE_KEPT) {
            return false;
        }
    }
    return true;
}

static int32_t copy_site(Program *program, int32_t site, int32_t call_site, int32_t offset) {
    Site copy = program->sites.items[site];
    copy.register_offset += offset;
    copy.inlined_at = copy.inlined_at == NO_SITE
                          ? call_site
                          : copy_site(program, copy.inlined_at, call_site, offset);
    ARRAY_PUSH(&program->sites, copy);
    return program->sites.count - 1;
}

static Instruction moved(Instruction instruction, int32_t register_offset, int32_t label_offset) {
    for (int i = 0; i < 3; i++) {
        OperandRole role = opcode_info[instruction.op].roles[i];
        int32_t operand = instruction_operand(&instruction, i);
        if (role >= ROLE_IN && role <= ROLE_ARGUMENTS) {
            instruction_set_operand(&instruction, i, operand + register_offset);
        } else if (role == ROLE_TARGET) {
            instruction_set_operand(&instruction, i, operand + label_offset);
        }
    }
    if (instruction.op == OP_LABEL) {
        instruction.b += label_offset;
    }
    return instruction;
}

void inline_call(Compiler *compiler, Code *code, const Code *callee) {
    Program *program = &compiler->content->program;
    Instruction call = code->list.items[--code->list.count];
    bool gives_object = type_is_object(program->functions.items[call.c].result);
    int32_t offset = call.b + 1;
    int32_t first_label = code->label_count;
    int32_t end = first_label + callee->label_count;
    code->label_count = end + 1;
    code->register_count = (int32_t)int_max(code->register_count, offset + callee->register_count);

    int32_t site = NO_SITE;
    for (int32_t i = 0; i < callee->list.count; i++) {
        Instruction instruction = moved(callee->list.items[i], offset, first_label);
        if (i == 0 || instruction.site != callee->list.items[i - 1].site) {
            site = copy_site(program, instruction.site, call.site, offset);
        }
        instruction.site = site;
        if (instruction.op == OP_ENTRY && i > 0) {
            instruction.b++;
        }
        if (instruction.op == OP_RETURN) {
            ARRAY_PUSH(&code->list, (Instruction){gives_object ? OP_MOVE_OBJECT : OP_MOVE, call.a,
                                                  instruction.a, 0, site});
        }
        if (instruction.op == OP_RETURN || instruction.op == OP_RETURN_NOTHING) {
            instruction = (Instruction){OP_JUMP, 0, 0, end, site};
        }
        ARRAY_PUSH(&code->list, instruction);
    }
    ARRAY_PUSH(&code->list, (Instruction){OP_LABEL, 0, end, 0, call.site});
}
