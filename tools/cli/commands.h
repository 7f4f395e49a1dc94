// The subcommands of `wolfling`, each in the file of its name.
#pragma once

#include "tools/host/options.h"

extern const Command check_command;
extern const Command copy_command;
extern const Command disasm_command;
extern const Command explore_command;
extern const Command import_command;
extern const Command lsp_command;
extern const Command map_command;
extern const Command new_command;
extern const Command pack_command;
extern const Command edit_command;
extern const Command play_command;
extern const Command refs_command;
extern const Command run_command;
extern const Command schema_command;
extern const Command sound_command;
extern const Command test_command;
extern const Command translate_command;

// In the order in which help lists them. Ends with NULL.
extern const Command *const cli_commands[];
