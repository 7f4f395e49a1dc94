// What a Document is made of: its file as it was after each edit.
#pragma once

#include "tools/rewrite/document.h"

// It never changes, so documents share it.
typedef struct {
    Arena arena;
    int32_t references;
    Bytes bytes;
    const SourceFile *file;
    const Node *root;    // As the game reads it.
    const Node *written; // With aliases and `<<` as they are written.
    int32_t error_count;
} Version;

struct Document {
    ARRAY(Version *) versions; // The last is the present one.
};

// Returns NULL if the bytes cannot be parsed.
Version *version_parse(const char *path, Bytes bytes, Buffer *why);

// Takes NULL too.
void version_release(Version *version);

// A document that starts as `document` is now. Nothing is parsed or copied.
Document *document_fork(const Document *document);
