#include "tools/editor/change.h"

#include "script/compile/symbols.h"
#include "tools/debug/reload.h"
#include "tools/rename/rename.h"
#include "tools/rewrite/tree.h"

#include <string.h>

static void note(Editor *editor, bool succeeded) {
    editor->has_failed |= !succeeded;
}

bool change_refuse(Editor *editor, const char *format, ...) {
    if (!editor->has_failed) {
        va_list arguments;
        va_start(arguments, format);
        buffer_truncate(&editor->why, 0);
        buffer_format_list(&editor->why, tr(format), arguments);
        va_end(arguments);
    }
    editor->has_failed = true;
    return false;
}

Document *change_document(Editor *editor, const char *file) {
    if (!file) {
        change_refuse(editor, "this is not in a file of the game's own, so it cannot be changed");
    }
    if (editor->has_failed) {
        return NULL;
    }
    buffer_truncate(&editor->why, 0);
    Document *document = workspace_edit(editor->workspace, file, &editor->why);
    note(editor, document != NULL);
    return document;
}

const Node *change_get(Editor *editor, Place place) {
    const Document *document = change_document(editor, place.file);
    return document ? document_get(document, place.path) : NULL;
}

const char *change_get_text(Editor *editor, Place place) {
    const Node *node = change_get(editor, place);
    return node && node->kind == NODE_SCALAR ? node->text : "";
}

typedef bool Edit(Document *document, YamlPath path, const char *text, Buffer *why);

static void apply(Editor *editor, Edit *edit, Place place, const char *text) {
    Document *document = change_document(editor, place.file);
    note(editor, document && edit(document, place.path, text, &editor->why));
}

void change_set(Editor *editor, Place place, const char *yaml) {
    apply(editor, document_set, place, yaml);
}

void change_set_text(Editor *editor, Place place, const char *text) {
    apply(editor, document_set_text, place, text);
}

void change_insert(Editor *editor, Place item, const char *yaml) {
    apply(editor, document_insert, item, yaml);
}

void change_rename(Editor *editor, Place place, const char *key) {
    apply(editor, document_rename, place, key);
}

void change_duplicate(Editor *editor, Place place, const char *key) {
    apply(editor, document_duplicate, place, key);
}

void change_remove(Editor *editor, Place place) {
    Document *document = change_document(editor, place.file);
    note(editor, document && document_remove(document, place.path, &editor->why));
}

void change_rename_symbol(Editor *editor, NameKind kind, const char *old, const char *name) {
    Diagnostics deaf = diag_deaf();
    Files *files = files_open(buffer_text(&editor->folder), &deaf);
    Renaming renaming = {files ? files : files_new(), editor_compiler(editor), &editor->arena};
    if (!rename_symbol(&renaming, &(Mention){.name = old, .kind = (uint8_t)kind}, name)) {
        change_refuse(editor, "%s", renaming.refusal);
    }
    for (int32_t i = 0; !editor->has_failed && i < renaming.texts.count; i++) {
        NewText fresh = renaming.texts.items[i];
        note(editor, workspace_set_text(editor->workspace, fresh.path, fresh.text, &editor->why));
    }
    files_close(renaming.files);
}

bool require_new_name(Editor *editor, const char *name, const NameTable *taken) {
    if (!is_spelt_as_name(name)) {
        return change_refuse(editor,
                             "a name is letters, digits and `_`, and does not start with a digit");
    }
    return (!is_reserved_word(name) && name_table_find(taken, name) == NOT_FOUND) ||
           change_refuse(editor, "the name `%s` is taken; choose another", name);
}

bool require_written_map(Editor *editor) {
    if (!editor_map(editor)) {
        return change_refuse(editor, "make a map first");
    }
    return !change_get(editor, place_in(editor_map_place(editor), "file")) ||
           change_refuse(editor, "this map is drawn in Tiled, so change it there");
}

static bool note_written(Editor *editor, bool is_written) {
    if (is_written) {
        debugger_reload_now(editor->debugger);
        editor->has_written = true;
    }
    return is_written;
}

bool change_finish(Editor *editor, const char *label) {
    const char *whole = change_format(editor, "%s (%s)", label, buffer_text(&editor->map));
    bool is_written =
        !editor->has_failed && workspace_commit(editor->workspace, whole, &editor->why);
    if (!is_written) {
        workspace_cancel(editor->workspace);
    }
    editor->has_failed = false;
    arena_free(&editor->arena);
    return note_written(editor, is_written);
}

static bool step(Editor *editor, bool (*take)(Workspace *, Buffer *)) {
    buffer_truncate(&editor->why, 0);
    return note_written(editor, take(editor->workspace, &editor->why));
}

bool editor_undo(Editor *editor) {
    return step(editor, workspace_undo);
}

bool editor_redo(Editor *editor) {
    return step(editor, workspace_redo);
}

bool editor_restore(Editor *editor) {
    bool is_whole = workspace_restore(editor->workspace, &editor->why);
    note_written(editor, true); // One that collides has still written what it could.
    return is_whole;
}

bool editor_set(Editor *editor, Place place, const char *yaml) {
    if (yaml) {
        change_set(editor, place, yaml);
    } else {
        change_remove(editor, place);
    }
    return change_finish(editor, tr("Change a value"));
}

bool editor_set_text(Editor *editor, Place place, const char *text) {
    change_set_text(editor, place, text);
    return change_finish(editor, tr("Change a value"));
}

bool editor_append(Editor *editor, Place list, const char *yaml) {
    const Node *items = change_get(editor, list);
    change_insert(
        editor, place_at(editor, list, items && items->kind == NODE_LIST ? items->count : 0), yaml);
    return change_finish(editor, tr("Change a value"));
}

const char *yaml_of_text(Editor *editor, const char *text) {
    Buffer yaml = {0};
    bool is_literal = tree_is_literal(tree_scalar(&editor->arena, text, STYLE_PLAIN));
    yaml_add_quoted(&yaml, text, is_literal ? QUOTING_ALWAYS : QUOTING_ANYWHERE);
    const char *kept = arena_text(&editor->arena, buffer_text(&yaml));
    buffer_free(&yaml);
    return kept;
}

const char *yaml_of_pair(Editor *editor, Point pair) {
    return change_format(editor, "[%d, %d]", pair.x, pair.y);
}

Place place_at(Editor *editor, Place list, int32_t index) {
    return place_in(list, change_format(editor, "%d", index));
}
