// Patches that add, remove, copy and move the entries of a mapping or a list.
#include "tools/rewrite/patch.h"

#include "tools/rewrite/tree.h"

#include <string.h>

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
    at = layout_end(layout_value(neighbour));
    uint32_t comma = layout_skip_spaces(text, at);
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
    uint32_t end = layout_end(layout_value(slot));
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
    if (text[comma] != ',') {
        return; // The reader has mended a mistake here, and the edit will fail.
    }
    if (comma == layout_skip_spaces(text, end)) {
        end = layout_skip_spaces(text, comma + 1);
    } else if (layout_skip_spaces(text, comma + 1) == start) {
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

static bool keeps_empty_lines(Slot slot) {
    return layout_header_has(layout_last(layout_value(slot)), "+");
}

static bool follows_empty_line(const char *text, uint32_t at) {
    uint32_t line = layout_line_start(text, at);
    return line >= 2 && text[line - 2] == '\n' && layout_starts_line(text, at);
}

// What goes between an entry and one added beside it: an empty line too, where that is the habit.
static const char *gap_beside(Patches *patches, Slot slot) {
    Slot later = {slot.parent, slot.index + (slot.index == 0)};
    bool is_spaced = later.index < slot.parent->count && !keeps_empty_lines(slot) &&
                     !keeps_empty_lines((Slot){slot.parent, later.index - 1}) &&
                     follows_empty_line(patches->text, layout_heading_start(later));
    return arena_format(patches->arena, "%s\n%*s", is_spaced ? "\n" : "",
                        (int)layout_entry_column(slot), "");
}

static void insert_after(Patches *patches, Slot slot, const char *entry) {
    uint32_t at = layout_lines_end(slot);
    patch_lines(patches, at, at,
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
    } else if (slot.index > 0 && keeps_empty_lines((Slot){slot.parent, slot.index - 1})) {
        patch_text(patches, line - 1, layout_skip_empty_lines(text, end), "");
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
        insert_in_flow(patches, slot, patches_take_emitted(patches));
        return;
    }
    Slot neighbour = {parent, slot.index - (slot.index > 0)};
    emit_entry(&patches->emitter, entry, layout_entry_column(neighbour));
    emit_last_comments(&patches->emitter, layout_entry_column(neighbour));
    const char *text = patches_take_emitted(patches);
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

// A copy with its anchors would take over the aliases that follow it.
static void remove_anchors(Patches *patches, Slot slot) {
    Span anchor = layout_anchor(slot);
    if (anchor.length > 0) {
        uint32_t end = anchor.offset + anchor.length;
        bool takes_space = patches->text[end] == '\n' && patches->text[anchor.offset - 1] == ' ';
        patch_text(patches, anchor.offset - takes_space, end, "");
    }
    const Node *value = layout_value(slot);
    for (int32_t i = 0; value->kind != NODE_SCALAR && i < value->count; i++) {
        remove_anchors(patches, (Slot){value, i});
    }
}

static uint32_t entry_end(Slot slot) {
    return layout_is_flow(slot.parent) ? layout_end(layout_value(slot)) : layout_lines_end(slot);
}

void patch_duplicate(Patches *patches, Slot slot, const char *key) {
    if (slot.parent->kind == NODE_MAPPING) {
        patch_scalar(patches, slot.parent->pairs[slot.index].key, key);
    }
    remove_anchors(patches, slot);
    patches_apply(patches, layout_entry_start(slot), entry_end(slot), &patches->emitter.text);
    patches->list.count = 0;
    if (layout_is_flow(slot.parent)) {
        insert_in_flow(patches, (Slot){slot.parent, slot.index + 1}, patches_take_emitted(patches));
    } else {
        insert_after(patches, slot, patches_take_emitted(patches));
    }
}

void patch_swap(Patches *patches, Slot slot) {
    uint32_t starts[2];
    uint32_t ends[2];
    for (int32_t i = 0; i < 2; i++) {
        Slot item = {slot.parent, slot.index + i};
        starts[i] =
            layout_is_flow(slot.parent) ? layout_entry_start(item) : layout_heading_start(item);
        ends[i] = entry_end(item);
    }
    patch_lines(patches, starts[0], ends[0], patches_slice(patches, starts[1], ends[1]));
    patch_lines(patches, starts[1], ends[1], patches_slice(patches, starts[0], ends[0]));
}
