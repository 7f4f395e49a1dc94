// What the player and the page around it ask of each other. Texts are UTF-8, and are only lent.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// ---- The page calls these, once main() has returned ----

// One turn of the loop. Returns false when the play is over.
bool web_tick(void);

// Browsers allow sound only in answer to an input.
void web_start_sound(void);

// A button on the screen went down or up. `key` is one that page_offer_key() gave.
void web_set_key(int32_t key, bool is_down);

// What the browser's input method has handed over, or with `is_composing` has so far.
void web_type(const char *text, bool is_composing);

void web_note_fullscreen(bool is_fullscreen);

// The page is going out of sight, and may be closed without another word.
void web_put_away(void);

// ---- The player calls these, which imports.js hands on ----

void page_start(int32_t width_px, int32_t height_px);

// A button for fingers. `place` is a pad key's name, or "" for one of the game's own buttons.
void page_offer_key(int32_t key, const char *place, const char *label);

// What the key of that name types on the player's keyboard, or 0 if the browser does not say.
uint32_t page_key_character(const char *name);

// That file of the saves' folder was written or removed.
void page_keep(const char *name);

void page_set_fullscreen(bool is_fullscreen);

// A name is being typed at this place of the picture. With a height of 0, none is.
void page_set_caret(int32_t x_px, int32_t y_px, int32_t height_px);

// The game has had a run-time error, and the player is to be offered these two files to send to its
// author. `replay` is "" if there is none.
void page_tell_of_error(const char *log, const char *replay);

// `failure` is "" if the game has simply ended.
void page_end(const char *failure);
