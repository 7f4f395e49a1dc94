// The fuzz targets. Each takes any bytes, and passes unless it crashes, leaks, hangs or breaks a
// REQUIRE. They read games from the top of the source tree. fuzz.py makes their first inputs.
#pragma once

#include "engine/files/files.h"

typedef void Target(Bytes input);

// Ends the program if there is none of that name.
Target *target_named(const char *name);

// Hands the target a copy that ends in a NUL.
void target_run(Target *target, const void *bytes, size_t length);

Target fuzz_game;         // game.yaml, then further files, each after a line `-- path --`.
Target fuzz_tiled;        // Likewise a Tiled map, which may use the image sheet.png.
Target fuzz_aseprite;     // Aseprite's JSON, which may use the image sheet.png.
Target fuzz_gif;          // A GIF file.
Target fuzz_expression;   // One expression, asked of a game in play.
Target fuzz_save;         // A byte that picks a game, then a save's unpacked body.
Target fuzz_markup;       // A byte of layout options, then text.
Target fuzz_input;        // An input file.
Target fuzz_font;         // A font file.
Target fuzz_sounds;       // What stands under `sounds:`.
Target fuzz_midi;         // A MIDI file.
Target fuzz_mp3;          // An MP3 file.
Target fuzz_sound_font;   // A SoundFont.
Target fuzz_rewrite;      // A YAML file, which is edited at random.
Target fuzz_lsp;          // A game.yaml, asked about all over; then the same as a message.
Target fuzz_wolf_file;    // One of WOLF RPG Editor's binary files.
Target fuzz_wolf_text;    // A listing, or clipboard code.
Target fuzz_wolf_project; // A project's files, each after a line `-- path --`.

#define REQUIRE(condition, why) ((condition) ? (void)0 : target_fail(#condition, (why)))

_Noreturn void target_fail(const char *condition, const char *why);

// Formats each, as the programs would, and frees them.
void show_and_free(Diagnostics *diag);
