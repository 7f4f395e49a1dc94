// Liveness: which registers are still to be read. The code is rewritten from bottom to top.
#include "script/compile/emit/code.h"

#include <string.h>

enum { WORD_BITS = 64, SET_WORDS = OPTIMISER_MAX_REGISTERS / WORD_BITS };

typedef struct {
    uint64_t words[SET_WORDS];
} Registers;

// Where the sweep has got to.
typedef struct {
    int32_t position;   // Of the next instruction to look at, in the old code.
    int32_t first_kept; // The new code gathers at the end of its array.
    Registers live;
} Cursor;

typedef struct {
    Registers live;
    Cursor lowest_jump; // Just before the first jump to it that the sweep met; `position` is 0 if
                        // none.
} Label;

typedef struct {
    const Program *program;
    Label *labels;
    Cursor now;
} Liveness;

static bool is_live(const Liveness *liveness, int32_t reg) {
    return (liveness->now.live.words[reg / WORD_BITS] >> (reg % WORD_BITS)) & 1;
}

static void mark_read(Liveness *liveness, int32_t first, int32_t count) {
    for (int32_t reg = first; reg < first + count; reg++) {
        liveness->now.live.words[reg / WORD_BITS] |= UINT64_C(1) << (reg % WORD_BITS);
    }
}

// Goes from what is live after an instruction to what is live before it.
static void step_back(Liveness *liveness, const Instruction *instruction) {
    const OperandRole *roles = opcode_info[instruction->op].roles;
    if (leaves(instruction)) {
        liveness->now.live = (Registers){0};
    }
    if (has_target(instruction)) {
        for (int i = 0; i < SET_WORDS; i++) {
            liveness->now.live.words[i] |= liveness->labels[instruction->c].live.words[i];
        }
    }
    if (roles[0] == ROLE_OUT) {
        liveness->now.live.words[instruction->a / WORD_BITS] &=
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

// A jump from below went by what was known of the label then. If that was too little, back to it.
static void pass_label(Liveness *liveness, int32_t number, int32_t position) {
    Label *label = &liveness->labels[number];
    if (memcmp(&label->live, &liveness->now.live, sizeof(Registers)) != 0) {
        label->live = liveness->now.live;
        if (label->lowest_jump.position > position) {
            liveness->now = label->lowest_jump;
        }
    }
}

static bool is_needless(const Liveness *liveness, const Instruction *instruction) {
    return opcode_info[instruction->op].trait == TRAIT_PURE && !is_live(liveness, instruction->a);
}

// `t = ...; x = t` becomes `x = ...`, if nothing else reads `t`.
static bool absorbs_move(const Liveness *liveness, const Instruction *before,
                         const Instruction *move) {
    return move->op == OP_MOVE && opcode_info[before->op].roles[0] == ROLE_OUT &&
           before->a == move->b && !is_live(liveness, move->b);
}

static void step(Liveness *liveness, const Instruction *items, Instruction *out) {
    Cursor *now = &liveness->now;
    int32_t position = now->position;
    Instruction instruction = items[position];
    if (has_target(&instruction) &&
        liveness->labels[instruction.c].lowest_jump.position <= position) {
        liveness->labels[instruction.c].lowest_jump = *now;
    }
    now->position--;
    if (is_needless(liveness, &instruction)) {
        return;
    }
    while (now->position >= 0 && absorbs_move(liveness, &items[now->position], &instruction)) {
        uint16_t destination = instruction.a;
        instruction = items[now->position--];
        instruction.a = destination;
    }
    out[--now->first_kept] = instruction;
    if (instruction.op == OP_LABEL) {
        pass_label(liveness, instruction.b, position);
    } else {
        step_back(liveness, &instruction);
    }
}

void prune(const Program *program, Code *code) {
    int32_t count = code->list.count;
    Liveness liveness = {
        program, memory_new((size_t)code->label_count, sizeof(Label)), {count - 1, count}};
    Instruction *out = memory_resize(NULL, (size_t)count, sizeof(Instruction));
    int64_t steps_left = (int64_t)count * OPTIMISER_MAX_SWEEPS;
    while (liveness.now.position >= 0 && steps_left-- > 0) {
        step(&liveness, code->list.items, out);
    }
    if (liveness.now.position < 0) {
        code->list.count = count - liveness.now.first_kept;
        memcpy(code->list.items, out + liveness.now.first_kept,
               (size_t)code->list.count * sizeof(Instruction));
    }
    free(out);
    free(liveness.labels);
}
