// The step after which the goal was lost, in an author's words.
#pragma once

#include "tools/explore/findings.h"

// Plays `way` from the last frame that may win to the first that cannot. The finding has no verdict
// yet, and its message is only that step, as in "`closet` has run this".
Finding describe_last_step(Tester *tester, const Lore *lore, const InputLog *way,
                           int64_t safe_frames, int64_t doomed_frames);
