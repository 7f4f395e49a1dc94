// Edits of any YAML file. They may be refused, but never wrong.
#include "tests/fuzz/targets.h"
#include "tests/rewrite/random_edit.h"

enum { EDITS = 6 };

void fuzz_rewrite(Bytes input) {
    Random random = {hash_bytes(HASH_START, input.bytes, input.length)};
    Buffer story = {0};
    Document *document = document_new("a.yaml", input, &story);
    for (int i = 0; document && i < EDITS; i++) {
        Outcome outcome = random_edit(document, &random, &story);
        REQUIRE(outcome != EDIT_WRONG, story.bytes);
    }
    document_free(document);
    buffer_free(&story);
}
