// What the parts of the stage share, and nothing outside it needs.
#pragma once

#include "engine/stage/stage.h"

// NULL if `text` may be shown, or is NULL; otherwise the error.
const char *stage_check_text(const char *text);

// Like memory_copy_text(), but NULL gives NULL.
char *stage_copy_text(const char *text);

// Adds a picture with nothing in it, or returns the one that has the name.
Picture *pictures_add(Pictures *pictures, PictureName name);
void pictures_step(Pictures *pictures, int64_t frame);
void pictures_leave_map(Stage *stage, int64_t kept_actor);
void pictures_free(Pictures *pictures);

// Closes the open window, and opens one of that kind. A message that closed in this frame stays on
// the screen.
void dialog_open(Stage *stage, DialogKind kind);

// Closes the window with that answer, and returns `cue`. Each dialog's step function calls it when
// the player accepts or cancels.
Cue dialog_close(Stage *stage, int64_t answer, Cue cue);

Cue message_step(Stage *stage, Presses presses);
void message_clear(MessageState *message);

Cue choice_step(Stage *stage, Presses presses);
void choice_measure(Stage *stage);
void choice_clear(ChoiceState *choice);

Cue name_step(Stage *stage, Presses presses);
Cue number_step(Stage *stage, Presses presses);

// Brings the value, its bounds and the cursor into range.
void number_settle(NumberState *number);
