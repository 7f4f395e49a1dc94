// Finds out what an author has handed in, and reads it.
#pragma once

#include "tools/wolf/model.h"

// Each returns NULL, or else why it is refused, as a message in the project's arena.

// A file or a folder on the disk.
const char *wolf_read_path(WolfProject *project, const char *path);

// One file, which is told by its content. `bytes` must outlive the project.
const char *wolf_read_file(WolfProject *project, const char *path, Bytes bytes);

// A project, its `Data` folder, or a folder of lone files. The project takes `files` over.
const char *wolf_read_folder(WolfProject *project, const char *path, Files *files);

// The last part of a path, without its extension.
const char *path_stem(Arena *arena, const char *path);

// What a path is known by, since Windows minds neither case nor the kind of slash: in lower case,
// with `/`, and without `Data/` in front. The `wolf` library's `file_key` gives the same.
const char *path_key(Arena *arena, const char *path);

// `extension` is in lower case, with its dot.
bool path_has_extension(const char *path, const char *extension);
