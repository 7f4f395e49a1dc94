// A function's instructions while they are being made and improved. A branch's target is the number
// of a LABEL until assemble() turns it into a distance.
#pragma once

#include "script/compile/compiler.h"

struct Code {
    ARRAY(Instruction) list; // On the heap. Starts with ENTRY.
    int32_t label_count;
    int32_t register_count;
};

// The script must have its tree, and no errors.
Code emit_script(Compiler *compiler, const Script *script);

// Inlines the small commons that are finished already, then improves and assembles. Takes `code`.
void finish_function(Compiler *compiler, const Script *script, Code code);
void forget_inlinable_code(Compiler *compiler);

// Replaces the CALL at the end of `code` with the callee's instructions.
void inline_call(Compiler *compiler, Code *code, const Code *callee);

// Whether a function is worth copying into its callers.
bool is_inlinable(const Function *function, const Code *code);

// The passes keep sets of registers, and leave alone the rare function that has more than this.
enum { OPTIMISER_MAX_REGISTERS = 256, OPTIMISER_MAX_SWEEPS = 24 };

// Works out what is constant or a copy, and uses that: immediates, folded sums, decided branches.
void propagate(const Program *program, Code *code);

// Drops what is never read, and has results written straight to where they are moved.
void prune(const Program *program, Code *code);

// Drops unused labels, and what follows an instruction that leaves, and numbers the labels anew.
void drop_unreached(Code *code);

// That too, after shortening chains of jumps.
void tidy_jumps(Code *code);

// Moves each loop's test from its top to its bottom, so that a turn takes one jump and not two.
void rotate_loops(Code *code);

// Puts the finished instructions in the content.
void assemble(Compiler *compiler, const Code *code, Function *function);

// What the passes need to know of instructions.

static inline bool has_target(const Instruction *instruction) {
    return opcode_info[instruction->op].roles[2] == ROLE_TARGET;
}

static inline bool leaves(const Instruction *instruction) {
    return opcode_info[instruction->op].trait == TRAIT_LEAVES;
}

static inline bool is_if(const Instruction *instruction) {
    return instruction->op >= OP_IF_EQ && instruction->op <= OP_IF_LE_REAL;
}

// The branch that is taken when this one is not.
Instruction branch_inverted(Instruction branch);

// How many registers, from the first, a save or a debugger may read and replace at this
// instruction.
int32_t registers_exposed(const Program *program, const Instruction *instruction);

// How many registers it reads from its WINDOW or ARGUMENTS operand on; 0 if it has neither.
int32_t window_size(const Program *program, const Instruction *instruction);

// A LOAD or LOAD_WIDE of these bits. Its site is the caller's to fill in.
Instruction instruction_loading(int32_t reg, int64_t bits);
