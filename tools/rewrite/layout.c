#include "tools/rewrite/layout.h"

#include "tools/rewrite/tree.h"

#include <string.h>

enum { USUAL_INDENT = 2, WIDEST_INDENT = 8 };

const Node *layout_value(Slot slot) {
    return tree_entry(slot.parent, slot.index).value;
}

uint32_t layout_line_start(const char *text, uint32_t at) {
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

uint32_t layout_line_end(const char *text, uint32_t at) {
    return at + (uint32_t)strcspn(text + at, "\n");
}

int32_t layout_column(const char *text, uint32_t at) {
    return (int32_t)(at - layout_line_start(text, at));
}

bool layout_starts_line(const char *text, uint32_t at) {
    uint32_t start = layout_line_start(text, at);
    return start + strspn(text + start, " ") >= at;
}

bool layout_ends_line(const char *text, uint32_t at) {
    char next = text[at + strspn(text + at, " \t")];
    return next == '#' || next == '\n' || next == '\0';
}

uint32_t layout_skip_spaces(const char *text, uint32_t at) {
    return at + (uint32_t)strspn(text + at, " \t");
}

uint32_t layout_skip_gap(const char *text, uint32_t at) {
    at += (uint32_t)strspn(text + at, " \t\n");
    while (text[at] == '#') {
        at = layout_line_end(text, at);
        at += (uint32_t)strspn(text + at, " \t\n");
    }
    return at;
}

bool layout_is_flow(const Node *node) {
    return node->kind != NODE_SCALAR &&
           (node->count > 0 ? tree_entry(node, 0).value->in_flow : node->span.length > 0);
}

bool layout_is_block(const Node *node) {
    return node->kind != NODE_SCALAR && node->count > 0 && !layout_is_flow(node);
}

const Node *layout_last(const Node *node) {
    while (layout_is_block(node)) {
        node = tree_entry(node, node->count - 1).value;
    }
    return node;
}

uint32_t layout_header_end(const Node *block) {
    return block->span.offset +
           (uint32_t)strcspn(block->span.file->text + block->span.offset, " \t\n");
}

bool layout_header_has(const Node *node, const char *signs) {
    uint32_t end = node->style == STYLE_BLOCK ? layout_header_end(node) : 0;
    for (uint32_t at = node->span.offset; at < end; at++) {
        if (strchr(signs, node->span.file->text[at])) {
            return true;
        }
    }
    return false;
}

uint32_t layout_skip_empty_lines(const char *text, uint32_t line_end) {
    while (text[line_end] == '\n' && text[line_end + 1] == '\n') {
        line_end++;
    }
    return line_end;
}

uint32_t layout_end(const Node *node) {
    node = layout_last(node);
    uint32_t end = node->span.offset + node->span.length;
    return layout_header_has(node, "+") ? layout_skip_empty_lines(node->span.file->text, end) : end;
}

uint32_t layout_entry_start(Slot slot) {
    const Node *parent = slot.parent;
    const char *text = parent->span.file->text;
    if (parent->kind == NODE_MAPPING) {
        return parent->pairs[slot.index].key->span.offset;
    }
    uint32_t at = slot.index == 0
                      ? parent->span.offset
                      : layout_skip_gap(text, layout_end(parent->items[slot.index - 1]));
    return layout_is_flow(parent) && text[at] ? layout_skip_gap(text, at + 1) : at;
}

int32_t layout_entry_column(Slot slot) {
    return layout_column(slot.parent->span.file->text, layout_entry_start(slot));
}

uint32_t layout_value_start(Slot slot) {
    const char *text = slot.parent->span.file->text;
    const Node *key = tree_entry(slot.parent, slot.index).key;
    if (!key) {
        uint32_t start = layout_entry_start(slot);
        return start + (layout_is_block(slot.parent) && text[start] == '-');
    }
    uint32_t colon = layout_skip_gap(text, layout_end(key));
    return text[colon] == ':' ? colon + 1 : layout_end(key);
}

Span layout_anchor(Slot slot) {
    const Node *value = layout_value(slot);
    const char *text = value->span.file->text;
    Span anchor = {value->span.file, layout_skip_gap(text, layout_value_start(slot)), 0};
    if (text[anchor.offset] == '&' && anchor.offset < value->span.offset) {
        anchor.length = (uint32_t)strcspn(text + anchor.offset, " \t\n,]}");
        anchor.length += (uint32_t)strspn(text + anchor.offset + anchor.length, " ");
    }
    return anchor;
}

uint32_t layout_lines_end(Slot slot) {
    const char *text = slot.parent->span.file->text;
    int32_t column = layout_entry_column(slot);
    uint32_t end = layout_line_end(text, layout_end(layout_value(slot)));
    for (;;) {
        uint32_t next = end + (uint32_t)strspn(text + end, " \t\n");
        if (text[next] != '#' || layout_column(text, next) <= column) {
            return end;
        }
        end = layout_line_end(text, next);
    }
}

uint32_t layout_heading_start(Slot slot) {
    const char *text = slot.parent->span.file->text;
    uint32_t start = layout_entry_start(slot);
    uint32_t column = (uint32_t)layout_column(text, start);
    while (start > column && layout_starts_line(text, start)) {
        uint32_t above = layout_line_start(text, start - column - 1);
        if (strspn(text + above, " ") != column || text[above + column] != '#') {
            break;
        }
        start = above + column;
    }
    return start;
}

int32_t layout_block_column(const Node *block) {
    const char *text = block->span.file->text;
    size_t empty_lines = strspn(block->text, "\n");
    if (block->text[empty_lines] == '\0') {
        return NOT_FOUND;
    }
    uint32_t line = block->span.offset;
    for (size_t i = 0; i <= empty_lines; i++) {
        line = layout_line_end(text, line) + 1;
    }
    return (int32_t)(strspn(text + line, " ") - strspn(block->text + empty_lines, " "));
}

static bool is_known(const Indentation *found) {
    return found->mapping != NOT_FOUND && found->list != NOT_FOUND &&
           found->dash_width != NOT_FOUND;
}

static void find_indentation(const Node *parent, Indentation *found) {
    const char *text = parent->span.file->text;
    for (int32_t i = 0; layout_is_block(parent) && i < parent->count && !is_known(found); i++) {
        Pair entry = tree_entry(parent, i);
        int32_t *width = entry.value->kind == NODE_LIST ? &found->list : &found->mapping;
        width = entry.key ? width : &found->dash_width;
        if (*width == NOT_FOUND && layout_is_block(entry.value)) {
            int32_t spaces = layout_column(text, entry.value->span.offset) -
                             layout_column(text, parent->span.offset);
            int32_t least = entry.key ? entry.value->kind == NODE_MAPPING : USUAL_INDENT;
            *width = spaces >= least && spaces <= WIDEST_INDENT ? spaces : NOT_FOUND;
        }
        find_indentation(entry.value, found);
    }
}

Indentation layout_indentation(const Node *root) {
    Indentation found = {NOT_FOUND, NOT_FOUND, NOT_FOUND};
    find_indentation(root, &found);
    found.mapping = found.mapping == NOT_FOUND ? USUAL_INDENT : found.mapping;
    found.list = found.list == NOT_FOUND ? found.mapping : found.list;
    found.dash_width = found.dash_width == NOT_FOUND ? USUAL_INDENT : found.dash_width;
    return found;
}
