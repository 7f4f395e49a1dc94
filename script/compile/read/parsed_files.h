// A YAML or PO file, read and parsed. Compiles of one game share it for as long as it is unchanged.
#pragma once

#include "script/compile/compiler.h"
#include "script/library/library.h"
#include "script/source/po.h"

struct ParsedFile {
    int32_t holders;
    Arena arena;
    uint64_t stamp;
    const SourceFile *source; // NULL if it cannot be read.
    Diagnostics problems;     // Of reading and parsing.

    const Node *outline; // Of YAML; NULL if it cannot be parsed.
    Repeats repeats;     // What its aliases add.
    PoFile po;           // Of a PO file.
};

// Each adds a file to the compiler's `files`, unless it is there, and reports its problems.
const ParsedFile *parse_game_file(Compiler *compiler, int32_t index_in_files);
const ParsedFile *parse_shipped_file(Compiler *compiler, const ShippedFile *shipped);

// The compiler's record of the file with that path, or NULL.
GameFile *game_file_find(const Compiler *compiler, const char *path);

// Takes NULL too.
void parsed_file_release(ParsedFile *parsed);
