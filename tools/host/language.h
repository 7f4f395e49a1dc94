// The language that a game starts in, when the host has a say in it. The game finds it in its store
// as if the player had chosen it, so a recording holds it too; but it is not written to the disk.
#pragma once

#include "tools/host/options.h"
#include "tools/host/store.h"

#define LANGUAGE_OPTION \
    { "--language", OPTION_TEXT, "CODE", "Start in this one of the game's languages." }

// For `--language`. Reports a code that the game does not have, and returns false.
bool start_in_language(Store *store, const Content *content, const char *code, Diagnostics *diag);

// Takes the first of the system's languages that the game has, unless the player has chosen one.
void start_in_system_language(Store *store, const Content *content);
