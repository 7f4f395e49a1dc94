// Constant and copy propagation. The code is rewritten from top to bottom by what is known so far.
// When a jump back shows that less holds at its label than was thought, the sweep goes back there.
#include "script/compile/emit/fold.h"

#include <string.h>

enum { MOST_FACTS = 4 * 1024 * 1024 };

typedef struct {
    bool is_reached;
    int32_t position;  // In the old code; 0 until the sweep has passed it.
    int32_t rewritten; // How long the new code was then.
} Label;

typedef struct {
    const Program *program;
    const Code *code;
    Label *labels;
    Fact *at_labels; // `register_count` for each label.
    Fact now[OPTIMISER_MAX_REGISTERS];
    int32_t copy_count; // At least as many as are in `now`.
    bool is_reached;
} Flow;

static Fact *facts_at(const Flow *flow, int32_t label) {
    return &flow->at_labels[(size_t)label * (size_t)flow->code->register_count];
}

// Keeps at the label only what holds on this way in too, and returns whether that changed it.
static bool flow_into(Flow *flow, int32_t label) {
    Fact *facts = facts_at(flow, label);
    if (!flow->labels[label].is_reached) {
        flow->labels[label].is_reached = true;
        memcpy(facts, flow->now, (size_t)flow->code->register_count * sizeof(Fact));
        return true;
    }
    bool changed = false;
    for (int32_t i = 0; i < flow->code->register_count; i++) {
        if (facts[i].kind != FACT_UNKNOWN &&
            (facts[i].kind != flow->now[i].kind || facts[i].value != flow->now[i].value)) {
            facts[i].kind = FACT_UNKNOWN;
            changed = true;
        }
    }
    return changed;
}

static void pass_label(Flow *flow, int32_t label) {
    if (flow->is_reached) {
        flow_into(flow, label);
    }
    flow->is_reached = flow->labels[label].is_reached;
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

// Returns how many instructions it left in `out`, or 0 if it gave up.
static int32_t sweep(Flow *flow, Instruction *out) {
    const Code *code = flow->code;
    int64_t steps_left = (int64_t)code->list.count * OPTIMISER_MAX_SWEEPS;
    int32_t count = 0;
    for (int32_t i = 0; i < code->list.count; i++) {
        Instruction instruction = code->list.items[i];
        if (--steps_left < 0) {
            return 0;
        }
        if (instruction.op == OP_LABEL) {
            flow->labels[instruction.b].position = i;
            flow->labels[instruction.b].rewritten = count;
            pass_label(flow, instruction.b);
            out[count++] = instruction;
            continue;
        }
        if (!flow->is_reached) {
            continue;
        }
        instruction = fold(reading_originals(flow, instruction), flow->now);
        if (instruction.op == OP_LABEL) {
            continue;
        }
        learn(flow, &instruction);
        out[count++] = instruction;
        flow->is_reached = !leaves(&instruction);

        const Label *target = has_target(&instruction) ? &flow->labels[instruction.c] : NULL;
        if (target && flow_into(flow, instruction.c) && target->position > 0 &&
            target->position < i) {
            i = target->position - 1;
            count = target->rewritten;
            flow->is_reached = false;
        }
    }
    return count;
}

void propagate(const Program *program, Code *code) {
    size_t labels = (size_t)code->label_count;
    if (labels * (size_t)code->register_count > MOST_FACTS) {
        return;
    }
    Flow flow = {
        .program = program,
        .code = code,
        .labels = memory_new(labels, sizeof(Label)),
        .at_labels = memory_new(labels * (size_t)code->register_count, sizeof(Fact)),
        .is_reached = true,
    };
    Instruction *out = memory_resize(NULL, (size_t)code->list.count, sizeof(Instruction));
    int32_t count = sweep(&flow, out);
    if (count > 0) {
        memcpy(code->list.items, out, (size_t)count * sizeof(Instruction));
        code->list.count = count;
    }
    free(out);
    free(flow.labels);
    free(flow.at_labels);
}
