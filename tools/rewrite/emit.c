#include "tools/rewrite/emit.h"

#include "tools/rewrite/scalar.h"
#include "tools/rewrite/tree.h"

#include <string.h>

void emit_new_line(Emitter *out, int32_t column) {
    buffer_format(&out->text, "\n%*s", (int)column, "");
}

bool emit_can_be_block(const Emitter *out, const char *text) {
    return !out->is_cautious && text[strspn(text, " \n")] && !yaml_has_escapes(text, "\t\n");
}

bool emit_needs_indent(const char *text) {
    char first = text[strspn(text, "\n")];
    return first == ' ' || first == '\t';
}

size_t emit_last_line_ends(const char *text) {
    size_t length = strlen(text);
    size_t count = 0;
    while (count < length && text[length - 1 - count] == '\n') {
        count++;
    }
    return count;
}

void emit_block_header(Emitter *out, const char *text, int32_t indent, bool states_indent) {
    size_t line_ends = emit_last_line_ends(text);
    buffer_add_byte(&out->text, '|');
    if (states_indent) {
        buffer_format(&out->text, "%d", (int)indent);
    }
    if (line_ends != 1) {
        buffer_add_byte(&out->text, line_ends == 0 ? '-' : '+');
    }
}

void emit_block_lines(Emitter *out, const char *text, int32_t column) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        emit_new_line(out, length > 0 ? column : 0);
        buffer_add(&out->text, text, length);
        text += length + (text[length] == '\n');
    }
}

// Adds the node's own text if that is one line, and says whether it did.
static bool copy_source(Emitter *out, const Node *node) {
    const char *source = node->span.file ? node->span.file->text + node->span.offset : NULL;
    if (!source || memchr(source, '\n', node->span.length) || node->style == STYLE_BLOCK) {
        return false;
    }
    buffer_add(&out->text, source, node->span.length);
    return true;
}

static void emit_scalar(Emitter *out, const Node *scalar, Quoting quoting, bool is_in_flow) {
    bool would_split = is_in_flow && !scalar->in_flow && scalar->style == STYLE_PLAIN &&
                       strpbrk(scalar->text, ",[]{}:?(");
    if (would_split || !copy_source(out, scalar)) {
        bool stays_text = scalar->style != STYLE_PLAIN && tree_is_literal(scalar);
        quoting = stays_text ? QUOTING_ALWAYS : quoting;
        yaml_add_quoted(&out->text, scalar->text, out->is_cautious ? QUOTING_DOUBLE : quoting);
    }
}

void emit_flow_entry(Emitter *out, Pair entry) {
    if (entry.key) {
        emit_flow(out, entry.key);
        buffer_add_text(&out->text, ": ");
    }
    emit_flow(out, entry.value);
}

void emit_flow(Emitter *out, const Node *value) {
    if (value->kind == NODE_SCALAR) {
        emit_scalar(out, value, QUOTING_ANYWHERE, true);
    } else if (!layout_is_flow(value) || value->in_flow || !copy_source(out, value)) {
        buffer_add_byte(&out->text, value->kind == NODE_LIST ? '[' : '{');
        for (int32_t i = 0; i < value->count; i++) {
            buffer_add_text(&out->text, i > 0 ? ", " : "");
            emit_flow_entry(out, tree_entry(value, i));
        }
        buffer_add_byte(&out->text, value->kind == NODE_LIST ? ']' : '}');
    }
}

// Adds the comments that stand before `end`, and says whether there were any.
static bool copy_comments(Emitter *out, uint32_t end, int32_t column) {
    bool has_comments = false;
    for (; out->copied.offset < end; out->copied.offset++) {
        const char *text = out->copied.file->text;
        uint32_t at = out->copied.offset;
        if (text[at] == '#') {
            if (layout_starts_line(text, at)) {
                emit_new_line(out, column);
            } else {
                buffer_add_byte(&out->text, ' ');
            }
            out->copied.offset = layout_line_end(text, at);
            buffer_add(&out->text, text + at, out->copied.offset - at);
            has_comments = true;
        }
    }
    return has_comments;
}

void emit_last_comments(Emitter *out, int32_t column) {
    copy_comments(out, out->copied.file ? out->copied.file->length : 0, column);
}

static void pass_over(Emitter *out, const Node *node) {
    if (node->span.file && node->span.file == out->copied.file &&
        layout_end(node) > out->copied.offset) {
        out->copied.offset = layout_end(node);
    }
}

static void emit_entries(Emitter *out, const Node *parent, int32_t column, bool follows_dash) {
    for (int32_t i = 0; i < parent->count; i++) {
        Pair entry = tree_entry(parent, i);
        Span start = entry.key ? entry.key->span : entry.value->span;
        bool is_ours = start.file && start.file == out->copied.file;
        bool has_comments = is_ours && copy_comments(out, start.offset, column);
        if (i == 0 && follows_dash && !has_comments) {
            buffer_format(&out->text, "%*s", (int)out->indentation.dash_width - 1, "");
        } else {
            emit_new_line(out, column);
        }
        emit_entry(out, entry, column);
    }
}

void emit_yaml_value(Emitter *out, Pair entry, int32_t column) {
    const Node *value = entry.value;
    Indentation by = out->indentation;
    if (layout_is_block(value)) {
        int32_t indent = value->kind == NODE_LIST ? by.list : by.mapping;
        emit_entries(out, value, column + (entry.key ? indent : by.dash_width), !entry.key);
        return;
    }
    if (!node_is_empty(value)) {
        buffer_format(&out->text, "%*s", entry.key ? 1 : (int)by.dash_width - 1, "");
    }
    if (value->kind != NODE_SCALAR) {
        emit_flow(out, value);
    } else if ((value->style == STYLE_BLOCK || (!value->span.file && strchr(value->text, '\n'))) &&
               emit_can_be_block(out, value->text)) {
        emit_block_header(out, value->text, by.mapping, emit_needs_indent(value->text));
        emit_block_lines(out, value->text, column + by.mapping);
    } else {
        emit_scalar(out, value, entry.key ? QUOTING_AFTER_KEY : QUOTING_ANYWHERE, false);
    }
    pass_over(out, value);
}

void emit_entry(Emitter *out, Pair entry, int32_t column) {
    if (entry.key) {
        emit_scalar(out, entry.key, QUOTING_ANYWHERE, false);
        pass_over(out, entry.key);
    }
    buffer_add_byte(&out->text, entry.key ? ':' : '-');
    emit_yaml_value(out, entry, column);
}
