// The JSON Schema (draft 7) of a game's YAML files, for editors.
#pragma once

#include "engine/containers/buffer.h"

// One schema serves every file, so it allows settings outside game.yaml, which `check` does not.
void schema_write(Buffer *out);
