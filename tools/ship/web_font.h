// The web player has no outline font in it. A pack brings the glyphs that its game can show.
#pragma once

#include "script/content/content.h"
#include "tools/ship/zip_writer.h"

// Adds font.ttf. `files` are those from which `content` was compiled.
void web_font_add(ZipWriter *package, const Content *content, Files *files);
