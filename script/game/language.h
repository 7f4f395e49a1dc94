// The player's language. It is kept in the Storage, so a recording repeats it.
#pragma once

// The file holds the language's code, on a line.
#define LANGUAGE_STORED_NAME "language.txt"

typedef struct Game Game;

// Takes the language from the Storage; if that has none that the game has, it is the source's.
void language_load(Game *game);

// Writes it to the Storage if it has changed. It is called when a frame ends, because a write waits
// for the disk. A failure is a warning in the game's output.
void language_store(Game *game);

// A text that is kept as a value, such as the game's title, in the player's language.
const char *game_translated(const Game *game, const char *text);
