// A file's new text, into bytes that are saved as its old ones were.
#pragma once

#include "engine/files/files.h"

// `text` is as encoding_decode() gives it. What it shares with `old` keeps its bytes, and the rest
// takes the same encoding and the line ends of its neighbours. Fails on a character that the
// encoding lacks. `path` is for `why`.
bool transcribe(const char *path, Bytes old, Bytes text, Buffer *out, Buffer *why);
