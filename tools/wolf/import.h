// Turns a WOLF RPG Editor project into the files of a game. Nothing here touches the disk.
#pragma once

#include "engine/art/art.h"
#include "tools/wolf/report.h"

typedef struct {
    const char *path; // From the game's root.
    Bytes bytes;
} GameFile;

// All of it is in the project's arena.
typedef struct {
    ARRAY(GameFile) files;
    Report report;
} ImportedGame;

#define IMPORT_REPORT_PATH "import-report.txt"

// Adds to the project's warnings. With NULL for `decoders`, only the headers of images are checked.
ImportedGame wolf_import(WolfProject *project, const Decoders *decoders);
