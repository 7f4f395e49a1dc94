// Between our texts and errors and those of Windows, whose texts are UTF-16.
#pragma once

#include "engine/system/disk.h"

#include <wchar.h>

// All three are to be given back with free().
wchar_t *wide_from_text(const char *text);
wchar_t *wide_from_path(const char *path);            // It may be longer than MAX_PATH.
wchar_t *wide_command_line(const char *const *words); // The list ends with NULL.

void wide_add_text(Buffer *out, const wchar_t *wide);

// What GetLastError() says.
DiskError windows_last_error(void);
