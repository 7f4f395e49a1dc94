// Text as authors' editors and older tools write it -> UTF-8.
#pragma once

#include "engine/diagnostics/diagnostic.h"
#include "engine/system/charset.h"

// Adds the bytes to `out` as UTF-8. At the first that do not belong to `encoding`, or at a NUL, it
// stops and returns false.
bool encoding_convert(Encoding encoding, const char *bytes, size_t length, Buffer *out);

// Returns the length of the byte order mark. With none, that is 0 and `encoding` is UTF-8.
size_t encoding_read_mark(const char *bytes, size_t length, Encoding *encoding);

// Adds a text file to `out` as UTF-8 with "\n" line ends and no byte order mark. The file is what
// its mark says, else UTF-8, else Shift-JIS; `encoding` is told which. If it is none of them, only
// what comes before the fault is added, and the result is false.
bool encoding_decode(const char *bytes, size_t length, Buffer *out, Encoding *encoding);

// Decodes a file into `arena`, with a warning for Shift-JIS. Reports a failure and returns NULL.
const SourceFile *source_file_decode(Arena *arena, const char *path, const char *bytes,
                                     size_t length, Diagnostics *diag);
