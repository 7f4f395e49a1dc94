// Constant and copy propagation. Facts are kept for each label, and the code is swept from top to
// bottom until they hold for every way in.
#include "script/compile/emit/fold.h"

#include <string.h>

enum { MOST_FACTS = 4 * 1024 * 1024 };

typedef struct {
    const Program *program;
    Code *code;
    Fact *at_labels; // `register_count` for each label.
    bool *label_is_reached;
    bool *label_is_passed; // In this sweep.
    Fact now[OPTIMISER_MAX_REGISTERS];
    int32_t copy_count; // At least as many as are in `now`.
    bool is_reached;
    bool needs_another_sweep;
} Flow;

static Fact *facts_at(const Flow *flow, int32_t label) {
    return &flow->at_labels[(size_t)label * (size_t)flow->code->register_count];
}

static void flow_into(Flow *flow, int32_t label) {
    Fact *facts = facts_at(flow, label);
    bool changed = !flow->label_is_reached[label];
    if (changed) {
        flow->label_is_reached[label] = true;
        memcpy(facts, flow->now, (size_t)flow->code->register_count * sizeof(Fact));
    }
    for (int32_t i = 0; i < flow->code->register_count; i++) {
        if (facts[i].kind != FACT_UNKNOWN &&
            (facts[i].kind != flow->now[i].kind || facts[i].value != flow->now[i].value)) {
            facts[i].kind = FACT_UNKNOWN;
            changed = true;
        }
    }
    flow->needs_another_sweep |= changed && flow->label_is_passed[label];
}

static void pass_label(Flow *flow, int32_t label) {
    if (flow->is_reached) {
        flow_into(flow, label);
    }
    flow->label_is_passed[label] = true;
    flow->is_reached = flow->label_is_reached[label];
    flow->copy_count = 1;
    memcpy(flow->now, facts_at(flow, label), (size_t)flow->code->register_count * sizeof(Fact));
}

// Forgets the registers from `first` up to, not including, `end`, and all copies of them.
static void forget(Flow *flow, int32_t first, int32_t end) {
    for (int32_t i = first; i < end; i++) {
        flow->now[i].kind = FACT_UNKNOWN;
    }
    if (flow->copy_count == 0) {
        return;
    }
    flow->copy_count = 0;
    for (int32_t i = 0; i < flow->code->register_count; i++) {
        Fact *fact = &flow->now[i];
        if (fact->kind == FACT_COPY && fact->value >= first && fact->value < end) {
            fact->kind = FACT_UNKNOWN;
        }
        flow->copy_count += fact->kind == FACT_COPY;
    }
}

static Instruction reading_originals(const Flow *flow, Instruction instruction) {
    for (int i = 0; i < 3; i++) {
        OperandRole role = opcode_info[instruction.op].roles[i];
        if (role == ROLE_IN ||
            (role == ROLE_ARGUMENTS && window_size(flow->program, &instruction) == 1)) {
            Fact fact = flow->now[instruction_operand(&instruction, i)];
            if (fact.kind == FACT_COPY) {
                instruction_set_operand(&instruction, i, (int32_t)fact.value);
            }
        }
    }
    return instruction;
}

static void learn(Flow *flow, const Instruction *instruction) {
    const OperandRole *roles = opcode_info[instruction->op].roles;
    int32_t exposed = registers_exposed(flow->program, instruction);
    if (exposed > 0 || roles[0] == ROLE_KEPT) {
        forget(flow, 0, flow->code->register_count);
    } else if (roles[1] == ROLE_WINDOW) {
        forget(flow, instruction->b, flow->code->register_count);
    }
    for (int i = 0; i < 2; i++) {
        if (roles[i] == ROLE_OUT || roles[i] == ROLE_INOUT) {
            int32_t reg = instruction_operand(instruction, i);
            forget(flow, reg, reg + 1);
        }
    }

    if (instruction->op == OP_LOAD) {
        flow->now[instruction->a] = (Fact){FACT_CONSTANT, instruction->b};
    } else if (instruction->op == OP_LOAD_WIDE) {
        uint64_t bits = (uint64_t)(uint32_t)instruction->c << 32 | (uint32_t)instruction->b;
        flow->now[instruction->a] = (Fact){FACT_CONSTANT, (int64_t)bits};
    } else if (instruction->op == OP_MOVE) {
        flow->now[instruction->a] = (Fact){FACT_COPY, instruction->b};
        flow->copy_count++;
    }
}

// Once the facts hold, a last sweep `rewrites` the code by them.
static void sweep(Flow *flow, bool rewrites) {
    Code *code = flow->code;
    int32_t kept = 0;
    memset(flow->label_is_passed, 0, (size_t)code->label_count * sizeof(bool));
    forget(flow, 0, code->register_count);
    flow->is_reached = true;
    flow->needs_another_sweep = false;
    for (int32_t i = 0; i < code->list.count; i++) {
        Instruction instruction = code->list.items[i];
        if (instruction.op == OP_LABEL) {
            pass_label(flow, instruction.b);
        } else if (!flow->is_reached) {
            continue;
        } else {
            instruction = fold(reading_originals(flow, instruction), flow->now);
            if (instruction.op == OP_LABEL) {
                continue;
            }
            learn(flow, &instruction);
            if (has_target(&instruction)) {
                flow_into(flow, instruction.c);
            }
            flow->is_reached = !leaves(&instruction);
        }
        if (rewrites) {
            code->list.items[kept++] = instruction;
        }
    }
    if (rewrites) {
        code->list.count = kept;
    }
}

static bool jumps_back(const Code *code, bool *is_passed) {
    for (int32_t i = 0; i < code->list.count; i++) {
        const Instruction *instruction = &code->list.items[i];
        if (instruction->op == OP_LABEL) {
            is_passed[instruction->b] = true;
        } else if (has_target(instruction) && is_passed[instruction->c]) {
            return true;
        }
    }
    return false;
}

void propagate(const Program *program, Code *code) {
    size_t labels = (size_t)code->label_count;
    if (labels * (size_t)code->register_count > MOST_FACTS) {
        return;
    }
    Flow flow = {
        .program = program,
        .code = code,
        .at_labels = memory_new(labels * (size_t)code->register_count, sizeof(Fact)),
        .label_is_reached = memory_new(labels, sizeof(bool)),
        .label_is_passed = memory_new(labels, sizeof(bool)),
    };
    flow.needs_another_sweep = jumps_back(code, flow.label_is_passed);
    for (int sweeps = 0; flow.needs_another_sweep && sweeps < OPTIMISER_MAX_SWEEPS; sweeps++) {
        sweep(&flow, false);
    }
    if (!flow.needs_another_sweep) {
        sweep(&flow, true);
    }
    free(flow.at_labels);
    free(flow.label_is_reached);
    free(flow.label_is_passed);
}
