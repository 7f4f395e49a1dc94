// The page that a game is played in, from the files of tools/web/page.
#pragma once

#include "script/content/content.h"
#include "tools/ship/zip_writer.h"

// Adds index.html and what it needs. The package must already hold the player and the game.
void web_page_add(ZipWriter *package, const Content *content);
