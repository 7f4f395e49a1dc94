// Reads WOLF's binary files from front to back. The first fault is kept, and from then on every
// read gives 0 or "", so that a reader needs to look for a fault only at its end.
#pragma once

#include "tools/wolf/model.h"

typedef struct {
    WolfProject *project;
    Arena *arena;
    const char *path;
    Bytes bytes;
    size_t offset;
    bool is_utf8;
    bool is_unpacked;  // `bytes` is what the file's packed part held.
    bool has_trailers; // Each command ends in a few bytes for the editor.
    int32_t bad_texts; // How many held bytes that are not of the file's encoding.
    const char *fault; // A whole message; or NULL.
} Cursor;

Cursor cursor_open(WolfProject *project, const char *path, Bytes bytes);

// Sees that nothing is left over. Returns the fault, or NULL.
const char *cursor_close(Cursor *in);

// Blames the `back` bytes that were read last.
// `what` is in English, and is translated here.
void cursor_fail(Cursor *in, size_t back, const char *what);

void cursor_skip(Cursor *in, size_t count);
int32_t cursor_byte(Cursor *in);
int32_t cursor_short(Cursor *in);
int32_t cursor_int(Cursor *in);
void cursor_expect(Cursor *in, int32_t byte);

// A count of things, each of which takes `least_bytes` or more of what is left.
int32_t cursor_count(Cursor *in, size_t least_bytes);

const char *cursor_text(Cursor *in);

WolfInts cursor_ints(Cursor *in, int64_t count);

// Each of these three starts with its count.
WolfInts cursor_byte_list(Cursor *in);
WolfInts cursor_int_list(Cursor *in);
WolfTexts cursor_text_list(Cursor *in);

// The labels and values that the editor offers for each input or field.
void cursor_skip_widgets(Cursor *in);

// Reads the byte that says Shift-JIS or UTF-8.
void cursor_charset(Cursor *in);

// Reads the opening of a `.dat` file, whose ninth byte is `kind`. Returns its version.
int32_t cursor_header(Cursor *in, char kind);

// The rest of the file is one LZ4 block: goes on inside it.
void cursor_unpack(Cursor *in);
