// What any save of an earlier version of a game could lose in a later one: `check --since`.
#pragma once

#include "script/content/content.h"

// Adds an `old-save` warning for each such thing. Their places are all in `content`.
void saves_compare(const Content *old, const Content *content, Diagnostics *problems);
