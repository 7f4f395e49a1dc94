// Code page 932, in tables that the build writes. Systems' own converters disagree about `～`, `①`
// and `髙`, and a game must read the same everywhere.
#pragma once

#include <stdint.h>

// By byte: its code point, or 0 if it is no character by itself.
extern const uint16_t shift_jis_singles[256];

// By first byte, then by second. NULL for a byte that starts no pair; 0 for a pair that is none.
extern const uint16_t *const shift_jis_pairs[256];
