// The scripts of a page, and the signals that they can hear.
#pragma once

#include "script/compile/compiler.h"

extern const Shape signal_shape;
void read_signals(Compiler *compiler);

// What the scripts of one page have in common.
typedef struct {
    const char *path; // Starts the names of their functions.
    const Variables *event_self;
    bool lacks_template;
} ScriptOwner;

// Adds the script of one key, or each of its named ones. One that `[]` removes has NO_FUNCTION.
void read_page_scripts(Compiler *compiler, const ScriptOwner *owner, Trigger trigger, Entry entry,
                       PageScripts *scripts);

// Each of `over` replaces or removes its namesake, or else comes last.
PageScripts page_scripts_merge(Compiler *compiler, PageScripts under, PageScripts over);
