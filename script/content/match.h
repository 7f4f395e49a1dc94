// The cases of a `match` on texts, or on ints that lie too far apart for a jump table.
#pragma once

#include "engine/containers/name_table.h"

// A zeroed MatchTable is empty. Cases are numbered from 0 as they are added.
typedef NameTable MatchTable;

// Each returns the number of the case. Finding gives NOT_FOUND if there is none.
int32_t match_add_text(MatchTable *table, Arena *arena, const char *text);
int32_t match_add_int(MatchTable *table, Arena *arena, int64_t value);
int32_t match_find_text(const MatchTable *table, const char *text);
int32_t match_find_int(const MatchTable *table, int64_t value);

// The value of a case that match_add_int() has added.
int64_t match_int_of(const MatchTable *table, int32_t number);
