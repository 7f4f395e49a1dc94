// The games that the tests of saves play: the samples, and the small ones beside this file, which
// between them have every kind of state and wait. Paths are from the top of the source tree.
#pragma once

#include "tools/host/input_file.h"
#include "tools/host/project.h"
#include "tools/host/store.h"

#define SAMPLE_GAMES "games"
#define SMALL_GAMES "tests/saves/games"

// A game in both forms of its code, with one of its recorded runs.
typedef struct {
    const char *name;
    const char *run_path;
    Project optimised;
    Project debugging;
    InputLog recording;
} Play;

// The names in a folder that end with `ending`, in order; none if there is no such folder.
NameTable list_folder(Arena *arena, const char *folder, const char *ending);

// Visits each file `runs/*.txt` of each game in the folder, and returns how many there were.
// A game with none fails the test.
int visit_plays(const char *folder, void (*visit)(const Play *play));

// Options for a game with a store of its own, which holds what the recording found.
GameOptions play_options(const Play *play, Store *store);

// Fails the test unless a snapshot can be made.
Buffer snapshot_of(Game *game);

// Fails the test, and shows the first difference, unless the two are equal.
void assert_same_snapshot(const Buffer *expected, const Buffer *found, const char *where,
                          int64_t frame);
