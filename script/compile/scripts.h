// Compiles scripts one at a time, so that only one script's nodes and typed tree exist at once.
#pragma once

#include "script/compile/compiler.h"

// Compiles every script of the game, once the definitions have been read.
void compile_game_scripts(Compiler *compiler);

// In its place, for a compile that has a `cursor_path`.
void check_script_at_cursor(Compiler *compiler);

// Compiles those that belong to no file and are not compiled yet, such as a query.
void compile_loose_scripts(Compiler *compiler);

// Checks a script of a sound game again, in a dry run that reports and changes nothing. Returns a
// copy with its tree, which lasts until drop_trees().
const Script *script_with_tree(Compiler *compiler, int32_t function);
void drop_trees(Compiler *compiler);
