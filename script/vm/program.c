#include "script/vm/program.h"

#include <string.h>

const OpcodeInfo opcode_info[OPCODE_COUNT] = {
#define OPCODE(name, a, b, c, trait, doc) {#name, {ROLE_##a, ROLE_##b, ROLE_##c}, TRAIT_##trait},
#include "script/vm/opcodes.def"
#undef OPCODE
};

uint64_t command_kind_hash(const char *name) {
    return hash_bytes(HASH_START, name, strlen(name) + 1);
}
