// Parsing a document, and looking into it. Its edits are in edit.c.
#include "tools/rewrite/version.h"

#include "engine/files/encoding.h"
#include "script/source/yaml.h"
#include "tools/rewrite/tree.h"
#include "tools/rewrite/why.h"

#include <assert.h>
#include <string.h>

YamlPath path_to(YamlPath parent, const char *step) {
    assert(parent.count < PATH_MAX_STEPS);
    parent.steps[parent.count++] = step;
    return parent;
}

static void explain_first_error(const char *path, const Diagnostics *diag, Buffer *why) {
    for (int32_t i = 0; i < diag->list.count; i++) {
        const Diagnostic *error = &diag->list.items[i];
        if (error->severity == SEVERITY_ERROR) {
            refuse_edit(why, "%s:%d: the file cannot be edited until this is mended: %s", path,
                        (int)span_line(error->span), error->message);
            return;
        }
    }
}

Version *version_parse(const char *path, Bytes bytes, Buffer *why) {
    Version *version = memory_new(1, sizeof(Version));
    Arena *arena = &version->arena;
    Diagnostics diag = {0};
    Repeats repeats = {0};
    version->references = 1;
    version->bytes.bytes = arena_slice(arena, bytes.length > 0 ? bytes.bytes : "", bytes.length);
    version->bytes.length = bytes.length;
    version->file = source_file_decode(arena, path, version->bytes.bytes, bytes.length, &diag);
    version->root = version->file ? yaml_read_in_game(version->file, &repeats, arena, &diag) : NULL;
    version->error_count = diag.error_count;
    if (version->root) {
        bool may_differ = repeats.nodes > 0 || strstr(version->file->text, "<<");
        const Node *written = may_differ ? yaml_read_as_written(version->file, arena) : NULL;
        version->written = written ? written : version->root;
    } else {
        explain_first_error(path, &diag, why);
        version_release(version);
        version = NULL;
    }
    diag_free(&diag);
    return version;
}

void version_release(Version *version) {
    if (version && --version->references == 0) {
        arena_free(&version->arena);
        free(version);
    }
}

static Document *document_of(Version *version) {
    Document *document = memory_new(1, sizeof(Document));
    ARRAY_PUSH(&document->versions, version);
    return document;
}

Document *document_new(const char *path, Bytes bytes, Buffer *why) {
    Version *version = version_parse(path, bytes, why);
    return version ? document_of(version) : NULL;
}

Document *document_fork(const Document *document) {
    Version *version = ARRAY_LAST(&document->versions);
    version->references++;
    return document_of(version);
}

void document_free(Document *document) {
    if (document) {
        for (int32_t i = 0; i < document->versions.count; i++) {
            version_release(document->versions.items[i]);
        }
        ARRAY_FREE(&document->versions);
        free(document);
    }
}

Bytes document_bytes(const Document *document) {
    return ARRAY_LAST(&document->versions)->bytes;
}

const Node *document_get(const Document *document, YamlPath path) {
    const Node *node = ARRAY_LAST(&document->versions)->root;
    for (int32_t i = 0; i < path.count && node; i++) {
        int32_t index = tree_index_of(node, path.steps[i]);
        node = index == NOT_FOUND ? NULL : tree_entry(node, index).value;
    }
    return node;
}
