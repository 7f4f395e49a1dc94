#include "tools/cli/commands.h"

#include <stddef.h>

const Command *const cli_commands[] = {
    &new_command,     &edit_command,      &play_command, &check_command,  &test_command,
    &explore_command, &run_command,       &pack_command, &refs_command,   &map_command,
    &sound_command,   &translate_command, &copy_command, &import_command, &schema_command,
    &disasm_command,  &lsp_command,       NULL,
};
