// Simplifies one instruction, given what is known of the registers that it reads.
#pragma once

#include "script/compile/emit/code.h"

typedef enum { FACT_UNKNOWN, FACT_CONSTANT, FACT_COPY } FactKind;

typedef struct {
    FactKind kind;
    int64_t value; // The constant's bits, or the register that it is a copy of.
} Fact;

// Does what `instruction` does, faults included. A LABEL stands for doing nothing.
Instruction fold(Instruction instruction, const Fact *facts);
