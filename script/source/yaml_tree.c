// libyaml's events -> nodes, with anchors and aliases resolved and the limits kept.
#include "script/source/yaml_internal.h"

#include "engine/diagnostics/allow_comment.h"
#include "engine/files/files.h"
#include "engine/math/geometry.h"
#include "script/source/cures.h"

#include <string.h>

static bool is_in_flow(const Yaml *yaml) {
    return yaml->open.count > 0 && ARRAY_LAST(&yaml->open).is_flow;
}

// Counts `extent` in, at the depth that is being read.
static void count_in(Yaml *yaml, Extent extent, Span span) {
    yaml->total.nodes += extent.nodes;
    yaml->total.text_bytes += extent.text_bytes;
    if (yaml->open.count + extent.depth > YAML_MAX_DEPTH) {
        diag_error(yaml->diag, "nested-too-deep", span,
                   "this is nested deeper than the limit of %d", YAML_MAX_DEPTH);
    } else if (yaml->total.nodes > YAML_MAX_NODES) {
        diag_error(yaml->diag, "file-too-large", span,
                   "this file passes the limit of 10 million YAML nodes, aliases written out");
    } else if (yaml->total.text_bytes > FILE_MAX_BYTES) {
        diag_error(yaml->diag, "file-too-large", span,
                   "this file passes the limit of 64 MiB, aliases written out");
    } else if (yaml->repeats.nodes > YAML_MAX_NODES || yaml->repeats.text_bytes > FILE_MAX_BYTES) {
        diag_error(yaml->diag, "file-too-large", span,
                   "with this, what the game's aliases repeat passes the limit of 10 million YAML "
                   "nodes or 64 MiB");
    } else {
        return;
    }
    yaml->is_lost = true;
}

static void add_child(Yaml *yaml, const Node *node, int32_t depth) {
    if (yaml->open.count == 0) {
        yaml->root = node;
        return;
    }
    OpenNode *parent = &ARRAY_LAST(&yaml->open);
    parent->depth = (int32_t)int_max(parent->depth, depth);
    ARRAY_PUSH(&yaml->children, node);
}

static void check_anchor_used(Yaml *yaml, const Anchor *anchor) {
    const Node *node = anchor->node;
    if (anchor->is_used || !node || node->kind != NODE_SCALAR || node->style != STYLE_PLAIN) {
        return;
    }
    diag_warning(yaml->diag, "unused-anchor", anchor->span,
                 "YAML reads `%.*s` as an anchor and leaves it out of the text",
                 (int)anchor->span.length, yaml->text + anchor->span.offset);
    note_quotes(yaml->diag, yaml_span(yaml, anchor->span.offset, span_end(node->span)));
}

void yaml_check_anchors_used(Yaml *yaml) {
    for (int32_t i = 0; i < yaml->anchors.count; i++) {
        check_anchor_used(yaml, &yaml->anchors.items[i]);
    }
}

// A name may be given again; aliases then mean the newer node.
static int32_t add_anchor(Yaml *yaml, const char *name, Span span) {
    int32_t index =
        name_table_add(&yaml->anchor_names, &yaml->scratch, arena_text(&yaml->scratch, name));
    if (index == yaml->anchors.count) {
        ARRAY_PUSH(&yaml->anchors, (Anchor){0});
    }
    check_anchor_used(yaml, &yaml->anchors.items[index]);
    yaml->anchors.items[index] = (Anchor){.span = span};
    return index;
}

static uint32_t skip_blanks_and_comments(const char *text, uint32_t at, uint32_t limit) {
    while (at < limit && strchr(" \t\n#", text[at])) {
        at += text[at] == '#' ? (uint32_t)strcspn(text + at, "\n") : 1;
    }
    return at < limit ? at : limit;
}

// Takes the `&anchor` and `!tag` that `span` starts with out of it. Returns the anchor's number.
static int32_t take_properties(Yaml *yaml, const yaml_char_t *anchor, const yaml_char_t *tag,
                               Span *span) {
    int32_t index = NOT_FOUND;
    uint32_t at = span->offset;
    uint32_t end = span_end(*span);
    for (int left = (anchor != NULL) + (tag != NULL); left > 0; left--) {
        uint32_t start = at;
        if (anchor && yaml->text[at] == '&') {
            at += 1 + (uint32_t)strlen((const char *)anchor);
            index = add_anchor(yaml, (const char *)anchor, yaml_span(yaml, start, at));
        } else {
            while (at < end && !strchr(" \t\n", yaml->text[at])) {
                at++;
            }
            yaml_report_tag(yaml, start);
        }
        at = skip_blanks_and_comments(yaml->text, at, end);
    }
    *span = yaml_span(yaml, at, end);
    return index;
}

static ScalarStyle style_of(yaml_scalar_style_t style) {
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE) {
        return STYLE_BLOCK;
    }
    return style == YAML_PLAIN_SCALAR_STYLE ? STYLE_PLAIN : STYLE_QUOTED;
}

static void fill_scalar(Yaml *yaml, Node *node, const char *value, size_t length) {
    const char *source = yaml->text + node->span.offset;
    if (node->style == STYLE_PLAIN) {
        const char *after = source + node->span.length;
        while (*after == ' ' || *after == '\t') {
            after++;
        }
        node->comment_after = *after == '#' && !is_allow_comment(after);
        if (length == node->span.length && !memchr(source, '\n', length)) {
            value = yaml->file->text + node->span.offset; // As it was before any mending.
        }
    } else if (node->style == STYLE_BLOCK) {
        while (node->span.length > 1 && source[node->span.length - 1] == '\n') {
            node->span.length--;
        }
    } else if (strlen(value) < length) {
        diag_error(yaml->diag, "invisible-character", node->span,
                   "a text cannot hold the character `\\0`");
        diag_note(yaml->diag, "for a plain backslash, write `\\\\` or use single quotes");
        length = strlen(value);
    }
    node->text = length > 0 ? arena_slice(yaml->arena, value, length) : "";
    node->count = (int32_t)length;
    node_add_waypoints(node, yaml->arena);
}

static void take_scalar(Yaml *yaml, const yaml_event_t *event, Span span) {
    int32_t anchor =
        take_properties(yaml, event->data.scalar.anchor, event->data.scalar.tag, &span);
    Node *node = ARENA_NEW(yaml->arena, Node, 1);
    node->kind = NODE_SCALAR;
    node->style = style_of(event->data.scalar.style);
    node->in_flow = is_in_flow(yaml);
    node->span = span;
    fill_scalar(yaml, node, (const char *)event->data.scalar.value, event->data.scalar.length);

    Extent extent = {.nodes = 1, .text_bytes = node->count};
    if (anchor != NOT_FOUND) {
        yaml->anchors.items[anchor].node = node;
        yaml->anchors.items[anchor].extent = extent;
    }
    count_in(yaml, extent, span);
    if (span.offset >= yaml->mended_until) {
        yaml_check_scalar(yaml, node);
    }
    yaml->last_scalar = node;
    add_child(yaml, node, 0);
}

static void report_unknown_alias(Yaml *yaml, const char *name, Span span) {
    diag_error(yaml->diag, "needs-quotes", span,
               "YAML reads `*%s` as an alias, but no `&%s` comes before it", name, name);
    Suggestion suggestion = {.wrong = name};
    int32_t count = diag_can_search(yaml->diag, yaml->anchors.count) ? yaml->anchors.count : 0;
    for (int32_t i = 0; i < count; i++) {
        suggest_offer(&suggestion, yaml->anchor_names.names.items[i]);
    }
    if (suggestion.best) {
        diag_note(yaml->diag, "did you mean `*%s`?", suggestion.best);
        diag_fix_word(yaml->diag, name, "%s", suggestion.best);
    } else {
        diag_note(yaml->diag, "if this is a text, put it in quotes");
    }
}

static void take_alias(Yaml *yaml, const char *name, Span span) {
    int32_t index = name_table_find(&yaml->anchor_names, name);
    if (index == NOT_FOUND) {
        report_unknown_alias(yaml, name, span);
    } else if (!yaml->anchors.items[index].node) {
        diag_error(yaml->diag, "circular-alias", span,
                   "`*%s` stands inside `&%s`, which would then never end", name, name);
    } else if (!yaml->is_as_written) {
        Anchor *anchor = &yaml->anchors.items[index];
        anchor->is_used = true;
        yaml->repeats.nodes += anchor->extent.nodes;
        yaml->repeats.text_bytes += anchor->extent.text_bytes;
        count_in(yaml, anchor->extent, span);
        add_child(yaml, anchor->node, anchor->extent.depth);
        return;
    }

    // It stays, as text, so that reading can go on.
    Node *node = ARENA_NEW(yaml->arena, Node, 1);
    *node = (Node){NODE_SCALAR, .in_flow = is_in_flow(yaml), .span = span};
    fill_scalar(yaml, node, yaml->text + span.offset, span.length);
    count_in(yaml, (Extent){.nodes = 1}, span);
    add_child(yaml, node, 0);
}

static void open_node(Yaml *yaml, NodeKind kind, bool is_flow, int32_t anchor, Span span) {
    Node *node = ARENA_NEW(yaml->arena, Node, 1);
    node->kind = kind;
    node->in_flow = is_in_flow(yaml);
    node->span = span;
    OpenNode open = {node, is_flow, yaml->children.count, anchor, yaml->total};
    count_in(yaml, (Extent){.nodes = 1, .depth = 1}, span);
    ARRAY_PUSH(&yaml->open, open);
}

// libyaml ends a block where the next thing starts, which may be many comments later.
static void close_span(const Yaml *yaml, const OpenNode *open, uint32_t end) {
    Span *span = &open->node->span;
    bool has_bracket = open->is_flow && end > 0 && strchr("]}", yaml->text[end - 1]);
    if (!has_bracket && yaml->children.count > open->first_child) {
        end = span_end(ARRAY_LAST(&yaml->children)->span);
    }
    *span = yaml_span(yaml, span->offset, end);
}

static void close_node(Yaml *yaml, uint32_t end) {
    OpenNode open = yaml->open.items[--yaml->open.count];
    Node *node = open.node;
    int32_t count = yaml->children.count - open.first_child;
    const Node *const *children = count > 0 ? yaml->children.items + open.first_child : NULL;
    close_span(yaml, &open, end);
    if (node->kind == NODE_LIST) {
        node->items = arena_copy(yaml->arena, children, (size_t)count, sizeof(Node *));
        node->count = count;
    } else {
        yaml_fill_mapping(yaml, node, children, count / 2);
    }
    yaml->children.count = open.first_child;

    Anchor *anchor = open.anchor != NOT_FOUND ? &yaml->anchors.items[open.anchor] : NULL;
    if (anchor && !anchor->node) {
        anchor->node = node;
        anchor->extent = (Extent){
            .nodes = yaml->total.nodes - open.before.nodes,
            .text_bytes = yaml->total.text_bytes - open.before.text_bytes,
            .depth = open.depth + 1,
        };
    }
    add_child(yaml, node, open.depth + 1);
}

void yaml_take_event(Yaml *yaml, const yaml_event_t *event) {
    uint32_t start = yaml_offset_of(yaml, event->start_mark);
    Span span = yaml_span(yaml, start, yaml_offset_of(yaml, event->end_mark));
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        take_scalar(yaml, event, span);
        break;
    case YAML_ALIAS_EVENT:
        take_alias(yaml, (const char *)event->data.alias.anchor, span);
        break;
    case YAML_SEQUENCE_START_EVENT: {
        int32_t anchor = take_properties(yaml, event->data.sequence_start.anchor,
                                         event->data.sequence_start.tag, &span);
        bool is_flow = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        open_node(yaml, NODE_LIST, is_flow, anchor, span);
        break;
    }
    case YAML_MAPPING_START_EVENT: {
        int32_t anchor = take_properties(yaml, event->data.mapping_start.anchor,
                                         event->data.mapping_start.tag, &span);
        bool is_flow = event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
        open_node(yaml, NODE_MAPPING, is_flow, anchor, span);
        break;
    }
    default:
        close_node(yaml, span_end(span));
    }
}
