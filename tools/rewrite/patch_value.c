// Patches that replace a value.
#include "tools/rewrite/patch.h"

#include "tools/rewrite/scalar.h"
#include "tools/rewrite/tree.h"

#include <string.h>

enum { WIDEST_STATED_INDENT = 9 };

void patch_scalar(Patches *patches, const Node *old, const char *text) {
    char quote = patches->text[old->span.offset];
    Quoting quoting = quote == '\'' ? QUOTING_SINGLE : QUOTING_ANYWHERE;
    yaml_add_quoted(&patches->emitter.text, text,
                    quote == '"' || patches->emitter.is_cautious ? QUOTING_DOUBLE : quoting);
    patch_text(patches, old->span.offset, layout_end(old), patches_take_emitted(patches));
}

// Gives a `|` block another text, in the column of the old one. False if it cannot.
static bool patch_block(Patches *patches, Slot slot, const char *text) {
    const Node *old = layout_value(slot);
    Emitter *out = &patches->emitter;
    if (old->style != STYLE_BLOCK || node_is_folded(old) || !emit_can_be_block(out, text)) {
        return false;
    }
    int32_t column = layout_block_column(old);
    int32_t indent = column - layout_entry_column(slot);
    uint32_t header_end = layout_header_end(old);
    bool states_indent = layout_header_has(old, "123456789");
    bool gains_indent = !states_indent && emit_needs_indent(text);
    if (column == NOT_FOUND || (gains_indent && indent > WIDEST_STATED_INDENT)) {
        return false;
    }
    if (gains_indent || emit_last_line_ends(text) != emit_last_line_ends(old->text)) {
        emit_block_header(out, text, indent, states_indent || gains_indent);
        patch_text(patches, old->span.offset, header_end, patches_take_emitted(patches));
    }
    emit_block_lines(out, text, column);
    patch_lines(patches, layout_line_end(patches->text, header_end), layout_end(old),
                patches_take_emitted(patches));
    return true;
}

// The comment on the line of an entry's key or dash, with the spaces before it.
static const char *first_comment(Patches *patches, Slot slot) {
    const char *text = patches->text;
    const Node *value = layout_value(slot);
    uint32_t at = layout_value_start(slot);
    if (value->style == STYLE_BLOCK) {
        at = layout_header_end(value);
    } else if (!layout_is_block(value)) {
        at = layout_end(value);
    }
    return text[layout_skip_spaces(text, at)] == '#'
               ? patches_slice(patches, at, layout_line_end(text, at))
               : "";
}

static void replace_in_block(Patches *patches, Slot slot, const Node *value) {
    Pair old = tree_entry(slot.parent, slot.index);
    emit_yaml_value(&patches->emitter, (Pair){old.key, value}, layout_entry_column(slot));
    emit_last_comments(&patches->emitter, layout_entry_column(slot));
    const char *text = patches_take_emitted(patches);
    size_t first_line = strcspn(text, "\n");
    bool was_inline =
        !layout_is_block(old.value) && old.value->style != STYLE_BLOCK && !node_is_empty(old.value);
    if (was_inline && text[0] && !text[first_line] && !layout_is_block(value)) {
        patch_text(patches, old.value->span.offset, layout_end(old.value),
                   text + strspn(text, " "));
        return;
    }
    patch_lines(patches, layout_value_start(slot),
                layout_line_end(patches->text, layout_end(old.value)),
                arena_format(patches->arena, "%.*s%s%s", (int)first_line, text,
                             first_comment(patches, slot), text + first_line));
}

static void replace_root(Patches *patches, const Node *value) {
    const char *text = patches->text;
    Emitter *out = &patches->emitter;
    uint32_t start = patches->root->span.offset;
    uint32_t end = layout_end(patches->root);
    bool is_blank = patches->root->span.length == 0;
    if (is_blank) {
        const char *end_mark = strstr(text, "\n...");
        start = end = (uint32_t)(end_mark ? (size_t)(end_mark + 1 - text) : strlen(text));
    }
    bool follows_comment = is_blank && layout_column(text, start) > 0;
    int32_t column = is_blank ? 0 : layout_column(text, start);
    for (int32_t i = 0; layout_is_block(value) && i < value->count; i++) {
        if (i > 0 || follows_comment) {
            emit_new_line(out, column);
        }
        emit_entry(out, tree_entry(value, i), column);
    }
    if (!layout_is_block(value)) {
        buffer_add_text(&out->text, follows_comment ? "\n" : "");
        emit_flow(out, value);
    }
    buffer_add_text(&out->text, is_blank && !follows_comment ? "\n" : "");
    patch_text(patches, start, end, patches_take_emitted(patches));
}

static bool has_same_shape(const Node *a, const Node *b) {
    bool is_same = a->kind == b->kind && a->kind != NODE_SCALAR && a->count == b->count;
    for (int32_t i = 0; is_same && a->kind == NODE_MAPPING && i < a->count; i++) {
        is_same = tree_equals(a->pairs[i].key, b->pairs[i].key);
    }
    return is_same;
}

// Keeps the old scalar's block or quotes, and says whether it could.
static bool patch_in_style(Patches *patches, Slot slot, const Node *value) {
    const Node *old = layout_value(slot);
    if (value->kind != NODE_SCALAR || value->style == STYLE_PLAIN) {
        return false;
    }
    if (old->style == STYLE_QUOTED && (old->in_flow || !strchr(value->text, '\n'))) {
        patch_scalar(patches, old, value->text);
        return true;
    }
    return patch_block(patches, slot, value->text);
}

void patch_value(Patches *patches, Slot slot, const Node *meant, const Node *value) {
    const Node *old = slot.parent ? layout_value(slot) : patches->root;
    if (tree_equals(meant, value)) {
        return;
    }
    if (has_same_shape(old, value) && has_same_shape(meant, value)) {
        patches->emitter.copied = (Span){0}; // The file's comments stay, and no others are added.
        for (int32_t i = 0; i < old->count; i++) {
            patch_value(patches, (Slot){old, i}, tree_entry(meant, i).value,
                        tree_entry(value, i).value);
        }
        return;
    }
    if (!slot.parent) {
        replace_root(patches, value);
    } else if (patch_in_style(patches, slot, value)) {
        return;
    } else if (old->in_flow) {
        bool follows_colon = node_is_empty(old) && patches->text[old->span.offset - 1] == ':';
        buffer_add_text(&patches->emitter.text, follows_colon ? " " : "");
        emit_flow(&patches->emitter, value);
        patch_text(patches, old->span.offset, layout_end(old), patches_take_emitted(patches));
    } else {
        replace_in_block(patches, slot, value);
    }
}

void patch_last_block(Patches *patches) {
    const Node *last = layout_last(patches->root);
    if (last->style == STYLE_BLOCK && emit_last_line_ends(last->text) == 0 &&
        !layout_header_has(last, "-")) {
        uint32_t sign = last->span.offset + 1;
        patch_text(patches, sign, sign + (patches->text[sign] == '+'), "-");
    }
}
