// Where the parts of a YAML text stand, beyond what the spans of its nodes say. The nodes are those
// of yaml_read_as_written(), and each place is an offset in their file's text.
#pragma once

#include "script/source/node.h"

// One entry of a mapping or a list: see tree.h. With no parent, it is the root.
typedef struct {
    const Node *parent;
    int32_t index;
} Slot;

// How a file indents, in spaces.
typedef struct {
    int32_t mapping;    // From a key to the keys under it.
    int32_t list;       // From a key to the dashes under it, which may be 0.
    int32_t dash_width; // From a dash to what follows it.
} Indentation;

const Node *layout_value(Slot slot);

// Takes each from its first use in the file, or else gives 2.
Indentation layout_indentation(const Node *root);

uint32_t layout_line_start(const char *text, uint32_t at);

// At the line's "\n", or at the end of the text.
uint32_t layout_line_end(const char *text, uint32_t at);

int32_t layout_column(const char *text, uint32_t at);

// Whether only spaces come before `at` in its line.
bool layout_starts_line(const char *text, uint32_t at);

// Whether only blanks or a comment follow in its line.
bool layout_ends_line(const char *text, uint32_t at);

// Past spaces and tabs.
uint32_t layout_skip_spaces(const char *text, uint32_t at);

// From the end of a line to that of the last empty one after it.
uint32_t layout_skip_empty_lines(const char *text, uint32_t line_end);

// Past blanks, line ends and comments.
uint32_t layout_skip_gap(const char *text, uint32_t at);

// Whether it is a list or mapping in flow style, or one in block style.
bool layout_is_flow(const Node *node);
bool layout_is_block(const Node *node);

// The value that is written last in a node in block style; else the node itself.
const Node *layout_last(const Node *node);

// Past the `|` of a block and the signs after it.
uint32_t layout_header_end(const Node *block);

// Whether it is a block, with any of these signs after its `|`.
bool layout_header_has(const Node *node, const char *signs);

// Past the last byte of a node, and before any comment. After `|+`, empty lines are part of it.
uint32_t layout_end(const Node *node);

// At an entry's key or dash, or in a flow list at the item.
uint32_t layout_entry_start(Slot slot);
int32_t layout_entry_column(Slot slot);

// Past an entry's colon or dash, if it has one.
uint32_t layout_value_start(Slot slot);

// The `&name` of an entry's value, with the spaces after it. Its length is 0 if there is none.
Span layout_anchor(Slot slot);

// These two are for block style. An entry's lines end after the comments that are indented under
// it. Its heading is the comments right above it, and starts at the first `#`, or else with it.
uint32_t layout_lines_end(Slot slot);
uint32_t layout_heading_start(Slot slot);

// The column of a `|` block's lines, or NOT_FOUND if they are all empty.
int32_t layout_block_column(const Node *block);
