// Liveness: which registers are still to be read. It is kept for each label, and the code is swept
// from bottom to top until that stops growing.
#include "script/compile/emit/code.h"

#include <string.h>

enum { WORD_BITS = 64, SET_WORDS = OPTIMISER_MAX_REGISTERS / WORD_BITS };

typedef struct {
    uint64_t words[SET_WORDS];
} Registers;

typedef struct {
    const Program *program;
    Code *code;
    Registers *at_labels;
    bool *label_was_read; // In this sweep, by a jump from below.
    Registers live;
    bool needs_another_sweep;
} Liveness;

static bool is_live(const Liveness *liveness, int32_t reg) {
    return (liveness->live.words[reg / WORD_BITS] >> (reg % WORD_BITS)) & 1;
}

static void mark_read(Liveness *liveness, int32_t first, int32_t count) {
    for (int32_t reg = first; reg < first + count; reg++) {
        liveness->live.words[reg / WORD_BITS] |= UINT64_C(1) << (reg % WORD_BITS);
    }
}

// Goes from what is live after an instruction to what is live before it.
static void step_back(Liveness *liveness, const Instruction *instruction) {
    const OperandRole *roles = opcode_info[instruction->op].roles;
    if (leaves(instruction)) {
        liveness->live = (Registers){0};
    }
    if (has_target(instruction)) {
        liveness->label_was_read[instruction->c] = true;
        for (int i = 0; i < SET_WORDS; i++) {
            liveness->live.words[i] |= liveness->at_labels[instruction->c].words[i];
        }
    }
    if (roles[0] == ROLE_OUT) {
        liveness->live.words[instruction->a / WORD_BITS] &=
            ~(UINT64_C(1) << (instruction->a % WORD_BITS));
    }
    for (int i = 0; i < 3; i++) {
        if (roles[i] == ROLE_IN || roles[i] == ROLE_INOUT || roles[i] == ROLE_TWO) {
            mark_read(liveness, instruction_operand(instruction, i), roles[i] == ROLE_TWO ? 2 : 1);
        }
    }
    mark_read(liveness, instruction->b, window_size(liveness->program, instruction));
    mark_read(liveness, 0, registers_exposed(liveness->program, instruction));
}

static void pass_label(Liveness *liveness, int32_t label) {
    Registers *known = &liveness->at_labels[label];
    if (memcmp(known, &liveness->live, sizeof *known) != 0) {
        *known = liveness->live;
        liveness->needs_another_sweep |= liveness->label_was_read[label];
    }
}

static bool is_needless(const Liveness *liveness, const Instruction *instruction) {
    return opcode_info[instruction->op].trait == TRAIT_PURE && !is_live(liveness, instruction->a);
}

// `t = ...; x = t` becomes `x = ...`, if nothing else reads `t`.
static bool absorbs_move(const Liveness *liveness, Instruction *before, const Instruction *move) {
    if (move->op != OP_MOVE || opcode_info[before->op].roles[0] != ROLE_OUT ||
        before->a != move->b || is_live(liveness, move->b)) {
        return false;
    }
    before->a = move->a;
    return true;
}

// What is kept gathers at the end of the list. Returns where that begins.
static int32_t sweep(Liveness *liveness, bool rewrites) {
    Instruction *items = liveness->code->list.items;
    int32_t first_kept = liveness->code->list.count;
    memset(liveness->label_was_read, 0, (size_t)liveness->code->label_count * sizeof(bool));
    liveness->live = (Registers){0};
    liveness->needs_another_sweep = false;
    for (int32_t i = first_kept - 1; i >= 0; i--) {
        if (items[i].op == OP_LABEL) {
            pass_label(liveness, items[i].b);
        } else if (is_needless(liveness, &items[i]) ||
                   (rewrites && i > 0 && absorbs_move(liveness, &items[i - 1], &items[i]))) {
            continue;
        } else {
            step_back(liveness, &items[i]);
        }
        if (rewrites) {
            items[--first_kept] = items[i];
        }
    }
    return first_kept;
}

void prune(const Program *program, Code *code) {
    Liveness liveness = {
        .program = program,
        .code = code,
        .at_labels = memory_new((size_t)code->label_count, sizeof(Registers)),
        .label_was_read = memory_new((size_t)code->label_count, sizeof(bool)),
        .needs_another_sweep = code->label_count > 0,
    };
    for (int sweeps = 0; liveness.needs_another_sweep && sweeps < OPTIMISER_MAX_SWEEPS; sweeps++) {
        sweep(&liveness, false);
    }
    if (!liveness.needs_another_sweep) {
        int32_t dropped = sweep(&liveness, true);
        code->list.count -= dropped;
        memmove(code->list.items, code->list.items + dropped,
                (size_t)code->list.count * sizeof(Instruction));
    }
    free(liveness.at_labels);
    free(liveness.label_was_read);
}
