// The running scripts, their calls and their source.
#pragma once

#include "tools/debug/variables.h"

typedef struct {
    int64_t id;
    const char *event_key;
    const char *event;    // Its name; or that of the common that runs by itself.
    const char *trigger;  // Such as "parallel".
    const char *function; // The innermost call.
    const char *waits;    // Such as "waits 12 more frames".
    SourceLine source;
    double share; // Of all the commands that scripts ran in the last second or so, from 0 to 1.
    bool is_foreground;
    bool is_stopped_in; // The game has paused in it.
} ScriptRow;

typedef ARRAY(ScriptRow) ScriptRows;

// In the order of their turns.
int32_t debugger_script_count(Debugger *debugger);
ScriptRows debugger_scripts(Debugger *debugger, int32_t first, int32_t count, Arena *arena);

// The script's position in that list, or NOT_FOUND if it has ended.
int32_t debugger_script_position(Debugger *debugger, int64_t script);

typedef struct {
    const char *function;
    SourceLine source;
} CallRow;

typedef ARRAY(CallRow) CallRows;

// Innermost first. A script that has not begun has one, at its top; one that has ended has none.
CallRows debugger_calls(Debugger *debugger, int64_t script, Arena *arena);

// The parameters and locals of the call at that position in debugger_calls(), and then its self
// variables, `this` and `other`; with whatever is unfolded in them.
VariableRows debugger_locals(Debugger *debugger, int64_t script, int32_t call, Arena *arena);

typedef struct {
    int32_t number;
    const char *text;
    bool has_command; // A breakpoint can stand here.
    bool has_breakpoint;
} SourceRow;

typedef ARRAY(SourceRow) SourceRows;
typedef ARRAY(const char *) SourcePaths;

// The files that hold scripts: the game's, and then the libraries'.
SourcePaths debugger_source_paths(Debugger *debugger, Arena *arena);

// Of the file as the running game has it; 0 if it holds no script.
int32_t debugger_source_line_count(Debugger *debugger, const char *path);
SourceRows debugger_source(Debugger *debugger, SourceLine first, int32_t count, Arena *arena);

// Whether the file is a library's.
bool debugger_is_library_file(Debugger *debugger, const char *path);

// Such as "self.hp = 3", for the name at the byte `offset` of that line; or "" if it has no value.
// On a line of the call at that position in the script's debugger_calls(), names are as they are
// there; elsewhere only those of the whole game are known.
const char *debugger_value_at(Debugger *debugger, int64_t script, int32_t call, SourceLine line,
                              uint32_t offset, Arena *arena);
