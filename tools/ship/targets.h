// A game together with a player for some system.
#pragma once

#include "script/content/content.h"
#include "tools/host/options.h"
#include "tools/ship/zip_writer.h"

// What `--target` takes. Ends with NULL.
extern const char *const target_names[];

// Prints an error if that system's player cannot hold a game whose files are so large.
Status target_check_size(const char *target, uint64_t game_bytes);

// Prints an error if a file of that path could not be unpacked there with the package's own.
Status target_check_path(const ZipWriter *package, const char *target, const char *path);

// Adds the player, the zip at the path `game_zip` under the name by which the player finds it, and
// the licences. Prints what is wrong.
Status target_fill(ZipWriter *package, const char *target, const Content *content, Files *files,
                   const char *game_zip);
