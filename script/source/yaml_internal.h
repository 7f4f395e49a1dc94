// What the parts of the YAML reader share.
//
// libyaml stops at its first error, but one run should find them all. So a mistake whose meaning is
// plain is reported and then *mended*: a few bytes are changed in a copy of the text, with no byte
// moved, and the copy is parsed again. Spans and unquoted texts still come from the file itself.
#pragma once

#include "engine/containers/name_table.h"
#include "script/source/yaml.h"

#include <yaml.h>

typedef enum {
    MEND_AS_TEXT,  // Hide all that YAML would take for its own, as quotes would.
    MEND_AS_BLANK, // Spaces.
    MEND_AS_COLON, // A colon, then spaces.
} MendKind;

typedef struct {
    MendKind kind;
    Span span;
} Mend;

// What a node comes to with its aliases written out.
typedef struct {
    int64_t nodes;
    int64_t text_bytes;
    int32_t depth;
} Extent;

typedef struct {
    const Node *node; // NULL while it is still being read.
    Extent extent;
    Span span; // Of `&name`.
    bool is_used;
} Anchor;

// A list or mapping that is still being read.
typedef struct {
    Node *node;
    bool is_flow;
    int32_t first_child; // In `children`.
    int32_t anchor;      // In `anchors`, or NOT_FOUND.
    Extent before;       // `total` as it began.
    int32_t depth;       // Of its deepest child.
} OpenNode;

// One pass over the text.
typedef struct {
    const SourceFile *file;
    const char *text; // The file's, or the mended copy.
    Arena *arena;
    Diagnostics *diag;
    Arena scratch;

    ARRAY(OpenNode) open;
    ARRAY(const Node *) children; // Of all that is open; in a mapping, keys and values by turns.
    NameTable anchor_names;
    ARRAY(Anchor) anchors;
    Extent total;
    Repeats repeats;
    const Node *root;
    const Node *last_scalar;

    ARRAY(Mend) mends;
    uint32_t mended_until; // What comes before this may be misread until the next pass.
    bool is_lost;          // The structure is past guessing, or past a limit: there is no tree.

    // libyaml counts characters. This is one place, in its terms and in bytes.
    size_t cursor_index;
    uint32_t cursor_offset;
    bool is_ascii;

    bool is_as_written; // See yaml_read_as_written().
} Yaml;

// yaml.c
uint32_t yaml_offset_of(Yaml *yaml, yaml_mark_t mark);
void yaml_mend(Yaml *yaml, MendKind kind, Span span);

// yaml_tree.c: takes an event of a node.
void yaml_take_event(Yaml *yaml, const yaml_event_t *event);
void yaml_check_anchors_used(Yaml *yaml);

// yaml_mapping.c: fills a mapping from its keys and values, with `<<` merged and no key twice.
void yaml_fill_mapping(Yaml *yaml, Node *mapping, const Node *const *children, int32_t pair_count);

// yaml_traps.c: what libyaml accepts but the author did not mean. Called before the scalar is added
// to the node that holds it.
void yaml_check_scalar(Yaml *yaml, const Node *scalar);

// yaml_syntax.c: rewords the parser's error.
void yaml_report_syntax(Yaml *yaml, const yaml_parser_t *parser);

// yaml_lines.c: looks at a line as its author sees it, whatever libyaml made of it.
typedef struct {
    Span whole;
    uint32_t first;   // Past the indentation.
    uint32_t content; // Past the dashes too.
    bool has_key;
    Span value; // What follows any key, without a comment.
} Line;

Line yaml_line_at(const Yaml *yaml, uint32_t offset);

// The end of an unquoted text inside `[]` or `{}`, if commas in brackets did not end it.
uint32_t yaml_flow_text_end(const Yaml *yaml, uint32_t start);

// Each of these says whether it found and reported something.
bool yaml_check_indentation(Yaml *yaml, Line line);
bool yaml_check_foreign_line(Yaml *yaml, Line line);
bool yaml_check_wide_dash(Yaml *yaml, Line line);
bool yaml_check_wide_colon(Yaml *yaml, Line line);

// These report, and mend.
void yaml_report_unquoted(Yaml *yaml, Span text, const char *reason);
void yaml_report_tag(Yaml *yaml, uint32_t offset);

static inline Span yaml_span(const Yaml *yaml, uint32_t start, uint32_t end) {
    return (Span){yaml->file, start, end > start ? end - start : 0};
}

static inline uint32_t span_end(Span span) {
    return span.offset + span.length;
}
