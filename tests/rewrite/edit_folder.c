// edit_folder FOLDER SEED: makes random edits of every file, and then undoes them all. Each edit
// must be made, unless an alias is in its way. Each file is also written anew in a random mix of
// block and flow style, with comments, and edited so.
#include "engine/system/disk.h"
#include "tests/rewrite/random_edit.h"
#include "tools/rewrite/workspace.h"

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

int main(int argc, char **argv) {
    Diagnostics diag = {0};
    Files *files = argc == 3 ? files_open(argv[1], &diag) : NULL;
    if (!files) {
        return 2;
    }
    dice.state = strtoull(argv[2], NULL, 10);
    Buffer why = {0};
    int made = 0;
    for (int32_t i = 0; i < files_count(files); i++) {
        const char *path = files_path(files, i);
        Workspace *workspace = workspace_new(argv[1]);
        Arena arena = {0};
        Bytes original;
        require(files_read(files, path, &arena, &original, &diag, (Span){0}) &&
                    workspace_read(workspace, path, &why),
                path, &why);
        made += edit_restyled(workspace_read(workspace, path, &why), path);
        for (int change = 0; change < CHANGES; change++) {
            made += edit_at_random(workspace_edit(workspace, path, &why), path);
            require(workspace_commit(workspace, "", &why), path, &why);
        }
        while (workspace_undo_label(workspace)) {
            require(workspace_undo(workspace, &why), path, &why);
        }
        Bytes undone = document_bytes(workspace_read(workspace, path, &why));
        buffer_add_text(&why, "undoing all gave other bytes");
        require(undone.length == original.length &&
                    memcmp(undone.bytes, original.bytes, original.length) == 0,
                path, &why);
        workspace_free(workspace);
        arena_free(&arena);
    }
    printf("%d edits of %d files\n", made, (int)files_count(files));
    buffer_free(&why);
    files_close(files);
    diag_free(&diag);
    return made == 0;
}
