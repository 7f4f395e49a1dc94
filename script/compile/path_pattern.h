// What can be told, before the game runs, of a path that a script works out: "art/face${n}.png" is
// "art/face", a number, and ".png".
#pragma once

#include "engine/containers/name_table.h"
#include "script/compile/tree.h"

typedef enum { PART_LITERAL, PART_INT, PART_TEXT } PathPartKind;

typedef struct {
    PathPartKind kind;
    const char *literal;
} PathPart;

// A zeroed one is empty.
typedef struct {
    ARRAY(PathPart) parts;
    bool has_words; // Some literal is more than slashes and spaces.
} PathPattern;

// What a game's texts can hold, and so what a PART_TEXT can stand for.
typedef struct {
    NameTable literals;
    ARRAY(PathPattern) patterns;
} KnownTexts;

// Adds the parts of a checked expression.
void path_pattern_add(PathPattern *pattern, Arena *arena, const Expr *expr);

// A PART_TEXT fits one of the `known` texts. In a pattern that has words it also fits any run with
// no `/`, except in the name of the top folder, so that `drafts/` is never reached by a guess.
// `path` is not empty.
bool path_pattern_fits(const PathPattern *pattern, const KnownTexts *known, const char *path);
