// Where a game's saves and settings are kept for the user: a folder that is named after its id.
//
// Every game with neither an `id` nor a `title` has the same id. Such a game has a folder inside
// that one, named after its own folder, and a pack carries that name along.
#pragma once

#include "tools/host/project.h"

#define UNTITLED_NAME_FILE "untitled-name.txt"

// Adds the path, and makes the folder. Returns false, with SDL's error set, if there is none.
bool data_folder_find(const Project *project, Buffer *path);

// Adds the name that tells an untitled game from the others.
void data_folder_untitled_name(const Project *project, Buffer *name);
