// The whole play from its first frame, for recording a test. It outlasts the timeline, and a host
// keeps it up itself while there is no debugger.
#pragma once

#include "script/game/game.h"

// One run of frames with the same input, or else a command that was typed.
typedef struct {
    Input input;
    int64_t frames;
    char *command;
} Passage;

// A zeroed Diary is empty.
typedef struct {
    ARRAY(Passage) passages;
    int64_t frames;
    bool has_pointed; // The mouse has been used on a message or a choice.
    bool is_full;     // It has had to leave frames out.
} Diary;

// `game` is about to be given that input.
void diary_add_frame(Diary *diary, const Game *game, Input input);
void diary_add_command(Diary *diary, const char *command);

// Keeps that many frames, and the commands that followed the last of them.
void diary_cut(Diary *diary, int64_t frames);

void diary_free(Diary *diary);
