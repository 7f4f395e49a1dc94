// Edits of a YAML file that change only the bytes that they must. Comments, order, quotes,
// indentation, line ends and the encoding stay. The result of each edit is parsed again, and if it
// is not the intended tree or has a new error, the edit fails and changes nothing.
//
// A failure replaces what `why` holds with a translated sentence. `why` may be NULL.
//
// A `yaml` argument is one value: a scalar, `[]` or `{}` on one line, or lines in block style. It
// is indented as the file is, or put in flow style if its place is inside `[]` or `{}`.
#pragma once

#include "engine/files/files.h"
#include "script/source/node.h"
#include "tools/rewrite/scalar.h"

// One YAML file, as its bytes.
typedef struct Document Document;

enum { PATH_MAX_STEPS = 12 };

// The way from a file's root to a value: keys, and for a list the item's number in digits, from 0.
// The steps are not copied. With none, it is the root.
typedef struct {
    const char *steps[PATH_MAX_STEPS];
    int32_t count;
} YamlPath;

// YAML_PATH("maps", name, "events")
#define YAML_PATH(...) \
    ((YamlPath){{__VA_ARGS__}, (int32_t)(sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))})

YamlPath path_to(YamlPath parent, const char *step);

// Copies both. Returns NULL if the bytes cannot be parsed; lesser errors are put up with.
Document *document_new(const char *path, Bytes bytes, Buffer *why);

// Takes NULL too.
void document_free(Document *document);

Bytes document_bytes(const Document *document);

// NULL if there is no such value. A node lasts until the document is freed, and describes the text
// as it was when it was got. So each edit holds about three times the file's size until then.
const Node *document_get(const Document *document, YamlPath path);

// A key that is missing, and any mappings on the way to it, are added at the end of their mapping.
// Where the new value has the shape of the old, only the scalars that differ change.
bool document_set(Document *document, YamlPath path, const char *yaml, Buffer *why);

// Likewise for any text, in the old scalar's style if that can hold it. A text with line ends
// becomes a `|` block wherever one can stand. One that would pass for a number, `true`, `false` or
// `none` is quoted, unless it replaces such a literal.
bool document_set_text(Document *document, YamlPath path, const char *text, Buffer *why);

// Goes before that item, or at the end if the list has no such item. Makes the list if need be.
bool document_insert(Document *document, YamlPath item, const char *yaml, Buffer *why);

// Takes a key or an item away, with the comments inside it and at the end of its lines. The last
// one leaves `{}` or `[]`. It is no failure if there is none.
bool document_remove(Document *document, YamlPath path, Buffer *why);

bool document_rename(Document *document, YamlPath path, const char *key, Buffer *why);

// Puts a copy of an entry's text right after it. For an item of a list, `key` is not used.
bool document_duplicate(Document *document, YamlPath path, const char *key, Buffer *why);

// Swaps an item with the next. The comments right above each go with it.
bool document_swap(Document *document, YamlPath item, Buffer *why);

// Replaces the text of a Span. No tree is intended, so only a new error fails it. What follows
// moves, so make several splices from the last to the first.
bool document_splice(Document *document, uint32_t offset, uint32_t length, const char *text,
                     Buffer *why);
