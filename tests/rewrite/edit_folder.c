// edit_folder FOLDER SEED: makes random edits of every file, and then undoes them all, at times
// after another program has added a line. Each edit must be made, unless an alias is in its way.
// Each file is also written anew in a random mix of block and flow style, and edited so.
#include "tests/rewrite/random_edit.h"
#include "tools/rewrite/workspace.h"

#include <stdio.h>
#include <string.h>

enum { EDITS_PER_CHANGE = 4, CHANGES = 2 };

static Random dice;

static bool one_in(int64_t chances) {
    return random_between(&dice, 1, chances) == 1;
}

static void new_line(Buffer *out, int column, bool may_comment) {
    buffer_add_text(out, may_comment && one_in(4) ? " # after\n" : "\n");
    if (may_comment && one_in(6)) {
        buffer_format(out, "%s%*s# above\n", one_in(2) ? "\n" : "", column + 2 * one_in(3), "");
    }
    buffer_format(out, "%*s", column, "");
}

static void restyle(Buffer *out, const Node *node, int column, bool is_flow, bool follows_dash) {
    if (node->kind == NODE_SCALAR) {
        yaml_add_quoted(out, node->text, one_in(3) ? QUOTING_SINGLE : QUOTING_ANYWHERE);
        return;
    }
    bool is_list = node->kind == NODE_LIST;
    is_flow |= node->count == 0 || one_in(6);
    bool has_lines = !is_flow || one_in(3);
    buffer_add(out, is_list ? "[" : "{", is_flow);
    for (int32_t i = 0; i < node->count; i++) {
        buffer_add_text(out, is_flow && i > 0 ? "," : "");
        if (has_lines && (i > 0 || is_flow || !follows_dash)) {
            new_line(out, column + is_flow, true);
        } else if (i > 0) {
            buffer_add_byte(out, ' ');
        }
        const Node *value = is_list ? node->items[i] : node->pairs[i].value;
        if (!is_list) {
            restyle(out, node->pairs[i].key, column, is_flow, false);
        }
        buffer_add(out, is_list ? "- " : ": ", is_list && is_flow ? 0 : 2);
        int indent = is_list ? 2 : (int)random_between(&dice, value->kind != NODE_LIST, 4);
        restyle(out, value, column + indent, is_flow, is_list);
    }
    if (is_flow && has_lines && node->count > 0 && one_in(2)) {
        buffer_add_text(out, one_in(2) ? "," : "");
        new_line(out, column + 1, true);
    }
    buffer_add(out, is_list ? "]" : "}", is_flow);
}

static void require(bool condition, const char *path, const Buffer *story) {
    if (!condition) {
        fprintf(stderr, "%s:\n%s\n", path, buffer_text(story));
        exit(1);
    }
}

static int edit_at_random(Document *document, const char *path) {
    int made = 0;
    for (int i = 0; i < EDITS_PER_CHANGE; i++) {
        Buffer story = {0};
        const SourceFile *file = document_get(document, (YamlPath){0})->span.file;
        Outcome outcome = random_edit(document, &dice, &story);
        bool is_excused = strstr(story.bytes, "alias") || strstr(story.bytes, "`<<` merge");
        buffer_add_text(&story, file->text);
        require(outcome == EDIT_MADE || (outcome == EDIT_REFUSED && is_excused), path, &story);
        made += outcome == EDIT_MADE;
        buffer_free(&story);
    }
    return made;
}

static int edit_restyled(const Document *original, const char *path) {
    Buffer text = {0};
    restyle(&text, document_get(original, (YamlPath){0}), 0, false, false);
    Document *document = document_new(path, (Bytes){text.bytes, text.length}, NULL);
    require(document != NULL, path, &text);
    int made = edit_at_random(document, path);
    document_free(document);
    buffer_free(&text);
    return made;
}

#define OUTSIDE_LINE "# Written by another program.\n"

static void edit_from_outside(const char *folder, const char *path, Buffer *why) {
    Workspace *other = workspace_new(folder);
    require(document_splice(workspace_edit(other, path, why), 0, 0, OUTSIDE_LINE, why) &&
                workspace_commit(other, "", why),
            path, why);
    workspace_free(other);
}

static const SourceFile *file_of(const Document *document) {
    return document_get(document, (YamlPath){0})->span.file;
}

// After a merge, the file's last line end is as the other program left it.
static bool is_undone(const Document *now, const Document *original, bool is_shared) {
    if (is_shared) {
        const char *text = file_of(now)->text;
        const char *line = strstr(text, OUTSIDE_LINE);
        const SourceFile *old = file_of(original);
        Buffer rest = {0};
        if (line) {
            buffer_add(&rest, text, (size_t)(line - text));
            buffer_add_text(&rest, line + strlen(OUTSIDE_LINE));
        }
        bool is_same = line && strncmp(rest.bytes, old->text, old->length) == 0 &&
                       rest.length <= old->length + (rest.bytes[old->length] == '\n');
        buffer_free(&rest);
        return is_same;
    }
    Bytes bytes = document_bytes(now);
    return bytes.length == document_bytes(original).length &&
           memcmp(bytes.bytes, document_bytes(original).bytes, bytes.length) == 0;
}

static int edit_file(const char *folder, const char *path) {
    Buffer why = {0};
    Workspace *workspace = workspace_new(folder);
    const Document *read = workspace_edit(workspace, path, &why);
    require(read != NULL, path, &why);
    Document *original = document_new(path, document_bytes(read), &why);
    int made = edit_restyled(original, path);
    for (int change = 0; change < CHANGES; change++) {
        made += edit_at_random(workspace_edit(workspace, path, &why), path);
        require(workspace_commit(workspace, "", &why), path, &why);
    }
    bool is_shared = one_in(3);
    if (is_shared) {
        edit_from_outside(folder, path, &why);
    }
    while (workspace_undo_label(workspace)) {
        require(workspace_undo(workspace, &why), path, &why);
    }
    read = workspace_edit(workspace, path, &why);
    buffer_format(&why, "undoing all gave this:\n%s", file_of(read)->text);
    require(is_undone(read, original, is_shared), path, &why);
    document_free(original);
    workspace_free(workspace);
    buffer_free(&why);
    return made;
}

int main(int argc, char **argv) {
    Diagnostics diag = {0};
    Files *files = argc == 3 ? files_open(argv[1], &diag) : NULL;
    if (!files) {
        return 2;
    }
    dice.state = strtoull(argv[2], NULL, 10);
    int made = 0;
    for (int32_t i = 0; i < files_count(files); i++) {
        made += edit_file(argv[1], files_path(files, i));
    }
    printf("%d edits of %d files\n", made, (int)files_count(files));
    files_close(files);
    diag_free(&diag);
    return made == 0;
}
