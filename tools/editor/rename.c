// Renaming. Once the definition has its new name, the compiler's errors point at each use of the
// old one, and at nothing else that happens to be spelt so.
#include "engine/sdl/decoders.h"
#include "tools/debug/reload.h"
#include "tools/editor/change.h"

#include <string.h>

enum { MOST_ROUNDS = 100 }; // One compile lists only so many errors.

static void add_was(Editor *editor, Place was, const char *old) {
    const Node *earlier = change_get(editor, was);
    if (earlier && earlier->kind == NODE_LIST) {
        change_insert(editor, place_at(editor, was, earlier->count), yaml_of_text(editor, old));
    } else if (earlier && earlier->kind == NODE_SCALAR) {
        change_set(editor, was,
                   change_format(editor, "[%s, %s]", yaml_of_text(editor, earlier->text),
                                 yaml_of_text(editor, old)));
    } else {
        change_set_text(editor, was, old);
    }
}

// A name cannot be its own old name.
static void drop_from_was(Editor *editor, Place was, const char *name) {
    const Node *names = change_get(editor, was);
    for (int32_t i = 0; names && names->kind == NODE_LIST && i < names->count; i++) {
        if (names->items[i]->kind == NODE_SCALAR && strcmp(names->items[i]->text, name) == 0) {
            change_remove(editor, place_at(editor, was, i));
        }
    }
}

// The part of the span that is the name, if it is nothing but that and quotes.
static bool find_name(Span span, const char *name, Span *found) {
    const char *text = span.file ? span.file->text + span.offset : "";
    uint32_t quote = span.length >= 2 && (*text == '"' || *text == '\'');
    *found = (Span){span.file, span.offset + quote, span.length - 2 * quote};
    return span.file && found->length == strlen(name) &&
           memcmp(text + quote, name, found->length) == 0;
}

// Returns how many it has changed. `edited` has the paths of the files that this change has
// touched.
static int32_t follow_errors(Editor *editor, NameTable *edited, const char *old, const char *name) {
    Diagnostics problems = {0};
    Files *files = files_open(buffer_text(&editor->folder), &problems);
    for (int32_t i = 0; files && !editor->has_failed && i < edited->names.count; i++) {
        Bytes bytes = document_bytes(change_document(editor, edited->names.items[i]));
        files_add(files, edited->names.items[i], bytes.bytes, bytes.length);
    }
    Compiler *compiler =
        files ? compile_game(files, (CompileOptions){&sdl_decoders}, &problems) : NULL;
    diag_sort(&problems);
    int32_t count = 0;
    Span last = {0};
    for (int32_t i = problems.list.count - 1; i >= 0; i--) { // A splice moves what comes after it.
        Span use;
        if (problems.list.items[i].severity != SEVERITY_ERROR ||
            !find_name(problems.list.items[i].span, old, &use) ||
            !strstr(use.file->path, ".yaml") ||
            (use.file == last.file && use.offset == last.offset)) {
            continue;
        }
        last = use;
        const char *path = arena_text(&editor->arena, use.file->path);
        name_table_add(edited, &editor->arena, path);
        Document *document = change_document(editor, path);
        editor->has_failed |=
            !document || !document_splice(document, use.offset, use.length, name, &editor->why);
        count++;
    }
    diag_free(&problems);
    compiler_free(compiler);
    files_close(files);
    return count;
}

void change_rename_definition(Editor *editor, Place place, const char *name) {
    if (!compiled_content(editor_compiler(editor)) ||
        editor_compiler(editor) != debugger_compiler(editor->debugger, false)) {
        change_refuse(editor,
                      "mend the game's errors first, so that every use of the name can be found");
    }
    if (!change_document(editor, place.file)) {
        return;
    }
    const char *old = place.path.steps[place.path.count - 1];
    add_was(editor, place_in(place, "was"), old);
    drop_from_was(editor, place_in(place, "was"), name);
    change_rename(editor, place, name);
    NameTable edited = {0};
    name_table_add(&edited, &editor->arena, place.file);
    for (int32_t round = 0; round < MOST_ROUNDS && !editor->has_failed &&
                            follow_errors(editor, &edited, old, name) > 0;
         round++) {
    }
}
