// A document's edits. Each is made twice: on the tree, which gives what is intended, and on the
// text, by patches. The new text is kept only if it parses to that tree.
#include "engine/text/utf8.h"
#include "script/source/yaml.h"
#include "tools/rewrite/patch.h"
#include "tools/rewrite/transcribe.h"
#include "tools/rewrite/tree.h"
#include "tools/rewrite/version.h"
#include "tools/rewrite/why.h"

#include <string.h>

// A value that a path passes.
typedef struct {
    const Node *meant; // With aliases resolved.
    int32_t index;     // In its parent, likewise.
    const Node *written;
    Slot slot; // Of `written`.
} Stop;

typedef struct {
    Document *document;
    const Version *version;
    Buffer *callers_why;
    Buffer why; // Of the last try. A later one may succeed.
    Arena arena;
    YamlPath path;
    Stop stops[PATH_MAX_STEPS + 1]; // The first is the root.
    int32_t depth;                  // Of the last stop: the steps that were found.
    Patches patches;
} Edit;

static void edit_begin(Edit *edit, Document *document, YamlPath path, Buffer *why) {
    const Version *version = ARRAY_LAST(&document->versions);
    *edit = (Edit){document, version, why, .path = path};
    edit->stops[0] = (Stop){.meant = version->root, .written = version->written};
    edit->patches = (Patches){&edit->arena, version->written, version->file->text};
    edit->patches.emitter.indentation = layout_indentation(version->written);
}

static bool edit_end(Edit *edit, bool succeeded) {
    if (!succeeded && edit->callers_why) {
        buffer_truncate(edit->callers_why, 0);
        buffer_add_text(edit->callers_why, buffer_text(&edit->why));
    }
    buffer_free(&edit->why);
    buffer_free(&edit->patches.emitter.text);
    arena_free(&edit->arena);
    return succeeded;
}

// "path:line" of a stop.
static const char *place_of(Edit *edit, int32_t depth) {
    Slot slot = edit->stops[depth].slot;
    uint32_t first_patch = edit->patches.list.count > 0 ? edit->patches.list.items[0].start : 0;
    Span span = {edit->version->file, slot.parent ? layout_entry_start(slot) : first_patch, 0};
    return arena_format(&edit->arena, "%s:%d", span.file->path, (int)span_line(span));
}

static bool is_alias(const Stop *stop) {
    return stop->written->kind == NODE_SCALAR && stop->meant->kind != NODE_SCALAR;
}

static bool refuse_merged(Edit *edit, int32_t depth) {
    return refuse_edit(&edit->why,
                       "%s: `%s` comes from a `<<` merge; change it in a text editor, or write it "
                       "out here in place of the `<<`",
                       place_of(edit, depth), edit->path.steps[depth]);
}

// Follows the path as far as it exists. Fails if it leads through an alias or a merge.
static bool follow_path(Edit *edit) {
    for (edit->depth = 0; edit->depth < edit->path.count; edit->depth++) {
        const Stop *stop = &edit->stops[edit->depth];
        const char *step = edit->path.steps[edit->depth];
        if (is_alias(stop)) {
            return refuse_edit(&edit->why,
                               "%s: this is the alias `%s`, which stands for a value written "
                               "elsewhere; change that in a text editor, or write it out here",
                               place_of(edit, edit->depth), stop->written->text);
        }
        int32_t index = tree_index_of(stop->meant, step);
        Slot slot = {stop->written, tree_index_of(stop->written, step)};
        if (index == NOT_FOUND) {
            break;
        }
        if (slot.index == NOT_FOUND) {
            return refuse_merged(edit, edit->depth);
        }
        edit->stops[edit->depth + 1] = (Stop){tree_entry(stop->meant, index).value, index,
                                              tree_entry(slot.parent, slot.index).value, slot};
    }
    return true;
}

// Likewise, for an entry that must be there.
static bool find_entry(Edit *edit) {
    if (!follow_path(edit)) {
        return false;
    }
    return (edit->depth == edit->path.count && edit->depth > 0) ||
           refuse_edit(&edit->why, "%s: there is no `%s` here", place_of(edit, edit->depth),
                       edit->path.count > 0 ? edit->path.steps[edit->depth] : "");
}

static const Node *new_key(Edit *edit, const char *text) {
    return tree_scalar(&edit->arena, text, text[0] ? STYLE_PLAIN : STYLE_QUOTED);
}

// The whole tree, with `value` at the stop of that depth.
static const Node *tree_with(Edit *edit, int32_t depth, const Node *value) {
    for (; depth > 0; depth--) {
        const Node *parent = edit->stops[depth - 1].meant;
        int32_t index = edit->stops[depth].index;
        value = tree_splice(&edit->arena, parent, index, 1,
                            (Pair){tree_entry(parent, index).key, value});
    }
    return value;
}

// Failures.

static Span first_anchor_in(Slot slot) {
    Span anchor = layout_anchor(slot);
    const Node *value = tree_entry(slot.parent, slot.index).value;
    for (int32_t i = 0; value->kind != NODE_SCALAR && i < value->count && !anchor.length; i++) {
        anchor = first_anchor_in((Slot){value, i});
    }
    return anchor;
}

// Names the likeliest reason for which the patched text is not what was intended.
static bool explain_difference(Edit *edit) {
    bool has_aliases = edit->version->written != edit->version->root;
    for (int32_t depth = edit->depth; has_aliases && depth > 0; depth--) {
        Slot slot = edit->stops[depth].slot;
        Span anchor = depth == edit->path.count ? first_anchor_in(slot) : layout_anchor(slot);
        if (anchor.length > 0) {
            const char *name = anchor.file->text + anchor.offset;
            return refuse_edit(&edit->why,
                               "%s:%d: aliases share the value of `%.*s`, and would change with "
                               "it; change it in a text editor, or write each of them out",
                               anchor.file->path, (int)span_line(anchor),
                               (int)strcspn(name, " \t\n,]}"), name);
        }
    }
    if (edit->depth > 0 && node_get(edit->stops[edit->depth - 1].written, "<<")) {
        return refuse_merged(edit, edit->depth - 1);
    }
    return refuse_edit(&edit->why,
                       "%s: as the file is written, this change would not be read as it is meant; "
                       "make it in a text editor",
                       place_of(edit, edit->depth));
}

// Checking and keeping.

// With no `intended`, any tree will do.
static bool keep_if_right(Edit *edit, const Buffer *text, const Node *intended) {
    const Version *old = edit->version;
    Buffer bytes = {0};
    Version *version = NULL;
    bool is_right = transcribe(old->file->path, old->bytes,
                               (Bytes){buffer_text(text), text->length}, &bytes, &edit->why);
    if (is_right) {
        version = version_parse(old->file->path, (Bytes){bytes.bytes, bytes.length}, NULL);
        is_right = (version && version->error_count <= old->error_count &&
                    strcmp(version->file->text, buffer_text(text)) == 0 &&
                    (!intended || tree_equals(version->root, intended))) ||
                   explain_difference(edit);
    }
    if (is_right) {
        ARRAY_PUSH(&edit->document->versions, version);
    } else {
        version_release(version);
    }
    buffer_free(&bytes);
    return is_right;
}

static bool try_patches(Edit *edit, const char *ending, const Node *intended) {
    Buffer text = {0};
    bool fits = patches_apply(&edit->patches, 0, edit->version->file->length, &text);
    buffer_add_text(&text, ending);
    bool is_kept = fits ? keep_if_right(edit, &text, intended) : explain_difference(edit);
    buffer_free(&text);
    return is_kept;
}

// A file with no last line end stays so, unless the text of a block at its end needs one.
static bool apply(Edit *edit, const Node *intended) {
    const SourceFile *file = edit->version->file;
    bool is_kept = try_patches(edit, "", intended);
    if (!is_kept && intended && file->length > 0 && file->text[file->length - 1] != '\n') {
        is_kept = try_patches(edit, "\n", intended);
        patch_last_block(&edit->patches);
        is_kept = is_kept || try_patches(edit, "", intended) || try_patches(edit, "\n", intended);
    }
    return is_kept;
}

// Applies the patches, which give the last stop's parent these entries: see tree_splice().
static bool apply_to_parent(Edit *edit, int32_t index, int32_t removed, Pair added) {
    const Node *parent = edit->stops[edit->depth - 1].meant;
    parent = tree_splice(&edit->arena, parent, index, removed, added);
    return apply(edit, tree_with(edit, edit->depth - 1, parent));
}

// Setting and inserting.

// Parses a caller's value as that of a key, where any value may stand.
static const Node *parse_value(Edit *edit, const char *yaml) {
    Buffer text = {0};
    bool is_block_scalar = yaml[0] == '|' || yaml[0] == '>';
    buffer_add_text(&text, is_block_scalar ? "value: " : "value:\n  ");
    for (const char *at = yaml; *at; at++) {
        buffer_add_byte(&text, *at);
        buffer_add_text(&text, *at == '\n' && at[1] && !is_block_scalar ? "  " : "");
    }
    buffer_add_text(&text, text.bytes[text.length - 1] == '\n' ? "" : "\n");
    Diagnostics diag = {0};
    const SourceFile *file = source_file_new(&edit->arena, "", text.bytes, text.length);
    bool is_text = utf8_is_valid(text.bytes, text.length);
    const Node *root = is_text ? yaml_read(file, &edit->arena, &diag) : NULL;
    const Node *value =
        root && root->count == 1 && !diag.error_count ? node_get(root, "value") : NULL;
    if (!value) {
        refuse_edit(&edit->why,
                    "%s: `%s` is not a value in YAML; if it is a text, put it in quotes",
                    edit->version->file->path, yaml);
    }
    edit->patches.emitter.copied = (Span){file, 0, 0};
    diag_free(&diag);
    buffer_free(&text);
    return value;
}

static bool replace_value(Edit *edit, const Node *value) {
    const Stop *stop = &edit->stops[edit->depth];
    patch_value(&edit->patches, stop->slot, stop->meant, value);
    return apply(edit, tree_with(edit, edit->depth, value));
}

// Adds an entry to the last stop's value. An empty one takes block style, if its place allows.
static bool add_entry(Edit *edit, int32_t index, Pair entry) {
    const Stop *stop = &edit->stops[edit->depth];
    const Node *parent = stop->written;
    NodeKind kind = entry.key ? NODE_MAPPING : NODE_LIST;
    if (node_is_empty(stop->meant) || (parent->kind == kind && parent->count == 0)) {
        return replace_value(edit, tree_of_one(&edit->arena, entry));
    }
    if (parent->kind != kind) {
        return refuse_edit(&edit->why, "%s: %s stands here, where %s is needed",
                           place_of(edit, edit->depth), node_describe(stop->meant),
                           node_describe(&(Node){kind}));
    }
    bool is_last = index == NOT_FOUND;
    patch_insert(&edit->patches, (Slot){parent, is_last ? parent->count : index}, entry);
    parent = tree_splice(&edit->arena, stop->meant, is_last ? stop->meant->count : index, 0, entry);
    return apply(edit, tree_with(edit, edit->depth, parent));
}

// Puts a value at the path, which has been followed.
static bool put_value(Edit *edit, const Node *value) {
    if (edit->depth == edit->path.count) {
        return replace_value(edit, value);
    }
    Pair entry = {NULL, value};
    for (int32_t depth = edit->path.count - 1; depth >= edit->depth; depth--) {
        entry.value = entry.key ? tree_of_one(&edit->arena, entry) : value;
        entry.key = new_key(edit, edit->path.steps[depth]);
    }
    return add_entry(edit, NOT_FOUND, entry);
}

static bool set_value(Edit *edit, const Node *value) {
    if (tree_equals(document_get(edit->document, edit->path), value)) {
        return true;
    }
    if (!follow_path(edit)) {
        return false;
    }
    Span copied = edit->patches.emitter.copied;
    if (put_value(edit, value)) {
        return true;
    }

    // A block may take in the comments or empty lines after it, but quotes never do.
    edit->patches.list.count = 0;
    edit->patches.emitter.copied = copied;
    edit->patches.emitter.is_cautious = true;
    return put_value(edit, value);
}

bool document_set(Document *document, YamlPath path, const char *yaml, Buffer *why) {
    Edit edit;
    edit_begin(&edit, document, path, why);
    const Node *value = parse_value(&edit, yaml);
    return edit_end(&edit, value && set_value(&edit, value));
}

bool document_set_text(Document *document, YamlPath path, const char *text, Buffer *why) {
    Edit edit;
    edit_begin(&edit, document, path, why);
    const Node *old = document_get(document, path);
    bool stays_literal = old && old->style == STYLE_PLAIN && tree_is_literal(old) &&
                         tree_is_literal(tree_scalar(&edit.arena, text, STYLE_PLAIN));
    ScalarStyle style = stays_literal ? STYLE_PLAIN : STYLE_QUOTED;
    return edit_end(&edit, set_value(&edit, tree_scalar(&edit.arena, text, style)));
}

bool document_insert(Document *document, YamlPath item, const char *yaml, Buffer *why) {
    Edit edit;
    edit_begin(&edit, document, item, why);
    Pair entry = {NULL, parse_value(&edit, yaml)};
    if (!entry.value || !follow_path(&edit)) {
        return edit_end(&edit, false);
    }
    if (edit.depth < item.count - 1) {
        edit.path.count--;
        return edit_end(&edit, put_value(&edit, tree_of_one(&edit.arena, entry)));
    }
    bool is_found = edit.depth == item.count && edit.depth > 0;
    int32_t index = is_found ? edit.stops[edit.depth--].index : NOT_FOUND;
    return edit_end(&edit, add_entry(&edit, index, entry));
}

// Entries that are there.

bool document_remove(Document *document, YamlPath path, Buffer *why) {
    if (!document_get(document, path)) {
        return true;
    }
    Edit edit;
    edit_begin(&edit, document, path, why);
    if (!find_entry(&edit)) {
        return edit_end(&edit, false);
    }
    const Stop *stop = &edit.stops[edit.depth];
    patch_remove(&edit.patches, stop[-1].slot, stop->slot);
    return edit_end(&edit, apply_to_parent(&edit, stop->index, 1, (Pair){0}));
}

// Fails unless the last stop is in a mapping that lacks the key.
static bool check_new_key(Edit *edit, const char *key) {
    const Node *parent = edit->stops[edit->depth - 1].meant;
    if (parent->kind != NODE_MAPPING) {
        return explain_difference(edit);
    }
    return !node_get(parent, key) || refuse_edit(&edit->why, "%s: there is a `%s` here already",
                                                 place_of(edit, edit->depth), key);
}

bool document_rename(Document *document, YamlPath path, const char *key, Buffer *why) {
    Edit edit;
    edit_begin(&edit, document, path, why);
    if (!find_entry(&edit)) {
        return edit_end(&edit, false);
    }
    bool is_same = strcmp(path.steps[path.count - 1], key) == 0;
    if (is_same || !check_new_key(&edit, key)) {
        return edit_end(&edit, is_same);
    }
    const Stop *stop = &edit.stops[edit.depth];
    Pair renamed = {new_key(&edit, key), stop->meant};
    patch_scalar(&edit.patches, tree_entry(stop->slot.parent, stop->slot.index).key, key);
    return edit_end(&edit, apply_to_parent(&edit, stop->index, 1, renamed));
}

bool document_duplicate(Document *document, YamlPath path, const char *key, Buffer *why) {
    Edit edit;
    edit_begin(&edit, document, path, why);
    if (!find_entry(&edit)) {
        return edit_end(&edit, false);
    }
    const Stop *stop = &edit.stops[edit.depth];
    bool is_item = stop->slot.parent->kind == NODE_LIST;
    if (!is_item && !check_new_key(&edit, key)) {
        return edit_end(&edit, false);
    }
    Pair copy = {is_item ? NULL : new_key(&edit, key), stop->meant};
    patch_duplicate(&edit.patches, stop->slot, key);
    return edit_end(&edit, apply_to_parent(&edit, stop->index + 1, 0, copy));
}

bool document_swap(Document *document, YamlPath item, Buffer *why) {
    Edit edit;
    edit_begin(&edit, document, item, why);
    if (!find_entry(&edit)) {
        return edit_end(&edit, false);
    }
    Stop *stop = &edit.stops[edit.depth];
    const Node *list = stop[-1].meant;
    if (list->kind != NODE_LIST || stop->index + 1 == list->count) {
        return edit_end(&edit, refuse_edit(&edit.why, "%s: no item of a list follows this one",
                                           place_of(&edit, edit.depth)));
    }
    patch_swap(&edit.patches, stop->slot);
    list = tree_splice(&edit.arena, list, stop->index, 1, (Pair){0});
    list = tree_splice(&edit.arena, list, stop->index + 1, 0, (Pair){NULL, stop->meant});
    return edit_end(&edit, apply(&edit, tree_with(&edit, edit.depth - 1, list)));
}

bool document_splice(Document *document, uint32_t offset, uint32_t length, const char *text,
                     Buffer *why) {
    Edit edit;
    edit_begin(&edit, document, (YamlPath){0}, why);
    patch_text(&edit.patches, offset, offset + length, text);
    return edit_end(&edit, apply(&edit, NULL));
}
