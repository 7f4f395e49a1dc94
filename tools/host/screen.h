// What a game shows.
#pragma once

#include "engine/sdl/asset_cache.h"
#include "engine/view/draw.h"
#include "script/game/game.h"

// Replaces the list, and keeps its memory.
void screen_draw(const Game *game, DrawList *list);

// Likewise, with `marks` over all but an open message.
void screen_draw_marked(const Game *game, const DrawList *marks, DrawList *list);

// The map pixel that is drawn at the screen's top left corner.
Point screen_camera_px(const Game *game);

// Writes a PNG file at the game's own size. On failure it adds the reason to `why`.
bool screen_save(const Game *game, AssetCache *assets, const char *path, Buffer *why);
