#include "tools/rewrite/patch.h"

#include "tools/rewrite/scalar.h"
#include "tools/rewrite/tree.h"

#include <string.h>

enum { WIDEST_STATED_INDENT = 9 };

void patch_text(Patches *patches, uint32_t start, uint32_t end, const char *text) {
    Patch patch = {start, end, arena_text(patches->arena, text)};
    int32_t place = patches->list.count;
    ARRAY_PUSH_IN(patches->arena, &patches->list, patch);
    for (; place > 0 && patches->list.items[place - 1].start > start; place--) {
        patches->list.items[place] = patches->list.items[place - 1];
    }
    patches->list.items[place] = patch;
}

bool patches_apply(const Patches *patches, uint32_t start, uint32_t end, Buffer *out) {
    for (int32_t i = 0; i < patches->list.count; i++) {
        Patch patch = patches->list.items[i];
        if (patch.start < start || patch.end < patch.start || patch.end > end) {
            return false;
        }
        buffer_add(out, patches->text + start, patch.start - start);
        buffer_add_text(out, patch.text);
        start = patch.end;
    }
    buffer_add(out, patches->text + start, end - start);
    return true;
}

// Hands over what has been emitted.
static const char *take_emitted(Patches *patches) {
    const char *text = arena_text(patches->arena, buffer_text(&patches->emitter.text));
    buffer_truncate(&patches->emitter.text, 0);
    return text;
}

static const char *slice(Patches *patches, uint32_t start, uint32_t end) {
    return arena_slice(patches->arena, patches->text + start, end > start ? end - start : 0);
}

static const Node *value_of(const Patches *patches, Slot slot) {
    return slot.parent ? tree_entry(slot.parent, slot.index).value : patches->root;
}

static int32_t column_of(const Patches *patches, Slot slot) {
    return layout_column(patches->text, layout_entry_start(slot));
}

static uint32_t skip_spaces(const char *text, uint32_t at) {
    return at + (uint32_t)strspn(text + at, " \t");
}

// Values.

// Writes a key or a value on one line, in the quotes of the old one.
static void patch_scalar(Patches *patches, const Node *old, const char *text) {
    char quote = patches->text[old->span.offset];
    Quoting quoting = quote == '\'' ? QUOTING_SINGLE : QUOTING_ANYWHERE;
    yaml_add_quoted(&patches->emitter.text, text,
                    quote == '"' || patches->emitter.is_cautious ? QUOTING_DOUBLE : quoting);
    patch_text(patches, old->span.offset, layout_end(old), take_emitted(patches));
}

// Gives a `|` block another text, in the column of the old one. False if it cannot.
static bool patch_block(Patches *patches, Slot slot, const char *text) {
    const Node *old = value_of(patches, slot);
    Emitter *out = &patches->emitter;
    if (old->style != STYLE_BLOCK || node_is_folded(old) || !emit_can_be_block(out, text)) {
        return false;
    }
    int32_t column = layout_block_column(old);
    int32_t indent = column - column_of(patches, slot);
    const char *header = patches->text + old->span.offset;
    uint32_t header_end = old->span.offset + (uint32_t)strcspn(header, " \t\n");
    bool states_indent = strcspn(header, "123456789 \t\n") < header_end - old->span.offset;
    bool gains_indent = !states_indent && emit_needs_indent(text);
    if (column == NOT_FOUND || (gains_indent && indent > WIDEST_STATED_INDENT)) {
        return false;
    }
    if (gains_indent || emit_last_line_ends(text) != emit_last_line_ends(old->text)) {
        emit_block_header(out, text, indent, states_indent || gains_indent);
        patch_text(patches, old->span.offset, header_end, take_emitted(patches));
    }
    emit_block_lines(out, text, column);
    patch_text(patches, layout_line_end(patches->text, header_end), layout_end(old),
               take_emitted(patches));
    return true;
}

// The comment on the line of an entry's key or dash, with the spaces before it.
static const char *first_comment(Patches *patches, Slot slot) {
    const char *text = patches->text;
    const Node *value = value_of(patches, slot);
    uint32_t at = layout_value_start(slot);
    if (value->style == STYLE_BLOCK) {
        at = value->span.offset + (uint32_t)strcspn(text + value->span.offset, " \t\n");
    } else if (!layout_is_block(value)) {
        at = layout_end(value);
    }
    return text[skip_spaces(text, at)] == '#' ? slice(patches, at, layout_line_end(text, at)) : "";
}

static void replace_in_block(Patches *patches, Slot slot, const Node *value) {
    Pair old = tree_entry(slot.parent, slot.index);
    emit_yaml_value(&patches->emitter, (Pair){old.key, value}, column_of(patches, slot));
    emit_last_comments(&patches->emitter, column_of(patches, slot));
    const char *text = take_emitted(patches);
    size_t first_line = strcspn(text, "\n");
    bool was_inline =
        !layout_is_block(old.value) && old.value->style != STYLE_BLOCK && !node_is_empty(old.value);
    if (was_inline && text[0] && !text[first_line] && !layout_is_block(value)) {
        patch_text(patches, old.value->span.offset, layout_end(old.value),
                   text + strspn(text, " "));
        return;
    }
    patch_text(patches, layout_value_start(slot),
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
    patch_text(patches, start, end, take_emitted(patches));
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
    const Node *old = value_of(patches, slot);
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
    const Node *old = value_of(patches, slot);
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
        patch_text(patches, old->span.offset, layout_end(old), take_emitted(patches));
    } else {
        replace_in_block(patches, slot, value);
    }
}

// Entries in flow style.

// The one pair of `[a: b]` has no braces, and needs them to have any other number.
static void add_brace(Patches *patches, const Node *parent, char brace) {
    if (parent->kind == NODE_MAPPING && patches->text[parent->span.offset] != '{') {
        uint32_t at = brace == '{' ? parent->span.offset : layout_end(parent);
        patch_text(patches, at, at, (char[]){brace, '\0'});
    }
}

static void insert_in_flow(Patches *patches, Slot slot, const char *entry) {
    const char *text = patches->text;
    const Node *parent = slot.parent;
    if (parent->count == 0) {
        patch_text(patches, parent->span.offset + 1, parent->span.offset + 1, entry);
        return;
    }
    bool is_last = slot.index == parent->count;
    Slot neighbour = {parent, slot.index - is_last};
    uint32_t at = layout_entry_start(neighbour);
    bool has_own_line = layout_starts_line(text, at) && at > parent->span.offset;
    const char *gap =
        has_own_line ? arena_format(patches->arena, "\n%*s", layout_column(text, at), "") : " ";
    if (!is_last) {
        patch_text(patches, at, at, arena_format(patches->arena, "%s,%s", entry, gap));
        return;
    }
    add_brace(patches, parent, '{');
    at = layout_end(value_of(patches, neighbour));
    uint32_t comma = skip_spaces(text, at);
    bool has_comma = has_own_line && text[comma] == ',' && layout_ends_line(text, comma + 1);
    patch_text(patches, at, at, has_comma ? "" : ",");
    at = has_comma || (has_own_line && layout_ends_line(text, at)) ? layout_line_end(text, at) : at;
    patch_text(patches, at, at,
               arena_format(patches->arena, "%s%s%s", gap, entry, has_comma ? "," : ""));
    add_brace(patches, parent, '}');
}

static void remove_in_flow(Patches *patches, Slot slot) {
    const char *text = patches->text;
    const Node *parent = slot.parent;
    uint32_t start = layout_entry_start(slot);
    uint32_t end = layout_end(value_of(patches, slot));
    if (parent->count == 1) {
        patch_text(patches, parent->span.offset, layout_end(parent),
                   parent->kind == NODE_LIST ? "[]" : "{}");
        return;
    }
    uint32_t comma = layout_skip_gap(text, end);
    if (text[comma] != ',' && slot.index > 0) {
        const Node *before = tree_entry(parent, slot.index - 1).value;
        comma = layout_skip_gap(text, layout_end(before));
    }
    if (comma == skip_spaces(text, end)) {
        end = skip_spaces(text, comma + 1);
    } else if (skip_spaces(text, comma + 1) == start) {
        start = comma;
    } else {
        patch_text(patches, comma, comma + 1, "");
    }
    if (layout_starts_line(text, start) && layout_ends_line(text, end)) {
        start = layout_line_start(text, start) - 1;
        end = layout_line_end(text, end);
    }
    patch_text(patches, start, end, "");
}

// Entries in block style.

static bool follows_empty_line(const char *text, uint32_t at) {
    uint32_t line = layout_line_start(text, at);
    return line >= 2 && text[line - 2] == '\n' && layout_starts_line(text, at);
}

// What goes between an entry and one added beside it: an empty line too, where that is the habit.
static const char *gap_beside(Patches *patches, Slot slot) {
    Slot later = {slot.parent, slot.index + (slot.index == 0)};
    bool is_spaced = later.index < slot.parent->count &&
                     follows_empty_line(patches->text, layout_heading_start(later));
    return arena_format(patches->arena, "%s\n%*s", is_spaced ? "\n" : "",
                        (int)column_of(patches, slot), "");
}

static void insert_after(Patches *patches, Slot slot, const char *entry) {
    uint32_t at = layout_lines_end(slot);
    patch_text(patches, at, at,
               arena_format(patches->arena, "%s%s", gap_beside(patches, slot), entry));
}

static void remove_in_block(Patches *patches, Slot owner, Slot slot) {
    const char *text = patches->text;
    uint32_t start = layout_entry_start(slot);
    uint32_t end = layout_lines_end(slot);
    uint32_t line = layout_line_start(text, start);
    bool is_only = slot.parent->count == 1;
    const char *empty = slot.parent->kind == NODE_LIST ? "[]" : "{}";
    if (is_only && (!layout_starts_line(text, start) || (!owner.parent && empty[0] == '['))) {
        patch_text(patches, start, end, empty);
        return;
    }
    if (is_only && owner.parent) {
        Span anchor = layout_anchor(owner);
        uint32_t at = anchor.length ? anchor.offset + anchor.length : layout_value_start(owner);
        at -= text[at - 1] == ' ';
        patch_text(patches, at, at, arena_format(patches->arena, " %s", empty));
    }
    if (!layout_starts_line(text, start)) {
        patch_text(patches, start, end + (uint32_t)strspn(text + end, " \n"), "");
    } else if (line == 0) {
        patch_text(patches, 0, end + (uint32_t)strspn(text + end, "\n"), "");
    } else {
        // One of the empty lines round it goes too.
        bool is_first = slot.index == 0;
        bool has_gap_after = text[end] == '\n' && text[end + 1] == '\n';
        bool is_last = slot.index == slot.parent->count - 1;
        bool takes_before = follows_empty_line(text, start) && (has_gap_after || is_last);
        bool takes_after = !takes_before && is_first && !is_last && has_gap_after;
        patch_text(patches, line - 1 - takes_before, end + takes_after, "");
    }
}

// Entries in either style.

void patch_insert(Patches *patches, Slot slot, Pair entry) {
    const Node *parent = slot.parent;
    if (layout_is_flow(parent)) {
        emit_flow_entry(&patches->emitter, entry);
        insert_in_flow(patches, slot, take_emitted(patches));
        return;
    }
    Slot neighbour = {parent, slot.index - (slot.index > 0)};
    emit_entry(&patches->emitter, entry, column_of(patches, neighbour));
    emit_last_comments(&patches->emitter, column_of(patches, neighbour));
    const char *text = take_emitted(patches);
    if (slot.index > 0) {
        insert_after(patches, neighbour, text);
    } else {
        uint32_t at = layout_heading_start(slot);
        patch_text(patches, at, at,
                   arena_format(patches->arena, "%s%s", text, gap_beside(patches, slot)));
    }
}

void patch_remove(Patches *patches, Slot owner, Slot slot) {
    if (layout_is_flow(slot.parent)) {
        remove_in_flow(patches, slot);
    } else {
        remove_in_block(patches, owner, slot);
    }
}

void patch_rename(Patches *patches, Slot slot, const char *key) {
    patch_scalar(patches, slot.parent->pairs[slot.index].key, key);
}

// A copy with its anchors would take over the aliases that follow it.
static void remove_anchors(Patches *patches, Slot slot) {
    Span anchor = layout_anchor(slot);
    if (anchor.length > 0) {
        uint32_t end = anchor.offset + anchor.length;
        bool takes_space = patches->text[end] == '\n' && patches->text[anchor.offset - 1] == ' ';
        patch_text(patches, anchor.offset - takes_space, end, "");
    }
    const Node *value = value_of(patches, slot);
    for (int32_t i = 0; value->kind != NODE_SCALAR && i < value->count; i++) {
        remove_anchors(patches, (Slot){value, i});
    }
}

static uint32_t entry_end(const Patches *patches, Slot slot) {
    return layout_is_flow(slot.parent) ? layout_end(value_of(patches, slot))
                                       : layout_lines_end(slot);
}

void patch_duplicate(Patches *patches, Slot slot, const char *key) {
    if (slot.parent->kind == NODE_MAPPING) {
        patch_rename(patches, slot, key);
    }
    remove_anchors(patches, slot);
    patches_apply(patches, layout_entry_start(slot), entry_end(patches, slot),
                  &patches->emitter.text);
    patches->list.count = 0;
    if (layout_is_flow(slot.parent)) {
        insert_in_flow(patches, (Slot){slot.parent, slot.index + 1}, take_emitted(patches));
    } else {
        insert_after(patches, slot, take_emitted(patches));
    }
}

void patch_swap(Patches *patches, Slot slot) {
    uint32_t starts[2];
    uint32_t ends[2];
    for (int32_t i = 0; i < 2; i++) {
        Slot item = {slot.parent, slot.index + i};
        starts[i] =
            layout_is_flow(slot.parent) ? layout_entry_start(item) : layout_heading_start(item);
        ends[i] = entry_end(patches, item);
    }
    patch_text(patches, starts[0], ends[0], slice(patches, starts[1], ends[1]));
    patch_text(patches, starts[1], ends[1], slice(patches, starts[0], ends[0]));
}

void patch_last_block(Patches *patches) {
    const Node *last = patches->root;
    while (layout_is_block(last)) {
        last = tree_entry(last, last->count - 1).value;
    }
    const char *header = patches->text + last->span.offset;
    if (last->style == STYLE_BLOCK && emit_last_line_ends(last->text) == 0 &&
        !memchr(header, '-', strcspn(header, " \t\n"))) {
        patch_text(patches, last->span.offset + 1, last->span.offset + 1 + (header[1] == '+'), "-");
    }
}
