// A value, as text for some place in a file. What came from a text keeps its quotes and comments
// where the place allows. A `column` is that of the key or dash that the value belongs to.
#pragma once

#include "tools/rewrite/layout.h"

// What is added never ends with a line end.
typedef struct {
    Buffer text;
    Indentation indentation;
    bool is_cautious; // Puts each text that came from no file in double quotes.
    Span copied;      // Up to its offset, the comments of the value's own text have been added.
} Emitter;

void emit_flow(Emitter *out, const Node *value);
void emit_flow_entry(Emitter *out, Pair entry);

// What follows a colon or a dash in block style, from the space or line end on.
void emit_yaml_value(Emitter *out, Pair entry, int32_t column);

// The same from its key or dash on.
void emit_entry(Emitter *out, Pair entry, int32_t column);

// The comments that follow the last value.
void emit_last_comments(Emitter *out, int32_t column);

// A line end, and spaces up to the column.
void emit_new_line(Emitter *out, int32_t column);

// Whether a `|` block can hold the text.
bool emit_can_be_block(const Emitter *out, const char *text);

// A `|` block, whose lines start `indent` further in than `column`: from 1 to 9.
void emit_block_header(Emitter *out, const char *text, int32_t indent, bool states_indent);
void emit_block_lines(Emitter *out, const char *text, int32_t column);

// Whether a block's header must state how far its lines are indented.
bool emit_needs_indent(const char *text);

// The line ends that a text ends with.
size_t emit_last_line_ends(const char *text);
