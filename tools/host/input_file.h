// The file that `--input` names.
#pragma once

#include "engine/input/input_log.h"
#include "script/content/content.h"

// Fills an empty recording, which is to be freed whatever the result. Problems point into it.
bool input_file_read(InputLog *recording, const char *path, const Content *content,
                     Diagnostics *diag);
