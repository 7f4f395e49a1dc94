// The documents that are made from rows. Each is printed to standard output.
#pragma once

#include "tools/host/options.h"

// docs/reference.md
void print_reference(void);

// For po/catalog.py.
void print_messages(void);

// In roff.
void print_tool_manual(void);
void print_player_manual(void);

// For bash, of both programs.
void print_completion(void);
