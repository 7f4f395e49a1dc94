// Improvements to control flow, and the last step from labels to distances.
#include "script/compile/emit/code.h"

#include "script/compile/module.h"

#include <assert.h>

enum { MOST_HOPS = 16, ROTATE_MAX_INSTRUCTIONS = 6 };

// For each label, the position of the first instruction that follows it. Give it back with free().
static int32_t *find_labels(const Code *code) {
    int32_t *positions = memory_new((size_t)code->label_count, sizeof(int32_t));
    int32_t next = code->list.count;
    for (int32_t i = code->list.count - 1; i >= 0; i--) {
        if (code->list.items[i].op == OP_LABEL) {
            positions[code->list.items[i].b] = next;
        } else {
            next = i;
        }
    }
    return positions;
}

static int32_t past_labels(const Code *code, int32_t position) {
    while (position < code->list.count && code->list.items[position].op == OP_LABEL) {
        position++;
    }
    return position;
}

static void thread_jump(const Code *code, const int32_t *positions, Instruction *jump) {
    const Instruction *landing = &code->list.items[positions[jump->c]];
    for (int hops = 0; landing->op == OP_JUMP && hops < MOST_HOPS; hops++) {
        jump->c = landing->c;
        landing = &code->list.items[positions[jump->c]];
    }
    if (jump->op == OP_JUMP && leaves(landing)) {
        *jump = *landing;
    }
}

static void thread_jumps(Code *code) {
    int32_t *positions = find_labels(code);
    for (int32_t i = 0; i < code->list.count; i++) {
        if (has_target(&code->list.items[i])) {
            thread_jump(code, positions, &code->list.items[i]);
        }
    }
    free(positions);
}

void drop_unreached(Code *code) {
    int32_t *numbers = memory_new((size_t)code->label_count, sizeof(int32_t));
    Instruction *items = code->list.items;
    int32_t label_count = 0;
    for (int32_t i = 0; i < code->list.count; i++) {
        if (has_target(&items[i]) && numbers[items[i].c] == 0) {
            numbers[items[i].c] = ++label_count;
        }
    }
    int32_t kept = 0;
    bool is_reached = true;
    for (int32_t i = 0; i < code->list.count; i++) {
        Instruction instruction = items[i];
        if (instruction.op == OP_LABEL ? numbers[instruction.b] == 0 : !is_reached) {
            continue;
        }
        if (instruction.op == OP_LABEL) {
            instruction.b = numbers[instruction.b] - 1;
        } else if (has_target(&instruction)) {
            instruction.c = numbers[instruction.c] - 1;
        }
        is_reached = !leaves(&instruction);
        items[kept++] = instruction;
    }
    code->list.count = kept;
    code->label_count = label_count;
    free(numbers);
}

// Drops a jump to the next instruction, and makes a branch over a jump into one branch.
static void drop_short_jumps(Code *code) {
    int32_t *positions = find_labels(code);
    Instruction *items = code->list.items;
    int32_t kept = 0;
    for (int32_t i = 0; i < code->list.count; i++) {
        Instruction instruction = items[i];
        bool is_plain_jump = instruction.op == OP_JUMP || is_if(&instruction);
        if (is_plain_jump && positions[instruction.c] == past_labels(code, i + 1)) {
            continue;
        }
        if (is_if(&instruction) && items[i + 1].op == OP_JUMP &&
            positions[instruction.c] == past_labels(code, i + 2)) {
            instruction = branch_inverted(instruction);
            instruction.c = items[++i].c;
        }
        items[kept++] = instruction;
    }
    code->list.count = kept;
    free(positions);
}

void tidy_jumps(Code *code) {
    if (code->label_count > 0) {
        drop_short_jumps(code);
        thread_jumps(code);
        drop_unreached(code);
    }
}

// The position of the int branch that ends a short run of calculations from `start`; or NOT_FOUND.
static int32_t find_test(const Code *code, int32_t start) {
    for (int32_t i = start; i < code->list.count && i <= start + ROTATE_MAX_INSTRUCTIONS; i++) {
        const Instruction *instruction = &code->list.items[i];
        const OpcodeInfo *info = &opcode_info[instruction->op];
        if (instruction->op >= OP_IF_EQ && instruction->op <= OP_IF_GE_N) {
            return i;
        }
        if (info->roles[0] != ROLE_OUT || info->trait == TRAIT_OWNING) {
            break;
        }
    }
    return NOT_FOUND;
}

// The test is copied to the bottom, where it jumps to a new label just after the original. If the
// loop's end does not follow at once, a jump goes there.
void rotate_loops(Code *code) {
    int32_t *positions = find_labels(code);
    int32_t *labels_after = memory_new((size_t)code->list.count, sizeof(int32_t));
    const Instruction *items = code->list.items;
    int32_t first_new_label = code->label_count;
    for (int32_t i = 0; i < code->list.count; i++) {
        int32_t test = items[i].op == OP_LOOP ? find_test(code, positions[items[i].c]) : NOT_FOUND;
        if (test != NOT_FOUND && test < i && positions[items[test].c] > i &&
            labels_after[test] == 0) {
            labels_after[test] = code->label_count++;
        }
    }

    Code rotated = {.label_count = code->label_count, .register_count = code->register_count};
    for (int32_t i = 0; code->label_count > first_new_label && i < code->list.count; i++) {
        int32_t test = items[i].op == OP_LOOP ? find_test(code, positions[items[i].c]) : NOT_FOUND;
        if (test == NOT_FOUND || labels_after[test] == 0) {
            ARRAY_PUSH(&rotated.list, items[i]);
        } else {
            for (int32_t j = positions[items[i].c]; j < test; j++) {
                ARRAY_PUSH(&rotated.list, items[j]);
            }
            Instruction again = branch_inverted(items[test]);
            again.op += OP_LOOP_EQ - OP_IF_EQ;
            again.c = labels_after[test];
            again.site = items[i].site;
            ARRAY_PUSH(&rotated.list, again);
            ARRAY_PUSH(&rotated.list, (Instruction){OP_JUMP, 0, 0, items[test].c, items[i].site});
        }
        if (labels_after[i] != 0) {
            ARRAY_PUSH(&rotated.list,
                       (Instruction){OP_LABEL, 0, labels_after[i], 0, items[i].site});
        }
    }
    if (rotated.list.count > 0) {
        ARRAY_FREE(&code->list);
        *code = rotated;
        tidy_jumps(code);
    }
    free(labels_after);
    free(positions);
}

// A RESUME is moved to the end, with a jump back, so that a script that runs never meets it.
void assemble(Compiler *compiler, const Code *code, Function *function) {
    Program *program = &compiler->content->program;
    int32_t *positions = memory_new((size_t)code->label_count, sizeof(int32_t));
    int32_t in_line = 0;
    int32_t resumes = 0;
    for (int32_t i = 0; i < code->list.count; i++) {
        const Instruction *instruction = &code->list.items[i];
        if (instruction->op == OP_LABEL) {
            positions[instruction->b] = in_line;
        }
        resumes += instruction->op == OP_RESUME;
        in_line += instruction->op != OP_LABEL && instruction->op != OP_RESUME;
    }

    Instruction *assembled = KEEP(compiler, Instruction, in_line + 2 * resumes);
    int32_t *starts = KEEP(compiler, int32_t, function->command_count);
    for (int32_t i = 0; i < function->command_count; i++) {
        starts[i] = NOT_FOUND;
    }
    int32_t next = 0;
    int32_t end = in_line;
    for (int32_t i = 0; i < code->list.count; i++) {
        Instruction instruction = code->list.items[i];
        if (instruction.op == OP_RESUME) {
            starts[program->sites.items[instruction.site].command] = end;
            assembled[end] = instruction;
            assembled[end + 1] = (Instruction){OP_JUMP, 0, 0, next - (end + 1), instruction.site};
            end += 2;
        } else if (instruction.op != OP_LABEL) {
            instruction.c =
                has_target(&instruction) ? positions[instruction.c] - next : instruction.c;
            assembled[next++] = instruction;
        }
    }
    assert(leaves(&assembled[in_line - 1]));
    free(positions);

    function->code = assembled;
    function->code_count = end;
    function->command_starts = starts;
    function->register_count = code->register_count;
    program->most_registers = (int32_t)int_max(program->most_registers, code->register_count);
    Module *module = compiler->target.module;
    module->most_registers = (int32_t)int_max(module->most_registers, code->register_count);
}
