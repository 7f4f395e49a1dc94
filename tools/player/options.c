#include "tools/player/options.h"

#include "tools/host/language.h"

enum { MAX_SCALE = 64 };

const Option player_options[] = {
    {"--debug", OPTION_FLAG, NULL, "Open the watch window, and reload files as they are saved."},
    {"--edit", OPTION_FLAG, NULL, "Likewise, on the map editor."},
    {"--map", OPTION_TEXT, "MAP", "The map that the editor opens, or that `--event` is on."},
    {"--event", OPTION_TEXT, "EVENT", "Put the player at this event, for debugging."},
    {"--scale", OPTION_NUMBER, "N",
     "Make the window this many times the size of the game's screen.", .low = 1, .high = MAX_SCALE},
    {"--fullscreen", OPTION_FLAG, NULL, "Fill the screen, as F11 does."},
    {"--seed", OPTION_NUMBER, "N",
     "Seed the random numbers. By default, the input file's, or a new seed each time.",
     .high = UINT64_MAX},
    LANGUAGE_OPTION,
    {"--saves", OPTION_FOLDER, "DIR",
     "Keep saves and settings in this folder, not in the user's data folder."},
    {"--record", OPTION_FILE, "FILE", "Write the play to an input file."},
    {"--input", OPTION_FILE, "FILE", "Play an input file back, then hand over to the player."},
    {"--frames", OPTION_NUMBER, "N", "Quit after this many frames.", .high = INT64_MAX},
    {"--skip", OPTION_NUMBER, "N", "Rush through the first N frames, without sound.",
     .high = INT64_MAX},
    {"--hashes", OPTION_FLAG, NULL, "Print a hash of the whole state after each frame."},
    {0},
};
