// The standing pictures of those who speak. They are ordinary pictures, called `portrait.left`,
// `portrait.center` and `portrait.right`, so scripts can move and hide them.
#pragma once

#include "engine/stage/picture.h"

// Brings a sprite on at that side, or changes the one that is there, and dims the others. With
// NO_SPRITE it dims them all. Returns what stage_show() does.
const char *portraits_light(Stage *stage, Align side, int32_t sprite, int32_t animation);

// Fades out those that were brought on.
void portraits_dismiss(Stage *stage);
