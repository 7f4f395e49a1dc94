// The documents that are made from rows. Each is printed to standard output, in the tools'
// language.
#pragma once

#include "tools/host/options.h"

// docs/reference.md
void print_reference(void);

typedef ARRAY(const char *) Terms;

// What the reference looks up in TERM_CONTEXT, with repeats and NULLs. Free the array.
Terms reference_terms(void);

// For po/catalog.py.
void print_messages(void);

// In roff.
void print_tool_manual(void);
void print_player_manual(void);

// For bash, of both programs.
void print_completion(void);
