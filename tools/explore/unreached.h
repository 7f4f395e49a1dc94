// What the search never reached in the game's own files, and why.
#pragma once

#include "script/compile/compile.h"
#include "tools/explore/knowledge.h"

typedef enum { GAP_MAP, GAP_EVENT, GAP_PAGE, GAP_OPTION, GAP_LINES, GAP_KIND_COUNT } GapKind;

// As the report has them.
extern const char *const gap_kind_names[];

// What lies behind one gap is not listed again: a map's events, or an option's lines.
typedef struct {
    GapKind kind;
    Span span;
    const char *message;   // In the tools' language.
    const char *condition; // That stayed false, as it is written; or NULL.
    int32_t command_count; // Behind it, in the same script.
} Gap;

typedef struct {
    int32_t reached;
    int32_t count;
} Tally;

typedef struct {
    Arena arena;
    ARRAY(Gap) gaps; // By kind, and then by place.
    Tally tallies[GAP_KIND_COUNT];
} Coverage;

// The compiler must have kept its index. Free the result's arena.
void coverage_survey(Coverage *coverage, Compiler *compiler, const Knowledge *knowledge);

// Two of the tallies alone.
Tally tally_maps(const Content *content, const Knowledge *knowledge);
Tally tally_lines(const Content *content, const Knowledge *knowledge);
