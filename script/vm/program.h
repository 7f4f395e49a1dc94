// Compiled scripts: bytecode, and what ties it back to the source.
#pragma once

#include "engine/diagnostics/diagnostic.h"
#include "script/vm/value.h"

enum {
    CALL_MAX_DEPTH = 1000,
    FUNCTION_MAX_REGISTERS = 8192,
    NO_SITE = -1,
    START_ON_SAME_EVENT = -1, // For OP_START, in place of an actor.
};

typedef enum {
#define OPCODE(name, a, b, c, trait, doc) OP_##name,
#include "script/vm/opcodes.def"
#undef OPCODE
    OPCODE_COUNT,
} Opcode;

typedef enum {
    ROLE_NONE,
    ROLE_IN,        // A register that is read,
    ROLE_OUT,       // written,
    ROLE_INOUT,     // or both.
    ROLE_TWO,       // A register and the next, both read.
    ROLE_WINDOW,    // Where the callee's frame begins.
    ROLE_ARGUMENTS, // The first of a native's arguments.
    ROLE_KEPT,      // A number of registers.
    ROLE_NUMBER,
    ROLE_TARGET, // A distance in instructions.
    ROLE_GLOBAL,
    ROLE_CONSTANT,
    ROLE_FUNCTION,
    ROLE_NATIVE,
} OperandRole;

typedef enum {
    TRAIT_PLAIN,
    TRAIT_PURE,   // Cannot fault and changes nothing but a: needless if a is never read.
    TRAIT_SAFE,   // Cannot fault, but changes something.
    TRAIT_OWNING, // May leave an object in a, which a then owns.
    TRAIT_LEAVES, // Never goes on to the next instruction.
    TRAIT_WAITS,  // A save can be made here.
} OpcodeTrait;

typedef struct {
    const char *name;
    OperandRole roles[3];
    OpcodeTrait trait;
} OpcodeInfo;

extern const OpcodeInfo opcode_info[OPCODE_COUNT];

struct Instruction {
    uint16_t op;
    uint16_t a;
    int32_t b;
    int32_t c;
    int32_t site;
};

// Operand 0, 1 or 2, for code that works from roles.
static inline int32_t instruction_operand(const Instruction *instruction, int index) {
    if (index == 0) {
        return instruction->a;
    }
    return index == 1 ? instruction->b : instruction->c;
}

static inline void instruction_set_operand(Instruction *instruction, int index, int32_t value) {
    if (index == 0) {
        instruction->a = (uint16_t)value;
    } else if (index == 1) {
        instruction->b = value;
    } else {
        instruction->c = value;
    }
}

typedef enum {
    LOCAL_NAMED,      // A parameter, a `let`, or the variable of a `for`.
    LOCAL_LOOP,       // What a loop keeps for itself; `name` says which part.
    LOCAL_TEMPORARY,  // An object that an expression is working on. None outlives a command.
    LOCAL_HELD,       // What a `set` has worked out before a call that can wait. The next register
                      // says whether it has a value, since a save may lack one.
    LOCAL_SELF,       // The address of the common's self variables.
    LOCAL_FOREGROUND, // Holds no value: the script is inside a `foreground` block.
} LocalKind;

// A register with a meaning. If its type is an object's, it owns that object.
typedef struct Local Local;
typedef struct Function Function;
struct Local {
    const Local *outer; // The one that came into scope before it.
    const char *name;
    Type type;
    LocalKind kind;
    int32_t reg;
    int32_t command; // The one that made it.

    // Of a `let` that changes nothing and is in scope at a wait; else NULL. It gives the first
    // value again, for a save that lacks it, and borrows the registers below `reg` as its
    // arguments.
    const Function *first_value;
};

// Where an instruction came from, and what is in scope there.
typedef struct {
    Span span;
    const Local *locals;
    int32_t function;
    int32_t command;         // Counted in reading order within the function.
    int32_t inlined_at;      // The site of the call that this code replaces, or NO_SITE.
    int32_t register_offset; // What inlining added to the registers in `locals`.
    int32_t callee_model;    // Of a CALL_COMMON: the `of` in the type of what it calls.
} Site;

// The bits of a command's hash that depend only on which command it is: `say`, `wait` and so on.
#define COMMAND_KIND_BITS (UINT64_C(0xffff) << 48)

// The hash whose COMMAND_KIND_BITS each command of that name has.
uint64_t command_kind_hash(const char *name);

enum { GUARD_OF_ELSE = 0 };

// Commands that run only sometimes: a `then` or an `else`, a case of a `match`, an option's `do`.
typedef struct {
    uint64_t guard; // A hash of its condition, its case or its option's text; or GUARD_OF_ELSE.
    bool is_case;
    int32_t first; // It holds the commands from `first` up to, but not including, `end`.
    int32_t end;
} Branch;

// The hash that a command or a guard had before a name in it was changed, and the one that it has.
typedef struct {
    uint64_t old_hash;
    uint64_t hash;
} Alias;

typedef ARRAY(Alias) Aliases;

struct Function {
    const char *name;
    Span span;
    const Instruction *code; // Starts with ENTRY.
    int32_t code_count;
    int32_t register_count;
    int32_t parameter_count;
    Type result;
    bool can_wait;

    // What each command says, less the commands inside it. Saves find a waiting script by these.
    // A `when` has one, of all that it says, by which they find its page.
    const uint64_t *command_hashes;
    int32_t command_count;
    const Branch *branches;
    int32_t branch_count;
    Aliases aliases;

    // For each command, whether starting it again does nothing twice: it only asks or waits.
    const bool *command_can_repeat;

    // For each command, the position of the RESUME from which it can be started again; or -1.
    const int32_t *command_starts;
};

// The one way out of the VM. A native that returns false has called vm_fail(). An object that it
// puts in `result` is the caller's to release.
typedef struct Game Game;
typedef bool NativeHandler(Game *game, const Value *arguments, Value *result);

typedef struct {
    NativeHandler *handler;
    const char *name;
    int32_t argument_count;
} Native;

// `sites` is on the heap. Like the content's literals, it may have zeroed items that nothing uses.
typedef struct {
    ARRAY(Function) functions;
    ARRAY(Native) natives;
    ARRAY(Site) sites;
    int32_t most_registers; // In any one function.
    bool has_traces;        // It is for debugging: each command is traced, and no call is inlined.
    bool has_probes;        // Each branch, comparison and native is traced too.
} Program;
